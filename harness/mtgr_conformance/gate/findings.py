"""What the gate finds."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.gate.edits import Edit
from mtgr_conformance.gate.git import Commit
from mtgr_conformance.generate import Witness

Class = Literal["editorial", "mended", "additive", "weakened", "unclassified", "breaking"]
CLASSES: dict[Class, str] = {
    "editorial": "no answer changes",
    "mended": "the parser now meets a spec that did not change",
    "additive": "more records are accepted, and the old ones mean the same",
    "weakened": "the cases ask less of a parser than they did",
    "unclassified": "something changed, and no case shows what it does",
    "breaking": "a program that conformed may no longer conform",
}
"""From the least to the most grave."""


def gravest(classes: list[Class]) -> Class:
    return max(classes, key=list(CLASSES).index, default="editorial")


class GateFault(NamedTuple):
    where: Location
    message: str
    remedy: str = ""
    """YAML to add, if that would mend it."""
    group: str = ""
    """What it has in common with many others, of which only a few need be read."""
    case: str = ""
    """The case that does not hold, if that is the fault."""


def fault_of(error: InputError, root: Path) -> GateFault:
    return GateFault(error.where or Location(root), error.cause)


def entry_to_add(**values: str) -> str:
    """For one of the lists of spec/format.yaml."""
    return "- {" + "".join(f'{key}: "{value}", ' for key, value in values.items()) + "reason: ...}"


def digest_of(value: Any) -> str:
    """Ties an entry of spec/format.yaml to one edit."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


class FormatChange(NamedTuple):
    subject: str
    """The requirement or the field of the state that changed, or that now has another answer."""
    version: str
    where: Location
    class_: Class
    witness: Witness | None = None
    cases: tuple[str, ...] = ()
    """The new or changed cases that show it."""
    linkable: tuple[str, ...] = ()
    """The requirements of which a decision must link one."""
    records: frozenset[bytes] = frozenset()
    """All that were found to show it."""
    by_code: bool = False
    digest: str = ""
    """Of the edit to the data, if there is one."""
    note: str = ""
    """The reason recorded under `no_change`, or why none is needed."""


class Weakening(NamedTuple):
    case: str
    version: str
    how: str
    where: Location
    derived: bool
    item: str | None = None
    """The item of a decision that names the case."""


class LostMutants(NamedTuple):
    """The mutants that the weakened cases caught, and no longer do."""

    escaped: list[str]
    """No other case catches these."""
    caught_elsewhere: list[str]


class Sentence(NamedTuple):
    edit: Edit
    example: list[str]


class GoldenUpdate(NamedTuple):
    """A golden that `--update` wrote or removed."""

    path: Path
    action: Literal["added", "rewritten", "removed"]
    differences: tuple[str, ...] = ()
    case: str = ""
    version: str = ""
    cause: str = ""


class JudgedVersion(NamedTuple):
    name: str
    draft: bool
    follows: str | None
    """For a version that the base lacks: the one before it, with which it was compared."""


@dataclass
class GateResult:
    root: Path
    base: Commit
    loaded: bool = False
    """Whether the working tree loads. If not, nothing could be compared."""
    faults: list[GateFault] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    """All but the sentences."""
    code: list[str] = field(default_factory=list)
    """The files of code that differ."""
    changes: list[FormatChange] = field(default_factory=list)
    weakenings: list[Weakening] = field(default_factory=list)
    mutants: LostMutants | None = None
    updates: list[GoldenUpdate] = field(default_factory=list)
    versions: list[JudgedVersion] = field(default_factory=list)
    revisions: tuple[str, str] | None = None
    """The base's, and the working tree's."""
    cases: int = 0
    compared: int = 0
    """How many records both sides were run on."""

    def class_in(self, version: str | None = None) -> Class:
        """Of one version of the format, or the gravest of all."""
        classes = [it.class_ for it in self.changes if version in (None, it.version)]
        classes += ["weakened" for it in self.weakenings if version in (None, it.version)]
        return gravest(classes)

    @property
    def class_(self) -> Class | None:
        """An edit that fails is never called editorial."""
        if not self.loaded:
            return None
        return "unclassified" if self.faults and self.class_in() == "editorial" else self.class_in()
