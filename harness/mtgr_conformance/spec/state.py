"""The fields of the game state, as spec/state.yaml declares them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.grammar import Node
from mtgr_conformance.spec.notation import read_syntax
from mtgr_conformance.spec.yamlfile import YamlMapping

Holder = Literal["game", "player", "object"]
HOLDERS: tuple[Holder, ...] = ("game", "player", "object")

_CLAUSES_OF: dict[str, Holder] = {"PLAYER_CLAUSES": "player", "OBJECT_CLAUSES": "object"}


@dataclass(frozen=True, eq=False)
class StateField:
    holder: Holder
    name: str
    says: str
    starts: int | str | None
    """None if it has no value at first. A flag that is off has no value."""
    absent: str | None
    """The word that a line writes for no value."""
    holds: Literal["value", "counts", "mana", "names", "choices", "stack"]
    on_zone_change: Literal["kept", "cleared", "written"] | None
    clause: Node | None
    """Its syntax in a keyframe's entry."""
    json: Node | None
    """The syntax whose value has the field's type in the state's JSON. None if the JSON leaves the field out."""
    entries: dict[str, str | bool]
    """For a field of the game: each keyframe entry that gives it, with the entry's field that holds the value."""
    data: YamlMapping
    """All its keys, as written."""

    @property
    def key(self) -> str:
        """As bindings name it: `player.life`."""
        return f"{self.holder}.{self.name}"

    @property
    def where(self) -> Location:
        return self.data.where("name")


def build_field(holder: Holder, data: YamlMapping) -> StateField:
    if ("on_zone_change" in data) != (holder == "object"):
        raise InputError("each field of an object, and no other, has `on_zone_change`", data.where())
    if holder == "game" and "clause" in data:
        raise InputError("a keyframe gives a field of the game by `entries`, not by a `clause`", data.where("clause"))
    if "entries" in data and (holder != "game" or data.get("holds", "value") != "value"):
        raise InputError("only a field of the game that holds one value has `entries`", data.where("entries"))
    if holder == "object" and "json" in data:
        raise InputError("an object's JSON is its keyframe entry, so give a `clause` instead", data.where("json"))
    if holder != "object" and not data.keys() & {"clause", "json"}:
        raise InputError(f"a field of the {holder} is in the state's JSON, so it needs `json`", data.where())
    if "starts" in data and data.get("holds", "value") != "value":
        raise InputError("a collection starts empty, so it has no `starts`", data.where("starts"))
    clause, json = (read_syntax(data[key], data.where(key)) if key in data else None for key in ("clause", "json"))
    return StateField(
        holder=holder,
        name=data["name"],
        says=data["says"],
        starts=None if data.get("starts") is False else data.get("starts"),
        absent=data.get("absent"),
        holds=data.get("holds", "value"),
        on_zone_change=data.get("on_zone_change"),
        clause=clause,
        json=json or clause,
        entries=data.get("entries", {}),
        data=data,
    )


def fill_in_clauses(requirement: YamlMapping, state: Iterable[StateField]) -> None:
    """Put the fields' clauses into an entry's `syntax`, and their names into a check's `compares`."""
    for word, holder in _CLAUSES_OF.items():
        in_syntax, compares = word in requirement.get("syntax", ""), requirement.get("compares", ())
        if not in_syntax and word not in compares:
            continue
        shown = [field for field in state if field.holder == holder and field.clause]
        if in_syntax:
            clauses = " ".join(field.data["clause"] for field in shown)
            requirement["syntax"] = requirement["syntax"].replace(word, clauses)
        else:
            index = compares.index(word)
            compares[index : index + 1] = [field.name for field in shown]
            compares.lines[index : index + 1] = [compares.lines[index]] * len(shown)
