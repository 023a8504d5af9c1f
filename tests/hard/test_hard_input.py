"""What people really bring: each gets one message and the right exit status."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from mtgr_conformance.cases import load_own_cases, read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.spec import load_spec
from mtgr_conformance.spec.pattern import NotationError, check_repeats, parse_pattern
from support import COMMAND, ROOT, conform, edit

GAME = ROOT / "cases" / "games" / "combat-and-prevention.mtgr"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's links, permissions and /dev/full")


def refusal(done):
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


@pytest.fixture
def data(tmp_path):
    for part in ("spec", "decisions"):
        shutil.copytree(ROOT / part, tmp_path / part)
    return tmp_path


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("spec/checks", "suspended: true", 'suspended: "false"', "not of type 'boolean'"),
        ("spec/nesting", "children: [deck-entry]", "children: deck-entry", "not of type 'array'"),
        ("spec/nesting", "children: [deck-entry]", "children: []", "`children`"),
        ("spec/nesting", "says: A step holds events.", "says: 7", "not of type 'string'"),
        ("decisions/0020", "status: accepted", "status: [accepted]", "`status`"),
        ("spec/player-events", "<player:STR> concede", "<player:S> concede", "no definition `S`"),
        ("spec/player-events", "<player:STR> concede", "<player:STR> concede {[now]}", "can match nothing"),
        ("spec/tokens", "'0|[1-9][0-9]*'", "'([0-9]+)+'", "may backtrack"),
        ("spec/file", "x7f]'", "x7f]+'", "one set of characters"),
    ],
)
def test_a_slip_in_the_spec_is_refused_at_its_line(data, name, old, new, cause):
    path = data / f"{name}.yaml"
    edit(path, old, new)
    with pytest.raises(InputError, match=cause) as refused:
        load_spec(data)
    assert new in path.read_text(encoding="utf-8").split("\n")[refused.value.where.line - 1]


@pytest.mark.parametrize("source", ["(a*)*", "(a|)+", "(a|a)+", "(a|aa)+", "([^b]+,?){1,9}", "x((a+)+)?", "(a?b?c?a)+"])
def test_a_repeat_that_could_take_exponential_time_is_refused(source):
    with pytest.raises(NotationError):
        check_repeats(parse_pattern(source))


@pytest.mark.parametrize("source", ["(a(b|c))+", "([a-z]+,)*[a-z]+", "(,[0-9]{3})*", "([^a]|ab)*", "(a|ab)?"])
def test_a_repeat_that_the_next_character_decides_is_kept(source):
    assert check_repeats(parse_pattern(source)) is None


def test_a_syntax_without_a_field_that_the_checks_read_is_refused_when_the_spec_loads(data):
    path = data / "spec" / "object-events.yaml"
    edit(path, "<object:REF> tap\n", "<card:REF> tap\n")
    with pytest.raises(InputError, match=r"`tap` may lack the field `object.id`") as refused:
        load_spec(data)
    where = refused.value.where
    assert "object.tapped" in where.path.read_text(encoding="utf-8").split("\n")[where.line - 1]


@pytest.mark.parametrize(
    ("source", "golden", "cause"),
    [
        (r'file: "a\0b"', "", "no such names"),
        ("base64: é", "", "`base64` cannot be read"),
        ("scene: main", '{"document":{"games":3},"states":[]}', "lists of objects"),
        ("scene: main", '{"document":{"games":[{"body":[3]}]},"states":[]}', "lists of objects"),
        pytest.param("scene: main", "[" * 100_000, "usable depth", id="deep"),
    ],
)
def test_a_broken_case_of_ones_own_is_refused(small_suite, tmp_path, source, golden, cause):
    files = {"valid/a.yaml": f"cases:\n  - id: a/b\n    about: Mine.\n    {source}\n", "golden/a/b.json": golden}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        read_golden(load_own_cases(tmp_path, small_suite)["a/b"])


@on_linux
@pytest.mark.parametrize("command", ["run --json", "run --known-failures", "report", "spec export -o", "spec site"])
def test_a_loop_of_links_is_one_message(tmp_path, command):
    (tmp_path / "loop").symlink_to("loop")
    assert "symbolic links" in refusal(conform(*command.split(), "loop", cwd=tmp_path))


@on_linux
@pytest.mark.parametrize("command", ["check", "cr verify --rules", "run --cases"])
def test_a_folder_that_cannot_be_read_is_never_passed_over(tmp_path, command):
    (tmp_path / "valid").mkdir(mode=0)
    as_anyone = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    done = subprocess.run([*as_anyone, *COMMAND, *command.split(), tmp_path], capture_output=True, text=True)
    (tmp_path / "valid").rmdir()
    assert "valid: cannot read: Permission denied" in refusal(done)


@on_linux
def test_the_status_holds_when_the_message_cannot_be_written():
    with Path("/dev/full").open("wb") as full:
        assert conform("check", "missing", capture_output=False, stderr=full).returncode == 2


def test_the_adapter_answers_a_bad_request_with_an_error_and_goes_on():
    requests = [{"op": "parse"}, {"op": "write", "document": {"games": [3]}}, {"op": "replay", "base64": "eA=="}]
    done = conform("adapter", input="".join(f"{json.dumps(request)}\n" for request in requests))
    assert [list(json.loads(line)) for line in done.stdout.splitlines()] == [["error"]] * 3
    assert (done.returncode, done.stderr) == (0, "")


@on_linux
@pytest.mark.parametrize("mode", [[], ["parse"]])
def test_the_adapter_refuses_input_without_end(mode):
    with Path("/dev/zero").open("rb") as endless:
        assert "larger than the limit" in refusal(conform("adapter", *mode, stdin=endless))


INTERRUPTED_TWICE = """
import signal, time
from mtgr_conformance.workers import worker_pool
signal.signal(signal.SIGALRM, signal.default_int_handler)
try:
    with worker_pool(1) as pool:
        pool.submit(int).result()
        pool.submit(time.sleep, 60)
        time.sleep(0.3)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        raise KeyboardInterrupt
except KeyboardInterrupt:
    raise SystemExit(130)
"""


@on_linux
def test_a_second_interrupt_ends_the_workers():
    done = subprocess.run([sys.executable, "-c", INTERRUPTED_TWICE], capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stderr) == (130, "")


SPAWNING = """
import multiprocessing
from mtgr_conformance.workers import worker_pool
multiprocessing.set_start_method("spawn")
with worker_pool(1) as pool:
    print(pool.submit(abs, -7).result())
"""


def test_a_new_worker_imports_nothing_from_the_current_folder(tmp_path):
    """Workers are spawned on macOS and Windows. Like the installed command, the script is outside the folder."""
    (tmp_path / "work").mkdir()
    for name in ("token", "signal"):
        (tmp_path / "work" / f"{name}.py").write_text("raise SystemExit('imported')")
    (tmp_path / "script.py").write_text(f"if __name__ == '__main__':{textwrap.indent(SPAWNING, '    ')}")
    done = subprocess.run([sys.executable, "../script.py"], cwd=tmp_path / "work", capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("7\n", "")
