"""The report as JUnit XML: a test suite for each operation, and a test for each case."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mtgr_conformance.files import MEBIBYTE
from mtgr_conformance.reports import wording
from mtgr_conformance.runner.report import Report, Result, complaints, is_failure
from mtgr_conformance.text import shortened, visible

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
_EVIDENCE_LIMIT = 8 * MEBIBYTE
"""GitLab refuses a file of 30 MB. Past this, a failure has only a short message."""
_SHORT_MESSAGE = 60


def render(reports: Sequence[Report]) -> str:
    root = Element("testsuites", name="mtgr-conform")
    for report in reports:
        _add_report(root, report)
    _limit_evidence(root)
    for element in (root, *root):
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    del root.attrib["skipped"]  # Jenkins's schema refuses it there.
    root.set("time", f"{sum(report['run']['seconds'] for report in reports):.3f}")
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _add_report(root: Element, report: Report) -> None:
    for op, operation in report["operations"].items():
        results = [result for result in report["results"] if result["op"] == op]
        _add_results(_add_suite(root, report, op, operation["certified"]), report, results, "")
    if report["own_results"]:
        _add_results(_add_suite(root, report, "own cases", certified=False), report, report["own_results"], "own.")
    # Without these a run that exits with 1 or 2 could show as all green.
    messages = dict.fromkeys(complaints(report) if report["operations"] else report["obstacles"], "failure")
    if report["outdated"]:
        messages[wording.verdict(report)] = "skipped"
    if messages:
        suite = _add_suite(root, report, "run", report["certified"])
        for message, tag in messages.items():
            test = SubElement(suite, "testcase", classname="run", name=visible(message), time="0")
            SubElement(test, tag, message=visible(message))


def _add_suite(root: Element, report: Report, name: str, certified: bool) -> Element:
    in_format = f", {wording.format_name(report)}" if report["operations"] else ""
    suite = SubElement(root, "testsuite", name=f"{wording.title(report)}{in_format}: {name}", time="0")
    properties = SubElement(suite, "properties")
    values = {
        "implementation": wording.title(report),
        "format.version": report["suite"]["format_version"],
        "suite.version": report["suite"]["version"],
        "suite.digest": report["suite"]["digest"],
        "certified": str(certified).lower(),
        "outdated": str(report["outdated"]).lower(),
    }
    for key, value in values.items():
        SubElement(properties, "property", name=key, value=visible(value))
    return suite


def _add_results(suite: Element, report: Report, results: list[Result], prefix: str) -> None:
    # Readers need a time, and a report has only the whole run's, so each result gets an equal share.
    share = report["run"]["seconds"] / max(1, len(report["results"]) + len(report["own_results"]))
    suite.set("time", f"{share * len(results):.3f}")
    for result in results:
        names = {"classname": prefix + result["op"], "name": visible(result["case"])}
        _add_outcome(SubElement(suite, "testcase", names, time=f"{share:.3f}"), report, result)


def _limit_evidence(root: Element) -> None:
    room = _EVIDENCE_LIMIT
    for outcome in root.iterfind("*/testcase/*"):
        if room > 0:
            room -= len(tostring(outcome))
        else:
            outcome.text = None
            outcome.set("message", shortened(outcome.attrib["message"], _SHORT_MESSAGE))


def _add_outcome(test: Element, report: Report, result: Result) -> None:
    message = wording.message(result)
    if result["outcome"] == "open":
        SubElement(test, "skipped", message=f"open point, not judged: {message}")
    elif result.get("known"):
        SubElement(test, "skipped", message=f"known failure: {message}")
    elif is_failure(result):
        tag = "failure" if result["outcome"] == "fail" else "error"
        evidence = SubElement(test, tag, type=result["outcome"], message=message)
        evidence.text = "\n".join(wording.failure_text(report, result))
