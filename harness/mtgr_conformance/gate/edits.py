"""Step 1: every value that differs between two trees' spec/, decisions/ and cases/.

The files are read as plain YAML or JSON, not by the loader. So the base may have another layout, and a key that no rule
of the gate knows is still named.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mtgr_conformance.cases.records import RECORD_LIMIT
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import files_below, read_bytes, read_json
from mtgr_conformance.gate.git import DATA_FOLDERS
from mtgr_conformance.spec.state import HOLDERS
from mtgr_conformance.spec.yamlfile import JSON_LINES, YamlList, YamlMapping, read_json_lines, read_yaml

_SENTENCE_KEYS = frozenset(
    {"says", "reason", "about", "title", "context", "consequences", "means", "purpose", "called", "description"}
)
_KINDS_BY_LIST = {"requirements": "requirement", "cases": "case", "scenes": "scene"} | dict.fromkeys(HOLDERS, "field")
_ID_KEYS = ("id", "name", "suite", "version", "word", "rule", "beside")


class Edit(NamedTuple):
    kind: str
    """What was edited: a requirement, field, decision, case, scene, golden or file."""
    name: str
    """Its ID, or the file's path."""
    where: Location
    steps: tuple[str, ...] = ()
    """The keys that lead to the value. An item of a list is named by its ID, or else by its number."""
    action: Literal["added", "removed", "changed", "reordered", "moved", "reformatted"] = "changed"
    before: Any = None
    after: Any = None

    @property
    def is_sentence(self) -> bool:
        if self.kind == "golden" or (self.kind == "requirement" and self.steps[1:]) or self.action == "reordered":
            return False
        are_texts = isinstance(self.before, str | None) and isinstance(self.after, str | None)
        return are_texts and bool(self.steps) and self.steps[-1] in _SENTENCE_KEYS


class _Entry(NamedTuple):
    """Something with an ID of its own, which may move between files. The rest of a file is one more entry."""

    value: Any
    file: str


def differing_files(old: Path, new: Path, folders: Iterable[str]) -> list[str]:
    """We compare the files ourselves, because git skips a file that it ignores or is told to assume unchanged."""
    before, after = (
        {
            path.relative_to(root).as_posix()
            for folder in folders
            if (root / folder).is_dir()
            for path in files_below(root / folder, ("",))
            if path.parent.name != "__pycache__"
        }
        for root in (old, new)
    )
    changed = {name for name in before & after if _content(old / name) != _content(new / name)}
    return sorted((before ^ after) | changed)


def _content(path: Path) -> bytes:
    data = read_bytes(path, RECORD_LIMIT)
    return data if path.suffix.lower() == ".mtgr" else data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def edits_between(old: Path, new: Path) -> list[Edit]:
    files = differing_files(old, new, DATA_FOLDERS)
    before, after = _entries(old, files), _entries(new, files)
    edits: list[Edit] = []
    for key, entry in (before | after).items():
        was, now = before.get(key), after.get(key)
        place = Edit(key[0], key[1], Location(new / entry.file, getattr(now and now.value, "line", None)))
        edits += _diff(was and was.value, now and now.value, place)
        if was and now and was.file != now.file:
            edits.append(place._replace(action="moved", before=was.file, after=now.file))
    named = {edit.where.path for edit in edits} | {new / edit.before for edit in edits if edit.action == "moved"}
    unnamed = (file for file in files if new / file not in named)
    return edits + [Edit("file", file, Location(new / file), action="reformatted") for file in unnamed]


def _entries(root: Path, files: list[str]) -> dict[tuple[str, str, int], _Entry]:
    """By kind, ID and count. An ID has several entries if it differs between versions of the format."""
    entries, seen = {}, Counter[tuple[str, str]]()
    for file in (file for file in files if (root / file).is_file()):
        for kind, name, value in _split(file, _read(root / file)):
            seen[kind, name] += 1
            entries[kind, name, seen[kind, name]] = _Entry(value, file)
    return entries


def _read(path: Path) -> Any:
    """The file's values, or its text if it has none that can be read."""
    with suppress(InputError):
        if path.suffix.lower() in (".yaml", ".yml"):
            return read_yaml(path)
        if path.suffix.lower() == ".json":
            return read_json(path)
        if path.suffix == JSON_LINES:
            return read_json_lines(path, "carried" if path.parent.name == "carried" else "cases")
    return _content(path).decode(errors="backslashreplace")


def _split(file: str, content: Any) -> Iterator[tuple[str, str, Any]]:
    """The kind, ID and value of each entry in the file."""
    if file.startswith("cases/golden/"):
        yield "golden", file.removeprefix("cases/golden/").removesuffix(".json"), content
    elif not isinstance(content, YamlMapping):
        yield "file", file, content
    elif file.startswith("decisions/"):
        yield "decision", Path(file).stem, content
    else:
        for key, kind in _KINDS_BY_LIST.items():
            for item in content.pop(key) if _all_have_ids(content.get(key)) else ():
                yield kind, f"{key}.{_id(item)}" if kind == "field" else _id(item), item
        if content:
            yield "file", file, content


def _diff(old: Any, new: Any, place: Edit) -> Iterator[Edit]:
    if _text(old) == _text(new):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            where = new.where(key) if isinstance(new, YamlMapping) else place.where
            yield from _diff(old.get(key), new.get(key), place._replace(steps=(*place.steps, key), where=where))
    elif isinstance(old, list | None) and isinstance(new, list | None):
        yield from _diff_lists(old or [], new or [], place)
    else:
        yield place._replace(
            action="added" if old is None else "removed" if new is None else "changed", before=old, after=new
        )


def _diff_lists(old: list[Any], new: list[Any], place: Edit) -> Iterator[Edit]:
    """Items are paired by ID, or else by value. If as many items without IDs went as came, those are paired too."""
    have_ids = _all_have_ids([*old, *new])
    before, after = (_indexes(map(_id if have_ids else _text, items)) for items in (old, new))
    pairs: list[tuple[int | None, int | None]] = [(before[key], after[key]) for key in after if key in before]
    if pairs != sorted(pairs):
        yield place._replace(action="reordered")
    went, came = [before[key] for key in before if key not in after], [after[key] for key in after if key not in before]
    if not have_ids and len(went) == len(came):
        pairs += zip(went, came, strict=True)
    else:
        pairs += [(index, None) for index in went] + [(None, index) for index in came]
    for old_index, new_index in pairs:
        was, now = None if old_index is None else old[old_index], None if new_index is None else new[new_index]
        steps, where = place.steps, place.where
        if have_ids:
            steps += (_id(now or was),)
        elif isinstance(was, dict | list) and new_index is not None:
            steps += (str(new_index + 1),)
        if isinstance(new, YamlList) and new_index is not None:
            where = Location(where.path, new.lines[new_index])
        yield from _diff(was, now, place._replace(steps=steps, where=where))


def _indexes(names: Iterable[str]) -> dict[tuple[str, int], int]:
    """The index of each name, with a count that tells repeats apart."""
    indexes, seen = {}, Counter[str]()
    for index, name in enumerate(names):
        seen[name] += 1
        indexes[name, seen[name]] = index
    return indexes


def _all_have_ids(items: Any) -> bool:
    return isinstance(items, list) and all(map(_id, items))


def _id(item: Any) -> str:
    values = (item.get(key) for key in _ID_KEYS) if isinstance(item, dict) else ()
    return next((value for value in values if isinstance(value, str)), "")


def _text(value: Any) -> str:
    """Equal for equal values. Unlike `==`, it tells `true` from 1."""
    return json.dumps(value, sort_keys=True)
