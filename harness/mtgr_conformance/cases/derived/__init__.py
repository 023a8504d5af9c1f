"""Cases that follow from the spec and the written cases by fixed rules. docs/derived-cases.md lists the rules."""

import gc
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module

from mtgr_conformance.cases.case import Case
from mtgr_conformance.collector import collector_paused
from mtgr_conformance.spec import Spec

_PREFIXES = ("derived-", "validate-")
RULE_MODULES = {
    "values": "derived-plain/ derived-clauses/ derived-values/ derived-text/ derived-keyword/",
    "near_misses": "derived-bad-",
    "layouts": "derived-layout/",
    "orders": "derived-order/",
    "twins": "validate-",
    "games": "derived-changed derived-joined/",
    "wrong_values": "derived-near-",
    "state": "derived-state/",
    "events": "derived-state/",
    "awkward": "derived-state/",
    "crowds": "derived-state/",
    "series": "derived-series/",
    "comparisons": "derived-compared/",
    "settings": "derived-setting/",
    "references": "derived-reference/",
    "sizes": "derived-size/",
}
"""Each module that has `families`, and how their IDs start."""


def is_derived(pattern: str) -> bool:
    """Whether an ID, or a glob of IDs, can name a derived case."""
    return any(_may_match(pattern, prefix) for prefix in _PREFIXES)


def derive(spec: Spec, written: Mapping[str, Case], only: Sequence[str] = ()) -> dict[str, Case]:
    """The derived cases by ID, in order. With `only`, those that may match one of these globs, and few others."""
    if only and not any(map(is_derived, only)):
        return {}
    # Imported here, so that a command that needs no derived case does not pay for the rules.
    from mtgr_conformance.cases.derived.sources import Sources
    from mtgr_conformance.spec.writing import UnwritableError

    def is_wanted(*prefixes: str) -> bool:
        return not only or any(_may_match(pattern, prefix) for pattern in only for prefix in prefixes)

    sources = Sources(spec, written)
    rules = (import_module(f"{__name__}.{module}") for module, ids in RULE_MODULES.items() if is_wanted(*ids.split()))
    families = (family for module in rules for family in module.families(sources))
    cases: dict[str, Case] = {}
    with collector_paused():
        for family in (it for it in families if is_wanted(it.prefix)):
            # A rule that needs a line which this version of the format lacks does not apply to it.
            with suppress(UnwritableError):
                cases |= {case.id: case for case in family.cases()}
        if not gc.get_freeze_count():
            # This moves it all to the oldest generation, without the passes over it that would take it there.
            gc.freeze()
            gc.unfreeze()
    return dict(sorted(cases.items()))


def _may_match(pattern: str, prefix: str) -> bool:
    fixed = re.split(r"[*?\[]", pattern, maxsplit=1)[0]
    return fixed.startswith(prefix) or (fixed != pattern and prefix.startswith(fixed))
