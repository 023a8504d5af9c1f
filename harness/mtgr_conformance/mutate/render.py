"""What `mutate` prints."""

from collections import Counter
from collections.abc import Iterator

from mtgr_conformance.cases.writing import format_record
from mtgr_conformance.mutate.run import MutantResult, MutationRun
from mtgr_conformance.mutate.tester import Survivor
from mtgr_conformance.text import counted

_EXCUSES = {"same": "cannot differ", "open": "differ only on an open point", "fair": "only within the fair answers"}


def report(run: MutationRun, results: list[MutantResult], verbose: bool) -> Iterator[str]:
    for result in results:
        if result.fault:
            yield f"{f'{result.excuse.where}: ' if result.excuse else ''}{result.id}: {result.fault}"
            if result.survivor:
                yield from (f"    {line}" for line in _witness(run, result.survivor))
        elif result.excuse and verbose:
            yield f"{result.id}: listed ({result.excuse.why}): {result.excuse.reason}"
    yield from (f"{excuse.where}: {name}: there is no such mutant" for name, excuse in run.unknown.items())
    yield from _totals(results, verbose)


def _totals(results: list[MutantResult], verbose: bool) -> Iterator[str]:
    alive = [result for result in results if result.survivor]
    tried, left = (Counter(result.operator for result in group) for group in (results, alive))
    for operator, count in sorted(tried.items()) if verbose else ():
        yield f"{operator:24} {count - left[operator]:5} of {count} caught"
    listed: Counter[str] = Counter(result.excuse.why for result in alive if result.excuse)
    kinds = ", ".join(f"{listed[why]} {meaning}" for why, meaning in _EXCUSES.items())
    yield (
        f"{counted(len(results), 'mutant')}: {len(results) - len(alive):,} caught, "
        f"{listed.total()} listed ({kinds}), {len(alive) - listed.total()} surviving"
    )


def _witness(run: MutationRun, survivor: Survivor) -> Iterator[str]:
    """The record in the keys of a case. The verdict is left to its author."""
    if survivor.witness is None:
        yield "No witness was found. Write a case, or list the mutant in cases/mutants.yaml with its reason."
        return
    found = survivor.witness.contrast
    yield f"# With the mutant this record {found.what}: {found.before} -> {found.after}"
    yield from format_record(survivor.witness.data, run.tester.suite.scenes)
