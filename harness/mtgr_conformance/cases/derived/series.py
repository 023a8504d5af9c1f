"""Every short series of the moves that bear on one part of the state, where a slip needs two or three together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived.boards import BATTLEFIELD, BY_UNKNOWN, LIBRARY, NAME, STACK, ZONES
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.records import Family, valid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.table import BY_RESOLVING, LIBRARY_SIZE, Table, Thing, UnfitError, need

Start = Callable[[Table, str], Thing]
"""Makes an object for an owner."""
Step = Callable[[Table, Thing], Thing | None]
"""Does something to it, and may hand the series on to another object."""

CREATURE: Json = {"types": ["creature"], "pt": {"power": 2, "toughness": 3}}
_MODELS = ("Left // Right", None)
"""The names of each game's first objects, which the others copy, target and are caused by."""
_CAUSES = ({"object": "#1"}, {"rule": "sba"}, {"cost": "#2"}, {"player": "B"}, {"rule": "duration"})
_ENDINGS = [BY_UNKNOWN, *({"cause": it} for it in _CAUSES), BY_UNKNOWN | {"replacements": ["#1"]}]
_KNOWN_LIBRARY = 7


def made(kind: str, zone: str, name: str | None = NAME, **clauses: object) -> Start:
    entering = CREATURE | clauses if zone == BATTLEFIELD else clauses
    return lambda table, owner: table.new(kind, owner, zone, name, entering)


def to(zone: str, verb: str = "move", clauses: Json | None = None) -> Step:
    written = (CREATURE if zone == BATTLEFIELD else {}) | (clauses or {})
    return lambda table, it: table.move(it, zone, written, verb)


def _ability(table: Table, owner: str) -> Thing:
    return table.new_of("ability", table.things[0], owner, {"kind": "loyalty", "text": "Scry 1."})


def _become_copy(model: int, table: Table, it: Thing) -> None:
    name = table.things[model].name
    need(it.zone == BATTLEFIELD and it.kind != "hidden" and (name or not it.clauses.get("face")))
    table.say("become-copy", it, {"of": table.things[model].reference, **table.cause})
    it.own_name, it.name = it.own_name or [it.name], name


def _identify(table: Table, it: Thing) -> None:
    need(it.kind == "hidden")
    table.say("identify", it, {"name": NAME})
    it.kind, it.name = "card", NAME


def _control(table: Table, it: Thing) -> None:
    need(it.zone in (BATTLEFIELD, STACK))
    it.controller = table.other(it.controller)
    table.say("control", it, {"player": it.controller, **table.cause})


def _with_dependants(start: Start, table: Table, owner: str) -> Thing:
    """Two cards are exiled with it, another is attached to it, and an effect is of it."""
    it = start(table, owner)
    for player in table.players:
        table.move(table.new("hidden", player, "hand", None, {}), "exile", {"with": it.id})
    aura = table.new("card", owner, BATTLEFIELD, "Aura", {"types": ["enchantment"]})
    table.say("attach", aura, {"to": it.reference, **table.cause})
    aura.clauses["attached"] = it.id
    table.new_of("effect", it, owner, {})
    return it


def _goad(kind: str, table: Table, it: Thing) -> None:
    need(it.zone == BATTLEFIELD)
    player = table.other(it.owner) if kind == "player" else it.controller
    table.say("goad", it, {"cause": {kind: player if kind == "player" else it.id}})
    it.clauses["goaded"] = list(dict.fromkeys([*it.clauses.get("goaded", ()), player]))


def _end_goad(table: Table, it: Thing) -> None:
    table.say("end-goad", it, {"player": it.owner, **table.cause})
    it.clauses["goaded"] = [player for player in it.clauses.get("goaded", ()) if player != it.owner]


def _counters(name: str, count: int, table: Table, it: Thing) -> None:
    counts = {counter["name"]: counter["count"] for counter in it.clauses.get("counters", ())}
    table.say("counters", it, {"counter": name, "old": counts.get(name, 0), "new": count, **table.cause})
    it.clauses["counters"] = [{"name": key, "count": n} for key, n in sorted((counts | {name: count}).items()) if n]


def cost(table: Table, it: Thing) -> None:
    """Where no cost is known, the old one is any, and differs from each that it had."""
    old, it.cost = it.cost or ["9"], [*(it.cost or ["1"]), "G"]
    table.say("cost", it, {"old": old, "new": it.cost, **table.cause})


def _choose(table: Table, it: Thing) -> None:
    table.choose(it, {"kind": "x", "value": len(it.choices)})


def _target(table: Table, it: Thing) -> None:
    target = {"player": it.owner} if len(it.choices) % 2 else table.things[0].reference
    table.choose(it, {"kind": "target", "target": target, "amount": len(it.choices)})


