import json
import os
import shlex
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from mtgr_conformance import InputError, run_adapter
from mtgr_conformance.cli import progress
from mtgr_conformance.spec.schemas import first_violation
from small_suite import outcomes
from support import COMMAND, ROOT, needs_program

OWN_CASE = """\
cases:
  - id: mine/top-0
    about: There is no place above the top.
    from: move/top-nth
    replace: "top 3"
    with: "top 0"
    check: 1
"""


def test_certifies_the_built_in_adapter(bench, tmp_path):
    """On the small suite. .ci/run certifies it on the whole one, from an installed copy."""
    run = bench.conform("run", "--require", "parse,validate,replay,write", "--json", tmp_path / "run.json")
    assert (run.returncode, run.stderr) == (0, ""), run.stdout
    assert run.stdout.endswith("Certified for parse, validate, replay, write.\n")
    assert json.loads((tmp_path / "run.json").read_bytes())["certified"] is True


def test_the_built_in_adapter_passes_in_one_shot_mode(bench):
    run = bench.conform("run", "--one-shot", "--only", "move/top-nth")
    assert run.returncode == 0
    assert run.stdout.count("1 pass") == 4
    assert "Not certified: the run was partial" in run.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="splits the command as a POSIX shell does")
def test_a_failure_shows_what_is_needed_to_fix_it(bench):
    run = bench.conform("run", "-v", "--json", "run.json", "--", *bench.adapter("extra-key"))
    assert run.returncode == 1
    shown = run.stdout.split("\n\n")[0].splitlines()
    assert shown[:2] == ["FAIL parse tap/after-escape", "  A creature taps, after an escape line."]
    assert '  >   29 | 0:01     #1 "Bear Cub" tap by #2' in shown
    assert shown[-5:-2] == ["  $.games[0].body[14].span", "    got     7", "    wanted  nothing"]
    assert shown[-2] == f"  requirement statement.tap: {bench.suite.spec.requirements['statement.tap'].says}"
    assert first_violation(json.loads((bench.notes / "run.json").read_bytes()), "report") is None

    rerun = bench.conform(*shlex.split(shown[-1].removeprefix("  rerun: mtgr-conform")))
    assert rerun.returncode == 1
    assert rerun.stdout.split("\n\n")[0].splitlines() == shown


def test_a_required_operation_must_be_declared(bench):
    run = bench.conform("run", "--require", "parse,write", "--", *bench.adapter("parse-only"))
    assert run.returncode == 1
    assert "not operations of this protocol: lint" in run.stdout
    assert run.stdout.endswith("Not certified: `write` is required, but the adapter does not declare it.\n")


def test_op_runs_and_certifies_only_the_chosen_operations(bench):
    run = bench.conform("run", "--op", "replay,parse", "--json", "run.json", "--", *bench.adapter("error@write"))
    report = json.loads((bench.notes / "run.json").read_bytes())
    assert {json.loads(request)["op"] for request in bench.noted("requests")} == {"hello", "parse", "replay"}
    assert [op for op, verdict in report["operations"].items() if verdict["certified"]] == ["parse", "replay"]
    assert (run.returncode, report["certified"]) == (0, False)
    assert "left out by --op: validate, write" in run.stdout
    with pytest.raises(InputError, match="does not declare `write`"):
        bench.run("parse-only", ops="write")


