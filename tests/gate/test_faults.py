"""What the gate holds against a working tree, and how it finds its base."""

import shutil

from mtgr_conformance.cases import load_suite
from support import conform


def fault_at(report, text):
    [fault] = (fault for fault in report["faults"] if text in fault["message"])
    return fault["file"], fault["line"]


def line_of(checkout, name, text):
    lines = (checkout.root / name).read_text(encoding="utf-8").splitlines()
    return name, next(number for number, line in enumerate(lines, 1) if text in line)


def refusal(done):
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1), done.stderr
    return done.stderr


def test_an_edited_golden_fails_and_update_mends_goldens_but_no_verdict(checkout):
    golden = "cases/golden/move/top-nth.json"
    checkout.edit(golden, '"nth":3', '"nth":4')
    (checkout.root / "cases/golden/0020/completely-prevented.json").rename(
        checkout.root / "cases/golden/0020/stray.json"
    )
    checkout.write(
        "cases/valid/added.yaml", "cases:\n- {id: added/wrong, about: It is not., covers: [nest.step], scene: body}\n"
    )
    report = checkout.gate()
    assert fault_at(report, "nth was 4, and is now 3") == line_of(checkout, golden, '"nth":4')
    assert fault_at(report, "no valid case has this golden")[0] == "cases/golden/0020/stray.json"
    assert fault_at(report, "completely-prevented has no golden; ")[0].startswith("cases/valid/")

    report = checkout.gate("--update")
    assert sorted(update["action"] for update in report["updated"]) == ["added", "removed", "rewritten"]
    assert fault_at(report, "is written as valid") == ("cases/valid/added.yaml", 2)
    assert checkout.git("status", "--porcelain") == "?? cases/valid/added.yaml"


def test_every_file_that_breaks_its_schema_is_named(checkout):
    checkout.edit("spec/tokens.yaml", "    called: a time", "    caled: a time")
    checkout.edit("decisions/0045.yaml", "status: accepted", "status: done")
    report = checkout.gate()
    assert report["class"] is None
    assert fault_at(report, "unknown key `caled`") == line_of(checkout, "spec/tokens.yaml", "caled")
    assert fault_at(report, "`status`") == line_of(checkout, "decisions/0045.yaml", "status:")


def test_a_dangling_id_is_a_finding(checkout):
    checkout.edit("decisions/0022.yaml", "replay.transform]", "replay.transfrom]")
    assert fault_at(checkout.gate(), "did you mean `replay.transform`")[0] == "decisions/0022.yaml"


def test_what_has_lost_its_cases_is_listed_all_at_once(checkout):
    suite = load_suite(checkout.root)
    gone = {case.id for name in ("check.library-size", "0025.1") for case in suite.covering(name)}
    gone |= {case.id for case in suite.cases.values() if b" ante" in case.data}
    for _ in range(3):
        gone |= {case.id for case in suite.cases.values() if case.neighbour in gone}
    checkout.drop_cases(gone | {"move/top-1"})
    # This one takes a gone invalid case's ID, and claims a token that it does not match.
    checkout.write(
        "cases/valid/added.yaml", "cases:\n- {id: move/top-1, about: A., covers: [token.zone-name], scene: main}\n"
    )
    checkout.edit("decisions/0020.yaml", '"tapped":false', '"tapped":true,"face":"x"')
    checkout.edit("decisions/0020.yaml", "If no mode is chosen", "If no mode is picked")
    checkout.edit("spec/format.yaml", 'revision: "1.0"', 'revision: "0.9"')
    report = checkout.gate()
    assert fault_at(report, "matches the word ante") == line_of(checkout, "spec/tokens.yaml", "id: token.zone-name")
    assert fault_at(report, "check.library-size: no invalid case")[0] == "spec/checks.yaml"
    assert fault_at(report, "item 0025.1 has no case")[0] == "decisions/0025.yaml"
    assert fault_at(report, "0045.r1 is no longer caught by rejection")[0] == "decisions/0045.yaml"
    assert fault_at(report, "0020.r2 is no longer caught by state")[0] == "decisions/0020.yaml"
    assert fault_at(report, "0020:700.2b was edited")[0] == "decisions/0020.yaml"
    assert fault_at(report, "was invalid and is now valid") == ("cases/valid/added.yaml", 2)
    assert fault_at(report, "the revision goes back") == line_of(checkout, "spec/format.yaml", '"0.9"')


def test_a_clean_main_is_compared_with_the_commit_before_even_in_an_older_layout(checkout):
    """The base keeps its topics in another folder, which only its own loader knows."""
    (checkout.root / "spec/topics").mkdir()
    for path in checkout.root.glob("spec/*.yaml"):
        if path.stem not in ("format", "citations"):
            path.rename(checkout.root / "spec/topics" / path.name)
    checkout.edit(
        "harness/mtgr_conformance/spec/load.py", 'yaml_files(root / "spec")', 'yaml_files(root / "spec/topics")'
    )
    older = checkout.commit()
    checkout.git("revert", "--no-commit", "HEAD")
    checkout.edit("spec/choices.yaml", "red, green]", "red]")
    checkout.commit()
    checkout.write("build.log", "Not part of the suite.")
    report = checkout.gate()
    assert report["base"] == {"commit": older, "why": "the commit before"}
    assert [(change["subject"], change["class"]) for change in report["changes"]] == [("token.color", "breaking")]


def test_a_base_that_cannot_be_had_is_an_error_and_never_a_pass(checkout, tmp_path):
    assert "no commit before HEAD" in refusal(checkout.run())
    assert "there is no commit `--nowhere`" in refusal(checkout.run("--base=--nowhere"))
    checkout.edit("spec/lines.yaml", "defines: NOTES", "defines: NOTE")
    checkout.commit()
    shutil.rmtree(checkout.root / "spec")
    checkout.commit()
    checkout.git("checkout", "HEAD~2", "--", "spec")
    checkout.commit()
    assert "has no spec to compare with" in refusal(checkout.run())
    assert "cannot run: spec/lines.yaml:" in refusal(checkout.run("--base", "HEAD~2"))
    assert "this clone is shallow" in refusal(checkout.clone(tmp_path / "shallow", "--depth=1").run())


def test_outside_a_checkout_it_says_so(tmp_path):
    assert "not in a checkout" in refusal(conform("gate", cwd=tmp_path))


def test_a_spec_that_the_code_does_not_suit_is_a_fault_at_the_statement(checkout):
    checkout.edit("spec/player-events.yaml", "life <old:SINT>", "life <was:SINT>")
    report = checkout.gate()
    assert report["class"] is None
    assert fault_at(report, "the code does not suit the spec, and raises KeyError('old')")[0].startswith("spec/player-")
    assert len(report["faults"]) < 5
