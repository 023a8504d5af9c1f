"""The rules for releases of the suite: two sets of binding cases never share a version."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path

from mtgr_conformance.cases import Suite, read_golden
from mtgr_conformance.errors import Location
from mtgr_conformance.files import JSON_SIZE_LIMIT, read_bytes, write_atomically
from mtgr_conformance.gate.base import Base
from mtgr_conformance.gate.findings import Fault, Update
from mtgr_conformance.gate.git import Repository
from mtgr_conformance.gate.needs import numbers_of
from mtgr_conformance.operations import OPS
from mtgr_conformance.runner import applies
from mtgr_conformance.spec.yamlfile import SIZE_LIMIT, YamlMapping
from mtgr_conformance.version import VERSION


def release_findings(repository: Repository, base: Base, suites: list[Suite], update: bool) -> Iterator[Fault | Update]:
    """Every valid case must have its golden."""
    spec = suites[0].spec
    where, releases, earlier = spec.format.where("releases"), spec.format["releases"], base.format["releases"]
    if releases[: len(earlier)] != earlier:
        yield Fault(where, "an entry of `releases` stays as it is, and a new one goes after it")
    for version, tag in repository.release_tags().items():
        if all(release["suite"] != version for release in releases):
            yield Fault(where, f"the tag {tag} marks a release that `releases` lacks", f'- {{suite: "{version}"}}')
    for release in releases:
        if "cases" not in release and release["suite"] != VERSION:
            cause = f"release {release['suite']} has no digest; `gate --update` writes it in a checkout of that release"
            yield Fault(release.where(), cause)
    if not releases:
        return
    last = max(releases, key=lambda release: numbers_of(release["suite"]))
    version_file = Location(spec.root / "harness" / "mtgr_conformance" / "version.py")
    if numbers_of(VERSION) < numbers_of(last["suite"]):
        yield Fault(version_file, f"the suite's version, {VERSION}, is before the last release, {last['suite']}")
    elif last["suite"] != VERSION:
        yield from _changelog_faults(spec.root / "CHANGELOG.md")
    elif last.get("cases") != (digest := _binding_digest(suites)):
        if last in earlier:
            cause = f"the binding cases differ from those of release {VERSION}"
            yield Fault(version_file, f"{cause}; step the suite's version, and add an entry for it to CHANGELOG.md")
        elif update:
            yield _write_digest(last, digest)
        else:
            yield Fault(last.where(), f"release {VERSION} needs the digest of these cases; `gate --update` writes it")


def stored_file_faults(repository: Repository, base: Base) -> Iterator[Fault]:
    """The tests check that these files still open, which proves nothing if they can be edited."""
    for name in repository.edited(base.commit.id, "tests/stored/*/*", added=False):
        yield Fault(Location(repository.root / name), "a file that a release's user stored is never changed")


def _binding_digest(suites: list[Suite]) -> str:
    """It covers all that a certificate rests on, and not a case's prose, its links or the way it is written."""
    digest = hashlib.sha256()
    released = (suite for suite in suites if suite.spec.version != suite.spec.versions.draft)
    for case in (case for suite in released for case in suite.cases.values() if case.binding):
        ops = [op for op in OPS if applies(case, op)]
        golden = read_golden(case) if case.kind == "valid" else None
        verdict = [case.id, case.kind, ops, sorted(map(list, set(case.fair)), key=str), golden, len(case.data)]
        digest.update(json.dumps(verdict, sort_keys=True).encode() + case.data)
    return digest.hexdigest()[:16]


def _write_digest(release: YamlMapping, digest: str) -> Fault | Update:
    """Only the entry is replaced, so that the file keeps its comments."""
    entry = f'{{suite: "{VERSION}", cases: "{digest}"}}'
    pattern = rb'\{ *suite: *"%b"[^{}]*\}' % re.escape(VERSION).encode()
    text, count = re.subn(pattern, entry.encode(), read_bytes(release.path, SIZE_LIMIT))
    if count != 1:
        return Fault(release.where(), f"write the entry of release {VERSION} like this", f"- {entry}")
    write_atomically(release.path, text)
    return Update(release.path, "rewritten", (f"the digest of release {VERSION} is {digest}",))


def _changelog_faults(path: Path) -> Iterator[Fault]:
    text = read_bytes(path, JSON_SIZE_LIMIT).decode(errors="replace") if path.exists() else ""
    section = re.search(rf"(?ms)^## \[?{re.escape(VERSION)}(?![.\d])[^\n]*(.*?)(?=^## |\Z)", text)
    if not section or not section[1].strip():
        cause = f"the suite's version is now {VERSION}, so say what changed under a heading `## {VERSION}`"
        yield Fault(Location(path), cause)
