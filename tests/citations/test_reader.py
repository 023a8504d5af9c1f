from pathlib import Path

import pytest

from mtgr_conformance.citations.reader import SIZE_LIMIT, parse_edition
from mtgr_conformance.errors import InputError
from support import conform


def rules_of(text, encoding="utf-8"):
    edition = parse_edition(text.encode(encoding), Path("rules.txt"))
    return edition.date, [(rule.number, rule.text) for rule in edition]


def test_a_rule_has_its_examples_but_no_heading_or_glossary(made_up):
    date, rules = rules_of(made_up)
    texts = dict(rules)
    assert (date, len(rules)) == ("2030-03-01", 17)
    assert texts["100.1a"].split("\n")[1].startswith("Example: Ana")
    assert texts["101"] == "Kettles"
    assert texts["101.1b"].endswith("go to the attic.")
    assert texts["702.1"] == "A weed is any plant that nobody remembers planting."


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n\n", "\r\r\n"),
        ("\n\n", "\n"),
        ("\n\n", "\n\u00a0\n"),
        ("\n", " \t\n"),
        ("\n", "\n   "),
        ("\nExample", "\u2028     Example"),
        ("\nExample", "\n\nExample"),
        ("\n101.1a ", "\n101.1a. "),
        ("\n101.1a ", "\n101.1a"),
        ("\n101.1a ", "\n101. 1a "),
        ("\n101.1a ", "\n101.1a\u00a0 "),
        ("\n100.2. ", "\n100.2 "),
        ("\n100.2. ", "\n100.2."),
        ("\n701.2. ", "\n701.24. "),
        ("\n701.2. ", "\n710.2. "),
        ("the shed.\n", "the shed.\nf"),
        ("half-baked loaf", "_half-baked_ __loaf__"),
        ("Magic: The Gathering", "_Magic: The Gathering_"),
        ("effective as of March 1, 2030.", "current as of March1, 2030"),
        ("Contents\n\n1. The Kitchen", "Contents\n\n1. The Scullery"),
        ("2030 Wizards.\n", "2030 Wizards."),
        ("notice starts, and", "notice starts,\r\nand"),
    ],
)
def test_a_quirk_of_printing_changes_no_rule(made_up, old, new):
    assert old in made_up
    assert rules_of(made_up.replace(old, new)) == rules_of(made_up)


@pytest.mark.parametrize(
    ("mark", "encoding"), [("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be"), ("", "cp1252")]
)
def test_the_encoding_changes_no_rule(made_up, mark, encoding):
    assert rules_of(mark + made_up, encoding) == rules_of(made_up)


def test_a_blank_and_a_paragraph_that_starts_with_a_count_are_text(made_up):
    _, rules = rules_of(made_up.replace("the shed.", "the _____ shed.\n     100 kettles are too many."))
    assert dict(rules)["101.1a"].endswith("the _____ shed.\n100 kettles are too many.")


@pytest.mark.parametrize("second", ["101.1a", "101. 1a"])
def test_two_rules_with_one_number_are_both_shown(post, cr, second):
    _, shown = cr("show", "CR 101.1A.", "--rules", post(2030, ("101.1b", second)))
    assert [rule["text"].split()[-1] for rule in shown["rules"]] == ["shed.", "attic."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_edition_cut_anywhere_is_refused(made_up, encoding):
    data = made_up.rstrip(".\n").encode(encoding)
    for length in range(len(data)):
        with pytest.raises(InputError, match=r"truncated|not an edition"):
            parse_edition(data[:length], Path("rules.txt"))


def test_an_edition_without_its_middle_is_refused(made_up):
    with pytest.raises(InputError, match="lacks 3 sections that its contents list, from 101 on"):
        rules_of(made_up[: made_up.index("101. Kettles\n\n101.1")] + made_up[made_up.rindex("Glossary") :])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: b"", "not an edition"),
        (lambda text: b"%PDF-1.7\n" + bytes(range(256)) * 20, "not an edition"),
        (lambda text: text.replace("March 1", "February 30").encode(), "Feb 30, 2030, does not exist"),
        (lambda text: text.encode().decode("latin-1").replace("\x80", "\u20ac").encode(), "encoding is damaged"),
        (lambda text: text[: text.index("701.2.")].encode(), "truncated edition"),
        (lambda text: text.replace("2030", "2031").replace("noon", "noon " * 5000).encode(), "101.1 is longer than"),
        (lambda text: text.replace("2030", "2031").replace("noon", "\n101.2." * 20_000).encode(), "more rules than"),
        (lambda text: b" " * (SIZE_LIMIT + 1), "larger than the limit"),
    ],
)
def test_a_bad_file_in_the_folder_is_one_message(post, made_up, spoil, cause):
    bad = post(2030).with_name("bad.txt")
    bad.write_bytes(spoil(made_up))
    done = conform("cr", "verify", "--rules", bad.parent)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "bad.txt: " in done.stderr
    assert cause in done.stderr


def test_what_is_not_there_is_named(post, tmp_path):
    (tmp_path / "empty").mkdir()
    rules = post(2030)
    for args, cause in [
        (("verify", "--rules", tmp_path / "missing.txt"), "cannot read"),
        (("verify", "--rules", tmp_path / "empty"), "holds no .txt file"),
        (("verify", "--rules", rules, "--edition", "2029-01-01"), "nearest: 2030-03-01"),
        (("history", "101.1z", "--rules", rules), "has no rule `101.1z`; did you mean"),
    ]:
        done = conform("cr", *args)
        assert done.returncode == 2
        assert cause in done.stderr
