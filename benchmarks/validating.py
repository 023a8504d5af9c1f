"""How fast the reference validates, and that its time grows in step with a game's length."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from mtgr_conformance.cases import load_suite
from mtgr_conformance.reference import Reference
from timing import best_times

SUITE = load_suite()
REFERENCE = Reference(SUITE.spec)
_FIRST_FREE_ID = 5


def cost_over_json(games: Path) -> float:
    """The time to validate the games, over that of `json.loads` on their documents as compact JSON."""
    records = [path.read_bytes() for path in sorted(games.glob("*.mtgr"))]
    documents = [json.dumps(REFERENCE.parse(record), separators=(",", ":")) for record in records]

    def load() -> None:
        for document in documents:
            json.loads(document)

    ours, theirs = best_times(partial(_validate, *records), load, rounds=30)
    return ours / theirs


def growth(play: Callable[[range], Iterator[str]]) -> float:
    """The time to validate a game of 100,000 objects, over that for one of 10,000."""
    scene = SUITE.scenes["main"]
    lines = (play(range(_FIRST_FREE_ID, _FIRST_FREE_ID + count)) for count in (100_000, 10_000))
    records = [scene.fill([], [f"0:01     {line}" for line in game])[0].encode() for game in lines]
    large, small = best_times(*(partial(_validate, record) for record in records), rounds=3)
    return large / small


def tokens(ids: range) -> Iterator[str]:
    return (f'new token #{n} "Soldier" owner "A" in battlefield types creature pt 1/1 by #1' for n in ids)


def tokens_dying(ids: range) -> Iterator[str]:
    yield from tokens(ids)
    for n in ids:
        yield f'#{n} "Soldier" move battlefield -> graveyard by rule:sba'
        yield f'#{n} "Soldier" cease by rule:sba'


def abilities_resolving(ids: range) -> Iterator[str]:
    """All are on the stack at once."""
    yield from (f'new ability #{n} triggered of #1 "Bear Cub" ? controller "A" in stack' for n in ids)
    for n in reversed(ids):
        yield f"#{n} resolve"
        yield f"#{n} cease by rule:resolve"


def _validate(*records: bytes) -> None:
    for record in records:
        assert not REFERENCE.validate(record)
