"""The suite as pytest items, for a parser written in Python. It runs in process, and is judged as by `run`."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

import pytest

from mtgr_conformance.cases import Case, load_own_cases, load_suite
from mtgr_conformance.certify import oracle_for
from mtgr_conformance.errors import InputError
from mtgr_conformance.reports.wording import failure_lines
from mtgr_conformance.runner import Answer, Attempt, NoAnswer, applies, interpret, narrowed, protocol, version_for
from mtgr_conformance.runner.attempts import plan
from mtgr_conformance.runner.evidence import result_of, summary_of
from mtgr_conformance.runner.known import KnownFailures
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
    parser = _InProcess(implementation)
    hello = parser.ask("hello", None)
    if isinstance(hello, NoAnswer):
        raise InputError(f"this implementation would fail the handshake: {hello}")
    ops, formats = hello.value.ops, hello.value.formats
    suite = load_suite(version=version_for(formats, load_versions(), format_version))
    oracle = oracle_for(suite.spec)
    sentences = {name: requirement.says for name, requirement in suite.spec.requirements.items()}
    own = load_own_cases(Path(cases), suite) if cases else {}
    chosen = [case for case in suite.select(listed(only), listed(skip), own) if plan([case], ops, formats)]
    if not chosen:
        raise InputError("none of the chosen cases is sent to a function of this implementation")
    known = KnownFailures(Path(known_failures), suite, own) if known_failures else None
    if known and (unmatched := known.stale([])):
        raise InputError("; ".join(unmatched))
    for notice in known.notices(ops) if known else ():
        print(visible(notice))  # Not a warning, which many projects make an error.

    def explained(failure: Attempt) -> str:
        lines = failure_lines(result_of(narrowed(failure, parser, oracle), oracle), summary_of(failure.case), sentences)
        return "\n".join(line.text for line in lines)

    @pytest.mark.parametrize("case", chosen, ids=[case.id for case in chosen])
    def test_case(case: Case) -> None:
        __tracebackhide__ = True
        attempts = [oracle.attempt(parser, case, op) for op in ops if applies(case, op)]
        if not case.binding:
            noted = ", ".join(f"{attempt.op} {attempt.verdict.cause}" for attempt in attempts)
            pytest.skip(f"open point, not judged: {noted}")
        if known:
            attempts = [known.review(attempt, parser, oracle) for attempt in attempts]
        failures = [attempt for attempt in attempts if attempt.verdict.failed]
        messages = [explained(failure) for failure in failures if not failure.known]
        if known:
            messages += map(visible, known.stale(attempt.key for attempt in attempts))
        if messages:
            pytest.fail("\n\n".join(messages), pytrace=False)
        if failures:
            pytest.xfail(visible("; ".join(f"{failure.op}: {failure.verdict.message}" for failure in failures)))

    return test_case


class _InProcess:
    """Answers as an `Adapter` does, by calling the implementation's functions. pytest captures what they print."""

    stderr = ""

    def __init__(self, implementation: Implementation) -> None:
        self._implementation = implementation

    def ask(self, op: str, payload: protocol.Payload | None) -> Answer:
        reply = self._implementation.answer(json.loads(protocol.request(1, op, payload)))
        # The reply goes through JSON, so that a tuple, a NaN or a number as a key counts as it would from an adapter.
        try:
            return interpret(op, protocol.decode(json.dumps(reply).encode()))
        except (TypeError, ValueError, RecursionError) as error:
            return NoAnswer("crash", "the answer is not JSON", str(error))
        except protocol.MalformedError as malformed:
            return malformed.fault
