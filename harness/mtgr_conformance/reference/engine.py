"""Runs a game's lines through the checks and replay."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.objects import expectation_of
from mtgr_conformance.reference.functions import FUNCTIONS, BoundFunction
from mtgr_conformance.reference.record import Game, Line, TooManyProblemsError
from mtgr_conformance.reference.replay.effects import effects_of
from mtgr_conformance.reference.replay.state import Layout, State
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.bindings import Binding

_Functions = list[Callable[..., Any]]


_Plan = tuple[_Functions, _Functions, _Functions]
"""What to do with one statement: its checks, its effects, and the checks that also run in a variation."""


class Engine:
    def __init__(self, spec: Spec, kinds: Collection[str], validator: "Engine | None" = None) -> None:
        """Carries out the requirements of these kinds. `validator` is an engine with no others than `validate` has."""
        self.spec = spec
        self.layout = Layout(spec)
        self._plans: dict[str, _Plan] = {}
        self._validator = validator or self
        self._bindings = {name: it for name, it in spec.bindings.items() if spec.requirements[name].kind in kinds}
        self._functions = [it for it in FUNCTIONS if not self._bindings.keys().isdisjoint(it.requirements)]
        self._of_game = [it for it in self._functions if it.moment == "game"]

    def run(self, game: Game) -> Audit:
        state = State(self.layout, game.tags)
        audit = Audit(game, state, lambda statement: self._validator.plan(statement)[0])
        for line in game.variations:
            for check in self.plan(line.statement.name)[2]:
                check(audit.at(line), line)
        with suppress(TooManyProblemsError):
            for line in game.played:
                checks, effects, _ = self._plans.get(line.statement.name) or self.plan(line.statement.name)
                audit.line = line
                for check in checks:
                    check(audit, line)
                for effect in effects:
                    effect(state, line)
        for bound in self._of_game:
            try:
                bound.function(audit.at(None))
            except TooManyProblemsError:
                continue
        return audit

    def apply(self, state: State, line: Line) -> None:
        """Change the state as the line does, with no checks."""
        for effect in self.plan(line.statement.name)[1]:
            effect(state, line)

    def plan(self, statement: str) -> _Plan:
        if statement not in self._plans:
            self._plans[statement] = self._plan(statement)
        return self._plans[statement]

    def _plan(self, statement: str) -> _Plan:
        bindings = {name: it for name, it in self._bindings.items() if statement in it.statements}
        by_function = {name for name, it in bindings.items() if statement in it.by_function}
        functions = [it for it in self._functions if not by_function.isdisjoint(it.requirements)]

        def at(moment: str) -> list[BoundFunction]:
            return [it for it in functions if it.moment == moment]

        checks = [it.function for it in (*at("names"), *at("check"))]
        checks += [it for name in sorted(bindings) for it in self._actions(bindings[name], statement, "check")]
        checks += [it.function for it in at("after checks")]
        # A requirement's actions follow its function. Those of the others come last, and so outlast a change of zone.
        effects: _Functions = []
        for bound in at("effect"):
            effects.append(bound.function)
            for name in bindings.keys() & bound.requirements:
                effects += self._actions(bindings.pop(name), statement, "replay")
        effects += [it for name in sorted(bindings) for it in self._actions(bindings[name], statement, "replay")]
        return checks, effects, [it.function for it in functions if it.in_variations]

    def _actions(self, binding: Binding, statement: str, kind: str) -> _Functions:
        """A requirement that is data, as functions."""
        if self.spec.requirements[binding.requirement].kind != kind:
            return []
        actions = [(it, self.spec.state[it.field]) for it in binding.actions if statement in it.statements]
        return [expectation_of(binding.requirement, *it) for it in actions] if kind == "check" else effects_of(actions)
