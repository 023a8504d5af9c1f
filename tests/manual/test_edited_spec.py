"""An edit to the YAML alone reaches every output, and building the site loses nobody's files."""

import json
import shutil

import pytest

from mtgr_conformance.manual.try_scripts import spec_digest
from mtgr_conformance.spec import load_spec
from support import FIRST_VERSION, ROOT, add_version, conform, copy_checkout, edit

MARKUP = "</script><img src=x onerror=alert(1)>"
DATED_WORD = '      - {word: phasing, since: "9.0.0"}\n'
PASS = "  - id: statement.pass\n"
NEW_STATEMENTS = """\
  - id: statement.cheer
    since: "9.0.0"
    says: A player cheers.
    basis: parser
    group: event
    syntax: <player:STR> cheer
    cause: none
    example: |
      "A" cheer

  - id: statement.pass
    since: "9.0.0"
    syntax: <player:STR> pass [<quickly=quickly>]

"""
NEW_WRITER_RULE = """\
  - id: writer.polite
    says: A player passes politely.
    basis: writers
    unobservable: true
    example: |
      "A" pass

"""
NEW_FIELD = """\
  - name: speed
    since: "9.0.0"
    says: The player's speed.
    starts: 0
    clause: "[speed <speed:INT>]"

"""
CASE = f"""
cases:
  - id: game/markup
    about: "{MARKUP}\\e[31m"
    covers: [statement.pass]
    scene: main
    lines: |
      0:01     "A" pass ;{MARKUP}
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = copy_checkout(tmp_path_factory.mktemp("checkout"), cases=False)
    (folder / "cases/valid").mkdir(exist_ok=True)
    (folder / "cases/valid/game.yaml").write_text(CASE, encoding="utf-8")
    edit(folder / "spec/lines.yaml", "      - day-night\n", "      - day-night\n      - monarch\n" + DATED_WORD)
    add_version(folder, "9.0.0", draft=True)
    edit(folder / "spec/player-events.yaml", PASS, NEW_STATEMENTS + PASS)
    edit(folder / "spec/player-events.yaml", "id: statement.roll\n", 'id: statement.roll\n    until: "0.3.0"\n')
    edit(folder / "spec/lines.yaml", "says: A rule that causes", f"says: a{MARKUP} `{MARKUP}` */ causes")
    edit(folder / "spec/player-events.yaml", "<player:STR> keep", f"<player:STR> keep ['{MARKUP}']")
    edit(folder / "spec/state.yaml", "  - name: pool\n", NEW_FIELD + "  - name: pool\n")
    return folder


@pytest.fixture(scope="module")
def site(root):
    assert conform("spec", "site", root / "site", "--root", root, "--format-version", "9.0.0").returncode == 0
    return root / "site"


def test_each_version_has_its_own_bundle(root, site):
    old = json.loads(conform("spec", "export", "--root", root, "--format-version", FIRST_VERSION).stdout)
    new = json.loads((site / "mtgr.json").read_bytes())
    assert (old["format_version"], new["format_version"]) == ("0.3.0", "9.0.0")
    assert old["format_versions"][-1] == {"version": "9.0.0", "draft": True}
    assert new["grammar"]["statements"].keys() ^ old["grammar"]["statements"].keys() >= {"cheer", "roll"}
    assert "player.speed" in new["state"].keys() - old["state"].keys()
    assert new["requirements"]["statement.cheer"]["since"] == "9.0.0"
    assert old["requirements"]["statement.roll"]["until"] == "0.3.0"
    assert new["requirements"]["tag.version"]["example"]["lines"] == ['[Mtgr "9.0.0"]']
    assert (old["vocabularies"]["RULE_NAME"][-1], new["vocabularies"]["RULE_NAME"][-1]) == ("monarch", "phasing")


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [
        (["roll", "--format-version", FIRST_VERSION], 0, "Versions    until 0.3.0"),
        (["cheer", "--format-version", "9.0.0"], 0, "Versions    since 9.0.0"),
        (["rule:phasing", "--format-version", "9.0.0"], 0, "Versions    since 9.0.0"),
        (["player.speed", "--format-version", "9.0.0"], 0, "Versions    since 9.0.0"),
        (["cheer"], 2, "of the format; try --format-version 9.0.0"),
        (["roll", "--format-version", "9"], 2, "this suite knows 0.3.0, "),
    ],
)
def test_explain_says_in_which_versions_a_thing_holds(root, arguments, status, text):
    done = conform("explain", *arguments, "--root", root)
    assert (done.returncode, text in done.stdout + done.stderr) == (status, True), done.stdout + done.stderr


def test_the_site_says_its_version_and_since_when_a_thing_holds(site):
    page = (site / "spec-player-events.html").read_text(encoding="utf-8")
    assert "9.0.0 (draft) specification" in page and 'id="statement.roll"' not in page
    assert "<dt>Versions</dt><dd>since 9.0.0</dd>" in page.partition('id="statement.cheer"')[2]
    assert "<code>phasing</code> since 9.0.0" in (site / "spec-lines.html").read_text(encoding="utf-8")


def test_the_page_of_changes_has_what_was_added_and_the_old_and_new_syntax(site, page):
    page.goto((site / "index.html").as_uri())
    page.locator("nav").get_by_text("Changes between versions").click()
    text = " ".join(page.locator("main section").first.inner_text().split())
    assert "to 9.0.0 (draft)" in text and "statement.cheer added A player cheers." in text
    assert "player.speed added" in text and "statement.tap" not in text
    assert "syntax: <player:STR> pass syntax: <player:STR> pass [<quickly=quickly>]" in text
    assert "statement.roll ended" in page.inner_text("main")


@pytest.mark.parametrize(
    ("file", "old", "new", "changes_an_answer"),
    [
        ("player-events", "<player:STR> keep", "<player:STR> stay", True),
        ("checks", "    suspended: true\n", "", True),
        ("state", "starts: 0\n    clause: life", "starts: 20\n    clause: life", True),
        ("state", "says: The life total.", "says: The life.", False),
        ("file", "says: A file is UTF-8.", "says: Use UTF-8.", False),
        ("writers", "requirements:\n", f"requirements:\n{NEW_WRITER_RULE}", False),
        ("player-events", PASS, NEW_STATEMENTS + PASS, False),
    ],
    ids=["keyword", "check", "field", "field's prose", "prose", "rule for writers", "later version"],
)
def test_only_an_edit_that_can_change_an_answer_switches_the_validator_off(
    tmp_path, suite, file, old, new, changes_an_answer
):
    for part in ("spec", "decisions"):
        shutil.copytree(ROOT / part, tmp_path / part)
    add_version(tmp_path, "9.0.0", draft=True)
    edit(tmp_path / f"spec/{file}.yaml", old, new)
    if NEW_STATEMENTS in new:
        edit(tmp_path / "spec/replay.yaml", "applies_to: [target]", "applies_to: [target, cheer]")
    assert (spec_digest(load_spec(tmp_path, version=FIRST_VERSION)) != spec_digest(suite.spec)) == changes_an_answer


def test_a_new_rule_cause_is_in_the_other_exports(site):
    assert json.loads((site / "mtgr.schema.json").read_bytes())["$defs"]["RuleName"]["enum"][-2] == "monarch"
    assert "'day-night' | 'monarch'" in (site / "mtgr.ebnf").read_text(encoding="utf-8")
    assert "day-night|monarch" in (site / "mtgr.tmLanguage.json").read_text(encoding="utf-8")


def test_a_new_field_of_the_state_is_in_the_schema(site):
    player = json.loads((site / "mtgr.schema.json").read_bytes())["$defs"]["PlayerState"]
    assert "speed" in player["properties"] and "speed" in player["required"]


def test_a_new_rule_cause_is_explained(root):
    words = conform("explain", "rule:monarch", "--root", root).stdout.split()
    assert "Nothing known of the standard says when" in " ".join(words)


def test_a_new_rule_cause_is_in_the_site_whose_try_page_checks_only_the_syntax(site, page):
    page.goto((site / "index.html").as_uri())
    page.fill("#search", "rule:monarch")
    page.keyboard.press("Enter")
    page.wait_for_url("**/rule-causes.html#rule:monarch")
    record = (ROOT / "cases/games/first.mtgr").read_text(encoding="utf-8")
    page.goto((site / "try.html").as_uri())
    page.fill("#record", record.replace("rule:resolve", "rule:monarch").replace("0.3.0", "9.0.0"))
    page.get_by_text("The syntax is right").wait_for()
    page.evaluate("goToLine(33)")
    assert '"cause": {"rule": "monarch"}' in page.text_content("#line")
    assert "checks only the syntax" in page.inner_text("main")
    assert page.locator("main .valid, #state *").count() == 0


def test_markup_stays_text_in_the_site(site, page):
    assert [path.name for path in site.glob("*.html") if "<img" in path.read_text(encoding="utf-8")] == []
    for name in ("spec-lines.html", "spec-player-events.html", "game-markup.html"):
        page.goto((site / name).as_uri())
        assert MARKUP in page.locator("main").text_content()
    page.fill("#search", "onerror")
    assert MARKUP in page.locator("#results").text_content()
    assert page.locator("img").count() == 0


def test_a_control_character_stays_text_in_the_terminal(root):
    assert "\\x1b[31m" in conform("explain", "pass", "--root", root).stdout


def test_the_command_refuses_to_replace_a_strangers_file(root, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = conform("spec", "site", tmp_path, "--root", root)
    assert done.returncode == 2
    assert f"{tmp_path / 'index.html'}: not a file of the last site" in done.stderr
    assert contents(tmp_path) == {"index.html": b"mine"}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".mtgr-site.json"}
