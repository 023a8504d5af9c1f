"""Plants each fault in a copy of the example parser, and prints how many the binding cases catch.

    python tools/plant_faults.py [--witnesses] [--only GLOB] [--skip-cases GLOB] [SET...]

It exits with 1 if a fault is missed, and with 2 if a set cannot be read or a witness does not show its fault.
"""

import argparse
import gc
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fault_sets import SETS, PlantedFault, example_parser, planted, read_set

from mtgr_conformance.cases import Case, Golden, load_suite, read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.fuzz.fairness import CaseMaker
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import Adapter, AdapterError, Verdict, applies, judge
from mtgr_conformance.spec import load_spec
from mtgr_conformance.text import counted, visible
from mtgr_conformance.workers import available_cores, worker_pool

OPS = ("parse", "validate", "replay")


class WitnessError(Exception):
    """A witness does not show its fault."""


class Fate(NamedTuple):
    fault: PlantedFault
    refusal: str = ""
    """Why the witness does not show the fault, if it does not."""
    op: str = ""
    """The first operation that the witness spoils."""
    shown: str = ""
    """What is wrong with that answer."""
    failures: Sequence[tuple[str, str]] = ()
    """The cases that fail, each with its operation. The search stops at the second."""


@cache
def _case_maker() -> CaseMaker:
    return CaseMaker(Reference(load_spec()))


class BindingCases:
    """The binding cases that no glob of `skip` matches, indexed by their words."""

    def __init__(self, skip: Sequence[str]) -> None:
        self._words = {case: set(case.data.split()) for case in load_suite().select((), skip) if case.binding}
        counts = Counter(word for words in self._words.values() for word in words)
        self._rarity = {word: math.log(len(self._words) / count) for word, count in counts.items()}

    def most_like(self, witness: bytes) -> list[Case]:
        """All of them, starting with those that share rare words with the witness. The order changes only the time."""
        words = set(witness.split())
        return sorted(self._words, key=lambda case: -math.fsum(self._rarity[it] for it in words & self._words[case]))


_binding_cases = cache(BindingCases)
_golden = cache(read_golden)


def _verdict(adapter: Adapter, case: Case, op: str, golden: Callable[[Case], Golden] = _golden) -> Verdict:
    return judge(case, op, adapter.ask(op, case.data), _case_maker().reference.parse, golden)


def confirm(witness: bytes, faulty: Adapter, sound: Adapter) -> dict[str, Verdict]:
    """The operations in which the faulty parser answers wrongly, judged as `fuzz` would. Raises WitnessError."""
    reference = _case_maker().reference
    if points := reference.open_points(witness):
        raise WitnessError(f"the witness touches {', '.join(points)}")
    made = _case_maker().fair_case(witness)
    if made is None:
        raise WitnessError("the witness is a record on which sound readers may differ")
    spoiled = {}
    for op in filter(partial(applies, made.case), OPS):
        if (verdict := _verdict(sound, made.case, op, made.golden_of)).failed:
            raise WitnessError(f"the parser fails `{op}` of the witness without the fault: {verdict.message}")
        if (verdict := _verdict(faulty, made.case, op, made.golden_of)).failed:
            spoiled[op] = verdict
    if not spoiled:
        problems = reference.validate(witness)
        said = f"check {problems[0].check} at line {problems[0].line}: {problems[0].message}" if problems else "valid"
        raise WitnessError(f"the faulty parser's answers to the witness are right or fair (the reference says {said})")
    return spoiled


def _failures(cases: list[Case], ops: Sequence[str], faulty: Adapter, sound: Adapter) -> Iterator[tuple[str, str]]:
    """Each case that the fault fails, once. One that the parser fails without the fault catches nothing."""
    failed = set()
    for op in ops:
        for case in cases:
            if case in failed or not applies(case, op):
                continue
            if _verdict(faulty, case, op).failed and not _verdict(sound, case, op).failed:
                failed.add(case)
                yield case.id, op


