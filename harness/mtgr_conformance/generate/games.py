"""Random games, grown a few lines at a time and kept valid, which exercise the checks and replay."""

from collections.abc import Iterator
from contextlib import suppress

from mtgr_conformance.cases import normalize
from mtgr_conformance.generate.chance import Chance
from mtgr_conformance.generate.frame import Frame, as_record
from mtgr_conformance.generate.phrases import Phrases
from mtgr_conformance.generate.proposals import Proposal
from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.replay.keyframes import listed, object_entry, player_entry, stack_entry
from mtgr_conformance.reference.values import quoted
from mtgr_conformance.spec.grammar import Use
from mtgr_conformance.spec.writing import UnwritableError

_MOVES = 40
_OFTEN = {
    "move": 10,
    "new-card": 6,
    "cast": 4,
    "new-hidden": 2,
    "new-ability": 2,
    "new-copy": 2,
    "target": 4,
    "reveal": 2,
}
"""How many times more often than other events, since most of replay is about zones and the stack."""

_Lines = list[tuple[int, str]]
"""Each line's depth and statement."""


class Games:
    def __init__(self, frame: Frame, chance: Chance) -> None:
        self.frame = frame
        self.chance = chance
        self.spec = frame.spec
        self.writer = frame.language.writer
        self.endings = self.spec.bindings["check.after-end"].statements
        self.events = [name for name in self.spec.nesting[frame.gap_parent] if name not in (*self.endings, "keyframe")]
        self.events += [name for name, times in _OFTEN.items() if name in self.events for _ in range(times)]

    def records(self) -> Iterator[bytes]:
        """Without end. Each is a valid game and one more move, so it is valid too, or wrong in that move alone."""
        while True:
            yield from self._game()

    def _game(self) -> Iterator[bytes]:
        frame, chance = self.frame, self.chance
        lines, after = frame.lines[: frame.gap], frame.lines[frame.gap :]
        if chance.happens(0.2):
            words = Phrases(self.spec.definitions, chance).text(Use("WAIVED"))
            lines.insert(len(frame.scene.tags), f"[{chance.pick(self.spec.setting('waiver_tags'))} {quoted(words)}]")
        state = frame.state(as_record(lines + after))
        for number in range(1, _MOVES + 1):
            with suppress(UnwritableError):  # Not every state can be written: a library's size may be below zero.
                time = f"{number // 10}:{number % 10 * 6:02}"
                longer = lines + [frame.line(time, *line) for line in self._move(state)]
                data = as_record(longer + after)
                yield data
                if not frame.reference.validate(data) and not frame.reference.open_points(data):
                    lines, state = longer, frame.state(data)
        yield self._ended(lines, after[0].partition(" ")[0], state)

    def _move(self, state: Audit) -> _Lines:
        depth, roll = self.frame.gap_depth, self.chance.below(100)
        if roll < 8 and not state.state.stack:
            return self._keyframe(state)
        if roll < 12 and self.frame.gap_parent == "step":
            return [(depth - 1, self._next_step(state))]
        name = "priority" if roll < 22 and state.state.stack else self.chance.pick(self.events)
        lines = [(depth, self._proposed(name, state))]
        if name == "priority" and state.state.stack:
            forms = {True: "stack-ability", False: "stack-spell"}
            held = (
                stack_entry(state.state, it, forms[it.made_as == "ability"])
                for it in reversed(state.state.stack.values())
            )
            lines += [(depth + 1, "stack"), *((depth + 2, self.writer.statement(normalize(it))) for it in held)]
        return lines

    def _keyframe(self, state: Audit) -> _Lines:
        """With a new turn, where events stand in steps."""
        entries = [player_entry(state.state, state.state.players[it]) for it in state.state.names]
        entries += [{"type": state.state.game["day_night"]}] if "day_night" in state.state.game else []
        entries += [object_entry(state.state, obj) for obj in listed(state.state) if self.chance.happens(0.98)]
        block = [(1, "keyframe"), *((2, self.writer.statement(normalize(it))) for it in entries)]
        if self.frame.gap_parent != "step":
            return block
        turn = f"turn {state.state.game['turn'] + 1} {quoted(self.chance.pick(state.state.names))}"
        return [(0, turn), *block, (1, self.spec.words("STEP_NAME")[0])]

    def _next_step(self, state: Audit) -> str:
        steps = self.spec.words("STEP_NAME")
        now = next(line.fields["step"] for line in reversed(state.game.played) if line.statement.name == "step")
        return self.chance.pick(steps[steps.index(now) + 1 :][:3] or steps)

    def _ended(self, lines: list[str], time: str, state: Audit) -> bytes:
        """With an ending and a result, which need not agree."""
        result = self.chance.pick(self.spec.words(self.spec.setting("result_line")))
        tagged = [f"[Result {quoted(result)}]" if line.startswith("[Result ") else line for line in lines]
        ending = self._proposed(self.chance.pick(self.endings), state)
        return as_record([*tagged, self.frame.line(time, self.frame.gap_depth, ending), result])

    def _proposed(self, name: str, state: Audit) -> str:
        return Proposal(self.spec, self.spec.statements[name], state, self.chance).line()
