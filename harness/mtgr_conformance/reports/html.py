"""The report as one self-contained HTML page, for one implementation or several side by side."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from mtgr_conformance.operations import OPS
from mtgr_conformance.reports import wording
from mtgr_conformance.runner.judging import OUTCOMES
from mtgr_conformance.runner.report import CaseSummary, Report, Result, is_failure
from mtgr_conformance.templates import templates_of


@dataclass
class _Row:
    """A case, and its results, by the index of the report and the operation."""

    id: str
    case: CaseSummary
    results: dict[tuple[int, str], Result] = field(default_factory=dict)

    @property
    def topic(self) -> str:
        return self.id.partition("/")[0]

    @property
    def failures(self) -> list[tuple[int, Result]]:
        return [(index, result) for (index, _), result in self.results.items() if is_failure(result)]


@dataclass
class _Score:
    passed: int = 0
    judged: int = 0


def render(reports: Sequence[Report]) -> str:
    rows = _rows(reports, "results")
    own_rows = _rows(reports, "own_results")
    template = templates_of("mtgr_conformance.reports").get_template("report.html")
    return template.render(
        reports=reports,
        ops=OPS,
        outcomes=OUTCOMES,
        groups=[wording.failure_groups(report, report["results"]) for report in reports],
        rows=rows,
        own_rows=own_rows,
        subjects=sorted({wording.subject(result) for row in rows + own_rows for _, result in row.failures}),
        topics=_scores(rows, lambda row: [row.topic]),
        decisions=_scores(rows, lambda row: row.case["decisions"]),
        decision_texts={key: says for report in reports for key, says in report["decisions"].items()},
        requirements={key: says for report in reports for key, says in report["requirements"].items()},
        open_rows=wording.open_rows(reports),
        wording=wording,
    )


def _rows(reports: Sequence[Report], member: Literal["results", "own_results"]) -> list[_Row]:
    rows: dict[str, _Row] = {}
    for index, report in enumerate(reports):
        for result in report[member]:
            case = result["case"]
            rows.setdefault(case, _Row(case, report["cases"][case])).results[index, result["op"]] = result
    return sorted(rows.values(), key=lambda row: row.id)


def _scores(rows: list[_Row], groups_of: Callable[[_Row], Iterable[str]]) -> dict[str, dict[tuple[int, str], _Score]]:
    """For each group of cases and each report and operation, how many binding results passed."""
    scores: dict[str, dict[tuple[int, str], _Score]] = {}
    for row in rows:
        for group in groups_of(row):
            for column, result in row.results.items():
                if result["outcome"] != "open":
                    score = scores.setdefault(group, {}).setdefault(column, _Score())
                    score.judged += 1
                    score.passed += result["outcome"] == "pass"
    return dict(sorted(scores.items()))
