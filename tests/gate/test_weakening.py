"""Edits that make the cases ask less."""

from mtgr_conformance.gate.render import as_markdown, as_text

FILE = "cases/invalid/check-10.yaml"


def how(report):
    return {it["case"]: it["how"] for it in report["weakened"]}


def test_loosened_cases_need_a_decision_of_ours_that_names_them_and_the_lost_mutants_are_shown(checkout):
    loose = "problems: [{check: 10, line: any}, {check: 11, line: any}]"
    for path in checkout.root.glob("cases/invalid/*.yaml"):
        path.write_text(path.read_text("utf-8").replace("\n    check: 10\n", f"\n    {loose}\n"), "utf-8")
    report = checkout.gate()
    assert report["class"] == "weakened"
    assert set(how(report).values()) == {"now accepts check 10 at any line or check 11 at any line"}
    assert "check.old-life: renumber" in report["mutants"]["escaped"]
    assert "\n      check.old-life: renumber\n" in as_text(report)
    assert "check.old-life: renumber" in as_markdown(report)
    [fault] = report["faults"]
    assert fault["add"] == f"weakens: [{', '.join(how(report))}]"

    first, *others = how(report)
    checkout.add_decision("S0100", "check.old-life", f"    weakens: ['*', {', '.join(others)}]\n")
    assert [fault["add"] for fault in checkout.gate()["faults"]] == [f"weakens: [{first}]"]


def test_a_case_is_weakened_when_it_is_retired_copied_hollowed_or_sent_to_fewer_operations(checkout):
    checkout.add_case("roll", "statement.roll", '"B" roll d6 3')
    checkout.add_case("pass", "statement.pass", '"B" pass')
    checkout.add_case("other", "statement.pass", '"B" pass $3')
    checkout.add_decision("S0100", "check.old-life", "    weakens: [check-10/life-stale]\n")
    checkout.commit()
    checkout.drop_cases({"check-10/life-stale"})
    checkout.note("retired", "- {id: check-10/life-stale, reason: Redundant.}")
    checkout.edit_entry(FILE, "check-10/life-too-low", """'"B" life 20 -> -2'""", """'"A" life 20 -> 17'""")
    checkout.edit_entry(FILE, "check-10/life-too-low", """'"B" life 19 -> -2'""", """'"A" life 21 -> 17'""")
    checkout.edit_entry(FILE, "check-10/life-of-other-player", "check: 10", "check: 10\n    parses: true")
    checkout.edit_entry(
        "cases/invalid/mana.yaml", "mana/lose-mana-without-player", "check: 1", "check: 1\n    parses: true"
    )
    checkout.edit("cases/valid/added.yaml", "roll d6 3", "roll 3")
    checkout.edit("cases/valid/added.yaml", '"B" pass $3', '"B" pass $4')
    report = checkout.gate()
    assert how(report) == {
        "added/roll": "no longer shows statement.roll ([d<sides:SIDES>] present)",
        "check-10/life-stale": "is gone",
        "check-10/life-too-low": "now repeats check-10/life-too-high",
        "mana/lose-mana-without-player": "no longer goes to parse",
    }
    assert "check-10/life-stale" in report.fault("weakening 4 cases")["add"], "an old decision excuses nothing new"
    assert ("added/other", "lines") in {(edit["subject"], edit["key"]) for edit in report["edits"]}


def test_a_case_made_open_passes_with_a_decision_and_no_step(checkout):
    checkout.add_case("roll", "statement.roll", '"B" roll d77 3')
    checkout.commit()
    point = "id: open.d77, says: It is open., basis: parser, upstream: accepts, line_matching: ' d77 '"
    lines = "".join(f"    {member}\n" for member in point.split(", "))
    entry = f'  -{lines[3:]}    example: |\n      "B" roll d77 3\n'
    checkout.edit("spec/open.yaml", "requirements:\n", f"requirements:\n{entry}")
    checkout.write(
        "cases/open/added.yaml", checkout.read("cases/valid/added.yaml").replace("statement.roll", "open.d77")
    )
    (checkout.root / "cases/valid/added.yaml").unlink()
    checkout.add_decision("S0100", "open.d77", "    weakens: [added/roll]\n")
    report = checkout.gate()
    assert (report["faults"], report["class"], report.classes()) == ([], "weakened", {"open.d77": "weakened"})
    assert [(it["how"], it["item"]) for it in report["weakened"]] == [("is now open", "S0100.1")]


def test_a_rule_that_derives_fewer_cases_weakens_the_suite(checkout):
    """One stand-in rule takes the place of the real ones, which take seconds."""
    name = "harness/mtgr_conformance/cases/suite.py"
    rule = """
from dataclasses import replace
Suite._derived = lambda self, globs: {
    f"derived-copy/{n}": replace(self.written["move/top-1"], id=f"derived-copy/{n}", derived=True) for n in range(3)
}
"""
    checkout.write(name, checkout.read(name) + rule)
    checkout.commit()
    checkout.edit(name, "range(3)", "range(1)")
    checkout.add_decision("S0100", "token.nth", '    weakens: ["*-copy/2"]\n')
    report = checkout.gate()
    assert [(it["case"], it["item"]) for it in report["weakened"]] == [
        ("derived-copy/1", None),
        ("derived-copy/2", "S0100.1"),
    ]
