"""What the gate says of each kind of edit, in a real repository."""

import re

from mtgr_conformance.cases import load_suite
from mtgr_conformance.gate.edits import edits_between
from mtgr_conformance.gate.outline import outline

NEW_CASE = """cases:
  - id: added/{name}
    about: A case.
    covers: [{covers}]
    scene: main
    lines: |
      0:01     {line}
"""
DECISION = """id: "{id}"
by: suite
title: A decision
status: {status}
items:
  - id: "{id}.1"
    says: It is so.
    requirements: [{links}]
"""


def has_fault(report, *parts):
    return any(all(part in fault["message"] for part in parts) for fault in report["faults"])


def classes(report):
    return {change["subject"]: change["class"] for change in report["changes"]}


def witness(report, subject):
    return next(change["witness"] for change in report["changes"] if change["subject"] == subject)


def note(checkout, key, *entries):
    """Add entries to one of the lists of spec/format.yaml."""
    text = (checkout.root / "spec" / "format.yaml").read_text(encoding="utf-8")
    listed = "".join(f"  {entry.replace('...', 'A reason.')}\n" for entry in entries)
    checkout.write("spec/format.yaml", re.sub(rf"(?m)^{key}:( \[\])?\n", lambda _: f"{key}:\n{listed}", text))


def with_slip(checkout, code):
    """Wrap the reference's `replay`, with `state` as each game's final state."""
    path = checkout.root / "harness" / "mtgr_conformance" / "reference" / "__init__.py"
    wrapper = f"""
def _replay(self, data, sound=Reference.replay):
    states = sound(self, data)
    for state in states:
        {code}
    return states

Reference.replay = _replay
"""
    path.write_text(path.read_text(encoding="utf-8") + wrapper, encoding="utf-8")


def test_a_reworded_sentence_and_an_added_case_are_editorial(checkout):
    checkout.edit("spec/object-events.yaml", "says that an object becomes tapped", "taps an object")
    checkout.write("cases/valid/added.yaml", NEW_CASE.format(name="pass", covers="statement.pass", line='"B" pass $7'))
    report = checkout.gate("--update")
    assert (report["passed"], report["class"], report["changes"]) == (True, "editorial", [])
    assert (report["base"]["why"], report["records_compared"]) == ("the last commit", 0)


def test_reordered_words_and_a_moved_requirement_are_editorial(checkout):
    checkout.edit("spec/choices.yaml", "[white, blue, black, red, green]", "[green, red, black, blue, white]")
    checkout.edit("spec/object-events.yaml", "<action:companion|suspend|plot>", " <action:plot|companion|suspend>")
    moved = re.search(r"(?s)  - id: statement.pass\n.*?\n\n", (checkout.root / "spec/player-events.yaml").read_text())[
        0
    ]
    checkout.edit("spec/player-events.yaml", moved, "")
    checkout.edit("spec/game-events.yaml", "requirements:\n", f"requirements:\n{moved}")
    report = checkout.gate()
    assert (report["passed"], report["class"], report["changes"]) == (True, "editorial", [])
    assert report["records_compared"] > report["cases"]


def test_a_removed_rule_cause_is_breaking_even_when_its_cases_went_too(checkout):
    cases = load_suite(checkout.root).cases
    gone = {case.id for case in cases.values() if b"rule:lore" in case.data}
    gone |= {case.id for case in cases.values() if case.neighbour in gone}
    checkout.drop_cases(gone)
    checkout.edit("spec/lines.yaml", "      - lore\n", "")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "1.1"')
    checkout.write("decisions/S9001.yaml", DECISION.format(id="S9001", status="proposed", links="line.rule-name"))
    checkout.write("decisions/S9002.yaml", DECISION.format(id="S9002", status="accepted", links="statement.tap"))
    report = checkout.gate()
    assert classes(report) == {"line.rule-name": "breaking"}
    found = witness(report, "line.rule-name")
    assert found["text"].endswith("by rule:lore") and len(found["context"]) == 1
    assert (found["what"], found["before"]) == ("is now refused", "valid")
    assert has_fault(report, "needs an accepted decision", "S9001 is proposed")
    assert has_fault(report, "needs a new or changed case")
    assert has_fault(report, "major step", "to 2.0")
    assert gone and all(has_fault(report, f"the case {name} has gone") for name in gone)
    assert has_fault(report, "0020.1: its example does not parse")


def test_an_optional_clause_made_required_is_breaking_whatever_no_change_says(checkout):
    before = outline(load_suite(checkout.root))["requirements"]
    checkout.edit("spec/player-events.yaml", "roll [d<sides:SIDES>]", "roll d<sides:SIDES>")
    digest = edits_between(before, outline(load_suite(checkout.root))["requirements"]).changed["statement.roll"]
    note(checkout, "no_change", f'- {{requirement: statement.roll, digest: "{digest}", reason: ...}}')
    report = checkout.gate()
    assert classes(report) == {"statement.roll": "breaking"}
    assert re.fullmatch(r'\d:\d\d +"A" roll \d', witness(report, "statement.roll")["text"])
    assert has_fault(report, "`no_change` says that statement.roll changes no answer, but it does")


