"""Steps of replay that act on all objects alike, each in one game with every kind of object in it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import boards, moves
from mtgr_conformance.cases.derived.boards import BATTLEFIELD, BY_UNKNOWN, LIBRARY, NAME, OWNER, plain_entry
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.records import Family, GameText
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.table import Table, Thing

_SIDEBOARD, _ELSEWHERE = "outside:sideboard", "outside:box"
_KINDS = [*((kind, NAME) for kind in moves.KINDS), ("card", None), ("hidden", None)]
_POOL, _TAKEN = (0, 1, 1, 2, 0, 3), (1, 2, 0, 1, 2, 1)
"""How much there is of each kind of mana, and how much is then taken: too much of some, before and after others."""


def families(sources: Sources) -> Iterator[Family]:
    def family(name: str, about: str, covers: str, game: Callable[[Sources], GameText]) -> Family:
        def cases(name: str) -> Iterator[Case]:
            yield boards.shown(sources, sources.label(name, about, [covers]), [game(sources)])

        return Family(f"derived-state/{name}", partial(cases, f"derived-state/{name}"))

    about = (
        "Each kind of object becomes a companion, before and after hands are kept, and one moves on outside the game."
    )
    yield family("companions", about, "replay.companion", _companions)
    about = "A shuffle ends each kind of object, and its own cause, but only in its player's library."
    yield family("shuffled", about, "replay.shuffle", _shuffled)
    about = "Each kind of object outside the game outlasts keyframes."
    yield family("outside", about, "replay.keyframe-ends", _outside)
    about = "Copies that a keyframe moves keep their names, and those that it brings back still have their own."
    yield family("copies-resynced", about, "replay.keyframe-objects", _copies_resynced)
    about = "After a gap, more is paid and lost of some kinds of mana than there is."
    yield family("overdrawn", about, "replay.pool", _overdrawn)


def _each_kind(table: Table, zone: str, owner: str = OWNER) -> list[Thing]:
    return [moves.made(kind, zone, name)(table, owner) for kind, name in _KINDS]


def _companions(sources: Sources) -> GameText:
    table = Table(sources)
    table.lines, entries = [], []
    for verb in ("mulligan", "keep", "pass"):
        for thing in _each_kind(table, _SIDEBOARD):
            table.say("reveal", thing, {"cause": {"object": thing.id}})
            entries.append(plain_entry(0, _SIDEBOARD) | {"object": thing.reference})
        table.lines += [(1, {"type": verb, "player": player}) for player in table.players]
    table.move(table.things[0], _ELSEWHERE, {})
    scene, last = sources.scene, len(sources.scene.body) - 1
    game = scene.spliced(last, last, [sources.written_line("0:01", 1, line, True) for _, line in table.lines])
    return game._replace(state=scene.state | {"objects": entries[1:]})


def _shuffled(sources: Sources) -> GameText:
    table = moves.set_table(sources)
    for player in table.players:
        _each_kind(table, LIBRARY, player)
        for thing in _each_kind(table, "graveyard", player):
            table.move(thing, LIBRARY, {})
    table.cause = {"cause": {"object": table.things[-1].id}, "replacements": [table.things[-2].id]}
    table.shuffle(table.things[-1])
    return table.game()


def _outside(sources: Sources) -> GameText:
    table = moves.set_table(sources)
    things = [thing for zone in (_SIDEBOARD, _ELSEWHERE) for thing in _each_kind(table, zone)]
    table.pause()
    for thing in things:
        table.move(thing, "hand", {})
    return table.game()


def _copies_resynced(sources: Sources) -> GameText:
    table = moves.set_table(sources)
    fates = list(product(moves.KINDS, ("cease", "untracked", "graveyard", "exile")))
    things = [moves.made(kind, BATTLEFIELD)(table, OWNER) for kind, _ in fates]
    for thing, (_, fate) in zip(things, fates, strict=True):
        moves.become_copy(0, table, thing)
        if fate in boards.ZONES:
            thing.zone, thing.clauses = fate, {}
        else:
            table.say(fate, thing, BY_UNKNOWN if fate == "cease" else {})
    table.resync()
    for thing in things:
        if thing.zone == BATTLEFIELD:
            table.move(thing, "hand", {})
    return table.game()


def _overdrawn(sources: Sources) -> GameText:
    game, kinds = boards.board(sources, []), sources.spec.words("MANA_KIND")

    def mana(counts: tuple[int, ...]) -> list[str]:
        return [kind for kind, count in zip(kinds, counts, strict=False) for _ in range(count)]

    events: list[Json] = [sources.gap]
    for player, verb in zip(game.state["players"], ("pay", "lose-mana"), strict=True):
        changes = (("add", _POOL), (verb, _TAKEN), ("add", (1,) * len(_POOL)))
        events += [{"type": it, "player": player["name"], "mana": mana(n), **BY_UNKNOWN} for it, n in changes]
    pool = mana(tuple(max(had - taken, 0) + 1 for had, taken in zip(_POOL, _TAKEN, strict=True)))
    return boards.played(sources, game, events, {"players": [it | {"pool": pool} for it in game.state["players"]]})
