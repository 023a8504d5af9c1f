"""Values: from a token's text to its JSON, and from JSON to words for a message."""

import json
import re
from collections.abc import Callable
from typing import Any

from mtgr_conformance.spec.grammar import Flag, Lexical, SomeInOrder, Terminal
from mtgr_conformance.text import shortened

_ESCAPE = re.compile(r"\\.")


def value_reader(token: Terminal) -> Callable[[str], Any]:
    """The function that turns the token's text into its JSON."""
    if isinstance(token, Flag):
        return lambda _: True
    if not isinstance(token, Lexical):
        return str.split if isinstance(token, SomeInOrder) else str
    meanings = dict(token.escapes)

    def read_string(text: str) -> str:
        return _ESCAPE.sub(lambda escape: meanings.get(escape[0], escape[0]), text[1:-1])

    readers: dict[str, Callable[[str], Any]] = {
        "text": str,
        "string": read_string,
        "integer": int,
        "milliseconds": read_milliseconds,
        "symbols": lambda text: text[1:-1].split("}{"),
    }
    return readers[token.value]


def read_milliseconds(text: str) -> int:
    minutes, _, seconds = text.partition(":")
    whole, _, fraction = seconds.partition(".")
    return (int(minutes) * 60 + int(whole)) * 1000 + int(fraction.ljust(3, "0")[:3])


def unshared(value: dict[str, Any]) -> dict[str, Any]:
    """A copy that a caller may change. The parser shares values between equal lines."""
    copy: dict[str, Any] = json.loads(json.dumps(value))
    return copy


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
    """Join names as in "a, b or c"."""
    return " or ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
