"""Edits to sentences, decisions and bases, and those that need nothing."""

from mtgr_conformance.gate.render import as_text

ERRATUM = 'errata:\n  - {date: "2030-01-01", says: A typo.}\n'


def add_erratum(checkout, decision):
    name = f"decisions/{decision}.yaml"
    checkout.write(name, checkout.read(name).partition("\nerrata:")[0] + "\n" + ERRATUM)


def test_a_sentence_is_shown_for_review_and_a_reordering_a_move_and_an_added_case_need_nothing(checkout):
    checkout.edit("spec/checks.yaml", "Times never decrease", "Times may decrease")
    checkout.edit("spec/checks.yaml", "The old value of", "The old##[error] value of")
    checkout.edit("spec/tokens.yaml", "requirements:\n", "# A comment.\nrequirements:\n")
    checkout.edit("spec/choices.yaml", "[white, blue, black, red, green]", "[green, red, black, blue, white]")
    checkout.edit(
        "decisions/0022.yaml", "clause.entering, statement.cast", "statement.cast, clause.entering, nest.step"
    )
    moved = checkout.entry("spec/player-events.yaml", "statement.pass")
    checkout.edit("spec/player-events.yaml", moved, "")
    checkout.edit("spec/game-events.yaml", "requirements:\n", f"requirements:\n{moved}")
    checkout.add_case("pass", "statement.pass", '"B" pass $7')
    report = checkout.gate("--update")
    assert (report["faults"], report["class"], report["changes"]) == ([], "editorial", [])
    assert report["records_compared"] > 100
    named = {(edit["subject"], edit["what"]) for edit in report["edits"]}
    assert {("token.color", "reordered"), ("statement.pass", "moved from spec/player-events.yaml")} <= named
    assert [update["file"] for update in report["updated"]] == ["cases/golden/added/pass.json"]

    text = as_text(report)
    file, line = checkout.line_of("spec/checks.yaml", "Times may")
    assert f"check.time-order says ({file}:{line})\n    Times [-never-] {{+may+}} decrease.\n      | " in text
    assert "spec/tokens.yaml: edited in its comments" in text and "##[" not in text
    assert text.endswith("The edit is editorial: no answer changes. To review: 2 sentences. Revision 1.0.")


def test_an_accepted_decision_changes_only_with_a_new_erratum_and_a_basis_only_with_a_reason(checkout):
    for decision in ("0020", "0022", "0023"):
        add_erratum(checkout, decision)
    checkout.commit()
    checkout.edit("decisions/0020.yaml", "attacker without vigilance gets", "attacker with vigilance gets")
    checkout.edit("decisions/0020.yaml", "caught_by: state", "caught_by: unobservable")
    checkout.edit("decisions/0045.yaml", "status: accepted", "status: superseded")
    checkout.edit("decisions/0022.yaml", "outcome_only: true\n", "")
    checkout.edit("decisions/0006.yaml", "statement.add, ", "")
    checkout.edit("decisions/0025.yaml", "    ours: true\n", "    ours: false\n")
    checkout.edit("decisions/0023.yaml", "A typo.", "Another typo.")
    checkout.edit_entry("spec/checks.yaml", "check.time-order", "basis: parser", "basis: decision")
    checkout.edit_entry("spec/checks.yaml", "check.old-life", "basis: parser", "basis: writers")
    report = checkout.gate()
    assert report["class"] == "unclassified"
    line = checkout.line_of("decisions/0020.yaml", "with vigilance gets")
    assert report.place("0020 was edited (0020.3 says, 0020.r2 caught_by)") == line
    assert "[-without-] {+with+} vigilance" in as_text(report)
    assert report.fault("0045 was edited (status)")
    assert report.fault("0022 was edited (outcome_only)")
    assert report.fault("0006 was edited", " requirements)")
    assert report.fault("0025 was edited", " ours)")
    assert report.fault("the errata of decision 0023 never change")
    assert report.fault("check.time-order now has the basis `decision`")
    assert report.fault("the basis of check.old-life goes from `parser` to `writers`")
    assert len(report["faults"]) == 8

    # Our own decision can supersede one, but cannot make a requirement the maintainers'. No erratum changes a quote.
    checkout.git("checkout", "--", *(f"decisions/{name}.yaml" for name in ("0006", "0022", "0023", "0025")))
    checkout.add_decision("S0100", "check.time-order", '    amends: ["0045"]\n    weakens: [none/such]\n')
    checkout.append("decisions/0020.yaml", '  - {date: "2030-01-02", says: It was reversed.}\n')
    checkout.edit("decisions/0020.yaml", "If no mode is chosen", "If no mode is picked")
    checkout.edit_entry("spec/checks.yaml", "check.old-life", "basis: writers", "basis: writers\n    reason: They do.")
    report = checkout.gate()
    assert report.fault("the quote of citation 0020:700.2b never changes")
    assert report.fault("check.time-order now has the basis `decision`")
    assert len(report["faults"]) == len(report.faults("0020:700.2b")) + 1


def test_an_item_of_the_maintainers_links_something_that_check_enforces_or_is_unobservable(checkout):
    for name, more in (("0100", ""), ("0101", "    unobservable: No line shows it.\n")):
        checkout.add_decision(name, "replay.shuffle", more)
        checkout.edit(f"decisions/{name}.yaml", "by: suite", "by: standard\nretold: true")
    checkout.add_case("pass", "statement.pass", '"B" pass', "0100.1", "0101.1")
    report = checkout.gate("--update")
    assert report["faults"] == [report.fault("item 0100.1 links no syntax, check or rule for writers")]
