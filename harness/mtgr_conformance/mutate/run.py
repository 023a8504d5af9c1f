"""Tries every mutant of each version, on all cores, and compares the survivors with the committed list."""

from collections import Counter
from collections.abc import Callable, Sequence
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
from mtgr_conformance.spec import Spec, load_spec, load_versions
from mtgr_conformance.workers import available_cores, worker_pool

_CHUNK = 16


class MutantResult(NamedTuple):
    id: str
    version: str
    operator: str
    survivor: Survivor | None
    excuse: Excuse | None
    fault: str | None
    """Why this fails the run, if it does."""


class MutationRun:
    def __init__(self, root: Path, only: Sequence[str] = (), version: str | None = None) -> None:
        """With no version, it tries every one, the draft included."""
        self._root = root
        known = load_versions(root)
        versions = [known.choose(version)] if version else known.names
        self.chosen = [
            (version, name)
            for version in versions
            for name in _mutants(root, version)
            if not only or any(_matches(name, pattern) for pattern in only)
        ]
        if not self.chosen:
            raise InputError(f"no mutant matches {' or '.join(f'`{pattern}`' for pattern in only)}")
        self._excuses = load_mutants_file(load_spec(root)).excuses
        existing = {name for version in known.names for name in _mutants(root, version)}
        self.unknown = {name: excuse for name, excuse in self._excuses.items() if name not in existing}
        """The listed survivors that are mutants of no version."""
        for version in dict(self.chosen):
            if case := _tester(root, version).failing():
                cause = f"the spec itself fails {case.id} in {version}, so no mutant can be judged; run the gate"
                raise InputError(cause, case.where)

    def results(self, step: Callable[[], None], jobs: int | None = None) -> list[MutantResult]:
        survivors = {}
        with worker_pool(jobs or available_cores()) as pool:
            tried = pool.map(partial(_try, self._root, set(self._excuses)), self.chosen, chunksize=_CHUNK)
            for chosen, survivor in zip(self.chosen, tried, strict=True):
                survivors[chosen] = survivor
                step()
        surviving = {name for (_, name), survivor in survivors.items() if survivor}
        results = []
        for (version, name), survivor in survivors.items():
            excuse = self._excuses.get(name)
            fault = _fault(survivor, excuse) if survivor or name not in surviving else None
            operator = _mutants(self._root, version)[name].operator
            results.append(MutantResult(name, version, operator, survivor, excuse, fault))
        return results


def _fault(survivor: Survivor | None, excuse: Excuse | None) -> str | None:
    if survivor is None:
        return "is caught, so take it off the list" if excuse else None
    if excuse is None:
        return "survives"
    # The excuse `fair` allows a witness: the answers differ, and both are right.
    return "is listed, but a witness shows that it differs" if survivor.witness and excuse.why != "fair" else None


def all_mutants(spec: Spec, hints: MutantsFile) -> dict[str, Mutant]:
    """By ID. If several have the same description, all but the first get a number."""
    mutants, seen = {}, Counter[str]()
    for mutant in (*clause_mutants(spec, hints), *pattern_mutants(spec), *rule_mutants(spec, hints)):
        seen[mutant.id] += 1
        mutants[mutant.id if seen[mutant.id] == 1 else f"{mutant.id} ({seen[mutant.id]})"] = mutant
    return mutants


def _matches(name: str, pattern: str) -> bool:
    return pattern == name or fnmatchcase(name.partition(":")[0], pattern)


# A mutant cannot be sent to a worker, so each process builds these once and looks a mutant up by its ID.
_suite = cache(load_suite)


@cache
def _mutants(root: Path, version: str) -> dict[str, Mutant]:
    spec = _suite(root, version=version).spec
    return all_mutants(spec, load_mutants_file(spec))


@cache
def _tester(root: Path, version: str) -> MutantTester:
    return MutantTester(_suite(root, version=version))


def _try(root: Path, listed: set[str], chosen: tuple[str, str]) -> Survivor | None:
    version, name = chosen
    return _tester(root, version).run(_mutants(root, version)[name], name in listed)
