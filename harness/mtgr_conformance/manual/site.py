"""Every file of the manual, by name."""

from collections.abc import Iterator
from functools import cached_property, partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from mtgr_conformance.cases import Case, load_suite
from mtgr_conformance.cases.case import KINDS
from mtgr_conformance.export.bundle import bundle
from mtgr_conformance.export.catalog import Catalog, current_number
from mtgr_conformance.export.ebnf import ebnf
from mtgr_conformance.export.formats import as_json
from mtgr_conformance.export.schema import json_schema
from mtgr_conformance.folder import OutputFolder
from mtgr_conformance.manual import listings, wording
from mtgr_conformance.manual.diagrams import diagram
from mtgr_conformance.manual.highlight import Highlighter, json_text
from mtgr_conformance.manual.links import START_PAGE, Links, game_page, is_game, page_name
from mtgr_conformance.manual.search import search_index
from mtgr_conformance.spec import Requirement
from mtgr_conformance.spec.grammar import Sequence, Terminal, Use
from mtgr_conformance.templates import templates_of
from mtgr_conformance.text import counted

_PACKAGE = "mtgr_conformance.manual"
_INDEXES = {
    "checks.html": "Checks by number",
    "rule-causes.html": "Rule causes",
    "decisions.html": "Decisions",
    "citations.html": "Rules cited",
    "cases.html": "Cases",
}


def build_site(path: Path, root: Path) -> int:
    """Returns the number of files."""
    folder = OutputFolder(path, "site")
    files = dict(Manual(Catalog(load_suite(root))).files())
    folder.replace({name: text.encode("utf-8", "backslashreplace") for name, text in files.items()})
    return len(files)


class Manual:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.spec = catalog.spec
        self.links = Links(catalog)
        self.games = {it.id: listings.of_game(catalog, it) for it in catalog.suite.cases.values() if is_game(it)}
        self.case_topics: dict[str, list[Case]] = {}
        for case in catalog.suite.cases.values():
            self.case_topics.setdefault(case.topic, []).append(case)

    def files(self) -> Iterator[tuple[str, str]]:
        spec, cases = self.spec, self.catalog.suite.cases
        yield self._page(START_PAGE, START_PAGE, "Overview")
        yield from (self._page(name, name, title) for name, title in _INDEXES.items())
        for topic in spec.topics.values():
            requirements = [it for it in spec.requirements.values() if it.topic == topic.name]
            yield self._page(page_name("spec", topic.name), "topic.html", topic.title, topic=topic, own=requirements)
        for name, decision in spec.decisions.items():
            yield self._page(self.links.decision(name), "decision.html", f"{name}: {decision.title}", decision=decision)
        for name, own in self.case_topics.items():
            yield self._page(page_name("cases", name), "case-topic.html", f"Cases: {name}", own=own)
        for name, listing in self.games.items():
            yield self._page(game_page(cases[name]), "game.html", name, case=cases[name], listing=listing)
        for name in ("manual.css", "manual.js"):
            yield name, (files(_PACKAGE) / "templates" / name).read_text(encoding="utf-8")
        yield "search-index.js", search_index(self.catalog, self.links)
        yield "mtgr.json", as_json(bundle(self.catalog))
        yield "mtgr.schema.json", as_json(json_schema(spec))
        yield "mtgr.ebnf", ebnf(spec)

    def diagram(self, requirement: Requirement) -> Markup | None:
        """None for a pattern or a list of words, which says as much in less room."""
        tree, statement = self.catalog.syntax_of(requirement), self.catalog.statement_of(requirement)
        if tree is None or isinstance(tree, Terminal):
            return None
        if statement and statement.ending:
            tree = Sequence((tree, Use(statement.ending)))
        return diagram(tree, self.links, requirement.id)

    @cached_property
    def sightings(self) -> dict[str, dict[str, str]]:
        """For each type of line, the address of its first use in each whole game."""
        found: dict[str, dict[str, str]] = {}
        for name, listing in self.games.items():
            page = game_page(self.catalog.suite.cases[name])
            for row in listing.rows:
                if row.json:
                    found.setdefault(row.json["type"], {}).setdefault(name, f"{page}#L{row.number}")
        return found

    def _page(self, name: str, template: str, title: str, **values: Any) -> tuple[str, str]:
        return name, self._templates.get_template(template).render(values, page=name, title=title)

    @cached_property
    def _templates(self) -> Environment:
        templates = templates_of(_PACKAGE)
        templates.filters.update(
            prose=self.links.prose,
            notation=self.links.notation,
            record=Highlighter(self.spec).record,
            json=json_text,
            counted=counted,
            current_number=current_number,
            game_page=game_page,
            example_listing=partial(listings.of_example, self.catalog),
            case_listing=partial(listings.of_case, self.catalog),
        )
        templates.globals.update(
            manual=self,
            catalog=self.catalog,
            spec=self.spec,
            suite=self.catalog.suite,
            links=self.links,
            wording=wording,
            page_name=page_name,
            indexes=_INDEXES,
            kinds=KINDS,
        )
        return templates
