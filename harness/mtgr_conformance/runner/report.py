"""The JSON report, which is the one model of a run. spec/schemas/report.schema.json describes each member."""

from typing import NotRequired, TypedDict

from mtgr_conformance.runner.judging import FAILURES, Outcome

REPORT_VERSION = 1


class Change(TypedDict):
    path: str
    got: str
    wanted: str


class InputLine(TypedDict):
    number: int
    text: str
    marked: bool


class Result(TypedDict):
    case: str
    op: str
    outcome: Outcome
    cause: NotRequired[str]
    detail: NotRequired[str]
    known: NotRequired[bool]
    differences: NotRequired[list[Change]]
    input: NotRequired[list[InputLine]]
    written: NotRequired[list[InputLine]]
    stderr: NotRequired[list[str]]
    rerun: NotRequired[str]


class CaseSummary(TypedDict):
    about: str
    covers: list[str]
    decisions: list[str]


class Implementation(TypedDict):
    name: str
    version: str
    ops: list[str]
    unknown_ops: list[str]


class SuiteIdentity(TypedDict):
    version: str
    revision: str
    digest: str


class Run(TypedDict):
    command: list[str]
    one_shot: bool
    only: list[str]
    skip: list[str]
    required: list[str]
    seconds: float
    stopped: str | None
    stale_known_failures: list[str]


class Operation(TypedDict):
    certified: bool
    counts: dict[str, int]
    """For each outcome."""
    known: int
    not_run: int


class Report(TypedDict):
    report_version: int
    certified: bool
    obstacles: list[str]
    operations: dict[str, Operation]
    implementation: Implementation
    suite: SuiteIdentity
    run: Run
    results: list[Result]
    own_results: list[Result]
    cases: dict[str, CaseSummary]
    requirements: dict[str, str]
    decisions: dict[str, str]


def short_digest(digest: str) -> str:
    return digest.removeprefix("sha256:")[:12]


def is_failure(result: Result) -> bool:
    return result["outcome"] in FAILURES


def is_new_failure(result: Result) -> bool:
    return is_failure(result) and not result.get("known")


def complaints(report: Report) -> list[str]:
    """What fails a run besides its results."""
    run = report["run"]
    missing = [op for op in run["required"] if op not in report["implementation"]["ops"]]
    return [
        *([f"the run ended early: {run['stopped']}"] if run["stopped"] else []),
        *(f"`{op}` is required, but the adapter does not declare it" for op in missing),
        *run["stale_known_failures"],
    ]


def succeeded(report: Report) -> bool:
    """Whether nothing that ran failed, known failures aside."""
    return not complaints(report) and not any(map(is_new_failure, report["results"] + report["own_results"]))
