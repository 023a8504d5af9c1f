"""Random statements whose IDs, names, zones and old values come from a game's state, so that most are valid there.

What a statement needs is read from its bindings and from the fields of the state, so a new one needs no code here.
"""

from collections import deque
from functools import cache
from typing import Any

from mtgr_conformance.cases.derived.phrases import Json, Phrase, Piece, fields_of, joined
from mtgr_conformance.generate.random_lines import RandomLines
from mtgr_conformance.reference.functions import FUNCTIONS
from mtgr_conformance.reference.replay.state import Object, State, Values
from mtgr_conformance.reference.replay.zones import destination_of
from mtgr_conformance.spec.bindings import Action
from mtgr_conformance.spec.grammar import Lexical, Words
from mtgr_conformance.spec.state import StateField

_AWKWARD_RATE = 0.12
"""How often a string, a number or mana is any that its token matches, in place of an everyday one."""
_CARD_NAMES = ("Opt", "Bear Cub", "Fire // Ice", "Giant // Stomp", "Who // What // When")
_COUNTER_NAMES = ("+1/+1", "lore", "energy", "constructor", "é")
_SIDEBOARD = "sideboard"
_BUSY_ZONES = ("library", "library", "battlefield", "battlefield", "battlefield", "stack", "exile", "hand")


