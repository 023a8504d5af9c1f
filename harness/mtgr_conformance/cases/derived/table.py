"""A game that is written move by move, with the state that the requirements of replay give each move.

It knows only moves that are valid and touch no open point, and shares no code with the reference.
"""

from dataclasses import dataclass, field

from mtgr_conformance.cases.derived.boards import BATTLEFIELD, BY_UNKNOWN, LIBRARY, OWNER, STACK, choosing
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.records import GameText
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.twins import Lines, keyframe, turn, twin

BY_RESOLVING: Json = {"cause": {"rule": "resolve"}}
LIBRARY_SIZE = 400
_SHOWS_OWNER = (LIBRARY, "hand", "graveyard")
_NOT_KEPT = ("attacking", "print", "src")


class UnfitError(Exception):
    """The move would fail a check, or touch an open point."""


def need(condition: object) -> None:
    if not condition:
        raise UnfitError


@dataclass(eq=False)
class Thing:
    """An object of the game."""

    id: str
    kind: str
    owner: str
    controller: str
    zone: str | None
    name: str | None
    clauses: Json
    """What its entry says beside its zone and player."""
    source: "Thing | None" = None
    own_name: list[str | None] = field(default_factory=list)
    choices: list[Json] = field(default_factory=list)
    inherits_targets: bool = False
    cost: list[str] | None = None

    @property
    def reference(self) -> Json:
        return {"id": self.id} | ({} if self.name is None else {"name": self.name})

    @property
    def faces(self) -> list[str]:
        return [] if self.name is None else self.name.split(" // ", 1)

    def entry(self) -> Json:
        """In a keyframe or, on the stack, in a `stack` block."""
        clauses = {key: value for key, value in self.clauses.items() if value not in (None, False, [])}
        shown = clauses | {"controller": self.controller} | ({"choices": self.choices} if self.choices else {})
        if self.source:
            type_ = "stack-ability" if self.zone == STACK else "keyframe-effect"
            return {"type": type_, "id": self.id, "of": self.source.reference, **shown}
        if self.zone == STACK:
            return {"type": "stack-spell", "object": self.reference, **shown}
        player = {"player": self.owner} if self.zone in _SHOWS_OWNER else {}
        player = {"player": self.controller} if self.zone == BATTLEFIELD or self.kind == "emblem" else player
        return {"type": "keyframe-object", "object": self.reference, "zone": self.zone, **player, **clauses}


