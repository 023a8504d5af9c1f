"""Sends tasks to several adapters at once, and ends the run early when going on would be pointless."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from random import Random

from mtgr_conformance.runner.adapter import Adapter, AdapterError
from mtgr_conformance.runner.attempts import Attempt, Key, Oracle, Task
from mtgr_conformance.runner.judging import judge, payload
from mtgr_conformance.runner.known import KnownFailures
from mtgr_conformance.runner.process import CancelledError
from mtgr_conformance.runner.protocol import Answer, NoAnswer
from mtgr_conformance.text import counted

# `validate` goes first, because being sent to any other operation gives away something about a record's verdict.
_SENDING_ORDER = ("validate", "parse", "replay", "write")
_DEATH_LIMIT = 100
"""Each death costs a restart. By default, the run ends after this many that are not known failures."""
_DEATHS_IN_A_ROW = 12
"""After this many, the pool checks whether the adapter can still answer that operation at all."""
_DEATHS_PER_TIMEOUT = 4


class Pool:
    """Runs one thread for each adapter. A thread takes a task, sends it, and judges the answer."""

    def __init__(
        self, tasks: Sequence[Task], oracle: Oracle, known: KnownFailures | None, max_fail: int | None
    ) -> None:
        self.attempts: dict[Key, Attempt] = {}
        self._tasks, self._oracle, self._known, self._max_fail = tasks, oracle, known, max_fail
        self._listed = known.listed if known else {}
        # The order must not hint at a case's verdict, and must be the same in every run.
        shuffled = Random(0).sample(tasks, len(tasks))
        self._queue = deque(sorted(shuffled, key=lambda task: _SENDING_ORDER.index(task.op)))
        self._starting: set[Adapter] = set()
        self._last_answered: dict[str, Task] = {}
        self._new_failures: set[Key] = set()
        self._deaths = self._deaths_in_a_row = 0
        self._abandoned: list[str] = []
        self._restart_error = ""

    @property
    def stopped(self) -> str | None:
        """Why some tasks were not run, if any were not."""
        if len(self.attempts) == len(self._tasks):
            return None
        if self._abandoned and not self._queue:
            return f"the adapter no longer answers {', '.join(op for op in _SENDING_ORDER if op in self._abandoned)}"
        return self._limit_reached() or f"the adapter could not be started again: {self._restart_error}"

    def run(self, first: Adapter, jobs: int, step: Callable[[], None]) -> None:
        """Run the tasks on `first` and copies of it. Each thread calls `step` after a task."""
        adapters = [first, *(first.another() for _ in range(jobs - 1))]
        with ThreadPoolExecutor(len(adapters)) as threads:
            try:
                workers = {threads.submit(self._work, adapter, step) for adapter in adapters}
                while workers:  # On Windows, Ctrl-C cannot break a wait that has no time limit.
                    done, workers = wait(workers, 0.2, FIRST_EXCEPTION)
                    for worker in done:
                        worker.result()
            finally:
                for adapter in adapters:
                    adapter.cancel()

    def _limit_reached(self) -> str | None:
        if self._max_fail is None and self._deaths >= _DEATH_LIMIT:
            return "the adapter died or hung too often; --max-fail 0 runs every case regardless"
        if self._max_fail and len(self._new_failures) >= self._max_fail:
            return f"it reached {counted(self._max_fail, 'failure')}, the limit set by --max-fail"
        return None

    def _work(self, adapter: Adapter, step: Callable[[], None]) -> None:
        previous = None
        with suppress(CancelledError), adapter:
            try:
                while task := self._take(adapter):
                    self._run_task(adapter, task, previous)
                    previous = task
                    step()
                for unneeded in list(self._starting):
                    unneeded.cancel()
                if (late := adapter.close()) and previous:
                    self._record_late_reply(previous, late, adapter)
            except AdapterError as error:  # The other adapters go on, if they can.
                self._restart_error = error.cause

    def _take(self, adapter: Adapter) -> Task | None:
        if not self._queue or self._limit_reached():
            return None
        # The handshake comes first, so that a slow starter holds no task and can be cancelled when none is left.
        self._starting.add(adapter)
        try:
            adapter.hello()
        finally:
            self._starting.discard(adapter)
        with suppress(IndexError):
            while (task := self._queue.popleft()).op in self._abandoned:
                pass
            return task
        return None

    def _run_task(self, adapter: Adapter, task: Task, previous: Task | None) -> None:
        try:
            answer = self._ask(adapter, task)
            if isinstance(answer, NoAnswer) and answer.late and previous:
                self._record_late_reply(previous, answer, adapter)
                answer = self._ask(adapter, task)
            died = adapter.died
            attempt = self._record(task, answer, adapter)
        except AdapterError:
            self._queue.appendleft(task)
            raise
        if not died:
            self._deaths_in_a_row = 0
            self._last_answered[task.op] = task
        elif task.case.binding:
            deaths = _DEATHS_PER_TIMEOUT if attempt.verdict.outcome == "timeout" else 1
            self._deaths += 0 if attempt.known else deaths
            self._deaths_in_a_row += 0 if task.key in self._listed else deaths
            if self._deaths_in_a_row >= _DEATHS_IN_A_ROW and task.op not in self._abandoned:
                self._probe(adapter, task.op)

    def _probe(self, adapter: Adapter, op: str) -> None:
        """Send an easy request, to tell a parser that dies on many cases from one that dies on all of them."""
        tasks = (task for task in self._tasks if task.op == op and task.key not in self._listed)
        easy = self._last_answered.get(op) or min(
            tasks, key=lambda task: (task.case.kind != "valid", len(task.case.data))
        )
        self._ask(adapter, easy)
        if adapter.died:
            self._abandoned.append(op)
        else:
            self._deaths_in_a_row = 0
            adapter.close()  # A late reply to the probe must not count against the task before it.

    def _ask(self, adapter: Adapter, task: Task) -> Answer:
        return adapter.ask(task.op, payload(task.case, task.op, self._oracle.golden))

    def _record(self, task: Task, answer: Answer, adapter: Adapter) -> Attempt:
        verdict = judge(task.case, task.op, answer, self._oracle.read_back, self._oracle.golden)
        attempt = Attempt(task.case, task.op, verdict, adapter.stderr if verdict.failed else "")
        if self._known:
            attempt = self._known.review(attempt, adapter, self._oracle)
        self.attempts[task.key] = attempt
        if attempt.verdict.failed and not attempt.known:
            self._new_failures.add(task.key)
        return attempt

    def _record_late_reply(self, task: Task, fault: NoAnswer, adapter: Adapter) -> None:
        """Replace the task's result. The old one goes first, so that it cannot survive if the adapter fails now."""
        del self.attempts[task.key]
        self._record(task, fault, adapter)
