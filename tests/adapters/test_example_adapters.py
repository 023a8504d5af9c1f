import json
import re
import shlex

import yaml

import mtgr_conformance as mtgr
import recorded
from mtgr_conformance.runner import Adapter
from support import ROOT, conform, needs_program

JAVASCRIPT = ["node", str(ROOT / "adapters/javascript/adapter.cjs")]
OPS = ["parse", "validate", "replay"]


def run(tmp_path, *arguments):
    # Node reads extra certificates at every start, which can double its time.
    done = conform("run", "--json", tmp_path / "report.json", *arguments, env={"NODE_EXTRA_CA_CERTS": ""}, timeout=900)
    return done, json.loads((tmp_path / "report.json").read_bytes())


# The README's example, which tests/docs runs, certifies the JavaScript parser on the whole suite.
@needs_program("node")
def test_the_javascript_parser_agrees_with_a_sample_of_the_recorded_answers():
    rows = recorded.binding_rows()[::59]
    with Adapter(JAVASCRIPT) as adapter:
        assert [row["name"] for row in rows if recorded.disagreements(adapter, row)] == []
    assert len(rows) > 90


@needs_program("node")
def test_the_javascript_parser_answers_in_one_shot_mode(tmp_path):
    done, report = run(tmp_path, "--one-shot", "--only", "move/top-*", "--", *JAVASCRIPT)
    assert done.returncode == 0, done.stdout
    assert {result["outcome"] for result in report["results"]} == {"pass"}
    assert {result["op"] for result in report["results"]} == set(OPS)


def test_the_pre_commit_hook_passes_and_fails_records(tmp_path):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    program, *arguments = shlex.split(hook["entry"])
    assert program == "mtgr-conform"
    assert f"id: {hook['id']}" in (ROOT / "docs/ci.md").read_text(encoding="utf-8")
    for name, status in (("move/top-nth", 0), ("move/top-1", 1)):
        (case,) = mtgr.iter_cases(name)
        (tmp_path / "game.mtgr").write_bytes(case.data)
        assert re.search(hook["files"], "game.mtgr")
        assert conform(*arguments, "--strict", tmp_path / "game.mtgr").returncode == status
