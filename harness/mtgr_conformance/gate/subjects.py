"""Names what a difference between two sides is about: its subjects.

They are the edited requirements and fields that could cause that kind of difference on that line. If there is none, the
subject is whatever differs. So a decided change to the syntax cannot hide a bug in replay.
"""

from collections.abc import Iterator
from typing import Any

from mtgr_conformance.gate.comparison import Comparison, DifferingRecord
from mtgr_conformance.generate import Reading
from mtgr_conformance.reference.functions import FUNCTIONS
from mtgr_conformance.runner import line_at
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.state import HOLDERS


def subjects_of(comparison: Comparison, difference: DifferingRecord) -> list[frozenset[str]]:
    """One set for each thing that differs."""
    was, now = difference.was, difference.now
    if was.problems and now.problems and was.document is None and now.document is None:
        return []  # Neither side parses it, so we cannot tell what its lines are. A valid record will show the change.
    if was.document == now.document and was.states is not None and now.states is not None:
        return list(_subjects_in_the_state(comparison, difference))
    return [_subjects_on_the_line(comparison, difference)]


def _subjects_in_the_state(comparison: Comparison, difference: DifferingRecord) -> Iterator[frozenset[str]]:
    spec, edited = comparison.spec, frozenset(comparison.edited)
    applied = _bound_to(spec, comparison.new.matched(difference.data))
    removed = edited - comparison.new.rules.keys()
    for field in _differing_fields(difference.was, difference.now):
        steps = {name for name in applied | removed if _may_set(spec, name, field)}
        yield edited & {field, *steps} or frozenset([field])


def _subjects_on_the_line(comparison: Comparison, difference: DifferingRecord) -> frozenset[str]:
    old, new, spec, edited = comparison.old, comparison.new, comparison.spec, frozenset(comparison.edited)
    data, was, now, contrast, _ = difference
    line = (line_at(data, now.document, contrast.steps) if contrast.steps and now.document else contrast.line) or 0
    refusing = [side for side, reading in ((old, was), (new, now)) if reading.problems]
    failed = {name for side in refusing for name in side.failed(data, line)}
    on_line = old.matched(data, line) | new.matched(data, line)
    if was.document != now.document:
        # A new statement brings its checks, its effects and their fields with it.
        brought = _with_fields(spec, _bound_to(spec, on_line - old.rules.keys()))
        suspects = edited & (failed | on_line | brought)
    else:
        # A check fails on one side only: because of the check, the statement, or an earlier step of replay.
        steps = {name for name in _bound_to(spec, new.matched(data)) if name.startswith("replay.")}
        suspects = edited & _with_fields(spec, failed) or edited & on_line or edited & steps
    statements = {name for name in on_line if name.startswith("statement.")}
    return suspects or frozenset([min(failed or statements or on_line or {"the reference's code"})])


def _bound_to(spec: Spec, grammar: set[str]) -> set[str]:
    """The checks and steps of replay that apply to these statements, or to any game that contains them."""
    statements = {name for name, statement in spec.statements.items() if statement.requirement in grammar}
    return {
        name
        for name, binding in spec.bindings.items()
        if spec.requirements[name].kind in ("check", "validate", "replay")
        and (statements.intersection(binding.statements) or (statements and binding.wholes))
    }


def _with_fields(spec: Spec, requirements: set[str]) -> set[str]:
    return requirements.union(*(_fields_used(spec, name) for name in requirements))


def _fields_used(spec: Spec, requirement: str) -> set[str]:
    """The fields of the state that its data, or a function that is bound to it, reads, compares or sets."""
    binding = spec.bindings.get(requirement)
    by_data = {action.field for action in binding.actions} if binding else set()
    if check := spec.checks.get(requirement):
        compared = {*check.compares, spec.requirements[requirement].data.get("compares_game")}
        by_data |= {key for key in spec.state if key.partition(".")[2] in compared}
    return by_data.union(*(bound.state for bound in FUNCTIONS if requirement in bound.requirements))


def _may_set(spec: Spec, requirement: str, field: str) -> bool:
    """A step of replay that names no field may set any, as a change of zone does."""
    used = _fields_used(spec, requirement)
    return requirement.startswith("replay.") and (field in used or not used or field not in spec.state)


def is_field(subject: str) -> bool:
    return subject.partition(".")[0] in HOLDERS


def requirements_for(spec: Spec, subject: str) -> set[str]:
    """The requirements that a decision may link to decide a change to this subject."""
    if is_field(subject):
        return {name for name in spec.bindings if _may_set(spec, name, subject)}
    return {subject}


def _differing_fields(was: Reading, now: Reading) -> list[str]:
    old, new = _values_by_field(was), _values_by_field(now)
    if old["game.objects"] != new["game.objects"]:  # The objects cannot be paired, so their fields are left out.
        old, new = ({key: side[key] for key in side if not key.startswith("object.")} for side in (old, new))
    return sorted(field for field in old | new if old.get(field) != new.get(field)) or ["game.objects"]


def _values_by_field(reading: Reading) -> dict[str, list[Any]]:
    """For each field, such as `player.life`: its values in the record's states, and where each is."""
    values: dict[str, list[Any]] = {"game.objects": []}
    for game, state in enumerate(reading.states or ()):
        objects = state.get("objects", ())
        values["game.objects"].append([entry.get("id") or entry.get("object", {}).get("id") for entry in objects])
        for holder, entries in (("game", [state]), ("player", state.get("players", ())), ("object", objects)):
            for index, entry in enumerate(entries):
                for key in entry.keys() - {"players", "objects"}:
                    values.setdefault(f"{holder}.{key}", []).append((game, index, entry[key]))
    return values
