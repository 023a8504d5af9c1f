"""A case: a record, and what a conforming reader does with it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mtgr_conformance.errors import Location

Kind = Literal["valid", "invalid", "open"]
KINDS: tuple[Kind, ...] = ("valid", "invalid", "open")


class FairAnswer(NamedTuple):
    """A problem that a validator may report first. A line of None means any line, or none."""

    line: int | None
    check: int

    def __str__(self) -> str:
        return f"check {self.check} at {f'line {self.line}' if self.line else 'any line'}"


class ExpectedWarning(NamedTuple):
    line: int
    requirement: str


class Golden(NamedTuple):
    """The expected answers for a valid case, normalized."""

    document: dict[str, Any]
    states: list[dict[str, Any]]


@dataclass(frozen=True, eq=False)
class Case:
    id: str
    kind: Kind
    about: str
    covers: tuple[str, ...]
    """The IDs of the requirements that it tests, the main one first."""
    decisions: tuple[str, ...]
    """The IDs of the items of decisions that it shows, such as `0020.3`."""
    data: bytes
    focus: range
    """The numbers of the lines that the case is about: its own lines on the scene, or the edited ones."""
    neighbour: str | None
    """The ID of the valid case that this one is an edit of."""
    parses: bool
    """For an invalid case: whether `parse` accepts it, so that only `validate` finds the fault."""
    fair: tuple[FairAnswer, ...]
    warnings: tuple[ExpectedWarning, ...]
    where: Location
    golden_path: Path
    """The file that holds a valid case's golden in this version of the format."""
    version: str | None = None
    """The version of the format for which the case was loaded."""
    versions: tuple[str, ...] = ()
    """All the versions in which the case holds, oldest first."""
    refuses_version: str | None = None
    """The version in the tag for which the record is invalid. A parser that reads that version may accept it."""
    derived: bool = False
    """Whether a rule made the case, rather than an author. It makes no difference to how the case is run."""

    @property
    def topic(self) -> str:
        return self.id.partition("/")[0]

    @property
    def binding(self) -> bool:
        return self.kind != "open"
