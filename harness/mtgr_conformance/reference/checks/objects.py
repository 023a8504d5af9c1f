"""The checks of what an event says about objects and players: 9 to 13, 18 and 19."""

from collections.abc import Callable
from typing import Any

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.repeats import Mismatch
from mtgr_conformance.reference.functions import check
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import OBJECT, value_from
from mtgr_conformance.reference.replay.state import Player
from mtgr_conformance.reference.replay.zones import TOP_CARD, ZONE_FIELDS, destination, is_from_top
from mtgr_conformance.reference.values import mana, quoted, spelled
from mtgr_conformance.spec.bindings import Action

_UNKNOWN = "?"


def check_expectation(requirement: str, action: Action, audit: Audit, line: Line) -> None:
    """Carry out an `expects` of the spec: a field of the state must equal a field of the line, or a constant."""
    field = audit.spec.state[action.field]
    current, written = audit.state.holder_of(field, line).get(field.name), value_from(action.source, line.fields)
    if action.named_by:
        current = (current or {}).get(line.fields[action.named_by], 0)
    if written is False or written == field.absent:
        written = None
    if current == written:
        return
    subject = quoted(line.fields["player"]) if field.holder == "player" else line.id or "the game"
    if isinstance(action.source, bool):
        audit.fault(requirement, f"{subject} is {'not' if action.source else 'already'} {field.name}")
    else:
        what = f"{quoted(line.fields[action.named_by])} {field.name}" if action.named_by else field.name
        cause = f"expected the {what} of {subject}, {spelled(current)}, found {spelled(written)}"
        audit.fault(requirement, cause, about=[subject], mismatch=Mismatch(field.name, current, written))


def _old_value(audit: Audit, line: Line, requirement: str, current: Any, spell: Callable[[Any], str] = spelled) -> None:
    if (old := line.fields["old"]) != current:
        audit.fault(requirement, f"expected the old value {spell(current)}, found {spell(old)}")


@check("check.old-pt", reads={**OBJECT, "old": dict | str}, state="object.pt")
def old_pt(audit: Audit, line: Line) -> None:
    if line.fields["old"] != _UNKNOWN:
        current = audit.state.objects[line.id].fields.get("pt", audit.spec.state["object.pt"].absent)
        _old_value(audit, line, "check.old-pt", current)


@check("check.old-types", reads={**OBJECT, "old": list | str}, state="object.types")
def old_types(audit: Audit, line: Line) -> None:
    current = audit.state.objects[line.id].fields.get("types")
    if _UNKNOWN not in (line.fields["old"], current):
        _old_value(audit, line, "check.old-types", current or _UNKNOWN)


@check("check.old-cost", reads={**OBJECT, "old": list}, state="object.cost")
def old_cost(audit: Audit, line: Line) -> None:
    if current := audit.state.objects[line.id].fields.get("cost"):
        _old_value(audit, line, "check.old-cost", current, mana)


@check("check.mana-in-pool", reads={"player": str, "mana": list}, state="player.pool")
def mana_in_pool(audit: Audit, line: Line) -> None:
    player, spent = audit.state.player(line.fields["player"]), line.fields["mana"]
    pool = player.fields.get("pool", {})
    if any(spent.count(kind) > pool.get(kind, 0) for kind in set(spent)):
        cause = f"expected {mana(spent)} in the pool of {quoted(player.name)}, found {_pool(player)}"
        audit.fault("check.mana-in-pool", cause, about=[quoted(player.name)])


@check("check.step-pools", state="player.pool")
def pools_empty(audit: Audit, line: Line, requirement: str = "check.step-pools") -> None:
    for player in audit.state.seated:
        if player.fields.get("pool"):
            cause = f"expected the pool of {quoted(player.name)} to be empty, found {_pool(player)}"
            audit.fault(requirement, cause, about=[quoted(player.name)])


def _pool(player: Player) -> str:
    return mana([kind for kind, count in player.fields.get("pool", {}).items() for _ in range(min(count, 20))])


@check("check.top-card", reads={**OBJECT, "as": str | None}, state="object.zone object.position")
def draws_top_card(audit: Audit, line: Line) -> None:
    if is_from_top(line) and (obj := audit.state.objects[line.id]).fields.get("zone") == "library":
        for other in audit.state.library_of(obj).positioned.values():
            if other is not obj and other.fields.get("position") == TOP_CARD:
                audit.fault("check.top-card", f"expected the top card, {other.id}, found {obj.id}", about=[other.id])
                return


@check(
    "check.types-missing",
    "check.pt-missing",
    "check.pt-needless",
    reads={**ZONE_FIELDS, "types": list | str | None, "pt": dict | str | None},
)
def permanent_has_types(audit: Audit, line: Line) -> None:
    if destination(line) != "battlefield":
        return
    types = line.fields.get("types")
    if types is None:
        audit.fault("check.types-missing", "expected `types` on the battlefield; write `types ?` if they are unknown")
    elif "creature" in types and "pt" not in line.fields:
        audit.fault("check.pt-missing", "expected `pt`, since the types include `creature`")
    elif "pt" in line.fields and types != _UNKNOWN and "creature" not in types:
        audit.fault("check.pt-needless", "expected no `pt`, since the types do not include `creature`")


@check("check.library-size", reads={**OBJECT, "to": str, "nth": int | None}, state="object.zone player.library")
def library_is_deep_enough(audit: Audit, line: Line) -> None:
    if "nth" in line.fields and line.fields["to"] == "library":
        obj, nth = audit.state.objects[line.id], line.fields["nth"]
        others = audit.state.library_of(obj).fields.get("library", 0)
        if obj.fields.get("zone") == "library":
            others -= 1
        if others < nth:
            audit.fault("check.library-size", f"expected at least {nth} other cards in the library, found {others}")
