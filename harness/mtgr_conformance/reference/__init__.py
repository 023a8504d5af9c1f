"""The reference implementation, compiled from the spec at run time."""

from mtgr_conformance.problems import DocumentError, Note, Problem, RecordError
from mtgr_conformance.reference.reference import Doubts, Lint, Reference

__all__ = ["DocumentError", "Doubts", "Lint", "Note", "Problem", "RecordError", "Reference"]
