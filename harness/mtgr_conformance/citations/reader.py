"""Reads editions from the TXT files that Wizards of the Coast posts: one file, or a folder of them."""

import datetime
import re
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import TypeVar

from mtgr_conformance.citations.edition import NUMBERED_LINE, Edition, Rule, identities
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, files_below, read_bytes

T = TypeVar("T")

SIZE_LIMIT = 8 * MEBIBYTE

_HEAD_LENGTH = 4000
_SAMPLE_LENGTH = 20_000
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TITLE = re.compile(r"Comprehensive\s+Rules", re.IGNORECASE)
_DATE = re.compile(
    rf"rules\s+are\s+\w+\s+as\s+of\s*({'|'.join(_MONTHS)})[a-z.]*\s*([0-9]{{1,2}})[a-z]*[,\s]\s*([0-9]{{4}})\b",
    re.IGNORECASE,
)

_FIRST_SECTION = re.compile(r"\n[^\S\n]*+[0-9]{3}\.(?![0-9])")
_FIRST_RULE = re.compile(r"\n[^\S\n]*+[0-9]{3}\.[0-9]")
_GLOSSARY, _CREDITS = (re.compile(rf"{name}[^\S\n]*+\n") for name in ("Glossary", "Credits"))
_LEGAL_NOTICE = re.compile(r"Published\s+by\s+Wizards.{0,2000}?[0-9]{4}\s+Wizards", re.DOTALL)
# A line end that is inside a paragraph: before words that start nothing, or inside a cross-reference.
_WRAP = re.compile(
    r"""(\S) [^\S\n]*+ \n [^\S\n]*+ (?! \n | Example: | [0-9]{3}\. | [0-9]\.[ ][A-Z] )
      | (\b(?:rule|[Ss]ee) | \b(?:rules|steps|and|or|in) | ,["\u201d]?) [^\S\n]*+ \n [^\S\n]*+ (?=[0-9]{3}\.)""",
    re.VERBOSE,
)
_WHOLE_LAST_LINE = re.compile(r"(?:\n|[^\s.]{2}\.|\.com>?|\bInc)\s*\Z")
_UTF8_READ_AS_CP1252 = "\u00e2\u20ac"
# The contents are kept by hand and may be slightly off, so only a longer gap counts.
_MOST_SECTIONS_MISSING = 2


def edition_files(rules: Path) -> list[Path]:
    """The file itself, or the TXT files in the folder and below it. Hidden ones are passed over."""
    if not rules.is_dir():
        return [rules]
    found = list(files_below(rules, (".txt",)))
    if not found:
        raise InputError("the folder holds no .txt file of the Comprehensive Rules", Location(rules))
    return sorted(found)


class Editions:
    def __init__(self, files: Iterable[Path], on_each: Callable[[], None] = lambda: None) -> None:
        self._by_date: dict[str, list[Edition]] = {}
        for edition in map(read_edition, files):
            self._by_date.setdefault(edition.date, []).append(edition)
            on_each()
        self.dates = sorted(self._by_date)

    def choose(self, date: str | None) -> str:
        """The date asked for, if it is at hand, or else with none asked for the newest."""
        if date is None:
            return self.dates[-1]
        if date not in self.dates:
            nearest = [*[d for d in self.dates if d < date][-1:], *[d for d in self.dates if d > date][:1]]
            raise InputError(f"no edition of {date} is among the rules given; nearest: {' and '.join(nearest)}")
        return date

    def dates_between(self, start: str, end: str) -> list[str]:
        """The dates after `start`, up to and including `end`, in either direction."""
        low, high = sorted((start, end))
        return sorted((date for date in self.dates if low <= date <= high and date != start), reverse=end < start)

    def look_up(self, date: str, number: str) -> list[Rule]:
        return self.ask(date, lambda edition: edition.look_up(number), identities)

    def ask(self, date: str, question: Callable[[Edition], T], key: Callable[[T], Hashable]) -> T:
        """Put a question to an edition. One that was posted more than once must give the same answer each time."""
        first, *others = self._by_date[date]
        answer = question(first)
        for other in others:
            if key(question(other)) != key(answer):
                cause = f"this and {first.path} are both dated {date}, but differ on a rule that is needed; keep one"
                raise InputError(cause, Location(other.path))
        return answer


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
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u2028", "\n")
    date = _date(text[:_HEAD_LENGTH], path)
    # The introduction names rules too, perhaps at the start of a wrapped line.
    contents = _FIRST_SECTION.search(text)
    if not contents or not (first_rule := _FIRST_RULE.search(text, contents.end())):
        raise _truncated("it ends before the first rule", path)
    end, is_wrapped = _end_of_rules(text, first_rule.start(), path)
    if _UTF8_READ_AS_CP1252 in text[:_SAMPLE_LENGTH]:
        raise _not_an_edition("its encoding is damaged; download it again", path)
    # The contents look like section headings, and the last of them all is the first section's own.
    headings = list(NUMBERED_LINE.finditer(text, contents.start(), first_rule.start()))
    body = text[headings[-1].start() : end]
    edition = Edition(path, date, _WRAP.sub(r"\1\2 ", body) if is_wrapped else body)
    missing = _missing_sections(edition, sorted({heading[1] for heading in headings}))
    if len(missing) > _MOST_SECTIONS_MISSING:
        raise _truncated(f"it lacks {len(missing)} sections that its contents list, from {missing[0]} on", path)
    return edition


def _date(head: str, path: Path) -> str:
    found = _DATE.search(head)
    if not found or not _TITLE.search(head):
        raise _not_an_edition('it does not start with their title and "These rules are effective as of" a date', path)
    try:
        return datetime.date(int(found[3]), _MONTHS.index(found[1].lower()) + 1, int(found[2])).isoformat()
    except ValueError:
        raise _not_an_edition(f"its date, {found[1]} {found[2]}, {found[3]}, does not exist", path) from None


def _end_of_rules(text: str, start: int, path: Path) -> tuple[int, bool]:
    """Where the glossary starts, and whether the closing notice shows that long lines are wrapped."""
    if not (glossary := _heading(_GLOSSARY, text, start)):
        raise _truncated("it ends before the glossary", path)
    if not (credits := _heading(_CREDITS, text, glossary.end())):
        raise _truncated("it ends before the credits", path)
    if not (notice := _LEGAL_NOTICE.search(text, credits.end())):
        raise _truncated("it ends before the publisher's notice", path)
    if not _WHOLE_LAST_LINE.search(text[-200:]):
        raise _truncated("it ends in the middle of a line", path)
    return glossary.start(), "\n" in notice[0]


def _heading(name: re.Pattern[str], text: str, start: int) -> re.Match[str] | None:
    """The first place from `start` where the name is alone on its line."""
    for found in name.finditer(text, start):
        if not text[text.rfind("\n", 0, found.start()) + 1 : found.start()].strip():
            return found
    return None


def _missing_sections(edition: Edition, listed: list[str]) -> list[str]:
    """One quick pass finds them all in most editions. Otherwise every rule's number is read."""
    position = 0
    for number in listed:
        if (position := edition.body.find(f"\n{number}.", position)) < 0:
            present = {label[:3] for label in NUMBERED_LINE.findall(edition.body)}
            return [number for number in listed if number not in present]
    return []


def _not_an_edition(why: str, path: Path) -> InputError:
    return InputError(f"not an edition of the Comprehensive Rules: {why}", Location(path))


def _truncated(why: str, path: Path) -> InputError:
    return InputError(f"a truncated edition of the Comprehensive Rules: {why}; download it again", Location(path))
