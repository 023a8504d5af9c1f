"""A git checkout of the suite that a test edits, and the walks of docs/editing.md performed in one."""

import json
import re
import shlex
import subprocess

import pytest

from mtgr_conformance.spec.schemas import first_violation
from support import conform, edit

NEW_CASE = """  - id: added/{name}
    about: A case.
    covers: [{covers}]
    decisions: {decisions}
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


class GateReport(dict):
    def faults(self, *parts):
        return [fault for fault in self["faults"] if all(part in fault["message"] for part in parts)]

    def fault(self, *parts):
        [found] = self.faults(*parts) or pytest.fail(f"no fault has {parts}: {json.dumps(self['faults'], indent=1)}")
        return found

    def place(self, *parts):
        return self.fault(*parts)["file"], self.fault(*parts)["line"]

    def classes(self):
        return {subject: change["class"] for change in self["changes"] for subject in change["subjects"]}

    def change(self, subject):
        return next(change for change in self["changes"] if subject in change["subjects"])

    def weakened(self):
        return {case["case"]: case["how"] for case in self["lost_cases"] if case["weakened"]}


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

    def append(self, name, text):
        self.write(name, self.read(name) + text)

    def line_of(self, name, text):
        return name, next(number for number, line in enumerate(self.read(name).splitlines(), 1) if text in line)

    def entry(self, name, entry_id):
        """The text of one requirement or case."""
        return re.search(rf"(?ms)^  - id: {re.escape(entry_id)}\n.*?(?=^  - id: |\Z)", self.read(name))[0]

    def edit_entry(self, name, entry_id, old, new):
        text = self.entry(name, entry_id)
        assert old in text, f"{entry_id} no longer holds {old!r}"
        self.edit(name, text, text.replace(old, new, 1))

    def retire(self, name, reason):
        entry = f"retired:\n  - {{id: {name}, reason: {reason}}}\n"
        self.write("spec/format.yaml", re.sub(r"(?m)^retired:( \[\])?\n", entry, self.read("spec/format.yaml")))

    def add_case(self, name, covers, line, *decisions):
        path = "cases/valid/added.yaml"
        before = self.read(path) if (self.root / path).exists() else "cases:\n"
        entry = NEW_CASE.format(name=name, covers=covers, line=line, decisions=json.dumps(decisions))
        self.write(path, before + entry.replace("    decisions: []\n", ""))

    def add_decision(self, name, links, more="", status="accepted"):
        self.write(f"decisions/{name}.yaml", DECISION.format(id=name, status=status, links=links) + more)

    def add_requirement(self, name, example, **keys):
        lines = [f"{key}: {value}" for key, value in (keys | {"says": "It is so.", "basis": "parser"}).items()]
        self.append(name, "\n  - " + "\n    ".join([*lines, f"example: |\n      {example}\n"]))

    def conform(self, *args):
        return conform(*args, checkout=self.root, timeout=3000)

    def gate(self, *args, **options):
        """The JSON report, checked against its schema and the exit status."""
        done = conform("gate", "--format", "json", *args, **(options or {"checkout": self.root}))
        assert done.returncode in (0, 1) and done.stdout, done.stderr
        report = GateReport(json.loads(done.stdout))
        assert first_violation(report, "gate") is None
        assert report["passed"] == (done.returncode == 0) == (not report["faults"])
        return report

    def walk(self, title):
        """Perform the snippets of one section of the page. Yields the result of each of its commands."""
        section = self.read("docs/editing.md").partition(f"\n## {title}\n")[2].partition("\n## ")[0]
        assert section, title
        for language, text in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", section):
            if language == "diff":
                for name, body in re.findall(r"(?m)^--- (.*)\n((?:(?!--- ).*\n)*)", text):
                    lines = body.splitlines(keepends=True)
                    old, new = ("".join(line[1:] for line in lines if line[0] in signs) for signs in (" -", " +"))
                    self.edit(name, old, new)
            elif language == "console":
                for command, shown in re.findall(r"(?m)^\$ mtgr-conform (.*)\n((?:(?!\$ ).*\n)*)", text):
                    done = self.conform(*shlex.split(command))
                    assert_printed(done, shown)
                    yield done
            else:
                for name, addition in re.findall(r"(?m)^# (\S+/\S+)\n((?:(?!# \S+/\S+\n).*\n)*)", text):
                    self.write(name, self.read(name) + "\n" + addition if (self.root / name).exists() else addition)


def assert_printed(done, shown):
    """The lines that are shown appear in the output, in order, with any text for `...`."""
    printed = iter(done.stdout.splitlines())
    for line in filter(None, shown.splitlines()):
        pattern = ".*".join(map(re.escape, line.split("...")))
        assert any(re.fullmatch(pattern, text) for text in printed), f"{line}\nis not in\n{done.stdout}{done.stderr}"
