import os
import subprocess
import sys

import pytest

USERS_FILE = """\
from mtgr_conformance.reference import Reference
from mtgr_conformance.spec import load_spec
from mtgr_conformance.testing import Implementation, conformance_test

reference = Reference(load_spec(version="0.3.0"))


def parse(data):
    if b"tap by" in data:
        raise KeyError("tap")
    document = reference.parse(data.replace(b"top 1", b"top 2"))
    return {{"games": tuple(document["games"])}}


test_conformance = conformance_test(Implementation(name="mine", version="1", parse=parse){options})
"""


@pytest.fixture
def run_pytest(small_suite, tmp_path):
    def run(*arguments, options=""):
        (tmp_path / "test_mine.py").write_text(USERS_FILE.format(options=options))
        env = os.environ | {"PYTHONPATH": str(small_suite.spec.root / "harness"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [sys.executable, "-m", "pytest", "-q", "-rs", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False).stdout

    return run


def test_each_case_is_an_item_with_the_messages_of_run_even_under_xdist(run_pytest):
    shown = run_pytest("-p", "xdist", "-n", "2")
    assert "2 failed, 1 passed, 1 skipped" in shown
    assert "FAIL parse move/top-1" in shown
    assert '>   28 | 0:01     #3 "Shock" move hand -> library top 1 by #2' in shown
    assert "the adapter reported an error: KeyError: 'tap'" in shown
    assert "open point, not judged: parse accepted" in shown


def test_k_chooses_by_case_id(run_pytest):
    assert "1 passed, 3 deselected" in run_pytest("-k", "move/top-nth")


def test_a_known_failure_is_expected_and_must_fail(run_pytest, tmp_path):
    (tmp_path / "known.txt").write_text("move/*\n")
    shown = run_pytest(options=", known_failures='known.txt', skip=['tap/*']")
    assert "1 failed, 1 skipped, 1 xfailed" in shown
    assert "known.txt:1: `move/*` is listed as failing, but passes: move/top-nth" in shown
