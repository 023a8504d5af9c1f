"""What the gate finds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.gate.edits import Edit
from mtgr_conformance.gate.git import Commit
from mtgr_conformance.generate import Witness

Class = Literal["editorial", "unclassified", "fixed", "settled", "additive", "weakened", "breaking"]
CLASSES: dict[Class, str] = {
    "editorial": "no answer changes",
    "unclassified": "no case shows what it does",
    "fixed": "the reference now meets a spec that did not change",
    "settled": "a point that was open is now binding",
    "additive": "more records are accepted, and the old ones mean the same",
    "weakened": "the cases ask less of a parser than they did",
    "breaking": "a program that conformed may no longer conform",
}
"""From the least to the most serious."""


def most_serious(classes: Iterable[Class]) -> Class:
    return max(classes, key=list(CLASSES).index, default="editorial")


class Fault(NamedTuple):
    where: Location
    message: str
    remedy: str = ""
    """YAML to add, if that would fix it."""
    case: str = ""
    """The case that does not hold, if that is the fault."""


def fault_of(error: InputError, root: Path) -> Fault:
    return Fault(error.where or Location(root), error.cause)


class Change(NamedTuple):
    """A change to the answers that a parser must give."""

    subjects: list[str]
    """The requirements and fields of the state that were edited, or that the code now treats differently."""
    version: str
    class_: Class
    cases: list[str]
    """The new or changed cases that show it."""
    witness: Witness | None


class LostCase(NamedTuple):
    """A binding case that has ended, or asks less than it did."""

    id: str
    version: str
    how: str
    where: Location
    made_from: str | None
    """The case that it is made from, if that case's end is the cause."""
    is_weakened: bool
    """False if its own subject is what changed."""
    item: str | None
    """The item of a decision that names it under `weakens`."""


class Update(NamedTuple):
    """A file that `--update` wrote or removed."""

    path: Path
    action: Literal["added", "rewritten", "removed"]
    differences: tuple[str, ...] = ()


class JudgedVersion(NamedTuple):
    name: str
    draft: bool
    follows: str | None
    """For a version that the base has not released: the version before it, with which it was compared."""
    class_: Class


@dataclass
class GateResult:
    root: Path
    base: Commit
    faults: list[Fault] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    examples: dict[str, list[str]] = field(default_factory=dict)
    """The example of each requirement or item whose sentence was edited."""
    code: list[str] = field(default_factory=list)
    """The files of code and the schemas that differ."""
    unwitnessed: list[str] = field(default_factory=list)
    """The requirements and fields whose data was edited, though no record shows a difference."""
    changes: list[Change] = field(default_factory=list)
    lost_cases: list[LostCase] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    versions: list[JudgedVersion] = field(default_factory=list)
    """Empty if nothing could be compared."""
    revisions: tuple[str, str] | None = None
    """The base's, and the working tree's."""
    cases: int = 0
    compared: int = 0
    """How many records both sides were run on."""

    @property
    def class_(self) -> Class | None:
        """An edit that fails is never called editorial."""
        classes = [version.class_ for version in self.versions]
        return most_serious([*classes, "unclassified" if self.faults else "editorial"]) if classes else None
