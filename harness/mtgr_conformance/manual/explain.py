"""What `mtgr-conform explain` prints about a term."""

import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from mtgr_conformance.cases import Case
from mtgr_conformance.export.catalog import Catalog, citations_under, current_number
from mtgr_conformance.manual import wording
from mtgr_conformance.manual.terms import look_up
from mtgr_conformance.spec import Citation, Decision, Item, Requirement
from mtgr_conformance.text import visible

FEW_CASES = 10
_LABEL_WIDTH = 12


class Section(NamedTuple):
    label: str
    paragraphs: list[str]
    verbatim: bool = False
    """Record text and JSON are never wrapped, so that they can be copied."""


Sections = Iterator[Section]


class Explainer:
    def __init__(self, catalog: Catalog, every_case: bool = False) -> None:
        self.catalog = catalog
        self.spec = catalog.spec
        self.every_case = every_case

    def explain(self, term: str) -> list[Section]:
        """Raises InputError, with suggestions, for an unknown term."""
        subject, *others = look_up(self.catalog, term)
        tell = {
            "requirement": self._requirement,
            "rule cause": self._rule_cause,
            "check": self._check,
            "decision": self._decision,
            "CR": self._cited_rule,
        }[subject.kind]
        see_also = [Section("See also", [", ".join(other.term for other in others)])] if others else []
        return [*tell(subject.key), *see_also]

    def _requirement(self, name: str) -> Sections:
        catalog, requirement = self.catalog, self.spec.requirements[name]
        yield Section("", [name, requirement.says])
        yield from self._syntax(requirement)
        yield from (Section(label, [text]) for label, text in wording.facts(catalog, requirement))
        yield from self._example(requirement.example)
        yield from self._bases([requirement])
        yield from self._grounds(catalog.with_clauses(name))
        yield from self._cases(catalog.cases_of([name]))

    def _rule_cause(self, name: str) -> Sections:
        cause = self.catalog.rule_causes[name]
        yield Section("", [cause.written, f"A rule cause, listed by {cause.defined_by.id}."])
        yield Section("Syntax", [self._definition("CAUSE")])
        yield from self._example(cause.example)
        yield from self._bases([cause.defined_by])
        yield _sentences("Rules", cause.requirements)
        yield from self._decisions(cause.items)
        yield from _quotes(cause.citations)
        yield from self._cases(cause.cases)

    def _check(self, number: str) -> Sections:
        ways = self.catalog.checks[int(number)]
        names = [way.id for way in ways]
        yield Section("", [f"check {number}", "A record fails it unless each of these holds."])
        limits = {way.id: "".join(f" [{limit}]" for limit in wording.check_limits(way)) for way in ways}
        yield Section("Holds if", [f"{way.id}: {way.says}{limits[way.id]}" for way in ways])
        yield from self._example(ways[0].example)
        yield from self._bases(ways)
        yield from self._grounds(names)
        yield from self._cases(self.catalog.cases_of(names))

    def _decision(self, name: str) -> Sections:
        decision = self.spec.decisions[name]
        yield Section("", [f"decision {name}: {decision.title}", wording.standing(decision)])
        yield Section("Context", [decision.context or ""])
        for item in decision.items:
            yield Section(item.id, [item.says, f"Requirements: {', '.join(item.requirements)}"])
            yield Section("Example", item.example.splitlines(), verbatim=True)
        yield from _rejected(decision)
        yield Section("Follows", list(decision.consequences))
        yield from _quotes(decision.citations)
        yield from self._cases(self.catalog.cases_of(item.id for item in decision.items))

    def _cited_rule(self, rule: str) -> Sections:
        citations = citations_under(self.spec, rule)
        names = list(dict.fromkeys(name for citation in citations for name in citation.requirements))
        yield Section("", [f"CR {rule}", "From the Comprehensive Rules, by Wizards of the Coast."])
        yield from _quotes(citations)
        requirements = [self.spec.requirements[name] for name in names]
        yield _sentences("Supports", requirements)
        for first in requirements[:1]:
            yield from self._example(first.example)
        yield from self._bases(requirements)
        citing = {citation.decision for citation in citations}
        items = [item for it in self.spec.decisions.values() if it.id in citing for item in it.items]
        yield from self._decisions([item for item in items if item in self.catalog.items_of(names)] or items)
        yield from self._cases(self.catalog.cases_of(names))

    def _syntax(self, requirement: Requirement) -> Sections:
        statement, used = self.catalog.statement_of(requirement), self.catalog.definitions_in(requirement.id)
        if statement:
            yield Section("Syntax", [wording.statement_syntax(statement)])
            used = [*used, statement.ending] if statement.ending else used
        elif "defines" in requirement.data:
            yield Section("Syntax", [self._definition(requirement.data["defines"])])
        yield Section("Where", list(map(self._definition, used)))

    def _definition(self, name: str) -> str:
        return f"{name} = {wording.syntax(self.spec.definitions[name].node)}"

    def _example(self, lines: str) -> Sections:
        example = self.catalog.example(lines)
        yield Section("Example", example.shown, verbatim=True)
        yield Section("JSON", list(map(wording.compact, example.body or ())), verbatim=True)

    def _bases(self, requirements: Sequence[Requirement]) -> Sections:
        bases = [f"{name}: {self.catalog.bases[name]}" for name in dict.fromkeys(it.basis for it in requirements)]
        yield Section("Basis", [*bases, *(f"Reason: {it.reason}" for it in requirements if it.reason)])

    def _grounds(self, requirements: list[str]) -> Sections:
        yield from self._decisions(self.catalog.items_of(requirements))
        yield from _quotes(self.catalog.citations_of(requirements))

    def _decisions(self, items: Collection[Item]) -> Sections:
        for decision in self.catalog.decisions_of(items):
            heading = f"{decision.id}: {decision.title} ({wording.brief_standing(decision)})"
            yield Section("Decision", [heading, *(f"{it.id}: {it.says}" for it in decision.items if it in items)])
            yield from _rejected(decision)

    def _cases(self, cases: Sequence[Case]) -> Sections:
        shown = cases if self.every_case else _some_of_each_kind(cases)
        lines = [f"{case.id} ({case.kind}): {case.about}" for case in shown]
        more = [f"and {len(cases) - len(shown):,} more, which --all lists"] if len(shown) < len(cases) else []
        yield Section("Cases", lines + more or ["none"])


