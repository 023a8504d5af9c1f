"""Runs a game's lines through the steps of replay and of the checks."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from mtgr_conformance.reference import checks, replay  # noqa: F401  (importing them registers their steps)
from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.language import Language, Rule
from mtgr_conformance.reference.record import Game
from mtgr_conformance.reference.steps import Step, active_steps
from mtgr_conformance.reference.unsuited import UNSUITED, unsuited

_Functions = tuple[Callable[..., Any], ...]
SNAPSHOTS = frozenset({"keyframe", "priority", "stack"})


class Engine:
    def __init__(self, language: Language, kinds: Collection[str]) -> None:
        """Runs the steps for requirements of these kinds."""
        self.language = language
        self._steps = active_steps(language.spec, kinds)
        self._for_rule: dict[Rule, _Functions] = _Plans(self._plan)
        self._for_ending = self._functions("ending")
        self._for_game = self._functions("game")
        self._for_whole_game = self._functions("whole game")

    def run(self, game: Game) -> Audit:
        audit = Audit(self.language, game)
        for_rule, for_ending = self._for_rule, self._for_ending
        try:
            for index, line in enumerate(audit.lines):
                audit.index = index
                if line.ending:
                    for function in for_ending:
                        function(audit, line)
                for function in for_rule[line.rule]:
                    function(audit, line)
        except UNSUITED as error:
            raise unsuited(error, self.language.spec.requirements[line.rule.statement.requirement].where) from error
        for function in (*self._for_game, *(self._for_whole_game if game.result else ())):
            function(audit)
        return audit

    def run_in_variations(self, game: Game) -> Audit:
        """The stateless steps alone, on the lines of the variations."""
        numbers, lines = [number for number, _ in game.variations], [line for _, line in game.variations]
        audit = Audit(self.language, game)
        audit.numbers, audit.lines = numbers, lines
        stateless = [step for step in self._steps if step.stateless]
        for index, line in enumerate(audit.lines):
            audit.index = index
            for step in stateless:
                if step.selects(self.language.spec, line.rule.statement):
                    step.function(audit, line)
        return audit

    def _plan(self, rule: Rule) -> _Functions:
        def selected(step: Step) -> bool:
            return step.selects(self.language.spec, rule.statement)

        return tuple(
            s.function for phase in ("name", "check", "effect") for s in self._steps if s.phase == phase and selected(s)
        )

    def _functions(self, phase: str) -> _Functions:
        return tuple(step.function for step in self._steps if step.phase == phase)


class _Plans(dict[Rule, _Functions]):
    """Each statement's steps, chosen when it is first met."""

    def __init__(self, plan: Callable[[Rule], _Functions]) -> None:
        self.plan = plan

    def __missing__(self, rule: Rule) -> _Functions:
        return self.setdefault(rule, self.plan(rule))


def cut_before(game: Game, line: int, keep_openers: bool) -> Game:
    """What a streaming reader has in full when it meets a syntax problem at this line: no snapshot is cut in two.

    Without `keep_openers`, a `deck`, `pregame` or `turn` whose children have not come yet is left out too.
    """
    openers = SNAPSHOTS if keep_openers else SNAPSHOTS | {"deck", "pregame", "turn"}
    end = sum(number < line for number in game.numbers)
    while end and (game.lines[end - 1].rule.name in openers or game.lines[end - 1].place.parent in SNAPSHOTS):
        end -= 1
    return replace(game, numbers=game.numbers[:end], times=game.times[:end], lines=game.lines[:end], result="")
