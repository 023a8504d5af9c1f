"""The suite: one version of the spec with its cases, the ways to choose among them, and a digest of it all."""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from mtgr_conformance.cases import derived
from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.load import CaseFiles, WrittenCases
from mtgr_conformance.cases.records import Scene, load_scenes
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import PassedOver
from mtgr_conformance.spec import BUILT_IN_ROOT, Spec, load_spec
from mtgr_conformance.spec.yamlfile import YamlMapping
from mtgr_conformance.text import did_you_mean
from mtgr_conformance.version import VERSION

_DERIVED_FROM = "scene/bare"
"""Derived cases stand on this one, so a folder of cases that lacks it has none."""
_CHECK_NUMBER = re.compile(r"check[ :]([0-9]{1,9})")


@dataclass(frozen=True)
class Suite:
    """Cases are read as they are asked for, so `find`, `covering` and `select` by ID are quick."""

    spec: Spec
    scenes: dict[str, Scene]
    files: CaseFiles
    version: str = VERSION
    """Of the suite. That of the format is `spec.version`."""

    @cached_property
    def written(self) -> WrittenCases:
        """The cases in cases/, by ID."""
        return WrittenCases(self.files, self.spec, self.scenes, self._base_of)

    @cached_property
    def cases(self) -> dict[str, Case]:
        """Every case, written or derived, in order of ID."""
        return self._candidates(())

    @cached_property
    def digest(self) -> str:
        return suite_digest(self.spec.root)

    @cached_property
    def elsewhere(self) -> frozenset[str]:
        """The IDs of the cases that hold only in other versions of the format."""
        return frozenset(name for other in self._other_versions for name in other.cases if name not in self.cases)

    @cached_property
    def retired(self) -> frozenset[str]:
        """The IDs that once existed."""
        return frozenset(entry["id"] for entry in self.spec.format["retired"])

    def find(self, case_id: str) -> Case | None:
        return self.written[case_id] if case_id in self.written else self._derived([case_id]).get(case_id)

    def require(self, case_id: str, where: Location | None = None, others: Iterable[str] = ()) -> Case:
        """As `find`, but raises InputError, which may suggest one of the suite's IDs or of the others."""
        if case := self.find(case_id):
            return case
        if self.only_elsewhere(case_id):
            raise InputError(f"the case `{case_id}` does not hold in version {self.spec.version} of the format", where)
        raise InputError(
            f"there is no case `{case_id}`{did_you_mean(case_id, [*self._ids_like(case_id), *others])}", where
        )

    def covering(self, subject: str) -> list[Case]:
        """The written cases that name the requirement, or the item of a decision."""
        return self.written.covering(subject)

    def select(
        self, only: Sequence[str] = (), skip: Sequence[str] = (), own: Mapping[str, Case] | None = None
    ) -> list[Case]:
        """Those of the suite's cases and of `own` that match one of `only`, if given, and none of `skip`.

        A pattern is a glob of IDs, a requirement's ID, a statement's name, or a check as `check:7`. Each must match.
        """
        own = own or {}
        tests = {pattern: self._subject_test(pattern) for pattern in (*only, *skip)}
        needs_all = not only or any(tests.values())
        cases = [*(self.cases if needs_all else self._candidates([*only, *skip])).values(), *own.values()]
        matching: dict[str, set[Case]] = {}
        for pattern, test in tests.items():
            matching[pattern] = {case for case in cases if (test(case) if test else fnmatchcase(case.id, pattern))}
            if not matching[pattern]:
                raise InputError(f"no case matches `{pattern}`{self._hint(pattern, own)}")
        wanted = set(cases) if not only else set().union(*(matching[pattern] for pattern in only))
        wanted.difference_update(*(matching[pattern] for pattern in skip))
        if not wanted:
            raise InputError("these filters leave no case")
        return [case for case in cases if case in wanted]

    def only_elsewhere(self, case_id: str) -> bool:
        """Whether the ID is in `elsewhere`, without reading every case."""
        return not self.find(case_id) and any(other.find(case_id) for other in self._other_versions)

    @cached_property
    def _other_versions(self) -> list["Suite"]:
        names = self.spec.versions.names
        return [load_suite(self.spec.root, version=name) for name in names if name != self.spec.version]

    def _candidates(self, globs: Sequence[str]) -> dict[str, Case]:
        """At least the cases that match one of the globs; with none, all."""
        names = (name for name in self.files.ids if not globs or any(fnmatchcase(name, glob) for glob in globs))
        written = {name: self.written[name] for name in list(names) if name in self.written}
        return dict(sorted((self._derived(globs) | written).items()))

    def _derived(self, globs: Sequence[str]) -> dict[str, Case]:
        return derived.derive(self.spec, self.written, globs) if _DERIVED_FROM in self.files.ids else {}

    def _ids_like(self, pattern: str) -> list[str]:
        """For a suggestion, which is not worth deriving every case unless it may be one of them."""
        return list(self.cases if derived.is_derived(pattern) else self.written)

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
            return lambda case: not parts.isdisjoint(case.covers) or any(it.check == number for it in case.fair)
        return None

    def _hint(self, pattern: str, own: Mapping[str, Case]) -> str:
        if self.only_elsewhere(pattern):
            return f" in version {self.spec.version} of the format"
        if _CHECK_NUMBER.fullmatch(pattern):
            return f"; the checks are 1 to {max(check.number for check in self.spec.checks.values())}"
        ids = [*self._ids_like(pattern), *own]
        topics = sorted({f"{name.partition('/')[0]}/*" for name in ids})
        if "/" in pattern:
            return did_you_mean(pattern, [*ids, *topics])
        if "." in pattern:
            return did_you_mean(pattern, self.spec.requirements)
        return did_you_mean(f"{pattern}/*", topics)

    def _base_of(self, entry: YamlMapping) -> Case:
        """A case of the suite that is not written, for `from`."""
        name = entry["from"]
        if case := self.find(name):
            return case
        raise InputError(f"there is no case `{name}`{did_you_mean(name, self.files.ids)}", entry.where("from"))


