"""A line with its free text taken out, so that a search for syntax cannot be misled by a name or a comment."""

import re

# A brace that holds only capitals, digits and `/` may be mana, and stays.
_FREE_TEXT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?$)|(?<= );.*|(?<= )\{(?![A-Z0-9/]+\})[^}]*(?:\}|$)')
_MASKS = {'"': '""', ";": ";", "{": "{}"}


def masked(text: str) -> str:
    return _FREE_TEXT.sub(lambda match: _MASKS[match[0][0]], text)
