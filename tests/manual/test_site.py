import base64
import json
import re
import zlib
from html import unescape
from urllib.parse import unquote

import pytest

from support import ROOT


@pytest.fixture(scope="module")
def pages(site):
    return {path.name: path.read_text(encoding="utf-8") for path in site.glob("*.html")}


def constant(script, name):
    return json.loads(re.search(f"^const {name} = (.*)", script.read_text(encoding="utf-8"), re.MULTILINE)[1])


def attributes(name, html):
    return [
        unescape(value) for tag in re.findall("<[a-z][^>]*>", html) for value in re.findall(f' {name}="([^"]*)"', tag)
    ]


def test_no_link_or_anchor_is_broken_and_none_leaves_the_folder(site, pages, suite):
    anchors = {name: attributes("id", html) for name, html in pages.items()}
    assert [name for name, ids in anchors.items() if len(set(ids)) < len(ids)] == []
    targets = {path.name for path in site.iterdir()} | {f"try.html#case={name}" for name in suite.cases}
    targets |= {f"{name}#{anchor}" for name, ids in anchors.items() for anchor in ids}
    links = {
        name + link if link.startswith("#") else link
        for name, html in pages.items()
        for link in attributes("(?:href|src)", html)
    }
    found = [href for _, _, href, _, _ in constant(site / "search-index.js", "SEARCH_INDEX")]
    assert len(links) > 1000 and len(found) > 500
    assert {unquote(link) for link in (*links, *found)} - targets == {"data:,"}


def test_every_case_is_in_the_search_index_on_its_page_and_among_the_whole_records(site, pages, suite):
    indexed = []
    for page, topic, cases in constant(site / "search-index.js", "CASE_INDEX"):
        names = {f"{topic}/{name}" for name, _, _ in cases}
        assert names <= set(re.findall(' id="([^"]*)"', pages[page]))
        linked = set(re.findall('href="try.html#case=([^"]*)"', pages[page]))
        assert all(name.startswith("game/") for name in names - linked)  # A game has a page of its own.
        indexed += names
    assert sorted(indexed) == sorted(suite.cases)
    records = {}
    for packed in constant(site / "try-data.js", "RECORDS").values():
        records |= json.loads(zlib.decompress(base64.b64decode(packed)))
    assert [name for name, case in suite.cases.items() if records[name][0].encode("latin-1") != case.data] == []


def test_the_site_is_at_most_20_megabytes(site):
    assert sum(path.stat().st_size for path in site.iterdir()) <= 20_000_000


def test_there_is_a_page_of_changes_only_if_there_are_several_versions(pages, suite):
    assert ("changes.html" in pages) == (len(suite.spec.versions.names) > 1)


def test_every_requirement_shows_its_basis_and_every_statement_its_diagram_and_json(pages, suite):
    for name, rule in suite.spec.requirements.items():
        section = pages[f"spec-{rule.topic}.html"].partition(f'<section id="{name}">')[2].partition("</section>")[0]
        assert f"basis: {rule.basis}" in section
        if rule.kind == "statement":
            assert "<svg" in section and 'class="json"' in section, name
        assert all(f"#{case.id}" in section for case in suite.covering(name) if not case.derived)


def test_a_whole_game_is_a_page_that_its_statements_link_to(pages):
    page, line = re.search(r'href="(game-[^"#]+)#(L\d+)"', pages["spec-object-events.html"]).groups()
    assert "play from" in pages[page].partition(f'id="{line}"')[2].partition("</summary>")[0]


def section(page, anchor):
    return page.partition(f'<section id="{anchor}"')[2].partition("</section>")[0]


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def test_the_start_page_explains_a_whole_record_and_shows_its_state(pages):
    opening = text_of(section(pages["index.html"], "first-game"))
    record = (ROOT / "cases/games/first.mtgr").read_text(encoding="utf-8").splitlines()
    assert [line for line in record if " ".join(line.split()) not in opening] == []
    assert '"B" life 20 -> 18 by #2damage changes no life total' in opening
    assert 'players[1]{"name":"B", "life":18' in opening


def test_a_case_shows_each_line_that_its_verdict_names_and_marks_its_edit(pages, suite):
    for case in (case for case in suite.cases.values() if not case.derived):
        shown = section(pages[f"cases-{case.topic}.html"], case.id)
        named = re.findall(r'<div class="row[^"]* named[^"]*"><pre><span class="line-number">(\d+)', shown)
        assert set(map(int, named)) == {line for line, _ in (*case.fair, *case.warnings) if line}, case.id
        assert bool(re.search('class="row (added|removed)', shown)) == bool(case.neighbour), case.id
    shown = text_of(section(pages["cases-check-07.html"], "check-07/first-life-wrong"))
    assert "Parses, but fails check 7 at line 29 or 30 or 36." in shown


def test_a_statement_lists_what_it_does_and_every_check_on_it(pages, suite):
    for name, statement in suite.spec.statements.items():
        shown = section(
            pages[f"spec-{suite.spec.requirements[statement.requirement].topic}.html"], statement.requirement
        )
        missing = [bound.requirement for bound in suite.spec.applying_to(name) if f"#{bound.requirement}" not in shown]
        # An entry does change the state, as a part of its keyframe.
        assert missing == (["replay.no-effect"] if statement.group == "keyframe-entry" else []), name
    assert 'href="state.html#player.life"' in section(pages["spec-player-events.html"], "statement.life")
    assert "At 0" in text_of(section(pages["state.html"], "player.life"))


