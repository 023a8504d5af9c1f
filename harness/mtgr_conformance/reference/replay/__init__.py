"""The state of a game, and how each line changes it. Importing this binds the effects to their requirements."""

from mtgr_conformance.reference.replay import effects, entries, keyframes, zones

__all__ = ["effects", "entries", "keyframes", "zones"]
