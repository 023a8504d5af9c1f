"""A game being checked: its state, and what has been found."""

from collections.abc import Hashable
from typing import Any

from mtgr_conformance.problems import Note, Problem
from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.record import Game
from mtgr_conformance.reference.replay.state import State
from mtgr_conformance.reference.spelling import quoted
from mtgr_conformance.text import did_you_mean


class Audit(State):
    def __init__(self, language: Language, game: Game) -> None:
        super().__init__(game)
        self.language = language
        self.spec = language.spec
        self.problems: list[Problem] = []
        self.warnings: list[Note] = []
        self.open_points: list[Note] = []
        self.waived = {word for tag in self.spec.setting("waiver_tags") for word in game.tags.get(tag, "").split(" ")}
        self.suspended = False
        self.keyframe_seen = False
        self.gap_since_turn = False
        self.stage = 0
        """How far depth 0 has come: to the deck, the pregame or the turns."""
        self.endings: list[int] = []
        """The indexes of the lines that end the game."""
        self.spoiled = -1
        """The index of a line that names nothing real, so that comparing it with the state would say nothing."""
        self.next_numbers = {1}
        """What a `new` line may number its object: one number, or several while it is unclear which line is wrong."""
        self.reported: set[Hashable] = set()
        """Faults that last, reported once."""
        self.mismatches: dict[tuple[str, str], tuple[Any, Any]] = {}
        """For an entry's field that was wrong: what the state had, and what was written."""
        self.reported_since_keyframe: set[Hashable] = set()
        """The same, for those that a keyframe mends."""

    @property
    def line_number(self) -> int:
        return self.numbers[self.index]

    def applies(self, requirement: str) -> bool:
        """Whether the spec has this check, and it is neither suspended nor waived."""
        check = self.spec.checks.get(requirement)
        return check is not None and not (check.suspended and self.suspended) and check.waived_by not in self.waived

    def fault(
        self, requirement: str, message: str, line: int | None = None, see: int | None = None, once: Hashable = None
    ) -> None:
        """Report a problem at this line or another. Of problems with the same `once`, only the first is reported."""
        if not self.applies(requirement):
            return
        check = self.spec.checks[requirement]
        if check.suspended and self.index == self.spoiled:
            return
        if once is not None:
            reported = self.reported_since_keyframe if check.suspended else self.reported
            if once in reported:
                return
            reported.add(once)
        self.problems.append(Problem(line or self.line_number, check.number, message, requirement, see=see))

    def follows_wrong_entry(self, subject: str, field: str, right: Any, written: Any) -> bool:
        """Whether a mismatch only undoes what the state took from a keyframe's entry that was reported as wrong."""
        earlier = self.mismatches.pop((subject, field), None)
        if earlier and type(written) is int:
            return bool(written - right == earlier[0] - earlier[1])
        return earlier == (written, right)

    def warn(self, requirement: str, message: str, line: int | None = None) -> None:
        if rule := self.spec.requirements.get(requirement):
            self.warnings.append(Note(line or self.line_number, requirement, message))
            if "open_point" in rule.data:
                self.touch(rule.data["open_point"], line)

    def touch(self, point: str, line: int | None = None) -> None:
        if requirement := self.spec.requirements.get(point):
            self.open_points.append(Note(line or self.line_number, point, requirement.says))

    def not_a_player(self, name: str) -> str:
        first, second = map(quoted, self.names)
        return f"expected the player {first} or {second}, found {quoted(name)}{did_you_mean(name, self.names)}"
