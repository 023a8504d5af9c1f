"""How the gate finds its base, and reads it."""

import re
import shutil
import subprocess

import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.gate.git import Repository
from mtgr_conformance.spec.load import NOT_TOPICS
from support import conform


def refusal(done):
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1), done.stderr
    return done.stderr


def base_of(checkout):
    return Repository(checkout.root).base(None)


def test_a_change_that_was_never_pushed_is_judged_whatever_is_committed_on_top(checkout):
    pushed = checkout.git("rev-parse", "HEAD")
    checkout.edit("spec/lines.yaml", "      - day-night\n", "      - day-night\n      - phasing\n")
    checkout.commit()
    checkout.write("README.md", "An edit.")
    checkout.commit()
    assert base_of(checkout) == (pushed, "the commit before the last edit to the suite")
    checkout.git("update-ref", "refs/remotes/origin/main", pushed)
    assert base_of(checkout) == (pushed, "the merge base with origin/main")

    checkout.git("switch", "-q", "-c", "topic")
    checkout.commit()
    assert base_of(checkout)[0] == pushed
    checkout.git("update-ref", "refs/remotes/origin/main", "HEAD")
    assert base_of(checkout) == (checkout.git("rev-parse", "HEAD^"), "the commit before")


def test_the_advice_for_a_shallow_clone_works_whatever_the_default_branch_is_called(checkout, tmp_path):
    fork = checkout.git("rev-parse", "HEAD")
    checkout.git("branch", "-m", "trunk")
    checkout.git("switch", "-q", "-c", "topic")
    checkout.commit()
    checkout.commit()
    checkout.git("switch", "-q", "trunk")
    clone = checkout.clone(tmp_path / "shallow", "--depth=1", "--branch=topic", "--no-checkout")
    with pytest.raises(InputError, match="this clone is shallow") as caught:
        base_of(clone)
    advice = re.search("run `(.*)`", caught.value.cause)[1]
    subprocess.run(advice, shell=True, cwd=clone.root, check=True, capture_output=True)
    assert base_of(clone) == (fork, "the merge base with origin/HEAD")


def test_a_base_in_an_older_layout_is_read_by_its_own_code(checkout):
    """The base keeps its topics in another folder, which only its own loader knows."""
    (checkout.root / "spec/topics").mkdir()
    for path in checkout.root.glob("spec/*.yaml"):
        if path.stem not in NOT_TOPICS:
            path.rename(checkout.root / "spec/topics" / path.name)
    loader = "harness/mtgr_conformance/spec/load.py"
    checkout.edit(loader, 'yaml_files(root / "spec")', 'yaml_files(root / "spec/topics")')
    older = checkout.commit()
    checkout.git("revert", "--no-commit", "HEAD")
    checkout.edit("spec/choices.yaml", "red, green]", "red]")
    checkout.slip('state.get("stack", []).reverse()')
    checkout.commit()
    checkout.write("build.log", "Not part of the suite.")
    report = checkout.gate()
    assert report["base"] == {"commit": older, "why": "the commit before"}
    assert report.classes() == {"token.color": "breaking", "game.stack": "breaking"}


def test_a_base_that_cannot_be_had_is_an_error_and_never_a_pass(checkout):
    assert "no commit before HEAD" in refusal(checkout.conform("gate"))
    assert "there is no commit `--nowhere`" in refusal(checkout.conform("gate", "--base=--nowhere"))
    checkout.edit("spec/lines.yaml", "defines: NOTES", "defines: NOTE")
    checkout.commit()
    shutil.rmtree(checkout.root / "spec")
    checkout.commit()
    checkout.git("checkout", "HEAD~2", "--", "spec")
    checkout.commit()
    assert "has no spec to compare with" in refusal(checkout.conform("gate"))
    assert "cannot run: spec/lines.yaml:" in refusal(checkout.conform("gate", "--base", "HEAD~2"))


def test_outside_a_checkout_it_says_so(tmp_path):
    assert "not in a checkout" in refusal(conform("gate", cwd=tmp_path))