def _some_of_each_kind(cases: Sequence[Case]) -> list[Case]:
    seen: dict[str, int] = {}
    rank = {}
    for case in cases:
        rank[case.id] = seen[case.kind] = seen.get(case.kind, 0) + 1
    chosen = sorted(rank, key=rank.__getitem__)[:FEW_CASES]
    return [case for case in cases if case.id in chosen]


def _sentences(label: str, requirements: Iterable[Requirement]) -> Section:
    return Section(label, [f"{it.id}: {it.says}" for it in requirements])


def _rejected(decision: Decision) -> Sections:
    parts = ((f"{it.id}:", it.says, it.reason, wording.catching(it)) for it in decision.rejected)
    yield Section("Rejected", [" ".join(filter(None, each)) for each in parts])


def _quotes(citations: Iterable[Citation]) -> Sections:
    for citation in citations:
        yield Section(f"CR {current_number(citation)}", [f"“{citation.quote}”", wording.provenance(citation)])


def lay_out(sections: Iterable[Section], width: int) -> Iterator[tuple[str, str]]:
    """Each line, as its padded label and its text. Empty lines set apart each section that has several."""
    last_length = 0
    for label, paragraphs, verbatim in sections:
        margin = _LABEL_WIDTH if label else 0
        wrapped = ([visible(text)] if verbatim else _wrapped(text, width - margin) for text in paragraphs)
        if lines := [line for lines in wrapped for line in lines]:
            if last_length and max(last_length, len(lines)) > 1:
                yield "", ""
            yield label and f"{visible(label)} ".ljust(margin), lines[0]
            yield from ((" " * margin, line) for line in lines[1:])
            last_length = len(lines)


def _wrapped(text: str, width: int) -> list[str]:
    one_line = visible(text.strip().replace("\n", " "))
    return textwrap.wrap(one_line, width, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)
