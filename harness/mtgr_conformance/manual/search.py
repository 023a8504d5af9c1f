"""The search index. It is a script, since a page on file:// may not fetch JSON."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.manual import wording
from mtgr_conformance.manual.links import Links, page_name


class Entry(NamedTuple):
    kind: str
    title: str
    href: str
    summary: str
    also: str = ""
    """More words by which it is found."""


def search_index(catalog: Catalog, links: Links) -> str:
    rows = ",\n".join(json.dumps(entry) for entry in _entries(catalog, links))
    return f"const SEARCH_INDEX = [\n{rows}\n]\n"


def _entries(catalog: Catalog, links: Links) -> Iterator[Entry]:
    """Those that come first win a tie."""
    spec = catalog.spec
    for it in sorted(spec.requirements.values(), key=lambda it: it.kind != "statement"):
        tree = catalog.syntax_of(it)
        facts = (text for _, text in wording.facts(catalog, it))
        also = " ".join([it.id, wording.syntax(tree) if tree else "", it.reason or "", *facts])
        yield Entry(it.kind, catalog.title_of(it), links.requirement(it.id), it.says, also)
    for cause in catalog.rule_causes.values():
        yield Entry("rule cause", cause.written, links.rule_cause(cause.written), cause.example)
    for number, ways in catalog.checks.items():
        yield Entry("check", f"check {number}", links.check(number), " ".join(way.says for way in ways))
    for name, decision in spec.decisions.items():
        yield Entry("decision", name, links.decision(name), decision.title, decision.context or "")
        yield from (Entry("decision", item.id, links.decision(item.id), item.says) for item in decision.items)
        for other in decision.rejected:
            yield Entry("rejected", other.id, links.decision(other.id), other.says, other.reason or "")
    for rule, citations in catalog.cited_rules.items():
        quotes, numbers = " ".join(it.quote for it in citations), " ".join(it.rule for it in citations)
        yield Entry("citation", f"CR {rule}", links.cited_rule(rule), quotes, numbers)
    yield from (Entry("topic", it.title, page_name("spec", it.name), it.about) for it in spec.topics.values())
    yield from (Entry(f"{it.kind} case", it.id, links.case(it.id), it.about) for it in catalog.suite.cases.values())
