"""The script of action.yml, with a stand-in for pipx. .ci/test_installed.py runs it with the real one."""

import json
import os
import shlex
import sys

import pytest

from support import COMMAND, ROOT, needs_program
from workflows import run_action

pytestmark = needs_program("bash")
STARTER = shlex.join([sys.executable, str(ROOT / "adapters/python/adapter.py")])


@pytest.fixture
def action(tmp_path):
    pipx = tmp_path / "pipx"
    pipx.write_text(f'#!/bin/sh\nuntil [ "$1" = mtgr-conform ]; do shift; done\nshift\nexec {shlex.join(COMMAND)} "$@"')
    pipx.chmod(0o755)
    return lambda inputs: run_action(inputs, tmp_path, {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"})


@pytest.mark.parametrize(
    ("inputs", "status"),
    [
        ({}, 1),
        ({"known-failures": "known failures.txt"}, 0),
        ({"known-failures": "known failures.txt", "require": "parse,validate"}, 1),
    ],
    ids=["a failure", "a known failure", "an operation that is not declared"],
)
def test_posts_the_summary_and_exits_as_the_run_does(action, tmp_path, inputs, status):
    (tmp_path / "known failures.txt").write_text("file/shortest parse\n")
    done, summary = action({"command": STARTER, "options": "--only file/shortest"} | inputs)
    assert done.returncode == status, done.stdout + done.stderr
    assert "my-parser" in summary


@pytest.mark.parametrize("command", ["", " \n", "node 'adapter.cjs"])
def test_a_command_that_is_empty_or_unfinished_certifies_nothing(action, command):
    done, summary = action({"command": command})
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    assert "Certified" not in summary


def test_inputs_stay_text(action, tmp_path):
    words = ["$(touch ran)", "`touch ran`", "$HOME", "*", "a b", "; touch ran", "\nPYTHON\ntouch ran"]
    script = "import json, pathlib, sys; pathlib.Path('words').write_text(json.dumps(sys.argv[1:]))"
    action({"command": f"{shlex.join([sys.executable, '-c', script, *words])} $HOME * ; touch ran"})
    assert json.loads((tmp_path / "words").read_bytes()) == [*words, "$HOME", "*", ";", "touch", "ran"]
    for name in ("require", "known-failures", "options"):
        assert action({"command": STARTER, name: "\"'$(touch ran)'\" $(touch ran)"})[0].returncode == 2
    assert not (tmp_path / "ran").exists()
