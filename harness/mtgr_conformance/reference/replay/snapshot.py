"""The state in the format's own terms: as keyframe entries, and as the JSON that `replay` gives."""

from operator import attrgetter
from typing import Any

from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.replay.state import Object, Player, State
from mtgr_conformance.reference.steps import implements


@implements("replay.state", "replay.no-effect")
def snapshot(state: State, mana_order: tuple[str, ...]) -> dict[str, Any]:
    """Not yet in normal form."""
    players = (state.players[name] for name in state.names)
    return {
        "turn": state.turn,
        "active": state.active,
        "day_night": state.day_night,
        "stack": list(reversed(state.stack)),
        "players": [{"name": p.name, **figures(p), "pool": pool(p, mana_order)} for p in players],
        "objects": [entry(state, obj) for obj in listed(state)],
    }


def figures(player: Player) -> Fields:
    return {"life": player.life, "poison": player.poison, "library": player.library, "counters": counters(player)}


def counters(holder: Player | Object) -> list[Fields]:
    return [{"name": name, "count": count} for name, count in sorted(holder.counters.items())]


def pool(player: Player, mana_order: tuple[str, ...]) -> list[str]:
    return [kind for kind in mana_order for _ in range(player.pool[kind])]


@implements("replay.listed")
def listed(state: State) -> list[Object]:
    return sorted((obj for obj in state.present if obj.zone != "stack"), key=attrgetter("number"))


def reference(obj: Object) -> Fields:
    return {"id": obj.id} if obj.name is None else {"id": obj.id, "name": obj.name}


def entry(state: State, obj: Object) -> Fields:
    """The fields of the object's keyframe entry, just as the parser would give them."""
    if obj.kind == "effect":
        source = reference(state.objects[obj.source or obj.id])
        text = {} if obj.text is None else {"text": obj.text}
        return {"type": "keyframe-effect", "id": obj.id, "of": source, **text, "controller": obj.controller}
    fields: Fields = {"type": "keyframe-object", "object": reference(obj), "zone": obj.zone}
    if (player := _entry_player(obj)) is not None:
        fields["player"] = player
    if obj.face is not None:
        fields["face"] = obj.face
    if obj.types:
        fields["types"] = obj.types
    if obj.pt:
        fields["pt"] = obj.pt
    if obj.tapped:
        fields["tapped"] = True
    if obj.attached:
        fields["attached"] = obj.attached
    if obj.exiled_with:
        fields["with"] = obj.exiled_with
    if obj.adventure is not None:
        fields["adventure"] = obj.adventure
    if obj.companion:
        fields["companion"] = True
    if obj.goaded:
        fields["goaded"] = list(obj.goaded)
    if obj.counters:
        fields["counters"] = counters(obj)
    if obj.position:
        fields["position"] = obj.position
    if obj.kind == "emblem" and obj.text is not None:
        fields["emblem"] = obj.text
    return fields


@implements("replay.entry-player")
def _entry_player(obj: Object) -> str | None:
    zone = obj.zone or ""
    if zone == "battlefield" or (zone == "command" and obj.kind == "emblem"):
        return obj.controller
    return obj.owner if zone in ("library", "hand", "graveyard") or zone.startswith("outside") else None
