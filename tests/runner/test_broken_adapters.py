import base64
import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from mtgr_conformance.runner import Adapter, AdapterError, pool, process
from mtgr_conformance.runner.report import succeeded
from small_suite import outcomes
from support import COMMAND, needs_program

both_modes = pytest.mark.parametrize("one_shot", [False, True], ids=["lines", "one-shot"])
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
INVALID = ["move/top-1"]
SHORT = 0.4


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def assert_nothing_outlives(bench):
    pids = [int(pid) for pid in bench.noted("pids")]
    assert pids
    assert eventually(lambda: not any(map(is_running, pids)))


@both_modes
def test_certifies_a_correct_adapter_that_logs_and_pads_its_replies(bench, one_shot):
    report = bench.run("untidy", one_shot)
    assert report["certified"]
    assert list(outcomes(report).values()) == ["pass"] * 11
    assert_nothing_outlives(bench)


@both_modes
@pytest.mark.parametrize(
    ("fault", "case", "op", "outcome", "said"),
    [
        ("traceback@parse", "move/top-1", "parse", "crash", "ZeroDivisionError: the parser fell over"),
        ("error@parse", "move/top-1", "parse", "crash", "out of cheese"),
        ("accepts-all", "move/top-1", "parse", "fail", "accepted an invalid record"),
        ("rejects-all", "move/top-nth", "parse", "fail", "rejected a valid record"),
        ("only-id", "move/top-nth", "validate", "malformed", "has no `problems`"),
        ("true-for-1", "move/top-nth", "parse", "fail", '"got": "true", "wanted": "1"'),
        ("extra-key", "move/top-nth", "parse", "fail", '.span", "got": "7", "wanted": "nothing"'),
        ("garbage@parse", "move/top-1", "parse", "malformed", "not UTF-8"),
        ("twice@parse", "move/top-1", "parse", "malformed", ""),
        ("all-checks", "tap/untap-untapped", "validate", "fail", "a wrong check beside the right one"),
    ],
)
def test_does_not_certify_a_wrong_adapter(bench, one_shot, fault, case, op, outcome, said):
    report = bench.run(fault, one_shot)
    [result] = [result for result in report["results"] if (result["case"], result["op"]) == (case, op)]
    assert result["outcome"] == outcome
    assert said in json.dumps(result)
    assert not (report["certified"] or report["operations"][op]["certified"] or succeeded(report))
    assert_nothing_outlives(bench)


@both_modes
@pytest.mark.parametrize(
    ("fault", "outcome"),
    [
        ("endless-line", "malformed"),
        ("endless-stderr", "timeout"),
        ("never-reads", "timeout"),
        ("no-line-feed", "timeout"),
        ("grandchild", "timeout"),
        ("dies-leaving-grandchild", "crash"),
        ("escaped-grandchild", "timeout"),
        pytest.param("dies-leaving-another-group", "crash", marks=posix_only),
    ],
)
def test_a_runaway_neither_hangs_the_run_nor_outlives_it(bench, one_shot, fault, outcome):
    report = bench.run(fault, one_shot, timeout=SHORT if outcome == "timeout" else 30, only=INVALID, jobs=2)
    assert outcomes(report) == {("move/top-1", "parse"): outcome, ("move/top-1", "validate"): outcome}
    assert_nothing_outlives(bench)


@both_modes
def test_a_request_too_large_for_the_pipe_cannot_block(bench, one_shot):
    with Adapter(bench.adapter("never-reads"), one_shot=one_shot, timeout=SHORT) as adapter:
        assert adapter.ask("parse", b"x" * 2_000_000).outcome == "timeout"
    with Adapter(bench.adapter(), one_shot=one_shot) as adapter:
        assert adapter.ask("validate", b"x" * 2_000_000).problems == ()


@both_modes
def test_a_launchers_banner_is_passed_over(bench, one_shot):
    assert bench.run("banner", one_shot, jobs=2)["certified"]


@posix_only
def test_a_cmd_file_is_found_as_on_windows_even_in_a_folder(tmp_path, monkeypatch):
    for name in ("tsx", "tsx.CMD"):
        (tmp_path / name).touch(mode=0o755)
    monkeypatch.setenv("PATHEXT", ".EXE;.CMD")
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("tsx", "tsx.CMD", str(tmp_path / "tsx")):
        assert process.find_on_windows(name) == str(tmp_path / "tsx.CMD")


