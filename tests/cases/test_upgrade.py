"""Records and cases follow the format into a version that only these tests have."""

import pytest

from mtgr_conformance.cases import load_own_cases, load_suite
from mtgr_conformance.cases.carried import carried_path
from mtgr_conformance.errors import InputError
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import is_right_problem
from mtgr_conformance.spec import load_spec
from mtgr_conformance.upgrade import carry_cases
from support import add_version, conform, copy_checkout

NEXT = "9.0.0"
CHANGES = f"""
  - id: statement.mulligan
    since: "{NEXT}"
    syntax: <player:STR> redraw
  - id: statement.look
    since: "{NEXT}"
    syntax: <object:REF> look <viewer:STR>
    fills: {{viewer: player}}
  - id: statement.roll
    since: "{NEXT}"
    syntax: <player:STR> roll d<sides:SIDES> <result:INT>
    fills: {{sides: {{value: 20}}}}
  - id: statement.keep
    since: "{NEXT}"
    syntax: <player:STR> keep <cards:INT>
"""
VALID = r"""
scene: bare
cases:
  - id: a/mulligan
    about: A keyword is renamed.
    lines: |
      0:01.50   "A" mulligan {mulligan} ;mulligan
      %mulligan
      -   (
      -     "mulligan" mulligan
      -   )
  - id: a/roll
    about: A field becomes required.
    lines: |
      0:01   "A" roll 4 $1
      0:01   "A" roll d6 5
      0:01   "A" priority clock "A" 1:05.50 "B" 1:00
  - id: a/look
    about: A field is renamed.
    lines: |
      0:01   new hidden #1 owner "B" in hand
      0:01   #1 look "A" by ?
  - id: a/keep
    about: A field becomes required, and nothing fills it.
    lines: |
      0:01   "A" keep
"""
INVALID = f"""
cases:
  - {{id: a/spaces, about: No., from: a/mulligan, replace: '"A" mulligan', with: '"A"  mulligan', check: 1}}
  - {{id: a/keyword, about: No., from: a/mulligan, replace: '"A" mulligan', with: '"A" Mulligan', check: 1}}
  - {{id: a/stranger, about: No., from: a/roll, replace: '"A" roll 4', with: '"Z" roll 4', check: 1, parses: true}}
  - {{id: a/nag, about: No., from: a/roll, replace: "$1", with: "$256", check: 1}}
  - {{id: a/result, about: No., from: a/roll, replace: "roll 4", with: "roll 04", check: 1}}
  - {{id: a/now-valid, about: No., from: a/mulligan, replace: '"A" mulligan', with: '"A" redraw', check: 1}}
  - {{id: a/from-keep, about: No., from: a/keep, replace: "[Site", with: "[site", check: 1}}
  - {{id: a/old, about: No., since: "{NEXT}", from: a/mulligan, replace: '"A" redraw', with: '"A" mulligan', check: 1}}
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = copy_checkout(tmp_path_factory.mktemp("upgrade"), cases=False)
    add_version(root, NEXT)
    for entry in CHANGES.split("\n  - ")[1:]:
        topic = "object-events" if "look" in entry else "player-events"
        with (root / "spec" / f"{topic}.yaml").open("a", encoding="utf-8") as file:
            file.write(f"\n  - {entry}\n")
    for kind, text in (("valid", VALID), ("invalid", INVALID)):
        (root / "cases" / kind).mkdir()
        (root / "cases" / kind / "a.yaml").write_text(text)
    return root


@pytest.fixture(scope="module")
def old(root):
    return load_suite(root, version=load_spec(root, version=NEXT).versions.names[-2])


@pytest.fixture(scope="module")
def new(root, old):
    uncarried = load_suite(root, version=NEXT)
    reference = Reference(uncarried.spec)

    def verdict_faults(case):
        problems = reference.validate(case.data)
        holds = is_right_problem(problems, case.fair) if case.kind == "invalid" else not problems
        return [] if holds else ["its verdict changed"]

    carried_path(root, NEXT).parent.mkdir()
    carried_path(root, NEXT).write_text(carry_cases(old, uncarried, verdict_faults).to_json_lines())
    return load_suite(root, thorough=True, version=NEXT)


def changed_lines(before, after):
    pairs = zip(before.decode().split("\n"), after.decode().split("\n"), strict=True)
    return [now for was, now in pairs if was != now]


def test_a_later_entry_keeps_the_keys_that_it_does_not_list(old, new):
    before, after = (suite.spec.requirements["statement.mulligan"] for suite in (old, new))
    assert (after.says, after.data["cause"], after.since) == (before.says, "none", NEXT)
    assert (before.data["syntax"], before.until) == ("<player:STR> mulligan", old.spec.version)


CARRIED = {
    "a/mulligan": ['0:01.50   "A" redraw {mulligan} ;mulligan', '-     "mulligan" redraw'],
    "a/roll": ['0:01   "A" roll d20 4 $1'],
    "a/look": [],
    "a/spaces": ['0:01.50   "A"  redraw {mulligan} ;mulligan', '-     "mulligan" redraw'],
    "a/keyword": ['-     "mulligan" redraw'],
    "a/stranger": ['0:01   "Z" roll d20 4 $1'],
    "a/nag": ['0:01   "A" roll d20 4 $256'],
}


@pytest.mark.parametrize("case_id", CARRIED)
def test_a_case_is_carried_by_rewriting_only_what_changed(old, new, case_id):
    assert changed_lines(old.cases[case_id].data, new.cases[case_id].data) == [f'[Mtgr "{NEXT}"]', *CARRIED[case_id]]
    assert old.cases[case_id].fair == new.cases[case_id].fair


def test_a_case_that_cannot_be_carried_ends_with_those_made_from_it(old, new):
    ended = new.carried[NEXT].ended
    assert old.cases.keys() - new.cases.keys() == {*ended, "a/from-keep"}
    assert ended == {
        "a/keep": f"line 19: {NEXT} cannot express this line; its `keep` is `<player:STR> keep <cards:INT>`",
        "a/now-valid": "its verdict changed",
        "a/result": f"line 19: its edit is to text that changes in {NEXT}",
    }


def test_a_case_of_the_later_version_edits_the_carried_record(new):
    assert changed_lines(new.cases["a/mulligan"].data, new.cases["a/old"].data) == [
        '0:01.50   "A" mulligan {mulligan} ;mulligan'
    ]


def test_a_users_case_follows_the_suites_case_that_it_is_made_from(new, tmp_path):
    (tmp_path / "open").mkdir()
    cases = "[{id: mine/roll, about: Mine., from: a/roll}, {id: mine/keep, about: Mine., from: a/keep}]"
    (tmp_path / "open" / "mine.yaml").write_text(f"cases: {cases}")
    assert [case.data for case in load_own_cases(tmp_path, new).values()] == [new.cases["a/roll"].data]


def test_each_game_of_a_record_is_upgraded_from_its_own_version(root, old, new):
    record = b"\n".join([old.cases["a/mulligan"].data, new.cases["a/roll"].data, old.cases["a/look"].data])
    done = conform("upgrade", "--to", NEXT, "-", checkout=root, input=record, encoding=None)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout == b"\n".join(new.cases[name].data for name in ("a/mulligan", "a/roll", "a/look"))


@pytest.mark.parametrize(
    ("case_id", "message"),
    [
        ("a/keep", f"game.mtgr:19: {NEXT} cannot express this line"),
        ("a/stranger", "game.mtgr:19: the record is not valid: check 1: "),
    ],
)
def test_a_line_that_cannot_be_carried_is_named(root, old, tmp_path, case_id, message):
    (tmp_path / "game.mtgr").write_bytes(old.cases[case_id].data)
    done = conform("upgrade", "--to", NEXT, "game.mtgr", checkout=root, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr


def test_a_record_does_not_go_back(root, old, new):
    done = conform("upgrade", "--to", old.spec.version, "-", checkout=root, input=new.cases["a/roll"].data.decode())
    assert (done.returncode, done.stdout) == (1, "")
    assert f"-:1: this game is in {NEXT}, and cannot go back" in done.stderr


def test_a_folder_is_upgraded_beside_itself_and_no_file_is_replaced(root, old, new, tmp_path):
    records = {"one/game.mtgr": "a/roll", "two/game.mtgr": "a/mulligan", "keep.mtgr": "a/keep"}
    for name, case_id in records.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(old.cases[case_id].data)

    def upgrade(out, *paths):
        return conform("upgrade", "--to", NEXT, "--out", out, *paths, checkout=root, cwd=tmp_path)

    for _ in range(2):
        done = upgrade("new", ".")
        assert (done.returncode, done.stdout) == (1, f"2 of 3 files in new, as {NEXT}\n")
    written = {path.parent.name: path.read_bytes() for path in (tmp_path / "new").rglob("*.mtgr")}
    assert written == {"one": new.cases["a/roll"].data, "two": new.cases["a/mulligan"].data}

    in_place, clashing = upgrade("one", "one/game.mtgr"), upgrade("other", "one", "two")
    assert (in_place.returncode, clashing.returncode) == (2, 2)
    assert "will not replace this file" in in_place.stderr
    assert "would be written to other/game.mtgr" in clashing.stderr
    assert (tmp_path / "one/game.mtgr").read_bytes() == old.cases["a/roll"].data


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("cause: null", "`cause` is missing"),
        ("syntxa: x", "unknown key `syntxa`; did you mean `syntax`?"),
        ("fills: {ownr: player}", "there is no field of `shuffle` called `ownr`"),
    ],
)
def test_a_slip_in_a_later_entry_is_named(tmp_path, keys, cause):
    root = copy_checkout(tmp_path, cases=False)
    add_version(root, NEXT)
    with (root / "spec" / "player-events.yaml").open("a", encoding="utf-8") as file:
        file.write(f'  - id: statement.shuffle\n    since: "{NEXT}"\n    {keys}\n')
    with pytest.raises(InputError, match=r"player-events\.yaml:\d+") as caught:
        load_spec(root, version=NEXT)
    assert cause in caught.value.cause
