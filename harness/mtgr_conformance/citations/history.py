"""Follows a rule from one edition to another by what it says, never by its number."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Literal

from mtgr_conformance.citations.edition import Edition, Rule, identities
from mtgr_conformance.citations.reader import Editions
from mtgr_conformance.citations.wording import spaced_tokens, word_diff
from mtgr_conformance.errors import InputError, Location

# Similarity is the share of two rules' words that they have in common, in order, plus these for their surroundings.
_SAME_HEADING = 0.15
_SAME_NEIGHBOUR = 0.1
_SAME_TEXT = 0.3
_LEAST_SHARE = 0.3
_LEAST_SIMILARITY = 0.55
_CLEAR_LEAD = 0.03
_SHORTLIST = 12
_MOST_COPIES = 50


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
    """The edition before the oldest version, if the rule could not be followed into it."""
    candidates: list[Rule]
    """The rules of that edition that are equally likely to be this one."""

    @property
    def events(self) -> Iterator[Event]:
        for before, after in pairwise(self.versions):
            if before.number != after.number:
                yield Event("renumbered", before, after)
            if before.digest != after.digest:
                yield Event("reworded", before, after)

    def count(self, kind: str) -> int:
        return sum(event.kind == kind for event in self.events)


def trace(number: str, editions: Editions, since: str | None = None) -> History:
    """Follow a rule of the newest edition back to the edition in force on `since`, or to the oldest."""
    rule, *others = editions.look_up(editions.dates[-1], number)
    if others:
        cause = f"the edition of {rule.edition.date} gives the number {rule.number} to more than one rule"
        raise InputError(f"{cause}; leave it out, or add a newer one", Location(rule.edition.path))
    oldest = max((date for date in editions.dates if since and date <= since), default=editions.dates[0])
    versions = [rule]
    for date, found in follow(rule, editions, oldest):
        if len(found) != 1:
            return History(versions[::-1], date, found)
        versions += found
    return History(versions[::-1], None, [])


def follow(rule: Rule, editions: Editions, date: str) -> Iterator[tuple[str, list[Rule]]]:
    """Each edition on the way to `date`, with the rule's counterparts in it. Stops if there is not exactly one."""
    for next_date in editions.dates_between(rule.edition.date, date):
        found = editions.ask(next_date, partial(counterparts, rule), identities)
        yield next_date, found
        if len(found) != 1:
            return
        rule = found[0]


def counterparts(rule: Rule, edition: Edition) -> list[Rule]:
    """The same rule in another edition: none if it is not there, and several if they are equally likely."""
    identical = edition.printed_as(rule.printed)
    if len(identical) == 1 == len(rule.edition.printed_as(rule.printed)):
        return identical
    best: list[tuple[float, Rule]] = []
    for similarity, other in _ranked(rule, edition):
        if best and similarity < best[0][0] - _CLEAR_LEAD:
            break
        # A candidate that is more like some other rule of our edition is the counterpart of that rule instead.
        if all(rival <= similarity for rival, _ in _ranked(other, rule.edition)):
            best.append((similarity, other))
    return [other for _, other in best]


def _ranked(rule: Rule, edition: Edition) -> list[tuple[float, Rule]]:
    """The rules of an edition that are like this one, the most alike first."""
    scored = [(_similarity(rule, other), other) for other in set(_shortlist(rule, edition)) if other]
    return sorted((pair for pair in scored if pair[0] >= _LEAST_SIMILARITY), key=lambda pair: (-pair[0], pair[1].index))


def _shortlist(rule: Rule, edition: Edition) -> Iterator[Rule | None]:
    """Rules that look alike letter by letter, or that have its text, its number or one of its neighbours."""
    from rapidfuzz import fuzz, process

    texts = [other.printed for other in edition]
    alike = process.extract(rule.printed, texts, scorer=fuzz.ratio, limit=_SHORTLIST, score_cutoff=45)
    yield from (edition.rules[index] for _, _, index in alike)
    yield from edition.printed_as(rule.printed)[:_MOST_COPIES]
    yield from edition.numbered(rule.number)[:_MOST_COPIES]
    if rule.previous:
        yield from (copy.next for copy in edition.printed_as(rule.previous.printed)[:_SHORTLIST])
    if rule.next:
        yield from (copy.previous for copy in edition.printed_as(rule.next.printed)[:_SHORTLIST])


def _similarity(rule: Rule, other: Rule) -> float:
    from rapidfuzz.distance import Indel

    share = Indel.normalized_similarity(rule.words, other.words)
    if share < _LEAST_SHARE or rule.is_section != other.is_section:
        return 0
    sides = ((rule.previous, other.previous), (rule.next, other.next), (rule.parent, other.parent))
    neighbours = sum(1 for ours, theirs in sides if ours and theirs and ours.words == theirs.words)
    return share + _SAME_TEXT * (share == 1) + _SAME_HEADING * other.is_under(rule.under) + _SAME_NEIGHBOUR * neighbours
