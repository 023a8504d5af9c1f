"""The JSON report, which is the one model of a run, and what its results certify.

spec/schemas/report.schema.json describes each member.
"""

from collections import Counter
from typing import NotRequired, TypedDict

from mtgr_conformance.cases import Suite
from mtgr_conformance.runner.attempts import plan
from mtgr_conformance.runner.judging import FAILURES, OUTCOMES, Outcome
from mtgr_conformance.text import counted, visible
from mtgr_conformance.version import VERSION

REPORT_VERSION = 1


class ShownDifference(TypedDict):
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
    feature: NotRequired[str]
    known: NotRequired[bool]
    requirements: NotRequired[list[str]]
    differences: NotRequired[list[ShownDifference]]
    input: NotRequired[list[InputLine]]
    written: NotRequired[list[InputLine]]
    stderr: NotRequired[list[str]]
    rerun: NotRequired[str]


class CaseSummary(TypedDict):
    about: str
    covers: list[str]
    decisions: list[str]
    bytes: NotRequired[int]
    derived: NotRequired[bool]


class Declaration(TypedDict):
    name: str
    version: str
    ops: list[str]
    unknown_ops: list[str]
    formats: list[str]


class SuiteIdentity(TypedDict):
    version: str
    revision: str
    digest: str
    format_version: str
    draft: bool


class Run(TypedDict):
    command: list[str]
    one_shot: bool
    only: list[str]
    skip: list[str]
    required: list[str]
    seconds: float
    stopped: str | None
    stale_known_failures: list[str]
    notices: list[str]


class Operation(TypedDict):
    certified: bool
    counts: dict[str, int]
    """For each outcome."""
    known: int
    not_run: int


class Report(TypedDict):
    report_version: int
    certified: bool
    outdated: bool
    obstacles: list[str]
    operations: dict[str, Operation]
    implementation: Declaration
    suite: SuiteIdentity
    run: Run
    results: list[Result]
    own_results: list[Result]
    cases: dict[str, CaseSummary]
    requirements: dict[str, str]
    decisions: dict[str, str]
    label: NotRequired[str]
    """Tells apart two reports of the same name and version in a comparison. It is never stored."""


def blank_report(why: str) -> Report:
    """The report of a run that was not made."""
    return {
        "report_version": REPORT_VERSION,
        "certified": False,
        "outdated": False,
        "obstacles": [f"there was no run: {visible(why)}"],
        "operations": {},
        "implementation": {"name": "No run", "version": "", "ops": [], "unknown_ops": [], "formats": []},
        "suite": {"version": VERSION, "revision": "", "digest": "", "format_version": "", "draft": False},
        "run": {
            "command": [],
            "one_shot": False,
            "only": [],
            "skip": [],
            "required": [],
            "seconds": 0,
            "stopped": visible(why),
            "stale_known_failures": [],
            "notices": [],
        },
        "results": [],
        "own_results": [],
        "cases": {},
        "requirements": {},
        "decisions": {},
    }


def short_digest(digest: str) -> str:
    return digest.removeprefix("sha256:")[:12]


def is_failure(result: Result) -> bool:
    return result["outcome"] in FAILURES


def is_new_failure(result: Result) -> bool:
    return is_failure(result) and not result.get("known")


def missing_ops(report: Report) -> list[str]:
    return [op for op in report["run"]["required"] if op not in report["implementation"]["ops"]]


def complaints(report: Report) -> list[str]:
    """The reasons, other than failing cases, for which the run exits with 1."""
    run = report["run"]
    stopped = [f"the run ended early: {run['stopped']}"] if run["stopped"] else []
    return [*stopped, *_undeclared(report), *run["stale_known_failures"]]


def succeeded(report: Report) -> bool:
    """Whether nothing that ran failed, known failures aside."""
    return not complaints(report) and not any(map(is_new_failure, report["results"] + report["own_results"]))


def appraise(report: Report, suite: Suite) -> None:
    """Work out the verdict from the results, whatever the report said before. Every format shows this one verdict."""
    run, declared = report["run"], report["implementation"]
    if not declared["ops"]:
        report["certified"], report["operations"] = False, {}
        report["obstacles"] = blank_report(run["stopped"] or "no operation is declared")["obstacles"]
        return
    named = report["suite"]["digest"], report["suite"]["format_version"]
    report["outdated"] = outdated = named != (suite.digest, suite.spec.version)
    filtered = bool(run["only"] or run["skip"])
    due = [] if outdated or filtered else plan(suite.cases.values(), declared["ops"], declared["formats"])
    report["operations"], lacking, surplus = {}, 0, 0
    for op in declared["ops"]:
        results = [result for result in report["results"] if result["op"] == op]
        # A binding case has been run only if it was judged.
        given = Counter((result["case"], result["outcome"] != "open") for result in results)
        wanted = Counter((task.case.id, task.case.binding) for task in due if task.op == op)
        counts = Counter(result["outcome"] for result in results)
        report["operations"][op] = {
            "certified": given == wanted and counts["pass"] > 0 and not any(map(is_failure, results)),
            "counts": {outcome: counts[outcome] for outcome in OUTCOMES},
            "known": sum(is_failure(result) and result.get("known", False) for result in results),
            "not_run": (wanted - given).total(),
        }
        lacking += (wanted - given).total()
        surplus += 0 if outdated or filtered else (given - wanted).total()

    failed = {result["case"] for result in report["results"] if is_failure(result)}
    installed = f"{suite.version}, digest {short_digest(suite.digest)}"
    obstacles = {
        f"the run was on another suite than the one installed ({installed})": outdated,
        f"{counted(len(failed), 'case')} failed": failed,
        "the run was partial, as --only or --skip chose its cases": filtered,
        f"the run was partial, and lacks {counted(lacking, 'result')}": lacking,
        f"it has {counted(surplus, 'result')} twice, or for no case of the suite": surplus,
        f"the run ended early: {run['stopped']}": run["stopped"] and (lacking or outdated or filtered),
    }
    report["obstacles"] = [obstacle for obstacle, holds in obstacles.items() if holds] + _undeclared(report)
    report["certified"] = not report["obstacles"] and all(
        report["operations"][op]["certified"] for op in declared["ops"]
    )


def _undeclared(report: Report) -> list[str]:
    return [f"`{op}` is required, but the adapter does not declare it" for op in missing_ops(report)]
