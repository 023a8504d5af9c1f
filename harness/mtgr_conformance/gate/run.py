"""The gate: a working tree held to itself, and then to its base."""

from collections.abc import Iterator
from pathlib import Path

from mtgr_conformance.cases import Kind, Suite, load_suite
from mtgr_conformance.citations import citation_faults
from mtgr_conformance.export.examples import example_lines
from mtgr_conformance.gate import needs, releases
from mtgr_conformance.gate.amendments import Amendments
from mtgr_conformance.gate.base import Base, opened_base, side_of
from mtgr_conformance.gate.changes import Classifier
from mtgr_conformance.gate.comparison import Comparison, NoSceneError
from mtgr_conformance.gate.edits import Edit, differing_files, edits_between
from mtgr_conformance.gate.findings import (
    FormatChange,
    GateFault,
    GateResult,
    GoldenUpdate,
    JudgedVersion,
    Sentence,
    fault_of,
)
from mtgr_conformance.gate.git import Repository
from mtgr_conformance.gate.tree import Found, LoadError, TreeCheck, derived_faults, has_case_fault, load_tree
from mtgr_conformance.gate.weakening import CaseComparison
from mtgr_conformance.workers import worker_pool

_Compared = list[tuple[Comparison, list[FormatChange]]]


def run_gate(root: Path, ref: str | None = None, update: bool = False, rules: Path | None = None) -> GateResult:
    """Judge the checkout at `root`, whose code must be the code that is running."""
    repository = Repository(root)
    result = GateResult(root, repository.base(ref))
    with opened_base(repository, result.base) as base:
        try:
            suites = load_tree(root, differing_files(base.root, root, ["spec/schemas"], (".json",)))
            _Gate(repository, base, suites, result).judge(update, rules)
        except LoadError as error:
            result.faults = error.faults
    result.faults = list(dict.fromkeys(result.faults))
    return result


