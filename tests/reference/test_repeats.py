"""One mistake gets one message, and a second mistake still gets its own."""

import pytest

from mtgr_conformance.reference import Reference

KEYFRAME = [
    'player "A" life 20 poison 0 library 40',
    '#1 "Bear Cub" battlefield "A" types creature pt 2/2',
    '#2 "Crusade" battlefield "B" types enchantment',
    '#3 "Shock" hand "A"',
    '#4 hand "B"',
]
CAST, PRIORITY = '#3 "Shock" cast from hand', '"A" priority'


def events(*lines):
    return [f"0:01     {line}" for line in lines]


def turn(number, entries=KEYFRAME):
    return [f'0:01 turn {number} "B"', "0:01   keyframe", *events(*entries), "0:01   upkeep"]


def hidden(*numbers):
    return events(*(f'new hidden #{number} owner "A" in hand' for number in numbers))


WRONG_LIFE = [KEYFRAME[0].replace("20", "19"), *KEYFRAME[1:]]


@pytest.mark.parametrize(
    ("lines", "reported"),
    [
        (events("#9 untap by ?", "#9 move hand -> exile by #9"), ["introduced"]),
        (events("#5 reveal by ?") + hidden(6), ["introduced"]),
        (events('#1 "Bear" reveal by ?', '#1 "Bear" reveal by ?', '#1 "Cub" reveal by ?'), ["name", "name"]),
        (hidden(50, 6, 7), ["numbering"]),
        (hidden(50, 9), ["numbering", "numbering"]),
        (turn(20) + turn(3), ["turn-number"]),
        (events(CAST, PRIORITY, PRIORITY), ["stack-missing"]),
        (events('"A" pay {G} by ?', '"A" pay {G} by ?'), ["mana-in-pool", "mana-in-pool"]),
        ([*events('"A" add {G} by ?'), "0:01   end", "0:01   cleanup"], ["step-pools"]),
        (turn(2, WRONG_LIFE) + events('"A" life 20 -> 18 by ?'), ["keyframe-player"]),
        (turn(2, WRONG_LIFE) + events('"A" life 7 -> 5 by ?'), ["keyframe-player", "old-life"]),
        (turn(2, KEYFRAME[:-1]) + events("#4 reveal by ?") + turn(3), ["keyframe-missing"]),
    ],
)
def test_what_is_reported(whole_suite, lines, reported):
    problems = Reference(whole_suite.spec).validate(whole_suite.scenes["main"].fill([], lines)[0].encode())
    assert [problem.requirement.removeprefix("check.") for problem in problems] == reported
