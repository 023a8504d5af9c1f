"""The spec's examples are tests: the shipped ones have no fault, and each way to spoil one is found."""

import shutil

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.errors import InputError
from mtgr_conformance.export.example_faults import example_faults
from mtgr_conformance.export.examples import example_cases, failing_cases
from mtgr_conformance.reference import Reference
from mtgr_conformance.spec import load_spec
from support import FIRST_VERSION, ROOT, edit

CHECKS, REPLAY = "spec/checks.yaml", "spec/replay.yaml"
# For a requirement: a file, an edit to it, and what the fault then says.
EDITS = {
    "check.top-card": (CHECKS, "    failing_cases: [check-13/draw-second-card]\n", "", "`failing_cases` must name"),
    "replay.pt": (REPLAY, "    example_cases: [replay-object/pt]\n", "", "`example_cases` must name"),
    "check.identify": (CHECKS, "[check-15/once]", "[check-15/onse]", "not a case; did you mean `check-15/once`"),
    "replay.end": (REPLAY, "[replay-object/cease-and-untracked]", "[open/both-lose]", "is open"),
    "check.library-size": (CHECKS, "[check-19/one-too-deep]", "[check-19/owners-library]", "takes only invalid cases"),
    "check.old-poison": (CHECKS, "[check-10/poison]", "[check-suspension/poison]", "does not exercise it"),
    "check.old-types": (
        CHECKS,
        "[check-10/types-stale]",
        "[check-10/pt-swapped]",
        "fails by check.old-pt, not by this",
    ),
    "check.keyframe-library": (
        CHECKS,
        "[check-07-objects/position-number-wrong]",
        "[check-07/effect-missing]",
        "fails by",
    ),
    "validate.syntax": (
        CHECKS,
        "[move/arrow-as-word]",
        "[check-01/counter-with-capital]",
        "fails by check.counter-case",
    ),
    "replay.new": (REPLAY, "[replay-state/entering-clauses]", "[replay-object/pt]", "none of its own lines"),
    "replay.adventure": (REPLAY, "[replay-zone/adventure]", "[replay-zone/no-adventure-by-object]", "the same result"),
    "replay.listed": (
        REPLAY,
        "[replay-state/abilities-unlisted]",
        "[replay-object/pt]",
        "does not name it in `covers`",
    ),
    "check.time-order": (
        "cases/valid/check-01.yaml",
        '  1:00     "A" pass',
        '  0:58     "A" pass',
        "is not valid: line",
    ),
    "check.turn-number": (CHECKS, "[check-01-turns/number-skipped]", "[move/top-1]", "not by this"),
    "open.other-kind": ("spec/open.yaml", "[open/other-kind]", "[open/needs-name]", "does not touch it"),
    "open.negative-zero": ("spec/open.yaml", "-> -0 by", "-> --0 by", "does not parse"),
    "statement.tap": ("spec/object-events.yaml", "tap by rule:declare-attackers", "tap by rule:whim", "does not parse"),
}


def faults_of(suite):
    return [fault.cause for fault in example_faults(suite, Reference(suite.spec))]


@pytest.fixture
def root(tmp_path):
    for part in ("spec", "decisions", "cases"):
        shutil.copytree(ROOT / part, tmp_path / part, ignore=shutil.ignore_patterns("golden"))
    return tmp_path


def test_the_examples_have_no_fault_and_a_parser_is_certified_on_them(suite):
    assert faults_of(suite) == []
    binding = [rule for rule in suite.spec.requirements.values() if rule.kind != "open"]
    named = {case for rule in binding for case in example_cases(suite, rule) + failing_cases(suite, rule)}
    assert len(named) > 150
    assert named <= {case for case in suite.select() if case.binding}


def test_each_example_that_does_not_show_its_requirement_is_a_fault(root):
    for file, old, new, _ in EDITS.values():
        edit(root / file, old, new)
    edit(root / CHECKS, "    purpose: It finds a missing `tap` or `untap`.\n", "")
    faults = faults_of(load_suite(root, version=FIRST_VERSION))
    faults.remove("check 12 needs a `purpose` on one of its requirements, and has 0")
    causes = dict(fault.split(": ", 1) for fault in faults)
    assert causes.keys() == EDITS.keys()
    assert [causes[name] for name, (*_, words) in EDITS.items() if words not in causes[name]] == []


def test_a_check_has_no_second_text_as_its_example(root):
    edit(root / CHECKS, "    example_cases: [check-15/once]\n", '    example: |\n      #4 identify "Opt"\n')
    with pytest.raises(InputError, match="names whole cases in `example_cases`"):
        load_spec(root, thorough=True, version=FIRST_VERSION)
