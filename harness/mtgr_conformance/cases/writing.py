"""Writes cases to files: as YAML for a record that a tool has found, and as JSON Lines for generated cases."""

import json
import textwrap
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from mtgr_conformance.cases.case import Case, FairAnswer, Golden
from mtgr_conformance.cases.golden import compact_json, format_golden
from mtgr_conformance.cases.records import Scene, changed_lines, common_start, is_utf8, retagged, whole_focus
from mtgr_conformance.cases.suite import Suite
from mtgr_conformance.files import read_bytes, write_atomically
from mtgr_conformance.spec.yamlfile import JSON_LINES, SIZE_LIMIT
from mtgr_conformance.text import shortened, visible

_MOST_LINES_IN_COMMENTS = 5
_EDIT_CONTEXT = 80
"""How far an edit's text reaches toward each end of its line, in characters."""


def add_cases(folder: Path, cases: Iterable[tuple[Case, Golden | None]], suite: Suite) -> None:
    """Append each case to KIND/TOPIC.jsonl, and write the golden of each valid one.

    The cases are of the suite's version of the format, and get `since` if that is not the first. A case with a
    neighbour, which may be one of the suite's or of these, is stored as an edit of it.
    """
    added = {case.id: (case, golden) for case, golden in cases}
    lines: dict[Path, list[str]] = {}
    for case, golden in added.values():
        base = None
        if case.neighbour:
            base = added[case.neighbour][0] if case.neighbour in added else suite.require(case.neighbour)
        path = folder / case.kind / f"{case.topic}{JSON_LINES}"
        lines.setdefault(path, []).append(compact_json(_entry(case, base, suite)) + "\n")
        if golden:
            write_atomically(folder / "golden" / f"{case.id}.json", format_golden(golden))
    # Valid cases go first, so that an interrupted command leaves no case without the one that it is made from.
    for path in sorted(lines, key=lambda path: path.parent.name != "valid"):
        stored = read_bytes(path, SIZE_LIMIT).rstrip() + b"\n" if path.exists() else b""
        write_atomically(path, stored + "".join(lines[path]).encode())


def _entry(case: Case, base: Case | None, suite: Suite) -> dict[str, Any]:
    version, oldest = suite.spec.version, suite.spec.versions.names[0]
    entry: dict[str, Any] = {"id": case.id, "about": case.about, "since": version != oldest and version}
    entry |= {"covers": case.covers, "decisions": case.decisions}
    if base:
        before, after = (retagged(record, [version], oldest) for record in (base.data, case.data))
        entry |= {"from": base.id, **_edit(before, after)}
        focus = changed_lines(before, after)[1] if before != after else base.focus
    else:
        is_text = case.data and is_utf8(case.data)
        entry |= {"record": case.data.decode()} if is_text else {"base64": b64encode(case.data).decode()}
        focus = whole_focus(case.data)
    if case.focus != focus:
        entry["focus"] = [case.focus[0], case.focus[-1]]
    if case.kind == "invalid":
        entry["parses"] = case.parses
        if "replace" in entry and case.fair == (FairAnswer(focus[0], case.fair[0].check),):
            entry["check"] = case.fair[0].check
        else:
            entry["problems"] = [{"line": line or "any", "check": check} for line, check in case.fair]
    entry["warns"] = [{"line": line, "rule": rule} for line, rule in case.warnings]
    return {key: value for key, value in entry.items() if value or key in ("with", "base64")}


def _edit(before: bytes, after: bytes) -> dict[str, str]:
    """The `replace` and `with` that turn one record into the other. The old text appears only once in the record."""
    if before == after:
        return {}
    old, new = before.decode(), after.decode(errors="surrogateescape")
    start = common_start(old, new)
    end = len(old) - common_start(old[start:][::-1], new[start:][::-1])
    start = max(old.rfind("\n", 0, start) + 1, start - _EDIT_CONTEXT)
    end = min((old + "\n").index("\n", end), end + _EDIT_CONTEXT)
    while start == end or old.find(old[start:end]) != old.rfind(old[start:end]):
        margin = (end - start) // 2 + 1
        start, end = max(start - margin, 0), min(end + margin, len(old))
    replacement = new[start : len(new) - len(old) + end].encode(errors="surrogateescape")
    if is_utf8(replacement):
        return {"replace": old[start:end], "with": replacement.decode()}
    return {"replace": old[start:end], "with_hex": replacement.hex()}


def format_case(case: Case, scene: Scene, since: str | None = None) -> str:
    """A YAML file of one case. It holds the whole record, so that no edit to the suite's scenes can change it.

    Its comments show the lines that the scene lacks. `since` is for a record of a later version than the first.
    """
    members = [f"about: {json.dumps(visible(case.about))}", *([f'since: "{since}"'] if since else [])]
    members += [*_whole_record(case.data, scene), *_verdict(case)]
    return "\n".join(["cases:", f"  - id: {case.id}", *(f"    {line}".rstrip(" ") for line in members), ""])


def format_record(record: bytes, scenes: Mapping[str, Scene]) -> list[str]:
    """The lines of a case's YAML that give the record: on the first scene if it fits there, or else whole."""
    name, scene = next(iter(scenes.items()))
    own = list(_lines_not_in(scene, record).values())
    for key, tags, lines in (("lines", [], own), ("tags", own, [])):
        if _fits_block(own) and scene.fill(tags, lines)[0].encode() == record:
            return [f"scene: {name}", *_block(key, own)]
    return list(_whole_record(record, scene))


def _whole_record(record: bytes, scene: Scene) -> Iterator[str]:
    for number, line in list(_lines_not_in(scene, record).items())[:_MOST_LINES_IN_COMMENTS]:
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
        if case.parses:
            yield "parses: true"
        yield from ("problems:", *(f"  - {{line: {line or 'any'}, check: {check}}}" for line, check in case.fair))
    elif case.warnings:
        yield from ("warns:", *(f"  - {{line: {line}, rule: {rule}}}" for line, rule in case.warnings))


def _lines_not_in(scene: Scene, record: bytes) -> dict[int, str]:
    """The lines that the scene lacks, by number."""
    left = Counter(scene.fill([], [])[0].split("\n"))
    found = {}
    for number, line in enumerate(record.decode(errors="backslashreplace").split("\n"), 1):
        left[line] -= 1
        if left[line] < 0:
            found[number] = line
    return found


def _fits_block(lines: list[str]) -> bool:
    """Whether a YAML block keeps the lines exactly. It loses empty lines at its ends, and the first line's indent."""
    plain = all(line.isprintable() and not line.endswith(" ") for line in lines)
    return plain and bool(lines and lines[0][:1].strip() and lines[-1])


def _block(key: str, lines: list[str]) -> list[str]:
    return [f"{key}: |", *(f"  {line}" if line else "" for line in lines)]