class Table:
    def __init__(self, sources: Sources, library: int = LIBRARY_SIZE) -> None:
        self.sources = sources
        self.players = {it["name"]: it | {"library": library} for it in sources.scene.state["players"]}
        self.things: list[Thing] = []
        self.stack: list[Thing] = []
        self.turn, self.made = 1, 0
        self.cause = BY_UNKNOWN
        """For the lines that need one, and on whose effect it has no bearing."""
        self.kind = "card"
        """What to make where a card, a token and a copy do equally well."""
        self.lines: Lines = [*keyframe(self.state()), *turn(self.state())]

    def other(self, player: str) -> str:
        return next(str(name) for name in self.players if name != player)

    def state(self) -> Json:
        objects = [it.entry() for it in self.things if it.zone != STACK and not str(it.zone).startswith("outside:")]
        lists = {"stack": [it.id for it in self.stack], "objects": objects}
        state = {"turn": self.turn, "active": OWNER, "players": [dict(it) for it in self.players.values()]}
        return state | {key: items for key, items in lists.items() if items}

    def game(self) -> GameText:
        scene, write = self.sources.scene, self.sources.written_line
        lines = [write("0:01", depth, line, True) for depth, line in self.lines]
        body = [*scene.body[:2], *lines, write(scene.body[-1].time, 2, self.sources.gap)]
        return scene._replace(body=body, state=self.state())

    def games(self) -> list[GameText]:
        """The game, for `replay`, and its twin, for `validate`."""
        game = self.game()
        return [it for it in (game, twin(self.sources, game, [it.entry() for it in self.stack])) if it]

    def say(self, type_: str, thing: Thing, fields: Json) -> None:
        self.lines.append((2, {"type": type_, "object": thing.reference, **fields}))

    def pause(self) -> None:
        """A keyframe that is checked, and one after a gap. Each repeats the state, and keeps what it cannot show."""
        need(not self.stack)
        self.turn += 1
        self.lines += turn(self.state())
        self.resync()

    def resync(self) -> None:
        """A gap, and a keyframe of the things as they are by now."""
        self.turn += 1
        self.lines += [(2, self.sources.gap), *turn(self.state())]

    def new(self, kind: str, owner: str, zone: str, name: str | None, clauses: Json, of: Thing | None = None) -> Thing:
        need(zone != STACK or kind != "token")
        thing = self._added(kind, owner, zone, name, clauses)
        line = {"type": f"new-{kind}", **thing.reference, "owner": owner, "zone": zone, **clauses}
        line |= (self.cause if kind in ("token", "copy") else {}) | ({"of": of.reference} if of else {})
        self.lines.append((2, line))
        if of and zone == STACK:
            thing.choices, thing.inherits_targets = of.choices, True
        return thing

    def new_of(self, kind: str, source: Thing, controller: str, clauses: Json) -> Thing:
        """An effect, or an ability on the stack."""
        thing = self._added(kind, controller, STACK if kind == "ability" else None, None, clauses)
        thing.source = source
        line = {"type": f"new-{kind}", "id": thing.id, "of": source.reference, "controller": controller, **clauses}
        self.lines.append((2, line | ({"in_stack": True} if thing.zone else self.cause)))
        return thing

    def new_emblem(self, owner: str, text: str) -> Thing:
        emblem = self._added("emblem", owner, "command", None, {"emblem": text})
        self.lines.append((2, {"type": "new-emblem", "id": emblem.id, "text": text, "owner": owner, **self.cause}))
        return emblem

    def copy_ability(self, ability: Thing, controller: str) -> Thing:
        copy = self._added(ability.kind, controller, STACK, None, ability.clauses)
        copy.source, copy.choices, copy.inherits_targets = ability.source, ability.choices, True
        line = {"type": "new-ability-copy", "id": copy.id, "of": ability.reference, "controller": controller}
        self.lines.append((2, line | self.cause))
        return copy

    def choose(self, thing: Thing, choice: Json) -> None:
        self.lines.append((2, choosing(thing.reference, choice)))
        if choice["kind"] == "target" and thing.inherits_targets:
            thing.choices, thing.inherits_targets = [it for it in thing.choices if it["kind"] != "target"], False
        thing.choices = [*thing.choices, choice]

    def transform(self, thing: Thing) -> None:
        need(thing.zone == BATTLEFIELD and thing.name)
        self.say("transform", thing, self.cause)
        front, back = (*thing.faces, None)[:2]
        thing.clauses["face"] = back if thing.clauses.get("face") in (None, front) else None

    def end(self, thing: Thing, verb: str = "cease") -> None:
        self.say(verb, thing, self.cause if verb == "cease" else {})
        self.things.remove(thing)
        self.stack = [it for it in self.stack if it is not thing]

    def shuffle(self, thing: Thing) -> None:
        """Its owner's library."""
        self.lines.append((2, {"type": "shuffle", "player": thing.owner, **self.cause}))
        self.things = [it for it in self.things if (it.zone, it.owner) != (LIBRARY, thing.owner)]

    def move(self, thing: Thing, to: str, clauses: Json, verb: str = "move") -> None:
        start = thing.zone
        need(not thing.source and (start, to) != (BATTLEFIELD, BATTLEFIELD))
        need(verb == "move" or start not in (BATTLEFIELD, STACK))
        need(thing.controller == thing.owner or (to != BATTLEFIELD and STACK not in (start, to)))
        self.say(verb, thing, {"from": start} | ({"to": to} | self.cause if verb == "move" else {}) | clauses)
        if start == BATTLEFIELD and thing.own_name:
            thing.name = thing.own_name.pop()
        need(thing.name is not None or "face" not in clauses)
        resolves = (start, to) == (STACK, "exile") and BY_RESOLVING.items() <= clauses.items()
        has_adventure = resolves and thing.clauses.get("face") in thing.faces[1:]
        if start == LIBRARY:
            self._leave_library(thing, clauses.get("as"))
        thing.zone, thing.clauses = None, self._those(thing.clauses, "kept") | self._those(clauses, "written")
        if to == LIBRARY:
            self._enter_library(thing, clauses)
        thing.zone = to
        thing.clauses |= {"adventure": thing.controller} if has_adventure else {}
        self.stack = [thing] * (to == STACK) + [it for it in self.stack if it is not thing]
        if to == STACK:
            thing.choices, thing.cost = [], None
        for linked in self.things if (start, to) != (STACK, BATTLEFIELD) else ():
            if linked.clauses.get("with") == thing.id:
                del linked.clauses["with"]

    def positions(self, owner: str) -> list[tuple[Thing, str, int]]:
        cards = (it for it in self.things if it.owner == owner and it.zone == LIBRARY and "position" in it.clauses)
        return [(it, it.clauses["position"]["end"], it.clauses["position"]["n"]) for it in cards]

    def _those(self, clauses: Json, on_zone_change: str) -> Json:
        fields = ((key, self.sources.spec.state.get(f"object.{key}")) for key in clauses)
        return {key: clauses[key] for key, it in fields if it and it.on_zone_change == on_zone_change}

    def _added(self, kind: str, owner: str, zone: str | None, name: str | None, clauses: Json) -> Thing:
        self.made += 1
        kept = {key: value for key, value in clauses.items() if key not in _NOT_KEPT}
        self.things.append(Thing(f"#{self.made}", kind, owner, owner, zone, name, kept))
        if zone == STACK:
            self.stack.insert(0, self.things[-1])
        return self.things[-1]

    def _leave_library(self, card: Thing, reason: str | None) -> None:
        at = card.clauses.pop("position", {"end": "top", "n": 1} if reason in ("draw", "mill") else None)
        self.players[card.owner]["library"] -= 1
        for other, end, n in self.positions(card.owner):
            need(reason not in ("draw", "mill") or (end, n) != ("top", 1))
            if at is None:
                del other.clauses["position"]
            elif end == at["end"] and n > at["n"]:
                other.clauses["position"] = {"end": end, "n": n - 1}

    def _enter_library(self, card: Thing, line: Json) -> None:
        place, nth, size = line.get("place"), line.get("nth", 1), self.players[card.owner]["library"]
        need(line.get("nth", 0) <= size)
        self.players[card.owner]["library"] += 1
        for other, end, n in self.positions(card.owner):
            if place is None:
                del other.clauses["position"]
            elif n >= nth if end == place else "nth" in line and size - n + 1 < nth:
                other.clauses["position"] = {"end": end, "n": n + 1}
        if place and "random" not in line:
            card.clauses["position"] = {"end": place, "n": nth}
