"""The address of each thing in the manual. All pages are in one folder, and an anchor is the thing's own ID."""

import re
from functools import cached_property
from urllib.parse import quote

from markupsafe import Markup

from mtgr_conformance.cases import Case
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.text import visible

START_PAGE = "index.html"

_CODE = re.compile("`([^`]+)`")
_NAME = re.compile("([A-Z][A-Z_]+)")


def page_name(kind: str, name: str) -> str:
    return f"{kind}-{quote(name, safe='').replace('%', '_')}.html"


def address(page: str, anchor: str) -> str:
    return f"{page}#{quote(anchor, safe='/:')}"


def try_case(case: Case) -> str:
    return f"try.html#case={quote(case.id)}"


def game_page(case: Case) -> str:
    return page_name("game", case.id.partition("/")[2])


class Links:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.spec = catalog.spec

    def requirement(self, name: str) -> str:
        return address(page_name("spec", self.spec.requirements[name].topic), name)

    def definition(self, name: str) -> str:
        return self.requirement(self.spec.definitions[name].requirement)

    def decision(self, name: str) -> str:
        """The address of a decision, or of one of its items or rejected alternatives."""
        page = page_name("decision", name.partition(".")[0])
        return address(page, name) if "." in name else page

    def case(self, name: str) -> str:
        return address(page_name("cases", self.catalog.suite.cases[name].topic), name)

    def check(self, number: int) -> str:
        return address("checks.html", f"check-{number}")

    def field(self, key: str) -> str:
        return address("state.html", key)

    def rule_cause(self, written: str) -> str:
        return address("rule-causes.html", written)

    def cited_rule(self, number: str) -> str:
        return address("citations.html", f"CR-{number}")

    def prose(self, text: str) -> Markup:
        """Text in which backticks mark code. Code that names something links to it."""
        pieces = _CODE.split(visible(text.strip().replace("\n", " ")))
        return Markup().join(self._code(piece) if at % 2 else piece for at, piece in enumerate(pieces))

    def notation(self, syntax: str) -> Markup:
        """Syntax in which each definition's name links to it."""
        pieces = _NAME.split(visible(syntax))
        defined = self.spec.definitions
        return Markup().join(_link(self.definition(piece), piece) if piece in defined else piece for piece in pieces)

    def _code(self, text: str) -> Markup:
        code = Markup("<code>{}</code>").format(text)
        return _link(self._by_name[text], code) if text in self._by_name else code

    @cached_property
    def _by_name(self) -> dict[str, str]:
        """The address of each name. Where two things share a name, the later one wins."""
        catalog, spec = self.catalog, self.spec
        return {
            **{name: self.case(name) for name in catalog.suite.cases},
            **{name: self.decision(name) for name in spec.decisions},
            **{f"check {number}": self.check(number) for number in catalog.checks},
            **{cause.written: self.rule_cause(cause.written) for cause in catalog.rule_causes.values()},
            **{key: self.field(key) for key in spec.state},
            **{name: self.definition(name) for name in spec.definitions},
            **{name: self.requirement(statement.requirement) for name, statement in spec.statements.items()},
            **{name: self.requirement(name) for name in spec.requirements},
        }


def _link(href: str, content: str) -> Markup:
    return Markup('<a href="{}">{}</a>').format(href, content)
