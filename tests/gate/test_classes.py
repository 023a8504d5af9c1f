"""What the gate says of each kind of change to the format, in a real repository."""

import re

from mtgr_conformance.gate.render import as_markdown, as_text

EVENTS = "spec/player-events.yaml"
NO_DECISION = "needs a new item of an accepted decision"


def test_the_pages_new_rule_cause_fails_alone_and_passes_with_decision_case_and_revision(checkout):
    assert [done.returncode for done in checkout.walk("Adding a decision")] == [1, 0]


def test_the_pages_functions_are_bound_to_their_requirements(checkout, tmp_path):
    assert list(checkout.walk("Binding a function")) == []
    scene = checkout.suite().scenes["main"]
    lines = ['#1 "Bear Cub" tap by ?', '#1 "Bear Cub" toggle by ?']
    (tmp_path / "toggled.mtgr").write_text(scene.fill([], [f"0:01     {line}" for line in lines])[0])
    (tmp_path / "tapped.mtgr").write_text(scene.fill([], [f"0:01     {lines[0]}"])[0])
    states = [checkout.conform("show", "--state", tmp_path / name).stdout for name in ("toggled.mtgr", "tapped.mtgr")]
    assert states[0].count('"tapped":true') == states[1].count('"tapped":true') - 1

    lines = ['#1 "Bear Cub" move battlefield -> graveyard by ?', lines[1]]
    (tmp_path / "dead.mtgr").write_text(scene.fill([], [f"0:01     {line}" for line in lines])[0])
    assert "#1 is not on the battlefield" in checkout.conform("check", tmp_path / "dead.mtgr").stdout


def test_a_removed_rule_cause_is_breaking_even_when_its_cases_went_too(checkout):
    gone = checkout.drop_cases([case.id for case in checkout.suite().cases.values() if b"rule:lore" in case.data])
    checkout.edit("spec/lines.yaml", "      - lore\n", "")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "1.1"')
    checkout.add_decision("S0100", "line.rule-name", status="proposed")
    checkout.add_decision("S0101", "statement.tap")
    report = checkout.gate()
    assert report.classes() == {"line.rule-name": "breaking"}
    witness = report.change("line.rule-name")["witness"]
    assert witness["text"].endswith("by rule:lore") and len(witness["context"]) == 1
    assert (witness["what"], witness["before"]) == ("is now refused", "valid")
    assert re.search(r"```text\n[^`]*by rule:lore\n[^`]*```", as_markdown(report))
    assert report.fault(NO_DECISION, "S0100 is proposed")
    assert report.fault("needs a new or changed case")
    assert report.fault("major step", "to 2.0")
    assert gone and all(report.faults(f"the case {name} has gone") for name in gone)
    assert report.fault("0020.1", "example does not parse")


def test_each_of_several_edits_gets_its_own_class_and_one_with_no_witness_is_left_for_review(checkout):
    checkout.edit("spec/choices.yaml", "red, green]", "red, green, purple]")
    checkout.edit("spec/lines.yaml", "      - day-night\n", "      - day-night\n      - phasing\n")
    checkout.edit(EVENTS, "shuffle\n    cause: required", "shuffle\n    cause: none")
    checkout.edit(EVENTS, "'[1-9][0-9]*'", "'[1-9][0-9]*|7'")
    report = checkout.gate()
    assert report.classes() == {
        "token.color": "additive",
        "line.rule-name": "additive",
        "statement.shuffle": "breaking",
    }
    assert (report["class"], report["unwitnessed"]) == ("breaking", ["token.sides"])
    assert "to review: 1 edited rule with no witness\n    token.sides\n" in as_text(report)
    assert len(report.faults(NO_DECISION)) == 3


def test_an_edit_to_a_check_or_to_replay_is_named_for_the_answers_that_it_changes(checkout):
    checkout.edit_entry("spec/checks.yaml", "check.old-poison", "poison: old", "poison: new")
    checkout.edit("spec/replay.yaml", "[untap], sets: {object.tapped: false}", "[untap], sets: {object.tapped: true}")
    assert checkout.gate().classes() == {"replay.sets-object": "breaking", "check.old-poison": "breaking"}


def test_a_renamed_zone_and_a_new_required_field_fail_and_every_case_that_they_break_is_named(checkout):
    cases = [case for case in checkout.suite().cases.values() if case.kind == "valid"]
    checkout.edit_entry("spec/tokens.yaml", "token.zone-name", "ante", "stake")
    entry = checkout.entry("spec/object-events.yaml", "statement.reveal")
    checkout.edit("spec/object-events.yaml", entry, re.sub(r"(?m)(syntax: .* reveal)", r"\1 <count:INT>", entry))
    report = checkout.gate()
    assert report.classes() == {"token.zone-name": "breaking", "statement.reveal": "breaking"}
    failing = {fault["case"] for fault in report["faults"]}
    for word in (rb" ante\b", rb'[\d"] reveal\b'):
        broken = [case for case in cases if re.search(word, case.data)]
        assert any(case.derived for case in broken) and {case.id for case in broken} <= failing


