"""Writes a record's text by the spec: a statement or a tag from its JSON, and the lines around a statement."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from mtgr_conformance.spec.grammar import (
    Choice,
    Field,
    Flag,
    Glued,
    Lexical,
    Node,
    Optional,
    Repeat,
    Sequence,
    Terminal,
    Use,
    Word,
    Words,
)
from mtgr_conformance.spec.grammar import fields as fields_in
from mtgr_conformance.spec.model import TOP, Spec
from mtgr_conformance.spec.pattern import to_regex

Json = dict[str, Any]

_BARE = ""  # The key for the value of a definition that has no named fields.
_TYPES = {"integer": int, "milliseconds": int, "symbols": list}


class UnwritableError(Exception):
    """No line of this version of the format has the JSON that is its argument."""


class _Written(NamedTuple):
    text: str
    left: Json
    """The fields, and the items of lists, that are still to be written."""


class LineWriter:
    """Walks the grammar, and takes from the JSON each field that it writes.

    `lead` is what goes before a node's text: a space, or nothing. A method returns None if the JSON does not fit.
    """

    def __init__(self, spec: Spec) -> None:
        self._definitions = definitions = spec.definitions
        self._forms: dict[str, list[Node]] = {}
        for statement in spec.statements.values():
            self._forms.setdefault(statement.type, []).append(statement.with_ending)
        self._keys_in = cache(lambda node: {field.name or _BARE for field in fields_in(node, definitions)})

    def statement(self, line: Json) -> str:
        """A body line without its time and indent."""
        fields = {key: value for key, value in line.items() if key not in ("ms", "depth", "type")}
        for form in self._forms.get(line["type"], ()):
            if (text := self._write_all(form, fields, "")) is not None:
                return text
        raise UnwritableError(line)

    def tag(self, name: str, value: Any) -> str:
        text = self._write_all(Use("TAG"), {"name": name, "value": value}, "")
        if text is None:
            raise UnwritableError({name: value})
        return text

    def _write_all(self, node: Node, fields: Json, lead: str) -> str | None:
        written = self._write(node, fields, lead)
        return written.text if written and not written.left else None

    def _write(self, node: Node, fields: Json, lead: str) -> _Written | None:
        match node:
            case Field():
                return self._write_field(node, fields, lead)
            case Word():
                return _Written(lead + node.text, fields)
            case Optional() | Repeat():
                return self._write_repeated(node, fields, lead)
            case Sequence() | Glued():
                return self._write_series(node, fields, lead)
            case Use():
                return self._write(self._definitions[node.name].node, fields, lead)
        assert isinstance(node, Choice)
        fitting = filter(None, (self._write(option, fields, lead) for option in node.options))
        return min(fitting, key=lambda written: len(written.left), default=None)

    def _write_repeated(self, node: Optional | Repeat, fields: Json, lead: str) -> _Written:
        texts = []
        while not self._keys_in(node).isdisjoint(fields):
            written = self._write(node.item, fields, lead)
            if written is None or written.left is fields:
                break
            texts.append(written.text)
            fields = written.left
            if isinstance(node, Optional):
                break
        return _Written("".join(texts), fields)

    def _write_series(self, node: Sequence | Glued, fields: Json, lead: str) -> _Written | None:
        text = ""
        for item in node.items:
            if (written := self._write(item, fields, lead)) is None:
                return None
            text, fields = text + written.text, written.left
            if text:
                lead = " " if isinstance(node, Sequence) else ""
        return _Written(text, fields)

    def _write_field(self, field: Field, fields: Json, lead: str) -> _Written | None:
        key = field.name or _BARE
        value, rest = _take_first(fields.get(key)) if field.many else (fields.get(key), None)
        if field.prefix:
            has_prefix = isinstance(value, str) and value.startswith(field.prefix)
            value = str(value).removeprefix(field.prefix) if has_prefix else None
        if (text := self._write_value(field.value, value, lead)) is None:
            return None
        if value is None:
            return _Written(text, fields)
        left = fields | {key: rest}
        if rest is None:
            del left[key]
        return _Written(text, left)

    def _write_value(self, use: Node, value: Any, lead: str) -> str | None:
        node = self._definitions[use.name].node if isinstance(use, Use) else use
        if isinstance(node, Terminal):
            text = _spell(node, value)
            return None if text is None else lead + text
        if self._keys_in(node) <= {_BARE}:
            return self._write_all(node, {} if value is None else {_BARE: value}, lead)
        return self._write_all(node, value, lead) if isinstance(value, dict) else None


def body_line(spec: Spec, time: str, depth: int, statement: str) -> str:
    return f"{time} {' ' * spec.setting('indent') * depth}{statement}"


def variation_lines(spec: Spec, depth: int, statements: Iterable[tuple[int, str]]) -> list[str]:
    """A variation at that depth. Each statement comes with its own depth within it."""
    opener, closer = ((-1, bracket["write"]) for bracket in spec.setting("brackets"))
    no_time = spec.setting("no_time")
    return [body_line(spec, no_time, depth + 1 + level, text) for level, text in (opener, *statements, closer)]


def parent_chains(spec: Spec) -> list[tuple[str, ...]]:
    """Each way down from depth 0 through statements that have children, shortest first. The first is empty."""
    chains: list[tuple[str, ...]] = [()]
    for chain in chains:
        children = spec.nesting[chain[-1] if chain else TOP]
        chains += [(*chain, child) for child in children if child in spec.nesting and child not in chain]
    return chains


def _spell(token: Terminal, value: Any) -> str | None:
    """The token's text for a JSON value, or None if the token cannot have that value."""
    match token:
        case Lexical():
            fits = type(value) is _TYPES.get(token.value, str) and matches(token, text := token_text(token, value))
            return text if fits else None
        case Flag():
            return token.text if value is True else None
        case Words():
            return value if value in token.words else None
    in_order = isinstance(value, list) and value and value == [word for word in token.words if word in value]
    return " ".join(value) if in_order else None


class _Rest(NamedTuple):
    """What is left of a list. Slicing would take quadratic time."""

    items: list[Any]
    start: int


def _take_first(value: Any) -> tuple[Any, _Rest | None]:
    items, start = value if isinstance(value, _Rest) else (value, 0)
    if not isinstance(items, list) or not items:
        return None, None
    return items[start], _Rest(items, start + 1) if start + 1 < len(items) else None


def token_text(token: Lexical, value: Any) -> str:
    """The text for a JSON value. The token's pattern may still refuse it."""
    match token.value:
        case "string":
            return '"' + str(value).translate({ord(means): written for written, means in token.escapes}) + '"'
        case "milliseconds":
            return write_milliseconds(value)
        case "symbols":
            return "".join(f"{{{symbol}}}" for symbol in value)
    return str(value)


def write_milliseconds(ms: int) -> str:
    seconds, fraction = divmod(ms, 1000)
    return f"{seconds // 60}:{seconds % 60:02}" + (f".{fraction:03}".rstrip("0") if fraction else "")


def matches(token: Lexical, text: str) -> bool:
    return bool(_matcher(token).fullmatch(text))


@lru_cache(256)
def _matcher(token: Lexical) -> re.Pattern[str]:
    ruled_out = f"(?!{to_regex(token.excepted)}$)" if token.excepted else ""
    return re.compile(rf"(?![^\n]*\n){ruled_out}{to_regex(token.pattern)}")
