"""Finds what a parser lacks: the feature that its failing cases share and its passing cases do not have.

A feature is a statement, a field, a word, a tag, a kind of text, a requirement, a check or an upstream defect. This
only groups the failures for a person to read. No verdict depends on it.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.operations import OPS
from mtgr_conformance.problems import RecordError
from mtgr_conformance.runner.attempts import Attempt, Key, Oracle
from mtgr_conformance.runner.compare import place_of
from mtgr_conformance.runner.protocol import Json

_SYNTAX_CHECK = 1
_CHANCE = 0.05
"""With no line to go by, a feature is named only if the chance that all its cases fail by accident is below this."""
_FAILURES_PER_PASS = 10
"""A statement counts as missing if its line is at fault this many times as often as it passes."""
_WORD = re.compile(r"[a-z][a-z-]{0,30}")
_ESCAPED = re.compile(r'["\\\x00-\x1f]')


class _Rank(IntEnum):
    """The order in which features are tried, so that three missing statements are not blamed on a field they share."""

    STATEMENT = 0
    DETAIL = 1
    REQUIREMENT = 2


class _Feature(NamedTuple):
    rank: _Rank
    name: str
    key: str | None = None
    """The member of a line's JSON that holds the feature."""


def missing_features(
    attempts: Collection[Attempt], suite: Suite, own: Mapping[str, Case], oracle: Oracle
) -> dict[Key, str]:
    """The feature to blame for each failure that has one."""
    records = _Records(suite, own, oracle)
    failures = [attempt for attempt in attempts if attempt.verdict.failed]
    blamed: dict[Key, _Feature] = {}
    for op in OPS:
        valid = [attempt for attempt in attempts if attempt.op == op and attempt.case.kind == "valid"]
        if failing := [attempt for attempt in valid if attempt.verdict.failed]:
            passing = [attempt.case for attempt in valid if not attempt.verdict.failed]
            lines = {failure.key: records.faulty_line(failure) for failure in failing}
            working = records.features(passing).keys() - records.mostly_failing(lines.values(), passing)
            suspects = {failure.key: records.suspects(failure, lines[failure.key], working) for failure in failing}
            with_line = {key for key, line in lines.items() if line and line[0] not in working}
            blamed |= _explain(suspects, len(passing), with_line)
    unreadable = {feature for (_, op), feature in blamed.items() if op in ("parse", "validate")}
    names = {key: feature.name for key, feature in blamed.items()}
    for failure in failures:
        if failure.key not in names and (name := _by_check(failure, records, unreadable)):
            names[failure.key] = name
    return names | _by_defect(attempts, blamed)


def _explain(suspects: Mapping[Key, list[_Feature]], passing: int, with_line: Collection[Key]) -> dict[Key, _Feature]:
    """Blame the feature that explains the most failures, set those aside, and repeat while chance is ruled out."""
    # If the faulty line's statement is in no passing case, that is proof enough.
    blamed = {key: found[0] for key, found in suspects.items() if key in with_line and _is_statement(found)}
    for rank in _Rank:
        unexplained = (found for key, found in suspects.items() if key not in blamed)
        counts = Counter(feature for found in unexplained for feature in found if feature.rank == rank)
        while counts := +counts:  # This drops the features that have no failure left.
            [(feature, count)] = counts.most_common(1)
            left = len(suspects) - len(blamed)
            if len(counts) * (left / (left + passing)) ** count > _CHANCE:
                break
            for key, found in suspects.items():
                if key not in blamed and feature in found:
                    blamed[key] = feature
                    counts.subtract(found)
    # If a statement always comes with a missing detail, as `tap` does with a cause, the detail is to blame.
    details = [feature for feature in dict.fromkeys(blamed.values()) if feature.rank == _Rank.DETAIL]
    for statement in {feature for feature in blamed.values() if feature.rank == _Rank.STATEMENT}:
        keys = [key for key, feature in blamed.items() if feature == statement]
        if shared := [detail for detail in details if all(detail in suspects[key] for key in keys)]:
            blamed |= dict.fromkeys(keys, shared[0])
    return blamed


def _is_statement(line: list[_Feature]) -> bool:
    return bool(line) and line[0].rank == _Rank.STATEMENT


def _by_check(attempt: Attempt, records: "_Records", unreadable: Collection[_Feature]) -> str | None:
    """The check that was wanted or, if the parser did not get as far as the fault, what stopped it."""
    case, verdict = attempt.case, attempt.verdict
    reported = (verdict.problem.check or _SYNTAX_CHECK) if verdict.problem else None
    number = verdict.problem.line if verdict.problem else None
    before_fault = number is not None and all(number < (fair.line or 0) for fair in case.fair)
    if (case.kind == "valid" or before_fault) and reported not in (None, _SYNTAX_CHECK):
        # The right check on an earlier line usually means that lines are miscounted, which the cause already says.
        is_wanted = any(fair.check == reported for fair in case.fair)
        return None if is_wanted else f"check {reported}, which refuses valid records"
    if case.kind == "valid":
        line = records.faulty_line(attempt) if reported else []
        return f"some forms of {line[0].name}" if _is_statement(line) else None
    if verdict.outcome != "fail" or reported == _SYNTAX_CHECK:
        suspects = [*records.faulty_line(attempt), *records.features([case])] if unreadable else []
        return next((feature.name for feature in suspects if feature in unreadable), None)
    wanted = case.fair[0].check
    return f"refusing what breaks {case.covers[0]}" if wanted == _SYNTAX_CHECK and case.covers else f"check {wanted}"


