"""An edition of the Comprehensive Rules, and one rule of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from mtgr_conformance.citations.wording import fingerprint, plain
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.text import did_you_mean, shortened

_ITALICS = re.compile(r"(?<!\w)_([^\W_][^_]{0,200})_(?![^\W_])")
_TITLE = re.compile(r'.{0,59}[^.:"\u201d)]')
_STRAY_LINE_LENGTH = 2


@dataclass(eq=False)
class Edition:
    """Rules are kept as they were printed and tidied on demand, since a history looks at few of them."""

    path: Path
    date: str
    numbers: list[str]
    printed: list[str]
    misprints: dict[str, int] = field(default_factory=dict)
    """Where each mistyped number stands. `numbers` has the number that was meant."""
    _made: dict[int, "Rule"] = field(default_factory=dict, repr=False)

    def __getitem__(self, index: int) -> "Rule":
        if index not in self._made:
            self._made[index] = Rule(self, index)
        return self._made[index]

    def __iter__(self) -> Iterator["Rule"]:
        return map(self.__getitem__, range(len(self.numbers)))

    @cached_property
    def lowered(self) -> list[str]:
        return [text.lower() for text in self.printed]

    def numbered(self, number: str) -> list["Rule"]:
        """The rules with this number. A few editions give one number to two."""
        found = [self[index] for index, other in enumerate(self.numbers) if other == number]
        return found or ([self[self.misprints[number]]] if number in self.misprints else [])

    def look_up(self, typed: str) -> list["Rule"]:
        """As `numbered`, for a number as people type it (`CR 704.5J.`). Finding none is an error."""
        number = typed.lower().strip().removeprefix("cr").removeprefix("rule").strip(" .")
        if found := self.numbered(number):
            return found
        cause = f"the edition of {self.date} has no rule `{shortened(typed, 40)}`"
        raise InputError(cause + did_you_mean(number, self.numbers), Location(self.path))


@dataclass(eq=False)
class Rule:
    """A rule or a subrule, or a section, whose text is its title."""

    edition: Edition = field(repr=False)
    index: int

    @property
    def number(self) -> str:
        return self.edition.numbers[self.index]

    @property
    def is_section(self) -> bool:
        return "." not in self.number

    @cached_property
    def text(self) -> str:
        """A line for each paragraph and example."""
        first, *rest = (" ".join(line.split()) for line in self.edition.printed[self.index].split("\n"))
        lines = [first, *(line for line in rest if len(line) > _STRAY_LINE_LENGTH)]
        return _ITALICS.sub(r"\1", "\n".join(lines))

    @cached_property
    def digest(self) -> str:
        return fingerprint(plain(self.text))

    @cached_property
    def section(self) -> "Rule":
        return next((rule for rule in self._back() if rule.is_section), self)

    @cached_property
    def under(self) -> str:
        """The nearest heading: the name of the keyword that a subrule explains, or else its section's title."""
        if self.is_section:
            return ""
        parent = next((rule for rule in self._back() if rule.number[-1].isdigit()), self)
        return parent.text if parent is not self and _TITLE.fullmatch(parent.text) else self.section.text

    def is_under(self, heading: str) -> bool:
        return plain(self.under).lower() == plain(heading).lower()

    def neighbour(self, step: int) -> "Rule | None":
        index = self.index + step
        return self.edition[index] if 0 <= index < len(self.edition.numbers) else None

    def _back(self) -> Iterator["Rule"]:
        return map(self.edition.__getitem__, range(self.index, -1, -1))
