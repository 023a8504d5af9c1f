"""Finds a line's strings and comments, whether or not the line parses. Only the grammar says what is valid."""

import re
from collections.abc import Callable, Iterator
from typing import Any

DIGIT_LIMIT = 100
"""Turning a longer run of digits into a number takes more than linear time."""

_OPEN_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*'
STRING = _OPEN_STRING + '"'
"""A pattern that takes any escape, so that a wrong one does not hide where the string ends."""

TOKEN = rf' *(?:{STRING}|[^ "]+|")| +'
"""A pattern for one piece of a line, with the spaces before it. The pieces of a line add up to it."""

# A brace that holds only capitals, digits and `/` may be mana, and so is not taken for a comment.
_FREE_TEXT = rf'{_OPEN_STRING}(?:"|\\?$)|(?<= );.*|(?<= )\{{(?![A-Z0-9/]+\}})[^}}]*(?:\}}|$)'
_MASKS = {'"': '""', ";": ";", "{": "{}"}
_NUMBER = r"(?:^|[ /{$])(?:-|d|#h?|cost:#)?([0-9]+)(:[0-9]{2}(?:\.[0-9]+)?)?"
_find_long_digits = re.compile(f"[0-9][0-9]{{{DIGIT_LIMIT}}}").search

find_verb: Callable[[str], Any] = re.compile(rf"(?:#[^ ]* |)(?:{STRING} |)([^ ]*)").match
"""Always matches. Its group is the first word after the object or the player that a statement starts with."""


def word_at(text: str, at: int) -> str:
    """The text from there to the next space that is outside a string."""
    match = re.compile(rf"(?:{STRING})?[^ ]*").match(text, at)
    return match[0] if match else ""


def free_texts(text: str) -> Iterator[re.Match[str]]:
    """The strings and the comments, each with its delimiters."""
    return re.finditer(_FREE_TEXT, text)


def masked(text: str) -> str:
    """The line with each string and comment emptied, so that a search for syntax is not misled by a name."""
    return re.sub(_FREE_TEXT, lambda match: _MASKS[match[0][0]], text)


def numbers(text: str) -> list[tuple[str, str]]:
    """The digits of each number, with the seconds that follow if it is a time. A source ID's digits are no number."""
    return re.findall(_NUMBER, masked(text))


def has_long_number(text: str) -> bool:
    return bool(_find_long_digits(text)) and any(len(digits) > DIGIT_LIMIT for digits, _ in numbers(text))
