"""Showing text that came from a record, an adapter or a YAML file."""

from collections.abc import Iterable


def visible(text: str) -> str:
    """One line with every control or invisible character spelled as an escape, so none can act on a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def shortened(text: str, width: int = 200) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A clause to end a message with, or nothing if no known word is near."""
    from difflib import get_close_matches

    near = get_close_matches(word[:100], list(known), n=1, cutoff=0.65)
    return f"; did you mean `{near[0]}`?" if near else ""
