"""`mtgr-conform report`."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import click

from mtgr_conformance.cases import load_suite
from mtgr_conformance.cli.options import FILE, ReportingCommand, expand_wildcards, report_options
from mtgr_conformance.reports import terminal, wording
from mtgr_conformance.reports.formats import ReportFiles
from mtgr_conformance.reports.stored import read_report
from mtgr_conformance.runner.report import Report, appraise
from mtgr_conformance.spec import load_versions
from mtgr_conformance.text import visible


@click.command("report", cls=ReportingCommand)
@click.argument("paths", nargs=-1, required=True, type=FILE, callback=expand_wildcards, metavar="REPORT.json...")
@report_options
def command(paths: tuple[Path, ...], verbose: bool, files: ReportFiles) -> None:
    """Render stored reports, or set several side by side.

    Each REPORT.json comes from `run --json`. Its verdict is worked out again from its results, so a partial run is
    never called certified, and one on another suite than the installed one is called outdated. Several reports are
    compared, with what each implementation does on the open points.

    Exit status: 0 once rendered, 1 if a file claims a certificate that does not hold now, 2 if a file cannot be used.

    \b
    Examples:
      mtgr-conform report run.json --badge badge.svg
      mtgr-conform report ours.json theirs.json --html comparison.html
    """
    if "badge" in files and len(paths) > 1:
        raise click.UsageError("a badge is made from one report")
    files.check(paths)
    reports = [read_report(path) for path in paths]
    _label(reports, paths)
    known_versions = load_versions().names
    suite_of = cache(lambda version: load_suite(version=version if version in known_versions else None))
    refused = []
    for path, report in zip(paths, reports, strict=True):
        claimed = report["certified"]
        appraise(report, suite_of(report["suite"]["format_version"]))
        if claimed and report["outdated"]:
            refused.append(f"{path} is outdated. Run the adapter again for a current certificate.")
        elif claimed and not report["certified"]:
            refused.append(f"{path} claims a certificate that does not hold here.")
    files.write(reports)
    click.echo("\n".join([terminal.render(reports, verbose), *map(visible, refused)]), err=files.fill_standard_output)
    if refused:
        raise click.exceptions.Exit(1)


def _label(reports: Sequence[Report], paths: Sequence[Path]) -> None:
    """Tell runs of one name and version apart by their files."""
    titles = Counter(map(wording.title, reports))
    names = Counter(path.name for path in paths)
    for report, path in zip(reports, paths, strict=True):
        if titles[wording.title(report)] > 1:
            report["label"] = path.name if names[path.name] == 1 else str(path)
