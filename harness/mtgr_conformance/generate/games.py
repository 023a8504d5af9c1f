"""A game that grows by JSON lines. It reads IDs, names and old values from its state, so that the lines are valid.

What a statement needs comes from its bindings and from spec/state.yaml, so a new statement needs no code here.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from mtgr_conformance.generate.builder import RecordBuilder, as_record, introduces, lines_of, next_id
from mtgr_conformance.generate.phrases import Token
from mtgr_conformance.generate.values import is_kind, spellings
from mtgr_conformance.reference.replay.entries import keyframe_entries, stack_entries
from mtgr_conformance.reference.replay.state import Object, State
from mtgr_conformance.reference.replay.zones import destination_of
from mtgr_conformance.spec import Action, Spec, StateField
from mtgr_conformance.spec.bindings import subject_path
from mtgr_conformance.spec.grammar import Use, fields
from mtgr_conformance.spec.writing import Json, body_line


class BodyLine(NamedTuple):
    depth: int
    fields: Json


def bound_to(spec: Spec, requirement: str) -> tuple[str, ...]:
    """The statements that a requirement applies to. An edited spec may lack the requirement."""
    return spec.bindings[requirement].statements if requirement in spec.bindings else ()


def endings(spec: Spec) -> tuple[str, ...]:
    """The statements that end a game."""
    return bound_to(spec, "check.after-end")


def actions_of(spec: Spec, name: str) -> list[Action]:
    """What the statement does to the state and expects of it, as far as the spec gives that as data."""
    actions = [action for binding in spec.applying_to(name) for action in binding.actions if name in action.statements]
    if introduces(spec, name):
        return actions
    # Where a function checks an old value, the syntax shows it: a spare field of the same kind precedes the new value.
    used = {key for action in actions for key in (action.source, action.named_by)}
    own = fields(spec.statements[name].syntax, spec.definitions)
    kinds = [(field.name, field.value.name) for field in own if field.name and isinstance(field.value, Use)]
    for (old, old_kind), (new, new_kind) in pairwise(kinds):
        if old_kind == new_kind and old not in used and old != subject_path(spec, name, "player"):
            actions += [action._replace(verb="expects", source=old) for action in actions if action.source == new]
    return actions


@dataclass(frozen=True)
class GameBuilder:
    """An unfinished game. New lines go before its last line, which says that the rest is missing."""

    builder: RecordBuilder
    lines: tuple[str, ...]
    """From the first tag to just before that last line."""
    depth: int
    """The depth of its events."""
    time: str
    last_statement: str
    result: str

    @staticmethod
    def of(builder: RecordBuilder, data: bytes) -> "GameBuilder | None":
        """The record's last game, or None if that game is over."""
        game, lines = builder.reference.parser.read(data).games[-1], lines_of(data)
        last = game.played[-1]
        if any(line.statement.name in endings(builder.spec) for line in game.played):
            return None
        time = lines[last.number - 1].partition(" ")[0]
        return GameBuilder(
            builder, tuple(lines[: last.number - 1]), last.depth, time, game.words_at(last.number), lines[-1]
        )

    @cached_property
    def data(self) -> bytes:
        last = body_line(self.builder.spec, self.time, self.depth, self.last_statement)
        return as_record([*self.lines, last, self.result])

    @cached_property
    def state(self) -> State:
        return self.builder.state_after(self.data)

    def plus(self, lines: Iterable[BodyLine]) -> "GameBuilder":
        """Raises UnwritableError if the grammar has no text for one of the lines."""
        spec, write = self.builder.spec, self.builder.writer.statement
        written = (body_line(spec, self.time, line.depth, write(line.fields)) for line in lines)
        return replace(self, lines=(*self.lines, *written))

    def plus_events(self, events: Iterable[Json]) -> "GameBuilder":
        return self.plus(BodyLine(self.depth, event) for event in events)

    def plus_stack_block(self) -> "GameBuilder":
        entries = stack_entries(self.state)
        return self.plus(self._block(self.depth, entries)) if entries else self

    def plus_turn(self, entries: Sequence[Json] | None = None) -> "GameBuilder":
        """Start the next turn, up to its first step. By default its keyframe shows the state."""
        spec, state = self.builder.spec, self.state
        _, turn, *steps = self.builder.chain_to(self.builder.gap_parent)
        opener = self.event(turn)
        for action in actions_of(spec, turn):
            if isinstance(number := self.current(spec.state[action.field]), int):
                opener[str(action.source)] = number + 1
        keyframe = self._block(1, keyframe_entries(state) if entries is None else entries)
        step_lines = (BodyLine(depth, self.event(step)) for depth, step in enumerate(steps, 1))
        return replace(self.plus([BodyLine(0, opener), *keyframe, *step_lines]), depth=len(steps) + 1)

    def plus_gap(self) -> "GameBuilder":
        """Say that something is missing, so that the next keyframe replaces the state without being compared."""
        return replace(self, lines=tuple(lines_of(self.data)[:-1]))

    def emptied(self) -> "GameBuilder":
        """Show and then empty the stack, and empty the pools, as a keyframe requires."""
        spec, state = self.builder.spec, self.state
        # Any of the statements that end an object, or that remove mana, would do. These take the last.
        enders = bound_to(spec, "replay.end")[-1:]
        events = [self.event(name, subject=spell) for spell in reversed(state.stack.values()) for name in enders]
        removals = [action for rule in spec.bindings.values() for action in rule.actions if action.verb == "removes"]
        for action in {action.field: action for action in removals}.values():
            field, name = spec.state[action.field], action.statements[-1]
            for player in state.names if field.holds == "mana" else ():
                if mana := self.current(field, player):
                    given = {subject_path(spec, name, field.holder): player, str(action.source): mana}
                    events.append(self.event(name, given))
        return self.plus_stack_block().plus_events(events)

    def event(self, name: str, given: Json | None = None, subject: Object | None = None, model: int = 0) -> Json:
        """The JSON of a statement that has the given fields, and suits the state in the others.

        An object that enters a zone copies its clauses from one of the scene's objects there, which `model` chooses.
        """
        spec, grammar = self.builder.spec, self.builder.grammar
        player = self.state.names[-1]  # Not the first, which a wrong parser may take by default.
        phrase = tuple(_naming(token, player) for token in grammar.plainest(name) + grammar.needed_cause(name))
        line: Json = {"type": spec.statements[name].type, **grammar.json_of(name, phrase), **(given or {})}
        id_path = subject_path(spec, name, "object")
        if introduces(spec, name):
            line[id_path] = subject.id if subject else next_id(self.state)
        elif subject and id_path in spec.shapes[name].types:
            line = _with_value(line, id_path, subject.id)
        line = {key: self._with_current_names(value) for key, value in line.items()}
        for action in actions_of(spec, name):
            if action.verb == "expects" and isinstance(action.source, str):
                line = self._with_old_value(line, action, action.source, subject)
        models = self._clauses_in(destination_of(name, line))
        clauses = models[model % len(models)] if models else {}
        return {key: value for key, value in clauses.items() if key in spec.shapes[name].types} | line

    def current(self, field: StateField, player: str | None = None, subject: Object | None = None) -> Any:
        """The field's value as JSON, for the game, the player or the object. None if it has no value."""
        if field.holder == "player":
            values = self.state.player(player or "").fields
        else:
            values = self.state.game if field.holder == "game" else subject.fields if subject else {}
        return self.state.layout.json_of(values, {field.name: field}).get(field.name)

    def _with_old_value(self, line: Json, action: Action, source: str, subject: Object | None) -> Json:
        field = self.builder.spec.state[action.field]
        old = self.current(field, line.get("player"), subject)
        if action.named_by:
            counts = {item["name"]: item["count"] for item in old or ()}
            old = counts.get(line[action.named_by], 0)
        old = field.absent if old is None else old
        return line if old is None else _with_value(line, source, old)

    def _with_current_names(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._with_current_names(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "id" in value:
            return self.state.objects[value["id"]].reference()
        return {key: self._with_current_names(item) for key, item in value.items()}

    def _clauses_in(self, zone: object) -> list[Json]:
        """For each object of the scene in the zone, the fields that a line which brings an object there writes."""
        scene = self.builder.state
        written = {field.name: field for field in self.builder.spec.state.values() if field.on_zone_change == "written"}
        there = (model for model in scene.objects.values() if zone and model.fields.get("zone") == zone)
        return [scene.layout.json_of(model.fields, written) for model in there]

    def _block(self, depth: int, entries: Sequence[Json]) -> list[BodyLine]:
        """The entries under the lines that open their block. The outermost of their ancestors is already open."""
        openers = self.builder.grammar.ancestors(entries[0]["type"])[1:]
        lines = [BodyLine(level, self.event(name)) for level, name in enumerate(openers, depth)]
        return lines + [BodyLine(depth + len(openers), entry) for entry in entries]


def _naming(token: Token, player: str) -> Token:
    """A string that can hold the player's name gets it. Any other token stays as it is."""
    texts = spellings(token.node, [player]) if is_kind(token.node, "string") else []
    return token.respelt(texts[0]) if texts else token


def _with_value(line: Json, path: str, value: Any) -> Json:
    """A copy of the JSON that has the value at a path such as `object.id`."""
    key, _, rest = path.partition(".")
    return line | {key: _with_value(line.get(key, {}), rest, value) if rest else value}
