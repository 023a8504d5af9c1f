"""Writes citations back into their YAML file, touching nothing but the values that differ."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mtgr_conformance.files import read_bytes
from mtgr_conformance.spec import Citation
from mtgr_conformance.spec.yamlfile import LOADER, SIZE_LIMIT

_VERIFIED_KEYS = ("edition", "rule", "under", "digest", "seal")


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def rewritten(path: Path, citations: Sequence[Citation]) -> bytes:
    """The file's bytes with these citations, which are all of its own and in its order."""
    data = read_bytes(path, SIZE_LIMIT)
    encoding = yaml.reader.Reader(data).encoding or "utf-8"
    text = data.decode(encoding)
    # libyaml, which read the file for the spec, does not count a byte-order mark in its positions.
    mark, text = text[: text.startswith("\ufeff")], text.removeprefix("\ufeff")
    nodes = _members(yaml.compose(text, LOADER))["citations"].value
    edits = [edit for node, citation in zip(nodes, citations, strict=True) for edit in _edits(text, node, citation)]
    for edit in sorted(edits, reverse=True):
        text = text[: edit.start] + edit.text + text[edit.end :]
    return (mark + text).encode(encoding)


def _members(node: Any) -> dict[str, Any]:
    return {key.value: value for key, value in node.value}


def _edits(text: str, node: Any, citation: Citation) -> Iterator[_Edit]:
    members = _members(node)
    yield from _replacements(text, members, {"rule": citation.rule, "edition": citation.edition})
    if citation.verified:
        values = {key: getattr(citation.verified, key) for key in _VERIFIED_KEYS}
        if "verified" in members:
            yield from _replacements(text, _members(members["verified"]), values)
        else:
            yield _addition(text, node, values)


def _replacements(text: str, members: dict[str, Any], values: dict[str, str]) -> Iterator[_Edit]:
    for key, value in values.items():
        if (node := members[key]).value != value:
            written = "'" + value.replace("'", "''") + "'" if node.style == "'" else _quoted(value)
            yield _Edit(node.start_mark.index, _end(text, node), written)


def _addition(text: str, node: Any, values: dict[str, str]) -> _Edit:
    lines = [f"{key}: {_quoted(value)}" for key, value in values.items()]
    end = _end(text, node.value[-1][1])
    if node.flow_style:
        return _Edit(end, end, f", verified: {{{', '.join(lines)}}}")
    end += len(text[end:].partition("\n")[0].partition("\r")[0])
    line_end = next((ending for ending in ("\r\n", "\r") if ending in text), "\n")
    indent = line_end + " " * node.value[0][0].start_mark.column
    return _Edit(end, end, f"{indent}verified:" + "".join(f"{indent}  {line}" for line in lines))


def _end(text: str, node: Any) -> int:
    """Where a value's own text ends. A block's end mark lies past the blank lines and comments that follow it."""
    while isinstance(node, yaml.SequenceNode) and not node.flow_style:
        node = node.value[-1]
    return len(text[: node.end_mark.index].rstrip())


def _quoted(value: str) -> str:
    return json.dumps(value, ensure_ascii=not value.isprintable())
