"""The checks, the rules for writers and the open points. Importing this registers them."""

from mtgr_conformance.reference.checks import (
    actions,
    causes,
    ending,
    keyframes,
    objects,
    open_points,
    recorders,
    stack,
    timeline,
    values,
    writers,
)

__all__ = [
    "actions",
    "causes",
    "ending",
    "keyframes",
    "objects",
    "open_points",
    "recorders",
    "stack",
    "timeline",
    "values",
    "writers",
]
