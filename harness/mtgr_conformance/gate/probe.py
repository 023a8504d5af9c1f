"""Answers the gate's questions about a base whose code differs from today's.

The base's own package runs this file, so its files may have a layout that today's loader no longer reads. Every release
must therefore keep the names that are used here. Requests and replies are pickles of plain values.
"""

import json
import pickle
import sys
from contextlib import suppress
from functools import cache
from typing import Any

from mtgr_conformance.cases import load_suite
from mtgr_conformance.errors import InputError
from mtgr_conformance.reference import RecordError, Reference

_OF_A_CASE = "id kind covers data focus neighbour parses version versions refuses_version derived"


def rules_of(spec: Any) -> dict[str, dict[str, Any]]:
    """The data of each requirement and each field of the state, as plain values."""
    holders = {**spec.requirements, **getattr(spec, "state", {})}
    return dict(json.loads(json.dumps({name: holder.data for name, holder in holders.items()})))


@cache
def _suite(version: str | None) -> Any:
    """A base from before there were versions is asked for None."""
    return load_suite(version=version) if version else load_suite()


@cache
def _reference(version: str | None) -> Any:
    return Reference(_suite(version).spec)


def _rules(version: str | None) -> dict[str, dict[str, Any]]:
    return rules_of(_suite(version).spec)


def _all_cases(suite: Any) -> Any:
    """A base that lacks a golden can derive no case, and an edit that mends it must still be judged."""
    try:
        return suite.cases.values()
    except InputError:
        return suite.written.values()


def _cases(version: str | None) -> list[dict[str, Any]]:
    return [
        {key: getattr(case, key) for key in _OF_A_CASE.split() if hasattr(case, key)}
        | {
            "fair": [tuple(answer) for answer in case.fair],
            "warnings": [tuple(warning) for warning in case.warnings],
            "where": (str(case.where.path), case.where.line),
            "golden_path": str(case.golden_path),
        }
        for case in _all_cases(_suite(version))
    ]


def _answers(version: str | None, data: bytes) -> tuple[Any, list[tuple[int, int]], Any]:
    """The document, the line and check of each problem, and the states. An answer that the base lacks is None."""
    reference, document = _reference(version), None
    try:
        document = reference.parse(data)
        return document, [], reference.replay(data)
    except RecordError:
        return document, sorted({(it.line or 0, it.check) for it in reference.validate(data)}), None
    except Exception:  # Mending a crash is a change like any other.
        return None, [], None


def _problems(version: str | None, data: bytes) -> list[tuple[int | None, str | None]]:
    return [(problem.line, problem.requirement) for problem in _reference(version).validate(data)]


def _serve() -> None:
    questions: dict[str, Any] = {"rules": _rules, "cases": _cases, "answers": _answers, "problems": _problems}
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError):
        while True:
            name, *arguments = pickle.load(sys.stdin.buffer)
            pickle.dump(questions[name](*arguments), replies)
            replies.flush()


if __name__ == "__main__":
    _serve()
