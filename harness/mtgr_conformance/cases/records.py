"""Makes a case's bytes from its YAML: a source, such as a scene with the case's own lines, and at most one edit."""

import base64
import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, read_bytes
from mtgr_conformance.spec import VERSION_TAG, Spec
from mtgr_conformance.spec.links import claim, refer
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import YamlMapping

RECORD_LIMIT = 64 * MEBIBYTE
SCENES_FILE = "scenes.yaml"
_GAP = "..."
_WHOLE_SOURCES = ("from", "record", "file", "base64")
# Invalid cases have the tag after a CR or a byte-order mark too.
_VERSION = re.compile(rb'((?:\A|[\r\n])(?:\xef\xbb\xbf)?\[%b ")([0-9]+\.[0-9]+\.[0-9]+)' % VERSION_TAG.encode())


class Scene(NamedTuple):
    """A record with a gap, so that a case need give only its own few lines."""

    tags: list[str]
    before: list[str]
    after: list[str]

    def fill(self, tags: list[str], lines: list[str]) -> tuple[str, range]:
        """The record, and the numbers of the given lines in it (or else of the given tags)."""
        own = {_tag_name(tag): tag for tag in tags}
        head = [own.pop(_tag_name(tag), tag) for tag in self.tags] + list(own.values())
        start = len(head) + len(self.before) + 2
        changed = [number for number, tag in enumerate(head, 1) if tag in tags]
        focus = (
            range(changed[0], changed[-1] + 1) if changed and not lines else range(start, start + max(len(lines), 1))
        )
        return "\n".join([*head, "", *self.before, *lines, *self.after, ""]), focus

    def rewritten(self, rewrite: Callable[[bytes], bytes]) -> "Scene":
        return Scene(*([rewrite(line.encode()).decode() for line in lines] for lines in self))


def load_scenes(folder: Path, spec: Spec, thorough: bool, inherited: dict[str, Scene]) -> dict[str, Scene]:
    """The folder's scenes, if it has any, over the inherited ones, with the tag of the spec's version."""
    scenes = dict(inherited)
    if (folder / SCENES_FILE).exists():
        with data_file(folder / SCENES_FILE, "scenes", thorough, schema_folder(spec.root)) as document:
            claimed: dict[str, Location] = {}
            for data in (entry for entry in document["scenes"] if spec.versions.holds(entry, spec.version)):
                claim(data["name"], claimed, data.where("name"))
                lines = _split_lines(data["record"])
                if lines.count(_GAP) != 1 or not ("tags" in data or scenes):
                    raise InputError(f"a scene needs one line `{_GAP}`, and the first also `tags`", data.where())
                tags = _split_lines(data["tags"]) if "tags" in data else next(iter(scenes.values())).tags
                gap = lines.index(_GAP)
                scenes[data["name"]] = Scene(tags, lines[:gap], lines[gap + 1 :])
    retag = partial(retagged, old=spec.versions.names, new=spec.version)
    return {name: scene.rewritten(retag) for name, scene in scenes.items()}


def _split_lines(block: str) -> list[str]:
    return block.split("\n")[:-1]


def _tag_name(tag: str) -> str:
    return tag.partition(" ")[0]


class Draft(NamedTuple):
    data: bytes
    focus: range

    def lines(self) -> list[bytes]:
        return self.data.removesuffix(b"\n").split(b"\n")


def make_record(
    data: YamlMapping, folder: Path, scenes: dict[str, Scene], scene: str | None, base: Draft | None
) -> Draft:
    """The record as written. `scene` is the file's default, and `base` the record of the case that `from` names."""
    sources = [key for key in _WHOLE_SOURCES if key in data] + [
        key for key in ("scene", "lines", "tags") if key in data
    ][:1]
    if len(sources) > 1:
        raise InputError(
            f"a case has one source, so `{sources[0]}` and `{sources[1]}` cannot go together", data.where()
        )
    draft = base or _source(data, folder, scenes, data.get("scene", scene))
    return _edited(draft, data) if "replace" in data else draft


