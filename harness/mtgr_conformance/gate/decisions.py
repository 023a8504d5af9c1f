"""Each item of a decision has a case, and each rejected alternative is caught in the way that it states."""

from collections.abc import Iterator
from typing import Any

from mtgr_conformance.cases import Case, Suite, read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.gate.findings import Fault
from mtgr_conformance.spec import Alternative
from mtgr_conformance.text import did_you_mean


def decision_faults(suite: Suite) -> Iterator[Fault]:
    """Only an accepted decision binds the format, so only it must be shown by cases."""
    for decision in suite.spec.decisions.values():
        if decision.status == "accepted":
            for item in decision.items:
                if not suite.covering(item.id):
                    yield Fault(item.where, f"item {item.id} has no case; name it in a case's `decisions`")
        for alternative in decision.rejected:
            if alternative.case is not None and alternative.case not in suite.cases:
                hint = did_you_mean(alternative.case, suite.cases)
                yield Fault(alternative.where, f"{alternative.id}: there is no case `{alternative.case}`{hint}")
            elif alternative.case and decision.status == "accepted":
                case = suite.cases[alternative.case]
                if lack := _lack(suite, alternative, case):
                    cause = f"{alternative.id} is no longer caught by {alternative.caught_by}: case {case.id} {lack}"
                    yield Fault(alternative.where, cause)


def _lack(suite: Suite, alternative: Alternative, case: Case) -> str | None:
    """The case's own verdict, warnings and golden are held to the reference elsewhere."""
    if alternative.caught_by == "rejection":
        return None if case.kind == "invalid" else "is not invalid"
    if alternative.caught_by == "warning":
        linked = suite.spec.decisions[alternative.id.partition(".")[0]].requirements
        warns = any(warning.requirement in linked for warning in case.warnings)
        return None if warns else "expects no warning of a rule that the decision links"
    if alternative.caught_by == "unobservable":
        return None
    if case.kind != "valid":
        return "is not valid"
    try:
        golden = read_golden(case)
    except InputError:
        return "has no golden that can be read"
    if alternative.caught_by == "document":
        holders = [line for game in golden.document.get("games", ()) for line in game.get("body", ())]
    else:
        holders = [
            it for state in golden.states for it in (state, *state.get("objects", ()), *state.get("players", ()))
        ]
    return None if any(_has(holder, alternative.shows) for holder in holders) else "has nothing that fits `shows`"


def _has(value: Any, shown: Any) -> bool:
    if isinstance(shown, dict):
        return isinstance(value, dict) and all(_has(value.get(key, False), member) for key, member in shown.items())
    return type(value) is type(shown) and bool(value == shown)
