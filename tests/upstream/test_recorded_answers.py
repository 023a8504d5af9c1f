"""The reference against what the standard's own parser answered."""

import re
from functools import lru_cache, partial
from types import SimpleNamespace

import pytest
import yaml

import recorded
from mtgr_conformance.mutate.tester import answer_of
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import Adapter
from mtgr_conformance.spec import load_spec
from support import COMMAND

SPEC = load_spec(version=load_spec().format["upstream"]["described_by"])
REFERENCE = Reference(SPEC)
OVERRULED = yaml.safe_load((recorded.FOLDER / "overruled.yaml").read_bytes())
PARTS = 8


@pytest.fixture(scope="module")
def adapter():
    with Adapter([*COMMAND, "adapter"]) as started:
        yield started


def probes():
    return {row["name"]: row for row in recorded.rows() if "text" in row}


def named(folder):
    return {name.partition("/")[2]: row for name, row in probes().items() if name.startswith(f"{folder}/")}


def lint(row):
    return REFERENCE.lint(recorded.record_of(row))


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_the_reference_agrees_on_every_answer_that_no_decision_overrules(part, monkeypatch):
    """To save time, this reads each record once for all operations. The corners go through the real adapter."""
    monkeypatch.setattr(REFERENCE.parser, "read", lru_cache(maxsize=1)(REFERENCE.parser.read))
    adapter = SimpleNamespace(ask=partial(answer_of, REFERENCE))
    rows = recorded.binding_rows()[part::PARTS]
    assert len(rows) > 5600 // PARTS
    assert OVERRULED.keys() <= SPEC.decisions.keys()
    overruled = {name for names in OVERRULED.values() for name in names} & {row["name"] for row in rows}
    assert {row["name"] for row in rows if recorded.disagreements(adapter, row)} == overruled


def test_each_corner_is_answered_as_upstream_does_or_names_why_not(adapter):
    corners = recorded.rows("corners.jsonl")
    # The answer to that corner depends on the Python that runs this.
    differing = [
        row for row in corners if row["name"] != "corner/unicode16-nfc" and recorded.disagreements(adapter, row)
    ]
    assert len(corners) == 65
    assert {row["name"].partition("/")[2]: {note.requirement for note in lint(row).touches} for row in differing} == {
        "bracket": {"defect.bracket-too-deep"},
        "counter-named-proto": {"defect.counter-named-proto"},
        "two-keyframes": {"defect.two-keyframes"},
        "kf-omits-library-load": {"defect.stale-after-resync"},
        "kf-resync-clone": {"defect.stale-after-resync"},
        "emblem": {"open.emblem-text-on-card"},
        "kf-resync-emblem-on-card": {"open.emblem-text-on-card"},
        "two-top1b": {"open.same-position"},
    }


def test_text_that_only_a_newer_unicode_would_normalize_is_open():
    (row,) = (row for row in recorded.rows("corners.jsonl") if row["name"] == "corner/unicode16-nfc")
    assert REFERENCE.open_points(recorded.record_of(row)) == ["open.new-character"]


def test_each_defect_probe_touches_its_defect_and_no_other_probe_touches_any():
    for name, row in probes().items():
        touched = {note.requirement for note in lint(row).touches if note.requirement.startswith("defect.")}
        assert touched == ({name.replace("/", ".")} if name.startswith("defect/") else set()), name


def test_defects_get_the_right_answers():
    answers = {name: [problem[:2] for problem in lint(row).problems] for name, row in named("defect").items()}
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


def test_writing_a_parsed_game_gives_back_its_bytes():
    assert len(recorded.games()) == 30
    for name, data in recorded.games().items():
        assert REFERENCE.write(REFERENCE.parse(data)) == re.sub(r"(?m)^%.*\n", "", data.decode()), name
