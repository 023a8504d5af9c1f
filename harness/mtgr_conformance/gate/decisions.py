"""Each item of a decision has a case and is enforced, and each rejected alternative is caught as it says."""

from collections.abc import Iterator
from typing import Any

from mtgr_conformance.cases import Case, Suite, read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.gate.findings import Fault
from mtgr_conformance.spec import Alternative, Item, Spec
from mtgr_conformance.text import did_you_mean


def decision_faults(suite: Suite) -> Iterator[Fault]:
    """Only an accepted decision binds. Cases must show it in its first version, as a later one may end them."""
    spec = suite.spec
    parts = {name for decision in spec.decisions.values() for name in (decision.id, *decision.part_ids)}
    for decision in spec.decisions.values():
        is_accepted = decision.status == "accepted"
        is_first = spec.version == (decision.since or spec.versions.names[0])
        for item in decision.items:
            if is_accepted and is_first and not item.weakens and not suite.covering(item.id):
                yield Fault(item.where, f"item {item.id} has no case; name it in a case's `decisions`")
            if is_accepted and is_first and decision.by == "standard" and not _is_enforced(spec, item):
                lack = "links no syntax, check or rule for writers; link one, or say why it is `unobservable`"
                yield Fault(item.where, f"item {item.id} {lack}")
            for other in set(item.amends) - parts - spec.elsewhere - suite.retired:
                yield Fault(item.where, f"{item.id} amends `{other}`, which is no decision or item")
        for alternative in decision.alternatives:
            name = alternative.case
            if name and name in suite.cases:
                if is_accepted and (why := _why_not_caught(suite, alternative, suite.cases[name])):
                    cause = f"{alternative.id} is no longer caught by {alternative.caught_by}: case {name} {why}"
                    yield Fault(alternative.where, cause)
            elif name and is_first:
                hint = did_you_mean(name, suite.cases)
                yield Fault(alternative.where, f"{alternative.id}: there is no case `{name}`{hint}")


def _is_enforced(spec: Spec, item: Item) -> bool:
    """Whether `check` can tell a recorder that it breaks the item, or the item says why not."""
    linked = (spec.requirements[name] for name in item.requirements)
    observed = (rule for rule in linked if rule.kind not in ("replay", "open", "defect"))
    return bool(item.unobservable) or any(not rule.data.get("unobservable") for rule in observed)


def _why_not_caught(suite: Suite, alternative: Alternative, case: Case) -> str | None:
    """Why the case does not catch the alternative. The case's own verdict and golden are checked elsewhere."""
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
        parts = (part for state in golden.states for key in ("objects", "players") for part in state.get(key, ()))
        holders = [*golden.states, *parts]
    return None if any(_has(holder, alternative.shows) for holder in holders) else "has nothing that fits `shows`"


def _has(value: Any, shown: Any) -> bool:
    if isinstance(shown, dict):
        return isinstance(value, dict) and all(_has(value.get(key, False), member) for key, member in shown.items())
    return type(value) is type(shown) and bool(value == shown)
