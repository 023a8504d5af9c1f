"""The rules of `cases generate`, which docs/derived-cases.md describes."""

from mtgr_conformance.cases import Case, Golden, Suite
from mtgr_conformance.generate.rules.game_cases import game_plans
from mtgr_conformance.generate.rules.grammar_cases import grammar_plans
from mtgr_conformance.generate.rules.maker import CaseMaker
from mtgr_conformance.generate.rules.state_cases import state_plans


def missing_cases(suite: Suite) -> list[tuple[Case, Golden | None]]:
    """The cases that the rules call for in the suite's version, and whose IDs it lacks in every version.

    Raises InputError if a rule cannot build a case, or if the reference disagrees with a rule's verdict.
    """
    maker = CaseMaker(suite)
    for plans in (grammar_plans, game_plans, state_plans):
        for plan in plans(maker):
            maker.make_if_missing(plan)
    return list(maker.made.values())
