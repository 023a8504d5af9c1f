"""The shipped cases hold, and keep the guarantees that docs/cases.md gives. The gate checks the later versions."""

import pytest

from mtgr_conformance.cases import load_suite, read_golden
from mtgr_conformance.cases.golden import format_golden
from mtgr_conformance.gate.verdicts import case_faults, golden_of
from mtgr_conformance.reference import Reference
from support import FIRST_VERSION

SUITE = load_suite(version=FIRST_VERSION)
REFERENCE = Reference(SUITE.spec)
TOPICS = sorted({case.topic for case in SUITE.cases.values()})
VALID = [case for case in SUITE.cases.values() if case.kind == "valid"]


@pytest.mark.parametrize("topic", TOPICS)
def test_verdicts_hold(topic):
    cases = SUITE.select([f"{topic}/*"])
    faults = [f"{case.where}: {case.id}: {fault}" for case in cases for fault in case_faults(SUITE, REFERENCE, case)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("case", [case for case in VALID if not case.derived], ids=lambda case: case.id)
def test_a_written_cases_golden(case, file_regression):
    text = format_golden(golden_of(REFERENCE, case))
    file_regression.check(text, fullpath=case.golden_path, extension=".json", encoding="utf-8", newline="\n")


def test_the_derived_cases_goldens():
    """Their keys may be in another order than the reference's, so they are compared as JSON."""
    assert [case.id for case in VALID if case.derived and read_golden(case) != golden_of(REFERENCE, case)] == []
