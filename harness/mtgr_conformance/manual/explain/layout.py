"""Sets labelled sections in two columns of plain text."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mtgr_conformance.text import visible

_LABEL_WIDTH = 12


class Section(NamedTuple):
    label: str
    paragraphs: list[str]
    verbatim: bool = False
    """Record text and JSON are never wrapped, so that they can be copied."""


def lay_out(sections: Iterable[Section], width: int) -> Iterator[tuple[str, str]]:
    """Each line, as its padded label and its text. Empty lines set apart each section that has several."""
    last_length = 0
    for label, paragraphs, verbatim in sections:
        margin = _LABEL_WIDTH if label else 0
        wrapped = ([visible(text)] if verbatim else _wrapped(text, width - margin) for text in paragraphs)
        if lines := [line for lines in wrapped for line in lines]:
            if last_length and max(last_length, len(lines)) > 1:
                yield "", ""
            yield label and f"{visible(label)} ".ljust(margin), lines[0]
            yield from ((" " * margin, line) for line in lines[1:])
            last_length = len(lines)


def _wrapped(text: str, width: int) -> list[str]:
    one_line = visible(text.strip().replace("\n", " "))
    return textwrap.wrap(one_line, width, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)
