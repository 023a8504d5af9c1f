"""The suite: one version of the spec with its cases, the ways to choose among them, and a digest of it all."""

import hashlib
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from mtgr_conformance.cases.carried import Carried, load_carried
from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.index import CaseFiles
from mtgr_conformance.cases.load import Cases
from mtgr_conformance.cases.records import Scene, load_scenes
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import PassedOver
from mtgr_conformance.spec import BUILT_IN_ROOT, Spec, load_spec
from mtgr_conformance.text import did_you_mean
from mtgr_conformance.version import VERSION

_CHECK_NUMBER = re.compile(r"check[ :]([0-9]{1,9})")
_DATA_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".mtgr")


@dataclass(frozen=True)
class Suite:
    """Cases are read as they are asked for, so `find`, `covering` and `select` by ID are quick."""

    spec: Spec
    scenes: dict[str, Scene]
    files: CaseFiles
    carried: dict[str, Carried]
    """By version: how the cases follow the format into it."""
    cases: Mapping[str, Case]
    """Every case that holds in the spec's version of the format, in order of ID."""
    version: str = VERSION
    """The version of the suite. That of the format is `spec.version`."""

    @cached_property
    def digest(self) -> str:
        return suite_digest(self.spec.root)

    @cached_property
    def elsewhere(self) -> frozenset[str]:
        """The IDs of the cases that hold only in other versions of the format."""
        return frozenset(filter(self.only_elsewhere, self.files.ids))

    @cached_property
    def retired(self) -> frozenset[str]:
        """The IDs that once existed: those listed as retired, and the deleted cases that a decision names."""
        weakened = {
            name for decision in self.spec.decisions.values() for item in decision.items for name in item.weakens
        }
        return frozenset(entry["id"] for entry in self.spec.format["retired"]) | (weakened - self.files.ids.keys())

    def find(self, case_id: str) -> Case | None:
        return self.cases.get(case_id)

    def require(self, case_id: str) -> Case:
        """As `find`, but raises InputError if there is no such case."""
        if case := self.find(case_id):
            return case
        if self.only_elsewhere(case_id):
            raise InputError(f"the case `{case_id}` does not hold in version {self.spec.version} of the format")
        raise InputError(f"there is no case `{case_id}`{did_you_mean(case_id, self.files.ids)}")

    def only_elsewhere(self, case_id: str) -> bool:
        """Whether the case holds only in other versions of the format."""
        return case_id in self.files.ids and case_id not in self.cases

    def covering(self, subject: str) -> list[Case]:
        """The cases that name the requirement, or the item of a decision."""
        return [self.cases[case_id] for case_id in self.files.covering(subject) if case_id in self.cases]

    def select(
        self, only: Sequence[str] = (), skip: Sequence[str] = (), own: Mapping[str, Case] | None = None
    ) -> list[Case]:
        """The cases of the suite and of `own` that match a pattern of `only`, if any is given, and none of `skip`.

        A pattern is a glob of IDs, a requirement's ID, a statement's name, or a check as `check:7`. Each must match.
        """
        own = own or {}
        chosen = {case_id for pattern in only for case_id in self._matching(pattern, own)} or {*self.cases, *own}
        chosen -= {case_id for pattern in skip for case_id in self._matching(pattern, own)}
        if not chosen:
            raise InputError("these filters leave no case")
        return [self.cases[case_id] for case_id in sorted(chosen - own.keys())] + [
            case for case in own.values() if case.id in chosen
        ]

    def _matching(self, pattern: str, own: Mapping[str, Case]) -> list[str]:
        if is_about := self._subject_test(pattern):
            found = [case.id for case in (*self.cases.values(), *own.values()) if is_about(case)]
        else:
            named = (case_id for case_id in (*self.files.ids, *own) if fnmatchcase(case_id, pattern))
            found = [case_id for case_id in named if case_id in own or case_id in self.cases]
        if not found:
            raise InputError(f"no case matches `{pattern}`{self._hint(pattern, own)}")
        return found

    def _subject_test(self, pattern: str) -> Callable[[Case], bool] | None:
        """Whether a case is about the requirement, statement or check that the pattern names, if it names one."""
        spec = self.spec
        if pattern in spec.requirements:
            return lambda case: pattern in case.covers
        if statement := spec.statements.get(pattern):
            return lambda case: statement.requirement in case.covers or case.topic == pattern
        if match := _CHECK_NUMBER.fullmatch(pattern):
            number = int(match[1])
            parts = {name for name, check in spec.checks.items() if check.number == number}
            return lambda case: not parts.isdisjoint(case.covers) or any(fair.check == number for fair in case.fair)
        return None

    def _hint(self, pattern: str, own: Mapping[str, Case]) -> str:
        if self.only_elsewhere(pattern):
            return f" in version {self.spec.version} of the format"
        if _CHECK_NUMBER.fullmatch(pattern):
            return f"; the checks are 1 to {max(check.number for check in self.spec.checks.values())}"
        ids = [*self.files.ids, *own]
        topics = sorted({f"{name.partition('/')[0]}/*" for name in ids})
        if "/" in pattern:
            return did_you_mean(pattern, [*ids, *topics])
        if "." in pattern:
            return did_you_mean(pattern, self.spec.requirements)
        return did_you_mean(f"{pattern}/*", topics)


