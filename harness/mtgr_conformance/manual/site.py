"""Builds the manual: its pages, its scripts and its search index."""

import json
from collections.abc import Iterator
from functools import cached_property, partial
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from mtgr_conformance.cases import KINDS, Case, Suite
from mtgr_conformance.export.catalog import Catalog, current_number
from mtgr_conformance.export.examples import example_cases, failing_cases
from mtgr_conformance.export.formats import FORMATS
from mtgr_conformance.files import MEBIBYTE, read_bytes
from mtgr_conformance.folder import OutputFolder
from mtgr_conformance.manual import listings, markup, wording
from mtgr_conformance.manual.diagrams import diagram, valid_line
from mtgr_conformance.manual.links import START_PAGE, Links, address, game_page, page_name, try_page
from mtgr_conformance.manual.terms import PASTED
from mtgr_conformance.spec import BUILT_IN_ROOT, Requirement
from mtgr_conformance.spec.grammar import Terminal
from mtgr_conformance.templates import templates_of
from mtgr_conformance.text import counted

_PACKAGE = "mtgr_conformance.manual"
_FIRST_GAME = "game/first"
_PROTOCOL_PAGE = "adapters.html"
_GUIDES = {START_PAGE: "Overview", "try.html": "Try a record", _PROTOCOL_PAGE: "The adapter protocol"}
_INDEXES = {
    "checks.html": "Checks by number",
    "state.html": "Fields of the state",
    "rule-causes.html": "Rule causes",
    "decisions.html": "Decisions",
    "citations.html": "Rules cited",
    "cases.html": "Cases",
}
_READ_BY_TRY_PAGE = ("layout", "grammar", "requirements")


def build_site(path: Path, suite: Suite) -> int:
    """Returns the number of files."""
    folder = OutputFolder(path, "site")
    files = dict(Manual(Catalog(suite)).files())
    folder.replace({name: text.encode("utf-8", "backslashreplace") for name, text in files.items()})
    return len(files)


class SearchEntry(NamedTuple):
    kind: str
    title: str
    href: str
    summary: str
    also: str = ""
    """More words by which it is found."""


