"""The faults of a working tree by itself: schemas, verdicts, goldens, coverage and examples."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases import KINDS, Case, Golden, Suite, load_suite, read_golden
from mtgr_conformance.cases.case import Kind
from mtgr_conformance.cases.defects import defect_faults
from mtgr_conformance.cases.load import MUTANTS_FILE
from mtgr_conformance.cases.records import SCENES_FILE
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.export.example_faults import example_faults
from mtgr_conformance.files import read_json
from mtgr_conformance.gate import goldens
from mtgr_conformance.gate.decisions import decision_faults
from mtgr_conformance.gate.findings import GateFault, GoldenUpdate, fault_of
from mtgr_conformance.gate.verdicts import case_faults, golden_of, verdict_faults
from mtgr_conformance.mutate.mutants_file import load_mutants_file
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import USED, Coverage, all_features
from mtgr_conformance.runner import differences
from mtgr_conformance.spec import Requirement, Spec, load_versions
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import yaml_files
from mtgr_conformance.text import shortened

Found = GateFault | GoldenUpdate
_OWN_SCHEMAS = ("format", "citations", "state")


class LoadError(Exception):
    """The working tree does not load."""

    def __init__(self, faults: list[GateFault]) -> None:
        self.faults = faults


def load_tree(root: Path, edited_schemas: list[str]) -> list[Suite]:
    """A suite for each version of the format, oldest first. Raises LoadError with every fault that can be found."""
    if faults := [fault for name in edited_schemas for fault in _faults_of_schema(root / name)]:
        raise LoadError(faults)
    try:
        names = load_versions(root).names
        # The files are the same in each version, so their schemas are checked once.
        suites = [load_suite(root, name == names[0], name) for name in names]
        for suite in suites:
            Reference(suite.spec)
            list(suite.written.values())
        load_mutants_file(suites[0].spec)
    except InputError as first:
        errors = [first, *_schema_errors(root), *_case_errors(root)]
        raise LoadError(list(dict.fromkeys(fault_of(error, root) for error in errors))) from None
    return suites


def _faults_of_schema(path: Path) -> Iterator[GateFault]:
    """jsonschema raises on a schema that is unsound, and only when it meets the unsound part."""
    from jsonschema import Draft202012Validator, SchemaError
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    if not path.exists():  # If it is needed, loading says so.
        return
    try:
        Draft202012Validator.check_schema(read_json(path))
        resources = [(it.name, DRAFT202012.create_resource(read_json(it))) for it in path.parent.glob("*.json")]
        resolver = Registry().with_resources(resources).resolver(path.name)
        for target in re.findall(r'"\$ref": "([^"]*)"', json.dumps(read_json(path))):
            resolver.lookup(target)
    except InputError as error:
        yield fault_of(error, path)
    except SchemaError as error:
        yield GateFault(Location(path), f"not a sound schema: at {error.json_path}: {shortened(error.message)}")
    except Unresolvable as error:
        yield GateFault(Location(path), f"not a sound schema: `$ref` names `{error.ref}`, which is not there")


def _schema_errors(root: Path) -> Iterator[InputError]:
    """Loading stops at its first fault, so each file is then held to its schema by itself."""
    files = [(path, "decision") for path in yaml_files(root / "decisions")]
    files += [(it, it.stem if it.stem in _OWN_SCHEMAS else "topic") for it in yaml_files(root / "spec")]
    files += [(it, it.stem) for it in yaml_files(root / "cases") if it.name in (SCENES_FILE, MUTANTS_FILE)]
    files += [(it, "cases") for kind in KINDS for it in yaml_files(root / "cases" / kind, any_depth=True)]
    for path, schema in files:
        try:
            with data_file(path, schema, True, schema_folder(root)):
                pass
        except InputError as error:
            yield error


def _case_errors(root: Path) -> Iterator[InputError]:
    """If the spec loads, each case is built by itself."""
    with suppress(InputError):
        for suite in (load_suite(root, version=version) for version in load_versions(root).names):
            for name in list(suite.files.ids):
                try:
                    suite.written.get(name)
                except InputError as error:
                    yield error


class TreeCheck(NamedTuple):
    update: bool
    """Whether goldens are rewritten rather than faulted."""
    with_schema: bool
    """Whether they are held to the exported schema too."""

    def in_worker(self, root: Path) -> tuple[list[Found], list[GateFault]]:
        """With the faults of the invalid derived cases. A suite cannot be sent to another process, so it loads anew."""
        suites = [load_suite(root, version=name) for name in load_versions(root).names]
        found = self.findings(suites)
        return found, [it for suite in suites if not has_case_fault(found) for it in derived_faults(suite, "invalid")]

    def findings(self, suites: list[Suite]) -> list[Found]:
        found: list[Found] = []
        for suite in suites:
            spec = suite.spec
            if any(isinstance(it, GoldenUpdate) for it in found):  # An earlier version's golden may now be in force.
                suite = load_suite(spec.root, version=spec.version)
            earlier = {it.message for it in found if isinstance(it, GateFault)}
            failing = {it.case for it in found if isinstance(it, GateFault)}
            for it in self._in_version(suite, failing):
                if isinstance(it, GoldenUpdate) or suite is suites[0]:
                    found.append(it)
                elif it.message not in earlier:
                    found.append(it._replace(message=f"in {spec.version}, {it.message}"))
        return [*found, *goldens.orphan_findings(suites, self.update)]

    def _in_version(self, suite: Suite, failing_earlier: set[str]) -> Iterator[Found]:
        reference = Reference(suite.spec)
        cases = [case for case in suite.written.values() if case.id not in failing_earlier]
        touched: dict[str, set[str]] = {}
        answers: list[tuple[Case, Golden]] = []
        broken: dict[str, str] = {}
        for case in cases:
            lint = reference.lint(case.data)
            touched[case.id] = {note.requirement for note in lint.touches}
            if faults := case_faults(suite, reference, case, lint):
                broken[case.id] = "; ".join(faults)
            if case.kind == "valid" and not lint.problems:
                answers.append((case, wanted := golden_of(reference, case)))
                if stale := goldens.golden_fault(case, wanted):
                    yield goldens.rewrite_golden(case, wanted) if self.update else stale
        yield from _broken_case_faults(suite, broken)
        yield from _coverage_faults(suite, reference)
        yield from (fault_of(error, suite.spec.root) for error in example_faults(suite, reference))
        yield from decision_faults(suite)
        if self.with_schema:
            yield from goldens.schema_faults(suite.spec, answers)
        if not broken and not failing_earlier - {""} and _has_defects(suite.spec):
            for case, cause in defect_faults(suite.spec, cases, touched):
                yield GateFault(case.where, f"case {case.id}: {cause}")


def _broken_case_faults(suite: Suite, broken: dict[str, str]) -> Iterator[GateFault]:
    """A case ends where the one that it is made from does, so in a later version only the first of them is named."""
    names = suite.spec.versions.names
    previous = names[names.index(suite.spec.version) - 1] if suite.spec.version != names[0] else None
    for name, cause in broken.items():
        case = suite.written[name]
        if previous not in case.versions:
            yield GateFault(case.where, f"case {name}: {cause}", case=name)
        elif not any(entry["id"] in broken for entry in suite.written.chain(name)[1:]):
            lack = f'needs `until: "{previous}"`, and a successor if it still has something to show'
            yield GateFault(case.where, f"case {name} {lack}: {cause}", case=name)


def has_case_fault(found: Iterable[Found]) -> bool:
    """Derived cases are made from the written ones, and would only repeat such a fault."""
    return any(isinstance(it, GateFault) and it.case for it in found)


def derived_faults(suite: Suite, kind: Kind) -> Iterator[GateFault]:
    """Their verdicts come from rules, so the reference may disagree."""
    reference, group = Reference(suite.spec), "derived cases that do not hold"
    try:
        for case in suite.cases.values():
            if case.derived and case.kind == kind:
                faults = list(verdict_faults(reference, case, reference.lint(case.data)))
                if case.kind == "valid" and not faults:
                    faults += map(
                        str, differences(golden_of(reference, case)._asdict(), read_golden(case)._asdict(), 1)
                    )
                if faults:
                    cause = f"derived case {case.id} of {suite.spec.version}: {'; '.join(faults)}"
                    yield GateFault(case.where, cause, group=group, case=case.id)
    except InputError as error:
        yield fault_of(error, suite.spec.root)._replace(case="a derived case")


def _coverage_faults(suite: Suite, reference: Reference) -> Iterator[GateFault]:
    """What has a grammar is measured from what the parser matched. The rest counts by the cases' `covers`."""
    spec, coverage, cases = suite.spec, Coverage(reference), suite.written.values()
    wanted = all_features(spec)
    missing = wanted.difference(*(coverage.features(it.data) for it in cases if it.kind == "valid"))
    for name, features in groupby(sorted(missing), key=lambda feature: feature.requirement):
        ways = [feature.way for feature in features]
        what = "it" if USED in ways else "; ".join(ways)
        yield GateFault(spec.requirements[name].where, f"{name}: no valid case matches {what}")
    measured = {feature.requirement for feature in wanted}
    covered = {(name, case.kind) for case in cases for name in case.covers}
    for requirement in (it for it in spec.requirements.values() if _has_defects(spec) or it.kind != "defect"):
        kinds = _kinds_that_cover(requirement)
        if requirement.id not in measured and not any((requirement.id, kind) in covered for kind in kinds):
            yield GateFault(requirement.where, f"{requirement.id}: no {' or '.join(kinds)} case covers it")


def _has_defects(spec: Spec) -> bool:
    """They are those of the standard's own parser, which reads one version."""
    return bool(spec.version == spec.format["upstream"]["described_by"])


def _kinds_that_cover(requirement: Requirement) -> tuple[str, ...]:
    if requirement.kind == "open" or "open_point" in requirement.data:
        return ("open",)
    return ("invalid",) if requirement.kind == "check" else ("valid", "invalid")
