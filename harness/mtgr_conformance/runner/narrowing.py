"""Finds the line at fault when a failure names none, by sending the adapter shorter and shorter records."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from mtgr_conformance.cases import Golden
from mtgr_conformance.problems import LimitError, RecordError
from mtgr_conformance.runner.attempts import Attempt, Oracle, Responder, ShortenedRecord
from mtgr_conformance.runner.judging import Verdict
from mtgr_conformance.runner.parts import Selection, SplitCase
from mtgr_conformance.runner.requirements import setting_field

_CUTS_IN_ORDER = 50
"""A wrong state can come right again, so this many lines are tried in order. The rest of a game is bisected."""


def can_be_narrowed(attempt: Attempt) -> bool:
    return attempt.verdict.failed and attempt.case.kind == "valid" and attempt.verdict.line is None


def is_wrong_state(attempt: Attempt) -> bool:
    return attempt.op == "replay" and bool(attempt.verdict.differences)


def narrowed(failure: Attempt, adapter: Responder, oracle: Oracle) -> Attempt:
    """Return the failure with the line at which it starts, if that can be found.

    For a wrong state, the differences become those that appear just after that line.
    """
    verdict = _first_failure(failure, adapter, oracle) if can_be_narrowed(failure) else None
    if verdict is None:
        return failure
    located = failure.verdict._replace(line=verdict.line)
    if is_wrong_state(failure):
        detail = " ".join(filter(None, (verdict.detail, f"after line {verdict.line}")))
        located = located._replace(detail=f"first wrong {detail}", differences=verdict.differences)
    return failure._replace(verdict=located)


def _first_failure(failure: Attempt, adapter: Responder, oracle: Oracle) -> Verdict | None:
    split = SplitCase(failure, adapter, oracle)
    if not (parts := split.without(failure.left_out)):
        return None

    def fails_through(index: int) -> bool:
        return split.attempt(parts[: index + 1]).verdict.kind == failure.verdict.kind

    kept = parts[: bisect_left(range(len(parts) - 1), True, key=fails_through) + 1]
    if kept[-1].json:
        return split.attempt(kept).verdict._replace(line=kept[-1].line)
    selection = split.select(kept)
    with suppress(RecordError, LimitError):  # The reference may refuse a user's own case.
        cuts = [cut for cut in oracle.cuts(selection.case.data) if selection.lines[cut.line - 1] > kept[-1].line]
        if verdict := _first_failing_cut(failure, selection, cuts, adapter, oracle):
            return verdict
    # No line of the game is to blame. It still helps to know which of several games fails.
    return split.attempt(kept).verdict._replace(line=kept[-1].line) if split.parts[-1].game else None


def _first_failing_cut(
    failure: Attempt, selection: Selection, cuts: Sequence[ShortenedRecord], adapter: Responder, oracle: Oracle
) -> Verdict | None:
    @cache
    def verdict_at(index: int) -> Verdict:
        cut = cuts[index]
        if oracle.open_points(cut.record):  # Such as a turn that is cut before its keyframe. It must not be sent.
            return Verdict("open")
        golden = Golden(oracle.read_back(cut.record), cut.states)
        return oracle.expecting(golden).attempt(adapter, replace(selection.case, data=cut.record), failure.op).verdict

    def fails_at(index: int) -> bool:
        while verdict_at(index).outcome == "open" and index > 0:
            index -= 1
        return verdict_at(index).kind == failure.verdict.kind

    in_order = range(min(len(cuts), _CUTS_IN_ORDER))
    index = next(filter(fails_at, in_order), None)
    if index is None:
        index = bisect_left(range(len(cuts)), True, lo=len(in_order), key=fails_at)
    if index == len(cuts):
        return None
    if not is_wrong_state(failure) and all(verdict_at(earlier).outcome == "open" for earlier in range(index)):
        return None  # Even the shortest game fails, so the cause may as well be a tag or the deck.
    verdict, cut = verdict_at(index), cuts[index]
    # If the line before could not be tried alone, it is to blame when it sets the field that differs.
    untried = cuts[index - 1] if index > 0 and verdict_at(index - 1).outcome == "open" else None
    if untried and is_wrong_state(failure) and setting_field(oracle.spec, verdict.differences[0], untried.statement):
        cut = untried
    return selection.renumbered(verdict._replace(line=cut.line, problem=None))
