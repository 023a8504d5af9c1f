"""How objects are made and change zone, and what that does to a library.

The steps of a change of zone run in the order of this file. Until the last step, the object's `zone` is still the one
that it leaves.
"""

from mtgr_conformance.problems import LimitError
from mtgr_conformance.reference.functions import effect
from mtgr_conformance.reference.matcher import Fields
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import OBJECT, copy_fields, faces
from mtgr_conformance.reference.replay.state import Object, Player, State, store_each

POSITION_LIMIT = 1_000
"""Each move in or out of a library visits every known position in it."""

TOP_CARD = {"end": "top", "n": 1}
ZONE_FIELDS = {"zone": str | None, "to": str | None}
_ZONE_OF = {"play": "battlefield", "cast": "stack", "new-ability-copy": "stack", "new-emblem": "command"}
_LIBRARY = "object.zone object.position player.library"


def destination(line: Line) -> str | None:
    """The zone where the line puts its object, or says that it is."""
    return destination_of(line.statement.name, line.fields)


def destination_of(statement: str, fields: Fields) -> str | None:
    return fields.get("to") or fields.get("zone") or _ZONE_OF.get(statement)


def is_from_top(line: Line) -> bool:
    return line.fields.get("as") in ("draw", "mill")


@effect("replay.new", reads={"id": str, "position.n": int | None, "position.end": str | None}, state="object.position")
def make_object(state: State, line: Line) -> None:
    id_ = line.fields["id"]
    if earlier := state.objects.get(id_):
        state.end(earlier)
    kind = state.layout.spec.requirements[line.statement.requirement].data["makes"]
    obj = state.objects[id_] = Object(id_, kind, state.layout.starts["object"])
    store_each(obj.fields, state.layout.written, line.fields)
    if "position" in line.fields:
        obj.fields["position"] = line.fields["position"]


@effect("replay.new-zone", reads={"id": str, "zone": str | None, "in_stack": bool | None}, state="object.zone")
def place_new_object(state: State, line: Line) -> None:
    obj = state.objects[line.id]
    _arrive(state, obj, "stack" if "in_stack" in line.fields else destination(line))
    if "position" in obj.fields:
        _check_limit(state.library_of(obj), line)


@effect(
    "replay.copy",
    reads={"id": str, "of.id": str},
    state="object.choices object.inherits_targets object.kind object.source object.text",
)
def inherit(state: State, line: Line) -> None:
    copy, original = state.objects[line.id], state.objects[line.fields["of"]["id"]]
    if copy.fields.get("zone") == "stack":
        of_ability = ("kind", "source", "text") if copy.made_as == "ability" else ()
        copy_fields(original.fields, copy.fields, "choices", *of_ability)
        copy.fields["inherits_targets"] = True


@effect("replay.library-leave-unknown", reads={**OBJECT, "as": str | None}, state=_LIBRARY)
def leave_from_unknown_position(state: State, line: Line) -> None:
    obj = state.objects[line.id]
    if obj.fields.get("zone") == "library" and "position" not in obj.fields:
        if is_from_top(line):
            obj.fields["position"] = TOP_CARD
        else:
            _forget_positions(state.library_of(obj))


@effect("replay.library-leave", reads=OBJECT, state=_LIBRARY)
def leave_library(state: State, line: Line) -> None:
    obj = state.objects[line.id]
    if obj.fields.get("zone") == "library":
        owner = state.library_of(obj)
        owner.fields["library"] = owner.fields.get("library", 0) - 1
        if "position" in obj.fields:
            _shift(owner, obj, line, obj.fields["position"]["end"], obj.fields["position"]["n"] + 1, by=-1)


@effect("replay.zone-name", reads=OBJECT, state="object.zone object.name object.seen object.own_name")
def restore_name(state: State, line: Line) -> None:
    obj = state.objects[line.id]
    if "own_name" in obj.fields and obj.fields.get("zone") == "battlefield":
        copy_fields(obj.fields.pop("own_name"), obj.fields, "name", "seen")


