"""A record as read, before it is checked or turned into JSON."""

from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, NamedTuple

from mtgr_conformance.problems import Note, Problem
from mtgr_conformance.reference.language import Line, Place
from mtgr_conformance.spec import Spec

SYNTAX = "validate.syntax"
PROBLEM_LIMIT = 100


class Refused(NamedTuple):
    """A body line that is no statement of its place."""

    number: int
    statement: str
    place: Place


@dataclass
class Game:
    text: list[str]
    """The lines of the whole file."""
    first_line: int
    last_line: int = 0
    tags: dict[str, str] = field(default_factory=dict)
    tag_lines: dict[str, int] = field(default_factory=dict)
    # The lines that were played, as three lists in step: a tuple for each would slow validation by a twentieth.
    numbers: list[int] = field(default_factory=list)
    times: list[int] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    variations: list[tuple[int, Line]] = field(default_factory=list)
    """The brackets and the lines inside them, with their numbers."""
    result: str = ""
    result_line: int = 0
    refused: list[Refused] = field(default_factory=list)

    def body(self) -> list[tuple[int, int | None, Line]]:
        """Every line with its number and time, in the order of the file."""
        lines: list[tuple[int, int | None, Line]] = list(zip(self.numbers, self.times, self.lines, strict=True))
        return sorted(lines + [(number, None, line) for number, line in self.variations], key=itemgetter(0))

    def to_json(self) -> dict[str, Any]:
        body = [
            {"depth": line.depth, **line.fields, **line.ending}
            if ms is None
            else {"ms": ms, "depth": line.depth, **line.fields, **line.ending}
            for _, ms, line in self.body()
        ]
        return {"tags": self.tags, "body": body, "result": self.result}

    def statement_at(self, number: int) -> str:
        """The text of a body line after its time and indent."""
        return self.text[number - 1].partition(" ")[2].lstrip(" ")


class TooManyProblemsError(Exception):
    """Reading stops: this is not a record, and more messages would not help."""


class Record:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.text: list[str] = []
        """The lines, without their ends."""
        self.stopped = False
        self.games: list[Game] = []
        self.problems: list[Problem] = []
        self.open_points: list[Note] = []
        """Those that only the reader of the file's layout can see."""

    def fault(self, line: int, requirement: str, message: str, column: int | None = None) -> None:
        """Report a syntax problem, unless the spec has no such requirement."""
        if requirement in self.spec.requirements:
            self.problems.append(Problem(line, self.spec.checks[SYNTAX].number, message, requirement, column))

    def touch(self, line: int, point: str) -> None:
        if point in self.spec.requirements:
            self.open_points.append(Note(line, point, self.spec.requirements[point].says))

    def sound_games(self) -> list[Game]:
        """The games with no syntax problem."""
        if not self.problems:
            return self.games
        faulty = {problem.line or 0 for problem in self.problems}
        return [game for game in self.games if faulty.isdisjoint(range(game.first_line, game.last_line + 1))]
