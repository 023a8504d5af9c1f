"""The manual in Chromium, at the size of a desktop and of a phone."""

from urllib.parse import unquote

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
    "FAIL parse move/plain": "cases-move.html#move/plain",
    "check:7": "checks.html#check-7",
    "error check 7": "checks.html#check-7",
    "move syntax": "spec-object-events.html#statement.move",
    "SYNTAX Move": "spec-object-events.html#statement.move",
    "base64": "adapters.html#the-protocol",
}


def test_search_finds_what_people_paste_with_no_network(visit, share, site, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    visit("index.html")
    for text, address in share(*PASTED.items()):
        page.fill("#search", text)
        assert unquote(page.locator("#results a").first.get_attribute("href")) == address, text
    page.fill("#search", "rejected")
    assert page.locator("#results .badge").first.inner_text() == "rejected"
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
        page.fill("#search", "keyframe")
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
    cases = ("cases", "cases-check-17", "cases-check-unwaived", "cases-check-unsuspended", "cases-derived-plain")
    for name in ("index", "try", "spec-entries", "checks", "decision-0020", "game-first", *cases, "adapters"):
        page.goto((site / f"{name}.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
        assert page.locator(".bar").get_by_text("An independent description").is_visible()
    assert page.eval_on_selector_all("td", "cells => cells.every(cell => cell.getBoundingClientRect().right <= 360)")


def test_back_keeps_an_open_list_of_cases_and_the_place_in_it(visit):
    page = visit("spec-object-events.html")
    cases = page.locator('[id="token.nth"] details').last
    cases.locator("summary").click()
    link = cases.get_by_text("move/top-1", exact=True)
    # The link must be clear of the bar, or the click would scroll again.
    link.evaluate("link => link.scrollIntoView({block: 'center'})")
    before = page.evaluate("scrollY")
    link.click()
    page.wait_for_url("**/cases-move.html#move/top-1")
    page.go_back()
    page.wait_for_function("y => Math.abs(scrollY - y) < 5", arg=before)
    assert link.is_visible()
    assert page.locator("details[open]").count() == 1


def test_an_id_on_the_start_page_leads_to_its_page(site, page):
    page.goto(f"{(site / 'index.html').as_uri()}#move/top-1")
    page.wait_for_url("**/cases-move.html#move/top-1")
    assert "top 1" in page.locator("section:target .added").inner_text()
    assert (
        page.locator("section:target .badge").evaluate("badge => getComputedStyle(badge, '::before').content")[1] == "✗"
    )


def test_a_generated_case_is_found_and_leads_to_its_whole_record(visit, share, suite):
    page = visit("index.html")
    for name in share("derived-bad-token/new-copy-owner-other-escape", "validate-object/goad-stays-with-player"):
        page.fill("#search", f"FAIL validate {name}")
        page.keyboard.press("Enter")
        page.wait_for_url(f"**/cases-*.html#{name}")
        page.click(":target a")
        page.locator("#source", has_text=f"mtgr-conform cases show {name}").wait_for()
        assert page.input_value("#record") == suite.cases[name].data.decode()
    visit("cases-move.html#move/top-1").locator(":target").get_by_text("Whole record").click()
    page.locator("#verdict", has_text="fails check 1").wait_for()
    assert copied(page, "Copy") == suite.cases["move/top-1"].data.decode()
    visit("try.html#case=move/no-such-case").locator("#verdict", has_text="There is no case").wait_for()


def copied(page, button):
    page.get_by_role("button", name=button, exact=True).click()
    page.get_by_text("Copied.").wait_for()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_whole_record_is_copied_exactly_by_its_button_and_by_selecting_it(visit, share):
    for name in share("index.html", "game-first.html"):
        page = visit(name)
        page.locator(".listing").first.evaluate("listing => getSelection().selectAllChildren(listing)")
        page.keyboard.press("Control+c")
        assert page.evaluate("navigator.clipboard.readText()").rstrip("\n") == FIRST.rstrip("\n")
        assert copied(page, "Copy the record") == FIRST


def test_escape_from_the_search_and_back_both_return_the_focus(visit):
    page = visit("decisions.html")
    link = page.locator("main").get_by_text("0020", exact=True).last
    has_focus = "node => node === document.activeElement"
    link.focus()
    page.keyboard.type("/tap")
    page.keyboard.press("Escape")
    assert link.evaluate(has_focus)
    page.keyboard.press("Enter")
    page.wait_for_url("**/decision-0020.html")
    page.keyboard.type("/0020.3")
    page.keyboard.press("Escape")
    assert page.locator("#search").evaluate(has_focus)  # Nothing had the focus before.
    page.go_back()
    page.wait_for_function(has_focus, arg=link.element_handle())


def test_an_example_opens_as_a_whole_record_to_try(visit):
    page = visit("spec-object-events.html")
    section = page.locator('[id="statement.move"]')
    (drawing,) = section.locator("svg:visible").all()
    box = drawing.bounding_box()
    assert box["x"] + box["width"] <= page.viewport_size["width"]
    assert box["width"] / float(drawing.get_attribute("width")) > 0.7  # Its text can be read.
    section.get_by_text("Try a whole record").click()
    page.locator("#verdict", has_text="The record is valid").wait_for()
    assert '"type": "move"' in page.text_content("#line")
