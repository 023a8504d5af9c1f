"""What differs between one version of the format and the next."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from mtgr_conformance.export.facts import compact
from mtgr_conformance.spec import Decision, Spec, load_spec
from mtgr_conformance.spec.model import PROSE_KEYS

_NOT_COMPARED = (PROSE_KEYS - {"says"}) | {"id", "name", "since", "until"}


class RequirementChange(NamedTuple):
    name: str
    """The ID of a requirement, or the key of a field of the state."""
    how: str
    says: str
    keys: list[tuple[str, str, str]]
    """Each key that differs, with its text before and after. A text is empty where the key is absent."""


class Step(NamedTuple):
    old: str
    new: str
    decisions: list[Decision]
    changes: list[RequirementChange]


def steps(spec: Spec) -> list[Step]:
    """One step for each version after the first, newest first."""
    specs = [spec if name == spec.version else load_spec(spec.root, version=name) for name in spec.versions.names]
    return [_step(old, new) for old, new in pairwise(specs)][::-1]


def _step(old: Spec, new: Spec) -> Step:
    decisions = [decision for name, decision in new.decisions.items() if name not in old.decisions]
    return Step(old.version, new.version, decisions, list(_changes(_entries(old), _entries(new))))


def _entries(spec: Spec) -> dict[str, dict[str, str]]:
    entries = {name: requirement.data for name, requirement in spec.requirements.items()}
    entries |= {key: field.data for key, field in spec.state.items()}
    return {
        name: {key: _text(value) for key, value in data.items() if key not in _NOT_COMPARED}
        for name, data in entries.items()
    }


def _text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else compact(value)


def _changes(old: dict[str, dict[str, str]], new: dict[str, dict[str, str]]) -> Iterator[RequirementChange]:
    for name, latest in (old | new).items():
        before, after = old.get(name, {}), new.get(name, {})
        keys = [(key, before.get(key, ""), after.get(key, "")) for key in before | after]
        if before and after:
            if before != after:
                yield RequirementChange(name, "changed", latest["says"], [row for row in keys if row[1] != row[2]])
        else:
            yield RequirementChange(
                name, "added" if after else "ended", latest["says"], [row for row in keys if row[0] != "says"]
            )
