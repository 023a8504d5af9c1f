from dataclasses import replace
from pathlib import Path

import pytest

from mtgr_conformance.citations import citation_faults
from mtgr_conformance.citations.quote import Quote
from mtgr_conformance.citations.reader import Editions, edition_files, read_edition
from mtgr_conformance.citations.update import verification
from mtgr_conformance.citations.verify import load_citations, verify
from mtgr_conformance.errors import Location
from mtgr_conformance.spec import Citation, load_spec
from support import ROOT, edit

KETTLES = "the cook picks one of them, and the rest go to the shed."
EITHER = "the cook picks one of them"
TWICE = "Doing this chore twice"
SWAP = (("101.1a ", "101.1x "), ("101.1b ", "101.1a "), ("101.1x ", "101.1b "))
SWAP_CHORES = (("\n701.1", "\n701.9"), ("\n701.2", "\n701.1"), ("\n701.9", "\n701.2"))


def cite(rule, quote):
    return Citation(rule, "2030-03-01", quote, True, None, None, (), Location(Path("citations.yaml")))


def judge(citation, rules):
    library = Editions(edition_files(rules))
    (finding,) = verify([citation], library, library.dates[-1])
    return finding


def verified_on(citation, rule):
    return replace(citation, verified=verification(citation, rule))


def verified(post, rule, quote):
    return verified_on(cite(rule, quote), read_edition(post(2030)).numbered(rule)[0])


def summary(finding):
    return finding.status, *(rule.number for rule in filter(None, [finding.found, *finding.candidates]))


@pytest.mark.parametrize(
    ("quote", "appears"),
    [
        ("A cook who can't find a spoon", True),
        ("a cook  who\ncan\u2019t", True),
        ("Stirs the pot", True),
        ("... Stirs the pot ...", True),
        ("is called 'forked soup.'", True),
        ('is called "forked soup."', True),
        ("A cook ... a fork \u2026 the soup . . . called", True),
        ("a fork , and", True),
        ("A Cook", False),
        ("a cook ... Stirs", False),
        ("the soup ... A cook", False),
        ("a spoon ... a spoon", False),
        ("A cook who can", False),
        ("ook who", False),
        ("called 'fork", False),
        ("a fork and the soup", False),
        ("a spoon stirs a pot", False),
        ("aspoon", False),
        ("is called forked soup", False),
        ("...", False),
    ],
)
def test_a_quote_may_differ_only_in_the_stated_ways(post, quote, appears):
    edition = read_edition(post(2030))
    assert [rule.number for rule in Quote(quote).matches(edition)] == ["100.1"] * appears


@pytest.mark.parametrize("quote", ["baked loaf", "See rule 101.1", "See rule 101", "is empty-so she"])
def test_a_quote_cannot_split_a_word_or_swap_a_dash(post, quote):
    assert Quote(quote).matches(read_edition(post(2030))) == []


@pytest.mark.parametrize(
    ("rule", "quote", "changes", "expected"),
    [
        ("101.1a", KETTLES, (), ("ok", "101.1a")),
        ("101.1a", EITHER, (), ("ok", "101.1a")),
        ("100.1a", "waits for rain", [("\u2019", "'"), ("\u2014", " -- ")], ("ok", "100.1a")),
        ("100.1a", "waits for rain", [("to the well.", "to the river.")], ("changed", "100.1a")),
        ("101.1a", KETTLES, [("copper", "iron")], ("changed", "101.1a")),
        ("101.1a", KETTLES, SWAP, ("renumbered", "101.1b")),
        ("101.1a", EITHER, SWAP, ("renumbered", "101.1b")),
        ("101.1a", KETTLES, [*SWAP, ("copper", "iron")], ("changed", "101.1b")),
        ("101.1a", EITHER, [*SWAP, ("copper", "iron")], ("ambiguous", "101.1b", "101.1a")),
        ("701.1b", TWICE, SWAP_CHORES, ("renumbered", "701.2b")),
        ("701.1b", TWICE, [("701.1. Rake", "701.1. Mow"), ("701.2b Doing", "701.2b Do")], ("changed", "701.1b")),
        ("701.1a", "gather every fallen leaf into a single heap", [("fallen", "dead")], ("reworded", "701.1a")),
        ("702.1", "that nobody remembers planting", [("A weed is any plant that nobody remembers", "No")], ("gone",)),
        (
            "101.1a",
            KETTLES,
            [("rest go to the shed", "others are sold"), ("attic", "old shed")],
            ("ambiguous", "101.1b", "101.1a"),
        ),
        ("702", "Weeds", [("\n702.", "\n703.")], ("renumbered", "703")),
    ],
)
def test_a_citation_is_judged_on_one_later_edition(post, rule, quote, changes, expected):
    assert summary(judge(verified(post, rule, quote), post(2031, *changes))) == expected


