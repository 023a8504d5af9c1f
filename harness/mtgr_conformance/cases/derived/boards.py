"""Small games that start from a given state, for the rules about the state."""

from collections.abc import Iterable, Sequence

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived.phrases import Json, fields_of
from mtgr_conformance.cases.derived.records import GameText, Label, valid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.twins import turn, twin
from mtgr_conformance.spec.state import Holder, StateField

BATTLEFIELD, LIBRARY, STACK = "battlefield", "library", "stack"
OWNER = "A"
NAME = "Front // Back"
ANCHOR = {"id": "#1", "name": "A"}
"""The first object of every board. The plainest line of a statement names it."""
BY_UNKNOWN: Json = {"cause": {"unknown": True}}
KINDS = ("card", "token", "hidden")
COUNTER = "oil"

_TIME = "0:01"
_COUNTERS = [{"name": COUNTER, "count": 2}, {"name": "time", "count": 3}]
_PLAIN_ENTRIES: dict[str, Json] = {
    BATTLEFIELD: {"player": OWNER, "types": ["land"]},
    LIBRARY: {"player": OWNER},
    "hand": {"player": OWNER},
    "graveyard": {"player": OWNER},
    "exile": {},
    "command": {},
    "ante": {},
    "outside:sideboard": {"player": OWNER, "companion": True},
}
"""The least that an object's entry says in each zone where it is listed."""
_EXAMPLES: dict[str, Json] = {
    BATTLEFIELD: {
        "face": "Back",
        "types": ["artifact", "creature"],
        "pt": {"power": 4, "toughness": 5},
        "tapped": True,
        "attached": ANCHOR["id"],
        "goaded": ["B", "A"],
    },
    LIBRARY: {"position": {"end": "top", "n": 1}},
    "exile": {"with": ANCHOR["id"], "adventure": OWNER},
}
"""A value for each field, in the zone where it makes sense. A field that is not here gets one on the battlefield."""
ZONES = tuple(_PLAIN_ENTRIES)


def shown_fields(sources: Sources, holder: Holder) -> list[StateField]:
    return [field for field in sources.spec.state.values() if field.holder == holder and field.clause]


def plain_entry(number: int, zone: str, kind: str = "card") -> Json:
    reference = {"id": f"#{number}"} | ({} if kind == "hidden" else {"name": NAME})
    return {"type": "keyframe-object", "object": reference, "zone": zone, **_PLAIN_ENTRIES[zone]}


def full_entry(sources: Sources, number: int, zone: str, kind: str = "card") -> Json:
    """With every field that makes sense in the zone."""
    entry, known = (
        plain_entry(number, zone, kind),
        {name for it in (*_EXAMPLES.values(), *_PLAIN_ENTRIES.values()) for name in it},
    )
    for field in shown_fields(sources, "object"):
        if field.name in _EXAMPLES.get(zone, ()):
            entry[field.name] = _EXAMPLES[zone][field.name]
        elif field.name == "counters":
            entry[field.name] = _COUNTERS
        elif field.name not in known and zone == BATTLEFIELD and field.clause:
            entry |= fields_of(sources.statements.phrases.forms(field.clause)[-1])
    if "position" in entry:
        entry["position"] = entry["position"] | {"n": number}
    return {key: value for key, value in entry.items() if key != "face" or kind != "hidden"}


def board(sources: Sources, entries: Sequence[Json], kinds: Sequence[str] = ()) -> GameText:
    """A game in its first step, with the anchor and the objects of the entries: cards, unless `kinds` says."""
    entries = [plain_entry(1, BATTLEFIELD) | {"object": ANCHOR}, *entries]
    kinds = ["card", *(kinds or ["card"] * (len(entries) - 1))]
    players = [player | {"counters": _COUNTERS} for player in sources.scene.state["players"]]
    state = {"turn": 1, "active": OWNER, "day_night": "night", "players": players, "objects": entries}
    *start, last = sources.scene.body
    # After an `incomplete`, a keyframe may set any state.
    made = [*((1, new(*it)) for it in zip(entries, kinds, strict=True)), (1, sources.gap)]
    lines = [sources.written_line(_TIME, *line) for line in (*made, *turn(state))]
    end = sources.written_line(last.time, 2, sources.gap)
    return sources.scene._replace(body=[*start, *lines, end], state=state)


def played(sources: Sources, game: GameText, events: Iterable[Json], state: Json) -> GameText:
    """The board after the events, which change its state in those members."""
    lines = [sources.written_line(_TIME, 2, event, True) for event in events]
    return game.spliced(len(game.body) - 1, len(game.body) - 1, lines)._replace(state=game.state | state)


def resynced(sources: Sources, game: GameText, state: Json) -> GameText:
    """The board after a gap, and a keyframe that changes its state in those members."""
    state = game.state | {"turn": game.state["turn"] + 1} | state
    gap = (2, sources.gap)
    lines = [sources.written_line(_TIME, *line, True) for line in (gap, *turn(state))]
    return game.spliced(len(game.body) - 1, len(game.body) - 1, lines)._replace(state=state)


def shown(sources: Sources, label: Label, games: Iterable[GameText]) -> Case:
    """Each game, for `replay`, and its twin, for `validate`."""
    both = [it for game in games for it in (game, twin(sources, game)) if it]
    return valid_case(label, both, lambda: [valid_case(label, [game]) for game in both])


def choosing(reference: Json, choice: Json) -> Json:
    """The line that adds the choice, as a stack entry has it, to an object's."""
    if choice["kind"] == "target":
        return {key: it for key, it in choice.items() if key != "kind"} | {"type": "target", "object": reference}
    return {"type": "choose", "object": reference, "choice": choice}


def new(entry: Json, kind: str) -> Json:
    line = {"type": f"new-{kind}", **entry["object"], "owner": OWNER, "zone": entry["zone"]}
    types = {"types": _PLAIN_ENTRIES[BATTLEFIELD]["types"]} if entry["zone"] == BATTLEFIELD and kind != "hidden" else {}
    return line | types | (BY_UNKNOWN if kind in ("token", "copy") else {})
