"""Random games, grown a move at a time and kept valid, which exercise the checks and replay."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress

from mtgr_conformance.generate.builder import RecordBuilder, introduces
from mtgr_conformance.generate.games import BodyLine, GameBuilder, actions_of, endings
from mtgr_conformance.generate.phrases import Phrase, Token, is_misread, joined
from mtgr_conformance.generate.sampling import Sampler
from mtgr_conformance.generate.values import TABLES, is_kind, matching, spellings
from mtgr_conformance.reference.replay.entries import keyframe_entries
from mtgr_conformance.reference.replay.state import Object
from mtgr_conformance.spec.writing import Json, UnwritableError

_MOVES = 40
_TRIES = 4
_SLIP_RATE = 0.12
"""How often a move's first try ignores the state, which usually makes a record that fails a check."""
_AWKWARD_RATE = 0.12
"""How often a token is anything that it matches, in place of an everyday value."""


def random_games(builder: RecordBuilder, seed: int, starts: Sequence[bytes] = ()) -> Iterator[bytes]:
    """Endless records. Each is a valid game and one more move, so it is valid too or wrong in that move alone.

    Half the games go on from one of `starts`, which are valid records, and the others from the scene.
    """
    sampler = Sampler(builder, seed)
    player, rng, spec = _RandomPlayer(sampler), sampler.rng, builder.spec
    while True:
        start = rng.choice(starts) if starts and rng.happens(0.5) else builder.data
        waived = [word for word in spec.words("WAIVED") if rng.happens(0.4)]
        if start is builder.data and waived and rng.happens(0.2):
            start = builder.with_tag(builder.writer.tag(rng.choice(spec.setting("waiver_tags")), " ".join(waived)))
        if game := GameBuilder.of(builder, start):
            yield from player.records(game)


