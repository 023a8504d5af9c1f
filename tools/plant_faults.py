"""Plants each fault in a copy of the example parser, and runs the binding cases against it until one fails.

It exits with 1 if a fault is missed, and with 2 if a set cannot be read or a witness does not show its fault.
docs/mutants.md describes the method.
"""

import argparse
import math
import sys
from collections import Counter
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

from fault_sets import FORMAT_VERSION, SETS, PlantedFault, example_parser, planted, read_set

from mtgr_conformance.cases import Case, Golden, load_suite, read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.fuzz.fairness import FairCaseMaker
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import Adapter, AdapterError, Verdict, applies, judge
from mtgr_conformance.spec import load_spec
from mtgr_conformance.text import visible
from mtgr_conformance.workers import available_cores, worker_pool

OPS = ("parse", "validate", "replay")


class WitnessError(Exception):
    """A witness does not show its fault."""


class Result(NamedTuple):
    outcome: Literal["caught", "shown", "MISSED", "REFUSED"]
    detail: str


class BindingCases:
    """The binding cases that no glob in `skip` matches, indexed by their words."""

    def __init__(self, skip: tuple[str, ...]) -> None:
        cases = load_suite(version=FORMAT_VERSION).select(skip=skip)
        self._words = {case: set(case.data.split()) for case in cases if case.binding}
        counts = Counter(word for words in self._words.values() for word in words)
        self._rarity = {word: math.log(len(self._words) / count) for word, count in counts.items()}

    def most_similar_first(self, witness: bytes) -> list[Case]:
        """A case that shares rare words with the witness is the most likely to fail. The order only saves time."""
        words = set(witness.split())

        def similarity(case: Case) -> float:
            return math.fsum(self._rarity[word] for word in words & self._words[case])

        return sorted(self._words, key=similarity, reverse=True)


# Each worker process loads these once.
_binding_cases = cache(BindingCases)
_reference = cache(lambda: Reference(load_spec(version=FORMAT_VERSION)))


def _verdict(adapter: Adapter, case: Case, op: str, golden: Callable[[Case], Golden] = read_golden) -> Verdict:
    return judge(case, op, adapter.ask(op, case.data), _reference().parse, golden)


def confirm(witness: bytes, faulty: Adapter, sound: Adapter) -> tuple[str, Verdict]:
    """Return the first operation in which the faulty parser fails the witness, as `fuzz` judges, and the verdict."""
    expected = FairCaseMaker(_reference()).fair_case(witness)
    if expected is None:
        raise WitnessError(f"the witness touches {', '.join(_reference().open_points(witness))}")
    for op in filter(partial(applies, expected.case), OPS):
        if (verdict := _verdict(sound, expected.case, op, expected.golden_of)).failed:
            raise WitnessError(f"the parser fails `{op}` of the witness without the fault: {verdict.message}")
        if (verdict := _verdict(faulty, expected.case, op, expected.golden_of)).failed:
            return op, verdict
    problems = _reference().validate(witness)
    said = f"check {problems[0].check} at line {problems[0].line}: {problems[0].message}" if problems else "valid"
    raise WitnessError(f"the faulty parser's answers to the witness are right or fair (the reference says {said})")


def try_fault(fault: PlantedFault, witness_only: bool, skip: tuple[str, ...]) -> Result:
    with planted(fault) as faulty, example_parser() as sound:
        try:
            op, verdict = confirm(fault.witness, faulty, sound)
        except (AdapterError, WitnessError) as error:
            return Result("REFUSED", f"{fault.where}: {error}")
        if witness_only:
            return Result("shown", f"{op}: {verdict.cause}")
        # Each operation is certified by itself, so a case that fails in another operation would not be enough.
        for case in _binding_cases(skip).most_similar_first(fault.witness):
            if applies(case, op) and _verdict(faulty, case, op).failed and not _verdict(sound, case, op).failed:
                return Result("caught", f"{op} {case.id}")
        return Result("MISSED", f"{op}: {fault.says}")


def run(options: argparse.Namespace) -> int:
    faults = [fault for path in options.sets or sorted(SETS.glob("*.yaml")) for fault in read_set(path)]
    globs = options.only or ["*"]
    chosen = [fault for fault in faults if any(fnmatchcase(fault.id, glob) for glob in globs)][:: options.every]
    if not chosen:
        raise InputError(f"no fault's ID matches {' or '.join(globs)}")
    success = "shown" if options.witnesses else "caught"
    outcomes: dict[Path, list[str]] = {}
    with worker_pool(available_cores()) as pool:
        results = pool.map(partial(try_fault, witness_only=options.witnesses, skip=tuple(options.skip_cases)), chosen)
        for fault, result in zip(chosen, results, strict=True):
            outcomes.setdefault(fault.where.path, []).append(result.outcome)
            print(visible(f"{result.outcome} {fault.id}: {result.detail}"), flush=True)
    for path, of_set in outcomes.items():
        print(visible(f"{path.name}: {of_set.count(success)} of {len(of_set)} {success}"))
    seen = set().union(*outcomes.values())
    return 2 if "REFUSED" in seen else 1 if "MISSED" in seen else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", type=Path, metavar="SET", help="by default, each file in tools/faults/")
    parser.add_argument("--witnesses", action="store_true", help="only confirm the witnesses; read and run no case")
    parser.add_argument("--only", action="append", metavar="GLOB", help="the faults whose IDs match; may be repeated")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="a sample: only every Nth fault")
    parser.add_argument("--skip-cases", action="append", default=[], metavar="GLOB", help="cases to leave out")
    options = parser.parse_args()
    if options.every < 1:
        parser.error("--every must be 1 or more")
    try:
        return run(options)
    except InputError as error:
        print(visible(str(error)), file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
