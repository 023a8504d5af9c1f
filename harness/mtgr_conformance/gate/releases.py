"""What the suite owes to its releases: a version of its own, and that the files which their users stored still open."""

import hashlib
import json
import lzma
import re
import tarfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mtgr_conformance.cases import Case, Suite, load_own_cases, read_golden
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import JSON_SIZE_LIMIT, read_bytes
from mtgr_conformance.gate.base import Base
from mtgr_conformance.gate.findings import GateFault
from mtgr_conformance.gate.git import JUDGED, Repository
from mtgr_conformance.gate.needs import numbers_of
from mtgr_conformance.operations import OPS
from mtgr_conformance.reports.stored import read_report
from mtgr_conformance.runner import applies
from mtgr_conformance.runner.known import KnownFailures
from mtgr_conformance.spec.schemas import first_violation
from mtgr_conformance.text import shortened
from mtgr_conformance.version import VERSION

STORED = "tests/stored"
_PACKAGE = "harness/mtgr_conformance"
_SCHEMAS_OF_MEMBERS = {"manifest.json": "manifest", "mtgr.json": "bundle"}


def release_faults(repository: Repository, base: Base, suites: list[Suite], may_differ: bool) -> Iterator[GateFault]:
    """Two suites never share a version. `may_differ` says whether the binding cases can differ from the base's."""
    spec = suites[0].spec
    where, releases = spec.format.where("releases"), spec.format["releases"]
    earlier = base.format.get("releases", [])
    digest = cache(lambda: binding_digest([it for it in suites if it.spec.version != spec.versions.draft]))

    def entry(version: str) -> str:
        return f'- {{suite: "{version}", cases: "{digest()}"}}'

    if releases[: len(earlier)] != earlier:
        yield GateFault(where, "an entry of `releases` stays as it is, and a new one goes after it")
    for version, tag in repository.release_tags().items():
        if all(it["suite"] != version for it in releases):
            is_here = not repository.edited(tag, *JUDGED)
            cause = f"the tag {tag} marks a release that `releases` lacks"
            hint = "" if is_here else "; the gate prints its entry when it is run on that tag"
            yield GateFault(where, cause + hint, entry(version) if is_here else "")
    if not releases:
        return
    last = max(releases, key=lambda it: numbers_of(it["suite"]))
    version_file = Location(spec.root / _PACKAGE / "version.py")
    if numbers_of(VERSION) < numbers_of(last["suite"]):
        yield GateFault(version_file, f"the suite's version, {VERSION}, is before the last release, {last['suite']}")
    elif last["suite"] != VERSION:
        yield from _changelog_faults(spec.root)
    elif last not in earlier and last["cases"] != digest():
        yield GateFault(last.where(), f"the new release, {VERSION}, has other binding cases than this", entry(VERSION))
    elif may_differ and last["cases"] != digest():
        cause = f"the binding cases differ from those of release {VERSION}"
        yield GateFault(version_file, f"{cause}; step the suite's version, and add an entry for it to CHANGELOG.md")


def binding_digest(suites: list[Suite]) -> str:
    """Of all that a certificate rests on. A case's prose and links, and the way it is written, are no part of that."""
    digest = hashlib.sha256()
    for case in (case for suite in suites for case in suite.cases.values() if case.binding):
        ops = [op for op in OPS if applies(case, op)]
        verdict = [case.id, case.kind, ops, sorted(map(list, set(case.fair)), key=str), _golden(case), len(case.data)]
        digest.update(json.dumps(verdict, sort_keys=True).encode() + case.data)
    return digest.hexdigest()[:16]


def _golden(case: Case) -> object:
    try:
        return read_golden(case) if case.kind == "valid" else None
    except InputError:  # That is a fault of its own.
        return None


def _changelog_faults(root: Path) -> Iterator[GateFault]:
    path = root / "CHANGELOG.md"
    text = read_bytes(path, JSON_SIZE_LIMIT).decode(errors="replace") if path.exists() else ""
    section = re.search(rf"(?ms)^## \[?{re.escape(VERSION)}(?![.\d])[^\n]*(.*?)(?=^## |\Z)", text)
    if not section or not section[1].strip():
        cause = f"the suite's version is now {VERSION}, so say what changed under a heading `## {VERSION}`"
        yield GateFault(Location(path), cause)


def edited_fixture_faults(repository: Repository, base: Base) -> Iterator[GateFault]:
    for name in repository.edited(base.commit.id, f"{STORED}/*/*", added=False):
        yield GateFault(Location(repository.root / name), "a file that a release's user stored is never changed")


def stored_faults(suite: Suite, edited: list[str]) -> Iterator[GateFault]:
    """Each kind of stored file is opened if one of the edited files has a part in reading it, or if none is given."""

    def touches(*prefixes: str) -> bool:
        return not edited or any(name.startswith(prefixes) for name in edited)

    openers: list[tuple[str, Callable[[Path], object]]] = [("*/*/valid", lambda it: _open_cases(it.parent, suite))]
    if touches("spec/schemas/", f"{_PACKAGE}/spec/schemas.py"):
        openers.append(("*/*export*.tar.xz", _open_export))
    if touches("spec/schemas/report", f"{_PACKAGE}/reports/", f"{_PACKAGE}/runner/", f"{_PACKAGE}/spec/schemas.py"):
        openers.append(("*/*.json.xz", _open_report))
    if touches(_PACKAGE):
        openers.append(("*/known.txt", lambda path: _open_list(path, suite)))
    for pattern, open_it in openers:
        for path in sorted((suite.spec.root / STORED).glob(pattern)):
            try:
                open_it(path)
            except InputError as error:
                where = error.where if error.where and error.where.path.is_relative_to(path.parent) else Location(path)
                release = path.relative_to(suite.spec.root / STORED).parts[0]
                yield GateFault(where, f"what a user of release {release} stored no longer opens: {error.cause}")


def _open_cases(folder: Path, suite: Suite) -> dict[str, Case]:
    cases = load_own_cases(folder, suite)
    for case in (case for case in cases.values() if case.kind == "valid"):
        read_golden(case)
    return cases


def _open_list(path: Path, suite: Suite) -> None:
    own = {name: case for it in path.parent.glob("*/valid") for name, case in load_own_cases(it.parent, suite).items()}
    KnownFailures(path, suite, own)


def _open_report(path: Path) -> None:
    with TemporaryDirectory() as folder:
        report = Path(folder, path.stem)
        report.write_bytes(lzma.decompress(read_bytes(path, JSON_SIZE_LIMIT)))
        read_report(report)


def _open_export(path: Path) -> None:
    with tarfile.open(path) as archive:
        for member in archive:
            schema = _SCHEMAS_OF_MEMBERS.get(member.name.rpartition("/")[2])
            if schema and (stream := archive.extractfile(member)):
                stored: Any = json.load(stream)
                if violation := first_violation(stored, schema):
                    place = "/".join(map(str, violation.steps))
                    raise InputError(shortened(f"{member.name}, at /{place}: {violation.cause}", 300))
