import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.spec import load_spec
from support import edit


def test_0020_is_retold_but_its_quotes_and_rejections_are_its_own():
    decision = load_spec().decisions["0020"]
    assert (decision.retold, decision.outcome_only, decision.since) == (True, False, None)
    assert ([other.id for other in decision.rejected], decision.ruled_out) == (["0020.r1", "0020.r2", "0020.r3"], ())
    assert [citation.edition for citation in decision.citations if not citation.ours] == ["2026-09-25"] * 12


def test_our_narrowing_of_0020_is_not_given_as_the_decisions():
    rule = load_spec().requirements["writer.known-cause"]
    assert rule.basis == "inferred" and '"Before any `priority`" is this project\'s narrowing' in rule.reason


def test_a_decision_known_by_its_outcome_claims_no_rejection_and_no_quote():
    decisions = [decision for decision in load_spec().decisions.values() if decision.outcome_only]
    ruled_out = [other.id for decision in decisions for other in decision.ruled_out]
    assert ruled_out == ["0022.r1", "0034.r1", "0045.r1", "0047.r1", "0048.r1"]
    for decision in decisions:
        assert decision.retold
        assert not (decision.context or decision.consequences or decision.rejected)
        assert all(citation.ours for citation in decision.citations)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('id: "0045"', 'id: "0049"', "a file named 0049.yaml"),
        ("by: standard", "by: suite", "go with `by: standard`"),
        ('"0045.1"', '"0046.2"', "must start with its decision's ID"),
        ("    case: move/top-1\n", "", "`case` is missing"),
        ('- rule: "401.7"', "- rule: 401.7", "in quotes"),
        ('- rule: "401.7"', '- rule: "401.7."', "no final dot"),
        ("ruled_out:", "rejected:", "use `ruled_out`"),
        ("    caught_by:", "    reason: Too short.\n    caught_by:", "only a design under `rejected`"),
        ("retold: true\n", "", "`retold` is missing"),
        ("retold: true", "retold: false", "in this project's words"),
        ("retold: true", 'retold: true\nsince: "0.9.0"', "no version `0.9.0`"),
        ("token.nth", "token.nht", "did you mean `token.nth`"),
    ],
)
def test_a_mistake_in_a_decision_is_named_with_its_line(checkout, old, new, cause):
    edit(checkout / "decisions" / "0045.yaml", old, new)
    for other in (checkout / "decisions").iterdir():
        if other.stem != "0045":
            other.unlink()
    with pytest.raises(InputError, match=rf"0045\.yaml:\d+: .*{cause}"):
        load_spec(checkout, thorough=True)
