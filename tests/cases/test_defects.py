"""A case that touches an upstream defect cites it, and nothing else rests on such cases alone."""

from dataclasses import replace

import pytest

from mtgr_conformance.cases.defects import defect_faults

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