def test_a_module_in_the_current_folder_does_not_reach_the_built_in_adapter(bench):
    (bench.notes / "token.py").write_text("raise SystemExit('this is not the standard module')")
    env = os.environ | {"PYTHONPATH": str(bench.suite.spec.root / "harness")}
    # With -P the command itself starts as the installed script does.
    run = subprocess.run([sys.executable, "-P", *COMMAND[1:], "run"], cwd=bench.notes, env=env, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


def test_own_cases_fail_the_run_and_leave_the_certificate(bench):
    (bench.notes / "my cases" / "invalid").mkdir(parents=True)
    (bench.notes / "my cases" / "invalid" / "mine.yaml").write_text(OWN_CASE)
    (bench.notes / "my cases" / "notes.txt").touch()
    run = bench.conform("run", "--cases", "my cases", "--json", "run.json", "--", *bench.adapter())
    report = json.loads((bench.notes / "run.json").read_bytes())
    assert (run.returncode, report["certified"]) == (1, True)
    assert {result["case"] for result in report["own_results"]} == {"mine/top-0"}
    assert "mine/top-0" not in {result["case"] for result in report["results"]}
    assert "--only mine/top-0 --cases " in run.stdout
    assert "Passed over in my cases: 1 of another type" in run.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and FIFOs")
def test_own_cases_behind_a_link_are_run_and_a_fifo_is_counted(bench):
    for name in ("elsewhere", "own"):
        (bench.notes / name).mkdir()
    (bench.notes / "elsewhere" / "mine.yaml").write_text(OWN_CASE)
    (bench.notes / "own" / "invalid").symlink_to("../elsewhere")
    os.mkfifo(bench.notes / "elsewhere" / "pipe.yaml")
    report = bench.run(own_cases=bench.notes / "own")
    assert {result["case"] for result in report["own_results"]} == {"mine/top-0"}
    assert report["run"]["notices"][0].endswith("1 not a regular file")


@pytest.mark.parametrize(
    ("pattern", "cases"),
    [
        ("token.nth", ["move/top-1"]),
        ("untap", ["tap/untap-untapped"]),
        ("check 12", ["tap/untap-untapped"]),
        ("move/*", ["move/top-1", "move/top-nth"]),
    ],
)
def test_only_chooses_by_requirement_statement_check_or_id(bench, pattern, cases):
    assert list(bench.run(only=pattern)["cases"]) == cases


def test_an_empty_command_is_not_the_built_in_parser_in_python_either():
    with pytest.raises(InputError, match="command is empty"):
        run_adapter([])


@needs_program("go")
def test_a_go_adapter_with_plain_structs_gets_the_verdicts_of_the_parser_behind_it(bench):
    relay = str(bench.notes / "relay")
    subprocess.run(["go", "build", "-o", relay, ROOT / "tests" / "runner" / "relay.go"], check=True)
    for fault in ("sound", "rejects-all@parse", "rejects-all@replay", "accepts-all", "extra-key", "error@replay"):
        direct, relayed = bench.run(fault), bench.run(fault, launcher=[relay])
        assert (outcomes(relayed), relayed["certified"]) == (outcomes(direct), fault == "sound")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--", "no-such-program"], "cannot start `no-such-program`"),
        (["--", sys.executable, "-c", "exit('no parser')"], "the handshake"),
        (["--", "node adapter.js"], "leave out the quotes"),
        (["--"], "no command follows `--`"),
        (["--", ""], "no command follows `--`"),
        (["--only", "mvoe/*"], "no case matches `mvoe/*`"),
        (["--known-failures", "missing.txt"], "missing.txt: cannot read"),
    ],
)
def test_a_run_that_cannot_be_made_is_one_line_and_status_2(bench, arguments, said):
    run = bench.conform("run", *arguments)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert said in run.stderr


def test_a_build_that_fails_shows_the_compilers_words_as_text(bench):
    log = "main.rs:7: expected `;`\n ::error::boo\x1b[31m\nerror: could not compile"
    run = bench.conform("run", "--", sys.executable, "-Sc", f"import sys; sys.exit({log!r})")
    assert (run.returncode, "the handshake" in run.stderr.splitlines()[0]) == (2, True)
    assert run.stderr.splitlines()[2:4] == ["  main.rs:7: expected `;`", r"   \x3a:error::boo\x1b[31m"]


def test_cases_that_no_declared_operation_takes_are_no_run(bench):
    run = bench.conform("run", "--only", "tap/untap-untapped", "--", *bench.adapter("parse-only"))
    assert (run.returncode, run.stderr) == (2, "mtgr-conform: none of the chosen cases is sent to parse\n")


@pytest.mark.parametrize("arguments", [["--html", "file/under.html"], ["--known-failures", "file", "--json", "file"]])
def test_a_bad_report_path_is_found_before_the_adapter_starts(bench, arguments):
    (bench.notes / "file").write_text("# kept\n")
    assert bench.conform("run", *arguments, "--", *bench.adapter()).returncode == 2
    assert bench.noted("pids") == []
    assert bench.noted("file") == ["# kept"]


def test_a_log_gets_a_progress_line_even_while_nothing_finishes(monkeypatch, capfd):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.01)
    with progress.progress_bar("Running", 2000) as step:
        step()
        log = ""
        for _ in range(2000):
            time.sleep(0.01)
            if (log := log + capfd.readouterr().err).count("Running: 1 of 2,000 done") > 1:
                break
        else:
            pytest.fail(f"no progress line was repeated in {log!r}")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar(bench):
    ours, theirs = os.openpty()
    env = os.environ | {"TERM": "xterm", "PYTHONPATH": str(bench.suite.spec.root / "harness")}
    with subprocess.Popen([*COMMAND, "run", "--", *bench.adapter()], stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        shown = b""
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
            while chunk := terminal.read(4096):
                shown += chunk
    assert b"Running" in shown
    assert b"13/13" in shown
