"""Reads editions from the TXT files that Wizards of the Coast posts: one file, or a folder of them."""

import datetime
import re
from bisect import bisect
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TypeVar

from mtgr_conformance.citations.edition import Edition, Rule, identities
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, files_below, read_bytes

T = TypeVar("T")

SIZE_LIMIT = 8 * MEBIBYTE
# The time to compare two rules grows with the square of their length. Real editions stay far below both limits.
MOST_RULES = 20_000
LONGEST_RULE = 20_000

_HEAD_LENGTH = 4000
_SAMPLE_LENGTH = 20_000
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TITLE = re.compile(r"Comprehensive\s+Rules", re.IGNORECASE)
_DATE = re.compile(
    rf"rules\s+are\s+\w+\s+as\s+of\s*({'|'.join(_MONTHS)})[a-z.]*\s*([0-9]{{1,2}})[a-z]*[,\s]\s*([0-9]{{4}})\b",
    re.IGNORECASE,
)

_NUMBERED_LINE = re.compile(
    r"""\n[^\S\n]*+
    ([0-9]{3} (?:
        \.[0-9]{1,4}[a-z]{0,2}(?![a-z0-9])       # a rule or subrule, even with no dot or space after it
      | \.[ ][0-9]{1,4}(?:[a-z]{1,2}\b|(?=\.))   # the same, with a stray space inside
      | (?=\.(?![0-9]))                          # a section, whose dot tells it from a count
    )) \.?""",
    re.VERBOSE,
)
_CHAPTER = re.compile(r"[0-9]{1,2}\.\s?[A-Z].{0,60}")
_FIRST_SECTION = re.compile(r"\n[^\S\n]*+[0-9]{3}\.(?![0-9])")
_FIRST_RULE = re.compile(r"\n[^\S\n]*+[0-9]{3}\.[0-9]")
_GLOSSARY, _CREDITS = (re.compile(rf"\n[^\S\n]*+{name}[^\S\n]*+(?=\n)") for name in ("Glossary", "Credits"))
_LEGAL_NOTICE = re.compile(r"Published\s+by\s+Wizards.{0,2000}?[0-9]{4}\s+Wizards", re.DOTALL)
# A line end inside a paragraph: the next line starts no rule, heading or example, or continues a cross-reference.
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
    """The file itself, or the TXT files in the folder and below it. Hidden files are skipped."""
    if not rules.is_dir():
        return [rules]
    found = list(files_below(rules, (".txt",)))
    if not found:
        raise InputError("the folder holds no .txt file of the Comprehensive Rules", Location(rules))
    return sorted(found)


class Editions:
    """The editions that the user gave, by date."""

    def __init__(self, files: Iterable[Path], on_each: Callable[[], None] = lambda: None) -> None:
        self._by_date: dict[str, list[Edition]] = {}
        for edition in map(read_edition, files):
            self._by_date.setdefault(edition.date, []).append(edition)
            on_each()
        self.dates = sorted(self._by_date)

    def choose(self, date: str | None) -> str:
        """The date that the user named, which must be that of an edition, or else the newest."""
        if date is None:
            return self.dates[-1]
        if date not in self.dates:
            position = bisect(self.dates, date)
            nearest = self.dates[max(position - 1, 0) : position + 1]
            raise InputError(f"no edition of {date} is among the rules given; nearest: {' and '.join(nearest)}")
        return date

    def dates_between(self, start: str, end: str) -> list[str]:
        """The dates after `start`, up to and including `end`, in either direction."""
        low, high = sorted((start, end))
        return sorted((date for date in self.dates if low <= date <= high and date != start), reverse=end < start)

    def look_up(self, date: str, number: str) -> list[Rule]:
        return self.ask(date, lambda edition: edition.look_up(number), identities)

    def ask(self, date: str, question: Callable[[Edition], T], key: Callable[[T], Hashable]) -> T:
        """Put a question to an edition. If several files have its date, they must all give the same answer."""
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
    # The lines of the contents look like section headings. The last one before the first rule is a real heading.
    headings = list(_NUMBERED_LINE.finditer(text, contents.start(), first_rule.start()))
    body = text[headings[-1].start() : end]
    edition = Edition(path, date, _printed_rules(_WRAP.sub(r"\1\2 ", body) if is_wrapped else body, path))
    missing = sorted({heading[1] for heading in headings} - {rule.label[:3] for rule in edition})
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
    if not (glossary := _GLOSSARY.search(text, start)):
        raise _truncated("it ends before the glossary", path)
    if not (credits := _CREDITS.search(text, glossary.end())):
        raise _truncated("it ends before the credits", path)
    if not (notice := _LEGAL_NOTICE.search(text, credits.end())):
        raise _truncated("it ends before the publisher's notice", path)
    if not _WHOLE_LAST_LINE.search(text[-200:]):
        raise _truncated("it ends in the middle of a line", path)
    return glossary.start(), "\n" in notice[0]


def _printed_rules(body: str, path: Path) -> Iterator[tuple[str, str]]:
    """The number and the text of each rule."""
    starts = list(islice(_NUMBERED_LINE.finditer(body), MOST_RULES + 1))
    if len(starts) > MOST_RULES:
        raise InputError(f"more rules than the limit of {MOST_RULES:,}", Location(path))
    for start, following in zip(starts, [*starts[1:], None], strict=True):
        label, text = start[1].replace(" ", ""), body[start.end() : following.start() if following else None].strip()
        if len(text) > LONGEST_RULE:
            raise InputError(f"rule {label} is longer than the limit of {LONGEST_RULE:,} characters", Location(path))
        if following and "." not in following[1]:  # A chapter's heading may come before a section's.
            before, _, last_line = text.rpartition("\n")
            if before and _CHAPTER.fullmatch(last_line.strip()):
                text = before.strip()
        yield label, text


def _not_an_edition(why: str, path: Path) -> InputError:
    return InputError(f"not an edition of the Comprehensive Rules: {why}", Location(path))


def _truncated(why: str, path: Path) -> InputError:
    return InputError(f"a truncated edition of the Comprehensive Rules: {why}; download it again", Location(path))
