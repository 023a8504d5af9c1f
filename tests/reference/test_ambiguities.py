"""Where a sound reader may answer otherwise than the reference."""

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.reference import Reference

SUITE = load_suite()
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
