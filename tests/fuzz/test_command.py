"""`mtgr-conform fuzz`, on adapters that wrap the reference and spoil one thing."""

import json
import sys

import pytest

from mtgr_conformance.spec.schemas import first_violation
from support import COMMAND, conform

TEMPLATE = """
from mtgr_conformance.reference import Reference, RecordError, Problem
from mtgr_conformance.serve import serve
from mtgr_conformance.spec import load_spec
sound = Reference(load_spec())
{}
serve(name="\\x1b[1m", version="1", **{{op: globals().get(op) for op in ("parse", "validate", "replay", "write")}})
"""
WRONG_IN_EVERY_OPERATION = """
def parse(data):
    if b" replacement" in data:
        raise KeyError("replacement")
    return sound.parse(data)
def validate(data):
    return [problem for problem in sound.validate(data) if problem.requirement != "check.cause-needless"]
def replay(data):
    return [state | {"stack": state.get("stack", [])[::-1]} for state in sound.replay(data)]
def write(document):
    return sound.write(document).replace(" tapped", "")
"""
CONTRARY_WHERE_IT_MAY_BE = """
def parse(data):
    if sound.open_points(data):
        raise ValueError("an open point")
    if problems := sound.validate(data):
        raise RecordError(problems)
    return sound.parse(data)
def validate(data):
    if sound.open_points(data):
        return [] if sound.validate(data) else [Problem(1, 1)]
    first = (sound.ambiguities(data).before_syntax or sound.validate(data))[:1]
    return [it._replace(line=it.see or it.line) if it.check in (6, 7) else it for it in first]
"""


def adapter(folder, functions):
    path = folder / "adapter.py"
    path.write_text(TEMPLATE.format(functions), encoding="utf-8")
    return [sys.executable, path]


def fuzz(folder, command, *options):
    done = conform("fuzz", "--json", *options, "--", *command, cwd=folder)
    report = json.loads(done.stdout)
    assert first_violation(report, "fuzz") is None
    assert done.returncode == bool(report["finds"]), done.stderr
    return report


def test_faults_in_every_operation_become_cases_that_run_accepts(tmp_path):
    command = adapter(tmp_path, WRONG_IN_EVERY_OPERATION)
    finds = fuzz(tmp_path, command, "--seed", 2, "--count", 900)["finds"]
    assert sorted((find["op"], find["outcome"]) for find in finds) == [
        ("parse", "crash"),
        ("replay", "fail"),
        ("validate", "fail"),
        ("write", "fail"),
    ]
    assert all(find["lines_beyond_scene"] <= 6 for find in finds), finds
    assert sum(find["count"] for find in finds) > 20

    def failed(command):
        conform("run", "--only", "fuzz/*", "--cases", "fuzz-cases", "--json", "r.json", "--", *command, cwd=tmp_path)
        results = json.loads((tmp_path / "r.json").read_bytes())["own_results"]
        assert {find["case"] for find in finds} <= {result["case"] for result in results}
        return {(result["case"], result["op"]) for result in results if result["outcome"] != "pass"}

    assert failed(command) >= {(find["case"], find["op"]) for find in finds}
    assert failed([*COMMAND, "adapter"]) == set()


def test_one_seed_gives_one_run_and_earlier_finds_are_kept(tmp_path):
    command = adapter(
        tmp_path, "def parse(data):\n    return sound.parse(data.replace(b'$0', b'$1').replace(b'\\t', b' '))"
    )
    arguments = ("fuzz", "--seed", 5, "--count", 400, "--", *command)
    first = conform(*arguments, cwd=tmp_path, env={"PYTHONHASHSEED": "1"})
    assert first.returncode == 1 and "\x1b" not in first.stdout
    kept = next(tmp_path.glob("fuzz-cases/*/*.yaml"))
    kept.write_text("# Edited.")
    assert conform(*arguments, cwd=tmp_path, env={"PYTHONHASHSEED": "2"}).stdout == first.stdout
    assert kept.read_text() == "# Edited."


def test_a_reader_that_differs_only_where_it_may_has_no_fault(tmp_path):
    report = fuzz(tmp_path, adapter(tmp_path, CONTRARY_WHERE_IT_MAY_BE), "--seed", 3, "--count", 700)
    assert (report["records"], report["finds"]) == (700, [])
    assert not (tmp_path / "fuzz-cases").exists()


def test_a_hang_is_a_fault_and_ends_the_run_in_the_end(tmp_path):
    hello = json.dumps({"name": "slow", "version": "1", "ops": ["parse"]})
    script = f"import sys, time; print({hello!r}) if sys.argv[1] == 'hello' else time.sleep(60)"
    report = fuzz(tmp_path, [sys.executable, "-S", "-c", script], "--one-shot", "--timeout", 0.05, "--seconds", 200)
    assert [find["outcome"] for find in report["finds"]] == ["timeout"]
    assert "hung" in report["stopped"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--out", "adapter.py/cases"], "cannot write"),
        (["--count", 1, "--seconds", 1], "not both"),
        (["--op", "replay"], "does not declare `replay`"),
    ],
)
def test_what_it_cannot_do_is_refused_before_it_starts(tmp_path, arguments, cause):
    done = conform("fuzz", *arguments, "--", *adapter(tmp_path, "parse = sound.parse"), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
