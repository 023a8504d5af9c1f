"""The kinds of token value: from text to JSON, and back."""

import re
from typing import Any

from mtgr_conformance.spec.grammar import Lexical

_ESCAPE = re.compile(r"(\\.)")


def read_milliseconds(text: str) -> int:
    minutes, _, seconds = text.partition(":")
    whole, _, fraction = seconds.partition(".")
    return (int(minutes) * 60 + int(whole)) * 1000 + (int(fraction.ljust(3, "0")[:3]) if fraction else 0)


def write_milliseconds(ms: int) -> str:
    seconds, fraction = divmod(ms, 1000)
    return f"{seconds // 60}:{seconds % 60:02}" + (f".{fraction:03}".rstrip("0") if fraction else "")


def unescape(text: str, meanings: dict[str, str]) -> str:
    parts = _ESCAPE.split(text)
    parts[1::2] = map(meanings.get, parts[1::2], parts[1::2])
    return "".join(parts)


def reading_expression(token: Lexical, text: str) -> str:
    """Python source that turns the variable `text` into the token's value. It is inlined, since calls are slow."""
    match token.value:
        case "integer":
            return f"int({text})"
        case "string":
            return f"({text}[1:-1] if '\\\\' not in {text} else unescape({text}[1:-1], {dict(token.escapes)!r}))"
        case "milliseconds":
            return f"read_milliseconds({text})"
        case "symbols":
            return f"{text}[1:-1].split('}}{{')"
    return text


def write_value(token: Lexical, value: Any) -> str | None:
    """The text for a JSON value, or None if it is of the wrong type. The token's pattern may still refuse it."""
    if token.value in ("integer", "milliseconds"):
        if type(value) is not int:
            return None
        return str(value) if token.value == "integer" else write_milliseconds(value)
    if token.value == "symbols":
        return "".join(f"{{{symbol}}}" for symbol in value) if isinstance(value, list) else None
    if not isinstance(value, str):
        return None
    if token.value == "string":
        return '"' + value.translate({ord(means[0]): written for written, means in token.escapes}) + '"'
    return value
