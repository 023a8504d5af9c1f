"""The links between requirements, rule causes, checks, decisions, citations and cases."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.cases.case import KINDS
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.examples import Example, complete_example
from mtgr_conformance.spec import Citation, Decision, Item, Requirement, Spec, Statement
from mtgr_conformance.spec.grammar import Field, Glued, Node, Use, Word, walk
from mtgr_conformance.spec.notation import format_syntax

_RULE_NAMES = "RULE_NAME"
_MEANINGS = ("validate", "check", "replay", "writer", "open")


@dataclass(frozen=True)
class RuleCause:
    """One of the names after `rule:`, and all that mentions it."""

    name: str
    written: str
    """As in a record: `rule:no-choice`."""
    defined_by: Requirement
    example: str
    requirements: tuple[Requirement, ...]
    items: tuple[Item, ...]
    decisions: tuple[Decision, ...]
    citations: tuple[Citation, ...]
    cases: tuple[Case, ...]


class Catalog:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.spec = suite.spec
        self.reference = Reference(suite.spec)
        self.bases: dict[str, str] = {basis["name"]: basis["means"] for basis in self.spec.format["bases"]}

    def example(self, lines: str) -> Example:
        return complete_example(self.reference, lines)

    def cases_of(self, subjects: Iterable[str]) -> list[Case]:
        """The cases that show any of these requirements or items of decisions, the valid ones first."""
        return _by_kind({case.id: case for subject in subjects for case in self.suite.covering(subject)}.values())

    def items_of(self, requirements: Collection[str]) -> list[Item]:
        items = (item for decision in self.spec.decisions.values() for item in decision.items)
        return [item for item in items if any(name in requirements for name in item.requirements)]

    def decisions_of(self, items: Collection[Item]) -> list[Decision]:
        return [it for it in self.spec.decisions.values() if any(item in items for item in it.items)]

    def citations_of(self, requirements: Iterable[str]) -> list[Citation]:
        return list(dict.fromkeys(it for name in requirements for it in self.spec.citations_of(name)))

    def statement_of(self, requirement: Requirement) -> Statement | None:
        return next((it for it in self.spec.statements.values() if it.requirement == requirement.id), None)

    def title_of(self, requirement: Requirement) -> str:
        """The name by which a reader knows it: `move`, `REF`, or else its ID."""
        statement = self.statement_of(requirement)
        return statement.name if statement else str(requirement.data.get("defines", requirement.id))

    def syntax_of(self, requirement: Requirement) -> Node | None:
        """The grammar of a statement or a definition."""
        if "defines" in requirement.data:
            return self.spec.definitions[requirement.data["defines"]].node
        statement = self.statement_of(requirement)
        return statement.syntax if statement else None

    def parents_of(self, statement: str) -> list[str]:
        return [parent for parent, children in self.spec.nesting.items() if statement in children]

    def mentioning(self, statement: Statement) -> list[Requirement]:
        """The checks, replay rules, writers' rules and open points whose sentences name it."""
        names = re.compile(f"`{'[- ]'.join(map(re.escape, statement.name.split('-')))}[` ]").search
        return [it for it in self.spec.requirements.values() if it.kind in _MEANINGS and names(it.says)]

    def users_of(self, definition: str) -> list[Requirement]:
        """The statements and definitions whose own syntax names it."""
        return [self.spec.requirements[name] for name, used in self._uses.items() if definition in used]

    def definitions_in(self, requirement: str) -> list[str]:
        return self._uses.get(requirement, [])

    def with_clauses(self, requirement: str) -> list[str]:
        """The requirement and those of the clauses that it uses, whose decisions bear on it too."""
        used = (self.spec.definitions[name].requirement for name in self.definitions_in(requirement))
        return [requirement, *(name for name in used if self.spec.requirements[name].kind == "clause")]

    @cached_property
    def checks(self) -> dict[int, list[Requirement]]:
        """For each number, in order, the ways to fail that check."""
        found: dict[int, list[Requirement]] = {}
        for check in sorted(self.spec.checks.values(), key=lambda check: check.number):
            found.setdefault(check.number, []).append(self.spec.requirements[check.requirement])
        return found

    @cached_property
    def cited_rules(self) -> dict[str, list[Citation]]:
        """By the number that each rule had when last verified, in the order of the Comprehensive Rules."""
        found: dict[str, list[Citation]] = {}
        for citation in sorted(self.spec.citations, key=lambda citation: _rule_order(current_number(citation))):
            found.setdefault(current_number(citation), []).append(citation)
        return found

    @cached_property
    def rule_causes(self) -> dict[str, RuleCause]:
        use = re.compile(rf"(?<!\S){re.escape(self._rule_prefix)}(\S+)".encode())
        users: dict[str, list[Case]] = {}
        for case in self.suite.cases.values():
            for name in set(use.findall(own_lines(case))):
                users.setdefault(name.decode(errors="replace"), []).append(case)
        return {name: self._rule_cause(name, _by_kind(users.get(name, ()))) for name in self.spec.rule_causes}

    def _rule_cause(self, name: str, cases: list[Case]) -> RuleCause:
        written = self._rule_prefix + name
        mentions = re.compile(rf"{re.escape(written)}(?![\w-])").search
        defined_by = self.spec.requirements[self.spec.definitions[_RULE_NAMES].requirement]
        requirements = [it for it in self.spec.requirements.values() if it is not defined_by and mentions(it.says)]
        every_item = [item for decision in self.spec.decisions.values() for item in decision.items]
        items = [item for item in every_item if mentions(f"{item.says} {item.example}")]
        examples = [it.example for it in items] + [it.example for it in self.spec.requirements.values()]
        lines = (line.strip() for example in examples for line in example.splitlines() if mentions(line))
        stand_in = re.sub(rf"{re.escape(self._rule_prefix)}\S+", lambda _: written, defined_by.example.strip())
        return RuleCause(
            name=name,
            written=written,
            defined_by=defined_by,
            example=next(lines, stand_in),
            requirements=tuple(requirements),
            items=tuple(items),
            decisions=tuple(self.decisions_of(items)),
            citations=tuple(self.citations_of(it.id for it in requirements)),
            cases=tuple(cases),
        )

    @cached_property
    def _rule_prefix(self) -> str:
        for node in walk(self.spec.definitions["CAUSE"].node):
            match node:
                case Glued((Word(prefix), Field(value=value))) if format_syntax(value) == _RULE_NAMES:
                    return prefix
        return ""

    @cached_property
    def _uses(self) -> dict[str, list[str]]:
        trees = {it.requirement: it.node for it in self.spec.definitions.values()}
        trees |= {it.requirement: it.syntax for it in self.spec.statements.values()}
        return {
            name: list(dict.fromkeys(node.name for node in walk(tree) if isinstance(node, Use)))
            for name, tree in trees.items()
        }


def current_number(citation: Citation) -> str:
    return citation.verified.rule if citation.verified else citation.rule


def citations_under(spec: Spec, rule: str) -> list[Citation]:
    """Those of the rule and of its subrules, by the number as cited or as last verified."""
    is_under = re.compile(rf"{re.escape(rule)}(\..*|(?<=[0-9])[a-z]+)?").fullmatch
    return [it for it in spec.citations if is_under(it.rule) or is_under(current_number(it))]


def own_lines(case: Case) -> bytes:
    """The lines that the case is about, without its scene."""
    return b"\n".join(case.data.split(b"\n")[case.focus.start - 1 : case.focus.stop - 1])


def _by_kind(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: (KINDS.index(case.kind), case.id))


def _rule_order(number: str) -> tuple[list[int], str]:
    return [int(digits) for digits in re.findall("[0-9]+", number)], number
