"""Makes a case's bytes from its YAML: a source, and then at most one edit."""

import base64
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases.scenes import Scene, split_lines
from mtgr_conformance.errors import InputError
from mtgr_conformance.files import MEBIBYTE, read_bytes
from mtgr_conformance.spec.links import refer
from mtgr_conformance.spec.yamlfile import Mapping

RECORD_LIMIT = 64 * MEBIBYTE
_WHOLE_SOURCES = ("from", "record", "file", "base64")


class Draft(NamedTuple):
    data: bytes
    focus: range

    def lines(self) -> list[bytes]:
        return self.data.removesuffix(b"\n").split(b"\n")


def make_record(data: Mapping, folder: Path, scenes: dict[str, Scene], scene: str | None, base: Draft | None) -> Draft:
    """`scene` is the file's default, and `base` the record of the case that `from` names."""
    sources = [key for key in _WHOLE_SOURCES if key in data] + [
        key for key in ("scene", "lines", "tags") if key in data
    ][:1]
    if len(sources) > 1:
        raise InputError(
            f"a case has one source, so `{sources[0]}` and `{sources[1]}` cannot go together", data.where()
        )
    draft = base or _source(data, folder, scenes, data.get("scene", scene))
    if "replace" in data:
        draft = _edited(draft, data)
    if "encoding" in data:
        draft = _encoded(draft, data)
    return draft


def _source(data: Mapping, folder: Path, scenes: dict[str, Scene], scene: str | None) -> Draft:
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
    text, focus = scenes[scene].fill(split_lines(data.get("tags", "")), split_lines(data.get("lines", "")))
    return Draft(text.encode(), focus)


def _whole(data: bytes) -> Draft:
    return Draft(data, range(1, max(data.count(b"\n"), 1) + 1))


def _edited(draft: Draft, data: Mapping) -> Draft:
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


def _encoded(draft: Draft, data: Mapping) -> Draft:
    try:
        text = draft.data.decode()
        encoded = (
            ("\ufeff" + text).encode("utf-16-le") if data["encoding"] == "utf-16" else text.encode(data["encoding"])
        )
    except UnicodeError as error:
        raise InputError(f"the record cannot be saved so: {error}", data.where("encoding")) from None
    return Draft(encoded, changed_lines(draft.data, encoded)[1])


def find_once(draft: Draft, text: bytes, data: Mapping, key: str) -> int:
    """Where the text stands: once in the record, or else once among the lines in focus."""
    count = draft.data.count(text)
    if count == 1:
        return draft.data.index(text)
    lines = draft.data.split(b"\n")
    start, end = (sum(map(len, lines[: n - 1])) + n - 1 for n in (draft.focus.start, draft.focus.stop))
    if count == 0 or draft.data.count(text, start, end) != 1:
        cause = f"stands {count} times in the record; add text that sets one apart" if count else "is not in the record"
        raise InputError(f"the text of `{key}` {cause}", data.where(key))
    return draft.data.index(text, start, end)


def changed_lines(before: bytes, after: bytes) -> tuple[range, range]:
    """The numbers of the lines that differ, in each. Where lines only went, the second is the line now there."""
    old, new = before.split(b"\n"), after.split(b"\n")
    same = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)) - 1)
    tails = zip(reversed(old[same:]), reversed(new[same:]), strict=False)
    tail = next((at for at, (a, b) in enumerate(tails) if a != b), min(len(old), len(new)) - same)
    last = max(len(new) - (not new[-1]), 1)
    start = min(same + 1, last)
    return range(same + 1, len(old) - tail + 1), range(start, max(min(len(new) - tail, last), start) + 1)
