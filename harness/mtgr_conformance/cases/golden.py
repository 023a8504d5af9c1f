"""The expected JSON of a valid case: its normal form, and the golden files that store it.

`golden/TOPIC/NAME.json` serves every version of the format in which only the version's tag differs. From a version in
which more differs, `NAME@VERSION.json` takes over.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mtgr_conformance.cases.case import Case, Golden
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import read_json
from mtgr_conformance.spec import VERSION_TAG

_SHAPE = {"document": dict, "states": list}
_SPREAD_LISTS = {"games", "body", "states", "players", "objects"}


def normalize(value: Any) -> Any:
    """Drop each member that is null, false, [] or {}, innermost first, and read 1.0 as 1."""
    if isinstance(value, dict):
        members = {key: normalize(member) for key, member in value.items()}
        return {key: member for key, member in members.items() if not _is_blank(member)}
    if isinstance(value, list):
        return [normalize(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def _is_blank(value: Any) -> bool:
    return value is None or value is False or (isinstance(value, list | dict) and not value)


def golden_in_force(folder: Path, case_id: str, versions: Sequence[str]) -> Path:
    """The case's golden file in the last of the versions. They are given in order, from the case's first."""
    plain = Path(f"{folder}/golden/{case_id}.json")
    later = (_for_version(plain, version) for version in reversed(versions[1:]))
    return next((path for path in later if path.exists()), plain)


def path_for_new_golden(case: Case) -> Path:
    """Where to write a golden that changes in the case's version, so that earlier versions keep theirs."""
    is_first = case.version is None or case.version == case.versions[0]
    return case.golden_path if is_first else _for_version(case.golden_path, str(case.version))


def _for_version(path: Path, version: str) -> Path:
    return path.with_name(f"{path.stem.partition('@')[0]}@{version}.json")


def read_golden(case: Case) -> Golden:
    path = case.golden_path
    stored = read_json(path)
    if not isinstance(stored, dict) or {key: type(value) for key, value in stored.items()} != _SHAPE:
        raise InputError("a golden file holds an object `document` and a list `states`", Location(path, 1))
    games = stored["document"].get("games")
    sound = _are_objects(games) and all(_are_objects(game.get("body", [])) for game in games)
    if not (sound and _are_objects(stored["states"])):
        raise InputError("a golden's `games`, each `body` and its `states` are lists of objects", Location(path, 1))
    for tags in (game.get("tags") for game in games):
        if isinstance(tags, dict) and tags.get(VERSION_TAG) in case.versions:
            tags[VERSION_TAG] = case.version
    return Golden(**stored)


def _are_objects(value: Any) -> bool:
    return isinstance(value, list) and set(map(type, value)) <= {dict}


def format_golden(golden: Golden) -> str:
    return format_json(golden._asdict())


def format_json(value: Any) -> str:
    """A document, a list of states, or an object that holds them, laid out so that a diff shows one line."""
    return (_spread(value, "") if isinstance(value, list) else _format(value, "")) + "\n"


def _format(value: Any, indent: str) -> str:
    if not isinstance(value, dict) or not value.keys() & _SPREAD_LISTS:
        return compact_json(value)
    inner = indent + " "
    members = (
        f"{inner}{compact_json(key)}: {_spread(member, inner) if key in _SPREAD_LISTS else _format(member, inner)}"
        for key, member in value.items()
    )
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"


def _spread(items: list[Any], indent: str) -> str:
    inner = indent + " "
    return "[\n" + ",\n".join(inner + _format(item, inner) for item in items) + f"\n{indent}]"


def compact_json(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    # Editors and diff tools hide or break lines at characters such as U+2028.
    return (
        text if text.isprintable() else "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)
    )
