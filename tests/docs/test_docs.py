"""The docs' examples run and print what they show, their commands and files exist, and their links lead somewhere."""

import re
import shlex
import shutil
from importlib import import_module

import click
import pytest

from mtgr_conformance.cli.main import COMMANDS
from support import ROOT, conform, needs_program

README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [README, *DOCS, *sorted(ROOT.glob("adapters/*/README.md"))]
# The other pages' examples need files of their own, and are run by the tests of their commands.
SELF_CONTAINED = [
    "README.md",
    *(f"docs/{name}.md" for name in ("first-adapter", "checking", "recorders", "cases", "games")),
]
PROGRAM = click.Group(commands={name: import_module(f"mtgr_conformance.cli.{name}").command for name in COMMANDS})


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(ROOT).as_posix())


def examples(page):
    """Each console block, as its commands with what they print. So is a run with its output in the next block."""
    text = (ROOT / page).read_text(encoding="utf-8")
    text = re.sub(r"```sh\n.*(mtgr-conform run)\n```\n\n```text\n", r"```console\n$ \1\n", text)
    for block in re.findall(r"(?ms)^```console\n(.*?)^```", text):
        steps = re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block)
        yield pytest.param(steps, id=steps[0][0], marks=[needs_program("node")] * (" node " in block))


@pytest.mark.parametrize("steps", [example for page in SELF_CONTAINED for example in examples(page)])
def test_an_example_prints_what_it_shows(steps, tmp_path):
    """Every character is compared, numbers too. `...` marks what is left out."""
    for part in ("adapters", "cases/games"):
        shutil.copytree(ROOT / part, tmp_path / part)
    folder = tmp_path
    for command, shown in steps:
        program, *arguments = shlex.split(command)
        if program == "cd":
            folder = folder.joinpath(*arguments)
            continue
        assert program == "mtgr-conform"
        done = conform(*arguments, cwd=folder)
        assert done.returncode == (1 if shown.startswith("FAIL") else 0), done.stdout + done.stderr
        pattern = re.sub(r"(\\\.){3}(\\\n)?", ".*", re.escape(shown))
        assert not shown or re.fullmatch(pattern, done.stdout, re.DOTALL), done.stdout


def unknown_words(line):
    """The subcommands and options that mtgr-conform lacks, among the words that follow its name."""
    command = PROGRAM
    for word in re.split(r" (?:--|#|\||&&)(?: |$)", line)[0].split():
        if word.startswith("-"):
            options = [name for option in command.params for name in (*option.opts, *option.secondary_opts)]
            if word.partition("=")[0] not in [*options, "-", "--help", "--version"]:
                yield word
        elif isinstance(command, click.Group) and word.islower():
            if word not in command.commands:
                yield word
                return
            command = command.commands[word]


def test_a_wrong_command_would_be_noticed():
    assert list(unknown_words("cases shwo move/top-1")) == ["shwo"]
    assert list(unknown_words("run --only x --requires parse -- node --other")) == ["--requires"]


@each([*PAGES, ROOT / "adapters/conformance.yml"])
def test_the_commands_and_options_exist(page):
    text = re.sub(r"(?ms)^```text\n.*?^```", "", page.read_text(encoding="utf-8"))
    lines = re.findall(r"mtgr-conform ([^`\n]*)", text)
    assert [(line, word) for line in lines for word in unknown_words(line)] == []


@each(PAGES)
def test_the_files_named_exist(page):
    named = re.findall(r"[` ]((?:adapters|benchmarks|harness|tests|tools|\.ci)/[\w./-]*\w)", page.read_text("utf-8"))
    assert [name for name in named if not (ROOT / name).exists()] == []


@each([*PAGES, ROOT / "CHANGELOG.md"])
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings], target


def test_the_readme_links_every_page():
    readme = README.read_text(encoding="utf-8")
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_in_its_help(name):
    for words in [[name], *([name, sub] for sub in getattr(PROGRAM.commands[name], "commands", ()))]:
        assert re.search(rf"Examples?:\n(.*\n)*? +mtgr-conform {' '.join(words)}", conform(*words, "--help").stdout), (
            words
        )
