"""The trial 0.4.0 of docs/editing.md, made in a full clone of the last commit and then released.

It takes minutes, so it is kept out of tests/. The tests marked `slow` take another twenty, and .ci/run leaves them out.
"""

import json
import re
import subprocess
import sys
from typing import NamedTuple

import pytest

import recorded
from checkouts import Checkout
from mtgr_conformance.cases import load_suite
from mtgr_conformance.gate.base import environment_of
from mtgr_conformance.gate.verdicts import verdict_faults
from mtgr_conformance.reference import Reference
from mtgr_conformance.spec import load_spec, load_versions
from mtgr_conformance.spec.schemas import first_violation
from mtgr_conformance.upgrade import carry_cases
from mtgr_conformance.version import VERSION
from support import ROOT, add_version

OLD, NEW = "0.3.0", "0.4.0"
REFUSES_NEW = "tag-value/version-newer"

pytestmark = pytest.mark.skipif(
    NEW in load_versions().names, reason=f"there is a real {NEW}, so the walk needs another"
)


class Draft(NamedTuple):
    checkout: Checkout
    outputs: dict[str, str]
    """What each command of the walk printed, by the command's first word."""


def clone_of(source, folder):
    """With the source's last commit as the default branch, whichever branch the source is on."""
    clone = source.clone(folder)
    clone.git("checkout", "-q", "-B", "main", source.git("rev-parse", "HEAD"))
    clone.git("update-ref", "refs/remotes/origin/main", "HEAD")
    return clone


@pytest.fixture(scope="module")
def draft(tmp_path_factory):
    """The walk, performed and committed. Each command must succeed, and print what the page shows."""
    checkout, outputs = clone_of(Checkout(ROOT), tmp_path_factory.mktemp("trial") / "draft"), {}
    for done in checkout.walk("Starting a version"):
        assert done.returncode == 0, done.stdout + done.stderr
        outputs[done.args[3]] = done.stdout
    checkout.commit()
    return Draft(checkout, outputs)


@pytest.fixture(scope="module")
def release(draft):
    """A clone of the draft, with the version released."""
    checkout = clone_of(draft.checkout, draft.checkout.root.with_name("release"))
    checkout.edit("spec/format.yaml", "    draft: true\n", "")
    if f'suite: "{VERSION}"' in checkout.read("spec/format.yaml"):  # A released suite cannot gain binding cases.
        checkout.edit("harness/mtgr_conformance/version.py", VERSION, "9999.1")
        checkout.edit("CHANGELOG.md", "\n## ", f"\n## 9999.1\n\nAdds {NEW}.\n\n## ")
    checkout.commit()
    return checkout


def test_the_gate_passes_the_release_and_shows_each_change_once(release):
    report = release.gate("--base", "HEAD~2", checkout=release.root, timeout=3000)
    assert (report["faults"], report["unwitnessed"], report.weakened()) == ([], [], {})
    assert [(version["name"], version["draft"]) for version in report["format_versions"]] == [
        (OLD, False),
        (NEW, False),
    ]
    assert {change["format_version"] for change in report["changes"]} == {NEW}
    statements = [
        [name for name in change["subjects"] if name.startswith("statement.")] for change in report["changes"]
    ]
    names = ("end-goad", "keyframe-monarch", "monarch", "search", "venture")
    assert sorted(statements) == [[f"statement.{name}"] for name in names]


def test_only_cases_about_search_end_and_each_is_listed(draft):
    old, new = (load_suite(draft.checkout.root, version=version).cases for version in (OLD, NEW))
    ended = [case for case in old.values() if case.id not in new and case.id != REFUSES_NEW]
    assert ended and old.keys() == load_suite(version=OLD).cases.keys()
    for case in ended:
        lines = case.data.split(b"\n")
        is_at_fault = any(b" search " in lines[line - 1] for line, _ in case.fair if line)
        assert "statement.search" in case.covers or is_at_fault, case.id
        assert not case.binding or f" {case.id} in {NEW} ends" in draft.outputs["gate"]
    assert "check-05/life-without-cause" in new


def test_the_rename_alone_ends_no_case(draft, tmp_path):
    checkout = clone_of(Checkout(ROOT), tmp_path / "rename")
    add_version(checkout.root, NEW, draft=True)
    checkout.write("spec/object-events.yaml", draft.checkout.read("spec/object-events.yaml"))
    old, new = (load_suite(checkout.root, version=version) for version in (OLD, NEW))
    reference = Reference(new.spec)
    carried = carry_cases(old, new, lambda case: verdict_faults(reference, case, reference.lint(case.data)))
    assert carried.spellings and not carried.ended


@pytest.mark.slow
def test_mutate_passes_for_both_versions(draft):
    done = draft.checkout.conform("mutate")
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.findall(r"(?m)^Format (\S+): [\d,]{5,} mutants: .* 0 surviving$", done.stdout) == [OLD, NEW]


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["draft", "release"])
def test_the_projects_own_tests_pass(draft, release, stage):
    root = draft.checkout.root if stage == "draft" else release.root
    command = [sys.executable, "-m", "pytest", "-q", "-n", "auto", "--tb=short"]
    done = subprocess.run(command, cwd=root, env=environment_of(root), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_release_notes_keep_their_code_spans_and_fit_their_schema(draft):
    command = ("spec", "diff", OLD, NEW, "--format")
    markdown = draft.checkout.conform(*command, "markdown").stdout
    assert "The keyword `end-goad` becomes `ungoad`." in markdown and "\\`" not in markdown
    notes = json.loads(draft.checkout.conform(*command, "json").stdout)
    assert first_violation(notes, "diff") is None
    rename = notes["changes"][0]["line"]
    assert rename["before"].replace("end-goad", "ungoad") == rename["after"] != rename["before"]


def test_upgrade_carries_every_recorded_game(release, tmp_path):
    games = recorded.games()
    (tmp_path / "games").mkdir()
    for name, data in games.items():
        (tmp_path / name).write_bytes(data)
    done = release.conform("upgrade", "--out", tmp_path / "upgraded", tmp_path / "games")
    assert done.returncode == 0, done.stdout + done.stderr

    old, new = (Reference(load_spec(release.root, version=version)) for version in (OLD, NEW))
    changed = set()
    for name, data in games.items():
        upgraded = (tmp_path / "upgraded" / name.removeprefix("games/")).read_bytes()
        assert new.replay(upgraded) == old.replay(data), name
        for before, after in zip(data.decode().split("\n"), upgraded.decode().split("\n"), strict=True):
            assert after == expected_line(before), name
            changed |= set(re.findall(r"Mtgr|end-goad|search", before)) if before != after else set()
    assert changed == {"Mtgr", "end-goad", "search"}


def expected_line(line):
    """The trial's changes, stated without the grammar."""
    string = r'"(?:[^"\\]|\\.)*"'
    line = line.replace(f'[Mtgr "{OLD}"]', f'[Mtgr "{NEW}"]')
    line = re.sub(rf"^(\S+ +#\w+(?: {string})?) end-goad ", r"\1 ungoad ", line)
    return re.sub(rf'^(\S+ +({string}) search (?:outside {string}|(?!outside)\w+))(?= [^"]|$)', r"\1 \2", line)
