"""Edits to sentences, decisions and bases, and those that need nothing."""

import pytest

from mtgr_conformance.gate.sentences import Speller
from support import ROOT

SPELLER = Speller(ROOT, ROOT)


def test_a_reversed_sentence_passes_but_is_shown_beside_its_example_and_counted(checkout):
    checkout.edit("spec/checks.yaml", "Times never decrease", "Times may decrease")
    checkout.edit("decisions/0020.yaml", "attacker without vigilance gets", "attacker without vigilence gets")
    checkout.edit("decisions/0020.yaml", "A review showed", "::error::No review by @someone showed ##[error]")
    checkout.edit("spec/tokens.yaml", "requirements:\n", "# A comment.\nrequirements:\n")
    done = checkout.run()
    assert done.returncode == 0, done.stdout
    file, line = checkout.line_of("spec/checks.yaml", "Times may")
    shown = f"to review: check.time-order says ({file}:{line})\n    Times [-never-] {{+may+}} decrease.\n      | "
    assert shown in done.stdout
    assert "[-vigilance-] {+vigilence+}" in done.stdout
    assert "spec/tokens.yaml: edited in its comments or layout" in done.stdout
    assert "##[" not in done.stdout
    assert " 0 records compared." in done.stdout
    assert done.stdout.endswith("The edit is editorial: no answer changes. 3 sentences to review. Revision 1.0.\n")


def test_a_reordering_a_moved_requirement_and_an_added_case_pass_with_nothing_to_record(checkout):
    checkout.edit("spec/choices.yaml", "[white, blue, black, red, green]", "[green, red, black, blue, white]")
    checkout.edit("spec/object-events.yaml", "<action:companion|suspend|plot>", " <action:plot|companion|suspend>")
    checkout.edit("decisions/0022.yaml", "clause.entering, statement.cast", "statement.cast, clause.entering")
    moved = checkout.entry("spec/player-events.yaml", "statement.pass")
    checkout.edit("spec/player-events.yaml", moved, "")
    checkout.edit("spec/game-events.yaml", "requirements:\n", f"requirements:\n{moved}")
    checkout.add_case("pass", "statement.pass", '"B" pass $7')
    report = checkout.gate("--update")
    assert (report["faults"], report["class"], report["changes"]) == ([], "editorial", [])
    assert report["records_compared"] > report["cases"]
    named = {(edit["subject"], edit["what"]) for edit in report["edits"]}
    assert {("token.color", "reordered"), ("statement.pass", "moved from spec/player-events.yaml")} <= named
    assert [update["cause"] for update in report["updated"]] == ["the case is new"]


def test_a_decisions_substance_and_a_basis_change_only_by_a_later_decision_or_a_reason(checkout):
    checkout.edit("decisions/0020.yaml", "attacker without vigilance gets", "attacker with vigilance gets")
    checkout.edit("decisions/0020.yaml", "caught_by: state", "caught_by: unobservable")
    checkout.edit("decisions/0045.yaml", "status: accepted", "status: rejected")
    checkout.edit("decisions/0022.yaml", "outcome_only: true\n", "")
    checkout.edit("decisions/0006.yaml", "statement.add, ", "")
    checkout.edit("decisions/0025.yaml", "    ours: true\n", "    ours: false\n")
    checkout.edit_entry("spec/checks.yaml", "check.time-order", "basis: parser", "basis: decision")
    report = checkout.gate()
    assert report["class"] == "unclassified"
    line = checkout.line_of("decisions/0020.yaml", "with vigilance gets")
    assert report.place("0020 changes in substance (0020.3 says, 0020.r2 caught_by)") == line
    assert report.fault("0045 changes in substance (status)")
    assert report.fault("0022 changes in substance (outcome_only)")
    assert report.fault("0006 changes in substance", " requirements)")
    assert report.fault("0025 changes in substance", " ours)")
    assert report.fault("the basis of check.time-order goes from `parser` to `decision`")
    assert len(report["faults"]) == 6

    # Our own decision can amend one, but cannot make a requirement the maintainers'.
    checkout.add_decision("S0100", "check.time-order", '    amends: ["0045"]\n    weakens: [none/such]\n')
    checkout.note("amended", *(fault["add"] for fault in report.faults("decision 00") if "0045" not in fault["add"]))
    checkout.edit("decisions/0020.yaml", "with vigilance gets", "with vigilance never gets")
    left = [fault["message"][:26] for fault in checkout.gate()["faults"]]
    assert left == ["accepted decision 0020 cha", "the basis of check.time-or"]


@pytest.mark.parametrize(
    ("before", "after", "is_spelling"),
    [
        ("It is writen so.", "It is written so.", True),
        ("the the rule", "The rule", True),
        ("a object, that", "an object that", True),
        ("teh rule", "the rule", True),
        ("It can not be.", "It cannot be.", True),
        ("It is not so.", "It is now so.", False),
        ("It is never so.", "It is ever so.", False),
        ("It can be.", "It can't be.", False),
        ("It is legal.", "It is illegal.", False),
        ("Eight causes", "Eighty causes", False),
        ("check 19", "check 18", False),
        ("It gets `tap`.", "It gets `tapp`.", False),
        ("on the top", "on the tap", False),
        ("It comes before.", "It comes.", False),
        ("A then B", "B then A", False),
    ],
)
def test_what_counts_as_spelling(before, after, is_spelling):
    assert SPELLER.only_respells(before, after) == is_spelling
