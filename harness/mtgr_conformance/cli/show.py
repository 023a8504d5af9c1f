import click

from mtgr_conformance.cases.golden import format_json
from mtgr_conformance.check import past_limit, read_record, report_of
from mtgr_conformance.check.render import TextFormat
from mtgr_conformance.reference import LimitError, RecordError, load_reference
from mtgr_conformance.text import inert_json


@click.command()
@click.argument("file")
@click.option("--state", is_flag=True, help="Print the state at the end of each game. The record must be valid.")
def command(file: str, state: bool) -> None:
    """Print a record as normalized JSON, one body line to a line.

    FILE may be - for standard input. If it is refused, its problems go to standard error.

    \b
    Examples:
      mtgr-conform show game.mtgr
      mtgr-conform show --state game.mtgr
    """
    try:
        _show(file, state)
    except LimitError as error:
        raise past_limit(file, error) from None


def _show(file: str, state: bool) -> None:
    reference, data = load_reference(), read_record(file)
    try:
        print(inert_json(format_json(reference.replay(data) if state else reference.parse(data))), end="")
    except RecordError as error:
        lint = reference.lint(data)._replace(problems=error.problems, warnings=[], touches=[])
        click.echo("\n".join(TextFormat().file(report_of(file, lint, reference.spec))), err=True)
        raise click.exceptions.Exit(1) from None
