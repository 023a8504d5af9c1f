"""Random games, grown a few lines at a time and kept valid, which exercise the checks and replay."""

from collections.abc import Iterator
from contextlib import suppress

from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.generate.builder import RecordBuilder, as_record
from mtgr_conformance.generate.proposals import Proposer
from mtgr_conformance.generate.random_lines import RandomLines, SeededRandom
from mtgr_conformance.reference.replay.keyframes import listed, object_entry, player_entry, stack_entry
from mtgr_conformance.reference.replay.state import Object
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.writing import UnwritableError, body_line, write_milliseconds

_MOVES = 40
_MOVE_MS = 6000
_TRIES = 4
_SLIP_RATE = 0.08

_Move = list[tuple[int, Json]]
"""The depth and the statement of each line."""


def random_games(builder: RecordBuilder, seed: int) -> Iterator[bytes]:
    """Without end. Each is a valid game and one more move, so it is valid too, or wrong in that move alone."""
    lines = RandomLines(builder, SeededRandom(seed))
    while True:
        yield from _GrowingGame(lines).records()


def endings(spec: Spec) -> tuple[str, ...]:
    """The statements that end a game."""
    return spec.bindings["check.after-end"].statements if "check.after-end" in spec.bindings else ()


class _GrowingGame:
    def __init__(self, lines: RandomLines) -> None:
        self.builder = builder = lines.builder
        self.spec = spec = builder.spec
        self.rng = lines.rng
        self.proposer = Proposer(lines)
        self.lines, self.after = builder.lines[: builder.gap], builder.lines[builder.gap :]
        self.endings = endings(spec)
        names = [name for name in spec.nesting[builder.gap_parent] if name not in (*self.endings, "keyframe")]
        self.events = [name for name in names for _ in range(self._weight(name))]
        self.actions = [it for binding in spec.bindings.values() for it in binding.actions]
        paying = (it for it in self.actions if it.verb == "removes" and spec.state[it.field].holds == "mana")
        self.spending = [name for it in paying for name in it.statements]
        self.related: list[str] = []
        """The events that share a field of the state with the latest one that had any."""
        self.steps = spec.words("STEP_NAME")
        body = builder.reference.parser.read(builder.data).games[0].body
        self.step = next((line.fields["step"] for line in reversed(body) if "step" in line.fields), None)

    def records(self) -> Iterator[bytes]:
        builder, rng = self.builder, self.rng
        if rng.happens(0.2):
            words = [word for word in self.spec.words("WAIVED") if rng.happens(0.4)]
            tag = builder.writer.tag(rng.choice(self.spec.setting("waiver_tags")), " ".join(words))
            self.lines[len(builder.scene.tags) : len(builder.scene.tags)] = [tag] * bool(words)
        for number in range(1, _MOVES + 1):
            yield from self._grow(write_milliseconds(number * _MOVE_MS))
        with suppress(UnwritableError):
            yield from [self._ended(rng.choice(self.endings))] if self.endings else []

    def _weight(self, name: str) -> int:
        """The more steps of replay apply to a statement, the more often it comes."""
        kinds = [self.spec.requirements[it.requirement].kind for it in self.spec.applying_to(name)]
        return max(kinds.count("replay"), 1)

    def _grow(self, time: str) -> Iterator[bytes]:
        """Keep the first of a few tries at a move that is valid and touches no open point. Only one try may slip."""
        name, subject = self._leaving_the_stack() or (self._next_statement(), None)
        for attempt in range(_TRIES):
            self.proposer.slip_rate = 0 if attempt else _SLIP_RATE
            move = self._move(name, subject)
            try:
                longer = self.lines + self._written(time, move)
            except UnwritableError:  # Such as a library whose size is below zero.
                continue
            data = as_record(longer + self.after)
            lint = self.builder.reference.lint(data)
            if not lint.problems and not any(note.requirement.startswith("open.") for note in lint.touches):
                self.lines, self.step = longer, move[-1][1].get("step", self.step)
                self.proposer.follow(self.builder.state_after(data), move[0][1])
                yield data
                return
            if lint.problems and not attempt:
                yield data

    def _leaving_the_stack(self) -> tuple[str, Object] | None:
        """Now and then, a statement for the top of the stack. No keyframe can come until that is empty."""
        if (top := next(reversed(self.proposer.state.stack.values()), None)) is None or not self.rng.happens(0.3):
            return None
        name = "cease" if top.made_as == "ability" else "move"
        return (name, top) if name in self.events else None

    def _next_statement(self) -> str:
        roll, stack = self.rng.below(100), self.proposer.state.stack
        # Mana that is left in a pool would fail every step and keyframe to come.
        if self.spending and any(it.fields.get("pool") for it in self.proposer.state.players.values()) and roll >= 60:
            return self.rng.choice(self.spending)
        if roll < 10 and not stack:
            return "keyframe"
        if roll < 14 and self.step:
            return "step"
        if roll < 22 and stack:
            return "priority"
        name = self.rng.choice(self.related if self.related and self.rng.happens(0.2) else self.events)
        fields = {it.field for it in self.actions if name in it.statements}
        sharing = (other for it in self.actions if it.field in fields for other in it.statements)
        self.related = [other for other in sharing if other in self.events] or self.related
        return name

    def _move(self, name: str, subject: Object | None) -> _Move:
        depth, state = self.builder.gap_depth, self.proposer.state
        if name == "keyframe":
            return self._keyframe()
        if name == "step":
            later = self.steps[self.steps.index(self.step) + 1 :][:3]
            return [(depth - 1, {"type": "step", "step": self.rng.choice(later or self.steps)})]
        move = [(depth, self.proposer.propose(name, subject))]
        if name == "priority" and state.stack:
            move.append((depth + 1, {"type": "stack"}))
            for obj in reversed(state.stack.values()):
                form = "stack-ability" if obj.made_as == "ability" else "stack-spell"
                move.append((depth + 2, stack_entry(state, obj, form)))
        return move

    def _keyframe(self) -> _Move:
        """With a new turn, where events stand in steps."""
        state = self.proposer.state
        entries = [player_entry(state, player) for player in state.seated]
        entries += [{"type": state.game["day_night"]}] if "day_night" in state.game else []
        entries += [object_entry(state, obj) for obj in listed(state) if self.rng.happens(0.98)]
        block: _Move = [(1, {"type": "keyframe"}), *((2, entry) for entry in entries)]
        if not self.step:
            return block
        turn = {"type": "turn", "number": state.game["turn"] + 1, "player": self.rng.choice(state.names)}
        return [(0, turn), *block, (1, {"type": "step", "step": self.steps[0]})]

    def _ended(self, ending: str) -> bytes:
        """With an ending and a result, which need not agree."""
        result = self.rng.choice(self.spec.words(self.spec.setting("result_line")))
        tagged = [self.builder.writer.tag("Result", result) if it.startswith("[Result ") else it for it in self.lines]
        move = [(self.builder.gap_depth, self.proposer.propose(ending))]
        return as_record([*tagged, *self._written(self.after[0].partition(" ")[0], move), result])

    def _written(self, time: str, move: _Move) -> list[str]:
        return [body_line(self.spec, time, depth, self.builder.writer.statement(fields)) for depth, fields in move]
