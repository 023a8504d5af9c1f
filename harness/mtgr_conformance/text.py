"""Showing text that came from a record, an adapter or a YAML file."""

from collections.abc import Iterable


def visible(text: str) -> str:
    """The text as one line that cannot control a terminal or a CI log.

    Control and invisible characters are spelled as escapes. So is one character of what GitHub would take for a
    workflow command: `::` at the start, even after spaces, and `##[` anywhere.
    """
    if not text.isprintable():
        text = "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)
    if text.lstrip().startswith("::"):
        text = text.replace(":", r"\x3a", 1)
    return text.replace("##[", r"##\x5b")


def inert_json(text: str) -> str:
    """JSON text with the same meaning, spelled so that a CI log finds no workflow command in it."""
    return text.replace("##[", r"##\u005b")


def shortened(text: str, width: int = 200) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(given: str | Iterable[str]) -> list[str]:
    """For an argument of the Python API that takes several strings. A lone string becomes a list of one."""
    return [given] if isinstance(given, str) else list(given)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A clause to end a message with, or nothing if no known word is near."""
    from difflib import get_close_matches

    near = get_close_matches(word[:100], list(known), n=1, cutoff=0.65)
    return f"; did you mean `{near[0]}`?" if near else ""
