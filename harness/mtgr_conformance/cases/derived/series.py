"""Every short series of the moves that bear on one part of the state, where a slip needs two or three together."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import moves
from mtgr_conformance.cases.derived.boards import BATTLEFIELD, BY_UNKNOWN, LIBRARY, STACK
from mtgr_conformance.cases.derived.moves import CREATURE, PASSAGES, Start, Step, made, to
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.records import Family, valid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.table import BY_RESOLVING, LIBRARY_SIZE, Table, Thing, UnfitError

_CAUSES = ({"object": "#1"}, {"rule": "sba"}, {"cost": "#2"}, {"player": "B"}, {"rule": "duration"})
_ENDINGS = [BY_UNKNOWN, *({"cause": it} for it in _CAUSES), BY_UNKNOWN | {"replacements": ["#1"]}]
_KNOWN_LIBRARY = 7
_PLACES: list[Json] = [{"place": "top"}, {"place": "bottom"}, {"place": "bottom", "random": True}]
_PLACES += [{"place": "top", "nth": nth} for nth in (2, 3, 5, 6, 7)]
_FROM_LIBRARY = [
    to("hand", clauses={"as": "draw"}),
    to("graveyard", clauses={"as": "mill"}),
    to("exile"),
    moves.CAST,
    moves.PLAY,
]
_LIBRARY_MOVES: list[Step] = [
    partial(moves.library_move, start, step)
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
            moves.after(made("hidden", "hand", None), moves.PLAY),
        ],
        [*(partial(moves.become_copy, it) for it in (0, 1)), moves.identify, Table.transform, to("hand"), moves.PLAY],
        3,
    ),
    "copies": Theme(
        "a copied name or another controller, and each change of zone",
        "zone-name entry-player library-owner",
        [made("card", BATTLEFIELD)],
        [partial(moves.become_copy, 0), moves.control, partial(moves.copy, True), *PASSAGES.values()],
        2,
    ),
    "links": Theme(
        "the changes of zone of an object on which others depend",
        "zone-links zone-clears end",
        [partial(moves.with_dependants, made("card", zone)) for zone in (BATTLEFIELD, STACK, "exile", LIBRARY)],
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
            partial(moves.copy, True),
        ],
        3,
    ),
    "entering": Theme(
        "entering the battlefield in each way, with each choice of clauses",
        "zone-fields new",
        [made("card", "hand")],
        [partial(moves.enters, *it) for it in product(("move", "play", "card", "token", "copy"), _ENTERING)],
        1,
        pauses=False,
    ),
    "goads": Theme(
        "goading, ending a goad and changing control",
        "goad end-goad",
        [made("card", BATTLEFIELD)],
        [*(partial(moves.goad, kind) for kind in ("player", "object", "cost")), moves.end_goad, moves.control],
        3,
    ),
    "counters": Theme(
        "setting and removing counters, and changing zone",
        "counters zone-clears",
        [made("card", "exile")],
        [*(partial(moves.counters, *it) for it in (("time", 2), ("time", 0), ("age", 3), ("age", 0))), to("exile")],
        3,
    ),
    "costs": Theme(
        "changing a cost, and going to and from the stack",
        "zone-stack sets-object",
        [made("card", "hand")],
        [moves.cost, moves.CAST, to(STACK), to("graveyard")],
        3,
    ),
    "choices": Theme(
        "choosing, targeting, copying and going to the stack again",
        "choices retarget copy zone-stack",
        [
            moves.after(it, moves.target, moves.target, moves.choose, moves.target)
            for it in (made("card", STACK), moves.ability)
        ],
        [moves.choose, moves.target, partial(moves.copy, True), partial(moves.copy, False), to(STACK)],
        3,
    ),
    "libraries": Theme(
        "moves into, out of and within a library whose cards are known",
        "library-leave library-end library-nth",
        [moves.in_library],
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


def _cases(sources: Sources, name: str, theme: Theme) -> Iterator[Case]:
    # A series of moves in a library needs a player to itself, and any other may take a card from one.
    library, per_game = (_KNOWN_LIBRARY, 2) if moves.in_library in theme.starts else (LIBRARY_SIZE, LIBRARY_SIZE)

    def play(walks: Iterable[Walk], pauses: bool) -> Table:
        """With a pause before the last step of each series, or with one series after another."""
        table, waiting = moves.set_table(sources, library), []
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
