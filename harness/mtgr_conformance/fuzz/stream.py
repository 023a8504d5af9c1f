"""The records of one run: statements from the grammar, games, and near misses of those and of the valid cases."""

from collections.abc import Iterator
from itertools import cycle

from mtgr_conformance.cases import Suite
from mtgr_conformance.generate import Chance, Frame, Games, NearMisses, Survey
from mtgr_conformance.generate.departures import Departures
from mtgr_conformance.generate.proposals import Proposal
from mtgr_conformance.reference import Reference

_LARGEST_CASE = 4000
"""In bytes. A whole game costs as much as fifty short records, and one slip in it shows no more."""


def records(suite: Suite, frame: Frame, seed: int, with_state: bool) -> Iterator[bytes]:
    """Without end. `with_state` gives more of them to games, for an adapter that validates or replays."""
    chance = Chance(seed)
    surveyed = cycle(chance.shuffled(list(Survey(frame).records())))
    statements = _statements(frame, chance)
    games = [Games(it, chance).records() for it in _frames(suite, frame.reference)]
    valid = [it.data for it in suite.cases.values() if it.kind == "valid" and len(it.data) <= _LARGEST_CASE]
    cases = cycle(chance.shuffled(valid) or [frame.data])
    wrong = Departures(frame)
    departures = [cycle(chance.shuffled(list(lines))) for lines in (wrong.of_values(), wrong.of_shapes())]
    departures += departures[1:] * 2  # There are about four times as many wrong shapes as wrong values.
    sources = [surveyed, surveyed, statements, statements, cases, *games[:1] * (4 if with_state else 1), *games[1:]]
    near = NearMisses(frame, chance)
    while True:
        source = chance.pick(sources)
        data = next(source)
        if source is not cases:
            yield data
        for _ in range(2 if source is cases else chance.below(2) if source in games else 1):
            yield near.of(data)
        if not with_state or chance.happens(0.5):
            yield frame.played(*next(chance.pick(departures)))


def _statements(frame: Frame, chance: Chance) -> Iterator[bytes]:
    """In a variation where need be, since `parse` is judged only on what is valid or does not parse."""
    spec, state = frame.spec, frame.state(frame.data)
    placed = [(statement, parents) for name, statement in spec.statements.items() if (parents := frame.parents(name))]
    while True:
        statement, parents = chance.pick(placed)
        text = Proposal(spec, statement, state, chance, faithful=chance.pick((0.5, 0.8, 0.97))).line()
        parent = chance.pick(parents)
        played = frame.played(parent, text)
        yield frame.imagined(parent, text) if frame.reference.validate(played) else played


def _frames(suite: Suite, reference: Reference) -> list[Frame]:
    """The first scene, and the first whose gap is in the pregame, where a companion is revealed."""
    frames = [Frame(reference, it) for it in suite.scenes.values() if it.before and it.after]
    return frames[:1] + [frame for frame in frames if frame.gap_parent == "pregame"][:1]
