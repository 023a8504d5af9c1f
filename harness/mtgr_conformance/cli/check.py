from collections.abc import Iterable
from contextlib import nullcontext

import click

from mtgr_conformance.check import check_files, find_records
from mtgr_conformance.check.render import FORMATS, Totals
from mtgr_conformance.cli.main import CANNOT_DO_JOB, complain
from mtgr_conformance.cli.options import expand_wildcards
from mtgr_conformance.cli.progress import progress_bar
from mtgr_conformance.files import PassedOver


@click.command()
@click.argument("paths", nargs=-1, required=True, callback=expand_wildcards, metavar="PATH...")
@click.option("--strict", is_flag=True, help="Certify a recorder: fail on warnings too, and print the coverage.")
@click.option("--format", "format_", type=click.Choice(list(FORMATS)), default="text", show_default=True)
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to use for many files.  [default: all cores]")
@click.option("-v", "--verbose", is_flag=True, help="Show every repeat of a fault, and the coverage of each rule.")
def command(paths: tuple[str, ...], strict: bool, format_: str, jobs: int | None, verbose: bool) -> None:
    """Check records for errors, and for broken rules for writers.

    A PATH is a file, a folder (searched for .mtgr files at any depth), a pattern with * or ?, or - for standard input.
    A broken rule for writers is a warning, since readers accept the record. A note, which never fails the check, marks
    a line on which readers may differ or the standard's own parser is wrong.

    \b
    Examples:
      mtgr-conform check game.mtgr
      mtgr-conform check --strict --format json recordings/ > certificate.json
    """
    passed_over: list[PassedOver] = []
    records = find_records(paths, passed_over)
    output, totals = FORMATS[format_](verbose), Totals(strict, passed_over)
    _print(output.start())
    with progress_bar("checking", len(records)) if len(records) > 1 else nullcontext(lambda: None) as step:
        for report in check_files(records, jobs, with_coverage=strict or format_ == "json"):
            totals.add(report)
            _print(output.file(report))
            if report.unreadable:
                complain(report.unreadable)
            step()
    for path, reason in totals.possible_records:
        complain(f"{path}: not read, since it is {reason}; --strict cannot certify its folder")
    _print(output.end(totals))
    if totals.unreadable or totals.possible_records:
        raise click.exceptions.Exit(CANNOT_DO_JOB)
    raise click.exceptions.Exit(1 if totals.failed else 0)


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)
