"""A library's size, and the known positions in it, as cards leave and enter."""

from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.replay.state import Object, Player
from mtgr_conformance.reference.steps import implements

TOP_CARD: Fields = {"end": "top", "n": 1}


def is_from_top(fields: Fields) -> bool:
    return fields.get("as") in ("draw", "mill")


@implements("replay.library-leave", "replay.library-leave-unknown")
def close_gap(owner: Player, position: Fields | None, fields: Fields) -> None:
    """A card at `position` has left, by the line with these fields."""
    owner.library -= 1
    position = position or (TOP_CARD if is_from_top(fields) else None)
    if position is None:
        _forget(owner)
        return
    for card, end, count in _positions(owner):
        if end == position["end"] and count > position["n"]:
            card.position = {"end": end, "n": count - 1}


@implements("replay.library-enter", "replay.library-end", "replay.library-nth")
def make_room(owner: Player, fields: Fields) -> Fields | None:
    """A card is about to enter, by the line with these fields. Gives its position, if that is known."""
    size = owner.library
    owner.library += 1
    place, nth = fields.get("place"), fields.get("nth", 1)
    if place is None:
        _forget(owner)
        return None
    for card, end, count in _positions(owner):
        lies_above = "nth" in fields and size - count + 1 < nth
        if count >= nth if end == place else lies_above:
            card.position = {"end": end, "n": count + 1}
    return None if "random" in fields else {"end": place, "n": nth}


def _positions(owner: Player) -> list[tuple[Object, str, int]]:
    return [(card, card.position["end"], card.position["n"]) for card in owner.positioned if card.position]


def _forget(owner: Player) -> None:
    for card in owner.positioned:
        card.position = None
    owner.positioned.clear()
