"""Follows a rule from one edition to another by what it says, never by its number."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from mtgr_conformance.citations.edition import Edition, Rule
from mtgr_conformance.citations.library import Library
from mtgr_conformance.citations.wording import gist

# Likeness is the share of two rules' words that they have in common, in order, plus these for their surroundings.
_SAME_HEADING = 0.15
_SAME_NEIGHBOUR = 0.1
_SAME_TEXT = 0.3
_LEAST_SHARE = 0.3
_EVIDENT_SHARE = 0.97
_LEAST_LIKENESS = 0.55
_CLEAR_LEAD = 0.03
_SHORTLIST = 12
_MOST_TWINS = 50


def follow(rule: Rule, library: Library, date: str) -> Iterator[list[Rule]]:
    """The rule's counterparts in each edition on the way to `date`, ending early where there is not exactly one."""
    for next_date in library.route(rule.edition.date, date):
        found = library.ask(next_date, partial(counterparts, rule), identities)
        yield found
        if len(found) != 1:
            return
        rule = found[0]


def identities(rules: Sequence[Rule]) -> tuple[tuple[str, str], ...]:
    return tuple((rule.number, rule.digest) for rule in rules)


def counterparts(rule: Rule, edition: Edition) -> list[Rule]:
    """The same rule in another edition: none if it is not there, and several if there is no telling which."""
    if evident := _evident(rule, edition):
        return [evident]
    ranked = _ranked(rule, edition)
    # A rule that is more like another of our own edition is that one's counterpart, however like ours it is.
    best: list[tuple[float, Rule]] = []
    for likeness, other in ranked:
        if best and likeness < best[0][0] - _CLEAR_LEAD:
            break
        if all(rival <= likeness for rival, _ in _ranked(other, rule.edition)):
            best.append((likeness, other))
    return [other for _, other in best]


def _evident(rule: Rule, edition: Edition) -> Rule | None:
    """The usual cases, which need no search: the same print, or all but a word or two of it in the same place."""
    ours, theirs = _twins(rule.edition, rule.printed), _twins(edition, rule.printed)
    if len(ours) > 1 or len(theirs) > 1:
        ours, theirs = ([twin for twin in twins if _setting(twin) == _setting(rule)] for twins in (ours, theirs))
        return theirs[0] if len(ours) == 1 == len(theirs) else None
    if theirs:
        return theirs[0]
    for other in edition.labelled(rule.number):
        is_new = not _twins(rule.edition, other.printed)
        if is_new and _share(rule, other) >= _EVIDENT_SHARE and other.is_under(rule.under):
            return other
    return None


@lru_cache(maxsize=8)
def _twins(edition: Edition, printed: str) -> list[Rule]:
    return edition.printed_as(printed)


def _surroundings(rule: Rule) -> tuple[Rule | None, ...]:
    return rule.previous, rule.next, rule.parent


def _setting(rule: Rule) -> list[str | None]:
    return [other.printed if other else None for other in _surroundings(rule)]


def _ranked(rule: Rule, edition: Edition) -> list[tuple[float, Rule]]:
    """The rules of an edition that are like this one, the most alike first."""
    scored = [(_likeness(rule, other), other) for other in set(_shortlist(rule, edition)) if other]
    return sorted((pair for pair in scored if pair[0] >= _LEAST_LIKENESS), key=lambda pair: (-pair[0], pair[1].start))


def _shortlist(rule: Rule, edition: Edition) -> Iterator[Rule | None]:
    """Rules that look alike letter by letter, or that have its print, its number or one of its neighbours."""
    from rapidfuzz import fuzz, process

    starts, texts = edition.columns()
    alike = process.extract(rule.printed, texts, scorer=fuzz.ratio, limit=_SHORTLIST, score_cutoff=45)
    yield from (edition.rule_at(starts[index]) for _, _, index in alike)
    yield from _twins(edition, rule.printed)[:_MOST_TWINS]
    yield from edition.labelled(rule.number)[:_MOST_TWINS]
    if rule.previous:
        yield from (twin.next for twin in _twins(edition, rule.previous.printed)[:_SHORTLIST])
    if rule.next:
        yield from (twin.previous for twin in _twins(edition, rule.next.printed)[:_SHORTLIST])


def _share(rule: Rule, other: Rule) -> float:
    from rapidfuzz.distance import Indel

    return Indel.normalized_similarity(gist(rule.text), gist(other.text))


def _likeness(rule: Rule, other: Rule) -> float:
    share = _share(rule, other)
    if share < _LEAST_SHARE or rule.is_section != other.is_section:
        return 0
    sides = zip(_surroundings(rule), _surroundings(other), strict=True)
    neighbours = sum(bool(ours and theirs and gist(ours.text) == gist(theirs.text)) for ours, theirs in sides)
    return share + _SAME_TEXT * (share == 1) + _SAME_HEADING * other.is_under(rule.under) + _SAME_NEIGHBOUR * neighbours
