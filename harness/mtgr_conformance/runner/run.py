"""One whole run: from an adapter and a suite to the report."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from mtgr_conformance.cases import Case, Suite, load_own_cases, select
from mtgr_conformance.errors import InputError
from mtgr_conformance.operations import TIMEOUT
from mtgr_conformance.runner.adapter import Adapter
from mtgr_conformance.runner.certificate import appraise
from mtgr_conformance.runner.evidence import result_of, sentences, summary_of
from mtgr_conformance.runner.judging import ReadBack
from mtgr_conformance.runner.known import KnownFailures
from mtgr_conformance.runner.pool import Key, Pool, Task, plan
from mtgr_conformance.runner.report import REPORT_VERSION, Report, Result
from mtgr_conformance.text import shortened, visible
from mtgr_conformance.workers import available_cores

BUILT_IN_ADAPTER = (sys.executable, "-m", "mtgr_conformance", "adapter")
_MOST_JOBS_BY_DEFAULT = 4

Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]
"""Given the number of tasks, it yields a function to call after each."""


@dataclass(frozen=True)
class Options:
    jobs: int | None = None
    only: Sequence[str] = ()
    skip: Sequence[str] = ()
    require: Sequence[str] = ()
    own_cases: Path | None = None
    known_failures: Path | None = None
    update_known_failures: bool = False


def run_suite(
    adapter: Adapter, suite: Suite, read_back: ReadBack, options: Options, progress: Progress | None = None
) -> Report:
    """Raises InputError if there is nothing to run, or nothing to run it on."""
    started = monotonic()
    known = KnownFailures(options.known_failures, options.update_known_failures) if options.known_failures else None
    own = load_own_cases(options.own_cases, suite) if options.own_cases else {}
    every_case = suite.cases | own
    cases = select(every_case, options.only, options.skip)
    digest = suite.digest  # Reads every file, which is best done while the adapter is still starting.
    hello = adapter.hello()
    tasks = plan(cases, hello.ops)
    if not tasks:
        raise InputError(f"none of the chosen cases is sent to {' or '.join(hello.ops)}")
    listed = known.bind(plan(every_case.values(), hello.ops)) if known else set()

    with progress(len(tasks)) if progress else nullcontext(lambda: None) as step:
        pool = Pool(tasks, read_back, listed, step)
        pool.run(adapter, options.jobs or min(available_cores(), _MOST_JOBS_BY_DEFAULT))

    stale = []
    if known:
        failed = {key: verdict.failed for key, verdict in pool.verdicts.items() if verdict.outcome != "open"}
        if options.update_known_failures and not pool.stopped:
            known.update(failed)
            listed = set(failed)
        else:
            stale = known.stale(failed)
    results = _results(tasks, pool, listed, lambda case: _rerun(case, adapter, options, own))
    report: Report = {
        "report_version": REPORT_VERSION,
        "certified": False,
        "obstacles": [],
        "operations": {},
        "implementation": {
            "name": _tame(hello.name),
            "version": _tame(hello.version),
            "ops": list(hello.ops),
            "unknown_ops": [_tame(op) for op in hello.unknown_ops[:10]],
        },
        "suite": {"version": suite.version, "revision": suite.spec.revision, "digest": digest},
        "run": {
            "command": [visible(word) for word in adapter.command],
            "one_shot": adapter.one_shot,
            "only": list(options.only),
            "skip": list(options.skip),
            "required": list(options.require),
            "seconds": round(monotonic() - started, 3),
            "stopped": pool.stopped and visible(pool.stopped),
            "stale_known_failures": [visible(message) for message in stale],
        },
        "results": [result for result in results if result["case"] not in own],
        "own_results": [result for result in results if result["case"] in own],
        "cases": {case.id: summary_of(case) for case in cases},
        "requirements": sentences(cases, suite),
        "decisions": {item.id: item.says for decision in suite.spec.decisions.values() for item in decision.items},
    }
    appraise(report, suite)
    return report


def _results(tasks: list[Task], pool: Pool, listed: set[Key], rerun: Callable[[Case], str]) -> list[Result]:
    results = []
    for task in tasks:
        if verdict := pool.verdicts.get(task.key):
            result = result_of(task.case, task.op, verdict, pool.logs.get(task.key, ""))
            if verdict.failed:
                result["rerun"] = rerun(task.case)
                result["known"] = task.key in listed
            results.append(result)
    return results


def _rerun(case: Case, adapter: Adapter, options: Options, own: Mapping[str, Case]) -> str:
    words = ["mtgr-conform", "run", "--only", case.id]
    if case.id in own:
        words += ["--cases", str(options.own_cases)]
    if adapter.one_shot:
        words.append("--one-shot")
    if adapter.timeout != TIMEOUT:
        words += ["--timeout", f"{adapter.timeout:g}"]
    if tuple(adapter.command) != BUILT_IN_ADAPTER:
        words += ["--", *adapter.command]
    return visible(subprocess.list2cmdline(words)) if sys.platform == "win32" else " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    """For a POSIX shell, on one line and with nothing that could act on a terminal."""
    if word.isprintable():
        return shlex.quote(word)
    plain = (
        chr(byte) if 32 <= byte < 127 and chr(byte) not in "'\\" else f"\\{byte:03o}" for byte in os.fsencode(word)
    )
    return f"$'{''.join(plain)}'"


def _tame(text: str) -> str:
    return visible(shortened(text, 100))
