"""A field of the state is added in YAML alone, and everything follows."""

import json
import re
import shutil
from dataclasses import replace

import pytest
from jsonschema import Draft202012Validator

from mtgr_conformance.cases import read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.mutate.mutant import without
from mtgr_conformance.mutate.tester import answer_of
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import Coverage
from mtgr_conformance.reference.replay.entries import keyframe_entries
from mtgr_conformance.runner import applies, judge
from mtgr_conformance.spec import load_spec
from mtgr_conformance.spec.links import check_links
from support import FIRST_VERSION, ROOT, conform, copy_checkout, edit

EXERT = {
    "state.yaml": """
  - name: exerted
    says: Whether it has been exerted.
    on_zone_change: cleared
    clause: "[<exerted=exerted>]"
""",
    "object-events.yaml": """
  - id: statement.exert
    says: "`exert` says that an object is exerted."
    basis: parser
    group: event
    syntax: <object:REF> exert
    cause: none
    example: |
      #1 "Grizzly Bears" exert
""",
    "replay.yaml": """
  - id: replay.exert
    says: "`exert` sets that flag."
    basis: parser
    applies_to: [exert]
    sets: {object.exerted: true}
""",
    "checks.yaml": """
  - id: check.exert
    says: An object that is exerted was not so before.
    basis: parser
    check: 10
    suspended: true
    applies_to: [exert]
    expects: {object.exerted: false}
""",
}
SPEED_FIELD = """
  - {name: speed, says: The player's speed., starts: 0, clause: "[speed <speed:INT>]"}
"""
SPEED = {
    "player-events.yaml": """
  - id: statement.speed
    says: "`speed` changes a player's speed."
    basis: parser
    group: event
    syntax: <player:STR> speed <old:INT> -> <new:INT>
    cause: required
    example: |
      "A" speed 0 -> 1 by ?
""",
    "replay.yaml": """
  - {id: replay.speed, says: It sets the speed., basis: parser, applies_to: [speed], sets: {player.speed: new}}
""",
    "checks.yaml": """
  - id: check.old-speed
    says: The old value of `speed` is the player's speed.
    basis: parser
    check: 10
    suspended: true
    applies_to: [speed]
    expects: {player.speed: old}
""",
}
CHAMPION_FIELD = """
  - {name: champion, says: The champion., json: "<champion:STR>", entries: {keyframe-champion: player}}
"""
CHAMPION = {
    "player-events.yaml": """
  - id: statement.crown
    says: "`crown` makes a player the champion."
    basis: parser
    group: event
    syntax: <player:STR> crown
    cause: none
    example: |
      "A" crown
""",
    "entries.yaml": """
  - id: statement.keyframe-champion
    says: A `champion` entry names the champion.
    basis: parser
    group: keyframe-entry
    syntax: champion <player:STR>
    cause: none
    example: |
      champion "A"
""",
    "replay.yaml": """
  - {id: replay.crown, says: It sets the champion., basis: parser, applies_to: [crown], sets: {game.champion: player}}
""",
    "checks.yaml": """
  - id: check.keyframe-champion
    says: A keyframe's `champion` entry, or its lack of one, is right.
    basis: parser
    check: 7
    suspended: true
    compares_game: champion
    applies_to: [keyframe]
""",
}
PLAYERS = ['player "A" life 20 poison 0 library 40', 'player "B" life 20 poison 0 library 50']
OBJECTS = [
    '#1 "Bear Cub" battlefield "A" types creature pt 2/2',
    '#2 "Crusade" battlefield "B" types enchantment',
    '#3 "Shock" hand "A"',
    '#4 hand "B"',
]


def documented(heading):
    """The code under that heading of docs/editing.md, by the path in the comment above each piece."""
    section = (ROOT / "docs" / "editing.md").read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return dict(re.findall(r"(?m)^# (\S+/\S+)\n((?:(?!# |```).*\n)*)", section))


def copy_spec(folder):
    for part in ("spec", "decisions"):
        shutil.copytree(ROOT / part, folder / part)
    return folder


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


class Edited:
    def __init__(self, root, suite):
        self.root = root
        self.scene = suite.scenes["main"]
        self.reference = Reference(load_spec(root, thorough=True, version=FIRST_VERSION))

    def record(self, *events, keyframe=None):
        lines = [f"0:01     {event}" for event in events]
        if keyframe:
            lines += [
                '0:01 turn 2 "B"',
                "0:01   keyframe",
                *(f"0:01     {entry}" for entry in keyframe),
                "0:01   upkeep",
            ]
        return self.scene.fill([], lines)[0].encode()

    def checks(self, *events, keyframe=None):
        return [problem.check for problem in self.reference.validate(self.record(*events, keyframe=keyframe))]

    def state(self, *events, keyframe=None):
        return self.reference.replay(self.record(*events, keyframe=keyframe))[0]

    def output(self, *arguments):
        done = conform(*arguments, checkout=self.root)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def schema_accepts(self, state):
        schema = json.loads(self.output("spec", "export", "--format", "schema"))
        return Draft202012Validator({"$ref": "#/$defs/State", "$defs": schema["$defs"]}).is_valid(state)


