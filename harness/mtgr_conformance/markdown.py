"""Putting text into Markdown so that it stays text."""

import re
from collections.abc import Iterable

from mtgr_conformance.text import visible

_WORD = re.compile(r"([\w#@:./+-]+)")
# GitHub makes links, mentions and emoji of these after it has read the backslashes. Only a code span stops it.
_LINKED = re.compile(r"#\d|@\w|\bgh-\d|://|www\.|:[\w+-]+:", re.IGNORECASE)
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~&$!]")
_LIST_MARKER = re.compile(r"^(\d*)((?<!\d)[-+=]|(?<=\d)[.)](?= |$))")


def escape(text: str) -> str:
    """One line of plain text, safe in a paragraph, a heading, a list item or a table cell. Nothing in it is linked."""
    escaped = "".join(map(_escaped, _WORD.split(visible(text).strip())))
    return _LIST_MARKER.sub(r"\1\\\2", escaped)


def _escaped(piece: str) -> str:
    if not _LINKED.search(piece):
        return _MARKUP.sub(r"\\\g<0>", piece)
    word = piece.rstrip(".:")
    return f"`{word}`{piece[len(word) :]}"


def code_block(lines: Iterable[str], language: str = "text") -> str:
    """A fenced block that none of its lines can close."""
    body = "\n".join(visible(line) for line in lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}{language}\n{body}\n{fence}"


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """A table of plain text. Each cell is escaped."""
    head, *body = ([escape(cell) for cell in row] for row in (header, *rows))
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))
