"""Compares an entry of a keyframe or a stack block with what the state says."""

from typing import Any

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.spelling import spelled

_LABELS = {"object": "the name", "of": "the source"}


def compare_fields(audit: Audit, requirement: str, subject: str, index: int, wanted: Fields) -> None:
    """Report each field that the requirement compares, and that the line at `index` has wrong."""
    found = audit.lines[index].fields
    for name in audit.spec.checks[requirement].compares if audit.applies(requirement) else ():
        right, written = _plain(name, wanted.get(name)), _plain(name, found.get(name))
        if right != written and not audit.follows_wrong_entry(subject, name, right, written):
            if requirement != "check.stack-entry":  # Only a keyframe replaces the state.
                audit.mismatches[subject, name] = right, written
            label = _LABELS.get(name, f"`{name}`")
            cause = f"the entry for {subject} has {label} wrong: expected {spelled(right)}, found {spelled(written)}"
            audit.fault(requirement, cause, see=audit.numbers[index], once=cause)


def _plain(name: str, value: Any) -> Any:
    """The value without what does not count: the order of counters, and the names of sources and chosen objects."""
    if value in (None, []):
        return None
    if name == "counters":
        return sorted(value, key=lambda counter: counter["name"])
    if name == "choices":
        return [{key: _plain("of", it) if isinstance(it, dict) else it for key, it in c.items()} for c in value]
    return value.get("id", value) if name == "of" else value