def test_each_of_several_edits_gets_its_own_class(checkout):
    checkout.edit("spec/choices.yaml", "red, green]", "red, green, purple]")
    checkout.edit(
        "spec/player-events.yaml", "<player:STR> shuffle\n    cause: required", "<player:STR> shuffle\n    cause: none"
    )
    checkout.edit("spec/player-events.yaml", "'[1-9][0-9]*'", "'[1-9][0-9]*|7'")
    report = checkout.gate()
    assert classes(report) == {
        "token.color": "additive",
        "statement.shuffle": "breaking",
        "token.sides": "unclassified",
    }
    assert report["class"] == "breaking"


def test_an_edit_with_no_witness_fails_until_the_editor_says_why(checkout):
    checkout.edit("spec/player-events.yaml", "'[1-9][0-9]*'", "'[1-9][0-9]*|7'")
    report = checkout.gate()
    [fault] = report["faults"]
    assert (report["class"], fault["file"]) == ("unclassified", "spec/player-events.yaml")
    note(checkout, "no_change", fault["add"])
    report = checkout.gate()
    assert (report["passed"], classes(report)) == (True, {"token.sides": "editorial"})


def test_a_removed_statement_passes_with_all_that_a_break_needs(checkout):
    cases = load_suite(checkout.root).cases
    spec = (checkout.root / "spec/player-events.yaml").read_text(encoding="utf-8")
    wave = re.search(r"(?s)  - id: statement.mulligan\n.*?\n\n", spec)[0].replace("mulligan", "wave")
    checkout.edit("spec/player-events.yaml", "requirements:\n", f"requirements:\n{wave}")
    checkout.commit()
    checkout.write("spec/player-events.yaml", spec)
    checkout.write("decisions/S9001.yaml", DECISION.format(id="S9001", status="accepted", links="nest.step"))
    edit = 'from: added/pass, replace: "pass", with: "wave", check: 1, decisions: ["S9001.1"]'
    checkout.write("cases/valid/added.yaml", NEW_CASE.format(name="pass", covers="nest.step", line='"B" pass'))
    checkout.write(
        "cases/invalid/added.yaml", f"cases:\n  - {{id: added/wave, about: Gone., covers: [nest.step], {edit}}}\n"
    )
    note(checkout, "retired", "- {id: statement.wave, reason: Decision S9001 removes it.}")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "2.0"')
    report = checkout.gate("--update")
    assert (report["faults"], classes(report)) == ([], {"statement.wave": "breaking"})
    assert report["cases"] == len(cases) + 2


def test_an_edit_to_replay_is_breaking_even_with_new_goldens_and_from_an_installed_command(checkout):
    with_slip(checkout, 'state.pop("day_night", None)')
    report = checkout.gate("--update", cwd=checkout.root / "spec")
    assert report["updated"] and all("day_night" in it["differences"][0] for it in report["updated"])
    assert (report["class"], report["passed"]) == ("breaking", False)
    assert {change["witness"]["what"] for change in report["changes"]} == {"has another state"}
    assert has_fault(report, "major step")


def test_a_mend_needs_a_case_and_no_step(checkout):
    with_slip(checkout, 'state["turn"] += b"-2147483647" in data')
    checkout.commit()
    checkout.git("checkout", "HEAD^", "--", "harness")
    report = checkout.gate()
    assert (report["class"], len(report["faults"])) == ("unclassified", 1)
    assert has_fault(report, "no case says which answer is right")

    line = '"A" life 20 -> -2147483647 by ?'
    checkout.write("cases/valid/added.yaml", NEW_CASE.format(name="life", covers="replay.sets-game", line=line))
    report = checkout.gate("--update")
    assert (report["passed"], report["class"], report["changes"][0]["cases"]) == (True, "mended", ["added/life"])


def test_a_binding_case_that_becomes_open_is_breaking(checkout):
    case = NEW_CASE.format(name="roll", covers="statement.roll", line='"B" roll d77 3')
    checkout.write("cases/valid/added.yaml", case)
    checkout.commit()
    point = "{id: open.d77, says: It is open., basis: parser, upstream: accepts, line_matching: ' d77 '"
    lines = "".join(f"    {member}\n" for member in point[1:].split(", "))
    checkout.edit(
        "spec/open.yaml", "requirements:\n", f'requirements:\n  -{lines[3:]}    example: |\n      "B" roll d77 3\n'
    )
    (checkout.root / "cases/valid/added.yaml").unlink()
    checkout.write("cases/open/added.yaml", case.replace("statement.roll", "open.d77"))
    report = checkout.gate()
    assert classes(report) == {"open.d77": "breaking"}
    assert witness(report, "open.d77")["what"] == "was binding, and is now open"
    assert has_fault(report, "major step")
