"""Makes records from the spec. `cases generate` enumerates them, and `fuzz`, `mutate` and the gate sample them.

docs/derived-cases.md says which module does what.
"""

from mtgr_conformance.generate.builder import RecordBuilder, builder_for
from mtgr_conformance.generate.derivations import derivations
from mtgr_conformance.generate.random_play import random_games
from mtgr_conformance.generate.shrink import shrink
from mtgr_conformance.generate.witness import (
    Contrast,
    Reading,
    Witness,
    contrast,
    find_witness,
    reader_of,
    shortest_witness,
)

__all__ = [
    "Contrast",
    "Reading",
    "RecordBuilder",
    "Witness",
    "builder_for",
    "contrast",
    "derivations",
    "find_witness",
    "random_games",
    "reader_of",
    "shortest_witness",
    "shrink",
]
