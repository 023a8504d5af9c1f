"""Turning what was run into the report's results: for a failure, with all that a parser's author needs to fix it."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.files import MEBIBYTE
from mtgr_conformance.runner.pool import Attempt, Key
from mtgr_conformance.runner.report import CaseSummary, InputLine, Result
from mtgr_conformance.text import shortened, visible

EVIDENCE_LIMIT = 8 * MEBIBYTE
"""For a whole report, so that one from an adapter that always throws can still be opened."""
_CONTEXT = 2
_MOST_LINES = 14
_LOG_END = 10
_WIDTH = 300
_DETAIL_WIDTH = 1000
_BRIEF_WIDTH = 200


def narrowed(attempt: Attempt, try_case: Callable[[Case, str], Attempt]) -> Attempt:
    """For a failure that names no line of a packed case: the first of its parts that fails alone in the same way."""
    if can_be_narrowed(attempt):
        assert attempt.case.parts
        for part in attempt.case.parts():
            if (again := try_case(part, attempt.op)).verdict.outcome == attempt.verdict.outcome:
                if len(part.focus) == 1 and again.verdict.line is None:
                    return again._replace(verdict=again.verdict._replace(line=part.focus[0]))
                return again
    return attempt


def can_be_narrowed(attempt: Attempt) -> bool:
    return attempt.verdict.failed and attempt.case.parts is not None and _line_at_fault(attempt) is None


def most_telling_first(failures: Iterable[Attempt], features: Mapping[Key, str]) -> list[Attempt]:
    """One of each kind, then a second of each, and so on, starting with its short written cases.

    A case that an earlier operation failed comes last.
    """
    of_case: Counter[str] = Counter()
    of_kind: Counter[Hashable] = Counter()

    def rank(attempt: Attempt) -> tuple[int, int]:
        kind = features.get(attempt.key) or (attempt.op, attempt.verdict.cause)
        of_case[attempt.case.id] += 1
        of_kind[kind] += 1
        return of_case[attempt.case.id], of_kind[kind]

    return sorted(sorted(failures, key=lambda it: (it.case.derived, len(it.case.data))), key=rank)


def results_of(attempts: Sequence[Attempt], features: Mapping[Key, str], rerun: Callable[[Case], str]) -> list[Result]:
    """In the same order. Failures have their evidence, and the command that reruns them, until the limit is reached."""
    in_full = {}
    room = EVIDENCE_LIMIT
    for attempt in most_telling_first((it for it in attempts if it.verdict.failed), features):
        in_full[attempt.key] = result = result_of(attempt)
        result["rerun"] = rerun(attempt.case)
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
    return result


def result_of(failure: Attempt) -> Result:
    case, _, verdict, stderr = failure
    result = _brief_result(failure, _DETAIL_WIDTH)
    if verdict.differences:
        result["differences"] = [
            {"path": visible(found.path), "got": visible(found.got), "wanted": visible(found.wanted)}
            for found in verdict.differences
        ]
    result["input"] = _excerpt(case.data, _line_at_fault(failure), case.focus)
    if verdict.written is not None:
        result["written"] = _excerpt(verdict.written, verdict.line, range(1, 2))
    if log := stderr.strip("\r\n").expandtabs(4).splitlines():
        if len(log) > 2 * _LOG_END + 1:  # A stack trace has its cause at one end or the other.
            log[_LOG_END:-_LOG_END] = ["..."]
        result["stderr"] = [visible(shortened(line, _WIDTH)) for line in log]
    return result


def summary_of(case: Case) -> CaseSummary:
    summary: CaseSummary = {"about": case.about, "covers": list(case.covers), "decisions": list(case.decisions)}
    summary["bytes"] = len(case.data)
    return summary | {"derived": True} if case.derived else summary


def sentences(cases: Sequence[Case], suite: Suite) -> dict[str, str]:
    """What each requirement that the cases cover says."""
    covered = {requirement for case in cases for requirement in case.covers}
    return {key: requirement.says for key, requirement in suite.spec.requirements.items() if key in covered}


def _line_at_fault(attempt: Attempt) -> int | None:
    case, verdict = attempt.case, attempt.verdict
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
