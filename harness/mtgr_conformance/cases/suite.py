"""The suite: the spec and its cases, with a digest of their content."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.load import CaseLoader
from mtgr_conformance.cases.scenes import Scene, load_scenes
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec import BUILT_IN_ROOT, Spec, load_spec
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.text import did_you_mean
from mtgr_conformance.version import VERSION


@dataclass(frozen=True)
class Suite:
    spec: Spec
    cases: dict[str, Case]
    """By ID, in the order of their IDs."""
    scenes: dict[str, Scene]
    version: str = VERSION

    @cached_property
    def digest(self) -> str:
        return suite_digest(self.spec.root)

    def covering(self, requirement: str) -> list[Case]:
        """The cases that name the requirement, or the item of a decision."""
        return self._by_subject.get(requirement, [])

    @cached_property
    def _by_subject(self) -> dict[str, list[Case]]:
        found: dict[str, list[Case]] = {}
        for case in self.cases.values():
            for subject in (*case.covers, *case.decisions):
                found.setdefault(subject, []).append(case)
        return found


def load_suite(root: Path = BUILT_IN_ROOT, thorough: bool = False) -> Suite:
    """Read spec/, decisions/ and cases/. With `thorough`, also check every file against its schema."""
    spec = load_spec(root, thorough)
    scenes = load_scenes(root / "cases", schema_folder(root), thorough, {})
    return Suite(spec, CaseLoader(root / "cases", spec, scenes, {}, thorough).load(), scenes)


def load_own_cases(folder: Path, suite: Suite) -> dict[str, Case]:
    """A user's cases, laid out as cases/ is. They may use the suite's scenes, and edit its valid cases."""
    if not folder.is_dir():
        raise InputError("no such folder of cases", Location(folder))
    scenes = load_scenes(folder, schema_folder(suite.spec.root), True, suite.scenes)
    cases = CaseLoader(folder, suite.spec, scenes, suite.cases, thorough=True).load()
    if not cases:
        raise InputError("no case here; YAML files of cases go in valid/, invalid/ and open/", Location(folder))
    return cases


def select(cases: Iterable[Case] | dict[str, Case], only: Sequence[str] = (), skip: Sequence[str] = ()) -> list[Case]:
    """The cases whose IDs match one of `only`, if given, and none of `skip`. Each pattern must match some case."""
    chosen = list(cases.values() if isinstance(cases, dict) else cases)
    for pattern in (*only, *skip):
        if not any(fnmatchcase(case.id, pattern) for case in chosen):
            names = [*(case.id for case in chosen), *{f"{case.topic}/*" for case in chosen}]
            hint = did_you_mean(f"{pattern}/*", names) if "/" not in pattern else did_you_mean(pattern, names)
            raise InputError(f"no case matches `{pattern}`{hint}")
    chosen = [case for case in chosen if (not only or _matches(case, only)) and not _matches(case, skip)]
    if not chosen:
        raise InputError("these filters leave no case")
    return chosen


def _matches(case: Case, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(case.id, pattern) for pattern in patterns)


def suite_digest(root: Path = BUILT_IN_ROOT) -> str:
    """SHA-256 over the names and bytes of the data files, so that any edit to them shows."""
    digest = hashlib.sha256()
    for name in _data_files(root):
        with open(os.path.join(root, name), "rb", buffering=0) as file:  # noqa: PTH118, PTH123  (thrice as fast)
            data = file.read()
        if not name.endswith(".mtgr"):  # An editor may have saved these with a BOM or CRLF, which changes nothing.
            data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
        digest.update(f"{name} {len(data)}\n".encode())
        digest.update(data)
    return f"sha256:{digest.hexdigest()}"


def _data_files(root: Path) -> list[str]:
    found = []
    for part in ("spec", "decisions", "cases"):
        for folder, _, names in os.walk(root / part):
            prefix = Path(folder).relative_to(root).as_posix()
            found += [f"{prefix}/{name}" for name in names if _is_data(name)]
    return sorted(found)


def _is_data(name: str) -> bool:
    return name.endswith((".yaml", ".yml", ".json", ".mtgr")) and not name.startswith(".")
