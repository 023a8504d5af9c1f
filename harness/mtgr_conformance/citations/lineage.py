"""Follows a rule from one edition to another by what it says, never by its number."""

from collections.abc import Iterator, Sequence
from functools import partial

from mtgr_conformance.citations.edition import Edition, Rule
from mtgr_conformance.citations.library import Library
from mtgr_conformance.citations.wording import gist

# Likeness is the share of two rules' words that they have in common, in order, plus these for their surroundings.
_SAME_HEADING = 0.15
_SAME_NEIGHBOUR = 0.1
_SAME_TEXT = 0.3
_LEAST_SHARE = 0.3
_LEAST_LIKENESS = 0.55
_CLEAR_LEAD = 0.03
_SHORTLIST = 12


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
    printed = rule.edition.printed[rule.index]
    if edition.printed.count(printed) == 1 == rule.edition.printed.count(printed):
        return [edition[edition.printed.index(printed)]]
    ranked = _ranked(rule, edition)
    # A rule that is more like another of our own edition is that one's counterpart, however like ours it is.
    best: list[tuple[float, Rule]] = []
    for likeness, other in ranked:
        if best and likeness < best[0][0] - _CLEAR_LEAD:
            break
        if all(rival <= likeness for rival, _ in _ranked(other, rule.edition)):
            best.append((likeness, other))
    return [other for _, other in best]


def _ranked(rule: Rule, edition: Edition) -> list[tuple[float, Rule]]:
    """The rules of an edition that are like this one, the most alike first."""
    from rapidfuzz import fuzz, process

    printed = rule.edition.printed[rule.index]
    alike = process.extract(printed, edition.printed, scorer=fuzz.ratio, limit=_SHORTLIST, score_cutoff=45)
    shortlist = {edition[index] for _, _, index in alike} | set(edition.numbered(rule.number))
    for step in (-1, 1):
        shortlist.update(_beside_the_same_neighbour(rule, edition, step))
    scored = [(_likeness(rule, other), other) for other in shortlist if other.is_section == rule.is_section]
    return sorted((pair for pair in scored if pair[0] >= _LEAST_LIKENESS), key=lambda pair: (-pair[0], pair[1].index))


def _beside_the_same_neighbour(rule: Rule, edition: Edition, step: int) -> Iterator[Rule]:
    if (neighbour := rule.neighbour(step)) and (printed := rule.edition.printed[neighbour.index]) in edition.printed:
        yield from filter(None, [edition[edition.printed.index(printed)].neighbour(-step)])


def _likeness(rule: Rule, other: Rule) -> float:
    from rapidfuzz.distance import Indel

    share = Indel.normalized_similarity(gist(rule.text), gist(other.text))
    if share < _LEAST_SHARE:
        return 0
    sides = [(rule.neighbour(step), other.neighbour(step)) for step in (-1, 1)]
    neighbours = sum(bool(ours and theirs and gist(ours.text) == gist(theirs.text)) for ours, theirs in sides)
    return share + _SAME_TEXT * (share == 1) + _SAME_HEADING * other.is_under(rule.under) + _SAME_NEIGHBOUR * neighbours
