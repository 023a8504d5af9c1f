"""The reference implementation: the four operations, and what else `check`, `fuzz` and the gate ask."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from itertools import takewhile
from math import inf
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from mtgr_conformance.cases.golden import normalize
from mtgr_conformance.collector import collector_paused
from mtgr_conformance.problems import DocumentError, Note, Problem, RecordError
from mtgr_conformance.reference.checks.audit import Audit, touch_note
from mtgr_conformance.reference.checks.text_points import points_by_text
from mtgr_conformance.reference.engine import Engine
from mtgr_conformance.reference.functions import bound_to, check_functions
from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.parser import Parser
from mtgr_conformance.reference.record import Game, Record
from mtgr_conformance.reference.replay.entries import state_json
from mtgr_conformance.reference.values import unshared
from mtgr_conformance.reference.writer import write_document
from mtgr_conformance.spec import BUILT_IN_ROOT, Spec, load_spec

Finding = TypeVar("Finding", Problem, Note)

SNAPSHOTS = frozenset({"keyframe", "priority", "stack"})
"""The statements whose children describe the state, and are judged together."""
_SECTIONS = frozenset({"deck", "pregame", "turn"})
_VALIDATING = ("replay", "validate", "check")
_LINTING = (*_VALIDATING, "writer", "open", "defect")


class Lint(NamedTuple):
    problems: list[Problem]
    warnings: list[Note]
    """The broken rules for writers that even a fragment of a game should keep."""
    touches: list[Note]
    """The open points, and the defects of the standard's own parser, that the record touches."""
    games: int
    text: list[str]
    """The record's lines. There are none if it is not text."""
    stopped: bool
    """Whether the record had so many problems that the rest was not checked."""
    audits: list[Audit]
    """One for each game that has no syntax problem."""
    late_nonsense: bool
    """Whether a nonsensical line follows a game's first problem."""

    @property
    def whole_game_warnings(self) -> list[Note]:
        """The broken rules that are marked `whole_games`. These never keep a case from being sent to `write`."""
        return _in_order(note for audit in self.audits for note in audit.whole_game_warnings)

    @property
    def all_warnings(self) -> list[Note]:
        return _in_order([*self.warnings, *self.whole_game_warnings])


class Ambiguities(NamedTuple):
    """The ways in which a correct reader may answer differently from the reference."""

    open_points: list[Note]
    before_syntax: list[Problem]
    """Failed checks before a game's first syntax problem. A streaming validator meets these first."""
    late_nonsense: bool
    """Whether a nonsensical line follows the first problem. A stricter validator may name another check for it."""


class Reference:
    """Parses, validates, replays and writes records by a spec. A record that is past a limit raises LimitError."""

    def __init__(self, spec: Spec, load_other: Callable[[str], Spec] | None = None) -> None:
        """With `load_other`, each game is read by the version in its own tag. Without it, there is one version."""
        self.spec = _checked(spec)
        self.parser = Parser(spec, load_other and (lambda version: _checked(load_other(version))))
        self.engine = cache(_engine)

    @collector_paused()
    def parse(self, data: bytes) -> dict[str, Any]:
        """The normalized document. Raises RecordError if the record does not parse."""
        return unshared(self.parser.parse(data))

    @collector_paused()
    def validate(self, data: bytes) -> list[Problem]:
        """Every problem, in line order. The list is empty for a valid record."""
        return self._audit(data)[0]

    @collector_paused()
    def replay(self, data: bytes) -> list[dict[str, Any]]:
        """The state after each game. Raises RecordError if the record is not valid."""
        problems, audits = self._audit(data)
        if problems:
            raise RecordError(problems)
        return [state_json(audit.state) for audit in audits]

    def write(self, document: dict[str, Any]) -> str:
        """A record that parses to the document. Raises DocumentError if there is none."""
        try:
            document = normalize(document)
            text = write_document(self.parser, document)
            read_back = self.parser.parse(text.encode())
        except RecordError as error:
            raise DocumentError(f"no record means this document: {error}") from None
        except (UnicodeError, RecursionError) as error:
            raise DocumentError(f"not a document: {error!r}") from None
        if read_back != document:
            raise DocumentError("no record means this document: what can be written of it reads back as another")
        return text

    @collector_paused()
    def lint(self, data: bytes) -> Lint:
        """Problems, warnings and notes. Unlike `validate`, this also checks a game that was only saved wrongly."""
        return self._lint(self.parser.read(data))

    def touches(self, data: bytes) -> list[Note]:
        return self.lint(data).touches

    def open_points(self, data: bytes) -> list[str]:
        """The IDs of the open points that the record touches."""
        return sorted({note.requirement for note in _only_open_points(self.touches(data))})

    @collector_paused()
    def ambiguities(self, data: bytes) -> Ambiguities:
        record = self.parser.read(data)
        lint = self._lint(record)
        earlier: list[Problem] = []
        for game in record.games:
            if line := record.first_syntax_problem(game):
                problems = self.engine(game.language).run(readable_part(game, line)).problems
                earlier += [problem for problem in problems if (problem.line or 0) < line]
        return Ambiguities(_only_open_points(lint.touches), _in_order(earlier), lint.late_nonsense)

    def _audit(self, data: bytes) -> tuple[list[Problem], list[Audit]]:
        record = self.parser.read(data)
        audits = [self.engine(game.language).run(game) for game in record.sound_games()]
        return _in_order([*record.problems, *(problem for audit in audits for problem in audit.problems)]), audits

    def _lint(self, record: Record) -> Lint:
        problems, warnings, touches, audits = list(record.problems), [], [], []
        stopped, late_nonsense = record.stopped, False
        for game in record.games:
            # A section whose children are unreadable would seem to break the rules about how a section starts.
            readable = readable_part(game, min(game.problems), _SECTIONS) if game.problems else game
            audit = self.engine(game.language, _LINTING).run(readable)
            noted = _without_late_nonsense(audit)
            late_nonsense |= noted != audit.touches
            touches += noted + _notes(game.spec, points_by_text(game))
            if not game.problems:
                problems += audit.problems
                warnings += audit.warnings
                stopped |= audit.stopped
                audits.append(audit)
        spec = record.games[0].spec if record.games else self.spec
        for bound in bound_to(spec.requirements, "file"):
            touches += _notes(spec, bound.function(spec, record))
        touches = _without_late_defects(touches, problems)
        found = _in_order(problems), _in_order(warnings), _in_order(dict.fromkeys(touches))
        return Lint(*found, len(record.games), record.text, stopped, audits, late_nonsense)


