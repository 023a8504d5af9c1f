"""Judges citations against an edition."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from mtgr_conformance.citations.edition import Edition, Rule
from mtgr_conformance.citations.library import Library
from mtgr_conformance.citations.lineage import follow, identities
from mtgr_conformance.citations.quote import Quote
from mtgr_conformance.citations.seal import standing_verification
from mtgr_conformance.spec import Citation
from mtgr_conformance.spec.decisions import Verification

Status = Literal["ok", "changed", "renumbered", "reworded", "gone", "ambiguous", "unverified"]

# How much of a quote a rule must still have to count as its rewording: where it was last seen, and anywhere else.
_NEAR_AT_HOME = 0.5
_NEAR_ELSEWHERE = 0.8
_CLEAR_LEAD = 0.1


@dataclass(frozen=True)
class Finding:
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

    def is_at(self, rule: Rule) -> bool:
        """Whether the citation is of this rule or, being ambiguous, may be."""
        return identities([rule])[0] in identities([self.found] if self.found else self.candidates)


def verify(citations: Iterable[Citation], library: Library, date: str) -> list[Finding]:
    return [library.ask(date, partial(_judge, citation, library), _essence) for citation in citations]


def _essence(finding: Finding) -> Hashable:
    return finding.status, identities([finding.found] if finding.found else finding.candidates)


def _judge(citation: Citation, library: Library, edition: Edition) -> Finding:
    search = _Search(citation, edition)
    if verified := search.verified:
        return search.by_digest(verified) or search.by_lineage(verified, library) or search.by_quote(verified)
    return search.by_number()


class _Search:
    """The ways of finding a citation's rule, from the surest to the least sure."""

    def __init__(self, citation: Citation, edition: Edition) -> None:
        self.citation = citation
        self.edition = edition
        self.verified = standing_verification(citation)
        self.number = self.verified.rule if self.verified else citation.rule
        self.quote = Quote(citation.quote)
        self.fits = [rule for rule in self.quote.fits(edition) if self.is_of_its_kind(rule)]

    def by_digest(self, verified: Verification) -> Finding | None:
        same = [rule for rule in self.fits if rule.digest == verified.digest]
        at_home = [rule for rule in same if rule.is_under(verified.under)]
        in_place = [rule for rule in at_home if rule.number == self.number]
        # Twins under one heading may have swapped numbers, unless this is the very edition that was verified.
        if in_place and (len(at_home) == 1 or verified.edition == self.edition.date):
            return self.finding("ok", in_place[0])
        if len(twins := at_home or same) != 1:
            return None
        # The same words under another heading may be another rule: keywords and formats share whole sentences.
        return self.finding("renumbered" if twins[0].number != self.number else "changed", twins[0])

    def by_lineage(self, verified: Verification, library: Library) -> Finding | None:
        """With the verified edition at hand, the rule's whole text can be followed from there."""
        if verified.edition not in library.dates or verified.edition == self.edition.date:
            return None
        origins = library.ask(verified.edition, lambda edition: edition.numbered(verified.rule), identities)
        origin = next((rule for rule in origins if rule.digest == verified.digest), None)
        if origin is None:
            return None
        *_, found = follow(origin, library, self.edition.date)
        if len(found) == 1:
            rule = found[0]
            others = [fit for fit in self.fits if (fit.number, fit.digest) != (rule.number, rule.digest)]
            if not self.quote.stands_in(rule):
                return self.finding("reworded", rule, others)
            if rule.digest != verified.digest:
                return self.finding("changed", rule, others)
            return self.finding("ok" if rule.number == self.number else "renumbered", rule)
        # The trail is lost. Rules that held the quote all along are still not its rule.
        bystanders = {rule.digest for rule in self.quote.fits(origin.edition)} - {origin.digest}
        self.fits = [rule for rule in self.fits if rule.digest not in bystanders]
        return None

    def by_quote(self, verified: Verification) -> Finding:
        if len(self.fits) > 1:
            return self.finding("ambiguous", None, self.fits)
        if self.fits and self.fits[0].is_under(verified.under):
            return self.finding("changed", self.fits[0])
        near = [pair for pair in self.quote.near(self.edition, _NEAR_AT_HOME) if self.is_of_its_kind(pair[1])]
        near = [(nearness, rule) for nearness, rule in near if not self.quote.stands_in(rule)]
        at_home = [(nearness, rule) for nearness, rule in near if rule.is_under(verified.under)]
        if self.fits:
            # The quote may have moved, or may stand here by chance while its own rule was reworded.
            rivals = [rule for _, rule in at_home[:1]]
            if rivals:
                return self.finding("ambiguous", None, self.fits + rivals)
            return self.finding("changed", self.fits[0])
        return self.nearest(at_home or [pair for pair in near if pair[0] >= _NEAR_ELSEWHERE])

    def by_number(self) -> Finding:
        """For a citation that is new or was edited, and so has only its author's word for the number."""
        holders = self.edition.numbered(self.number)
        named = [rule for rule in self.fits if rule in holders]
        if len(named) == 1 and (len(self.fits) == 1 or self.citation.edition == self.edition.date):
            return self.finding("unverified", named[0])
        if len(self.fits) > 1:
            return self.finding("ambiguous", None, self.fits)
        if self.fits:
            return self.finding("renumbered", self.fits[0])
        at_home = [(nearness, rule) for rule in holders if (nearness := self.quote.nearness(rule)) >= _NEAR_AT_HOME]
        return self.nearest(at_home or self.quote.near(self.edition, _NEAR_ELSEWHERE))

    def nearest(self, near: list[tuple[float, Rule]]) -> Finding:
        if not near:
            return self.finding("gone", None)
        best = max(nearness for nearness, _ in near)
        leaders = [rule for nearness, rule in near if nearness > best - _CLEAR_LEAD or rule.number == self.number]
        return self.finding("reworded", leaders[0]) if len(leaders) == 1 else self.finding("ambiguous", None, leaders)

    def is_of_its_kind(self, rule: Rule) -> bool:
        return rule.is_section == ("." not in self.number)

    def finding(self, status: Status, found: Rule | None, candidates: Sequence[Rule] = ()) -> Finding:
        return Finding(self.citation, self.edition.date, status, self.number, found, candidates)
