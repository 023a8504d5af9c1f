"""What an unfinished parser is told to write next, on the real suite."""

import re
import subprocess
import sys
from functools import cache

import pytest

from mtgr_conformance.cases import read_golden
from mtgr_conformance.certify import ReferenceReader
from mtgr_conformance.reports.wording import failure_groups
from mtgr_conformance.runner import Adapter, NoAnswer, Reply, ReportedProblem, judge, lines_of
from mtgr_conformance.runner.features import missing_features
from mtgr_conformance.runner.pool import Attempt
from mtgr_conformance.runner.report import succeeded
from mtgr_conformance.runner.run import Options, run_suite
from support import ROOT, conform

PARSER = [sys.executable, ROOT / "tests" / "runner" / "unfinished_parser.py"]
golden = cache(read_golden)


def test_a_parser_with_six_statements_switched_off_is_told_those_six():
    off = ["add", "pay", "lose-mana", "goad", "round-clock", "keyframe-effect"]
    shown = conform("run", "--", *PARSER, *off).stdout
    rows = [
        row.split() for row in shown.partition("What to write next\n")[2].partition("--verbose")[0].splitlines()[1:]
    ]
    assert sorted(row[2] for row in rows) == sorted(f"statement.{name}" for name in off)
    counts = [int(row[0].replace(",", "")) for row in rows]
    assert counts == sorted(counts, reverse=True)
    assert shown.count("FAIL parse") == 6


def test_a_parser_that_refuses_everything_is_shown_a_short_written_case(whole_suite):
    with Adapter([sys.executable, str(ROOT / "adapters" / "python" / "adapter.py")]) as adapter:
        report = run_suite(adapter, whole_suite, None, Options(only=["derived-changed/check-0*", "game/*", "move/*"]))
    [group] = failure_groups(report, report["results"])
    assert group.first["case"].startswith("move/")


def told(suite, lacks, how):
    """The features named for a `parse` that, at the first line which it lacks, refuses or throws."""
    attempts = []
    for case in (
        case for case in [*suite.written.values(), suite.require("derived-values/turn")] if case.kind == "valid"
    ):
        document = golden(case).document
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
        attempts.append(Attempt(case, "parse", judge(case, "parse", answer, None, golden)))
    features = missing_features(attempts, suite, {}, ReferenceReader(suite.spec), golden)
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
        "nothing works",
    ],
)
def test_the_feature_is_what_the_failures_share_and_the_passes_lack(whole_suite, lacks, how, features):
    assert told(whole_suite, lacks, how) == features


@pytest.mark.parametrize(
    ("line", "check", "feature"),
    [(-3, 7, "check 7, which refuses valid records"), (-1, 12, None), (1, 7, "check 12")],
    ids=["a false alarm", "counts from 0", "a later problem"],
)
def test_a_validator_that_stops_before_the_fault_is_not_told_to_write_that_check(whole_suite, line, check, feature):
    case = whole_suite.require("check-12/tap-twice")
    answer = Reply(None, (ReportedProblem(case.fair[0].line + line, check, ""),))
    attempt = Attempt(case, "validate", judge(case, "validate", answer, None))
    assert missing_features([attempt], whole_suite, {}, None, golden).get(attempt.key) == feature


NARROWED = """\
from mtgr_conformance import parse as right
from mtgr_conformance.testing import Implementation, conformance_test


def parse(record):
    if b"turn 65536 " in record:
        raise OverflowError("u16")
    return right(record)


mine = Implementation(name="mine", version="1", parse=parse)
if __name__ == "__main__":
    mine.serve()
else:
    test_mine = conformance_test(mine, only="derived-values/turn")
"""


def test_a_derived_case_can_be_a_known_failure(whole_suite, tmp_path):
    (tmp_path / "test_mine.py").write_text(NARROWED)
    (tmp_path / "known.txt").write_text("derived-values/tur? parse\n")
    options = Options(only=["derived-values/turn"], known_failures=tmp_path / "known.txt")
    with Adapter([sys.executable, str(tmp_path / "test_mine.py")]) as adapter:
        report = run_suite(adapter, whole_suite, None, options)
    assert (succeeded(report), report["operations"]["parse"]["known"]) == (True, 1)


def test_a_packed_case_is_narrowed_to_its_line_by_run_and_in_pytest(tmp_path):
    (tmp_path / "test_mine.py").write_text(NARROWED)
    run = conform("run", "--only", "derived-values/turn", "--", sys.executable, "test_mine.py", cwd=tmp_path)
    pytest_ = [sys.executable, "-m", "pytest", "-q", "-rN"]  # Where CI is set, its summary would repeat the failure.
    tested = subprocess.run(pytest_, cwd=tmp_path, capture_output=True, text=True)
    for shown in (run.stdout, tested.stdout):
        assert "CRASH parse derived-values/turn" in shown
        assert re.findall(r"\| .*(turn \d+)", shown) == ["turn 65536"]
        assert re.search(r"> +\d+ \| .*turn 65536", shown)
