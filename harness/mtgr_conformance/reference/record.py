"""A record as it was read, before it is checked."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from mtgr_conformance.problems import Problem
from mtgr_conformance.reference.language import Language, Place
from mtgr_conformance.reference.matcher import Fields, Mention
from mtgr_conformance.spec import Spec, Statement

SYNTAX = "validate.syntax"
SYNTAX_PROBLEM_LIMIT = 100


class TooManyProblemsError(Exception):
    """Reading or checking stops, since more messages would not help."""


@dataclass(slots=True, eq=False)
class Line:
    """A body line. `Match` describes `statement`, `fields`, `id` and `mentions`."""

    number: int
    ms: int | None
    """None in a variation, and for its brackets."""
    depth: int
    place: Place
    statement: Statement
    fields: Fields
    id: str
    mentions: tuple[Mention, ...]
    children: list["Line"] = field(default_factory=list)

    def to_json(self) -> Fields:
        time = {} if self.ms is None else {"ms": self.ms}
        return {**time, "depth": self.depth, **self.fields}

    def children_named(self, *names: str) -> list["Line"]:
        return [child for child in self.children if child.statement.name in names]


class RefusedLine(NamedTuple):
    """A body line that is no statement of its place."""

    number: int
    words: str
    place: Place


@dataclass(eq=False)
class Game:
    language: Language
    """The language of the game's own version."""
    text: list[str]
    """The lines of the whole file."""
    first_line: int
    last_line: int = 0
    tags: dict[str, str] = field(default_factory=dict)
    tag_lines: dict[str, int] = field(default_factory=dict)
    body: list[Line] = field(default_factory=list)
    result: str = ""
    result_line: int = 0
    problems: dict[int, Problem] = field(default_factory=dict)
    """The game's syntax problems, by line."""
    refused: list[RefusedLine] = field(default_factory=list)

    @property
    def spec(self) -> Spec:
        return self.language.spec

    @cached_property
    def played(self) -> list[Line]:
        """The lines outside variations."""
        return [line for line in self.body if line.ms is not None]

    def played_after(self, line: Line) -> Iterator[Line]:
        """The later lines outside variations, nearest first."""
        start = bisect_right(self.played, line.number, key=attrgetter("number"))
        return (self.played[index] for index in range(start, len(self.played)))

    def played_before(self, line: Line) -> Iterator[Line]:
        """The earlier lines outside variations, nearest first."""
        end = bisect_left(self.played, line.number, key=attrgetter("number"))
        return (self.played[index] for index in reversed(range(end)))

    def fault(self, line: int, requirement: str, message: str, column: int | None = None) -> None:
        """Report a syntax problem. Only the first problem of each line is kept."""
        if problem := syntax_problem(self.spec, line, requirement, message, column):
            self.problems.setdefault(line, problem)

    def stop_at_problem_limit(self) -> None:
        if len(self.problems) >= SYNTAX_PROBLEM_LIMIT:
            raise TooManyProblemsError

    def to_json(self) -> dict[str, Any]:
        return {"tags": self.tags, "body": [line.to_json() for line in self.body], "result": self.result}

    def words_at(self, number: int) -> str:
        """The text of a body line after its time and indent."""
        return self.text[number - 1].partition(" ")[2].lstrip(" ")


@dataclass
class Record:
    spec: Spec
    """The default version, which judges whatever is outside the games."""
    text: list[str] = field(default_factory=list)
    """The lines, without their ends. There are none if the bytes are not text."""
    games: list[Game] = field(default_factory=list)
    file_problems: list[Problem] = field(default_factory=list)
    """The syntax problems that belong to no game, such as CRLF. The games are read as if these were fixed."""
    problems: list[Problem] = field(default_factory=list)
    """Every syntax problem, of the file and of its games, in line order."""
    stopped: bool = False
    """Whether there were so many problems that the rest of the file was not read."""

    def fault(self, line: int, requirement: str, message: str) -> None:
        if problem := syntax_problem(self.spec, line, requirement, message):
            self.file_problems.append(problem)

    def first_syntax_problem(self, game: Game) -> int | None:
        """The first of the game's lines that has a syntax problem, whether of the game or of the file."""
        of_file = (problem.line or 0 for problem in self.file_problems)
        lines = [*game.problems, *(line for line in of_file if game.first_line <= line <= game.last_line)]
        return min(lines, default=None)

    def sound_games(self) -> list[Game]:
        """The games that have no syntax problem on any of their lines."""
        return [game for game in self.games if self.first_syntax_problem(game) is None]


def syntax_problem(spec: Spec, line: int, requirement: str, message: str, column: int | None = None) -> Problem | None:
    """Returns None if the spec does not have the requirement."""
    if requirement not in spec.requirements:
        return None
    return Problem(line, spec.checks[SYNTAX].number, message, requirement, column)
