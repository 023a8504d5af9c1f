"""Sends records to an adapter, shrinks each disagreement, and groups those with one cause."""

import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from time import monotonic
from typing import Literal, NamedTuple

from mtgr_conformance.fuzz.fairness import CaseMaker, GeneratedCase
from mtgr_conformance.generate import RecordBuilder, shrink
from mtgr_conformance.generate.shrink import TRY_LIMIT
from mtgr_conformance.runner import (
    Adapter,
    Answer,
    NoAnswer,
    ReportedProblem,
    Verdict,
    applies,
    judge,
    line_at,
    lowest_problems,
    payload,
)
from mtgr_conformance.spec import VERSION_TAG, lexer

FIND_LIMIT = 25
HANG_LIMIT = 10
_SHRINK_LIMIT = 200
"""An adapter that is wrong this often in ways that look new has enough to mend."""
_VALUES = re.compile(lexer.STRING + "|`[^`]*`|'[^']*'|[0-9]+")


class Failure(NamedTuple):
    expected: GeneratedCase
    op: str
    answer: Answer
    verdict: Verdict
    stderr: str

    @property
    def data(self) -> bytes:
        return self.expected.case.data

    @property
    def cause(self) -> str:
        """Without the place in the JSON."""
        return self.verdict.cause.partition(" at $")[0]

    @property
    def complaint(self) -> ReportedProblem | None:
        """The adapter's first problem, if it refused the record."""
        return None if isinstance(self.answer, NoAnswer) else next(iter(lowest_problems(self.answer.problems)), None)

    @property
    def line(self) -> int | None:
        """Where in the record the answers part, if that is known."""
        golden, differences = self.expected.golden, self.verdict.differences
        line = golden and differences and line_at(self.data, golden.document, differences[0].steps)
        return line or (self.verdict.line if self.verdict.written is None else None)


@dataclass
class Find:
    """The disagreements that seem to have one cause, and the first of them, shrunk."""

    failure: Failure
    signatures: set[Hashable]
    first_record: int
    recurs: bool
    """Whether the adapter failed again when sent the same record. If not, it carries something between requests."""
    count: int = 1


class FileResult(NamedTuple):
    """How the adapter did on one of the user's own records."""

    name: str
    outcome: Literal["agrees", "differs", "not judged"]
    why: str


