"""The reference implementation: the four operations, and what `check` and the gate ask beside them."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from mtgr_conformance.cases.golden import normalize
from mtgr_conformance.collector import collector_paused
from mtgr_conformance.problems import DocumentError, Note, Problem, RecordError
from mtgr_conformance.reference.checks.open_points import points_by_text
from mtgr_conformance.reference.engine import Engine
from mtgr_conformance.reference.functions import FUNCTIONS, check_functions
from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.parser import Parser
from mtgr_conformance.reference.record import Game, Record
from mtgr_conformance.reference.replay.keyframes import state_json
from mtgr_conformance.reference.writer import write_document
from mtgr_conformance.spec import BUILT_IN_ROOT, Spec, load_spec

Found = TypeVar("Found", Problem, Note)
Result = TypeVar("Result")

SNAPSHOTS = frozenset({"keyframe", "priority", "stack"})
"""The statements whose children describe the state, and are judged together."""
_VALIDATING = ("replay", "validate", "check")
_LINTING = (*_VALIDATING, "writer", "open", "defect")


class Lint(NamedTuple):
    problems: list[Problem]
    warnings: list[Note]
    touches: list[Note]
    """The open points, and the defects of the standard's own parser, that the record touches."""
    games: int
    text: list[str]
    """The record's lines, or none if it is not text."""
    stopped: bool
    """Whether it had so many problems that the rest was not checked."""


class Ambiguities(NamedTuple):
    """Where a sound reader may answer otherwise than the reference."""

    open_points: list[Note]
    before_syntax: list[Problem]
    """Failed checks before a game's first syntax problem, which a streaming validator meets first."""
    late_nonsense: bool
    """Whether there is nonsense at or after a problem, for which a stricter validator may name another check."""


class Reference:
    """Parses, validates, replays and writes records by a spec. Checking one past a limit raises LimitError."""

    def __init__(self, spec: Spec, load_other: Callable[[str], Spec] | None = None) -> None:
        """With `load_other`, each game is read by the version in its own tag. Without, there is one version."""
        self.spec = _followable(spec)
        self.parser = Parser(spec, load_other and (lambda version: _followable(load_other(version))))
        self.engine = cache(self._engine)

    @collector_paused()
    def parse(self, data: bytes) -> dict[str, Any]:
        """The normalized document. Raises RecordError if the record does not parse."""
        return _unshared(self.parser.parse(data))

    @collector_paused()
    def validate(self, data: bytes) -> list[Problem]:
        """Every problem, in line order. None for a valid record."""
        record = self.parser.read(data)
        audits = (self.engine(game.language).run(game) for game in record.sound_games())
        return _in_order([*record.problems, *(problem for audit in audits for problem in audit.problems)])

    def replay(self, data: bytes) -> list[dict[str, Any]]:
        """The state after each game. Raises RecordError if the record is not valid."""
        return _unshared(self.states(data))

    @collector_paused()
    def states(self, data: bytes) -> list[dict[str, Any]]:
        """As `replay`, but with values that are shared with later answers, and so must not be changed."""
        record = self.parser.read(data)
        audits = [self.engine(game.language).run(game) for game in record.sound_games()]
        if problems := [*record.problems, *(problem for audit in audits for problem in audit.problems)]:
            raise RecordError(_in_order(problems))
        return [state_json(audit.state) for audit in audits]

    def write(self, document: dict[str, Any]) -> str:
        """A record that parses to the document. Raises DocumentError if there is none."""
        try:
            with suppress(DocumentError, RecordError):  # Most documents are in normal form already.
                return self._write(document)
            return self._write(normalize(document))
        except RecordError as error:
            raise DocumentError(f"no record means this document: {error}") from None
        except (UnicodeError, RecursionError) as error:
            raise DocumentError(f"not a document: {error!r}") from None

    def _write(self, document: dict[str, Any]) -> str:
        text = write_document(self.parser, document)
        if self.parser.parse(text.encode()) != document:
            raise DocumentError("no record means this document: what can be written of it reads back as another")
        return text

    @collector_paused()
    def lint(self, data: bytes) -> Lint:
        """All there is to say. Unlike `validate`, it checks a game whose only fault is how the file was saved."""
        return self._lint(self.parser.read(data))[0]

    def touches(self, data: bytes) -> list[Note]:
        return self.lint(data).touches

    def open_points(self, data: bytes) -> list[str]:
        """The IDs of the open points that the record touches."""
        return sorted({note.requirement for note in _of_open_points(self.touches(data))})

    @collector_paused()
    def ambiguities(self, data: bytes) -> Ambiguities:
        record = self.parser.read(data)
        lint, late_nonsense = self._lint(record)
        earlier: list[Problem] = []
        for game in record.games:
            saving = [it.line for it in record.saving if it.line and game.first_line <= it.line <= game.last_line]
            if fault := min([*game.problems, *saving], default=None):
                problems = self.engine(game.language).run(_cut_before(game, fault, keep_openers=True)).problems
                earlier += [problem for problem in problems if (problem.line or 0) < fault]
        return Ambiguities(_of_open_points(lint.touches), _in_order(earlier), late_nonsense)

    def _lint(self, record: Record) -> tuple[Lint, bool]:
        """With whether there is late nonsense."""
        problems, warnings, touches = list(record.problems), [], []
        stopped, late_nonsense = record.stopped, False
        for game in record.games:
            readable = _cut_before(game, min(game.problems), keep_openers=False) if game.problems else game
            audit = self.engine(game.language, _LINTING).run(readable)
            first_problem = audit.first_problem_line()
            nonsense = [note for note in audit.nonsense if note.line < first_problem]
            touches += audit.touches + nonsense + _notes(game.spec, points_by_text(game))
            late_nonsense |= nonsense != audit.nonsense
            if not game.problems:
                problems += audit.problems
                warnings += audit.warnings
                stopped |= audit.stopped
        spec = record.games[0].spec if record.games else self.spec
        for bound in FUNCTIONS:
            if bound.moment == "file" and not spec.requirements.keys().isdisjoint(bound.requirements):
                touches += _notes(spec, bound.function(spec, record))
        found = _in_order(problems), _in_order(warnings), _in_order(dict.fromkeys(touches))
        return Lint(*found, len(record.games), record.text, stopped), late_nonsense

    def _engine(self, language: Language, kinds: tuple[str, ...] = _VALIDATING) -> Engine:
        return Engine(language.spec, kinds, None if kinds == _VALIDATING else self.engine(language))


