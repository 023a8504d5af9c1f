"""What `mtgr-conform explain` prints about a term."""

from mtgr_conformance.manual.explain.layout import lay_out
from mtgr_conformance.manual.explain.sections import Explainer

__all__ = ["Explainer", "lay_out"]
