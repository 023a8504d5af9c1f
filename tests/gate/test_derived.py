"""The other tests' repository has no derived cases, so this one takes the whole suite."""

import json
import subprocess

import pytest

from support import conform, copy_checkout, edit


@pytest.mark.slow
def test_a_fault_that_only_derived_cases_show_fails_the_gate(tmp_path):
    root = copy_checkout(tmp_path)
    for command in ("init -q", "add -A", "-c user.name=a -c user.email=a@example.org commit -qm base"):
        subprocess.run(["git", *command.split()], cwd=root, check=True)
    reference = root / "harness" / "mtgr_conformance" / "reference"
    edit(
        reference / "values.py", '"string": read_string,', '"string": lambda it: read_string(it).replace("%s %d", ""),'
    )
    forgives = 'if current == written or (field.name == "life" and written - current == 2**16):'
    edit(reference / "checks" / "objects.py", "if current == written:", forgives)
    done = conform("gate", "--base", "HEAD", "--format", "json", checkout=root)
    messages = "\n".join(fault["message"] for fault in json.loads(done.stdout)["faults"])
    assert done.returncode == 1
    assert "derived case derived-text/percent " in messages
    assert "derived case derived-compared/old-life-old-plus-65536 " in messages