def _source(data: YamlMapping, folder: Path, scenes: dict[str, Scene], scene: str | None) -> Draft:
    if "file" in data:
        try:
            return _whole(read_bytes(folder / data["file"], RECORD_LIMIT))
        except InputError as error:
            raise InputError(str(error), data.where("file")) from None
    if "record" in data:
        return _whole(data["record"].encode())
    if "base64" in data:
        try:
            return _whole(base64.b64decode("".join(data["base64"].split()), validate=True))
        except ValueError as error:
            raise InputError(f"`base64` cannot be read: {error}", data.where("base64")) from None
    if scene is None:
        raise InputError("a case needs a `scene`, `from`, `record`, `file` or `base64`", data.where())
    refer(scene, scenes, "scene", data.where("scene"))
    text, focus = scenes[scene].fill(_split_lines(data.get("tags", "")), _split_lines(data.get("lines", "")))
    return Draft(text.encode(), focus)


def _whole(data: bytes) -> Draft:
    return Draft(data, whole_focus(data))


def is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def whole_focus(data: bytes) -> range:
    return range(1, max(data.count(b"\n"), 1) + 1)


def _edited(draft: Draft, data: YamlMapping) -> Draft:
    if ("with" in data) == ("with_hex" in data):
        raise InputError("`replace` needs either `with` or `with_hex`", data.where("replace"))
    old = data["replace"].encode()
    new = data["with"].encode() if "with" in data else bytes.fromhex(data["with_hex"])
    if data.get("every") and old in draft.data:
        edited = draft.data.replace(old, new)
    else:
        at = find_once(draft, old, data, "replace")
        edited = draft.data[:at] + new + draft.data[at + len(old) :]
    if edited == draft.data:
        raise InputError("this edit changes nothing", data.where("replace"))
    return Draft(edited, changed_lines(draft.data, edited)[1])


def encoded(draft: Draft, data: YamlMapping) -> Draft:
    """The record saved in the case's `encoding`."""
    try:
        text = draft.data.decode()
        saved = ("\ufeff" + text).encode("utf-16-le") if data["encoding"] == "utf-16" else text.encode(data["encoding"])
    except UnicodeError as error:
        raise InputError(f"the record cannot be saved in that encoding: {error}", data.where("encoding")) from None
    return Draft(saved, changed_lines(draft.data, saved)[1])


def retagged(record: bytes, old: Collection[str], new: str) -> bytes:
    """The record with the new version in each tag whose value starts with an old one, such as `0.3.0-beta`."""
    if set(old) <= {new}:
        return record
    return _VERSION.sub(lambda tag: tag[1] + new.encode() if tag[2].decode() in old else tag[0], record)


def version_named(line: bytes) -> str | None:
    """The version that the line names, if it is a well-formed version's tag."""
    tag = _VERSION.match(line)
    return tag[2].decode() if tag and line[tag.end() :] == b'"]' else None


def find_once(draft: Draft, text: bytes, data: YamlMapping, key: str) -> int:
    """The offset of the text, which must appear once in the record, or else once among the lines in focus."""
    count = draft.data.count(text)
    if count == 1:
        return draft.data.index(text)
    lines = draft.data.split(b"\n")
    start, end = (sum(map(len, lines[: n - 1])) + n - 1 for n in (draft.focus.start, draft.focus.stop))
    if count == 0 or draft.data.count(text, start, end) != 1:
        cause = (
            f"appears {count} times in the record; add text that sets one apart" if count else "is not in the record"
        )
        if not count and b" \n" in text:
            cause += "; one of its lines ends with a space"
        raise InputError(f"the text of `{key}` {cause}", data.where(key))
    return draft.data.index(text, start, end)


def common_start(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items at the start are equal in both."""
    differing = (index for index, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differing, min(len(first), len(second)))


def changed_lines(before: bytes, after: bytes) -> tuple[range, range]:
    """The numbers of the lines that differ, in each record. After a pure removal, the second is the line now there."""
    old, new = before.split(b"\n"), after.split(b"\n")
    head = min(common_start(old, new), len(old) - 1, len(new) - 1)
    tail = common_start(old[head:][::-1], new[head:][::-1])
    last = max(len(new) - (not new[-1]), 1)
    start = min(head + 1, last)
    return range(head + 1, len(old) - tail + 1), range(start, max(min(len(new) - tail, last), start) + 1)
