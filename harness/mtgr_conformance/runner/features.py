"""Finds what a parser lacks: the feature that its failing cases share and its passing ones do not have.

A feature is a statement, a field, a word, a tag, a kind of text, a requirement or a check. This only groups the
failures for a person to read. No verdict depends on it.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from mtgr_conformance.cases import Case, Golden, Suite
from mtgr_conformance.operations import OPS
from mtgr_conformance.problems import RecordError
from mtgr_conformance.runner.compare import lines_of
from mtgr_conformance.runner.judging import ReadBack
from mtgr_conformance.runner.pool import Attempt, Key
from mtgr_conformance.runner.protocol import Json

_SYNTAX_CHECK = 1
_CHANCE = 0.05
"""Without a line to go by, a feature is named only if its cases would all fail by chance less often than this."""
_WORD = re.compile(r"[a-z][a-z-]{0,30}")
_KINDS_OF_TEXT = {
    "text beyond ASCII": re.compile(r"[^\x00-\x7f]"),
    "text beyond U+FFFF": re.compile(r"[^\x00-\uffff]"),
    "escapes in strings": re.compile(r'["\\\x00-\x1f]'),
}


class _Rank(IntEnum):
    """The order in which features are tried. Three missing statements are not one missing field that they share."""

    STATEMENT = 0
    DETAIL = 1
    REQUIREMENT = 2


class _Feature(NamedTuple):
    rank: _Rank
    name: str
    key: str | None = None
    """The member of a line's JSON that holds it."""


_Features = tuple[_Feature, ...]


def missing_features(
    attempts: Collection[Attempt],
    suite: Suite,
    own: Mapping[str, Case],
    read_back: ReadBack,
    golden: Callable[[Case], Golden],
) -> dict[Key, str]:
    """The feature to blame for each failure that has one."""
    records = _Records(suite, own, read_back, golden)
    failures = [attempt for attempt in attempts if attempt.verdict.failed]
    blamed: dict[Key, _Feature] = {}
    for op in OPS:
        failing = [attempt for attempt in failures if attempt.op == op and attempt.case.kind == "valid"]
        if failing:
            passing = [it.case for it in attempts if it.op == op and it.case.kind == "valid" and not it.verdict.failed]
            working = {feature for case in passing for feature in records.features(case)}
            suspects = {it.key: [found for found in records.suspects(it) if found not in working] for it in failing}
            blamed |= _explain(suspects, len(passing), {it.key for it in failing if records.faulty_line(it)})
    unreadable = {feature for (_, op), feature in blamed.items() if op in ("parse", "validate")}
    names = {key: feature.name for key, feature in blamed.items()}
    for attempt in failures:
        if attempt.key not in names and (name := _by_check(attempt, records, unreadable)):
            names[attempt.key] = name
    return names


def _explain(suspects: Mapping[Key, list[_Feature]], passing: int, with_line: Collection[Key]) -> dict[Key, _Feature]:
    """Take the feature that explains the most failures, set those aside, and go on while chance is ruled out."""
    # A failure at a line whose statement no passing case has needs no more proof.
    blamed = {key: it for key in suspects if key in with_line for it in suspects[key] if it.rank == _Rank.STATEMENT}
    for rank in _Rank:
        counts = Counter(it for key, found in suspects.items() if key not in blamed for it in found if it.rank == rank)
        while counts := +counts:
            [(feature, count)] = counts.most_common(1)
            left = len(suspects) - len(blamed)
            if len(counts) * (left / (left + passing)) ** count > _CHANCE:
                break
            for key, found in suspects.items():
                if key not in blamed and feature in found:
                    blamed[key] = feature
                    counts.subtract(found)
    # A statement that always has a missing detail, as `tap` has a cause, is not itself known to be missing.
    details = [feature for feature in dict.fromkeys(blamed.values()) if feature.rank == _Rank.DETAIL]
    for statement in {feature for feature in blamed.values() if feature.rank == _Rank.STATEMENT}:
        keys = [key for key, feature in blamed.items() if feature == statement]
        if detail := next((it for it in details if all(it in suspects[key] for key in keys)), None):
            blamed |= dict.fromkeys(keys, detail)
    return blamed


