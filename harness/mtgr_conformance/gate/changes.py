"""Step 3: groups the differences into changes, and shrinks one record into a witness for each."""

from typing import NamedTuple

from mtgr_conformance.gate.comparison import Comparison, DifferingRecord
from mtgr_conformance.gate.findings import Change, Class
from mtgr_conformance.gate.subjects import subjects_of
from mtgr_conformance.generate import Witness, shortest_witness


class _Evidence(NamedTuple):
    difference: DifferingRecord
    subjects: frozenset[str]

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
    for point, names in comparison.settled.items():
        changes.append(Change([point], comparison.spec.version, "settled", names, None))
    return changes


def _evidence_by_subject(comparison: Comparison) -> dict[str, list[_Evidence]]:
    everything = [
        _Evidence(difference, subjects)
        for difference in comparison.differences
        for subjects in subjects_of(comparison, difference)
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
        return difference is not None and found.subjects in subjects_of(comparison, difference)

    old, new = comparison.old.read, comparison.new.read
    return shortest_witness(old, new, found.difference.data, comparison.builder, shows_the_change)
