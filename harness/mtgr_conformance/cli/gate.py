import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click

from mtgr_conformance.citations.checkout import enclosing_checkout
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.text import inert_json

_THIS_FILE = "harness/mtgr_conformance/cli/gate.py"
_CLEANING_UP = 3


@click.command()
@click.option("--base", metavar="REF", help="The commit to compare with.")
@click.option("--update", is_flag=True, help="Rewrite the goldens, and show why each changed. No verdict is changed.")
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
    citations. Then it runs both trees on both sets of cases and on generated records, in each version of the format,
    and shows a witness for each change. A change to the format, a weakened case and an amended decision each need
    a decision or a recorded reason, and the gate says which.

    The base is the merge base with origin/main, or else with main. On that commit itself it is the last commit or, if
    nothing is edited, the one before.

    \b
    Examples:
      mtgr-conform gate
      mtgr-conform gate --update
      mtgr-conform gate --base origin/main --format markdown
    """
    root = enclosing_checkout(Path())
    if root is None or not (root / _THIS_FILE).is_file():
        cause = "not in a checkout of the suite; the gate judges the spec/, decisions/, cases/ and harness/ of one"
        raise InputError(cause, Location(root or Path().resolve()))
    if not (root / _THIS_FILE).samefile(__file__):
        raise click.exceptions.Exit(_hand_over(root))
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


def _hand_over(root: Path) -> int:
    """The edit may be to the checkout's code, so that code must run, and not an installed copy's."""
    from mtgr_conformance.gate.base import PYTHON, environment_of

    with subprocess.Popen([*PYTHON, "-m", "mtgr_conformance", *sys.argv[1:]], env=environment_of(root)) as child:
        try:
            status = child.wait()
        except KeyboardInterrupt:
            # Ctrl-C has reached it too, and a second signal would cut its cleaning up short.
            with suppress(subprocess.TimeoutExpired):
                child.wait(_CLEANING_UP)
            child.terminate()
            raise
    if status < 0:
        raise InputError(f"the checkout's own gate was killed by signal {-status}")
    return status
