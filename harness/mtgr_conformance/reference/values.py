"""Values: from a token's text to its JSON, and from JSON to words for a message."""

import json
import re
from typing import Any

from mtgr_conformance.spec.grammar import Flag, Lexical, SomeInOrder, Terminal
from mtgr_conformance.text import shortened


def read_value(token: Terminal, text: str) -> Any:
    if not isinstance(token, Lexical):
        return True if isinstance(token, Flag) else text.split(" ") if isinstance(token, SomeInOrder) else text
    match token.value:
        case "string" if "\\" in text:
            meanings = dict(token.escapes)
            return re.sub(r"\\.", lambda escape: meanings.get(escape[0], escape[0]), text[1:-1])
        case "string":
            return text[1:-1]
        case "integer":
            return int(text)
        case "milliseconds":
            return read_milliseconds(text)
        case "symbols":
            return text[1:-1].split("}{")
    return text


def read_milliseconds(text: str) -> int:
    minutes, _, seconds = text.partition(":")
    whole, _, fraction = seconds.partition(".")
    return (int(minutes) * 60 + int(whole)) * 1000 + (int(fraction.ljust(3, "0")[:3]) if fraction else 0)


def quoted(text: str) -> str:
    return shortened(json.dumps(text[:80], ensure_ascii=False), 80)


def spelled(value: Any) -> str:
    """Any field's value, much as a record writes it."""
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


def one_of(names: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