@pytest.fixture(scope="module")
def edited(tmp_path_factory, whole_suite):
    root = copy_checkout(tmp_path_factory.mktemp("fields"))
    edit(root / "spec" / "state.yaml", "\nplayer:\n", f"{CHAMPION_FIELD}\nplayer:\n")
    edit(root / "spec" / "state.yaml", "\nobject:\n", f"{SPEED_FIELD}\nobject:\n")
    for name, text in (*SPEED.items(), *EXERT.items(), *CHAMPION.items()):
        append(root / "spec" / name, text)
    return Edited(root, whole_suite)


def test_speed_is_replayed_checked_and_taken_from_a_keyframe(edited):
    faster = ['"A" speed 0 -> 1 by ?', '"A" speed 1 -> 2 by ?']
    assert [player["speed"] for player in edited.state(*faster)["players"]] == [2, 0]
    assert edited.checks(faster[0], faster[0]) == [10]
    for clause, checks in ((" speed 2", []), (" speed 1", [7]), ("", [7])):
        assert edited.checks(*faster, keyframe=[PLAYERS[0] + clause, PLAYERS[1], *OBJECTS]) == checks
    resynced = edited.state(*faster, 'incomplete "lost"', keyframe=[PLAYERS[0], PLAYERS[1] + " speed 4", *OBJECTS])
    assert [player["speed"] for player in resynced["players"]] == [0, 4]


def test_a_flag_is_replayed_checked_cleared_and_taken_from_a_keyframe(edited):
    exert = '#1 "Bear Cub" exert'
    blink = ['#1 "Bear Cub" move battlefield -> hand by ?', '#1 "Bear Cub" play from hand types creature pt 2/2']
    assert edited.state(exert)["objects"][0]["exerted"] is True
    assert "exerted" not in edited.state(exert, *blink)["objects"][0]
    assert (edited.checks(exert, exert), edited.checks(exert, *blink, exert)) == ([10], [])
    flagged = [*PLAYERS, OBJECTS[0] + " exerted", *OBJECTS[1:]]
    assert edited.checks(exert, keyframe=flagged) == []
    assert edited.checks(exert, keyframe=[*PLAYERS, *OBJECTS]) == edited.checks(keyframe=flagged) == [7]
    assert edited.state('incomplete "lost"', keyframe=flagged)["objects"][0]["exerted"] is True


@pytest.mark.parametrize(
    ("events", "entries", "checks"),
    [
        (['"A" crown'], ['champion "A"'], []),
        (['"A" crown'], ['champion "B"'], [7]),
        (['"A" crown'], [], [7]),
        ([], ['champion "A"'], [7]),
    ],
)
def test_a_keyframe_must_give_a_field_of_the_game(edited, events, entries, checks):
    assert edited.checks(*events, keyframe=[*PLAYERS, *entries, *OBJECTS]) == checks


def test_a_field_of_the_game_is_taken_from_a_keyframe_and_written_into_one(edited):
    lost = ['"A" crown', 'incomplete "lost"']
    assert edited.state(*lost, keyframe=[*PLAYERS, 'champion "B"'])["champion"] == "B"
    assert "champion" not in edited.state(*lost, keyframe=PLAYERS)
    (game,) = edited.reference.parser.read(edited.record('"A" crown', "night by ?")).games
    entries = keyframe_entries(edited.reference.engine(game.language).run(game).state)
    assert entries[2] == {"type": "night"}
    assert {"type": "keyframe-champion", "player": "A"} in entries


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("state.yaml", "keyframe-day: type", "tap: type", "no keyframe entry `tap`"),
        ("state.yaml", "keyframe-day: type", "keyframe-day: player", "no field of `keyframe-day` called `player`"),
        ("checks.yaml", "compares_game: day_night", "compares_game: turn", "with `entries` called `turn`"),
        ("game-events.yaml", "    makes: token\n", "", "`new-token` introduces an object, so it needs `makes`"),
    ],
)
def test_a_declaration_that_replay_cannot_follow_is_refused(tmp_path, file, old, new, cause):
    edit(copy_spec(tmp_path) / "spec" / file, old, new)
    with pytest.raises(InputError, match=f"{file}:.*{cause}"):
        Reference(load_spec(tmp_path, version=FIRST_VERSION))


def test_the_note_of_a_fixed_defect_names_the_commit(tmp_path, whole_suite):
    line = "    names: [constructor]\n"
    edit(copy_spec(tmp_path) / "spec" / "defects.yaml", line, f'{line}    fixed_in: "0123abc"\n')
    reference = Reference(load_spec(tmp_path, version=FIRST_VERSION))
    note, _ = reference.touches(whole_suite.cases["defect/counter-named-constructor"].data)
    assert note.message.endswith("Upstream fixed this in commit 0123abc.")


