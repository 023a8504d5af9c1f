"""Runs two sides on both sets of cases and on generated records, and keeps those that they treat differently.

When both the code and the data were edited, a third side stands between the two: the old data under the new code. The
step to it is the code's doing and the step from it the data's, so neither edit can hide the other.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from mtgr_conformance.cases import Case, Golden, read_golden
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.gate.base import Side
from mtgr_conformance.gate.rules import rule_edits
from mtgr_conformance.generate import Contrast, Reading, RecordBuilder, builder_for, contrast, derivations, random_games
from mtgr_conformance.generate.witness import FEWER_PROBLEMS, OTHER_PROBLEM
from mtgr_conformance.problems import Problem
from mtgr_conformance.reference.coverage import all_features
from mtgr_conformance.runner import differences, is_right_problem

RANDOM_GAMES = 500
SETTLED = "was open, and is now binding"


class NoSceneError(InputError):
    """No record can be generated, so two sides cannot be compared."""


class Stage(NamedTuple):
    """Two sides that differ in one thing, if that could be arranged."""

    old: Side
    new: Side
    cause: Literal["code", "data", "either"]


class Evidence(NamedTuple):
    data: bytes
    stage: Stage
    was: Reading
    now: Reading
    contrast: Contrast
    promised: bool = False
    """Whether one of the old cases has this record, and that case no longer holds."""
    kept: bool = False
    """Whether one of the old cases has this record, and only the new side meets it."""
    shown_by: tuple[str, ...] = ()
    """The new or changed cases with this record."""


class Comparison:
    def __init__(self, old: Side, new: Side, code_differs: bool = False, middle: Side | None = None) -> None:
        assert new.suite and new.reference
        self.old, self.new, self.middle = old, new, middle
        self.suite, self.reference = new.suite, new.reference
        self.edits = rule_edits(old, new)
        self.code_differs = code_differs
        self.count = 0
        self._open_points = lru_cache(1)(self.reference.open_points)
        self._old_cases, self._new_cases = _by_record(old.written.values()), _by_record(new.written.values())
        if self.edits.same_data or not code_differs:
            self.stages = [Stage(old, new, "code" if code_differs else "data")]
        elif middle:
            self.stages = [Stage(old, middle, "code"), Stage(middle, new, "data")]
        else:
            self.stages = [Stage(old, new, "either")]

    @cached_property
    def sides_at_hand(self) -> list[Side]:
        """Those that today's code runs, the new one first."""
        return [side for side in (self.new, self.middle or self.old) if side.reference]

    @cached_property
    def builder(self) -> RecordBuilder:
        """Records are generated on the first scene. An edit may have made that invalid, and then the old one serves."""
        for side in self.sides_at_hand:
            assert side.suite and side.reference
            scene = next(iter(side.suite.scenes.values()), None)
            if scene and side.version == self.new.version and side.read(scene.fill([], [])[0].encode()).states:
                return builder_for(side.suite, side.reference)
        cause = f"the first scene must be a valid record of version {self.new.version}, or nothing can be compared"
        raise NoSceneError(cause, Location(self.new.root / "cases" / "scenes.yaml"))

    def evidence(self) -> Iterator[Evidence]:
        if self.edits.same_data and not self.code_differs:
            return
        for data in dict.fromkeys([*self._old_cases, *self._new_cases, *self._generated()]):
            self.count += 1
            whole = self._examine(data, self.stages[0], self.old.read(data), self.new.read(data))
            if whole and self.stages[1:]:
                yield from self._by_stage(whole)
            elif whole:
                yield whole

    def is_binding(self, data: bytes) -> bool:
        """A binding case that touches an open point is a fault of its own."""
        return any(case.binding for case in self._new_cases.get(data, ())) or not self._open_points(data)

    def _by_stage(self, whole: Evidence) -> Iterator[Evidence]:
        by_code, by_data = self.stages
        middle = by_code.new
        assert middle.reference
        if whole.contrast.what == SETTLED:
            yield whole._replace(
                stage=by_data if middle.reference.open_points(middle.own_record(whole.data)) else by_code
            )
            return
        between = middle.read(whole.data)
        for stage, was, now in ((by_code, whole.was, between), (by_data, between, whole.now)):
            if contrast(was, now) and (found := self._examine(whole.data, stage, was, now)):
                yield found

    def _generated(self) -> Iterator[bytes]:
        """An edit to the grammar alone shows only in what uses the edited part."""
        edits = self.edits
        specs = [side.suite.spec for side in self.sides_at_hand[: 1 if edits.same_data else 2] if side.suite]
        edited = {*edits.changed, *edits.restated, *edits.implied}
        grammar = {feature.requirement for spec in specs for feature in all_features(spec)}
        narrow = edited <= grammar and not self.code_differs and not edits.moved
        for spec in specs:
            yield from derivations(self.builder, spec, edited if narrow else None)
        if edits.restated or not narrow:
            yield from islice(random_games(self.builder, seed=0), RANDOM_GAMES)

    def _examine(self, data: bytes, stage: Stage, was: Reading, now: Reading) -> Evidence | None:
        before, after = self._old_cases.get(data, []), self._new_cases.get(data, [])
        found = contrast(was, now)
        promises = [case for case in before if case.binding]
        was_open = bool(before) and not promises
        # Another order of words may settle an open point, and show in nothing else.
        may_be_settled = was_open and (self.edits.restated or not after or any(case.binding for case in after))
        if not (found or may_be_settled) or not self.is_binding(data):
            return None
        if was_open and (not found or found.widens):
            found = Contrast(SETTLED, True, None, (), "open", str(now))
        elif found and promises and found.what == FEWER_PROBLEMS:  # A case has one fault, so this is the same, moved.
            found = found._replace(what=OTHER_PROBLEM, widens=False)
        still_holds = bool(promises) and all(holds(case, now) for case in promises)
        if not found or (still_holds and all(holds(case, was) for case in promises)):
            return None
        shown_by = tuple(case.id for case in after if self._is_fresh(case))
        return Evidence(data, stage, was, now, found, bool(before) and not still_holds, still_holds, shown_by)

    def _is_fresh(self, case: Case) -> bool:
        old = self.old.written.get(case.id)
        return old is None or _verdict(old) != _verdict(case)


def holds(case: Case, reading: Reading) -> bool:
    """Whether a reader that answers so passes the binding case."""
    if case.kind == "invalid":
        problems = [Problem(*pair) for pair in reading.problems]
        return case.parses == (reading.document is not None) and is_right_problem(problems, case.fair)
    golden = _golden(case)
    return golden is not None and not differences([reading.document, reading.states], list(golden))


def _by_record(cases: Iterable[Case]) -> dict[bytes, list[Case]]:
    found: dict[bytes, list[Case]] = {}
    for case in cases:
        found.setdefault(case.data, []).append(case)
    return found


def _verdict(case: Case) -> object:
    return case.data, case.kind, case.parses, set(case.fair), _golden(case)


def _golden(case: Case) -> Golden | None:
    try:
        return read_golden(case) if case.kind == "valid" else None
    except InputError:
        return None
