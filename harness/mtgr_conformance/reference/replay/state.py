"""The state of a game. spec/state.yaml declares its fields; indexes keep replay linear in the game's length."""

from collections import Counter, OrderedDict
from collections.abc import Callable
from typing import Any, NamedTuple

from mtgr_conformance.reference.functions import called
from mtgr_conformance.reference.matcher import Fields
from mtgr_conformance.reference.record import Line
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.state import HOLDERS, Holder, StateField

Values = dict[str, Any]
"""The fields of the game, a player or an object, by name. A field with no value is left out."""


class _Link(NamedTuple):
    choice: Fields
    earlier: "_Link | None"


class Choices(NamedTuple):
    """An object's choices, as immutable linked lists, so that any number of copies of a spell can share them."""

    every: _Link | None = None
    non_targets: _Link | None = None

    def plus(self, choice: Fields) -> "Choices":
        non_targets = self.non_targets if choice.get("kind") == "target" else _Link(choice, self.non_targets)
        return Choices(_Link(choice, self.every), non_targets)

    def without_targets(self) -> "Choices":
        return Choices(self.non_targets, self.non_targets)

    def in_order(self) -> list[Fields]:
        choices, link = [], self.every
        while link:
            choices.append(link.choice)
            link = link.earlier
        return choices[::-1]


class Layout:
    """The spec's fields, grouped by what replay does with them."""

    def __init__(self, spec: Spec) -> None:
        def select(holder: Holder, test: Callable[[StateField], bool]) -> dict[str, StateField]:
            return {field.name: field for field in spec.state.values() if field.holder == holder and test(field)}

        self.spec = spec
        self.mana_order = spec.words("MANA_KIND")
        self.fields = {holder: select(holder, lambda _: True) for holder in HOLDERS}
        self.clauses = {holder: select(holder, lambda field: bool(field.clause)) for holder in HOLDERS}
        self.starts = {holder: first_values(self.fields[holder]) for holder in HOLDERS}
        self.written = select("object", lambda field: field.on_zone_change == "written")
        self.cleared = select("object", lambda field: field.on_zone_change == "cleared")

    def to_json(self, field: StateField, value: Any) -> Any:
        match field.holds:
            case "counts":
                return [{"name": name, "count": count} for name, count in sorted(value.items())]
            case "mana":
                return [kind for kind in self.mana_order for _ in range(value.get(kind, 0))]
            case "names":
                return list(value)
            case "stack":
                return list(reversed(value))
            case "choices":
                return value.in_order()
        return value

    def json_of(self, values: Values, fields: dict[str, StateField]) -> Fields:
        """The JSON of these fields, as a line would give it. Empty fields are left out."""
        found = {}
        for name, field in fields.items():
            if name in values and (value := self.to_json(field, values[name])) != []:
                found[name] = value
        return found


@called("replay.start")
def first_values(fields: dict[str, StateField]) -> Values:
    return {name: field.starts for name, field in fields.items() if field.starts is not None}


def store(values: Values, field: StateField, written: Any) -> None:
    """Give the field the value that a line writes. Where the line has none, the field goes back to its start."""
    if written is None or written is False or written == field.absent:
        written = field.starts
    elif field.holds != "value":
        written = _collection(field, written)
    if written is None:
        values.pop(field.name, None)
    else:
        values[field.name] = written


def _collection(field: StateField, items: list[Any]) -> dict[str, Any]:
    if field.holds == "counts":
        return {item["name"]: item["count"] for item in items}
    return Counter(items) if field.holds == "mana" else dict.fromkeys(items)


def store_each(values: Values, fields: dict[str, StateField], written: Fields) -> None:
    for name, field in fields.items():
        if name in written or name in values:
            store(values, field, written.get(name))


class Player:
    def __init__(self, name: str, starts: Values) -> None:
        self.name = name
        self.fields = starts.copy()
        self.cards: dict[str, Object] = {}
        """The objects in the player's library."""
        self.positioned: OrderedDict[str, Object] = OrderedDict()
        """The objects in the library whose position is known."""


class Object:
    def __init__(self, id_: str, made_as: str, starts: Values) -> None:
        """`made_as` is the kind of object, such as `card`, from the `makes` of the statement that introduced it."""
        self.id, self.made_as, self.ended = id_, made_as, False
        self.number = number_of(id_)
        self.fields = starts.copy()

    def reference(self) -> Fields:
        return {"id": self.id, "name": self.fields["name"]} if "name" in self.fields else {"id": self.id}


def number_of(id_: str) -> int:
    return int(id_.lstrip("#h") or 0)


def is_hypothetical(id_: str) -> bool:
    return id_.startswith("#h")


class Objects(dict[str, Object]):
    """The objects by ID. An ID that was never introduced gives a throwaway blank object, so that replay can go on."""

    def __init__(self, starts: Values) -> None:
        self.starts = starts

    def __missing__(self, id_: str) -> Object:
        return Object(id_, "", self.starts)


class State:
    """Some indexes are OrderedDicts, because iterating over a plain dict is slow after many removals."""

    def __init__(self, layout: Layout, tags: dict[str, str]) -> None:
        self.layout = layout
        self.names = (tags.get("Player1", ""), tags.get("Player2", ""))
        self.stack: OrderedDict[str, Object] = OrderedDict()
        """Bottom first."""
        self.game: Values = {**layout.starts["game"], "stack": self.stack}
        self.players = {name: Player(name, layout.starts["player"]) for name in self.names}
        self.seated = [self.players[name] for name in self.names]
        """The two players of the tags."""
        self.objects = Objects(layout.starts["object"])
        self.in_game: dict[str, Object] = {}
        """The objects that have not ended, except abilities and objects outside the game."""
        self.companions: OrderedDict[str, Object] = OrderedDict()
        self.exiled_with: dict[str, dict[str, Object]] = {}
        """For each ID, the objects that have been linked to it."""

    def player(self, name: str) -> Player:
        """An owner need not be one of the two players."""
        return self.players.get(name) or self.players.setdefault(name, Player(name, self.layout.starts["player"]))

    def holder_of(self, field: StateField, line: Line) -> Values:
        if field.holder == "object":
            return self.objects[line.id].fields
        return self.player(line.fields["player"]).fields if field.holder == "player" else self.game

    @called("replay.library-owner", state="object.owner")
    def library_of(self, obj: Object) -> Player:
        return self.player(obj.fields.get("owner", ""))

    def enter(self, obj: Object) -> None:
        """Put the object in the indexes for its zone and fields. It is not put on the stack."""
        zone = obj.fields.get("zone", "")
        if zone == "library":
            owner = self.library_of(obj)
            owner.cards[obj.id] = obj
            if "position" in obj.fields:
                owner.positioned[obj.id] = obj
        if obj.made_as != "ability":
            if not zone.startswith("outside"):
                self.in_game[obj.id] = obj
            elif "companion" in obj.fields:
                self.companions[obj.id] = obj
        if "with" in obj.fields:
            self.exiled_with.setdefault(obj.fields["with"], {})[obj.id] = obj

    def leave(self, obj: Object) -> None:
        """Take the object out of the indexes, before its zone changes."""
        zone = obj.fields.get("zone")
        if zone == "library":
            owner = self.library_of(obj)
            owner.cards.pop(obj.id, None)
            owner.positioned.pop(obj.id, None)
        elif zone == "stack":
            self.stack.pop(obj.id, None)
        if self.in_game.pop(obj.id, None) is None:
            self.companions.pop(obj.id, None)

    def end(self, obj: Object) -> None:
        self.leave(obj)
        obj.ended = True
