"""What an unfinished parser is told to write next, on the real suite."""

import sys

import pytest

from mtgr_conformance.certify import oracle_for
from mtgr_conformance.reports.wording import failure_groups
from mtgr_conformance.runner import Adapter, Attempt, NoAnswer, Reply, ReportedProblem, judge, lines_of
from mtgr_conformance.runner.features import missing_features
from mtgr_conformance.runner.run import Options, run_suite
from support import ROOT, conform

PARSER = [sys.executable, ROOT / "tests" / "runner" / "partial_parser.py"]


@pytest.fixture(scope="module")
def oracle(whole_suite):
    return oracle_for(whole_suite.spec)


def test_a_parser_with_six_statements_switched_off_is_told_those_six():
    off = ["add", "pay", "lose-mana", "goad", "round-clock", "keyframe-effect"]
    shown = conform("run", "--skip", "derived-*", "--", *PARSER, *(f"refuses-{name}" for name in off)).stdout
    rows = [
        row.split() for row in shown.partition("What to write next\n")[2].partition("--verbose")[0].splitlines()[1:]
    ]
    assert sorted(row[2] for row in rows) == sorted(f"statement.{name}" for name in off)
    counts = [int(row[0].replace(",", "")) for row in rows]
    assert counts == sorted(counts, reverse=True)
    assert shown.count("FAIL parse") == 6


def test_a_parser_that_refuses_everything_is_shown_a_short_written_case(whole_suite, oracle):
    with Adapter([sys.executable, str(ROOT / "adapters" / "python" / "adapter.py")]) as adapter:
        report = run_suite(adapter, whole_suite, oracle, Options(only=["derived-changed/check-0*", "game/*", "move/*"]))
    [group] = failure_groups(report, report["results"])
    assert group.first["case"].startswith("move/")


def told(suite, oracle, lacks, how):
    """The features named for a `parse` that, at the first line which it lacks, refuses or throws."""
    attempts = []
    cases = (case for case in suite.cases.values() if not case.derived or case.id == "derived-values/turn")
    for case in (case for case in cases if case.kind == "valid"):
        document = oracle.golden(case).document
        games = enumerate(document["games"])
        places = (("games", g, "body", i) for g, game in games for i, line in enumerate(game["body"]) if lacks(line))
        if (place := next(places, None)) is None:
            answer = Reply(document)
        elif how == "throws":
            answer = NoAnswer("crash", "the adapter died")
        else:
            answer = Reply(
                None, (ReportedProblem(lines_of(case.data, document)[place] - (how == "counts from 0"), 1, ""),)
            )
        attempts.append(Attempt(case, "parse", judge(case, "parse", answer, None, oracle.golden)))
    features = missing_features(attempts, suite, {}, oracle)
    return {features.get(attempt.key) for attempt in attempts if attempt.verdict.failed}


@pytest.mark.parametrize(
    ("lacks", "how", "features"),
    [
        (
            lambda line: line["type"] in ("cease", "deck-entry", "untap"),
            "throws",
            {"statement.cease", "statement.deck-entry", "statement.untap"},
        ),
        (lambda line: "cause" in line, "refuses", {"`cause` on any line"}),
        (lambda line: line["type"] == "move" and "face" in line, "throws", {"statement.move with `face`"}),
        (lambda line: line["type"] == "keyframe", "refuses", {"statement.keyframe"}),
        (lambda line: line["type"] in ("roll", "goad"), "counts from 0", {"statement.roll", "statement.goad"}),
        (lambda line: line["type"] == "goad" and line["object"]["id"] != "#h1", "refuses", {"statement.goad"}),
        (lambda line: line["type"] == "turn" and line["number"] > 65535, "refuses", {"some forms of statement.turn"}),
        (lambda line: line.get("counter") == "constructor", "refuses", {"defect.counter-named-constructor"}),
        (lambda line: True, "throws", {None}),
    ],
    ids=[
        "no line to go by",
        "a shared field",
        "one statement's field",
        "in every case",
        "the wrong line",
        "but for one odd form",
        "one awkward value",
        "an upstream defect",
        "nothing works",
    ],
)
def test_the_feature_is_what_the_failures_share_and_the_passes_lack(whole_suite, oracle, lacks, how, features):
    assert told(whole_suite, oracle, lacks, how) == features


@pytest.mark.parametrize(
    ("line", "check", "feature"),
    [(-3, 7, "check 7, which refuses valid records"), (-1, 12, None), (1, 7, "check 12")],
    ids=["a false alarm", "counts from 0", "a later problem"],
)
def test_a_validator_that_stops_before_the_fault_is_not_told_to_write_that_check(
    whole_suite, oracle, line, check, feature
):
    case = whole_suite.require("check-12/tap-twice")
    answer = Reply(None, (ReportedProblem(case.fair[0].line + line, check, ""),))
    attempt = Attempt(case, "validate", judge(case, "validate", answer, None))
    assert missing_features([attempt], whole_suite, {}, oracle).get(attempt.key) == feature


def test_groups_that_fail_parse_come_first_however_small(bench):
    bench.add_copies(5, "tap/untap-untapped")
    report = bench.run("accepts-all")
    groups = failure_groups(report, report["results"])
    assert [(group.ops, len(group.results)) for group in groups] == [("parse", 1), ("validate", 6)]
