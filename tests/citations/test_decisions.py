import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.spec import load_spec
from support import SHARED, edit, needs_shared


@needs_shared
def test_the_quotes_of_0020_are_the_decisions_own():
    source = (SHARED / "sources" / "decision-0020.txt").read_text(encoding="utf-8")
    citations = load_spec().decisions["0020"].citations
    assert len(citations) == 12
    for citation in citations:
        assert f'"{citation.quote}"' in source.partition(f"{citation.rule}:")[2].partition("\n")[0]
        assert (citation.edition, citation.ours) == ("2026-09-25", False)


def test_a_decision_known_by_its_outcome_claims_no_reasoning_and_no_quote():
    decisions = [decision for decision in load_spec().decisions.values() if decision.outcome_only]
    assert decisions
    for decision in decisions:
        assert not (decision.context or decision.consequences or any(each.reason for each in decision.rejected))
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
        ("token.nth", "token.nht", "did you mean `token.nth`"),
    ],
)
def test_a_slip_in_a_decision_is_named_with_its_line(checkout, old, new, cause):
    edit(checkout / "decisions" / "0045.yaml", old, new)
    for other in (checkout / "decisions").iterdir():
        if other.stem != "0045":
            other.unlink()
    with pytest.raises(InputError, match=rf"0045\.yaml:\d+: .*{cause}"):
        load_spec(checkout, thorough=True)
