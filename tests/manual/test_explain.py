import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.manual.explain import Explainer, lay_out
from support import FIRST_VERSION, conform


@pytest.fixture(scope="module")
def catalog(whole_suite):
    return Catalog(whole_suite)


def explained(catalog, term, every_case=False):
    lines = lay_out(Explainer(catalog, every_case).explain(term), 10_000)
    return "\n".join(label + text for label, text in lines)


def test_a_statement_gets_all_that_the_spec_holds():
    done = conform("explain", "move", "--all", "--format-version", FIRST_VERSION, env={"COLUMNS": "200"})
    assert done.returncode == 0
    text = " ".join(done.stdout.split())
    for part in (
        "Syntax <object:REF> move <from:ZONE> -> <to:ZONE>",
        'Example 0:00 #1 "Grizzly Bears" move battlefield -> graveyard',
        '"type":"move"',
        "`replay.zone-clears`: A change of zone clears",
        "`check 3`, `check.introduced`",
        "Here it expects `object.zone` to be the line's `from`.",
        "`check 19`, `check.library-size`",
        "Basis parser:",
        "Decision 0045: Nth from the top",
        "Ruled out 0045.r1: `top 1` on a move.",
        "CR 401.7 “If an effect causes a player",
        "move/top-nth (valid)",
    ):
        assert part in text


@pytest.mark.parametrize(
    ("term", "heading", "holds"),
    [
        (
            "rule:no-choice",
            "rule:no-choice",
            ["cease by rule:no-choice", "0020.2", "0020.r1", "CR 603.3d", "0020/no-mode"],
        ),
        ("19", "check 19", ["check.library-size", "suspended", "0045.1", "See also    0019"]),
        (
            "check 10",
            "check 10\nIt finds a missing change",
            ["Fails       check-10/life-assumes-damage", "^ check 10: ", "Valid       check-10/life-after-damage"],
        ),
        ("check.result-line", "check.result-line", ['[Result "1-0"]']),
        ("replay.goad", "replay.goad", ['#1 "Bear Cub" goad by #5', '"goaded":["B"]}    <- changed']),
        ("keyframe-player", "statement.keyframe-player", ["`replay.keyframe`", "`check.keyframe-player`"]),
        ("untap", "statement.untap", ["Here it clears `object.tapped`."]),
        ("player.library", "player.library", ["`check.library-size`", "`replay.library-leave`"]),
        ("Check 19", "check 19", ["CR 401.7"]),
        ("writer.legend-rule", "writer.legend-rule", ["inferred", "Reason:", "CR 704.5j", "Breaks it   writer/"]),
        ("0020", "decision 0020", ["0020.7", "Rejected    0020.r1", "CR 616.1", "It is retold here"]),
        ("0020.r2", "decision 0020", ["Letting `attack` tap"]),
        ("writer.known-cause", "writer.known-cause", ["Basis       inferred", "this project's narrowing"]),
        ("0047", "decision 0047", ["Only its outcome is known"]),
        ("702.20b", "CR 702.20b", ["vigilance to tap", "writer.vigilance", "0020.3"]),
        ("rule 603.3d", "CR 603.3d", ["Rule causes rule:no-choice", "retold in this project's words"]),
        ("game.mtgr:3: error[check 19]: too deep", "check 19", []),
        ("game.mtgr:3: error[check 19]: too deep [check.library-size]", "check.library-size", []),
        ("warning[writer.attacker-tap]", "writer.attacker-tap", []),
        ("cr 615", "CR 615", ["CR 615.1", "CR 615.6"]),
        ("new card", "statement.new-card", ["src[]?"]),
        ("untap", "statement.untap", ["See also    rule:untap"]),
        ("pt", "statement.pt", ["token.pt"]),
        ("PT", "token.pt", ["statement.pt"]),
        ("life", "statement.life", ["sets `player.life` to the line's `new`", "See also    player.life"]),
        ("object.tapped", "object.tapped", ["Set by      `tap`", "Checked by  `tap` (`check.tap`)", "the line says"]),
        ("state", "state", ["game.turn: ", "player.pool: ", "object.goaded: "]),
        ("upkeep", "token.step-name", ["precombat-main"]),
        ("Omits", "validate.waiver", ["one or more, in this order"]),
    ],
)
def test_each_kind_of_term_is_found(catalog, term, heading, holds):
    text = explained(catalog, term, every_case=True)
    assert text.startswith(heading)
    assert [part for part in holds if part not in text] == []


def test_everything_in_the_spec_can_be_explained(catalog):
    spec = catalog.spec
    causes = [cause.written for cause in catalog.rule_causes.values()]
    checks = [f"check {number}" for number in catalog.checks]
    rules = [f"CR {number}" for number in catalog.cited_rules]
    decisions = [f"decision {name}" for name in spec.decisions]
    for term in (*spec.requirements, *spec.state, *causes, *checks, *rules, *decisions):
        assert explained(catalog, term).startswith(term)


def test_a_long_list_of_cases_is_cut_to_the_plainest_of_each_kind_and_a_count(catalog):
    text = explained(catalog, "check 1")
    assert text.count("(valid)") == text.count("(invalid)") == 5
    text, cases = explained(catalog, "move"), catalog.suite.covering("statement.move")
    shown = [case for case in cases if f" {case.id} ({case.kind}): " in text]
    derived = sum(case.derived for case in cases)
    assert (len(shown), derived > 100, any(case.derived for case in shown)) == (10, True, False)
    assert f"There are {len(cases):,} cases in all, {derived:,} of them derived. --all lists them." in text


@pytest.mark.parametrize(
    ("term", "advice"),
    [
        ("rule:no-choise", "did you mean `rule:no-choice`"),
        ("704.5z", "`704.5j`"),
        ("vigil", "`writer.vigilance`"),
        ("move/top-1", "cases show move/top-1"),
        ("", "give a statement"),
        ("(" * 100_000, "give a statement"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unknown_term_gets_advice(catalog, term, advice):
    with pytest.raises(InputError) as refusal:
        explained(catalog, term)
    assert advice in str(refusal.value)


def test_an_unknown_term_is_exit_2():
    done = conform("explain", "mvoe")
    assert (done.returncode, done.stdout) == (2, "")
    assert "did you mean `move`" in done.stderr
