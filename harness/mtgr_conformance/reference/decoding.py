"""From a record's bytes to its lines, and the rules for the characters in them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from mtgr_conformance.problems import LimitError
from mtgr_conformance.reference.diagnosis import Diagnosis
from mtgr_conformance.reference.record import SYNTAX_PROBLEM_LIMIT, Game, Record
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.pattern import parse_pattern, to_regex

LINE_LIMIT = 500_000
"""In bytes. Matching a line can take a hundred times its size in memory."""

_LONG_LINE = re.compile(rb"^.{%d}" % (LINE_LIMIT + 1), re.MULTILINE)
_BOM = "\ufeff"
_CHARACTER_NAMES = {"\t": "a tab", "\r": "a CR"}
_COMPRESSED = {b"\x1f\x8b": "gzip", b"PK\x03\x04": "zip", b"\xfd7zXZ": "xz", b"BZh": "bzip2", b"(\xb5/\xfd": "zstd"}
_UTF16_STARTS = (b"\xff\xfe", b"\xfe\xff", b"[\0", b"\0[")
_CR = "lines end with CR; save the file with LF line ends"
_CRLF = (
    "lines end with CRLF; save the file with LF line ends. If git's `autocrlf` changed them, put `*.mtgr -text` in "
    ".gitattributes"
)


def decode(spec: Spec, data: bytes) -> Record:
    """A record that has its lines and the problems of how it was saved, but no games yet."""
    if match := _LONG_LINE.search(data):
        cause = f"this line is longer than the limit of {LINE_LIMIT:,} bytes"
        raise LimitError(cause, data.count(b"\n", 0, match.start()) + 1)
    record = Record(spec)
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError as error:
        cause = f"the file is not UTF-8: it has the byte 0x{data[error.start]:02X} here"
        line = data.count(b"\n", 0, error.start) + 1
        record.fault(line, "file.utf8", _other_kind_of_file(data, is_binary=b"\0" in data) or cause)
        return record
    if cause := _other_kind_of_file(data, is_binary=b"\0" in data and not text.removeprefix(_BOM).startswith("[M")):
        record.fault(1, "file.utf8", cause)
        return record
    if text.startswith(_BOM):
        record.fault(1, "file.no-bom", "the file starts with a byte-order mark (BOM); save it as UTF-8 without one")
        text = text[1:]
    record.text = _with_lf_line_ends(record, text).split("\n")
    if record.text[-1]:
        record.fault(len(record.text), "file.line-end", "the last line does not end with LF; the file may be cut short")
    else:
        record.text.pop()
    if not record.text:
        record.fault(1, "file.games", "the file is empty")
    return record


def _other_kind_of_file(data: bytes, is_binary: bool) -> str:
    if data.startswith(_UTF16_STARTS):
        return "the file is UTF-16; save it as UTF-8"
    for start, name in _COMPRESSED.items():
        if data.startswith(start):
            return f"the file is compressed with {name}; unpack it first"
    return "the file is binary, not text" if is_binary else ""


def _with_lf_line_ends(record: Record, text: str) -> str:
    """Report another system's line ends as one problem, and not as one for each line."""
    end, cause = ("\r\n", _CRLF) if "\n" in text else ("\r", _CR)
    for rule in record.spec.having("forbids"):
        if end in text and _regex(rule.data["forbids"]).match("\r"):
            record.fault(text.count("\n", 0, text.index(end)) + 1, rule.id, cause)
            text = "\n".join(line.rstrip("\r") for line in text.split(end))
    return text


def check_characters(game: Game) -> None:
    """A bad character is the clearest problem of its line, so it replaces any other problem there."""
    for number, diagnosis in islice(_bad_characters(game), SYNTAX_PROBLEM_LIMIT):
        game.problems.pop(number, None)
        game.fault(number, *diagnosis)


def _bad_characters(game: Game) -> Iterator[tuple[int, Diagnosis]]:
    lines = game.text[game.first_line - 1 : game.last_line]
    for rule in game.spec.having("normal_form"):
        form = rule.data["normal_form"]
        for number, line in enumerate(lines, game.first_line):
            if not unicodedata.is_normalized(form, line):
                yield number, Diagnosis(rule.id, f"the text is not in Unicode normalization form {form}")
    for rule in game.spec.having("forbids"):
        forbidden = _regex(rule.data["forbids"])
        for number, line in enumerate(lines, game.first_line):
            if match := forbidden.search(line):
                name = _CHARACTER_NAMES.get(match[0]) or f"the control character U+{ord(match[0]):04X}"
                yield number, Diagnosis(rule.id, f"found {name}, which no record may hold", match.start() + 1)


def _regex(pattern: str) -> re.Pattern[str]:
    return re.compile(to_regex(parse_pattern(pattern)))
