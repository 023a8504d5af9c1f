"""Mutates the Python of the checks and of replay, with only the binding cases as tests.

    pip install cosmic-ray
    python tools/mutate_code.py [FILE_PATTERN...]

It prints each survivor, and the shares killed. A pattern such as `replay/*` keeps it to some files. Mutants live in
memory, so no file is changed. `unseen_code.py` says which of them the adjusted share leaves out.
"""

import gc
import importlib
import multiprocessing
import re
import sys
import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from fnmatch import fnmatch
from functools import cache
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from code_mutants import DELETION, Mutant, mutants_of

from mtgr_conformance import reference
from mtgr_conformance.cases import Case, Golden, load_suite
from mtgr_conformance.cases.golden import read_golden
from mtgr_conformance.runner import applies, interpret, judge
from mtgr_conformance.spec import load_spec

FOLDER = Path(reference.__file__).parent
UNOBSERVABLE_FILES = {"writers.py", "defects.py", "open_points.py"}
SECONDS_PER_MUTANT = 30
SURVIVED, KILLED, UNLOADABLE, TIMED_OUT = "survived", "killed", "does not load", "timed out"

_PROCESSES = multiprocessing.get_context("fork" if "fork" in multiprocessing.get_all_start_methods() else "spawn")
_NOT_LOADED, _PASSED_ALL = -1, -2
_RELOADED = re.compile(rf"{reference.__name__}(\.(checks|replay|engine|functions|parser|reference)(\..*)?)?")
_goldens: dict[str, Golden] = {}


def _golden(case: Case) -> Golden:
    return _goldens.get(case.id) or _goldens.setdefault(case.id, read_golden(case))


@cache
def _parser() -> Any:
    """The parser is not mutated, so forked children inherit each record already read."""
    parser: Any = reference.Reference(load_spec()).parser
    parser.read = cache(parser.read)
    return parser


class _MutantFinder(MetaPathFinder):
    """Serves the mutant in place of its module."""

    def __init__(self, mutant: Mutant) -> None:
        self.mutant = mutant

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        found = PathFinder.find_spec(name, path) if name == self.mutant.module else None
        if found:
            found.loader = _MutantLoader(name, str(found.origin), self.mutant.source)
        return found


class _MutantLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, source: str) -> None:
        super().__init__(name, path)
        self.source = source

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.source, self.path, "exec")


def _passes(subject: Any, case: Case) -> bool:
    """`parse` and `write` run none of the mutated code."""
    for op in ("validate", "replay"):
        if applies(case, op):
            found = getattr(subject, op)(case.data)
            problems = [{"line": it.line, "check": it.check} for it in found] if op == "validate" else None
            answer = interpret(op, {"problems": problems} if op == "validate" else {"states": found})
            if judge(case, op, answer, subject.parse, _golden).failed:
                return False
    return True


def _run_cases(mutant: Mutant | None, cases: list[Case], reached: "Synchronized[int]") -> None:
    """Runs in a child, and leaves in `reached` the index of the case that failed, raised or hung."""
    warnings.simplefilter("ignore", SyntaxWarning)
    parser = _parser()
    for name in [name for name in sys.modules if _RELOADED.fullmatch(name)]:
        del sys.modules[name]
    if mutant:
        sys.meta_path.insert(0, _MutantFinder(mutant))
    try:
        subject = importlib.import_module(reference.__name__).Reference(parser.language.spec)
        subject.parser = parser
        for index, case in enumerate(cases):
            reached.value = index
            if not _passes(subject, case):
                return
    except Exception:  # An adapter would reply with an error, which fails the case.
        return
    reached.value = _PASSED_ALL


def fate_of(mutant: Mutant | None, cases: list[Case]) -> tuple[str, Case | None]:
    """And the case that killed it."""
    reached = _PROCESSES.Value("i", _NOT_LOADED, lock=False)
    child = _PROCESSES.Process(target=_run_cases, args=(mutant, cases, reached))
    child.start()
    child.join(SECONDS_PER_MUTANT)
    if child.is_alive():
        child.kill()
        child.join()
        return TIMED_OUT, None
    if reached.value < 0:
        return SURVIVED if reached.value == _PASSED_ALL else UNLOADABLE, None
    return KILLED, cases[reached.value]


