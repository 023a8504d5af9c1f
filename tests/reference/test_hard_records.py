"""Any bytes get an answer from the reference, or a refusal that names a limit."""

import contextlib
import tracemalloc

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mtgr_conformance.cases import load_suite
from mtgr_conformance.reference import LimitError, RecordError, Reference
from mtgr_conformance.reference.decoding import LINE_LIMIT
from support import FIRST_VERSION, conform

SUITE = load_suite(version=FIRST_VERSION)
REFERENCE = Reference(SUITE.spec)
RECORDS = [case.data for case in SUITE.cases.values() if case.kind == "valid" and not case.derived]
LINES = sorted({line for record in RECORDS for line in record.split(b"\n")})
WORDS = sorted({word for line in LINES for word in line.split(b" ")})
seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=400, suppress_health_check=list(HealthCheck)
)


def in_scene(*lines):
    return SUITE.scenes["main"].fill([], list(lines))[0].encode()


def run_everything(data):
    """Every operation answers, and they agree with each other."""
    problems = REFERENCE.validate(data)
    assert REFERENCE.lint(data).problems == problems
    assert all(1 <= problem.line <= data.count(b"\n") + data.count(b"\r") + 1 for problem in problems)
    REFERENCE.ambiguities(data)
    try:
        document = REFERENCE.parse(data)
    except RecordError as error:
        assert set(error.problems) <= set(problems)
    else:
        assert REFERENCE.parse(REFERENCE.write(document).encode()) == document
    with pytest.raises(RecordError) if problems else contextlib.nullcontext():
        REFERENCE.replay(data)
    return problems


@seeded
@given(st.binary(max_size=200))
def test_any_bytes(data):
    assert run_everything(data)


@seeded
@given(st.sampled_from(RECORDS), st.randoms(use_true_random=False))
def test_records_with_lines_and_words_from_others(record, random):
    lines = record.split(b"\n")
    for _ in range(random.randint(1, 6)):
        at = random.randrange(len(lines))
        if random.random() < 0.6:
            lines[at : at + random.randint(0, 1)] = [random.choice(LINES)]
        else:
            words = lines[at].split(b" ")
            words[random.randrange(len(words))] = (random.choice(WORDS) * random.choice([1, 1, 1, 2, 5000]))[:50_000]
            lines[at] = b" ".join(words)
    run_everything(b"\n".join(lines))


@pytest.mark.parametrize(
    "line",
    [
        '0:01     "A" roll {}',
        '0:01     "A" roll d{} 1',
        '0:01     "A" life 20 -> -{} by ?',
        '{}:00     "A" pass',
        '0:01     "A" priority clock "A" {}:00 "B" 0:00',
        '0:01     new hidden #{} owner "A" in hand',
        '0:01     #1 "Bear Cub" tap by cost:#{}',
        '0:01     #1 "Bear Cub" pt 2/2 -> 1/{} by ?',
        "0:01     #h{} tap by ?",
        "0:01     ACME_count {}",
    ],
)
def test_a_long_run_of_digits_is_refused(line):
    (problem,) = run_everything(in_scene(line.format("7" * 200_000)))
    assert "100 digits" in problem.message


@pytest.mark.parametrize(
    "line",
    [
        '0:01     ACME_say "{}"'.format("7" * 200_000),
        '0:01     "A" pass ; {}'.format("7" * 200_000),
        '0:01     #4 identify "Opt" src arena:{}'.format("7" * 200_000),
        '0:01     ACME_say "{}"'.format('\\"' * 100_000),
        "0:01     ACME_say" + ' by "x" 1' * 10_000,
        '0:01     "A" pass' + " $1" * 20_000,
    ],
    ids=["string", "comment", "source", "escapes", "arguments", "nags"],
)
def test_a_long_line_is_read(line):
    assert run_everything(in_scene(line)) == []
    assert run_everything(in_scene(line + "\t"))


def unclosed_string(length):
    return in_scene('0:01     incomplete "'.ljust(length, "x"))


def test_a_line_at_the_limit_is_judged_in_little_memory():
    tracemalloc.start()
    problems = REFERENCE.lint(unclosed_string(LINE_LIMIT)).problems
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [problem[:2] for problem in problems] == [(28, 1)]
    assert peak < 100_000_000


@pytest.mark.parametrize(
    ("comment", "points"),
    [("\U0001f600q" + "\u0307" * 100_000 + "\u0323" * 100_000, []), ("\u1b05\u1b35", ["open.new-character"])],
    ids=["old marks beside an emoji", "new letters that compose"],
)
def test_text_is_open_only_where_a_new_character_takes_part(comment, points):
    assert REFERENCE.open_points(in_scene(f'0:01     "A" pass ;{comment}')) == points


def test_a_line_past_the_limit_gets_no_verdict(tmp_path):
    with pytest.raises(LimitError, match="line 28: "):
        REFERENCE.parse(unclosed_string(LINE_LIMIT + 1))
    (tmp_path / "long.mtgr").write_bytes(unclosed_string(LINE_LIMIT + 1))
    done = conform("check", tmp_path / "long.mtgr")
    assert done.returncode == 2
    assert "long.mtgr:28: this line is longer than the limit of 500,000 bytes" in done.stderr


@pytest.mark.parametrize(("empty_lines", "problems"), [(1, []), (2, [(31, 1)]), (5, [(31, 1)])])
def test_empty_lines_after_the_last_game_are_not_a_game(empty_lines, problems):
    lint = REFERENCE.lint(in_scene() + b"\n" * empty_lines)
    assert (lint.games, [problem[:2] for problem in lint.problems]) == (1, problems)


@pytest.mark.parametrize("bad_line", ["", "0:01     nonsense"])
def test_reading_stops_after_a_hundred_syntax_problems(bad_line):
    lint = REFERENCE.lint(in_scene("BAD").replace(b"BAD\n", f"{bad_line}\n".encode() * 500))
    assert (len(lint.problems), lint.stopped) == (100, True)


def test_deep_variations_are_read():
    opened = [f"- {'  ' * depth}(" for depth in range(2, 1100)]
    assert run_everything(in_scene(*opened, *(line.replace("(", ")") for line in reversed(opened)))) == []
    assert {problem.check for problem in run_everything(in_scene(*opened))} == {17}


def test_parsed_lines_share_nothing():
    first, second = REFERENCE.parse(in_scene(*['0:01     #1 "Bear Cub" reveal by ?'] * 2))["games"][0]["body"][-3:-1]
    first["object"]["name"] = first["cause"]["unknown"] = None
    assert (second["object"]["name"], second["cause"]) == ("Bear Cub", {"unknown": True})


def test_a_game_with_too_many_problems_is_cut_short_but_keeps_its_first():
    wrong = [f'0:02     "A" pay {{G}} by ? ; {number}' for number in range(1500)]
    lint = REFERENCE.lint(in_scene('0:05     "A" pass', '0:01     "A" pass', *wrong))
    assert lint.stopped
    assert [problem.requirement for problem in lint.problems] == ["check.time-order", *["check.mana-in-pool"] * 999]


@pytest.mark.parametrize(("depth", "points"), [(100, []), (101, ["open.deep-nesting"])])
def test_nesting_is_open_past_the_stated_depth(depth, points):
    opened = [f"- {'  ' * level}(" for level in range(2, depth)]
    closed = [line.replace("(", ")") for line in reversed(opened)]
    assert REFERENCE.open_points(in_scene(*opened, f'- {"  " * depth}"A" pass', *closed)) == points
