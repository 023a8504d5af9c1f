"""The state after any line of a game, and the shortened records that end at such a line."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from mtgr_conformance.problems import RecordError
from mtgr_conformance.reference.record import Game, Line, Record
from mtgr_conformance.reference.reference import SNAPSHOTS, Reference, readable_part
from mtgr_conformance.reference.replay.entries import state_json
from mtgr_conformance.reference.replay.state import State
from mtgr_conformance.spec.writing import body_line, write_milliseconds

_NEVER_LAST = ("deck", "deck-entry", "extension")
"""No event may follow the deck before `pregame`, and whether an extension may end a game is open."""


class LineState(NamedTuple):
    """The state of a game after one of its lines. Games and lines count from 1."""

    game: int
    line: int
    state: dict[str, Any]


def states_by_line(reference: Reference, data: bytes) -> Iterator[LineState]:
    """Yield the state after each statement outside variations. A keyframe takes effect as a whole, at its first line.

    For an invalid record, this yields the states before the first problem and then raises RecordError.
    """
    record = reference.parser.read(data)
    end = _first_line_without_state(reference, record)
    for game_number, game in enumerate(record.games, 1):
        for line, state in _replay(reference, game):
            if line.number >= end:
                break
            yield LineState(game_number, line.number, state_json(state))
    if problems := reference.validate(data):
        raise RecordError(problems)


def state_at(reference: Reference, data: bytes, number: int) -> dict[str, Any]:
    """The state after any line of the file.

    Raises RecordError if a problem comes at or before that line, and IndexError if the file has no such line.
    """
    record = reference.parser.read(data)
    if record.text and not 1 <= number <= len(record.text):
        raise IndexError(f"there is no line {number}; the last line is {len(record.text)}")
    if number >= _first_line_without_state(reference, record):
        raise RecordError(reference.validate(data))
    game = next(game for game in reversed(record.games) if game.first_line <= number)
    so_far = replace(game, body=[line for line in game.body if line.number <= number])
    return state_json(reference.engine(game.language).run(so_far).state)


def _replay(reference: Reference, game: Game) -> Iterator[tuple[Line, State]]:
    """Yield each line outside variations with the state after it. The next line changes that same state."""
    engine = reference.engine(game.language)
    state = State(engine.layout, game.tags)
    for line in game.played:
        engine.apply(state, line)
        yield line, state


def _first_line_without_state(reference: Reference, record: Record) -> int:
    """Find the first problem in the file. A failed check of a tag, such as a wrong Result, changes no state."""
    ends = [problem.line or 0 for problem in record.problems]
    for game in record.games:
        syntax_problem = record.first_syntax_problem(game)
        readable = readable_part(game, syntax_problem) if syntax_problem else game
        problems = reference.engine(game.language).run(readable).problems
        ends += {problem.line or 0 for problem in problems} - set(game.tag_lines.values())
        # A syntax problem may be an entry of the snapshot before it, so that snapshot has no state either.
        ends += [line.number for line in game.played[len(readable.played) :]]
    return min(ends, default=len(record.text) + 1)


@dataclass
class Cut:
    """A place where a valid record can be cut short. The shortened record and its states are made on first use."""

    line: int
    """The last statement that is kept. For a snapshot, which is kept whole, this is its first line."""
    last_line: int
    statement: str
    """The name of the statement at `line`."""
    _reference: Reference = field(repr=False)
    _text: list[str] = field(repr=False)
    _ending: list[str] = field(repr=False)

    @cached_property
    def record(self) -> bytes:
        """A valid record: the file through `last_line`, and then a few lines that end the game and change no state."""
        return "\n".join([*self._text[: self.last_line], *self._ending, ""]).encode()

    @cached_property
    def states(self) -> list[dict[str, Any]]:
        """What `replay` gives for the shortened record. The last state is that of the game that was cut."""
        return self._reference.replay(self.record)


def cuts(reference: Reference, data: bytes) -> list[Cut]:
    """Every place where the record can be cut, in line order. Raises RecordError if the record is not valid."""
    if problems := reference.validate(data):
        raise RecordError(problems)
    return [cut for game in reference.parser.read(data).games for cut in _cuts_of_game(reference, game)]


def _cuts_of_game(reference: Reference, game: Game) -> Iterator[Cut]:
    for line, state in _replay(reference, game):
        if line.statement.name in _NEVER_LAST:
            continue
        following = next((later for later in game.played_after(line) if later.statement.name not in _NEVER_LAST), None)
        if line.place.parent not in SNAPSHOTS:
            first = line
        if following and following.place.parent in SNAPSHOTS:
            continue
        ending = _unfinished_ending(game, first, line, state) if following else []
        if ending is not None:
            yield Cut(first.number, line.number, first.statement.name, reference, game.text, [*ending, game.result])


def _unfinished_ending(game: Game, first: Line, last: Line, state: State) -> list[str] | None:
    """The lines that end a game as `incomplete` after the statement from `first` to `last`, if any can."""

    def written(depth: int, **fields: str) -> str:
        return body_line(game.spec, write_milliseconds(last.ms or 0), depth, game.language.writer.statement(fields))

    def incomplete(depth: int) -> str:
        return written(depth, type="incomplete", reason="cut short")

    if first.statement.name in ("pregame", "step"):
        return [incomplete(first.depth + 1)]
    if "turn" not in (first.statement.name, first.place.parent):
        return [incomplete(first.depth)]
    # In a turn, an event needs a step, and a step needs empty pools.
    if any(player.fields.get("pool") for player in state.seated):
        return None
    return [written(1, type="step", step=game.spec.words("STEP_NAME")[0]), incomplete(2)]
