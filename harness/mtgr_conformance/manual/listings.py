"""Lines of a record, each beside its JSON."""

from typing import Any, NamedTuple

from mtgr_conformance.cases import Case
from mtgr_conformance.cases.records import changed_lines
from mtgr_conformance.export.catalog import Catalog

_MOST_LINES = 16


class Row(NamedTuple):
    number: int | None
    text: str
    json: dict[str, Any] | None = None
    change: str = ""
    """`removed` or `added`, in an edit."""


class Listing(NamedTuple):
    rows: list[Row]
    left_out: int = 0


def of_example(catalog: Catalog, lines: str) -> Listing:
    example = catalog.example(lines)
    whole = example.record.split("\n")
    rows = [Row(None, text, json) for text, json in _with_json(catalog, example.record.encode(), whole)]
    return Listing(_from_end(rows, example.shown))


def of_game(catalog: Catalog, case: Case) -> Listing:
    pairs = _with_json(catalog, case.data, _lines(case.data))
    return Listing([Row(number, text, json) for number, (text, json) in enumerate(pairs, 1)])


def of_case(catalog: Catalog, case: Case) -> Listing:
    """The lines that it is about. If it is an edit, those that it replaces come first."""
    if case.kind == "valid":
        rows = of_game(catalog, case).rows[case.focus.start - 1 : case.focus.stop - 1]
        return Listing(rows[:_MOST_LINES], max(len(rows) - _MOST_LINES, 0))
    if case.neighbour is None:
        return _edit([], _numbered(case.data, case.focus, ""))
    before = catalog.suite.cases[case.neighbour].data
    old, new = changed_lines(before, case.data)
    only_removed = len(_lines(before)) - len(old) == len(_lines(case.data))
    return _edit(_numbered(before, old, "removed"), _numbered(case.data, new, "" if old and only_removed else "added"))


def _edit(old: list[Row], new: list[Row]) -> Listing:
    rows = old[: _MOST_LINES // 2] + new[: _MOST_LINES // 2 if old else _MOST_LINES]
    return Listing(rows, len(old) + len(new) - len(rows))


def _numbered(data: bytes, numbers: range, change: str) -> list[Row]:
    return [Row(number, text, None, change) for number, text in enumerate(_lines(data), 1) if number in numbers]


def _lines(data: bytes) -> list[str]:
    return data.decode("utf-8", "backslashreplace").removesuffix("\n").split("\n")


def _with_json(catalog: Catalog, data: bytes, lines: list[str]) -> list[tuple[str, dict[str, Any] | None]]:
    found = {
        number: json
        for game in catalog.reference.parser.read(data, share=False).sound_games()
        for (number, _, _), json in zip(game.body(), game.to_json()["body"], strict=True)
    }
    return [(text, found.get(number)) for number, text in enumerate(lines, 1)]


def _from_end(rows: list[Row], texts: list[str]) -> list[Row]:
    """The rows with those texts. An example's own lines follow the parents that were supplied, which may look alike."""
    chosen, rest = [], list(rows)
    for text in reversed(texts):
        at = max((at for at, row in enumerate(rest) if row.text == text), default=None)
        chosen.append(Row(None, text) if at is None else rest.pop(at))
    return chosen[::-1]
