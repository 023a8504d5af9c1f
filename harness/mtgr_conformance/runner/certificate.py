"""What a report's results certify. A run and a stored report are both judged here, and nowhere else."""

from collections import Counter

from mtgr_conformance.cases import Suite
from mtgr_conformance.runner.judging import OUTCOMES, applies
from mtgr_conformance.runner.report import Operation, Report, Result, complaints, is_failure, short_digest
from mtgr_conformance.text import counted


def appraise(report: Report, suite: Suite) -> None:
    """Set `operations`, `obstacles` and `certified` from the results, whatever they said before."""
    same_suite = report["suite"]["digest"] == suite.digest
    filtered = bool(report["run"]["only"] or report["run"]["skip"])
    report["operations"] = operations = {
        op: _operation(op, report["results"], suite if same_suite else None, filtered)
        for op in report["implementation"]["ops"]
    }
    obstacles = []
    if not same_suite:
        installed = f"{suite.version}, digest {short_digest(suite.digest)}"
        obstacles.append(f"the run was on another suite than the one installed ({installed})")
    if failed := {result["case"] for result in report["results"] if is_failure(result)}:
        obstacles.append(f"{counted(len(failed), 'case')} failed")
    if filtered:
        obstacles.append("the run was partial, as --only or --skip chose its cases")
    elif lacking := sum(operation["not_run"] for operation in operations.values()):
        obstacles.append(f"the run was partial, and lacks {counted(lacking, 'result')}")
    report["obstacles"] = obstacles + complaints(report)
    report["certified"] = not report["obstacles"] and all(operation["certified"] for operation in operations.values())


def _operation(op: str, all_results: list[Result], suite: Suite | None, filtered: bool) -> Operation:
    results = [result for result in all_results if result["op"] == op]
    counts = Counter(result["outcome"] for result in results)
    due = {case.id: case.binding for case in suite.cases.values() if applies(case, op)} if suite else {}
    # A binding case has been run only if it was judged.
    ran = {result["case"] for result in results if result["outcome"] != "open" or not due.get(result["case"])}
    not_run = len(due.keys() - ran)
    return {
        "certified": any(due.values()) and not (filtered or not_run or any(map(is_failure, results))),
        "counts": {outcome: counts[outcome] for outcome in OUTCOMES},
        "known": sum(is_failure(result) and result.get("known", False) for result in results),
        "not_run": not_run,
    }
