"""Matches text against the grammar, and gives its JSON.

Each node of the grammar has one regular expression, made from those of its children. To read a text, the matcher
captures each field in it, and then reads the captured text by the grammar of that field's value. A text starts with
its `lead`, which is the space before it, or nothing.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from mtgr_conformance.reference.values import value_reader
from mtgr_conformance.spec.grammar import (
    Choice,
    Definitions,
    Field,
    Flag,
    Glued,
    Lexical,
    Node,
    Optional,
    Repeat,
    Role,
    Sequence,
    SomeInOrder,
    Terminal,
    Use,
    Word,
    Words,
    yields_object,
)
from mtgr_conformance.spec.pattern import to_regex

Fields = dict[str, Any]

TOKEN_END = r"(?![^ ])"
_UNNAMED = ""
"""The key of a value that has no name of its own, because its definition passes it on to the field that uses it."""

compile_regex = lru_cache(maxsize=8192)(re.compile)
"""A grammar has more patterns than the `re` module keeps."""


class Mention(NamedTuple):
    """An object that a line names."""

    id: str
    name: str | None
    is_reference: bool
    """Whether the object's name belongs after the ID."""


Reader = Callable[[str, list[Mention]], Any]
"""Returns the value of a text, and appends the objects that the text names to the list."""


class GroupReader(NamedTuple):
    """How to read one group of a pattern."""

    read: Reader
    name: str | None = None
    """The field that takes the value. If there is none, the value is a clause, and its fields are merged in."""
    many: bool = False
    """Whether the field is a list, to which the value is appended."""


class NoMatchError(Exception):
    """A text matches its pattern, but is refused all the same: for example, it is one of a token's exceptions."""


def read_parts(
    fields: Fields, parts: list[GroupReader], texts: Iterable[str | None], mentions: list[Mention]
) -> Fields:
    """Read each group that matched into `fields`, and return `fields`."""
    for part, text in zip(parts, texts, strict=True):
        if text is None:
            continue
        value = part.read(text, mentions)
        if part.name is None:
            _merge(fields, value)
        elif part.many:
            fields.setdefault(part.name, []).append(value)
        elif value is not None:
            fields[part.name] = value
    return fields


def _merge(fields: Fields, clause: Fields) -> None:
    for name, value in clause.items():
        if isinstance(value, list):
            fields.setdefault(name, []).extend(value)
        else:
            fields[name] = value


