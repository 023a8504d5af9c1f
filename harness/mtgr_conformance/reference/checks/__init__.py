"""The checks, the rules for writers, the open points and the defects. Importing this binds their functions."""

from mtgr_conformance.reference.checks import (
    defects,
    game,
    names,
    objects,
    open_points,
    recorders,
    snapshots,
    text_points,
    writers,
)

__all__ = ["defects", "game", "names", "objects", "open_points", "recorders", "snapshots", "text_points", "writers"]
