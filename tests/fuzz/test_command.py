"""`mtgr-conform fuzz`, on adapters that wrap the reference and spoil one thing."""

import gzip
import json
import re
import shutil
import signal
import sys

import pytest

from mtgr_conformance.spec.schemas import first_violation
from support import COMMAND, FIRST_VERSION, ROOT, add_version, conform, copy_checkout

TEMPLATE = """
from mtgr_conformance.reference import Reference, RecordError, Problem
from mtgr_conformance.serve import serve
from mtgr_conformance.spec import load_spec
sound = Reference(load_spec(version="0.3.0"))
{}
given = {{key: globals().get(key) for key in ("parse", "validate", "replay", "write")}}
serve(name="\\x1b[1m", version="1", formats=globals().get("formats", ["0.3.0"]), **given)
"""
WRONG_IN_EVERY_OPERATION = """
def parse(data):
    if b" replacement" in data:
        raise KeyError("replacement")
    return sound.parse(data)
def validate(data):
    return [problem for problem in sound.validate(data) if problem.check != 5]
def replay(data):
    return [state | {"stack": []} for state in sound.replay(data)]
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
    return [found._replace(line=found.see or found.line) if found.check in (6, 7) else found for found in first]
"""


DROPS_FACE_FROM_ONE_MOVE = """
def parse(data):
    document = sound.parse(data)
    for line in (line for game in document["games"] for line in game["body"]):
        if line["type"] == "move" and "attacking" in line and "nags" in line:
            line.pop("face", None)
    return document
"""
HANGS_ON_OPEN_POINTS = """
import time
def parse(data):
    time.sleep(60 * bool(sound.open_points(data)))
    return sound.parse(data)
"""
REFUSES_A_LAST_EMPTY_LINE = """
def parse(data):
    if data.endswith(b"\\n\\n"):
        raise RecordError([Problem(1, 1)])
    return sound.parse(data)
"""
NEVER_TAPS = """
def replay(data):
    states = sound.replay(data)
    for entry in states[0].get("objects", ()):
        entry.pop("tapped", None)
    return states
"""
ACCEPTS_EVERYTHING = """
def parse(data):
    try:
        return sound.parse(data)
    except RecordError:
        return {"games": [{"result": "*"}]}
"""
# It fails every record, does something worse at one request, and can be started only once.
STOPS_AT_A_REQUEST = """
import os, sys, time
if os.path.exists("started"):
    sys.exit("the port is in use")
open("started", "w").close()
requests = iter(range(10**9))
def parse(data):
    if next(requests) == {}:
        {}
    raise KeyError("wrong")
"""
GAME = ROOT / "cases" / "games" / "lasting-effects.mtgr"
SHORT = (ROOT / "cases" / "games" / "first.mtgr").read_bytes()
FAILS_A_CHECK = SHORT.replace(b'[Result "', b'[Result "?')


def adapter(folder, functions):
    path = folder / "adapter.py"
    path.write_text(TEMPLATE.format(functions), encoding="utf-8")
    return [sys.executable, path]


def fuzz(folder, command, *options, **settings):
    done = conform("fuzz", "--json", *options, "--", *command, cwd=folder, **settings)
    report = json.loads(done.stdout)
    assert first_violation(report, "fuzz") is None
    assert done.returncode == bool(report["finds"]), done.stderr
    return report


def test_faults_in_every_operation_become_cases_that_run_accepts(tmp_path):
    command = adapter(tmp_path, WRONG_IN_EVERY_OPERATION)
    finds = fuzz(tmp_path, command, "--seed", 2, "--count", 600)["finds"]
    assert sorted({(find["op"], find["outcome"]) for find in finds}) == [
        ("parse", "crash"),
        ("replay", "fail"),
        ("validate", "fail"),
        ("write", "fail"),
    ]
    assert all(find["lines_beyond_scene"] <= 6 for find in finds), finds
    assert sum(find["count"] for find in finds) > 20

    def failed(command):
        options = ("--format-version", FIRST_VERSION, "--only", "fuzz/*", "--cases", "fuzz-cases", "--json", "r.json")
        conform("run", *options, "--", *command, cwd=tmp_path)
        results = json.loads((tmp_path / "r.json").read_bytes())["own_results"]
        assert {find["case"] for find in finds} <= {result["case"] for result in results}
        return {(result["case"], result["op"]) for result in results if result["outcome"] != "pass"}

    assert failed(command) >= {(find["case"], find["op"]) for find in finds}
    assert failed([*COMMAND, "adapter"]) == set()


