"""Writes the cases as plain files, for those who will not run Python."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mtgr_conformance.cases.case import KINDS, Case
from mtgr_conformance.cases.golden import format_json, read_golden
from mtgr_conformance.cases.suite import Suite
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import ensure_writable, read_json, write_atomically

MANIFEST = "manifest.json"
MANIFEST_VERSION = 1
_SUITE_NAME = "mtgr-conformance"
_FILE_KEYS = ("record", "document", "states")
_ATTRIBUTES = "# The cases are exact bytes: git must not change their line ends.\n* -text\n"


def describe(case: Case, operations: list[str]) -> dict[str, Any]:
    """The case's entry in the manifest."""
    entry: dict[str, Any] = {"id": case.id, "kind": case.kind, "about": case.about, "operations": operations}
    entry |= {"requirements": case.covers, "decisions": case.decisions, "record": f"{case.kind}/{case.id}.mtgr"}
    if case.kind == "valid":
        entry |= {"document": f"valid/{case.id}.json", "states": f"valid/{case.id}.states.json"}
    if case.kind == "invalid":
        entry |= {"parses": case.parses, "problems": [fair._asdict() for fair in case.fair]}
    if case.neighbour:
        entry["neighbour"] = case.neighbour
    if case.warnings:
        entry["warnings"] = [warning._asdict() for warning in case.warnings]
    return entry


def export_cases(suite: Suite, folder: Path, operations: Callable[[Case], list[str]]) -> None:
    """The folder is new, empty or an earlier export, whose files are replaced."""
    stale = _earlier_files(folder)
    ensure_writable(folder / MANIFEST)
    entries = [describe(case, operations(case)) for case in suite.cases.values()]
    about = {"name": _SUITE_NAME, "version": suite.version, "revision": suite.spec.revision, "digest": suite.digest}
    files: dict[str, str | bytes] = {".gitattributes": _ATTRIBUTES}
    for case, entry in zip(suite.cases.values(), entries, strict=True):
        files[entry["record"]] = case.data
        if case.kind == "valid":
            golden = read_golden(case)
            files |= {entry["document"]: format_json(golden.document), entry["states"]: format_json(golden.states)}
    # The manifest goes first, so that an export that is cut short can be run again.
    manifest = {"version": MANIFEST_VERSION, "suite": about, "cases": entries}
    for name in stale - files.keys():
        (folder / name).unlink(missing_ok=True)
    write_atomically(folder / MANIFEST, json.dumps(manifest, indent=1, ensure_ascii=False) + "\n")
    for name, content in files.items():
        write_atomically(folder / name, content)


def _earlier_files(folder: Path) -> set[str]:
    if not folder.is_dir() or all(path.name == ".git" for path in folder.iterdir()):
        return set()
    try:
        manifest = read_json(folder / MANIFEST)
        if manifest["suite"]["name"] == _SUITE_NAME:
            names = {entry[key] for entry in manifest["cases"] for key in _FILE_KEYS if key in entry}
            return names & {
                path.relative_to(folder).as_posix() for kind in KINDS for path in folder.glob(f"{kind}/*/*")
            }
    except (InputError, LookupError, TypeError):
        pass
    raise InputError("this folder holds other files; export into a new or empty one", Location(folder))