def test_twins_under_one_heading_are_not_told_apart_by_number(post):
    one_heading = [("701.1. Rake", "701.1. Lawns are raked."), ("701.2. Sweep", "701.2. Paths are swept.")]
    first = post(2030, *one_heading)
    citation = verified_on(cite("701.1b", TWICE), read_edition(first).numbered("701.1b")[0])
    assert summary(judge(citation, first)) == ("ok", "701.1b")
    later = post(2031, *one_heading, *SWAP_CHORES)
    assert summary(judge(citation, later)) == ("ambiguous", "701.2b", "701.1b")
    assert summary(judge(citation, later.parent)) == ("renumbered", "701.2b")


def test_with_the_verified_edition_at_hand_the_whole_rule_is_followed(post):
    citation = verified(post, "101.1a", EITHER)
    assert summary(judge(citation, post(2031, *SWAP, ("copper", "iron")).parent)) == ("changed", "101.1b", "101.1a")


def test_a_rule_that_always_held_the_quote_does_not_stand_in_for_one_that_is_gone(post):
    citation = verified(post, "101.1a", EITHER)
    later = post(2031, (f"101.1a If two copper kettles share one stove, {KETTLES}", ""), ("101.1b", "101.1a"))
    assert judge(citation, later).status != "ok"
    assert summary(judge(citation, later.parent)) == ("gone",)


def test_a_rewording_is_shown_as_a_word_diff(post):
    citation = verified(post, "701.1a", "to rake a lawn ... every fallen leaf into a single heap")
    finding = judge(citation, post(2031, ("fallen", "dead")))
    assert finding.diff == "To rake a lawn ... every [-fallen-]{+dead+} leaf into a single heap"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, ("unverified", "101.1a")),
        ({"edition": "2029-01-01"}, ("unverified", "101.1a")),
        ({"quote": KETTLES.replace("cook", "maid")}, ("reworded", "101.1a")),
        ({"rule": "101.1b"}, ("renumbered", "101.1a")),
    ],
)
def test_a_new_citation_is_never_ok(post, change, expected):
    assert summary(judge(replace(cite("101.1a", KETTLES), **change), post(2030))) == expected


def test_the_shipped_citations_are_as_they_were_verified():
    assert [citation.name for citation in load_citations(ROOT) if not citation.verified] == []


@pytest.mark.parametrize(
    ("quote", "words"),
    [
        ("the cook picks one of these", f"If two copper kettles share one stove, {KETTLES}"),
        ("Ana's kettle is empty", "Example: Ana\u2019s pot is empty\u2014so she walks to the well."),
        ("A half-baked cake goes ... into the stove", "A half-baked loaf goes back into the oven."),
    ],
)
def test_the_new_words_of_a_reworded_rule_are_the_sentences_that_were_quoted(post, quote, words):
    (rule,) = [rule for rule in read_edition(post(2030)) if words in rule.text]
    assert Quote(quote).nearest_words(rule) == words


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("decisions/0020.yaml", "If no mode is chosen", "If no mode is picked"),
        ("decisions/0020.yaml", '- rule: "700.2b"', '- rule: "700.2c"'),
        ("decisions/0020.yaml", '"700.2b"\n    edition: "2026-09-25"', '"700.2b"\n    edition: "2026-08-07"'),
        ("spec/verified.yaml", 'rule: "700.2b"', 'rule: "700.2c"'),
        ("spec/verified.yaml", 'rule: "700.2b"', 'rule: "700.2b"\n    words: "Anything."'),
    ],
)
def test_an_edit_is_a_fault_with_no_edition_at_hand(checkout, file, old, new):
    edit(checkout / file, old, new)
    ((where, message),) = citation_faults(load_spec(checkout), None)
    assert where.path == checkout / "decisions" / "0020.yaml"
    assert "- rule:" in where.path.read_text(encoding="utf-8").split("\n")[where.line - 1]
    assert "edited since it was last verified" in message
