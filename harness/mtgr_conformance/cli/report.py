"""`mtgr-conform report`, and what `run` shares with it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import click

from mtgr_conformance.cases import load_suite
from mtgr_conformance.cli.options import FILE
from mtgr_conformance.errors import InputError
from mtgr_conformance.reports import terminal, wording
from mtgr_conformance.reports.formats import FORMATS, ReportFiles
from mtgr_conformance.runner.report import Report, appraise
from mtgr_conformance.spec import load_versions
from mtgr_conformance.text import visible

_HELP = {
    "junit": "Write JUnit XML.",
    "markdown": "Write Markdown, for a CI summary.",
    "badge": "Write an SVG badge that names the operations.",
    "html": "Write one self-contained HTML page.",
}


def report_options(command: Callable[..., None]) -> Callable[..., Any]:
    for name, text in reversed(_HELP.items()):
        command = click.option(f"--{name}", type=FILE, metavar="FILE", help=text)(command)
    return click.option("-v", "--verbose", is_flag=True, help="Show every failure in full.")(command)


class ReportingCommand(click.Command):
    """Hands the command its report options as `files`. If it cannot do its job, the earlier reports are withdrawn."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except (click.UsageError, InputError) as error:
            if not ctx.resilient_parsing:
                readable = self.make_context(self.name, args, resilient_parsing=True, ignore_unknown_options=True)
                ReportFiles(readable.params).withdraw(_cause(error))
            raise

    def invoke(self, ctx: click.Context) -> None:
        ctx.params["files"] = files = ReportFiles({name: ctx.params.pop(name, None) for name in FORMATS})
        try:
            super().invoke(ctx)
        except BaseException as error:
            files.withdraw(_cause(error))
            raise


def _cause(error: BaseException) -> str:
    if isinstance(error, click.ClickException):
        return error.format_message()
    return str(error) or "it was interrupted"


@click.command("report", cls=ReportingCommand)
@click.argument("paths", nargs=-1, required=True, type=FILE, metavar="REPORT.json...")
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
    from mtgr_conformance.reports.stored import read_report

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
    click.echo("\n".join([terminal.render(reports, verbose), *map(visible, refused)]))
    if refused:
        raise click.exceptions.Exit(1)


def _label(reports: Sequence[Report], paths: Sequence[Path]) -> None:
    """Tell runs of one name and version apart by their files."""
    titles = Counter(map(wording.title, reports))
    names = Counter(path.name for path in paths)
    for report, path in zip(reports, paths, strict=True):
        if titles[wording.title(report)] > 1:
            report["label"] = path.name if names[path.name] == 1 else str(path)
