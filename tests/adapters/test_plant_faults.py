"""tools/plant_faults.py, on a sample of the shipped faults and on sets that are wrong."""

import subprocess
import sys

import pytest

from support import ROOT, needs_program

pytestmark = needs_program("node")

FIRST = ROOT / "tools/faults/first.yaml"
FAULT = """
  - id: {id}
    says: A slip.
    file: values.cjs
    replace: '{old}'
    with: '{new}'
    witness: |
      0:01   "A" {event}
      0:02   incomplete "end"
      *
"""


def fault(id, old="LARGEST_NAG = 255", new="LARGEST_NAG = 256", event="keep $256"):
    return FAULT.format(id=id, old=old, new=new, event=event)


def set_of(folder, *faults):
    (folder / "mine.yaml").write_text("about: A test.\nfaults:" + "".join(faults), encoding="utf-8")
    return folder / "mine.yaml"


def plant(*arguments):
    command = [sys.executable, ROOT / "tools/plant_faults.py", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_each_set_gets_its_rate_and_a_miss_is_named(tmp_path):
    event = 'choose option "qzx" by ?'
    needle = fault("needle", "({ text: t.string() })", '({ text: t.string().replace("qzx", "") })', event)
    sample = ["nfkc", "goad-by-owner", "times-to-the-second", "needle"]
    done = plant(FIRST, set_of(tmp_path, needle), "--skip-cases=derived-*", *(f"--only={name}" for name in sample))
    assert done.returncode == 1, done.stdout + done.stderr
    assert "MISSED needle: parse: A slip.\n" in done.stdout
    assert "first.yaml: 3 of 3 caught" in done.stdout
    assert "mine.yaml: 0 of 1 caught" in done.stdout


def test_every_shipped_fault_fits_the_parser():
    """Every set is read whole, whichever faults are chosen."""
    done = plant("--witnesses", "--only", "pool-in-8-bits")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "shown pool-in-8-bits: replay: " in done.stdout


def test_a_sample_is_every_nth_fault(tmp_path):
    faults = [fault(f"limit-{limit}", new=f"LARGEST_NAG = {limit}") for limit in range(256, 259)]
    done = plant("--witnesses", "--every", "2", set_of(tmp_path, *faults))
    assert [line.split(":")[0] for line in done.stdout.splitlines()] == [
        "shown limit-256",
        "shown limit-258",
        "mine.yaml",
    ]


def test_a_witness_that_shows_no_fault_is_refused(tmp_path):
    reasons = {
        fault("good"): "shown good: parse: accepted an invalid record",
        fault("bytes", "LARGEST_NAG = 255", "LARGEST_NAG = 257", r"keep \x24256"): "shown bytes: parse",
        fault("unseen", new="LARGEST_NAG = 254"): "answers to the witness are right or fair",
        fault("open", "const SINT = /^-?", "const SINT = /^", "life 20 -> -0 by ?"): "touches open.negative-zero",
        fault("broken", new="LARGEST_NAG = = 1"): "SyntaxError",
    }
    done = plant("--witnesses", set_of(tmp_path, *reasons))
    *lines, summary = done.stdout.splitlines()
    assert [line for line, reason in zip(lines, reasons.values(), strict=True) if reason not in line] == []
    assert (done.returncode, summary) == (2, "mine.yaml: 2 of 5 shown")


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ([fault("a", old="LARGEST_NAG")], "mine.yaml:6: this text must appear once in values.cjs, not 3 times"),
        ([fault("a"), fault("b")], "mine.yaml:13: `b` makes the same change as `a`"),
    ],
    ids=["text that appears more than once", "one fault counted twice"],
)
def test_a_wrong_set_gets_one_message(tmp_path, faults, message):
    done = plant(set_of(tmp_path, *faults))
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.strip().endswith(message)
