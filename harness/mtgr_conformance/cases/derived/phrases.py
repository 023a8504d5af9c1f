"""Derivations of the grammar. Each is a phrase: a text and its JSON, built together."""

from collections.abc import Iterable, Iterator
from collections.abc import Sequence as List
from functools import cache
from itertools import combinations, product
from typing import Any, NamedTuple

from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.spec.grammar import (
    Choice,
    Definition,
    Definitions,
    Field,
    Flag,
    Glued,
    Lexical,
    Node,
    Optional,
    Repeat,
    Sequence,
    SomeInOrder,
    Use,
    Word,
    Words,
)
from mtgr_conformance.spec.writing import token_text

Json = dict[str, Any]
Path = tuple[str | int, ...]
_LIST_LENGTHS = (3, 17, 257)


class Piece(NamedTuple):
    """One token of a phrase. With no text, it marks where a clause that is always taken was left out."""

    node: Node
    text: str
    value: Any = None
    path: Path = ()
    """Where its value goes in the JSON."""
    prefix: str = ""
    lead: str = " "
    definition: Definition | None = None

    def spelt(self, text: str) -> "Piece":
        """The same token with another text that it matches."""
        value = tokens.value_of(self.node, text) if isinstance(self.node, Lexical) else text
        if isinstance(self.node, SomeInOrder):
            value = text.split()
        return Piece(self.node, text, self.prefix + value if self.prefix else value, *self[3:])

    def holding(self, value: Any) -> "Piece":
        """The same token, which is one with a pattern, with another value."""
        assert isinstance(self.node, Lexical)
        return self.spelt(token_text(self.node, value))


Phrase = tuple[Piece, ...]


def text_of(phrase: Iterable[Piece]) -> str:
    return "".join([piece.lead + piece.text for piece in phrase])[1:]


def fields_of(phrase: Phrase) -> Json:
    fields: Json = {}
    for piece in phrase:
        if piece.value is not None:
            fields = with_value(fields, piece.path, piece.value)
    return fields


def with_value(holder: Any, path: Path, value: Any) -> Any:
    """A copy that has the value at the path, and shares all else."""
    key = path[0]
    if isinstance(key, int):
        items = holder or []
        inner = with_value(items[key] if key < len(items) else None, path[1:], value) if path[1:] else value
        return [*items[:key], inner, *items[key + 1 :]]
    members = holder or {}
    return {**members, key: with_value(members.get(key), path[1:], value) if path[1:] else value}


def replaced(phrase: Phrase, at: int, *pieces: Piece) -> Phrase:
    return (*phrase[:at], *pieces, *phrase[at + 1 :])


def joined(phrases: Iterable[Phrase]) -> Phrase:
    """One after another, with the items that each adds to a list numbered on from those before."""
    whole: list[Piece] = []
    lengths: dict[str | int, int] = {}
    for phrase in phrases:
        before = lengths.copy()
        for piece in phrase:
            if len(piece.path) > 1 and isinstance(index := piece.path[1], int):
                key = piece.path[0]
                index += before.get(key, 0)
                lengths[key] = index + 1
                piece = piece._replace(path=(key, index, *piece.path[2:]))
            whole.append(piece)
    return tuple(whole)


def varied(parts: List[List[Phrase]], count: int) -> Iterator[Phrase]:
    """Each way to give that many parts another form than their first."""
    for chosen in combinations(range(len(parts)), count):
        for forms in product(*(parts[at][1:] for at in chosen)):
            others = dict(zip(chosen, forms, strict=True))
            yield joined([others.get(at, part[0]) for at, part in enumerate(parts)])


def is_misread(phrase: Phrase) -> bool:
    """Whether a clause that is always taken is left out before a token that it would take."""
    return any(
        isinstance(piece.node, Optional) and phrase[at].node is piece.node.item
        for at, piece in enumerate(phrase[:-1], 1)
    )


class Phrases:
    def __init__(self, definitions: Definitions, with_lists: bool = False) -> None:
        """What repeats stands once or not at all, or `with_lists` also several times."""
        self.with_lists = with_lists
        self.definitions = definitions
        self.forms = cache(self._forms)

    def parts(self, node: Node) -> list[Node]:
        """What the node is a series of, with those of the clauses that it uses."""
        if isinstance(node, Use):
            return self.parts(self.definitions[node.name].node)
        return [part for item in node.items for part in self.parts(item)] if isinstance(node, Sequence) else [node]

    def _forms(self, node: Node) -> list[Phrase]:
        """A phrase for each form that the node can take, the plainest first, with ordinary values."""
        match node:
            case Word(text):
                return [(Piece(node, text),)]
            case Flag(text):
                return [(Piece(node, text, True),)]
            case Words(words) | SomeInOrder(words):
                return [(Piece(node, "").spelt(words[0]),)]
            case Lexical():
                return [(Piece(node, "").spelt(tokens.ordinary(node)[0]),)]
            case Use(name):
                definition = self.definitions[name]
                forms = self.forms(definition.node)
                return [tuple(it._replace(definition=it.definition or definition) for it in form) for form in forms]
            case Field(name, value, many, prefix):
                path: Path = () if name is None else (name, 0) if many else (name,)
                return [tuple(_within(piece, path, prefix) for piece in form) for form in self.forms(value)]
            case Sequence(items) | Glued(items):
                parts = [self.forms(item) for item in items]
                if isinstance(node, Glued):
                    parts[1:] = [[tuple(it._replace(lead="") for it in form) for form in part] for part in parts[1:]]
                return [phrase for count in range(3) for phrase in varied(parts, count)]
            case Choice(options):
                return [form for option in options for form in self.forms(option)]
            case Optional(item, True):
                forms = self.forms(item)
                return [*forms, (Piece(Optional(forms[0][0].node), "", lead=""),)]
            case Optional(item):
                return [(), *self.forms(item)]
            case Repeat(item):
                forms = self.forms(item)
                return [(), *forms, *(_lists(forms) if self.with_lists else ())]


def _lists(items: list[Phrase]) -> Iterator[Phrase]:
    """Each form of item after each other, and long lists."""
    yield from (joined([first, _another(second)]) for first, second in product(items, repeat=2))
    # A name that stood twice could touch an open point.
    for item in [item for item in items if '"' not in text_of(item)][:1]:
        yield from (joined([_another(item), *[item] * (length - 1)]) for length in _LIST_LENGTHS)


def _another(phrase: Phrase) -> Phrase:
    """The same form with other values."""
    return tuple(it.spelt(tokens.ordinary(it.node)[:2][-1]) if isinstance(it.node, Lexical) else it for it in phrase)


def _within(piece: Piece, path: Path, prefix: str) -> Piece:
    piece = piece._replace(path=path + piece.path)
    return piece._replace(prefix=prefix).spelt(piece.text) if prefix else piece
