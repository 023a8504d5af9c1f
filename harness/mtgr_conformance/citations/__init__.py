"""Citations of the Comprehensive Rules: checked against an edition, and followed from one edition to the next."""

from mtgr_conformance.citations.verify import citation_faults

__all__ = ["citation_faults"]
