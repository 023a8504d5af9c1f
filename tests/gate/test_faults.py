"""The faults that the gate finds in a working tree by itself."""

from mtgr_conformance.gate.render import as_text


def test_an_edited_golden_fails_and_update_fixes_goldens_but_no_verdict_and_no_other_file(checkout):
    golden = "cases/golden/move/top-nth.json"
    checkout.edit(golden, '"nth":3', '"nth":4')
    checkout.git("mv", "cases/golden/0020/completely-prevented.json", "cases/golden/0020/stray.json")
    checkout.write("cases/golden/mine.json", '{"notes": 1}')
    wrong = "cases:\n- {id: added/wrong, about: It is not., covers: [nest.step], scene: body}\n"
    checkout.write("cases/valid/added.yaml", wrong)
    report = checkout.gate()
    assert report.place("nth was 4, and is now 3") == checkout.line_of(golden, '"nth":4')
    assert report.place("no valid case has this golden")[0] == "cases/golden/0020/stray.json"
    assert report.place("completely-prevented has no golden; ")[0].startswith("cases/valid/")

    report = checkout.gate("--update")
    assert sorted(update["action"] for update in report["updated"]) == ["added", "removed", "rewritten"]
    assert report.place("is written as valid") == ("cases/valid/added.yaml", 2)
    assert report.place("this is not a golden")[0] == "cases/golden/mine.json"
    checkout.git("reset", "-q")
    assert checkout.git("status", "--porcelain") == "?? cases/golden/mine.json\n?? cases/valid/added.yaml"


def test_every_file_that_breaks_its_schema_is_named(checkout):
    checkout.edit("spec/tokens.yaml", "    called: a time", "    caled: a time")
    checkout.edit("decisions/0045.yaml", "status: accepted", "status: done")
    checkout.retire("move/gone", '"…"')
    report = checkout.gate()
    assert report["class"] is None
    assert report.place("unknown key `caled`") == checkout.line_of("spec/tokens.yaml", "caled")
    assert report.place("`status`") == checkout.line_of("decisions/0045.yaml", "status:")
    assert report.place("give the reason in words")[0] == "spec/format.yaml"


def test_a_schema_that_is_itself_broken_is_a_fault(checkout):
    checkout.edit("spec/schemas/scenes.schema.json", '"type": "object"', '"type": "objects"')
    checkout.edit("spec/schemas/gate.schema.json", "#/$defs/witness", "#/$defs/witnesses")
    report = checkout.gate()
    assert report.place("not a valid schema: at $.type")[0] == "spec/schemas/scenes.schema.json"
    assert report.place("`$ref` names", "witnesses")[0] == "spec/schemas/gate.schema.json"


def test_every_broken_replace_text_is_named_in_one_run(checkout):
    checkout.edit_entry("cases/valid/check-10.yaml", "check-10/life", "life 20 -> 17", "life 20 -> 16")
    checkout.edit_entry("cases/invalid/mana.yaml", "mana/lose-mana-without-player", '"A" lose', '"C" lose')
    files = [fault["file"] for fault in checkout.gate().faults("`replace`")]
    assert {"cases/invalid/check-10.yaml", "cases/invalid/mana.yaml"} <= set(files)


def test_a_spec_that_the_code_cannot_follow_is_a_fault_in_the_spec(checkout):
    checkout.edit("spec/player-events.yaml", "life <old:SINT>", "life <was:SINT>")
    report = checkout.gate()
    assert (report["class"], report.place("`old`")[0]) == (None, "spec/checks.yaml")


def test_a_scene_edit_that_breaks_its_cases_is_not_called_editorial(checkout):
    checkout.edit("cases/scenes.yaml", 'new card #1 "Bear Cub" owner "A"', 'new card #1 "Bear" owner "A"')
    report = checkout.gate()
    text = as_text(report)
    assert len(report["faults"]) > 100 and report["class"] != "editorial"
    assert "more; `--format json` has all" in text
    assert "editorial" not in text


def test_a_checks_example_is_run(checkout):
    """It is a case, so an edit that breaks the check fails, and so does naming one that never meets the check."""
    suite = checkout.suite()
    [name, *_] = suite.spec.requirements["check.time-order"].data["example_cases"]
    case = suite.cases[name]
    last = case.data.decode().splitlines()[case.focus[-1] - 1]
    file = case.where.path.relative_to(checkout.root)
    checkout.edit_entry(file, name, f"{last}\n", f"{last}\n      0:00 {last.partition(' ')[2]}\n")
    checkout.edit_entry("spec/checks.yaml", "check.old-poison", "example_cases: [", "example_cases: [move/top-nth, ")
    checkout.edit_entry("spec/checks.yaml", "check.old-life", "failing_cases: [", "failing_cases: [move/top-1, ")
    report = checkout.gate()
    assert report.fault(f"check.time-order: its example `{name}` is not valid", "breaks check.time-order")
    assert report.fault("check.old-poison: its example `move/top-nth` does not exercise it")
    assert report.fault("check.old-life: its example `move/top-1` fails by")


def test_what_has_lost_its_cases_is_listed_all_at_once(checkout):
    suite = checkout.suite()
    gone = {case.id for name in ("check.library-size", "0025.1") for case in suite.covering(name)}
    gone |= {case.id for case in suite.cases.values() if b" ante" in case.data}
    checkout.drop_cases({*gone, "move/top-1"})
    # This one takes a gone invalid case's ID, and claims a token that it does not match.
    taken = "cases:\n- {id: move/top-1, about: A., covers: [token.zone-name], scene: main}\n"
    checkout.write("cases/valid/added.yaml", taken)
    checkout.edit("decisions/0020.yaml", '"tapped":false', '"tapped":true,"face":"x"')
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "0.9"')
    report = checkout.gate()
    assert report.place("matches the word ante") == checkout.line_of("spec/tokens.yaml", "id: token.zone-name")
    assert report.place("check.library-size: no invalid case")[0] == "spec/checks.yaml"
    assert report.place("item 0025.1 has no case")[0] == "decisions/0025.yaml"
    assert report.place("0045.r1 is no longer caught by rejection")[0] == "decisions/0045.yaml"
    assert report.place("0020.r2 is no longer caught by state")[0] == "decisions/0020.yaml"
    assert report.weakened()["move/top-1"] == "is now valid"
    assert report.place("the revision goes back") == checkout.line_of("spec/format.yaml", '"0.9"')
