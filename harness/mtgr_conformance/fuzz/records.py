"""The records of one run: statements from the grammar, games, and near misses of those and of the valid cases."""

from collections.abc import Iterator
from itertools import cycle

from mtgr_conformance.cases import Suite
from mtgr_conformance.generate import RecordBuilder, derivations, random_games
from mtgr_conformance.generate.sampling import Sampler

_LARGEST_CASE = 4000
"""In bytes. A whole game costs as much as fifty short records, and one slip in it shows no more."""


def generated_records(suite: Suite, builder: RecordBuilder, seed: int, with_state: bool) -> Iterator[bytes]:
    """Endless records. With `with_state`, for an adapter that validates or replays, more of them are games."""
    sampler = Sampler(builder, seed)
    rng = sampler.rng
    yield builder.data
    yield from sampler.clause_triples()
    yield from sampler.vocabularies()
    written = [case for case in suite.cases.values() if case.kind == "valid" and not case.derived]
    valid = [case.data for case in written if len(case.data) <= _LARGEST_CASE]
    cases = cycle(rng.shuffled(valid) or [builder.data])
    derived = cycle(rng.shuffled(list(derivations(builder))))
    statements, invalid, games = sampler.statements(), sampler.near_misses(), random_games(builder, seed, valid)
    sources = [derived, statements, statements, statements, cases, *[games] * (5 if with_state else 2)]
    while True:
        source = rng.choice(sources)
        data = next(source)
        # A case itself is not sent, since `run` does that.
        yield sampler.near_miss_of(data) if source is cases else data
        if source is not games or rng.happens(0.5):
            yield sampler.near_miss_of(data)
        if not with_state or rng.happens(0.5):
            yield next(invalid)


def near_misses(records: list[bytes], builder: RecordBuilder, seed: int) -> Iterator[bytes]:
    """Endless near misses of the user's own records."""
    sampler = Sampler(builder, seed)
    return (sampler.near_miss_of(data, anywhere=True) for data in cycle(records))
