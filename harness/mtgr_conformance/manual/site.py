"""Builds the manual: its pages, its scripts and the exports."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.export import facts
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.export.formats import FORMATS
from mtgr_conformance.files import MEBIBYTE, read_bytes
from mtgr_conformance.folder import OutputFolder
from mtgr_conformance.manual import changes, listings, markup, search, try_scripts, wording
from mtgr_conformance.manual.diagrams import diagram, valid_line
from mtgr_conformance.manual.links import START_PAGE, Links, game_page, page_name, try_case
from mtgr_conformance.manual.terms import PASTED
from mtgr_conformance.spec import BUILT_IN_ROOT, Requirement
from mtgr_conformance.spec.grammar import Terminal
from mtgr_conformance.templates import templates_of
from mtgr_conformance.text import counted

_PACKAGE = "mtgr_conformance.manual"
_FIRST_GAME = "game/first"
_GUIDES = {START_PAGE: "Overview", "try.html": "Try a record", "adapters.html": "The adapter protocol"}
_CHANGES = {"changes.html": "Changes between versions"}
_INDEXES = {
    "checks.html": "Checks by number",
    "state.html": "Fields of the state",
    "rule-causes.html": "Rule causes",
    "decisions.html": "Decisions",
    "citations.html": "Rules cited",
    "cases.html": "Cases",
}


def build_site(path: Path, suite: Suite) -> int:
    """Returns the number of files."""
    folder = OutputFolder(path, "site")
    texts = Manual(Catalog(suite)).files()
    folder.replace({name: text.encode("utf-8", "backslashreplace") for name, text in texts.items()})
    return len(texts)


class Manual:
    """The templates read its public members."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.spec = catalog.spec
        self.links = Links(catalog)
        self.protocol = markup.article(read_bytes(BUILT_IN_ROOT / "docs/adapters.md", MEBIBYTE).decode())
        self.steps = changes.steps(self.spec)
        self.guides = _GUIDES | _CHANGES if self.steps else _GUIDES
        self.can_validate = try_scripts.example_parser_reads(self.spec)
        self.first_game = next((game for game in catalog.games if game.id == _FIRST_GAME), None)
        self.games = {game: listings.of_record(catalog, game) for game in catalog.games}
        self.case_topics: dict[str, list[Case]] = {}
        for case in catalog.suite.cases.values():
            self.case_topics.setdefault(case.topic, []).append(case)

    def files(self) -> dict[str, str]:
        """The text of each file, by name."""
        texts = dict(self._pages())
        texts |= {file.name: file.read_text(encoding="utf-8") for file in (files(_PACKAGE) / "static").iterdir()}
        texts |= {export.file_name: export.text(self.catalog.suite) for export in FORMATS.values()}
        texts["colors.js"] = _script(RECORD_COLORS=markup.record_colors(self.spec))
        texts["search-index.js"] = self._search_index(texts)
        texts["try-data.js"] = _script(
            BUNDLE=try_scripts.grammar_of(json.loads(texts[FORMATS["json"].file_name])),
            RECORDS={topic: try_scripts.packed_records(cases) for topic, cases in self.case_topics.items()},
        )
        if self.can_validate:
            texts["example-parser.js"] = try_scripts.example_parser_script()
        return texts

    def diagram(self, requirement: Requirement) -> Markup | None:
        """None for a pattern or a list of words, which are clearer as text."""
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

    def _pages(self) -> Iterator[tuple[str, str]]:
        spec = self.spec
        for name, title in (self.guides | _INDEXES).items():
            yield self._page(name, name, title)
        for topic in spec.topics.values():
            rules = [rule for rule in spec.requirements.values() if rule.topic == topic.name]
            yield self._page(page_name("spec", topic.name), "topic.html", topic.title, topic=topic, requirements=rules)
        for name, decision in spec.decisions.items():
            yield self._page(self.links.decision(name), "decision.html", f"{name}: {decision.title}", decision=decision)
        for name, cases in self.case_topics.items():
            yield self._page(page_name("cases", name), "case-topic.html", f"Cases: {name}", cases=cases)
        for case, listing in self.games.items():
            yield self._page(game_page(case), "game.html", case.id, case=case, listing=listing)

    def _page(self, name: str, template: str, title: str, **values: Any) -> tuple[str, str]:
        return name, self._templates.get_template(template).render(values, page=name, title=title)

    def _search_index(self, pages: dict[str, str]) -> str:
        entries = list(search.spec_entries(self.catalog, self.links))
        for name, title in (self.guides | _INDEXES).items():
            entries += search.page_entries(name, title, pages[name], by_section=name in self.guides)
        topics = [
            (page_name("cases", topic), topic, search.case_entries(cases)) for topic, cases in self.case_topics.items()
        ]
        return _script(SEARCH_INDEX=entries, CASE_INDEX=topics, PASTED=PASTED)

    @cached_property
    def _templates(self) -> Environment:
        catalog, templates = self.catalog, templates_of(_PACKAGE)
        templates.filters.update(
            prose=self.links.prose,
            notation=self.links.notation,
            record=markup.record_html,
            json=markup.json_html,
            counted=counted,
            case_style=wording.case_style,
            count_by_style=_count_by_style,
            game_page=game_page,
            try_case=try_case,
            case_to_try=listings.case_to_try,
            example_listing=partial(listings.of_example, catalog),
            case_listing=partial(listings.of_case, catalog),
            figures=partial(listings.figures, catalog),
            state=partial(listings.state_of, catalog),
        )
        templates.globals.update(
            manual=self,
            catalog=catalog,
            spec=self.spec,
            suite=catalog.suite,
            links=self.links,
            facts=facts,
            wording=wording,
            page_name=page_name,
            indexes=_INDEXES,
            formats=FORMATS.values(),
        )
        return templates


def _count_by_style(cases: Iterable[Case]) -> Counter[str]:
    return Counter(map(wording.case_style, cases))


def _script(**constants: Any) -> str:
    """Data goes into scripts, since a page on file:// may not fetch JSON."""
    return "".join(f"const {name} = {json.dumps(value, separators=(',', ':'))}\n" for name, value in constants.items())
