"""The report as JUnit XML: a test suite for each operation, and a test for each case."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mtgr_conformance.reports import wording
from mtgr_conformance.runner.report import Report, Result, complaints, is_failure
from mtgr_conformance.text import visible

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(reports: Sequence[Report]) -> str:
    root = Element("testsuites", name="mtgr-conform")
    for report in reports:
        _add_report(root, report)
    for element in (root, *root):
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    root.set("time", f"{sum(report['run']['seconds'] for report in reports):.3f}")
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _add_report(root: Element, report: Report) -> None:
    for op, operation in report["operations"].items():
        suite = _add_suite(root, report, op, operation["certified"])
        for result in report["results"]:
            if result["op"] == op:
                _add_test(suite, report, result, op)
    if report["own_results"]:
        suite = _add_suite(root, report, "own cases", certified=False)
        for result in report["own_results"]:
            _add_test(suite, report, result, f"own.{result['op']}")
    # Without these a run that exits with 1 could show as all green.
    if messages := complaints(report):
        suite = _add_suite(root, report, "run", certified=False)
        for message in map(visible, messages):
            SubElement(SubElement(suite, "testcase", classname="run", name=message), "failure", message=message)


def _add_suite(root: Element, report: Report, name: str, certified: bool) -> Element:
    suite = SubElement(root, "testsuite", name=f"{wording.title(report)}: {name}")
    properties = SubElement(suite, "properties")
    values = {
        "implementation": wording.title(report),
        "suite.version": report["suite"]["version"],
        "suite.digest": report["suite"]["digest"],
        "certified": str(certified).lower(),
    }
    for key, value in values.items():
        SubElement(properties, "property", name=key, value=visible(value))
    return suite


def _add_test(suite: Element, report: Report, result: Result, classname: str) -> None:
    test = SubElement(suite, "testcase", classname=classname, name=visible(result["case"]))
    message = wording.message(result)
    if result["outcome"] == "open":
        SubElement(test, "skipped", message=f"open point, not judged: {message}")
    elif result.get("known"):
        SubElement(test, "skipped", message=f"known failure: {message}")
    elif is_failure(result):
        tag = "failure" if result["outcome"] == "fail" else "error"
        evidence = SubElement(test, tag, type=result["outcome"], message=message)
        evidence.text = "\n".join(wording.failure_text(report, result))
