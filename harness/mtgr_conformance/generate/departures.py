"""Systematic near misses: a statement that leaves the grammar at one place, as a lenient parser's would allow."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, pairwise

from mtgr_conformance.generate import tokens
from mtgr_conformance.generate.frame import Frame
from mtgr_conformance.generate.ways import joined
from mtgr_conformance.spec.grammar import (
    Choice,
    Field,
    Glued,
    Lexical,
    Node,
    Optional,
    Sequence,
    SomeInOrder,
    Use,
    Words,
    children,
    walk,
)
from mtgr_conformance.spec.pattern import parse_pattern

_OTHER_VALUES = ("?", "none", "0", "-1", "#h1", '"A"')
_NUMBER = re.compile("[0-9]+")
_EDGES = 12
_UNSOUND_TEXTS = ("\r", "e\u0301", "\u212b")
"""A CR, and text that is not in Normalization Form C."""


_Lines = Iterator[tuple[str, str]]
"""Each as a parent and a statement. A few happen to be sound."""


class Departures:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.spec = frame.spec
        self.ways = frame.ways

    def of_values(self) -> _Lines:
        """Each token just outside its boundaries, and each character that no record may hold in each free text."""
        return self._lines(self._wrong_values, every_use=False)

    def of_shapes(self) -> _Lines:
        """A part left out, repeated, swapped or of another kind; another statement's clause; a wrong parent."""
        ways, statements = self.ways, self.spec.statements.values()
        yield from self._lines(self._wrong_shapes, every_use=True)
        trees = [it.syntax for it in statements] + [it.node for it in self.spec.definitions.values()]
        clauses = {ways.fullest(node): None for tree in trees for node in walk(tree) if isinstance(node, Optional)}
        for statement in statements:
            parents, plainest = self.frame.parents(statement.name), ways.plainest(statement.syntax)
            if ways.fullest(statement.syntax) != plainest:
                yield from ((parent, f"{plainest} {clause}") for parent in parents[:1] for clause in clauses)
            yield from ((parent, plainest) for parent in self.spec.nesting if parent not in parents)

    def _lines(self, wrong: Callable[[Node], Iterable[str]], every_use: bool) -> _Lines:
        """A definition is entered once. With `every_use`, a clause is entered in each statement that has it."""
        entered: set[str] = set()

        def within(node: Node) -> Iterator[str]:
            yield from wrong(node)
            if isinstance(node, Use):
                if node.name not in entered or (every_use and not self.ways.plainest(node)):
                    entered.add(node.name)
                    yield from within(self.spec.definitions[node.name].node)
            elif isinstance(node, Sequence | Glued):
                for at, item in enumerate(node.items):
                    yield from (self._with(node, {at: text}) for text in within(item))
            else:
                yield from (text for child in children(node) for text in within(child))

        for statement in self.spec.statements.values():
            tree = statement.syntax
            if statement.ending and statement.ending not in entered:
                tree = Sequence((tree, Use(statement.ending)))
            for parent in self.frame.parents(statement.name)[:1]:
                yield from ((parent, text) for text in dict.fromkeys(within(tree)))

    def _wrong_values(self, node: Node) -> Iterator[str]:
        if isinstance(node, Words | SomeInOrder):
            first, last = node.words[0], node.words[-1]
            yield from (first.swapcase(), last[:-1], f"{last} {first}", f"{first} {first}")
        elif isinstance(node, Lexical):
            edges = list(dict.fromkeys([*tokens.boundaries(node.pattern), tokens.fullest(node.pattern)]))
            near = (it for text in edges[:_EDGES] + edges[-_EDGES:] for it in _beside(text))
            yield from (text for text in near if not tokens.matches(node, text))
            forbidden = (parse_pattern(rule.data["forbids"]) for rule in self.spec.having("forbids"))
            for char in (*(it for pattern in forbidden for it in tokens.boundaries(pattern)), *_UNSOUND_TEXTS):
                yield from (text for text in (f"a{char}b", f'"a{char}b"') if tokens.matches(node, text))

    def _wrong_shapes(self, node: Node) -> Iterator[str]:
        plainest, fullest = self.ways.plainest, self.ways.fullest
        match node:
            case Field():
                yield from _OTHER_VALUES
            case Choice(options):
                yield from (f"{plainest(first)} {plainest(second)}" for first, second in combinations(options[:3], 2))
            case Optional(item):
                yield f"{plainest(item)} {plainest(item)}"
            case Sequence(items) | Glued(items):
                yield from (self._with(node, {at: ""}) for at in range(len(items)))
                for at, (first, second) in enumerate(pairwise(items)):
                    yield self._with(node, {at: fullest(second), at + 1: fullest(first)})
                yield ("" if isinstance(node, Sequence) else " ").join(map(plainest, items))

    def _with(self, node: Sequence | Glued, texts: dict[int, str]) -> str:
        return joined(node, (texts.get(at, self.ways.plainest(item)) for at, item in enumerate(node.items)))


def _beside(text: str) -> Iterator[str]:
    """Just outside a boundary value."""
    for number in _NUMBER.finditer(text):
        value, width = int(number[0]), len(number[0])
        for other in (f"{value + 1:0{width}}", f"{value - 1:0{width}}", f"{value + 10}", f"0{number[0]}", f"+{value}"):
            yield text[: number.start()] + other + text[number.end() :]
    yield from (text[1:], text[:-1], text + text[-1:], text.swapcase(), text * 2)
