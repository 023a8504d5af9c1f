"""What a sample of records showed. Lines are counted by statement, and the rest follows from the spec's bindings."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.record import Line
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.decisions import Item


@dataclass
class SampleCoverage:
    """Each counter has a key for everything that the games' versions define, so a zero means "never"."""

    totals: Counter[str] = field(default_factory=Counter)
    """Games, lines, and lines in gaps."""
    applied: Counter[str] = field(default_factory=Counter)
    """For each check and rule for writers: the lines that it was applied to, or the games if it is about a game."""
    waived: Counter[str] = field(default_factory=Counter)
    """For each check and rule for writers: the games that waived it."""
    statements: Counter[str] = field(default_factory=Counter)
    rule_causes: Counter[str] = field(default_factory=Counter)
    decision_items: Counter[str] = field(default_factory=Counter)
    """For each item: the games that showed it."""
    check_numbers: dict[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, audits: list[Audit]) -> "SampleCoverage":
        coverage = cls()
        for audit in audits:
            coverage._add_game(audit)
        return coverage

    def add(self, other: "SampleCoverage") -> None:
        for name, values in vars(self).items():
            values.update(getattr(other, name))

    def _add_game(self, audit: Audit) -> None:
        spec, played = audit.spec, audit.game.played
        lines: dict[str, list[Line]] = defaultdict(list)
        for line in played:
            lines[line.statement.name].append(line)
        counts = Counter({name: len(lines[name]) for name in spec.statements})
        outside_gaps = counts - Counter(line.statement.name for line in played if line.number in audit.gap_lines)
        causes = Counter(line.fields["cause"].get("rule") for line in played if "cause" in line.fields)

        self.totals.update(games=1, lines=len(played), lines_in_gaps=len(audit.gap_lines))
        self.statements.update(counts)
        self.rule_causes.update({name: causes[name] for name in spec.rule_causes})
        self._add_rules(audit, counts, outside_gaps)
        for item in _showable_items(spec):
            patterns = item.shown_by or _patterns_from_links(spec, item)
            self.decision_items[item.id] += any(_shows(pattern, audit.game.tags, causes, lines) for pattern in patterns)

    def _add_rules(self, audit: Audit, counts: Counter[str], outside_gaps: Counter[str]) -> None:
        for name, binding in audit.spec.bindings.items():
            rule = audit.spec.requirements[name]
            if rule.kind not in ("check", "writer"):
                continue
            checked = outside_gaps if rule.data.get("suspended") else counts
            times = len(binding.wholes) + sum(checked[statement] for statement in binding.statements)
            is_waived = rule.data.get("waived_by") in audit.waived
            self.applied[name] += 0 if is_waived else times
            self.waived[name] += is_waived
            if rule.kind == "check":
                self.check_numbers[name] = audit.spec.checks[name].number

    @property
    def gap_share(self) -> float:
        return self.totals["lines_in_gaps"] / (self.totals["lines"] or 1)

    def to_json(self) -> dict[str, Any]:
        rules = {name: {"applied": times, "waived_in": self.waived[name]} for name, times in self.applied.items()}
        for name, number in self.check_numbers.items():
            rules[name]["check"] = number
        return {
            **{name: self.totals[name] for name in ("games", "lines", "lines_in_gaps")},
            "gap_share": self.gap_share,
            "requirements": rules,
            "statements": self.statements,
            "never_shown": {
                "statements": never(self.statements),
                "rule_causes": never(self.rule_causes),
                "decision_items": never(self.decision_items),
            },
        }


def never(counts: Counter[str]) -> list[str]:
    return [name for name, count in counts.items() if count == 0]


def _showable_items(spec: Spec) -> Iterator[Item]:
    for decision in spec.decisions.values():
        if decision.by == "standard" and decision.status == "accepted":
            yield from (item for item in decision.items if item.shown_by or not item.unobservable)


def _patterns_from_links(spec: Spec, item: Item) -> list[dict[str, Any]]:
    """The statements that the item links, or else those that its checks and rules apply to."""
    linked = [name for name, statement in spec.statements.items() if statement.requirement in item.requirements]
    bindings = [spec.bindings[name] for name in item.requirements if name in spec.bindings]
    return [{"statement": name} for name in linked or [name for binding in bindings for name in binding.statements]]


def _shows(pattern: dict[str, Any], tags: dict[str, str], causes: Counter[str], lines: dict[str, list[Line]]) -> bool:
    """A pattern names a tag, a rule cause, or a statement with some members of its JSON."""
    if "tag" in pattern:
        return pattern["tag"] in tags
    if "rule" in pattern:
        return pattern["rule"] in causes
    return any(_has(line.fields, pattern.get("has", {})) for line in lines[pattern["statement"]])


def _has(value: Any, wanted: Any) -> bool:
    """In `wanted`, true stands for any value and false for a missing one."""
    if isinstance(wanted, dict):
        return isinstance(value, dict) and all(_has(value.get(key), member) for key, member in wanted.items())
    return (value is not None) == wanted if isinstance(wanted, bool) else bool(value == wanted)
