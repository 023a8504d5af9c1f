"""The index that static/search.js searches."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from mtgr_conformance.cases import Case
from mtgr_conformance.export import facts
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.manual import wording
from mtgr_conformance.manual.links import Links, address, page_name
from mtgr_conformance.spec import Requirement

# A heading has its anchor as its own ID, or links to it.
_HEADING = re.compile(r'<h2(?: id="|><a href="#)([^"]*)">(.*?)</h2>')


class SearchEntry(NamedTuple):
    kind: str
    title: str
    href: str
    summary: str
    body: str = ""
    """More words by which the entry is found. A result does not show them."""


def spec_entries(catalog: Catalog, links: Links) -> Iterator[SearchEntry]:
    """Of two entries that match equally well, the earlier one is shown first."""
    spec = catalog.spec
    for rule in sorted(spec.requirements.values(), key=lambda rule: rule.kind != "statement"):
        yield SearchEntry(
            rule.kind, catalog.title_of(rule), links.requirement(rule.id), rule.says, _body(catalog, rule)
        )
    for cause in catalog.rule_causes.values():
        yield SearchEntry("rule cause", cause.written, links.rule_cause(cause.written), cause.example)
    for number, rules in catalog.checks.items():
        purpose = wording.leading(rules).data.get("purpose", "")
        yield SearchEntry(
            "check", f"check {number}", links.check(number), purpose, " ".join(rule.says for rule in rules)
        )
    for key, field in spec.state.items():
        yield SearchEntry("field", key, links.field(key), field.says, "state")
    for name, decision in spec.decisions.items():
        body = " ".join([decision.context or "", *decision.consequences])
        yield SearchEntry("decision", name, links.decision(name), decision.title, body)
        for item in decision.items:
            yield SearchEntry("decision", item.id, links.decision(item.id), item.says, item.example)
        for label, alternatives in wording.alternatives(decision).items():
            for other in alternatives:
                yield SearchEntry(label.lower(), other.id, links.decision(other.id), other.says, other.reason or "")
    for cited, citations in catalog.cited_rules.items():
        quotes = " ".join(citation.quote for citation in citations)
        body = " ".join(f"{citation.rule} {citation.current_words}" for citation in citations)
        yield SearchEntry("citation", f"CR {cited}", links.cited_rule(cited), quotes, body)
    for topic in spec.topics.values():
        yield SearchEntry("topic", topic.title, page_name("spec", topic.name), topic.about)


def _body(catalog: Catalog, requirement: Requirement) -> str:
    words = [requirement.id, requirement.reason or "", requirement.example]
    if tree := catalog.syntax_of(requirement):
        words += ["syntax", facts.syntax(tree)]
    return " ".join([*words, *(f"{label} {text}" for label, text in facts.facts(catalog, requirement))])


def page_entries(page: str, title: str, html: str, by_section: bool) -> Iterator[SearchEntry]:
    """The page with its opening text. With `by_section`, also each section with all of its text."""
    content = html.partition("</h1>")[2].partition("<footer>")[0]
    opening, *sections = _HEADING.split(content)
    yield SearchEntry("page", title, page, _text(opening))
    if by_section:
        for anchor, heading, body in zip(sections[::3], sections[1::3], sections[2::3], strict=True):
            yield SearchEntry(title, _text(heading), address(page, anchor), _text(body))


def _text(html: str) -> str:
    return Markup(html.replace("><", "> <")).striptags()


def case_entries(cases: list[Case]) -> list[tuple[str, ...]]:
    """The cases of one topic, in a shorter form than `SearchEntry`, since there are thousands."""
    return [(case.id.partition("/")[2], case.kind, "" if case.derived else case.about) for case in cases]