def _cases_by_line(cases: list[Case], files: set[str]) -> dict[tuple[str, int], set[str]]:
    """The IDs of the cases that run each line of these files."""
    found: dict[tuple[str, int], set[str]] = defaultdict(set)
    sound = reference.Reference(_parser().language.spec)
    sound.parser = _parser()

    def trace(frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename not in files:
            return None
        found[frame.f_code.co_filename, frame.f_lineno].add(case.id)
        return trace

    for case in cases:
        sys.settrace(trace)
        _passes(sound, case)
        sys.settrace(None)
    return found


def _files(patterns: list[str]) -> list[Path]:
    paths = [path.relative_to(FOLDER) for part in ("checks", "replay") for path in (FOLDER / part).glob("[a-z]*.py")]
    chosen = (path for path in paths if any(fnmatch(path.as_posix(), pattern) for pattern in patterns))
    return sorted(path for path in chosen if path.name not in UNOBSERVABLE_FILES)


def _share(label: str, fates: list[str]) -> None:
    killed = len(fates) - fates.count(SURVIVED)
    if fates:
        print(f"{label}: {killed} of {len(fates)} killed ({killed / len(fates):.1%})")


def summarize(results: list[tuple[Mutant, str]]) -> None:
    print(", ".join(f"{count} {fate}" for fate, count in Counter(fate for _, fate in results).most_common()))
    # No case is needed to find a mutant that does not load, so it counts for nothing.
    results = [(mutant, fate) for mutant, fate in results if fate != UNLOADABLE]
    _share("raw", [fate for _, fate in results])
    _share("  by Cosmic Ray", [fate for mutant, fate in results if mutant.operator != DELETION])
    _share("  by deletion", [fate for mutant, fate in results if mutant.operator == DELETION])
    for reason in sorted({mutant.unseen for mutant, _ in results if mutant.unseen}):
        _share(f"left out as {reason}", [fate for mutant, fate in results if mutant.unseen == reason])
    seen = [(mutant, fate) for mutant, fate in results if not mutant.unseen]
    _share("adjusted", [fate for _, fate in seen])
    _share("  equality made an ordering or identity", [fate for mutant, fate in seen if mutant.recasts_equality])
    _share("  all others", [fate for mutant, fate in seen if not mutant.recasts_equality])


def main(patterns: list[str]) -> int:
    # A game that does not parse reaches neither the checks nor replay.
    cases = [case for case in load_suite().cases.values() if case.binding and case.parses]
    files = _files(patterns or ["*"])
    by_line = _cases_by_line(cases, {str(FOLDER / path) for path in files})
    gc.freeze()  # Or each child would copy all memory to collect it.
    if not files or fate_of(None, cases)[0] != SURVIVED:
        print("the code fails a case before any mutation" if files else "no file matches", file=sys.stderr)
        return 2
    results = []
    for path in files:
        module, file = ".".join([reference.__name__, *path.with_suffix("").parts]), FOLDER / path
        for mutant in sorted(mutants_of(module, file.read_text("utf-8")), key=lambda it: it.line):
            reaching = set().union(*(by_line[str(file), line] for line in mutant.lines or ()))
            fate, killer = fate_of(mutant, [case for case in cases if not mutant.lines or case.id in reaching])
            results.append((mutant, fate))
            if killer:  # The next mutant is of the same code, so try this case first.
                cases.sort(key=lambda case: case is not killer)
            elif fate != UNLOADABLE:
                note = f" ({mutant.unseen})" if mutant.unseen else ""
                print(f"{path.as_posix()}:{mutant.line}: {fate}{note}\n{mutant.change}\n", flush=True)
    print(f"{len(cases)} binding cases that parse")
    summarize(results)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
