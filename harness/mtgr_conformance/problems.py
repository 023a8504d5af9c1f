"""What a reader reports about a record."""

from collections.abc import Iterable
from typing import NamedTuple

from mtgr_conformance.errors import InputError


class Problem(NamedTuple):
    """A fault of a record. Lines and columns count from 1."""

    line: int | None
    check: int
    message: str = ""
    requirement: str | None = None
    column: int | None = None
    see: int | None = None
    """Another line that helps to explain it, such as the entry that a keyframe has wrong."""


class Note(NamedTuple):
    """A rule for writers that a line breaks, or an open point that it touches."""

    line: int
    requirement: str
    message: str


class RecordError(ValueError):
    """A record is refused because it has at least one problem."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "; ".join(f"line {problem.line}: {problem.message}" for problem in self.problems[:3])


class LimitError(InputError):
    """A record is past a limit, so it cannot be checked. That does not say whether it is valid."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.args = (cause, line)
        self.line = line

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class DocumentError(ValueError):
    """No record parses to this document."""
