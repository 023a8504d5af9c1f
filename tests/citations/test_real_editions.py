"""The commands on the 105 archived editions."""

import contextlib
import csv
import os
import re
import subprocess
import textwrap

import pytest

from mtgr_conformance.citations import citation_faults
from mtgr_conformance.citations.reader import Editions, decode, parse_edition, read_edition
from mtgr_conformance.citations.verify import load_citations, verify
from mtgr_conformance.errors import InputError
from mtgr_conformance.spec import load_spec
from support import COMMAND, ROOT, SHARED, edit, needs_shared

pytestmark = needs_shared

NEWEST = "2026-08-07.txt"
NUMBER = re.compile(r"\d{3}\.\d+[a-z]{0,2}")


def quirks():
    """Each rule that QUIRKS.tsv names, with its kind of quirk and a span of editions that have it."""
    with (SHARED / "cr" / "QUIRKS.tsv").open(encoding="utf-8") as stream:
        for row in csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE):
            for span in row["editions"].split(", "):
                if number := NUMBER.search(row["detail"]):
                    yield row["kind"], number[0], span[:10], span[-10:]


def letters(text):
    return re.sub(r"[\s_]", "", text)


def printed_texts(text, number):
    """A second, plainer reading: from each line that starts with the number to the next with a number or heading."""
    pattern = rf"\n *{re.escape(number)}(?![\da-z])\.?(.*?)(?=\n *\d{{3}}\.|\n\d\. [A-Z]|\nf\n|\nGlossary)"
    return [letters(found) for found in re.findall(pattern, text, re.DOTALL)]


def test_every_edition_loads_with_each_quirky_rule_whole(editions):
    paths, listed, checked = sorted(editions.iterdir()), list(quirks()), set()
    assert len(paths) == 105
    for path in paths:
        edition = read_edition(path)
        assert edition.date == path.stem
        assert len(edition.rules) > 1200
        text = decode(path.read_bytes()).replace("\r\n", "\n").replace("\r", "\n")
        for quirk in listed:
            kind, number, first, last = quirk
            if first <= edition.date <= last:
                wanted = printed_texts(text, "505.54" if (kind, number) == ("order", "505.5") else number)
                assert len(wanted) == 1 + (kind == "dup" or (kind, number) == ("order", "702.175")), quirk
                assert [letters(rule.text) for rule in edition.numbered(number)] == wanted, (path.name, quirk)
                checked.add(quirk)
    assert checked == set(listed)


@pytest.mark.parametrize(
    ("date", "number", "words"),
    [
        ("2026-08-07", "509.1b", "\nA restriction may be created by an evasion ability"),
        ("2026-08-07", "701.67b", "\nExample: "),
        ("2009-07-11", "702.37a", "Storm is a triggered ability"),
        ("2010-06-18", "505.54", "Third, the active player gets priority."),
    ],
)
def test_a_quirky_rule_has_its_known_words(editions, date, number, words):
    (rule,) = read_edition(editions / f"{date}.txt").numbered(number)
    assert words in rule.text


@pytest.mark.parametrize("name", ["2010-02-01.txt", "2016-08-26.txt", NEWEST])
def test_a_real_edition_cut_short_is_refused(editions, name):
    data = (editions / name).read_bytes()
    for share in (0.0001, 0.003, 0.3, 0.7, 0.9, 0.99, 0.996, 0.9995):
        with pytest.raises(InputError):
            parse_edition(data[: int(len(data) * share)], editions / name)


def test_an_edition_with_every_long_line_wrapped_has_the_same_rules(editions):
    path = editions / "2012-02-01.txt"
    lines = decode(path.read_bytes()).splitlines()
    wrapped = (textwrap.wrap(line, 78, break_long_words=False, break_on_hyphens=False) or [""] for line in lines)
    data = "".join(f"{part}\r\n" for parts in wrapped for part in parts).encode()
    whole, joined = (
        [(rule.number, rule.digest) for rule in edition] for edition in (read_edition(path), parse_edition(data, path))
    )
    assert joined == whole


