"""Reads a folder of cases: valid/, invalid/ and open/ hold YAML files, and golden/ the expected JSON."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases.case import KINDS, Case, ExpectedWarning, FairAnswer, Kind
from mtgr_conformance.cases.golden import golden_in_force
from mtgr_conformance.cases.records import (
    SCENES_FILE,
    Draft,
    Scene,
    encoded,
    find_once,
    make_record,
    retagged,
    version_named,
)
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import PassedOver, files_below, read_bytes
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.links import claim, refer
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import SIZE_LIMIT, YamlMapping

MUTANTS_FILE = "mutants.yaml"
CHAIN_LIMIT = 20
_VERDICT_KEYS = ("check", "problems", "parses")
_ID_LINE = re.compile(rb"\n *- id: ([-/a-z0-9]+)\r?(?=\n)")


class _Entry(NamedTuple):
    data: YamlMapping
    file: YamlMapping
    kind: Kind


class CaseFiles:
    """The YAML of a folder's cases, in all versions. A file is parsed only when one of its cases is wanted.

    Parsing them all takes longer than all else that a short command does, so a search of the bytes finds the IDs.
    """

    def __init__(self, folder: Path, spec: Spec, thorough: bool, passed_over: list[PassedOver] | None = None) -> None:
        self.folder = folder
        self.ids: dict[str, Path] = {}
        self._schemas = schema_folder(spec.root)
        self._thorough = thorough
        self._unparsed: dict[Path, tuple[Kind, bytes]] = {}
        self._entries: dict[str, _Entry] = {}
        self._by_subject: dict[str, set[str]] = {}
        self._claimed: dict[str, Location] = {}
        for path in files_below(folder, (".yaml", ".yml"), passed_over, ("golden",)) if folder.exists() else ():
            kind = path.parts[len(folder.parts)]
            if kind in KINDS:
                self._index(path, kind)
            elif kind not in (SCENES_FILE, MUTANTS_FILE):
                folders = ", ".join(f"{name}/" for name in KINDS)
                raise InputError(f"a file of cases stands in one of {folders}", Location(path))

    def entry(self, name: str) -> _Entry:
        self._parse(self.ids[name])
        return self._entries[name]

    def mentioning(self, text: str) -> list[_Entry]:
        """The entries of every file that has this text, and of some others."""
        self._parse_those_with(text)
        return [self._entries[name] for name in sorted(self._entries)]

    def covering(self, subject: str) -> list[str]:
        """The IDs of the cases that name the requirement, or the item of a decision."""
        self._parse_those_with(subject)
        return sorted(self._by_subject.get(subject, ()))

    def _parse_those_with(self, text: str) -> None:
        for path in [path for path, (_, content) in self._unparsed.items() if text.encode() in content]:
            self._parse(path)

    def _index(self, path: Path, kind: Kind) -> None:
        content = read_bytes(path, SIZE_LIMIT)
        self._unparsed[path] = (kind, content)
        names = [name.decode() for name in _ID_LINE.findall(content)]
        found_all = 0 < len(names) == content.count(b"about:")
        if self._thorough or not found_all:
            self._parse(path)
            return
        for name in names:
            if (other := self.ids.setdefault(name, path)) != path:  # Parsing both reports the repeated ID.
                self._parse(other)
                self._parse(path)

    def _parse(self, path: Path) -> None:
        if path not in self._unparsed:
            return
        with data_file(path, "cases", self._thorough, self._schemas) as file:
            for data in file["cases"]:
                if data["id"].endswith("\n"):  # A schema's `$` lets that through.
                    raise InputError("an ID is one line", data.where("id"))
                if (other := self.ids.setdefault(data["id"], path)) != path:
                    self._parse(other)
                claim(data["id"], self._claimed, data.where("id"))
                self._entries[data["id"]] = _Entry(data, file, self._unparsed[path][0])
                for subject in (*data.get("covers", ()), *data.get("decisions", ())):
                    self._by_subject.setdefault(subject, set()).add(data["id"])
        del self._unparsed[path]


class WrittenCases(Mapping[str, Case]):
    """A folder's cases in the spec's version, in order of ID. Each is built when it is first asked for."""

    def __init__(
        self,
        files: CaseFiles,
        spec: Spec,
        scenes: dict[str, Scene],
        find_base: Callable[[YamlMapping], Case],
    ) -> None:
        """`find_base` gives the case that an entry's `from` names, if that is not in this folder."""
        self.files = files
        self._spec = spec
        # An edit is written once for all versions, so it always meets the oldest one's tag.
        self._oldest = spec.versions.names[0]
        self._scenes = {name: scene.retagged([spec.version], self._oldest) for name, scene in scenes.items()}
        self._find_base = find_base
        self._items = {item.id for decision in spec.decisions.values() for item in decision.items}
        self._built: dict[str, Case] = {}
        self._building: list[str] = []

    def __contains__(self, name: object) -> bool:
        if not isinstance(name, str) or name not in self.files.ids:
            return False
        if len(self._spec.versions.names) == 1:  # Known without parsing the file.
            return True
        span = self._span(name)
        # Only its bytes tell whether an invalid case refuses a later version than its first.
        if self._spec.version in span[1:] and self.files.entry(name).kind == "invalid" and name not in self._building:
            span = self._case(name).versions
        return self._spec.version in span

    def __iter__(self) -> Iterator[str]:
        return (name for name in sorted(self.files.ids) if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, name: str) -> Case:
        if name not in self:
            raise KeyError(name)
        return self._case(name)

    def covering(self, subject: str) -> list[Case]:
        return [self[name] for name in self.files.covering(subject) if name in self]

    def chain(self, name: str) -> list[YamlMapping]:
        """The case's entry, and those in this folder from which it is made."""
        chain = [self.files.entry(name).data]
        while chain[-1].get("from") in self.files.ids:
            if len(chain) > CHAIN_LIMIT:
                cause = f"`from` leads in a circle, or through more than {CHAIN_LIMIT} cases"
                raise InputError(cause, chain[-1].where("from"))
            chain.append(self.files.entry(chain[-1]["from"]).data)
        return chain

    def _case(self, name: str) -> Case:
        if name not in self._built:
            entry = self.files.entry(name)
            if name in self._building:  # By way of a derived case.
                raise InputError("`from` leads in a circle", entry.data.where("from"))
            self._building.append(name)
            try:
                self._built[name] = self._build(entry)
            finally:
                self._building.pop()
        return self._built[name]

    def _span(self, name: str) -> tuple[str, ...]:
        """A case holds only in versions in which the one that it is made from does."""
        own, *others = map(self._spec.versions.span, self.chain(name))
        span = tuple(version for version in own if all(version in other for other in others))
        if not span:
            where = self.files.entry(name).data.where("from")
            raise InputError("this case and the one that it is made from share no version", where)
        return span

    def _build(self, entry: _Entry) -> Case:
        data, file, kind = entry
        spec = self._spec
        span = self._span(data["id"])
        draft = make_record(data, self.files.folder, self._scenes, file.get("scene"), self._base(data))
        if "encoding" in data:
            draft = encoded(draft._replace(data=retagged(draft.data, spec.versions.names, spec.version)), data)
        fair = _fair_answers(data, kind, draft)
        is_whole = not data.keys().isdisjoint(("record", "file", "base64"))
        refused = _refused_version(draft, fair, {span[0]} if is_whole else {span[0], self._oldest})
        return Case(
            id=data["id"],
            kind=kind,
            about=data["about"].strip(),
            covers=self._links(data, "covers", spec.requirements, "requirement"),
            decisions=self._links(data, "decisions", self._items, "item"),
            data=retagged(draft.data, set(spec.versions.names) - {refused}, spec.version),
            focus=draft.focus,
            neighbour=data.get("from"),
            parses=data.get("parses", file.get("parses", False)) if kind == "invalid" else True,
            fair=fair,
            warnings=tuple(self._warnings(data, draft)),
            where=data.where("id"),
            golden_path=golden_in_force(self.files.folder, data["id"], span[: span.index(spec.version) + 1]),
            version=spec.version,
            versions=tuple(version for version in span if version != refused),
            refuses_version=refused,
        )

    def _base(self, data: YamlMapping) -> Draft | None:
        if "from" not in data:
            return None
        base = self[data["from"]] if data["from"] in self.files.ids else self._find_base(data)
        if base.kind == "invalid":
            raise InputError(f"`from` names a valid case, and {base.id} is invalid", data.where("from"))
        return Draft(retagged(base.data, [self._spec.version], self._oldest), base.focus)

    def _links(self, data: YamlMapping, key: str, known: Collection[str], what: str) -> tuple[str, ...]:
        """Those that hold in this version."""
        names = tuple(name for name in data.get(key, ()) if name not in self._spec.elsewhere)
        for name in names:
            refer(name, known, what, data.where(key))
        return names

    def _warnings(self, data: YamlMapping, draft: Draft) -> Iterator[ExpectedWarning]:
        for warning in data.get("warns", ()):
            if warning["rule"] not in self._spec.elsewhere:
                refer(warning["rule"], self._spec.requirements, "requirement", warning.where("rule"))
                yield ExpectedWarning(_line(warning, data, draft) or 0, warning["rule"])


