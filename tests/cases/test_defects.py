"""A case that touches an upstream defect cites it, and nothing else rests on such cases alone."""

from dataclasses import replace

import pytest

from mtgr_conformance.gate.defects import defect_faults
from mtgr_conformance.reference import Reference

DEFECT = "defect.stale-after-resync"


@pytest.mark.parametrize(
    ("covers", "touches", "sibling_kind", "faults"),
    [
        (("token.nth", DEFECT), [DEFECT], "valid", []),
        (("token.nth",), [DEFECT], "valid", [f"it touches {DEFECT}, so it must name that in `covers`"]),
        (("token.nth", DEFECT), [], "valid", [f"it covers {DEFECT}, which it does not touch"]),
        (
            ("token.nth", DEFECT),
            [DEFECT],
            "invalid",
            ["token.nth rests on valid cases that touch a defect; add one that touches none"],
        ),
    ],
)
def test_the_rule(whole_suite, covers, touches, sibling_kind, faults):
    case = replace(whole_suite.require("scene/main"), covers=covers)
    sibling = replace(case, id="scene/sibling", kind=sibling_kind, covers=("token.nth",))
    found = defect_faults(whole_suite.spec, [case, sibling], {case.id: touches})
    assert list(found) == [(case, fault) for fault in faults]


@pytest.fixture(scope="module")
def touched(whole_suite):
    """For the written cases. The gate holds the generated ones to the same rule."""
    reference = Reference(whole_suite.spec)
    cases = (case for case in whole_suite.cases.values() if not case.derived)
    return {case.id: {note.requirement for note in reference.lint(case.data).touches} for case in cases}


def test_the_shipped_cases_keep_the_rule(whole_suite, touched):
    faults = defect_faults(whole_suite.spec, [whole_suite.cases[name] for name in touched], touched)
    assert [f"{case.id}: {fault}" for case, fault in faults] == []


@pytest.mark.parametrize(("kind", "binding"), [("open", False), ("defect", True)])
def test_each_open_point_and_defect_is_touched_by_a_case_that_cites_it(whole_suite, touched, kind, binding):
    cases = (case for case in map(whole_suite.require, touched) if case.binding == binding)
    shown = {name for case in cases for name in touched[case.id].intersection(case.covers)}
    assert {name for name, rule in whole_suite.spec.requirements.items() if rule.kind == kind} - shown == set()


@pytest.mark.parametrize(
    ("name", "defects"), [("defect/bracket-too-deep", {"defect.bracket-too-deep"}), ("variation/close-deeper", set())]
)
def test_a_deep_bracket_touches_the_defect_after_a_step_and_not_after_an_event(touched, name, defects):
    assert touched[name] == defects
