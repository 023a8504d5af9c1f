"""Random texts of a grammar node."""

from mtgr_conformance.generate import tokens
from mtgr_conformance.generate.chance import Chance
from mtgr_conformance.generate.ways import joined
from mtgr_conformance.spec.grammar import (
    Choice,
    Definitions,
    Field,
    Glued,
    Lexical,
    Node,
    Optional,
    Repeat,
    Sequence,
    SomeInOrder,
    Use,
    Words,
    fields,
)

_TRIES = 5


class Phrases:
    """Follows the grammar alone. A subclass steers it through `suggest` and `wants`."""

    def __init__(self, definitions: Definitions, chance: Chance) -> None:
        self.definitions = definitions
        self.chance = chance
        self.written: dict[str, str] = {}
        """The latest text of each field."""

    def suggest(self, definition: str, field: str) -> str | None:
        """A text for the definition, where it stands in that field."""
        return None

    def wants(self, field: str) -> bool:
        """Whether to write, once more, the optional clause whose first field that is."""
        return self.chance.happens(0.4)

    def text(self, node: Node, field: str = "") -> str:
        chance = self.chance
        match node:
            case Use(name):
                return self.suggest(name, field) or self.text(self.definitions[name].node, field)
            case Field(name, value):
                text = self.written[name or field] = self.text(value, name or field)
                return text
            case Sequence(items) | Glued(items):
                return joined(node, [self.text(item, field) for item in items])
            case Choice(options):
                return self.text(chance.pick(options), field)
            case Optional(item):
                return self.text(item, field) if self.wants(self._first_field(item)) else ""
            case Repeat(item):
                texts: list[str] = []
                while len(texts) < _TRIES and self.wants(self._first_field(item)):
                    texts.append(self.text(item, field))
                return " ".join(texts)
            case Words(words):
                return chance.pick(words)
            case SomeInOrder(words):
                first = chance.pick(words)
                return " ".join(word for word in words if word == first or chance.happens(0.25))
            case Lexical():
                return self._token(node)
        return node.text

    def _token(self, token: Lexical) -> str:
        if self.chance.happens(0.2) and (awkward := tokens.awkward(token)):
            return self.chance.pick(awkward)
        texts = (tokens.at_random(token.pattern, self.chance) for _ in range(_TRIES))
        return next((text for text in texts if tokens.matches(token, text)), tokens.shortest(token.pattern))

    def _first_field(self, node: Node) -> str:
        return next((field.name or "" for field in fields(node, self.definitions)), "")
