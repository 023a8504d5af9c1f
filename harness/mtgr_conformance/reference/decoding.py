"""From a record's bytes to its lines, with the rules that hold for the whole file."""

import codecs
import re
import unicodedata
from itertools import islice

from mtgr_conformance.reference.compiler import compile_regex
from mtgr_conformance.reference.record import PROBLEM_LIMIT, Record
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.pattern import parse_pattern, to_regex

_BOM = "\ufeff"
_UTF16 = "the file is UTF-16; save it as UTF-8"
_CHARACTER_NAMES = {"\t": "a tab", "\r": "a CR"}


class Decoder:
    def __init__(self, spec: Spec) -> None:
        self.forbidden = [
            (rule.id, compile_regex(to_regex(parse_pattern(rule.data["forbids"])))) for rule in spec.having("forbids")
        ]
        self.normal_forms = [(rule.id, rule.data["normal_form"]) for rule in spec.having("normal_form")]

    def decode(self, data: bytes, record: Record) -> bool:
        """Fill `record.text`. False if the bytes are not text at all."""
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError as error:
            record.fault(data.count(b"\n", 0, error.start) + 1, "file.utf8", _not_utf8(data, error.start))
            return False
        if b"\0" in data[:2] and text.count("\0") * 3 > len(text):
            record.fault(1, "file.utf8", _UTF16)
            return False
        if text.startswith(_BOM):
            record.fault(1, "file.no-bom", "the file starts with a byte-order mark (BOM); save it as UTF-8 without one")
            text = text[1:]
        suspects = [(name, pattern) for name, pattern in self.forbidden if pattern.search(text)]
        for name, pattern in suspects:
            text = _without_foreign_line_ends(text, name, pattern, record)
        record.text = text.split("\n")
        if record.text[-1]:
            record.fault(len(record.text), "file.line-end", "the last line does not end with LF")
        else:
            record.text.pop()
        for name, pattern in suspects:
            _report_characters(name, pattern, record)
        for name, form in self.normal_forms:
            if not _is_normalized(form, text):
                _report_normal_form(name, form, record)
        return True


def _not_utf8(data: bytes, at: int) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]:
        return _UTF16
    return f"the file is not UTF-8: it has the byte 0x{data[at]:02X} here"


def _without_foreign_line_ends(text: str, requirement: str, pattern: re.Pattern[str], record: Record) -> str:
    """Another system's line ends are one fault, and not one for each line."""
    end, name = ("\r\n", "CRLF") if "\n" in text else ("\r", "CR")
    if end not in text or not pattern.match("\r"):
        return text
    line = text.count("\n", 0, text.index(end)) + 1
    record.fault(line, requirement, f"lines end with {name}; save the file with LF line ends")
    return text.replace(end, "\n")


def _report_characters(requirement: str, pattern: re.Pattern[str], record: Record) -> None:
    found = ((number, match) for number, line in enumerate(record.text, 1) if (match := pattern.search(line)))
    for number, match in islice(found, PROBLEM_LIMIT):
        name = _CHARACTER_NAMES.get(match[0]) or f"the control character U+{ord(match[0][:1] or ' '):04X}"
        record.fault(number, requirement, f"found {name}, which no record may hold", match.start() + 1)


def _report_normal_form(requirement: str, form: str, record: Record) -> None:
    found = (number for number, line in enumerate(record.text, 1) if not _is_normalized(form, line))
    for number in islice(found, PROBLEM_LIMIT):
        record.fault(number, requirement, f"the text is not in Unicode normalization form {form}")


def _is_normalized(form: str, text: str) -> bool:
    return unicodedata.is_normalized(form, text)  # type: ignore[arg-type]
