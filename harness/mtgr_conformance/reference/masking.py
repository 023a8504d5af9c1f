"""A line with its free text taken out, so that a search for syntax cannot be misled by a name or a comment."""

import re

# A brace that holds only capitals, digits and `/` may be mana, and stays.
_FREE_TEXT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?$)|(?<= );.*|(?<= )\{(?![A-Z0-9/]+\})[^}]*(?:\}|$)')
NUMBER_START = r"(?:^|[ /{$])(?:-|d|#h?|cost:#)?"
"""What stands before digits that are a number, and not part of a source ID or an extension's name."""

_MASKS = {'"': '""', ";": ";", "{": "{}"}


def masked(text: str) -> str:
    return _FREE_TEXT.sub(lambda match: _MASKS[match[0][0]], text)
