"""An edition of the Comprehensive Rules, and one rule of it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase

from mtgr_conformance.citations.wording import content_words, plain, searchable
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.citations import rule_number, short_hash
from mtgr_conformance.text import did_you_mean, shortened

# Older editions mark italics with underscores. A longer run is a blank in a card's name.
_ITALICS = re.compile(r"(?<!_)_{1,2}(?!_)")
_TITLE = re.compile(r'.{0,59}[^.:"\u201d)]')
_STRAY_LINE_LENGTH = 2


class Edition:
    def __init__(self, path: Path, date: str, printed_rules: Iterable[tuple[str, str]]) -> None:
        """`printed_rules` has the number and the text of each rule, as they are printed."""
        self.path = path
        self.date = date
        self.rules: list[Rule] = []
        section = parent = None
        for index, (label, printed) in enumerate(printed_rules):
            rule = Rule(self, index, label, printed, section, parent if label[-1].isalpha() else None)
            self.rules.append(rule)
            if not rule.is_subrule:
                parent = rule
            if rule.is_section:
                section = rule

    def __iter__(self) -> Iterator["Rule"]:
        return iter(self.rules)

    def printed_as(self, printed: str) -> list["Rule"]:
        return [rule for rule in self.rules if rule.printed == printed]

    def numbered(self, number: str) -> list["Rule"]:
        """The rules with this number. A few editions give one number to two rules."""
        return [rule for rule in self.rules if number in (rule.label, rule.number)]

    def look_up(self, typed: str) -> list["Rule"]:
        """As `numbered`, for a number as people type it. Raises InputError if no rule has it."""
        number = rule_number(typed)
        if found := self.numbered(number):
            return found
        cause = f"the edition of {self.date} has no rule `{shortened(typed, 40)}`"
        raise InputError(cause + did_you_mean(number, (rule.number for rule in self)), Location(self.path))


@dataclass(eq=False)
class Rule:
    """A rule or a subrule, or a section, whose text is its title."""

    edition: Edition = field(repr=False)
    index: int
    label: str
    """Its number as printed, which may be a misprint."""
    printed: str = field(repr=False)
    last_section: "Rule | None" = field(repr=False)
    parent: "Rule | None" = field(repr=False)
    """The rule of which this is a subrule."""

    @property
    def previous(self) -> "Rule | None":
        return self.edition.rules[self.index - 1] if self.index else None

    @property
    def next(self) -> "Rule | None":
        return self.edition.rules[self.index + 1] if self.index + 1 < len(self.edition.rules) else None

    @property
    def is_section(self) -> bool:
        return "." not in self.label

    @property
    def is_subrule(self) -> bool:
        return self.label[-1].isalpha()

    @property
    def section(self) -> "Rule":
        return self if self.is_section else self.last_section or self

    @property
    def number(self) -> str:
        """Its label, unless the rule before it and its own first subrule agree on another number."""
        if self.is_section or self.is_subrule or not (self.previous and self.next):
            return self.label
        section, _, rule = self.previous.label.rstrip(ascii_lowercase).partition(".")
        expected = f"{section}.{int(rule or 0) + 1}"
        return expected if self.next.label == f"{expected}a" else self.label

    @cached_property
    def text(self) -> str:
        """A line for each paragraph and example."""
        first, *rest = (" ".join(line.split()) for line in _ITALICS.sub("", self.printed).split("\n"))
        return "\n".join([first, *(line for line in rest if len(line) > _STRAY_LINE_LENGTH)])

    @cached_property
    def searchable(self) -> str:
        return searchable(self.text)

    @cached_property
    def words(self) -> list[str]:
        return content_words(self.text)

    @cached_property
    def digest(self) -> str:
        return short_hash(plain(self.text))

    @property
    def under(self) -> str:
        """The nearest heading: the name of the keyword that a subrule explains, or else its section's title."""
        if self.is_section:
            return ""
        return self.parent.text if self.parent and _TITLE.fullmatch(self.parent.text) else self.section.text

    def is_under(self, heading: str) -> bool:
        return plain(self.under).lower() == plain(heading).lower()


def identities(rules: Sequence[Rule]) -> tuple[tuple[str, str], ...]:
    """What must be equal for rules from two files of one edition to count as the same rules."""
    return tuple((rule.number, rule.digest) for rule in rules)
