"""Runs both versions on both sets of cases and on generated records, and keeps those that they treat differently."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mtgr_conformance.cases import Case, Golden, Suite, read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.gate.base import Base
from mtgr_conformance.gate.edits import Edits
from mtgr_conformance.generate import Contrast, Reader, Reading, RecordBuilder, contrast, derivations, random_games
from mtgr_conformance.generate.witness import FEWER_PROBLEMS, OTHER_PROBLEM
from mtgr_conformance.problems import Problem
from mtgr_conformance.reference.coverage import all_features
from mtgr_conformance.runner import differences, is_right_problem

PLAYED_RECORDS = 500
BECAME_OPEN = "was binding, and is now open"
SETTLED = "was open, and is now binding"


class Evidence(NamedTuple):
    data: bytes
    contrast: Contrast
    valid: bool
    """Whether either version finds the record valid, which makes a plainer witness."""
    covers: tuple[str, ...] = ()
    """The requirements that the cases with this record are about."""
    promised: bool = False
    """Whether one of the base's cases has this record, and that case no longer holds."""
    kept: bool = False
    """Whether one of the base's cases has this record, and only the new version meets it."""
    shown_by: tuple[str, ...] = ()
    """The new or changed cases with this record."""


class Comparison:
    def __init__(self, base: Base, suite: Suite, builder: RecordBuilder, old: Reader, new: Reader) -> None:
        self.base, self.suite, self.builder = base, suite, builder
        self.old, self.new = old, new
        self.count = 0
        self._old_cases = _by_record(base.cases)
        self._new_cases = _by_record(suite.cases)

    def evidence(self, edits: Edits, code_changed: bool) -> Iterator[Evidence]:
        records = [*self._old_cases, *self._new_cases, *self._generated(edits, code_changed)]
        for data in dict.fromkeys(records):
            self.count += 1
            if found := self._examine(data, bool(edits.reordered)):
                yield found

    def is_binding(self, data: bytes) -> bool:
        return not self.builder.reference.open_points(data)

    def _generated(self, edits: Edits, code_changed: bool) -> Iterator[bytes]:
        """An edit to the grammar alone shows only in what uses the edited part."""
        specs = [self.suite.spec, *([self.base.spec] if self.base.spec and not edits.same_data else [])]
        edited = {*edits.changed, *edits.reordered}
        grammar = {feature.requirement for spec in specs for feature in all_features(spec)}
        narrow = edited <= grammar and not code_changed and not edits.moved
        for spec in specs:
            yield from derivations(self.builder, spec, edited if narrow else None)
        if (edits.reordered or not narrow) and self.new(self.builder.data).states:
            yield from islice(random_games(self.builder, seed=0), PLAYED_RECORDS)

    def _examine(self, data: bytes, reordered: bool) -> Evidence | None:
        before, after = self._old_cases.get(data, []), self._new_cases.get(data, [])
        was, now = self.old(data), self.new(data)
        found = contrast(was, now)
        promises = [case for case in before if case.binding]
        # A case that kept its kind is held to it elsewhere. But another order of words may show in nothing else.
        same_kind = {case.binding for case in before} == {case.binding for case in after}
        if not found and (not before or (same_kind and not reordered)):
            return None
        if not self.is_binding(data):
            found = Contrast(BECAME_OPEN, False, self._open_line(data), (), str(was), "open") if promises else None
        elif before and not promises and (not found or found.widens):
            found = Contrast(SETTLED, True, None, (), "open", str(now))
        elif found and promises and found.what == FEWER_PROBLEMS:  # A case has one fault, so this is the same, moved.
            found = found._replace(what=OTHER_PROBLEM, widens=False)
        if not found:
            return None
        holds = bool(promises) and found.what != BECAME_OPEN and all(_holds(case, now) for case in promises)
        if holds and all(_holds(case, was) for case in promises):
            return None
        return Evidence(
            data,
            found,
            valid=was.states is not None or now.states is not None,
            covers=tuple(dict.fromkeys(name for case in (*after, *before) for name in case.covers)),
            promised=bool(before) and not holds,
            kept=holds,
            shown_by=tuple(case.id for case in after if self._is_fresh(case)),
        )

    def _open_line(self, data: bytes) -> int:
        return self.builder.reference.ambiguities(data).open_points[0].line

    def _is_fresh(self, case: Case) -> bool:
        old = self.base.cases.get(case.id)
        return old is None or _verdict(old) != _verdict(case)


def _by_record(cases: dict[str, Case]) -> dict[bytes, list[Case]]:
    found: dict[bytes, list[Case]] = {}
    for case in cases.values():
        found.setdefault(case.data, []).append(case)
    return found


def _verdict(case: Case) -> object:
    return case.data, case.kind, case.parses, set(case.fair), _golden(case)


def _golden(case: Case) -> Golden | None:
    try:
        return read_golden(case) if case.kind == "valid" else None
    except InputError:
        return None


def _holds(case: Case, reading: Reading) -> bool:
    if case.kind == "invalid":
        problems = [Problem(*pair) for pair in reading.problems]
        return case.parses == (reading.document is not None) and is_right_problem(problems, case.fair)
    golden = _golden(case)
    return golden is not None and not differences([reading.document, reading.states], list(golden))