class Proposer:
    def __init__(self, lines: RandomLines) -> None:
        self.lines = lines
        self.spec = lines.builder.spec
        self.rng = lines.rng
        self.state = lines.builder.state
        self.recent: deque[str] = deque(maxlen=4)
        """The objects of the last few lines. Faults of replay show when several things happen to one object."""
        self.slip_rate = 0.0
        """How often a value is not the one that the state asks for, which makes a record that fails a check."""
        rules = self.spec.having("zones")
        self._zone_of_clause = {it: zone for rule in rules for zone, some in rule.data["zones"].items() for it in some}
        self._zoned = {name for rule in rules for name in self.spec.bindings[rule.id].statements}
        self._actions = cache(self._actions_of)
        self._home = cache(self._home_of)

    def follow(self, state: State, fields: Json) -> None:
        """Go on from this state, which a line with these fields has led to."""
        self.state = state
        self.recent += filter(None, [fields.get("object", fields).get("id"), fields.get("with")])

    def propose(self, name: str, subject: Object | None = None) -> Json:
        """The JSON of a statement. The grammar may have no line for it."""
        subject = self._subject(name) if subject is None else subject
        fields = fields_of(tuple(self._piece(name, it, subject) for it in self._phrase(name)))
        fields = {"type": self.spec.statements[name].type, **self._with_names(fields)}
        for action in self._actions(name):
            self._suit(action, fields, subject)
        if not self._slips():
            self._suit_zone(name, fields)
        if "face" in fields:
            fields["face"] = self.rng.choice(str(fields.get("name") or subject.fields.get("name", "?")).split(" // "))
        return fields

    def _slips(self) -> bool:
        return self.rng.happens(self.slip_rate)

    def _phrase(self, name: str) -> Phrase:
        """With a cause if it needs one, and seldom with notes."""
        statement, rng = self.spec.statements[name], self.rng
        own = len(self.lines.statements.own_parts(name))
        has_cause = rng.happens(0.4) if statement.cause == "optional" else statement.cause == "required"
        parts, slips = self.lines.parts(name, 0.6)[:own], self._slips()
        for _, *forms in self.lines.statements.ending_parts(name, slips):
            if forms and ((has_cause != slips) if "cause" in fields_of(forms[0]) else rng.happens(0.05)):
                parts.append(rng.choice(forms))
        return joined(parts)

    def _piece(self, name: str, piece: Piece, subject: Object) -> Piece:
        node, rng = piece.node, self.rng
        key = next((step for step in reversed(piece.path) if isinstance(step, str)), "")
        if not piece.text or self._slips():
            return self.lines.respelt(piece)
        if piece.path == ("id",) and "introduction" in self.spec.shapes[name].roles:
            return piece.spelt(f"#{len(self.state.objects) + 1}")
        if isinstance(node, Words) and set(_BUSY_ZONES) <= set(node.words) and rng.happens(0.8):
            return piece.spelt(rng.choice(_BUSY_ZONES))
        if key == "rule" and subject.fields.get("zone") == "stack" and rng.happens(0.5):
            return piece.spelt("resolve")
        if isinstance(node, Lexical) and piece.text.startswith("#"):
            is_subject = piece.path == ("object", "id") or rng.happens(0.3 if piece.path[0] == "cause" else 0.05)
            return piece.spelt((subject if is_subject else self._any_object()).id)
        if rng.happens(_AWKWARD_RATE):
            return self.lines.respelt(piece)
        if isinstance(node, Lexical) and node.value == "string":
            named = _CARD_NAMES if piece.path == ("name",) else (_SIDEBOARD,) if piece.prefix else self.state.names
            return piece.holding(rng.choice(named))
        if isinstance(node, Lexical) and node.value == "integer":
            return piece.holding(1 + rng.below(4))
        if isinstance(node, Lexical) and node.value == "symbols":
            return piece.holding([it for it in self.state.layout.mana_order if rng.happens(0.25)] or ["G"])
        return self.lines.respelt(piece)

    def _with_names(self, value: Any, inside: bool = False) -> Any:
        """With each object's current name, or with none if it has none."""
        if isinstance(value, list):
            return [self._with_names(item, True) for item in value]
        if not isinstance(value, dict):
            return value
        if inside and "id" in value and not self._slips():
            return self.state.objects[value["id"]].reference()
        return {key: self._with_names(item, True) for key, item in value.items()}

    def _suit(self, action: Action, fields: Json, subject: Object) -> None:
        """Give the line the values that the action expects of the state, or can take from it."""
        field, rng = self.spec.state[action.field], self.rng
        holder: Values = subject.fields if field.holder == "object" else self.state.game
        if field.holder == "player":
            player = self.state.players.get(fields["player"])
            holder = player.fields if player else {}
        if action.named_by and fields[action.named_by] in self.state.names:
            fields[action.named_by] = rng.choice([*holder.get(field.name, ()), *_COUNTER_NAMES])
        if not isinstance(action.source, str) or self._slips():
            return
        current = self.state.layout.json_of(holder, {field.name: field}).get(field.name)
        if action.verb == "expects" and action.named_by:
            fields[action.source] = holder.get(field.name, {}).get(fields[action.named_by], 0)
        elif action.verb == "expects" and (current is not None or field.absent):
            fields[action.source] = field.absent if current is None else current
        elif action.verb == "removes" and current:
            is_list = isinstance(fields[action.source], list)
            fields[action.source] = current[rng.below(len(current)) :] if is_list else rng.choice(current)

    def _suit_zone(self, name: str, fields: Json) -> None:
        """Drop the clauses that go with another zone, and give a permanent its types and a creature its size."""
        zone = destination_of(name, fields)
        if name in self._zoned:
            for clause in [it for it in fields if self._zone_of_clause.get(it, zone) != zone]:
                del fields[clause]
            if "place" not in fields:
                fields.pop("nth", None)
                fields.pop("random", None)
        if zone == "battlefield" and "types" in self.spec.shapes[name].types:
            if "creature" in fields.setdefault("types", [self.rng.choice(("creature", "land"))]):
                fields.setdefault("pt", {"power": self.rng.below(4), "toughness": 1 + self.rng.below(4)})
            else:
                fields.pop("pt", None)

    def _subject(self, name: str) -> Object:
        """An object that has the flags which the statement expects, in the zone where its fields count."""
        flags = [(self.spec.state[it.field].name, it.source) for it in self._actions(name) if it.verb == "expects"]
        fitting = [
            obj
            for obj in self._live()
            if self._home(name) in (None, obj.fields.get("zone"))
            if all((key in obj.fields) == wanted for key, wanted in flags if isinstance(wanted, bool))
        ]
        return self._any_object(fitting)

    def _any_object(self, among: list[Object] | None = None) -> Object:
        objects = among or self._live() or [self.state.objects["#1"]]
        recent = [obj for obj in objects if obj.id in self.recent]
        return self.rng.choice(recent if recent and self.rng.happens(0.5) else objects)

    def _live(self) -> list[Object]:
        return [obj for obj in self.state.objects.values() if not obj.ended]

    def _actions_of(self, name: str) -> list[Action]:
        """A statement that sets a field from `new` expects its `old`, even where a function checks that."""
        actions = [it for binding in self.spec.applying_to(name) for it in binding.actions if name in it.statements]
        if "old" in self.spec.shapes[name].types and not any(it.source == "old" for it in actions):
            actions += [it._replace(verb="expects", source="old") for it in actions if it.source == "new"]
        return actions

    def _home_of(self, name: str) -> str | None:
        """The zone in which the fields that the statement reads or sets count, unless it is about zones itself."""
        own = {it.requirement for it in self.spec.applying_to(name) if name in it.by_function}
        functions = [it for it in FUNCTIONS if it.moment in ("check", "effect") and own.intersection(it.requirements)]
        keys = [*(it.field for it in self._actions(name)), *(key for it in functions for key in it.state)]
        homes = filter(None, (self._home_of_field(self.spec.state[key]) for key in keys))
        return None if "object.zone" in keys else next(homes, None)

    def _home_of_field(self, field: StateField) -> str | None:
        return "stack" if field.holds in ("stack", "choices") else self._zone_of_clause.get(field.name)
