"""What may be done at a table: ways to make an object, and steps that change it."""

from collections.abc import Callable, Iterable
from functools import partial

from mtgr_conformance.cases.derived.boards import BATTLEFIELD, LIBRARY, NAME, STACK, ZONES
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.table import LIBRARY_SIZE, Table, Thing, need

Start = Callable[[Table, str], Thing]
"""Makes an object for an owner."""
Step = Callable[[Table, Thing], Thing | None]
"""Does something to it, and may hand the series on to another object."""

ANY = "any"
KINDS = ("card", "token", "copy")
CREATURE: Json = {"types": ["creature"], "pt": {"power": 2, "toughness": 3}}
_MODELS = ("Left // Right", None)
"""The names of each game's first objects, which the others copy, target and are caused by."""


def set_table(sources: Sources, library: int = LIBRARY_SIZE) -> Table:
    table = Table(sources, library)
    for name, player in zip(_MODELS, table.players, strict=True):
        table.new("card", player, BATTLEFIELD, name, CREATURE)
    return table


def made(kind: str, zone: str, name: str | None = NAME, **clauses: object) -> Start:
    """`ANY` is the table's kind."""
    entering = CREATURE | clauses if zone == BATTLEFIELD else clauses

    def start(table: Table, owner: str) -> Thing:
        chosen = kind if kind != ANY else "card" if (table.kind, zone) == ("token", STACK) else table.kind
        return table.new(chosen, owner, zone, name, entering, table.things[0] if chosen == "copy" else None)

    return start


def to(zone: str, verb: str = "move", clauses: Json | None = None) -> Step:
    written = (CREATURE if zone == BATTLEFIELD else {}) | (clauses or {})
    return lambda table, it: table.move(it, zone, written, verb)


def ability(table: Table, owner: str, kind: str = "loyalty") -> Thing:
    return table.new_of("ability", table.things[0], owner, {"kind": kind, "text": "Scry 1."})


def on_stack(sources: Sources) -> dict[str, Start]:
    """Each kind of thing that can be there."""
    starts = {kind: made(kind, STACK) for kind in ("card", "copy")} | {"hidden": made("hidden", STACK, None)}
    starts |= {f"{kind}-ability": partial(ability, kind=kind) for kind in sources.spec.words("ABILITY_KIND")}
    return starts | {"ability-copy": copied_ability}


def copied_ability(table: Table, owner: str) -> Thing:
    """The original and its source are the other player's."""
    other = table.other(owner)
    source = next(it for it in table.things if it.owner == other)
    return table.copy_ability(table.new_of("ability", source, other, {"kind": "triggered"}), owner)


def become_copy(model: int, table: Table, it: Thing, anywhere: bool = False) -> None:
    name = table.things[model].name
    need((anywhere or it.zone == BATTLEFIELD) and (name or not it.clauses.get("face")))
    table.say("become-copy", it, {"of": table.things[model].reference, **table.cause})
    it.own_name, it.name = it.own_name or [it.name], name


def identify(table: Table, it: Thing) -> None:
    need(it.kind == "hidden" and not it.own_name)
    table.say("identify", it, {"name": NAME})
    it.kind, it.name = "card", NAME


def control(table: Table, it: Thing) -> None:
    need(it.zone in (BATTLEFIELD, STACK))
    it.controller = table.other(it.controller)
    table.say("control", it, {"player": it.controller, **table.cause})


def with_dependants(start: Start, table: Table, owner: str) -> Thing:
    """Two cards are exiled with it, another is attached to it, and an effect is of it."""
    it = start(table, owner)
    for player in table.players:
        table.move(table.new("hidden", player, "hand", None, {}), "exile", {"with": it.id})
    aura = table.new("card", owner, BATTLEFIELD, "Aura", {"types": ["enchantment"]})
    table.say("attach", aura, {"to": it.reference, **table.cause})
    aura.clauses["attached"] = it.id
    table.new_of("effect", it, owner, {})
    return it


def goad(kind: str, table: Table, it: Thing) -> None:
    need(it.zone == BATTLEFIELD)
    player = table.other(it.owner) if kind == "player" else it.controller
    table.say("goad", it, {"cause": {kind: player if kind == "player" else it.id}})
    it.clauses["goaded"] = list(dict.fromkeys([*it.clauses.get("goaded", ()), player]))


