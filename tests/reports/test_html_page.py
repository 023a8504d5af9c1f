import pytest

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


def test_side_by_side_marks_where_readers_differ_and_keeps_text_as_text(bench, page, show):
    show(bench.run(), bench.run("hostile"))
    assert page.locator(".card h2").all_inner_texts()[1].startswith('<script>document.title="run"</script>')
    assert page.locator("script").count() == 1
    assert page.title() != "run"
    assert page.locator(".disputed .id").all_inner_texts() == ["life/negative-zero"]
