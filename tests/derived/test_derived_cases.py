"""The derived cases of the shipped suite: the reference agrees with them, and they are what the rules promise."""

import re
import tarfile
from importlib import import_module

import pytest

from agreement import disagreement
from mtgr_conformance.cases import load_suite
from mtgr_conformance.cases.derived import RULE_MODULES, derive
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.themes import THEMES
from mtgr_conformance.reference import Reference
from support import ROOT, conform

SUITE = load_suite()
RULES = (
    *("text/", "keyword/", "values/", "clauses/", "plain/", "bad-token/", "bad-shape/"),
    *("joined/", "changed/", "changed-", "near-", "state/", "series/", "compared/", "size/"),
    *("layout/", "order/", "reference/", "setting/"),
)
PREFIXES = ("validate-", *(f"derived-{rule}" for rule in RULES))


@pytest.fixture(scope="module")
def derived():
    """Family by family, since `derive` passes over one whose lines cannot be written, and the last of two IDs wins."""
    sources, cases = Sources(SUITE.spec, SUITE.written), {}
    for module, prefixes in RULE_MODULES.items():
        for family in import_module(f"mtgr_conformance.cases.derived.{module}").families(sources):
            assert family.prefix.startswith(tuple(prefixes.split()))
            for case in family.cases():
                assert case.id.startswith(family.prefix) and cases.setdefault(case.id, case) is case
    return cases


@pytest.fixture(scope="module")
def reference():
    return Reference(SUITE.spec)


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
            assert neighbour.kind == "valid"
            right, wrong = neighbour.data.split(b"\n"), case.data.split(b"\n")
            [number] = case.focus
            assert wrong != right, case.id
            # That line is changed, or put in.
            assert wrong[: number - 1] + wrong[number:] in (right[: number - 1] + right[number:], right), case.id


def test_a_validator_is_shown_each_state_that_a_replayer_is_asked_for(derived):
    """A game whose state no keyframe can show would lose its twin in silence."""
    packed = re.compile("derived-(series/|state/(copies|kept|leaving|numbers|outside|player-names|resync|shuf|texts))")
    cases = [case for name, case in derived.items() if packed.match(name)]
    assert len(cases) > 30
    for case in cases:
        games = case.data.split(b"\n[Mtgr ")
        theme = THEMES.get(case.id.removeprefix("derived-series/").removesuffix("-across-keyframes"))
        games_to_a_twin = 1 if theme and not theme.in_state else 2
        assert sum(b"\n9:58 turn " in game for game in games) * games_to_a_twin == len(games), case.id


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
        "derived-state/numbers",
        "derived-series/names-across-keyframes",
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
        "derived-compared/old-cost-old-1-plus-256",
        "derived-series/goads",
        "validate-zone/play",
    ],
)
def test_one_case_is_derived_without_most_others(derived, name):
    few = derive(SUITE.spec, SUITE.written, [name])
    assert few[name].data == derived[name].data
    assert len(few) < len(derived) / 20


def test_the_awkward_values_reach_their_sites(derived):
    for name, line in {
        "derived-text/arrow": '#1 "a -> b->c" move outside "a -> b->c" -> library\n',
        "derived-keyword/causes": ' by "source:clock"\n',
        "derived-values/new-token": " pt -2147483647/-2147483647\n",
        "derived-changed-check-13/draw-second-card": " as draw by rule:draw replacement #1 replacement #2\n",
        "derived-joined/replay-library": " new token ",
        "derived-reference/event-block-attacker-id-empty-name": ' block #2 ""\n',
        "derived-values/turn": 'turn 65536 "A"\n',
        "derived-values/cost": "cost {256} -> {2}{G}\n",
        "derived-clauses/move": 'battlefield face "A" attacking "A" $2\n',
        "derived-bad-token/line-time-part-3-plus": "\n1:05.+5 ",
        "derived-bad-token/escape-75": '"\\u0041"',
        "derived-bad-shape/under-top-incomplete": '\n-   incomplete "A"\n',
        "derived-compared/old-cost-old-1-plus-256": " cost {268}{W}{U}{B}{R}{G}{C}{S} -> {12}",
        "derived-series/libraries": " move library -> library top 6 ",
        "derived-state/player-names": ' goad by "#1"\n',
    }.items():
        assert line.encode() in derived[name].data, name


@pytest.mark.parametrize("start", ["line", "file"])
def test_a_letter_and_its_mark_stand_on_both_sides_of_a_cut(derived, start):
    data = derived[f"derived-size/chunks-of-{start}-decomposed"].data
    text = data if start == "file" else data.split(b"\n")[-3]
    assert text.index("\u0301".encode()) == 8192


def test_a_derived_case_is_shown_like_any_other():
    shown = conform("cases", "show", "derived-bad-token/roll-sides-plus")
    assert shown.returncode == 0 and '"A" roll d+2 2' in shown.stdout
