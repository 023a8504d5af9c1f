"""Every value that differs between two trees' spec/, decisions/ and cases/.

Files are read as plain YAML or JSON, and not by the loader. So a key that no rule of the gate knows is still named, and
the base may have another layout.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mtgr_conformance.cases.records import RECORD_LIMIT
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import files_below, read_bytes, read_json
from mtgr_conformance.gate.git import DATA_FOLDERS
from mtgr_conformance.spec.model import PROSE_KEYS
from mtgr_conformance.spec.state import HOLDERS
from mtgr_conformance.spec.yamlfile import YamlList, YamlMapping, read_yaml

Action = Literal["added", "removed", "changed", "reordered", "moved", "reformatted"]

SENTENCE_KEYS = frozenset(
    {"says", "reason", "about", "title", "context", "consequences", "means", "purpose", "called", "description"}
)
_LISTS = {"requirements": "requirement", "cases": "case", "scenes": "scene"}
_IDENTIFYING_KEYS = ("id", "name", "suite", "version", "word", "rule", "beside", "requirement")
_FILES_OF_NOTES = ("spec/format.yaml", "spec/citations.yaml", "cases/mutants.yaml")
_SOURCES = ("from", "record", "file", "base64")


class Edit(NamedTuple):
    kind: str
    """What was edited: a requirement, field, decision, case, scene, golden or file."""
    name: str
    """Its ID, or the file's path."""
    steps: tuple[str, ...]
    """The keys that lead to the value. An item of a list is named by its ID, or else by its number."""
    action: Action
    before: Any
    after: Any
    where: Location

    @property
    def is_sentence(self) -> bool:
        if self.kind == "golden" or (self.kind == "requirement" and self.steps[1:]) or self.action == "reordered":
            return False
        are_texts = all(isinstance(value, str | None) for value in (self.before, self.after))
        return are_texts and bool(self.steps) and self.steps[-1] in SENTENCE_KEYS

    @property
    def is_prose(self) -> bool:
        """Whether no answer and no case's verdict can depend on it."""
        if self.kind == "decision" or self.action == "reformatted":
            return True
        if self.kind == "file" and self.name in _FILES_OF_NOTES:
            return bool(self.steps) and self.steps[0] not in ("versions", "topics")
        if self.kind in ("requirement", "field"):
            return bool(self.steps) and self.steps[0] in PROSE_KEYS
        return self.is_sentence


class _Entity(NamedTuple):
    """Something with an ID of its own, which may move between files. What is left of a file is one too."""

    value: Any
    file: str
    line: int | None


def differing_files(old: Path, new: Path, folders: Iterable[str], suffixes: tuple[str, ...] = ("",)) -> list[str]:
    """The files are compared here, as git passes over one that it ignores or is told to assume unchanged."""
    before, after = (
        {
            path.relative_to(root).as_posix()
            for folder in folders
            if (root / folder).is_dir()
            for path in files_below(root / folder, suffixes)
        }
        for root in (old, new)
    )
    return sorted(before ^ after | {name for name in before & after if _content(old / name) != _content(new / name)})


def _content(path: Path) -> bytes:
    data = read_bytes(path, RECORD_LIMIT)
    return data if path.suffix.lower() == ".mtgr" else data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def edits_between(old: Path, new: Path) -> list[Edit]:
    files = differing_files(old, new, DATA_FOLDERS)
    before, after = (_entities(root, files) for root in (old, new))
    edits: list[Edit] = []
    for key in after | before:
        was, now = before.get(key), after.get(key)
        place = now or before[key]
        where = Location(new / place.file, now.line if now else None)
        kind, name = key[0], key[1]
        found = _differences(was and was.value, now and now.value, (), where)
        edits += [Edit(kind, name, *difference) for difference in found]
        if was and now and was.file != now.file:
            edits.append(Edit(kind, name, (), "moved", was.file, now.file, where))
    stayed = {key for key in before.keys() & after.keys() if before[key].file == after[key].file}
    orders = [_by_file((key, side[key].file) for key in side if key in stayed) for side in (before, after)]
    named = {edit.where.path for edit in edits} | {new / it.file for key, it in before.items() if key not in stayed}
    for file in files:
        reordered = orders[0].get(file) != orders[1].get(file)
        if reordered or new / file not in named:
            action: Action = "reordered" if reordered else "reformatted"
            edits.append(Edit("file", file, (), action, None, None, Location(new / file)))
    return edits


def _by_file(keys: Iterable[tuple[object, str]]) -> dict[str, list[object]]:
    found: dict[str, list[object]] = {}
    for key, file in keys:
        found.setdefault(file, []).append(key)
    return found


