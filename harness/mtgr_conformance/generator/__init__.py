"""Seeded records from the spec's grammar, and the search for one that two readers treat differently."""

from mtgr_conformance.generator.chance import Chance
from mtgr_conformance.generator.frame import Frame, frame_of
from mtgr_conformance.generator.games import Games
from mtgr_conformance.generator.near import NearMisses
from mtgr_conformance.generator.shrink import shrink
from mtgr_conformance.generator.survey import Survey
from mtgr_conformance.generator.witness import (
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
