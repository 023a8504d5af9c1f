"""A rule's renumberings and rewordings."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from mtgr_conformance.citations.edition import Rule
from mtgr_conformance.citations.library import Library
from mtgr_conformance.citations.lineage import follow, identities
from mtgr_conformance.citations.wording import spaced_tokens, word_diff
from mtgr_conformance.errors import InputError, Location


@dataclass(frozen=True)
class Event:
    kind: Literal["renumbered", "reworded"]
    before: Rule
    after: Rule

    @property
    def diff(self) -> str:
        return word_diff(spaced_tokens(self.before.text), spaced_tokens(self.after.text))


@dataclass(frozen=True)
class History:
    versions: list[Rule]
    """The rule in each edition, oldest first."""
    lost_in: str | None
    """The edition before those, if the rule could not be followed into it."""
    candidates: list[Rule]
    """The rules of that edition between which there is no telling."""

    @property
    def events(self) -> Iterator[Event]:
        for before, after in pairwise(self.versions):
            if before.number != after.number:
                yield Event("renumbered", before, after)
            if before.text != after.text and before.digest != after.digest:
                yield Event("reworded", before, after)

    def count(self, kind: str) -> int:
        return sum(event.kind == kind for event in self.events)


def trace(number: str, library: Library, since: str | None = None) -> History:
    """Follow a rule of the newest edition back to the edition in force on `since`, or to the oldest."""
    rule, *others = library.ask(library.dates[-1], lambda edition: edition.look_up(number), identities)
    if others:
        cause = f"the edition of {rule.edition.date} gives the number {rule.number} to more than one rule"
        raise InputError(f"{cause}; leave it out, or add a newer one", Location(rule.edition.path))
    oldest = max((date for date in library.dates if since and date <= since), default=library.dates[0])
    versions = [rule]
    for date, found in zip(library.route(rule.edition.date, oldest), follow(rule, library, oldest), strict=False):
        if len(found) != 1:
            return History(versions[::-1], date, found)
        versions += found
    return History(versions[::-1], None, [])
