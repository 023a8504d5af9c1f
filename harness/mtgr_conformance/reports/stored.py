"""The JSON report as a file: writing it, and reading it back without trusting its verdict."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import read_json
from mtgr_conformance.runner.protocol import DEFAULT_FORMATS
from mtgr_conformance.runner.report import REPORT_VERSION, Report
from mtgr_conformance.spec.schemas import first_violation
from mtgr_conformance.text import inert_json, shortened

_ONE_TO_A_LINE = {"operations", "results", "own_results", "cases", "requirements", "decisions"}


def render(reports: Sequence[Report]) -> str:
    """Write one result on each line, so that two reports can be compared with diff and searched with grep."""
    [report] = reports
    members = (
        f' "{key}": {_spread(value) if key in _ONE_TO_A_LINE else json.dumps(value)}' for key, value in report.items()
    )
    return inert_json("{\n" + ",\n".join(members) + "\n}\n")


def _spread(value: Any) -> str:
    if not value:
        return json.dumps(value)
    if isinstance(value, list):
        return "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in value) + "\n ]"
    return "{\n" + ",\n".join(f"  {json.dumps(key)}: {json.dumps(item)}" for key, item in value.items()) + "\n }"


def read_report(path: Path) -> Report:
    """The report as stored. Pass it to `appraise` before believing what it certifies."""
    stored = read_json(path)
    try:
        fault = _fault(stored)
    except RecursionError:
        fault = "not a report: it is nested too deeply"
    if fault:
        raise InputError(fault, Location(path))
    return cast(Report, _upgraded(stored))


def _upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Add the members that suite 0.1.0 did not write. It knew only one version of the format."""
    stored.pop("label", None)
    stored["outdated"] = False
    stored["implementation"].setdefault("formats", list(DEFAULT_FORMATS))
    stored["suite"] = {"format_version": DEFAULT_FORMATS[0], "draft": False} | stored["suite"]
    stored["run"].setdefault("notices", [])
    return stored


def _fault(stored: Any) -> str | None:
    version = stored.get("report_version") if isinstance(stored, dict) else None
    if type(version) is not int:
        return "not a report of `mtgr-conform run --json`: it has no `report_version`"
    if version > REPORT_VERSION:
        return f"the report has version {version}, and this release reads up to {REPORT_VERSION}; upgrade to read it"
    if violation := first_violation(stored, "report"):
        return shortened(f"not a sound report: at /{'/'.join(map(str, violation.steps))}: {violation.cause}", 300)
    for result in stored["results"] + stored["own_results"]:
        if result["case"] not in stored["cases"] or result["op"] not in stored["implementation"]["ops"]:
            return shortened(f"not a sound report: it does not describe `{result['case']}` for {result['op']}", 300)
    return None
