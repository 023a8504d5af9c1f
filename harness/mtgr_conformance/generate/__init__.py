"""Records made from the spec, and the search for one that two readers treat differently."""

from mtgr_conformance.generate.builder import RecordBuilder, builder_for
from mtgr_conformance.generate.derivations import derivations
from mtgr_conformance.generate.games import random_games
from mtgr_conformance.generate.shrink import shrink
from mtgr_conformance.generate.witness import (
    Contrast,
    Reader,
    Reading,
    Witness,
    contrast,
    find_witness,
    reader_of,
    reader_through,
    shortest_witness,
)

__all__ = [
    "Contrast",
    "Reader",
    "Reading",
    "RecordBuilder",
    "Witness",
    "builder_for",
    "contrast",
    "derivations",
    "find_witness",
    "random_games",
    "reader_of",
    "reader_through",
    "shortest_witness",
    "shrink",
]