def load_reference(root: Path = BUILT_IN_ROOT) -> Reference:
    """One that reads each game by the version in its own tag."""
    return Reference(load_spec(root), partial(load_spec, root, False))


def _followable(spec: Spec) -> Spec:
    check_functions(spec)
    return spec


def before_first_syntax_problem(record: Record, game: Game) -> Game:
    saving = [problem.line or 0 for problem in record.saving]
    lines = [*game.problems, *(line for line in saving if game.first_line <= line <= game.last_line)]
    return _cut_before(game, min(lines), keep_openers=True) if lines else game


def _cut_before(game: Game, number: int, keep_openers: bool) -> Game:
    """What a streaming reader has in full when it meets a syntax problem at this line: no snapshot is cut in two.

    Without `keep_openers`, a `deck`, `pregame` or `turn` whose children have not come yet is left out too.
    """
    openers = SNAPSHOTS if keep_openers else SNAPSHOTS | {"deck", "pregame", "turn"}
    played = [line for line in game.played if line.number < number]
    while played and (played[-1].statement.name in openers or played[-1].place.parent in SNAPSHOTS):
        played.pop()
    last = played[-1].number if played else 0
    kept = (line for line in game.body if line.ms is None or line.number <= last)
    body = [copy(line) if line.children else line for line in kept]
    for line in body:
        line.children = [child for child in line.children if child.number <= last]
    return replace(game, body=body, result="")


def _notes(spec: Spec, found: Iterable[tuple[int, str]]) -> list[Note]:
    return [Note(line, name, spec.requirements[name].says) for line, name in found if name in spec.requirements]


def _of_open_points(touches: list[Note]) -> list[Note]:
    return [note for note in touches if note.requirement.startswith("open.")]


def _in_order(found: Iterable[Found]) -> list[Found]:
    return sorted(found, key=lambda it: it.line or 0)


def _unshared(value: Result) -> Result:
    """A copy that a caller may change, where equal lines share their values."""
    unshared: Result = json.loads(json.dumps(value))
    return unshared
