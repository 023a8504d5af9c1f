from pathlib import Path
from typing import Any

import click

from mtgr_conformance.cases.golden import format_json
from mtgr_conformance.check import name_of, past_limit, read_record, report_of
from mtgr_conformance.check.render import TextFormat
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.reference import LimitError, RecordError, Reference, load_reference, state_at
from mtgr_conformance.text import inert_json


@click.command()
@click.argument("file")
@click.option("--state", is_flag=True, help="Print the state at the end of each game. The record must be valid.")
@click.option(
    "--at",
    "line",
    type=click.IntRange(min=1),
    metavar="LINE",
    help="With --state, print the one state after this line. The record must be valid up to it.",
)
def command(file: str, state: bool, line: int | None) -> None:
    """Print a record as normalized JSON, one body line to a line.

    FILE may be - for standard input. If it is refused, its problems go to standard error.

    \b
    Examples:
      mtgr-conform show game.mtgr
      mtgr-conform show --state game.mtgr
      mtgr-conform show --state --at 120 game.mtgr
    """
    if line and not state:
        raise click.UsageError("--at needs --state")
    try:
        _show(file, state, line)
    except LimitError as error:
        raise past_limit(file, error) from None


def _show(file: str, state: bool, line: int | None) -> None:
    reference, data = load_reference(), read_record(file)
    value: Any
    try:
        if line:
            value = _state_at(reference, file, data, line)
        else:
            value = reference.replay(data) if state else reference.parse(data)
    except RecordError as error:
        lint = reference.lint(data)._replace(problems=error.problems, warnings=[], touches=[], audits=[])
        click.echo("\n".join(TextFormat().file(report_of(file, lint, reference.spec))), err=True)
        raise click.exceptions.Exit(1) from None
    print(inert_json(format_json(value)), end="")


def _state_at(reference: Reference, file: str, data: bytes, line: int) -> dict[str, Any]:
    try:
        return state_at(reference, data, line)
    except IndexError as error:
        raise InputError(str(error), Location(Path(name_of(file)))) from None
