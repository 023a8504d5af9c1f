"""`mtgr-conform spec`: the spec for machines and for people."""

import json
import sys
from pathlib import Path

import click

from mtgr_conformance.cli.checkout import checkout_or_installed
from mtgr_conformance.cli.options import FILE, format_version_option
from mtgr_conformance.files import Output
from mtgr_conformance.spec import BUILT_IN_ROOT
from mtgr_conformance.text import counted, inert_json, visible

_FORMATS = ("json", "schema", "ebnf", "textmate", "markdown")
root_option = click.option(
    "--root", type=FILE, default=BUILT_IN_ROOT, help="A checkout to read instead of the installed suite."
)


@click.group("spec")
def command() -> None:
    """Export the spec as data, build it as a manual, or compare two versions of the format.

    \b
    Examples:
      mtgr-conform spec export --format schema --output mtgr.schema.json
      mtgr-conform spec site manual
    """


@command.command("export")
@click.option("--format", "name", type=click.Choice(_FORMATS), default="json", show_default=True)
@click.option("-o", "--output", type=FILE, metavar="FILE", help="Write here instead of to standard output.")
@format_version_option
@root_option
def _export(name: str, output: Path | None, format_version: str | None, root: Path) -> None:
    """Write the spec as data or as one document. One suite always gives the same bytes.

    \b
      json      Grammar, state, checks, decisions, citations and case IDs: enough to build a parser from.
      schema    A JSON Schema (2020-12) of the normalized document and states.
      ebnf      The grammar in W3C notation.
      textmate  A grammar with which VS Code and other editors color a record.
      markdown  The whole spec as one document to read: every requirement with its syntax and an example.

    FILE is replaced only if it is empty or an earlier export of the same format.

    \b
    Example:
      mtgr-conform spec export --format ebnf --output mtgr.ebnf
    """
    from mtgr_conformance.cases import load_suite
    from mtgr_conformance.export.formats import FORMATS

    export = FORMATS[name]
    file = output and Output(output, f"an export of the format `{name}`", export.signature)
    if file:
        file.check()
    text = export.text(load_suite(root, version=format_version))
    if file:
        file.write(text)
    else:
        sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace"))


@command.command("site")
@click.argument("folder", type=FILE, metavar="DIR")
@format_version_option
@root_option
def _site(folder: Path, format_version: str | None, root: Path) -> None:
    """Build the manual as static pages that need no network.

    Building again in DIR replaces the pages of the last build. It refuses to replace any other file, or a page that was
    edited since.

    \b
    Example:
      mtgr-conform spec site manual
    """
    from mtgr_conformance.cases import load_suite
    from mtgr_conformance.manual.links import START_PAGE
    from mtgr_conformance.manual.site import build_site

    written = build_site(folder, load_suite(root, version=format_version))
    click.echo(visible(f"Wrote {counted(written, 'file')}. Open {folder / START_PAGE}"))


@command.command("diff")
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option("--format", "format_", type=click.Choice(["text", "markdown", "json"]), default="text", show_default=True)
@click.option("--root", type=FILE, help="A checkout to read instead of the one you are in, or the installed suite.")
def _diff(first: str, second: str, format_: str, root: Path | None) -> None:
    """Write the release notes from version A of the format to version B.

    Each change is given with whether it is additive or breaking, its decision, the old and new syntax, one line before
    and after, and what `upgrade` does. This is the comparison that `gate` makes.

    \b
    Example:
      mtgr-conform spec diff 0.3.0 0.4.0 --format markdown
    """
    from mtgr_conformance.gate.release_notes import notes_as_markdown, notes_as_text, release_notes

    notes = release_notes(root or checkout_or_installed(), first, second)
    if format_ == "json":
        click.echo(inert_json(json.dumps(notes, indent=1)))
    else:
        click.echo(notes_as_text(notes) if format_ == "text" else notes_as_markdown(notes))
