"""Record text, JSON and Markdown as HTML. The pages' script adds the colors, which keeps the pages small."""

import html
import posixpath
import re
from itertools import pairwise
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from mtgr_conformance.export.facts import compact
from mtgr_conformance.export.textmate import TOKEN_END, TOKEN_START, tokens
from mtgr_conformance.spec import Spec
from mtgr_conformance.text import shortened, visible

_LONGEST_LINE = 400
_UNCOLORED = ("keyword", "name")


def record_colors(spec: Spec) -> dict[str, Any]:
    """A JavaScript regular expression for the tokens of a record, and the kind of text in each of its groups."""
    colored = [token for token in tokens(spec) if any(part.kind not in _UNCOLORED for part in token)]
    options = "|".join("".join(f"({part.regex})" for part in token) for token in colored)
    kinds = [part.kind for token in colored for part in token]
    return {"regex": f"{TOKEN_START}(?:{options}){TOKEN_END}", "kinds": kinds}


def record_html(line: str) -> Markup:
    """One line of a record, with its trailing spaces marked."""
    line = shortened(line, _LONGEST_LINE)
    text = line.rstrip(" ")
    return Markup(_escaped(text) + _unseen(line[len(text) :]))


def json_html(value: Any) -> Markup:
    return Markup(_escaped(shortened(compact(value), 4 * _LONGEST_LINE)))


def _escaped(text: str) -> str:
    """Each invisible character is spelled out, and marked so that it does not look like an escape in a string."""
    return "".join(char if char.isprintable() else _unseen(visible(char)) for char in html.escape(text, quote=False))


def _unseen(text: str) -> str:
    return f'<span class="unseen">{text}</span>' if text else ""


def article(markdown: str) -> Markup:
    """A page of docs/ without its title."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    blocks = parser.parse(markdown.partition("\n")[2])
    columns: list[str] = []
    for block, content in pairwise(blocks):
        if block.type == "heading_open":  # The anchors are the same as on GitHub.
            block.attrs["id"] = re.sub(r"[^\w\- ]", "", content.content.lower()).replace(" ", "-")
        elif block.type == "table_open":
            columns = []
        elif block.type == "th_open":
            columns.append(content.content.replace("`", ""))
        elif block.type == "td_open":  # A phone shows each cell on its own line, after the name of its column.
            block.attrs["data-column"] = columns[0]
            columns = [*columns[1:], columns[0]]
        _name_linked_files(block.children or [])
    return Markup(parser.renderer.render(blocks, parser.options, {}))


def _name_linked_files(inlines: list[Token]) -> None:
    """The manual lacks the other docs, so a link to one becomes its text, in italics, and the name of the file."""
    starts = [inline for inline in inlines if inline.type == "link_open"]
    ends = [inline for inline in inlines if inline.type == "link_close"]
    for start, end in zip(starts, ends, strict=True):
        if file := str(start.attrs["href"]).partition("#")[0]:
            path = file if "://" in file else posixpath.normpath(f"docs/{file}")
            start.type, start.content = "html_inline", "<i>"
            end.type, end.content = "html_inline", f"</i> (<code>{html.escape(path)}</code>)"
