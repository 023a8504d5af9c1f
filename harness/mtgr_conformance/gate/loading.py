"""Loads the working tree. The loader stops at its first error, so this then looks for the others."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mtgr_conformance.cases import KINDS, Suite, load_suite
from mtgr_conformance.cases.index import MUTANTS_FILE
from mtgr_conformance.cases.records import SCENES_FILE
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import read_json
from mtgr_conformance.gate.findings import Fault, fault_of
from mtgr_conformance.mutate.mutants_file import load_mutants_file
from mtgr_conformance.reference import Reference
from mtgr_conformance.spec import load_versions
from mtgr_conformance.spec.load import NOT_TOPICS, schema_folder
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import yaml_files
from mtgr_conformance.text import shortened


class LoadError(Exception):
    """The working tree does not load."""

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


def load_tree(root: Path, edited_schemas: list[Path]) -> list[Suite]:
    """A suite for each version of the format, oldest first. Raises LoadError."""
    if faults := [fault for path in edited_schemas if path.exists() for fault in _faults_of_schema(path)]:
        raise LoadError(faults)
    try:
        versions = load_versions(root).names
        # The files are the same in each version, so their schemas are checked once.
        suites = [load_suite(root, version == versions[0], version) for version in versions]
        for suite in suites:
            Reference(suite.spec)
            list(suite.cases.values())
        load_mutants_file(suites[0].spec)
    except InputError as first:
        errors = [first, *_schema_errors(root), *_case_errors(root)]
        raise LoadError(list(dict.fromkeys(fault_of(error, root) for error in errors))) from None
    return suites


def _faults_of_schema(path: Path) -> Iterator[Fault]:
    """jsonschema raises on a broken schema, and only once it reaches the broken part."""
    from jsonschema import Draft202012Validator, SchemaError
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    try:
        Draft202012Validator.check_schema(read_json(path))
        resources = [(file.name, DRAFT202012.create_resource(read_json(file))) for file in path.parent.glob("*.json")]
        resolver = Registry().with_resources(resources).resolver(path.name)
        for target in re.findall(r'"\$ref": "([^"]*)"', json.dumps(read_json(path))):
            resolver.lookup(target)
    except InputError as error:
        yield fault_of(error, path)
    except SchemaError as error:
        yield Fault(Location(path), f"not a valid schema: at {error.json_path}: {shortened(error.message)}")
    except Unresolvable as error:
        yield Fault(Location(path), f"not a valid schema: `$ref` names `{error.ref}`, which does not exist")


def _schema_errors(root: Path) -> Iterator[InputError]:
    files = [(path, "decision") for path in yaml_files(root / "decisions")]
    files += [(path, path.stem if path.stem in NOT_TOPICS else "topic") for path in yaml_files(root / "spec")]
    files += [(path, path.stem) for path in yaml_files(root / "cases") if path.name in (SCENES_FILE, MUTANTS_FILE)]
    files += [(path, "cases") for kind in KINDS for path in yaml_files(root / "cases" / kind, any_depth=True)]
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
                    suite.find(name)
                except InputError as error:
                    yield error