def load_reference(root: Path = BUILT_IN_ROOT) -> Reference:
    """A reference that reads each game by the version in its own tag."""
    return Reference(load_spec(root), partial(load_spec, root, False))


def readable_part(game: Game, problem_line: int, unless_empty: frozenset[str] = frozenset()) -> Game:
    """The part of a game that a streaming reader has in full when it meets a syntax problem.

    A snapshot that the problem may belong to is left out, and so is a last statement that `unless_empty` names.
    """
    played = [line for line in game.played if line.number < problem_line]
    while played and (played[-1].statement.name in SNAPSHOTS | unless_empty or played[-1].place.parent in SNAPSHOTS):
        played.pop()
    last = played[-1].number if played else 0
    body = [
        replace(line, children=[child for child in line.children if child.number <= last])
        for line in game.body
        if line.ms is None or line.number <= last
    ]
    return replace(game, body=body, result="")


def _engine(language: Language, kinds: tuple[str, ...] = _VALIDATING) -> Engine:
    return Engine(language.spec, kinds)


def _checked(spec: Spec) -> Spec:
    check_functions(spec)
    return spec


def _without_late_nonsense(audit: Audit) -> list[Note]:
    """The game's notes, without the nonsense on which no verdict depends.

    A nonsensical line is no open point if a check refuses that very line, or if the game has already failed a check.
    A snapshot is judged as a whole, so the game has not failed until its last entry.
    """
    found_at = {fault.found_at for fault in audit.faults}
    first_failed = next((line for line in audit.game.played if line.number in found_at), None)
    if first_failed is None:
        return audit.touches
    entries = takewhile(lambda line: line.place.parent in SNAPSHOTS, audit.game.played_after(first_failed))
    end = max(line.number for line in (first_failed, *entries))
    refused = {line for fault in audit.faults for line in (fault.problem.line, fault.problem.see)}
    nonsense = {point.id for point in audit.spec.having("nonsense")}

    def is_late(line: int) -> bool:
        return line > end or (line >= first_failed.number and line in refused)

    return [note for note in audit.touches if not (note.requirement in nonsense and is_late(note.line))]


def _without_late_defects(touches: list[Note], problems: list[Problem]) -> list[Note]:
    """Only a record's first problem is binding, so a defect on a later line changes no answer."""
    first = min((problem.line or 0 for problem in problems), default=inf)
    return [note for note in touches if note.line <= first or not note.requirement.startswith("defect.")]


def _notes(spec: Spec, found: Iterable[tuple[int, str]]) -> list[Note]:
    return [touch_note(spec.requirements[name], line) for line, name in found if name in spec.requirements]


def _only_open_points(touches: list[Note]) -> list[Note]:
    return [note for note in touches if note.requirement.startswith("open.")]


def _in_order(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: finding.line or 0)
