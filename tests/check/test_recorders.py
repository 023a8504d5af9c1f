"""The certificate of a recorder: the rules that recorders keep, and the coverage of a sample."""

import json
import re
import shlex
import subprocess
from collections import Counter

import pytest

import mtgr_conformance
from check_command import REFERENCE, SAVED, SUITE, check, record
from mtgr_conformance.check.coverage import SampleCoverage
from mtgr_conformance.spec.schemas import first_violation
from support import COMMAND, ROOT, conform, needs_program

GAMES = ROOT / "cases" / "games"
LONG = ["combat-and-prevention", "lasting-effects", "removed-triggers"]


def game(name):
    return (GAMES / f"{name}.mtgr").read_text(encoding="utf-8")


def lines_matching(pattern, text):
    return [number for number, line in enumerate(text.split("\n"), 1) if re.search(pattern, line)]


def with_tag(text, tag):
    return text.replace("]\n\n", f"]\n{tag}\n\n", 1)


def warnings(text):
    assert mtgr_conformance.validate(text) == []
    return [(note.line, note.requirement) for note in mtgr_conformance.lint(text)]


@pytest.mark.parametrize("name", LONG)
@pytest.mark.parametrize("deleted", [r".* pass\n", r".* pass\n|.* priority\n(\S+ {7}.*\n)*"])
def test_without_the_passes_each_resolve_warns(name, deleted):
    text = re.sub(deleted, "", game(name))
    assert warnings(text) == [(line, "writer.passes") for line in lines_matching(" resolve$", text)] != []


@pytest.mark.parametrize("name", LONG)
@pytest.mark.parametrize(
    ("rule", "before"), [("untap", " untap"), ("draw", " as draw"), ("combat-damage", r" damage .* \d+( prevented)?")]
)
def test_each_turn_based_action_by_unknown_warns(name, rule, before):
    pattern = f"({before}) by rule:{rule}"
    edited = lines_matching(pattern, game(name))
    assert (
        warnings(re.sub(pattern, r"\1 by ?", game(name))) == [(line, f"writer.{rule}-cause") for line in edited] != []
    )


@pytest.mark.parametrize("name", LONG)
def test_each_line_that_is_said_to_be_omitted_warns(name):
    text = with_tag(game(name), '[Omits "mana costs priority"]')
    written = lines_matching(r'^\S+ +"\w+" (add|pay|priority|pass)\b', text)
    assert warnings(text) == [(line, "writer.omitted") for line in written] != []


@pytest.mark.parametrize(
    ("edits", "line", "rule"),
    [
        ({'#1 "Mountain" owner': "#1 ? owner", '#1 "Mountain" play': "#1 play"}, 25, "writer.unknown-card-source"),
        ({"cast from hand": 'cast from hand face "Stomp"'}, 28, "writer.face"),
        ({"]\n\n": ']\n[Termination "concession"]\n\n', "concede": "lose by rule:sba"}, 35, "writer.concession"),
        ({"]\n\n": ']\n[Termination "life total"]\n\n'}, 35, "writer.life-total"),
    ],
)
def test_one_mistake_in_the_first_game_is_one_warning_and_fails_the_certificate(edits, line, rule):
    text = game("first")
    for old, new in edits.items():
        text = text.replace(old, new)
    status, output = check(text.encode(), "--strict")
    assert (status, output.splitlines()[-1]) == (1, "1 game in 1 file: 0 errors, 1 warning")
    assert output.startswith(f"<stdin>:{line}: warning[{rule}]")


def test_each_combat_damage_step_of_a_double_striker_has_combat_damage():
    step = ["0:02   combat-damage", '0:02     #1 "Bear Cub" damage "B" 2 by rule:combat-damage']
    attack = ["0:01   declare-attackers", '0:01     #1 "Bear Cub" attack "B"']
    assert warnings(record(*attack, *step, *step)) == []
    second = step[1].replace("rule:combat-damage", "?")
    assert warnings(record(*attack, *step, step[0], second)) == [(33, "writer.combat-damage-cause")]


def test_the_rules_for_whole_games_keep_no_case_from_write():
    case = SUITE.cases["writer/intervening-if"]
    assert warnings(case.data) == [(30, "writer.passes")]
    assert case.warnings == () and REFERENCE.lint(case.data).warnings == []


