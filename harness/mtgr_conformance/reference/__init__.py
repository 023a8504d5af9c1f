"""The reference implementation, built from the spec at run time. docs/development.md has a map of it."""

from mtgr_conformance.problems import DocumentError, LimitError, Note, Problem, RecordError
from mtgr_conformance.reference.reference import Ambiguities, Lint, Reference, load_reference

__all__ = [
    "Ambiguities",
    "DocumentError",
    "LimitError",
    "Lint",
    "Note",
    "Problem",
    "RecordError",
    "Reference",
    "load_reference",
]
