"""The state of a game, and how each line changes it. Importing this registers the effects."""

from mtgr_conformance.reference.replay import effects, keyframes, zones

__all__ = ["effects", "keyframes", "zones"]
