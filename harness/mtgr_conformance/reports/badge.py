"""The report as an SVG badge, which names each operation and says whether it is certified."""

from collections.abc import Sequence
from itertools import accumulate

from mtgr_conformance.reports import wording
from mtgr_conformance.runner.report import Report, missing_ops
from mtgr_conformance.templates import templates_of

_GREY, _BLUE = "#555", "#35618f"
_COLOURS = {"certified": "#2b7d3c", "not certified": "#b3352b", "outdated": "#8a6100"}
_CHARACTER_WIDTH = 6
_PADDING = 6


def render(reports: Sequence[Report]) -> str:
    [report] = reports
    standings = {op: wording.standing(report, op) for op in report["operations"]}
    standings |= dict.fromkeys(missing_ops(report), "not certified")
    parts = [(f"mtgr conformance {report['suite']['version']}", _GREY)]
    parts.append((wording.format_name(report), _BLUE) if standings else ("no run", _COLOURS["not certified"]))
    for standing, colour in _COLOURS.items():
        if ops := [op for op in standings if standings[op] == standing]:
            parts.append((f"{standing}: {', '.join(ops)}", colour))
    widths = [len(text) * _CHARACTER_WIDTH + 2 * _PADDING for text, _ in parts]
    template = templates_of("mtgr_conformance.reports").get_template("badge.svg")
    return template.render(
        label="; ".join([wording.title(report), *(text for text, _ in parts)]),
        segments=list(zip(parts, accumulate(widths, initial=0), widths, strict=False)),
        total=sum(widths),
        padding=_PADDING,
    )
