"""The report for a terminal or a CI log: the failures first, and the verdict last."""

from collections.abc import Iterator, Sequence
from typing import Any

from click import style

from mtgr_conformance.operations import OPS
from mtgr_conformance.reports import wording
from mtgr_conformance.runner.report import Report, Result
from mtgr_conformance.text import counted, visible

_ALL_IN_FULL_UP_TO = 4
_GROUPS_IN_FULL = 6
_GROUPS_IN_BRIEF = 20
_CASES_NAMED = 12
_STYLES: dict[wording.Role, dict[str, Any]] = {
    "heading": {"fg": "red", "bold": True},
    "plain": {},
    "quiet": {"dim": True},
    "marked": {"bold": True},
    "got": {"fg": "red"},
    "wanted": {"fg": "green"},
}


def render(reports: Sequence[Report], verbose: bool = False) -> str:
    """With colours, which `click.echo` drops where there is no terminal."""
    if len(reports) == 1:
        return "\n".join([*_details(reports[0], verbose), *_summary(reports[0])])
    details = [line for report in reports if verbose for line in _details(report, verbose)]
    summaries = [line for report in reports for line in ("", *_summary(report))]
    return "\n".join([*details, *_open_points(reports), *summaries])


def _details(report: Report, verbose: bool) -> Iterator[str]:
    yield from _failures(report, report["results"], verbose)
    if own := list(_failures(report, report["own_results"], verbose)):
        yield from (style("In your own cases:", bold=True), "", *own)
    if stale := report["run"]["stale_known_failures"]:
        yield style("The known failures are out of date. --update-known-failures mends the list.", **_STYLES["heading"])
        shown = stale if verbose else stale[:_GROUPS_IN_BRIEF]
        yield from (f"  {visible(message)}" for message in shown)
        yield f"  and {len(stale) - len(shown):,} more\n" if shown != stale else ""


def _failures(report: Report, results: list[Result], verbose: bool) -> Iterator[str]:
    groups = wording.failure_groups(results)
    count = sum(map(len, groups))
    if verbose or count <= _ALL_IN_FULL_UP_TO:
        for result in (result for group in groups for result in group):
            yield from (*_in_full(report, result), "")
        return
    for group in groups[:_GROUPS_IN_FULL]:
        yield from _in_full(report, group[0])
        if len(group) > 1:
            yield f"  {wording.others(group, _CASES_NAMED)}"
        yield ""
    for group in groups[_GROUPS_IN_FULL:][:_GROUPS_IN_BRIEF]:
        heading = style(f"{group[0]['outcome'].upper()} {group[0]['op']}", **_STYLES["heading"])
        yield f"{heading} {visible(group[0].get('cause', ''))}: {wording.case_list(group, 3)}"
    yield f"{counted(count, 'failure')} of {counted(len(groups), 'kind')}. --verbose or --html FILE shows each in full."
    yield ""


def _in_full(report: Report, result: Result) -> Iterator[str]:
    for role, text in wording.failure_lines(result, report["cases"][result["case"]], report["requirements"]):
        yield style(text, **_STYLES[role])


def _summary(report: Report) -> Iterator[str]:
    yield f"{style(wording.title(report), bold=True)} on {wording.suite_name(report)}"
    if unknown := report["implementation"]["unknown_ops"]:
        yield visible(f"  Declared, but not operations of this protocol: {', '.join(unknown)}")
    if report["own_results"]:
        yield f"  Your own cases, apart from the certificate: {wording.tally(report['own_results'])}"
    for op in OPS:
        standing = wording.standing(report, op)
        if op in report["operations"]:
            colour = "green" if report["operations"][op]["certified"] else "red"
            standing = f"{style(f'{standing:<14}', fg=colour)} {wording.operation_tally(report, op)}"
        yield f"  {op:<9} {standing}"
    yield style(wording.verdict(report), fg="green" if report["certified"] else "red", bold=True)


def _open_points(reports: Sequence[Report]) -> Iterator[str]:
    rows = [[row.case, *row.behaviours] for row in wording.open_rows(reports)]
    if rows:
        table = [[visible(cell) for cell in row] for row in (["Open cases", *map(wording.title, reports)], *rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for row in table:
            yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
