"""The cases that requirements name as their examples, and the lines that a case is about."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.errors import InputError
from mtgr_conformance.spec import Requirement

_SHOWN_BY_CASES = ("check", "validate", "replay")


def example_cases(suite: Suite, requirement: Requirement) -> list[Case]:
    """Those that hold in the suite's version."""
    return [suite.written[name] for name in requirement.data.get("example_cases", ()) if name in suite.written]


def failing_cases(suite: Suite, requirement: Requirement) -> list[Case]:
    return [suite.written[name] for name in requirement.data.get("failing_cases", ()) if name in suite.written]


def example_faults(suite: Suite) -> Iterator[InputError]:
    """Each example that does not show its requirement. Whether a case has the verdict that it claims is not asked."""
    for it in suite.spec.requirements.values():
        yield from (InputError(f"`{it.id}` {cause}", it.where) for cause in _faults(suite, it))


def _faults(suite: Suite, requirement: Requirement) -> Iterator[str]:
    data, version = requirement.data, suite.spec.version
    valid, failing = example_cases(suite, requirement), failing_cases(suite, requirement)
    for name in (*data.get("example_cases", ()), *data.get("failing_cases", ())):
        if name not in suite.files.ids:
            yield f"names `{name}` as an example, and there is no such case"
    if requirement.kind in _SHOWN_BY_CASES and not valid:
        yield f"needs a valid case of version {version} in its `example_cases`"
    if "check" in data and not failing:
        yield f"needs an invalid case of version {version} in its `failing_cases`"
    for case in valid:
        if case.kind != "valid":
            yield f"has `{case.id}` in its `example_cases`, and that case is {case.kind}"
        elif requirement.id not in case.covers and all(other.neighbour != case.id for other in failing):
            yield f"has `{case.id}` in its `example_cases`, and that case does not cover it"
    for case in failing:
        if requirement.id not in case.covers or all(answer.check != data.get("check") for answer in case.fair):
            yield f"has `{case.id}` in its `failing_cases`, and that case does not fail it"


def record_lines(case: Case) -> list[str]:
    return case.data.decode("utf-8", "backslashreplace").removesuffix("\n").split("\n")


def own_lines(suite: Suite, case: Case) -> dict[int, str]:
    """By number: its lines, with those that it keeps from the case that it edits, but not those of its scene."""
    lines, own = record_lines(case), set(case.focus)
    if case.neighbour:
        neighbour = suite.require(case.neighbour)
        kept = own_lines(suite, neighbour)
        for old, new, size in SequenceMatcher(None, record_lines(neighbour), lines).get_matching_blocks():
            own.update(new + at for at in range(1, size + 1) if old + at in kept)
    return {number: text for number, text in enumerate(lines, 1) if number in own}
