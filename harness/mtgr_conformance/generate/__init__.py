"""Seeded records from the spec's grammar, and the search for one that two readers treat differently."""

from mtgr_conformance.generate.chance import Chance
from mtgr_conformance.generate.frame import Frame, frame_of
from mtgr_conformance.generate.games import Games
from mtgr_conformance.generate.near import NearMisses
from mtgr_conformance.generate.shrink import shrink
from mtgr_conformance.generate.survey import Survey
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
    "Chance",
    "Contrast",
    "Frame",
    "Games",
    "NearMisses",
    "Reader",
    "Reading",
    "Survey",
    "Witness",
    "contrast",
    "find_witness",
    "frame_of",
    "reader_of",
    "reader_through",
    "shortest_witness",
    "shrink",
]
