"""How a keyframe replaces the state.

These steps run at the `keyframe` line, before its entries are checked. No check of an entry reads what they change.
"""

from typing import Any

from mtgr_conformance.reference.functions import effect
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import copy_fields, value_from
from mtgr_conformance.reference.replay.state import State, store, store_each
from mtgr_conformance.spec.state import StateField

OBJECT_ENTRIES = ("keyframe-object", "keyframe-effect")
ENTRY_FIELDS = {
    "keyframe-object:object.id": str,
    "keyframe-object:zone": str,
    "keyframe-effect:id": str,
    "keyframe-effect:of.id": str,
}


def written_game_field(keyframe: Line, field: StateField) -> tuple[Line | None, Any]:
    """The keyframe's first entry for a field of the game, and the value that the keyframe gives the field."""
    entry = next(iter(keyframe.children_named(*field.entries)), None)
    value = value_from(field.entries[entry.statement.name], entry.fields) if entry else None
    return entry, field.starts if value is None or value == field.absent else value


@effect("replay.keyframe", reads={"keyframe-player:player": str}, state="game.stack game.day_night player.pool")
def take_game_and_players(state: State, line: Line) -> None:
    state.stack.clear()
    for field in state.layout.fields["game"].values():
        if field.entries:
            store(state.game, field, written_game_field(line, field)[1])
    for player in state.seated:
        player.fields.pop("pool", None)
    for entry in line.children_named("keyframe-player"):
        store_each(state.player(entry.fields["player"]).fields, state.layout.clauses["player"], entry.fields)


@effect("replay.keyframe-ends", reads=ENTRY_FIELDS)
def end_unlisted_objects(state: State, line: Line) -> None:
    written = {entry.id for entry in line.children_named(*OBJECT_ENTRIES)}
    for obj in [obj for obj in state.in_game.values() if obj.id not in written]:
        state.end(obj)
    state.in_game = dict(state.in_game)  # Iterating over a dict stays slow after many removals, until it is copied.


@effect(
    "replay.keyframe-objects",
    reads={**ENTRY_FIELDS, "keyframe-effect:text": str | None, "keyframe-effect:controller": str},
    state="object.zone object.source object.text object.controller",
)
def take_objects(state: State, line: Line) -> None:
    for entry in line.children_named(*OBJECT_ENTRIES):
        if (obj := state.objects.get(entry.id)) is None:
            continue
        state.leave(obj)
        obj.ended = False
        if entry.statement.name == "keyframe-effect":
            obj.fields["source"] = entry.fields["of"]["id"]
            copy_fields(entry.fields, obj.fields, "text", "controller")
        else:
            obj.fields["zone"] = entry.fields["zone"]
            store_each(obj.fields, state.layout.clauses["object"], entry.fields)
        state.enter(obj)


@effect(
    "replay.keyframe-keeps",
    reads={**ENTRY_FIELDS, "keyframe-object:player": str | None, "keyframe-object:emblem": str | None},
    state="object.controller object.text",
)
def take_controllers_and_texts(state: State, line: Line) -> None:
    for entry in line.children_named("keyframe-object"):
        fields = entry.fields
        if fields["zone"] == "battlefield" and fields.get("player"):
            state.objects[entry.id].fields["controller"] = fields["player"]
        if "emblem" in fields:
            state.objects[entry.id].fields["text"] = fields["emblem"]
