"""The cases and their golden files."""

from mtgr_conformance.cases.case import Case, ExpectedWarning, FairAnswer
from mtgr_conformance.cases.golden import Golden, read_golden
from mtgr_conformance.cases.normal import normalize
from mtgr_conformance.cases.suite import Suite, load_own_cases, load_suite, select, suite_digest

__all__ = [
    "Case",
    "ExpectedWarning",
    "FairAnswer",
    "Golden",
    "Suite",
    "load_own_cases",
    "load_suite",
    "normalize",
    "read_golden",
    "select",
    "suite_digest",
]
