"""Finds a witness: a short record that two readers treat differently, and the line at which they do."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from mtgr_conformance.generate.builder import RecordBuilder
from mtgr_conformance.generate.shrink import shrink
from mtgr_conformance.reference import RecordError, Reference
from mtgr_conformance.runner import differences, line_at

_CONTEXT_LINES = 8


class Reading(NamedTuple):
    """All that one reader answers about one record."""

    document: dict[str, Any] | None
    problems: tuple[tuple[int, int], ...]
    """Each is a line and a check. They are in line order."""
    states: list[Any] | None
    """None unless the record is valid."""

    @property
    def first(self) -> tuple[tuple[int, int], ...]:
        """The problems on the lowest line, which alone are binding."""
        return tuple(problem for problem in self.problems if problem[0] == self.problems[0][0])

    def __str__(self) -> str:
        if not self.problems:
            return "no answer" if self.states is None else "valid"
        return f"check {' and '.join(str(check) for _, check in self.first)} at line {self.problems[0][0]}"


Reader = Callable[[bytes], Reading]
NO_ANSWER = Reading(None, (), None)


class Contrast(NamedTuple):
    """How a second reading differs from a first."""

    what: str
    """The kind of difference, in words that are the same for every record."""
    widens: bool
    """Whether the second reader only accepts more, with no change to what the first accepts."""
    line: int | None = None
    steps: tuple[str | int, ...] = ()
    """The path to the first difference, if that is in the document."""
    before: str = ""
    after: str = ""


class Witness(NamedTuple):
    data: bytes
    line: int
    contrast: Contrast
    context: tuple[str, ...]

    @property
    def text(self) -> str:
        return self.data.split(b"\n")[self.line - 1].decode(errors="backslashreplace")


def reader_of(reference: Reference) -> Reader:
    def read(data: bytes) -> Reading:
        document = None
        try:
            document = reference.parse(data)
            return Reading(document, (), reference.replay(data))
        except RecordError as error:
            return Reading(document, _pairs(error.problems if document else reference.validate(data)), None)
        except Exception:  # The reference's code may not suit an edited grammar. An adapter would report an error.
            return NO_ANSWER

    return read


def contrast(old: Reading, new: Reading) -> Contrast | None:
    """None if the readings agree in everything that the protocol compares."""
    if old == new:
        return None

    def verdict(what: str, widens: bool, refusal: Reading) -> Contrast:
        return Contrast(what, widens, refusal.problems[0][0] if refusal.problems else None, (), str(old), str(new))

    if (old.states is None) != (new.states is None):
        return verdict("is now accepted", True, old) if old.states is None else verdict("is now refused", False, new)
    if (old.document is None) != (new.document is None):
        return verdict("now parses", True, old) if new.document else verdict("no longer parses", False, new)
    for what, was, now in (("document", old.document, new.document), ("state", old.states, new.states)):
        for found in differences(now, was, limit=1) if was != now else ():
            steps = found.steps if what == "document" else ()
            sides = (f"{found.path} is {value}" for value in (found.wanted, found.got))
            return Contrast(f"has another {what}", False, None, steps, *sides)
    if old.first == new.first:
        return None
    # Once a fault is allowed, a record's next fault comes first. A syntax problem may have hidden that one.
    later = old.document is None and new.problems[:1] > old.problems[:1]
    if later or (set(new.first) <= set(old.problems) and not set(old.first) <= set(new.problems)):
        return verdict("has one problem fewer", True, old)
    return verdict("has another first problem", False, min(old, new, key=lambda reading: reading.problems[:1]))


def find_witness(
    old: Reader,
    new: Reader,
    records: Iterable[bytes],
    builder: RecordBuilder,
    counts: Callable[[bytes], bool] = lambda _: True,
) -> Witness | None:
    """Shrinks the first record that differs and that `counts`, preferring one that either reader finds valid."""
    fallback = None
    for data in records:
        was, now = old(data), new(data)
        valid = was.states is not None or now.states is not None
        if (valid or fallback is None) and contrast(was, now) and counts(data):
            if valid:
                return shortest_witness(old, new, data, builder, counts)
            fallback = data
    return None if fallback is None else shortest_witness(old, new, fallback, builder, counts)


def shortest_witness(
    old: Reader, new: Reader, data: bytes, builder: RecordBuilder, counts: Callable[[bytes], bool] = lambda _: True
) -> Witness:
    """Shrinks a record that the readers treat differently, keeping the kind of difference."""
    old, new = lru_cache(1)(old), lru_cache(1)(new)
    first = contrast(old(data), new(data))
    assert first

    def checks(record: bytes) -> list[list[int]]:
        return [[check for _, check in reader(record).first] for reader in (old, new)]

    failed = checks(data)

    def keeps(candidate: bytes) -> bool:
        found = contrast(old(candidate), new(candidate))
        return found is not None and found.what == first.what and checks(candidate) == failed and counts(candidate)

    data = shrink(data, keeps, builder)
    found, document = contrast(old(data), new(data)) or first, new(data).document
    line = line_at(data, document, found.steps) if document and found.steps else found.line
    line = min(line or max(builder.own_lines(data), default=1), data.count(b"\n") + 1)
    return Witness(data, line, found, context_lines(data, line, builder))


def context_lines(data: bytes, line: int | None, builder: RecordBuilder) -> tuple[str, ...]:
    """That line, marked, and the nearest lines that are not the scene's, each with its number."""
    lines = data.decode(errors="backslashreplace").split("\n")
    numbers = {*builder.own_lines(data), *([line] if line and 0 < line <= len(lines) else [])}
    shown = sorted(sorted(numbers, key=lambda number: (abs(number - (line or len(lines))), number))[:_CONTEXT_LINES])
    return tuple(f"{number:>3}{'>' if number == line else ' '} {lines[number - 1]}" for number in shown)


def _pairs(problems: Iterable[Any]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted({(problem.line or 0, problem.check or 0) for problem in problems}))
