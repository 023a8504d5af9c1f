"""What checking keeps beside the state: what it has found, which checks are off, and what it need not say again."""

from collections.abc import Callable, Hashable
from copy import copy
from math import inf
from typing import Any, Self

from mtgr_conformance.problems import Note, Problem
from mtgr_conformance.reference.record import Game, Line, TooManyProblemsError
from mtgr_conformance.reference.replay.state import State
from mtgr_conformance.reference.values import quoted
from mtgr_conformance.text import did_you_mean

CHECK_PROBLEM_LIMIT = 1_000
"""Comparing may take as long as the state is large, so the faults of one game are bounded, reported or not."""


class Audit:
    def __init__(self, game: Game, state: State, checks_of: Callable[[str], list[Callable[..., Any]]]) -> None:
        """`checks_of` gives the functions that `validate` runs on a statement."""
        self.game = game
        self.spec = game.spec
        self.state = state
        self.checks_of = checks_of
        self.line: Line | None = None
        """The line being checked, or None once the game as a whole is."""
        self.waived = {word for tag in self.spec.setting("waiver_tags") for word in game.tags.get(tag, "").split(" ")}
        self.suspended = False

        # What the checks remember of earlier lines.
        self.top_lines_seen = 0
        self.keyframe_seen = False
        self.gap_since_turn = False
        self.next_numbers = {1}
        """What a `new` line may number its object: one number, or several while it is unclear which line is wrong."""
        self.endings: tuple[Line, ...] = ()
        """The first and the latest of the lines that end the game."""
        self.stale: list[tuple[int, str, set[int]]] = []
        """For each line after a keyframe: its defect, and the checks that it fails against the state before."""
        self._start_findings()

    def _start_findings(self) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Note] = []
        self.touches: list[Note] = []
        """The open points and the defects that the game touches."""
        self.nonsense: list[Note] = []
        """What upstream accepts for lack of a check. It is an open point only before the first problem."""
        self.faults_found = 0
        self.stopped = False

        # What keeps one fault from being reported as many.
        self.spoiled: Line | None = None
        """A line that names nothing real, so that comparing it with the state would say nothing."""
        self.unknown_ids: set[str] = set()
        self.reported: set[Hashable] = set()
        self.reported_since_keyframe: set[Hashable] = set()
        """Those that a keyframe mends."""
        self.wrong_entries: dict[tuple[str, str], tuple[Any, Any]] = {}
        """For each field that a keyframe had wrong: what the state had, and what was written."""

    def at(self, line: Line | None) -> Self:
        """Turn to a line, or to the game as a whole."""
        self.line = line
        return self

    def applies(self, requirement: str) -> bool:
        """Whether the spec has this requirement for this line, and it is neither suspended nor waived."""
        binding, check = self.spec.bindings.get(requirement), self.spec.checks.get(requirement)
        if binding is None or (self.line and self.line.statement.name not in binding.statements):
            return False
        return check is None or not ((check.suspended and self.suspended) or check.waived_by in self.waived)

    def fault(
        self, requirement: str, message: str, line: int | None = None, see: int | None = None, once: Hashable = None
    ) -> None:
        """Report a problem at this line or another. Of problems with the same `once`, only the first is reported."""
        if not self.applies(requirement):
            return
        self.faults_found += 1
        if self.faults_found > CHECK_PROBLEM_LIMIT:
            self.faults_found, self.stopped = 0, True
            raise TooManyProblemsError
        check = self.spec.checks[requirement]
        reported = self.reported_since_keyframe if check.suspended else self.reported
        if once in reported or (check.suspended and self.line and self.line is self.spoiled):
            return
        if once is not None:
            reported.add(once)
        self.problems.append(Problem(self._number(line), check.number, message, requirement, see=see))

    def follows_wrong_entry(self, subject: str, field: str, right: Any, written: Any) -> bool:
        """Whether a mismatch only undoes what the state took from a keyframe's entry that was reported as wrong."""
        earlier = self.wrong_entries.pop((subject, field), None)
        if earlier and {type(it) for it in (right, written, *earlier)} == {int}:
            return bool(written - right == earlier[0] - earlier[1])
        return earlier == (written, right)

    def warn(self, requirement: str, message: str, line: int | None = None) -> None:
        if self.applies(requirement):
            if self.line is None or self.line.ms is not None:
                self.warnings.append(Note(self._number(line), requirement, message))
            if point := self.spec.requirements[requirement].data.get("open_point"):
                self.touch(point, line)

    def touch(self, requirement: str, line: int | None = None) -> None:
        if rule := self.spec.requirements.get(requirement):
            notes = self.nonsense if rule.data.get("nonsense") else self.touches
            notes.append(Note(self._number(line), requirement, rule.says))

    def first_problem_line(self) -> float:
        return min((problem.line or 0 for problem in self.problems), default=inf)

    def checks_failed_after_keyframe(self, line: Line) -> set[int]:
        """Try a line against the state as it is now, as if a keyframe had just passed. This changes nothing."""
        trial = copy(self)
        trial._start_findings()
        trial.line, trial.suspended, trial.keyframe_seen = line, False, True
        for function in self.checks_of(line.statement.name):
            function(trial, line)
        return {problem.check for problem in trial.problems if problem.line == line.number}

    def not_a_player(self, name: str) -> str:
        first, second = map(quoted, self.state.names)
        hint = did_you_mean(name, [it[:100] for it in self.state.names])
        return f"expected the player {first} or {second}, found {quoted(name)}{hint}"

    def _number(self, line: int | None) -> int:
        return line or (self.line.number if self.line else self.game.first_line)
