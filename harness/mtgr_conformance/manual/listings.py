"""Which lines of a record the manual and `explain` show, and what is shown beside each line."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from mtgr_conformance.cases import Case
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.export.examples import example_cases, failing_cases, own_lines, record_lines
from mtgr_conformance.export.textmate import token_regex
from mtgr_conformance.problems import RecordError
from mtgr_conformance.spec import Requirement
from mtgr_conformance.spec.grammar import Use

_MOST_LINES = 16
_AROUND_AN_EDIT = 3


class Row(NamedTuple):
    number: int | None
    text: str
    json: dict[str, Any] | None = None
    change: Literal["", "removed", "added"] = ""
    verdict: str = ""
    """The problem or warning that a reader may report at this line."""


class Listing(NamedTuple):
    rows: list[Row]
    left_out: int = 0
    """How many more lines the case is about."""


class StatePart(NamedTuple):
    key: str
    value: Any
    changed: bool


class Figure(NamedTuple):
    """A case that is shown as an example of a requirement."""

    label: str
    case: Case
    listing: Listing
    state: list[StatePart]
    """The state that results, for a step of replay."""


def figures(catalog: Catalog, requirement: Requirement) -> Iterator[Figure]:
    """The cases that the requirement names as its examples and, for a rule for writers, a case that breaks it."""
    suite = catalog.suite
    for case in failing_cases(suite, requirement):
        yield Figure("Fails", case, _of_figure(catalog, case), [])
    for case in example_cases(suite, requirement):
        state = state_of(catalog, case) if requirement.kind == "replay" else []
        yield Figure(case.kind.capitalize(), case, _of_figure(catalog, case), state)
    covering = suite.covering(requirement.id)
    if breaking := [case for case in covering if any(name == requirement.id for _, name in case.warnings)]:
        case = min(breaking, key=plainness)
        yield Figure("Breaks it", case, _of_figure(catalog, case), [])


def plainness(case: Case) -> tuple[bool, int, int]:
    """A sort key that puts written cases first, then those with few warnings, and then short ones."""
    return case.derived, len(case.warnings), len(case.data)


def case_to_try(cases: Iterable[Case]) -> Case | None:
    """The plainest valid case with no warning, or else an open one. An example alone would fail a check."""
    allowed = (case for case in cases if case.kind != "invalid" and not case.warnings)
    return min(allowed, key=lambda case: (case.kind == "open", plainness(case)), default=None)


def state_of(catalog: Catalog, case: Case) -> list[StatePart]:
    """The state after a valid case, one part for each player and object, marked where its own lines changed it."""
    without = "".join(f"{text}\n" for at, text in enumerate(record_lines(case), 1) if at not in case.focus)
    before = [value for _, value in _state_parts(catalog, without.encode())]
    after = _state_parts(catalog, case.data)
    return [StatePart(key, value, bool(before) and value not in before) for key, value in after]


def _state_parts(catalog: Catalog, record: bytes) -> list[tuple[str, Any]]:
    try:
        state = catalog.reference.replay(record)[-1]
    except RecordError:
        return []
    parts = []
    for key, value in state.items():
        if isinstance(value, list) and isinstance(value[0], dict):
            parts += [(f"{key}[{at}]", item) for at, item in enumerate(value)]
        else:
            parts.append((key, value))
    return parts


def of_example(catalog: Catalog, lines: str) -> Listing:
    example = catalog.example(lines)
    body, without_json = iter(example.body or ()), ("[", catalog.spec.setting("escape_mark"))
    rows = [Row(None, text, None if text.startswith(without_json) else next(body, None)) for text in example.shown]
    return Listing(rows)


def of_record(catalog: Catalog, case: Case) -> Listing:
    """Every line, with its JSON if the case is valid."""
    return Listing(_rows(case, _verdicts(case), catalog.json_by_line(case) if case.kind == "valid" else {}))


def _of_figure(catalog: Catalog, case: Case) -> Listing:
    """The case's own lines, the lines that introduce their objects, and its warnings or its first problem."""
    verdicts = _verdicts(case)
    if case.kind == "invalid":
        problems = catalog.reference.validate(case.data)[:1]
        verdicts = {problem.line: f"check {problem.check}: {problem.message}" for problem in problems}
    rows = _rows(case, verdicts, {})
    own, ids = own_lines(catalog.suite, case), re.compile(token_regex(Use("ID"), catalog.spec))
    first_use = {name: row.number for row in reversed(rows) for name in ids.findall(row.text)}
    the_end = len(record_lines(case)) + 1
    shown = {*own, the_end, *(first_use[name] for name in ids.findall(" ".join(own.values())))}
    return Listing([row for row in rows if row.verdict or row.number in shown])


def of_case(catalog: Catalog, case: Case) -> Listing:
    """A few lines: those that the verdict names, the edited ones, and then the nearest of the case's own."""
    rows = of_record(catalog, case).rows
    if case.neighbour:
        rows = list(_with_edit(record_lines(catalog.suite.require(case.neighbour)), rows))
    own = own_lines(catalog.suite, case)
    named = [at for at, row in enumerate(rows) if row.verdict]
    removed, added = ([at for at, row in enumerate(rows) if row.change == change] for change in ("removed", "added"))
    around = [at for at, row in enumerate(rows) if row.number in own and not row.change]
    nearest = (named or added or removed or [0])[0]
    chosen = {*named, *removed[: _MOST_LINES // 2], *added[: _MOST_LINES // 2]}
    room = _AROUND_AN_EDIT if removed or added else max(_MOST_LINES - len(chosen), 0)
    chosen.update(sorted(set(around) - chosen, key=lambda at: abs(at - nearest))[:room])
    return Listing([rows[at] for at in sorted(chosen)], len(set(removed + added or around) - chosen))


def _verdicts(case: Case) -> dict[int | None, str]:
    by_line: dict[int | None, list[str]] = {}
    for line, check in case.fair:
        by_line.setdefault(line, []).append(f"check {check}")
    for line, requirement in case.warnings:
        by_line.setdefault(line, []).append(requirement)
    return {line: (" and " if case.warnings else " or ").join(names) for line, names in by_line.items()}


def _rows(case: Case, verdicts: dict[int | None, str], json: dict[int, dict[str, Any]]) -> list[Row]:
    rows = [Row(at, text, json.get(at), "", verdicts.get(at, "")) for at, text in enumerate(record_lines(case), 1)]
    after, is_ended = len(rows) + 1, case.data.endswith(b"\n")
    if after in verdicts or not is_ended:
        text = "(the file ends here)" if is_ended or not rows else "(the file ends here, with no line end)"
        rows.append(Row(after, text, verdict=verdicts.get(after, "")))
    return rows


def _with_edit(before: list[str], rows: list[Row]) -> Iterator[Row]:
    """The rows as a diff against the lines `before`."""
    after = [row.text for row in rows]
    for operation, old_start, old_end, start, end in SequenceMatcher(None, before, after).get_opcodes():
        if operation == "equal":
            yield from rows[start:end]
        else:
            yield from (Row(at + 1, before[at], change="removed") for at in range(old_start, old_end))
            yield from (row._replace(change="added") for row in rows[start:end])
