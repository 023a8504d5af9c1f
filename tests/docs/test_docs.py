"""The docs' examples run and print what they show, and their links lead somewhere."""

import re
import shlex
import shutil

import click
import pytest

from mtgr_conformance.cli.main import COMMANDS
from support import ROOT, conform, needs_program

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The other pages' examples need files of their own, and are run by the tests of their commands.
SELF_CONTAINED = ["README.md", "docs/checking.md", "docs/cases.md", "docs/games.md"]


def examples(page):
    blocks = re.findall(r"(?ms)^```console\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"))
    found = [match for block in blocks for match in re.findall(r"(?m)^\$ mtgr-conform (.*)\n((?:[^$].*\n)*)", block)]
    return [pytest.param(*it, id=it[0], marks=[needs_program("node")] * (" node " in it[0])) for it in found]


@pytest.mark.parametrize(("arguments", "shown"), [example for page in SELF_CONTAINED for example in examples(page)])
def test_an_example_runs(arguments, shown, tmp_path):
    for folder in ("adapters", "cases/games"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    done = conform(*shlex.split(arguments), cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert not shown or re.fullmatch(re.escape(shown).replace(re.escape("...\n"), ".*"), done.stdout, re.DOTALL)


def test_the_readme_shows_a_run_as_it_is_printed():
    """The counts and the digest may be those of an earlier set of cases."""

    def shape(text):
        return re.sub(r"[0-9a-f]{12}|[0-9][0-9,.]*", "N", text)

    shown = re.search(r"(?s)```text\n(.*?)```", PAGES[0].read_text(encoding="utf-8"))[1]
    assert shape(conform("run").stdout) == shape(shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8")):
        headings = re.findall(r"(?m)^#+ (.*)", (page.parent / path if path else page).read_text(encoding="utf-8"))
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings], anchor


def test_the_readme_links_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_in_its_help(name):
    command = __import__(f"mtgr_conformance.cli.{name}", fromlist=["command"]).command
    for words in [[name], *([name, sub] for sub in (command.commands if isinstance(command, click.Group) else ()))]:
        assert re.search(rf"Examples?:\n(.*\n)*? +mtgr-conform {' '.join(words)}", conform(*words, "--help").stdout), (
            words
        )
