"""The state in the format's own terms, as entries and as JSON, and a keyframe taking the state's place."""

from operator import attrgetter

from mtgr_conformance.reference.functions import called, effect
from mtgr_conformance.reference.matcher import Fields
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import copy_fields
from mtgr_conformance.reference.replay.state import Object, Player, State, store_each
from mtgr_conformance.reference.values import unshared

OBJECT_ENTRIES = ("keyframe-object", "keyframe-effect")
DAY_NIGHT_ENTRIES = ("keyframe-day", "keyframe-night")
ENTRY_FIELDS = {
    "keyframe-object:object.id": str,
    "keyframe-object:zone": str,
    "keyframe-effect:id": str,
    "keyframe-effect:of.id": str,
}


@called("replay.state")
def state_json(state: State) -> Fields:
    layout = state.layout
    of_game, of_player = layout.fields["game"], layout.fields["player"]
    players = [{"name": it.name, **layout.json_of(it.fields, of_player)} for it in state.seated]
    objects = [object_entry(state, obj) for obj in listed(state)]
    whole = {**layout.json_of(state.game, of_game), "players": players}
    return unshared(whole | {"objects": objects} if objects else whole)


@called("replay.listed", state="object.zone object.companion")
def listed(state: State) -> list[Object]:
    objects = [obj for obj in state.in_game.values() if obj.fields.get("zone") != "stack"]
    return sorted([*objects, *state.companions.values()], key=attrgetter("number"))


def player_entry(state: State, player: Player) -> Fields:
    clauses = state.layout.json_of(player.fields, state.layout.clauses["player"])
    return {"type": "keyframe-player", "player": player.name, **clauses}


def object_entry(state: State, obj: Object) -> Fields:
    """The fields of the object's keyframe entry, just as the parser would give them."""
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


def stack_entry(state: State, obj: Object, statement: str) -> Fields:
    """The fields of the object's entry in a `stack` block, were it that statement."""
    own = state.layout.spec.shapes[statement].types
    entry = {"type": statement, **state.layout.json_of(obj.fields, state.layout.shown_by(statement))}
    if "object" in own:
        entry["object"] = obj.reference()
    else:
        entry["id"] = obj.id
    if "of" in own and "source" in obj.fields:
        entry["of"] = state.objects[obj.fields["source"]].reference()
    return entry


def written_day_night(keyframe: Line) -> Line | None:
    return next(iter(keyframe.children_named(*DAY_NIGHT_ENTRIES)), None)


# These run at the `keyframe` line. No check of an entry looks at anything that they change.


@effect("replay.keyframe", reads={"keyframe-player:player": str}, state="game.stack game.day_night player.pool")
def take_players(state: State, line: Line) -> None:
    state.stack.clear()
    state.game.pop("day_night", None)
    if entry := written_day_night(line):
        state.game["day_night"] = entry.statement.type
    for player in state.seated:
        player.fields.pop("pool", None)
    for entry in line.children_named("keyframe-player"):
        store_each(state.player(entry.fields["player"]).fields, state.layout.clauses["player"], entry.fields)


@effect("replay.keyframe-ends", reads=ENTRY_FIELDS)
def end_unlisted_objects(state: State, line: Line) -> None:
    written = {entry.id for entry in line.children_named(*OBJECT_ENTRIES)}
    for obj in [obj for obj in state.in_game.values() if obj.id not in written]:
        state.end(obj)
    state.in_game = dict(state.in_game)  # Walking a dict also walks the gaps that removals have left.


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
