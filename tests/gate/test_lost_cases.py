"""Edits that make the cases ask less, or settle what they left open."""

from mtgr_conformance.gate.render import as_text

FILE = "cases/invalid/check-10.yaml"
STORED = "derived-compared/capital-counters-after-digit"


def test_loosened_cases_need_a_decision_of_ours_that_names_each(checkout):
    loose = "problems: [{check: 10, line: any}, {check: 11, line: any}]"
    checkout.write(FILE, checkout.read(FILE).replace("\n    check: 10\n", f"\n    {loose}\n"))
    checkout.add_decision("S0100", "check.old-life", "    weakens: ['*', check-10/life-too-high]\n")
    report = checkout.gate()
    assert report["class"] == "weakened"
    assert set(report.weakened().values()) == {"now accepts check 10 at any line or check 11 at any line"}
    [fault] = report["faults"]
    unnamed = [name for name in report.weakened() if name != "check-10/life-too-high"]
    assert len(unnamed) > 2 and fault["add"] == f"weakens: [{', '.join(unnamed)}]"


def test_a_case_is_weakened_when_it_is_retired_hollowed_or_sent_to_fewer_operations(checkout):
    checkout.add_case("roll", "statement.roll", '"B" roll d6 3')
    checkout.add_decision("S0100", "check.old-life", "    weakens: [check-10/life-stale]\n")
    checkout.commit()
    checkout.drop_cases(["check-10/life-stale", "derived-compared/old-life-old-plus-65536"])
    checkout.retire("check-10/life-stale", "Redundant.")
    checkout.edit_entry(FILE, "check-10/life-too-low", """'"B" life 20 -> -2'""", """'"A" life 20 -> 17'""")
    checkout.edit_entry(FILE, "check-10/life-too-low", """'"B" life 19 -> -2'""", """'"A" life 21 -> 17'""")
    checkout.edit_entry(FILE, "check-10/life-of-other-player", "check: 10", "problems: [{check: 10}]")
    name = "mana/lose-mana-without-player"
    checkout.edit_entry("cases/invalid/mana.yaml", name, "check: 1", "check: 1\n    parses: true")
    checkout.edit("cases/valid/added.yaml", "roll d6 3", "roll 3")
    checkout.edit("cases/invalid/derived-compared.jsonl", "+1 M", "M")
    checkout.add_decision("S0101", "check.old-life", "    weakens: ['derived-*/old-life-*']\n")
    report = checkout.gate()
    assert report.weakened() == {
        "added/roll": "has another record",
        "check-10/life-stale": "is gone",
        "check-10/life-too-low": "has another record",
        STORED: "has another record",
        "derived-compared/old-life-old-plus-65536": "is gone",
        name: "no longer goes to parse",
    }
    unnamed = report.fault("weakening 5 cases")["add"]
    assert "check-10/life-stale" in unnamed, "an old decision excuses nothing new"
    assert STORED in unnamed and f": {STORED} has another record\n" in as_text(report)


def test_deleting_a_case_needs_only_the_decision_that_names_it(checkout):
    checkout.drop_cases(["check-10/life-stale"])
    checkout.add_decision("S0100", "check.old-life", "    weakens: [check-10/life-stale]\n")
    report = checkout.gate()
    assert (report["faults"], report.weakened()) == ([], {"check-10/life-stale": "is gone"})


def test_opening_a_point_and_closing_it_each_need_a_decision_and_no_step(checkout):
    checkout.add_case("roll", "statement.roll", '"B" roll d77 3')
    checkout.commit()
    points, valid = checkout.read("spec/open.yaml"), checkout.read("cases/valid/added.yaml")
    checkout.add_requirement(
        "spec/open.yaml", '"B" roll d77 3', id="open.d77", upstream="accepts", line_matching="' d77 '"
    )
    checkout.write("cases/open/added.yaml", valid.replace("statement.roll", "open.d77"))
    (checkout.root / "cases/valid/added.yaml").unlink()
    checkout.add_decision("S0100", "statement.roll", "    weakens: [added/roll]\n")
    report = checkout.gate()
    assert (report["faults"], report["class"]) == ([], "weakened")
    assert [(case["how"], case["item"]) for case in report["lost_cases"]] == [("is now open", "S0100.1")]

    checkout.commit()
    checkout.write("spec/open.yaml", points)
    checkout.write("cases/valid/added.yaml", valid)
    (checkout.root / "cases/open/added.yaml").unlink()
    report = checkout.gate("--update")
    assert report["faults"] == [report.fault("closing open.d77 needs a binding case")]
    checkout.add_decision("S0101", "statement.roll")
    checkout.append("cases/valid/added.yaml", '    decisions: ["S0101.1"]\n')
    report = checkout.gate()
    assert (report["faults"], report.classes()) == ([], {"open.d77": "settled"})


def test_a_case_that_ends_with_a_version_is_listed_and_is_weakened_unless_its_own_subject_changed(checkout):
    checkout.add_case("own", "statement.pass", '"B" pass $7')
    checkout.add_case("other", "statement.roll", '"B" pass $8\n      0:01     "B" roll 3')
    edit = "about: No., covers: [statement.roll], from: added/other, replace: 'roll 3', with: 'roll', check: 1"
    checkout.write("cases/invalid/added.yaml", f"cases:\n- {{id: added/made-from-other, {edit}}}\n")
    checkout.conform("gate", "--update", "--base", "HEAD")
    checkout.commit()
    checkout.edit(
        "spec/format.yaml", '  - version: "0.3.0"\n', '  - version: "0.3.0"\n  - {version: "0.4.0", draft: true}\n'
    )
    checkout.append("spec/player-events.yaml", '\n  - id: statement.pass\n    since: "0.4.0"\n    ending: nothing\n')
    report = checkout.gate()
    assert report.place("the list of carried cases is out of date")[0] == "cases/carried/0.4.0.jsonl"
    assert [version["class"] for version in report["format_versions"]] == ["editorial", "breaking"]
    lost = {case["case"]: (case["weakened"], case["made_from"]) for case in report["lost_cases"]}
    assert lost["added/own"] == (False, None)
    assert lost["added/other"] == (True, None) and lost["added/made-from-other"] == (True, "added/other")
    assert "added/made-from-other in 0.4.0 ends with added/other\n" in as_text(report)
    assert "added/own" not in report.fault("weakening")["add"]
    assert report.fault('statement.pass needs a new item of an accepted decision with `since: "0.4.0"`')