def _refused_version(draft: Draft, fair: Collection[FairAnswer], own: Collection[str]) -> str | None:
    """The version in a tag that is at fault, unless it is one of those in which the case may have been written."""
    lines = draft.lines() if fair else []
    named = (version_named(lines[line - 1]) for line, _ in fair if line and 0 < line <= len(lines))
    return next((version for version in named if version and version not in own), None)


def _fair_answers(data: YamlMapping, kind: Kind, draft: Draft) -> tuple[FairAnswer, ...]:
    if kind != "invalid":
        if keys := [key for key in _VERDICT_KEYS if key in data]:
            raise InputError(f"only an invalid case has `{keys[0]}`", data.where(keys[0]))
        return ()
    if ("check" in data) == ("problems" in data):
        raise InputError("an invalid case needs either `check` or `problems`", data.where())
    problems = data.get("problems", [data])
    return tuple(FairAnswer(_line(problem, data, draft), problem["check"]) for problem in problems)


def _line(place: YamlMapping, data: YamlMapping, draft: Draft) -> int | None:
    """The line that `at`, `line` and `offset` name."""
    line = place.get("line")
    if line == "any":
        return None
    if "at" in place:
        line = draft.data.count(b"\n", 0, find_once(draft, place["at"].encode(), place, "at")) + 1
    elif line == "last":
        line = len(draft.lines())
    elif line is None:
        line = draft.focus[0 if "replace" in data or "encoding" in data else -1]
    return int(line + place.get("offset", 0))
