"""Putting tasks to several adapters at once, and giving up on one that has stopped answering."""

import sys
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import cache
from itertools import cycle
from random import Random
from threading import Event
from typing import NamedTuple

from mtgr_conformance.cases import Case, Golden, read_golden
from mtgr_conformance.runner.adapter import Adapter, AdapterError
from mtgr_conformance.runner.judging import ReadBack, Verdict, applies, judge, payload
from mtgr_conformance.runner.process import CancelledError
from mtgr_conformance.runner.protocol import Answer, NoAnswer

Key = tuple[str, str]
"""A case's ID and an operation."""

# `validate` goes first, since being sent to any other operation says something of a record's verdict.
_SENDING_ORDER = ("validate", "parse", "replay", "write")
_PATIENCE = 12
"""How many deaths in a row raise the question whether the adapter can answer at all."""
_DEATHS_PER_TIMEOUT = 4
_SWITCH_SECONDS = 0.00005


class Task(NamedTuple):
    case: Case
    op: str

    @property
    def key(self) -> Key:
        return self.case.id, self.op


class Attempt(NamedTuple):
    """A task that was run, and how it went."""

    case: Case
    op: str
    verdict: Verdict
    stderr: str = ""

    @property
    def key(self) -> Key:
        return self.case.id, self.op


def plan(cases: Iterable[Case], ops: Collection[str], formats: Collection[str] = ()) -> list[Task]:
    """What to send to an adapter. It need not refuse a version of the format that it declares in `formats`."""
    return [Task(case, op) for case in cases if case.refuses_version not in formats for op in ops if applies(case, op)]