def coverage_of(*paths):
    report = json.loads(conform("check", "--strict", "--format", "json", *paths).stdout)
    assert first_violation(report, "check") is None
    assert report["certified"]
    return report["coverage"]


def test_the_coverage_of_a_short_game_and_of_long_ones_agrees_with_a_count_of_their_text():
    short, long = coverage_of(GAMES / "first.mtgr"), coverage_of(*(GAMES / f"{name}.mtgr" for name in LONG))
    for coverage, names, waived in ((short, ["first"], 1), (long, LONG, 0)):
        text = "".join(map(game, names))
        rules, never = coverage["requirements"], coverage["never_shown"]
        body = len(lines_matching(r"^\d+:\d\d ", text))
        assert (coverage["games"], coverage["lines"], coverage["gap_share"]) == (len(names), body, 0)
        assert rules["check.time-order"] == {"applied": body, "waived_in": 0, "check": 1}
        assert rules["check.result-line"]["applied"] == len(names)
        assert rules["check.tap"]["applied"] == len(lines_matching(" tap by ", text))
        assert rules["check.from-zone"]["applied"] == len(lines_matching(r'[\d"] (play|cast|move) ', text))
        resolves = len(lines_matching(" resolve$", text))
        assert coverage["statements"]["resolve"] == resolves > 0
        assert rules["writer.passes"] == {"applied": 0 if waived else resolves, "waived_in": waived}
        assert rules["check.mana-in-pool"]["waived_in"] == waived
        assert set(never["rule_causes"]) == set(SUITE.spec.rule_causes) - set(re.findall(r"rule:([\w-]+)", text))
        assert ("pass" in never["statements"], "goad" in never["statements"]) == (bool(waived), True)
    only_in_long = set(short["never_shown"]["decision_items"]) - set(long["never_shown"]["decision_items"])
    assert {"0006.1", "0007.1", "0020.2", "0020.6", "0022.1"} <= only_in_long
    # The long games have many a `move`, but none with `with`, `top N` or `bottom ?`.
    assert {"0024.1", "0045.1", "0047.1"} <= set(long["never_shown"]["decision_items"])


def test_a_suspended_check_is_not_applied_in_a_gap_and_files_add_up(tmp_path):
    text = game("first").replace("0:09     new card", '0:09     incomplete "lost"\n0:09     new card')
    for number in range(16):
        (tmp_path / f"{number}.mtgr").write_text(text, encoding="utf-8", newline="")
    coverage = coverage_of("--jobs", "2", tmp_path)
    assert (coverage["lines"], coverage["lines_in_gaps"], coverage["gap_share"]) == (16 * 21, 16 * 8, 8 / 21)
    applied = {name: counts["applied"] for name, counts in coverage["requirements"].items()}
    assert (applied["check.from-zone"], applied["check.old-life"], applied["check.numbering"]) == (16, 0, 32)
    summary = check(text.encode(), "--strict", "-v")[1]
    assert summary.startswith("Coverage: 1 game and 21 lines, 38.1% of them in gaps")
    assert "\n  writer.passes: applied 0 times, waived in 1 game\n" in summary
    assert summary.endswith("\n1 game in 1 file: 0 errors, 0 warnings\n")


def test_each_decision_item_is_shown_by_one_of_its_own_cases():
    def items_shown(data):
        return SampleCoverage.of(REFERENCE.lint(data).audits).decision_items

    unshown = items_shown(record())
    assert len(unshown) > 20 and +unshown == Counter()
    for item in unshown:
        assert any(items_shown(case.data)[item] for case in SUITE.covering(item) if case.kind == "valid"), item


@needs_program("sed")
def test_the_documented_line_strips_a_snapshots_header():
    (line,) = re.findall(r"(?m)^sed .*", (ROOT / "docs" / "recorders.md").read_text(encoding="utf-8"))
    line = line.replace("game.snap", "snapshot-header.snap").replace("mtgr-conform", shlex.join(COMMAND))
    done = subprocess.run(["sh", "-c", line], cwd=SAVED, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "1 game in 1 file: 0 errors, 0 warnings")
