"""try.html: its code is certified, and in Chromium it never loses a record or shows a stale verdict."""

import gzip
from pathlib import Path
from urllib.parse import urlencode

import pytest

from mtgr_conformance.manual.try_scripts import DIGEST_FILE, spec_digest
from support import FIRST_VERSION, ROOT, conform, needs_program

FIRST = (ROOT / "cases/games/first.mtgr").read_text(encoding="utf-8")
WRONG_LIFE = FIRST.replace("20 -> 18", "19 -> 18")
LATIN_1 = FIRST.replace("Shock", "Choc é").encode("latin-1")


def shows(page, text):
    """Waits for the verdict. Only a valid record has a green tick."""
    page.locator("#verdict", has_text=text).wait_for(timeout=10_000)
    assert page.locator("#verdict .valid").count() == (text == "The record is valid")


def enter(page, record):
    page.fill("#record", record)
    page.locator("#verdict").wait_for()  # It is hidden until the record has been checked.


def choose(page, data):
    page.set_input_files("#file", {"name": "game.mtgr", "mimeType": "text/plain", "buffer": data})


def drop(page, *paths):
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 300, "data": data})


def state_at(page, number):
    """Puts the cursor on that line. Returns the rows of each table, and the texts that are marked."""
    page.evaluate("number => goToLine(number)", number)
    tables = page.eval_on_selector_all(
        "#state table",
        "all => all.map(table => [table.caption.textContent, [...table.rows].slice(1).map(row => row.innerText)])",
    )
    rows = {title: [" ".join(text.split()) for text in texts] for title, texts in tables}
    return rows, page.locator("#state ins").all_inner_texts()


@pytest.fixture(scope="module", autouse=True)
def digest_is_current(suite):
    assert DIGEST_FILE.read_text(encoding="utf-8").strip() == spec_digest(suite.spec), (
        "The spec's data has changed, so try.html now checks only the syntax. Make sure that the example parser "
        f"implements the change, and then write this line to {DIGEST_FILE}: {spec_digest(suite.spec)}"
    )


def test_the_page_has_the_very_files_of_the_example_parser(site):
    script = (site / "example-parser.js").read_bytes()
    left_out = [path.name for path in (ROOT / "adapters/javascript").glob("*.cjs") if path.read_bytes() not in script]
    assert set(left_out) <= {"adapter.cjs", "conformance.test.cjs"}


@pytest.mark.slow
@needs_program("node")
def test_the_code_of_the_page_is_certified(site):
    adapter = Path(__file__).with_name("page_adapter.cjs")
    required = [word for operation in ("parse", "validate", "replay") for word in ("--require", operation)]
    done = conform("run", "--jobs", 1, "--format-version", FIRST_VERSION, *required, "--", "node", adapter, site)
    assert (done.returncode, "Certified for parse, validate" in done.stdout) == (0, True), done.stdout + done.stderr


def test_a_failed_check_gets_its_line_and_a_link_and_back_keeps_the_record(visit, share):
    page = visit("try.html")
    shows(page, "The record is valid")
    for record, message in share(
        (FIRST.replace(" by rule:resolve", ""), "Line 33 fails check 5"),
        (FIRST.replace("1-0", "0-1"), "Line 8 fails check 16"),
        (WRONG_LIFE + "\n[Mtgr", "Line 32 fails check 10"),
    ):
        enter(page, record)
        shows(page, message)
    enter(page, WRONG_LIFE)
    shows(page, "Line 32 fails check 10: the old value is 20")
    page.locator("#verdict").get_by_text("check 10").click()
    page.wait_for_url("**/checks.html#check-10")
    page.go_back()
    shows(page, "Line 32 fails check 10")
    assert page.input_value("#record") == WRONG_LIFE


def test_the_line_under_the_cursor_has_its_json_and_its_state_with_the_changes_marked(visit):
    page = visit("try.html")
    rows, marked = state_at(page, 32)
    assert '"old": 20, "new": 18, "cause": {"object": "#2"}' in page.text_content("#line")
    assert rows == {
        "Game": ["1 A"],
        "Players": ["A 20 0 53", "B 20 18 0 53"],
        "Stack, top first": ["#2 Shock A choices target B"],
        "battlefield": ["#1 Mountain A types land"],
    }
    assert marked == ["18"]
    page.keyboard.press("ArrowDown")
    page.get_by_text("State after line 33").wait_for()
    assert page.locator("#state ins").all_inner_texts() == ["#2", "Shock", "A"]
    assert page.locator("#state del").all_inner_texts()[:2] == ["#2", "Shock"]
    # In a second game, and before a line that does not parse.
    enter(page, f"{FIRST}\n{FIRST.replace('20 -> 18', '20 -> 7').replace('concede', 'conceed')}")
    assert state_at(page, 36 + 32)[1] == ["7"]
    assert state_at(page, 36 + 5)[0] == {}


def test_a_reload_keeps_what_was_typed_and_so_does_back_after_skipping_to_the_content(visit, share):
    for address in share("try.html", f"try.html#{urlencode({'record': FIRST})}", "try.html#case=move/plain"):
        visit("decisions.html")
        page = visit(address)
        shows(page, "The record is valid")
        page.fill("#record", WRONG_LIFE)
        page.reload()
        shows(page, "fails check 10")
        page.press(".skip", "Enter")
        assert page.evaluate("document.activeElement.id") == "content"
        page.go_back()
        page.go_forward()
        shows(page, "fails check 10")
        assert page.input_value("#record") == WRONG_LIFE


