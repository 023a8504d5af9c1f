"""Sends one record to an adapter, and compares its answers with the reference's."""

from functools import lru_cache, partial
from typing import NamedTuple

from mtgr_conformance.fuzz.fairness import FairCaseMaker, GeneratedCase
from mtgr_conformance.reference import Reference, cuts
from mtgr_conformance.runner import (
    Adapter,
    Answer,
    Attempt,
    NoAnswer,
    Oracle,
    ReportedProblem,
    Verdict,
    applies,
    cited_requirements,
    judge,
    lowest_problems,
    narrowed,
    payload,
)


class Failure(NamedTuple):
    expected: GeneratedCase
    op: str
    answer: Answer
    verdict: Verdict
    stderr: str
    requirements: tuple[str, ...] = ()
    """The requirements that apply to the line at fault in a valid record, once that line has been located."""

    @property
    def data(self) -> bytes:
        return self.expected.case.data

    @property
    def hung(self) -> bool:
        return self.verdict.outcome == "timeout"

    @property
    def complaint(self) -> ReportedProblem | None:
        """The adapter's first problem, if it refused the record."""
        return None if isinstance(self.answer, NoAnswer) else next(iter(lowest_problems(self.answer.problems)), None)


class RecordComparison(NamedTuple):
    valid: bool
    """Whether the reference accepts the record. For `parse` and `write` alone, it is enough that the record parses."""
    judged: list[str]
    """The operations in which the answer was found to be right or wrong."""
    difference: Failure | None = None
    """The first answer that is not the reference's. It may still be a fair one."""
    fault: Failure | None = None
    """The first answer that no sound reader would give."""


class Comparer:
    def __init__(self, adapter: Adapter, reference: Reference) -> None:
        self.adapter = adapter
        self.reference = reference
        self.maker = FairCaseMaker(reference)
        self.fair_case = lru_cache(1)(self.maker.fair_case)
        self.hangs = 0
        """How many hangs were faults."""
        self._hung_unjudged = False

    def withholds(self, data: bytes) -> bool:
        """A hang on an open point is not a fault, but more of them would use up the run, so they are not risked."""
        return self._hung_unjudged and not self.fair_case(data)

    def compare(self, data: bytes, ops: list[str]) -> RecordComparison:
        """Working out every fair answer is slow, so it waits until the adapter differs from the reference."""
        expected = self.fair_case(data) if self._hung_unjudged else None
        expected = expected or self.maker.strict_case(data, needs_state(ops))
        valid = expected.case.kind == "valid"
        judged, difference = [], None
        for op in filter(partial(applies, expected.case), ops):
            if not (failure := self.attempt(expected, op)):
                judged.append(op)
                continue
            difference = difference or failure
            fair = self.fair_case(data)
            if fair and applies(fair.case, op):
                judged.append(op)
                if (verdict := self._judge(fair, op, failure.answer)).failed:
                    self.hangs += failure.hung
                    return RecordComparison(valid, judged, difference, failure._replace(expected=fair, verdict=verdict))
            self._hung_unjudged |= failure.hung
            if not fair:
                return RecordComparison(valid, [], difference)
        return RecordComparison(valid, judged, difference)

    def fault(self, data: bytes, op: str) -> Failure | None:
        return None if self.withholds(data) else self.compare(data, [op]).fault

    def attempt(self, expected: GeneratedCase, op: str) -> Failure | None:
        answer = self.adapter.ask(op, payload(expected.case, op, expected.golden_of))
        verdict = self._judge(expected, op, answer)
        return Failure(expected, op, answer, verdict, self.adapter.stderr) if verdict.failed else None

    def located(self, failure: Failure) -> Failure:
        """Find the line at which the adapter first goes wrong in a valid record, as `run` does."""
        (case, golden), reference = failure.expected, self.reference
        if golden is None or failure.hung:
            return failure
        oracle = Oracle(reference.spec, reference.parse, partial(cuts, reference), reference.open_points)
        oracle = oracle.expecting(golden)
        attempt = narrowed(Attempt(case, failure.op, failure.verdict), self.adapter, oracle)
        return failure._replace(verdict=attempt.verdict, requirements=tuple(cited_requirements(attempt, oracle)))

    def _judge(self, expected: GeneratedCase, op: str, answer: Answer) -> Verdict:
        return judge(expected.case, op, answer, self.reference.parse, expected.golden_of)


def needs_state(ops: list[str]) -> bool:
    return "validate" in ops or "replay" in ops
