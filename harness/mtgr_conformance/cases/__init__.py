"""The cases and their golden files."""

from mtgr_conformance.cases.case import KINDS, Case, ExpectedWarning, FairAnswer, Golden, Kind
from mtgr_conformance.cases.golden import normalize, read_golden
from mtgr_conformance.cases.records import Scene
from mtgr_conformance.cases.suite import Suite, load_own_cases, load_suite, suite_digest

__all__ = [
    "KINDS",
    "Case",
    "ExpectedWarning",
    "FairAnswer",
    "Golden",
    "Kind",
    "Scene",
    "Suite",
    "load_own_cases",
    "load_suite",
    "normalize",
    "read_golden",
    "suite_digest",
]
