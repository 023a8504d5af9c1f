"""The statements that set one value of an object, a player or the game."""

from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.replay.state import State
from mtgr_conformance.reference.replay.zones import faces
from mtgr_conformance.reference.steps import effect


@effect("replay.sets-game", on="turn")
def start_turn(state: State, line: Line) -> None:
    state.turn, state.active = line.fields["number"], line.fields["player"]


@effect("replay.sets-game", on="day night")
def set_day_night(state: State, line: Line) -> None:
    state.day_night = line.rule.type


@effect("replay.sets-game", on="life poison")
def set_figure(state: State, line: Line) -> None:
    setattr(state.player_of(line), line.rule.name, line.fields["new"])


@effect("replay.pool", on="add")
def add_mana(state: State, line: Line) -> None:
    pool = state.player_of(line).pool
    for kind in line.fields["mana"]:
        pool[kind] += 1


@effect("replay.pool", on="pay lose-mana")
def spend_mana(state: State, line: Line) -> None:
    pool = state.player_of(line).pool
    for kind in line.fields["mana"]:
        _set_count(pool, kind, pool[kind] - 1)


@effect("replay.counters", on="counters")
def set_counters(state: State, line: Line) -> None:
    _set_count(state.object_of(line).counters, line.fields["counter"], line.fields["new"])


@effect("replay.counters", on="player-counters")
def set_player_counters(state: State, line: Line) -> None:
    _set_count(state.player_of(line).counters, line.fields["counter"], line.fields["new"])


def _set_count(counts: dict[str, int], name: str, count: int) -> None:
    if count > 0:
        counts[name] = count
    else:
        counts.pop(name, None)


@effect("replay.sets-object", on="tap untap")
def set_tapped(state: State, line: Line) -> None:
    state.object_of(line).tapped = line.rule.name == "tap"


@effect("replay.sets-object", on="attach")
def attach(state: State, line: Line) -> None:
    state.object_of(line).attached = line.fields["to"]["id"]


@effect("replay.sets-object", on="unattach")
def unattach(state: State, line: Line) -> None:
    state.object_of(line).attached = None


@effect("replay.sets-object", on="control")
def set_controller(state: State, line: Line) -> None:
    state.object_of(line).controller = line.fields["player"]


@effect("replay.sets-object", on="types cost")
def set_characteristic(state: State, line: Line) -> None:
    setattr(state.object_of(line), line.rule.name, line.fields["new"])


@effect("replay.pt", on="pt")
def set_pt(state: State, line: Line) -> None:
    state.object_of(line).pt = None if line.fields["new"] == "none" else line.fields["new"]


@effect("replay.sets-object", on="identify")
def identify(state: State, line: Line) -> None:
    obj = state.object_of(line)
    obj.name = line.fields.get("name")
    obj.name_is_unknown = obj.name is None


@effect("replay.choices", on="choose")
def choose(state: State, line: Line) -> None:
    state.object_of(line).choices.append(line.fields["choice"])


@effect("replay.choices", "replay.retarget", on="target")
def target(state: State, line: Line) -> None:
    obj = state.object_of(line)
    if obj.inherits_targets:
        obj.choices = [choice for choice in obj.choices if choice["kind"] != "target"]
        obj.inherits_targets = False
    chosen: Fields = {key: line.fields[key] for key in ("target", "amount") if key in line.fields}
    obj.choices.append({"kind": "target", **chosen})


@effect("replay.transform", on="transform")
def transform(state: State, line: Line) -> None:
    obj = state.object_of(line)
    front, back = faces(obj)
    obj.face = back if obj.face in (None, front) else None


@effect("replay.become-copy", on="become-copy")
def become_copy(state: State, line: Line) -> None:
    obj, original = state.object_of(line), state.objects[line.fields["of"]["id"]]
    obj.own_name = obj.own_name or (obj.name, obj.name_is_unknown)
    obj.name, obj.name_is_unknown = original.name, original.name_is_unknown


@effect("replay.goad", on="goad")
def goad(state: State, line: Line) -> None:
    cause = line.ending.get("cause", {})
    source = cause.get("object") or cause.get("cost")
    player = state.objects[source].controller if source else cause.get("player")
    if player is not None:
        state.object_of(line).goaded[player] = None


@effect("replay.end-goad", on="end-goad")
def end_goad(state: State, line: Line) -> None:
    state.object_of(line).goaded.pop(line.fields["player"], None)


@effect("replay.companion", on="reveal")
def reveal(state: State, line: Line) -> None:
    obj = state.object_of(line)
    if state.turn == 0 and obj.zone == "outside:sideboard" and line.ending.get("cause") == {"object": obj.id}:
        obj.companion = True
        state.enter(obj)