class _RandomPlayer:
    def __init__(self, sampler: Sampler) -> None:
        self.sampler = sampler
        self.builder = builder = sampler.builder
        self.spec = spec = builder.spec
        self.rng = sampler.rng
        self.actions = {name: actions_of(spec, name) for name in spec.nesting[builder.gap_parent]}
        self.events = [name for name in self.actions if name not in endings(spec) for _ in range(self._weight(name))]
        self.recent: deque[str] = deque(maxlen=4)
        """The IDs of the last few subjects. Faults of replay show when several things happen to one object."""
        self.related: list[str] = []
        """The events that share a field of the state with the last event that had one."""

    def records(self, game: GameBuilder) -> Iterator[bytes]:
        for _ in range(_MOVES):
            name = self._next_statement()
            for attempt in range(_TRIES):
                try:
                    longer = self._move(game, name, slips=not attempt and self.rng.happens(_SLIP_RATE))
                except UnwritableError:  # For example, a keyframe of a library whose size is below zero.
                    continue
                lint = self.builder.reference.lint(longer.data)
                if not lint.problems and not any(note.requirement.startswith("open.") for note in lint.touches):
                    game = longer
                    yield game.data
                    break
                if lint.problems and not attempt:
                    yield longer.data
        if endings(self.spec):
            with suppress(UnwritableError):
                ended = game.plus_events([self._event(game, self.rng.choice(endings(self.spec)), slips=False)])
                result = self.rng.choice(self.spec.words(self.spec.setting("result_line")))
                yield self.builder.with_result(ended.lines, result)

    def _weight(self, name: str) -> int:
        """A statement is chosen more often the more steps of replay apply to it."""
        kinds = [self.spec.requirements[binding.requirement].kind for binding in self.spec.applying_to(name)]
        return max(kinds.count("replay"), 1)

    def _next_statement(self) -> str:
        if self.rng.happens(0.14):
            return self.rng.choice(self.builder.chain_to(self.builder.gap_parent)[1:])
        name = self.rng.choice(self.related if self.related and self.rng.happens(0.3) else self.events)
        fields = {action.field for action in self.actions[name]}
        sharing = [other for other, actions in self.actions.items() if fields & {action.field for action in actions}]
        self.related = sharing or self.related
        return name

    def _move(self, game: GameBuilder, name: str, slips: bool) -> GameBuilder:
        if name == self.builder.gap_parent:
            return game.plus([BodyLine(game.depth - 1, self._event(game, name, slips))])
        if name not in self.actions:  # It is a turn.
            game = game if slips else game.emptied()
            return game.plus_turn([entry for entry in keyframe_entries(game.state) if self.rng.happens(0.98)] or None)
        if game.state.stack and not slips and name in self.spec.nesting:
            return game.plus_stack_block()
        return game.plus_events([self._event(game, name, slips)])

    def _event(self, game: GameBuilder, name: str, slips: bool) -> Json:
        grammar, subject = self.builder.grammar, self._subject(game, name)
        phrase = tuple(self._token(game, token, subject) for token in self._phrase(name, slips))
        given = grammar.json_of(name, next(grammar.coherent(name, [phrase]), phrase))
        if slips and self.rng.happens(0.5):
            return {"type": self.spec.statements[name].type, **given}
        line = game.event(name, given, subject, model=self.rng.below(10))
        return line if slips else line | self._removable(game, name, line, subject)

    def _phrase(self, name: str, slips: bool) -> Phrase:
        grammar, rng = self.builder.grammar, self.rng
        parts = [self.sampler.form(part, 0.4) for part in grammar.own_parts(name)]
        if causes := grammar.causes(name, allowed_only=not slips):
            needs_cause = self.spec.statements[name].cause == "required" and not slips
            parts.append(rng.choice(causes) if needs_cause or rng.happens(0.4) else ())
        parts += [self.sampler.form(part, 0.03) for part in grammar.ending_parts(name)[1:]]
        return self._phrase(name, slips) if is_misread(joined(parts)) else joined(parts)

    def _removable(self, game: GameBuilder, name: str, line: Json, subject: Object | None) -> Json:
        """For each field of the line that removes something from the state, a value that the state holds."""
        values = {}
        for action in (action for action in self.actions.get(name, ()) if action.verb == "removes"):
            if held := game.current(self.spec.state[action.field], line.get("player"), subject):
                key = str(action.source)
                start = self.rng.below(len(held))
                values[key] = held[start:] if isinstance(line[key], list) else held[start]
        return values

    def _token(self, game: GameBuilder, token: Token, subject: Object | None) -> Token:
        rng = self.rng
        if token.text.startswith("#"):
            other = subject if rng.happens(0.15) else self._choose(list(game.state.objects.values()))
            return token.respelt(other.id) if other else token
        if not token.keys or rng.happens(_AWKWARD_RATE):
            return self.sampler.respelt(token)
        texts = matching(token.node, TABLES["everyday"].get(token.keys[-1], ()))
        if is_kind(token.node, "string"):
            texts = texts or spellings(token.node, game.state.names)
        elif is_kind(token.node, "integer"):
            texts = matching(token.node, "1234")
        return token.respelt(rng.choice(texts)) if texts else self.sampler.respelt(token)

    def _subject(self, game: GameBuilder, name: str) -> Object | None:
        """An object that has the flags which the statement expects. Now and then it is the top of the stack."""
        if introduces(self.spec, name):
            return None
        if game.state.stack and self.rng.happens(0.4):
            return next(reversed(game.state.stack.values()))
        expected = [action for action in self.actions.get(name, ()) if action.verb == "expects"]
        flags = {
            self.spec.state[action.field].name: action.source for action in expected if action.source in (True, False)
        }
        objects = list(game.state.objects.values())
        fitting = [option for option in objects if all((key in option.fields) == on for key, on in flags.items())]
        if subject := self._choose(fitting) or self._choose(objects):
            self.recent.append(subject.id)
        return subject

    def _choose(self, objects: list[Object]) -> Object | None:
        """An object that has not ended, preferably a recent one."""
        live = [option for option in objects if not option.ended]
        recent = [option for option in live if option.id in self.recent]
        return self.rng.choice(recent if recent and self.rng.happens(0.5) else live) if live else None
