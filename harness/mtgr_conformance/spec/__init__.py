"""The format as data: requirements, grammar, decisions and citations."""

from mtgr_conformance.spec.decisions import Alternative, Citation, Decision, Item
from mtgr_conformance.spec.load import load_spec
from mtgr_conformance.spec.model import TOP, Check, Requirement, Spec, Statement
from mtgr_conformance.spec.root import BUILT_IN_ROOT

__all__ = [
    "BUILT_IN_ROOT",
    "TOP",
    "Alternative",
    "Check",
    "Citation",
    "Decision",
    "Item",
    "Requirement",
    "Spec",
    "Statement",
    "load_spec",
]
