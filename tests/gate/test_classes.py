"""What the gate says of each kind of change to the format, in a real repository."""

import re

from mtgr_conformance.cases import load_suite
from mtgr_conformance.gate.render import as_text

EVENTS = "spec/player-events.yaml"


def test_a_removed_rule_cause_is_breaking_even_when_its_cases_went_too(checkout):
    checkout.undo_shortcut("examples")
    cases = load_suite(checkout.root).written.values()
    gone = checkout.with_dependents({case.id for case in cases if b"rule:lore" in case.data})
    checkout.drop_cases(gone)
    checkout.edit("spec/lines.yaml", "      - lore\n", "")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "1.1"')
    checkout.add_decision("S0100", "line.rule-name", status="proposed")
    checkout.add_decision("S0101", "statement.tap")
    report = checkout.gate()
    assert report.classes() == {"line.rule-name": "breaking"}
    found = report.change("line.rule-name")["witness"]
    assert found["text"].endswith("by rule:lore") and len(found["context"]) == 1
    assert (found["what"], found["before"]) == ("is now refused", "valid")
    assert report.fault("needs an accepted decision", "S0100 is proposed")
    assert report.fault("needs a new or changed case")
    assert report.fault("major step", "to 2.0")
    assert gone and all(report.faults(f"the case {name} has gone") for name in gone)
    assert report.fault("0020.1", "example does not parse")


def test_each_of_several_edits_gets_its_own_class_and_no_change_excuses_only_one_with_no_witness(checkout):
    checkout.undo_shortcut("derivations")
    checkout.edit("spec/choices.yaml", "red, green]", "red, green, purple]")
    checkout.edit(EVENTS, "shuffle\n    cause: required", "shuffle\n    cause: none")
    checkout.edit(EVENTS, "'[1-9][0-9]*'", "'[1-9][0-9]*|7'")
    checkout.edit_entry("spec/checks.yaml", "check.old-poison", "poison: old", "poison: new")
    checkout.edit("spec/replay.yaml", "[untap], sets: {object.tapped: false}", "[untap], sets: {object.tapped: true}")
    report = checkout.gate()
    classes = {"token.color": "additive", "statement.shuffle": "breaking", "replay.sets-object": "breaking"}
    assert report.classes() == classes | {"token.sides": "unclassified", "check.old-poison": "breaking"}
    assert report["class"] == "breaking"

    checkout.git("checkout", "--", "spec/choices.yaml", "spec/checks.yaml", "spec/replay.yaml")
    entry = (
        f'- {{requirement: statement.shuffle, digest: "{report.change("statement.shuffle")["digest"]}", reason: ...}}'
    )
    checkout.note("no_change", report.fault("token.sides changed")["add"], entry)
    report = checkout.gate()
    assert report.classes() == {"token.sides": "editorial", "statement.shuffle": "breaking"}
    assert report.fault("`no_change` says that statement.shuffle changes no answer, but it does")
    assert not report.faults("token.sides")


def test_a_change_needs_a_new_item_that_its_case_names_and_a_case_of_a_new_token_shows_it(checkout):
    checkout.edit("spec/lines.yaml", "      - day-night\n", "      - day-night\n      - phasing\n")
    checkout.edit("decisions/0020.yaml", "A review showed", "A study showed")
    checkout.add_case(
        "phasing", "line.rule-name", '#2 "Crusade" unattach by rule:phasing', '    decisions: ["0020.1"]\n'
    )
    token = "{id: token.mood, says: A mood., basis: parser, defines: MOOD, called: a mood, words: [glad]"
    wave = "{id: statement.wave, says: Hi., basis: parser, group: event, cause: none, syntax: <p:STR> wave <m:MOOD>"
    for entry in (token, wave):
        lines = "".join(f"    {member}\n" for member in entry[1:].split(", "))
        checkout.edit(EVENTS, "requirements:\n", f'requirements:\n  -{lines[3:]}    example: |\n      "A" wave glad\n')
    checkout.add_case("wave", "statement.wave", '"A" wave glad', '    decisions: ["S0100.1"]\n')
    checkout.add_decision("S0100", "statement.wave, token.mood")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "1.1"')
    report = checkout.gate("--update")
    assert report.change("token.mood")["cases"] == report.change("statement.wave")["cases"] == ["added/wave"]
    lack = "the additive change to line.rule-name needs an accepted decision with a new or changed item that links it"
    assert [fault["message"] for fault in report["faults"]] == [lack]

    checkout.edit("decisions/S0100.yaml", "token.mood]", "token.mood, line.rule-name]")
    [fault] = checkout.gate()["faults"]
    assert fault["message"].endswith("such as added/phasing, names S0100.1 in its `decisions`")


