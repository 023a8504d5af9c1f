"""The report for a terminal or a CI log: the failures first, and the verdict last."""

from collections.abc import Iterator, Sequence
from typing import Any

from click import style

from mtgr_conformance.operations import OPS
from mtgr_conformance.reports import wording
from mtgr_conformance.runner.report import Report, Result
from mtgr_conformance.text import visible

_GROUPS_IN_FULL = 6
_CASES_NAMED = 6
_WIDEST_COLUMN = 60
_STYLES: dict[wording.Role, dict[str, Any]] = {
    "heading": {"fg": "red", "bold": True},
    "plain": {},
    "quiet": {"dim": True},
    "marked": {"bold": True},
    "got": {"fg": "red"},
    "wanted": {"fg": "green"},
}
_COLOURS = {"certified": "green", "not certified": "red", "outdated": "yellow"}


def render(reports: Sequence[Report], verbose: bool = False) -> str:
    """The text has colours, which `click.echo` drops when the output is not a terminal."""
    if len(reports) == 1:
        return "\n".join([*_details(reports[0], verbose), *_summary(reports[0])])
    details = [line for report in reports if verbose for line in _details(report, verbose)]
    summaries = [line for report in reports for line in ("", *_summary(report))]
    return "\n".join([*details, *_open_points(reports, verbose), *summaries])


def _details(report: Report, verbose: bool) -> Iterator[str]:
    yield from _failures(report, report["results"], verbose)
    if own := list(_failures(report, report["own_results"], verbose)):
        yield from (style("In your own cases:", bold=True), "", *own)
    if stale := report["run"]["stale_known_failures"]:
        yield style(wording.STALE_LIST, **_STYLES["heading"])
        yield from (*(f"  {line}" for line in wording.first_few(stale, len(stale) if verbose else 20)), "")


def _failures(report: Report, results: list[Result], verbose: bool) -> Iterator[str]:
    groups = wording.failure_groups(report, results)
    if verbose or len(report["cases"]) == 1:  # A rerun of one case shows each operation's own evidence.
        for result in wording.in_group_order(report, results):
            yield from (*_in_full(report, result), "")
    else:
        for group in groups[:_GROUPS_IN_FULL]:
            yield from _in_full(report, group.first)
            yield from (*(f"  {line}" for line in wording.others(group, _CASES_NAMED)), "")
    if sum(len(group.results) for group in groups) > 1:
        yield style("What to write next", bold=True)
        yield from (f"  {line}" for line in _table([wording.NEXT_HEADER, *wording.what_next(groups)]))
        if not verbose:
            yield "--verbose or --html FILE shows each failure in full."
        yield ""


def _in_full(report: Report, result: Result) -> Iterator[str]:
    for role, text in wording.failure_lines(result, report["cases"][result["case"]], report["requirements"]):
        yield style(text, **_STYLES[role])


def _summary(report: Report) -> Iterator[str]:
    yield f"{style(wording.title(report), bold=True)} on {wording.suite_name(report)}"
    yield from (f"  {note}" for note in wording.notes(report))
    if report["own_results"]:
        yield f"  Your own cases, apart from the certificate: {wording.tally(report['own_results'])}"
    for op in OPS if report["operations"] else ():
        shown: str = wording.standing(report, op)
        if op in report["operations"]:
            shown = f"{style(f'{shown:<14}', fg=_COLOURS[shown])} {wording.operation_tally(report, op)}"
        yield f"  {op:<9} {shown}"
    yield style(wording.verdict(report), fg=_COLOURS[wording.standing(report)], bold=True)


def _open_points(reports: Sequence[Report], verbose: bool) -> Iterator[str]:
    rows = wording.open_rows(reports)
    if shown := [[row.case, *row.behaviours] for row in rows if verbose or row.disputed]:
        yield from _table([["Open cases", *map(wording.title, reports)], *shown])
    yield wording.agreement(rows)


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    table = [[visible(cell) for cell in row] for row in rows]
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*table, strict=True)]
    for row in table:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
