"""A field of the state is added in YAML alone, and everything follows. The `speed` edits are those of the docs."""

import json
import re
import shutil
from dataclasses import replace
from itertools import islice

import pytest
from jsonschema import Draft202012Validator

from mtgr_conformance.cases import Golden, load_suite, read_golden
from mtgr_conformance.cases.golden import format_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.generate import builder_for, random_games
from mtgr_conformance.mutate.mutant import without
from mtgr_conformance.mutate.tester import answer_of
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import Coverage
from mtgr_conformance.runner import applies, judge
from mtgr_conformance.spec import load_spec
from mtgr_conformance.spec.links import check_links
from support import ROOT, conform, copy_checkout, edit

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
PLAYERS = ['player "A" life 20 poison 0 library 40', 'player "B" life 20 poison 0 library 50']
OBJECTS = [
    '#1 "Bear Cub" battlefield "A" types creature pt 2/2',
    '#2 "Crusade" battlefield "B" types enchantment',
    '#3 "Shock" hand "A"',
    '#4 hand "B"',
]


def documented(heading):
    """By the file that its first line names, each block of code under that heading of docs/editing.md."""
    section = (ROOT / "docs" / "editing.md").read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return dict(re.findall(r"```\w+\n# \S*/([\w.-]+).*\n((?:.*\n)*?)```", section))


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


class Edited:
    def __init__(self, root):
        self.root = root
        self.suite = load_suite(root)
        self.reference = Reference(load_spec(root, thorough=True))

    def record(self, *events, keyframe=None):
        lines = [f"0:01     {event}" for event in events]
        if keyframe:
            lines += ['0:01 turn 2 "B"', "0:01   keyframe", *(f"0:01     {it}" for it in keyframe), "0:01   upkeep"]
        return self.suite.scenes["main"].fill([], lines)[0].encode()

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

    def generated_lines(self):
        for data in islice(random_games(builder_for(self.suite, self.reference), 1), 3000):
            if not self.reference.validate(data):
                yield from self.reference.parse(data)["games"][0]["body"]


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    root = copy_checkout(tmp_path_factory.mktemp("speed"))
    speed = documented("Adding a field to the state")
    edit(root / "spec" / "state.yaml", "\nobject:\n", f"\n{speed.pop('state.yaml')}\nobject:\n")
    for name, text in (*speed.items(), *EXERT.items()):
        append(root / "spec" / name, text)
    return Edited(root)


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


def test_the_generator_follows(edited):
    wanted = {("speed", "old"), ("keyframe-player", "speed"), ("keyframe-object", "exerted")}
    for line in edited.generated_lines():
        wanted -= {(line["type"], field) for field, value in line.items() if value}
        if not wanted:
            break
    assert wanted == set()


@pytest.mark.slow
def test_mutate_follows(edited, tmp_path):
    """With no written case but the scenes, the derived ones catch the new mutants."""
    root = shutil.copytree(edited.root, tmp_path / "scenes only")
    for path in (root / "cases").glob("*/*.yaml"):
        if path != root / "cases" / "valid" / "scene.yaml":
            path.unlink()
    for case in load_suite(root).written.values():
        golden = Golden(edited.reference.parse(case.data), edited.reference.replay(case.data))
        case.golden_path.write_text(format_golden(golden), encoding="utf-8")
    mutants = [f"{name}: switch off" for name in ("check.old-speed", "replay.speed", "check.exert", "replay.exert")]
    mutants += ["check.keyframe-player: ignore field speed", "replay.zone-clears: keep object.exerted"]
    done = conform("mutate", "--jobs", 1, *(f"--only={name}" for name in mutants), checkout=root)
    assert "6 mutants: 6 caught" in done.stdout, done.stdout + done.stderr


def test_a_function_is_bound_as_the_docs_say(tmp_path):
    root = copy_checkout(tmp_path)
    blocks = documented("Binding a function")
    append(root / "spec" / "checks.yaml", "\n" + blocks["checks.yaml"])
    record = tmp_path / "game.mtgr"
    record.write_text(load_suite().scenes["main"].fill([], ['0:01     #3 "Shock" tap by ?'])[0], encoding="utf-8")
    unbound = conform("check", record, checkout=root)
    assert unbound.returncode == 2
    assert re.search(r"checks.yaml:\d+: no function .* is bound to `check.tap-permanent`", unbound.stderr)
    append(root / "harness/mtgr_conformance/reference/checks/objects.py", "\n\n" + blocks["objects.py"])
    bound = conform("check", record, checkout=root)
    assert bound.returncode == 1
    assert "error[check 12]: #3 is not on the battlefield" in bound.stdout


def test_a_field_does_not_switch_on_a_check_by_its_name(tmp_path):
    root = copy_checkout(tmp_path)
    statement = EXERT["object-events.yaml"].replace("REF> exert", "REF> exert face <face:STR>")
    append(root / "spec" / "object-events.yaml", statement)
    assert Edited(root).checks("#4 identify ?", '#4 exert face "Stomp"') == []


@pytest.mark.parametrize(
    ("syntax", "line", "fields"),
    [
        ("<player:STR> poke [<a:INT>] <b:INT>", '"A" poke 3', {"player": "A", "b": 3}),
        ("<player:STR> poke {<a[]:INT>} <b:INT>", '"A" poke 1 2 3', {"player": "A", "a": [1, 2], "b": 3}),
        ("<object:ID> poke <of:STR>", '#1 poke "x"', {"object": "#1", "of": "x"}),
    ],
)
def test_a_line_of_an_unusual_syntax_is_read_checked_measured_and_written_alike(tmp_path, syntax, line, fields):
    for part in ("spec", "decisions"):
        shutil.copytree(ROOT / part, tmp_path / part)
    statement = EXERT["object-events.yaml"].replace("<object:REF> exert", syntax).replace("exert", "poke")
    append(tmp_path / "spec" / "object-events.yaml", statement)
    reference = Reference(load_spec(tmp_path))
    record = load_suite().scenes["main"].fill([], [f"0:01     {line}"])[0]
    document = reference.parse(record.encode())
    assert document["games"][0]["body"][-2] == {"ms": 1000, "depth": 2, "type": "poke", **fields}
    assert reference.lint(record.encode())[:3] == ([], [], [])
    assert ("statement.poke", "used") in Coverage(reference).features(record.encode())
    assert reference.write(document) == record


@pytest.mark.slow
def test_deleting_any_check_or_step_of_replay_fails_a_case_or_the_load():
    suite = load_suite()
    cases = sorted((case for case in suite.written.values() if case.binding), key=lambda case: len(case.data))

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
