"""One run of `fuzz`: counts what was judged, shrinks each fault, and groups the faults that have one cause."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from time import monotonic
from typing import Literal, NamedTuple

from mtgr_conformance.fuzz.comparing import Comparer, Failure, RecordComparison
from mtgr_conformance.fuzz.signatures import answer_signatures, text_signatures
from mtgr_conformance.generate import RecordBuilder, shrink
from mtgr_conformance.generate.shrink import TRY_LIMIT
from mtgr_conformance.runner import Adapter, applies
from mtgr_conformance.spec import VERSION_TAG

FIND_LIMIT = 25
HANG_LIMIT = 10
_SHRINK_LIMIT = 200
"""Shrinking is slow, so a run also stops after this many failures that looked new until they were shrunk."""


@dataclass(eq=False)
class Find:
    """A group of failures that seem to have one cause. `failure` is the first of them, shrunk."""

    failure: Failure
    signatures: set[Hashable]
    first_record: int
    recurs: bool = True
    """False if the adapter passed when it was sent the same record again. It then keeps state between requests."""
    count: int = 1


class FileResult(NamedTuple):
    """How the adapter did on one of the user's own records."""

    path: str
    outcome: Literal["agrees", "differs", "both refuse", "not judged"]
    why: str = ""


class Campaign:
    def __init__(self, adapter: Adapter, builder: RecordBuilder, ops: Iterable[str]) -> None:
        self.hello = adapter.hello()
        self.builder = builder
        self.ops = list(ops)
        self.finds: list[Find] = []
        self.files: list[FileResult] = []
        self.records = 0
        """How many records were generated or given, whether or not they were sent."""
        self.judged = 0
        self.untested_ops = list(self.ops)
        """The operations that have not been judged on a valid record. Refusing everything would pass them."""
        self.open_differences = 0
        """On how many records the answers differed where an open point allows it."""
        self.open_points: Counter[str] = Counter()
        """How many of those records touch each open point."""
        self.withheld = 0
        """How many records were not sent because the adapter had hung on an open point."""
        self.stopped: str | None = None
        """Why the run ended early, if it did."""
        self._comparer = Comparer(adapter, builder.reference)
        self._shrink_tries = TRY_LIMIT // 10 if adapter.one_shot else TRY_LIMIT
        self._shrunk = 0
        other_versions = set(self.hello.formats) - {builder.spec.version}
        self._other_tags = [f'[{VERSION_TAG} "{version}"]'.encode() for version in other_versions]

    def run(self, records: Iterable[bytes], seconds: float | None = None) -> Iterator[Find]:
        """Yield each new find as soon as it is shrunk."""
        deadline = monotonic() + (seconds or float("inf"))
        for data in records:
            if self.stopped or monotonic() > deadline:
                return
            self.records += 1
            if not self.is_of_this_version(data):
                continue
            if self._comparer.withholds(data):
                self.withheld += 1
                continue
            comparison = self._comparer.compare(data, self.ops)
            self._count(data, comparison)
            if comparison.fault:
                yield from self._add(comparison.fault)

    def run_file(self, path: str, data: bytes) -> Iterator[Find]:
        """The same for one of the user's records, whose result is added to `files`."""
        self.records += 1
        if not self.is_of_this_version(data):
            why = f"it is not of format {self.builder.spec.version}; --format-version chooses another"
            self.files.append(FileResult(path, "not judged", why))
            return
        comparison = self._comparer.compare(data, self.ops)
        if (
            comparison.difference
            and not comparison.fault
            and (fault := self._without_open_points(comparison.difference))
        ):
            comparison = comparison._replace(judged=[fault.op], fault=fault)
        self._count(data, comparison)
        self.files.append(self._file_result(path, data, comparison))
        if comparison.fault:
            yield from self._add(comparison.fault)

    def is_of_this_version(self, data: bytes) -> bool:
        """The reference refuses another version of the format, but an adapter that declares it may read it."""
        return not any(tag in data for tag in self._other_tags)

    def _count(self, data: bytes, comparison: RecordComparison) -> None:
        if comparison.judged:
            self.judged += 1
        elif comparison.difference and not self._comparer.fair_case(data):
            self.open_differences += 1
            self.open_points.update(self.builder.reference.open_points(data))
        if comparison.valid:
            self.untested_ops = [op for op in self.untested_ops if op not in comparison.judged]

    def _file_result(self, path: str, data: bytes, comparison: RecordComparison) -> FileResult:
        valid, judged, difference, fault = comparison
        if fault:
            return FileResult(path, "differs", f"{fault.op}: {fault.verdict.cause}")
        if judged and valid:
            return FileResult(path, "agrees")
        if judged:
            problem = self.builder.reference.validate(data)[0]
            return FileResult(path, "both refuse", (f"line {problem.line}: " if problem.line else "") + problem.message)
        if not difference:
            return FileResult(path, "not judged", "no operation that was run takes such a record")
        if points := self.builder.reference.open_points(data):
            return FileResult(path, "not judged", f"the answers differ, but it touches {', '.join(points)}")
        return FileResult(path, "not judged", f"the answers differ, but `{difference.op}` is not judged on it")

    def _without_open_points(self, difference: Failure) -> Failure | None:
        """Shrink a difference until no open point is left, since a real game may touch one far from the fault."""
        comparer, reference, op = self._comparer, self.builder.reference, difference.op
        notes = reference.ambiguities(difference.data).open_points
        line = difference.complaint.line if difference.complaint else difference.verdict.line
        if difference.hung or not notes or any(note.line == line for note in notes):
            return None
        touched = {note.requirement for note in notes}

        def still_differs(data: bytes) -> bool:
            if not touched.issuperset(reference.open_points(data)):
                return False
            expected = comparer.maker.strict_case(data, with_state=True)
            failure = comparer.attempt(expected, op) if applies(expected.case, op) else None
            return failure is not None and failure.verdict.kind == difference.verdict.kind

        return comparer.fault(shrink(difference.data, still_differs, self.builder, self._shrink_tries // 5, line), op)

    def _add(self, failure: Failure) -> Iterator[Find]:
        """Count the failure with an earlier find, or yield it as a new find."""
        find = Find(failure, answer_signatures(failure), self.records)
        # It is listed before it is shrunk, so that it is reported even if the adapter never starts again.
        self.finds.append(find)
        if not self._merge_with_earlier(find):
            find.recurs = failure.hung or bool(self._comparer.fault(failure.data, failure.op))
            if find.recurs:
                self._shrink(find)
            if not self._merge_with_earlier(find):
                if find.recurs:
                    find.failure = self._comparer.located(find.failure)
                yield find
        if self._comparer.hangs >= HANG_LIMIT:
            self.stopped = f"the adapter hung {HANG_LIMIT} times"
        elif len(self.finds) >= FIND_LIMIT or self._shrunk >= _SHRINK_LIMIT:
            self.stopped = "there is enough to fix"

    def _merge_with_earlier(self, latest: Find) -> bool:
        for earlier in self.finds[:-1]:
            if latest.signatures & earlier.signatures:
                earlier.signatures |= latest.signatures
                earlier.count += 1
                self.finds.remove(latest)
                return True
        return False

    def _shrink(self, find: Find) -> None:
        """Each smaller record is judged again, so shrinking cannot end on an open point."""
        first = find.failure

        def still_fails(data: bytes) -> bool:
            failure = self._comparer.fault(data, first.op) if self._comparer.hangs < HANG_LIMIT else None
            if failure is None or failure.verdict.kind != first.verdict.kind:
                return False
            find.failure = failure
            return True

        self._shrunk += 1
        shrink(first.data, still_fails, self.builder, self._shrink_tries, first.verdict.line)
        find.signatures |= answer_signatures(find.failure) | text_signatures(find.failure, self.builder)
