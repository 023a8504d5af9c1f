"""The checking of one game: the state, what the checks remember of earlier lines, and what they have found."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

from mtgr_conformance.problems import Note, Problem
from mtgr_conformance.reference.checks.repeats import FailedCheck, Mismatch, without_repeats
from mtgr_conformance.reference.record import Game, Line, TooManyProblemsError
from mtgr_conformance.reference.replay.state import State
from mtgr_conformance.reference.values import quoted
from mtgr_conformance.spec import Requirement
from mtgr_conformance.text import did_you_mean

CHECK_PROBLEM_LIMIT = 1_000
"""Describing one fault may take as long as the state is large, so a game's faults are limited, repeats included."""

LineCheck = Callable[["Audit", Line], None]


class EarlyCheck(NamedTuple):
    """The outcome of checking the line after a keyframe too early, as the standard's own parser does."""

    line: int
    defect: str
    failed: set[int]


class Audit:
    def __init__(self, game: Game, state: State, checks_of: Callable[[str], list[LineCheck]]) -> None:
        """`checks_of` gives the functions that `validate` runs on a statement."""
        self.game = game
        self.spec = game.spec
        self.state = state
        self._checks_of = checks_of
        self.line: Line | None = None
        """The line being checked, or None when the game is checked as a whole."""
        self.previous: Line | None = None
        """The last line outside variations before this one."""
        self.waived = {word for tag in self.spec.setting("waiver_tags") for word in game.tags.get(tag, "").split(" ")}
        self.suspended = False
        """Whether the line is in a gap: after an `incomplete`, and up to the next keyframe."""
        self.gap_lines: set[int] = set()
        """The numbers of the lines so far that are in gaps."""

        # What the checks remember of earlier lines.
        self.top_lines_seen = 0
        self.keyframes_seen = 0
        self.gap_since_turn = False
        self.last_object_number = 0
        self.endings: tuple[Line, ...] = ()
        """The first and the latest of the lines that end the game."""
        self.early_checks: list[EarlyCheck] = []
        self.late_permanents: set[str] = set()
        """The cards that were introduced on the battlefield after an `incomplete`."""
        self.nameless_copies: set[str] = set()
        """The objects with no name of their own that a keyframe has listed under a copied name."""

        # What they have found.
        self.faults: list[FailedCheck] = []
        self.warnings: list[Note] = []
        self.whole_game_warnings: list[Note] = []
        self.touches: list[Note] = []
        """The open points and the defects that the game touches."""
        self.stopped = False
        """Whether there were so many faults that the remaining lines were not checked."""

    @property
    def problems(self) -> list[Problem]:
        return without_repeats(self.faults)

    def applies(self, requirement: str) -> bool:
        """Whether the spec has this requirement for this line, and it is neither suspended nor waived."""
        binding, check = self.spec.bindings.get(requirement), self.spec.checks.get(requirement)
        if binding is None or (self.line and self.line.statement.name not in binding.statements):
            return False
        return check is None or not ((check.suspended and self.suspended) or check.waived_by in self.waived)

    def fault(
        self,
        requirement: str,
        message: str,
        line: int | None = None,
        see: int | None = None,
        about: Sequence[str] = (),
        mismatch: Mismatch | None = None,
    ) -> None:
        """Report a failed check, by default at the current line, unless the check is suspended or waived."""
        if not self.applies(requirement):
            return
        if len(self.faults) >= CHECK_PROBLEM_LIMIT and self.line:
            self.stopped = True
            raise TooManyProblemsError
        check = self.spec.checks[requirement]
        problem = Problem(self._number(line), check.number, message, requirement, see=see)
        found_at = self.line.number if self.line else None
        self.faults.append(
            FailedCheck(problem, about, mismatch, found_at, self.keyframes_seen if check.suspended else None)
        )

    def warn(self, requirement: str, message: str, line: int | None = None) -> None:
        """Report a broken rule for writers, unless the rule is suspended or waived.

        In a variation, only the open point that goes with the rule is noted.
        """
        if not self.applies(requirement):
            return
        rule, number = self.spec.requirements[requirement].data, self._number(line)
        if (rule.get("suspended") and number in self.gap_lines) or rule.get("waived_by") in self.waived:
            return
        if self.line is None or self.line.ms is not None:
            found = self.whole_game_warnings if "whole_games" in rule else self.warnings
            found.append(Note(number, requirement, message))
        if "open_point" in rule:
            self.touch(rule["open_point"], line)

    def touch(self, requirement: str, line: int | None = None) -> None:
        """Note that the game touches an open point or a defect."""
        if rule := self.spec.requirements.get(requirement):
            self.touches.append(touch_note(rule, self._number(line)))

    def checks_failed_after_keyframe(self, line: Line) -> set[int]:
        """Check a line against the current state, as if a keyframe had just passed. This changes nothing."""
        trial = copy(self)
        trial.line, trial.faults = line, []
        trial.suspended, trial.keyframes_seen = False, self.keyframes_seen + 1
        for function in self._checks_of(line.statement.name):
            function(trial, line)
        return {problem.check for problem in trial.problems if problem.line == line.number}

    def not_a_player(self, name: str) -> str:
        """The message for a name that should be a player's."""
        first, second = map(quoted, self.state.names)
        hint = did_you_mean(name, [player[:100] for player in self.state.names])
        return f"expected the player {first} or {second}, found {quoted(name)}{hint}"

    def _number(self, line: int | None) -> int:
        return line or (self.line.number if self.line else self.game.first_line)


def touch_note(rule: Requirement, line: int) -> Note:
    """A defect that has been fixed is still noted, because older copies of the standard's parser remain in use."""
    fixed = f" Upstream fixed this in commit {rule.data['fixed_in']}." if "fixed_in" in rule.data else ""
    return Note(line, rule.id, rule.says + fixed)
