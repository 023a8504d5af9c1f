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


def test_a_passing_run_says_so_and_only_counts_its_cases(bench, page, show):
    show(bench.run())
    assert page.inner_text(".verdict") == "Certified for parse, validate, replay, write."
    assert page.inner_text("#cases + p") == "No case fails. Cases that pass (4) are only counted."
    assert (cases_shown(page), page.is_visible("#filter")) == ([], False)


def test_a_group_opens_on_its_plainest_case(bench, page, show):
    bench.add_copies(30, derived=True)
    show(bench.run("accepts-all"))
    assert cases_shown(page)[:2] == ["move/top-1", "copy/0"]
    page.click("#more")
    assert (len(cases_shown(page)), cases_shown(page)[-1]) == (32, "tap/untap-untapped")
    expect(page.locator(".cases tbody").nth(25).locator("summary").first).to_be_focused()


def test_a_failing_run_opens_on_its_failures_with_their_evidence(bench, page, show):
    show(bench.run("extra-key"))
    assert sorted(cases_shown(page)) == ["move/top-nth", "tap/after-escape"]
    page.fill("[name=text]", "top-nth")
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
    page.fill("[name=text]", "UNTAPPED tap/")
    assert (cases_shown(page), page.inner_text("#hint")) == ([], "No failing case matches these filters.")
    page.select_option("[name=op]", "")
    assert (cases_shown(page), page.inner_text("#count")) == (["tap/untap-untapped"], "1 of 2")
    page.click("#by-decision a")
    assert cases_shown(page) == ["move/top-1"]
    page.click("#by-topic a:text('tap')")
    assert cases_shown(page) == ["tap/untap-untapped"]


def test_the_focus_follows_a_chosen_topic_and_back_restores_it_with_the_filter(bench, page, show):
    show(bench.run("accepts-all"))
    page.fill("[name=text]", "top-1")
    topic = page.locator("#by-topic a:text('tap')")
    topic.press("Enter")
    assert cases_shown(page) == ["tap/untap-untapped"]
    page.keyboard.press("Tab")
    expect(page.locator("[name=text]")).to_be_focused()
    page.go_back()
    expect(topic).to_be_focused()
    assert (page.input_value("[name=text]"), cases_shown(page)) == ("top-1", ["move/top-1"])
    page.goto("about:blank")
    page.go_back()
    assert (page.input_value("[name=text]"), cases_shown(page)) == ("top-1", ["move/top-1"])


def test_a_comparison_can_show_only_the_differences(bench, page, show):
    show(bench.run("accepts-all@validate"), bench.run("accepts-all"))
    assert cases_shown(page) == ["move/top-1", "tap/untap-untapped"]
    page.check("#differences")
    assert cases_shown(page) == ["move/top-1"]
    assert page.locator("#by-topic tbody tr:visible a").all_inner_texts() == ["move"]
    page.reload()
    assert (page.is_checked("#differences"), cases_shown(page)) == (True, ["move/top-1"])
    assert page.inner_text("#agreement") == "They differ on 1 of 1 open case."


def test_a_comparison_says_when_the_parsers_agree_on_the_open_points(bench, page, show):
    show(bench.run(), bench.run("extra-key"))
    page.check("#differences")
    assert page.inner_text("#agreement") == "They agree on every open case that all of them ran (1)."
    assert page.locator("#open-points tbody tr:visible").count() == 0


def test_a_comparison_shows_every_parser_without_scrolling_sideways(bench, page, show):
    show(bench.run(), bench.run("accepts-all"))
    edges = page.locator(".outcome:visible, .behaviour, #by-topic .op").evaluate_all(
        "marks => marks.map(mark => mark.getBoundingClientRect().right)"
    )
    assert page.locator(".outcome:visible").count() == 6
    assert max(*edges, page.evaluate("document.documentElement.scrollWidth")) <= page.viewport_size["width"]


def test_side_by_side_marks_where_readers_differ_and_keeps_text_as_text(bench, page, show):
    show(bench.run(), bench.run("hostile"))
    assert page.locator(".card h2").all_inner_texts()[1].startswith('<script>document.title="run"</script>')
    assert page.locator("script").count() == 1
    assert page.title() != "run"
    assert page.locator(".disputed .id").all_inner_texts() == ["life/negative-zero"]
