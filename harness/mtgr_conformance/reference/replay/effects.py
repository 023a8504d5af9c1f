"""What a line does to one object, one player or the game. Changes of zone are in zones.py."""

from typing import Any

from mtgr_conformance.reference.functions import effect
from mtgr_conformance.reference.matcher import Fields
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.state import Choices, Object, State, store
from mtgr_conformance.spec.bindings import Action

OBJECT = {"object.id": str}


def apply_action(action: Action, state: State, line: Line) -> None:
    """Carry out a `sets`, `adds` or `removes` of the spec."""
    field = state.layout.spec.state[action.field]
    values, value = state.holder_of(field, line), value_from(action.source, line.fields)
    if field.holds == "value":
        store(values, field, value)
    elif action.named_by:
        _set_count(values.setdefault(field.name, {}), line.fields[action.named_by], value)
    elif field.holds == "mana":
        pool = values.setdefault(field.name, {})
        for kind in value:
            _set_count(pool, kind, pool.get(kind, 0) + (1 if action.verb == "adds" else -1))
    elif field.holds == "choices":
        values[field.name] = values.get(field.name, Choices()).plus(value)
    elif action.verb == "adds":
        values.setdefault(field.name, {})[value] = None
    else:
        values.get(field.name, {}).pop(value, None)


def value_from(source: str | bool, fields: Fields) -> Any:
    """The value at a path such as `to.id` in a line's fields, or None if there is none. A boolean is its own value."""
    if isinstance(source, bool):
        return source
    value: Any = fields
    for key in source.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _set_count(counts: dict[str, int], name: str, count: int) -> None:
    if count > 0:
        counts[name] = count
    else:
        counts.pop(name, None)


def copy_fields(source: Fields, target: Fields, *names: str) -> None:
    """Make these fields of the target equal the source's, removing any that the source lacks."""
    for name in names:
        target.pop(name, None)
        if name in source:
            target[name] = source[name]


@effect("replay.retarget", reads=OBJECT, state="object.choices object.inherits_targets")
def drop_inherited_targets(state: State, line: Line) -> None:
    obj = state.objects[line.id]
    if obj.fields.pop("inherits_targets", False) and "choices" in obj.fields:
        obj.fields["choices"] = obj.fields["choices"].without_targets()


@effect("replay.choices", reads={**OBJECT, "target": dict, "amount": int | None}, state="object.choices")
def add_target(state: State, line: Line) -> None:
    obj, choice = state.objects[line.id], {"kind": "target"}
    copy_fields(line.fields, choice, "target", "amount")
    obj.fields["choices"] = obj.fields.get("choices", Choices()).plus(choice)


def faces(obj: Object) -> tuple[str | None, str | None]:
    """The front and the back of the object's current name."""
    front, separator, back = obj.fields.get("name", "").partition(" // ")
    return (front, back) if separator else (obj.fields.get("name"), None)


@effect("replay.transform", reads=OBJECT, state="object.name object.face")
def transform(state: State, line: Line) -> None:
    obj = state.objects[line.id]
    front, back = faces(obj)
    if obj.fields.pop("face", None) in (None, front) and back is not None:
        obj.fields["face"] = back


@effect("replay.become-copy", reads={**OBJECT, "of.id": str}, state="object.name object.seen object.own_name")
def become_copy(state: State, line: Line) -> None:
    obj, original = state.objects[line.id], state.objects[line.fields["of"]["id"]]
    if "own_name" not in obj.fields:
        copy_fields(obj.fields, obj.fields.setdefault("own_name", {}), "name", "seen")
    copy_fields(dict(original.fields), obj.fields, "name", "seen")


@effect("replay.goad", reads=OBJECT, state="object.goaded object.controller")
def goad(state: State, line: Line) -> None:
    cause = line.fields.get("cause", {})
    source = cause.get("object") or cause.get("cost")
    player = state.objects[source].fields.get("controller") if source else cause.get("player")
    if player is not None:
        state.objects[line.id].fields.setdefault("goaded", {})[player] = None


@effect("replay.companion", reads=OBJECT, state="game.turn object.zone object.companion")
def reveal_companion(state: State, line: Line) -> None:
    obj = state.objects[line.id]
    by_itself = line.fields.get("cause") == {"object": obj.id}
    if by_itself and not state.game.get("turn") and obj.fields.get("zone") == "outside:sideboard":
        obj.fields["companion"] = True
        state.enter(obj)


@effect("replay.end", reads=OBJECT)
def end_object(state: State, line: Line) -> None:
    state.end(state.objects[line.id])


@effect("replay.shuffle", reads={"player": str})
def shuffle(state: State, line: Line) -> None:
    player = state.player(line.fields["player"])
    cards, player.cards = player.cards, {}
    for card in cards.values():
        state.end(card)
