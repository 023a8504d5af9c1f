"""An edition of the Comprehensive Rules, and one rule of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from string import ascii_lowercase

from mtgr_conformance.citations.wording import plain
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.citations import short_hash
from mtgr_conformance.text import did_you_mean, shortened

# Comparing two rules takes time by the square of their length. Real editions stay far below both limits.
MOST_RULES = 20_000
LONGEST_RULE = 20_000

NUMBERED_LINE = re.compile(
    r"""\n[^\S\n]*+
    ([0-9]{3} (?:
        \.[0-9]{1,4}[a-z]{0,2}(?![a-z0-9])       # a rule or subrule, even with no dot or space after it
      | \.[ ][0-9]{1,4}(?:[a-z]{1,2}\b|(?=\.))   # the same, with a stray space inside
      | (?=\.(?![0-9]))                          # a section, whose dot tells it from a count
    )) \.?""",
    re.VERBOSE,
)
_CHAPTER = re.compile(r"[0-9]{1,2}\.\s?[A-Z].{0,60}")
# Older editions mark italics with underscores. A longer run is a blank in a card's name.
_ITALICS = re.compile(r"(?<!_)_{1,2}(?!_)")
_TITLE = re.compile(r'.{0,59}[^.:"\u201d)]')
_STRAY_LINE_LENGTH = 2
_MOST_SUBRULES = 100


@dataclass(eq=False)
class Edition:
    """Rules are cut from the text on demand, since a history looks at only a few in each edition."""

    path: Path
    date: str
    body: str = field(repr=False)
    """From the line end before the first section to the end of the last rule."""
    _rules: dict[int, "Rule"] = field(default_factory=dict, repr=False)

    def __iter__(self) -> Iterator["Rule"]:
        return map(self.rule_at, self.columns()[0])

    @lru_cache(maxsize=4)  # noqa: B019 - it holds on to four editions at most.
    def columns(self) -> tuple[list[int], list[str]]:
        """Where each rule starts, and its raw text, for searching them all."""
        lines = list(islice(NUMBERED_LINE.finditer(self.body), MOST_RULES + 1))
        if len(lines) > MOST_RULES:
            raise InputError(f"more rules than the limit of {MOST_RULES:,}", Location(self.path))
        starts = [line.start() for line in lines]
        return starts, [
            self.cut(line[1], line.end(), end) for line, end in zip(lines, [*starts[1:], None], strict=True)
        ]

    def cut(self, number: str, start: int, end: int | None) -> str:
        if len(text := self.body[start:end]) > LONGEST_RULE:
            cause = f"rule {number} is longer than the limit of {LONGEST_RULE:,} characters"
            raise InputError(cause, Location(self.path))
        return text

    def rule_at(self, position: int) -> "Rule":
        """The rule to which that character of the body belongs."""
        start = self.body.rfind("\n", 0, position + 1)
        while not (line := NUMBERED_LINE.match(self.body, start)):
            start = self.body.rindex("\n", 0, start)
        if start not in self._rules:
            self._rules[start] = Rule(self, start, line.end(), line[1].replace(" ", ""))
        return self._rules[start]

    def printed_as(self, printed: str) -> list["Rule"]:
        return [rule for rule in self._containing(printed) if rule.printed == printed]

    def labelled(self, number: str) -> list["Rule"]:
        """A quick `numbered`, which may miss a rule whose number is misprinted."""
        return [rule for rule in self._containing(number) if rule.number == number]

    def numbered(self, number: str) -> list["Rule"]:
        """The rules with this number. A few editions give one number to two."""
        # A rule whose section is mistyped is found as the one before its first subrule.
        near = {other for rule in self._containing(f"{number[:3]}.") for other in (rule.previous, rule) if other}
        return sorted((rule for rule in near if number in (rule.number, rule.label)), key=lambda rule: rule.start)

    def look_up(self, typed: str) -> list["Rule"]:
        """As `numbered`, for a number as people type it (`CR 704.5J.`). Lookup none is an error."""
        number = typed.lower().strip().removeprefix("cr").removeprefix("rule").strip(" .")
        if found := self.numbered(number):
            return found
        cause = f"the edition of {self.date} has no rule `{shortened(typed, 40)}`"
        raise InputError(cause + did_you_mean(number, (rule.number for rule in self)), Location(self.path))

    def _containing(self, text: str) -> Iterator["Rule"]:
        position = 0
        while position < len(self.body) and (position := self.body.find(text, position)) >= 0:
            yield (rule := self.rule_at(position))
            position = rule.end


@dataclass(eq=False)
class Rule:
    """A rule or a subrule, or a section, whose text is its title."""

    edition: Edition = field(repr=False)
    start: int
    text_start: int
    label: str
    """Its number as printed."""

    @cached_property
    def end(self) -> int:
        following = NUMBERED_LINE.search(self.edition.body, self.text_start)
        return following.start() if following else len(self.edition.body)

    @property
    def previous(self) -> "Rule | None":
        return self.edition.rule_at(self.start - 1) if self.start else None

    @property
    def next(self) -> "Rule | None":
        return self.edition.rule_at(self.end) if self.end < len(self.edition.body) else None

    @property
    def is_section(self) -> bool:
        return "." not in self.label

    @property
    def is_subrule(self) -> bool:
        return not self.label[-1].isdigit()

    @cached_property
    def number(self) -> str:
        """Its label, unless the rule before it and its own first subrule agree on another number."""
        if self.is_section or self.is_subrule or not (self.previous and self.next):
            return self.label
        section, _, rule = self.previous.label.rstrip(ascii_lowercase).partition(".")
        due = f"{section}.{int(rule or 0) + 1}"
        return due if self.next.label == f"{due}a" else self.label

    @cached_property
    def printed(self) -> str:
        """Its raw text, less any chapter heading that follows it."""
        printed = self.edition.cut(self.label, self.text_start, self.end).strip()
        before, _, last_line = printed.rpartition("\n")
        if before and _CHAPTER.fullmatch(last_line.strip()) and self.next and self.next.is_section:
            return before.strip()
        return printed

    @cached_property
    def text(self) -> str:
        """A line for each paragraph and example."""
        first, *rest = (" ".join(line.split()) for line in _ITALICS.sub("", self.printed).split("\n"))
        return "\n".join([first, *(line for line in rest if len(line) > _STRAY_LINE_LENGTH)])

    @cached_property
    def digest(self) -> str:
        return short_hash(plain(self.text))

    @cached_property
    def section(self) -> "Rule":
        # Leaping to the line that starts as the heading should saves a walk through hundreds of keywords.
        leap = self.edition.body.rfind(f"\n{self.number[:3]}. ", 0, self.end)
        start = self.edition.rule_at(leap) if leap >= 0 else self
        return next((rule for rule in start._back() if rule.is_section), self)

    @cached_property
    def parent(self) -> "Rule | None":
        """The rule of which this is a subrule."""
        before = islice(self._back(), _MOST_SUBRULES) if self.is_subrule else ()
        return next((rule for rule in before if not rule.is_subrule), None)

    @cached_property
    def under(self) -> str:
        """The nearest heading: the name of the keyword that a subrule explains, or else its section's title."""
        if self.is_section:
            return ""
        return self.parent.text if self.parent and _TITLE.fullmatch(self.parent.text) else self.section.text

    def is_under(self, heading: str) -> bool:
        return self.under == heading or plain(self.under).lower() == plain(heading).lower()

    def _back(self) -> Iterator["Rule"]:
        rule: Rule | None = self
        while rule:
            yield rule
            rule = rule.previous


def identities(rules: Sequence[Rule]) -> tuple[tuple[str, str], ...]:
    """What must be equal for rules from two files of one edition to count as the same rules."""
    return tuple((rule.number, rule.digest) for rule in rules)
