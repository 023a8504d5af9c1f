"""Writes the cases for those who will not run Python: as a folder of plain files, or as one JSON Lines file."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.golden import compact_json, format_json, read_golden
from mtgr_conformance.cases.records import is_utf8
from mtgr_conformance.cases.suite import Suite
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import Output, read_json
from mtgr_conformance.folder import OutputFolder

MANIFEST = "manifest.json"
MANIFEST_VERSION = 1
_SUITE_NAME = "mtgr-conformance"
_FILE_KEYS = ("record", "document", "states")
_ATTRIBUTES = "# The cases are exact bytes: git must not change their line ends.\n* -text\n"
_JSON_LINES_START = rb'\{"id":"[^"]+","kind":"\w+","format_version":'
# Release 0.1.0 kept no ledger, so its export is recognized by the digests of its manifest and of all its files.
_FIRST_MANIFEST = "9505c335d7fe25d953cbb3fcddbad2667698d3405009b09806277a38409831aa"
_FIRST_FILES = "003a0c1aa82b244f365aa78d2765b1cb4c9619b20c2af8e99b35f8e55b782d3c"

Operations = Callable[[Case], list[str]]
"""Gives the operations that a case is sent to."""


def manifest_entry(case: Case, operations: list[str]) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": case.id, "kind": case.kind, "about": case.about, "operations": operations}
    entry |= {"requirements": case.covers, "decisions": case.decisions, "record": f"{case.kind}/{case.id}.mtgr"}
    if case.kind == "valid":
        entry |= {"document": f"valid/{case.id}.json", "states": f"valid/{case.id}.states.json"}
    if case.kind == "invalid":
        entry |= {"parses": case.parses, "problems": [fair._asdict() for fair in case.fair]}
    if case.refuses_version:
        entry["refuses_version"] = case.refuses_version
    if case.derived:
        entry["derived"] = True
    if case.neighbour:
        entry["neighbour"] = case.neighbour
    if case.warnings:
        entry["warnings"] = [warning._asdict() for warning in case.warnings]
    return entry


def export_json_lines(suite: Suite, cases: Sequence[Case], path: Path, operations: Operations) -> None:
    """One self-contained case on each line. No line names the suite's version, so a diff shows only what changed."""
    output = Output(path, "an export of cases as JSON Lines", _JSON_LINES_START)
    output.check()
    lines = []
    for case in cases:
        entry = {"id": case.id, "kind": case.kind, "format_version": suite.spec.version} | _partial(suite, cases)
        entry |= {key: value for key, value in manifest_entry(case, operations(case)).items() if key not in _FILE_KEYS}
        entry |= {"text": case.data.decode()} if is_utf8(case.data) else {"base64": b64encode(case.data).decode()}
        if case.kind == "valid":
            entry |= read_golden(case)._asdict()
        lines.append(compact_json(entry) + "\n")
    output.write("".join(lines))


def export_folder(suite: Suite, cases: Sequence[Case], path: Path, operations: Operations) -> None:
    """The folder is new, empty or an earlier export, whose files are replaced unless they were edited."""
    folder = OutputFolder(path, "export")
    if not folder.written and any(child.name != ".git" for child in path.iterdir()):
        folder.written = _ledger_of_first_release(folder)
    entries = [manifest_entry(case, operations(case)) for case in cases]
    about = {"name": _SUITE_NAME, "version": suite.version, "revision": suite.spec.revision, "digest": suite.digest}
    about["format_version"] = suite.spec.version
    manifest = {"version": MANIFEST_VERSION, "suite": about, **_partial(suite, cases), "cases": entries}
    files = {".gitattributes": _ATTRIBUTES.encode()}
    for case, entry in zip(cases, entries, strict=True):
        files[entry["record"]] = case.data
        if case.kind == "valid":
            files |= {entry[key]: format_json(value).encode() for key, value in read_golden(case)._asdict().items()}
    files[MANIFEST] = (json.dumps(manifest, indent=1, ensure_ascii=False) + "\n").encode()
    folder.replace(files, index=MANIFEST)


def _partial(suite: Suite, cases: Sequence[Case]) -> dict[str, Any]:
    return {"partial": True} if len(cases) < len(suite.cases) else {}


def _ledger_of_first_release(folder: OutputFolder) -> set[str]:
    """The ledger that an export of 0.1.0 would have had. If any file was edited or lost, it lists only the manifest."""
    with suppress(InputError, LookupError, TypeError):
        manifest = read_json(folder.path / MANIFEST)
        if manifest["suite"]["name"] == _SUITE_NAME:
            names = [entry[key] for entry in manifest["cases"] for key in _FILE_KEYS if key in entry]
            entries = set(folder.entries(names).values())
            is_whole = hashlib.sha256("\n".join(sorted(entries)).encode()).hexdigest() == _FIRST_FILES
            return {f"{MANIFEST} {_FIRST_MANIFEST}", *(entries if is_whole else ())}
    raise InputError("this folder holds other files; export into a new or empty one", Location(folder.path))
