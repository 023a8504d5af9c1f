"""Which lines of a record the manual and `explain` show, and what stands beside each."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from mtgr_conformance.cases import Case
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.export.examples import own_lines, record_lines
from mtgr_conformance.export.textmate import token_regex
from mtgr_conformance.problems import RecordError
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
    record: str = ""
    """The whole record of an example, which a reader can try."""


class StatePart(NamedTuple):
    key: str
    value: Any
    changed: bool


def state_of(catalog: Catalog, case: Case) -> list[StatePart]:
    """The state after a valid case, with each player and object apart. It marks what the lines in focus changed."""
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
        is_table = isinstance(value, list) and isinstance(value[0], dict)
        parts += [(f"{key}[{at}]", it) for at, it in enumerate(value)] if is_table else [(key, value)]
    return parts


def of_example(catalog: Catalog, lines: str) -> Listing:
    example = catalog.example(lines)
    body, has_none = iter(example.body or ()), ("[", catalog.spec.setting("escape_mark"))
    rows = [Row(None, text, None if text.startswith(has_none) else next(body, None)) for text in example.shown]
    return Listing(rows, record=example.record)


def of_record(catalog: Catalog, case: Case) -> Listing:
    """Every line, with its JSON if the case is valid."""
    verdicts: dict[int | None, list[str]] = {}
    for line, check in case.fair:
        verdicts.setdefault(line, []).append(f"check {check}")
    for line, requirement in case.warnings:
        verdicts.setdefault(line, []).append(requirement)
    json = catalog.json_by_line(case) if case.kind == "valid" else {}
    return Listing(_rows(case, {line: " or ".join(each) for line, each in verdicts.items()}, json))


def of_example_case(catalog: Catalog, case: Case) -> Listing:
    """Its own lines, those of its scene that introduce their objects, and its first problem as `check` words it."""
    problems = catalog.reference.validate(case.data)[:1] if case.kind == "invalid" else []
    rows = _rows(case, {it.line: f"check {it.check}: {it.message}" for it in problems}, {})
    own, ids = own_lines(catalog.suite, case), re.compile(token_regex(Use("ID"), catalog.spec))
    first_use = {name: row.number for row in reversed(rows) for name in ids.findall(row.text)}
    the_end = len(record_lines(case)) + 1
    shown = {*own, the_end, *(first_use[name] for name in ids.findall(" ".join(own.values())))}
    return Listing(
        [row for row in rows if row.verdict or row.number in shown], record=case.data.decode(errors="replace")
    )


def of_case(catalog: Catalog, case: Case) -> Listing:
    """The lines that its verdict names, then those of its edit, and then the nearest of its own."""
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


def _rows(case: Case, verdicts: dict[int | None, str], json: dict[int, dict[str, Any]]) -> list[Row]:
    rows = [Row(at, text, json.get(at), "", verdicts.get(at, "")) for at, text in enumerate(record_lines(case), 1)]
    after, is_ended = len(rows) + 1, case.data.endswith(b"\n")
    if after in verdicts or not is_ended:
        text = "(the file ends here)" if is_ended or not rows else "(the file ends here, with no line end)"
        rows.append(Row(after, text, verdict=verdicts.get(after, "")))
    return rows


def _with_edit(before: list[str], rows: list[Row]) -> Iterator[Row]:
    after = [row.text for row in rows]
    for operation, old_start, old_end, start, end in SequenceMatcher(None, before, after).get_opcodes():
        if operation == "equal":
            yield from rows[start:end]
        else:
            yield from (Row(at + 1, before[at], change="removed") for at in range(old_start, old_end))
            yield from (row._replace(change="added") for row in rows[start:end])
