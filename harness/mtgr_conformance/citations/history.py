"""Follows a rule from one edition to another by what it says, never by its number."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise
from typing import Literal

from mtgr_conformance.citations.edition import Edition, Rule, identities
from mtgr_conformance.citations.reader import Editions
from mtgr_conformance.citations.wording import content_words, spaced_tokens, word_diff
from mtgr_conformance.errors import InputError, Location

# Similarity is the share of two rules' words that they have in common, in order, plus these for their surroundings.
_SAME_HEADING = 0.15
_SAME_NEIGHBOUR = 0.1
_SAME_TEXT = 0.3
_LEAST_SHARE = 0.3
_OBVIOUS_SHARE = 0.97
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
    """The same rule in another edition: none if it is not there, and several if there is no telling which."""
    if obvious := _obvious(rule, edition):
        return [obvious]
    ranked = _ranked(rule, edition)
    # A rule that is more like another of our own edition is that one's counterpart, however like ours it is.
    best: list[tuple[float, Rule]] = []
    for similarity, other in ranked:
        if best and similarity < best[0][0] - _CLEAR_LEAD:
            break
        if all(rival <= similarity for rival, _ in _ranked(other, rule.edition)):
            best.append((similarity, other))
    return [other for _, other in best]


def _obvious(rule: Rule, edition: Edition) -> Rule | None:
    """The usual cases, which need no search: the same print, or all but a word or two of it in the same place."""
    ours, theirs = _same_print(rule.edition, rule.printed), _same_print(edition, rule.printed)
    if len(ours) > 1 or len(theirs) > 1:
        ours, theirs = ([copy for copy in copies if _context(copy) == _context(rule)] for copies in (ours, theirs))
        return theirs[0] if len(ours) == 1 == len(theirs) else None
    if theirs:
        return theirs[0]
    for other in edition.labelled(rule.number):
        is_new = not _same_print(rule.edition, other.printed)
        if is_new and _share(rule, other) >= _OBVIOUS_SHARE and other.is_under(rule.under):
            return other
    return None


@lru_cache(maxsize=8)
def _same_print(edition: Edition, printed: str) -> list[Rule]:
    return edition.printed_as(printed)


def _surroundings(rule: Rule) -> tuple[Rule | None, ...]:
    return rule.previous, rule.next, rule.parent


def _context(rule: Rule) -> list[str | None]:
    return [other.printed if other else None for other in _surroundings(rule)]


def _ranked(rule: Rule, edition: Edition) -> list[tuple[float, Rule]]:
    """The rules of an edition that are like this one, the most alike first."""
    scored = [(_similarity(rule, other), other) for other in set(_shortlist(rule, edition)) if other]
    return sorted((pair for pair in scored if pair[0] >= _LEAST_SIMILARITY), key=lambda pair: (-pair[0], pair[1].start))


def _shortlist(rule: Rule, edition: Edition) -> Iterator[Rule | None]:
    """Rules that look alike letter by letter, or that have its print, its number or one of its neighbours."""
    from rapidfuzz import fuzz, process

    starts, texts = edition.columns()
    alike = process.extract(rule.printed, texts, scorer=fuzz.ratio, limit=_SHORTLIST, score_cutoff=45)
    yield from (edition.rule_at(starts[index]) for _, _, index in alike)
    yield from _same_print(edition, rule.printed)[:_MOST_COPIES]
    yield from edition.labelled(rule.number)[:_MOST_COPIES]
    if rule.previous:
        yield from (copy.next for copy in _same_print(edition, rule.previous.printed)[:_SHORTLIST])
    if rule.next:
        yield from (copy.previous for copy in _same_print(edition, rule.next.printed)[:_SHORTLIST])


def _share(rule: Rule, other: Rule) -> float:
    from rapidfuzz.distance import Indel

    return Indel.normalized_similarity(content_words(rule.text), content_words(other.text))


def _similarity(rule: Rule, other: Rule) -> float:
    share = _share(rule, other)
    if share < _LEAST_SHARE or rule.is_section != other.is_section:
        return 0
    sides = zip(_surroundings(rule), _surroundings(other), strict=True)
    neighbours = sum(
        bool(ours and theirs and content_words(ours.text) == content_words(theirs.text)) for ours, theirs in sides
    )
    return share + _SAME_TEXT * (share == 1) + _SAME_HEADING * other.is_under(rule.under) + _SAME_NEIGHBOUR * neighbours
