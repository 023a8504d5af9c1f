"""`mtgr-conform spec`: the spec for machines and for people."""

import sys
from pathlib import Path

import click

from mtgr_conformance.files import ensure_writable, write_atomically
from mtgr_conformance.spec import BUILT_IN_ROOT
from mtgr_conformance.text import counted, visible

_PATH = click.Path(path_type=Path, readable=False)
root_option = click.option(
    "--root", type=_PATH, default=BUILT_IN_ROOT, help="A checkout to read instead of the installed suite."
)


@click.group("spec")
def command() -> None:
    """Export the spec as data, or build it as a manual.

    \b
    Examples:
      mtgr-conform spec export --format schema --output mtgr.schema.json
      mtgr-conform spec site manual
    """


@command.command("export")
@click.option("--format", "name", type=click.Choice(["json", "schema", "ebnf"]), default="json", show_default=True)
@click.option("-o", "--output", type=_PATH, metavar="FILE", help="Write here instead of to standard output.")
@root_option
def _export(name: str, output: Path | None, root: Path) -> None:
    """Write the spec for another program. One suite always gives the same bytes.

    \b
      json    Grammar, checks, decisions, citations and case IDs: enough to build a parser from.
      schema  A JSON Schema (2020-12) of the normalized document and states.
      ebnf    The grammar in W3C notation.

    \b
    Example:
      mtgr-conform spec export --format ebnf --output mtgr.ebnf
    """
    from mtgr_conformance.export.formats import export

    if output is None:
        sys.stdout.buffer.write(export(name, root).encode("utf-8", "backslashreplace"))
    else:
        ensure_writable(output)
        write_atomically(output, export(name, root))


@command.command("site")
@click.argument("folder", type=_PATH, metavar="DIR")
@root_option
def _site(folder: Path, root: Path) -> None:
    """Build the manual as static pages that need no network.

    Building again in DIR replaces the pages of the last build. It refuses to replace any other file, or a page that was
    edited since.

    \b
    Example:
      mtgr-conform spec site manual
    """
    from mtgr_conformance.manual.links import START_PAGE
    from mtgr_conformance.manual.site import build_site

    written = build_site(folder, root)
    click.echo(visible(f"Wrote {counted(written, 'file')}. Open {folder / START_PAGE}"))