def load_suite(root: Path = BUILT_IN_ROOT, thorough: bool = False, version: str | None = None) -> Suite:
    """The suite for one version of the format: by default, the newest released.

    With `thorough`, read every written case now, and check every file against its schema.
    """
    spec = load_spec(root, thorough, version)
    folder = root / "cases"
    suite = Suite(spec, load_scenes(folder, spec, thorough, {}), CaseFiles(folder, spec, thorough))
    if thorough:
        list(suite.written.values())
    return suite


def load_own_cases(folder: Path, suite: Suite, passed_over: list[PassedOver] | None = None) -> dict[str, Case]:
    """A user's cases, laid out as cases/ is. They may use the suite's scenes, and edit its cases."""
    if not folder.is_dir():
        raise InputError("no such folder of cases", Location(folder))
    scenes = load_scenes(folder, suite.spec, True, suite.scenes)
    files = CaseFiles(folder, suite.spec, True, passed_over)
    if not files.ids:
        raise InputError("no case here; YAML files of cases go in valid/, invalid/ and open/", Location(folder))
    for name in files.ids:
        if other := suite.find(name):
            raise InputError(
                f"`{name}` is repeated; it first stands at {other.where}", files.entry(name).data.where("id")
            )
    cases = WrittenCases(files, suite.spec, scenes, lambda it: suite.require(it["from"], it.where("from"), files.ids))

    def holds(name: str) -> bool:
        base = cases.chain(name)[-1].get("from")
        return base is None or not suite.only_elsewhere(base)

    if passed_over:  # A record that a case names was read after all.
        named = {folder / files.entry(name).data.get("file", "") for name in files.ids}
        passed_over[:] = [item for item in passed_over if item.path not in named]
    return {name: cases[name] for name in cases if holds(name)}


def suite_digest(root: Path = BUILT_IN_ROOT) -> str:
    """SHA-256 over the names and bytes of the data files and of the rules for derived cases, so that any edit shows."""
    digest = hashlib.sha256()
    files = {name: f"{root}/{name}" for name in _data_files(root)}
    rules = Path(derived.__file__).parent
    files |= {f"derived/{path.name}": str(path) for path in sorted([*rules.glob("[!.]*.py"), *rules.glob("*.json")])}
    for name, path in files.items():
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123  (thrice as fast as Path.read_bytes)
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
