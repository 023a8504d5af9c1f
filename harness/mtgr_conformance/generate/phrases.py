"""Phrases: the token lists that a node of the grammar derives."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from mtgr_conformance.generate.values import ordinary
from mtgr_conformance.spec import grammar as g

JsonPath = tuple[str | int, ...]
LONG_LIST = 17
_SIGN_NAMES = {
    "->": "arrow",
    "?": "unknown",
    "/": "slash",
    "{": "brace",
    "}": "brace-end",
    "$": "dollar",
    ";": "semicolon",
}


class Token(NamedTuple):
    """One token of a phrase. One with no text marks where a clause that is always taken was left out."""

    node: g.Node
    text: str
    path: JsonPath = ()
    """Where its value goes in the JSON."""
    prefix: str = ""
    """What the JSON has before its value."""
    space: str = " "
    """What comes between the previous token and this one."""
    definition: g.Definition | None = None

    def respelt(self, text: str) -> "Token":
        return self._replace(text=text)

    @property
    def has_value(self) -> bool:
        """Fixed text yields nothing in the JSON, and so has no value."""
        return isinstance(self.node, g.Terminal)

    @property
    def keys(self) -> tuple[str, ...]:
        """The path without its list indexes."""
        return tuple(step for step in self.path if isinstance(step, str))

    @property
    def name(self) -> str:
        """Its name in case IDs: the path, and then any fixed text. The first item of a list has no number."""
        steps = [str(step + 1) if isinstance(step, int) else step for step in self.path if step != 0]
        return slug(" ".join(steps if self.has_value else [*steps, self.text]))


Phrase = tuple[Token, ...]
Part = list[Phrase]
"""The forms of one part of a statement, the plainest first. The first form of an optional clause is empty."""


def slug(text: str) -> str:
    """The text as lower-case words joined by `-`, for a case ID."""
    named = " ".join(_SIGN_NAMES.get(word, word) for word in text.split())
    return "-".join(re.findall("[a-z0-9]+", named.lower())) or "sign"


def text_of(phrase: Iterable[Token]) -> str:
    return "".join([token.space + token.text for token in phrase])[1:]


def joined(phrases: Iterable[Phrase]) -> Phrase:
    """The phrases one after another. Items that they add to the same list are numbered in turn."""
    whole: list[Token] = []
    lengths: dict[str | int, int] = {}
    for phrase in phrases:
        lengths_before = lengths.copy()
        for token in phrase:
            if len(token.path) > 1 and isinstance(index := token.path[1], int):
                key = token.path[0]
                index += lengths_before.get(key, 0)
                lengths[key] = index + 1
                token = token._replace(path=(key, index, *token.path[2:]))
            whole.append(token)
    return tuple(whole)


def with_forms(parts: Sequence[Part], chosen: dict[int, Phrase]) -> Phrase:
    """The chosen form for the parts at those indexes, and the plainest for the others."""
    return joined(chosen.get(index, part[0]) for index, part in enumerate(parts))


def varied(parts: Sequence[Part], *counts: int) -> Iterator[Phrase]:
    """For each count, every way to give that many parts a form other than their plainest."""
    for count in counts:
        for indexes in combinations(range(len(parts)), count):
            for forms in product(*(parts[index][1:] for index in indexes)):
                yield with_forms(parts, dict(zip(indexes, forms, strict=True)))


def is_clause(part: Part) -> bool:
    return not part[0] and len(part) > 1


def is_misread(phrase: Phrase) -> bool:
    """Whether a clause that is always taken is left out before a token that it would take."""
    pairs = pairwise(phrase)
    return any(isinstance(token.node, g.Optional) and following.node is token.node.item for token, following in pairs)


class Deriver:
    """Lists the forms of the nodes of one grammar."""

    def __init__(self, definitions: g.Definitions, long_lists: bool = False) -> None:
        """A repeated item appears once or not at all, and with `long_lists` also several times."""
        self.definitions = definitions
        self.long_lists = long_lists
        self.forms = cache(self._forms)

    def parts(self, node: g.Node) -> list[Part]:
        """The parts that the node is a sequence of, including those of the clauses that it uses."""
        if isinstance(node, g.Use):
            return self.parts(self.definitions[node.name].node)
        if isinstance(node, g.Sequence):
            return [part for item in node.items for part in self.parts(item)]
        return [self.forms(node)]

    def _forms(self, node: g.Node) -> Part:
        """A phrase for each form that the node can take, with ordinary values."""
        match node:
            case g.Word(text) | g.Flag(text):
                return [(Token(node, text),)]
            case g.Words(words) | g.SomeInOrder(words):
                return [(Token(node, words[0]),)]
            case g.Lexical():
                return [(Token(node, ordinary(node)[0]),)]
            case g.Use(name):
                definition = self.definitions[name]
                return [
                    tuple(token._replace(definition=token.definition or definition) for token in form)
                    for form in self.forms(definition.node)
                ]
            case g.Field():
                return [tuple(_in_field(token, node) for token in form) for form in self.forms(node.value)]
            case g.Sequence(items):
                return list(varied([self.forms(item) for item in items], 0, 1, 2))
            case g.Glued((first, *others)):
                glued = [[_without_spaces(form) for form in self.forms(item)] for item in others]
                return list(varied([self.forms(first), *glued], 0, 1, 2))
            case g.Choice(options):
                return [form for option in options for form in self.forms(option)]
            case g.Optional(item, always_taken=True):
                forms = self.forms(item)
                return [*forms, (Token(g.Optional(forms[0][0].node), "", space=""),)]
            case g.Optional(item):
                return [(), *self.forms(item)]
        assert isinstance(node, g.Repeat)
        forms = self.forms(node.item)
        return [(), *forms, *(_lists(forms) if self.long_lists else ())]


def _in_field(token: Token, field: g.Field) -> Token:
    path: JsonPath = () if field.name is None else (field.name, 0) if field.many else (field.name,)
    return token._replace(path=path + token.path, prefix=field.prefix or token.prefix)


def _without_spaces(phrase: Phrase) -> Phrase:
    return tuple(token._replace(space="") for token in phrase)


def _lists(items: Part) -> Iterator[Phrase]:
    """Each form of the item after each other form, and longer lists of the first."""
    for first, second in product(items, repeat=2):
        yield joined([first, _with_other_values(second)])
    for length in (3, LONG_LIST):
        yield joined([_with_other_values(items[0]), *[items[0]] * (length - 1)])


def _with_other_values(phrase: Phrase) -> Phrase:
    return tuple(
        token.respelt(ordinary(token.node)[:2][-1]) if isinstance(token.node, g.Lexical) else token for token in phrase
    )
