"""YAML read strictly, with the line of every value.

Nothing is guessed: a repeated key, an alias, or an unquoted value that YAML would turn into something else
(`0020`, `702.20`, `10:04`, `no`, a cut-off `tap #1`) is an error.
"""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

import yaml

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, files_below, read_bytes

SIZE_LIMIT = 8 * MEBIBYTE
NESTING_LIMIT = 32
JSON_LINES = ".jsonl"
# PyYAML has the faster loader only where it was built with libyaml.
LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_CONSTANTS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_OBJECT_ID_AS_COMMENT = re.compile(rb" +#h?[0-9]")
_UNSEEN_SLIPS = {
    rb"^ *\t": "is indented with a tab, where YAML takes only spaces",
    rb"(?:^ *-?|:)\xc2\xa0": "has a no-break space, where YAML takes only a plain one",
}
_RESOLVERS = yaml.resolver.Resolver.yaml_implicit_resolvers


class YamlMapping(dict[str, Any]):
    """A YAML mapping that knows its own line and the line of each key."""

    __slots__ = ("line", "lines", "path")
    path: Path
    line: int
    lines: dict[str, int]

    def where(self, key: str | None = None) -> Location:
        return Location(self.path, self.lines.get(key, self.line) if key else self.line)


class YamlList(list[Any]):
    """A YAML list that knows the line of each item."""

    __slots__ = ("lines",)
    lines: list[int]


def read_yaml(path: Path, block_keys: Collection[str] = (), quoted_keys: Collection[str] = ()) -> YamlMapping:
    """The file's mapping.

    The value of one of `block_keys` must be a `|` block, and that of one of `quoted_keys` a block or in quotes.
    """
    data = read_bytes(path, SIZE_LIMIT)
    try:
        return _parse(path, data, block_keys, quoted_keys)
    except InputError as error:
        raise InputError(
            error.cause + _unseen_slip(data, error.where.line if error.where else None), error.where
        ) from None


