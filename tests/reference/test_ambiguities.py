"""Where a correct reader may answer differently from the reference."""

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.reference import Reference
from support import FIRST_VERSION

SUITE = load_suite(version=FIRST_VERSION)
REFERENCE = Reference(SUITE.spec)


def ambiguities(*lines):
    return REFERENCE.ambiguities(SUITE.scenes["main"].fill([], list(lines))[0].encode())


@pytest.mark.parametrize("line", ['0:01 deck "A"', "0:01 pregame", '0:01 turn 7 "A"', '0:01     "C" pass'])
def test_a_streaming_validator_meets_a_failed_check_before_a_syntax_problem(line):
    assert [(problem.line, problem.check) for problem in ambiguities(line, "0:01 nonsense").before_syntax] == [(28, 1)]


def test_a_keyframe_that_a_syntax_problem_cuts_short_is_not_held_against_the_record():
    assert ambiguities('0:01 turn 2 "B"', "0:01   keyframe", "0:01     nonsense", "0:01   end") == ([], [], False)


@pytest.mark.parametrize(("cost", "touched"), [("{2}{U}{B}{S}", []), ("{B}{U}", ["open.mana-order"])])
def test_a_cost_out_of_order_is_open(cost, touched):
    found = ambiguities(f'0:01     #3 "Shock" cost {{R}} -> {cost} by #2').open_points
    assert [note.requirement for note in found] == touched


PLAYER_A = 'player "A" life 20 poison 0 library 40'


@pytest.mark.parametrize(
    ("entries", "is_open"),
    [
        (["day", "night"], True),
        ([PLAYER_A.replace("20", "19"), PLAYER_A], True),
        (['#3 "Shock" hand "A"', '#3 "Shock" hand "A"'], False),  # A check refuses the second entry itself.
    ],
)
def test_a_keyframe_that_contradicts_itself_is_open_even_if_it_fails_a_check(entries, is_open):
    found = ambiguities('0:01 turn 2 "B"', "0:01   keyframe", *(f"0:01     {line}" for line in entries), "0:01   end")
    assert [note.requirement for note in found.open_points].count("open.self-contradiction") == is_open
    assert found.late_nonsense != is_open


def test_nonsense_is_open_before_a_problem_that_is_only_found_at_the_end():
    record = SUITE.scenes["main"].fill(['[Result "1-0"]'], ["0:01     #4 transform by ?", '0:01     "A" concede'])[0]
    record = record.replace('9:59     incomplete "end"\n*', "1-0").encode()
    assert [problem[:2] for problem in REFERENCE.validate(record)] == [(8, 16)]
    assert REFERENCE.open_points(record) == ["open.needs-name"]


GAP = '0:01     incomplete "gap"'
LAND = '0:01     new card #5 "Forest" owner "A" in '


@pytest.mark.parametrize(
    ("lines", "noted"),
    [
        ([GAP, LAND + "battlefield"], [29]),
        ([LAND + "battlefield"], []),
        ([GAP, LAND + "hand", '0:01     #5 "Forest" play from hand'], []),
        ([GAP, LAND + "battlefield", '0:01 turn 2 "B"', "0:01   keyframe", '0:01     #5 "Forest" battlefield "A"',
          '0:01     #2 "Crusade" battlefield "B"', "0:01   end"], [29, 32]),
    ],
)  # fmt: skip
def test_types_are_open_only_for_a_card_introduced_on_the_battlefield_after_a_gap(lines, noted):
    notes = ambiguities(*lines).open_points
    assert [note.line for note in notes if note.requirement == "open.late-start-without-types"] == noted


def test_a_copied_name_is_a_defect_only_across_a_keyframe():
    lines = SUITE.cases["defect/copy-keeps-name"].data.split(b"\n")
    assert [note[:2] for note in REFERENCE.touches(b"\n".join(lines))] == [(40, "defect.copy-keeps-name")]
    assert REFERENCE.lint(b"\n".join(lines[:29] + lines[39:]))[:3] == ([], [], [])
