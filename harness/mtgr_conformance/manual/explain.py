"""What `mtgr-conform explain` prints about a term."""

import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from mtgr_conformance.cases import KINDS, Case
from mtgr_conformance.export import facts
from mtgr_conformance.export.catalog import Catalog, citations_under
from mtgr_conformance.manual import listings, wording
from mtgr_conformance.manual.terms import look_up
from mtgr_conformance.spec import Citation, Decision, Item, Requirement
from mtgr_conformance.spec.state import HOLDERS
from mtgr_conformance.text import counted, visible

_FEW_CASES = 10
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
        describe = {
            "requirement": self._requirement,
            "rule cause": self._rule_cause,
            "check": self._check,
            "state": self._state,
            "field": self._field,
            "decision": self._decision,
            "CR": self._cited_rule,
        }[subject.kind]
        see_also = [Section("See also", [", ".join(other.term for other in others)])] if others else []
        return [*describe(subject.key), *see_also]

    def _requirement(self, name: str) -> Sections:
        catalog, requirement = self.catalog, self.spec.requirements[name]
        yield Section("", [name, requirement.says])
        yield from self._syntax(requirement)
        yield from _grouped(facts.facts(catalog, requirement))
        yield from self._examples(requirement)
        if statement := catalog.statement_of(requirement):
            yield Section("Replay", wording.effects(catalog, statement))
            yield Section("Checks", wording.checks(catalog, statement))
        yield from self._bases([requirement])
        yield from self._decisions_and_quotes(catalog.with_clauses(name))
        yield from self._cases(catalog.cases_of([name]))

    def _rule_cause(self, name: str) -> Sections:
        cause = self.catalog.rule_causes[name]
        yield Section("", [cause.written, f"A rule cause, listed by {cause.defined_by.id}."])
        yield Section("Versions", [facts.word_versions(cause.defined_by, name)])
        yield Section("Syntax", [facts.definition(self.spec, "CAUSE")])
        yield Section("Use", [wording.known_use(cause)])
        if cause.example:
            yield from self._example(cause.example)
        yield from self._bases([cause.defined_by])
        yield _sentences("Rules", cause.requirements)
        yield from self._decisions(cause.items)
        yield from _quotes(cause.citations)
        yield from self._cases(cause.cases)

    def _check(self, number: str) -> Sections:
        requirements = self.catalog.checks[int(number)]
        names = [requirement.id for requirement in requirements]
        leading = wording.leading(requirements)
        yield Section("", [f"check {number}", leading.data.get("purpose", "")])
        yield from self._examples(leading)
        sentences = (
            " ".join([f"{rule.id}: {rule.says}", *(f"[{limit}]" for limit in facts.check_limits(rule))])
            for rule in requirements
        )
        yield Section("Requires", list(sentences))
        yield from self._bases(requirements)
        yield from self._decisions_and_quotes(names)
        yield from self._cases(self.catalog.cases_of(names))

    def _state(self, _: str) -> Sections:
        yield Section("", ["state", "The fields of the game, of each player and of each object."])
        for holder in HOLDERS:
            fields = (field for field in self.spec.state.values() if field.holder == holder)
            yield Section(holder.capitalize(), [f"{field.key}: {field.says}" for field in fields])

    def _field(self, key: str) -> Sections:
        field = self.spec.state[key]
        yield Section("", [key, field.says])
        yield from _grouped(facts.field_facts(self.catalog, field))

    def _decision(self, name: str) -> Sections:
        decision = self.spec.decisions[name]
        yield Section("", [f"decision {name}: {decision.title}", wording.standing(decision)])
        yield Section("Changed", wording.amendments(decision))
        yield Section("Context", [decision.context or ""])
        for item in decision.items:
            details = (f"{label}: {text}" for label, text in wording.item_facts(self.spec, item))
            yield Section(item.id, [item.says, *wording.amendments(decision, item.id), *details])
            yield Section("Example", item.example.splitlines(), verbatim=True)
        yield from _alternatives(decision)
        yield Section("Follows", list(decision.consequences))
        yield Section("Errata", [f"{erratum.date}: {erratum.says}" for erratum in decision.errata])
        yield from _quotes(decision.citations)
        yield from self._cases(self.catalog.cases_of(item.id for item in decision.items))

    def _cited_rule(self, rule: str) -> Sections:
        citers = self.catalog.citing(rule)
        yield Section("", [f"CR {rule}", "From the Comprehensive Rules, by Wizards of the Coast."])
        yield from _quotes(citations_under(self.spec, rule))
        yield _sentences("Supports", citers.requirements)
        yield Section("Rule causes", [", ".join(cause.written for cause in citers.rule_causes)])
        if citers.requirements:
            yield from self._examples(citers.requirements[0])
        yield from self._bases(citers.requirements)
        items = [item for decision in citers.decisions for item in decision.items]
        linked = self.catalog.items_of([requirement.id for requirement in citers.requirements])
        yield from self._decisions([item for item in items if item in linked] or items)
        yield from self._cases(citers.cases)

    def _syntax(self, requirement: Requirement) -> Sections:
        statement, used = self.catalog.statement_of(requirement), self.catalog.definitions_in(requirement.id)
        if statement and statement.ending:
            used = [*used, statement.ending]
        yield Section("Syntax", [facts.full_syntax(self.catalog, requirement)])
        yield Section("Where", [facts.definition(self.spec, name) for name in used])

    def _examples(self, requirement: Requirement) -> Sections:
        if requirement.example:
            yield from self._example(requirement.example)
        for label, case, listing, state in listings.figures(self.catalog, requirement):
            lines = [f"{case.id}: {case.about}"]
            for row in listing.rows:
                lines.append(f"{row.number:>3}  {row.text}")
                if row.verdict:
                    lines.append(f"     ^ {row.verdict}")
            yield Section(label, lines, verbatim=True)
            lines = [f"{key}: {facts.compact(value)}{'    <- changed' if new else ''}" for key, value, new in state]
            yield Section("State", lines, verbatim=True)

    def _example(self, lines: str) -> Sections:
        example = self.catalog.example(lines)
        yield Section("Example", example.shown, verbatim=True)
        yield Section("JSON", list(map(facts.compact, example.body or ())), verbatim=True)

    def _bases(self, requirements: Sequence[Requirement]) -> Sections:
        bases = [f"{name}: {self.catalog.bases[name]}" for name in dict.fromkeys(rule.basis for rule in requirements)]
        yield Section("Basis", [*bases, *(f"Reason: {rule.reason}" for rule in requirements if rule.reason)])

    def _decisions_and_quotes(self, requirements: list[str]) -> Sections:
        yield from self._decisions(self.catalog.items_of(requirements))
        yield from _quotes(self.catalog.citations_of(requirements))

    def _decisions(self, items: Collection[Item]) -> Sections:
        for decision in self.catalog.decisions_of(items):
            paragraphs = [f"{decision.id}: {decision.title} ({wording.brief_standing(decision)})"]
            paragraphs += wording.amendments(decision)
            for item in decision.items:
                if item in items:
                    paragraphs += [f"{item.id}: {item.says}", *wording.amendments(decision, item.id)]
            yield Section("Decision", paragraphs)
            yield from _alternatives(decision)

    def _cases(self, cases: Sequence[Case]) -> Sections:
        shown = cases if self.every_case else _plainest(cases)
        lines = [f"{case.id} ({case.kind}): {case.about}" for case in shown]
        if len(shown) < len(cases):
            derived = sum(case.derived for case in cases)
            total = f"There are {counted(len(cases), 'case')} in all, {derived:,} of them derived."
            lines.append(f"{total} --all lists them.")
        yield Section("Cases", lines or ["none"])