def test_one_seed_gives_one_run_and_earlier_finds_are_kept(tmp_path):
    command = adapter(tmp_path, "def parse(data):\n    return sound.parse(data.replace(b'$2', b'$1').strip() + b'\\n')")
    arguments = ("fuzz", "--seed", 5, "--count", 60, "--", *command)
    first = conform(*arguments, cwd=tmp_path, env={"PYTHONHASHSEED": "1"})
    assert first.returncode == 1 and "\x1b" not in first.stdout
    kept = next(tmp_path.glob("fuzz-cases/*/*.yaml"))
    kept.write_text("# Edited.")
    assert conform(*arguments, cwd=tmp_path, env={"PYTHONHASHSEED": "2"}).stdout == first.stdout
    assert kept.read_text() == "# Edited."


def test_a_reader_that_differs_only_where_it_may_has_no_fault(tmp_path):
    report = fuzz(tmp_path, adapter(tmp_path, CONTRARY_WHERE_IT_MAY_BE), "--seed", 3, "--count", 400)
    assert (report["records"], report["finds"]) == (400, []) and report["not_judged"] > 10
    assert report["judged"] == 400 - report["not_judged"]
    assert sum(report["open_points"].values()) >= report["not_judged"]
    assert not (tmp_path / "fuzz-cases").exists()


def test_a_wrong_state_names_the_line_the_object_and_the_requirement(tmp_path):
    tap = b'0:09     #1 "Mountain" tap by ?\n'
    (tmp_path / "game.mtgr").write_bytes(SHORT.replace(b"0:09     new card", tap + b"0:09     new card"))
    command = adapter(tmp_path, NEVER_TAPS)
    done = conform("fuzz", "--seed", 1, "--records", "game.mtgr", "--count", 1, "--", *command, cwd=tmp_path)
    number = re.search(r"(\d+)> .* tap by", done.stdout)[1]
    assert re.search(rf"first wrong in #\d+ .*after line {number}\n", done.stdout)
    assert "\n   see replay." in done.stdout


@pytest.mark.parametrize("request_number", [0, 5], ids=["at the first record", "while it shrinks"])
def test_the_finds_and_the_seed_are_printed_if_the_adapter_cannot_be_restarted(tmp_path, request_number):
    command = adapter(tmp_path, STOPS_AT_A_REQUEST.format(request_number, "os._exit(3)"))
    done = conform("fuzz", "--seed", 77, "--records", GAME, "--", *command, cwd=tmp_path)
    assert done.returncode == 2 and "the port is in use" in done.stderr
    assert "seed 77: 1 fault found in 1 judged record." in done.stdout
    (case,) = tmp_path.glob("fuzz-cases/*/*.yaml")
    assert case.name in done.stdout


def test_the_finds_and_the_seed_are_printed_if_it_is_interrupted(tmp_path):
    interrupt = f"os.kill(os.getppid(), {signal.SIGTERM:d}); time.sleep(60)"
    command = adapter(tmp_path, STOPS_AT_A_REQUEST.format(5, interrupt))
    done = conform("fuzz", "--seed", 77, "--records", GAME, "--", *command, cwd=tmp_path)
    assert done.returncode == 130
    assert "seed 77: 1 fault found in 1 judged record.\nStopped early: interrupted." in done.stdout
    (case,) = tmp_path.glob("fuzz-cases/*/*.yaml")
    assert case.name in done.stdout


