"""Matches text against the grammar, and gives its JSON.

Each node of the grammar has a matcher. Its regular expression splits a text among the node's children, and each
child's matcher reads its own part. A text starts with the space before it, if it has one.
"""

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from mtgr_conformance.reference.values import read_value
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
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.spec.pattern import to_regex

Fields = dict[str, Any]

TOKEN_END = r"(?![^ ])"
_WHOLE = ""
"""The key of a value that has no name yet: a token's, or that of a definition that passes one on."""

compile_regex = lru_cache(maxsize=8192)(re.compile)


class Mention(NamedTuple):
    """An object that a text names."""

    id: str
    name: str | None
    is_reference: bool
    """Whether this is a place where the name belongs, so that to have none says something."""


Parsed = tuple[Fields, tuple[Mention, ...]]
"""Equal texts share one, so it is never changed."""


class NoMatchError(Exception):
    """A text has the form of a token, but is one of its exceptions."""


class Matcher:
    def __init__(self, node: Node, pattern: str, children: list["Matcher"]) -> None:
        self.node = node
        self.pattern = pattern
        """A regular expression for the node, with no group."""
        self.children = children
        self.lists: frozenset[str] = frozenset().union(*(child.lists for child in children))
        """The fields that it appends to."""
        self.read = cache(self.read_anew)

    def split(self, text: str) -> Iterable[tuple["Matcher", str | None]]:
        """Each child with its part of a text that matches, or with None if it has no part."""
        return [(child, text) for child in self.children]

    def read_anew(self, text: str) -> Parsed:
        """What a text that matches yields."""
        return join({}, self.split(text))

    def read_whole(self, text: str) -> Fields | None:
        """What any text yields, or None if it does not match."""
        try:
            return self.read(text)[0] if compile_regex(self.pattern).fullmatch(text) else None
        except NoMatchError:
            return None


def join(fields: Fields, parts: Iterable[tuple[Matcher, str | None]]) -> Parsed:
    """Add to the fields what each part yields."""
    mentions: list[Mention] = []
    for child, text in parts:
        if text is None:
            continue
        found, named = child.read(text)
        mentions += named
        if not child.lists:
            fields |= found
            continue
        for name, value in found.items():
            if name in child.lists:
                fields.setdefault(name, []).extend(value)
            else:
                fields[name] = value
    return fields, tuple(mentions)


class TokenMatcher(Matcher):
    """A word or a token. It yields its value only inside a field."""

    node: Word | Terminal

    def __init__(self, node: Word | Terminal, lead: str, in_field: bool) -> None:
        super().__init__(node, lead + token_pattern(node), [])
        self.lead, self.in_field = lead, in_field

    def read_anew(self, text: str) -> Parsed:
        token, text = self.node, text[len(self.lead) :]
        if is_excepted(token, text):
            raise NoMatchError
        return ({_WHOLE: read_value(token, text)} if self.in_field and not isinstance(token, Word) else {}), ()


class FieldMatcher(Matcher):
    node: Field

    def __init__(self, node: Field, value: Matcher, is_object: bool) -> None:
        super().__init__(node, value.pattern, [value])
        self.name, self.is_object = node.name or _WHOLE, is_object
        self.lists = frozenset({self.name} if node.many else ())

    def read_anew(self, text: str) -> Parsed:
        inner, mentions = self.children[0].read(text)
        value = inner if self.is_object else inner.get(_WHOLE)
        if value is None:
            return {}, mentions
        if self.node.prefix:
            value = f"{self.node.prefix}{value}"
        return {self.name: [value] if self.node.many else value}, mentions


class UseMatcher(Matcher):
    """A definition. Of those with a role only the outermost counts: the ID in a reference is no mention of its own."""

    def __init__(self, node: Use, defined: Matcher, role: Role | None) -> None:
        super().__init__(node, defined.pattern, [defined])
        self.role = role
        if role is None:
            self.read = defined.read

    def read_anew(self, text: str) -> Parsed:
        fields = self.children[0].read(text)[0]
        if self.role == "introduction":
            return fields, ()
        id_ = fields.get("id") or fields.get(_WHOLE, "")
        return fields, (Mention(id_, fields.get("name"), self.role == "reference"),)


class GroupMatcher(Matcher):
    """A sequence, a choice or an optional part. `frame` has a `{}` for each child."""

    def __init__(self, node: Node, frame: str, children: list[Matcher]) -> None:
        super().__init__(node, frame.format(*(child.pattern for child in children)), children)
        self.frame = frame

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return compile_regex(self.frame.format(*(f"({child.pattern})" for child in self.children)))

    def split(self, text: str) -> Iterable[tuple[Matcher, str | None]]:
        match = self.regex.fullmatch(text)
        assert match, "its parent has matched the same pattern"
        return zip(self.children, match.groups(), strict=True)


class RepeatMatcher(Matcher):
    """Each item is the first match that ends a token, so a run of them splits in only one way."""

    def __init__(self, node: Repeat, item: Matcher, lead: str) -> None:
        self.item_pattern = item.pattern + TOKEN_END * bool(lead)
        super().__init__(node, f"(?:(?>{self.item_pattern}))*", [item])

    def split(self, text: str) -> Iterable[tuple[Matcher, str | None]]:
        return [(self.children[0], item) for item in compile_regex(self.item_pattern).findall(text)] if text else []


class Matchers:
    """The matchers of one grammar. Equal nodes share one, and with it what has been read."""

    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self._built: dict[object, Matcher] = {}

    def of(self, node: Node, lead: str, in_field: bool = False) -> Matcher:
        """`lead` is what stands before the node's first token: a space, or nothing."""
        key = (node if isinstance(node, Lexical) else (type(node), format_syntax(node)), lead, in_field)
        if key not in self._built:
            self._built[key] = self._build(node, lead, in_field)
        return self._built[key]

    def series(self, items: Iterable[Node], lead: str, between: str) -> tuple[str, list[Matcher]]:
        """The frame and the children of a sequence. Its fixed words yield nothing, and so stand in the frame."""
        matchers = [self.of(item, between if at else lead) for at, item in enumerate(items)]
        frame = "".join(_in_frame(it.pattern) if isinstance(it.node, Word) else "{}" for it in matchers)
        return frame, [it for it in matchers if not isinstance(it.node, Word)]

    def forget(self) -> None:
        for matcher in list(self._built.values()):
            matcher.read.cache_clear()

    def _build(self, node: Node, lead: str, in_field: bool) -> Matcher:
        match node:
            case Field(value=value):
                return FieldMatcher(node, self.of(value, lead, True), yields_object(value, self.definitions))
            case Use(name):
                definition = self.definitions[name]
                return UseMatcher(node, self.of(definition.node, lead, in_field), definition.role)
            case Sequence(items) | Glued(items):
                return GroupMatcher(node, *self.series(items, lead, " " if isinstance(node, Sequence) else ""))
            case Choice(options):
                return GroupMatcher(
                    node, f"(?:{'|'.join(['{}'] * len(options))})", [self.of(it, lead) for it in options]
                )
            case Optional(item, always_taken):
                taken = self.of(item, lead)
                otherwise = _in_frame(f"(?!{taken.pattern})") if always_taken else ""
                return GroupMatcher(node, f"(?:{{}}|{otherwise})", [taken])
            case Repeat(item):
                return RepeatMatcher(node, self.of(item, lead), lead)
        return TokenMatcher(node, lead, in_field)


def _in_frame(pattern: str) -> str:
    return pattern.replace("{", "{{").replace("}", "}}")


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