def _plainest(cases: Sequence[Case]) -> list[Case]:
    """A few cases of each kind, preferring written cases and then short ones."""
    ranked = sorted(cases, key=listings.plainness)
    by_kind = [[case for case in ranked if case.kind == kind] for kind in KINDS]
    in_turns = [case for turn in zip_longest(*by_kind) for case in turn if case]
    chosen = sorted(in_turns, key=lambda case: case.derived)[:_FEW_CASES]
    return sorted(chosen, key=lambda case: (case.derived, KINDS.index(case.kind)))


def _grouped(pairs: facts.Facts) -> Sections:
    for label, group in groupby(pairs, key=lambda fact: fact[0]):
        yield Section(label, [text for _, text in group])


def _sentences(label: str, requirements: Iterable[Requirement]) -> Section:
    return Section(label, [f"{rule.id}: {rule.says}" for rule in requirements])


def _alternatives(decision: Decision) -> Sections:
    for label, alternatives in wording.alternatives(decision).items():
        paragraphs = []
        for other in alternatives:
            paragraphs.append(
                " ".join(filter(None, [f"{other.id}:", other.says, other.reason, wording.catching(other)]))
            )
            paragraphs += wording.amendments(decision, other.id)
        yield Section(label, paragraphs)


def _quotes(citations: Iterable[Citation]) -> Sections:
    for citation in citations:
        yield Section(f"CR {citation.current_rule}", [f"“{citation.quote}”", wording.provenance(citation)])


def lay_out(sections: Iterable[Section], width: int) -> Iterator[tuple[str, str]]:
    """Each line, as its padded label and its text. A section of several lines has empty lines around it."""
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
    lines = textwrap.wrap(text.strip(), width, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)
    return list(map(visible, lines))