def test_a_file_that_was_fixed_gets_a_new_verdict_and_one_that_cannot_be_opened_gets_none(visit, tmp_path):
    page, file = visit("try.html"), tmp_path / "game.mtgr"
    for record, message in ((WRONG_LIFE, "fails check 10"), (FIRST, "The record is valid")):
        file.write_bytes(record.encode())
        with page.expect_file_chooser() as chooser:
            page.click("#open")
        chooser.value.set_files(file)
        shows(page, message)
        assert page.input_value("#file") == ""  # A browser reports no change if the same file is still chosen.
    (tmp_path / "large.mtgr").write_bytes(FIRST.encode() * 2000)
    for paths, message in (
        ([tmp_path], "If it is a folder"),
        ([tmp_path / "large.mtgr"], "large.mtgr is too large"),
        ([file, file], "one file at a time"),
    ):
        drop(page, file)
        shows(page, "The record is valid")
        drop(page, *paths)
        shows(page, message)
        assert page.input_value("#record") == FIRST


def test_a_file_keeps_its_bytes_in_a_link_and_an_edit_that_changes_them_says_so(visit, share):
    for data, cause, notice in share(
        (FIRST.replace("\n", "\r\n").encode(), "CRLF line ends", "changed the line ends"),
        (LATIN_1, "not UTF-8", "replaced the bytes"),
    ):
        page = visit("try.html")
        choose(page, data)
        shows(page, cause)
        page.click("#link")
        page.get_by_text("Copied the link.").wait_for()
        link = page.evaluate("navigator.clipboard.readText()")
        visit("decisions.html").goto(link)
        shows(page, cause)
        page.press("#record", "x")
        page.press("#record", "Backspace")
        shows(page, "The record is valid")
        assert notice in page.inner_text("#notice")


def test_the_editor_numbers_its_lines_and_goes_to_the_problem_and_draws_few_of_a_long_match(visit):
    page = visit("try.html")
    assert page.get_attribute("#record", "autocorrect") == "off"
    assert page.get_attribute("#record", "spellcheck") == "false"  # On iOS, this also turns off smart quotes.
    games = [path.read_text(encoding="utf-8") for path in sorted((ROOT / "cases/games").glob("*-*.mtgr"))]
    lines = "\n".join(games).split("\n")
    choose(page, "\n".join(lines).encode())
    shows(page, "The record is valid")
    assert len(lines) > 1000 > page.locator("main *").count()
    lines[199] += " oops"
    edit = "text => { editor.value = text; onEdit(); return verdict.innerText }"
    assert page.evaluate(edit, "\n".join(lines)) == ""  # The key returns before the check, with no old verdict.
    page.get_by_role("button", name="Line 200").click()
    assert page.evaluate("document.activeElement.value.slice(editor.selectionStart)").startswith(lines[199])
    page.wait_for_function("gutter.scrollTop === editor.scrollTop && Math.abs(editor.scrollTop / 20 - 193) < 1")
    assert page.text_content("#gutter").split() == [str(number + 1) for number in range(len(lines))]


def test_a_syntax_problem_names_its_cause_and_its_requirement(visit, share):
    page = visit("try.html")
    for old, new, requirement, cause in share(
        ("-> graveyard", "-> gravyard", "statement.move", "Line 33 fails check 1: gravyard is not allowed here"),
        ('"B" concede', "\u201cB\u201d concede", "token.str", "curly quote"),
        ('"Kitchen table"', '"Kitchen table\u201d', "token.str", "curly quote"),
        ('"Shock" resolve', '"Kongming, "Sleeping Dragon"" resolve', "token.str", 'write \\"'),
        ('"B" concede', '"B"\u00a0concede', "line.spacing", "no-break space"),
        ('"0.3.0"', '"9.0.0"', "tag.version", "reads only version 0.3.0"),
        (FIRST[700:], "", "file.line-end", "cut short"),
        ("\n1-0\n", "\n", "file.game", "cut short"),
        ("0:20 ", "0:2 ", "token.time", ""),
        ('"B" concede', '"B"  concede', "line.spacing", "extra space"),
        ('"B" concede', '"B" concede ', "line.spacing", "extra space"),
        ('"B" concede', '"B" conceed', "nest.step", ""),
        ('"B" concede', "pregame", "nest.step", "not allowed under step"),
        ('#2 "Shock" damage', "new copy #3 of #2 damage", "statement.new-copy", ""),
        ('priority"]\n\n', 'priority"]\n', "file.game", ""),
        ("20 -> 18", "20 -> 018", "token.sint", ""),
        ("rule:resolve", "rule:resolv", "line.rule-name", ""),
        ('[Site "?"]\n', "", "tag.required", ""),
    ):
        enter(page, FIRST.replace(old, new))
        assert (page.inner_text("#requirement"), cause in page.inner_text("#verdict")) == (requirement, True), new
    for data, cause in (
        (gzip.compress(FIRST.encode()), "compressed"),
        (FIRST.encode("utf-16"), "UTF-16"),
        (FIRST.encode("utf-8-sig"), "byte-order mark"),
    ):
        choose(page, data)
        shows(page, cause)


def test_markup_in_a_record_stays_text(site, page):
    markup = "</textarea><img src=x onerror=alert(1)>`é&+#"
    record = FIRST.replace("Mountain", markup).replace("concede", markup)
    page.goto(f"{(site / 'try.html').as_uri()}#{urlencode({'record': record})}")
    assert page.input_value("#record") == record
    assert markup in page.text_content("#verdict") and markup in page.text_content("#state")
    assert page.locator("img").count() == 0