def load_suite(root: Path = BUILT_IN_ROOT, thorough: bool = False, version: str | None = None) -> Suite:
    """The suite for one version of the format: by default, the newest released.

    With `thorough`, build every case now, and check every file against its schema.
    """
    spec = load_spec(root, thorough, version)
    scenes = load_scenes(root / "cases", spec, thorough, {})
    files = CaseFiles(root / "cases", spec, thorough)
    carried = load_carried(spec, thorough)
    suite = Suite(spec, scenes, files, carried, Cases(files, spec, scenes, carried))
    if thorough:
        list(suite.cases.values())
    return suite


def load_own_cases(folder: Path, suite: Suite, passed_over: list[PassedOver] | None = None) -> dict[str, Case]:
    """A user's cases, laid out as cases/ is. They may use the suite's scenes, and edit its cases."""
    if not folder.is_dir():
        raise InputError("no such folder of cases", Location(folder))
    scenes = load_scenes(folder, suite.spec, True, suite.scenes)
    files = CaseFiles(folder, suite.spec, True, passed_over)
    if not files.ids:
        raise InputError("no case here; YAML files of cases go in valid/, invalid/ and open/", Location(folder))
    if case_id := min(files.ids.keys() & suite.files.ids.keys(), default=None):
        first = suite.files.entry(case_id).data.where("id")
        raise InputError(f"`{case_id}` is repeated; it first appears at {first}", files.entry(case_id).data.where("id"))
    if passed_over:  # A record that a case names was read after all.
        named = {folder / files.entry(case_id).data.get("file", "") for case_id in files.ids}
        passed_over[:] = [item for item in passed_over if item.path not in named]
    bases = Cases(suite.files, suite.spec, suite.scenes, suite.carried)
    return dict(Cases(files, suite.spec, scenes, suite.carried, bases))


def suite_digest(root: Path = BUILT_IN_ROOT) -> str:
    """SHA-256 over the names and bytes of the data files, so that any edit shows."""
    digest = hashlib.sha256()
    for name in _data_files(root):
        data = (root / name).read_bytes()
        if not name.endswith(".mtgr"):  # An editor may have saved the file with a BOM or CRLF, which changes nothing.
            data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
        digest.update(f"{name} {len(data)}\n".encode())
        digest.update(data)
    return f"sha256:{digest.hexdigest()}"


def _data_files(root: Path) -> list[str]:
    found = []
    for part in ("spec", "decisions", "cases"):
        for folder, _, names in os.walk(root / part):
            prefix = Path(folder).relative_to(root).as_posix()
            found += [f"{prefix}/{name}" for name in names if name.endswith(_DATA_SUFFIXES) and name[0] != "."]
    return sorted(found)
