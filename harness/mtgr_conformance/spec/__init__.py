"""The format as data: requirements, grammar, decisions and citations."""

from mtgr_conformance.spec.bindings import Action, Binding
from mtgr_conformance.spec.citations import Citation
from mtgr_conformance.spec.decisions import Alternative, Decision, Item
from mtgr_conformance.spec.load import load_spec, load_versions
from mtgr_conformance.spec.model import TOP, VERSION_TAG, Check, Requirement, Spec, Statement
from mtgr_conformance.spec.root import BUILT_IN_ROOT
from mtgr_conformance.spec.state import StateField
from mtgr_conformance.spec.versions import Versions

__all__ = [
    "BUILT_IN_ROOT",
    "TOP",
    "VERSION_TAG",
    "Action",
    "Alternative",
    "Binding",
    "Check",
    "Citation",
    "Decision",
    "Item",
    "Requirement",
    "Spec",
    "StateField",
    "Statement",
    "Versions",
    "load_spec",
    "load_versions",
]
