"""One git repository with the whole spec and code, and only as many cases as the gate needs."""

import json
import re
import subprocess

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import Coverage
from mtgr_conformance.spec.schemas import first_violation
from support import conform, copy_checkout, edit

NEW_CASE = """  - id: added/{name}
    about: A case.
    covers: [{covers}]
    scene: main
    lines: |
      0:01     {line}
"""
DECISION = """id: "{id}"
by: suite
title: A decision
status: {status}
items:
  - id: "{id}.1"
    says: It is so.
    requirements: [{links}]
"""
# The tests edit these by name.
NAMED = """check-10/life-too-high check-10/life-too-low check-10/life-stale check-10/life-of-other-player move/top-nth
mana/lose-mana mana/lose-mana-without-player tag-value/version-newer"""
GATE = "harness/mtgr_conformance/gate/"
# Each saves a second or more of every run, in the repository's copy of the code. A test that needs one part undoes it.
SHORTCUTS = {
    "games": ("comparison.py", "RANDOM_GAMES = 500", "RANDOM_GAMES = 20"),
    "derivations": (
        "comparison.py",
        "derivations(self.builder, spec, edited if narrow else None)",
        "islice(derivations(self.builder, spec, edited if narrow else None), None if narrow else 100)",
    ),
    "schema": ("tree.py", "if self.with_schema:", "if self.with_schema and False:"),
    "examples": ("tree.py", "in example_faults(suite, reference))", "in () and example_faults(suite, reference))"),
}


class GateReport(dict):
    def faults(self, *parts):
        return [fault for fault in self["faults"] if all(part in fault["message"] for part in parts)]

    def fault(self, *parts):
        [found] = self.faults(*parts) or pytest.fail(f"no fault has {parts}: {json.dumps(self['faults'], indent=1)}")
        return found

    def place(self, *parts):
        return self.fault(*parts)["file"], self.fault(*parts)["line"]

    def classes(self):
        return {change["subject"]: change["class"] for change in self["changes"]}

    def change(self, subject):
        return next(change for change in self["changes"] if change["subject"] == subject)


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

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        edit(self.root / name, old, new)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def line_of(self, name, text):
        return name, next(number for number, line in enumerate(self.read(name).splitlines(), 1) if text in line)

    def entry(self, name, entry_id):
        """The text of one requirement or case."""
        return re.search(rf"(?ms)^  - id: {re.escape(entry_id)}\n.*?(?=^  - id: |\Z)", self.read(name))[0]

    def edit_entry(self, name, entry_id, old, new):
        text = self.entry(name, entry_id)
        assert old in text, f"{entry_id} no longer holds {old!r}"
        self.edit(name, text, text.replace(old, new, 1))

    def note(self, key, *entries):
        """Add entries to one of the lists of spec/format.yaml."""
        listed = "".join(f"  {entry.replace('...', 'A reason.')}\n" for entry in entries)
        text = re.sub(rf"(?m)^{key}:( \[\])?\n", lambda _: f"{key}:\n{listed}", self.read("spec/format.yaml"))
        self.write("spec/format.yaml", text)

    def add_case(self, name, covers, line, more=""):
        path = "cases/valid/added.yaml"
        before = self.read(path) if (self.root / path).exists() else "cases:\n"
        self.write(path, before + NEW_CASE.format(name=name, covers=covers, line=line) + more)

    def add_decision(self, name, links, more="", status="accepted"):
        self.write(f"decisions/{name}.yaml", DECISION.format(id=name, status=status, links=links) + more)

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

    def with_dependents(self, names):
        """These cases, and those that are made from them."""
        written = load_suite(self.root).written
        return {name for name in written if any(entry["id"] in names for entry in written.chain(name))}

    def slip(self, code):
        """Wrap the reference's `replay`, with `state` as each game's final state."""
        name = "harness/mtgr_conformance/reference/__init__.py"
        wrapper = f"""
def _replay(self, data, sound=Reference.replay):
    states = sound(self, data)
    for state in states:
        {code}
    return states

Reference.replay = _replay
"""
        self.write(name, self.read(name) + wrapper)

    def undo_shortcut(self, name):
        file, slow, quick = SHORTCUTS[name]
        self.edit(GATE + file, quick, slow)
        self.git("commit", "-q", "-a", "--amend", "--no-edit")

    def run(self, *args):
        return conform("gate", *args, checkout=self.root)

    def gate(self, *args, **options):
        """The JSON report, held to its schema and to the exit status."""
        done = conform("gate", "--format", "json", *args, **(options or {"checkout": self.root}))
        assert done.returncode in (0, 1) and done.stdout, done.stderr
        report = GateReport(json.loads(done.stdout))
        assert first_violation(report, "gate") is None
        assert report["passed"] == (done.returncode == 0) == (not report["faults"])
        return report


def needed_cases(suite):
    """Enough to cover each feature, each requirement by each kind of case, and all that the spec and decisions name."""
    spec, seen = suite.spec, set()
    coverage = Coverage(Reference(spec))
    needed = {it.case for decision in spec.decisions.values() for it in decision.alternatives if it.case}
    needed.update(NAMED.split())
    for requirement in spec.requirements.values():
        needed.update(requirement.data.get("example_cases", ()), requirement.data.get("failing_cases", ()))

    def is_defective(case):
        return any(name.startswith("defect.") for name in case.covers)

    def is_ended_by_a_walk(case):
        return bool(re.search(rb"lose-mana|roll [0-9]", case.data))

    cases = sorted(
        suite.written.values(), key=lambda it: (is_defective(it), is_ended_by_a_walk(it), len(it.data) > 3000)
    )
    for case in (case for case in cases if case.id != "scene/bare"):  # Without that one, no case is derived.
        by_claim = [name for name in case.covers if not name.startswith(("statement.", "token.", "clause."))]
        shown = {*case.decisions, *((name, case.kind) for name in by_claim)}
        shown |= coverage.features(case.data) if case.kind == "valid" else set()
        if not shown <= seen:
            seen |= shown
            needed.add(case.id)
    for case in (case for case in cases if is_defective(case)):
        for subject in (*case.covers, *case.decisions):
            sound = (it for it in suite.covering(subject) if it.kind == case.kind and not is_defective(it))
            needed.update(it.id for it in list(sound)[:1])
    return {entry["id"] for name in needed for entry in suite.written.chain(name)}


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    checkout = Checkout(copy_checkout(tmp_path_factory.mktemp("gate") / "a checkout é"))
    suite = load_suite()
    checkout.drop_cases(suite.written.keys() - needed_cases(suite))
    # So that the tests, and the page that they follow, hold at any later revision.
    text = re.sub(r'(?m)^revision: ".*"', 'revision: "1.0"', checkout.read("spec/format.yaml"))
    checkout.write("spec/format.yaml", re.sub(r"(?m)^(releases:\n  - .*\n)(  - .*\n)*", r"\1", text))
    for file, slow, quick in SHORTCUTS.values():
        checkout.edit(GATE + file, slow, quick)
    checkout.write(".gitignore", "__pycache__/\n")
    checkout.git("init", "-q", "-b", "main")
    return checkout, checkout.commit()


@pytest.fixture
def checkout(prepared):
    """The repository as it was made. Its code stays compiled."""
    checkout, first = prepared
    checkout.git("checkout", "-q", "-f", "-B", "main", first)
    checkout.git("clean", "-q", "-f", "-d")
    for ref in checkout.git("for-each-ref", "--format=%(refname)").split():
        if ref != "refs/heads/main":
            checkout.git("update-ref", "-d", ref)
    return checkout