def _by_defect(attempts: Collection[Attempt], blamed: Mapping[Key, _Feature]) -> dict[Key, str]:
    """Blame the upstream defect that a failing case cites, unless the parser lacks something more general."""
    working_ops = {attempt.op for attempt in attempts if attempt.case.kind == "valid" and not attempt.verdict.failed}
    defects = {
        attempt.key: name
        for attempt in attempts
        if attempt.verdict.failed and attempt.op in working_ops
        for name in reversed(attempt.case.covers)
        if name.startswith("defect.")
    }
    general = {feature for key, feature in blamed.items() if key not in defects}
    return {key: name for key, name in defects.items() if blamed.get(key) not in general}


class _Records:
    """Finds the features of a case's record from its JSON."""

    def __init__(self, suite: Suite, own: Mapping[str, Case], oracle: Oracle) -> None:
        self._statements = {statement.type: statement.requirement for statement in suite.spec.statements.values()}
        self._suite, self._own, self._oracle = suite, own, oracle
        self._document = cache(self._read)
        self._of_line_text: dict[str, list[_Feature]] = {}

    def features(self, cases: Iterable[Case]) -> dict[_Feature, None]:
        """The features that any of the cases has, in the order of their lines."""
        of_lines: list[_Feature] = []
        others: list[_Feature] = []
        for case in cases:
            for game in self._document(case)[1].get("games", ()):
                of_lines += (feature for line in game.get("body", ()) for feature in self._of_line(line))
                others += (feature for tag in game.get("tags", {}).items() for feature in _of_tag(*tag))
            others += (_Feature(_Rank.REQUIREMENT, requirement) for requirement in case.covers)
        return dict.fromkeys([*of_lines, *others])

    def mostly_failing(self, faulty_lines: Iterable[list[_Feature]], passing: Iterable[Case]) -> set[_Feature]:
        """The statements that are the faulty line far more often than they appear in a case that passes."""
        failures = Counter(line[0] for line in faulty_lines if _is_statement(line))
        passes = Counter(feature for case in passing for feature in self.features([case])) if failures else Counter()
        return {statement for statement, count in failures.items() if count >= _FAILURES_PER_PASS * passes[statement]}

    def faulty_line(self, attempt: Attempt) -> list[_Feature]:
        """The features of the line that was refused or misread, if one is known. Its statement or tag is first."""
        verdict = attempt.verdict
        if number := verdict.problem.line if verdict.problem else verdict.line if verdict.differences else None:
            record, document = self._document(attempt.case)
            match place_of(record, document, number):
                case (_, game, "body", index):
                    return self._of_line(document["games"][game]["body"][index])
                case (_, game, "tags", str(name)):
                    return _of_tag(name, document["games"][game]["tags"].get(name))
        return []

    def suspects(self, attempt: Attempt, line: list[_Feature], working: Collection[_Feature]) -> list[_Feature]:
        """The features that may have caused a failure, given the features of its faulty line."""
        found = [feature for feature in line if feature not in working]
        if not attempt.verdict.differences:
            if line and line[0] not in working:
                return found
            # A parser may name the wrong line, or none.
            return [feature for feature in self.features([attempt.case]) if feature not in working]
        match attempt.verdict.differences[0].steps:
            case ("games", _, "body", _, key, *_) if key != "type":
                return [feature for feature in found if feature.key == key]
        return found

    def _read(self, case: Case) -> tuple[bytes, Json]:
        """A record and its document. If the record does not parse, this uses the valid case that it was made from."""
        if case.kind == "valid":
            return case.data, self._oracle.golden(case).document
        if case.parses:
            with suppress(RecordError):
                return case.data, self._oracle.read_back(case.data)
        neighbour = case.neighbour and (self._own.get(case.neighbour) or self._suite.cases.get(case.neighbour))
        return self._document(neighbour) if neighbour else (b"", {})

    def _of_line(self, line: Json) -> list[_Feature]:
        if (text := repr(line)) not in self._of_line_text:  # Most cases share the lines of a few scenes.
            kind = str(line.get("type"))
            found = [statement := _Feature(_Rank.STATEMENT, self._statements.get(kind) or f"`{kind}` lines")]
            for key, value in line.items():
                if key not in ("type", "ms", "depth"):
                    names = f"{statement.name} with `{key}`", *_details(key, value)
                    found += (_Feature(_Rank.DETAIL, name, key) for name in names)
            self._of_line_text[text] = list(dict.fromkeys(found))
        return self._of_line_text[text]


def _of_tag(name: str, value: Any) -> list[_Feature]:
    return [_Feature(_Rank.DETAIL, detail) for detail in (f"the tag `{name}`", *_kinds_of_text(str(value)))]


def _details(path: str, value: Any) -> Iterator[str]:
    yield f"`{path}` on any line"
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            for key, member in item.items():
                yield from _details(f"{path}.{key}", member)
        elif isinstance(item, str):
            yield from [f"`{item}` as `{path}`"] if _WORD.fullmatch(item) else _kinds_of_text(item)


def _kinds_of_text(text: str) -> list[str]:
    kinds = {
        "text beyond ASCII": not text.isascii(),
        "text beyond U+FFFF": max(text, default="") > "\uffff",
        "escapes in strings": _ESCAPED.search(text),
    }
    return [kind for kind, holds in kinds.items() if holds]
