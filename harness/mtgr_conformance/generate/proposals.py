"""Random statements whose IDs, names, zones and old values come from a game's state, so that most are valid there."""

from mtgr_conformance.generate.chance import Chance
from mtgr_conformance.generate.phrases import Phrases
from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.replay.state import Object
from mtgr_conformance.reference.values import mana, quoted, spelled
from mtgr_conformance.spec import Spec, Statement
from mtgr_conformance.spec.grammar import Sequence, Use

_NAMES = ("Opt", "Bear Cub", "Fire // Ice", "Giant // Stomp", "Who // What // When")
_STRINGS = {
    "name": _NAMES,
    "counter": ("+1/+1", "lore", "energy", "constructor", "é"),
    "zone": ("sideboard",),
    "to": ("sideboard",),
}
_PLAYER_FIELDS = ("player", "owner", "controller", "first", "of", "goaded", "adventure")
_SIDEBOARD = 'outside "sideboard"'
_BUSY_ZONES = ("library", "library", "battlefield", "battlefield", "battlefield", "stack", "exile", "hand", _SIDEBOARD)
_HOMES = {"place": "library", "position": "library", "with": "exile"}
_ENTERING = ("face", "tapped", "attacking", "types", "pt")
_OF_THE_STACK = ("countered", "choose", "target", "cost")
_OF_ANYTHING = ("cease", "untracked")


class Proposal(Phrases):
    def __init__(self, spec: Spec, statement: Statement, audit: Audit, chance: Chance, faithful: float = 0.97) -> None:
        """`faithful` is the chance that a value comes from the state. The rest make records that fail a check."""
        super().__init__(spec.definitions, chance)
        self.statement = statement
        self.state = state = audit.state
        self.played = audit.game.played
        self.faithful = faithful
        self.live = [obj for obj in state.objects.values() if not obj.ended]
        self.cards = [obj for obj in self.live if obj.made_as not in ("ability", "effect", "emblem")]
        self.subject: Object | None = None

    def line(self) -> str:
        syntax, ending = self.statement.syntax, self.statement.ending
        return self.text(Sequence((syntax, Use(ending))) if ending else syntax)

    def suggest(self, definition: str, field: str) -> str | None:
        if not self.chance.happens(self.faithful):
            return None
        if self.definitions[definition].role == "introduction":
            return f"#{len(self.state.objects) + 1}"
        if field in ("old", "from") and (current := self._current(field)):
            return current
        match definition:
            case "REF":
                return _reference(self._object(field))
            case "COPIED_ABILITY":
                return self._one_of([obj for obj in self.state.stack.values() if obj.made_as == "ability"]).id
            case "ID" | "REAL_ID":
                return (self.subject if self.subject and self.chance.happens(0.3) else self._one_of(self.live)).id
            case "CAUSE" if self.subject and self.statement.name == "reveal" and self.chance.happens(0.5):
                return self.subject.id
            case "CAUSE" if self.statement.cause_kinds:
                return self.text(Use("STR" if "player" in self.statement.cause_kinds else "ID"), "player")
            case "STR":
                return self._string(field)
            case "ZONE" if self.chance.happens(0.8):
                return self.chance.pick(_BUSY_ZONES)
            case "INT" | "NTH" if self.chance.happens(0.8):
                return str(self.chance.below(4) + {"n": 1, "nth": 2}.get(field, 0))
            case "MANA":
                return self._mana()
            case "RULE_NAME" if self.subject and self.subject.get("zone") == "stack":
                return "resolve"
        return None

    def wants(self, field: str) -> bool:
        name, written = self.statement.name, self.written
        if not self.chance.happens(self.faithful):
            return super().wants(field)
        if field == "cause":
            return self.statement.cause == "required" or (self.statement.cause == "optional" and super().wants(field))
        zone = written.get("zone") or written.get("to") or {"play": "battlefield"}.get(name)
        if field in _HOMES:
            return zone == _HOMES[field] and self.chance.happens(0.8)
        if field in _ENTERING and zone and zone != "battlefield" and name != "keyframe-object":
            return False
        if field == "pt" and zone == "battlefield":
            return "creature" in written.get("types", "")
        if field in ("replacements", "nags", "brace_comment", "line_comment"):
            return self.chance.happens(0.08)
        return (field in ("types", "in_stack") and self.chance.happens(0.95)) or super().wants(field)

    def _object(self, field: str) -> Object:
        name, stack = self.statement.name, list(self.state.stack.values())
        if self.subject or field != "object":
            return self._one_of(
                [obj for obj in self.cards if obj.get("zone") == "stack" and name == "new-copy"] or self.cards
            )
        if name in ("resolve", "fizzle", *_OF_THE_STACK):
            fitting = stack if name in _OF_THE_STACK else stack[-1:]
        elif name == "identify":
            fitting = [obj for obj in self.cards if obj.get("name") is None]
        elif name in _OF_ANYTHING:
            fitting = self.live
        elif name == "move":
            zone = self.chance.pick(_BUSY_ZONES)
            fitting = [obj for obj in self.cards if obj.get("zone") == zone]
        else:
            fitting = [
                obj for obj in self.cards if (obj.get("zone") == "battlefield") != (name in ("play", "cast", "reveal"))
            ]
        # Faults of replay show when several things happen to one object.
        recent = [obj for obj in self._recent() if obj in (self.cards if name in ("move", "reveal") else fitting)]
        self.subject = self._one_of(recent if recent and self.chance.happens(0.5) else fitting)
        return self.subject

    def _recent(self) -> list[Object]:
        """Those that the last few lines name."""
        named = (line.fields.get("object", line.fields).get("id") for line in self.played[-4:])
        linked = (line.fields.get("with") for line in self.played[-8:])
        return [obj for id_ in (*named, *linked) if (obj := self.state.objects.get(id_ or ""))]

    def _one_of(self, objects: list[Object]) -> Object:
        return self.chance.pick(objects or self.cards or [Object("#1", "hidden", {})])

    def _string(self, field: str) -> str | None:
        if field in _PLAYER_FIELDS:
            return quoted(self.chance.pick(self.state.names))
        if field == "face":
            name = (self.subject and self.subject.get("name")) or self.written.get("name", "").strip('"')
            return quoted(self.chance.pick(name[:30].split(" // ")))
        return quoted(self.chance.pick(_STRINGS[field])) if field in _STRINGS and self.chance.happens(0.85) else None

    def _current(self, field: str) -> str | None:
        name, subject = self.statement.name, self.subject
        if field == "from":
            zone, _, label = ((subject and subject.get("zone")) or "").partition(":")
            return f"{zone} {quoted(label)}" if label else zone
        holder = subject or self.state.players.get(self.written.get("player", "").strip('"'))
        if name.endswith("counters"):
            return str(holder.get("counters", {}).get(self.written["counter"].strip('"'), 0)) if holder else None
        value = holder.get(name) if holder else None
        if name == "cost":
            return value and mana(value)
        return " ".join(value) if isinstance(value, list) else "?" if name == "types" else spelled(value)

    def _mana(self) -> str:
        player = self.state.players.get(self.written.get("player", "").strip('"'))
        held = [kind for kind in "WUBRGC" for _ in range(player.get("pool", {}).get(kind, 0))] if player else []
        if self.statement.name == "add" or not held:
            held = [kind for kind in "WWUBRGGC" if self.chance.happens(0.2)] or ["G"]
        return mana(held[self.chance.below(len(held)) :])


def _reference(obj: Object) -> str:
    return obj.id if obj.get("name") is None else f"{obj.id} {quoted(obj['name'])}"
