"""Which cases go to which operation, and whether an answer is right. Nothing here starts a process."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeVar

from mtgr_conformance.cases import Case, FairAnswer, Golden, read_golden
from mtgr_conformance.problems import Problem, RecordError
from mtgr_conformance.runner.compare import Difference, differences, line_at
from mtgr_conformance.runner.protocol import Answer, Json, NoAnswer, Payload, Reply, ReportedProblem, as_text
from mtgr_conformance.text import shortened

Outcome = Literal["pass", "fail", "crash", "timeout", "malformed", "open"]
OUTCOMES: tuple[Outcome, ...] = ("pass", "fail", "crash", "timeout", "malformed", "open")
FAILURES = ("fail", "crash", "timeout", "malformed")

ReadBack = Callable[[bytes], Json]
"""Parses what `write` wrote, and raises RecordError if that is not a record."""

Reported = TypeVar("Reported", ReportedProblem, Problem)
"""A problem, from an adapter or from the reference."""


class Verdict(NamedTuple):
    outcome: Outcome
    cause: str = ""
    """The wording does not vary with the case. For an open case it is `accepted`, `rejected` or the fault's outcome."""
    detail: str = ""
    differences: Sequence[Difference] = ()
    line: int | None = None
    """The line of the case to look at, if one is known."""
    written: bytes | None = None
    """What `write` wrote, if the reference could not parse it."""
    problem: ReportedProblem | None = None
    """The problem that the adapter should not have reported."""
    written_line: int | None = None
    """The line at which `written` stops being a record."""

    @property
    def failed(self) -> bool:
        return self.outcome in FAILURES

    @property
    def kind(self) -> str:
        """The cause without its JSON path, which changes when a record is shortened."""
        return self.cause.partition(" at $")[0]

    @property
    def message(self) -> str:
        return f"{self.cause}: {self.detail}" if self.detail else self.cause


_PASS = Verdict("pass")


def applies(case: Case, op: str) -> bool:
    if op == "parse":
        return case.kind != "invalid" or not case.parses
    return op == "validate" or (case.kind == "valid" and (op == "replay" or not case.warnings))


def payload(case: Case, op: str, golden: Callable[[Case], Golden] = read_golden) -> Payload:
    return _keys_reversed(golden(case).document) if op == "write" else case.data


def _keys_reversed(value: Any) -> Any:
    """A golden's keys are in the record's order, which would pass a writer that knows no order of tags or clauses."""
    if type(value) is list:
        return [_keys_reversed(item) for item in value]
    if type(value) is dict:
        return {key: _keys_reversed(member) for key, member in reversed(value.items())}
    return value


def judge(
    case: Case, op: str, answer: Answer, read_back: ReadBack, golden: Callable[[Case], Golden] = read_golden
) -> Verdict:
    if case.kind == "open":
        return _note_open(answer)
    if isinstance(answer, NoAnswer):
        return Verdict(answer.outcome, answer.cause, answer.detail)
    if case.kind == "invalid":
        return _judge_rejection(case, op, answer)
    if answer.problems:
        first = lowest_problems(answer.problems)[0]
        return Verdict("fail", "rejected a valid record", str(first), line=first.line, problem=first)
    if op == "validate":
        return _PASS
    if op == "write":
        return _judge_text(case, answer.value, golden(case).document, read_back)
    if op == "parse":
        return _judge_document("the document differs", case, answer.value, golden(case).document)
    return _judge_states(answer.value, golden(case).states)


def lowest_problems(problems: Sequence[Reported]) -> list[Reported]:
    """The problems on the lowest line reported. A problem with no line comes before all others."""
    lowest = min((problem.line or 0 for problem in problems), default=0)
    return [problem for problem in problems if (problem.line or 0) == lowest]


def is_right_problem(problems: Sequence[Reported], fair: Collection[FairAnswer]) -> bool:
    """Whether there is a problem, and every one on the lowest line reported is a fair answer."""
    return bool(problems) and all(_is_fair(problem, fair) for problem in lowest_problems(problems))


def _is_fair(problem: Reported, fair: Collection[FairAnswer]) -> bool:
    return (problem.line, problem.check) in fair or (None, problem.check) in fair


def _note_open(answer: Answer) -> Verdict:
    if isinstance(answer, NoAnswer):
        return Verdict("open", answer.outcome, str(answer))
    if answer.problems:
        return Verdict("open", "rejected", str(lowest_problems(answer.problems)[0]))
    return Verdict("open", "accepted")


def _judge_rejection(case: Case, op: str, reply: Reply) -> Verdict:
    if reply.problems and (op == "parse" or is_right_problem(reply.problems, case.fair)):
        return _PASS
    wanted = " or ".join(map(str, case.fair))
    line = next((fair.line for fair in case.fair), None)
    if not reply.problems:
        wanted = wanted if op == "validate" else "a problem" + (f", as line {line} is at fault" if line else "")
        return Verdict("fail", "accepted an invalid record", f"wanted {wanted}", line=line)
    lowest = lowest_problems(reply.problems)
    wrong = next(problem for problem in lowest if not _is_fair(problem, case.fair))
    if any(_is_fair(problem, case.fair) for problem in lowest):
        cause = "reported a wrong check beside the right one"
    elif any(fair.line in (None, wrong.line) for fair in case.fair):
        cause = "reported the wrong check"
    else:
        cause = "reported the wrong line"
    return Verdict("fail", cause, f"got {wrong}, wanted {wanted}", line=line, problem=wrong)


def _judge_text(case: Case, text: str, document: Json, read_back: ReadBack) -> Verdict:
    # A lone surrogate passes into bytes that are not UTF-8, which no reader accepts.
    written = text.encode(errors="surrogatepass")
    if written == case.data:  # The golden is, by definition, what these bytes mean.
        return _PASS
    try:
        meaning = read_back(written)
    except RecordError as error:
        first = ReportedProblem(*error.problems[0][:3])
        return Verdict("fail", "the text is not a record", str(first), written=written, written_line=first.line)
    return _judge_document("the text means another document", case, meaning, document)


def _judge_document(cause: str, case: Case, got: Json, wanted: Json) -> Verdict:
    if not (found := differences(got, wanted)):
        return _PASS
    return Verdict("fail", _at(cause, found[0]), differences=found, line=line_at(case.data, wanted, found[0].steps))


def _judge_states(got: list[Any], wanted: list[Json]) -> Verdict:
    if not (found := differences(got, wanted)):
        return _PASS
    return Verdict("fail", _at("the state differs", found[0]), _holder(wanted, got, found[0]), found)


def _at(cause: str, difference: Difference) -> str:
    return f"{cause} at " + re.sub(r"\[\d+\]", "[]", difference.path)


def _holder(wanted: list[Json], got: list[Any], difference: Difference) -> str:
    """Name the object or player in which two states differ, as in `in #3 "Shock"`, since a path has only its index."""
    match difference.steps:
        case (int(game), "objects" | "players" as key, *inside):
            items, sent = wanted[game].get(key, []), got[game].get(key)
            # If the adapter lists too many, the item at that index is the one that should not be there.
            if isinstance(sent, list) and len(sent) > len(items):
                items = sent
            with suppress(LookupError, AttributeError):  # The adapter's item can be anything.
                item = items[inside[0] if inside else 0]
                named = item.get("object", item)
                words = [str(named.get("id", "")), as_text(named["name"]) if "name" in named else ""]
                return shortened(" ".join(["in", *filter(None, words)])) if any(words) else ""
    return ""