def test_the_schema_follows(edited):
    state = edited.state('"A" speed 0 -> 1 by ?', '#1 "Bear Cub" exert')
    assert edited.schema_accepts(state)
    state["players"][0]["speed"] = "fast"
    assert not edited.schema_accepts(state)


def test_the_bundle_follows(edited):
    bundle = json.dumps(json.loads(edited.output("spec", "export")))
    for key in ("player.speed", "object.exerted", "check.old-speed", "replay.exert"):
        assert f'"{key}"' in bundle


@pytest.mark.parametrize(
    ("statement", "named"), [("speed", ["check.old-speed", "replay.speed"]), ("exert", ["check.exert", "replay.exert"])]
)
def test_explain_follows(edited, statement, named):
    text = edited.output("explain", statement)
    assert [name for name in (*named, "check.time-order") if name not in text] == []


def test_functions_are_bound_as_the_docs_say(tmp_path, whole_suite):
    root, blocks = copy_checkout(tmp_path, cases=False), documented("Binding a function")
    toggles = ['0:01     #1 "Bear Cub" toggle by ?', '0:01     #3 "Shock" toggle by ?']
    record = tmp_path / "game.mtgr"
    record.write_text(whole_suite.scenes["main"].fill([], toggles)[0], encoding="utf-8")
    for path in [path for path in blocks if path.endswith(".yaml")]:
        append(root / path, "\n" + blocks.pop(path))
    unbound = conform("check", record, checkout=root)
    assert unbound.returncode == 2
    assert re.search(r"checks.yaml:\d+: no function .* is bound to `check.toggle`", unbound.stderr)
    for path, code in blocks.items():
        append(root / path, "\n\n" + code)
    assert "error[check 12]: #3 is not on the battlefield" in conform("check", record, checkout=root).stdout
    assert json.loads(conform("show", "--state", "--at", 28, record, checkout=root).stdout)["objects"][0]["tapped"]


def test_a_field_does_not_switch_on_a_check_by_its_name(tmp_path, whole_suite):
    statement = EXERT["object-events.yaml"].replace("REF> exert", "REF> exert face <face:STR>")
    append(copy_spec(tmp_path) / "spec" / "object-events.yaml", statement)
    assert Edited(tmp_path, whole_suite).checks("#4 identify ?", '#4 exert face "Stomp"') == []


@pytest.mark.parametrize(
    ("syntax", "line", "fields"),
    [
        ("<player:STR> poke [<a:INT>] <b:INT>", '"A" poke 3', {"player": "A", "b": 3}),
        ("<player:STR> poke {<a[]:INT>} <b:INT>", '"A" poke 1 2 3', {"player": "A", "a": [1, 2], "b": 3}),
        ("<object:ID> poke <of:STR>", '#1 poke "x"', {"object": "#1", "of": "x"}),
    ],
)
def test_a_line_of_an_unusual_syntax_is_read_checked_and_written(tmp_path, whole_suite, syntax, line, fields):
    statement = EXERT["object-events.yaml"].replace("<object:REF> exert", syntax).replace("exert", "poke")
    append(copy_spec(tmp_path) / "spec" / "object-events.yaml", statement)
    reference = Reference(load_spec(tmp_path, version=FIRST_VERSION))
    record = whole_suite.scenes["main"].fill([], [f"0:01     {line}"])[0]
    document = reference.parse(record.encode())
    assert document["games"][0]["body"][-2] == {"ms": 1000, "depth": 2, "type": "poke", **fields}
    assert reference.lint(record.encode())[:3] == ([], [], [])
    assert ("statement.poke", "used") in Coverage(reference).features(record.encode())
    assert reference.write(document) == record


@pytest.mark.slow
def test_deleting_any_check_or_step_of_replay_fails_a_case_or_the_load(whole_suite):
    suite = whole_suite
    cases = sorted((case for case in suite.cases.values() if case.binding), key=lambda case: len(case.data))

    def is_missed(name):
        spec = without(suite.spec, name)
        try:
            reference = Reference(spec)
            # That a decision links it is no proof that it does anything.
            check_links(replace(spec, decisions={}, citations=()))
        except InputError:
            return False
        op = "replay" if name.startswith("replay.") else "validate"
        likeliest = sorted(cases, key=lambda case: name not in case.covers)
        answers = ((case, answer_of(reference, op, case.data)) for case in likeliest if applies(case, op))
        return not any(judge(case, op, answer, reference.parse, read_golden).failed for case, answer in answers)

    names = [name for name, rule in suite.spec.requirements.items() if rule.kind in ("check", "replay")]
    assert len(names) > 90
    assert list(filter(is_missed, names)) == []
