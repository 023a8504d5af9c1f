"""The editions at hand: one file, or a folder of them."""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import TypeVar

from mtgr_conformance.citations.edition import Edition
from mtgr_conformance.citations.reader import read_edition
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import files_below

T = TypeVar("T")


def edition_files(rules: Path) -> list[Path]:
    """The file itself, or the TXT files in the folder and below it. Hidden ones are passed over."""
    if not rules.is_dir():
        return [rules]
    found = list(files_below(rules, (".txt",)))
    if not found:
        raise InputError("the folder holds no .txt file of the Comprehensive Rules", Location(rules))
    return sorted(found)


class Library:
    def __init__(self, files: Iterable[Path], on_each: Callable[[], None] = lambda: None) -> None:
        self._postings: dict[str, list[Edition]] = {}
        for edition in map(read_edition, files):
            self._postings.setdefault(edition.date, []).append(edition)
            on_each()
        self.dates = sorted(self._postings)

    def choose(self, date: str | None) -> str:
        """The date asked for, if it is at hand, or else with none asked for the newest."""
        if date is None:
            return self.dates[-1]
        if date not in self.dates:
            nearest = [*[d for d in self.dates if d < date][-1:], *[d for d in self.dates if d > date][:1]]
            raise InputError(f"no edition of {date} is among the rules given; nearest: {' and '.join(nearest)}")
        return date

    def route(self, start: str, end: str) -> list[str]:
        """The dates after `start`, up to and including `end`, in either direction."""
        low, high = sorted((start, end))
        return sorted((date for date in self.dates if low <= date <= high and date != start), reverse=end < start)

    def ask(self, date: str, question: Callable[[Edition], T], essence: Callable[[T], Hashable]) -> T:
        """Put a question to an edition. One that was posted more than once must give the same answer each time."""
        first, *others = self._postings[date]
        answer = question(first)
        for other in others:
            if essence(question(other)) != essence(answer):
                cause = f"this and {first.path} are both dated {date}, but differ on a rule that is needed; keep one"
                raise InputError(cause, Location(other.path))
        return answer
