"""Putting text into Markdown so that it stays text."""

import re
from collections.abc import Iterable

from mtgr_conformance.text import visible

# Besides markup: the `:`, `@` and `www.` from which GitHub makes links, emoji and mentions, and a list's marker.
_ACTIVE = re.compile(r"[\\`*_{}\[\]<>#|~&$@!]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)", re.IGNORECASE)


def escape(text: str) -> str:
    """One line of plain text, safe in a paragraph, a heading, a list item or a table cell."""
    return _ACTIVE.sub(r"\\\g<0>", visible(text).strip())


def code_block(lines: Iterable[str], language: str = "text") -> str:
    """A fenced block that none of its lines can close."""
    body = "\n".join(visible(line) for line in lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}{language}\n{body}\n{fence}"


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """A table of plain text. Each cell is escaped."""
    head, *body = ([escape(cell) for cell in row] for row in (header, *rows))
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))
