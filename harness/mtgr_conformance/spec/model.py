"""The spec, as loaded from spec/ and decisions/."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.bindings import Binding, build_bindings
from mtgr_conformance.spec.citations import Citation
from mtgr_conformance.spec.decisions import Decision
from mtgr_conformance.spec.grammar import Definition, Node, Sequence, Shape, SomeInOrder, Use, Words, fields, shape_of
from mtgr_conformance.spec.state import StateField
from mtgr_conformance.spec.versions import Versions
from mtgr_conformance.spec.yamlfile import YamlMapping

TOP = "top"
"""The parent of the lines at depth 0, in `Spec.nesting`."""

VERSION_TAG = "Mtgr"
"""The tag that gives a game's version. No version can rename it."""

PROSE_KEYS = frozenset(
    {"says", "purpose", "basis", "reason", "example", "example_cases", "failing_cases", "called", "upstream", "ours"}
)
"""The keys of a requirement that are for people, and on which no answer depends."""

SHOWN_BY_CASES = ("check", "validate", "replay")
"""The kinds of requirement whose examples are whole cases, since a few lines cannot show them."""


@dataclass(frozen=True)
class Requirement:
    id: str
    says: str
    basis: str
    reason: str | None
    example: str
    """A few lines. It is empty where the requirement names whole cases as its examples."""
    topic: str
    """The name of its file, without `.yaml`."""
    data: dict[str, Any]
    """All its keys, as written, but with only the words of this version."""
    where: Location
    dated_words: dict[str, YamlMapping] = field(default_factory=dict)
    """The entry of each word of its vocabulary that has a `since` or an `until`."""

    @property
    def since(self) -> str | None:
        """The first version in which it holds, or None if that is the oldest."""
        return self.data.get("since")

    @property
    def until(self) -> str | None:
        """The last version in which it holds, or None if it has not ended."""
        return self.data.get("until")

    @property
    def kind(self) -> str:
        """The first part of the ID: `statement`, `token`, `check`, `replay`, `writer`, `open` and so on."""
        return self.id.partition(".")[0]


@dataclass(frozen=True)
class Topic:
    name: str
    title: str
    about: str


@dataclass(frozen=True)
class Statement:
    name: str
    type: str
    """The `type` in its JSON."""
    group: str
    syntax: Node
    ending: str | None
    """The definition of what may follow it on the line."""
    cause: Literal["required", "optional", "none"]
    cause_kinds: tuple[str, ...] | None
    requirement: str

    @property
    def with_ending(self) -> Node:
        """The grammar of the whole line after its time and indent."""
        return Sequence((self.syntax, Use(self.ending))) if self.ending else self.syntax


@dataclass(frozen=True)
class Check:
    """One way to fail one of the numbered checks."""

    requirement: str
    number: int
    suspended: bool
    waived_by: str | None
    compares: tuple[str, ...]


@dataclass(frozen=True)
class Spec:
    root: Path
    format: YamlMapping
    """spec/format.yaml, as written."""
    version: str
    """The version of the format that this spec describes."""
    versions: Versions
    elsewhere: frozenset[str]
    """The IDs of the requirements, decisions and items that hold only in other versions."""
    topics: dict[str, Topic]
    requirements: dict[str, Requirement]
    definitions: dict[str, Definition]
    statements: dict[str, Statement]
    nesting: dict[str, tuple[str, ...]]
    """For `TOP` and each statement that has children: the statements that may appear under it."""
    state: dict[str, StateField]
    """By key, such as `player.life`, in the order of the JSON."""
    checks: dict[str, Check]
    decisions: dict[str, Decision]
    citations: tuple[Citation, ...]

    @property
    def revision(self) -> str:
        return str(self.format["revision"])

    @property
    def rule_causes(self) -> tuple[str, ...]:
        return self.words("RULE_NAME")

    @cached_property
    def bindings(self) -> dict[str, Binding]:
        """By requirement: what each check, step of replay, rule for writers, open point and defect applies to."""
        return build_bindings(self)

    def applying_to(self, statement: str) -> list[Binding]:
        return [binding for binding in self.bindings.values() if statement in binding.statements]

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        """By statement: the JSON of its `type` and its own fields."""
        own = {name: self.shape_of(statement.syntax) for name, statement in self.statements.items()}
        return {name: Shape({"type": frozenset({str}), **shape.types}, shape.roles) for name, shape in own.items()}

    def shape_of(self, node: Node) -> Shape:
        return shape_of(node, self.definitions, self._definition_shapes)

    def words(self, definition: str) -> tuple[str, ...]:
        """The words of a vocabulary."""
        node = self.definitions[definition].node
        if not isinstance(node, Words | SomeInOrder):
            raise self.refusal(self.definitions[definition].requirement, f"`{definition}` must be a list of words")
        return node.words

    def field_names(self, definition: str) -> tuple[str, ...]:
        """The fields that a definition can set, such as the kinds of CAUSE."""
        return self._field_names[definition]

    def setting(self, key: str) -> Any:
        """The value of a key that one requirement alone has, such as `indent`."""
        return self.holder(key).data[key]

    def holder(self, key: str) -> Requirement:
        return self._holders[key][0]

    def having(self, key: str) -> list[Requirement]:
        return self._holders.get(key, [])

    def refusal(self, requirement: str, cause: str) -> InputError:
        """The error for a requirement that cannot be used as written."""
        return InputError(cause, self.requirements[requirement].where)

    def decisions_of(self, requirement: str) -> list[Decision]:
        return [decision for decision in self.decisions.values() if requirement in decision.requirements]

    def citations_of(self, requirement: str) -> list[Citation]:
        return [citation for citation in self.citations if requirement in citation.requirements]

    @cached_property
    def _field_names(self) -> dict[str, tuple[str, ...]]:
        return {
            name: tuple(part.name or "" for part in fields(definition.node, self.definitions))
            for name, definition in self.definitions.items()
        }

    @cached_property
    def _definition_shapes(self) -> dict[str, Shape]:
        return {}

    @cached_property
    def _holders(self) -> dict[str, list[Requirement]]:
        holders: dict[str, list[Requirement]] = {}
        for requirement in self.requirements.values():
            for key in requirement.data:
                holders.setdefault(key, []).append(requirement)
        return holders
