"""A record as read, before it is checked or turned into JSON."""

from dataclasses import dataclass, field
from itertools import compress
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
    # The body, as three lists in step: a tuple for each line would cost a tenth of the time to validate.
    numbers: list[int] = field(default_factory=list)
    times: list[int | None] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    result: str = ""
    result_line: int = 0
    refused: list[Refused] = field(default_factory=list)

    def played(self) -> tuple[list[int], list[int], list[Line]]:
        """The three lists without the variations."""
        times = [ms for ms in self.times if ms is not None]
        if len(times) == len(self.times):
            return self.numbers, times, self.lines
        timed = [ms is not None for ms in self.times]
        return list(compress(self.numbers, timed)), times, list(compress(self.lines, timed))

    def to_json(self) -> dict[str, Any]:
        body = [
            {"depth": line.depth, **line.fields, **line.ending}
            if ms is None
            else {"ms": ms, "depth": line.depth, **line.fields, **line.ending}
            for ms, line in zip(self.times, self.lines, strict=True)
        ]
        return {"tags": self.tags, "body": body, "result": self.result}


class TooManyProblemsError(Exception):
    """Reading stops: this is not a record, and more messages would not help."""


class Record:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.text: list[str] = []
        """The lines, without their ends."""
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
