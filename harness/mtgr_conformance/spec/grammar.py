"""The grammar as a tree. docs/spec-notation.md explains the notation that it is read from.

Every token is preceded by one space, except the later parts of a `Glued`. Nodes compare by identity, so that two
equal clauses at different places stay apart.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import NoneType
from typing import Literal, NamedTuple

from mtgr_conformance.spec.pattern import Pattern, can_be_empty

ValueKind = Literal["text", "integer", "string", "milliseconds", "symbols"]
Role = Literal["mention", "reference", "introduction"]


@dataclass(frozen=True, eq=False)
class Word:
    """Fixed text, which yields nothing."""

    text: str


@dataclass(frozen=True, eq=False)
class Flag:
    """Fixed text, which yields true."""

    text: str


@dataclass(frozen=True, eq=False)
class Words:
    """One word of a vocabulary, which yields that word."""

    words: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class SomeInOrder:
    """One or more of the words, in their order, which yield a list."""

    words: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Lexical:
    """Text that matches `pattern` and not `excepted`, which yields a value of the given kind."""

    pattern: Pattern
    value: ValueKind
    excepted: Pattern | None
    escapes: tuple[tuple[str, str], ...]
    """For a string: each escape as written, and the character that it means."""


@dataclass(frozen=True, eq=False)
class Use:
    """A definition, by name. In a `Field` it yields its value; alone, its fields join those around it."""

    name: str


@dataclass(frozen=True, eq=False)
class Field:
    """Stores a value under `name`, or appends it to that list if `many`. With no name, it is the whole value."""

    name: str | None
    value: Use | Words | Flag
    many: bool = False
    prefix: str = ""


@dataclass(frozen=True, eq=False)
class Sequence:
    items: tuple["Node", ...]


@dataclass(frozen=True, eq=False)
class Glued:
    """Parts with no space between them."""

    items: tuple["Node", ...]


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple["Node", ...]


@dataclass(frozen=True, eq=False)
class Optional:
    item: "Node"
    always_taken: bool = False
    """Whether the item is taken wherever it matches, even if the line then fails."""


@dataclass(frozen=True, eq=False)
class Repeat:
    """Zero or more."""

    item: "Node"


Terminal = Flag | Words | SomeInOrder | Lexical
Node = Word | Terminal | Use | Field | Sequence | Glued | Choice | Optional | Repeat


@dataclass(frozen=True, eq=False)
class Definition:
    name: str
    node: Node
    requirement: str
    called: str | None
    """What a message calls it."""
    role: Role | None
    """For the checks: whether it mentions an object by ID, by ID and name, or introduces one."""


Definitions = Mapping[str, Definition]


def children(parent: Node) -> tuple[Node, ...]:
    match parent:
        case Sequence(items) | Glued(items) | Choice(items):
            return items
        case Optional(item) | Repeat(item) | Field(value=item):
            return (item,)
    return ()


def walk(root: Node) -> Iterator[Node]:
    """The node and all below it, without entering definitions."""
    yield root
    for child in children(root):
        yield from walk(child)


def fields(root: Node, definitions: Definitions) -> Iterator[Field]:
    """The fields of the object that the node builds, those of the clauses that it uses included."""
    if isinstance(root, Field):
        yield root
    elif isinstance(root, Use):
        yield from fields(definitions[root.name].node, definitions)
    else:
        for child in children(root):
            yield from fields(child, definitions)


def yields_object(root: Node, definitions: Definitions) -> bool:
    """Whether a definition's value is an object of named fields, rather than one value passed on."""
    return any(field.name for field in fields(root, definitions))


def may_be_absent(node: Node, definitions: Definitions) -> bool:
    """Whether the node can match no text at all."""
    match node:
        case Optional() | Repeat():
            return True
        case Use(name):
            return may_be_absent(definitions[name].node, definitions)
        case Lexical(pattern):
            return can_be_empty(pattern)
    parts = [may_be_absent(part, definitions) for part in children(node)]
    return any(parts) if isinstance(node, Choice) else bool(parts) and all(parts)


class Shape(NamedTuple):
    """What a node can yield."""

    types: dict[str, frozenset[type]]
    """The JSON types at each path, such as `object.id`, with NoneType where it may be absent. "" is the whole."""
    roles: frozenset[Role] = frozenset()
    """The ways in which it can name an object."""


_ABSENT = frozenset({NoneType})
_VALUE_TYPES: dict[ValueKind, type] = {"text": str, "string": str, "integer": int, "milliseconds": int, "symbols": list}


def shape_of(node: Node, definitions: Definitions, known: dict[str, Shape]) -> Shape:
    """`known` holds the shapes of the definitions that have been computed so far."""
    if isinstance(node, Use):
        if node.name not in known:
            definition = definitions[node.name]
            inner = shape_of(definition.node, definitions, known)
            known[node.name] = Shape(inner.types, frozenset({definition.role})) if definition.role else inner
        return known[node.name]
    if isinstance(node, Word):
        return Shape({})
    if isinstance(node, Lexical):
        return Shape({"": frozenset({_VALUE_TYPES[node.value]})})
    if isinstance(node, Flag | Words | SomeInOrder):
        return Shape({"": frozenset({{Flag: bool, Words: str, SomeInOrder: list}[type(node)]})})
    if isinstance(node, Field):
        return _field_shape(node, shape_of(node.value, definitions, known))
    parts = [shape_of(child, definitions, known) for child in children(node)]
    types = {path: found for part in parts for path, found in part.types.items()}
    for path in types:
        if isinstance(node, Choice):
            types[path] = frozenset().union(*(part.types.get(path, _ABSENT) for part in parts))
        elif isinstance(node, Optional | Repeat):
            types[path] |= _ABSENT
    return Shape(types, frozenset().union(*(part.roles for part in parts)))


def _field_shape(field: Field, value: Shape) -> Shape:
    types = {"": frozenset[type]({list})} if field.many else {"": frozenset[type]({dict}), **value.types}
    if field.name:
        types = {f"{field.name}.{path}".rstrip("."): found for path, found in types.items()}
    return Shape(types, value.roles)
