"""Objects being made, changing zone and ending."""

from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.replay.libraries import close_gap, make_room
from mtgr_conformance.reference.replay.state import Object, State
from mtgr_conformance.reference.steps import effect, implements

_DESTINATIONS = {"play": "battlefield", "cast": "stack"}


def destination(line: Line) -> str | None:
    """The zone where the line puts its object, or says that it is."""
    return _DESTINATIONS.get(line.rule.name) or line.fields.get("zone") or line.fields.get("to")


def faces(obj: Object) -> tuple[str | None, str | None]:
    """The front and the back of its current name."""
    front, cut, back = (obj.name or "").partition(" // ")
    return (front, back) if cut else (obj.name, None)


@effect("replay.new", on="new-card new-hidden new-token new-copy")
def make_card(state: State, line: Line) -> None:
    fields, kind = line.fields, line.rule.name.removeprefix("new-")
    obj = Object(fields["id"], kind, fields["owner"], fields["owner"], fields.get("name"))
    obj.name_is_unknown = obj.name is None and kind != "hidden"
    obj.zone, obj.position = fields["zone"], fields.get("position")
    _take_entering(obj, fields)
    if kind == "copy" and obj.zone == "stack":
        _inherit_choices(obj, state.objects[fields["of"]["id"]])
    _add(state, obj)


@effect("replay.new-zone", on="new-ability new-effect")
def make_ability_or_effect(state: State, line: Line) -> None:
    fields = line.fields
    obj = Object(fields["id"], line.rule.name.removeprefix("new-"), fields["controller"], fields["controller"])
    obj.ability_kind, obj.source, obj.text = fields.get("kind"), fields["of"]["id"], fields.get("text")
    obj.zone = "stack" if "in_stack" in fields else None
    _add(state, obj)


@effect("replay.new-zone", on="new-emblem")
def make_emblem(state: State, line: Line) -> None:
    fields = line.fields
    _add(
        state, Object(fields["id"], "emblem", fields["owner"], fields["owner"], zone="command", text=fields.get("text"))
    )


@effect("replay.copy", on="new-ability-copy")
def copy_ability(state: State, line: Line) -> None:
    fields = line.fields
    original = state.objects[fields["of"]["id"]]
    obj = Object(fields["id"], "ability", fields["controller"], fields["controller"], zone="stack")
    obj.ability_kind, obj.source, obj.text = original.ability_kind, original.source, original.text
    _inherit_choices(obj, original)
    _add(state, obj)


def _inherit_choices(copy: Object, original: Object) -> None:
    copy.choices = list(original.choices)
    copy.inherits_targets = True


def _add(state: State, obj: Object) -> None:
    if obj.id in state.objects:
        state.end(state.objects[obj.id])
    state.objects[obj.id] = obj
    _arrive(state, obj)


def _arrive(state: State, obj: Object) -> None:
    if not obj.ended:
        state.enter(obj)
        if obj.zone == "stack":
            state.stack[obj.id] = obj


@effect("replay.play-cast", "replay.library-owner", on="play cast move")
def change_zone(state: State, line: Line) -> None:
    obj, fields = state.object_of(line), line.fields
    origin, zone = obj.zone, destination(line)
    adventure = origin == "stack" and zone == "exile" and _goes_on_adventure(obj, line)
    state.leave(obj)
    if origin == "library":
        close_gap(state.players[obj.owner], obj.position, fields)
    elif origin == "battlefield":
        _restore_name(obj)
    if obj.id in state.exiled_with and (origin, zone) != ("stack", "battlefield"):
        _end_links(state, obj)
    _clear(obj)
    _take_entering(obj, fields)
    obj.zone = zone
    if zone == "library":
        obj.position = make_room(state.players[obj.owner], fields)
    elif zone == "stack":
        _reset_spell(obj)
    elif adventure:
        obj.adventure = obj.controller
    _arrive(state, obj)


@implements("replay.zone-fields")
def _take_entering(obj: Object, fields: Fields) -> None:
    obj.face, obj.fused, obj.tapped = fields.get("face"), "fused" in fields, "tapped" in fields
    obj.types, obj.pt, obj.exiled_with = fields.get("types"), fields.get("pt"), fields.get("with")


@implements("replay.zone-clears")
def _clear(obj: Object) -> None:
    obj.counters.clear()
    obj.goaded.clear()
    obj.attached = obj.adventure = obj.position = None
    obj.companion = False


@implements("replay.zone-name")
def _restore_name(obj: Object) -> None:
    if obj.own_name:
        obj.name, obj.name_is_unknown = obj.own_name
        obj.own_name = None


@implements("replay.zone-stack")
def _reset_spell(obj: Object) -> None:
    obj.choices, obj.cost = [], None


@implements("replay.zone-links")
def _end_links(state: State, obj: Object) -> None:
    for linked in state.exiled_with.pop(obj.id):
        if linked.exiled_with == obj.id:
            linked.exiled_with = None


@implements("replay.adventure")
def _goes_on_adventure(obj: Object, line: Line) -> bool:
    return line.ending.get("cause") == {"rule": "resolve"} and obj.face is not None and obj.face == faces(obj)[1]


@effect("replay.end", on="cease untracked")
def end_object(state: State, line: Line) -> None:
    state.end(state.object_of(line))


@effect("replay.shuffle", on="shuffle")
def shuffle(state: State, line: Line) -> None:
    player = state.player_of(line)
    # New indexes, since walking an emptied dict takes as long as walking the full one did.
    cards, player.cards, player.positioned = player.cards, {}, {}
    for card in cards:
        state.end(card)
