"""Tries every mutant, on all cores, and sorts the survivors by whether the committed list excuses them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases import load_suite
from mtgr_conformance.errors import InputError
from mtgr_conformance.mutate.catalog import Catalog, Excuse, load_catalog
from mtgr_conformance.mutate.clauses import clause_mutants
from mtgr_conformance.mutate.mutant import Mutant
from mtgr_conformance.mutate.patterns import pattern_mutants
from mtgr_conformance.mutate.rules import rule_mutants
from mtgr_conformance.mutate.trial import Survivor, Trial
from mtgr_conformance.spec import Spec
from mtgr_conformance.workers import available_cores, worker_pool

_CHUNK = 16


class Outcome(NamedTuple):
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


class Campaign:
    def __init__(self, root: Path, only: Sequence[str] = ()) -> None:
        self.root = root
        self.trial, self.catalog, mutants = _prepare(root)
        self.chosen = [name for name in mutants if not only or any(_matches(name, pattern) for pattern in only)]
        self.unknown = {name: excuse for name, excuse in self.catalog.excuses.items() if name not in mutants}
        """Listed survivors that are no longer mutants."""
        self._mutants = mutants
        if not self.chosen:
            raise InputError(f"no mutant matches {' or '.join(f'`{pattern}`' for pattern in only)}")
        if case := self.trial.failing():
            raise InputError(f"the spec itself fails {case.id}, so no mutant can be judged; run the gate", case.where)

    def run(self, step: Callable[[], None], jobs: int | None = None) -> Iterator[Outcome]:
        with worker_pool(jobs or available_cores()) as pool:
            survivors = pool.map(partial(_try, self.root), self.chosen, chunksize=_CHUNK)
            for name, survivor in zip(self.chosen, survivors, strict=True):
                step()
                yield Outcome(name, self._mutants[name].operator, survivor, self.catalog.excuses.get(name))


def all_mutants(spec: Spec, catalog: Catalog) -> dict[str, Mutant]:
    """By ID. The second and later with one description get a number."""
    mutants, seen = {}, Counter[str]()
    for mutant in (*clause_mutants(spec, catalog), *pattern_mutants(spec), *rule_mutants(spec, catalog)):
        seen[mutant.id] += 1
        mutants[mutant.id + f" ({seen[mutant.id]})" * (seen[mutant.id] > 1)] = mutant
    return mutants


def _matches(name: str, pattern: str) -> bool:
    return pattern == name or fnmatchcase(name.partition(":")[0], pattern)


@cache
def _prepare(root: Path) -> tuple[Trial, Catalog, dict[str, Mutant]]:
    suite = load_suite(root)
    catalog = load_catalog(suite.spec)
    return Trial(suite), catalog, all_mutants(suite.spec, catalog)


def _try(root: Path, name: str) -> Survivor | None:
    trial, catalog, mutants = _prepare(root)
    return trial.run(mutants[name], listed=name in catalog.excuses)