@pytest.mark.parametrize("data", [gzip.compress(SHORT, mtime=0), SHORT.replace(b"\n", b"\r\n")], ids=["gzip", "CRLF"])
def test_refusing_everything_is_no_success_if_no_file_is_valid(tmp_path, data):
    (tmp_path / "game.mtgr").write_bytes(data)
    command = adapter(tmp_path, "def parse(data):\n    raise RecordError([Problem(1, 1)])")
    done = conform("fuzz", "--records", "game.mtgr", "--count", 20, "--seed", 1, "--", *command, cwd=tmp_path)
    assert done.returncode == 2 and "no valid record was judged for parse" in done.stderr
    assert "game.mtgr: both refuse: " in done.stdout
    assert "Of 1 file: 0 agreed, 0 differed, 1 refused by both sides, 0 not judged." in done.stdout


def test_records_that_were_never_sent_are_not_counted(tmp_path):
    (tmp_path / "game.mtgr").write_bytes(SHORT.replace(b"\n", b"\r\n"))
    command = adapter(tmp_path, "def replay(data):\n    raise KeyError")
    done = conform("fuzz", "--records", "game.mtgr", "--count", 20, "--seed", 1, "--", *command, cwd=tmp_path)
    assert done.returncode == 2 and "no valid record was judged for replay" in done.stderr
    assert "0 faults found in 0 judged records." in done.stdout


def test_a_hang_is_a_fault_and_ends_the_run_in_the_end(tmp_path):
    hello = json.dumps({"name": "slow", "version": "1", "ops": ["parse"]})
    script = f"import sys, time; print({hello!r}) if sys.argv[1] == 'hello' else time.sleep(60)"
    report = fuzz(tmp_path, [sys.executable, "-S", "-c", script], "--one-shot", "--timeout", 0.05, "--seconds", 200)
    assert [find["outcome"] for find in report["finds"]] == ["timeout"]
    assert "hung" in report["stopped"]


def test_a_hang_on_an_open_point_does_not_end_the_run(tmp_path):
    report = fuzz(tmp_path, adapter(tmp_path, HANGS_ON_OPEN_POINTS), "--seed", 1, "--count", 600, "--timeout", 3)
    assert (report["records"], report["stopped"], report["finds"]) == (600, None, [])
    assert report["withheld"] > 10


def test_a_fault_that_needs_three_clauses_is_found_at_the_start_of_a_run(tmp_path):
    (find,) = fuzz(tmp_path, adapter(tmp_path, DROPS_FACE_FROM_ONE_MOVE), "--seed", 4, "--count", 100)["finds"]
    (line,) = [line for line in find["lines"] if " move " in line]
    assert all(clause in line for clause in (" face ", " attacking ", " $")) and find["lines_beyond_scene"] <= 3


def test_the_users_records_are_sent_and_then_near_misses_of_them(tmp_path):
    short = tmp_path / "short.mtgr"
    short.write_bytes(SHORT)
    report = fuzz(tmp_path, adapter(tmp_path, ACCEPTS_EVERYTHING), "--records", short, "--seed", 1)
    assert (report["records"], [file["outcome"] for file in report["files"]]) == (501, ["agrees"])
    assert {find["cause"] for find in report["finds"]} == {"accepted an invalid record"}


@pytest.mark.parametrize("ending", [b"", b"\n"], ids=["plain", "with-an-open-point"])
def test_a_disagreement_on_a_whole_game_is_shrunk(tmp_path, ending):
    (tmp_path / "game.mtgr").write_bytes(GAME.read_bytes() + ending)
    command = adapter(tmp_path, "def parse(data):\n    return sound.parse(data.replace(b' untap by', b' tap by'))")
    report = fuzz(tmp_path, command, "--records", "game.mtgr", GAME, "--count", 1)
    assert [file["outcome"] for file in report["files"]] == ["differs", "differs"]
    assert report["finds"][0]["lines_beyond_scene"] <= 3 and " untap by" in "".join(report["finds"][0]["lines"])


