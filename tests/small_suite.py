"""A suite of five cases, and adapters for it that are really broken, for the tests of the harness and its reports."""

import base64
import compileall
import json
import shutil
import sys
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from mtgr_conformance.cases import Golden, Suite, load_suite, read_golden
from mtgr_conformance.cases.golden import format_golden
from mtgr_conformance.certify import oracle_for
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import Adapter
from mtgr_conformance.runner.run import Options, run_suite
from mtgr_conformance.spec import load_spec
from support import FIRST_VERSION, ROOT, conform

_HERE = ROOT / "tests" / "runner"


def build_checkout(root):
    """A checkout with only the five cases. The reference writes its goldens, since they are not under test."""
    for part in ("spec", "decisions", "harness"):
        shutil.copytree(ROOT / part, root / part)
    compileall.compile_dir(root / "harness", quiet=1)  # Where bytecode is not saved, each command would compile it.
    shutil.copytree(_HERE / "small_suite", root / "cases")
    shutil.copy(ROOT / "cases" / "scenes.yaml", root / "cases")
    suite = load_suite(root, version=FIRST_VERSION)
    reference = Reference(suite.spec)
    for case in suite.cases.values():
        if case.kind == "valid":
            case.golden_path.parent.mkdir(parents=True, exist_ok=True)
            golden = Golden(reference.parse(case.data), reference.replay(case.data))
            case.golden_path.write_text(format_golden(golden), encoding="utf-8")
    (root / "table.json").write_text(json.dumps(_right_answers(suite)))
    return suite


def _right_answers(suite):
    table = {"parse": {}, "validate": {}, "replay": {}, "write": {}}
    for case in suite.cases.values():
        record = base64.b64encode(case.data).decode()
        if case.kind == "valid":
            document, states = read_golden(case)
            table["parse"][record] = {"document": document}
            table["replay"][record] = {"states": states}
            table["write"][json.dumps(document, sort_keys=True)] = {
                "text": case.data.decode().replace("% ignored\n", "")
            }
        else:
            problem = case.fair[0]._asdict() if case.fair else {"line": 1, "check": 1}
            table["parse"][record] = table["validate"][record] = {"problems": [problem]}
    return table


@cache
def _oracle(root):
    return oracle_for(load_spec(root, version=FIRST_VERSION))


@dataclass
class Bench:
    """Runs tests/runner/faulty_adapter.py on the small suite. A fault is a name, or NAME@OP for one operation."""

    suite: Suite
    notes: Path

    def adapter(self, fault="sound"):
        table = self.suite.spec.root / "table.json"
        return [sys.executable, "-S", str(_HERE / "faulty_adapter.py"), str(table), str(self.notes), fault]

    def run(self, fault="sound", one_shot=False, timeout=30, launcher=(), **options):
        """The report of a run that is made in this process."""
        with Adapter([*launcher, *self.adapter(fault)], one_shot=one_shot, timeout=timeout) as adapter:
            return run_suite(adapter, self.suite, _oracle(self.suite.spec.root), Options(**options))

    def add_copies(self, count, name="move/top-1", **changes):
        """From now on, run a suite with that many more of a case."""
        copies = {f"copy/{n}": replace(self.suite.cases[name], id=f"copy/{n}", **changes) for n in range(count)}
        self.suite = replace(self.suite, cases={**self.suite.cases, **copies})

    def conform(self, *arguments, **options):
        return conform(*arguments, checkout=self.suite.spec.root, cwd=self.notes, **options)

    def noted(self, name):
        path = self.notes / name
        return path.read_text().splitlines() if path.exists() else []


def outcomes(report, op=None):
    """For each binding result."""
    results = [result for result in report["results"] if op in (None, result["op"])]
    return {(result["case"], result["op"]): result["outcome"] for result in results if result["outcome"] != "open"}
