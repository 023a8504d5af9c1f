"""The links between requirements, rule causes, checks, decisions, citations and cases."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from mtgr_conformance.cases import KINDS, Case, Suite
from mtgr_conformance.export.examples import record_lines
from mtgr_conformance.problems import RecordError
from mtgr_conformance.spec import Citation, Decision, Item, Requirement, Spec, Statement
from mtgr_conformance.spec.grammar import Field, Glued, Node, Use, Word, walk
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.spec.state import StateField

# The reference and the runner are imported where they are used, since most of `explain` starts sooner without them.
if TYPE_CHECKING:
    from mtgr_conformance.reference import Reference
    from mtgr_conformance.reference.examples import Example

_GAMES = "game/"
_RULE_NAMES = "RULE_NAME"


@dataclass(frozen=True)
class RuleCause:
    """One of the names after `rule:`, and all that mentions it."""

    name: str
    written: str
    """As in a record: `rule:no-choice`."""
    defined_by: Requirement
    example: str
    """A line of a decision, a whole game or the spec that uses it, or "" if none does."""
    requirements: tuple[Requirement, ...]
    items: tuple[Item, ...]
    decisions: tuple[Decision, ...]
    citations: tuple[Citation, ...]
    suite: Suite = field(repr=False, compare=False)

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        """The whole games that use it, and the written cases whose own text does."""
        uses = re.compile(rf"{re.escape(self.written)}(?![\w-])").search
        entries = (entry.data for entry in self.suite.files.mentioning(self.written))
        names = {it["id"] for it in entries if uses(f"{it.get('lines')} {it.get('with')} {it.get('record')}")}
        written = self.suite.written
        games = (name for name in written if name.startswith(_GAMES) and uses(written[name].data.decode("latin-1")))
        return tuple(_by_kind(written[name] for name in names.union(games) if name in written))


class Citers(NamedTuple):
    requirements: list[Requirement]
    decisions: list[Decision]
    rule_causes: list[RuleCause]
    cases: list[Case]


class Catalog:
    """Looks up what belongs together, for the bundle, the manual, `explain` and the Python API."""

    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.spec = suite.spec
        self.bases: dict[str, str] = {basis["name"]: basis["means"] for basis in self.spec.format["bases"]}

    @cached_property
    def reference(self) -> "Reference":
        from mtgr_conformance.reference import Reference

        return Reference(self.spec)

    def example(self, lines: str) -> "Example":
        from mtgr_conformance.reference.examples import complete_example

        return complete_example(self.reference, lines)

    def json_by_line(self, case: Case) -> dict[int, dict[str, Any]]:
        """The JSON of each body line, by number. There is none if the record does not parse."""
        from mtgr_conformance.runner import lines_of

        try:
            document = self.reference.parse(case.data)
        except RecordError:
            return {}
        numbers = lines_of(case.data, document)
        bodies = enumerate(game["body"] for game in document["games"])
        return {numbers["games", game, "body", at]: line for game, body in bodies for at, line in enumerate(body)}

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

    def applying_to(self, statement: Statement, *kinds: str) -> list[Requirement]:
        """The requirements of those kinds that are bound to it."""
        bound = (self.spec.requirements[it.requirement] for it in self.spec.applying_to(statement.name))
        return [it for it in bound if it.kind in kinds]

    def snapshot_of(self, statement: Statement) -> Statement | None:
        """The statement, such as `keyframe`, with which this one is checked and replayed as a whole."""
        from mtgr_conformance.reference.reference import SNAPSHOTS

        first, *others = self.parents_of(statement.name) or [""]
        return self.spec.statements[first] if first in SNAPSHOTS and not others else None

    def using(self, field: StateField) -> list[str]:
        """The checks and steps of replay whose functions read or change it."""
        from mtgr_conformance.reference.functions import FUNCTIONS

        names = {name for bound in FUNCTIONS if field.key in bound.state for name in bound.requirements}
        return [name for name, it in self.spec.requirements.items() if name in names and it.kind in ("check", "replay")]

    def mentioning(self, statement: Statement) -> list[Requirement]:
        """The writers' rules, open points and defects that are bound to it, or whose sentences name it."""
        names = re.compile(f"`{'[- ]'.join(map(re.escape, statement.name.split('-')))}[` ]").search
        bound = {it.requirement for it in self.spec.applying_to(statement.name)}
        advice = (it for it in self.spec.requirements.values() if it.kind in ("writer", "open", "defect"))
        return [it for it in advice if it.id in bound or names(it.says)]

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
        """For each number, in order, the requirements of that check."""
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

    def citing(self, rule: str) -> Citers:
        """All that cites the rule or one under it, in a citation or in its own sentences."""
        citations = citations_under(self.spec, rule)
        numbers = {number for it in citations for number in (it.rule, current_number(it))}
        named = re.compile(rf"\b(CR|rule) ({'|'.join(map(re.escape, numbers))})(?![.]?\w)").search
        supported = {name for it in citations for name in it.requirements}
        requirements = [
            it
            for it in self.spec.requirements.values()
            if supported.intersection(self.with_clauses(it.id)) or named(f"{it.says} {it.reason}")
        ]
        decisions = [it for it in self.spec.decisions.values() if any(it.id == each.decision for each in citations)]
        causes = [it for it in self.rule_causes.values() if any(each in citations for each in it.citations)]
        return Citers(requirements, decisions, causes, self.cases_of(supported))

    @cached_property
    def games(self) -> list[Case]:
        """The valid cases that are whole games."""
        cases = (self.suite.written[name] for name in self.suite.written if name.startswith(_GAMES))
        return [it for it in cases if it.kind == "valid" and it.neighbour is None]

    @cached_property
    def rule_causes(self) -> dict[str, RuleCause]:
        return {name: self._rule_cause(name) for name in self.spec.rule_causes}

    def _rule_cause(self, name: str) -> RuleCause:
        written = self.rule_prefix + name
        mentions = re.compile(rf"{re.escape(written)}(?![\w-])").search
        defined_by = self.spec.requirements[self.spec.definitions[_RULE_NAMES].requirement]
        requirements = [it for it in self.spec.requirements.values() if it is not defined_by and mentions(it.says)]
        every_item = [item for decision in self.spec.decisions.values() for item in decision.items]
        items = [item for item in every_item if mentions(f"{item.says} {item.example}")]
        examples = [it.example for it in items] + [it.example for it in self.spec.requirements.values()]
        played = (line.partition(" ")[2] for game in self.games for line in record_lines(game))
        lines = (line.strip() for line in chain("\n".join(examples).splitlines(), played) if mentions(line))
        return RuleCause(
            name=name,
            written=written,
            defined_by=defined_by,
            example=next(lines, ""),
            requirements=tuple(requirements),
            items=tuple(items),
            decisions=tuple(self.decisions_of(items)),
            citations=tuple(self.citations_of(it.id for it in requirements)),
            suite=self.suite,
        )

    @cached_property
    def rule_prefix(self) -> str:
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
    return citation.current_rule


def citations_under(spec: Spec, rule: str) -> list[Citation]:
    """Those of the rule and of its subrules, by the number as cited or as last verified."""
    is_under = re.compile(rf"{re.escape(rule)}(\..*|(?<=[0-9])[a-z]+)?").fullmatch
    return [it for it in spec.citations if is_under(it.rule) or is_under(current_number(it))]


def _by_kind(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: (KINDS.index(case.kind), case.id))


def _rule_order(number: str) -> tuple[list[int], str]:
    return [int(digits) for digits in re.findall("[0-9]+", number)], number