def test_a_wrong_id_is_malformed(bench):
    assert set(outcomes(bench.run("wrong-id", only=INVALID)).values()) == {"malformed"}


@pytest.mark.parametrize("op", ["validate", "parse"], ids=["in mid-run", "at the end"])
def test_a_late_second_reply_counts_against_its_own_request(bench, op):
    found = outcomes(bench.run(f"twice-late@{op}", only=INVALID, jobs=1))
    assert found == {("move/top-1", "parse"): "pass", ("move/top-1", "validate"): "pass"} | {
        ("move/top-1", op): "malformed"
    }


@posix_only
def test_death_by_a_signal_is_a_crash_even_after_a_one_shot_reply(bench):
    assert set(outcomes(bench.run("signal", one_shot=True, only=INVALID)).values()) == {"crash"}


def test_an_adapter_that_will_not_exit_is_certified_and_killed(bench):
    assert bench.run("lingers", jobs=1)["certified"]
    assert_nothing_outlives(bench)


@both_modes
def test_ends_early_when_the_adapter_dies_on_everything(bench, one_shot):
    bench.add_copies(200)
    report = bench.run("traceback", one_shot, jobs=1)
    assert len(report["results"]) < 20
    assert report["run"]["stopped"].startswith("the adapter no longer answers validate, parse")
    assert "pass" not in outcomes(report).values()
    assert not succeeded(report)


def test_goes_on_when_it_dies_on_many_cases_but_not_all(bench):
    bench.add_copies(20)
    report = bench.run("dies-on-invalid@parse")
    assert report["run"]["stopped"] is None
    assert report["operations"]["parse"]["counts"]["crash"] == 21
    assert [op for op, verdict in report["operations"].items() if verdict["certified"]] == [
        "validate",
        "replay",
        "write",
    ]


def test_ends_early_when_the_adapter_cannot_be_restarted(bench):
    once = "import os, sys; os.mkdir('started'); input(); print(sys.argv[1], flush=True)"
    hello = json.dumps({"id": 0, "name": "once", "version": "1", "ops": ["parse"]})
    run = bench.conform("run", "--jobs", 1, "--", sys.executable, "-c", once, hello)
    assert run.returncode == 1
    assert "could not be started again" in run.stdout.splitlines()[-1]


