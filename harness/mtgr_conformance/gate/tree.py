"""The rules for the working tree by itself: verdicts, goldens, coverage, examples and citations."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

from mtgr_conformance.cases import Suite
from mtgr_conformance.cases.carried import Carried
from mtgr_conformance.cases.load import Cases
from mtgr_conformance.cases.records import SCENES_FILE
from mtgr_conformance.citations import citation_faults
from mtgr_conformance.errors import Location
from mtgr_conformance.export.example_faults import example_faults
from mtgr_conformance.gate.computed import carried_findings, golden_findings, orphan_findings
from mtgr_conformance.gate.decisions import decision_faults
from mtgr_conformance.gate.defects import defect_faults
from mtgr_conformance.gate.findings import Fault, Update, fault_of
from mtgr_conformance.gate.verdicts import case_faults, golden_of, verdict_faults
from mtgr_conformance.reference import Lint, Reference
from mtgr_conformance.reference.coverage import USED, Coverage, all_features
from mtgr_conformance.spec import Requirement, Spec
from mtgr_conformance.upgrade import carry_cases


class TreeCheck:
    def __init__(self, suites: list[Suite], update: bool, rules: Path | None) -> None:
        """`suites` has one for each version. With `update`, a stale file is rewritten instead of being a fault."""
        self.suites, self.update = list(suites), update
        self.found: list[Fault | Update] = [
            Fault(*fault) for suite in suites for fault in citation_faults(suite.spec, rules)
        ]
        self.comparable: list[Suite] = []
        """The versions that were checked, and can be compared."""
        self.failing: list[str] = []
        """The cases that the reference does not pass. Later versions carry these cases, and so are not checked."""
        for index in range(len(suites)):
            earlier = set(self.found)
            prefix = f"in {suites[index].spec.version}, " if index else ""
            for finding in self._check_version(index):
                if isinstance(finding, Update):
                    self.found.append(finding)
                elif finding not in earlier:
                    self.found.append(finding._replace(message=prefix + finding.message))
            self.failing = [fault.case for fault in self.found if isinstance(fault, Fault) and fault.case]
            if self.failing or len(self.comparable) <= index:
                break
        self.found += orphan_findings(self.suites, update)

    def _check_version(self, index: int) -> Iterator[Fault | Update]:
        suite = self.suites[index]
        reference = Reference(suite.spec)
        lint = cache(reference.lint)
        if index:
            previous = self.suites[index - 1]
            carried = carry_cases(previous, suite, lambda case: verdict_faults(reference, case, lint(case.data)))
            yield from carried_findings(suite, carried, self.update)
            suite = _rebuilt(suite, {**previous.carried, suite.spec.version: carried})
        found = list(_case_findings(suite, reference, lint, self.update))
        yield from _coverage_faults(suite, reference)
        yield from found
        if any(isinstance(finding, Update) for finding in found):  # A case may now have its golden in another file.
            suite = _rebuilt(suite, suite.carried)
        yield from (fault_of(error, suite.spec.root) for error in example_faults(suite, reference))
        yield from decision_faults(suite)
        self.suites[index] = suite

        scene = next(iter(suite.scenes.values()), None)
        if scene and not reference.validate(scene.fill([], [])[0].encode()):
            self.comparable.append(suite)
        else:
            cause = "the first scene must be a valid record, because the comparison generates records on it"
            yield Fault(Location(suite.files.folder / SCENES_FILE), cause)


def _rebuilt(suite: Suite, carried: dict[str, Carried]) -> Suite:
    return replace(suite, carried=carried, cases=Cases(suite.files, suite.spec, suite.scenes, carried))


def _case_findings(
    suite: Suite, reference: Reference, lint: Callable[[bytes], Lint], update: bool
) -> Iterator[Fault | Update]:
    all_hold = True
    for case in suite.cases.values():
        if faults := case_faults(suite, reference, case, lint(case.data)):
            all_hold = False
            yield Fault(case.where, f"case {case.id}: {'; '.join(faults)}", case=case.id)
        elif case.kind == "valid":
            yield from golden_findings(case, golden_of(reference, case), update)
    if all_hold and _has_defects(suite.spec):
        touched = {case.id: {note.requirement for note in lint(case.data).touches} for case in suite.cases.values()}
        for case, cause in defect_faults(suite.spec, list(suite.cases.values()), touched):
            yield Fault(case.where, f"case {case.id}: {cause}")


def _coverage_faults(suite: Suite, reference: Reference) -> Iterator[Fault]:
    """A requirement with a grammar is measured by what the parser matched. Others count by the cases' `covers`."""
    spec, coverage, cases = suite.spec, Coverage(reference), suite.cases.values()
    wanted = all_features(spec)
    missing = wanted.difference(*(coverage.features(case.data) for case in cases if case.kind == "valid"))
    for name, features in groupby(sorted(missing), key=lambda feature: feature.requirement):
        ways = [feature.way for feature in features]
        what = "it" if USED in ways else "; ".join(ways)
        yield Fault(spec.requirements[name].where, f"{name}: no valid case matches {what}")
    measured = {feature.requirement for feature in wanted}
    covered = {(name, case.kind) for case in cases for name in case.covers}
    for name, requirement in spec.requirements.items():
        if name in measured or (requirement.kind == "defect" and not _has_defects(spec)):
            continue
        kinds = _kinds_that_cover(requirement)
        if not any((name, kind) in covered for kind in kinds):
            yield Fault(requirement.where, f"{name}: no {' or '.join(kinds)} case covers it")


def _has_defects(spec: Spec) -> bool:
    """Defects are those of the standard's own parser, which reads one version."""
    return bool(spec.version == spec.format["upstream"]["described_by"])


def _kinds_that_cover(requirement: Requirement) -> tuple[str, ...]:
    if requirement.kind == "open" or "open_point" in requirement.data:
        return ("open",)
    return ("invalid",) if requirement.kind == "check" else ("valid", "invalid")
