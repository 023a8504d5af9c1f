"""A keyframe replaces the state."""

from typing import NamedTuple

from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.replay.state import Object, State
from mtgr_conformance.reference.steps import effect, implements


class Entries(NamedTuple):
    """The indexes of a keyframe's lines, by what they describe."""

    players: list[int]
    day_night: list[int]
    objects: list[int]


_KINDS = {"keyframe-player": 0, "day": 1, "night": 1, "keyframe-object": 2, "keyframe-effect": 2}


def entries(state: State, index: int | None = None) -> Entries:
    found = Entries([], [], [])
    for child in state.children(index):
        if (kind := _KINDS.get(state.lines[child].rule.type)) is not None:
            found[kind].append(child)
    return found


def entry_id(fields: Fields) -> str:
    return str(fields["object"]["id"] if "object" in fields else fields["id"])


def written_day_night(state: State, found: Entries) -> str | None:
    return state.lines[found.day_night[0]].rule.type if found.day_night else None


@effect("replay.keyframe", on="keyframe")
def replace_state(state: State, line: Line) -> None:
    """This runs at the `keyframe` line. No check of an entry looks at anything that it changes."""
    found = entries(state)
    state.stack.clear()
    state.day_night = written_day_night(state, found)
    for name in state.names:
        state.players[name].pool.clear()
    for index in found.players:
        fields = state.lines[index].fields
        player = state.players[fields["player"]]
        player.life, player.poison, player.library = fields["life"], fields["poison"], fields["library"]
        player.counters = _counters(fields)
    if state.confirmed == state.index:
        state.present = dict.fromkeys(state.present)  # Walking a dict also walks the gaps that removals have left.
    else:
        _replace_objects(state, [state.lines[index].fields for index in found.objects])


@implements("replay.keyframe-ends")
def _replace_objects(state: State, written: list[Fields]) -> None:
    unlisted, state.present = state.present, {}
    for fields in written:
        if obj := state.objects.get(entry_id(fields)):
            unlisted.pop(obj, None)
            state.leave(obj)
            _take_entry(obj, fields)
            state.enter(obj)
    for obj in unlisted:
        if (obj.zone or "").startswith("outside"):
            state.present[obj] = None
        else:
            state.end(obj)


@implements("replay.keyframe-objects", "replay.keyframe-keeps")
def _take_entry(obj: Object, fields: Fields) -> None:
    obj.ended = False
    get = fields.get
    if fields["type"] == "keyframe-effect":
        obj.source, obj.text, obj.controller = fields["of"]["id"], get("text"), fields["controller"]
        return
    obj.zone, obj.face, obj.types, obj.position = fields["zone"], get("face"), get("types"), get("position")
    obj.pt = None if get("pt") == "none" else get("pt")
    obj.attached, obj.exiled_with, obj.adventure = get("attached"), get("with"), get("adventure")
    obj.tapped, obj.companion = "tapped" in fields, "companion" in fields
    obj.goaded, obj.counters = dict.fromkeys(get("goaded", ())), _counters(fields)
    obj.text = get("emblem", obj.text)
    if obj.zone == "battlefield":
        obj.controller = get("player") or obj.controller


def _counters(fields: Fields) -> dict[str, int]:
    return {counter["name"]: counter["count"] for counter in fields["counters"]} if "counters" in fields else {}
