"""What `mutate` prints."""

from collections import Counter
from collections.abc import Iterator

from mtgr_conformance.mutate.run import MutantResult, MutationRun
from mtgr_conformance.text import counted

_EXCUSES = {"same": "cannot differ", "open": "differ only on an open point", "fair": "only within the fair answers"}
_NO_WITNESS = "No witness was found. Write a case, or list the mutant in cases/mutants.yaml with its reason."


def report(run: MutationRun, results: list[MutantResult], verbose: bool) -> Iterator[str]:
    yield from (f"{excuse.where}: {name}: there is no such mutant" for name, excuse in run.unknown.items())
    for version in dict.fromkeys(result.version for result in results):
        own = [result for result in results if result.version == version]
        for result in own:
            yield from _result_lines(result, verbose)
        if verbose:
            yield from _counts_by_operator(own)
        yield f"Format {version}: {_totals(own)}"


def _result_lines(result: MutantResult, verbose: bool) -> Iterator[str]:
    if result.fault:
        place = f"{result.excuse.where}: " if result.excuse else ""
        yield f"{place}{result.id}: {result.fault}"
        if result.survivor:
            yield from (f"    {line}" for line in result.survivor.witness or [_NO_WITNESS])
    elif result.excuse and verbose:
        yield f"{result.id}: listed ({result.excuse.why}): {result.excuse.reason}"


def _counts_by_operator(results: list[MutantResult]) -> Iterator[str]:
    caught = Counter(result.operator for result in results if not result.survivor)
    for operator, count in sorted(Counter(result.operator for result in results).items()):
        yield f"{operator:24} {caught[operator]:5} of {count} caught"


def _totals(results: list[MutantResult]) -> str:
    alive = [result for result in results if result.survivor]
    listed: Counter[str] = Counter(result.excuse.why for result in alive if result.excuse)
    kinds = ", ".join(f"{listed[why]} {meaning}" for why, meaning in _EXCUSES.items())
    return (
        f"{counted(len(results), 'mutant')}: {len(results) - len(alive):,} caught, "
        f"{listed.total()} listed ({kinds}), {len(alive) - listed.total()} surviving"
    )
