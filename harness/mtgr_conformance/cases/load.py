"""Builds each case from its entry, for one version of the format."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, partial

from mtgr_conformance.cases.carried import Carried
from mtgr_conformance.cases.case import Case, ExpectedWarning, FairAnswer, Kind
from mtgr_conformance.cases.golden import golden_in_force
from mtgr_conformance.cases.index import CaseEntry, CaseFiles
from mtgr_conformance.cases.records import Draft, Scene, encoded, find_once, make_record, retagged, version_named
from mtgr_conformance.errors import InputError
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.links import refer
from mtgr_conformance.spec.schemas import enforce
from mtgr_conformance.spec.yamlfile import JSON_LINES, YamlMapping
from mtgr_conformance.text import did_you_mean

CHAIN_LIMIT = 20
_VERDICT_KEYS = ("check", "problems", "parses")


class Cases(Mapping[str, Case]):
    """A folder's cases in the spec's version, in order of ID. Each is built when it is first asked for."""

    def __init__(
        self,
        files: CaseFiles,
        spec: Spec,
        scenes: Mapping[str, Scene],
        carried: Mapping[str, Carried],
        suite: "Cases | None" = None,
    ) -> None:
        """For a user's own folder, `suite` has the other cases that `from` may name."""
        self._files = files
        self._spec = spec
        self._carried = carried
        self._suite = suite
        # An edit is written once for all versions, so it is always applied to a record with the oldest version's tag.
        self._oldest = spec.versions.names[0]
        self._scenes = {
            version: {
                name: scene.rewritten(partial(self._as_base, start=self._oldest, end=version))
                for name, scene in scenes.items()
            }
            for version in spec.versions.names
        }
        self._as_written: dict[str, bytes] = {}
        """Each built case's record, spelled as in the case's first version."""
        self._items = {item.id for decision in spec.decisions.values() for item in decision.items}
        self._built: dict[str, Case] = {}

    def __contains__(self, case_id: object) -> bool:
        if not isinstance(case_id, str) or case_id not in self._files.ids:
            return False
        if len(self._spec.versions.names) == 1:  # Known without parsing the file.
            return True
        # Only its bytes tell whether a case is invalid for naming this very version, and so does not hold in it.
        version = self._spec.version
        return version in self._span(case_id) and version in self._case(case_id).versions

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, case_id: str) -> Case:
        if case_id not in self:
            raise KeyError(case_id)
        return self._case(case_id)

    @cached_property
    def _ids(self) -> list[str]:
        return [case_id for case_id in sorted(self._files.ids) if case_id in self]

    def _owner(self, entry: YamlMapping) -> "Cases":
        """The folder that has the case which the entry's `from` names."""
        folders = [self, self._suite] if self._suite is not None else [self]
        for folder in folders:
            if entry["from"] in folder._files.ids:
                return folder
        hint = did_you_mean(entry["from"], [case_id for folder in folders for case_id in folder._files.ids])
        raise InputError(f"there is no case `{entry['from']}`{hint}", entry.where("from"))

    def _span(self, case_id: str, depth: int = 0) -> tuple[str, ...]:
        """The versions in which the case holds. It holds only where the case that it is made from does."""
        entry = self._files.entry(case_id).data
        span = self._spec.versions.span(entry)
        if "from" in entry:
            if depth >= CHAIN_LIMIT:
                cause = f"`from` leads in a circle, or through more than {CHAIN_LIMIT} cases"
                raise InputError(cause, entry.where("from"))
            base_span = self._owner(entry)._span(entry["from"], depth + 1)
            span = tuple(version for version in span if version in base_span)
            if not span:
                raise InputError("this case and the one that it is made from share no version", entry.where("from"))
        ends = [version for version, step in self._carried.items() if case_id in step.ended and version in span[1:]]
        return span[: span.index(ends[0])] if ends else span

    def _case(self, case_id: str) -> Case:
        if case_id not in self._built:
            entry = self._files.entry(case_id)
            try:
                self._built[case_id] = self._build(entry)
            except UnicodeEncodeError:
                raise InputError("an escape in this case is half of a surrogate pair", entry.data.where()) from None
            except (LookupError, TypeError, AttributeError, ValueError):
                enforce(entry.file, "cases", self._files.schemas)  # A shipped file was not checked when it was read.
                raise
        return self._built[case_id]

    def _build(self, entry: CaseEntry) -> Case:
        data, file, kind = entry
        spec = self._spec
        span = self._span(data["id"])
        base = self._base(data, span[0])
        draft = make_record(data, self._files.folder, self._scenes[span[0]], file.get("scene"), base)
        self._as_written[data["id"]] = draft.data
        record = self._carry(draft.data, span[0], spec.version)
        if "encoding" in data:
            draft = encoded(draft._replace(data=retagged(record, spec.versions.names, spec.version)), data)
            record = draft.data
        fair = _fair_answers(data, kind, draft)
        is_whole = not data.keys().isdisjoint(("record", "file", "base64"))
        refused = _refused_version(draft, fair, {span[0]} if is_whole else {span[0], self._oldest})
        return Case(
            id=data["id"],
            kind=kind,
            about=data["about"].strip(),
            covers=self._links(data, "covers", spec.requirements, "requirement"),
            decisions=self._links(data, "decisions", self._items, "item"),
            data=retagged(record, set(spec.versions.names) - {refused}, spec.version),
            focus=_focus(data, draft),
            neighbour=data.get("from"),
            parses=data.get("parses", file.get("parses", False)) if kind == "invalid" else True,
            fair=fair,
            warnings=tuple(self._warnings(data, draft)),
            where=data.where("id"),
            golden_path=golden_in_force(self._files.folder, data["id"], span[: span.index(spec.version) + 1]),
            version=spec.version,
            versions=tuple(version for version in span if version != refused),
            refuses_version=refused,
            derived=data.path.suffix == JSON_LINES,
        )

    def _base(self, data: YamlMapping, version: str) -> Draft | None:
        """The record that the entry's `from` names, as that version spells it."""
        if "from" not in data:
            return None
        owner = self._owner(data)
        base = owner._case(data["from"])
        if base.kind == "invalid":
            raise InputError(f"`from` names a valid case, and {base.id} is invalid", data.where("from"))
        return Draft(self._as_base(owner._as_written[base.id], base.versions[0], version), base.focus)

    def _as_base(self, record: bytes, start: str, end: str) -> bytes:
        return retagged(self._carry(record, start, end), self._spec.versions.names, self._oldest)

    def _carry(self, record: bytes, start: str, end: str) -> bytes:
        """A record that is spelled as in the version `start`, spelled as in `end`."""
        names = self._spec.versions.names
        for version in names[names.index(start) + 1 : names.index(end) + 1]:
            if version in self._carried:
                record = self._carried[version].rewrite(record)
        return record

    def _links(self, data: YamlMapping, key: str, known: Collection[str], what: str) -> tuple[str, ...]:
        """The IDs under the key, without those that hold only in other versions."""
        names = tuple(name for name in data.get(key, ()) if name not in self._spec.elsewhere)
        for name in names:
            refer(name, known, what, data.where(key))
        return names

    def _warnings(self, data: YamlMapping, draft: Draft) -> Iterator[ExpectedWarning]:
        for warning in data.get("warns", ()):
            if warning["rule"] not in self._spec.elsewhere:
                refer(warning["rule"], self._spec.requirements, "requirement", warning.where("rule"))
                yield ExpectedWarning(_line(warning, data, draft) or 0, warning["rule"])


def _focus(data: YamlMapping, draft: Draft) -> range:
    if "focus" not in data:
        return draft.focus
    first, last = data["focus"]
    if not first <= last <= len(draft.lines()):
        raise InputError("`focus` is a first and a last line of the record", data.where("focus"))
    return range(first, last + 1)


def _refused_version(draft: Draft, fair: Collection[FairAnswer], own: Collection[str]) -> str | None:
    """The version that the case is invalid for naming, if a fair answer is at a version tag that is not `own`."""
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
