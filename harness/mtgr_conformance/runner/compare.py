"""Compares JSON in normal form and with strict types, and finds the line of a record that a JSON path refers to."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import getitem
from typing import Any, NamedTuple

from mtgr_conformance.cases import normalize
from mtgr_conformance.runner.protocol import as_text
from mtgr_conformance.text import shortened

Steps = tuple[str | int, ...]
NOTHING = "nothing"
_ABSENT = object()
_WIDTH = 400
_PLAIN_KEY = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


class Difference(NamedTuple):
    steps: Steps
    got: str
    """As JSON text, or `NOTHING`."""
    wanted: str

    @property
    def path(self) -> str:
        """Such as `$.games[0].body[7].cause.rule`."""
        return shortened("$" + "".join(map(_step, self.steps)))

    def __str__(self) -> str:
        return f"{self.path}: got {self.got}, wanted {self.wanted}"


def differences(got: Any, wanted: Any, limit: int = 5) -> list[Difference]:
    """The first places where two documents, or two lists of states, differ once both are normalized."""
    try:
        if _same(got, wanted):
            return []
        return [_as_sent(found, got) for found in islice(_walk(normalize(got), normalize(wanted), ()), limit)]
    except RecursionError:
        return [Difference((), "JSON nested too deeply to compare", _shown(wanted))]


def _as_sent(difference: Difference, sent: Any) -> Difference:
    """If normalizing dropped the member, as it does with `false`, show what the adapter really sent."""
    if difference.got == NOTHING:
        with suppress(LookupError):
            return difference._replace(got=_shown(reduce(getitem, difference.steps, sent)))
    return difference


def _same(got: Any, wanted: Any) -> bool:
    """Whether they are equal with strict types, if the blank members of `got` are ignored.

    Python's `==` takes `true` for `1`, and normalizing every reply first would slow a run noticeably.
    """
    if type(got) is not type(wanted):
        return False
    if type(got) is list:
        return len(got) == len(wanted) and all(map(_same, got, wanted))
    if type(got) is not dict:
        return bool(got == wanted)
    for key, member in got.items():
        if key not in wanted:
            if member or type(member) in (str, int, float):
                return False
        elif not (member == wanted[key] if type(member) is str else _same(member, wanted[key])):
            return False
    return bool(wanted.keys() <= got.keys())


def _walk(got: Any, wanted: Any, steps: Steps) -> Iterator[Difference]:
    if _same(got, wanted):
        return
    if isinstance(got, dict) and isinstance(wanted, dict):
        for key in wanted | got:
            yield from _walk(got.get(key, _ABSENT), wanted.get(key, _ABSENT), (*steps, key))
    elif isinstance(got, list) and isinstance(wanted, list):
        if len(got) == len(wanted):
            for index, pair in enumerate(zip(got, wanted, strict=True)):
                yield from _walk(*pair, (*steps, index))
        else:
            yield from _walk_uneven([*got, _ABSENT], [*wanted, _ABSENT], steps)
    else:
        yield Difference(steps, _shown(got), _shown(wanted))


def _walk_uneven(got: list[Any], wanted: list[Any], steps: Steps) -> Iterator[Difference]:
    """Every item after a lost or added one differs too, so only the first of them is shown."""
    index = next(index for index, pair in enumerate(zip(got, wanted, strict=False)) if not _same(*pair))
    yield Difference((*steps, index), _shown(got[index]), _shown(wanted[index]))
    yield Difference(steps, f"a list of {len(got) - 1}", f"a list of {len(wanted) - 1}")


def _shown(value: Any) -> str:
    return NOTHING if value is _ABSENT else shortened(as_text(value), _WIDTH)


def lines_of(record: bytes, document: dict[str, Any]) -> dict[Steps, int]:
    """The number of the line that gave each tag, body item and result of a record's document, by its path."""
    # Every line that is neither empty nor an escape line gives exactly one of them.
    numbered = ((number, line) for number, line in enumerate(record.split(b"\n"), 1) if line[:1] not in (b"", b"%"))
    lines: dict[Steps, int] = {}
    for index, game in enumerate(document.get("games", ())):
        for number, line in islice(numbered, len(game.get("tags", ()))):
            lines["games", index, "tags", line[1:].partition(b" ")[0].decode(errors="replace")] = number
        places: list[Steps] = [*(("body", item) for item in range(len(game.get("body", ())))), ("result",)]
        for place, (number, _) in zip(places, numbered, strict=False):
            lines["games", index, *place] = number
    return lines


def line_at(record: bytes, document: dict[str, Any], steps: Steps) -> int | None:
    """The number of the line that gave this part of a record's document."""
    lines = lines_of(record, document)
    return lines.get(steps[:4]) or lines.get(steps[:3])


def place_of(record: bytes, document: dict[str, Any], line: int | None) -> Steps:
    """The path of what this line gave to the record's document, or an empty path if it gave nothing."""
    return next((steps for steps, number in lines_of(record, document).items() if number == line), ()) if line else ()


def _step(step: str | int) -> str:
    return f".{step}" if isinstance(step, str) and _PLAIN_KEY.fullmatch(step) else f"[{as_text(step)}]"
