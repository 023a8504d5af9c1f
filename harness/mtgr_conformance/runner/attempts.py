"""A task is one case under one operation. An attempt is a task that has been sent to an adapter and judged."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, Protocol

from mtgr_conformance.cases import Case, Golden, read_golden
from mtgr_conformance.runner.judging import ReadBack, Verdict, applies, judge, payload
from mtgr_conformance.runner.protocol import Answer, Json, Payload
from mtgr_conformance.spec import Spec

Key = tuple[str, str]
"""A case's ID and an operation."""


class Task(NamedTuple):
    case: Case
    op: str

    @property
    def key(self) -> Key:
        return self.case.id, self.op


class Attempt(NamedTuple):
    case: Case
    op: str
    verdict: Verdict
    stderr: str = ""
    known: bool = False
    """Whether the list of known failures excuses this failure."""
    left_out: frozenset[int] = frozenset()
    """The first line of each part that is a known failure. The verdict is for the case without these parts."""

    @property
    def key(self) -> Key:
        return self.case.id, self.op


def plan(cases: Iterable[Case], ops: Collection[str], formats: Collection[str] = ()) -> list[Task]:
    """List the tasks for an adapter. It is not asked to refuse a version that it declares in `formats`."""
    return [Task(case, op) for case in cases if case.refuses_version not in formats for op in ops if applies(case, op)]


class Responder(Protocol):
    """An `Adapter`, or a parser that runs in this process."""

    @property
    def stderr(self) -> str: ...

    def ask(self, op: str, payload: Payload) -> Answer: ...


class ShortenedRecord(Protocol):
    """A valid record that the reference has cut short after the statement at `line`."""

    line: int
    statement: str

    @property
    def record(self) -> bytes: ...

    @property
    def states(self) -> list[Json]: ...


class Oracle(NamedTuple):
    """The source of right answers: the spec, three functions of the reference, and the goldens."""

    spec: Spec
    read_back: ReadBack
    cuts: Callable[[bytes], Sequence[ShortenedRecord]]
    open_points: Callable[[bytes], Collection[str]]
    golden: Callable[[Case], Golden] = read_golden

    def expecting(self, golden: Golden) -> "Oracle":
        """Return an oracle for one record that has no golden file."""
        return self._replace(golden=lambda _case: golden)

    def attempt(self, adapter: Responder, case: Case, op: str) -> Attempt:
        answer = adapter.ask(op, payload(case, op, self.golden))
        return Attempt(case, op, judge(case, op, answer, self.read_back, self.golden), adapter.stderr)
