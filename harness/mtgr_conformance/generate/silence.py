"""Records that parse, but of which the format says too little to hold another reader to the reference's answer.

They are nonsense that no recorder writes, so the spec does not list them as open points.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.record import Game
from mtgr_conformance.reference.replay.keyframes import entry_id

_NO_CARDS = ("new-ability", "new-ability-copy", "new-effect", "new-emblem")
_ABILITIES = ("new-ability", "new-ability-copy")
_OF_ANY_OBJECT = ("cease", "untracked", "resolve", "fizzle", "countered", "choose", "target", "damage")


def is_unsettled(game: Game) -> bool:
    made: dict[str, Line] = {}
    for line in game.lines:
        if _misuses_object(line, made) or line.fields.get("name") == "?":
            return True
        if line.rule.name.startswith("new-"):
            made[line.fields["id"]] = line
    return _has_empty_variation(game) or any(max(block.values(), default=0) > 1 for block in _blocks(game))


def _misuses_object(line: Line, made: dict[str, Line]) -> bool:
    """Such as an effect that is tapped, a copy of an emblem, or a card with no name that transforms."""
    name, fields = line.rule.name, line.fields

    def maker(key: str) -> str:
        value = fields.get(key)
        id_ = value.get("id") if isinstance(value, dict) else value
        return made[id_].rule.name if isinstance(id_, str) and id_ in made else ""

    match name:
        case "new-ability-copy":
            return maker("of") not in ("", *_ABILITIES)
        case "stack-ability":
            return maker("id") not in ("", *_ABILITIES)
        case "keyframe-effect":
            return maker("id") not in ("", "new-effect")
        case "keyframe-object":
            is_emblem = maker("object") == "new-emblem"
            misplaced = fields["zone"] != "command" if is_emblem else "emblem" in fields or fields["zone"] == "stack"
            return misplaced or (maker("object") in _NO_CARDS and not is_emblem)
        case "new-copy":
            return maker("of") in _NO_CARDS
        case "become-copy" if maker("of") in (*_NO_CARDS, "new-hidden") or maker("object") == "new-hidden":
            return True
        case "transform" if "name" not in fields["object"]:
            return True
    return name not in _OF_ANY_OBJECT and maker("object") in _NO_CARDS


def _blocks(game: Game) -> Iterator[Counter[object]]:
    """For each keyframe and `priority`, how often each thing has an entry."""
    block: Counter[object] = Counter()
    for line in game.lines:
        if line.place.parent == "priority" or line.rule.type in ("keyframe-player", "round-clock"):
            block[line.rule.name, line.fields.get("player")] += 1
        elif line.rule.type in ("keyframe-object", "keyframe-effect"):
            block[entry_id(line.fields)] += 1
        elif line.place.parent == "keyframe":
            block["day or night"] += 1
        elif block and line.place.parent != "stack":
            yield block
            block = Counter()
    yield block


def _has_empty_variation(game: Game) -> bool:
    types = [line.rule.type for _, line in game.variations]
    return ("variation-open", "variation-close") in pairwise(types)
