"""An edit to the YAML alone reaches every output, and building the site loses nobody's files."""

import json
import shutil

import pytest

from support import ROOT, conform, edit

MARKUP = "</script><img src=x onerror=alert(1)>"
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
    folder = tmp_path_factory.mktemp("checkout")
    for part in ("spec", "decisions"):
        shutil.copytree(ROOT / part, folder / part)
    (folder / "cases/valid").mkdir(parents=True)
    shutil.copy(ROOT / "cases/scenes.yaml", folder / "cases")
    (folder / "cases/valid/game.yaml").write_text(CASE, encoding="utf-8")
    edit(folder / "spec/lines.yaml", "      - day-night\n", "      - day-night\n      - monarch\n")
    edit(folder / "spec/lines.yaml", "says: A rule that causes", f"says: a{MARKUP} `{MARKUP}` */ causes")
    edit(folder / "spec/player-events.yaml", "<player:STR> keep", f"<player:STR> keep ['{MARKUP}']")
    return folder


@pytest.fixture(scope="module")
def site(root):
    assert conform("spec", "site", root / "site", "--root", root).returncode == 0
    return root / "site"


def exported(root, name):
    return conform("spec", "export", "--format", name, "--root", root).stdout


def test_a_new_rule_cause_is_in_every_export(root):
    assert json.loads(exported(root, "json"))["vocabularies"]["RULE_NAME"][-1] == "monarch"
    assert json.loads(exported(root, "schema"))["$defs"]["RuleName"]["enum"][-1] == "monarch"
    assert "'day-night' | 'monarch'" in exported(root, "ebnf")
    assert "day-night|monarch" in exported(root, "textmate")


def test_a_new_rule_cause_is_explained(root):
    assert "Nothing known of the standard says when" in conform("explain", "rule:monarch", "--root", root).stdout


def test_a_new_rule_cause_is_in_the_site(site, page):
    page.goto((site / "index.html").as_uri())
    page.fill("#search", "monarch")
    page.keyboard.press("Enter")
    page.wait_for_url("**/rule-causes.html#rule:monarch")
    record = (ROOT / "cases/games/first.mtgr").read_text(encoding="utf-8")
    page.goto((site / "try.html").as_uri())
    page.fill("#record", record.replace("rule:resolve", "rule:monarch"))
    assert '"cause": {"rule": "monarch"}' in page.text_content("#lines")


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