def _by_check(attempt: Attempt, records: "_Records", unreadable: Collection[_Feature]) -> str | None:
    """The check that was wanted, unless the parser did not get as far as the fault."""
    case, verdict = attempt.case, attempt.verdict
    reported = verdict.problem.check or _SYNTAX_CHECK if verdict.problem else None
    if case.kind == "valid":
        return f"check {reported}, which refuses valid records" if reported not in (None, _SYNTAX_CHECK) else None
    if verdict.outcome != "fail" or reported == _SYNTAX_CHECK:
        return next((it.name for it in records.suspects(attempt) if it in unreadable), None) if unreadable else None
    wanted = case.fair[0].check
    return f"refusing what breaks {case.covers[0]}" if wanted == _SYNTAX_CHECK and case.covers else f"check {wanted}"


class _Records:
    """The features of the cases' records, from the JSON that they mean."""

    def __init__(
        self, suite: Suite, own: Mapping[str, Case], read_back: ReadBack, golden: Callable[[Case], Golden]
    ) -> None:
        self._statements = {statement.type: statement.requirement for statement in suite.spec.statements.values()}
        self._suite, self._own, self._read_back, self._golden = suite, own, read_back, golden
        self._by_text: dict[bytes, _Features] = {}
        self._by_line = cache(self._read)

    def features(self, case: Case) -> Iterable[_Feature]:
        found = [feature for features in self._by_line(case).values() for feature in features]
        return dict.fromkeys([*found, *_requirements(case)])

    def faulty_line(self, attempt: Attempt) -> _Features:
        """The features of the line that was refused or misread, if one is known."""
        verdict = attempt.verdict
        number = verdict.problem.line if verdict.problem else verdict.line if verdict.differences else None
        return self._by_line(attempt.case).get(number or 0, ())

    def suspects(self, attempt: Attempt) -> Iterable[_Feature]:
        """The features that may have caused a failure."""
        line = self.faulty_line(attempt)
        if not attempt.verdict.differences:
            return [*line, *_requirements(attempt.case)] if line else self.features(attempt.case)
        match attempt.verdict.differences[0].steps:
            case ("games", _, "body", _, key, *_) if key != "type":
                return [feature for feature in line if feature.key == key]
        return line

    def _read(self, case: Case) -> dict[int, _Features]:
        if case.kind == "valid":
            return self._of_record(case.data, self._golden(case).document)
        if case.parses:
            with suppress(RecordError):
                return self._of_record(case.data, self._read_back(case.data))
        if not case.neighbour:
            return {}
        neighbour = self._own.get(case.neighbour) or self._suite.cases[case.neighbour]
        return self._by_line(neighbour) if neighbour.kind == "valid" else {}  # The same lines, up to the edit.

    def _of_record(self, record: bytes, document: Json) -> dict[int, _Features]:
        texts = record.split(b"\n")
        found = {}
        for (_, game, part, *place), number in lines_of(record, document).items():
            text = texts[number - 1]
            if place and text not in self._by_text:
                value = document["games"][game][part]
                self._by_text[text] = tuple(
                    dict.fromkeys(self._of_line(value[place[0]]) if part == "body" else _of_tag(value, place[0]))
                )
            found[number] = self._by_text.get(text, ())
        return found

    def _of_line(self, line: Json) -> Iterator[_Feature]:
        kind = str(line.get("type"))
        statement = self._statements.get(kind, f"`{kind}` lines")
        yield _Feature(_Rank.STATEMENT, statement)
        for key, value in line.items():
            if key not in ("type", "ms", "depth"):
                yield _Feature(_Rank.DETAIL, f"{statement} with `{key}`", key)
                yield from (_Feature(_Rank.DETAIL, name, key) for name in _details(key, value))


def _of_tag(tags: Json, name: str | int) -> Iterator[_Feature]:
    yield _Feature(_Rank.DETAIL, f"the tag `{name}`")
    yield from (_Feature(_Rank.DETAIL, kind) for kind in _kinds_of_text(str(tags.get(str(name)))))


def _details(path: str, value: Any) -> Iterator[str]:
    yield f"`{path}` on any line"
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            for key, member in item.items():
                yield from _details(f"{path}.{key}", member)
        elif isinstance(item, str):
            yield from [f"`{item}` as `{path}`"] if _WORD.fullmatch(item) else _kinds_of_text(item)


def _kinds_of_text(text: str) -> list[str]:
    return [kind for kind, pattern in _KINDS_OF_TEXT.items() if pattern.search(text)]


def _requirements(case: Case) -> list[_Feature]:
    return [_Feature(_Rank.REQUIREMENT, requirement) for requirement in case.covers]
