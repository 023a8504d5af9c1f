"""Runs a game's lines through the checks and replay."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from mtgr_conformance.reference.checks.audit import Audit, LineCheck
from mtgr_conformance.reference.checks.objects import check_expectation
from mtgr_conformance.reference.checks.snapshots import check_game_field
from mtgr_conformance.reference.functions import bound_to
from mtgr_conformance.reference.record import Game, Line, TooManyProblemsError
from mtgr_conformance.reference.replay.effects import apply_action
from mtgr_conformance.reference.replay.state import Layout, State
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.bindings import Binding

Effect = Callable[[State, Line], None]


class Plan(NamedTuple):
    """What to do with each line of one statement."""

    checks: list[LineCheck]
    """Everything that looks at a line outside variations, before its effects."""
    effects: list[Effect]
    numbered_checks: list[LineCheck]
    """The part of `checks` that can make a record invalid."""
    in_variations: list[LineCheck]


class Engine:
    def __init__(self, spec: Spec, kinds: Collection[str]) -> None:
        """Carries out the requirements of these kinds, such as `check` and `replay`."""
        self.spec = spec
        self.layout = Layout(spec)
        self.plan = cache(self._plan)
        self._bindings = [binding for name, binding in spec.bindings.items() if spec.requirements[name].kind in kinds]
        self._game_checks = bound_to({binding.requirement for binding in self._bindings}, "game")

    def run(self, game: Game) -> Audit:
        audit = Audit(game, State(self.layout, game.tags), lambda statement: self.plan(statement).numbered_checks)
        with suppress(TooManyProblemsError):
            for line in game.body:
                self._run_line(audit, line)
        audit.line = None
        for bound in self._game_checks:
            bound.function(audit)
        return audit

    def apply(self, state: State, line: Line) -> None:
        """Change the state as the line does, with no checks."""
        for effect in self.plan(line.statement.name).effects:
            effect(state, line)

    def _run_line(self, audit: Audit, line: Line) -> None:
        audit.line, plan = line, self.plan(line.statement.name)
        if line.ms is None:
            for check in plan.in_variations:
                check(audit, line)
            return
        if audit.suspended:
            audit.gap_lines.add(line.number)
        for check in plan.checks:
            check(audit, line)
        self.apply(audit.state, line)
        audit.previous = line

    def _plan(self, statement: str) -> Plan:
        bindings = [binding for binding in self._bindings if statement in binding.statements]
        bindings.sort(key=lambda binding: binding.requirement)
        by_function = {binding.requirement for binding in bindings if statement in binding.by_function}
        numbered = [bound.function for bound in bound_to(by_function & self.spec.checks.keys(), "check")]
        numbered += [check for binding in bindings for check in self._data_checks(binding, statement)]
        others = bound_to(by_function - self.spec.checks.keys(), "check")
        checks = numbered + [bound.function for bound in (*others, *bound_to(by_function, "after checks"))]
        in_variations = [bound.function for bound in others if bound.in_variations]
        return Plan(checks, _effects(bindings, by_function, statement), numbered, in_variations)

    def _data_checks(self, binding: Binding, statement: str) -> list[LineCheck]:
        """The functions for a check that is data."""
        name, data = binding.requirement, self.spec.requirements[binding.requirement].data
        if "compares_game" in data:
            return [partial(check_game_field, name, self.spec.state[f"game.{data['compares_game']}"])]
        actions = [action for action in binding.actions if action.verb == "expects" and statement in action.statements]
        return [partial(check_expectation, name, action) for action in actions]


def _effects(bindings: list[Binding], by_function: set[str], statement: str) -> list[Effect]:
    """A requirement's actions follow its function. Other actions come last, so a change of zone does not undo them."""
    actions: dict[str, list[Effect]] = {
        binding.requirement: [
            partial(apply_action, action)
            for action in binding.actions
            if action.verb != "expects" and statement in action.statements
        ]
        for binding in bindings
    }
    effects: list[Effect] = []
    for bound in bound_to(by_function, "effect"):
        effects.append(bound.function)
        for name in bound.requirements:
            effects += actions.pop(name, [])
    return effects + [effect for remaining in actions.values() for effect in remaining]