class Matcher:
    """The patterns and the readers of one grammar. Each is built when it is first needed."""

    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self.pattern = cache(self._pattern)
        self.capturing_fields = cache(self._capturing_fields)
        self._definition_reader = cache(self._make_definition_reader)

    def read_whole(self, node: Node, lead: str, text: str) -> Fields | None:
        """The fields of a text, or None if it does not match."""
        pattern, parts = self.capturing_fields(node, lead)
        match = compile_regex(pattern).fullmatch(text)
        try:
            return read_parts({}, parts, match.groups(), []) if match else None
        except NoMatchError:
            return None

    def split(self, node: Node, lead: str, text: str) -> list[tuple[Node, str, str | None]]:
        """Divide a text that matches among the node's children. Returns each child, its lead, and its text if any."""
        if isinstance(node, Repeat):
            return [(node.item, lead, item) for item in compile_regex(self._item_pattern(node, lead)).findall(text)]
        children = []

        def captured(child: Node, lead: str) -> str:
            children.append((child, lead))
            return f"({self.pattern(child, lead)})"

        shares = _groups(self._compose(node, lead, captured), text)
        return [(*child, share) for child, share in zip(children, shares, strict=True)]

    def _pattern(self, node: Node, lead: str) -> str:
        """The node's pattern, with no capturing group."""
        return self._compose(node, lead, self.pattern)

    def _compose(self, node: Node, lead: str, child_pattern: Callable[[Node, str], str]) -> str:
        match node:
            case Field(value=value):
                return child_pattern(value, lead)
            case Use(name):
                return child_pattern(self.definitions[name].node, lead)
            case Sequence(items) | Glued(items):
                between = " " if isinstance(node, Sequence) else ""
                return "".join(child_pattern(item, between if index else lead) for index, item in enumerate(items))
            case Choice(options):
                return f"(?:{'|'.join(child_pattern(option, lead) for option in options)})"
            case Optional(item, always_taken):
                absent = f"(?!{self.pattern(item, lead)})" if always_taken else ""
                return f"(?:{child_pattern(item, lead)}|{absent})"
            case Repeat():
                return f"(?:(?>{self._item_pattern(node, lead)}))*"
        return lead + token_pattern(node)

    def _item_pattern(self, node: Repeat, lead: str) -> str:
        """Each item must end where a token ends, so that a run of items splits in only one way."""
        return self.pattern(node.item, lead) + (TOKEN_END if lead else "")

    def _capturing_fields(self, node: Node, lead: str) -> tuple[str, list[GroupReader]]:
        """The node's pattern with a group for each part that yields a value, and the list of those parts."""
        parts = []

        def captured(child: Node, lead: str) -> str:
            if (part := self._part(child, lead)) is None:
                return self._compose(child, lead, captured)
            parts.append(part)
            if isinstance(child, Repeat):  # An empty run captures nothing.
                return f"(?:((?:(?>{self._item_pattern(child, lead)}))+)|)"
            return f"({self.pattern(child, lead)})"

        return captured(node, lead), parts

    def _part(self, node: Node, lead: str) -> GroupReader | None:
        """How to read the node, or None if only its children can yield values."""
        match node:
            case Field(name, value, many, prefix):
                if isinstance(value, Use):
                    read = self._definition_reader(value.name, lead)
                else:
                    read = _token_reader(value, lead)
                return GroupReader(
                    _then(read, lambda text: f"{prefix}{text}") if prefix else read, name or _UNNAMED, many
                )
            case Repeat():
                return GroupReader(self._repeat_reader(node, lead))
            case Use(name) if self.definitions[name].role or isinstance(self.definitions[name].node, Lexical):
                # Outside a field its value is dropped, but it still names objects and has exceptions.
                read = self._definition_reader(name, lead)
                return GroupReader(read if yields_object(node, self.definitions) else _then(read, lambda _: {}))
        return None

    def _repeat_reader(self, node: Repeat, lead: str) -> Reader:
        pattern, parts = self.capturing_fields(node.item, lead)
        pattern += TOKEN_END if lead else ""

        def read(text: str, mentions: list[Mention]) -> Fields:
            fields: Fields = {}
            for match in compile_regex(pattern).finditer(text):
                read_parts(fields, parts, match.groups(), mentions)
            return fields

        return read

    def _make_definition_reader(self, name: str, lead: str) -> Reader:
        node, role = self.definitions[name].node, self.definitions[name].role
        if isinstance(node, Terminal):
            return _token_reader(node, lead, role)
        is_object = yields_object(node, self.definitions)
        pattern, parts = self.capturing_fields(node, lead)

        def read(text: str, mentions: list[Mention]) -> Any:
            # Only the outermost role counts: the ID inside a reference is not a second mention.
            fields = read_parts({}, parts, _groups(pattern, text), [] if role else mentions)
            if role and role != "introduction":
                id_ = fields.get("id") or fields.get(_UNNAMED, "")
                mentions.append(Mention(id_, fields.get("name"), role == "reference"))
            return fields if is_object else fields.get(_UNNAMED)

        return read


def _token_reader(token: Terminal, lead: str, role: Role | None = None) -> Reader:
    value_of = value_reader(token)

    def read(text: str, mentions: list[Mention]) -> Any:
        text = text.removeprefix(lead)
        if is_excepted(token, text):
            raise NoMatchError
        value = value_of(text)
        if role and role != "introduction":
            mentions.append(Mention(value, None, role == "reference"))
        return value

    return read


def _then(read: Reader, change: Callable[[Any], Any]) -> Reader:
    return lambda text, mentions: change(read(text, mentions))


def _groups(pattern: str, text: str) -> tuple[str | None, ...]:
    match = compile_regex(pattern).fullmatch(text)
    assert match, "the text has already matched this pattern, as part of a larger one"
    return match.groups()


@lru_cache(maxsize=4096)
def token_pattern(token: Word | Terminal) -> str:
    match token:
        case Word(text) | Flag(text):
            return re.escape(text)
        case Words(words):
            return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"
        case SomeInOrder(words):
            escaped = [re.escape(word) for word in words]
            runs = (first + "".join(f"(?: {word}|)" for word in escaped[at:]) for at, first in enumerate(escaped, 1))
            return f"(?:{'|'.join(runs)})"
        case Lexical(pattern):
            return to_regex(pattern)


def is_excepted(token: Word | Terminal, text: str) -> bool:
    """Whether the token's `except` pattern rules the text out."""
    return isinstance(token, Lexical) and bool(token.excepted and re.fullmatch(to_regex(token.excepted), text))
