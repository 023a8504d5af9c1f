"""A record as it was read, before it is checked."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from mtgr_conformance.problems import Problem
from mtgr_conformance.reference.language import Language, Place
from mtgr_conformance.reference.matcher import Fields, Mention
from mtgr_conformance.spec import Spec, Statement

SYNTAX = "validate.syntax"
SYNTAX_PROBLEM_LIMIT = 100


class TooManyProblemsError(Exception):
    """Reading or checking stops, since more messages would not help."""


@dataclass(slots=True, eq=False, init=False)
class Line:
    """A body line. `BodyReader` fills it in, which is quicker than a call with ten arguments."""

    number: int
    ms: int | None
    """None in a variation, and for its brackets."""
    depth: int
    children: list["Line"]
    statement: Statement
    fields: Fields
    """Its JSON but for `ms` and `depth`. Equal lines share it, so it is never changed."""
    id: str
    """That of the object which it is about, or "" if there is none."""
    mentions: tuple[Mention, ...]
    """The objects that it names, its cause and replacements aside."""
    place: Place
    """Where it stands."""
    holds: Place
    """What may stand under it."""

    def to_json(self) -> Fields:
        return {**({} if self.ms is None else {"ms": self.ms}), "depth": self.depth, **self.fields}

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
    """That of its version."""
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
    """Its syntax problems, by line."""
    refused: list[RefusedLine] = field(default_factory=list)

    @property
    def spec(self) -> Spec:
        return self.language.spec

    @cached_property
    def played(self) -> list[Line]:
        """The lines outside variations."""
        return [line for line in self.body if line.ms is not None]

    @cached_property
    def variations(self) -> list[Line]:
        """The lines in variations, and their brackets."""
        return [line for line in self.body if line.ms is None]

    def fault(self, line: int, requirement: str, message: str, column: int | None = None) -> None:
        """Report a syntax problem, unless the spec has no such requirement. Of those on one line, the first counts."""
        if problem := syntax_problem(self.spec, line, requirement, message, column):
            self.problems.setdefault(line, problem)

    def to_json(self) -> dict[str, Any]:
        return {"tags": self.tags, "body": [line.to_json() for line in self.body], "result": self.result}

    def words_at(self, number: int) -> str:
        """The text of a body line after its time and indent."""
        return self.text[number - 1].partition(" ")[2].lstrip(" ")


@dataclass
class Record:
    data: bytes
    text: list[str] = field(default_factory=list)
    """The lines, without their ends. There are none if the bytes are not text."""
    games: list[Game] = field(default_factory=list)
    saving: list[Problem] = field(default_factory=list)
    """The problems of how the file was saved, such as CRLF. The games are read as if it had none."""
    problems: list[Problem] = field(default_factory=list)
    """Every syntax problem, those too, in line order."""
    stopped: bool = False
    """Whether it had so many that the rest was not read."""

    def sound_games(self) -> list[Game]:
        """Those that have no syntax problem on any of their lines."""
        lines = [problem.line or 0 for problem in self.saving]
        return [it for it in self.games if not (it.problems or any(it.first_line <= n <= it.last_line for n in lines))]


def syntax_problem(spec: Spec, line: int, requirement: str, message: str, column: int | None = None) -> Problem | None:
    """None if the spec has no such requirement."""
    if requirement not in spec.requirements:
        return None
    return Problem(line, spec.checks[SYNTAX].number, message, requirement, column)
