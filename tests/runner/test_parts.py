"""Known failures and narrowing in cases that pack many games or lines, on the real suite."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from threading import Timer

import pytest

from mtgr_conformance.certify import oracle_for
from mtgr_conformance.reference import Reference
from mtgr_conformance.reports.wording import failure_groups, failure_text
from mtgr_conformance.runner import Adapter, Attempt, Verdict, lines_of
from mtgr_conformance.runner import run as run_module
from mtgr_conformance.runner.parts import SplitCase
from mtgr_conformance.runner.report import is_new_failure, succeeded
from mtgr_conformance.runner.run import Options, run_suite
from support import ROOT

HERE = ROOT / "tests" / "runner"
STORED = ROOT / "tests" / "stored" / "0.2.0"
WITH_GOADS = ["derived-text/arrow", "derived-text/braces", "derived-joined/check-05", "control/goad"]


@pytest.fixture(scope="module")
def oracle(whole_suite):
    return oracle_for(whole_suite.spec)


@pytest.fixture
def known(tmp_path):
    return tmp_path / "known.txt"


@pytest.fixture
def run(whole_suite, small_suite, oracle, known):
    compiled = os.environ | {"PYTHONPATH": str(small_suite.spec.root / "harness")}  # This copy starts faster.

    def run_parser(bugs, only, update=False, suite=whole_suite):
        listed = known if update or known.exists() else None
        options = Options(jobs=1, only=only, known_failures=listed, update_known_failures=update)
        with Adapter([sys.executable, str(HERE / "partial_parser.py"), *bugs.split()], env=compiled) as adapter:
            return run_suite(adapter, suite, oracle, options)

    return run_parser


def entries(path):
    return [line for line in path.read_text().splitlines() if not line.startswith("#")]


def marked(result):
    [line] = [line for line in result["input"] if line["marked"]]
    return line["number"], line["text"]


@pytest.mark.parametrize("case_id", ["derived-text/arrow", "derived-changed/check-05", "derived-keyword/by"])
def test_any_choice_of_parts_is_a_valid_record_with_the_right_golden(whole_suite, oracle, case_id):
    reference, case = Reference(whole_suite.spec), whole_suite.cases[case_id]
    split = SplitCase(Attempt(case, "parse", Verdict("crash")), None, oracle)
    assert split.select(split.parts).case.data == case.data
    alone = [[part] for part in split.parts[::9]]
    for parts in [*alone, split.without({part.line for part in split.parts[1::3]})]:
        chosen = split.select(parts)
        record = chosen.case.data
        assert (reference.parse(record), reference.replay(record)) == chosen.golden
        assert not reference.open_points(record)
        assert record.splitlines() == [case.data.splitlines()[number - 1] for number in chosen.lines]


def test_the_list_of_suite_0_2_0_is_upgraded_and_then_hides_no_new_failure(run, known, whole_suite):
    shutil.copy(STORED / "known.txt", known)
    report = run("goad", WITH_GOADS)
    assert not succeeded(report)
    assert not any(map(is_new_failure, report["results"]))
    stale = report["run"]["stale_known_failures"]
    assert [re.search("`(.*)` does not name the parts that fail", message)[1] for message in stale] == [
        "derived-text/* parse",
        "derived-joined/check-05 parse",
    ]

    before = entries(known)
    # Two cases of the topic are enough, and much quicker than all of them.
    fewer = {
        name: case for name, case in whole_suite.cases.items() if case.topic != "derived-text" or name in WITH_GOADS
    }
    run("goad", WITH_GOADS, update=True, suite=replace(whole_suite, cases=fewer))
    assert set(entries(known)) - set(before) == {
        "derived-text/* parse goad  # Every one has a goad line.",
        "derived-joined/check-05 parse games:5",
    }
    assert len(entries(known)) == len(before)
    assert succeeded(run("goad", WITH_GOADS))

    report = run("goad brace-in-owner", WITH_GOADS)
    [failure] = filter(is_new_failure, report["results"])
    assert (failure["case"], failure["detail"]) == ("derived-text/braces", "KeyError: 'brace-in-owner'")
    number, text = marked(failure)
    assert "new card" in text
    assert whole_suite.cases["derived-text/braces"].data.decode().split("\n")[number - 1] == text
    assert "--known-failures" in failure["rerun"]

    run("goad brace-in-owner", WITH_GOADS, update=True)
    assert entries(known)[len(before) :] == ["derived-text/braces parse .owner"]
    [stale] = run("goad", WITH_GOADS)["run"]["stale_known_failures"]
    assert stale.endswith("`derived-text/braces parse .owner` is listed as failing, but passes")


def test_lines_that_no_word_sets_apart_are_listed_by_number(run, known):
    run("big-turn", "derived-values/turn", update=True)
    assert entries(known) == ["derived-values/turn parse lines:32-41"]
    assert succeeded(run("big-turn", "derived-values/turn"))
    [failure] = filter(is_new_failure, run("big-turn small-turn", "derived-values/turn")["results"])
    assert marked(failure) == (18, '-   turn 9 "A"')


def test_a_topic_whose_cases_all_fail_in_one_part_gets_one_entry(run, known, whole_suite):
    suite = replace(whole_suite, cases={name: whole_suite.cases[name] for name in WITH_GOADS})
    run("goad", (), update=True, suite=suite)
    assert entries(known) == [
        "control/goad parse",
        "derived-joined/check-05 parse games:5",
        "derived-text/* parse goad",
    ]


def test_parts_that_fail_only_together_can_be_listed(run, known):
    run("third-game", "derived-joined/check-05", update=True)
    assert re.fullmatch(r"derived-joined/check-05 parse games:3-\d+", *entries(known))
    assert succeeded(run("third-game", "derived-joined/check-05"))


def test_a_failure_beside_a_known_one_uses_the_numbers_of_the_whole_case(run, known, whole_suite, oracle):
    case = whole_suite.cases["derived-joined/check-05"]
    numbers = lines_of(case.data, oracle.golden(case).document)
    known.write_text(f"{case.id} parse games:1-4\n")
    [refusal] = run("refuses-goad", case.id)["results"]
    assert refusal["detail"] == "check 1 at line 185 (unknown statement)"
    [misreading] = run("drops-cause", case.id)["results"]
    game, index = map(int, re.findall(r"\d+", misreading["differences"][0]["path"]))
    assert (game, numbers["games", game, "body", index]) == (4, marked(misreading)[0])


def test_pytest_follows_the_same_rule_and_marks_the_same_line(tmp_path, known):
    known.write_text("derived-text/* parse goad\nderived-plain/goad parse\n")
    only = ["derived-text/arrow", "derived-text/braces", "derived-plain/goad"]
    (tmp_path / "test_mine.py").write_text(
        "from mtgr_conformance.testing import conformance_test\n"
        "from partial_parser import implementation\n"
        "mine = implementation('goad', 'brace-in-owner')\n"
        f"test_mine = conformance_test(mine, only={only}, known_failures='known.txt')"
    )
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", "-o", f"pythonpath='{HERE}'"]
    shown = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
    assert "2 failed, 1 xfailed" in shown
    assert "`derived-plain/goad parse` does not name the parts that fail" in shown
    assert re.search(r"CRASH parse derived-text/braces\n(.*\n)+  > +25 \| - +new card", shown)


def test_a_crash_is_narrowed_to_its_line_in_a_few_requests(run, monkeypatch):
    asked = []
    ask = Adapter.ask
    monkeypatch.setattr(Adapter, "ask", lambda *arguments: asked.append(1) or ask(*arguments))
    [failure] = run("goad", "derived-text/arrow")["results"]
    assert marked(failure) == (60, '-     #1 "a -> b->c" goad')
    assert len(asked) <= 10


def test_a_crash_before_the_first_cut_blames_no_statement(run):
    one_game, several = run("deck", ["control/goad", "derived-joined/check-05"])["results"]
    assert not any(line["marked"] for line in one_game["input"])
    assert marked(several)[0] == 1
    assert not {"statement.keyframe", "tag.version"} & {*one_game["requirements"], *several["requirements"]}


def test_narrowing_ends_when_its_time_is_up_except_for_a_wrong_state_under_only(run, monkeypatch):
    class ExpiredTimer(Timer):
        def start(self):
            self.function()

    monkeypatch.setattr(run_module, "Timer", ExpiredTimer)
    cases = ["control/goad", "derived-joined/replay-object"]
    for bugs, is_narrowed in (("goad", False), ("forgets-goads", True)):
        results = run(bugs, cases)["results"]
        assert [any(line["marked"] for line in result["input"]) for result in results] == [is_narrowed] * 2


def test_a_wrong_state_names_its_first_line_its_object_and_the_requirements_of_that_line(run):
    report = run("forgets-goads", ["replay-object/goad-again", "derived-joined/replay-object"])
    for failure in report["results"]:
        number, text = marked(failure)
        assert ' "Bear Cub" goad by ' in text
        assert failure["detail"] == f'first wrong in #1 "Bear Cub" after line {number}'
        assert failure["requirements"] == ["replay.goad"]
    assert report["results"][0]["differences"][0]["path"].startswith("$[30].objects[0].goaded")
    assert marked(report["results"][1])[0] == 28
    sentence = report["requirements"]["replay.goad"]
    assert f"  requirement replay.goad: {sentence}" in failure_text(report, report["results"][1])


def test_a_turn_is_named_although_a_game_cannot_be_cut_before_its_keyframe(run):
    [failure] = run("doubles-turn", "control/goad")["results"]
    assert marked(failure)[1].endswith('turn 1 "A"')


def test_a_misread_field_cites_its_own_requirements_and_leads_with_its_plainest_case(run):
    report = run("drops-nags", ["line.nag", "writer/*", "derived-changed/check-05", "derived-clauses/tap"])
    [group] = failure_groups(report, report["results"])
    assert {tuple(failure["requirements"]) for failure in group.results} == {("line.notes", "line.nag")}
    assert report["cases"][group.first["case"]]["covers"][0] in ("line.notes", "line.nag")
    assert len(group.first["differences"]) == 1
