"""Finds the entries of a folder's cases: valid/, invalid/ and open/ hold YAML and JSON Lines files."""

import re
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases.case import KINDS, Kind
from mtgr_conformance.cases.records import SCENES_FILE
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import PassedOver, files_below, read_bytes
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.links import claim
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import JSON_LINES, SIZE_LIMIT, YamlMapping

MUTANTS_FILE = "mutants.yaml"
_ID = re.compile(rb'\n(?: *- \{?id: |\{"id":")([-/a-z0-9]+)(?=[",]|\r?\n)')


class CaseEntry(NamedTuple):
    data: YamlMapping
    file: YamlMapping
    """The whole file, which may have defaults for its cases."""
    kind: Kind


class CaseFiles:
    """The entries of a folder's cases, in all versions of the format.

    Parsing every file would dominate a command that needs one case. So a text search finds the IDs, and a file is
    parsed when one of its cases is wanted.
    """

    def __init__(self, folder: Path, spec: Spec, thorough: bool, passed_over: list[PassedOver] | None = None) -> None:
        self.folder = folder
        self.schemas = schema_folder(spec.root)
        self.ids: dict[str, Path] = {}
        """The file of each case."""
        self._thorough = thorough
        self._unparsed: dict[Path, tuple[Kind, bytes]] = {}
        self._entries: dict[str, CaseEntry] = {}
        self._by_subject: dict[str, set[str]] = {}
        self._claimed: dict[str, Location] = {}
        suffixes = (".yaml", ".yml", JSON_LINES)
        for path in files_below(folder, suffixes, passed_over, ("golden",)) if folder.exists() else ():
            kind = path.parts[len(folder.parts)]
            if kind in KINDS:
                self._index(path, kind)
            elif kind not in (SCENES_FILE, MUTANTS_FILE) and path.suffix != JSON_LINES:
                folders = ", ".join(f"{name}/" for name in KINDS)
                raise InputError(f"a file of cases belongs in one of {folders}", Location(path))

    def entry(self, case_id: str) -> CaseEntry:
        if case_id not in self._entries:
            self._parse(self.ids[case_id])
        return self._entries[case_id]

    def covering(self, subject: str) -> list[str]:
        """The IDs of the cases that name the requirement, or the item of a decision."""
        for path in [path for path, (_, content) in self._unparsed.items() if subject.encode() in content]:
            self._parse(path)
        return sorted(self._by_subject.get(subject, ()))

    def _index(self, path: Path, kind: Kind) -> None:
        content = read_bytes(path, SIZE_LIMIT)
        self._unparsed[path] = (kind, content)
        case_ids = [case_id.decode() for case_id in _ID.findall(b"\n" + content)]
        # Every case has an `about`, so another count means that the search missed an ID or found a false one.
        found_all = 0 < len(case_ids) == content.count(b'"about"' if path.suffix == JSON_LINES else b"about:")
        if self._thorough or not found_all:
            self._parse(path)
            return
        for case_id in case_ids:
            if (other := self.ids.setdefault(case_id, path)) != path:  # Parsing both reports the repeated ID.
                self._parse(other)
                self._parse(path)

    def _parse(self, path: Path) -> None:
        if path not in self._unparsed:
            return
        kind, _ = self._unparsed[path]
        with data_file(path, "cases", self._thorough, self.schemas) as file:
            for data in file["cases"]:
                if data["id"].endswith("\n"):  # The `$` of the schema's pattern allows a final line feed.
                    raise InputError("an ID is one line", data.where("id"))
                if (other := self.ids.setdefault(data["id"], path)) != path:
                    self._parse(other)
                claim(data["id"], self._claimed, data.where("id"))
                self._entries[data["id"]] = CaseEntry(data, file, kind)
                for subject in (*data.get("covers", ()), *data.get("decisions", ())):
                    self._by_subject.setdefault(subject, set()).add(data["id"])
        del self._unparsed[path]
