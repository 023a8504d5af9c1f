"""Golden files: the expected JSON of a valid case, one body line or object to a line of the file."""

import json
from typing import Any, NamedTuple

from mtgr_conformance.cases.case import Case
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import read_json

_SPREAD_LISTS = {"games", "body", "states", "players", "objects"}


class Golden(NamedTuple):
    document: dict[str, Any]
    states: list[dict[str, Any]]


def read_golden(case: Case) -> Golden:
    path = case.golden_path
    stored = read_json(path)
    if not isinstance(stored, dict) or {key: type(value) for key, value in stored.items()} != _SHAPE:
        raise InputError("a golden file holds an object `document` and a list `states`", Location(path, 1))
    games = stored["document"].get("games")
    sound = _are_objects(games) and all(_are_objects(game.get("body", [])) for game in games)
    if not (sound and _are_objects(stored["states"])):
        raise InputError("a golden's `games`, each `body` and its `states` are lists of objects", Location(path, 1))
    return Golden(**stored)


def _are_objects(value: Any) -> bool:
    return isinstance(value, list) and set(map(type, value)) <= {dict}


_SHAPE = {"document": dict, "states": list}


def format_golden(golden: Golden) -> str:
    return format_json(golden._asdict())


def format_json(value: Any) -> str:
    """A document, a list of states, or an object that holds them, laid out so that a diff shows one line."""
    return (_spread(value, "") if isinstance(value, list) else _format(value, "")) + "\n"


def _format(value: Any, indent: str) -> str:
    if not isinstance(value, dict) or not value.keys() & _SPREAD_LISTS:
        return _compact(value)
    inner = indent + " "
    members = (
        f"{inner}{_compact(key)}: {_spread(member, inner) if key in _SPREAD_LISTS else _format(member, inner)}"
        for key, member in value.items()
    )
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"


def _spread(items: list[Any], indent: str) -> str:
    inner = indent + " "
    return "[\n" + ",\n".join(inner + _format(item, inner) for item in items) + f"\n{indent}]"


def _compact(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    # Editors and diff tools hide or break lines at characters such as U+2028.
    return text if text.isprintable() else "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)
