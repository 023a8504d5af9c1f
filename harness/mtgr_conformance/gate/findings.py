"""What the gate finds."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from mtgr_conformance.errors import Location
from mtgr_conformance.gate.git import Commit
from mtgr_conformance.generate import Witness

Class = Literal["editorial", "mended", "additive", "unclassified", "breaking"]
CLASSES: dict[Class, str] = {
    "editorial": "no answer changes",
    "mended": "the parser now meets a spec that did not change",
    "additive": "more records are accepted, and the old ones mean the same",
    "unclassified": "something changed, and no case shows what it does",
    "breaking": "a program that conformed may no longer conform",
}
"""From the least to the most grave."""


class Fault(NamedTuple):
    where: Location
    message: str
    remedy: str = ""
    """YAML to add, if that would mend it."""


class Change(NamedTuple):
    subject: str
    """The requirement that changed or, for an edit to the code, the one that its witness is about."""
    where: Location
    class_: Class
    witness: Witness | None = None
    cases: tuple[str, ...] = ()
    """The new or changed cases that show it."""
    linkable: tuple[str, ...] = ()
    """The requirements of which a decision must link one."""
    digest: str = ""
    """Of the edit to the data, if there is one."""
    note: str = ""


class Update(NamedTuple):
    """A golden that `--update` wrote or removed."""

    path: Path
    action: Literal["added", "rewritten", "removed"]
    differences: tuple[str, ...] = ()


@dataclass
class Findings:
    root: Path
    base: Commit
    faults: list[Fault] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    changes: list[Change] | None = None
    """None if the working tree does not load or run, so that nothing could be compared."""
    revisions: tuple[str, str] | None = None
    """The base's, and the working tree's."""
    cases: int = 0
    compared: int = 0
    """How many records both versions were run on."""

    @property
    def class_(self) -> Class | None:
        if self.changes is None:
            return None
        return max((change.class_ for change in self.changes), key=list(CLASSES).index, default="editorial")
