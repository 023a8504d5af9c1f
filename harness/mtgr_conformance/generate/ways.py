"""Systematic texts of a grammar node: the plainest, and then one for each way through it."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations

from mtgr_conformance.generate import tokens
from mtgr_conformance.spec.grammar import (
    Choice,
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


def joined(node: Sequence | Glued, parts: Iterable[str]) -> str:
    return (" " if isinstance(node, Sequence) else "").join(part for part in parts if part)


class Ways:
    def __init__(self, definitions: Definitions, usual: Mapping[str, str]) -> None:
        """`usual` gives some definitions a plainest text that means something, such as a player's name for a string."""
        self.definitions = definitions
        self.usual = usual
        self.plainest = cache(self._plainest)
        self.fullest = cache(self._fullest)

    def through(self, node: Node, shown: set[str] | None = None) -> list[str]:
        """The plainest text comes first. A definition in `shown` gets only a few texts, and each one met is added."""
        return list(dict.fromkeys([self.plainest(node), *self._through(node, set() if shown is None else shown, True)]))

    def _through(self, node: Node, shown: set[str], in_full: bool) -> list[str]:
        match node:
            case Use(name):
                first_time = name not in shown
                shown.add(name)
                return [self.plainest(node), *self._through(self.definitions[name].node, shown, first_time)]
            case Field(value=value):
                return self._through(value, shown, in_full or isinstance(value, Words))
            case Sequence() | Glued():
                return self._series(node, shown, in_full)
            case Choice(options):
                return [text for option in options for text in self._from_plainest(option, shown, in_full)]
            case Optional(item):
                return ["", *self._from_plainest(item, shown, in_full)]
            case Repeat(item):
                texts = self._from_plainest(item, shown, in_full)
                return ["", *texts, f"{texts[0]} {texts[-1]}", " ".join(texts[:1] * 3)]
            case Words(words):
                return list(words if in_full else words[:1])
            case SomeInOrder(words):
                return [" ".join(words), *([*words, *map(" ".join, combinations(words, 2))] if in_full else [])]
            case Lexical(pattern):
                texts = [tokens.shortest(pattern), tokens.fullest(pattern)]
                texts += [*tokens.boundaries(pattern), *tokens.awkward(node)] if in_full else []
                return [text for text in texts if tokens.matches(node, text)]
        return [node.text]

    def _from_plainest(self, node: Node, shown: set[str], in_full: bool) -> list[str]:
        return [self.plainest(node), *self._through(node, shown, in_full)]

    def _series(self, node: Sequence | Glued, shown: set[str], in_full: bool) -> list[str]:
        """Each part varied alone, then each two optional parts together, which shows their order, and then all."""
        plain = dict(enumerate(map(self.plainest, node.items)))
        changes = [{at: text} for at, item in enumerate(node.items) for text in self._through(item, shown, in_full)]
        optional = [(at, self.fullest(item)) for at, item in enumerate(node.items) if not plain[at]]
        changes += map(dict, combinations(optional, 2))
        return [*(joined(node, (plain | change).values()) for change in changes), self.fullest(node)]

    def _plainest(self, node: Node) -> str:
        match node:
            case Use(name):
                return self.usual.get(name) or self.plainest(self.definitions[name].node)
            case Field(value=value):
                return self.plainest(value)
            case Sequence(items) | Glued(items):
                return joined(node, map(self.plainest, items))
            case Choice(options):
                return self.plainest(options[0])
            case Optional() | Repeat():
                return ""
            case Words(words) | SomeInOrder(words):
                return words[0]
            case Lexical(pattern):
                return tokens.shortest(pattern)
            case Word(text) | Flag(text):
                return text

    def _fullest(self, node: Node) -> str:
        """With every optional clause, and each value at its plainest."""
        match node:
            case Use(name):
                return self.fullest(self.definitions[name].node)
            case Sequence(items) | Glued(items):
                return joined(node, map(self.fullest, items))
            case Choice((item, *_)) | Optional(item) | Repeat(item):
                return self.fullest(item)
        return self.plainest(node)
