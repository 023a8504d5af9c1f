"""Tries every mutant, on all cores, and sorts the survivors by whether the committed list excuses them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases import load_suite
from mtgr_conformance.errors import InputError
from mtgr_conformance.mutate.clauses import clause_mutants
from mtgr_conformance.mutate.mutant import Mutant
from mtgr_conformance.mutate.mutants_file import Excuse, MutantsFile, load_mutants_file
from mtgr_conformance.mutate.patterns import pattern_mutants
from mtgr_conformance.mutate.rules import rule_mutants
from mtgr_conformance.mutate.tester import MutantTester, Survivor
from mtgr_conformance.spec import Spec
from mtgr_conformance.workers import available_cores, worker_pool

_CHUNK = 16


class MutantResult(NamedTuple):
    id: str
    operator: str
    survivor: Survivor | None
    excuse: Excuse | None

    @property
    def fault(self) -> str | None:
        """Why this fails the run, if it does."""
        if self.survivor is None:
            return "is caught, so take it off the list" if self.excuse else None
        if self.excuse is None:
            return "survives"
        # An excuse of `fair` admits a difference: the answers differ, and both are right.
        return (
            "is listed, but a witness shows that it differs"
            if self.survivor.witness and self.excuse.why != "fair"
            else None
        )


class MutationRun:
    def __init__(self, root: Path, only: Sequence[str] = (), version: str | None = None) -> None:
        self.root, self.version = root, version
        self.tester, self.hints, mutants = _prepare(root, version)
        self.chosen = [name for name in mutants if not only or any(_matches(name, pattern) for pattern in only)]
        elsewhere = self.tester.suite.spec.elsewhere
        gone = (name for name in self.hints.excuses if name not in mutants and name.partition(":")[0] not in elsewhere)
        self.unknown = {name: self.hints.excuses[name] for name in gone}
        """Listed survivors that are no longer mutants."""
        self._mutants = mutants
        if not self.chosen:
            raise InputError(f"no mutant matches {' or '.join(f'`{pattern}`' for pattern in only)}")
        if case := self.tester.failing():
            raise InputError(f"the spec itself fails {case.id}, so no mutant can be judged; run the gate", case.where)

    def results(self, step: Callable[[], None], jobs: int | None = None) -> Iterator[MutantResult]:
        with worker_pool(jobs or available_cores()) as pool:
            survivors = pool.map(partial(_try, self.root, self.version), self.chosen, chunksize=_CHUNK)
            for name, survivor in zip(self.chosen, survivors, strict=True):
                step()
                yield MutantResult(name, self._mutants[name].operator, survivor, self.hints.excuses.get(name))


def all_mutants(spec: Spec, hints: MutantsFile) -> dict[str, Mutant]:
    """By ID. The second and later with one description get a number."""
    mutants, seen = {}, Counter[str]()
    for mutant in (*clause_mutants(spec, hints), *pattern_mutants(spec), *rule_mutants(spec, hints)):
        seen[mutant.id] += 1
        mutants[mutant.id + f" ({seen[mutant.id]})" * (seen[mutant.id] > 1)] = mutant
    return mutants


def _matches(name: str, pattern: str) -> bool:
    return pattern == name or fnmatchcase(name.partition(":")[0], pattern)


@cache
def _prepare(root: Path, version: str | None) -> tuple[MutantTester, MutantsFile, dict[str, Mutant]]:
    suite = load_suite(root, version=version)
    hints = load_mutants_file(suite.spec)
    return MutantTester(suite), hints, all_mutants(suite.spec, hints)


def _try(root: Path, version: str | None, name: str) -> Survivor | None:
    tester, hints, mutants = _prepare(root, version)
    return tester.run(mutants[name], listed=name in hints.excuses)
