"""The cases that requirements name as their examples, and the lines that a case is about."""

from difflib import SequenceMatcher
from itertools import takewhile

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.spec import Requirement


def example_cases(suite: Suite, requirement: Requirement) -> list[Case]:
    """Those that hold in the suite's version."""
    return [suite.written[name] for name in requirement.data.get("example_cases", ()) if name in suite.written]


def failing_cases(suite: Suite, requirement: Requirement) -> list[Case]:
    return [suite.written[name] for name in requirement.data.get("failing_cases", ()) if name in suite.written]


def example_lines(suite: Suite, requirement: Requirement) -> list[str]:
    """The lines of its example, or the own lines of the first case in its `example_cases`."""
    for case in example_cases(suite, requirement):
        return list(own_lines(suite, case).values())
    return requirement.example.splitlines()


def record_lines(case: Case) -> list[str]:
    return case.data.decode("utf-8", "backslashreplace").removesuffix("\n").split("\n") if case.data else []


def own_lines(suite: Suite, case: Case) -> dict[int, str]:
    """By number: its lines and tags, with those that it keeps from the case that it edits, but not its scene's."""
    lines, own = record_lines(case), set(case.focus)
    usual = {tag for scene in suite.scenes.values() for tag in scene.tags}
    own.update(at for at, text in enumerate(takewhile(bool, lines), 1) if text not in usual)
    if case.neighbour:
        neighbour = suite.require(case.neighbour)
        kept = own_lines(suite, neighbour)
        for old, new, size in SequenceMatcher(None, record_lines(neighbour), lines).get_matching_blocks():
            own.update(new + at for at in range(1, size + 1) if old + at in kept)
    return {number: text for number, text in enumerate(lines, 1) if number in own}