def after(start: Start, *steps: Step) -> Start:
    def prepared(table: Table, owner: str) -> Thing:
        it = start(table, owner)
        for step in steps:
            step(table, it)
        return it

    return prepared


def _enters(how: str, clauses: Json, table: Table, it: Thing) -> None:
    """By a verb that moves it, or as a new object of that kind."""
    if how in ("move", "play"):
        need(how == "move" or "attacking" not in clauses)
        table.move(it, BATTLEFIELD, clauses, how)
    else:
        printing = {"print": {"set": "a", "number": "1"}, "src": ["a:1"]} if how == "card" else {}
        table.new(how, it.owner, BATTLEFIELD, NAME, clauses | printing, it if how == "copy" else None)


def _copy(follow: bool, table: Table, it: Thing) -> Thing:
    need(it.kind != "hidden" and it.zone in (BATTLEFIELD, STACK))
    player, entering = table.other(it.owner), CREATURE if it.zone == BATTLEFIELD else {}
    if it.source:
        copy = table.copy_ability(it, player)
    else:
        copy = table.new("copy", player, str(it.zone), it.name, entering, it)
    return copy if follow else it


def _in_library(table: Table, owner: str) -> Thing:
    """Each position is known but the middle one."""
    for end, n in product(("bottom", "top"), (2, 1, 3)):
        table.new("hidden", owner, LIBRARY, None, {"position": {"end": end, "n": n}})
    return table.things[-1]


def _library_move(start: tuple[str, int] | None, step: Step, table: Table, it: Thing) -> None:
    """Twice, the second time with the card that is there by then. With no start, it is a card from a hand."""
    for _ in range(2):
        cards = [card for card, end, n in table.positions(it.owner) if (end, n) == start]
        for card in cards if start else [table.new("hidden", it.owner, "hand", None, {})]:
            step(table, card)


_CAST, _PLAY = to(STACK, "cast"), to(BATTLEFIELD, "play")
PASSAGES: dict[str, Step] = {zone: to(zone) for zone in (*ZONES, STACK)} | {"cast": _CAST, "play": _PLAY}
"""Each way to change zone."""
_PLACES: list[Json] = [{"place": "top"}, {"place": "bottom"}, {"place": "bottom", "random": True}]
_PLACES += [{"place": "top", "nth": nth} for nth in (2, 3, 5, 6, 7)]
_FROM_LIBRARY = [to("hand", clauses={"as": "draw"}), to("graveyard", clauses={"as": "mill"}), to("exile"), _CAST, _PLAY]
_LIBRARY_MOVES: list[Step] = [
    partial(_library_move, start, step)
    for start in (None, *product(("top", "bottom"), (1, 2)))
    for step in (*(to(LIBRARY, clauses=it) for it in _PLACES), *(_FROM_LIBRARY if start else ()))
]
_ENTERING: list[Json] = [
    face | tapped | attacking | types
    for face, tapped, attacking, types in product(
        ({}, {"face": "Back"}),
        ({}, {"tapped": True}),
        ({}, {"attacking": {"player": "B"}}),
        (CREATURE, {"types": "?"}),
    )
]


class Theme(NamedTuple):
    about: str
    covers: str
    """The requirements of replay that it is about, without `replay.`."""
    starts: Sequence[Start]
    steps: Sequence[Step]
    longest: int
    pauses: bool = True
    """Whether it is also played with keyframes before the last step of each series."""

    @property
    def requirements(self) -> list[str]:
        return [f"replay.{it}" for it in self.covers.split()]