def _entities(root: Path, files: list[str]) -> dict[tuple[str, str, int], _Entity]:
    """By kind, name and rank. One ID may have an entry for each version of the format, and the oldest ranks first."""
    found = [(file, *it) for file in files if (root / file).is_file() for it in _split(file, _read(root / file))]
    entries: dict[tuple[str, str], list[Any]] = {}
    for _, kind, name, value in found:
        entries.setdefault((kind, name), []).append(value)
    entities = {}
    for file, kind, name, value in found:
        rank = next(at for at, it in enumerate(sorted(entries[kind, name], key=_since)) if it is value)
        entities[kind, name, rank] = _Entity(value, file, getattr(value, "line", None))
    return entities


def _since(value: Any) -> list[int]:
    return list(map(int, re.findall("[0-9]+", str(value.get("since", ""))))) if isinstance(value, dict) else []


def _read(path: Path) -> Any:
    """Its values, or else its text."""
    with suppress(InputError):
        if path.suffix.lower() in (".yaml", ".yml"):
            return read_yaml(path)
        if path.suffix.lower() == ".json":
            return read_json(path) or "an empty value"
    return _content(path).decode(errors="backslashreplace")


def _split(file: str, content: Any) -> Iterator[tuple[str, str, Any]]:
    parts = file.split("/")
    if parts[:2] == ["cases", "golden"]:
        yield "golden", "/".join(parts[2:]).removesuffix(".json"), content
        return
    if isinstance(content, YamlMapping) and parts[0] == "decisions":
        yield "decision", Path(file).stem, content
        return
    if isinstance(content, YamlMapping):
        for key in [key for key in content if key in (*_LISTS, *HOLDERS) and _identities(content[key])]:
            for item in content.pop(key):
                if key == "cases":
                    _inherit(item, content, parts[1])
                name = _identity(item)
                yield (_LISTS[key], name, item) if key in _LISTS else ("field", f"{key}.{name}", item)
    if content != {}:
        yield "file", file, content


def _inherit(case: YamlMapping, file: YamlMapping, folder: str) -> None:
    """A case that is moved takes on another file's defaults, and another folder's verdict."""
    case["verdict"] = folder
    if "scene" in file and case.keys().isdisjoint(_SOURCES):
        case.setdefault("scene", file["scene"])
    if folder == "invalid":
        case.setdefault("parses", file.get("parses", False))


def _differences(
    old: Any, new: Any, steps: tuple[str, ...], where: Location
) -> Iterator[tuple[tuple[str, ...], Action, Any, Any, Location]]:
    if _text(old) == _text(new):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            at = new.where(key) if isinstance(new, YamlMapping) else where
            yield from _differences(old.get(key), new.get(key), (*steps, key), at)
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_differences(old, new, steps, where)
    else:
        yield steps, "added" if old is None else "removed" if new is None else "changed", old, new, where


def _list_differences(
    old: list[Any], new: list[Any], steps: tuple[str, ...], where: Location
) -> Iterator[tuple[tuple[str, ...], Action, Any, Any, Location]]:
    """Items are paired by their IDs. Of those without, the ones that went are paired in order with those that came."""
    named = _identities([*old, *new])
    before, after = (_numbered(map(_identity if named else _text, items)) for items in (old, new))
    went, came = ([it[key] for key in it if key not in other] for it, other in ((before, after), (after, before)))
    pairs: list[tuple[int | None, int | None]] = [(before[key], after[key]) for key in after if key in before]
    if pairs != sorted(pairs):
        yield steps, "reordered", None, None, where
    if not named and len(went) == len(came):
        pairs += zip(went, came, strict=True)
    else:
        pairs += [*((at, None) for at in went), *((None, at) for at in came)]
    for old_at, new_at in pairs:
        was, now = (None if at is None else items[at] for items, at in ((old, old_at), (new, new_at)))
        at = Location(where.path, new.lines[new_at]) if new_at is not None and isinstance(new, YamlList) else where
        if named:
            yield from _differences(was, now, (*steps, _identity(now or was)), at)
        elif isinstance(was, dict | list) and new_at is not None:
            yield from _differences(was, now, (*steps, str(new_at + 1)), at)
        elif was is None and now is None and None in (old_at, new_at):  # A null in a list of JSON.
            yield steps, "added" if old_at is None else "removed", None, None, at
        else:
            yield from _differences(was, now, steps, at)


def _numbered(names: Iterable[str]) -> dict[tuple[str, int], int]:
    """The index of each name, with a count that tells repeats apart."""
    found, seen = {}, Counter[str]()
    for at, name in enumerate(names):
        seen[name] += 1
        found[name, seen[name]] = at
    return found


def _identities(items: Any) -> bool:
    """Whether this is a list whose items all have IDs."""
    return isinstance(items, list) and all(map(_identity, items))


def _identity(item: Any) -> str:
    values = (item.get(key) for key in _IDENTIFYING_KEYS) if isinstance(item, dict) else ()
    return next((value for value in values if isinstance(value, str)), "")


def _text(value: Any) -> str:
    """Equal for equal values. Unlike `==`, it tells `true` from 1."""
    return json.dumps(value, sort_keys=True)