def fate_of(fault: PlantedFault, with_cases: bool, skip: tuple[str, ...]) -> Fate:
    with planted(fault) as faulty, example_parser() as sound:
        sound.launch()
        try:
            faulty.hello()
            spoiled = confirm(fault.witness, faulty, sound)
        except (AdapterError, WitnessError) as error:
            return Fate(fault, refusal=str(error))
        op, verdict = next(iter(spoiled.items()))
        cases = _binding_cases(skip).most_like(fault.witness) if with_cases else []
        found = _failures(cases, [*spoiled, *(it for it in OPS if it not in spoiled)], faulty, sound)
        return Fate(fault, "", op, verdict.cause, list(islice(found, 2)))


def _describe(fate: Fate, with_cases: bool) -> str | None:
    """A line about the fault, unless it is soundly caught."""
    fault = fate.fault
    if fate.refusal:
        return f"REFUSED {fault.id} ({fault.where}): {fate.refusal}"
    if not with_cases:
        return f"shown {fault.id}: {fate.op}: {fate.shown}"
    if not fate.failures:
        return f"MISSED {fault.id} ({fate.op}): {fault.says}"
    case, op = fate.failures[0]
    if op != fate.op:
        return f"other operation {fault.id}: spoils {fate.op}, but is first caught in {op}, by {case}"
    return f"single case {fault.id}: {case}" if len(fate.failures) == 1 else None


def _summary(fates: list[Fate], with_cases: bool) -> str:
    shown = [fate for fate in fates if not fate.refusal]
    if not with_cases or not shown:
        return f"{len(shown)} of {counted(len(fates), 'fault')} shown by a witness"
    caught = [fate for fate in shown if fate.failures]
    single = sum(len(fate.failures) == 1 for fate in caught)
    elsewhere = sum(fate.failures[0][1] != fate.op for fate in caught)
    refused = f"; {len(fates) - len(shown)} refused, and not counted" if len(shown) < len(fates) else ""
    return (
        f"{len(caught)} of {len(shown)} caught ({len(caught) / len(shown):.1%}), {single} by a single case, "
        f"{elsewhere} only in another operation{refused}"
    )


def run(paths: list[Path], only: list[str], with_cases: bool, skip: tuple[str, ...]) -> int:
    sets = {path: [it for it in read_set(path) if any(fnmatchcase(it.id, glob) for glob in only)] for path in paths}
    if not any(sets.values()):
        raise InputError(f"no fault's ID matches {' or '.join(only)}")
    # Workers that are forked share what is loaded by now, unless collecting garbage makes each copy it.
    _case_maker()
    if with_cases:
        _binding_cases(skip)
    gc.freeze()
    fates: dict[Path, list[Fate]] = {path: [] for path, faults in sets.items() if faults}
    with worker_pool(available_cores()) as pool:
        pending = {path: pool.map(partial(fate_of, with_cases=with_cases, skip=skip), sets[path]) for path in fates}
        for path, results in pending.items():
            for fate in results:
                fates[path].append(fate)
                if line := _describe(fate, with_cases):
                    print(visible(line), flush=True)
    for path, of_set in fates.items():
        print(visible(f"{path.name}: {_summary(of_set, with_cases)}"))
    every = [fate for of_set in fates.values() for fate in of_set]
    if any(fate.refusal for fate in every):
        return 2
    return 1 if with_cases and not all(fate.failures for fate in every) else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", type=Path, metavar="SET", help="by default, each file in tools/faults/")
    parser.add_argument("--witnesses", action="store_true", help="only confirm the witnesses; read and run no case")
    parser.add_argument("--only", action="append", metavar="GLOB", help="the faults whose IDs match; may be repeated")
    parser.add_argument("--skip-cases", action="append", default=[], metavar="GLOB", help="cases to leave out")
    options = parser.parse_args()
    paths = options.sets or sorted(SETS.glob("*.yaml"))
    try:
        return run(paths, options.only or ["*"], not options.witnesses, tuple(options.skip_cases))
    except InputError as error:
        print(visible(str(error)), file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