def test_a_removed_statement_passes_with_all_that_a_break_needs(checkout):
    spec, wave = checkout.read(EVENTS), checkout.entry(EVENTS, "statement.mulligan").replace("mulligan", "wave")
    checkout.edit(EVENTS, "requirements:\n", f"requirements:\n{wave}")
    checkout.commit()
    checkout.write(EVENTS, spec)
    checkout.add_decision("S0100", "nest.step")
    edit = 'from: added/pass, replace: "pass", with: "wave", check: 1, decisions: ["S0100.1"]'
    checkout.add_case("pass", "nest.step", '"B" pass')
    checkout.write("cases/invalid/added.yaml", f"cases:\n- {{id: added/wave, about: No., covers: [nest.step], {edit}}}")
    checkout.note("retired", "- {id: statement.wave, reason: Decision S0100 removes it.}")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "2.0"')
    report = checkout.gate("--update")
    assert (report["faults"], report.classes()) == ([], {"statement.wave": "breaking"})


def test_a_decided_rename_does_not_hide_a_reversed_stack_and_goldens_are_grouped_by_cause(checkout):
    """It is run as an installed command would be, from a subfolder."""
    checkout.edit(EVENTS, "<player:STR> lose-mana", "<player:STR> drain-mana")
    for path in checkout.root.glob("cases/*/*.yaml"):
        path.write_text(re.sub(r"(?<![-/.])lose-mana(?!-)", "drain-mana", path.read_text("utf-8")), "utf-8")
    lines = '"A" add {G} by #1\n      0:01     "A" drain-mana {G} by ?'
    checkout.add_case("drain", "statement.lose-mana", lines, '    decisions: ["S0100.1"]\n')
    checkout.add_decision("S0100", "statement.lose-mana")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "2.0"')
    checkout.slip('state.get("stack", []).reverse(); state["turn"] += "stack" in state')
    report = checkout.gate("--update", cwd=checkout.root / "spec")
    assert report.classes() == dict.fromkeys(["statement.lose-mana", "game.stack", "game.turn"], "breaking")
    assert not report.faults("change to statement.lose-mana")
    assert report.fault("the breaking change to game.stack in the code needs an accepted decision", "replay.play-cast")
    assert report.change("game.stack")["witness"]["before"].startswith("$[0].stack[0] is ")
    turn, stack = "the breaking change to game.turn", "the breaking change to game.stack"
    causes = {frozenset(update["cause"].split(" and ")) - {"an edit to the case"} for update in report["updated"]}
    assert causes == {frozenset([turn]), frozenset([turn, stack]), frozenset(["the case is new"])}
    listed = [line for line in as_text(report).splitlines() if line.startswith(("    rewritten ", "    added "))]
    assert len(listed) <= 3 * len({update["cause"] for update in report["updated"]}) < len(report["updated"])


def test_a_mend_needs_a_case_of_its_own_and_no_step(checkout):
    checkout.undo_shortcut("derivations")
    checkout.slip('state["turn"] += b"-2147483647" in data; state["players"][0]["poison"] += b" 2147483647" in data')
    checkout.commit()
    checkout.git("checkout", "HEAD^", "--", "harness")
    checkout.add_case("life", "replay.sets-game", '"A" life 20 -> -2147483647 by ?')
    report = checkout.gate("--update")
    assert report.classes() == {"game.turn": "mended", "player.poison": "unclassified"}
    assert report.change("game.turn")["cases"] == ["added/life"]
    assert report["faults"] == [report.fault("answers otherwise for player.poison, and no case says which")]
