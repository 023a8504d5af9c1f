"""Checks 9, 11, 12, 13 and 19: what a line does can be done."""

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.replay.libraries import TOP_CARD, is_from_top
from mtgr_conformance.reference.replay.state import UNKNOWN, Player
from mtgr_conformance.reference.spelling import mana, quoted
from mtgr_conformance.reference.steps import check


@check("check.from-zone", on="play cast move")
def starts_where_it_is(audit: Audit, line: Line) -> None:
    obj, written = audit.object_of(line), line.fields["from"]
    if obj.zone != written and obj.kind != UNKNOWN and not audit.follows_wrong_entry(obj.id, "zone", obj.zone, written):
        audit.fault("check.from-zone", f"expected the zone of {obj.id}, {obj.zone or 'none'}, found {written}")


@check("check.mana-in-pool", on="pay lose-mana")
def mana_in_pool(audit: Audit, line: Line) -> None:
    player, spent = audit.player_of(line), line.fields["mana"]
    if any(spent.count(kind) > player.pool[kind] for kind in set(spent)):
        cause = f"expected {mana(spent)} in the pool of {quoted(player.name)}, found {_pool(player)}"
        audit.fault("check.mana-in-pool", cause)
        audit.reported_since_keyframe.add(("pool", player.name))


@check("check.step-pools", on="step")
def pools_empty_at_step(audit: Audit, line: Line) -> None:
    pools_empty(audit, "check.step-pools")


def pools_empty(audit: Audit, requirement: str) -> None:
    for name in audit.names:
        if audit.players[name].pool and audit.applies(requirement):
            cause = f"expected the pool of {quoted(name)} to be empty, found {_pool(audit.players[name])}"
            audit.fault(requirement, cause, once=("pool", name))


def _pool(player: Player) -> str:
    return mana([kind for kind, count in player.pool.items() for _ in range(min(count, 20))])


@check("check.tap", "check.untap", on="tap untap")
def can_turn(audit: Audit, line: Line) -> None:
    obj, name = audit.object_of(line), line.rule.name
    if obj.tapped == (name == "tap") and obj.kind != UNKNOWN:
        audit.fault(f"check.{name}", f"{obj.id} is already {name}ped")


@check("check.top-card", on="move")
def draws_top_card(audit: Audit, line: Line) -> None:
    if is_from_top(line.fields) and (obj := audit.object_of(line)).zone == "library":
        for other in audit.players[obj.owner].positioned:
            if other is not obj and other.position == TOP_CARD:
                audit.fault("check.top-card", f"expected the top card, {other.id}, found {obj.id}", once=other)
                return


@check("check.library-size", on="move")
def library_is_deep_enough(audit: Audit, line: Line) -> None:
    if "nth" in line.fields and line.fields["to"] == "library":
        obj, nth = audit.object_of(line), line.fields["nth"]
        others = audit.players[obj.owner].library - (obj.zone == "library")
        if others < nth:
            audit.fault("check.library-size", f"expected at least {nth} other cards in the library, found {others}")
