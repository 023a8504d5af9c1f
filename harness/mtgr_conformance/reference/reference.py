"""The reference implementation: the four operations, and what a linter adds to them."""

import gc
from collections.abc import Callable, Iterable
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar

from mtgr_conformance.cases.normal import normalize
from mtgr_conformance.errors import Location
from mtgr_conformance.problems import DocumentError, Note, Problem, RecordError
from mtgr_conformance.reference.checks.open_points import touch_by_text
from mtgr_conformance.reference.engine import Engine, cut_before
from mtgr_conformance.reference.parser import Parser
from mtgr_conformance.reference.record import Record
from mtgr_conformance.reference.replay.snapshot import snapshot
from mtgr_conformance.reference.steps import require_code
from mtgr_conformance.reference.unsuited import UNSUITED, unsuited
from mtgr_conformance.reference.writer import Writer
from mtgr_conformance.spec import Spec

Found = TypeVar("Found", Problem, Note)
Result = TypeVar("Result")

_VALIDATING = ("replay", "validate", "check")


class Lint(NamedTuple):
    problems: list[Problem]
    warnings: list[Note]
    games: int
    text: list[str]
    """The record's lines, or none if it is not UTF-8."""
    stopped: bool
    """Whether it had so many syntax problems that the rest was not read."""


class Doubts(NamedTuple):
    """Where a sound reader may answer otherwise than the reference."""

    open_points: list[Note]
    before_syntax: list[Problem]
    """Failed checks before a game's first syntax problem, which a streaming validator meets first."""


def _reading(operation: Callable[["Reference", bytes], Result]) -> Callable[["Reference", bytes], Result]:
    @wraps(operation)
    def read(reference: "Reference", data: bytes) -> Result:
        was_on = gc.isenabled()
        gc.disable()  # Reading makes no cycles, and collecting during a long game would take a quarter of the time.
        try:
            return operation(reference, data)
        except RecordError:
            raise
        except UNSUITED as error:
            raise unsuited(error, Location(reference.spec.root / "spec")) from error
        finally:
            if was_on:
                gc.enable()

    return read


class Reference:
    """Parses, validates, replays and writes records by a spec."""

    def __init__(self, spec: Spec) -> None:
        require_code(spec)
        self.spec = spec
        self.parser = Parser(spec)

    @_reading
    def parse(self, data: bytes) -> dict[str, Any]:
        """The normalized document. Raises RecordError if the record does not parse."""
        record = self.parser.read(data, share=False)
        if record.problems:
            raise RecordError(record.problems)
        return {"games": [game.to_json() for game in record.games]}

    @_reading
    def validate(self, data: bytes) -> list[Problem]:
        """Every problem, in line order. None for a valid record."""
        record = self.parser.read(data)
        problems = (problem for game in record.sound_games() for problem in self._validator.run(game).problems)
        return _in_order([*record.problems, *problems])

    @_reading
    def replay(self, data: bytes) -> list[dict[str, Any]]:
        """The state after each game. Raises RecordError if the record is not valid."""
        record = self.parser.read(data)
        audits = [self._validator.run(game) for game in record.sound_games()]
        if problems := [*record.problems, *(problem for audit in audits for problem in audit.problems)]:
            raise RecordError(_in_order(problems))
        return [normalize(snapshot(audit, self.spec.words("MANA_KIND"))) for audit in audits]

    def write(self, document: dict[str, Any]) -> str:
        """A record that parses to the document. Raises DocumentError if there is none."""
        try:
            document = normalize(document)
            text = self._writer.write(document)
            written = self.parse(text.encode())
        except RecordError as error:
            raise DocumentError(f"no record means this document: {error}") from None
        except (LookupError, TypeError, AttributeError, UnicodeError, RecursionError) as error:
            raise DocumentError(f"not a document: {error!r}") from None
        if written != document:
            raise DocumentError("no record means this document: what can be written of it reads back as another")
        return text

    @_reading
    def lint(self, data: bytes) -> Lint:
        """The problems, and the rules for writers that the record breaks."""
        record = self.parser.read(data)
        problems, warnings = list(record.problems), []
        for audit in map(self._linter.run, record.sound_games()):
            problems += audit.problems
            warnings += audit.warnings
        return Lint(_in_order(problems), _in_order(warnings), len(record.games), record.text, record.stopped)

    @_reading
    def doubts(self, data: bytes) -> Doubts:
        record = self.parser.read(data)
        points, earlier = list(record.open_points), []
        for game in record.games:
            fault = _first_fault(record, game.first_line, game.last_line)
            audit = self._doubter.run(game if fault is None else cut_before(game, fault, keep_openers=False))
            in_variations = self._doubter.run_in_variations(game)
            touch_by_text(in_variations, record)
            points += audit.open_points + in_variations.open_points
            if fault is not None:
                problems = self._validator.run(cut_before(game, fault, keep_openers=True)).problems
                earlier += [problem for problem in problems if (problem.line or 0) < fault]
        return Doubts(_in_order(dict.fromkeys(points)), _in_order(earlier))

    def open_points(self, data: bytes) -> list[str]:
        """The IDs of the open points that the record touches."""
        return sorted({note.requirement for note in self.doubts(data).open_points})

    @cached_property
    def _validator(self) -> Engine:
        return Engine(self.parser.language, _VALIDATING)

    @cached_property
    def _linter(self) -> Engine:
        return Engine(self.parser.language, (*_VALIDATING, "writer"))

    @cached_property
    def _doubter(self) -> Engine:
        return Engine(self.parser.language, (*_VALIDATING, "writer", "open"))

    @cached_property
    def _writer(self) -> Writer:
        return Writer(self.parser.language)


def _first_fault(record: Record, first: int, last: int) -> int | None:
    return next((problem.line for problem in record.problems if first <= (problem.line or 0) <= last), None)


def _in_order(found: Iterable[Found]) -> list[Found]:
    return sorted(found, key=lambda it: it.line or 0)
