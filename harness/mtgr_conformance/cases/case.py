"""A case: a record, and what a conforming reader does with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mtgr_conformance.errors import Location

Kind = Literal["valid", "invalid", "open"]
KINDS: tuple[Kind, ...] = ("valid", "invalid", "open")


class FairAnswer(NamedTuple):
    """A problem that a validator may report first. A line of None stands for any line, or none."""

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
    """The IDs of the requirements that it shows, the chief one first."""
    decisions: tuple[str, ...]
    """The IDs of the items of decisions that it shows, such as `0020.3`."""
    data: bytes
    focus: range
    """The numbers of the lines that the case is about: its own lines on the scene, or the edited ones."""
    neighbour: str | None
    """The valid case from which one edit made this one."""
    parses: bool
    """For an invalid case: whether `parse` accepts it, so that only `validate` finds the fault."""
    fair: tuple[FairAnswer, ...]
    warnings: tuple[ExpectedWarning, ...]
    where: Location
    golden_path: Path
    """The file that holds a written case's golden in this version of the format."""
    version: str | None = None
    """The version of the format for which a written case was loaded."""
    versions: tuple[str, ...] = ()
    """All the versions in which a written case holds, oldest first."""
    refuses_version: str | None = None
    """The version in the tag for which the record is invalid. A parser that reads that version may accept it."""
    derived: bool = False
    made_golden: Callable[[], Golden] | None = None
    """For a derived case, which has no golden file. Cases share parts of these answers, so never change one."""
    parts: Callable[[], Sequence["Case"]] | None = None
    """For a derived case that packs many lines or games: a small case for each, to narrow a failure down."""

    @property
    def topic(self) -> str:
        return self.id.partition("/")[0]

    @property
    def binding(self) -> bool:
        return self.kind != "open"