_THEMES = {
    "names": Theme(
        "copying, identifying, transforming and leaving the battlefield",
        "become-copy zone-name transform",
        [
            made("card", BATTLEFIELD, face="Front"),
            made("token", BATTLEFIELD, None),
            after(made("hidden", "hand", None), _PLAY),
        ],
        [*(partial(_become_copy, it) for it in (0, 1)), _identify, Table.transform, to("hand"), _PLAY],
        3,
    ),
    "copies": Theme(
        "a copied name or another controller, and each change of zone",
        "zone-name entry-player library-owner",
        [made("card", BATTLEFIELD)],
        [partial(_become_copy, 0), _control, partial(_copy, True), *PASSAGES.values()],
        2,
    ),
    "links": Theme(
        "the changes of zone of an object on which others depend",
        "zone-links zone-clears end",
        [partial(_with_dependants, made("card", zone)) for zone in (BATTLEFIELD, STACK, "exile", LIBRARY)],
        [*PASSAGES.values(), Table.end],
        1,
    ),
    "adventures": Theme(
        "casting with each face, copying and resolving",
        "adventure zone-fields",
        [made("card", "hand")],
        [
            *(to(STACK, "cast", it) for it in ({"face": "Front"}, {"face": "Back"}, {"fused": True})),
            *(to(zone, clauses=BY_RESOLVING) for zone in ("exile", BATTLEFIELD)),
            partial(_copy, True),
        ],
        3,
    ),
    "entering": Theme(
        "entering the battlefield in each way, with each choice of clauses",
        "zone-fields new",
        [made("card", "hand")],
        [partial(_enters, *it) for it in product(("move", "play", "card", "token", "copy"), _ENTERING)],
        1,
        pauses=False,
    ),
    "goads": Theme(
        "goading, ending a goad and changing control",
        "goad end-goad",
        [made("card", BATTLEFIELD)],
        [*(partial(_goad, kind) for kind in ("player", "object", "cost")), _end_goad, _control],
        3,
    ),
    "counters": Theme(
        "setting and removing counters, and changing zone",
        "counters zone-clears",
        [made("card", "exile")],
        [*(partial(_counters, *it) for it in (("time", 2), ("time", 0), ("age", 3), ("age", 0))), to("exile")],
        3,
    ),
    "costs": Theme(
        "changing a cost, and going to and from the stack",
        "zone-stack sets-object",
        [made("card", "hand")],
        [cost, _CAST, to(STACK), to("graveyard")],
        3,
    ),
    "choices": Theme(
        "choosing, targeting, copying and going to the stack again",
        "choices retarget copy zone-stack",
        [after(it, _target, _target, _choose, _target) for it in (made("card", STACK), _ability)],
        [_choose, _target, partial(_copy, True), partial(_copy, False), to(STACK)],
        3,
    ),
    "libraries": Theme(
        "moves into, out of and within a library whose cards are known",
        "library-leave library-end library-nth",
        [_in_library],
        [*_LIBRARY_MOVES, to(LIBRARY), Table.shuffle],
        1,
        pauses=False,
    ),
}


class Walk(NamedTuple):
    """One object's series of steps."""

    start: Start
    steps: tuple[Step, ...]
    number: int
    """It chooses the owner and the causes."""


def families(sources: Sources) -> Iterator[Family]:
    for name, theme in _THEMES.items():
        if sources.spec.requirements.keys() >= set(theme.requirements):
            yield Family(f"derived-series/{name}", partial(_cases, sources, name, theme))


def set_table(sources: Sources, library: int = LIBRARY_SIZE) -> Table:
    table = Table(sources, library)
    for name, player in zip(_MODELS, table.players, strict=True):
        table.new("card", player, BATTLEFIELD, name, CREATURE)
    return table


def _cases(sources: Sources, name: str, theme: Theme) -> Iterator[Case]:
    # A series of moves in a library needs a player to itself, and any other may take a card from one.
    library, per_game = (_KNOWN_LIBRARY, 2) if _in_library in theme.starts else (LIBRARY_SIZE, LIBRARY_SIZE)

    def play(walks: Iterable[Walk], pauses: bool) -> Table:
        """With a pause before the last step of each series, or with one series after another."""
        table, waiting = set_table(sources, library), []
        for walk in walks:
            it = walk.start(table, list(table.players)[walk.number % 2])
            waiting.append((walk, _walked(table, walk, it, walk.steps[:-1] if pauses else walk.steps)))
        if pauses:
            table.pause()
            for walk, it in waiting:
                _walked(table, walk, it, walk.steps[-1:])
        return table

    def case(ending: str, about: str, lengths: Iterable[int], pauses: bool) -> Iterator[Case]:
        walks: list[Walk] = []
        for start, steps in product(theme.starts, [it for n in lengths for it in product(theme.steps, repeat=n)]):
            with suppress(UnfitError):
                play([walk := Walk(start, steps, len(walks))], pauses)
                walks.append(walk)

        def parts() -> list[Case]:
            return [valid_case(label, [game]) for walk in walks for game in play([walk], pauses).games()]

        about = f"Each short series of {theme.about}{about}."
        label = sources.label(f"derived-series/{name}{ending}", about, theme.requirements)
        tables = [play(walks[at : at + per_game], pauses) for at in range(0, len(walks), per_game)]
        yield from [valid_case(label, [game for table in tables for game in table.games()], parts)] if walks else ()

    yield from case("", "", range(1, theme.longest + 1), False)
    if theme.pauses:
        yield from case("-across-keyframes", ", with keyframes before its last step", [min(theme.longest, 2)], True)


def _walked(table: Table, walk: Walk, it: Thing, steps: Iterable[Step]) -> Thing:
    for count, step in enumerate(steps, walk.number):
        table.cause = _ENDINGS[count % len(_ENDINGS)]
        it = step(table, it) or it
    return it
