"""Answers the gate's questions about one version of one tree, in plain values.

The gate imports this file for the working tree. It also runs the file as a program under the base's own package, so the
base may have any layout of files. The names that are imported here must therefore work in every release.
"""

import hashlib
import json
import pickle
import sys
from contextlib import suppress
from functools import cache
from typing import Any

from mtgr_conformance.cases import Case, Suite, load_suite, read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.operations import OPS
from mtgr_conformance.reference import RecordError, Reference
from mtgr_conformance.reference.coverage import Coverage
from mtgr_conformance.runner import applies
from mtgr_conformance.spec import VERSION_TAG

_COPIED = ("id", "kind", "data", "covers", "neighbour", "parses", "refuses_version", "derived")


class Probe:
    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self._reference = Reference(suite.spec)
        self._coverage = Coverage(self._reference)

    def rules(self) -> Any:
        """The data of each requirement and each field of the state."""
        rules = self._suite.spec.requirements | self._suite.spec.state
        return json.loads(json.dumps({name: rule.data for name, rule in rules.items()}))

    def cases(self) -> list[dict[str, Any]]:
        return [
            {key: getattr(case, key) for key in _COPIED}
            | {
                "fair": [tuple(answer) for answer in case.fair],
                "ops": tuple(op for op in OPS if applies(case, op)),
                "golden": _golden_digest(case) if case.kind == "valid" else None,
            }
            for case in self._suite.cases.values()
        ]

    def read(self, data: bytes) -> tuple[Any, tuple[tuple[int, int], ...], Any]:
        """The document, the line and check of each problem, and the states. An answer that is not given is None."""
        document = None
        try:
            document = self._reference.parse(data)
            return document, (), self._reference.replay(data)
        except RecordError:
            problems = {(problem.line or 0, problem.check) for problem in self._reference.validate(data)}
            return document, tuple(sorted(problems)), None
        except Exception:  # A crash is an answer too, so that adding or fixing one shows as a change.
            return None, (), None

    def failed(self, data: bytes, line: int) -> set[str | None]:
        """The requirements that this line of the record breaks."""
        return {problem.requirement for problem in self._reference.validate(data) if (problem.line or 0) == line}

    def matched(self, data: bytes, line: int | None) -> set[str]:
        """The requirements of the grammar that one line uses, or that the whole record does."""
        return {feature.requirement for feature in self._coverage.features(data, None if line is None else [line])}

    def open_points(self, data: bytes) -> list[str]:
        return self._reference.open_points(data)


def _golden_digest(case: Case) -> str | None:
    """It leaves out the version's tag, so that the goldens of two versions can be compared."""
    try:
        document, states = read_golden(case)
    except InputError:  # An edit that restores a golden must still be judged.
        return None
    games = [game | {"tags": game.get("tags", {}) | {VERSION_TAG: ""}} for game in document["games"]]
    return hashlib.sha256(json.dumps([games, states], sort_keys=True).encode()).hexdigest()


def _serve() -> None:
    """Each request is a pickle of a version, a method's name and its arguments."""
    probe_of = cache(lambda version: Probe(load_suite(version=version)))
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError):
        while True:
            version, question, *arguments = pickle.load(sys.stdin.buffer)
            pickle.dump(getattr(probe_of(version), question)(*arguments), replies)
            replies.flush()


if __name__ == "__main__":
    _serve()