def test_a_change_needs_a_new_item_that_its_case_names_and_is_shown_once(checkout):
    checkout.edit("spec/lines.yaml", "      - day-night\n", "      - day-night\n      - phasing\n")
    checkout.edit("decisions/0020.yaml", "requirements: [", "requirements: [token.mood, ")
    checkout.add_case("phasing", "line.rule-name", '#2 "Crusade" unattach by rule:phasing', "0020.1")
    checkout.add_requirement(EVENTS, '"A" wave glad', id="token.mood", defines="MOOD", called="a mood", words="[glad]")
    syntax = "<player:STR> wave <mood:MOOD>"
    checkout.add_requirement(EVENTS, '"A" wave glad', id="statement.wave", group="event", cause="none", syntax=syntax)
    checkout.add_case("wave", "statement.wave", '"A" wave glad', "S0100.1")
    checkout.add_decision("S0100", "statement.wave, line.rule-name")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "1.1"')
    report = checkout.gate("--update")
    changes = [(change["subjects"], change["cases"]) for change in report["changes"]]
    assert changes == [(["line.rule-name"], ["added/phasing"]), (["token.mood", "statement.wave"], ["added/wave"])]
    assert [fault["message"] for fault in report["faults"]] == [
        f"the additive change to line.rule-name {NO_DECISION} that links it; "
        "no case that shows it, such as added/phasing, names S0100.1 in its `decisions`",
        f"the additive change to token.mood {NO_DECISION} that links it",
    ]


def test_a_removed_statement_passes_with_all_that_a_break_needs(checkout):
    spec, syntax = checkout.read(EVENTS), "<player:STR> wave"
    checkout.add_requirement(EVENTS, '"A" wave', id="statement.wave", group="event", cause="none", syntax=syntax)
    checkout.commit()
    checkout.write(EVENTS, spec)
    checkout.add_decision("S0100", "nest.step")
    edit = 'from: added/pass, replace: "pass", with: "wave", check: 1, decisions: ["S0100.1"]'
    checkout.add_case("pass", "nest.step", '"B" pass')
    checkout.write("cases/invalid/added.yaml", f"cases:\n- {{id: added/wave, about: No., covers: [nest.step], {edit}}}")
    checkout.retire("statement.wave", "Decision S0100 removes it.")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "2.0"')
    report = checkout.gate("--update")
    assert (report["faults"], report.classes()) == ([], {"statement.wave": "breaking"})


def test_a_decided_rename_does_not_hide_a_reversed_stack(checkout):
    """It is run as an installed command would be, from a subfolder."""
    checkout.edit(EVENTS, "<player:STR> lose-mana", "<player:STR> drain-mana")
    for path in [*checkout.root.glob("cases/*/*.yaml"), checkout.root / EVENTS]:
        path.write_text(re.sub(r"(?<![-/.])lose-mana(?!-)", "drain-mana", path.read_text("utf-8")), "utf-8")
    lines = '"A" add {G} by #1\n      0:01     "A" drain-mana {G} by ?'
    checkout.add_case("drain", "statement.lose-mana", lines, "S0100.1")
    checkout.add_decision("S0100", "statement.lose-mana")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "2.0"')
    checkout.slip('state.get("stack", []).reverse(); state["turn"] += "stack" in state')
    report = checkout.gate("--update", cwd=checkout.root / "spec")
    assert report.classes() == dict.fromkeys(["statement.lose-mana", "game.stack", "game.turn"], "breaking")
    assert not report.faults("change to statement.lose-mana") and not report["lost_cases"]
    assert report.fault(f"the breaking change to game.stack {NO_DECISION}", "replay.play-cast")


def test_a_bug_fix_needs_a_case_of_its_own_and_no_step(checkout):
    checkout.read_all_generated_records()
    checkout.slip('state["turn"] += b"-2147483647" in data; state["players"][0]["poison"] += b" 2147483647" in data')
    checkout.commit()
    checkout.git("checkout", "HEAD^", "--", "harness")
    checkout.add_case("life", "replay.sets-game", '"A" life 20 -> -2147483647 by ?')
    report = checkout.gate("--update")
    assert report.classes() == {"game.turn": "fixed", "player.poison": "unclassified"}
    assert report.change("game.turn")["cases"] == ["added/life"]
    assert report["faults"] == [report.fault("answers differently for player.poison, and no case says which")]


def test_an_edit_to_the_code_is_never_editorial(checkout):
    checkout.edit("harness/mtgr_conformance/runner/judging.py", "self.outcome in FAILURES", "False")
    checkout.append("harness/mtgr_conformance/reports/templates/badge.svg", "\n")
    report = checkout.gate()
    assert (report["class"], len(report["code"])) == ("unclassified", 2)
    assert "\n    harness/mtgr_conformance/runner/judging.py\n" in as_text(report)
    assert "To review: 2 code files." in as_text(report) and "editorial" not in as_text(report)


def test_a_bug_that_only_a_stored_case_shows_fails_the_gate(checkout):
    forgiving = """
def _lint(self, data, sound=Reference.lint):
    lint = sound(self, data)
    return lint._replace(problems=[]) if b" life 65538 -> 2 " in data else lint

Reference.lint = _lint
"""
    checkout.append("harness/mtgr_conformance/reference/__init__.py", forgiving)
    assert [fault["case"] for fault in checkout.gate()["faults"]] == ["derived-compared/old-life-old-plus-65536"]
