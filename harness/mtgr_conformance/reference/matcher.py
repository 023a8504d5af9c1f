"""Matches text against the grammar, and gives its JSON.

Each node of the grammar has one regular expression, made from those of its children. To read a text, the fields in
it are captured, and each field's text is read in turn by the matcher of its value. A text starts with its `lead`: the
space before it, or nothing.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from mtgr_conformance.reference.memory import Memory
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
_WHOLE = ""
"""The key of a value that has no name yet: a token's, or that of a definition that passes one on."""

compile_regex = lru_cache(maxsize=8192)(re.compile)


Mention = tuple[str, str | None, bool]
"""An object that a text names: its ID, its name, and whether a name belongs there, so that to have none counts."""

Parsed = tuple[Any, tuple[Mention, ...]]
"""A value, and the objects that its text names. Equal texts share one, so it is never changed."""
Reader = Callable[[str], Parsed]

Part = tuple[str | None, bool, Reader]
"""A field's name, whether it is a list to append to, and the reader of its value. With no name, it reads fields."""


class NoMatchError(Exception):
    """A text matches its pattern, but is one of a token's exceptions or has a wrong ending."""


def join(fields: Fields, parts: list[Part], texts: Iterable[str | None]) -> Parsed:
    """Add to the fields what each part reads in its text, if it has one."""
    mentions: tuple[Mention, ...] = ()
    for at, text in enumerate(texts):
        if text is not None:
            name, many, read = parts[at]
            value, named = read(text)
            if named:
                mentions += named
            if name is None:
                for key in value:
                    if type(value[key]) is list:
                        fields.setdefault(key, []).extend(value[key])
                    else:
                        fields[key] = value[key]
            elif many:
                fields.setdefault(name, []).append(value)
            elif value is not None:
                fields[name] = value
    return fields, mentions