def read_json_lines(path: Path, key: str) -> YamlMapping:
    """A JSON Lines file of objects, read as if it were a YAML file that lists them under `key`."""
    entries = YamlList()
    entries.lines = []
    number = 1

    def located(members: dict[str, Any]) -> YamlMapping:
        mapping = YamlMapping(members)
        mapping.path, mapping.line, mapping.lines = path, number, {}
        return mapping

    document, decoder = located({key: entries}), json.JSONDecoder(object_hook=located)
    for number, line in enumerate(read_bytes(path, SIZE_LIMIT).splitlines(), 1):
        try:
            if text := line.decode("utf-8-sig").strip():
                entries.append(decoder.decode(text))
                entries.lines.append(number)
        except (ValueError, RecursionError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else "it is not UTF-8, or is nested too deep"
            raise InputError(f"not a line of JSON: {cause}", Location(path, number)) from None
    return document


def _unseen_slip(data: bytes, line: int | None) -> str:
    """A clause for a message, if its line or the one before has white space that only looks right."""
    for number, text in list(enumerate(data.splitlines()[: line or 0], 1))[-2:]:
        for pattern, slip in _UNSEEN_SLIPS.items():
            if re.search(pattern, text):
                return f"; line {number} {slip}"
    return ""


def _parse(path: Path, data: bytes, block_keys: Collection[str], quoted_keys: Collection[str]) -> YamlMapping:
    try:
        return _Reader(path, data, block_keys, quoted_keys).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(
            f"not valid YAML: {error.problem} {error.context or ''}".strip(), Location(path, line)
        ) from None
    except yaml.reader.ReaderError as error:
        # Without libyaml, a character that YAML forbids is placed in characters and not in bytes.
        before = data.decode(errors="replace").encode("ascii", "replace") if error.encoding == "unicode" else data
        line = before.count(b"\n", 0, error.position) + 1
        raise InputError(f"not UTF-8 text that YAML allows: {error.reason}", Location(path, line)) from None
    except (ValueError, OverflowError):  # Without libyaml, from an escape such as \U99999999.
        raise InputError("not valid YAML: an escape names no character", Location(path)) from None


def yaml_files(folder: Path, any_depth: bool = False) -> list[Path]:
    """The YAML files of a folder, by name, or none if there is no such folder."""
    paths = files_below(folder, (".yaml", ".yml")) if folder.exists() else ()
    return sorted(path for path in paths if any_depth or path.parent == folder)


def line_of(document: YamlMapping, steps: Collection[str | int]) -> int:
    """The line of the value that these keys and indexes lead to."""
    value: Any = document
    line = document.line
    for step in steps:
        with suppress(AttributeError, KeyError):  # Inside a line of JSON Lines, only the whole entry has a line.
            line = value.lines[step]
        value = value[step]
    return line


def _line(event: Any) -> int:
    line: int = event.start_mark.line
    return line + 1


class _Reader:
    def __init__(self, path: Path, data: bytes, block_keys: Collection[str], quoted_keys: Collection[str]) -> None:
        self.path = path
        self.block_keys = block_keys
        self.quoted_keys = quoted_keys
        self.next: Any = LOADER(data).get_event
        self.has_id_comment = _OBJECT_ID_AS_COMMENT.search(data) is not None
        self.source_lines = data.splitlines() if self.has_id_comment else []

    def document(self) -> YamlMapping:
        self.next()
        start = self.next()
        event: Any = self.next() if isinstance(start, yaml.DocumentStartEvent) else start
        if not isinstance(event, yaml.MappingStartEvent):
            self.refuse(event, "expected a YAML mapping of keys to values")
        mapping = self.mapping(event, 1)
        self.next()
        if not isinstance(event := self.next(), yaml.StreamEndEvent):
            self.refuse(event, "a second YAML document; one file holds one")
        return mapping

    def value(self, event: Any, key: str, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            return self.scalar(event, key)
        if kind is yaml.AliasEvent:
            self.refuse(event, "YAML aliases are not allowed; write the value out")
        if depth >= NESTING_LIMIT:
            self.refuse(event, f"nested deeper than the limit of {NESTING_LIMIT} levels")
        return self.mapping(event, depth + 1) if kind is yaml.MappingStartEvent else self.sequence(key, depth + 1)

    def mapping(self, start: Any, depth: int) -> YamlMapping:
        mapping = YamlMapping()
        mapping.path, mapping.line, mapping.lines = self.path, _line(start), {}
        while type(event := self.next()) is yaml.ScalarEvent:
            key = event.value
            if key in mapping:
                self.refuse(event, f"repeated key `{key}`, first on line {mapping.lines[key]}")
            mapping.lines[key] = _line(event)
            mapping[key] = self.value(self.next(), key, depth)
        if type(event) is not yaml.MappingEndEvent:
            self.refuse(event, "a key must be plain text")
        return mapping

    def sequence(self, key: str, depth: int) -> YamlList:
        sequence = YamlList()
        sequence.lines = []
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            sequence.lines.append(_line(event))
            sequence.append(self.value(event, key, depth))
        return sequence

    def scalar(self, event: Any, key: str) -> Any:
        text: str = event.value
        if event.tag:
            self.refuse(event, f"YAML tags such as `{event.tag}` are not allowed")
        if text == "null" and not event.style:
            return None
        if key in self.block_keys:
            return self.block(event, key)
        if event.style:
            return text.strip() if event.style == ">" else text
        if key in self.quoted_keys:
            self.refuse(event, f"put the value of `{key}` in quotes, or YAML may change it")
        return self.plain(event, key)

    def block(self, event: Any, key: str) -> str:
        text: str = event.value
        if event.style != "|":
            self.refuse(event, f"`{key}` is record text: write it as a block, `{key}: |`")
        lines = text.rstrip(" \n").split("\n")
        if " \n" in text:
            for offset, line in enumerate(text.split("\n")[: len(lines)], 1):
                if line.endswith(" ") and line.strip():
                    self.refuse(event, "record text ends with a stray space", offset)
            lines = [line.rstrip(" ") for line in lines]
        return "\n".join(lines).lstrip("\n") + "\n"

    def plain(self, event: Any, key: str) -> Any:
        text: str = event.value
        if text in _CONSTANTS:
            return _CONSTANTS[text]
        if not text:
            self.refuse(event, f"`{key}` has no value; a `#` starts a comment unless it is in quotes")
        for _, pattern in _RESOLVERS.get(text[0], ()):
            if pattern.match(text):
                if _INTEGER.fullmatch(text):
                    return int(text)
                self.refuse(event, f'put `{text}` in quotes, "{text}", or YAML reads it as another value')
        if self.has_id_comment and self.cut_short(event):
            self.refuse(event, f"put the value of `{key}` in quotes: YAML drops all that follows its ` #`")
        return text

    def cut_short(self, event: Any) -> bool:
        end = event.end_mark
        line = self.source_lines[end.line] if end.line < len(self.source_lines) else b""
        return b" #" in line and bool(_OBJECT_ID_AS_COMMENT.match(line.decode(errors="replace")[end.column :].encode()))

    def refuse(self, event: Any, cause: str, offset: int = 0) -> NoReturn:
        raise InputError(cause, Location(self.path, _line(event) + offset))
