"""Writes a record's text by the spec: a statement or a tag from its JSON, and the lines around a statement."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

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
    SomeInOrder,
    Terminal,
    Use,
    Word,
    Words,
    yields_object,
)
from mtgr_conformance.spec.grammar import fields as fields_in
from mtgr_conformance.spec.model import TOP, Spec
from mtgr_conformance.spec.pattern import to_regex

Json = dict[str, Any]

_WHOLE = ""  # The key under which a definition that passes one value on finds it.
_TYPES = {"integer": int, "milliseconds": int, "symbols": list}


class UnwritableError(Exception):
    """No line of this version of the format has the JSON that is its argument."""


_Written = tuple[str, Json]
"""A text, and the fields and items of lists that are still to be written."""


class LineWriter:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self._lines: dict[str, list[Node]] = {}
        for it in spec.statements.values():
            self._lines.setdefault(it.type, []).append(
                Sequence((it.syntax, Use(it.ending))) if it.ending else it.syntax
            )
        self._is_object = cache(lambda name: yields_object(spec.definitions[name].node, spec.definitions))
        self._names_in = cache(lambda node: {it.name or _WHOLE for it in fields_in(node, spec.definitions)})

    def statement(self, line: Json) -> str:
        """A body line without its time and indent."""
        fields = {key: value for key, value in line.items() if key not in ("ms", "depth", "type")}
        for node in self._lines.get(line["type"], ()):
            if (text := self._whole(node, fields, " ")) is not None:
                return text[1:]
        raise UnwritableError(line)

    def tag(self, name: str, value: Any) -> str:
        text = self._whole(Use("TAG"), {"name": name, "value": value}, "")
        if text is None:
            raise UnwritableError({name: value})
        return text

    def _whole(self, node: Node, fields: Json, lead: str) -> str | None:
        written = self._part(node, fields, lead)
        return written[0] if written and not written[1] else None

    def _part(self, node: Node, fields: Json, lead: str) -> _Written | None:
        if isinstance(node, Field):
            return self._field(node, fields, lead)
        if isinstance(node, Word):
            return lead + node.text, fields
        if isinstance(node, (Optional, Repeat)):
            return self._run(node, fields, lead)
        if isinstance(node, (Sequence, Glued)):
            return self._series(node, fields, lead)
        if isinstance(node, Use):
            return self._part(self.spec.definitions[node.name].node, fields, lead)
        assert isinstance(node, Choice)
        fitting = filter(None, [self._part(option, fields, lead) for option in node.options])
        return min(fitting, key=lambda written: len(written[1]), default=None)

    def _run(self, node: Optional | Repeat, fields: Json, lead: str) -> _Written:
        texts, names = [], self._names_in(node)
        while not names.isdisjoint(fields) and (written := self._part(node.item, fields, lead)):
            text, left = written
            if left is fields:
                break
            texts.append(text)
            fields = left
            if isinstance(node, Optional):
                break
        return "".join(texts), fields

    def _series(self, node: Sequence | Glued, fields: Json, lead: str) -> _Written | None:
        whole, between = "", " " if isinstance(node, Sequence) else ""
        for item in node.items:
            written = self._part(item, fields, lead)
            if written is None:
                return None
            text, fields = written
            whole, lead = whole + text, between
        return whole, fields

    def _field(self, field: Field, fields: Json, lead: str) -> _Written | None:
        key = field.name or _WHOLE
        value, rest = fields.get(key), None
        if field.many:
            value, rest = _take_first(value)
        if field.prefix:
            value = value[len(field.prefix) :] if isinstance(value, str) and value.startswith(field.prefix) else None
        text = self._value(field.value, value, lead)
        if text is None or value is None:
            return None if text is None else (text, fields)
        left = fields | {key: rest}
        if not rest:
            del left[key]
        return text, left

    def _value(self, node: Node, value: Any, lead: str) -> str | None:
        if isinstance(node, Use):
            name, node = node.name, self.spec.definitions[node.name].node
            if self._is_object(name):
                return self._whole(node, value, lead) if isinstance(value, dict) else None
            if not isinstance(node, Terminal):
                return self._whole(node, {} if value is None else {_WHOLE: value}, lead)
        text = None if value is None else _token(node, value)
        return None if text is None else lead + text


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


def _token(node: Node, value: Any) -> str | None:
    if isinstance(node, Flag):
        return node.text if value is True else None
    if isinstance(node, Words):
        return value if value in node.words else None
    if isinstance(node, SomeInOrder):
        return (
            " ".join(value)
            if isinstance(value, list) and value and value == [it for it in node.words if it in value]
            else None
        )
    assert isinstance(node, Lexical)
    if type(value) is not _TYPES.get(node.value, str):
        return None
    text = token_text(node, value)
    return text if matches(node, text) else None


def _take_first(items: Any) -> tuple[Any, tuple[list[Any], int] | None]:
    """The next item of a list, and the rest as the list and an index, since slicing would take quadratic time."""
    whole, index = items if isinstance(items, tuple) else (items, 0)
    if not isinstance(whole, list) or not whole:
        return None, None
    return whole[index], (whole, index + 1) if index + 1 < len(whole) else None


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
