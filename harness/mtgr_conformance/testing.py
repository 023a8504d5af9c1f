"""The suite as pytest items, for a parser written in Python. It runs in process, and is judged as by `run`."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

import pytest

from mtgr_conformance.cases import Case, load_own_cases, load_suite
from mtgr_conformance.certify import ReferenceReader
from mtgr_conformance.errors import InputError
from mtgr_conformance.reports.wording import failure_lines
from mtgr_conformance.runner import Answer, NoAnswer, applies, interpret, judge, payload, protocol, version_for
from mtgr_conformance.runner.evidence import narrowed, result_of, sentences, summary_of
from mtgr_conformance.runner.known import KnownFailures
from mtgr_conformance.runner.pool import Attempt, plan
from mtgr_conformance.runner.protocol import DEFAULT_FORMATS
from mtgr_conformance.serve import Implementation
from mtgr_conformance.spec import load_versions
from mtgr_conformance.text import listed, visible

__all__ = ["Implementation", "conformance_test"]


def conformance_test(
    implementation: Implementation,
    *,
    only: Sequence[str] = (),
    skip: Sequence[str] = (),
    cases: str | Path | None = None,
    known_failures: str | Path | None = None,
    format_version: str | None = None,
) -> Callable[[Case], None]:
    """A test function with one item for each case. Give it a name that starts with `test`:

        test_conformance = conformance_test(Implementation(name="mine", version="1.0", parse=parse, rejects=ParseError))

    The options are those of `mtgr-conform run`. An open case is skipped, with what the parser did as the reason.
    """
    __tracebackhide__ = True
    formats = DEFAULT_FORMATS if implementation.formats is None else listed(implementation.formats)
    suite = load_suite(version=version_for(formats, load_versions(), format_version))
    read_back = ReferenceReader(suite.spec)
    ops = implementation.ops
    own = load_own_cases(Path(cases), suite) if cases else {}
    chosen = [case for case in suite.select(listed(only), listed(skip), own) if plan([case], ops, formats)]
    if not chosen:
        raise InputError("none of the chosen cases is sent to a function of this implementation")
    known = KnownFailures(Path(known_failures), suite, own) if known_failures else None
    excused = known.listed if known else set()
    if known and (unmatched := known.stale({})):
        raise InputError("; ".join(unmatched))
    for notice in known.notices(ops) if known else ():
        print(visible(notice))  # Not a warning, which many projects make an error.

    def try_case(case: Case, op: str) -> Attempt:
        return Attempt(case, op, judge(case, op, _ask(implementation, case, op), read_back))

    def explained(failure: Attempt) -> str:
        result = result_of(narrowed(failure, try_case))
        lines = failure_lines(result, summary_of(failure.case), sentences([failure.case], suite))
        return "\n".join(line.text for line in lines)

    @pytest.mark.parametrize("case", chosen, ids=[case.id for case in chosen])
    def test_case(case: Case) -> None:
        __tracebackhide__ = True
        attempts = [try_case(case, op) for op in ops if applies(case, op)]
        if not case.binding:
            noted = ", ".join(f"{attempt.op} {attempt.verdict.cause}" for attempt in attempts)
            pytest.skip(f"open point, not judged: {noted}")
        failures = [attempt for attempt in attempts if attempt.verdict.failed]
        messages = [explained(failure) for failure in failures if failure.key not in excused]
        if known and any(attempt.key in excused and not attempt.verdict.failed for attempt in attempts):
            messages += map(visible, known.stale({attempt.key: attempt.verdict.failed for attempt in attempts}))
        if messages:
            pytest.fail("\n\n".join(messages), pytrace=False)
        if failures:
            pytest.xfail(visible("; ".join(f"{failure.op}: {failure.verdict.message}" for failure in failures)))

    return test_case


def _ask(implementation: Implementation, case: Case, op: str) -> Answer:
    reply = implementation.answer(json.loads(protocol.request(1, op, payload(case, op))))
    # By way of JSON, so that a tuple, a NaN or a key that is no string counts as it would from an adapter.
    try:
        return interpret(op, protocol.decode(json.dumps(reply).encode()))
    except (TypeError, ValueError, RecursionError) as error:
        return NoAnswer("crash", "the answer is not JSON", str(error))
    except protocol.MalformedError as malformed:
        return malformed.fault
