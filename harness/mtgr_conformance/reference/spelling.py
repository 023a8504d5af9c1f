"""Values spelled for messages, much as a record writes them."""

import json
from typing import Any

from mtgr_conformance.text import shortened


def quoted(text: str) -> str:
    return shortened(json.dumps(text, ensure_ascii=False), 80)


def spelled(value: Any) -> str:
    """Any field's value."""
    match value:
        case None | False | []:
            return "none"
        case True:
            return "set"
        case "?" | "none":
            return str(value)
        case str():
            return value if value.startswith("#") else quoted(value)
        case {"power": power, "toughness": toughness}:
            return f"{power}/{toughness}"
        case {"end": end, "n": count}:
            return f"{end} {count}"
        case {"kind": kind, **rest}:
            return " ".join([kind, *map(spelled, rest.values())])
        case dict():
            return " ".join(map(spelled, value.values()))
        case list():
            return shortened(", ".join(map(spelled, value[:20])), 160)
    return str(value)


def mana(symbols: list[str]) -> str:
    return shortened("".join(f"{{{symbol}}}" for symbol in symbols[:40]), 80) or "no mana"
