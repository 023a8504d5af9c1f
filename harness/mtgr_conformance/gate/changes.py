"""Step 3: names what each difference is about, and shrinks one record into a witness for each change."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mtgr_conformance.gate.comparison import Comparison, Difference
from mtgr_conformance.gate.findings import Change, Class
from mtgr_conformance.generate import Reading, Witness, shortest_witness
from mtgr_conformance.reference.functions import FUNCTIONS
from mtgr_conformance.runner import line_at
from mtgr_conformance.spec import Spec


class _Evidence(NamedTuple):
    difference: Difference
    subjects: frozenset[str]
    """The edited requirements and fields that the difference involves. If it involves none: what differs."""

    @property
    def breaks(self) -> bool:
        return not self.difference.contrast.widens


def changes_in(comparison: Comparison) -> list[Change]:
    """Subjects with the same plainest record are one change, as a new statement and its effect are."""
    by_subject = _evidence_by_subject(comparison)
    groups: dict[tuple[bytes, Class], tuple[_Evidence, list[str]]] = {}
    for subject, evidence in by_subject.items():
        best = min(evidence, key=lambda found: _complexity(comparison, found))
        class_ = _class(comparison, subject, evidence)
        groups.setdefault((best.difference.data, class_), (best, []))[1].append(subject)
    differing = {difference.data for difference in comparison.differences}
    candidates = [case for case in comparison.changed_cases if case.binding and case.data in differing]
    # A new check that applies only to new syntax has no difference of its own. It joins the change that its case shows.
    new_checks = [name for name in comparison.spec.checks if name not in comparison.old.rules | by_subject]
    changes = []
    for (_, class_), (best, subjects) in groups.items():
        records = {found.difference.data for subject in subjects for found in by_subject[subject]}
        # A difference is traced to its first line only, so a case that shows several changes says so in `covers`.
        cases = [case for case in candidates if case.data in records or set(case.covers).intersection(subjects)]
        subjects += [name for name in new_checks if any(name in case.covers for case in cases)]
        new_checks = [name for name in new_checks if name not in subjects]
        names = sorted((case.id for case in cases), key=comparison.old.cases.__contains__)
        changes.append(Change(subjects, comparison.spec.version, class_, names, _witness(comparison, best)))
    for point, cases in comparison.settled.items():
        changes.append(Change([point], comparison.spec.version, "settled", cases, None))
    return changes


def _evidence_by_subject(comparison: Comparison) -> dict[str, list[_Evidence]]:
    everything = [
        _Evidence(difference, subjects)
        for difference in comparison.differences
        for subjects in _subjects(comparison, difference)
    ]
    breaking_alone = {
        name for found in everything if found.breaks and len(found.subjects) == 1 for name in found.subjects
    }
    involved = {name for found in everything for name in found.subjects}
    by_subject = {}
    for subject in dict.fromkeys(name for name in (*comparison.edited, *sorted(involved)) if name in involved):
        evidence = [found for found in everything if subject in found.subjects]
        # A harmless edit is not blamed for sharing a line with an edit that is known to break.
        own = [found for found in evidence if not (found.breaks and (found.subjects - {subject}) & breaking_alone)]
        by_subject[subject] = own or evidence
    return by_subject


def _subjects(comparison: Comparison, difference: Difference) -> Iterator[frozenset[str]]:
    """An edit explains only its own kind of difference, so that a decided change does not hide another."""
    data, was, now = difference.data, difference.was, difference.now
    old, new, spec, edited = comparison.old, comparison.new, comparison.spec, frozenset(comparison.edited)
    if was.problems and now.problems and was.document is None and now.document is None:
        return  # Neither side parses it, so we cannot tell what its lines are. A valid record will show the change.
    if was.document == now.document and was.states is not None and now.states is not None:
        steps = _bound_to(spec, new.matched(data)) | (edited - new.rules.keys())
        for field in _differing_fields(was, now):
            setting = {name for name in steps if _may_set(spec, name, field)}
            yield edited & {field, *setting} or frozenset([field])
        return
    path = difference.contrast.steps
    line = (line_at(data, now.document, path) if path and now.document else difference.contrast.line) or 0
    failed = {
        name for side, reading in ((old, was), (new, now)) if reading.problems for name in side.failed(data, line)
    }
    on_line = old.matched(data, line) | new.matched(data, line)
    if was.document != now.document:
        # A new statement brings its checks, its effects and their fields with it.
        brought = _with_fields(spec, _bound_to(spec, on_line - old.rules.keys()))
        suspects = edited & (failed | on_line | brought)
    else:
        # A check fails on one side only: because of the check, the statement, or an earlier step of replay.
        earlier = {name for name in _bound_to(spec, new.matched(data)) if name.startswith("replay.")}
        suspects = edited & _with_fields(spec, failed) or edited & on_line or edited & _with_fields(spec, earlier)
    yield suspects or frozenset([min(failed or _statements(on_line) or on_line or {"the reference's code"})])


def _statements(requirements: set[str]) -> set[str]:
    return {name for name in requirements if name.startswith("statement.")}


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
    """The fields of the state that its data, or a function that is bound to it, reads or sets."""
    binding = spec.bindings.get(requirement)
    by_data = {action.field for action in binding.actions} if binding else set()
    return by_data.union(*(bound.state for bound in FUNCTIONS if requirement in bound.requirements))


def _may_set(spec: Spec, requirement: str, field: str) -> bool:
    """A step of replay that names no field may set any, as a change of zone does."""
    used = _fields_used(spec, requirement)
    return requirement.startswith("replay.") and (field in used or not used or field not in spec.state)


def requirements_for(spec: Spec, subject: str) -> set[str]:
    """The requirements that a decision may link to decide a change to this subject."""
    if subject in spec.requirements or subject in spec.elsewhere:
        return {subject}
    if subject.startswith(("game.", "player.", "object.")):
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


def _class(comparison: Comparison, subject: str, evidence: list[_Evidence]) -> Class:
    """A bug fix changes only the code. It leaves the requirement's sentence, and every old case, as they were."""
    old, new = comparison.old.rules.get(subject, {}), comparison.new.rules.get(subject, {})
    spec_changed = subject in comparison.edited or old.get("says") != new.get("says") or not comparison.code_differs
    if spec_changed or any(found.difference.breaks_old_case for found in evidence):
        return "breaking" if any(found.breaks for found in evidence) else "additive"
    records = {found.difference.data for found in evidence}
    is_shown = any(case.binding and case.data in records for case in comparison.changed_cases)
    return "fixed" if is_shown else "unclassified"


def _complexity(comparison: Comparison, found: _Evidence) -> tuple[bool, bool, int, int]:
    """The best witness shows a break if there is one, is valid on one side, and is short."""
    data, was, now = found.difference[:3]
    is_valid = was.states is not None or now.states is not None
    return not found.breaks, not is_valid, len(comparison.builder.own_lines(data)), len(data)


def _witness(comparison: Comparison, found: _Evidence) -> Witness:
    def shows_the_change(data: bytes) -> bool:
        difference = comparison.difference(data)
        return difference is not None and found.subjects in _subjects(comparison, difference)

    old, new = comparison.old.read, comparison.new.read
    return shortest_witness(old, new, found.difference.data, comparison.builder, shows_the_change)
