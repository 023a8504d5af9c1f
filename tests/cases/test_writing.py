"""A case that a tool writes as YAML or JSON Lines reads back the same."""

from dataclasses import replace

import pytest

from mtgr_conformance.cases import load_own_cases, load_suite, read_golden
from mtgr_conformance.cases.writing import add_cases, format_case, format_record
from support import FIRST_VERSION

SUITE = load_suite(version=FIRST_VERSION)
MAIN = SUITE.cases["scene/main"].data
AWKWARD = SUITE.select(["file/*", "encoding/*", "line/*", "writer/date*", "open/empty-file"])


def facts(case):
    return case.kind, case.data, case.covers, case.parses, case.fair, case.warnings


def test_awkward_records_and_their_verdicts_read_back(tmp_path):
    for case in AWKWARD:
        path = tmp_path / case.kind / f"{case.id}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(format_case(replace(case, id=f"own-{case.id}"), SUITE.scenes["main"]), encoding="utf-8")
    own = load_own_cases(tmp_path, SUITE)
    assert [facts(own[f"own-{case.id}"]) for case in AWKWARD] == list(map(facts, AWKWARD))


def test_awkward_records_read_back_from_json_lines_that_are_only_added_to(tmp_path):
    copies = [
        replace(case, id=f"own-{case.id}", neighbour=case.neighbour if number % 2 else None)
        for number, case in enumerate(AWKWARD)
    ]
    for batch in (copies[::3], copies[1::3], copies[2::3]):
        add_cases(tmp_path, [(case, read_golden(case) if case.kind == "valid" else None) for case in batch], SUITE)
    own = load_own_cases(tmp_path, SUITE)
    for case in copies:
        assert (facts(own[case.id]), own[case.id].focus) == (facts(case), case.focus), case.id
        assert case.kind != "valid" or read_golden(own[case.id]) == read_golden(case)


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        (b"9:59", b'0:01     "A" pass\n9:59', "lines: |"),
        (b'"Case"', b'"Other"', "tags: |"),
        (b"life 20", b"life 21", "record: |"),
        (b"9:59", b' 0:01     "A" pass\n9:59', "record: |"),
        (b"9:59", b'0:01     "A" pass \n9:59', "base64: >-"),
        (b"Case", b"\xff", "base64: >-"),
    ],
)
def test_a_record_is_given_in_the_shortest_keys_that_keep_its_bytes(tmp_path, old, new, key):
    record = MAIN.replace(old, new)
    keys = format_record(record, SUITE.scenes)
    (tmp_path / "open").mkdir()
    (tmp_path / "open" / "a.yaml").write_text("\n  ".join(["cases:\n- id: a/b\n  about: A.", *keys]), encoding="utf-8")
    assert key in keys
    assert load_own_cases(tmp_path, SUITE)["a/b"].data == record
