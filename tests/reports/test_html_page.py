import pytest
from playwright.sync_api import expect

from mtgr_conformance.reports import html


@pytest.fixture
def show(page, tmp_path):
    def open_page(*reports):
        path = tmp_path / "report.html"
        path.write_text(html.render(reports), encoding="utf-8")
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(path.as_uri())
        assert requested == [path.as_uri()]

    return open_page


@pytest.fixture(params=[(1280, 800), (375, 667)], ids=["desktop", "phone"], autouse=True)
def _screen(request, page):
    page.set_viewport_size(dict(zip(("width", "height"), request.param, strict=True)))


def cases_shown(page):
    return page.locator(".cases tbody:visible > tr:first-child .id").all_inner_texts()


def test_a_passing_run_says_so_and_lists_every_case(bench, page, show):
    show(bench.run())
    assert page.inner_text(".verdict") == "Certified for parse, validate, replay, write."
    assert cases_shown(page) == list(bench.suite.cases)


def test_a_failing_run_opens_on_its_failures_with_their_evidence(bench, page, show):
    show(bench.run("extra-key"))
    assert cases_shown(page) == ["move/top-nth", "tap/after-escape"]
    assert "library top 3 by #2" in page.inner_text(".marked:visible")
    assert page.inner_text(".diff:visible").splitlines() == ["$.games[0].body[14].span", "got7", "wantednothing"]
    assert page.locator("#by-topic tr", has_text="move").locator(".op").all_inner_texts() == [
        "1/2",
        "2/2",
        "1/1",
        "1/1",
    ]


def test_the_filter_narrows_the_cases(bench, page, show):
    show(bench.run("accepts-all"))
    assert cases_shown(page) == ["move/top-1", "tap/untap-untapped"]
    page.select_option("[name=op]", "parse")
    assert cases_shown(page) == ["move/top-1"]
    page.select_option("[name=outcome]", "")
    page.fill("[name=text]", "ESCAPE line")
    assert cases_shown(page) == ["tap/after-escape"]
    assert page.inner_text("#count") == "1 of 5 cases"
    page.click("#by-decision a")
    assert cases_shown(page) == ["move/top-1"]
    page.click("#by-topic a:text('tap')")
    assert cases_shown(page) == ["tap/untap-untapped"]


def test_back_restores_the_controls_and_the_table_together(bench, page, show):
    show(bench.run("accepts-all"))
    page.select_option("[name=outcome]", "")
    page.fill("[name=text]", "escape")
    page.click(".next a:text('check 12')")
    assert cases_shown(page) == ["tap/untap-untapped"]
    page.go_back()
    expect(page.locator("[name=text]")).to_have_value("escape")
    assert cases_shown(page) == ["tap/after-escape"]
    page.goto("about:blank")
    page.go_back()
    assert (page.input_value("[name=text]"), cases_shown(page)) == ("escape", ["tap/after-escape"])


def test_a_passing_cases_id_says_why_it_is_not_shown(bench, page, show):
    show(bench.run("accepts-all"))
    assert page.is_hidden("#hint")
    page.fill("[name=text]", "move/top-nth")
    assert "1 case with that text has no failure, and is hidden by the other filters." in page.inner_text("#hint")
    page.click("#hint button")
    assert cases_shown(page) == ["move/top-nth"]
    page.fill("[name=text]", "no/such")
    assert page.inner_text("#hint").strip() == "No case of this run matches."


def test_a_comparison_shows_every_parser_without_scrolling_sideways(bench, page, show):
    show(bench.run(), bench.run("accepts-all"))
    edges = page.locator("[data-outcome]:visible, .behaviour, #by-topic .op").evaluate_all(
        "marks => marks.map(mark => mark.getBoundingClientRect().right)"
    )
    assert page.locator("[data-outcome]:visible").count() == 6
    assert max(*edges, page.evaluate("document.documentElement.scrollWidth")) <= page.viewport_size["width"]


def test_side_by_side_marks_where_readers_differ_and_keeps_text_as_text(bench, page, show):
    show(bench.run(), bench.run("hostile"))
    assert page.locator(".card h2").all_inner_texts()[1].startswith('<script>document.title="run"</script>')
    assert page.locator("script").count() == 1
    assert page.title() != "run"
    assert page.locator(".disputed .id").all_inner_texts() == ["life/negative-zero"]
