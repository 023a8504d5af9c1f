"""`validate` shows no state, so each case of replay has a twin that ends with a keyframe, which a wrong state fails."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.records import Family, GameText, Label, valid_case, without_place
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.spec.writing import UnwritableError

REPLAY, _VALIDATE = "replay-", "validate-"
_TIME = "9:58"
_TWO_KEYFRAMES = "defect.two-keyframes"

Lines = list[tuple[int, Json]]
"""Each with its depth."""


def families(sources: Sources) -> Iterator[Family]:
    for name in (name for topic, names in sources.topics.items() if topic.startswith(REPLAY) for name in names):
        twin_id = _VALIDATE + name.removeprefix(REPLAY)
        yield Family(twin_id, partial(_case, sources, name, twin_id))


def _case(sources: Sources, name: str, twin_id: str) -> Iterator[Case]:
    case = sources.written[name]
    if game := twin_of(sources, case):
        shown = "A stack block and a keyframe agree" if name in _data()["stack_entries"] else "A keyframe agrees"
        defects = (
            [_TWO_KEYFRAMES] if has_keyframes_in_a_row(game) and _TWO_KEYFRAMES in sources.spec.requirements else []
        )
        label = Label(twin_id, f"{shown} with the state that {name} leaves.", [*case.covers, *defects], case.where)
        yield replace(valid_case(label, [game]), neighbour=name)


def twin_of(sources: Sources, case: Case) -> GameText | None:
    if not case.id.startswith(REPLAY) or case.kind != "valid" or case.warnings or sources.games(case.id)[1:]:
        return None
    stack = _data()["stack_entries"].get(case.id, [])
    return twin(sources, sources.games(case.id)[0], stack, case.id in _data()["go_on_to_a_turn"])


def twin(sources: Sources, game: GameText, stack: Sequence[Json] = (), leaves_pregame: bool = False) -> GameText | None:
    """None if the game is over, or if no lines can show its state. `stack` holds the entries of its stack."""
    *_, last = game.body
    goes_on = last.json.get("type") == sources.gap["type"]
    if (
        not goes_on
        or len(stack) != len(game.state.get("stack", ()))
        or not all(map(can_be_listed, game.state.get("objects", ())))
    ):
        return None
    depth, state = last.json["depth"], _emptied(game.state)
    lines = [*_stack_shown(game, stack, depth), *_pools_lost(sources, game, depth)]
    if state["turn"] or leaves_pregame:
        first, second = (player["name"] for player in state["players"])
        state |= {"turn": state["turn"] + 1, "active": second if state.get("active") == first else first}
        lines, depth = lines + turn(state), 2
    else:
        lines += keyframe(state)
    try:
        added = [sources.written_line(_TIME, *line, True) for line in lines]
    except UnwritableError:
        return None
    added.append(sources.written_line(last.time, depth, without_place(last.json)))
    return game.spliced(len(game.body) - 1, len(game.body), added)._replace(state=state)


def turn(state: Json) -> Lines:
    """The start of the state's turn, down to its first step."""
    start = {"type": "turn", "number": state["turn"], "player": state["active"]}
    return [(0, start), *keyframe(state), (1, {"type": "step", "step": "untap"})]


def can_be_listed(entry: Json) -> bool:
    """Whether a keyframe may have the entry. A permanent's has types, and power and toughness if it is a creature."""
    types = entry.get("types", ())
    fits = types == "?" or (bool(types) and ("creature" in types) == ("pt" in entry))
    return fits or entry.get("zone") != "battlefield"


def has_keyframes_in_a_row(game: GameText) -> bool:
    types = [line.json["type"] for line in game.body if line.json and line.json["depth"] < 2]
    return ("keyframe", "keyframe") in pairwise(types)


def keyframe(state: Json) -> Lines:
    players = [{"type": "keyframe-player", "player": it["name"]} | _without(it, "name") for it in state["players"]]
    day_night = [{"type": state["day_night"]}] if "day_night" in state else []
    return [(1, {"type": "keyframe"}), *((2, entry) for entry in (*players, *day_night, *state.get("objects", ())))]


def _emptied(state: Json) -> Json:
    return _without(state, "stack") | {"players": [_without(player, "pool") for player in state["players"]]}


def _without(members: Json, key: str) -> Json:
    return {name: value for name, value in members.items() if name != key}


def _stack_shown(game: GameText, stack: Sequence[Json], depth: int) -> Lines:
    """The stack's block, and then the end of each object on it, since a keyframe needs an empty stack."""
    block = [(depth, {"type": "priority", "player": game.state["players"][0]["name"]}), (depth + 1, {"type": "stack"})]
    ends = [(depth, {"type": "untracked", "object": it.get("object") or {"id": it["id"]}}) for it in stack]
    return [*block, *((depth + 2, entry) for entry in stack), *ends] if stack else []


def _pools_lost(sources: Sources, game: GameText, depth: int) -> Lines:
    check = sources.spec.checks.get("check.keyframe-pools")
    waived = [word for tag in sources.spec.setting("waiver_tags") for word in game.tags.get(tag, "").split()]
    return [
        (depth, {"type": "lose-mana", "player": it["name"], "mana": it["pool"], "cause": {"rule": "empty-pool"}})
        for it in game.state["players"]
        if "pool" in it and check and check.waived_by not in waived
    ]


@cache
def _data() -> Any:
    return json.loads(Path(__file__).with_suffix(".json").read_bytes())
