"""The state of a game. It changes in place, and has an index for each question, so that no step scans all objects."""

from collections import Counter, OrderedDict
from dataclasses import dataclass, field
from typing import Any

from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.record import Game
from mtgr_conformance.reference.steps import implements

UNKNOWN = "unknown"
"""The kind of an object that was named without being introduced, which stands in so that checking can go on."""


@dataclass(slots=True, eq=False)
class Player:
    name: str
    life: int = 0
    poison: int = 0
    library: int = 0
    counters: dict[str, int] = field(default_factory=dict)
    pool: Counter[str] = field(default_factory=Counter)
    cards: dict["Object", None] = field(default_factory=dict)
    """The objects in the player's library."""
    positioned: dict["Object", None] = field(default_factory=dict)
    """Those of them whose position is known."""


@dataclass(slots=True, eq=False)
class Object:
    id: str
    kind: str
    owner: str = ""
    controller: str = ""
    name: str | None = None
    name_is_unknown: bool = False
    """Whether its name is `?`, rather than not yet seen or not applicable."""
    own_name: tuple[str | None, bool] | None = None
    """Both of the above, kept aside while it is a copy of something else."""
    zone: str | None = None
    ended: bool = False
    face: str | None = None
    fused: bool = False
    tapped: bool = False
    types: Any = None
    pt: Any = None
    cost: list[str] | None = None
    attached: str | None = None
    exiled_with: str | None = None
    adventure: str | None = None
    companion: bool = False
    position: Fields | None = None
    goaded: dict[str, None] = field(default_factory=dict)
    counters: dict[str, int] = field(default_factory=dict)
    choices: list[Fields] = field(default_factory=list)
    inherits_targets: bool = False
    ability_kind: str | None = None
    source: str | None = None
    text: str | None = None
    number: int = field(init=False)

    def __post_init__(self) -> None:
        self.number = number_of(self.id)


class _Objects(dict[str, Object]):
    def __missing__(self, id_: str) -> Object:
        return self.setdefault(id_, Object(id_, UNKNOWN))


class _Players(dict[str, Player]):
    def __missing__(self, name: str) -> Player:
        return self.setdefault(name, Player(name))


class State:
    """A game being replayed: the lines outside its variations, the one reached, and the state before that one."""

    @implements("replay.start")
    def __init__(self, game: Game) -> None:
        self.game = game
        self.numbers, self.times, self.lines = game.numbers, game.times, game.lines
        self.index = 0
        self.names = (game.tags.get("Player1", ""), game.tags.get("Player2", ""))
        self.players = _Players({name: Player(name) for name in self.names})
        self.objects = _Objects()
        self.turn = 0
        self.active: str | None = None
        self.day_night: str | None = None
        # Bottom first. A plain dict would take quadratic time to find its last key after many removals.
        self.stack: OrderedDict[str, Object] = OrderedDict()
        self.present: dict[Object, None] = {}
        """The objects that a keyframe lists or else ends, and the companions."""
        self.confirmed = -1
        """The index of a keyframe whose objects are known to equal the state's, and so need not replace them."""
        self.exiled_with: dict[str, list[Object]] = {}
        """For each ID, the objects that have been linked to it."""

    def children(self, index: int | None = None) -> range:
        """The indexes of all the lines under the current one, or under that at `index`."""
        lines, start = self.lines, (self.index if index is None else index) + 1
        depth = lines[start - 1].depth
        for end in range(start, len(lines)):
            if lines[end].depth <= depth:
                return range(start, end)
        return range(start, len(lines))

    def object_of(self, line: Line) -> Object:
        return self.objects[line.fields["object"]["id"]]

    def player_of(self, line: Line) -> Player:
        return self.players[line.fields["player"]]

    def enter(self, obj: Object) -> None:
        """Put the object in the indexes for its zone and fields. It is not put on the stack."""
        zone = obj.zone or ""
        if zone == "library":
            owner = self.players[obj.owner]
            owner.cards[obj] = None
            if obj.position:
                owner.positioned[obj] = None
        if obj.kind != "ability" and (obj.companion or not zone.startswith("outside")):
            self.present[obj] = None
        if obj.exiled_with:
            self.exiled_with.setdefault(obj.exiled_with, []).append(obj)

    def leave(self, obj: Object) -> None:
        """Take the object out of the indexes, before its zone changes."""
        if obj.zone == "library":
            owner = self.players[obj.owner]
            owner.cards.pop(obj, None)
            owner.positioned.pop(obj, None)
        elif obj.zone == "stack":
            self.stack.pop(obj.id, None)
        self.present.pop(obj, None)

    def end(self, obj: Object) -> None:
        self.leave(obj)
        obj.ended = True


def number_of(id_: str) -> int:
    return int(id_.lstrip("#h"))
