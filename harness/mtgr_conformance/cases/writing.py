"""Writes a case as YAML, for a record that a tool has found."""

import json
import textwrap
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.records import Scene
from mtgr_conformance.text import shortened, visible

_MOST_LINES_IN_COMMENTS = 5


def format_case(case: Case, scene: Scene, since: str | None = None) -> str:
    """A file of that one case. It has the whole record, so that it outlasts any edit to the suite's scenes.

    Its comments show the lines that are beyond the scene. `since` is for a record of a later version than the first.
    """
    members = [f"about: {json.dumps(visible(case.about))}", *([f'since: "{since}"'] if since else [])]
    members += [*_whole_record(case.data, scene), *_verdict(case)]
    return "\n".join(["cases:", f"  - id: {case.id}", *(f"    {line}".rstrip(" ") for line in members), ""])


def format_record(record: bytes, scenes: Mapping[str, Scene]) -> list[str]:
    """The lines of a case's YAML that give the record: on the first scene if it fits there, or else whole."""
    name, scene = next(iter(scenes.items()))
    own = list(_beyond(scene, record).values())
    for key, tags, lines in (("lines", [], own), ("tags", own, [])):
        if _fits_block(own) and scene.fill(tags, lines)[0].encode() == record:
            return [f"scene: {name}", *_block(key, own)]
    return list(_whole_record(record, scene))


def _whole_record(record: bytes, scene: Scene) -> Iterator[str]:
    for number, line in list(_beyond(scene, record).items())[:_MOST_LINES_IN_COMMENTS]:
        yield f"# Line {number}: {shortened(visible(line))}"
    text = record.decode(errors="replace")
    lines = text.split("\n")[:-1]
    if _fits_block(lines) and "\n".join([*lines, ""]).encode() == record:
        yield from _block("record", lines)
    elif record:
        yield from ("base64: >-", *(f"  {line}" for line in textwrap.wrap(b64encode(record).decode(), 100)))
    else:
        yield 'base64: ""'


def _verdict(case: Case) -> Iterator[str]:
    if case.covers:
        yield f"covers: [{', '.join(case.covers)}]"
    if case.kind == "invalid":
        yield from ["parses: true"] * case.parses
        yield from ("problems:", *(f"  - {{line: {line or 'any'}, check: {check}}}" for line, check in case.fair))
    elif case.warnings:
        yield from ("warns:", *(f"  - {{line: {line}, rule: {rule}}}" for line, rule in case.warnings))


def _beyond(scene: Scene, record: bytes) -> dict[int, str]:
    """The lines that the scene lacks, by number."""
    left = Counter(scene.fill([], [])[0].split("\n"))
    found = {}
    for number, line in enumerate(record.decode(errors="backslashreplace").split("\n"), 1):
        left[line] -= 1
        if left[line] < 0:
            found[number] = line
    return found


def _fits_block(lines: list[str]) -> bool:
    """Whether a YAML block keeps them exactly: it loses empty lines at its ends, and the first line's indent."""
    plain = all(line.isprintable() and not line.endswith(" ") for line in lines)
    return plain and bool(lines and lines[0][:1].strip() and lines[-1])


def _block(key: str, lines: list[str]) -> list[str]:
    return [f"{key}: |", *(f"  {line}" if line else "" for line in lines)]
