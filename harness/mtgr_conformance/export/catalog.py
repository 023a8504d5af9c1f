"""The links between requirements, rule causes, checks, decisions, citations and cases."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from mtgr_conformance.cases import KINDS, Case, Suite
from mtgr_conformance.export.examples import focus_lines, record_lines
from mtgr_conformance.problems import RecordError
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.examples import Example, complete_example
from mtgr_conformance.reference.functions import FUNCTIONS
from mtgr_conformance.reference.reference import SNAPSHOTS
from mtgr_conformance.runner import lines_of
from mtgr_conformance.spec import Citation, Decision, Item, Requirement, Spec, Statement
from mtgr_conformance.spec.grammar import Field, Glued, Node, Use, Word, walk
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.spec.state import StateField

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
        """The written cases that use it in the lines that they are about."""
        written = (case for case in self.suite.cases.values() if not case.derived)
        uses = _mention_of(self.written).search
        return tuple(_in_order(case for case in written if any(map(uses, focus_lines(case)))))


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
    def reference(self) -> Reference:
        return Reference(self.spec)

    def example(self, lines: str) -> Example:
        return complete_example(self.reference, lines)

    def json_by_line(self, case: Case) -> dict[int, dict[str, Any]]:
        """The JSON of each body line, by number. There is none if the record does not parse."""
        try:
            document = self.reference.parse(case.data)
        except RecordError:
            return {}
        numbers = lines_of(case.data, document)
        bodies = enumerate(game["body"] for game in document["games"])
        return {numbers["games", game, "body", index]: line for game, body in bodies for index, line in enumerate(body)}

    def cases_of(self, subjects: Iterable[str]) -> list[Case]:
        """The cases that show any of these requirements or items of decisions. Written cases come first."""
        return _in_order(case for subject in subjects for case in self.suite.covering(subject))

    def items_of(self, requirements: Collection[str]) -> list[Item]:
        return [item for item in self._items if any(name in requirements for name in item.requirements)]

    def decisions_of(self, items: Collection[Item]) -> list[Decision]:
        return [decision for decision in self.spec.decisions.values() if any(item in items for item in decision.items)]

    def citations_of(self, requirements: Iterable[str]) -> list[Citation]:
        return list(dict.fromkeys(citation for name in requirements for citation in self.spec.citations_of(name)))

    def statement_of(self, requirement: Requirement) -> Statement | None:
        return self.spec.statements.get(requirement.id.partition(".")[2]) if requirement.kind == "statement" else None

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
        bound = (self.spec.requirements[binding.requirement] for binding in self.spec.applying_to(statement.name))
        return [requirement for requirement in bound if requirement.kind in kinds]

    def snapshot_of(self, statement: Statement) -> Statement | None:
        """The statement, such as `keyframe`, with which this one is checked and replayed as a whole."""
        first, *others = self.parents_of(statement.name) or [""]
        return self.spec.statements[first] if first in SNAPSHOTS and not others else None

    def using(self, field: StateField) -> list[str]:
        """The checks and steps of replay whose functions read or change it."""
        names = {name for bound in FUNCTIONS if field.key in bound.state for name in bound.requirements}
        return [rule.id for rule in self.of_kinds("check", "replay") if rule.id in names]

    def mentioning(self, statement: Statement) -> list[Requirement]:
        """The writers' rules, open points and defects that are bound to it, or whose sentences name it."""
        # A sentence may write `new-card` as `new card`, and may go on with more of the line.
        name = re.compile(f"`{'[- ]'.join(map(re.escape, statement.name.split('-')))}[` ]")
        bound = {binding.requirement for binding in self.spec.applying_to(statement.name)}
        return [
            rule for rule in self.of_kinds("writer", "open", "defect") if rule.id in bound or name.search(rule.says)
        ]

    def users_of(self, definition: str) -> list[Requirement]:
        """The statements and definitions whose own syntax names it."""
        return [self.spec.requirements[name] for name, used in self._uses.items() if definition in used]

    def definitions_in(self, requirement: str) -> list[str]:
        return self._uses.get(requirement, [])

    def with_clauses(self, requirement: str) -> list[str]:
        """The requirement, and the requirements of the clauses that it uses, since their decisions bear on it too."""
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
        """The citations by the current number of their rule, in the order of the Comprehensive Rules."""
        found: dict[str, list[Citation]] = {}
        for citation in sorted(self.spec.citations, key=lambda citation: _rule_order(citation.current_rule)):
            found.setdefault(citation.current_rule, []).append(citation)
        return found

    def citing(self, rule: str) -> Citers:
        """Everything that cites the rule or one of its subrules, in a citation or in a sentence."""
        citations = citations_under(self.spec, rule)
        numbers = {number for citation in citations for number in (citation.rule, citation.current_rule)}
        mention = re.compile(rf"\b(CR|rule) ({'|'.join(map(re.escape, numbers))})(?![.]?\w)")
        supported = {name for citation in citations for name in citation.requirements}
        requirements = [
            requirement
            for requirement in self.spec.requirements.values()
            if supported.intersection(self.with_clauses(requirement.id))
            or mention.search(f"{requirement.says} {requirement.reason}")
        ]
        decisions = [decision for decision in self.spec.decisions.values() if set(decision.citations) & set(citations)]
        causes = [cause for cause in self.rule_causes.values() if set(cause.citations) & set(citations)]
        return Citers(requirements, decisions, causes, self.cases_of(supported))

    @cached_property
    def games(self) -> list[Case]:
        """The valid cases that are whole games."""
        cases = (self.suite.find(case_id) for case_id in sorted(self.suite.files.ids) if case_id.startswith(_GAMES))
        return [case for case in cases if case and case.kind == "valid" and case.neighbour is None]

    @cached_property
    def rule_causes(self) -> dict[str, RuleCause]:
        return {name: self._rule_cause(name) for name in self.spec.rule_causes}

    def _rule_cause(self, name: str) -> RuleCause:
        written = self.rule_prefix + name
        mentions = _mention_of(written).search
        defined_by = self.spec.requirements[self.spec.definitions[_RULE_NAMES].requirement]
        rules = self.spec.requirements.values()
        requirements = [rule for rule in rules if rule is not defined_by and mentions(rule.says)]
        items = [item for item in self._items if mentions(f"{item.says} {item.example}")]
        examples = [item.example for item in items] + [rule.example for rule in rules]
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
            citations=tuple(self.citations_of(rule.id for rule in requirements)),
            suite=self.suite,
        )

    @cached_property
    def rule_prefix(self) -> str:
        for node in walk(self.spec.definitions["CAUSE"].node):
            match node:
                case Glued((Word(prefix), Field(value=value))) if format_syntax(value) == _RULE_NAMES:
                    return prefix
        return ""

    def of_kinds(self, *kinds: str) -> list[Requirement]:
        return [requirement for requirement in self.spec.requirements.values() if requirement.kind in kinds]

    @cached_property
    def _items(self) -> list[Item]:
        return [item for decision in self.spec.decisions.values() for item in decision.items]

    @cached_property
    def _uses(self) -> dict[str, list[str]]:
        trees = {name: self.syntax_of(requirement) for name, requirement in self.spec.requirements.items()}
        return {
            name: list(dict.fromkeys(node.name for node in walk(tree) if isinstance(node, Use)))
            for name, tree in trees.items()
            if tree
        }


def citations_under(spec: Spec, rule: str) -> list[Citation]:
    """The citations of the rule and of its subrules, by the number as cited or the current one."""
    is_under = re.compile(rf"{re.escape(rule)}(\..*|(?<=[0-9])[a-z]+)?").fullmatch
    return [citation for citation in spec.citations if is_under(citation.rule) or is_under(citation.current_rule)]


def _mention_of(rule_cause: str) -> re.Pattern[str]:
    return re.compile(rf"{re.escape(rule_cause)}(?![\w-])")


def _in_order(cases: Iterable[Case]) -> list[Case]:
    return sorted(set(cases), key=lambda case: (case.derived, KINDS.index(case.kind), case.id))


def _rule_order(number: str) -> tuple[list[int], str]:
    return [int(digits) for digits in re.findall("[0-9]+", number)], number
