"""`mtgr-conform run`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer
from typing import Any

import click

from mtgr_conformance.certify import run_adapter
from mtgr_conformance.cli.options import FILE, AdapterCommand, ReportingCommand, report_options, timeout_options
from mtgr_conformance.cli.progress import progress_bar
from mtgr_conformance.files import ensure_writable
from mtgr_conformance.operations import OPS
from mtgr_conformance.reports import terminal
from mtgr_conformance.reports.formats import ReportFiles
from mtgr_conformance.runner.adapter import BUILT_IN_ADAPTER
from mtgr_conformance.runner.report import Report, succeeded
from mtgr_conformance.runner.run import Options, Progress, RunInterrupted
from mtgr_conformance.text import did_you_mean, visible

_SLOW_HELLO = 5
_WAITING = "Waiting for the reply to `hello`. Unless the adapter is still building, see that it flushes each reply."


def _operations(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> list[str]:
    ops = list(dict.fromkeys(op.strip() for value in values for op in value.split(",")))
    for op in ops:
        if op not in OPS:
            raise click.BadParameter(f"`{visible(op)}` is not one of {', '.join(OPS)}{did_you_mean(op, OPS)}")
    return ops


class _RunCommand(ReportingCommand, AdapterCommand):
    pass


@click.command("run", cls=_RunCommand, context_settings={"allow_interspersed_args": False, "show_default": True})
@click.argument("adapter", nargs=-1, type=click.UNPROCESSED, metavar="[-- COMMAND...]")
@click.option("--one-shot", is_flag=True, help="Start `COMMAND OP` once for each case.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1, 64),
    metavar="N",
    show_default="cores, up to 4",
    help="Adapters to run at once.",
)
@timeout_options
@click.option(
    "--format-version",
    metavar="VERSION",
    help="The version of the format to certify. By default, the newest released one that the adapter declares.",
)
@click.option(
    "--only",
    multiple=True,
    metavar="PATTERN",
    help="Run only these cases: a glob of IDs, a requirement, a statement or check:7. May be repeated.",
)
@click.option("--skip", multiple=True, metavar="PATTERN", help="Leave out these cases. May be repeated.")
@click.option("--op", "ops", multiple=True, callback=_operations, metavar="OP,OP", help="Run only these operations.")
@click.option(
    "--max-fail",
    type=click.IntRange(0),
    metavar="N",
    help="Stop after N new failures, or never if N is 0. By default, stop once the adapter has died about 100 times.",
)
@click.option("--require", multiple=True, callback=_operations, metavar="OP,OP", help="Fail unless these are declared.")
@click.option("--cases", "own_cases", type=FILE, metavar="DIR", help="Add your own cases, apart from the certificate.")
@click.option("--known-failures", type=FILE, metavar="FILE", help="Failures that do not fail the run.")
@click.option("--update-known-failures", is_flag=True, help="Rewrite that file from this run, keeping its comments.")
@click.option("--json", type=FILE, metavar="FILE", help="Write the JSON report, which `report` can render later.")
@report_options
def command(
    adapter: tuple[str, ...],
    one_shot: bool,
    timeout: float,
    hello_timeout: float,
    verbose: bool,
    files: ReportFiles,
    **chosen: Any,
) -> None:
    """Run the cases against a parser, and certify it.

    COMMAND starts an adapter: a small program that puts the parser behind the suite's protocol. With no COMMAND, the
    built-in parser is run. An operation is certified when a whole run passes every binding case for it.

    Exit status: 0 if nothing that ran failed, 1 if something did, 2 if the run could not be made.

    \b
    Examples:
      mtgr-conform run
      mtgr-conform run --require parse,validate --html report.html -- node adapter.mjs
      mtgr-conform run --only 'tags/*' --one-shot -- ./my-parser
      mtgr-conform run --known-failures known.txt --update-known-failures -- python adapter.py
    """
    options = Options(**chosen)
    known_failures = options.known_failures
    if options.update_known_failures:
        if known_failures is None:
            raise click.UsageError("--update-known-failures needs --known-failures FILE")
        ensure_writable(known_failures)
    files.check([known_failures] if known_failures else [])

    def show(report: Report) -> None:
        if options.update_known_failures:
            outcome = "was left as it was" if report["run"]["stopped"] else "now lists what fails"
            click.echo(visible(f"{known_failures} {outcome}."), err=files.fill_standard_output)
        click.echo(terminal.render([report], verbose), err=files.fill_standard_output)

    try:
        with _feedback() as progress:
            report = run_adapter(
                adapter or BUILT_IN_ADAPTER,
                options,
                one_shot=one_shot,
                timeout=timeout,
                hello_timeout=hello_timeout,
                progress=progress,
            )
    except RunInterrupted as interruption:
        show(interruption.report)
        raise
    try:
        files.write([report])
    finally:
        show(report)
    if not succeeded(report):
        raise click.exceptions.Exit(1)


@contextmanager
def _feedback() -> Iterator[Progress]:
    """Show the run's progress. On a terminal, also say so if the handshake is slow."""
    note = Timer(_SLOW_HELLO, click.echo, [_WAITING], {"err": True})

    @contextmanager
    def progress(total: int) -> Iterator[Callable[[], None]]:
        note.cancel()
        with progress_bar("Running", total) as step:
            yield step

    try:
        if sys.stderr.isatty():
            note.start()
        yield progress
    finally:
        note.cancel()
