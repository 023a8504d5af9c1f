"""`mtgr-conform explain`."""

import shutil
from pathlib import Path

import click

from mtgr_conformance.cli.options import format_version_option
from mtgr_conformance.cli.spec import root_option

_NARROWEST, _WIDEST = 50, 120


@click.command("explain")
@click.argument("words", nargs=-1, required=True, metavar="TERM")
@click.option("--all", "every_case", is_flag=True, help="List every case, not only the plainest few.")
@format_version_option
@root_option
def command(words: tuple[str, ...], every_case: bool, format_version: str | None, root: Path) -> None:
    """Print what the spec says about a term.

    TERM is a statement, a token, a rule cause, a check number, `state` or a field of it, a requirement ID, a decision
    or a number of the Comprehensive Rules. A line that `check` printed will do too. It prints the syntax, examples,
    what a statement does and every check on it, the basis, the decisions, the rule quotes and the cases.

    \b
    Examples:
      mtgr-conform explain move
      mtgr-conform explain rule:no-choice
      mtgr-conform explain check 7
      mtgr-conform explain 0020
      mtgr-conform explain 704.5j
    """
    from mtgr_conformance.cases import load_suite
    from mtgr_conformance.export.catalog import Catalog
    from mtgr_conformance.manual.explain import Explainer, lay_out

    sections = Explainer(Catalog(load_suite(root, version=format_version)), every_case).explain(" ".join(words))
    width = min(max(shutil.get_terminal_size((_WIDEST, 0)).columns, _NARROWEST), _WIDEST)
    lines = (
        (click.style(label, bold=True) if label.strip() else label) + text for label, text in lay_out(sections, width)
    )
    click.echo("\n".join(lines).rstrip())
