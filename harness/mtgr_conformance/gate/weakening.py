"""The binding cases that ask less of a parser than they did, and the mutants that they no longer catch."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from mtgr_conformance.cases import Case, FairAnswer
from mtgr_conformance.cases.derived import is_derived
from mtgr_conformance.errors import Location
from mtgr_conformance.gate.comparison import Comparison, holds
from mtgr_conformance.gate.findings import FormatChange, LostMutants, Weakening
from mtgr_conformance.mutate.mutants_file import load_mutants_file
from mtgr_conformance.mutate.run import all_mutants
from mtgr_conformance.mutate.tester import MutantTester
from mtgr_conformance.operations import OPS
from mtgr_conformance.reference.coverage import Coverage
from mtgr_conformance.runner import applies

_TIME = re.compile(rb"(?m)^[0-9:.]+ ")


class CaseComparison:
    def __init__(self, comparison: Comparison, changes: list[FormatChange], cases_hold: bool) -> None:
        """Unless the new cases hold, no case can be derived from them, and no mutant judged."""
        self._cases_hold = cases_hold
        self._comparison = comparison
        self._old, self._new, self._suite = comparison.old, comparison.new, comparison.suite
        decided = (change for change in changes if change.class_ in ("additive", "breaking"))
        self._changed_records = frozenset[bytes]().union(*(change.records for change in decided))
        self._coverage = Coverage(comparison.reference)

    def weakenings(self) -> tuple[list[Weakening], LostMutants | None]:
        found, suspect = {}, []
        for old, new in self._pairs():
            if how := self._how(old, new):
                found[old.id] = self._weakening(old, how)
            is_rewritten = new and new.data != old.data and new.where != old.where  # Or only its version's tag differs.
            if (how or is_rewritten) and not (old.derived or self._is_outdated(old)):
                suspect.append(old)
        if not (self._cases_hold and suspect):
            return list(found.values()), None
        lost = LostMutants([], [])
        for mutant, case, escapes in self._lost_mutants(suspect):
            if escapes:
                found.setdefault(case.id, self._weakening(case, f"no longer catches the mutant `{mutant}`"))
            if case.id in found:
                (lost.escaped if escapes else lost.caught_elsewhere).append(mutant)
        return list(found.values()), lost if found else None

    def _pairs(self) -> Iterator[tuple[Case, Case | None]]:
        """Each binding case of the old side, with the case that now has its ID."""
        old, new = self._old, self._new
        for case in (case for case in old.written.values() if case.binding):
            if case.id in new.written or not is_derived(case.id):
                yield case, new.written.get(case.id)
            elif self._cases_hold:
                yield case, new.all_cases().get(case.id)
        # Derived cases follow the data, which is judged by itself. Only an edit to their rules can weaken them.
        if self._comparison.code_differs and self._cases_hold:
            before = [case for case in old.all_cases().values() if case.derived and case.binding]
            derived_now = (self._comparison.middle or new).all_cases() if before else {}
            yield from ((case, derived_now.get(case.id)) for case in before)

    def _how(self, old: Case, new: Case | None) -> str | None:
        if new and new.kind == old.kind and _has_more_answers(old, new):  # No change to the format excuses that.
            return f"now accepts {' or '.join(map(str, new.fair))}"
        if self._is_outdated(old):
            return None
        if new is None:
            return "is gone"
        if not new.binding:
            return "is now open"
        if new.kind == old.kind and (dropped := [op for op in OPS if applies(old, op) and not applies(new, op)]):
            return f"no longer goes to {' or '.join(dropped)}"
        if new.data == old.data:
            others = [it for it in new.fair if it not in old.fair and FairAnswer(None, it.check) not in old.fair]
            return f"now also accepts {' or '.join(map(str, others))}" if others else None
        is_comparable = not (old.derived or new.derived) and new.kind == old.kind and new.where != old.where
        return self._how_rewritten(old, new) if is_comparable else None

    def _how_rewritten(self, old: Case, new: Case) -> str | None:
        for other in self._by_timeless_record[_timeless(new)]:
            was = self._old.written.get(other.id)
            were_alike = was and (was.data == old.data or (_timeless(was) == _timeless(old) and other.data != new.data))
            if other is not new and not were_alike:
                return f"now repeats {other.id}"
        if old.kind == "invalid":
            lost = self._old.failed(old.data) - self._new.failed(new.data)
            return f"no longer fails by {', '.join(sorted(lost))}" if lost else None
        features = self._coverage.features(old.data) - self._coverage.features(new.data)
        shown = sorted(f"{it.requirement} ({it.way})" for it in features if it.requirement in old.covers)
        return f"no longer shows {', '.join(shown)}" if shown else None

    def _is_outdated(self, case: Case) -> bool:
        """Whether a change to the format took away its verdict, or that of the case from which it is made."""
        neighbour = self._old.written.get(case.neighbour or "")
        return case.data in self._changed_records or bool(neighbour and self._is_outdated(neighbour))

    @cached_property
    def _by_timeless_record(self) -> Mapping[bytes, list[Case]]:
        found: dict[bytes, list[Case]] = {}
        for case in self._new.written.values():
            if case.binding:
                found.setdefault(_timeless(case), []).append(case)
        return found

    def _weakening(self, old: Case, how: str) -> Weakening:
        new = self._new.written.get(old.id)
        path = old.where.path
        where = Location(
            self._new.root / path.relative_to(self._old.root) if path.is_relative_to(self._old.root) else path
        )
        return Weakening(old.id, self._new.version, how, new.where if new else where, old.derived)

    def _lost_mutants(self, cases: Collection[Case]) -> Iterator[tuple[str, Case, bool]]:
        """Each mutant that one of these old cases caught and none does now, and whether it escapes every case."""
        by_requirement: dict[str, list[Case]] = {}
        for case in cases:
            if holds(case, self._new.read(case.data)):
                shown = {it.requirement for it in self._coverage.features(case.data, case.focus)}
                for name in {*case.covers, *self._new.failed(case.data), *shown}:
                    by_requirement.setdefault(name, []).append(case)
        spec = self._suite.spec
        tester = MutantTester(self._suite)
        for name, mutant in all_mutants(spec, load_mutants_file(spec)).items():
            before = by_requirement.get(mutant.requirement, [])
            after = [new for it in before if (new := self._new.written.get(it.id)) and new.binding]
            if before and (caught := tester.catcher_among(mutant, before)) and not tester.catcher_among(mutant, after):
                yield name, caught, tester.catcher(mutant, listed=True) is None


def _has_more_answers(old: Case, new: Case) -> bool:
    was_any, is_any = (sum(answer.line is None for answer in case.fair) for case in (old, new))
    return is_any > was_any or (len(set(new.fair)) > len(set(old.fair)) and is_any == was_any)


def _timeless(case: Case) -> bytes:
    return _TIME.sub(b"", case.data)
