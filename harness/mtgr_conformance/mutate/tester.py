"""Runs the binding cases against one mutant, and looks for a witness if none catches it."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from mtgr_conformance.cases import Case, Suite, read_golden
from mtgr_conformance.cases.writing import format_record
from mtgr_conformance.errors import InputError
from mtgr_conformance.generate import builder_for, derivations, find_witness, reader_of
from mtgr_conformance.mutate.mutant import Mutant
from mtgr_conformance.mutate.selection import CaseSelection
from mtgr_conformance.reference import RecordError, Reference
from mtgr_conformance.reference.parser import Parser
from mtgr_conformance.runner import Answer, NoAnswer, Reply, ReportedProblem, applies, judge
from mtgr_conformance.spec import Spec


class Survivor(NamedTuple):
    witness: list[str]
    """A record that the mutant treats differently, written as the keys of a case. Empty if none was found."""


class MutantTester:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.reference = Reference(suite.spec)
        self.builder = builder_for(suite, self.reference)
        binding = (case for case in suite.cases.values() if case.binding)
        self.binding = sorted(binding, key=lambda case: (case.derived, len(case.data)))
        self._golden = cache(read_golden)
        self._selection = CaseSelection(self.reference.parser, self.binding)

    def failing(self) -> Case | None:
        """A case that the real spec fails, which would count as catching every mutant."""
        ops = ("parse", "validate", "replay")
        return next(filter(None, (self._first_failure(self.reference, op, self.binding) for op in ops)), None)

    def run(self, mutant: Mutant, listed: bool) -> Survivor | None:
        """None if a case catches it."""
        spec = mutant.make()
        # The checks may not suit a wrong grammar, and `parse` does not use them.
        wrong = Parser(spec) if mutant.op == "parse" else Reference(spec)
        if self._first_failure(wrong, mutant.op, self._candidates(mutant, wrong, listed)):
            return None
        return Survivor(self._witness(mutant.requirement, spec))

    def _first_failure(self, reader: Parser | Reference, op: str, cases: Iterable[Case]) -> Case | None:
        for case in (case for case in cases if applies(case, op)):
            if judge(case, op, answer_of(reader, op, case.data), self.reference.parse, self._golden).failed:
                return case
        return None

    def _candidates(self, mutant: Mutant, wrong: Parser | Reference, listed: bool) -> Iterator[Case]:
        """The likeliest cases, and then all. A listed mutant of the grammar meets only the lines that it changes."""
        kind = self.suite.spec.requirements[mutant.requirement].kind
        if isinstance(wrong, Parser) and kind not in ("tag", "file", "nest"):
            yield from self._selection.read_differently(wrong.language, mutant.requirement)
            if listed:
                return
        yield from self._selection.showing(mutant.requirement)
        yield from (case for case in self.suite.covering(mutant.requirement) if case.binding)
        yield from self.binding

    def _witness(self, requirement: str, spec: Spec) -> list[str]:
        try:
            wrong = Reference(spec)
        except InputError:  # The checks cannot follow this grammar, so there is nothing to compare with.
            return []
        about = [requirement]
        records = chain(derivations(self.builder, spec, about), derivations(self.builder, None, about))
        readers = reader_of(self.reference), reader_of(wrong)
        witness = find_witness(*readers, records, self.builder, lambda data: not self.reference.open_points(data))
        if witness is None:
            return []
        found = witness.contrast
        comment = f"# With the mutant this record {found.what}: {found.before} -> {found.after}"
        return [comment, *format_record(witness.data, self.suite.scenes)]


def answer_of(reader: Parser | Reference, op: str, data: bytes) -> Answer:
    try:
        answer = getattr(reader, op)(data)
        value, problems = (None, answer) if op == "validate" else (answer, [])
    except RecordError as error:
        value, problems = None, error.problems
    except ValueError as error:  # A widened pattern may match what is not a number. An adapter would report an error.
        return NoAnswer("crash", repr(error))
    return Reply(value, tuple(ReportedProblem(problem.line, problem.check, "") for problem in problems))
