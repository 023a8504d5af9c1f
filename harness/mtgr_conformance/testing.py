"""The suite as pytest items, for a parser written in Python. It runs in process, and is judged as by `run`."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

import pytest

from mtgr_conformance.cases import Case, load_own_cases, load_suite, select
from mtgr_conformance.certify import ReferenceReader
from mtgr_conformance.errors import InputError
from mtgr_conformance.reports.wording import failure_lines
from mtgr_conformance.runner import Answer, NoAnswer, Verdict, applies, interpret, judge, payload, protocol
from mtgr_conformance.runner.evidence import result_of, sentences, summary_of
from mtgr_conformance.runner.known import KnownFailures
from mtgr_conformance.runner.pool import plan
from mtgr_conformance.serve import Implementation
from mtgr_conformance.text import visible

__all__ = ["Implementation", "conformance_test"]


def conformance_test(
    implementation: Implementation,
    *,
    only: Sequence[str] = (),
    skip: Sequence[str] = (),
    cases: str | Path | None = None,
    known_failures: str | Path | None = None,
) -> Callable[[Case], None]:
    """A test function with one item for each case. Give it a name that starts with `test`:

        test_conformance = conformance_test(Implementation(name="mine", version="1.0", parse=parse, rejects=ParseError))

    The options are those of `mtgr-conform run`. An open case is skipped, with what the parser did as the reason.
    """
    __tracebackhide__ = True
    suite = load_suite()
    read_back = ReferenceReader(suite.spec)
    ops = implementation.ops
    every_case = suite.cases | (load_own_cases(Path(cases), suite) if cases else {})
    chosen = [case for case in select(every_case, _globs(only), _globs(skip)) if plan([case], ops)]
    if not chosen:
        raise InputError("none of the chosen cases is sent to a function of this implementation")
    known = KnownFailures(Path(known_failures)) if known_failures else None
    listed = known.bind(plan(every_case.values(), ops)) if known else set()
    if known and (unmatched := known.stale({})):
        raise InputError("; ".join(unmatched))

    def explained(case: Case, op: str, verdict: Verdict) -> str:
        lines = failure_lines(result_of(case, op, verdict), summary_of(case), sentences([case], suite))
        return "\n".join(line.text for line in lines)

    @pytest.mark.parametrize("case", chosen, ids=[case.id for case in chosen])
    def test_case(case: Case) -> None:
        __tracebackhide__ = True
        verdicts = {op: judge(case, op, _ask(implementation, case, op), read_back) for op in ops if applies(case, op)}
        if not case.binding:
            noted = ", ".join(f"{op} {verdict.cause}" for op, verdict in verdicts.items())
            pytest.skip(f"open point, not judged: {noted}")
        failures = {op: verdict for op, verdict in verdicts.items() if verdict.failed}
        messages = [explained(case, op, verdict) for op, verdict in failures.items() if (case.id, op) not in listed]
        if known and any((case.id, op) in listed for op in verdicts):
            messages += known.stale({(case.id, op): op in failures for op in verdicts})
        if messages:
            pytest.fail("\n\n".join(messages), pytrace=False)
        if failures:
            pytest.xfail(visible("; ".join(f"{op}: {verdict.message}" for op, verdict in failures.items())))

    return test_case


def _globs(given: Sequence[str]) -> Sequence[str]:
    return [given] if isinstance(given, str) else given


def _ask(implementation: Implementation, case: Case, op: str) -> Answer:
    reply = implementation.answer(json.loads(protocol.request(1, op, payload(case, op))))
    # By way of JSON, so that a tuple, a NaN or a key that is no string counts as it would from an adapter.
    try:
        return interpret(op, protocol.decode(json.dumps(reply).encode()))
    except (TypeError, ValueError, RecursionError) as error:
        return NoAnswer("crash", "the answer is not JSON", str(error))
    except protocol.MalformedError as malformed:
        return malformed.fault
