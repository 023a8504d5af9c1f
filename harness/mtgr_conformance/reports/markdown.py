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
        yield f"**{escape(wording.verdict(report))}** Run on {escape(wording.suite_name(report))}."
        yield from _failures(report, report["results"])
        if report["own_results"]:
            yield "### Your own cases"
            yield f"Apart from the certificate: {wording.tally(report['own_results'])}."
            yield from _failures(report, report["own_results"])
    if len(reports) > 1 and (rows := wording.open_rows(reports)):
        yield "## Open points"
        yield "These are noted, and never judged."
        yield table(["Point", "Case", *titles], ([row.point, row.case, *row.behaviours] for row in rows))


def _cell(report: Report, op: str) -> str:
    return ": ".join(filter(None, (wording.standing(report, op), wording.operation_tally(report, op))))


def _failures(report: Report, results: list[Result]) -> Iterator[str]:
    groups = wording.failure_groups(results)
    for group in groups[:_GROUPS_SHOWN]:
        first = group[0]
        yield f"#### {first['op']}: {escape(first.get('cause', ''))} ({counted(len(group), 'case')})"
        yield code_block(wording.failure_text(report, first))
        if len(group) > 1:
            yield escape(wording.others(group, _CASES_NAMED))
    if rest := groups[_GROUPS_SHOWN:]:
        yield f"The HTML report has {counted(sum(map(len, rest)), 'more failure')}."
