"""Writes a record's text by the spec: a statement or a tag from its JSON, and the lines around a statement."""

import re
from collections.abc import Callable, Iterable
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
_NodeWriter = Callable[[Json], _Written | None]
"""Writes what one node of the grammar can of the fields, or gives None if they lack what it needs."""


class LineWriter:
    """A text starts with its `lead`: the space before it, or nothing."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self._lines: dict[str, list[Node]] = {}
        for it in spec.statements.values():
            self._lines.setdefault(it.type, []).append(
                Sequence((it.syntax, Use(it.ending))) if it.ending else it.syntax
            )
        self._writer = cache(self._writer_of)

    def statement(self, line: Json) -> str:
        """A body line without its time and indent."""
        fields = {key: value for key, value in line.items() if key not in ("ms", "depth", "type")}
        for node in self._lines.get(line["type"], ()):
            if (text := _whole(self._writer(node, " "), fields)) is not None:
                return text[1:]
        raise UnwritableError(line)

    def tag(self, name: str, value: Any) -> str:
        text = _whole(self._writer(self.spec.definitions["TAG"].node, ""), {"name": name, "value": value})
        if text is None:
            raise UnwritableError({name: value})
        return text

    def _writer_of(self, node: Node, lead: str) -> _NodeWriter:
        match node:
            case Word(text):
                return lambda fields: (lead + text, fields)
            case Use(name):
                return self._writer(self.spec.definitions[name].node, lead)
            case Field():
                return _field(node, self._value_writer(node.value, lead))
            case Sequence(items) | Glued(items):
                between = " " if isinstance(node, Sequence) else ""
                return _series([self._writer(item, between if at else lead) for at, item in enumerate(items)])
            case Optional(item) | Repeat(item):
                names = {it.name or _WHOLE for it in fields_in(node, self.spec.definitions)}
                return _run(self._writer(item, lead), names, once=isinstance(node, Optional))
        assert isinstance(node, Choice)
        return _choice([self._writer(option, lead) for option in node.options])

    def _value_writer(self, use: Node, lead: str) -> Callable[[Any], str | None]:
        node = self.spec.definitions[use.name].node if isinstance(use, Use) else use
        if isinstance(node, Terminal):
            spell = _speller(node)
            return lambda value: None if value is None or (text := spell(value)) is None else lead + text
        write = self._writer(node, lead)
        if yields_object(node, self.spec.definitions):
            return lambda value: _whole(write, value) if isinstance(value, dict) else None
        return lambda value: _whole(write, {} if value is None else {_WHOLE: value})


def _whole(write: _NodeWriter, fields: Json) -> str | None:
    written = write(fields)
    return written[0] if written and not written[1] else None


def _series(items: list[_NodeWriter]) -> _NodeWriter:
    def write(fields: Json) -> _Written | None:
        whole = ""
        for item in items:
            if (written := item(fields)) is None:
                return None
            text, fields = written
            whole += text
        return whole, fields

    return write


def _choice(options: list[_NodeWriter]) -> _NodeWriter:
    """The first of those that leave the fewest fields."""

    def write(fields: Json) -> _Written | None:
        best = None
        for option in options:
            if (written := option(fields)) and (best is None or len(written[1]) < len(best[1])):
                best = written
                if not best[1]:
                    break
        return best

    return write


def _run(item: _NodeWriter, names: set[str], once: bool) -> _NodeWriter:
    def write(fields: Json) -> _Written:
        texts = []
        while not names.isdisjoint(fields) and (written := item(fields)) and written[1] is not fields:
            if once:
                return written
            text, fields = written
            texts.append(text)
        return "".join(texts), fields

    return write


def _field(field: Field, write_value: Callable[[Any], str | None]) -> _NodeWriter:
    key, many, prefix = field.name or _WHOLE, field.many, field.prefix

    def write(fields: Json) -> _Written | None:
        value, rest = _take_first(fields.get(key)) if many else (fields.get(key), None)
        if prefix:
            value = value[len(prefix) :] if isinstance(value, str) and value.startswith(prefix) else None
        text = write_value(value)
        if text is None or value is None:
            return None if text is None else (text, fields)
        left = fields.copy()
        if rest:
            left[key] = rest
        else:
            del left[key]
        return text, left

    return write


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


def _speller(token: Terminal) -> Callable[[Any], str | None]:
    """What gives the token's text for a JSON value, or None if it has none."""
    match token:
        case Flag(text):
            return lambda value: text if value is True else None
        case Words(words):
            return lambda value: value if value in words else None
        case SomeInOrder(words):
            return lambda value: " ".join(value) if _are_in_order(value, words) else None
    kind, fits = _TYPES.get(token.value, str), _matcher(token).fullmatch
    return lambda value: spelt if type(value) is kind and fits(spelt := token_text(token, value)) else None


def _are_in_order(value: Any, words: tuple[str, ...]) -> bool:
    return isinstance(value, list) and bool(value) and value == [word for word in words if word in value]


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
            return '"' + str(value).translate(_escaping(token)) + '"'
        case "milliseconds":
            return write_milliseconds(value)
        case "symbols":
            return "".join(f"{{{symbol}}}" for symbol in value)
    return str(value)


@lru_cache(256)
def _escaping(token: Lexical) -> dict[int, str]:
    return {ord(means): written for written, means in token.escapes}


def write_milliseconds(ms: int) -> str:
    seconds, fraction = divmod(ms, 1000)
    return f"{seconds // 60}:{seconds % 60:02}" + (f".{fraction:03}".rstrip("0") if fraction else "")


def matches(token: Lexical, text: str) -> bool:
    return bool(_matcher(token).fullmatch(text))


@lru_cache(256)
def _matcher(token: Lexical) -> re.Pattern[str]:
    ruled_out = f"(?!{to_regex(token.excepted)}$)" if token.excepted else ""
    return re.compile(rf"(?![^\n]*\n){ruled_out}{to_regex(token.pattern)}")