def goad_by(start: Start, kind: str, table: Table, it: Thing) -> None:
    goader = start(table, table.other(it.owner))
    table.say("goad", it, {"cause": {kind: goader.id}})
    it.clauses["goaded"] = [goader.controller]


def end_goad(table: Table, it: Thing) -> None:
    table.say("end-goad", it, {"player": it.owner, **table.cause})
    it.clauses["goaded"] = [player for player in it.clauses.get("goaded", ()) if player != it.owner]


def counters(name: str, count: int, table: Table, it: Thing) -> None:
    counts = {counter["name"]: counter["count"] for counter in it.clauses.get("counters", ())}
    table.say("counters", it, {"counter": name, "old": counts.get(name, 0), "new": count, **table.cause})
    it.clauses["counters"] = [{"name": key, "count": n} for key, n in sorted((counts | {name: count}).items()) if n]


def by_rule(rule: str, step: Step, table: Table, it: Thing) -> None:
    table.cause = {"cause": {"rule": rule}}
    step(table, it)


def misreported(zone: str, step: Step, table: Table, it: Thing) -> None:
    """After a gap, a change of zone whose line says that it starts from that zone."""
    need(zone != it.zone)
    table.lines.append((2, table.sources.gap))
    step(table, it)
    table.lines[-1][1]["from"] = zone


def cost(table: Table, it: Thing) -> None:
    """Where no cost is known, the old one is any, and differs from each that it had."""
    old, it.cost = it.cost or ["9"], [*(it.cost or ["1"]), "G"]
    table.say("cost", it, {"old": old, "new": it.cost, **table.cause})


def choose(table: Table, it: Thing) -> None:
    """A number, or what a target could also be."""
    choices: list[Json] = [{"kind": "x", "value": len(it.choices)}, {"kind": "player", "player": it.owner}]
    choices += [{"kind": "object", "object": table.things[0].reference}]
    table.choose(it, choices[len(table.lines) % len(choices)])


def target(table: Table, it: Thing) -> None:
    target = {"player": it.owner} if len(it.choices) % 2 else table.things[0].reference
    table.choose(it, {"kind": "target", "target": target, "amount": len(it.choices)})


def after(start: Start, *steps: Step) -> Start:
    def prepared(table: Table, owner: str) -> Thing:
        it = start(table, owner)
        for step in steps:
            step(table, it)
        return it

    return prepared


def enters(how: str, clauses: Json, table: Table, it: Thing) -> None:
    """By a verb that moves it, or as a new object of that kind."""
    if how in ("move", "play"):
        need(how == "move" or "attacking" not in clauses)
        table.move(it, BATTLEFIELD, clauses, how)
    else:
        printing = {"print": {"set": "a", "number": "1"}, "src": ["a:1"]} if how == "card" else {}
        table.new(how, it.owner, BATTLEFIELD, NAME, clauses | printing, it if how == "copy" else None)


def copy(follow: bool, table: Table, it: Thing) -> Thing:
    need(it.kind != "hidden" and it.zone in (BATTLEFIELD, STACK))
    player, entering = table.other(it.owner), CREATURE if it.zone == BATTLEFIELD else {}
    if it.source:
        new = table.copy_ability(it, player)
    else:
        new = table.new("copy", player, str(it.zone), it.name, entering, it)
    return new if follow else it


def in_library(positions: Iterable[tuple[str, int]], table: Table, owner: str) -> Thing:
    for end, n in positions:
        table.new("hidden", owner, LIBRARY, None, {"position": {"end": end, "n": n}})
    return table.new("hidden", owner, "exile", None, {})


def library_move(start: tuple[str, int] | None, step: Step, table: Table, it: Thing) -> None:
    """Twice, the second time with the card that is there by then. With no start, it is a card from a hand."""
    for _ in range(2):
        cards = [card for card, end, n in table.positions(it.owner) if (end, n) == start]
        for card in cards if start else [table.new("hidden", it.owner, "hand", None, {})]:
            step(table, card)


CAST, PLAY = to(STACK, "cast"), to(BATTLEFIELD, "play")
PASSAGES: dict[str, Step] = {zone: to(zone) for zone in (*ZONES, STACK)} | {"cast": CAST, "play": PLAY}
"""Each way to change zone."""
