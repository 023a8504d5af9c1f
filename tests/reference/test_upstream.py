"""The reference against what the standard's own parser answered."""

import json
import re
import subprocess
import sys
from functools import cache

import pytest

from mtgr_conformance.reference import Reference
from mtgr_conformance.spec import load_spec
from support import COMMAND, SHARED, needs_shared

SPEC = load_spec()
REFERENCE = Reference(SPEC)
UPSTREAM = SHARED / "upstream"

pytestmark = needs_shared
if SPEC.revision != SPEC.format["upstream"]["described_by"]:
    __test__ = False  # The answers bind only the revision that describes upstream's commit.


@cache
def probes():
    rows = map(json.loads, (UPSTREAM / "answers.jsonl").read_bytes().splitlines())
    return {row["name"]: row for row in rows if "text" in row}


def named(folder):
    return {name.partition("/")[2]: row for name, row in probes().items() if name.startswith(f"{folder}/")}


def lint(row):
    return REFERENCE.lint(row["text"].encode())


@pytest.mark.slow
def test_the_adapter_agrees_on_every_answer():
    done = subprocess.run(
        [sys.executable, UPSTREAM / "agree.py", "--", *COMMAND, "adapter"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
    counts = re.findall(r"(\w+): (\d+) of \2 agree", done.stdout)
    assert [op for op, count in counts if int(count) > 1000] == ["parse", "validate", "replay"]


def test_defects_get_the_right_answers():
    answers = {name: [(p.line, p.check) for p in lint(row).problems] for name, row in named("defect").items()}
    assert answers == {
        "counter-named-constructor": [],
        "line-separator-in-tag": [],
        "player-named-proto": [(33, 11)],
        "foreign-player-crashes": [(32, 1)],
        "stale-after-resync": [],
        # Line 19, after the first keyframe, passes. The probe has a real fault too: its next keyframe forgets it.
        "stale-after-first-keyframe": [(25, 7)],
    }


def test_the_stale_keyframe_probe_is_valid_once_its_next_keyframe_is_right():
    before, _, after = probes()["defect/stale-after-first-keyframe"]["text"].rpartition('"A" life 20')
    assert REFERENCE.validate(f'{before}"A" life 18{after}'.encode()) == []


def test_each_writer_probe_has_just_its_own_warning():
    assert [name for name, row in named("writer").items() if lint(row).problems] == []
    assert {name: [note[:2] for note in lint(row).warnings] for name, row in named("writer").items()} == {
        "no-choice-not-straight-after-new": [(34, "writer.no-choice")],
        "intervening-if-without-resolve": [(33, "writer.intervening-if")],
        "declare-attackers-tap-without-attack": [(32, "writer.attacker-tap")],
        "attacker-tapped-by-unknown": [(34, "writer.known-cause")],
        "player-choice-by-object": [(32, "writer.player-choice")],
        "prevented-without-replacement": [(32, "writer.prevented")],
        "legend-destroyed": [(35, "writer.legend-rule")],
    }


def test_the_valid_probes_of_decision_0020_have_no_warning():
    valid = [row for row in named("0020").values() if not row["problems"]]
    assert len(valid) > 10
    assert [row["name"] for row in valid if lint(row).warnings] == []


def test_each_open_probe_touches_its_point_and_no_other_probe_touches_any():
    for name, row in probes().items():
        touched = REFERENCE.open_points(row["text"].encode())
        assert name.replace("/", ".") in touched if name.startswith("open/") else touched == [], name


def test_open_points_are_answered_as_upstream_does_unless_the_spec_says_otherwise():
    for name, row in named("open").items():
        if "ours" not in SPEC.requirements[f"open.{name}"].data:
            first = [[problem.line, problem.check] for problem in lint(row).problems[:1]]
            assert first == row["problems"][:1], name


@pytest.mark.parametrize("number", range(1, 31))
def test_writing_a_parsed_game_gives_back_its_bytes(number):
    text = (UPSTREAM / "games" / f"{number:02}.mtgr").read_bytes().decode()
    assert REFERENCE.write(REFERENCE.parse(text.encode())) == re.sub(r"(?m)^%.*\n", "", text)
