"""`mtgr-conform report`."""

from pathlib import Path

import click

from mtgr_conformance.cases import load_suite
from mtgr_conformance.cli.options import FILE, chosen, report_options
from mtgr_conformance.reports import terminal
from mtgr_conformance.reports.formats import check_outputs, write_outputs
from mtgr_conformance.reports.stored import read_report
from mtgr_conformance.runner.certificate import appraise
from mtgr_conformance.text import visible


@click.command("report")
@click.argument("paths", nargs=-1, required=True, type=FILE, metavar="REPORT.json...")
@report_options
def command(paths: tuple[Path, ...], verbose: bool, **files: Path | None) -> None:
    """Render stored reports, or set several side by side.

    Each REPORT.json comes from `run --json`. Its verdict is worked out again from its results, so a partial run, or
    one on another suite than the installed one, is never called certified. Several reports are compared, with what
    each implementation does on the open points.

    Exit status: 0 once rendered, 1 if a file claims a certificate that does not hold, 2 if a file cannot be used.

    \b
    Examples:
      mtgr-conform report run.json --badge badge.svg
      mtgr-conform report ours.json theirs.json --html comparison.html
    """
    outputs = chosen(files)
    if "badge" in outputs and len(paths) > 1:
        raise click.UsageError("a badge is made from one report")
    check_outputs(outputs, paths)
    reports = [read_report(path) for path in paths]
    suite = load_suite()
    refused = []
    for path, report in zip(paths, reports, strict=True):
        claimed = report["certified"]
        appraise(report, suite)
        if claimed and not report["certified"]:
            refused.append(path)
    write_outputs(outputs, reports)
    click.echo(terminal.render(reports, verbose))
    for path in refused:
        click.echo(visible(f"{path} claims a certificate that does not hold here."))
    if refused:
        raise click.exceptions.Exit(1)
