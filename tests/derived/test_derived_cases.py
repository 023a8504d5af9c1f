"""The derived cases of the shipped suite: the reference agrees with them, and they are what the rules promise."""

import json
import re
import tarfile
from collections import Counter

import pytest

from mtgr_conformance.cases import load_suite, read_golden
from mtgr_conformance.cases.derived import derive
from mtgr_conformance.problems import RecordError
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import is_right_problem
from support import ROOT, conform

SUITE = load_suite()
RULES = (
    *("text/", "keyword/", "values/", "clauses/", "plain/", "bad-token/", "bad-shape/"),
    *("joined/", "changed/", "changed-", "near-", "state/", "size/"),
)
PREFIXES = ("validate-", *(f"derived-{rule}" for rule in RULES))


@pytest.fixture(scope="module")
def derived():
    return derive(SUITE.spec, SUITE.written)


@pytest.fixture(scope="module")
def reference():
    return Reference(SUITE.spec)


def disagreement(reference, case):
    lint = reference.lint(case.data)
    if uncited := {it.requirement for it in lint.touches} - {it for it in case.covers if it.startswith("defect.")}:
        return f"touches {sorted(uncited)}"
    if case.kind == "valid":
        if lint.problems or lint.warnings:
            return str([*lint.problems, *lint.warnings][0])
        golden = read_golden(case)
        answers = reference.parse(case.data), reference.replay(case.data)
        # As text, since Python takes `true` for 1.
        return json.dumps(answers, sort_keys=True) != json.dumps(golden, sort_keys=True) and "another answer"
    if not is_right_problem(lint.problems, case.fair):
        return f"wanted {case.fair}, got {lint.problems[:1]}"
    try:
        reference.parse(case.data)
    except RecordError:
        return case.parses and "does not parse"
    return not case.parses and "parses"


@pytest.mark.parametrize("prefix", PREFIXES)
def test_the_reference_agrees_and_nothing_open_is_touched(derived, reference, prefix):
    cases = [case for name, case in derived.items() if name.startswith(prefix)]
    assert cases
    assert {case.id: fault for case in cases if (fault := disagreement(reference, case))} == {}


def test_every_case_is_of_a_rule_and_says_what_it_is(derived):
    pattern = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*/[a-z0-9]+(-[a-z0-9]+)*")
    for case in derived.values():
        assert case.id.startswith(PREFIXES) and pattern.fullmatch(case.id)
        assert case.derived and case.binding and case.about.endswith(".")
        assert case.covers and set(case.covers) <= SUITE.spec.requirements.keys()
        assert 1 <= case.focus[0] <= case.focus[-1] <= case.data.count(b"\n")


def test_an_invalid_case_is_one_line_from_its_valid_neighbour(derived):
    for case in derived.values():
        if case.kind == "invalid" and not case.id.startswith("derived-changed-"):
            neighbour = derived.get(case.neighbour) or SUITE.written[case.neighbour]
            pairs = zip(neighbour.data.split(b"\n"), case.data.split(b"\n"), strict=True)
            assert neighbour.kind == "valid"
            assert [number for number, (a, b) in enumerate(pairs, 1) if a != b] == list(case.focus), case.id


def test_no_id_is_ever_lost(derived):
    """The file lists how many cases each rule had. A rule whose lines cannot be written is left out in silence."""
    counts = Counter(next(prefix for prefix in PREFIXES if name.startswith(prefix)) for name in derived)
    assert counts["derived-state/"] >= 180 and counts["derived-size/"] >= 8


def test_the_twins_keep_their_released_bytes():
    with tarfile.open(ROOT / "tests/stored/0.1.0/export.tar.xz") as archive:
        twins = {
            found[1]: archive.extractfile(member).read()
            for member in archive
            if (found := re.search(r"valid/(validate-[a-z-]+/[a-z0-9-]+)\.mtgr$", member.name))
        }
    assert len(twins) == 250
    assert {case.id: case.data for case in SUITE.select(["validate-*"]) if case.id in twins} == twins


@pytest.mark.parametrize(
    "name",
    [
        "derived-text/semicolon",
        "derived-values/line-time",
        "derived-clauses/play",
        "derived-joined/replay-stack",
        "derived-changed/check-11",
        "derived-state/set-by-poison",
    ],
)
def test_the_parts_of_a_packed_case_are_small_valid_cases(derived, reference, name):
    whole = derived[name]
    parts = whole.parts()
    assert len(parts) > 5
    for part in parts:
        assert part.id == name and len(part.data) < len(whole.data)
        assert not disagreement(reference, part)


@pytest.mark.parametrize(
    "name",
    [
        "derived-text/arrow",
        "derived-bad-token/roll-sides-plus",
        "derived-bad-token/line-time-part-3-plus",
        "derived-changed-check-10/life-stale",
        "derived-near-check-10/life-too-high-plus-256",
        "derived-state/listed-in-exile-card-with-missing",
        "validate-zone/play",
    ],
)
def test_one_case_is_derived_without_most_others(derived, name):
    few = derive(SUITE.spec, SUITE.written, [name])
    assert few[name].data == derived[name].data
    assert len(few) < len(derived) / 20


def test_the_awkward_values_reach_their_sites(derived):
    for name, line in {
        "derived-text/arrow": '#1 "a -> b->c" move library -> library\n',
        "derived-values/turn": 'turn 65536 "A"\n',
        "derived-values/cost": "cost {256} -> {2}{G}\n",
        "derived-clauses/move": 'battlefield face "A" attacking "A" $2\n',
        "derived-bad-token/line-time-part-3-plus": "\n1:05.+5 ",
    }.items():
        assert line.encode() in derived[name].data, name


def test_a_derived_case_is_shown_like_any_other():
    shown = conform("cases", "show", "derived-bad-token/roll-sides-plus")
    assert shown.returncode == 0 and '"A" roll d+2 2' in shown.stdout
