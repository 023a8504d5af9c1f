"""One whole run: from an adapter and a suite to the report."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Timer
from time import monotonic

from mtgr_conformance.cases import Suite, load_own_cases
from mtgr_conformance.errors import InputError
from mtgr_conformance.files import PassedOver, count_passed_over
from mtgr_conformance.operations import TIMEOUT
from mtgr_conformance.runner.adapter import BUILT_IN_ADAPTER, Adapter, AdapterError
from mtgr_conformance.runner.attempts import Attempt, Key, Oracle, plan
from mtgr_conformance.runner.evidence import most_telling_first, results_of, summary_of
from mtgr_conformance.runner.features import missing_features
from mtgr_conformance.runner.known import KnownFailures
from mtgr_conformance.runner.narrowing import can_be_narrowed, is_wrong_state, narrowed
from mtgr_conformance.runner.pool import Pool
from mtgr_conformance.runner.process import CancelledError
from mtgr_conformance.runner.protocol import Hello
from mtgr_conformance.runner.report import REPORT_VERSION, Report, appraise
from mtgr_conformance.text import listed, shortened, visible
from mtgr_conformance.workers import available_cores

_MOST_JOBS_BY_DEFAULT = 4
_TASKS_WORTH_A_JOB = 50
_NARROWING_SECONDS = 3

Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]
"""Takes the number of tasks, and yields a function that any thread may call after a task."""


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
    ops: Sequence[str] = ()
    max_fail: int | None = None


class RunInterrupted(KeyboardInterrupt):
    """Carries the report of what ran before the interruption."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report


def run_suite(
    adapter: Adapter, suite: Suite, oracle: Oracle, options: Options, progress: Progress | None = None
) -> Report:
    """Raises InputError if there is nothing to run, or if the adapter cannot be started."""
    started = monotonic()
    only, skip = listed(options.only), listed(options.skip)
    passed_over: list[PassedOver] = []
    own = load_own_cases(options.own_cases, suite, passed_over) if options.own_cases else {}
    updating = options.update_known_failures
    known = KnownFailures(options.known_failures, suite, own, updating) if options.known_failures else None
    cases = suite.select(only, skip, own)
    hello = adapter.hello()
    ops = hello.choose(listed(options.ops))
    if not (tasks := plan(cases, ops, hello.formats)):
        raise InputError(f"none of the chosen cases is sent to {' or '.join(ops)}")

    pool = Pool(tasks, oracle, known, options.max_fail)
    interrupted = False
    try:
        with progress(len(tasks)) if progress else nullcontext(lambda: None) as step:
            pool.run(adapter, _jobs(options, adapter, len(tasks)), step)
    except KeyboardInterrupt:
        interrupted = True
    attempts = {task.key: pool.attempts[task.key] for task in tasks if task.key in pool.attempts}
    features = missing_features(attempts.values(), suite, own, oracle)
    if not interrupted:
        try:
            _narrow(attempts, features, adapter, oracle, bool(only))
        except KeyboardInterrupt:
            interrupted = True
    stopped = "it was interrupted" if interrupted else pool.stopped

    notices = list(_other_versions(hello, suite))
    if left_out := [op for op in hello.ops if op not in ops]:
        notices.append(f"Declared, but left out by --op: {', '.join(left_out)}")
    if passed_over:
        notices.append(f"Passed over in {options.own_cases}: {count_passed_over(passed_over)}")
    if known:
        if updated := updating and not stopped:
            known.update()
        notices += known.notices(hello.ops, updated)
    stale = known.stale(attempts) if known and not updating else []

    results = results_of(
        list(attempts.values()), features, oracle, lambda failure: _rerun(failure, adapter, suite, options)
    )
    cited = {name for case in cases for name in case.covers}
    cited |= {name for result in results for name in result.get("requirements", ())}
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
            "stopped": stopped and visible(stopped),
            "stale_known_failures": [visible(message) for message in stale],
            "notices": [visible(notice) for notice in notices],
        },
        "results": [result for result in results if result["case"] not in own],
        "own_results": [result for result in results if result["case"] in own],
        "cases": {case.id: summary_of(case) for case in cases},
        "requirements": {name: rule.says for name, rule in suite.spec.requirements.items() if name in cited},
        "decisions": {item.id: item.says for decision in suite.spec.decisions.values() for item in decision.items},
    }
    appraise(report, suite)
    if interrupted:
        raise RunInterrupted(report)
    return report


def _jobs(options: Options, adapter: Adapter, tasks: int) -> int:
    worthwhile = tasks if adapter.one_shot else 1 + tasks // _TASKS_WORTH_A_JOB
    return min(options.jobs or min(available_cores(), _MOST_JOBS_BY_DEFAULT, worthwhile), tasks)


def _other_versions(hello: Hello, suite: Suite) -> Iterator[str]:
    others = [version for version in hello.formats if version != suite.spec.version]
    for version in others:
        if version in suite.spec.versions.names:
            yield f"Format {version} is declared too, but was not run; --format-version {version} runs it"
    if unknown := [version for version in others if version not in suite.spec.versions.names]:
        yield f"Declared, but not run, as this suite has no such version of the format: {shortened(', '.join(unknown))}"


def _narrow(
    attempts: dict[Key, Attempt], features: Mapping[Key, str], model: Adapter, oracle: Oracle, has_only: bool
) -> None:
    """Replace new failures by narrowed ones, for a few seconds, starting with one failure of each kind.

    The time limit does not apply to a run of one case, or to a wrong state under --only.
    """
    failures = [attempt for attempt in attempts.values() if can_be_narrowed(attempt) and not attempt.known]
    one_case = len({case_id for case_id, _ in attempts}) == 1
    if not failures:
        return
    with suppress(AdapterError, CancelledError), model.another() as adapter:
        adapter.hello()
        timed = []
        for failure in most_telling_first(failures, features):
            if one_case or (has_only and is_wrong_state(failure)):
                attempts[failure.key] = narrowed(failure, adapter, oracle)
            else:
                timed.append(failure)
        timer = Timer(_NARROWING_SECONDS, adapter.cancel)
        try:
            timer.start()
            for failure in timed:
                attempts[failure.key] = narrowed(failure, adapter, oracle)
        finally:
            timer.cancel()


def _rerun(failure: Attempt, adapter: Adapter, suite: Suite, options: Options) -> str:
    words = ["mtgr-conform", "run", "--only", failure.case.id]
    if failure.case.id not in suite.cases or (failure.left_out and options.own_cases):
        words += ["--cases", str(options.own_cases)]
    if failure.left_out:  # Without the list, the rerun would show the known failure instead.
        words += ["--known-failures", str(options.known_failures)]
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
    """Quote a word for a POSIX shell, on one line and with nothing that could act on a terminal."""
    if word.isprintable():
        return shlex.quote(word)
    plain = (
        chr(byte) if 32 <= byte < 127 and chr(byte) not in "'\\" else f"\\{byte:03o}" for byte in os.fsencode(word)
    )
    return f"$'{''.join(plain)}'"


def _declared(text: str) -> str:
    """Make a name from the handshake safe to show."""
    return visible(shortened(text, 100))
