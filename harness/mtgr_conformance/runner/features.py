"""Finds what a parser lacks: the feature that its failing cases share and its passing ones do not have.

A feature is a statement, a field, a word, a tag, a kind of text, a requirement or a check. This only groups the
failures for a person to read. No verdict depends on it.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from enum import IntEnum
from functools import cache, lru_cache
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
_FAILURES_PER_PASS = 10
"""A statement is missing, though a few odd forms of it pass, if its line is at fault this much more often."""
_WORD = re.compile(r"[a-z][a-z-]{0,30}")
_ESCAPED = re.compile(r'["\\\x00-\x1f]')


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
            lines = {it.key: records.faulty_line(it) for it in failing}
            working = records.features(passing).keys() - records.mostly_failing(lines.values(), passing)
            suspects = {it.key: records.suspects(it, lines[it.key], working) for it in failing}
            with_line = {key for key, line in lines.items() if line and line[0] not in working}
            blamed |= _explain(suspects, len(passing), with_line)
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
    """The check that was wanted or, if the parser did not get as far as the fault, what stopped it."""
    case, verdict = attempt.case, attempt.verdict
    reported = (verdict.problem.check or _SYNTAX_CHECK) if verdict.problem else None
    at = verdict.problem.line if verdict.problem else None
    refuses_sound_line = case.kind == "valid" or (at is not None and all(at < (it.line or 0) for it in case.fair))
    if refuses_sound_line and reported not in (None, _SYNTAX_CHECK):
        # The right check on an earlier line is most often a slip in counting lines, which the cause tells.
        is_wanted = any(it.check == reported for it in case.fair)
        return None if is_wanted else f"check {reported}, which refuses valid records"
    if case.kind == "valid":
        line = records.faulty_line(attempt) if reported else ()
        return f"some forms of {line[0].name}" if line and line[0].rank == _Rank.STATEMENT else None
    if verdict.outcome != "fail" or reported == _SYNTAX_CHECK:
        suspects = [*records.faulty_line(attempt), *records.features([case])] if unreadable else []
        return next((feature.name for feature in suspects if feature in unreadable), None)
    wanted = case.fair[0].check
    return f"refusing what breaks {case.covers[0]}" if wanted == _SYNTAX_CHECK and case.covers else f"check {wanted}"


class _Records:
    """The features of the cases' records, from the JSON that they mean."""

    def __init__(
        self, suite: Suite, own: Mapping[str, Case], read_back: ReadBack, golden: Callable[[Case], Golden]
    ) -> None:
        self._statements = {statement.type: statement.requirement for statement in suite.spec.statements.values()}
        self._suite, self._own, self._read_back, self._golden = suite, own, read_back, golden
        self._document = cache(self._read)
        self._of_member: dict[tuple[str, str, str], _Features] = {}

    def features(self, cases: Iterable[Case]) -> dict[_Feature, None]:
        """Those of any of the cases, in the order of their lines."""
        found: list[_Feature] = []
        lines: dict[str, Json] = {}
        for case in cases:
            for game in self._document(case)[1].get("games", ()):
                found += (it for name, value in game.get("tags", {}).items() for it in _of_tag(name, str(value)))
                lines.update((repr(line), line) for line in game.get("body", ()))
            found += _requirements(case)
        return dict.fromkeys([*(feature for line in lines.values() for feature in self._of_line(line)), *found])

    def mostly_failing(self, faulty_lines: Iterable[_Features], passing: Iterable[Case]) -> set[_Feature]:
        """The statements that are far more often the faulty line than they are in a case that passes."""
        failures = Counter(line[0] for line in faulty_lines if line and line[0].rank == _Rank.STATEMENT)
        passes: Counter[_Feature] = Counter()
        for case in passing if failures else ():
            games = self._document(case)[1].get("games", ())
            passes.update(map(self._statement, {str(it.get("type")) for game in games for it in game.get("body", ())}))
        return {statement for statement, count in failures.items() if count >= _FAILURES_PER_PASS * passes[statement]}

    def faulty_line(self, attempt: Attempt) -> _Features:
        """The features of the line that was refused or misread, if one is known. Its statement or tag is first."""
        verdict = attempt.verdict
        if number := verdict.problem.line if verdict.problem else verdict.line if verdict.differences else None:
            record, document = self._document(attempt.case)
            match next((path for path, at in lines_of(record, document).items() if at == number), None):
                case (_, game, "body", index):
                    return tuple(dict.fromkeys(self._of_line(document["games"][game]["body"][index])))
                case (_, game, "tags", str(name)):
                    return _of_tag(name, str(document["games"][game]["tags"].get(name)))
        return ()

    def suspects(self, attempt: Attempt, line: _Features, working: Collection[_Feature]) -> list[_Feature]:
        """The features that may have caused a failure, given those of its faulty line."""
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
        """A record and its document. For one that does not parse, its neighbour: the same lines, up to the edit."""
        if case.kind == "valid":
            return case.data, self._golden(case).document
        if case.parses:
            with suppress(RecordError):
                return case.data, self._read_back(case.data)
        neighbour = case.neighbour and (self._own.get(case.neighbour) or self._suite.cases.get(case.neighbour))
        return self._document(neighbour) if neighbour else (b"", {})

    def _statement(self, kind: str) -> _Feature:
        return _Feature(_Rank.STATEMENT, self._statements.get(kind) or f"`{kind}` lines")

    def _of_line(self, line: Json) -> list[_Feature]:
        kind = str(line.get("type"))
        found = [statement := self._statement(kind)]
        for key, value in line.items():
            if key not in ("type", "ms", "depth"):
                if (member := (kind, key, repr(value))) not in self._of_member:
                    names = f"{statement.name} with `{key}`", *_details(key, value)
                    self._of_member[member] = tuple(_Feature(_Rank.DETAIL, name, key) for name in names)
                found += self._of_member[member]
        return found


@lru_cache(maxsize=1024)
def _of_tag(name: str, value: str) -> _Features:
    return tuple(_Feature(_Rank.DETAIL, it) for it in (f"the tag `{name}`", *_kinds_of_text(value)))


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


def _requirements(case: Case) -> list[_Feature]:
    return [_Feature(_Rank.REQUIREMENT, requirement) for requirement in case.covers]
