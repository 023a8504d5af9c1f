"""The checks, the rules for writers, the open points and the defects. Importing this binds their functions."""

from mtgr_conformance.reference.checks import defects, game, objects, open_points, snapshots, writers

__all__ = ["defects", "game", "objects", "open_points", "snapshots", "writers"]
