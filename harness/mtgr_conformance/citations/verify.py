"""Looks citations up in an edition, and keeps the `verified` block that stands for one while no edition is at hand."""

import json
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

from mtgr_conformance.citations.edition import Edition, Rule
from mtgr_conformance.citations.history import follow, identities
from mtgr_conformance.citations.quote import Quote
from mtgr_conformance.citations.reader import Editions, edition_files
from mtgr_conformance.citations.wording import short_hash
from mtgr_conformance.errors import Location
from mtgr_conformance.spec import Citation, Spec
from mtgr_conformance.spec.decisions import Verification

Status = Literal["ok", "changed", "renumbered", "reworded", "gone", "ambiguous", "unverified"]

# How much of a quote a rule must still have to count as its rewording: where it was last seen, and anywhere else.
_NEAR_SAME_HEADING = 0.5
_NEAR_ELSEWHERE = 0.8
_CLEAR_LEAD = 0.1
_MOST_LISTED = 8


@dataclass(frozen=True)
class Lookup:
    """What became of a citation in one edition."""

    citation: Citation
    edition: str
    status: Status
    expected: str
    """The number at which the rule was looked for."""
    found: Rule | None = None
    candidates: Sequence[Rule] = ()
    """The rules between which a person must choose, or those other than `found` in which the quote stands."""

    @property
    def diff(self) -> str | None:
        return Quote(self.citation.quote).diff(self.found) if self.found and self.status == "reworded" else None

    @property
    def holders(self) -> list[Rule]:
        """Those of its rules that hold the quote, which are all that a person can accept."""
        quote = Quote(self.citation.quote)
        return [rule for rule in (self.found, *self.candidates) if rule and quote.stands_in(rule)]

    def is_at(self, rule: Rule) -> bool:
        """Whether the citation is of this rule or, being ambiguous, may be."""
        return identities([rule])[0] in identities([self.found] if self.found else self.candidates)


def verify(citations: Iterable[Citation], editions: Editions, date: str) -> list[Lookup]:
    return [editions.ask(date, partial(_look_up, citation, editions), _comparable) for citation in citations]


def citation_faults(spec: Spec, rules: Path | None) -> list[tuple[Location, str]]:
    """Each citation that was edited or never verified or, given editions, that is not `ok` on the newest."""
    if rules is None:
        return [(cited.where, _why_unverified(cited)) for cited in spec.citations if not current_verification(cited)]
    editions = Editions(edition_files(rules))
    return [
        (
            found.citation.where,
            f"citation {found.citation.name} is {found.status} on {found.edition}: {explanation(found)}",
        )
        for found in verify(spec.citations, editions, editions.dates[-1])
        if found.status != "ok"
    ]


def _why_unverified(citation: Citation) -> str:
    what = "was edited since it was last verified" if citation.verified else "has never been verified"
    return f"citation {citation.name} {what}; run `mtgr-conform cr update --rules PATH`"


def explanation(lookup: Lookup) -> str:
    """Why a citation is not `ok`, in one line."""
    found, others = lookup.found, list_numbers(lookup.candidates)
    if lookup.status == "ambiguous":
        return f"the quote {'fits' if lookup.holders else 'is nearly in'} several rules: {others}"
    if found is None:
        return "no rule holds the quote, or anything near it"
    if lookup.status == "unverified":
        since = "the citation was edited since it was" if lookup.citation.verified else "it has never been"
        return f"the quote stands, but {since} verified"
    place = "" if found.number == lookup.expected else f"now at {found.number}; "
    also = f"; the quote also fits {others}" if others else ""
    verified = current_verification(lookup.citation)
    if lookup.status == "reworded":
        return f"{place}{lookup.diff}{also}"
    if lookup.status == "changed" and verified and verified.digest == found.digest:
        return f"{place}the text is the same, but under `{found.under}` and no longer `{verified.under}`{also}"
    if lookup.status == "changed":
        return f"{place}the quote stands, but the rest of the rule differs{also}"
    return f"{lookup.expected} -> {found.number}"


def list_numbers(rules: Sequence[Rule]) -> str:
    more = f" and {len(rules) - _MOST_LISTED} more" if len(rules) > _MOST_LISTED else ""
    return ", ".join(rule.number for rule in rules[:_MOST_LISTED]) + more


def _comparable(lookup: Lookup) -> Hashable:
    return lookup.status, identities([lookup.found] if lookup.found else lookup.candidates)


def _look_up(citation: Citation, editions: Editions, edition: Edition) -> Lookup:
    search = _Search(citation, edition)
    if verified := search.verified:
        return search.by_digest(verified) or search.by_history(verified, editions) or search.by_quote(verified)
    return search.by_number()