def test_stops_by_default_after_too_many_deaths_that_are_not_known(bench, tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_DEATH_LIMIT", 5)
    bench.add_copies(9)
    report = bench.run("dies-on-invalid@parse", jobs=1)
    assert report["operations"]["parse"]["counts"]["crash"] == 5
    assert "died or hung too often; --max-fail 0" in report["run"]["stopped"]
    assert not succeeded(report)
    assert bench.run("accepts-all")["run"]["stopped"] is None
    assert bench.run("dies-on-invalid@parse", max_fail=0)["run"]["stopped"] is None
    for updating in (True, False):
        options = {"known_failures": tmp_path / "known.txt", "update_known_failures": updating}
        assert succeeded(bench.run("dies-on-invalid@parse", **options))


def test_max_fail_counts_every_new_failure(bench):
    run = bench.conform("run", "-j1", "--max-fail", 2, "--", *bench.adapter("accepts-all"))
    assert (run.returncode, run.stdout.count("FAIL validate")) == (1, 2)
    assert run.stdout.endswith("the run ended early: it reached 2 failures, the limit set by --max-fail.\n")


def test_requests_give_nothing_away(bench):
    bench.add_copies(3)
    bench.run(jobs=1)
    requests = [json.loads(line) for line in bench.noted("requests")]
    assert [request["id"] for request in requests] == list(range(len(requests)))
    assert {key for request in requests for key in request} == {"id", "op", "protocol", "base64", "document"}
    assert list(dict.fromkeys(request["op"] for request in requests)) == [
        "hello",
        "validate",
        "parse",
        "replay",
        "write",
    ]
    in_order_of_id = [case.data for case in bench.suite.cases.values()]
    assert [
        base64.b64decode(request["base64"]) for request in requests if request["op"] == "validate"
    ] != in_order_of_id


@both_modes
@needs_program("false")
def test_false_fails_the_handshake(one_shot):
    with pytest.raises(AdapterError, match="exit status 1"), Adapter(["false"], one_shot=one_shot) as adapter:
        adapter.hello()


@pytest.mark.parametrize(
    ("program", "said"),
    [
        ("import time; time.sleep(60)", "does it flush"),
        ("import no_such_parser", "No module named 'no_such_parser'"),
        ("print('Starting up')", "exited with no reply.*`Starting up`, which is not JSON"),
        ("while True: print('Starting up' * 9)", "more than the limit of 1 MiB"),
        ("print({'id': 0, 'ops': ['parse']}); input(); input()", "the reply is not JSON"),
        ("""print('{\\n "id": 0,\\n "ops": []\\n}'); input(); input()""", "turn off pretty-printing"),
        ("""print('Ready{"id":0,"ops":[]}'); input(); input()""", "not JSON.*Ready"),
        ("""print('{"id":0,"name":"x","version":"1","ops":["prase"]}')""", r"\(prase\) declares none of parse"),
        ("""print('{"id":0,"name":"x","version":"1","ops":"parse"}')""", "`ops` is not a list"),
        ("""print('{"id":false,"name":"x","version":"1","ops":["parse"]}')""", "got false, wanted 0"),
        ("""print('{"id":"0","name":"x","version":"1","ops":["parse"]}')""", 'got "0", wanted 0'),
    ],
)
def test_a_failed_handshake_says_why(program, said):
    seconds = SHORT if "sleep" in program else 30
    adapter = Adapter([sys.executable, "-Su", "-c", program], timeout=SHORT, hello_timeout=seconds)
    with pytest.raises(AdapterError, match=said), adapter:
        adapter.hello()


def test_hello_has_a_time_limit_of_its_own():
    slow = """import time; time.sleep(0.3); print('{"id":0,"name":"x","version":"1","ops":["parse"]}')"""
    with Adapter([sys.executable, "-S", "-c", slow], timeout=0.01) as adapter:
        assert adapter.hello().ops == ("parse",)


@both_modes
def test_the_pipes_for_windows_behave_alike(bench, monkeypatch, one_shot):
    monkeypatch.setattr(process, "PlatformPipes", process.ThreadedPipes)
    assert bench.run("untidy", one_shot)["certified"]
    for fault, outcome in {"traceback": "crash", "grandchild": "timeout", "endless-line": "malformed"}.items():
        report = bench.run(fault, one_shot, timeout=SHORT if outcome == "timeout" else 30, only=INVALID)
        assert set(outcomes(report).values()) == {outcome}
    assert_nothing_outlives(bench)


def interrupt(bench, command, fault, hanging, name):
    """Send the signal once that many requests hang, and return the command's standard output."""
    number = getattr(signal, name)
    with subprocess.Popen(
        [*COMMAND, *command.split(), "--timeout", "60", "--", *bench.adapter(fault)],
        env=os.environ | ({"PYTHONPATH": str(bench.suite.spec.root / "harness")} if command[:3] == "run" else {}),
        cwd=bench.notes,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # A background job inherits it as ignored.
    ) as run:
        assert eventually(lambda: len(bench.noted("hanging")) == hanging)
        run.send_signal(number)
        output, errors = run.communicate(timeout=20)
    assert (run.returncode, errors) == (130, "")
    assert_nothing_outlives(bench)
    return output


@posix_only
@pytest.mark.parametrize(
    ("command", "hanging", "name"),
    [("run --jobs 2", 2, "SIGQUIT"), ("run --jobs 2 --one-shot", 2, "SIGINT"), ("fuzz", 1, "SIGQUIT")],
)
def test_an_interrupted_run_leaves_no_process_behind(bench, command, hanging, name):
    interrupt(bench, command, "grandchild", hanging, name)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupted_run_prints_the_failures_so_far(bench, name):
    shown = interrupt(bench, "run --jobs 1", "hangs-in-replay", 1, name)
    assert "FAIL validate tap/untap-untapped" in shown
    assert shown.endswith("the run ended early: it was interrupted.\n")
