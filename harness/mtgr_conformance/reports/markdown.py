"""The report as Markdown, short enough for a CI summary."""

from collections.abc import Iterator, Sequence

from mtgr_conformance.markdown import code_block, escape, table
from mtgr_conformance.operations import OPS
from mtgr_conformance.reports import wording
from mtgr_conformance.runner.report import Report, Result
from mtgr_conformance.text import counted

_GROUPS_SHOWN = 20
_CASES_NAMED = 20


def render(reports: Sequence[Report]) -> str:
    return "\n\n".join(_blocks(reports)) + "\n"


def _blocks(reports: Sequence[Report]) -> Iterator[str]:
    titles = [wording.title(report) for report in reports]
    yield "# .mtgr conformance"
    yield table(["Operation", *titles], ([op, *(_cell(report, op) for report in reports)] for op in OPS))
    for report in reports:
        yield f"## {escape(wording.title(report))}"
        where = f" Run on {escape(wording.suite_name(report))}." if report["operations"] else ""
        yield f"**{escape(wording.verdict(report))}**{where}"
        yield from map(escape, wording.notes(report))
        if stale := report["run"]["stale_known_failures"]:
            yield from (f"**{escape(wording.STALE_LIST)}**", code_block(wording.first_few(stale)))
        yield from _failures(report, report["results"])
        if report["own_results"]:
            yield "### Your own cases"
            yield f"Apart from the certificate: {wording.tally(report['own_results'])}."
            yield from _failures(report, report["own_results"])
    if len(reports) > 1 and (rows := wording.open_rows(reports)):
        yield "## Open points"
        yield f"These are noted, and never judged. {wording.agreement(rows)}"
        yield table(["Point", "Case", *titles], ([row.point, row.case, *row.behaviours] for row in rows))


def _cell(report: Report, op: str) -> str:
    if not report["operations"]:
        return "not run"
    return ": ".join(filter(None, (wording.standing(report, op), wording.operation_tally(report, op))))


def _failures(report: Report, results: list[Result]) -> Iterator[str]:
    groups = wording.failure_groups(report, results)
    if groups:
        yield from ("### What to write next", table(wording.NEXT_HEADER, wording.what_next(groups)))
    for group in groups[:_GROUPS_SHOWN]:
        yield f"#### {group.ops}: {escape(group.subject)} ({counted(len(group.results), 'case')})"
        yield code_block(wording.failure_text(report, group.first))
        yield from map(escape, wording.others(group, _CASES_NAMED))
    if rest := groups[_GROUPS_SHOWN:]:
        yield f"The HTML report has {counted(sum(len(group.results) for group in rest), 'more failing case')}."
