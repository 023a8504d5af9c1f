"""The rules of `cases generate`, in a checkout that has a few written cases and no generated ones."""

import shutil

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.cases.writing import add_cases
from mtgr_conformance.errors import InputError
from mtgr_conformance.generate.rules.game_cases import game_plans
from mtgr_conformance.generate.rules.grammar_cases import grammar_plans
from mtgr_conformance.generate.rules.maker import CaseMaker
from mtgr_conformance.generate.rules.state_cases import state_plans
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import Adapter, applies, judge
from support import FIRST_VERSION, ROOT, add_version, edit, needs_program

WRITTEN = ("valid/check-10.yaml", "invalid/check-10.yaml", "valid/replay-stack.yaml")
ALARM = """
  - id: statement.alarm
    says: A made-up statement.
    basis: parser
    group: event
    syntax: <player:STR> alarm <at:TOKEN>
    cause: none
    example: |
      "A" alarm VALUE

  - {id: replay.alarm, says: It sets the alarm., basis: parser, applies_to: [alarm], sets: {player.alarm: at}}
"""


@pytest.fixture
def root(tmp_path):
    for part in ("spec", "decisions"):
        shutil.copytree(ROOT / part, tmp_path / part)
    for name in ("scenes.yaml", *WRITTEN):
        (tmp_path / "cases" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "cases" / name, tmp_path / "cases" / name)
    return tmp_path


def made(root, rules, *prefixes, version=FIRST_VERSION):
    """What the rules make of the plans whose IDs have one of the prefixes, as cases and goldens by ID."""
    maker = CaseMaker(load_suite(root, version=version))
    for plan in (plan for plan in rules(maker) if plan.id.startswith(prefixes)):
        maker.make_if_missing(plan)
    return maker.made


@needs_program("node")
@pytest.mark.parametrize(
    ("rules", "prefixes", "expected"),
    [
        (
            grammar_plans,
            ("derived-text/arrow", "derived-clauses/play", "derived-values/turn", "derived-bad-shape/move-"),
            {
                "derived-text/arrow": ' owner "a -> b->c" in library\n',
                "derived-clauses/play": ' play from library face "A" tapped types artifact\n',
                "derived-values/turn": ' turn 65536 "A"\n',
                "derived-bad-shape/move-tapped-before-face": ' tapped face "A"\n',
            },
        ),
        (
            grammar_plans,
            ("derived-bad-token/roll-", "derived-bad-token/bytes-", "derived-bad-token/not-normal-"),
            {"derived-bad-token/roll-sides-plus": '"A" roll d+2 2\n', "derived-plain/roll": '"A" roll 2\n'},
        ),
        (
            game_plans,
            ("validate-", "derived-joined/", "derived-changed/", "derived-changed-check-10/life"),
            {
                "validate-stack/spell-copy": " turn 2 ",
                "derived-joined/check-10": "*\n\n[Mtgr ",
                "derived-changed/replay-stack": '[Omits "costs priority damage"]',
                "derived-changed-check-10/life-stale": '"A; \\"é😀\\\\" life 20 -> 0 by #2 $2 {',
            },
        ),
        (
            state_plans,
            ("derived-state/object-counters-", "derived-state/player-pool-", "derived-state/game-"),
            {
                "derived-state/object-counters-by-counters": ' counters "a" 2 -> 0 by ?\n',
                "derived-state/player-pool-by-pay": " pay {W}{U}{B}{R}{G}{G}{C} by ?\n",
                "derived-state/game-day-night-by-day-not-in-keyframe": "     night\n",
            },
        ),
    ],
    ids=["values and shapes", "tokens", "games", "state"],
)
def test_the_javascript_parser_passes_what_the_rules_make(root, rules, prefixes, expected):
    cases = made(root, rules, *prefixes)
    for case_id, text in expected.items():
        assert text.encode() in cases[case_id][0].data, case_id
    parse = Reference(load_suite(root, version=FIRST_VERSION).spec).parse
    with Adapter(["node", str(ROOT / "adapters/javascript/adapter.cjs")]) as adapter:
        for case, _ in cases.values():
            assert case.kind == "valid" or cases[case.neighbour][0].kind == "valid"
            for op in (op for op in ("parse", "validate", "replay") if applies(case, op)):
                verdict = judge(case, op, adapter.ask(op, case.data), parse, lambda valid: cases[valid.id][1])
                assert not verdict.failed, (case.id, op, verdict)


@pytest.mark.parametrize(
    ("token", "ordinary", "edge"), [("TIME", "1:05.25", "0:00"), ("EXTENSION_NAME", "ACME_say", "ACME_say")]
)
def test_a_field_that_is_no_number_or_string_gets_its_state_cases(root, token, ordinary, edge):
    with (root / "spec/player-events.yaml").open("a", encoding="utf-8") as file:
        file.write(ALARM.replace("TOKEN", token).replace("VALUE", ordinary))
    field = f'{{name: alarm, says: An alarm., clause: "[alarm <alarm:{token}>]"}}'
    edit(root / "spec/state.yaml", "\nplayer:\n", f"\nplayer:\n  - {field}\n")
    case_id = "derived-state/player-alarm-by-alarm"
    cases = made(root, state_plans, case_id)
    assert cases.keys() == {case_id, f"{case_id}-once", f"{case_id}-not-in-keyframe"}
    assert all(f'player "B" alarm {value} life'.encode() in cases[case_id][0].data for value in (ordinary, edge))


def test_a_verdict_that_the_reference_disagrees_with_is_an_error(root):
    """After this edit no `life` line is valid in the scene, where life and poison differ."""
    edit(root / "spec/checks.yaml", "expects: {player.life: old}", "expects: {player.life: old, player.poison: old}")
    with pytest.raises(
        InputError, match=r"player-life-by-life`.*its rule says valid, but the reference finds check 10"
    ):
        made(root, state_plans, "derived-state/player-life-by-life")


def test_a_case_that_cannot_be_built_is_an_error(root):
    edit(root / "spec/open.yaml", "' attach \"\"'\n    parses_with: ' attach #1'", "' attach '")
    with pytest.raises(InputError, match=r"derived-plain/attach`.*each of its lines touches an open point"):
        made(root, grammar_plans, "derived-plain/attach")


def test_an_id_that_has_ended_or_is_retired_is_not_added_again(root):
    add_version(root, "9.0.0")
    plain = made(root, grammar_plans, "derived-plain/tap")
    add_cases(root / "cases", plain.values(), load_suite(root, version=FIRST_VERSION))
    edit(root / "cases/valid/derived-plain.jsonl", '"about"', f'"until":"{FIRST_VERSION}","about"')
    edit(root / "spec/format.yaml", "\nretired: []", "\nretired: [{id: derived-clauses/tap, reason: A test.}]")
    prefixes = ("derived-plain/tap", "derived-clauses/tap", "derived-bad-shape/tap-word-after")
    cases = made(root, grammar_plans, *prefixes, version="9.0.0")
    assert {case.id: case.neighbour for case, _ in cases.values()} == {
        "derived-plain/tap-since-9-0-0": None,
        "derived-bad-shape/tap-word-after": "derived-plain/tap-since-9-0-0",
    }
