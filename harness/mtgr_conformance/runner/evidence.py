"""A verdict as a result in the report: for a failure, with all that a parser's author needs to fix it."""

from collections.abc import Sequence

from mtgr_conformance.cases import Case, Suite, read_golden
from mtgr_conformance.runner.compare import line_at
from mtgr_conformance.runner.judging import Verdict
from mtgr_conformance.runner.report import CaseSummary, InputLine, Result
from mtgr_conformance.text import shortened, visible

_CONTEXT = 2
_MOST_LINES = 14
_LOG_END = 10
_WIDTH = 300


def result_of(case: Case, op: str, verdict: Verdict, stderr: str = "") -> Result:
    result: Result = {"case": case.id, "op": op, "outcome": verdict.outcome}
    if verdict.cause:
        result["cause"] = visible(verdict.cause)
    if verdict.detail:
        result["detail"] = visible(verdict.detail)
    if not verdict.failed:
        return result
    if verdict.differences:
        result["differences"] = [
            {"path": visible(found.path), "got": visible(found.got), "wanted": visible(found.wanted)}
            for found in verdict.differences
        ]
    result["input"] = _excerpt(case.data, _line_at_fault(case, verdict), case.focus)
    if verdict.written is not None:
        result["written"] = _excerpt(verdict.written, verdict.line, range(1, 2))
    if log := stderr.strip("\r\n").expandtabs(4).splitlines():
        if len(log) > 2 * _LOG_END + 1:  # A stack trace has its cause at one end or the other.
            log[_LOG_END:-_LOG_END] = ["..."]
        result["stderr"] = [visible(shortened(line, _WIDTH)) for line in log]
    return result


def summary_of(case: Case) -> CaseSummary:
    return {"about": case.about, "covers": list(case.covers), "decisions": list(case.decisions)}


def sentences(cases: Sequence[Case], suite: Suite) -> dict[str, str]:
    """What each requirement that the cases cover says."""
    covered = {requirement for case in cases for requirement in case.covers}
    return {key: requirement.says for key, requirement in suite.spec.requirements.items() if key in covered}


def _line_at_fault(case: Case, verdict: Verdict) -> int | None:
    if verdict.differences:
        return line_at(case.data, read_golden(case).document, verdict.differences[0].steps)
    if verdict.written is None and verdict.line is not None:
        return verdict.line
    return next((fair.line for fair in case.fair), None)


def _excerpt(data: bytes, line: int | None, focus: range) -> list[InputLine]:
    """The lines around `line` and, if they are near, those that the case is about."""
    lines = data.removesuffix(b"\n").split(b"\n") if data else []
    if line is not None and not 1 <= line <= len(lines) + 1:
        line = None
    first, last = (focus.start, focus.stop - 1) if focus else (len(lines), len(lines))
    if line is None:
        first = max(first, last - _MOST_LINES + 1)
    elif max(last, line) - min(first, line) < _MOST_LINES:
        first, last = min(first, line), max(last, line)
    else:
        first = last = line
    return [
        {"number": number, "text": _shown(lines[number - 1]), "marked": number == line}
        for number in range(max(1, first - _CONTEXT), min(len(lines), last + _CONTEXT) + 1)
    ]


def _shown(line: bytes) -> str:
    text = visible(shortened(line.decode(errors="backslashreplace"), _WIDTH))
    return text.removesuffix(" ") + r"\x20" if text.endswith(" ") else text
