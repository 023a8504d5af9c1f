"""Reads an edition from one of the TXT files that Wizards of the Coast posts."""

import datetime
import re
import sys
from pathlib import Path

from mtgr_conformance.citations.edition import Edition
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, read_bytes

SIZE_LIMIT = 8 * MEBIBYTE

_HEAD_LENGTH = 4000
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TITLE = re.compile(r"Comprehensive\s+Rules", re.IGNORECASE)
_DATE = re.compile(
    rf"rules\s+are\s+\w+\s+as\s+of\s*({'|'.join(_MONTHS)})[a-z.]*\s*([0-9]{{1,2}})[a-z]*[,\s]\s*([0-9]{{4}})\b",
    re.IGNORECASE,
)

# A number's final dot, and the space after it, come and go. Only a section's dot is needed, to tell it from a count.
_NUMBER = re.compile(r"\n[^\S\n]*+([0-9]{3}(?:\.[0-9]{1,4}[a-z]{0,2}(?![a-z0-9])|(?=\.(?![0-9]))))\.?")
_FIRST_RULE = re.compile(r"\n[^\S\n]*+[0-9]{3}\.[0-9]")
_CHAPTER = re.compile(r"[0-9]{1,2}\.\s?[A-Z].{0,60}")
_GLOSSARY, _CREDITS = (re.compile(rf"\n[^\S\n]*+{name}[^\S\n]*+\n") for name in ("Glossary", "Credits"))
_LEGAL_NOTICE = re.compile(r"Published\s+by\s+Wizards[^\n]{0,2000}[0-9]{4}\s+Wizards")
_WHOLE_LAST_LINE = re.compile(r"(?:\n|[^\s.]{2}\.|\.com>?|\bInc)\s*\Z")
_UTF8_READ_AS_CP1252 = "\u00e2\u20ac"
# The contents are kept by hand and may be slightly off, so only a longer gap counts.
_MOST_SECTIONS_MISSING = 2


def read_edition(path: Path) -> Edition:
    return parse_edition(read_bytes(path, SIZE_LIMIT), path)


def decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return None if best is None else str(best)


def parse_edition(data: bytes, path: Path) -> Edition:
    """The edition in a file's bytes. Anything but a whole edition is an InputError."""
    text = decode(data)
    if text is None:
        raise _not_an_edition("it is not text, or is cut inside a character; use the TXT file", path)
    # Blank lines mean nothing, so CRLF may become two line ends.
    text = text.replace("\r", "\n").replace("\u2028", "\n")
    date = _date(text[:_HEAD_LENGTH], path)
    first_rule = _FIRST_RULE.search(text)
    if not first_rule:
        raise _truncated("it ends before the first rule", path)
    end = _end_of_rules(text, first_rule.start(), path)
    if _UTF8_READ_AS_CP1252 in text:
        raise _not_an_edition("its encoding is damaged; download it again", path)
    # The contents look like section headings, and the last of them all is the first section's own.
    headings = list(_NUMBER.finditer(text, 0, first_rule.start()))
    if not headings:
        raise _truncated("its first rule is in no section", path)
    pieces = _NUMBER.split(text[headings[-1].start() : end])
    # Most rules read alike from one edition to the next, and are then held in memory once.
    numbers, printed = (list(map(sys.intern, map(str.strip, pieces[start::2]))) for start in (1, 2))
    missing = sorted({heading[1] for heading in headings}.difference(numbers))
    if len(missing) > _MOST_SECTIONS_MISSING:
        raise _truncated(f"it lacks {len(missing)} sections that its contents list, from {missing[0]} on", path)
    edition = Edition(path, date, numbers, printed)
    _tidy(edition)
    return edition


def _date(head: str, path: Path) -> str:
    found = _DATE.search(head)
    if not found or not _TITLE.search(head):
        raise _not_an_edition('it does not start with their title and "These rules are effective as of" a date', path)
    try:
        return datetime.date(int(found[3]), _MONTHS.index(found[1].lower()) + 1, int(found[2])).isoformat()
    except ValueError:
        raise _not_an_edition(f"its date, {found[1]} {found[2]}, {found[3]}, does not exist", path) from None


def _end_of_rules(text: str, start: int, path: Path) -> int:
    """Where the glossary starts, provided that all which must follow the rules is there."""
    if not (glossary := _GLOSSARY.search(text, start)):
        raise _truncated("it ends before the glossary", path)
    if not (credits := _CREDITS.search(text, glossary.end() - 1)):
        raise _truncated("it ends before the credits", path)
    if not _LEGAL_NOTICE.search(text, credits.end()):
        raise _truncated("it ends before the publisher's notice", path)
    if not _WHOLE_LAST_LINE.search(text[-200:]):
        raise _truncated("it ends in the middle of a line", path)
    return glossary.start()


def _tidy(edition: Edition) -> None:
    """Take chapter headings off the rules before them, and mend a number that its own subrules contradict."""
    numbers, printed = edition.numbers, edition.printed
    for index, number in enumerate(numbers[1:]):
        if number[-1] == "a":
            before, parent = numbers[index], number[:-1]
            is_rule = "." in before and before[-1].isdigit()
            if before != parent and is_rule and parent[-1].isdigit() and _is_out_of_order(numbers, index, parent):
                edition.misprints[before], numbers[index] = index, parent
        elif len(number) == len("100"):
            rule, _, last_line = printed[index].rpartition("\n")
            if rule and _CHAPTER.fullmatch(last_line.strip()):
                printed[index] = rule.strip()


def _is_out_of_order(numbers: list[str], index: int, parent: str) -> bool:
    """Whether `parent` fits at `index`, following on from the rule before, as the printed number then cannot."""
    section, _, rule = numbers[index - 1].rstrip("abcdefghijklmnopqrstuvwxyz").partition(".")
    return parent == f"{section}.{int(rule or 0) + 1}"


def _not_an_edition(why: str, path: Path) -> InputError:
    return InputError(f"not an edition of the Comprehensive Rules: {why}", Location(path))


def _truncated(why: str, path: Path) -> InputError:
    return InputError(f"a truncated edition of the Comprehensive Rules: {why}; download it again", Location(path))
