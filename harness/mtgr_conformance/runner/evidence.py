"""Turns attempts into the report's results. A failure comes with what a parser's author needs to fix it."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from mtgr_conformance.cases import Case
from mtgr_conformance.files import MEBIBYTE
from mtgr_conformance.runner.attempts import Attempt, Key, Oracle
from mtgr_conformance.runner.report import CaseSummary, InputLine, Result
from mtgr_conformance.runner.requirements import cited_requirements
from mtgr_conformance.text import shortened, visible

EVIDENCE_LIMIT = 8 * MEBIBYTE
"""The limit for a whole report, so that the report of an adapter that always throws can still be opened."""
_CONTEXT = 2
_MOST_LINES = 14
_LOG_END = 10
_WIDTH = 300
_DETAIL_WIDTH = 1000
_BRIEF_WIDTH = 200


def most_telling_first(failures: Iterable[Attempt], features: Mapping[Key, str]) -> list[Attempt]:
    """Order failures so that each kind appears once before any appears twice, with short written cases first.

    A case that also failed an earlier operation comes last.
    """
    of_case: Counter[str] = Counter()
    of_kind: Counter[Hashable] = Counter()

    def rank(attempt: Attempt) -> tuple[int, int]:
        kind = features.get(attempt.key) or (attempt.op, attempt.verdict.cause)
        of_case[attempt.case.id] += 1
        of_kind[kind] += 1
        return of_case[attempt.case.id], of_kind[kind]

    return sorted(sorted(failures, key=lambda failure: (failure.case.derived, len(failure.case.data))), key=rank)


def results_of(
    attempts: Sequence[Attempt], features: Mapping[Key, str], oracle: Oracle, rerun: Callable[[Attempt], str]
) -> list[Result]:
    """Return a result for each attempt. Failures get their evidence and a rerun command until the limit is reached."""
    in_full = {}
    room = EVIDENCE_LIMIT
    for attempt in most_telling_first((attempt for attempt in attempts if attempt.verdict.failed), features):
        in_full[attempt.key] = result = result_of(attempt, oracle)
        result["rerun"] = rerun(attempt)
        if (room := room - len(json.dumps(result))) < 0:
            break
    results = [in_full.get(attempt.key) or _brief_result(attempt, _BRIEF_WIDTH) for attempt in attempts]
    for attempt, result in zip(attempts, results, strict=True):
        if attempt.key in features:
            result["feature"] = visible(features[attempt.key])
    return results


def _brief_result(attempt: Attempt, width: int) -> Result:
    result: Result = {"case": attempt.case.id, "op": attempt.op, "outcome": attempt.verdict.outcome}
    if attempt.verdict.cause:
        result["cause"] = visible(attempt.verdict.cause)
    if attempt.verdict.detail:
        result["detail"] = shortened(visible(attempt.verdict.detail), width)
    if attempt.verdict.failed:
        result["known"] = attempt.known
    return result


def result_of(failure: Attempt, oracle: Oracle) -> Result:
    case, verdict = failure.case, failure.verdict
    result = _brief_result(failure, _DETAIL_WIDTH)
    result["requirements"] = cited_requirements(failure, oracle)
    if verdict.differences:
        result["differences"] = [
            {"path": visible(found.path), "got": visible(found.got), "wanted": visible(found.wanted)}
            for found in verdict.differences
        ]
    result["input"] = _excerpt(case.data, verdict.line or next((fair.line for fair in case.fair), None), case.focus)
    if verdict.written is not None:
        result["written"] = _excerpt(verdict.written, verdict.written_line, range(1, 2))
    if log := failure.stderr.strip("\r\n").expandtabs(4).splitlines():
        if len(log) > 2 * _LOG_END + 1:  # A stack trace has its cause at one end or the other.
            log[_LOG_END:-_LOG_END] = ["..."]
        result["stderr"] = [visible(shortened(line, _WIDTH)) for line in log]
    return result


def summary_of(case: Case) -> CaseSummary:
    summary: CaseSummary = {"about": case.about, "covers": list(case.covers), "decisions": list(case.decisions)}
    summary["bytes"] = len(case.data)
    return summary | {"derived": True} if case.derived else summary


def _excerpt(data: bytes, line: int | None, focus: range) -> list[InputLine]:
    """The lines around `line` and, if they are near it, the lines that the case is about."""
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
