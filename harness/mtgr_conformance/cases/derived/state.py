"""Each field of an object, in each zone: cleared or kept by a move, given and taken by a keyframe, and wrong in one."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import boards
from mtgr_conformance.cases.derived.boards import BATTLEFIELD, BY_UNKNOWN, KINDS, ZONES, full_entry, plain_entry
from mtgr_conformance.cases.derived.faults import WrongLine, last_line, right_and_wrong
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.records import Family
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import slug
from mtgr_conformance.cases.derived.twins import can_be_listed, twin


def families(sources: Sources) -> Iterator[Family]:
    for zone in ZONES:
        name = slug(zone)
        yield Family(f"derived-state/leaving-{name}", partial(_leaving, sources, zone))
        yield Family(f"derived-state/resync-in-{name}", partial(_resync, sources, zone))
        yield Family(f"derived-state/listed-in-{name}", partial(_listed, sources, zone))


def _leaving(sources: Sources, zone: str) -> Iterator[Case]:
    routes: list[Json] = [{"type": "move", "to": to, **BY_UNKNOWN} for to in ZONES] + [{"type": "play"}]
    trips = list(product(routes, KINDS))
    entries = [full_entry(sources, number, zone, kind) for number, (_, kind) in enumerate(trips, 2)]
    game = boards.board(sources, entries, [kind for _, kind in trips])
    events, after = [], []
    for (route, _), entry in zip(trips, entries, strict=True):
        moved = plain_entry(0, route.get("to", BATTLEFIELD)) | {"object": entry["object"]}
        written = {"types": moved["types"]} if "types" in moved else {}
        events.append(route | {"object": entry["object"], "from": zone} | written)
        kept = [it.name for it in boards.shown_fields(sources, "object") if it.on_zone_change == "kept"]
        if "companion" not in moved:  # Any other object outside the game is not listed.
            after.append(moved | {name: entry[name] for name in kept if name in entry})
    first, second = game.state["players"]
    growth = sum((event.get("to") == "library") - (zone == "library") for event in events)
    state = {
        "objects": game.state["objects"][:1] + after,
        "players": [first | {"library": first["library"] + growth}, second],
    }
    about = f"Cards, tokens and hidden cards with every field that they can have in {zone} go to each zone."
    label = sources.label(f"derived-state/leaving-{slug(zone)}", about, ["replay.zone-clears", "replay.zone-fields"])
    yield boards.shown(sources, label, [boards.played(sources, game, events, state)])


def _half_full(sources: Sources, zone: str, full_first: bool) -> list[Json]:
    """An object of each kind with every field, and one of each with none."""
    return [
        full_entry(sources, number, zone, kind)
        if (number - 2 < len(KINDS)) == full_first
        else plain_entry(number, zone, kind)
        for number, kind in enumerate(KINDS * 2, 2)
    ]


def _resync(sources: Sources, zone: str) -> Iterator[Case]:
    game = boards.board(sources, _half_full(sources, zone, True), KINDS * 2)
    anchor, other_zone = game.state["objects"][0], "ante" if zone == "exile" else "exile"
    exchanged = {"objects": [anchor, *_half_full(sources, zone, False)], "players": sources.scene.state["players"]}
    moved = {"objects": [anchor, *(plain_entry(number, other_zone, kind) for number, kind in enumerate(KINDS * 2, 2))]}
    fewer = {"objects": [anchor, game.state["objects"][-1]]}
    games = [boards.resynced(sources, game, state) for state in (exchanged, moved)]
    if "companion" not in plain_entry(0, zone):  # An object outside the game does not end when it is left out.
        games.append(boards.resynced(sources, boards.resynced(sources, game, fewer), exchanged))
    about = f"After a gap, a keyframe gives and takes each field of objects in {zone}, moves them and brings them back."
    label = sources.label(f"derived-state/resync-in-{slug(zone)}", about, ["replay.keyframe-objects"])
    yield boards.shown(sources, label, games)


def _listed(sources: Sources, zone: str) -> Iterator[Case]:
    """A keyframe that is right, and then one for each field that is missing from an entry, or needless."""
    name, check = f"derived-state/listed-in-{slug(zone)}", "check.keyframe-object"
    game = boards.board(sources, _half_full(sources, zone, True), KINDS * 2)
    if check not in sources.spec.checks or not (right := twin(sources, game)):
        return
    entries, faults = game.state["objects"], []
    for (at, kind), field in product(enumerate(KINDS, 1), sources.spec.checks[check].compares):
        full, plain = entries[at], entries[at + len(KINDS)]
        if field in full and field not in ("object", "zone"):
            wrongs = {"missing": {key: it for key, it in full.items() if key != field}}
            wrongs |= {} if field in plain else {"needless": plain | {field: full[field]}}
            faults += [
                WrongLine(f"{kind}-{slug(field)}-{how}", check, last_line(right, object=wrong["object"])[0], wrong)
                for how, wrong in wrongs.items()
                if can_be_listed(wrong)
            ]
    yield from right_and_wrong(sources, name, right, faults)
