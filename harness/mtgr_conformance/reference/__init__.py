"""The reference implementation, built from the spec at run time. docs/development.md has a map of it."""

from mtgr_conformance.problems import DocumentError, LimitError, Note, Problem, RecordError
from mtgr_conformance.reference.midgame import Cut, LineState, cuts, state_at, states_by_line
from mtgr_conformance.reference.reference import Ambiguities, Lint, Reference, load_reference

__all__ = [
    "Ambiguities",
    "Cut",
    "DocumentError",
    "LimitError",
    "LineState",
    "Lint",
    "Note",
    "Problem",
    "RecordError",
    "Reference",
    "cuts",
    "load_reference",
    "state_at",
    "states_by_line",
]
