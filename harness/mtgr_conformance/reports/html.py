"""The report as one self-contained HTML page, for one implementation or several side by side.

Only cases that fail are listed. Those that pass are counted, which keeps the page small.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from mtgr_conformance.operations import OPS
from mtgr_conformance.reports import wording
from mtgr_conformance.runner.judging import FAILURES
from mtgr_conformance.runner.report import CaseSummary, Report, Result, is_failure
from mtgr_conformance.templates import templates_of

_Column = tuple[int, str]
"""The index of a report, and an operation."""


@dataclass
class _Row:
    """A case and its results."""

    id: str
    case: CaseSummary
    results: dict[_Column, Result] = field(default_factory=dict)

    @property
    def topic(self) -> str:
        return self.id.partition("/")[0]

    @property
    def passes(self) -> bool:
        return all(result["outcome"] == "pass" for result in self.results.values())

    @property
    def differs(self) -> bool:
        """Whether two implementations had different outcomes in one operation."""
        outcomes = {(op, result["outcome"]) for (_, op), result in self.results.items()}
        return len(outcomes) > len(dict(outcomes))

    @property
    def failures(self) -> list[tuple[int, Result]]:
        return [(index, result) for (index, _), result in self.results.items() if is_failure(result)]


@dataclass
class _Score:
    passed: int = 0
    failed: int = 0


def render(reports: Sequence[Report]) -> str:
    rows = _rows(reports, "results")
    own_rows = _rows(reports, "own_results")
    template = templates_of("mtgr_conformance.reports").get_template("report.html")
    return template.render(
        reports=reports,
        ops=OPS,
        outcomes=FAILURES,
        groups=[wording.failure_groups(report, report["results"]) for report in reports],
        rows=[row for row in rows if row.failures],
        own_rows=[row for row in own_rows if row.failures],
        passing=sum(row.passes for row in rows + own_rows),
        subjects=sorted({wording.subject(result) for row in rows + own_rows for _, result in row.failures}),
        topics=_scores(rows, lambda row: [row.topic]),
        decisions=_scores(rows, lambda row: row.case["decisions"]),
        differing_topics={row.topic for row in rows if row.differs},
        differing_decisions={decision for row in rows if row.differs for decision in row.case["decisions"]},
        decision_texts={key: says for report in reports for key, says in report["decisions"].items()},
        requirements={key: says for report in reports for key, says in report["requirements"].items()},
        open_rows=wording.open_rows(reports),
        wording=wording,
    )


def _rows(reports: Sequence[Report], member: Literal["results", "own_results"]) -> list[_Row]:
    """The rows start with the new failures, group by group."""
    first = [result["case"] for report in reports for result in wording.in_group_order(report, report[member])]
    position = {case: index for index, case in enumerate(dict.fromkeys(first))}
    rows: dict[str, _Row] = {}
    for index, report in enumerate(reports):
        for result in report[member]:
            case = result["case"]
            rows.setdefault(case, _Row(case, report["cases"][case])).results[index, result["op"]] = result
    return sorted(rows.values(), key=lambda row: (position.get(row.id, len(position)), row.id))


def _scores(rows: list[_Row], groups_of: Callable[[_Row], Iterable[str]]) -> dict[str, dict[_Column, _Score]]:
    """For each group of cases and each report and operation, how many binding results passed and failed."""
    scores: dict[str, dict[_Column, _Score]] = {}
    for row in rows:
        for group in groups_of(row):
            for column, result in row.results.items():
                if result["outcome"] != "open":
                    score = scores.setdefault(group, {}).setdefault(column, _Score())
                    score.failed += is_failure(result)
                    score.passed += result["outcome"] == "pass"
    return dict(sorted(scores.items()))
