"""Finds the open points that show in a record's text, whether or not it parses."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from mtgr_conformance.reference.functions import file_check
from mtgr_conformance.reference.record import Game, Record
from mtgr_conformance.reference.values import read_milliseconds
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.lexer import DIGIT_LIMIT, masked, numbers
from mtgr_conformance.spec.links import compile_line_pattern

Found = Iterator[tuple[int, str]]
"""Line numbers, each with the ID of the open point or defect that the line touches."""


def points_by_text(game: Game) -> Found:
    """The open points that the spec describes by `line_matching`.

    A point with `parses_with` is about a refused line, which must parse once the match is replaced with that text.
    """
    parsed = [(line.number, _masked(game.words_at(line.number)), line.place) for line in game.body]
    refused = [(number, _masked(words), place) for number, words, place in game.refused]
    for point in game.spec.having("line_matching"):
        pattern, fix, parents = compile_line_pattern(point), point.data.get("parses_with"), point.data.get("under")
        for number, text, place in parsed + refused if fix is None else refused:
            matches = (parents is None or place.parent in parents) and pattern.search(text)
            if matches and (fix is None or place.read(pattern.sub(fix, text, count=1))):
                yield number, point.id


def _masked(words: str) -> str:
    return masked(" " + words)[1:]


@file_check("open.empty-file", "open.blank-line-at-end")
def empty_lines(spec: Spec, record: Record) -> Found:
    last_text = next((number for number in range(len(record.text), 0, -1) if record.text[number - 1]), 0)
    if not last_text and not any(problem.requirement == "file.utf8" for problem in record.file_problems):
        yield 1, "open.empty-file"
    elif last_text < len(record.text) and record.games[-1].result_line == last_text:
        yield last_text + 1, "open.blank-line-at-end"


@file_check("open.only-escape-body")
def no_statement(spec: Spec, record: Record) -> Found:
    for game in record.games:
        last = record.text[game.result_line - 2] if game.result else ""
        only_escapes = last.startswith(game.language.escape_mark) and game.result_line in game.problems
        if only_escapes or (game.result and not game.problems and not game.played):
            yield game.result_line, "open.only-escape-body"


@file_check("open.huge-time")
def huge_numbers(spec: Spec, record: Record) -> Found:
    largest, mark = spec.requirements["open.huge-time"].data["largest"], spec.setting("escape_mark")
    # A huge time has at least as many digits in its minutes as the largest one, and a huge integer has more.
    may_be_huge = re.compile(f"[0-9]{{{len(str(largest // 60_000))}}}").search
    for number, text in enumerate(record.text, 1):
        if text.startswith(("[", mark)) or not may_be_huge(text):
            continue
        for digits, seconds in numbers(text):
            if len(digits) > DIGIT_LIMIT or (read_milliseconds(digits + seconds) if seconds else int(digits)) > largest:
                yield number, "open.huge-time"


@file_check("open.new-character")
def new_characters(spec: Spec, record: Record) -> Found:
    """Compares with Unicode 3.2, whose tables every Python has as well as its own."""
    new_in_file = {char for char in set().union(*record.text) if unicodedata.ucd_3_2_0.category(char) == "Cn"}
    if not new_in_file:
        return
    for number, text in enumerate(record.text, 1):
        new = new_in_file.intersection(text)
        # Normalizing a whole line would take quadratic time in a run of marks, so only neighbours are tried.
        pairs = (first + second for first, second in pairwise(text) if first in new or second in new)
        if new and (any(map(_may_normalize, new)) or any(map(_composes, pairs))):
            yield number, "open.new-character"


def _composes(pair: str) -> bool:
    return len(unicodedata.normalize("NFC", pair)) == 1


def _may_normalize(char: str) -> bool:
    if unicodedata.category(char) == "Cn":
        is_noncharacter = ord(char) & 0xFFFE == 0xFFFE or "\ufdd0" <= char <= "\ufdef"
        return not (is_noncharacter or "\ud7b0" <= char <= "\ud7ff")  # The jamo of that block never compose.
    return bool(unicodedata.combining(char)) or unicodedata.normalize("NFD", char) != char


@file_check("open.deep-nesting")
def deep_nesting(spec: Spec, record: Record) -> Found:
    deepest = spec.requirements["open.deep-nesting"].data["largest"]
    for game in record.games:
        if line := next((line for line in game.body if line.depth > deepest), None):
            yield line.number, "open.deep-nesting"
