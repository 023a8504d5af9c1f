import json
from pathlib import Path

import click

from mtgr_conformance.cli.checkout import required_checkout
from mtgr_conformance.text import inert_json


@click.command()
@click.option("--base", metavar="REF", help="The commit to compare with.")
@click.option("--update", is_flag=True, help="Write the goldens, the carried cases and a release's digest.")
@click.option(
    "--rules",
    type=click.Path(path_type=Path, readable=False),
    metavar="PATH",
    help="Also verify every citation against this edition of the Comprehensive Rules, or the newest in this folder.",
)
@click.option("--format", "format_", type=click.Choice(["text", "markdown", "json"]), default="text", show_default=True)
def command(base: str | None, update: bool, rules: Path | None, format_: str) -> None:
    """Check an edit to the spec, and say what it does to the format.

    Run it in a git checkout of the suite. It names every value that differs from the base, and shows each changed
    sentence as a word diff. It checks the working tree's schemas, IDs, coverage, verdicts, goldens, examples and
    citations. Then it runs each side's cases under the other's spec, and shows a witness for each change. A change to
    the format and a weakened case each need a decision, and an edit to an accepted decision needs an erratum.

    The base is the merge base with origin/main, or else with main. On that commit itself it is the last commit or, if
    nothing is edited, the one before.

    \b
    Examples:
      mtgr-conform gate
      mtgr-conform gate --update
      mtgr-conform gate --base origin/main --format markdown
    """
    root = required_checkout("the gate judges the spec/, decisions/, cases/ and harness/ of one")
    from mtgr_conformance.gate import render
    from mtgr_conformance.gate.report import as_json
    from mtgr_conformance.gate.run import run_gate

    report = as_json(run_gate(root, base, update, rules))
    if format_ == "json":
        click.echo(inert_json(json.dumps(report, indent=1)))
    else:
        click.echo(render.as_text(report) if format_ == "text" else render.as_markdown(report))
    if not report["passed"]:
        raise click.exceptions.Exit(1)
