"""Every short series of the moves that bear on one part of the state, where a slip needs two or three together."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import moves
from mtgr_conformance.cases.derived.boards import BY_UNKNOWN
from mtgr_conformance.cases.derived.moves import Start, Step
from mtgr_conformance.cases.derived.records import Family, valid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.table import LIBRARY_SIZE, Table, Thing, UnfitError
from mtgr_conformance.cases.derived.themes import THEMES, Theme

_CAUSES = ({"object": "#1"}, {"rule": "sba"}, {"cost": "#2"}, {"player": "B"}, {"rule": "duration"})
_ENDINGS = [BY_UNKNOWN, *({"cause": it} for it in _CAUSES), BY_UNKNOWN | {"replacements": ["#1"]}]


class Walk(NamedTuple):
    """One object's series of steps."""

    start: Start
    steps: tuple[Step, ...]
    number: int
    """It chooses the owner, the kind of object and the causes."""


def families(sources: Sources) -> Iterator[Family]:
    for name, theme in THEMES.items():
        if sources.spec.requirements.keys() >= set(theme.requirements):
            yield Family(f"derived-series/{name}", partial(_cases, sources, name, theme))


def _cases(sources: Sources, name: str, theme: Theme) -> Iterator[Case]:
    library, per_game = (LIBRARY_SIZE, LIBRARY_SIZE) if theme.library is None else (theme.library, 2)
    shown = slice(0 if theme.in_state else 1, None)

    def play(walks: Iterable[Walk], pauses: bool) -> Table:
        """With a pause before the last step of each series, or with one series after another."""
        table, waiting = moves.set_table(sources, library), []
        for walk in walks:
            # Unlike a remainder, a count of bits does not keep step with the steps.
            table.kind = moves.KINDS[walk.number.bit_count() % len(moves.KINDS)]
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
            return [valid_case(label, [game]) for walk in walks for game in play([walk], pauses).games()[shown]]

        about = f"Each short series of {theme.about}{about}."
        label = sources.label(f"derived-series/{name}{ending}", about, theme.requirements)
        tables = [play(walks[at : at + per_game], pauses) for at in range(0, len(walks), per_game)]
        yield from (
            [valid_case(label, [game for table in tables for game in table.games()[shown]], parts)] if walks else ()
        )

    yield from case("", "", range(1, theme.longest + 1), False)
    if theme.pauses:
        yield from case("-across-keyframes", ", with keyframes before its last step", [min(theme.longest, 2)], True)


def _walked(table: Table, walk: Walk, it: Thing, steps: Iterable[Step]) -> Thing:
    for count, step in enumerate(steps, walk.number):
        table.cause = _ENDINGS[count % len(_ENDINGS)]
        it = step(table, it) or it
    return it