class _Gate:
    def __init__(self, repository: Repository, base: Base, suites: list[Suite], result: GateResult) -> None:
        self.repository, self.base, self.suites, self.result = repository, base, suites, result
        self.root, self.spec = result.root, suites[0].spec
        self.edits = edits_between(base.root, self.root)
        result.code = differing_files(base.root, self.root, ["harness/mtgr_conformance"], (".py", ".json"))
        self.is_prose = not result.code and all(edit.is_prose for edit in self.edits)
        # Whoever names the tree itself as its base wants it checked.
        self.checks_all = not self.is_prose or (not self.edits and result.base.is_given)

    def judge(self, update: bool, rules: Path | None) -> None:
        result, base, suites = self.result, self.base, self.suites
        result.loaded = True
        result.cases = len(suites[0].files.ids)
        result.revisions = (base.format["revision"], self.spec.revision)
        result.versions = list(self._versions())
        citations = [GateFault(*fault) for suite in suites for fault in citation_faults(suite.spec, rules)]
        tree_faults, compared = self._check_and_compare(update)
        # What needs the derived cases, or a spec that passes its cases, waits until the written ones hold.
        cases_hold = not has_case_fault(tree_faults)
        edited = [*(it.where.path.relative_to(self.root).as_posix() for it in self.edits), *result.code]
        amendments = Amendments(self.edits, base.root, [suite.spec for suite in suites])
        for comparison, changes in compared:
            self._judge_version(comparison, changes, amendments, cases_hold)
        in_place = [it for it in result.changes if it.version in base.versions.released]
        result.faults += [
            *needs.weakening_faults(result.weakenings),
            *amendments.faults(),
            *needs.revision_faults(base.format, self.spec, in_place),
            *needs.version_faults(base, self.spec),
            *needs.identity_faults(self.edits, base, suites, result.changes),
            *(releases.release_faults(self.repository, base, suites, not self.is_prose) if cases_hold else ()),
            *(releases.stored_faults(suites[0], edited) if cases_hold and self.checks_all else ()),
            *releases.edited_fixture_faults(self.repository, base),
            *citations,
            *map(self._grouped_by_scene, tree_faults),
        ]
        result.updates = [it._replace(cause=_cause(it, compared)) for it in result.updates]
        result.sentences = [Sentence(edit, self._example(edit)) for edit in self.edits if edit.is_sentence]
        result.edits = [edit for edit in self.edits if not edit.is_sentence]

    def _versions(self) -> Iterator[JudgedVersion]:
        versions, known = self.spec.versions, self.base.versions.names
        for before, name in zip((known[-1], *versions.names), versions.names, strict=False):
            yield JudgedVersion(name, name == versions.draft, None if name in known else before)

    def _check_and_compare(self, update: bool) -> tuple[list[GateFault], _Compared]:
        check = TreeCheck(update, self.checks_all)
        in_turn = update or not self.checks_all
        found, derived, compared = self._in_turn(check) if in_turn else self._side_by_side(check)
        self.result.updates = [it for it in found if isinstance(it, GoldenUpdate)]
        return [it for it in found if isinstance(it, GateFault)] + derived, compared

    def _in_turn(self, check: TreeCheck) -> tuple[list[Found], list[GateFault], _Compared]:
        """The comparison reads the goldens, so any that are written are written first."""
        found = check.findings(self.suites)
        if any(isinstance(it, GoldenUpdate) for it in found):
            self.suites[:] = [load_suite(self.root, version=it.spec.version) for it in self.suites]
            self.edits = edits_between(self.base.root, self.root)
        compared = [] if self.is_prose else list(self._compare())
        wanted = self.checks_all and not has_case_fault(found)
        return found, [*self._derived("valid"), *self._derived("invalid")] if wanted else [], compared

    def _side_by_side(self, check: TreeCheck) -> tuple[list[Found], list[GateFault], _Compared]:
        """Another process checks the written cases and the invalid derived ones, which is about half of the work."""
        with worker_pool(1) as pool:
            pending = pool.submit(check.in_worker, self.root)
            compared = [] if self.is_prose else list(self._compare())
            valid: list[GateFault] = []
            try:
                valid += self._derived("valid")
            except Exception:
                if not has_case_fault(pending.result()[0]):  # A rule may fail in any way on a case that does not hold.
                    raise
            found, invalid = pending.result()
        return found, [] if has_case_fault(found) else valid + invalid, compared

    def _derived(self, kind: Kind) -> list[GateFault]:
        return [fault for suite in self.suites for fault in derived_faults(suite, kind)]

    def _compare(self) -> Iterator[tuple[Comparison, list[FormatChange]]]:
        """A version is compared with itself in the base. A new one is compared with the one before it, as it is now."""
        base, sides = self.base, {suite.spec.version: side_of(suite) for suite in self.suites}
        # A schema says how a file is read, so it counts as code.
        code_differs = bool(self.result.code) or any(
            edit.name.startswith("spec/schemas/") and not edit.is_prose for edit in self.edits
        )
        data_differs = any(not (it.is_prose or it.name.startswith("spec/schemas/")) for it in self.edits)
        for name, _, follows in self.result.versions:
            if follows in sides:
                comparison = Comparison(sides[follows].seen_as(name), sides[name])
            else:
                old = base.side(follows or name, code_differs).seen_as(name)
                middle = base.under_new_code(follows or name) if code_differs and data_differs else None
                comparison = Comparison(old, sides[name], code_differs, middle and middle.seen_as(name))
            try:
                yield comparison, list(Classifier(comparison).changes())
            except NoSceneError as error:
                self.result.faults.append(fault_of(error, self.root))

    def _judge_version(
        self, comparison: Comparison, changes: list[FormatChange], amendments: Amendments, cases_hold: bool
    ) -> None:
        result, suite = self.result, comparison.suite
        weakenings, mutants = CaseComparison(comparison, changes, cases_hold).weakenings()
        opened = {name for it in weakenings if it.case in suite.written for name in suite.written[it.case].covers}
        changed_earlier = {change.subject for change in result.changes}
        for change in changes:
            if change.class_ == "unclassified" and change.subject.startswith("open.") and change.subject in opened:
                change = change._replace(class_="weakened", note="it makes binding cases open")
            result.changes.append(change)
            is_step = change.version not in self.base.versions.released and change.subject not in changed_earlier
            result.faults += needs.change_faults(change, amendments, suite, is_step)
        result.weakenings += needs.with_decisions(weakenings, amendments)
        result.mutants = result.mutants or mutants
        result.compared += comparison.count

    def _grouped_by_scene(self, fault: GateFault) -> GateFault:
        scenes = {edit.name for edit in self.edits if edit.kind == "scene" and not edit.is_prose}
        if scenes and fault.case in self.suites[0].files.ids:
            source = self.suites[0].written.chain(fault.case)[-1]
            scene = source.get("scene") or self.suites[0].files.entry(source["id"]).file.get("scene")
            if scene in scenes:
                return fault._replace(group=f"cases on the edited scene `{scene}`")
        return fault

    def _example(self, edit: Edit) -> list[str]:
        for suite in reversed(self.suites):
            spec = suite.spec
            if edit.kind == "requirement" and edit.name in spec.requirements:
                return example_lines(suite, spec.requirements[edit.name])
            if edit.kind == "decision" and edit.name in spec.decisions:
                items = (item for item in spec.decisions[edit.name].items if item.id in edit.steps)
                return [line for item in items for line in item.example.splitlines()]
            if edit.kind == "case" and edit.name in suite.written:
                case = suite.written[edit.name]
                return case.data.decode(errors="backslashreplace").split("\n")[
                    case.focus.start - 1 : case.focus.stop - 1
                ]
        return []


def _cause(update: GoldenUpdate, compared: _Compared) -> str:
    """Why a golden had to be written."""
    if update.action == "removed":
        return "no valid case has it"
    for comparison, changes in compared:
        if comparison.new.version == update.version:
            old, new = comparison.old.written.get(update.case), comparison.new.written[update.case]
            if old is None or old.kind != "valid":
                return "the case is new"
            # The old record of an edited case may now be refused, which says nothing of the new record's golden.
            is_edited = old.data != new.data
            causes = ["an edit to the case"] if is_edited else []
            causes += (
                f"the {it.class_} change to {it.subject}"
                for it in changes
                if old.data in it.records and (it.by_code or not is_edited)
            )
            if causes:
                return " and ".join(causes)
    return "the file was missing or wrong, though no answer changed"
