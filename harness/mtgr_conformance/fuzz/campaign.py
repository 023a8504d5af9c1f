"""Sends records to an adapter, shrinks each disagreement, and groups those with one cause."""

import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from mtgr_conformance.fuzz.fairness import Referee, Trial
from mtgr_conformance.generate import Frame, shrink
from mtgr_conformance.generate.shrink import TRY_LIMIT
from mtgr_conformance.runner import Adapter, Fault, Problem, Verdict, applies, judge, lowest_problems, payload

FIND_LIMIT = 25
HANG_LIMIT = 10
_SHRINK_LIMIT = 200
"""An adapter that is wrong this often in ways that look new has enough to mend."""
_PARTICULARS = re.compile(r'"(?:[^"\\]|\\.)*"|`[^`]*`|\'[^\']*\'|[0-9]+')
_TEXTS = re.compile(rb'"((?:[^"\\]|\\.)*)"|;(.*)|\{([^}]*)\}')


class Failure(NamedTuple):
    trial: Trial
    op: str
    verdict: Verdict
    stderr: str
    said: Problem | None
    """The adapter's first problem, if it refused the record."""


@dataclass
class Find:
    """The disagreements that seem to have one cause, and the first of them, shrunk."""

    failure: Failure
    signs: set[Hashable]
    first_record: int
    recurs: bool
    """Whether the adapter failed again when sent the same record. If not, it carries something between requests."""
    count: int = 1


class Campaign:
    def __init__(self, adapter: Adapter, frame: Frame, ops: Iterable[str], seconds: float | None = None) -> None:
        self.adapter = adapter
        self.frame = frame
        self.ops = list(ops)
        self.referee = Referee(frame.reference)
        self.finds: list[Find] = []
        self.generated = 0
        self.stopped: str | None = None
        """Why it ended before its count or its time."""
        self._hangs = self._shrunk = 0
        self._deadline = float("inf") if seconds is None else monotonic() + seconds

    def run(self, records: Iterable[bytes]) -> Iterator[Find]:
        """Yield each new find as soon as it is shrunk."""
        for data in records:
            self.generated += 1
            if (failure := self._try(data, self.ops)) and (find := self._file(failure)):
                yield find
            if self._hangs >= HANG_LIMIT:
                self.stopped = f"the adapter hung {HANG_LIMIT} times"
            elif len(self.finds) >= FIND_LIMIT or self._shrunk >= _SHRINK_LIMIT:
                self.stopped = "there is enough to mend"
            if self.stopped or monotonic() > self._deadline:
                return

    def _try(self, data: bytes, ops: list[str]) -> Failure | None:
        """The first of the operations in which the adapter's answer is not a fair one."""
        draft = self.referee.draft(data, needs_state(ops))
        for op in (op for op in ops if applies(draft.case, op)):
            answer = self.adapter.ask(op, payload(draft.case, op, draft.golden_of))
            self._hangs += isinstance(answer, Fault) and answer.outcome == "timeout"
            if judge(draft.case, op, answer, self.frame.reference.parse, draft.golden_of).failed:
                trial = self.referee.trial(data)
                if trial is None:
                    return None
                if applies(trial.case, op):
                    verdict = judge(trial.case, op, answer, self.frame.reference.parse, trial.golden_of)
                    if verdict.failed:
                        said = [] if isinstance(answer, Fault) else lowest_problems(answer.problems)
                        return Failure(trial, op, verdict, self.adapter.stderr, next(iter(said), None))
        return None

    def _file(self, failure: Failure) -> Find | None:
        """Count it with an earlier find, or make it a new one."""
        signs = _signs(failure)
        if not self._joins(signs):
            recurs = failure.verdict.outcome == "timeout" or bool(self._try(failure.trial.case.data, [failure.op]))
            if recurs:
                failure = self._smallest(failure)
                signs |= _signs(failure) | self._residue(failure)
            if not self._joins(signs):
                self.finds.append(Find(failure, signs, self.generated, recurs))
                return self.finds[-1]
        return None

    def _joins(self, signs: set[Hashable]) -> bool:
        for find in self.finds:
            if not signs.isdisjoint(find.signs):
                find.signs |= signs
                find.count += 1
                return True
        return False

    def _smallest(self, failure: Failure) -> Failure:
        """Each smaller record goes before the referee again, so shrinking cannot stray onto an open point."""
        best = failure

        def keeps(data: bytes) -> bool:
            nonlocal best
            found = self._try(data, [failure.op]) if self._hangs < HANG_LIMIT else None
            if found is None or _cause(found) != _cause(failure):
                return False
            best = found
            return True

        self._shrunk += 1
        shrink(failure.trial.case.data, keeps, self.frame, TRY_LIMIT // (10 if self.adapter.one_shot else 1))
        return best

    def _residue(self, failure: Failure) -> set[Hashable]:
        """What shrinking could not take out of a string or a comment, which must then be what trips the adapter."""
        data, scene = failure.trial.case.data, self.frame.data
        lines = [data.split(b"\n")[number - 1] for number in self.frame.own_lines(data)]
        texts = {b"".join(found) for line in lines for found in _TEXTS.findall(line)}
        return {(failure.op, _cause(failure), text) for text in texts if text not in scene and not text.isalnum()}


def needs_state(ops: list[str]) -> bool:
    return "validate" in ops or "replay" in ops


def _cause(failure: Failure) -> str:
    return failure.verdict.cause.partition(" at $")[0]


def _signs(failure: Failure) -> set[Hashable]:
    """Two failures that share one of these are taken to have one cause."""
    case, verdict, said = failure.trial.case, failure.verdict, failure.said
    if verdict.differences:
        steps, got, wanted = verdict.differences[0]
        if (got + wanted).isdecimal():  # A number that is misread shows in many fields.
            return {verdict.cause, (_cause(failure), steps[-1]), (_cause(failure), int(got) - int(wanted))}
        return {verdict.cause, (got, wanted)}
    if said and (not case.fair or (said.line or 0) < (case.fair[0].line or 0)):  # It refuses a sound line.
        return {said.check if said.check not in (None, 1) else _PARTICULARS.sub("", said.message)}
    if case.kind == "invalid" and verdict.outcome == "fail":
        return {(verdict.cause, case.covers)}
    return {(verdict.cause, _PARTICULARS.sub("", verdict.detail))}
