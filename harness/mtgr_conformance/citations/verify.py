"""Looks citations up in an edition, and says what became of each."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from mtgr_conformance.citations.edition import Edition, Rule, identities
from mtgr_conformance.citations.history import follow
from mtgr_conformance.citations.quote import Quote
from mtgr_conformance.citations.reader import Editions, edition_files
from mtgr_conformance.errors import Location
from mtgr_conformance.spec import Spec, load_versions
from mtgr_conformance.spec.citations import CITATIONS_FILE, Citation, CitationReader, Verification
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import yaml_files

Status = Literal["ok", "changed", "renumbered", "reworded", "gone", "ambiguous", "unverified"]

# The share of a quote that a rule must still have to count as its rewording.
_NEAR_UNDER_SAME_HEADING = 0.5
_NEAR_ELSEWHERE = 0.8
_CLEAR_LEAD = 0.1
_MOST_LISTED = 8


@dataclass(frozen=True)
class Lookup:
    """What became of a citation in one edition."""

    citation: Citation
    edition: str
    status: Status
    found: Rule | None = None
    """The cited rule. A citation is `ok` without one if a person has accepted that its rule is gone."""
    candidates: Sequence[Rule] = ()
    """The rules between which a person must choose, or the rules besides `found` that contain the quote."""

    @property
    def diff(self) -> str | None:
        return Quote(self.citation.current_words).diff(self.found) if self.found and self.status == "reworded" else None

    def is_at(self, rule: Rule) -> bool:
        """Whether the citation is of this rule or, being ambiguous, may be."""
        return identities([rule])[0] in identities([self.found] if self.found else self.candidates)


def load_citations(root: Path) -> list[Citation]:
    """Every citation of a checkout, whichever versions of the format its decision holds in."""
    load_versions(root)  # A folder that is no checkout must be refused, not found to have no citations.
    schemas = schema_folder(root)
    reader = CitationReader(root, True, schemas)
    files = [(path, "decision") for path in yaml_files(root / "decisions")]
    if (root / CITATIONS_FILE).exists():
        files.append((root / CITATIONS_FILE, "citations"))
    citations: list[Citation] = []
    for path, schema in files:
        with data_file(path, schema, True, schemas) as data:
            citations += reader.citations_in(data)
    return citations


def verify(citations: Iterable[Citation], editions: Editions, date: str) -> list[Lookup]:
    return [editions.ask(date, partial(_look_up, citation, editions), _comparable) for citation in citations]


def citation_faults(spec: Spec, rules: Path | None) -> list[tuple[Location, str]]:
    """Each citation that is new or edited or, given editions, that is not `ok` on the newest."""
    if rules is None:
        advice = "is new, or was edited since it was last verified; run `mtgr-conform cr update --rules PATH`"
        return [(cited.where, f"citation {cited.name} {advice}") for cited in spec.citations if not cited.verified]
    editions = Editions(edition_files(rules))
    date = editions.dates[-1]
    return [
        (lookup.citation.where, f"citation {lookup.citation.name} is {lookup.status} on {date}: {explanation(lookup)}")
        for lookup in verify(spec.citations, editions, date)
        if lookup.status != "ok"
    ]


def explanation(lookup: Lookup) -> str:
    """Why a citation is not `ok`, in one line."""
    citation, found, others = lookup.citation, lookup.found, list_numbers(lookup.candidates)
    if lookup.status == "ambiguous":
        return f"several rules have the quote, or nearly: {others}"
    if found is None:
        return "no rule has the quote, or anything near it"
    if lookup.status == "unverified":
        return "the rule has the quote, but the citation is new, or was edited since it was last verified"
    if lookup.status == "renumbered":
        return f"{citation.current_rule} -> {found.number}"
    place = "" if found.number == citation.current_rule else f"now at {found.number}; "
    also = f"; the quote is also in {others}" if others else ""
    if lookup.status == "reworded":
        return f"{place}{lookup.diff}{also}"
    if citation.verified and citation.verified.digest == found.digest:
        return f"{place}the text is the same, but under `{found.under}` and no longer `{citation.verified.under}`{also}"
    return f"{place}the rule still has the quote, but the rest of it differs{also}"


def list_numbers(rules: Sequence[Rule]) -> str:
    more = f" and {len(rules) - _MOST_LISTED} more" if len(rules) > _MOST_LISTED else ""
    return ", ".join(rule.number for rule in rules[:_MOST_LISTED]) + more


def _comparable(lookup: Lookup) -> Hashable:
    return lookup.status, identities([lookup.found] if lookup.found else lookup.candidates)


def _look_up(citation: Citation, editions: Editions, edition: Edition) -> Lookup:
    search, verified = _Search(citation, edition), citation.verified
    if verified is None:
        return search.by_number()
    if verified.gone_in and verified.gone_in <= edition.date:
        return search.result("ok", None)
    return search.by_digest(verified) or search.by_history(verified, editions) or search.by_quote(verified)


class _Search:
    """The ways of finding a citation's rule, from the surest to the least sure."""

    def __init__(self, citation: Citation, edition: Edition) -> None:
        self.citation = citation
        self.edition = edition
        self.number = citation.current_rule
        self.quote = Quote(citation.current_words)
        self.matches = [rule for rule in self.quote.matches(edition) if self.is_same_kind(rule)]

    def by_digest(self, verified: Verification) -> Lookup | None:
        same_text = [rule for rule in self.matches if rule.digest == verified.digest]
        same_heading = [rule for rule in same_text if rule.is_under(verified.under)]
        in_place = [rule for rule in same_heading if rule.number == self.number]
        # Identical rules under one heading may have swapped numbers, unless this is the very edition that was verified.
        if in_place and (len(same_heading) == 1 or verified.edition == self.edition.date):
            return self.result("ok", in_place[0])
        if len(copies := same_heading or same_text) != 1:
            return None
        # The same words under another heading may be another rule: keywords and formats share whole sentences.
        return self.result("renumbered" if copies[0].number != self.number else "changed", copies[0])

    def by_history(self, verified: Verification, editions: Editions) -> Lookup | None:
        """With the verified edition at hand, the rule's whole text can be followed from there."""
        if verified.edition not in editions.dates or verified.edition == self.edition.date:
            return None
        origins = editions.ask(verified.edition, lambda edition: edition.numbered(verified.rule), identities)
        origin = next((rule for rule in origins if rule.digest == verified.digest), None)
        if origin is None:
            return None
        *_, (_, found) = follow(origin, editions, self.edition.date)
        if len(found) == 1:
            rule = found[0]
            others = [match for match in self.matches if identities([match]) != identities([rule])]
            if not self.quote.appears_in(rule):
                return self.result("reworded", rule, others)
            if rule.digest != verified.digest:
                return self.result("changed", rule, others)
            return self.result("ok" if rule.number == self.number else "renumbered", rule)
        # The rule cannot be followed. Other rules that contained the quote all along must not be taken for it.
        unrelated = {rule.digest for rule in self.quote.matches(origin.edition)} - {origin.digest}
        self.matches = [rule for rule in self.matches if rule.digest not in unrelated]
        return None

    def by_quote(self, verified: Verification) -> Lookup:
        if len(self.matches) > 1:
            return self.result("ambiguous", None, self.matches)
        if self.matches and self.matches[0].is_under(verified.under):
            return self.result("changed", self.matches[0])
        near = [
            (nearness, rule)
            for nearness, rule in self.quote.near(self.edition, _NEAR_UNDER_SAME_HEADING)
            if self.is_same_kind(rule) and not self.quote.appears_in(rule)
        ]
        same_heading = [(nearness, rule) for nearness, rule in near if rule.is_under(verified.under)]
        if self.matches and same_heading:
            # The quote may have moved, or may be elsewhere by chance while its own rule was reworded.
            return self.result("ambiguous", None, [*self.matches, same_heading[0][1]])
        if self.matches:
            return self.result("changed", self.matches[0])
        return self.nearest(same_heading or [pair for pair in near if pair[0] >= _NEAR_ELSEWHERE])

    def by_number(self) -> Lookup:
        """For a citation that is new or was edited, and so has only its author's word for the number."""
        numbered = self.edition.numbered(self.number)
        named = [rule for rule in self.matches if rule in numbered]
        if len(named) == 1 and (len(self.matches) == 1 or self.citation.edition == self.edition.date):
            return self.result("unverified", named[0])
        if len(self.matches) > 1:
            return self.result("ambiguous", None, self.matches)
        if self.matches:
            return self.result("renumbered", self.matches[0])
        scored = [(self.quote.nearness(rule), rule) for rule in numbered]
        in_place = [pair for pair in scored if pair[0] >= _NEAR_UNDER_SAME_HEADING]
        return self.nearest(in_place or self.quote.near(self.edition, _NEAR_ELSEWHERE))

    def nearest(self, near: list[tuple[float, Rule]]) -> Lookup:
        if not near:
            return self.result("gone", None)
        best = max(nearness for nearness, _ in near)
        leaders = [rule for nearness, rule in near if nearness > best - _CLEAR_LEAD or rule.number == self.number]
        return self.result("reworded", leaders[0]) if len(leaders) == 1 else self.result("ambiguous", None, leaders)

    def is_same_kind(self, rule: Rule) -> bool:
        """A citation of a section's title can only match a section, and that of a rule only a rule."""
        return rule.is_section == ("." not in self.number)

    def result(self, status: Status, found: Rule | None, candidates: Sequence[Rule] = ()) -> Lookup:
        return Lookup(self.citation, self.edition.date, status, found, candidates)
