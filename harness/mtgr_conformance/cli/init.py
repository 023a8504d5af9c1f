"""`mtgr-conform init`."""

import shlex
from collections.abc import Iterator
from pathlib import Path

import click

from mtgr_conformance.cli.options import FILE
from mtgr_conformance.starters import (
    KNOWN_FAILURES,
    STARTERS,
    UNKNOWN_SOURCE,
    WORKFLOW,
    NewProject,
    Starter,
    write_starter,
)
from mtgr_conformance.text import visible


@click.command("init")
@click.argument("language", type=click.Choice(list(STARTERS), case_sensitive=False), metavar="LANGUAGE")
@click.argument("folder", type=FILE, metavar="DIR")
def command(language: str, folder: Path) -> None:
    """Start a parser in rust, go, javascript or python.

    Writes into DIR an adapter with a stub for each operation, a CI job and a .gitattributes, and prints the command
    that runs it. It overwrites nothing.

    \b
    Example:
      mtgr-conform init rust my-parser
    """
    starter = STARTERS[language]
    for line in _next_steps(starter, folder, write_starter(starter, folder)):
        click.echo(visible(line))


def _next_steps(starter: Starter, folder: Path, project: NewProject) -> Iterator[str]:
    yield f"Wrote in {folder}:"
    yield from (f"  {name}" for name in project.written)
    for name, line in project.lines_to_add.items():
        yield f"Left {name} as it was. Make sure that it has the line `{line}`."
    yield ""
    yield f"Fill in `parse` in {next(iter(starter.files))}. It runs already, and the report says what to write first:"
    yield f"  cd {shlex.quote(str(folder))}"
    yield f"  mtgr-conform run -- {starter.command}"
    yield ""
    yield "Two traps cost the most:"
    yield "  Strict UTF-8. Refuse bytes that are not UTF-8, and never repair them."
    yield "    The starter refuses them already."
    yield "  NFC. Refuse text that is not in Unicode Normalization Form C."
    yield f"    {starter.nfc}"
    yield ""
    yield "The CI job passes once you list what still fails:"
    yield f"  mtgr-conform run --known-failures {KNOWN_FAILURES} --update-known-failures -- {starter.command}"
    if project.source == UNKNOWN_SOURCE:
        yield f"In {WORKFLOW}, set SUITE to the suite's git URL and a commit."
    else:
        yield f"It fetches the suite from {project.source}"
    if project.repository:
        yield f"GitHub reads jobs only at a repository's root, so move the job to {project.repository / WORKFLOW}"