class Campaign:
    def __init__(self, adapter: Adapter, builder: RecordBuilder, ops: Iterable[str]) -> None:
        self.adapter = adapter
        self.builder = builder
        self.ops = list(ops)
        self.maker = CaseMaker(builder.reference)
        self._fair_case = lru_cache(1)(self.maker.fair_case)
        self.finds: list[Find] = []
        self.files: list[FileResult] = []
        self.generated = 0
        self.not_judged = 0
        """On how many records the answers differed, where an open point leaves the adapter free."""
        self.withheld = 0
        """How many records were not sent, since the adapter hangs where any answer would do."""
        self.stopped: str | None = None
        """Why it ended before its count or its time."""
        self._hangs = self._shrunk = 0
        self._judged_only = False
        others = set(adapter.hello().formats) - {builder.spec.version}
        self._other_tags = [f'[{VERSION_TAG} "{version}"]'.encode(errors="replace") for version in others]

    def run(self, records: Iterable[bytes], seconds: float | None = None) -> Iterator[Find]:
        """Yield each new find as soon as it is shrunk."""
        deadline = monotonic() + (seconds or float("inf"))
        for data in records:
            if self.stopped or monotonic() > deadline:
                return
            self.generated += 1
            if not self.is_of_this_version(data):
                continue
            if self._judged_only and not self._fair_case(data):
                self.withheld += 1
                continue
            first, failure = self._compare(data, self.ops)
            if failure:
                yield from self._add(failure)
            elif first and not self._fair_case(data):
                self.not_judged += 1

    def run_file(self, name: str, data: bytes) -> Iterator[Find]:
        """The same for a record of the user's, whose result is kept in `files`."""
        self.generated += 1
        if not self.is_of_this_version(data):
            why = f"it is not of format {self.builder.spec.version}; --format-version chooses another"
            self.files.append(FileResult(name, "not judged", why))
            return
        first, failure = self._compare(data, self.ops)
        if failure := failure or (first and self._apart_from_open_points(first)):
            self.files.append(FileResult(name, "differs", f"{failure.op}: {failure.verdict.cause}"))
            yield from self._add(failure)
        elif why := self._why_not_judged(data, first):
            self.files.append(FileResult(name, "not judged", why))
        else:
            why = "its answer is not the reference's, but is as fair" if first else ""
            self.files.append(FileResult(name, "agrees", why))

    def _why_not_judged(self, data: bytes, first: Failure | None) -> str:
        """For a record on which the adapter has no fault. `first` is where its answer was not the reference's."""
        if not first:
            case = self.maker.strict_case(data, needs_state(self.ops)).case
            return "" if any(applies(case, op) for op in self.ops) else "no operation that was run takes such a record"
        if not (fair := self._fair_case(data)):
            self.not_judged += 1
            return f"the answers differ, but it touches {', '.join(self.builder.reference.open_points(data))}"
        return "" if applies(fair.case, first.op) else f"the answers differ, but `{first.op}` is not judged on it"

    def is_of_this_version(self, data: bytes) -> bool:
        """A record of another version that the adapter declares is not the reference's to refuse."""
        return not any(tag in data for tag in self._other_tags)

    def _failure(self, data: bytes, ops: list[str]) -> Failure | None:
        return None if self._judged_only and not self._fair_case(data) else self._compare(data, ops)[1]

    def _compare(self, data: bytes, ops: list[str]) -> tuple[Failure | None, Failure | None]:
        """The first of the operations in which the answer is not the reference's, and the first in which it is unfair.

        Working out every fair answer is slow, so it waits until the adapter differs from the reference.
        """
        first = None
        expected = self._fair_case(data) if self._judged_only else None
        for found in self._disagreements(expected or self.maker.strict_case(data, needs_state(ops)), ops):
            first, fair, hung = first or found, self._fair_case(data), found.verdict.outcome == "timeout"
            if fair and applies(fair.case, found.op) and (verdict := self._judge(fair, found.op, found.answer)).failed:
                self._hangs += hung
                return first, found._replace(expected=fair, verdict=verdict)
            # Such a hang is no fault, but more of them would use up the run.
            self._judged_only |= hung
            if not fair:
                break
        return first, None

    def _disagreements(self, expected: GeneratedCase, ops: list[str]) -> Iterator[Failure]:
        for op in (op for op in ops if applies(expected.case, op)):
            answer = self.adapter.ask(op, payload(expected.case, op, expected.golden_of))
            if (verdict := self._judge(expected, op, answer)).failed:
                yield Failure(expected, op, answer, verdict, self.adapter.stderr)

    def _judge(self, expected: GeneratedCase, op: str, answer: Answer) -> Verdict:
        return judge(expected.case, op, answer, self.builder.reference.parse, expected.golden_of)

    def _apart_from_open_points(self, found: Failure) -> Failure | None:
        """A real game may touch an open point far from the line on which the adapter is wrong."""
        reference = self.builder.reference
        notes = reference.ambiguities(found.data).open_points
        touched, line = {it.requirement for it in notes}, found.complaint.line if found.complaint else found.line
        if found.verdict.outcome == "timeout" or not notes or any(note.line == line for note in notes):
            return None

        def keeps(data: bytes) -> bool:
            if not touched.issuperset(reference.open_points(data)):
                return False
            others = self._disagreements(self.maker.strict_case(data, with_state=True), [found.op])
            return any(other.cause == found.cause for other in others)

        return self._failure(shrink(found.data, keeps, self.builder, self._tries // 5, line), [found.op])

    def _add(self, failure: Failure) -> Iterator[Find]:
        """Count it with an earlier find, or yield it as a new one."""
        signatures = _signatures(failure)
        if not self._count_with_earlier(signatures):
            recurs = failure.verdict.outcome == "timeout" or bool(self._failure(failure.data, [failure.op]))
            if recurs:
                failure = self._smallest(failure)
                signatures |= _signatures(failure) | self._text_signatures(failure)
            if not self._count_with_earlier(signatures):
                self.finds.append(Find(failure, signatures, self.generated, recurs))
                yield self.finds[-1]
        if self._hangs >= HANG_LIMIT:
            self.stopped = f"the adapter hung {HANG_LIMIT} times"
        elif len(self.finds) >= FIND_LIMIT or self._shrunk >= _SHRINK_LIMIT:
            self.stopped = "there is enough to mend"

    def _count_with_earlier(self, signatures: set[Hashable]) -> bool:
        for find in self.finds:
            if not signatures.isdisjoint(find.signatures):
                find.signatures |= signatures
                find.count += 1
                return True
        return False

    @property
    def _tries(self) -> int:
        return TRY_LIMIT // (10 if self.adapter.one_shot else 1)

    def _smallest(self, failure: Failure) -> Failure:
        """Each smaller record is judged again, so shrinking cannot stray onto an open point."""
        best = failure

        def keeps(data: bytes) -> bool:
            nonlocal best
            found = self._failure(data, [failure.op]) if self._hangs < HANG_LIMIT else None
            if found is None or found.cause != failure.cause:
                return False
            best = found
            return True

        self._shrunk += 1
        shrink(failure.data, keeps, self.builder, self._tries, failure.line)
        return best

    def _text_signatures(self, failure: Failure) -> set[Hashable]:
        """What shrinking could not take out of a string or a comment, which must then be what trips the adapter."""
        lines, scene = failure.data.decode(errors="replace").split("\n"), self.builder.data.decode()
        own = [lines[number - 1] for number in self.builder.own_lines(failure.data)]
        texts = {found[0][1:].rstrip('"}') for line in own for found in lexer.free_texts(line)}
        awkward = (text for text in texts if text not in scene and not text.isalnum())
        return {(failure.op, failure.cause, text) for text in awkward}


def needs_state(ops: list[str]) -> bool:
    return "validate" in ops or "replay" in ops


def _signatures(failure: Failure) -> set[Hashable]:
    """Two failures that share one of these are taken to have one cause."""
    case, verdict, complaint = failure.expected.case, failure.verdict, failure.complaint
    if verdict.differences:
        steps, got, wanted = verdict.differences[0]
        if (got + wanted).isdecimal():  # A number that is misread shows in many fields.
            return {verdict.cause, (failure.cause, steps[-1]), (failure.cause, int(got) - int(wanted))}
        return {verdict.cause, (got, wanted)}
    if complaint and (not case.fair or (complaint.line or 0) < (case.fair[0].line or 0)):  # It refuses a sound line.
        return {complaint.check if complaint.check not in (None, 1) else _VALUES.sub("", complaint.message)}
    if case.kind == "invalid" and verdict.outcome == "fail":
        return {(verdict.cause, case.covers)}
    return {(verdict.cause, _VALUES.sub("", verdict.detail))}
