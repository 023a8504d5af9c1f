"""Takes the gate's four steps."""

from pathlib import Path

from mtgr_conformance.cases import Suite
from mtgr_conformance.export.examples import example_lines
from mtgr_conformance.gate import needs, releases
from mtgr_conformance.gate.base import Base, opened_base
from mtgr_conformance.gate.changes import changes_in
from mtgr_conformance.gate.comparison import Comparison
from mtgr_conformance.gate.edits import differing_files, edits_between
from mtgr_conformance.gate.findings import Class, Fault, GateResult, JudgedVersion, Update, most_serious
from mtgr_conformance.gate.git import Repository
from mtgr_conformance.gate.history import history_faults, items_since, items_taking_effect
from mtgr_conformance.gate.loading import LoadError, load_tree
from mtgr_conformance.gate.lost_cases import lost_cases, weakening_faults
from mtgr_conformance.gate.side import Side, side_of
from mtgr_conformance.gate.tree import TreeCheck


def run_gate(root: Path, ref: str | None = None, update: bool = False, rules: Path | None = None) -> GateResult:
    """Judge the checkout at `root`, whose code must be the code that is running."""
    repository = Repository(root)
    result = GateResult(root, repository.base(ref))
    with opened_base(repository, result.base) as base:
        result.code = differing_files(base.root, root, ["harness/mtgr_conformance", "spec/schemas"])
        try:
            edited_schemas = [root / name for name in result.code if name.startswith("spec/")]
            tree = TreeCheck(load_tree(root, edited_schemas), update, rules)
        except LoadError as error:
            result.faults = error.faults
            return result
        _judge(result, repository, base, tree)
    return result


def _judge(result: GateResult, repository: Repository, base: Base, tree: TreeCheck) -> None:
    suites, spec = tree.suites, tree.suites[0].spec
    result.cases = len(suites[0].files.ids)
    result.revisions = base.format["revision"], spec.revision
    result.edits = edits_between(base.root, result.root)
    result.examples = _examples(result, suites)

    old_sides = {version: base.side(version) for version in base.released}
    for previous, suite in zip([None, *suites], tree.comparable, strict=False):
        version = suite.spec.version
        if version in old_sides:
            _compare(result, old_sides[version], suite, base, tree, None)
        elif previous:
            _compare(result, side_of(previous, version), suite, base, tree, previous.spec.version)

    found = [
        *weakening_faults(result.lost_cases),
        *history_faults(result.edits, base, [suite.spec for suite in suites]),
        *needs.version_faults(base, spec, result.changes),
        *needs.id_faults(base, list(old_sides.values()), suites),
        *releases.stored_file_faults(repository, base),
        *(() if tree.failing else releases.release_findings(repository, base, suites, tree.update)),
        *tree.found,
    ]
    result.faults = list(dict.fromkeys([*result.faults, *(fault for fault in found if isinstance(fault, Fault))]))
    result.updates = [update for update in found if isinstance(update, Update)]


def _compare(result: GateResult, old: Side, suite: Suite, base: Base, tree: TreeCheck, follows: str | None) -> None:
    """A version that the base has released is compared with the base. Any other `follows` the one before it."""
    spec = suite.spec
    comparison = Comparison(old, suite, bool(result.code) and not follows, tree.failing)
    changes = changes_in(comparison)
    items = items_taking_effect(spec) if follows else items_since(base, spec)
    lost = list(lost_cases(comparison, changes, items, is_next_version=bool(follows)))
    witnessed = {subject for change in changes for subject in change.subjects}
    unwitnessed = [name for name in comparison.edited if name not in witnessed]

    classes: list[Class] = [change.class_ for change in changes]
    if any(case.is_weakened for case in lost):
        classes.append("weakened")
    if unwitnessed or comparison.code_differs:
        classes.append("unclassified")
    is_draft = spec.version == spec.versions.draft
    result.versions.append(JudgedVersion(spec.version, is_draft, follows, most_serious(classes)))
    result.faults += (fault for change in changes for fault in needs.change_faults(change, items, suite))
    result.changes += changes
    result.lost_cases += lost
    result.unwitnessed += [name for name in unwitnessed if name not in result.unwitnessed]
    result.compared += comparison.count


def _examples(result: GateResult, suites: list[Suite]) -> dict[str, list[str]]:
    reworded = {edit.name for edit in result.edits if edit.is_sentence}
    examples = {}
    for suite in suites:
        for name in reworded & suite.spec.requirements.keys():
            examples[name] = example_lines(suite, suite.spec.requirements[name])
        for name in reworded & suite.spec.decisions.keys():
            examples |= {item.id: item.example.splitlines() for item in suite.spec.decisions[name].items}
    return examples