def test_every_citation_is_ok_on_the_newest_edition(editions, cr):
    status, report = cr("verify", "--rules", editions / NEWEST)
    assert (status, report["edition"], report["counts"]["ok"]) == (0, "2026-08-07", len(load_citations(ROOT)))


@pytest.mark.parametrize("rules", ["2024-06-07.txt", "."])
def test_citations_are_followed_into_2024(editions, cr, rules):
    status, report = cr("verify", "--rules", editions / rules, "--edition", "2024-06-07")
    found = {cited["name"]: (cited["status"], cited["found"]) for cited in report["citations"]}
    assert found["0020:701.20e"] == ("renumbered", "701.16d")
    assert found["0020:703.4f"] == ("changed", "703.4f")
    assert (status, report["counts"]["gone"]) == (1, 0)


def test_the_planeswalker_rule_does_not_pass_for_the_legend_rule(editions):
    """In 2016 it was 704.5j, and held the very words that decision 0020 quotes."""
    cited = [citation for citation in load_spec().citations if citation.name == "0020:704.5j"]
    (alone,) = verify(cited, Editions([editions / "2016-01-16.txt"]), "2016-01-16")
    assert alone.status == "ambiguous"
    assert [rule.number for rule in alone.candidates] == ["205.3j", "306.4", "704.5j", "704.5k"]
    (followed,) = verify(cited, Editions([editions / "2016-01-16.txt", editions / NEWEST]), "2016-01-16")
    assert (followed.status, followed.found.number) == ("changed", "704.5k")


def test_changing_one_word_of_a_quote_fails_in_the_checkout_where_the_command_runs(editions, checkout, cr):
    edit(checkout / "decisions" / "0020.yaml", "it never happens", "it rarely happens")
    status, report = cr("verify", "--rules", editions / NEWEST, cwd=checkout / "decisions")
    (wrong,) = [cited for cited in report["citations"] if cited["status"] != "ok"]
    assert (status, wrong["name"], wrong["status"]) == (1, "0020:615.6", "reworded")
    ((_, message),) = citation_faults(load_spec(checkout), editions / NEWEST)
    assert "it [-rarely-]{+never+} happens." in message


def test_the_history_of_733_1_is_the_published_one(editions, cr):
    _, story = cr("history", "733.1", "--rules", editions, "--since", "2009-10-01")
    source = (SHARED / "sources" / "rule-733.1-history.txt").read_text(encoding="utf-8")
    published = re.findall(r"(?:(\d{3}\.1)→ |Wording changed)(\d{3}\.1)", source)
    assert [(event.get("from", ""), event["rule"]) for event in story["events"]] == published
    assert (story["renumberings"], story["rewordings"]) == (19, 3)


def test_the_history_of_704_5j_is_the_legend_rules(editions, cr):
    _, story = cr("history", "704.5j", "--rules", editions)
    assert [(event["edition"], event["kind"], event["rule"]) for event in story["events"]] == [
        ("2009-07-11", "renumbered", "704.5k"),
        ("2009-07-11", "reworded", "704.5k"),
        ("2013-07-13", "reworded", "704.5k"),
        ("2017-09-29", "renumbered", "704.5j"),
        ("2022-09-08", "reworded", "704.5j"),
    ]


def test_a_history_shows_its_progress_on_a_terminal(editions):
    ours, theirs = pytest.importorskip("pty", reason="needs a pseudo-terminal").openpty()
    command, shown = [*COMMAND, "cr", "history", "733.1", "--rules", editions], b""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}):
        os.close(theirs)
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert b"Reading editions" in shown
    assert b"105/105" in shown


def test_a_rule_is_shown_with_what_cites_it_under_another_number(editions, cr):
    _, shown = cr("show", "701.16d", "--rules", editions / "2024-06-07.txt")
    (rule,) = shown["rules"]
    assert "Looking at a card" in rule["text"]
    assert (rule["decisions"], rule["requirements"]) == (["0020"], ["statement.look"])
