"""The `verified` block of a citation, which vouches for it while no edition is at hand."""

import json
from dataclasses import replace

from mtgr_conformance.citations.edition import Rule
from mtgr_conformance.citations.wording import fingerprint
from mtgr_conformance.spec import Citation
from mtgr_conformance.spec.decisions import Verification


def standing_verification(citation: Citation) -> Verification | None:
    """The citation's `verified` block, unless it or the citation has been edited since it was written."""
    verified = citation.verified
    return verified if verified and verified.seal == _seal(citation, verified) else None


def stamped(citation: Citation, rule: Rule) -> Citation:
    """The citation as verified on this rule. What a decision itself cites stays as the decision has it."""
    if citation.ours:
        citation = replace(citation, rule=rule.number, edition=rule.edition.date)
    verified = Verification(edition=rule.edition.date, rule=rule.number, under=rule.under, digest=rule.digest, seal="")
    return replace(citation, verified=replace(verified, seal=_seal(citation, verified)))


def _seal(citation: Citation, verified: Verification) -> str:
    cited = [citation.rule, citation.edition, citation.quote.split()]
    return fingerprint(json.dumps([*cited, verified.edition, verified.rule, verified.under, verified.digest]))
