"""The cases that requirements name as their examples, and the lines that a case is about."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import takewhile

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.spec import Requirement


def example_cases(suite: Suite, requirement: Requirement) -> list[Case]:
    return _cases_in_version(suite, requirement.data.get("example_cases", ()))


def failing_cases(suite: Suite, requirement: Requirement) -> list[Case]:
    return _cases_in_version(suite, requirement.data.get("failing_cases", ()))


def _cases_in_version(suite: Suite, case_ids: Iterable[str]) -> list[Case]:
    return [suite.cases[case_id] for case_id in case_ids if case_id in suite.cases]


def example_lines(suite: Suite, requirement: Requirement) -> list[str]:
    """The lines of its example, or the own lines of the first case in its `example_cases`."""
    if cases := example_cases(suite, requirement):
        return list(own_lines(suite, cases[0]).values())
    return requirement.example.splitlines()


def record_lines(case: Case) -> list[str]:
    return case.data.decode("utf-8", "backslashreplace").removesuffix("\n").split("\n") if case.data else []


def focus_lines(case: Case) -> list[str]:
    return [text for number, text in enumerate(record_lines(case), 1) if number in case.focus]


def own_lines(suite: Suite, case: Case) -> dict[int, str]:
    """The case's lines by number, without those of its scene. An edited case keeps the own lines of the original."""
    lines, own = record_lines(case), set(case.focus)
    scene_tags = {tag for scene in suite.scenes.values() for tag in scene.tags}
    own.update(number for number, text in enumerate(takewhile(bool, lines), 1) if text not in scene_tags)
    if case.neighbour:
        neighbour = suite.require(case.neighbour)
        kept = own_lines(suite, neighbour)
        for old, new, size in SequenceMatcher(None, record_lines(neighbour), lines).get_matching_blocks():
            own.update(new + offset for offset in range(1, size + 1) if old + offset in kept)
    return {number: text for number, text in enumerate(lines, 1) if number in own}