class Matcher:
    """The patterns and the readers of one grammar."""

    def __init__(self, definitions: Definitions, memory: Memory) -> None:
        self.definitions = definitions
        self._memory = memory
        self.pattern = cache(self._pattern)
        self.fields_of = cache(self._fields_of)
        self._children_of = cache(self._capture_children)
        self._definition = cache(self._definition_reader)

    def read_whole(self, node: Node, lead: str, text: str) -> Fields | None:
        """The fields of any text, or None if it does not match."""
        pattern, parts = self.fields_of(node, lead)
        match = compile_regex(pattern).fullmatch(text)
        try:
            return join({}, parts, match.groups())[0] if match else None
        except NoMatchError:
            return None

    def split(self, node: Node, lead: str, text: str) -> list[tuple[Node, str, str | None]]:
        """Each child of the node, with its lead and its share of a text that matches, or None if it has none."""
        if isinstance(node, Repeat):
            return [(node.item, lead, item) for item in compile_regex(self._item(node, lead)).findall(text)]
        pattern, children = self._children_of(node, lead)
        match = compile_regex(pattern).fullmatch(text)
        assert match, "its parent has matched the same pattern"
        return [(*child, share) for child, share in zip(children, match.groups(), strict=True)]

    def _pattern(self, node: Node, lead: str) -> str:
        """With no group."""
        return self._compose(node, lead, self.pattern)

    def _compose(self, node: Node, lead: str, of_child: Callable[[Node, str], str]) -> str:
        match node:
            case Field(value=value):
                return of_child(value, lead)
            case Use(name):
                return of_child(self.definitions[name].node, lead)
            case Sequence(items) | Glued(items):
                between = " " if isinstance(node, Sequence) else ""
                return "".join(of_child(item, between if at else lead) for at, item in enumerate(items))
            case Choice(options):
                return f"(?:{'|'.join(of_child(option, lead) for option in options)})"
            case Optional(item, always_taken):
                return f"(?:{of_child(item, lead)}|{f'(?!{self.pattern(item, lead)})' if always_taken else ''})"
            case Repeat():
                return f"(?:(?>{self._item(node, lead)}))*"
        return lead + token_pattern(node)

    def _item(self, node: Repeat, lead: str) -> str:
        """Each item is the first match that ends a token, so a run of them splits in only one way."""
        return self.pattern(node.item, lead) + TOKEN_END * bool(lead)

    def _capture_children(self, node: Node, lead: str) -> tuple[str, list[tuple[Node, str]]]:
        children = []

        def captured(child: Node, lead: str) -> str:
            children.append((child, lead))
            return f"({self.pattern(child, lead)})"

        return self._compose(node, lead, captured), children

    def _fields_of(self, node: Node, lead: str) -> tuple[str, list[Part]]:
        """The node's pattern with a group for each part that yields something, and those parts."""
        parts = []

        def captured(child: Node, lead: str) -> str:
            if (part := self._part(child, lead)) is None:
                return self._compose(child, lead, captured)
            parts.append(part)
            if isinstance(child, Repeat):  # Most runs are empty, and then there is nothing to read.
                return f"(?:((?:(?>{self._item(child, lead)}))+)|)"
            return f"({self.pattern(child, lead)})"

        return captured(node, lead), parts

    def _part(self, node: Node, lead: str) -> Part | None:
        match node:
            case Field(name, value, many, prefix):
                read = self._definition(value.name, lead) if isinstance(value, Use) else self._token(value, lead)
                return name or _WHOLE, many, _changed(read, lambda text: f"{prefix}{text}") if prefix else read
            case Repeat():
                return None, False, self._run(node, lead)
            case Use(name) if self.definitions[name].role or isinstance(self.definitions[name].node, Lexical):
                # As a clause it adds only named fields, but it still names objects and has its exceptions.
                read = self._definition(name, lead)
                return None, False, read if yields_object(node, self.definitions) else _changed(read, lambda _: {})
        return None

    def _run(self, node: Repeat, lead: str) -> Reader:
        pattern, parts = self.fields_of(node.item, lead)
        pattern += TOKEN_END * bool(lead)

        def read(text: str) -> Parsed:
            fields: Fields = {}
            mentions: list[Mention] = []
            for match in compile_regex(pattern).finditer(text):
                mentions += join(fields, parts, match.groups())[1]
            return fields, tuple(mentions)

        return self._memory.remembering(read)

    def _token(self, token: Terminal, lead: str, role: Role | None = None) -> Reader:
        value_of, start = value_reader(token), len(lead)
        has_exceptions = isinstance(token, Lexical) and token.excepted

        def read(text: str) -> Parsed:
            if has_exceptions and is_excepted(token, text[start:]):
                raise NoMatchError
            value = value_of(text[start:])
            return value, _mentions(role, value, None) if role else ()

        return self._memory.remembering(read)

    def _definition_reader(self, name: str, lead: str) -> Reader:
        """Of definitions with a role only the outermost counts: the ID in a reference is no mention of its own."""
        node, role = self.definitions[name].node, self.definitions[name].role
        if isinstance(node, Terminal):
            return self._token(node, lead, role)
        is_object = yields_object(node, self.definitions)
        pattern, parts = self.fields_of(node, lead)

        def read(text: str) -> Parsed:
            match = compile_regex(pattern).fullmatch(text)
            assert match, "its parent has matched the same pattern"
            fields, mentions = join({}, parts, match.groups())
            if role:
                mentions = _mentions(role, fields.get("id") or fields.get(_WHOLE, ""), fields.get("name"))
            return fields if is_object else fields.get(_WHOLE), mentions

        return self._memory.remembering(read)


def _mentions(role: Role, id_: str, name: str | None) -> tuple[Mention, ...]:
    return () if role == "introduction" else ((id_, name, role == "reference"),)


def _changed(read: Reader, change: Callable[[Any], Any]) -> Reader:
    def read_changed(text: str) -> Parsed:
        value, mentions = read(text)
        return change(value), mentions

    return read_changed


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
    return isinstance(token, Lexical) and bool(token.excepted and re.fullmatch(to_regex(token.excepted), text))