def test_a_diagram_draws_a_cause_as_the_statement_takes_it(pages):
    def paths_and_words(name):
        drawing = section(pages["spec-object-events.html"], f"statement.{name}").partition("</svg>")[0]
        return drawing.count("<path"), re.findall("<text[^>]*>([^<]*)", drawing)

    (required, words), (optional, _), (_, without) = map(paths_and_words, ("tap", "fizzle", "resolve"))
    assert "by" in words and "by" not in without
    assert required < optional  # Only an optional cause has a path around it.


def test_a_rule_cause_shows_a_real_use_or_none(pages):
    page = pages["rule-causes.html"]
    assert "as draw by rule:opening-hand" in text_of(section(page, "rule:opening-hand"))
    assert "this project's reading of the name" in text_of(section(page, "rule:opening-hand"))
    assert 'class="listing' not in section(page, "rule:mulligan")
    assert "Nothing known" not in section(page, "rule:lore")


def test_a_cited_rule_lists_all_that_cites_it(pages):
    assert {"0020", "writer.no-choice", "rule:no-choice", "0020/no-mode"} <= set(
        re.findall("[\\w./:-]+", text_of(section(pages["citations.html"], "CR-603.3d").replace("<", " <")))
    )
    assert "statement.move" in section(pages["citations.html"], "CR-401.7")


def test_a_decision_says_whose_words_it_is_in_and_what_was_only_ruled_out(pages):
    assert "the examples are this project's, not the maintainers'" in text_of(pages["decision-0020.html"])
    assert "retold in this project's words" in text_of(section(pages["spec-object-events.html"], "statement.look"))
    assert ">rejected<" in pages["decision-0020.html"]
    assert ">ruled out<" in pages["decision-0045.html"] and "rejected" not in pages["decision-0045.html"].lower()


def test_the_protocol_page_is_the_page_of_the_docs(pages):
    headings = re.findall("^## (.*)", (ROOT / "docs/adapters.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert re.findall('<h2 id="[^"]*">(.*)</h2>', pages["adapters.html"]) == headings != []
    assert '{"id":0,"op":"hello","protocol":1}' in text_of(pages["adapters.html"])
    assert re.search(r"<i>[^<]+</i> \(<code>docs/first-adapter.md</code>\)", pages["adapters.html"])


def test_a_rule_for_writers_shows_a_case_that_breaks_it_and_no_such_case_has_a_green_tick(pages, suite):
    for name, rule in suite.spec.requirements.items():
        if rule.kind == "writer" and "unobservable" not in rule.data:
            shown = text_of(section(pages[f"spec-{rule.topic}.html"], name))
            assert re.search(f"Breaks it .*← [^←]*{name}", shown), name
    warned = {name for name, case in suite.cases.items() if case.warnings}
    for html in pages.values():
        assert warned.isdisjoint(re.findall('<a class="valid" href="[^"]*">([^<]*)', html))
    shown = section(pages["cases-writer.html"], "writer/declare-attackers-tap-before-attack")
    assert '<span class="badge warns">valid, but breaks a rule for writers' in shown


def test_no_page_of_the_release_that_it_replaced_is_left(pages):
    assert [name for name, html in pages.items() if "suite 0.1.0" in html] == []


def test_each_check_starts_with_its_purpose_and_a_failing_example(pages, suite):
    for number in {check.number for check in suite.spec.checks.values()}:
        shown = text_of(section(pages["checks.html"], f"check-{number}"))
        assert re.match(rf"> check {number} It [^.]+\. Fails .*← check {number}: .* Valid ", shown), number


def test_each_check_and_step_of_replay_shows_its_cases_and_a_replay_its_state(pages, suite):
    for name, rule in suite.spec.requirements.items():
        shown = section(pages[f"spec-{rule.topic}.html"], name)
        assert '<figure class="of-valid">' in shown or rule.kind not in ("check", "validate", "replay"), name
        assert ('<figure class="of-open">' in shown) == (rule.kind == "open" and not rule.example), name
        assert ('<figure class="of-invalid">' in shown) == (name in suite.spec.checks), name
        assert ('class="listing state"' in shown) == (rule.kind == "replay"), name
    changed = re.findall('<pre class="changed">(.*?)</pre>', section(pages["spec-replay.html"], "replay.adventure"))
    assert ['"adventure":"B"' in text_of(row) for row in changed] == [True]


def test_damage_starts_with_its_ordinary_use_and_the_life_line_that_follows(pages):
    shown = section(pages["spec-object-events.html"], "statement.damage")
    lines = [text_of(row) for row in re.findall('<div class="row[^>]*><pre>(.*?)</pre>', shown)]
    assert lines[:2] == [
        '0:00 #1 "Grizzly Bears" damage "B" 2 by rule:combat-damage',
        '0:00 "B" life 20 -> 18 by rule:combat-damage',
    ]