class _Search:
    """The ways of finding a citation's rule, from the surest to the least sure."""

    def __init__(self, citation: Citation, edition: Edition) -> None:
        self.citation = citation
        self.edition = edition
        self.verified = current_verification(citation)
        self.number = self.verified.rule if self.verified else citation.rule
        self.quote = Quote(citation.quote)
        self.fits = [rule for rule in self.quote.fits(edition) if self.is_of_its_kind(rule)]

    def by_digest(self, verified: Verification) -> Lookup | None:
        same = [rule for rule in self.fits if rule.digest == verified.digest]
        same_heading = [rule for rule in same if rule.is_under(verified.under)]
        in_place = [rule for rule in same_heading if rule.number == self.number]
        # Identical rules under one heading may have swapped numbers, unless this is the very edition that was verified.
        if in_place and (len(same_heading) == 1 or verified.edition == self.edition.date):
            return self.lookup("ok", in_place[0])
        if len(copies := same_heading or same) != 1:
            return None
        # The same words under another heading may be another rule: keywords and formats share whole sentences.
        return self.lookup("renumbered" if copies[0].number != self.number else "changed", copies[0])

    def by_history(self, verified: Verification, editions: Editions) -> Lookup | None:
        """With the verified edition at hand, the rule's whole text can be followed from there."""
        if verified.edition not in editions.dates or verified.edition == self.edition.date:
            return None
        origins = editions.ask(verified.edition, lambda edition: edition.numbered(verified.rule), identities)
        origin = next((rule for rule in origins if rule.digest == verified.digest), None)
        if origin is None:
            return None
        *_, found = follow(origin, editions, self.edition.date)
        if len(found) == 1:
            rule = found[0]
            others = [fit for fit in self.fits if (fit.number, fit.digest) != (rule.number, rule.digest)]
            if not self.quote.stands_in(rule):
                return self.lookup("reworded", rule, others)
            if rule.digest != verified.digest:
                return self.lookup("changed", rule, others)
            return self.lookup("ok" if rule.number == self.number else "renumbered", rule)
        # It cannot be followed. Rules that held the quote all along are still not its rule.
        unrelated = {rule.digest for rule in self.quote.fits(origin.edition)} - {origin.digest}
        self.fits = [rule for rule in self.fits if rule.digest not in unrelated]
        return None

    def by_quote(self, verified: Verification) -> Lookup:
        if len(self.fits) > 1:
            return self.lookup("ambiguous", None, self.fits)
        if self.fits and self.fits[0].is_under(verified.under):
            return self.lookup("changed", self.fits[0])
        near = [pair for pair in self.quote.near(self.edition, _NEAR_SAME_HEADING) if self.is_of_its_kind(pair[1])]
        near = [(nearness, rule) for nearness, rule in near if not self.quote.stands_in(rule)]
        same_heading = [(nearness, rule) for nearness, rule in near if rule.is_under(verified.under)]
        if self.fits:
            # The quote may have moved, or may stand here by chance while its own rule was reworded.
            rivals = [rule for _, rule in same_heading[:1]]
            if rivals:
                return self.lookup("ambiguous", None, self.fits + rivals)
            return self.lookup("changed", self.fits[0])
        return self.nearest(same_heading or [pair for pair in near if pair[0] >= _NEAR_ELSEWHERE])

    def by_number(self) -> Lookup:
        """For a citation that is new or was edited, and so has only its author's word for the number."""
        holders = self.edition.numbered(self.number)
        named = [rule for rule in self.fits if rule in holders]
        if len(named) == 1 and (len(self.fits) == 1 or self.citation.edition == self.edition.date):
            return self.lookup("unverified", named[0])
        if len(self.fits) > 1:
            return self.lookup("ambiguous", None, self.fits)
        if self.fits:
            return self.lookup("renumbered", self.fits[0])
        same_heading = [
            (nearness, rule) for rule in holders if (nearness := self.quote.nearness(rule)) >= _NEAR_SAME_HEADING
        ]
        return self.nearest(same_heading or self.quote.near(self.edition, _NEAR_ELSEWHERE))

    def nearest(self, near: list[tuple[float, Rule]]) -> Lookup:
        if not near:
            return self.lookup("gone", None)
        best = max(nearness for nearness, _ in near)
        leaders = [rule for nearness, rule in near if nearness > best - _CLEAR_LEAD or rule.number == self.number]
        return self.lookup("reworded", leaders[0]) if len(leaders) == 1 else self.lookup("ambiguous", None, leaders)

    def is_of_its_kind(self, rule: Rule) -> bool:
        return rule.is_section == ("." not in self.number)

    def lookup(self, status: Status, found: Rule | None, candidates: Sequence[Rule] = ()) -> Lookup:
        return Lookup(self.citation, self.edition.date, status, self.number, found, candidates)


def current_verification(citation: Citation) -> Verification | None:
    """The citation's `verified` block, unless it or the citation has been edited since it was written."""
    verified = citation.verified
    return verified if verified and verified.checksum == _checksum(citation, verified) else None


def verified_on(citation: Citation, rule: Rule) -> Citation:
    """The citation as verified on this rule. What a decision itself cites stays as the decision has it."""
    if citation.ours:
        citation = replace(citation, rule=rule.number, edition=rule.edition.date)
    verified = Verification(
        edition=rule.edition.date, rule=rule.number, under=rule.under, digest=rule.digest, checksum=""
    )
    return replace(citation, verified=replace(verified, checksum=_checksum(citation, verified)))


def _checksum(citation: Citation, verified: Verification) -> str:
    cited = [citation.rule, citation.edition, citation.quote.split()]
    return short_hash(json.dumps([*cited, verified.edition, verified.rule, verified.under, verified.digest]))
