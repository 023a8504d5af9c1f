"""Games as text and JSON side by side, and the cases that are made of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mtgr_conformance.cases.case import Case, FairAnswer
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.tokens import value_of
from mtgr_conformance.cases.golden import Golden, read_golden
from mtgr_conformance.errors import Location
from mtgr_conformance.spec.grammar import Lexical

_NO_FILE = Path()


class Family(NamedTuple):
    """Cases that are derived together, and only when one of them may be wanted."""

    prefix: str
    """How all their IDs start."""
    cases: Callable[[], Iterable[Case]]


class Label(NamedTuple):
    """What a case says of itself."""

    id: str
    about: str
    covers: Iterable[str]
    where: Location


class BodyLine(NamedTuple):
    text: str
    json: Json
    """Empty for an escape line, and in a game that is not valid."""
    in_focus: bool = False
    added: bool = False
    """Whether a change put it in."""

    @property
    def time(self) -> str:
        return self.text.partition(" ")[0]

    @property
    def statement(self) -> str:
        return self.text.partition(" ")[2].lstrip(" ")


class GameText(NamedTuple):
    tag_lines: list[str]
    tags: Json
    body: list[BodyLine]
    result: str
    state: Json

    def lines(self) -> list[str]:
        return [*self.tag_lines, "", *[line.text for line in self.body], self.result]

    def document(self) -> Json:
        return {"tags": self.tags, "body": [line.json for line in self.body if line.json], "result": self.result}

    def spliced(self, start: int, stop: int, lines: Iterable[BodyLine]) -> "GameText":
        return self._replace(body=[*self.body[:start], *lines, *self.body[stop:]])

    def number(self, index: int) -> int:
        """The line number of a body line, in a record that starts with this game."""
        return len(self.tag_lines) + 2 + index


def without_place(line: Json) -> Json:
    """The line's JSON without its time and depth."""
    return {key: value for key, value in line.items() if key not in ("ms", "depth")}


def games_of(case: Case, escape_mark: str, string: Lexical) -> list[GameText]:
    """The games of a case whose layout is sound."""
    blocks = [block.split("\n") for block in case.data.decode()[:-1].split("\n\n")]
    golden = read_golden(case) if case.kind == "valid" else None
    games, number = [], 0
    for at, (tag_lines, (*texts, result)) in enumerate(zip(blocks[::2], blocks[1::2], strict=True)):
        document, state = (golden.document["games"][at], golden.states[at]) if golden else ({}, {})
        meanings = iter(document.get("body", ()))
        first = number + len(tag_lines) + 2
        body = [
            BodyLine(text, {} if text.startswith(escape_mark) else next(meanings, {}), line in case.focus)
            for line, text in enumerate(texts, first)
        ]
        tags = document.get("tags") or {
            it[0]: value_of(string, it[1]) for it in (it[1:-1].split(" ", 1) for it in tag_lines)
        }
        games.append(GameText(tag_lines, tags, body, result, state))
        number = first + len(body) + 1
    return games


def valid_case(label: Label, games: Sequence[GameText], parts: Callable[[], Sequence[Case]] | None = None) -> Case:
    data = _data(games)
    focus = list(_in_focus(games)) or [1, data.count(b"\n")]
    return _case(
        label,
        kind="valid",
        data=data,
        focus=range(focus[0], focus[-1] + 1),
        made_golden=lambda: Golden({"games": [it.document() for it in games]}, [it.state for it in games]),
        parts=parts,
    )


def invalid_case(
    label: Label, games: Sequence[GameText], line: int, neighbour: str | None, fair: Iterable[FairAnswer], parses: bool
) -> Case:
    """`line` is the one in which it differs from its valid neighbour."""
    focus = range(line, line + 1)
    return _case(
        label, kind="invalid", data=_data(games), focus=focus, neighbour=neighbour, fair=tuple(fair), parses=parses
    )


def _case(label: Label, **members: Any) -> Case:
    unset: Json = {
        "decisions": (),
        "neighbour": None,
        "parses": True,
        "fair": (),
        "warnings": (),
        "golden_path": _NO_FILE,
    }
    covers = tuple(dict.fromkeys(label.covers))
    return Case(label.id, about=label.about, covers=covers, where=label.where, derived=True, **(unset | members))


def _data(games: Iterable[GameText]) -> bytes:
    return ("\n\n".join(["\n".join(game.lines()) for game in games]) + "\n").encode()


def _in_focus(games: Iterable[GameText]) -> Iterator[int]:
    before = 0
    for game in games:
        yield from (number for number, line in enumerate(game.body, before + game.number(0)) if line.in_focus)
        before += game.number(len(game.body)) + 1
