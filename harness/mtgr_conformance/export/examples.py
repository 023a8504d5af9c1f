"""The cases that requirements name as their examples, and the lines that a case is about."""

from difflib import SequenceMatcher

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.spec import Requirement


def example_cases(suite: Suite, requirement: Requirement) -> list[Case]:
    """Those that hold in the suite's version."""
    return [suite.written[name] for name in requirement.data.get("example_cases", ()) if name in suite.written]


def failing_cases(suite: Suite, requirement: Requirement) -> list[Case]:
    return [suite.written[name] for name in requirement.data.get("failing_cases", ()) if name in suite.written]


def record_lines(case: Case) -> list[str]:
    return case.data.decode("utf-8", "backslashreplace").removesuffix("\n").split("\n")


def situation(suite: Suite, case: Case) -> set[int]:
    """The numbers of its own lines, and of those that it keeps from the case that it edits. Its scene is left out."""
    if case.neighbour is None:
        return set(case.focus)
    neighbour = suite.require(case.neighbour)
    kept = situation(suite, neighbour)
    blocks = SequenceMatcher(None, record_lines(neighbour), record_lines(case)).get_matching_blocks()
    return {*case.focus, *(new + at for old, new, size in blocks for at in range(1, size + 1) if old + at in kept)}
