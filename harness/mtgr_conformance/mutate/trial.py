"""Runs the binding cases against one mutant, and looks for a witness if none catches it."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from mtgr_conformance.cases import Case, Suite, read_golden
from mtgr_conformance.generate import Survey, Witness, find_witness, frame_of, reader_of
from mtgr_conformance.mutate.mutant import Mutant
from mtgr_conformance.mutate.suspects import Suspects
from mtgr_conformance.reference import RecordError, Reference
from mtgr_conformance.runner import Answer, Fault, Problem, Reply, applies, judge
from mtgr_conformance.spec import Spec


class Survivor(NamedTuple):
    witness: Witness | None
    """A record that touches no open point, and that the mutant treats otherwise."""


class Trial:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.reference = Reference(suite.spec)
        self.frame = frame_of(suite, self.reference)
        self.binding = sorted((case for case in suite.cases.values() if case.binding), key=lambda case: len(case.data))
        self._golden = cache(read_golden)
        self._suspects = Suspects(self.reference, self.binding)

    def failing(self) -> Case | None:
        """A case that the real spec fails, which would count as catching every mutant."""
        ops = ("parse", "validate", "replay")
        return next(filter(None, (self._catcher(self.reference, op, iter(self.binding)) for op in ops)), None)

    def run(self, mutant: Mutant, listed: bool) -> Survivor | None:
        """None if a case catches it."""
        spec = mutant.make()
        wrong = Reference(spec)
        if self._catcher(wrong, mutant.op, self._candidates(mutant, wrong, listed)):
            return None
        return self._survivor(mutant, spec, wrong)

    def _catcher(self, reference: Reference, op: str, cases: Iterator[Case]) -> Case | None:
        for case in cases:
            if (
                applies(case, op)
                and judge(case, op, _answer(reference, op, case.data), self.reference.parse, self._golden).failed
            ):
                return case
        return None

    def _candidates(self, mutant: Mutant, wrong: Reference, listed: bool) -> Iterator[Case]:
        """The likeliest first, and then all, unless this is a listed survivor of the statements' grammar."""
        spec = self.suite.spec
        in_statements = mutant.op == "parse" and spec.requirements[mutant.requirement].kind not in (
            "tag",
            "file",
            "nest",
        )
        if in_statements:
            yield from self._suspects.reading_otherwise(wrong, mutant.requirement)
        if not (in_statements and listed):
            yield from self._suspects.showing(mutant.requirement)
            yield from (case for case in self.suite.covering(mutant.requirement) if case.binding)
            yield from self.binding

    def _survivor(self, mutant: Mutant, spec: Spec, wrong: Reference) -> Survivor:
        about = [mutant.requirement]
        records = chain(Survey(self.frame, spec).records(about), Survey(self.frame).records(about))
        witness = find_witness(
            reader_of(self.reference),
            reader_of(wrong),
            records,
            self.frame,
            lambda data: not self.reference.open_points(data),
        )
        return Survivor(witness)


def _answer(reference: Reference, op: str, data: bytes) -> Answer:
    try:
        value, problems = (None, reference.validate(data)) if op == "validate" else (getattr(reference, op)(data), [])
    except RecordError as error:
        value, problems = None, error.problems
    except Exception as error:  # The checks may not suit a mutant's grammar. An adapter would report an error.
        return Fault("crash", repr(error))
    return Reply(value, tuple(Problem(problem.line, problem.check, "") for problem in problems))
