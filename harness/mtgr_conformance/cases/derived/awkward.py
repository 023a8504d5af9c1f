"""Awkward values in the state, where they are kept, compared and looked up, and not only read."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import boards, tokens
from mtgr_conformance.cases.derived.boards import BATTLEFIELD, LIBRARY, NAME, OWNER, STACK
from mtgr_conformance.cases.derived.changes import with_second_player
from mtgr_conformance.cases.derived.moves import CREATURE
from mtgr_conformance.cases.derived.records import Family, valid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.table import BY_RESOLVING, Table

_SECOND = "B"


def families(sources: Sources) -> Iterator[Family]:
    def family(name: str, about: str, values: Sequence[Any], play: Callable[[Table, Any], None]) -> Family:
        return Family(f"derived-state/{name}", partial(_holding, sources, f"derived-state/{name}", about, values, play))

    about = "Each awkward text is a name, a face, a zone, a choice and the text of an ability, an effect and an emblem."
    # A text of several words is awkward for what is in it, so they can all stand in one, but for a name's halves.
    texts = tokens.AWKWARD_TEXTS.values()
    phrases = [it for it in texts if " " in it.strip() and "//" not in it]
    yield family("texts", about, [*(it for it in texts if it not in phrases), " ".join(phrases)], _with_text)
    about = "Each edge of an integer width is a power, a toughness, a choice and an amount."
    yield family("numbers", about, tokens.edges(sources.largest), _with_number)
    yield Family("derived-state/player-names", partial(_player_names, sources))


def _holding(
    sources: Sources, name: str, about: str, values: Sequence[Any], play: Callable[[Table, Any], None]
) -> Iterator[Case]:
    def case(chosen: Sequence[Any], parts: Callable[[], list[Case]] | None = None) -> Case:
        table = Table(sources)
        for value in chosen:
            play(table, value)
        return valid_case(sources.label(name, about, ["replay.new", "replay.choices"]), table.games(), parts)

    yield case(values, lambda: [case([value]) for value in values])


def _with_text(table: Table, text: str) -> None:
    card = table.new("card", OWNER, BATTLEFIELD, text, CREATURE | {"face": text})
    token = table.new("token", OWNER, BATTLEFIELD, f".{text} // .{text}", CREATURE)
    table.transform(token)
    table.transform(token)
    adventurer = table.new("card", OWNER, "hand", f"{text}. // .{text}", {})
    table.move(adventurer, STACK, {"face": adventurer.faces[1]}, "cast")
    table.move(adventurer, "exile", BY_RESOLVING)
    table.new_emblem(OWNER, text)
    table.new_of("effect", card, OWNER, {"text": text})
    table.new_of("ability", card, OWNER, {"kind": "triggered", "text": text})
    spell = table.new("card", OWNER, f"outside:{text}", NAME, {})
    table.move(spell, STACK, {"face": text}, "cast")
    table.choose(spell, {"kind": "mode", "text": text})
    table.choose(spell, {"kind": "name", "name": text})


def _with_number(table: Table, number: int) -> None:
    for power in (number, -number):
        table.new("card", OWNER, BATTLEFIELD, NAME, CREATURE | {"pt": {"power": power, "toughness": -power}})
    spell = table.new("card", OWNER, STACK, NAME, {})
    for kind in ("x", "number"):
        table.choose(spell, {"kind": kind, "value": number})
    table.choose(spell, {"kind": "target", "target": {"player": OWNER}, "amount": number})
    table.new("copy", _SECOND, STACK, NAME, {}, spell)


def _player_names(sources: Sources) -> Iterator[Case]:
    """The names are those of one word, which code may take for a token, a number or a member of its own map."""
    table = Table(sources)
    table.cause = {"cause": {"player": _SECOND}}
    stolen = table.new("card", OWNER, BATTLEFIELD, NAME, CREATURE)
    table.say("control", stolen, {"player": _SECOND, **table.cause})
    table.say("goad", stolen, table.cause)
    stolen.controller, stolen.clauses["goaded"] = _SECOND, [_SECOND]
    card = table.new("card", _SECOND, "hand", NAME, {})
    table.move(card, STACK, {"face": "Back"}, "cast")
    table.move(card, "exile", BY_RESOLVING)
    table.move(table.new("hidden", _SECOND, "hand", None, {}), LIBRARY, {"place": "top", "nth": 2})
    table.new_emblem(_SECOND, NAME)
    first, second = table.state()["players"]
    events = [{"type": "life", "old": second["life"], "new": 1}, {"type": "add", "mana": ["G", "G"]}]
    events += [{"type": "pay", "mana": ["G"]}]
    events = [it | {"player": _SECOND} | table.cause for it in events]
    game = boards.played(sources, table.game(), events, {"players": [first, second | {"life": 1, "pool": ["G"]}]})
    names = [it for name, it in tokens.AWKWARD_TEXTS.items() if name not in tokens.UPSTREAM_TRIPS_ON]
    names = [it for it in (*names, "toString") if " " not in it.strip() and len(it) < 20]
    about = "A player with an awkward name owns, controls, goads, causes and pays."
    label = sources.label("derived-state/player-names", about, ["replay.entry-player", "replay.state"])
    yield boards.shown(sources, label, [with_second_player(sources, game, name) for name in names])
