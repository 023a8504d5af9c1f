"""The manual in Chromium, at the size of a desktop and of a phone."""

from urllib.parse import unquote, urlencode

from support import ROOT

FIRST = (ROOT / "cases/games/first.mtgr").read_text(encoding="utf-8")
PASTED = {
    "new card": "spec-game-events.html#statement.new-card",
    "error[check 7]": "checks.html#check-7",
    "game.mtgr:31: error[check 10]: the life of A is 20": "checks.html#check-10",
    "g.mtgr:9: error[check 1]: expected a time [token.time]": "spec-tokens.html#token.time",
    "warning[writer.attacker-tap]": "spec-writers.html#writer.attacker-tap",
    "decision 0020": "decision-0020.html",
    "rule 603.3d": "citations.html#CR-603.3d",
    "CR 702.20b.": "citations.html#CR-702.20b",
    "rule:no-choice": "rule-causes.html#rule:no-choice",
    "token.ref": "spec-tokens.html#token.ref",
    "one-shot": "adapters.html#one-shot-mode",
}


def test_search_finds_what_people_paste_with_no_network(visit, site, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    visit("index.html")
    for text, address in PASTED.items():
        page.fill("#search", text)
        assert unquote(page.locator("#results a").first.get_attribute("href")) == address, text
    page.fill("#search", "<b>zzz")
    assert page.locator("#results").inner_text() == "Nothing found."
    page.fill("#search", "new card")
    page.keyboard.press("Enter")
    page.wait_for_url("**/spec-game-events.html#statement.new-card")
    assert page.locator("section:target svg:visible").is_visible()
    assert page.locator("section:target h2").bounding_box()["y"] > page.locator(".bar").bounding_box()["height"]
    assert all(url.startswith(site.as_uri()) for url in requests)


def test_typing_does_not_scroll_the_page_and_escape_and_tab_close_the_results(visit):
    page = visit("spec-tokens.html#token.cost")
    before = page.evaluate("scrollY")
    page.keyboard.press("/")
    page.keyboard.type("keyframe")
    page.keyboard.press("ArrowUp")
    assert page.evaluate("scrollY") == before > 500
    assert page.locator("#results").evaluate("list => list.scrollTop") > 0
    for key in ("Escape", "Tab", "Shift+Tab"):
        page.focus("#search")
        assert page.locator("#results").is_visible()
        page.keyboard.press(key)
        assert page.locator("#results").is_hidden(), key


def test_the_phones_menu_leads_on_and_escape_and_tab_close_it(site, page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((site / "index.html").as_uri())
    for key, link in (("Escape", "first"), ("Tab", "last"), ("Shift+Tab", "first")):
        page.click("#menu")
        getattr(page.locator("nav a"), link).focus()
        assert page.locator("nav").is_visible()
        page.keyboard.press(key)
        assert page.locator("nav").is_hidden(), key
    page.click("#menu")
    page.locator("nav").get_by_text("Rules cited").click()
    page.wait_for_url("**/citations.html")


def test_no_kind_of_page_scrolls_sideways_on_a_phone(site, page):
    page.set_viewport_size({"width": 360, "height": 700})
    for name in ("index", "try", "adapters", "spec-entries", "checks", "decision-0020", "cases-check-19", "game-first"):
        page.goto((site / f"{name}.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name


def test_back_keeps_an_open_list_of_cases_and_the_place_in_it(visit):
    page = visit("spec-object-events.html")
    cases = page.locator('[id="token.nth"] details').last
    cases.locator("summary").click()
    link = cases.get_by_text("move/top-1", exact=True)
    link.evaluate("it => it.scrollIntoView({block: 'center'})")  # Clear of the bar, or the click would scroll again.
    before = page.evaluate("scrollY")
    link.click()
    page.wait_for_url("**/cases-move.html#move/top-1")
    page.go_back()
    page.wait_for_function("y => Math.abs(scrollY - y) < 5", arg=before)
    assert link.is_visible()
    assert page.locator("details[open]").count() == 1


def test_an_id_on_the_start_page_leads_to_where_it_stands(site, page):
    page.goto(f"{(site / 'index.html').as_uri()}#move/top-1")
    page.wait_for_url("**/cases-move.html#move/top-1")
    assert "top 1" in page.locator("section:target .added").inner_text()
    assert page.locator("section:target .badge").evaluate("it => getComputedStyle(it, '::before').content")[1] == "✗"


def test_try_shows_json_at_once_then_an_error_and_keeps_the_record_on_back(visit):
    page = visit("try.html")
    assert "The record parses" in page.inner_text("#verdict")
    assert "checks only the syntax" in page.inner_text("main")
    page.fill("#record", FIRST.replace("20 -> 18", "20 -> 7"))
    assert '"old": 20, "new": 7, "cause": {"object": "#2"}' in page.locator("#lines .json").nth(31).text_content()
    page.focus("#record")
    page.keyboard.type("/")
    assert page.input_value("#record").endswith("1-0\n/")

    broken = FIRST.replace("-> graveyard", "-> gravyard")
    page.fill("#record", broken)
    assert "Line 33: gravyard cannot stand here" in page.inner_text("#verdict")
    assert page.inner_text("#verdict mark") == "gravyard"
    page.click("#requirement")
    page.wait_for_url("**/spec-object-events.html#statement.move")
    page.go_back()
    page.wait_for_url("**/try.html#record=*")
    assert page.input_value("#record") == broken


def test_try_takes_a_record_from_its_link_and_markup_stays_text(visit):
    markup = "</textarea><img src=x onerror=alert(1)>`é&+#"
    record = FIRST.replace("Mountain", markup).replace("concede", markup)
    page = visit(f"try.html#{urlencode({'record': record})}")
    assert page.input_value("#record") == record
    assert page.locator("#lines .json").nth(24).text_content().count(markup) == 1
    assert markup in page.text_content("#verdict")
    assert page.locator("img").count() == 0
    link = page.get_attribute("#link", "href")
    visit("index.html")
    assert visit(link).input_value("#record") == record


def test_try_reads_the_bytes_of_a_dropped_file(site, page):
    page.goto((site / "try.html").as_uri())
    drop = """([bytes, times]) => {
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File(Array(times).fill(new Uint8Array(bytes)), 'game.mtgr'))
        document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}))
    }"""
    for data, times, message in (
        (FIRST.replace("\n", "\r\n").encode(), 1, "CRLF line ends"),
        (FIRST.encode("utf-8-sig"), 1, "byte-order mark"),
        (FIRST.replace("Shock", "Choc é").encode("latin-1"), 1, "not UTF-8"),
        (FIRST.encode(), 2000, "reads up to 1 MiB"),
        (FIRST.encode(), 1, "The record parses"),
    ):
        page.evaluate(drop, [list(data), times])
        page.locator("#verdict", has_text=message).wait_for(timeout=10_000)


def test_try_names_the_requirement_that_a_line_breaks(site, page):
    page.goto((site / "try.html").as_uri())
    for old, new, requirement in (
        ("0:20 ", "0:2 ", "token.time"),
        ('"B" concede', '"B"  concede', "line.spacing"),
        ('"B" concede', '"B" concede ', "line.spacing"),
        ('"B" concede', '"B" conceed', "nest.step"),
        ('"B" concede', "pregame", "nest.step"),
        ('#2 "Shock" damage', "new copy #3 of #2 damage", "statement.new-copy"),
        (FIRST, '0:20 "B" concede\n', "tag.required"),
        ('priority"]\n\n', 'priority"]\n', "file.game"),
        ("20 -> 18", "20 -> 018", "token.sint"),
        ("rule:resolve", "rule:resolv", "line.rule-name"),
        ('[Site "?"]\n', "", "tag.required"),
        ('"0.3.0"', '"9.0.0"', "tag.version"),
        ("\n1-0\n", "\n1-0", "file.line-end"),
    ):
        page.fill("#record", FIRST.replace(old, new))
        assert page.inner_text("#requirement") == requirement, new


def test_an_example_opens_as_a_whole_record_to_try(visit):
    page = visit("spec-object-events.html")
    section = page.locator('[id="statement.move"]')
    (drawing,) = section.locator("svg:visible").all()
    box = drawing.bounding_box()
    assert box["x"] + box["width"] <= page.viewport_size["width"]
    assert box["width"] / float(drawing.get_attribute("width")) > 0.7  # Its text can be read.
    section.get_by_text("Try it").click()
    page.wait_for_url("**/try.html#record=*")
    assert "The record parses" in page.inner_text("#verdict")
    assert '"type": "move"' in page.text_content("#lines")