@effect("replay.zone-links", reads={**OBJECT, "to": str | None}, state="object.zone object.with")
def end_links(state: State, line: Line) -> None:
    if (state.objects[line.id].fields.get("zone"), destination(line)) != ("stack", "battlefield"):
        for linked in state.exiled_with.pop(line.id, {}).values():
            if linked.fields.get("with") == line.id:
                del linked.fields["with"]


@effect("replay.zone-clears", reads=OBJECT)
def clear_fields(state: State, line: Line) -> None:
    store_each(state.objects[line.id].fields, state.layout.cleared, {})


@effect("replay.adventure", reads={**OBJECT, "to": str | None}, state="object.zone object.face object.adventure")
def go_on_adventure(state: State, line: Line) -> None:
    if destination(line) == "exile" and line.fields.get("cause") == {"rule": "resolve"}:
        obj = state.objects[line.id]
        if obj.fields.get("zone") == "stack" and "face" in obj.fields and obj.fields["face"] == faces(obj)[1]:
            obj.fields["adventure"] = obj.fields.get("controller", "")


@effect("replay.zone-fields", reads=OBJECT)
def take_written_fields(state: State, line: Line) -> None:
    store_each(state.objects[line.id].fields, state.layout.written, line.fields)


@effect("replay.zone-stack", reads={**OBJECT, "to": str | None}, state="object.choices object.cost")
def become_new_spell(state: State, line: Line) -> None:
    if destination(line) == "stack":
        for name in ("choices", "cost"):
            state.objects[line.id].fields.pop(name, None)


@effect("replay.library-nth", reads={**OBJECT, "to": str, "nth": int | None}, state=_LIBRARY)
def enter_library_at_nth(state: State, line: Line) -> None:
    if "nth" in line.fields and line.fields["to"] == "library":
        obj, nth = state.objects[line.id], line.fields["nth"]
        owner = state.library_of(obj)
        _shift(owner, obj, line, "top", nth, by=1)
        _shift(owner, obj, line, "bottom", owner.fields.get("library", 0) - nth + 2, by=1)
        obj.fields["position"] = {"end": "top", "n": nth}


@effect("replay.library-end", reads={**OBJECT, "to": str, "place": str | None, "random": bool | None}, state=_LIBRARY)
def enter_library_at_end(state: State, line: Line) -> None:
    if "place" in line.fields and "nth" not in line.fields and line.fields["to"] == "library":
        obj, end = state.objects[line.id], line.fields["place"]
        _shift(state.library_of(obj), obj, line, end, 1, by=1)
        if "random" not in line.fields:
            obj.fields["position"] = {"end": end, "n": 1}


@effect("replay.library-enter", reads={**OBJECT, "to": str, "place": str | None}, state=_LIBRARY)
def enter_library(state: State, line: Line) -> None:
    if line.fields["to"] == "library":
        owner = state.library_of(state.objects[line.id])
        owner.fields["library"] = owner.fields.get("library", 0) + 1
        if "place" not in line.fields:
            _forget_positions(owner)


@effect("replay.play-cast", reads={**OBJECT, "to": str | None}, state="object.zone game.stack")
def change_zone(state: State, line: Line) -> None:
    obj = state.objects[line.id]
    state.leave(obj)
    _arrive(state, obj, destination(line))


def _arrive(state: State, obj: Object, zone: str | None) -> None:
    if zone:
        obj.fields["zone"] = zone
    if not obj.ended:
        state.enter(obj)
        if zone == "stack":
            state.stack[obj.id] = obj


def _shift(owner: Player, mover: Object, line: Line, end: str, start: int, by: int) -> None:
    """Shift the position of every other card that is counted from that end, and is at `start` or further."""
    _check_limit(owner, line)
    for card in owner.positioned.values():
        position = card.fields.get("position")
        if position and position["end"] == end and position["n"] >= start and card is not mover:
            card.fields["position"] = {"end": end, "n": position["n"] + by}


def _check_limit(owner: Player, line: Line) -> None:
    if len(owner.positioned) > POSITION_LIMIT:
        raise LimitError(f"a library has more than the limit of {POSITION_LIMIT:,} known positions", line.number)


def _forget_positions(owner: Player) -> None:
    for card in owner.positioned.values():
        card.fields.pop("position", None)
    owner.positioned.clear()
