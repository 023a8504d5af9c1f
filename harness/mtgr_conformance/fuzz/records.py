"""The records of one run: statements from the grammar, games, and near misses of those and of the valid cases."""

from collections.abc import Iterator
from itertools import cycle, islice

from mtgr_conformance.cases import Suite
from mtgr_conformance.generate import RecordBuilder, derivations, random_games
from mtgr_conformance.generate.near_misses import NearMisses
from mtgr_conformance.generate.random_lines import RandomLines, SeededRandom

_LARGEST_CASE = 4000
"""In bytes. A whole game costs as much as fifty short records, and one slip in it shows no more."""


def generated_records(suite: Suite, builder: RecordBuilder, seed: int, with_state: bool) -> Iterator[bytes]:
    """Without end. `with_state` gives more of them to games, for an adapter that validates or replays."""
    rng = SeededRandom(seed)
    lines, near = RandomLines(builder, rng), NearMisses(builder, rng)
    yield builder.data
    yield from lines.clause_triples()
    derived = cycle(rng.shuffled(list(derivations(builder))))
    statements, invalid = lines.records(), lines.invalid_variants()
    games = [random_games(it, seed) for it in (builder, *islice(_in_pregame(suite, builder), 1))]
    valid = [it.data for it in suite.written.values() if it.kind == "valid" and len(it.data) <= _LARGEST_CASE]
    cases = cycle(rng.shuffled(valid) or [builder.data])
    sources = [derived, statements, statements, statements, cases, *games[:1] * (4 if with_state else 1), *games[1:]]
    while True:
        source = rng.choice(sources)
        data = next(source)
        if source is not cases:
            yield data
        for _ in range(2 if source is cases else rng.below(2) if source in games else 1):
            yield near.of(data)
        if not with_state or rng.happens(0.5):
            yield next(invalid)


def near_misses(records: list[bytes], builder: RecordBuilder, seed: int) -> Iterator[bytes]:
    """Of the user's own records, without end."""
    near = NearMisses(builder, SeededRandom(seed))
    return (near.of(data, anywhere=True) for data in cycle(records))


def _in_pregame(suite: Suite, builder: RecordBuilder) -> Iterator[RecordBuilder]:
    """For the scenes whose gap is in the pregame, where a companion is revealed."""
    others = (RecordBuilder(builder.reference, it) for it in suite.scenes.values() if it.before and it.after)
    return (it for it in others if it.gap_parent == "pregame")
