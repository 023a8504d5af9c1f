import click

from mtgr_conformance.cases.golden import format_json
from mtgr_conformance.check import findings_of, read_record
from mtgr_conformance.check.render import TextFormat
from mtgr_conformance.reference import RecordError, Reference
from mtgr_conformance.spec import load_spec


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
    reference, data = Reference(load_spec()), read_record(file)
    try:
        print(format_json(reference.replay(data) if state else reference.parse(data)), end="")
    except RecordError as error:
        lint = reference.lint(data)._replace(problems=error.problems, warnings=[])
        click.echo("\n".join(TextFormat().file(findings_of(file, lint))), err=True)
        raise click.exceptions.Exit(1) from None
