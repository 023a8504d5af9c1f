"""Leaves out the problems that only repeat an earlier one, so that one mistake gets one message.

This is a courtesy of our validator and no part of the format. It never removes a game's first problem.
"""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from mtgr_conformance.problems import Problem


class Mismatch(NamedTuple):
    """A value that a line has wrong."""

    field: str
    expected: Any
    found: Any


class FailedCheck(NamedTuple):
    """A failed check, with the facts that show whether it follows from an earlier one."""

    problem: Problem
    about: Sequence[str]
    """The IDs of the objects, or the names of the players, that it concerns."""
    mismatch: Mismatch | None
    found_at: int | None
    """The line that was being checked. The problem may be reported at another line."""
    keyframes_before: int | None
    """None for a check that does not depend on the state, which a keyframe therefore cannot put right."""


# The checks in one group report one mistake: for example, that the record and the state disagree about the stack.
_GROUPS = {
    "check.stack-list": "stack",
    "check.resolve-top": "stack",
    "check.countered-on-stack": "stack",
    "check.stack-missing": "stack",
    "check.stack-needless": "stack",
    "check.keyframe-stack": "stack",
    "check.mana-in-pool": "pool",
    "check.step-pools": "pool",
    "check.keyframe-pools": "pool",
    "check.stack-entry": "stack entry",
    "check.top-card": "top card",
}
_ONCE_PER_MESSAGE = {
    "check.turn-number",
    "check.counter-case",
    "check.player",
    "check.cause-introduced",
    "check.name",
    "check.name-missing",
    "check.name-needless",
}
_COUNTING = {"check.turn-number", "check.numbering"}
_KEYFRAME_ENTRIES = {"check.keyframe-player", "check.keyframe-object", "check.keyframe-effect"}


def without_repeats(faults: list[FailedCheck]) -> list[Problem]:
    earlier, problems = _EarlierFaults(), []
    for fault in faults:
        is_repeat = earlier.lead_to(fault)
        earlier.add(fault, is_repeat)
        if not is_repeat:
            problems.append(fault.problem)
    return problems


class _EarlierFaults:
    def __init__(self) -> None:
        self.mistakes: set[Hashable] = set()
        self.unknown_ids: set[str] = set()
        self.ended_ids: set[str] = set()
        self.lines_naming_nothing: set[int | None] = set()
        self.last_miscount: dict[str | None, Mismatch] = {}
        self.wrong_entries: dict[Hashable, Mismatch] = {}

    def lead_to(self, fault: FailedCheck) -> bool:
        """Whether the fault follows from the earlier ones."""
        requirement = fault.problem.requirement
        if fault.about and self.unknown_ids.issuperset(fault.about):
            return True
        if fault.keyframes_before is not None and fault.found_at in self.lines_naming_nothing:
            return True
        if requirement in ("check.not-ended", "check.keyframe-extra"):
            return self.ended_ids.issuperset(fault.about)
        if requirement == "check.mana-in-pool":
            return False  # Each payment that finds no mana is a mistake of its own.
        return _mistake(fault) in self.mistakes or self._resumes_count(fault) or self._undoes_wrong_entry(fault)

    def add(self, fault: FailedCheck, is_repeat: bool) -> None:
        requirement = fault.problem.requirement
        if mistake := _mistake(fault):
            self.mistakes.add(mistake)
        if requirement in ("check.introduced", "check.player"):
            self.lines_naming_nothing.add(fault.found_at)
        if requirement == "check.introduced":
            self.unknown_ids.update(fault.about)
        if requirement in ("check.not-ended", "check.keyframe-missing"):  # A keyframe ends what it leaves out.
            self.ended_ids.update(fault.about)
        if requirement in _COUNTING and fault.mismatch:
            self.last_miscount[requirement] = fault.mismatch
        if fault.mismatch:
            value = (*fault.about, fault.mismatch.field)
            self.wrong_entries.pop(value, None)
            if requirement in _KEYFRAME_ENTRIES and not is_repeat:
                self.wrong_entries[value] = fault.mismatch

    def _resumes_count(self, fault: FailedCheck) -> bool:
        """Whether a turn or an object has the number that it would have had without the earlier mistake."""
        requirement, now = fault.problem.requirement, fault.mismatch
        if requirement not in _COUNTING or now is None:
            return False
        if requirement == "check.numbering" and f"#{now.found - 1}" in self.unknown_ids:
            return True
        last = self.last_miscount.get(requirement)
        return last is not None and now.expected == last.found + 1 and now.found - last.expected in (0, 1)

    def _undoes_wrong_entry(self, fault: FailedCheck) -> bool:
        """Whether the line is right, and the state is wrong because it took a value from a wrong keyframe entry."""
        now = fault.mismatch
        if now is None or (entry := self.wrong_entries.get((*fault.about, now.field))) is None:
            return False
        if all(type(value) is int for value in (now.expected, now.found, entry.expected, entry.found)):
            return bool(now.found - now.expected == entry.expected - entry.found)
        return (now.expected, now.found) == (entry.found, entry.expected)


def _mistake(fault: FailedCheck) -> Hashable:
    """What the fault shares with its repeats, or None if its check reports every fault."""
    requirement = fault.problem.requirement
    if requirement in _GROUPS:
        return _GROUPS[requirement], *fault.about, fault.keyframes_before
    return fault.problem.message if requirement in _ONCE_PER_MESSAGE else None
