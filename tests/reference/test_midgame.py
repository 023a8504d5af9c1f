"""The state after any line, and the shortened records."""

import json

import pytest

import recorded
from mtgr_conformance.cases import normalize
from mtgr_conformance.reference import RecordError, cuts, load_reference, state_at, states_by_line
from mtgr_conformance.runner import Adapter
from support import ROOT, conform, needs_program

REFERENCE = load_reference()
EXAMPLES = {path.name: path.read_bytes() for path in sorted((ROOT / "cases" / "games").glob("*.mtgr"))}
LIFE = ['0:01     "A" life 20 -> 17 by ?', "% an escape line", '0:01     "A" life 17 -> 15 by ?']


@pytest.fixture
def in_scene(whole_suite):
    """The given lines start at line 28."""
    return lambda *lines: whole_suite.scenes["main"].fill([], list(lines))[0].encode()


def life(state):
    return state["players"][0]["life"]


@pytest.mark.slow
@needs_program("node")
def test_each_state_is_the_javascript_parsers_last_state_of_the_game_cut_there():
    compared = 0
    with Adapter(["node", str(ROOT / "adapters/javascript/adapter.cjs")]) as adapter:
        for name, data in (EXAMPLES | recorded.games()).items():
            states = {after.line: after.state for after in states_by_line(REFERENCE, data)}
            for cut in cuts(REFERENCE, data):
                theirs = normalize(adapter.ask("replay", cut.record).value[-1])
                assert states[cut.line] == states[cut.last_line] == theirs, f"{name}:{cut.line}"
                compared += 1
    assert compared > 5000


@pytest.mark.parametrize("name", ["check-games/match-of-three", "validate-keyframe/gives-fields", "variation/nested"])
def test_each_cut_is_valid_and_ends_in_the_state_of_its_line(whole_suite, name):
    data = whole_suite.cases[name].data
    found = cuts(REFERENCE, data)
    assert [cut.states[-1] for cut in found] == [state_at(REFERENCE, data, cut.line) for cut in found]
    assert (found[0].statement, found[-1].states) == ("pregame", REFERENCE.replay(data))


def test_a_game_is_not_cut_where_the_added_step_would_find_mana(in_scene):
    tags = in_scene().decode().partition("\n\n")[0]
    body = ['deck "A" unknown', "pregame", '  "A" add {G} by ?', 'turn 1 "A"', "  keyframe", "  end", '    "A" pass']
    lines = [tags, "", *(f"0:00 {line}" for line in body), '0:00     incomplete "end"', "*", ""]
    found = cuts(REFERENCE, "\n".join(lines).encode())
    assert [cut.statement for cut in found if cut.states] == [
        "pregame",
        "add",
        "keyframe",
        "step",
        "pass",
        "incomplete",
    ]


@pytest.mark.parametrize("bad_line", ['0:01     "A" life 20 -> 1 by ?', "0:01     nonsense"])
def test_a_record_has_states_up_to_its_first_problem(in_scene, bad_line):
    data, seen = in_scene(*LIFE, bad_line), []
    with pytest.raises(RecordError, match=r"^line 31: "):
        seen.extend(states_by_line(REFERENCE, data))
    assert [(after.game, after.line, life(after.state)) for after in seen[-2:]] == [(1, 28, 17), (1, 30, 15)]
    assert [life(state_at(REFERENCE, data, line)) for line in (1, 27, 28, 29, 30)] == [0, 20, 17, 17, 15]
    with pytest.raises(RecordError):
        state_at(REFERENCE, data, 31)


def test_a_keyframe_with_an_unreadable_entry_has_no_state(in_scene):
    data = in_scene('0:01 turn 2 "B"', "0:01   keyframe", "0:01     nonsense", "0:01   end")
    assert state_at(REFERENCE, data, 28)["turn"] == 2
    with pytest.raises(RecordError):
        state_at(REFERENCE, data, 29)


def test_a_wrong_result_tag_hides_no_state(in_scene):
    data = in_scene(*LIFE).replace(b'incomplete "end"', b'"A" concede')
    assert REFERENCE.validate(data)[0].line == 8
    assert life(state_at(REFERENCE, data, 31)) == 15


def test_show_prints_the_state_at_a_line(in_scene):
    def show(*options):
        return conform("show", *options, "-", input=in_scene(*LIFE, "0:01     nonsense").decode())

    assert life(json.loads(show("--state", "--at", 28).stdout)) == 17
    for options, status, message in [
        (("--state", "--at", 31), 1, "nonsense"),
        (("--state", "--at", 34), 2, "<stdin>: there is no line 34; the last line is 33"),
        (("--at", 28), 2, "--at needs --state"),
    ]:
        done = show(*options)
        assert (done.returncode, done.stdout) == (status, "")
        assert message in done.stderr
