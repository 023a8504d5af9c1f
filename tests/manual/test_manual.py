import re
from html import unescape
from urllib.parse import unquote

import pytest

from support import conform


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "le manuel é"
    done = conform("spec", "site", folder)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="module")
def pages(site):
    return {path.name: path.read_text(encoding="utf-8") for path in site.glob("*.html")}


def attributes(name, html):
    return [
        unescape(value) for tag in re.findall("<[a-z][^>]*>", html) for value in re.findall(f' {name}="([^"]*)"', tag)
    ]


def test_no_link_or_anchor_is_broken_and_none_leaves_the_folder(site, pages):
    anchors = {name: attributes("id", html) for name, html in pages.items()}
    assert [name for name, ids in anchors.items() if len(set(ids)) < len(ids)] == []
    targets = {path.name for path in site.iterdir()} | {f"{name}#{it}" for name, ids in anchors.items() for it in ids}
    links = {
        name * link.startswith("#") + link for name, html in pages.items() for link in attributes("(?:href|src)", html)
    }
    found = re.findall(r'^\["[^"]*", "[^"]*", "([^"]*)"', (site / "search-index.js").read_text(), re.MULTILINE)
    assert len(links) > 1000 and len(found) > 1000
    assert {unquote(link) for link in (*links, *found)} - targets == {"data:,"}


def test_every_requirement_shows_its_basis_and_every_statement_its_diagram_and_json(pages, suite):
    for name, it in suite.spec.requirements.items():
        section = pages[f"spec-{it.topic}.html"].partition(f'<section id="{name}">')[2].partition("</section>")[0]
        assert f"basis: {it.basis}" in section
        if it.kind == "statement":
            assert "<svg" in section and 'class="json"' in section, name
        assert all(f"#{case.id}" in section for case in suite.covering(name))


def test_a_whole_game_is_a_page_that_its_statements_link_to(pages):
    page, line = re.search(r'href="(game-[^"#]+)#(L\d+)"', pages["spec-object-events.html"]).groups()
    assert "play from" in pages[page].partition(f'id="{line}"')[2].partition("</summary>")[0]


def test_search_leads_to_the_statement_with_no_network(site, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((site / "index.html").as_uri())
    page.keyboard.press("/")
    page.keyboard.type("new card")
    assert page.locator("#results a b").first.inner_text() == "new-card"
    page.keyboard.press("Enter")
    page.wait_for_url("**/spec-game-events.html#statement.new-card")
    assert page.locator("section:target svg").is_visible()
    assert all(url.startswith(site.as_uri()) for url in requests)

    page.fill("#search", "vigilance to tap")
    page.locator("#results a", has_text="CR 702.20b").click()
    page.wait_for_url("**/citations.html#CR-702.20b")
    page.fill("#search", "<b>zzz")
    assert page.locator("#results").inner_text() == "Nothing found."


def test_an_id_on_the_start_page_leads_to_where_it_stands(site, page):
    page.goto(f"{(site / 'index.html').as_uri()}#move/top-1")
    page.wait_for_url("**/cases-move.html#move/top-1")
    assert "top 1" in page.locator("section:target .added").inner_text()


def test_a_narrow_screen_gets_a_menu_and_no_sideways_scrolling(site, page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((site / "index.html").as_uri())
    for title in ("Keyframe and stack entries", "Rules cited"):
        page.click("#menu")
        with page.expect_navigation():
            page.locator("nav").get_by_text(title).click()
        assert page.locator("h1").inner_text() == title
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
