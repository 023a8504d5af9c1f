"""One whole run: from an adapter and a suite to the report."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from mtgr_conformance.cases import Case, Suite, load_own_cases
from mtgr_conformance.errors import InputError
from mtgr_conformance.files import PassedOver, count_passed_over
from mtgr_conformance.operations import TIMEOUT
from mtgr_conformance.runner.adapter import BUILT_IN_ADAPTER, Adapter, AdapterError
from mtgr_conformance.runner.evidence import (
    can_be_narrowed,
    most_telling_first,
    narrowed,
    results_of,
    sentences,
    summary_of,
)
from mtgr_conformance.runner.features import missing_features
from mtgr_conformance.runner.judging import ReadBack, judge, payload
from mtgr_conformance.runner.known import KnownFailures
from mtgr_conformance.runner.pool import Attempt, Key, Pool, plan
from mtgr_conformance.runner.protocol import Hello
from mtgr_conformance.runner.report import REPORT_VERSION, Report, appraise
from mtgr_conformance.text import listed, shortened, visible
from mtgr_conformance.workers import available_cores

_MOST_JOBS_BY_DEFAULT = 4
_TASKS_WORTH_A_JOB = 50
_NARROWING_SECONDS = 3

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
    format_version: str | None = None


def run_suite(
    adapter: Adapter, suite: Suite, read_back: ReadBack, options: Options, progress: Progress | None = None
) -> Report:
    """Raises InputError if there is nothing to run, or nothing to run it on."""
    started = monotonic()
    only, skip = listed(options.only), listed(options.skip)
    passed_over: list[PassedOver] = []
    own = load_own_cases(options.own_cases, suite, passed_over) if options.own_cases else {}
    known = options.known_failures and KnownFailures(options.known_failures, suite, own, options.update_known_failures)
    # Deriving takes a while, so a whole run starts on the written cases.
    first_cases = suite.select(only, skip, own) if only or skip else suite.written.values()
    hello = adapter.hello()
    pool = Pool(read_back, known.listed if known else ())
    with pool.started(adapter, _jobs(options, adapter, len(first_cases) * len(hello.ops))):
        pool.add(plan(first_cases, hello.ops, hello.formats))
        cases = list(first_cases) if only or skip else suite.select(own=own)
        tasks, started_on = plan(cases, hello.ops, hello.formats), set(first_cases)
        if not tasks:
            raise InputError(f"none of the chosen cases is sent to {' or '.join(hello.ops)}")
        pool.add([task for task in tasks if task.case not in started_on])
        with progress(len(tasks)) if progress else nullcontext(lambda: None) as step:
            pool.finish(step)
    attempts = [pool.attempts[task.key] for task in tasks if task.key in pool.attempts]

    notices = list(_other_versions(hello, suite))
    if passed_over:
        notices.append(f"Passed over in {options.own_cases}: {count_passed_over(passed_over)}")
    stale: list[str] = []
    excused: set[Key] = set()
    if known:
        failed = {attempt.key: attempt.verdict.failed for attempt in attempts if attempt.case.binding}
        updating = options.update_known_failures and not pool.stopped
        if updating:
            known.update(failed)
        stale, excused = ([], set(failed)) if updating else (known.stale(failed), known.listed)
        notices += known.notices(hello.ops, updating)

    if not pool.stopped:
        smaller = _narrow([it for it in attempts if it.verdict.failed and it.key not in excused], adapter, read_back)
        attempts = [smaller.get(attempt.key, attempt) for attempt in attempts]
    results = results_of(
        attempts,
        missing_features(attempts, suite, own, read_back, pool.golden),
        lambda case: _rerun(case, adapter, suite, options.own_cases if case.id in own else None),
    )
    for attempt, result in zip(attempts, results, strict=True):
        if attempt.verdict.failed:
            result["known"] = attempt.key in excused
    report: Report = {
        "report_version": REPORT_VERSION,
        "certified": False,
        "outdated": False,
        "obstacles": [],
        "operations": {},
        "implementation": {
            "name": _declared(hello.name),
            "version": _declared(hello.version),
            "ops": list(hello.ops),
            "unknown_ops": [_declared(op) for op in hello.unknown_ops[:10]],
            "formats": [_declared(version) for version in hello.formats],
        },
        "suite": {
            "version": suite.version,
            "revision": suite.spec.revision,
            "digest": suite.digest,
            "format_version": suite.spec.version,
            "draft": suite.spec.version == suite.spec.versions.draft,
        },
        "run": {
            "command": [visible(word) for word in adapter.command],
            "one_shot": adapter.one_shot,
            "only": only,
            "skip": skip,
            "required": listed(options.require),
            "seconds": round(monotonic() - started, 3),
            "stopped": pool.stopped and visible(pool.stopped),
            "stale_known_failures": [visible(message) for message in stale],
            "notices": [visible(notice) for notice in notices],
        },
        "results": [result for result in results if result["case"] not in own],
        "own_results": [result for result in results if result["case"] in own],
        "cases": {case.id: summary_of(case) for case in cases},
        "requirements": sentences(cases, suite),
        "decisions": {item.id: item.says for decision in suite.spec.decisions.values() for item in decision.items},
    }
    appraise(report, suite)
    return report


def _jobs(options: Options, adapter: Adapter, most_tasks: int) -> int:
    worthwhile = most_tasks if adapter.one_shot else 1 + most_tasks // _TASKS_WORTH_A_JOB
    return min(options.jobs or min(available_cores(), _MOST_JOBS_BY_DEFAULT, worthwhile), most_tasks)


def _other_versions(hello: Hello, suite: Suite) -> Iterator[str]:
    others = [version for version in hello.formats if version != suite.spec.version]
    for version in others:
        if version in suite.spec.versions.names:
            yield f"Format {version} is declared too, but was not run; --format-version {version} runs it"
    if unknown := [version for version in others if version not in suite.spec.versions.names]:
        yield f"Declared, but not run, as this suite has no such version of the format: {shortened(', '.join(unknown))}"


def _narrow(failures: list[Attempt], model: Adapter, read_back: ReadBack) -> dict[Key, Attempt]:
    """Narrow packed cases down, one of each kind first, for a few seconds. A rerun narrows any that is left."""

    def try_case(case: Case, op: str) -> Attempt:
        verdict = judge(case, op, adapter.ask(op, payload(case, op)), read_back)
        return Attempt(case, op, verdict, adapter.stderr)

    smaller = {}
    with suppress(AdapterError), model.another() as adapter:
        deadline = monotonic() + _NARROWING_SECONDS
        for attempt in most_telling_first(filter(can_be_narrowed, failures), {}):
            smaller[attempt.key] = narrowed(attempt, try_case)
            if monotonic() > deadline:
                break
    return smaller


def _rerun(case: Case, adapter: Adapter, suite: Suite, own_cases: Path | None) -> str:
    words = ["mtgr-conform", "run", "--only", case.id]
    if own_cases:
        words += ["--cases", str(own_cases)]
    if len(suite.spec.versions.names) > 1:
        words += ["--format-version", suite.spec.version]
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


def _declared(text: str) -> str:
    """A name from the handshake, made fit to show."""
    return visible(shortened(text, 100))
