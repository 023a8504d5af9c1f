"""What the gate compares of two versions of the suite, as JSON.

The base's own package runs this file, so that its files may have a layout that today's loader no longer reads. So it
uses nothing of the package but `load_suite` and the attributes of what that returns.
"""

import json
import sys
from typing import Any


def outline(suite: Any) -> dict[str, Any]:
    spec = suite.spec
    return {
        "format": spec.format,
        "requirements": {name: requirement.data for name, requirement in spec.requirements.items()},
        "decisions": {name: _decision(decision) for name, decision in spec.decisions.items()},
        "cases": {name: _case(case) for name, case in suite.cases.items()},
    }


def _decision(decision: Any) -> dict[str, Any]:
    """Without its citations, since moving those to a new edition decides nothing."""
    return {
        "words": [decision.title, decision.status, decision.context, *decision.consequences],
        "parts": {
            **{it.id: [it.says, it.example, sorted(it.requirements)] for it in decision.items},
            **{it.id: [it.says, it.reason] for it in decision.rejected},
        },
    }


def _case(case: Any) -> dict[str, Any]:
    return {
        "kind": case.kind,
        "data": case.data.hex(),
        "parses": case.parses,
        "fair": [list(answer) for answer in case.fair],
        "covers": list(case.covers),
        "golden": str(case.golden_path),
        "where": [str(case.where.path), case.where.line],
    }


if __name__ == "__main__":
    from mtgr_conformance.cases import load_suite

    json.dump(outline(load_suite()), sys.stdout)
