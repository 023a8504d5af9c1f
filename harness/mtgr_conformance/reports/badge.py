"""The report as an SVG badge, which names each operation and says whether it is certified."""

from collections.abc import Sequence
from itertools import accumulate

from mtgr_conformance.reports import wording
from mtgr_conformance.reports.templating import fill
from mtgr_conformance.runner.report import Report, complaints

_GREY, _GREEN, _RED = "#555", "#2b7d3c", "#b3352b"
_CHARACTER_WIDTH = 6
_PADDING = 6


def render(reports: Sequence[Report]) -> str:
    [report] = reports
    operations = report["operations"]
    # A run that ended early, or lacks a required operation, earns no green.
    certified = [] if complaints(report) else [op for op in operations if operations[op]["certified"]]
    rest = [op for op in operations if op not in certified]
    parts = [(f"mtgr conformance {report['suite']['version']}", _GREY)]
    if certified:
        parts.append((f"certified: {', '.join(certified)}", _GREEN))
    if rest:
        parts.append((f"not certified: {', '.join(rest)}", _RED))
    widths = [len(text) * _CHARACTER_WIDTH + 2 * _PADDING for text, _ in parts]
    return fill(
        "badge.svg",
        label="; ".join([wording.title(report), *(text for text, _ in parts)]),
        segments=list(zip(parts, accumulate(widths, initial=0), widths, strict=False)),
        total=sum(widths),
        padding=_PADDING,
    )
