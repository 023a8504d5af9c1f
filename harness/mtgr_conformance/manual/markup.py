"""Record text, JSON and Markdown as HTML. A record's tokens are found with the spec's own patterns."""

import re
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

from mtgr_conformance.export.textmate import TOKEN_END, TOKEN_START, tokens
from mtgr_conformance.manual.wording import compact
from mtgr_conformance.spec import Spec
from mtgr_conformance.text import shortened, visible

_LONGEST_LINE = 400
_UNCOLORED = ("keyword", "name")


class Colors(NamedTuple):
    """A regular expression that Python and JavaScript read alike, and the kind of text in each of its groups."""

    regex: str
    kinds: list[str]


_JSON = Colors(r'("(?:[^"\\]|\\.)*"(?=:))|("(?:[^"\\]|\\.)*")|(-?[0-9]+|true)', ["key", "string", "number"])


def record_colors(spec: Spec) -> Colors:
    colored = [token for token in tokens(spec) if any(part.kind not in _UNCOLORED for part in token)]
    options = ("".join(f"({part.regex})" for part in token) for token in colored)
    return Colors(f"{TOKEN_START}(?:{'|'.join(options)}){TOKEN_END}", [part.kind for it in colored for part in it])


def record_html(line: str, colors: Colors) -> Markup:
    line = shortened(line, _LONGEST_LINE)
    text = line.rstrip(" ")
    return _colored(text, colors) + (_span("unseen", line[len(text) :]) if text != line else "")


def json_html(value: Any) -> Markup:
    return _colored(shortened(compact(value), 4 * _LONGEST_LINE), _JSON)


def _colored(text: str, colors: Colors) -> Markup:
    pieces, end = [], 0
    for token in re.finditer(colors.regex, text):
        pieces.append(_plain(text[end : token.start()]))
        pieces += (_span(kind, _plain(part)) for kind, part in zip(colors.kinds, token.groups(), strict=True) if part)
        end = token.end()
    return Markup("".join([*pieces, _plain(text[end:])]))


def _plain(text: str) -> str:
    """Escaped, with each invisible character spelled out and set apart from an escape in a string."""
    if text.isprintable():
        return Markup.escape(text)
    return "".join(_plain(char) if char.isprintable() else _span("unseen", _plain(visible(char))) for char in text)


def _span(style: str, html: str) -> Markup:
    return Markup(f'<span class="{style}">{html}</span>')


class Article(NamedTuple):
    html: Markup
    headings: dict[str, str]
    """By anchor."""


def article(markdown: str) -> Article:
    """A page of docs/, less its title. Links to other files, which the manual lacks, become plain text."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    blocks, headings = parser.parse(markdown.partition("\n")[2]), {}
    for at, block in enumerate(blocks):
        if block.type == "heading_open":
            heading = blocks[at + 1].content
            anchor = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")  # As GitHub makes them.
            block.attrs["id"], headings[anchor] = anchor, heading
        is_local = True
        for inline in block.children or ():
            if inline.type == "link_open":
                is_local = str(inline.attrs["href"]).startswith("#")
            inline.hidden = inline.type.startswith("link_") and not is_local
    return Article(Markup(parser.renderer.render(blocks, parser.options, {})), headings)
