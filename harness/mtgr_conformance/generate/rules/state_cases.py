"""Cases from spec/state.yaml and the bindings.

Each field goes through each statement that writes it, at its edge values, and then through each change of zone and a
keyframe.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from mtgr_conformance.cases import Case, FairAnswer
from mtgr_conformance.cases.records import changed_lines
from mtgr_conformance.generate.builder import introduces, next_id
from mtgr_conformance.generate.games import GameBuilder, actions_of
from mtgr_conformance.generate.phrases import slug
from mtgr_conformance.generate.rules.game_cases import TYPE_CHECKS, shown_in_keyframe
from mtgr_conformance.generate.rules.maker import CaseDraft, CaseMaker, CasePlan, RuleError
from mtgr_conformance.generate.rules.writers import Writer, values_for, writers_of, zone_changes
from mtgr_conformance.reference.replay.entries import keyframe_entries
from mtgr_conformance.spec import Action, Check
from mtgr_conformance.spec.bindings import subject_path
from mtgr_conformance.spec.writing import Json

_CHECKS_OF_A_VALUE = (*TYPE_CHECKS, "check.player", "check.counter-case")
"""These refuse some values that the grammar allows. The rule leaves such values out."""
_VALUES_THAT_CHANGE_ZONE = 2
"""These are the ordinary value and the emptiest. Each needs one object for every change of zone."""


def state_plans(maker: CaseMaker) -> Iterator[CasePlan]:
    writers = list(writers_of(maker.builder))
    for writer in writers:
        yield from _StateRules(maker, writer, writers).plans()


class _StateRules:
    """A `subject` is the ID of an object that the case introduces for the statement to act on."""

    def __init__(self, maker: CaseMaker, writer: Writer, writers: list[Writer]) -> None:
        self.maker = maker
        self.spec = maker.spec
        self.builder = maker.builder
        self.writer = writer
        self.field = writer.field
        self.writers = writers
        self.actions = actions_of(self.spec, writer.statement)
        self.id = f"derived-state/{slug(writer.field.key)}-by-{writer.statement}"
        self.covers = [writer.requirement, self.spec.statements[writer.statement].requirement]
        self.summary = f"`{writer.statement}` changes `{writer.field.key}`"

    def plans(self) -> Iterator[CasePlan]:
        yield CasePlan(self.id, self._edge_values)
        name = self.writer.statement
        if not self._is_event(name) or introduces(self.spec, name):
            return
        if check := self._keyframe_check():
            yield CasePlan(f"{self.id}-not-in-keyframe", partial(self._not_in_keyframe, check))
        for binding in self.spec.applying_to(name) if self.writer.verb == "sets" else ():
            own_actions = (action for action in binding.actions if name in action.statements)
            if any((action.verb, action.field) == ("expects", self.field.key) for action in own_actions):
                yield CasePlan(f"{self.id}-twice", partial(self._twice, binding.requirement))

    def _edge_values(self) -> CaseDraft:
        """Each game appears twice: as it is for `replay`, and with a keyframe at its end for `validate`."""
        changes = list(zone_changes(self.builder.grammar)) if self.field.holder == "object" else []
        games: list[GameBuilder] = []
        values_used = 0
        for given in self._values(self.writer):
            moves = changes if values_used < _VALUES_THAT_CHANGE_ZONE else []
            start, subjects = self._start(1 + len(moves), given)
            if (game := self._written(start, self.writer, given, subjects)) is start:
                continue
            values_used += 1
            movers = zip((game.state.objects[subject] for subject in subjects[1:]), moves, strict=True)
            game = self._plus_allowed(game, [game.event(name, to, mover) for mover, (name, to) in movers])
            games.append(game)
            if twin := shown_in_keyframe(self.maker, game):
                games.append(self._plus_old_values(twin, subjects))
        if not games:
            raise RuleError("every line that writes the field touches an open point or has a value that is not allowed")
        then = "each change of zone and a keyframe" if changes else "a keyframe"
        about = f"{self.summary} with each edge value, followed by {then}."
        return CaseDraft(about, self.covers, b"\n".join(game.data for game in games))

    def _not_in_keyframe(self, check: Check) -> CaseDraft | None:
        """There is no case if no keyframe may show the state before the line, or the state after it."""
        before, after = self._once()
        if not (shown_in_keyframe(self.maker, before) and shown_in_keyframe(self.maker, after)):
            return None
        emptied = after.emptied()
        wrong = emptied.plus_turn(keyframe_entries(before.state))
        # A validator may name the keyframe, the entry, or the line at which the keyframe ends.
        lines = (len(emptied.lines) + 2, *changed_lines(emptied.plus_turn().data, wrong.data)[1], len(wrong.lines))
        about = f"{self.summary}, but a keyframe shows the state before that line."
        fair = [FairAnswer(line, check.number) for line in lines]
        return CaseDraft(about, [check.requirement, *self.covers], wrong.data, neighbour=self._neighbour(), fair=fair)

    def _twice(self, check: str) -> CaseDraft:
        _, after = self._once()
        wrong = replace(after, lines=(*after.lines, after.lines[-1]))
        about = f"{self.summary}, and then the same line expects the earlier value again."
        fair = [FairAnswer(len(wrong.lines), self.spec.checks[check].number)]
        data = wrong.emptied().plus_turn().data
        return CaseDraft(about, [check, *self.covers], data, neighbour=self._neighbour(), fair=fair)

    def _keyframe_check(self) -> Check | None:
        """The check that compares the field in a keyframe, if there is one."""
        spec, field = self.spec, self.field
        for check in spec.checks.values():
            if field.entries and spec.requirements[check.requirement].data.get("compares_game") == field.name:
                return check
            if field.clause and field.name in check.compares and check.requirement == f"check.keyframe-{field.holder}":
                return check
        return None

    def _neighbour(self) -> Case:
        about, data = f"{self.summary}, and a keyframe follows.", self._once()[1].emptied().plus_turn().data
        return self.maker.neighbour(CasePlan(f"{self.id}-once", lambda: CaseDraft(about, self.covers, data)))

    def _is_event(self, name: str) -> bool:
        return name in self.spec.nesting[self.builder.gap_parent]

    def _once(self) -> tuple[GameBuilder, GameBuilder]:
        """A game before and after one line, which has the first value that changes the field."""
        for given in self._values(self.writer):
            before, subjects = self._start(1, given)
            after = self._written(before, self.writer, given, subjects)
            if self._value_in(before, subjects[0]) != self._value_in(after, subjects[0]):
                return before, after
        raise RuleError("no value changes the field")

    def _values(self, writer: Writer) -> list[Json]:
        return values_for(self.builder.grammar, writer)

    def _value_in(self, game: GameBuilder, subject: str) -> Any:
        return game.current(self.field, game.state.names[-1], game.state.objects[subject])

    def _start(self, count: int, given: Json) -> tuple[GameBuilder, list[str]]:
        """The scene and that many subjects, which are ready for the statement."""
        game = GameBuilder.of(self.builder, self.builder.data)
        assert game, "the first scene is an unfinished game"
        subjects = [next_id(game.state, later_by) for later_by in range(count)]
        if introduces(self.spec, name := self.writer.statement):
            return game, subjects
        turned_on, needed = ({action.field for action in self._flags(verb)} for verb in ("sets", "expects"))
        if subject_path(self.spec, name, "object") in self.spec.shapes[name].types:
            game = game.plus_events(self._introduction(turned_on) | {"id": subject} for subject in subjects)
        for flag in sorted(needed - {self.field.key}):
            for giver in self._givers(flag)[:1]:
                game = self._written(game, giver, self._values(giver)[0], subjects)
        if not turned_on:  # A statement that turns a flag on may not be allowed twice.
            game = self._with_earlier_value(game, given, subjects)
        return game, subjects

    def _with_earlier_value(self, game: GameBuilder, given: Json, subjects: list[str]) -> GameBuilder:
        """A zero or a removal shows only if the field had another value before.

        A statement that has a value of its own gives the earlier one too. Any other needs a second statement for that.
        """
        writer, values = self.writer, self._values(self.writer)
        if writer.verb != "removes" and any(values):
            return game if given == values[0] else self._written(game, writer, values[0], subjects)
        for giver in [other for other in self._givers(self.field.key) if other is not writer][:1]:
            if giver.verb == "adds" and writer.source in given:
                game = self._written(game, giver, {str(giver.source): given[str(writer.source)]}, subjects)
            game = self._written(game, giver, self._values(giver)[0], subjects)
        return game

    def _flags(self, verb: str) -> list[Action]:
        return [action for action in self.actions if action.verb == verb and action.source is True]

    def _givers(self, key: str) -> list[Writer]:
        """The writers that can give the field a value in an object that exists already."""
        writers = (writer for writer in self.writers if writer.field.key == key and writer.verb != "removes")
        setters = (writer for writer in writers if writer.source is not False)
        return [writer for writer in setters if not introduces(self.spec, writer.statement)]

    def _introduction(self, flags: set[str]) -> Json:
        """The line that introduces the first object of the scene that has none of these flags."""
        names = {self.spec.state[key].name for key in flags}
        model = next(option for option in self.builder.state.objects.values() if names.isdisjoint(option.fields))
        return next(line.fields for line in self.builder.body if line.fields.get("id") == model.id)

    def _written(self, game: GameBuilder, writer: Writer, given: Json, subjects: list[str]) -> GameBuilder:
        """The game after the writer has given each subject the value. It is the same game if that is not allowed."""
        if self._is_event(writer.statement):
            objects = [game.state.objects[subject] for subject in subjects]
            return self._plus_allowed(game, [game.event(writer.statement, given, target) for target in objects])
        entries = keyframe_entries(game.state)
        if writer.field.entries:  # A field of the game has an entry to itself, which replaces any earlier one.
            types = {name: self.spec.statements[name].type for name in writer.field.entries}
            entries = [entry for entry in entries if entry["type"] not in types.values()]
            first_object = next((index for index, entry in enumerate(entries) if "object" in entry), len(entries))
            entries.insert(first_object, game.event(writer.statement, given))
        for entry in (entry for entry in entries if writer.field.clause and entry["type"] == writer.statement):
            if writer.field.holder != "object" or entry["object"]["id"] in subjects:
                entry.pop(writer.field.name, None)
                entry |= given
        after_gap = game.plus_gap().plus_turn(entries)
        return game if self._lines_not_allowed(after_gap) else after_gap

    def _plus_old_values(self, game: GameBuilder, subjects: list[str]) -> GameBuilder:
        """If the statement has an old value, one more line for each subject shows what a validator has kept."""
        old_values = (action for action in self.actions if action.verb == "expects" and isinstance(action.source, str))
        if all(action.field != self.field.key for action in old_values):
            return game
        live = [subject for subject in subjects if not game.state.objects[subject].ended]
        holders = [subject for subject in live if self._value_in(game, subject) is not None]
        return self._written(game, self.writer, self._values(self.writer)[0], holders)

    def _plus_allowed(self, game: GameBuilder, events: list[Json]) -> GameBuilder:
        """The game with those of the events that are allowed. It is the same game if none is."""
        refused = self._lines_not_allowed(game.plus_events(events))
        allowed = [event for number, event in enumerate(events, len(game.lines) + 1) if number not in refused]
        if len(allowed) < len(events):  # The reference does not repeat a fault, so others may show only now.
            return self._plus_allowed(game, allowed)
        return game.plus_events(events) if events else game

    def _lines_not_allowed(self, game: GameBuilder) -> set[int]:
        lint = self.maker.reference.lint(game.data)
        unfit = {problem.line or 0 for problem in lint.problems if problem.requirement in _CHECKS_OF_A_VALUE}
        return unfit | {note.line for note in lint.touches if note.requirement.startswith("open.")}
