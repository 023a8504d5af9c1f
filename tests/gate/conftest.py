"""A git repository with the whole spec and code, and only as many cases as the gate needs."""

import json
import re
import shutil
import subprocess

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import Coverage
from mtgr_conformance.spec.schemas import first_violation
from support import conform, copy_checkout, edit


class Checkout:
    def __init__(self, root):
        self.root = root

    def git(self, *args):
        settings = ("user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false", "gc.auto=0")
        command = ["git", *(part for setting in settings for part in ("-c", setting)), *map(str, args)]
        return subprocess.run(command, cwd=self.root, check=True, capture_output=True, text=True).stdout.strip()

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "Edit")
        return self.git("rev-parse", "HEAD")

    def clone(self, folder, *options):
        self.git("clone", "-q", *options, self.root.as_uri(), folder)
        return Checkout(folder)

    def edit(self, name, old, new):
        edit(self.root / name, old, new)

    def write(self, name, text):
        (self.root / name).write_text(text, encoding="utf-8")

    def drop_cases(self, names):
        """Remove them from their files, with their goldens."""
        for path in self.root.glob("cases/*/*.yaml"):
            head, *entries = re.split(r"(?m)^(?=  - id: )", path.read_text(encoding="utf-8"))
            kept = [entry for entry in entries if entry.split()[2].strip('"') not in names]
            if not kept:
                path.unlink()
            elif kept != entries:
                path.write_text(head + "".join(kept), encoding="utf-8")
        for name in names:
            (self.root / "cases" / "golden" / f"{name}.json").unlink(missing_ok=True)

    def run(self, *args):
        return conform("gate", *args, checkout=self.root)

    def gate(self, *args, **options):
        """The JSON report, held to its schema and to the exit status."""
        done = conform("gate", "--format", "json", *args, **(options or {"checkout": self.root}))
        assert done.returncode in (0, 1) and done.stdout, done.stderr
        report = json.loads(done.stdout)
        assert first_violation(report, "gate") is None
        assert report["passed"] == (done.returncode == 0) == (not report["faults"])
        return report


def needed_cases(suite):
    """Enough to cover each feature, each requirement by each kind of case, each item and each rejected alternative."""
    coverage, seen = Coverage(Reference(suite.spec)), set()
    needed = {it.case for decision in suite.spec.decisions.values() for it in decision.rejected if it.case}
    for case in sorted(suite.cases.values(), key=lambda case: len(case.data) > 3000):
        by_claim = [name for name in case.covers if not name.startswith(("statement.", "token.", "clause."))]
        shown = {*case.decisions, *((name, case.kind) for name in by_claim)}
        shown |= coverage.features(case.data) if case.kind == "valid" else set()
        if not shown <= seen:
            seen |= shown
            needed.add(case.id)
    for name in list(needed):
        while name := suite.cases[name].neighbour:
            needed.add(name)
    return needed


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    checkout = Checkout(copy_checkout(tmp_path_factory.mktemp("prepared")))
    suite = load_suite(checkout.root)
    checkout.drop_cases(suite.cases.keys() - needed_cases(suite))
    # So that the tests, and the page that they follow, hold at any later revision.
    format_ = checkout.root / "spec" / "format.yaml"
    text = format_.read_text(encoding="utf-8")
    checkout.write("spec/format.yaml", re.sub(r'(?m)^(revision): ".*"', r'\1: "1.0"', text))
    checkout.write(".gitignore", "__pycache__/\n")
    checkout.git("init", "-q", "-b", "main")
    checkout.commit()
    checkout.run("--help")  # Compiles the code once, for all the copies.
    return checkout


@pytest.fixture
def checkout(prepared, tmp_path):
    return Checkout(shutil.copytree(prepared.root, tmp_path / "a checkout é"))
