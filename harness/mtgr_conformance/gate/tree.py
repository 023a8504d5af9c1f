"""The faults of a working tree by itself: schemas, verdicts, goldens, coverage and examples."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from mtgr_conformance.cases import Case, Suite, load_suite
from mtgr_conformance.cases.case import KINDS
from mtgr_conformance.cases.load import MUTANTS_FILE
from mtgr_conformance.cases.records import SCENES_FILE
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.gate import goldens
from mtgr_conformance.gate.decisions import decision_faults
from mtgr_conformance.gate.findings import Fault, Update
from mtgr_conformance.gate.verdicts import case_faults, golden_of
from mtgr_conformance.reference import RecordError, Reference
from mtgr_conformance.reference.coverage import USED, Coverage, all_features
from mtgr_conformance.reference.examples import complete_example
from mtgr_conformance.spec import Item, Requirement
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import yaml_files


def load_faults(root: Path, first: InputError) -> list[Fault]:
    """Loading stops at its first fault, so each file is then held to its schema by itself."""
    files = [(path, "decision") for path in yaml_files(root / "decisions")]
    files += [(it, it.stem if it.stem in ("format", "citations") else "topic") for it in yaml_files(root / "spec")]
    files += [(it, it.stem) for it in yaml_files(root / "cases") if it.name in (SCENES_FILE, MUTANTS_FILE)]
    files += [(it, "cases") for kind in KINDS for it in yaml_files(root / "cases" / kind, any_depth=True)]
    errors = [first]
    for path, schema in files:
        try:
            with data_file(path, schema, True, schema_folder(root)):
                pass
        except InputError as error:
            errors.append(error)
    return list(dict.fromkeys(Fault(error.where or Location(root), error.cause) for error in errors))


def tree_findings(root: Path, update: bool) -> list[Fault | Update]:
    """Of a tree that loads. It loads it again, so that another process can do this work."""
    suite = load_suite(root)
    reference = Reference(suite.spec)
    return [
        *_case_findings(suite, reference, update),
        *_coverage_faults(suite, reference),
        *_example_faults(suite, reference),
        *decision_faults(suite),
    ]


def _case_findings(suite: Suite, reference: Reference, update: bool) -> Iterator[Fault | Update]:
    """With `update`, goldens are rewritten rather than faulted."""
    for case in suite.cases.values():
        try:
            yield from _one_case(suite, reference, case, update)
        except InputError as error:
            yield Fault(error.where or Location(suite.spec.root), error.cause)
    for path in goldens.orphans(suite):
        if update:
            path.unlink()
        yield Update(path, "removed") if update else goldens.orphan_fault(path)


def _one_case(suite: Suite, reference: Reference, case: Case, update: bool) -> Iterator[Fault | Update]:
    if faults := list(case_faults(suite, reference, case)):
        yield Fault(case.where, f"case {case.id}: {'; '.join(faults)}")
    if case.kind == "valid":
        try:
            wanted = golden_of(reference, case)
        except RecordError:
            return
        if stale := goldens.golden_fault(case, wanted):
            yield goldens.rewrite_golden(case, wanted) if update else stale


def _coverage_faults(suite: Suite, reference: Reference) -> Iterator[Fault]:
    """What has a grammar is measured from what the parser matched. The rest counts by the cases' `covers`."""
    spec, coverage = suite.spec, Coverage(reference)
    wanted = all_features(spec)
    missing = wanted.difference(*(coverage.features(it.data) for it in suite.cases.values() if it.kind == "valid"))
    for name, features in groupby(sorted(missing), key=lambda feature: feature.requirement):
        ways = [feature.way for feature in features]
        what = "it" if USED in ways else "; ".join(ways)
        yield Fault(spec.requirements[name].where, f"{name}: no valid case matches {what}")
    measured = {feature.requirement for feature in wanted}
    for requirement in spec.requirements.values():
        kinds = _kinds_that_cover(requirement)
        if requirement.id not in measured and not any(case.kind in kinds for case in suite.covering(requirement.id)):
            yield Fault(requirement.where, f"{requirement.id}: no {' or '.join(kinds)} case covers it")


def _kinds_that_cover(requirement: Requirement) -> tuple[str, ...]:
    if requirement.kind == "open" or "open_point" in requirement.data:
        return ("open",)
    return ("invalid",) if requirement.kind == "check" else ("valid", "invalid")


def _example_faults(suite: Suite, reference: Reference) -> Iterator[Fault]:
    """An open point's example may be one that the reference refuses."""
    holders: list[Requirement | Item] = [it for it in suite.spec.requirements.values() if it.kind != "open"]
    holders += [item for it in suite.spec.decisions.values() if it.status == "accepted" for item in it.items]
    for holder in holders:
        if holder.example and (example := complete_example(reference, holder.example)).body is None:
            cause = reference.parser.read(example.record.encode()).problems[0].message
            yield Fault(holder.where, f"{holder.id}: its example does not parse: {cause}")
