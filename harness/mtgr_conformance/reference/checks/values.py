"""Checks 10 and 18: the old value of a change, and the types of a permanent."""

from typing import Any

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.replay.zones import destination
from mtgr_conformance.reference.spelling import mana, quoted, spelled
from mtgr_conformance.reference.steps import check

PERMANENT_LINES = "play move new-card new-token new-copy keyframe-object"
_UNKNOWN = "?"


def _old_value(audit: Audit, line: Line, current: Any) -> None:
    old, name = line.fields["old"], line.rule.name
    if old != current:
        spell = mana if name == "cost" else spelled
        audit.fault(f"check.old-{name}", f"expected the old value {spell(current)}, found {spell(old)}")


@check("check.old-life", "check.old-poison", on="life poison")
def old_figure(audit: Audit, line: Line) -> None:
    player, name, old = audit.player_of(line), line.rule.name, line.fields["old"]
    current = getattr(player, name)
    if old != current and not audit.follows_wrong_entry(quoted(player.name), name, current, old):
        _old_value(audit, line, current)


@check("check.old-player-counters", on="player-counters")
def old_player_counters(audit: Audit, line: Line) -> None:
    _old_value(audit, line, audit.player_of(line).counters.get(line.fields["counter"], 0))


@check("check.old-counters", on="counters")
def old_counters(audit: Audit, line: Line) -> None:
    _old_value(audit, line, audit.object_of(line).counters.get(line.fields["counter"], 0))


@check("check.old-pt", on="pt")
def old_pt(audit: Audit, line: Line) -> None:
    if line.fields["old"] != _UNKNOWN:
        _old_value(audit, line, audit.object_of(line).pt or "none")


@check("check.old-types", on="types")
def old_types(audit: Audit, line: Line) -> None:
    current = audit.object_of(line).types
    if _UNKNOWN not in (line.fields["old"], current):
        _old_value(audit, line, current or _UNKNOWN)


@check("check.old-cost", on="cost")
def old_cost(audit: Audit, line: Line) -> None:
    if current := audit.object_of(line).cost:
        _old_value(audit, line, current)


@check("check.types-missing", "check.pt-missing", "check.pt-needless", on=PERMANENT_LINES)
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
