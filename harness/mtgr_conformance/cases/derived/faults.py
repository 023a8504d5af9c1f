"""A valid game with one line made wrong, and the values that a careless comparison takes for the right one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from mtgr_conformance.cases.case import Case, FairAnswer
from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.boards import ANCHOR
from mtgr_conformance.cases.derived.phrases import Json, Path, with_value
from mtgr_conformance.cases.derived.records import GameText, invalid_case, valid_case, without_place
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import slug
from mtgr_conformance.cases.derived.twins import can_be_listed
from mtgr_conformance.spec.grammar import Lexical, Words
from mtgr_conformance.spec.writing import UnwritableError

DOUBLE = ANCHOR | {"id": "#2"}
"""An object that differs from the anchor only in its ID."""
_BLOCKS = ("keyframe", "stack")


class WrongLine(NamedTuple):
    """Other fields for one line of a valid game."""

    name: str
    check: str
    at: int
    fields: Json
    delay: int = 0
    """How many lines later the check fails."""
    also: tuple[str, ...] = ()
    """The other checks that a validator may see in it."""


def right_and_wrong(sources: Sources, name: str, game: GameText | None, faults: Iterable[WrongLine]) -> Iterator[Case]:
    """The valid game, and a case for each fault that can be written and whose check this version has."""
    if game is None:
        return
    checks, cases = sources.spec.checks, []
    for fault in (it for it in faults if it.check in checks):
        right = game.body[fault.at]
        numbers = dict.fromkeys(checks[it].number for it in (fault.check, *fault.also) if it in checks)
        with suppress(UnwritableError):
            line = sources.written_line(right.time, right.json["depth"], fault.fields)
            about = f"As {name}, with a wrong `{fault.fields['type']}` line: {fault.name.replace('-', ' ')}."
            label = sources.label(f"{name}-{fault.name}", about, [fault.check])
            places = _fair_places(game, fault.at + fault.delay)
            fair = [FairAnswer(game.number(at), number) for at in places for number in numbers]
            wrong = game.spliced(fault.at, fault.at + 1, [line])
            cases.append(invalid_case(label, [wrong], game.number(fault.at), name, fair, parses=True))
    if cases:
        about = "A valid game, from which the cases that start with its ID differ in one line."
        yield valid_case(sources.label(name, about, [it.covers[0] for it in cases]), [game])
    yield from cases


def _fair_places(game: GameText, at: int) -> list[int]:
    """For a fault in a block, a validator may name the block, the entry, or the line at which the block ends."""
    depths = [line.json.get("depth", 0) for line in game.body]
    parent = next(it for it in range(at, -1, -1) if depths[it] < max(depths[at], 1))
    opener = at if game.body[at].json["type"] in _BLOCKS else parent
    if game.body[opener].json.get("type") not in _BLOCKS:
        return [at]
    end = next(it for it in range(opener + 1, len(depths)) if depths[it] <= depths[opener])
    return list(dict.fromkeys([opener, at, end]))


def last_line(game: GameText, **fields: Any) -> tuple[int, Json]:
    """The place and the fields of the last line that has those."""
    at = next(at for at in range(len(game.body) - 1, -1, -1) if fields.items() <= game.body[at].json.items())
    return at, without_place(game.body[at].json)


def near_faults(sources: Sources, check: str, at: int, line: Json, keys: Iterable[str]) -> Iterator[WrongLine]:
    words: dict[Path, list[str]] = {}
    for site in sources.statements.sites(line["type"]):
        node, known = site.piece.node, words.setdefault(_keys(site.piece.path), [])
        if isinstance(node, Words):
            known += node.words
        elif isinstance(node, Lexical) and node.value == "text":
            known += tokens.ordinary(node)[:4]
    for key in sorted(keys):
        for path, how, value in _near(sources, (key,), line[key], words):
            if _is_sound(wrong := with_value(line, path, value)) and wrong != line:
                steps = (str(step + 1) if isinstance(step, int) else step for step in path)
                yield WrongLine(slug(f"{' '.join(steps)} {how}"), check, at, wrong)


def _keys(path: Path) -> Path:
    return tuple(step for step in path if isinstance(step, str))


def _near(sources: Sources, path: Path, value: Any, words: dict[Path, list[str]]) -> Iterator[tuple[Path, str, Any]]:
    """For each part of the value, those that a careless comparison takes for it."""
    players = [it["name"] for it in sources.scene.state["players"]]
    others: dict[str, Any] = {}
    if isinstance(value, dict):
        for key in ["id"] if "id" in value else value:
            yield from _near(sources, (*path, key), value[key], words)
    elif isinstance(value, list):
        others = {f"without {at + 1}": value[:at] + value[at + 1 :] for at in range(len(value)) if value[1:]}
        others |= {"reversed": value[::-1], "last twice": value + value[-1:]} if path == ("choices",) else {}
        for at, item in enumerate(value):
            yield from _near(sources, (*path, at), item, words) if isinstance(item, dict) or item.isdigit() else ()
    elif isinstance(value, bool):
        return
    elif isinstance(value, int) or isinstance(path[-1], int):  # In a list, a text of digits is a generic cost.
        others = {how: type(value)(number) for how, number in tokens.near_numbers(int(value)).items()}
    elif value in players:
        others = {"other player": players[value == players[0]]}
    elif value == ANCHOR["id"]:
        others = {"other object": DOUBLE["id"]}
    elif value in (known := words.get(_keys(path), [])):
        others = {f"as {it}": it for it in known}
    else:
        others = tokens.near_texts(value)
    yield from ((path, how, other) for how, other in others.items())


def _is_sound(line: Json) -> bool:
    """Whether it keeps the rules that are not under test: those of types, and the recorders' own."""
    names = [it["name"] for it in line.get("counters", ())]
    return names == sorted(set(names)) and can_be_listed(line)
