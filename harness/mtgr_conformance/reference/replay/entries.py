"""The state in the format's own terms: as the entries of a keyframe or a `stack` block, and as JSON."""

from collections.abc import Iterator
from operator import attrgetter

from mtgr_conformance.reference.functions import called
from mtgr_conformance.reference.matcher import Fields
from mtgr_conformance.reference.replay.effects import copy_fields
from mtgr_conformance.reference.replay.state import Object, Player, State
from mtgr_conformance.reference.values import unshared


@called("replay.state")
def state_json(state: State) -> Fields:
    layout = state.layout
    whole = layout.json_of(state.game, layout.fields["game"])
    whole["players"] = [
        {"name": player.name, **layout.json_of(player.fields, layout.fields["player"])} for player in state.seated
    ]
    if objects := listed(state):
        whole["objects"] = [object_entry(state, obj) for obj in objects]
    return unshared(whole)


@called("replay.listed", state="object.zone object.companion")
def listed(state: State) -> list[Object]:
    objects = [obj for obj in state.in_game.values() if obj.fields.get("zone") != "stack"]
    return sorted([*objects, *state.companions.values()], key=attrgetter("number"))


def keyframe_entries(state: State) -> list[Fields]:
    """The entries of a keyframe that agrees with the state. Each is what the parser would give for its line."""
    players = [player_entry(state, player) for player in state.seated]
    return [*players, *_game_entries(state), *(object_entry(state, obj) for obj in listed(state))]


def _game_entries(state: State) -> Iterator[Fields]:
    for field in state.layout.fields["game"].values():
        value = state.game.get(field.name)
        for name, source in field.entries.items() if value != field.starts else ():
            entry_type = state.layout.spec.statements[name].type
            if isinstance(source, str) and source != "type":
                yield {"type": entry_type, source: value}
            elif source is True or value == entry_type:
                yield {"type": entry_type}


def player_entry(state: State, player: Player) -> Fields:
    clauses = state.layout.json_of(player.fields, state.layout.clauses["player"])
    return {"type": "keyframe-player", "player": player.name, **clauses}


def object_entry(state: State, obj: Object) -> Fields:
    if obj.made_as == "effect":
        source = state.objects[obj.fields.get("source", obj.id)]
        entry: Fields = {"type": "keyframe-effect", "id": obj.id, "of": source.reference()}
        copy_fields(obj.fields, entry, "text", "controller")
        return entry
    entry = {"type": "keyframe-object", "object": obj.reference(), "zone": obj.fields.get("zone")}
    if (player := _entry_player(obj)) is not None:
        entry["player"] = player
    entry |= state.layout.json_of(obj.fields, state.layout.clauses["object"])
    if obj.made_as == "emblem" and "text" in obj.fields:
        entry["emblem"] = obj.fields["text"]
    return entry


@called("replay.entry-player", state="object.zone object.owner object.controller")
def _entry_player(obj: Object) -> str | None:
    zone = obj.fields.get("zone", "")
    if zone == "battlefield" or (zone == "command" and obj.made_as == "emblem"):
        return obj.fields.get("controller")
    return obj.fields.get("owner") if zone in ("library", "hand", "graveyard") or zone.startswith("outside") else None


def stack_entries(state: State) -> list[Fields]:
    """The entries of a `stack` block that agrees with the state, top first."""
    return [
        stack_entry(state, obj, "stack-ability" if obj.made_as == "ability" else "stack-spell")
        for obj in reversed(state.stack.values())
    ]


def stack_entry(state: State, obj: Object, statement: str) -> Fields:
    """The object's entry in a `stack` block, in the form of that statement."""
    in_form = state.layout.spec.shapes[statement].types
    shown = {name: field for name, field in state.layout.fields["object"].items() if name in in_form}
    entry = {"type": statement, **state.layout.json_of(obj.fields, shown)}
    if "object" in in_form:
        entry["object"] = obj.reference()
    else:
        entry["id"] = obj.id
    if "of" in in_form and "source" in obj.fields:
        entry["of"] = state.objects[obj.fields["source"]].reference()
    return entry
