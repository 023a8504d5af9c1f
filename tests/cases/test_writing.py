"""A case that a tool writes as YAML reads back the same."""

from dataclasses import replace

import pytest

from mtgr_conformance.cases import load_own_cases, load_suite
from mtgr_conformance.cases.writing import format_case, format_record

SUITE = load_suite()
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
