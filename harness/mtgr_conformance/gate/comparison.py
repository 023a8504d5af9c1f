"""Step 2: runs each side's cases under the other's spec, and both sides on generated records."""

import json
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from mtgr_conformance.cases import Suite
from mtgr_conformance.gate.side import CaseFacts, Side, side_of
from mtgr_conformance.generate import Contrast, Reading, builder_for, contrast, derivations, random_games
from mtgr_conformance.problems import Problem
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import all_features
from mtgr_conformance.runner import is_right_problem
from mtgr_conformance.spec.model import PROSE_KEYS

RANDOM_GAMES = 500
_IGNORED_KEYS = PROSE_KEYS | {"since", "until"}
# The order of these lists seldom matters. Where it does, running both sides shows it.
_SETS = ("words", "cause_kinds", "compares", "children", "anywhere", "under", "applies_to", "but")


class DifferingRecord(NamedTuple):
    """A record that the two sides treat differently."""

    data: bytes
    was: Reading
    now: Reading
    contrast: Contrast
    breaks_old_case: bool


class Comparison:
    def __init__(self, old: Side, suite: Suite, code_differs: bool = False, failing: Collection[str] = ()) -> None:
        """`suite` is the new side, and `failing` are those of its cases that it does not pass."""
        self.old, self.new = old, side_of(suite, suite.spec.version)
        self.suite, self.spec, self.code_differs = suite, suite.spec, code_differs
        self.builder = builder_for(suite, Reference(suite.spec))
        self.edited = [
            name
            for name in self.new.rules | old.rules
            if _substance(old.rules.get(name)) != _substance(self.new.rules.get(name))
        ]
        """The requirements and fields of the state that differ in more than their prose."""
        self.changed_cases = [case for case in self.new.cases.values() if not _is_same(case, old.cases.get(case.id))]
        """The new side's cases that are new, or differ in their record or answers."""
        self.settled = self._settled_points()
        """Each open point that no longer holds, with the changed binding cases that it used to leave open."""
        self._old_cases, self._new_cases = _by_record(old.cases.values()), _by_record(self.new.cases.values())

        # Both sides pass every other case, so no other case can show a difference.
        cases = [case for case in old.cases.values() if not _is_same(case, self.new.cases.get(case.id))]
        cases += [*self.changed_cases, *(self.new.cases[name] for name in failing if name in self.new.cases)]
        records = dict.fromkeys([*(case.data for case in cases), *self._generated()])
        self.count = len(records)
        self.differences = list(filter(None, map(self.difference, records)))

    def difference(self, data: bytes) -> DifferingRecord | None:
        """None if the sides agree, or differ only where a parser is free to."""
        was, now = self.old.read(data), self.new.read(data)
        found = contrast(was, now)
        if not found:
            return None
        old_cases = self._old_cases.get(data, [])
        cases = old_cases or self._new_cases.get(data, [])
        if cases and all(_is_fair(case, was) and _is_fair(case, now) for case in cases):
            return None
        # Of several faults on one line, a validator may report any.
        if not cases and was.document == now.document and set(was.first) & set(now.first):
            return None
        # A binding case counts even if it now touches an open point, or opening a point could hide a change.
        is_open = not cases and self.new.open_points(data)
        if is_open or (not old_cases and self.settled and self.settled.keys() & self.old.open_points(data)):
            return None
        if was.problems and now.problems and old_cases:  # A case has one fault, so that fault has moved.
            found = found._replace(widens=False)
        return DifferingRecord(data, was, now, found, any(not _is_fair(case, now) for case in old_cases))

    def _generated(self) -> Iterator[bytes]:
        """They come from the new grammar. The old side's cases show what the old grammar took."""
        old_rules, new_rules = (
            [(name, _without_prose(rule)) for name, rule in side.rules.items()] for side in (self.old, self.new)
        )
        grammar = {feature.requirement for feature in all_features(self.spec)}
        if self.edited and grammar.issuperset(self.edited) and not self.code_differs:
            yield from derivations(self.builder, self.spec, self.edited)
        elif self.code_differs or old_rules != new_rules:
            yield from derivations(self.builder, self.spec)
            yield from islice(random_games(self.builder, seed=0), RANDOM_GAMES)

    def _settled_points(self) -> dict[str, list[str]]:
        """A point is settled if it has gone from the spec, or if one of its open cases has become binding."""
        points = {name for name in self.edited if name.startswith("open.") and name not in self.new.rules}
        binding = [case for case in self.changed_cases if case.binding]
        ids, records = {case.id for case in binding}, {case.data for case in binding}
        for case in self.old.cases.values():
            if not case.binding and (case.id in ids or case.data in records):
                points |= self.old.open_points(case.data)
        touched = {case.id: self.old.open_points(case.data) for case in binding} if points else {}
        return {point: [name for name in touched if point in touched[name]] for point in sorted(points)}


def _is_same(case: CaseFacts, other: CaseFacts | None) -> bool:
    return other is not None and case.data == other.data and case.expected == other.expected


def _is_fair(case: CaseFacts, reading: Reading) -> bool:
    """Whether the reading is one of the answers that an invalid case allows. A valid case allows no choice."""
    problems = [Problem(*pair) for pair in reading.problems]
    parses = reading.document is not None
    return case.kind == "invalid" and case.parses == parses and is_right_problem(problems, case.fair)


def _by_record(cases: Iterable[CaseFacts]) -> dict[bytes, list[CaseFacts]]:
    """The binding ones."""
    by_record: dict[bytes, list[CaseFacts]] = {}
    for case in cases:
        if case.binding:
            by_record.setdefault(case.data, []).append(case)
    return by_record


def _without_prose(rule: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in rule.items() if key not in _IGNORED_KEYS}


def _substance(rule: dict[str, Any] | None) -> object:
    if rule is None:
        return None
    sets = {key: sorted(rule[key], key=json.dumps) for key in _SETS if isinstance(rule.get(key), list)}
    return _without_prose(rule) | sets