class Pool:
    """One thread for each adapter. Each takes a task, does its own input and output, and judges the answer."""

    def __init__(self, read_back: ReadBack, known_to_fail: Collection[Key]) -> None:
        self.attempts: dict[Key, Attempt] = {}
        self.golden: Callable[[Case], Golden] = cache(read_golden)
        self._read_back, self._known_to_fail = read_back, known_to_fail
        self._tasks: list[Task] = []
        self._queues: dict[Adapter, deque[Task]] = {}
        """A case stays with one adapter, which may gain by what it has read. One that has run out helps the others."""
        self._has_all_tasks = Event()
        self._spare: Adapter | None = None
        """It waits until then, which leaves a core for finding the tasks."""
        self._workers: set[Future[None]] = set()
        self._starting: set[Adapter] = set()
        self._last_answered: dict[str, Task] = {}
        self._deaths = 0
        self._abandoned: list[str] = []
        self._refusal = ""

    @property
    def stopped(self) -> str | None:
        """Why some tasks were not run, if any were not."""
        if len(self.attempts) == len(self._tasks):
            return None
        if self._waiting():
            return f"the adapter could not be started again: {self._refusal}"
        return f"the adapter no longer answers {', '.join(op for op in _SENDING_ORDER if op in self._abandoned)}"

    @contextmanager
    def started(self, first: Adapter, jobs: int) -> Iterator[None]:
        """Start the adapters, which work on what is added while the caller finds more."""
        adapters = [first, *(first.another() for _ in range(jobs - 1))]
        self._queues = {adapter: deque() for adapter in adapters}
        self._spare = adapters[-1] if jobs > 1 else None
        with _switching_often(), ThreadPoolExecutor(len(adapters)) as threads:
            try:
                self._workers = {threads.submit(self._work, adapter) for adapter in adapters}
                yield
            finally:
                for adapter in adapters:
                    adapter.cancel()
                self._has_all_tasks.set()

    def add(self, tasks: list[Task]) -> None:
        self._tasks = self._tasks + tasks
        queue_of = dict(zip(dict.fromkeys(task.case for task in tasks), cycle(self._queues.values())))
        for task in _shuffled(tasks):
            queue_of[task.case].append(task)

    def finish(self, step: Callable[[], None]) -> None:
        """Wait for all that were added. `step` is called once for each."""
        self._has_all_tasks.set()
        counted = 0
        while self._workers:  # On Windows, Ctrl-C cannot break a wait that has no time limit.
            done, self._workers = wait(self._workers, 0.2, FIRST_EXCEPTION)
            for worker in done:
                worker.result()
            for _ in range(len(self._tasks) - self._waiting() - counted):
                counted += 1
                step()

    def _waiting(self) -> int:
        return sum(map(len, self._queues.values()))

    def _work(self, adapter: Adapter) -> None:
        previous = None
        with suppress(CancelledError), adapter:
            try:
                while task := self._take(adapter):
                    self._run_task(adapter, task, previous)
                    previous = task
            except AdapterError as error:  # The other adapters go on, if they can.
                self._refusal = error.cause
                return
            for unneeded in list(self._starting):
                unneeded.cancel()
            if (late := adapter.close()) and previous:
                self._record(previous, late, adapter)

    def _take(self, adapter: Adapter) -> Task | None:
        if not adapter.ready:
            self._starting.add(adapter)
            try:
                if not self._has_all_tasks.is_set() or self._waiting():
                    adapter.hello()
            finally:
                self._starting.discard(adapter)
        if adapter is self._spare and not self._has_all_tasks.is_set():
            self._has_all_tasks.wait()
        while True:
            is_last_look = self._has_all_tasks.is_set()
            for queue in (self._queues[adapter], *self._queues.values()):
                try:
                    while (task := queue.popleft()).op in self._abandoned:
                        pass
                except IndexError:
                    continue
                return task
            if is_last_look:
                return None
            self._has_all_tasks.wait(0.01)

    def _run_task(self, adapter: Adapter, task: Task, previous: Task | None) -> None:
        try:
            answer = self._ask(adapter, task)
            if isinstance(answer, NoAnswer) and answer.late and previous:
                self._record(previous, answer, adapter)
                answer = self._ask(adapter, task)
        except AdapterError:
            self._queues[adapter].appendleft(task)
            raise
        self._record(task, answer, adapter)
        if not adapter.died:
            self._deaths = 0
            self._last_answered[task.op] = task
        elif task.case.binding and task.key not in self._known_to_fail:
            self._deaths += _DEATHS_PER_TIMEOUT if self.attempts[task.key].verdict.outcome == "timeout" else 1
            if self._deaths >= _PATIENCE and task.op not in self._abandoned:
                self._probe(adapter, task.op)

    def _probe(self, adapter: Adapter, op: str) -> None:
        """Tell a parser that dies on many cases from one that dies on all, by a request that should be easy."""
        tasks = (task for task in self._tasks if task.op == op and task.key not in self._known_to_fail)
        easy = self._last_answered.get(op) or min(tasks, key=lambda t: (t.case.kind != "valid", len(t.case.data)))
        self._ask(adapter, easy)
        if adapter.died:
            self._abandoned.append(op)
        else:
            self._deaths = 0
            adapter.close()  # A late reply to the probe must not count against the task before it.

    def _ask(self, adapter: Adapter, task: Task) -> Answer:
        return adapter.ask(task.op, payload(task.case, task.op, self.golden))

    def _record(self, task: Task, answer: Answer, adapter: Adapter) -> None:
        verdict = judge(task.case, task.op, answer, self._read_back, self.golden)
        self.attempts[task.key] = Attempt(*task, verdict, adapter.stderr if verdict.failed else "")


@contextmanager
def _switching_often() -> Iterator[None]:
    """By default, a busy thread would keep each other one from its adapter for 5 ms at a time."""
    before = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(before)


def _shuffled(tasks: list[Task]) -> list[Task]:
    """In an order that says nothing of the cases, and is the same in every run."""
    shuffled = Random(0).sample(tasks, len(tasks))
    return sorted(shuffled, key=lambda task: _SENDING_ORDER.index(task.op))
