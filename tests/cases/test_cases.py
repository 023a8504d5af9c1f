"""The shipped cases hold, and keep the guarantees that docs/cases.md gives."""

from functools import cache

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.cases.golden import format_golden
from mtgr_conformance.gate.verdicts import case_faults, golden_of
from mtgr_conformance.reference import Reference

SUITE = load_suite()
TOPICS = sorted({case.topic for case in SUITE.cases.values() if not case.derived})
VALID = [case for case in SUITE.cases.values() if case.kind == "valid" and not case.derived]


@cache
def reference():
    return Reference(SUITE.spec)


@pytest.mark.parametrize("topic", TOPICS)
def test_verdicts_hold(whole_suite, topic):
    cases = [case for case in whole_suite.cases.values() if case.topic == topic]
    found = ((case, fault) for case in cases for fault in case_faults(whole_suite, reference(), case))
    faults = [f"{case.where}: {case.id}: {fault}" for case, fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("case", VALID, ids=lambda case: case.id)
def test_golden(case, file_regression):
    text = format_golden(golden_of(reference(), case))
    file_regression.check(text, fullpath=case.golden_path, extension=".json", encoding="utf-8", newline="\n")