def test_a_file_that_differs_only_on_an_open_point_is_named_as_not_judged(tmp_path):
    (tmp_path / "game.mtgr").write_bytes(SHORT + b"\n")
    command = adapter(tmp_path, REFUSES_A_LAST_EMPTY_LINE)
    done = conform("fuzz", "--records", "game.mtgr", GAME, "--count", 1, "--seed", 1, "--", *command, cwd=tmp_path)
    assert done.returncode == 0
    assert "the answers differ, as these open points allow:\n  open.blank-line-at-end (" in done.stdout
    assert "game.mtgr: not judged: the answers differ, but it touches open.blank-line-at-end" in done.stdout
    assert "Of 2 files: 1 agreed, 0 differed, 0 refused by both sides, 1 not judged." in done.stdout


def test_a_file_that_no_operation_takes_is_not_said_to_agree(tmp_path):
    (tmp_path / "invalid.mtgr").write_bytes(FAILS_A_CHECK)
    report = fuzz(tmp_path, adapter(tmp_path, "replay = sound.replay"), "--records=invalid.mtgr", GAME, "--count", 1)
    assert [file["outcome"] for file in report["files"]] == ["not judged", "agrees"]


def test_it_fuzzes_one_of_the_versions_that_the_adapter_declares(tmp_path):
    checkout = copy_checkout(tmp_path, cases=False)
    add_version(checkout, "9.0.0", draft=False)
    (tmp_path / "later.mtgr").write_bytes(GAME.read_bytes().replace(b"0.3.0", b"9.0.0"))
    formats = 'formats = ["0.3.0", "9.0.0"]\n'
    both = adapter(tmp_path, f"{formats}from mtgr_conformance import parse")
    options = ("--format-version", "0.3.0", "--records", GAME, "later.mtgr", "--count", 5)
    report = fuzz(tmp_path, both, *options, checkout=checkout)
    assert (report["finds"], [file["outcome"] for file in report["files"]]) == ([], ["agrees", "not judged"])

    only_the_first = adapter(tmp_path, f"{formats}parse = sound.parse")
    report = fuzz(tmp_path, only_the_first, "--count", 5, "--seed", 1, checkout=checkout)
    assert report["format_version"] == "9.0.0"
    assert 'since: "9.0.0"' in (tmp_path / report["finds"][0]["file"]).read_text()


@pytest.mark.parametrize(("release", "stored"), [("0.1.0", 4), ("0.2.0", 1)])
def test_a_folder_from_a_release_takes_more_cases_and_still_runs(tmp_path, release, stored):
    folder = shutil.copytree(ROOT / "tests" / "stored" / release / "fuzz-cases", tmp_path / "fuzz-cases")
    before = {path: path.read_bytes() for path in folder.glob("**/*.*")}
    command = adapter(tmp_path, "def parse(data):\n    raise KeyError")
    finds = fuzz(tmp_path, command, "--seed", 1, "--count", 1)["finds"]
    assert finds and before == {path: path.read_bytes() for path in before}
    options = ("--format-version", FIRST_VERSION, "--only", "fuzz/*", "--cases", folder)
    done = conform("run", *options, "--json", tmp_path / "r.json")
    results = json.loads((tmp_path / "r.json").read_bytes())["own_results"]
    assert (done.returncode, len({result["case"] for result in results})) == (0, stored + len(finds))


@pytest.mark.parametrize("arguments", [["--"], ["--", ""], ["--records", GAME, "--"]])
def test_nothing_after_the_dashes_is_refused(tmp_path, arguments):
    done = conform("fuzz", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "no command follows `--`" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--out", "adapter.py/cases"], "cannot write"),
        (["--count", 1, "--seconds", 1], "not both"),
        (["--records", "gone.mtgr"], "gone.mtgr: cannot read"),
        (["--format-version", "0.9.0"], "no version `0.9.0`"),
        (["--op", "replay"], "does not declare `replay`"),
    ],
)
def test_what_it_cannot_do_is_refused_before_it_starts(tmp_path, arguments, cause):
    done = conform("fuzz", *arguments, "--", *adapter(tmp_path, "parse = sound.parse"), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
