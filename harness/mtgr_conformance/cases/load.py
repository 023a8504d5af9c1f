"""Reads a folder of cases: valid/, invalid/ and open/ hold YAML files, and golden/ the expected JSON."""

from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases.case import KINDS, Case, ExpectedWarning, FairAnswer, Kind
from mtgr_conformance.cases.records import Draft, find_once, make_record
from mtgr_conformance.cases.scenes import SCENES_FILE, Scene
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.links import claim, refer
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import Mapping, yaml_files

_VERDICT_KEYS = ("check", "problems", "parses")
MUTANTS_FILE = "mutants.yaml"
CHAIN_LIMIT = 20


class _Entry(NamedTuple):
    data: Mapping
    file: Mapping
    kind: Kind


class CaseLoader:
    def __init__(
        self, folder: Path, spec: Spec, scenes: dict[str, Scene], known: dict[str, Case], thorough: bool
    ) -> None:
        """`known` are cases from elsewhere, which `from` may name."""
        self.folder = folder
        self.spec = spec
        self.scenes = scenes
        self.thorough = thorough
        self.schemas = schema_folder(spec.root)
        self.cases = dict(known)
        self.claimed = {name: case.where for name, case in known.items()}
        self.entries: dict[str, _Entry] = {}
        self.items = {item.id for decision in spec.decisions.values() for item in decision.items}

    def load(self) -> dict[str, Case]:
        for path in yaml_files(self.folder, any_depth=True):
            kind = path.relative_to(self.folder).parts[0]
            if kind in KINDS:
                self._read(path, kind)
            elif kind not in (SCENES_FILE, MUTANTS_FILE):
                raise InputError(
                    f"a file of cases stands in one of {', '.join(f'{k}/' for k in KINDS)}", Location(path)
                )
        return {name: self._case(name, ()) for name in sorted(self.entries)}

    def _read(self, path: Path, kind: Kind) -> None:
        with data_file(path, "cases", self.thorough, self.schemas) as file:
            for data in file["cases"]:
                if data["id"].endswith("\n"):  # A schema's `$` lets that through.
                    raise InputError("an ID is one line", data.where("id"))
                claim(data["id"], self.claimed, data.where("id"))
                self.entries[data["id"]] = _Entry(data, file, kind)

    def _case(self, name: str, chain: tuple[str, ...]) -> Case:
        if name not in self.cases:
            entry = self.entries[name]
            if name in chain or len(chain) > CHAIN_LIMIT:
                cause = f"`from` leads in a circle, or through more than {CHAIN_LIMIT} cases"
                raise InputError(cause, entry.data.where("from"))
            self.cases[name] = self._build(entry, (*chain, name))
        return self.cases[name]

    def _build(self, entry: _Entry, chain: tuple[str, ...]) -> Case:
        data, file, kind = entry
        draft = make_record(data, self.folder, self.scenes, file.get("scene"), self._base(data, chain))
        for key, known, what in (("covers", self.spec.requirements, "requirement"), ("decisions", self.items, "item")):
            for name in data.get(key, ()):
                refer(name, known, what, data.where(key))
        return Case(
            id=data["id"],
            kind=kind,
            about=data["about"].strip(),
            covers=tuple(data.get("covers", ())),
            decisions=tuple(data.get("decisions", ())),
            data=draft.data,
            focus=draft.focus,
            neighbour=data.get("from"),
            parses=data.get("parses", file.get("parses", False)) if kind == "invalid" else True,
            fair=_fair_answers(data, kind, draft),
            warnings=tuple(self._warning(warning, data, draft) for warning in data.get("warns", ())),
            where=data.where("id"),
            golden_path=Path(f"{self.folder}/golden/{data['id']}.json"),
        )

    def _base(self, data: Mapping, chain: tuple[str, ...]) -> Draft | None:
        if "from" not in data:
            return None
        refer(data["from"], self.claimed, "case", data.where("from"))
        base = self._case(data["from"], chain)
        if base.kind != "valid":
            raise InputError(f"`from` names a valid case, and {base.id} is {base.kind}", data.where("from"))
        return Draft(base.data, base.focus)

    def _warning(self, warning: Mapping, data: Mapping, draft: Draft) -> ExpectedWarning:
        refer(warning["rule"], self.spec.requirements, "requirement", warning.where("rule"))
        return ExpectedWarning(_line(warning, data, draft) or 0, warning["rule"])


def _fair_answers(data: Mapping, kind: Kind, draft: Draft) -> tuple[FairAnswer, ...]:
    if kind != "invalid":
        if keys := [key for key in _VERDICT_KEYS if key in data]:
            raise InputError(f"only an invalid case has `{keys[0]}`", data.where(keys[0]))
        return ()
    if ("check" in data) == ("problems" in data):
        raise InputError("an invalid case needs either `check` or `problems`", data.where())
    problems = data.get("problems", [data])
    return tuple(FairAnswer(_line(problem, data, draft), problem["check"]) for problem in problems)


def _line(place: Mapping, data: Mapping, draft: Draft) -> int | None:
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