class Manual:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.spec = catalog.spec
        self.links = Links(catalog)
        self.colors = markup.record_colors(self.spec)
        self.protocol = markup.article(read_bytes(BUILT_IN_ROOT / "docs/adapters.md", MEBIBYTE).decode())
        self.first_game = next((it for it in catalog.games if it.id == _FIRST_GAME), None)
        self.games = {it: listings.of_record(catalog, it) for it in catalog.games}
        self.case_topics: dict[str, list[Case]] = {}
        for case in catalog.suite.written.values():
            self.case_topics.setdefault(case.topic, []).append(case)

    def files(self) -> Iterator[tuple[str, str]]:
        """Each file's name and text."""
        spec = self.spec
        yield from (self._page(name, name, title) for name, title in (_GUIDES | _INDEXES).items())
        for topic in spec.topics.values():
            requirements = [it for it in spec.requirements.values() if it.topic == topic.name]
            yield self._page(page_name("spec", topic.name), "topic.html", topic.title, topic=topic, own=requirements)
        for name, decision in spec.decisions.items():
            yield self._page(self.links.decision(name), "decision.html", f"{name}: {decision.title}", decision=decision)
        for name, own in self.case_topics.items():
            yield self._page(page_name("cases", name), "case-topic.html", f"Cases: {name}", own=own)
        for case, listing in self.games.items():
            yield self._page(game_page(case), "game.html", case.id, case=case, listing=listing)
        yield from ((it.name, it.read_text(encoding="utf-8")) for it in (files(_PACKAGE) / "static").iterdir())
        exports = {name: it.text(self.catalog.suite) for name, it in FORMATS.items()}
        yield from ((FORMATS[name].file_name, text) for name, text in exports.items())
        bundle = json.loads(exports["json"])
        # The links from a requirement to its examples and cases are most of the bundle, and no use to a parser.
        bundle["requirements"] = {
            name: {"says": it["says"], "data": it["data"]} for name, it in bundle["requirements"].items()
        }
        yield "bundle.js", _script(BUNDLE={key: bundle[key] for key in _READ_BY_TRY_PAGE}, COLORS=self.colors._asdict())
        yield "search-index.js", _script(SEARCH_INDEX=list(self._search_entries()), PASTED=PASTED)

    def diagram(self, requirement: Requirement) -> Markup | None:
        """None for a pattern or a list of words, which says as much in less room."""
        tree, statement = self.catalog.syntax_of(requirement), self.catalog.statement_of(requirement)
        if tree is None or isinstance(tree, Terminal):
            return None
        return diagram(valid_line(statement, self.spec) if statement else tree, self.links, requirement.id)

    @cached_property
    def first_uses(self) -> dict[str, dict[str, str]]:
        """For each type of line, the address of its first use in each whole game."""
        found: dict[str, dict[str, str]] = {}
        for case, listing in self.games.items():
            for row in listing.rows:
                if row.json:
                    found.setdefault(row.json["type"], {}).setdefault(case.id, f"{game_page(case)}#L{row.number}")
        return found

    def _search_entries(self) -> Iterator[SearchEntry]:
        """Those that come first win a tie."""
        catalog, spec, links = self.catalog, self.spec, self.links
        for it in sorted(spec.requirements.values(), key=lambda it: it.kind != "statement"):
            tree = catalog.syntax_of(it)
            facts = (text for _, text in wording.facts(catalog, it))
            also = " ".join([it.id, wording.syntax(tree) if tree else "", it.reason or "", *facts])
            yield SearchEntry(it.kind, catalog.title_of(it), links.requirement(it.id), it.says, also)
        for cause in catalog.rule_causes.values():
            yield SearchEntry("rule cause", cause.written, links.rule_cause(cause.written), cause.example)
        for number, requirements in catalog.checks.items():
            purpose, says = wording.leading(requirements).data.get("purpose", ""), (it.says for it in requirements)
            yield SearchEntry("check", f"check {number}", links.check(number), purpose, " ".join(says))
        yield from (SearchEntry("field", key, links.field(key), it.says) for key, it in spec.state.items())
        for name, decision in spec.decisions.items():
            yield SearchEntry("decision", name, links.decision(name), decision.title, decision.context or "")
            yield from (SearchEntry("decision", it.id, links.decision(it.id), it.says) for it in decision.items)
            for label, alternatives in wording.alternatives(decision).items():
                for other in alternatives:
                    yield SearchEntry(label.lower(), other.id, links.decision(other.id), other.says, other.reason or "")
        for rule, citations in catalog.cited_rules.items():
            quotes, numbers = " ".join(it.quote for it in citations), " ".join(it.rule for it in citations)
            yield SearchEntry("citation", f"CR {rule}", links.cited_rule(rule), quotes, numbers)
        yield from (SearchEntry("topic", it.title, page_name("spec", it.name), it.about) for it in spec.topics.values())
        yield from (SearchEntry("page", title, name, "") for name, title in (_GUIDES | _INDEXES).items())
        for anchor, heading in self.protocol.headings.items():
            yield SearchEntry("adapters", heading, address(_PROTOCOL_PAGE, anchor), "", "adapter protocol")
        for case in catalog.suite.written.values():
            yield SearchEntry(f"{case.kind} case", case.id, links.case(case.id), case.about)

    def _page(self, name: str, template: str, title: str, **values: Any) -> tuple[str, str]:
        return name, self._templates.get_template(template).render(values, page=name, title=title)

    @cached_property
    def _templates(self) -> Environment:
        catalog, templates = self.catalog, templates_of(_PACKAGE)
        templates.filters.update(
            prose=self.links.prose,
            notation=self.links.notation,
            record=partial(markup.record_html, colors=self.colors),
            json=markup.json_html,
            counted=counted,
            current_number=current_number,
            game_page=game_page,
            try_page=try_page,
            example_listing=partial(listings.of_example, catalog),
            case_listing=partial(listings.of_case, catalog),
            example_case_listing=partial(listings.of_example_case, catalog),
            state=partial(listings.state_of, catalog),
            example_cases=partial(example_cases, catalog.suite),
            failing_cases=partial(failing_cases, catalog.suite),
        )
        templates.globals.update(
            manual=self,
            catalog=catalog,
            spec=self.spec,
            suite=catalog.suite,
            links=self.links,
            wording=wording,
            page_name=page_name,
            guides=_GUIDES,
            indexes=_INDEXES,
            formats=FORMATS.values(),
            kinds=KINDS,
        )
        return templates


def _script(**constants: Any) -> str:
    """Data goes into scripts, since a page on file:// may not fetch JSON."""
    return "".join(f"const {name} = {json.dumps(value, separators=(',', ':'))}\n" for name, value in constants.items())
