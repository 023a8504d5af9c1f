import json
import re
import shlex
import shutil
import sys

import pytest
import yaml

import mtgr_conformance as mtgr
from support import ROOT, conform, edit, needs_program

JAVASCRIPT = ["node", str(ROOT / "adapters/javascript/adapter.cjs")]
GUIDE = (ROOT / "docs/first-adapter.md").read_text(encoding="utf-8")


def run(tmp_path, *arguments):
    # Node reads extra certificates at every start, which can double its time.
    done = conform("run", "--json", tmp_path / "report.json", *arguments, env={"NODE_EXTRA_CA_CERTS": ""}, timeout=900)
    return done, json.loads((tmp_path / "report.json").read_bytes())


@needs_program("node")
@pytest.mark.parametrize("mode", [[], pytest.param(["--one-shot"], marks=pytest.mark.slow)], ids=["stream", "one-shot"])
def test_the_javascript_parser_is_certified(tmp_path, mode):
    done, report = run(tmp_path, *mode, "--require", "parse", "--", *JAVASCRIPT)
    assert done.returncode == 0, done.stdout
    assert report["operations"]["parse"]["certified"]


@needs_program("node")
def test_the_javascript_parser_answers_in_one_shot_mode(tmp_path):
    done, report = run(tmp_path, "--one-shot", "--only", "move/top-*", "--", *JAVASCRIPT)
    assert done.returncode == 0, done.stdout
    assert {result["outcome"] for result in report["results"]} == {"pass"}


@needs_program("node")
def test_the_guides_fault_gives_the_failure_that_it_shows(tmp_path):
    folder = shutil.copytree(ROOT / "adapters/javascript", tmp_path / "mine")
    edit(folder / "values.cjs", "fraction.padEnd(3, '0')", "fraction")
    done = conform("run", "--only", "time/fraction-zeros", "--", "node", "mine/adapter.cjs", cwd=tmp_path)
    (shown,) = re.findall("```text\n(FAIL.*?)```", GUIDE, re.DOTALL)
    assert done.returncode == 1
    assert [line for line in shown.splitlines() if line not in done.stdout.splitlines()] == []


@needs_program("node")
def test_the_guides_adapter_runs(tmp_path):
    folder = shutil.copytree(ROOT / "adapters/javascript", tmp_path / "mine")
    (source,) = re.findall("```js\n(.*?)```", GUIDE, re.DOTALL)
    (folder / "adapter.cjs").write_text(source, encoding="utf-8")
    assert conform("run", "--only", "move/*", "--", "node", folder / "adapter.cjs").returncode == 0


@pytest.mark.parametrize(
    ("body", "valid", "invalid"),
    [
        ('raise Refusal("none")', "fail", "pass"),
        ("return {}[0]", "crash", "crash"),
        (
            "import mtgr_conformance as m; return m.parse(record) if not m.validate(record) else b'\\xff'.decode()",
            "pass",
            "pass",
        ),
    ],
    ids=["no parser", "a parser that breaks", "a sound parser"],
)
def test_the_python_adapter_speaks_for_the_parser_put_into_it(tmp_path, body, valid, invalid):
    adapter = tmp_path / "adapter.py"
    shutil.copy(ROOT / "adapters/python/adapter.py", adapter)
    edit(adapter, 'raise Refusal("there is no parser here yet")', body)
    report = mtgr.run_adapter([sys.executable, str(adapter)], mtgr.Options(only=["move/top-nth", "move/top-1"]))
    outcomes = {result["case"]: result["outcome"] for result in report["results"]}
    assert outcomes == {"move/top-nth": valid, "move/top-1": invalid}


def test_the_pre_commit_hook_passes_and_fails_records(tmp_path):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    program, *arguments = shlex.split(hook["entry"])
    assert program == "mtgr-conform"
    assert f"id: {hook['id']}" in GUIDE
    for name, status in (("move/top-nth", 0), ("move/top-1", 1)):
        (case,) = mtgr.iter_cases(name)
        (tmp_path / "game.mtgr").write_bytes(case.data)
        assert re.search(hook["files"], "game.mtgr")
        assert conform(*arguments, "--strict", tmp_path / "game.mtgr").returncode == status
