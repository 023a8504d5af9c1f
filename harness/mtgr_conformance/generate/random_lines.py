"""Seeded statements from the grammar alone: any at all, every three clauses together, and invalid variants."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, cycle, product
from random import Random
from typing import TypeVar

from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.near_misses import misspellings
from mtgr_conformance.cases.derived.phrases import Phrase, Piece, joined, text_of
from mtgr_conformance.cases.derived.statements import Site
from mtgr_conformance.generate.builder import RecordBuilder
from mtgr_conformance.generate.derivations import has_value, token_texts
from mtgr_conformance.spec.grammar import Lexical, Node, SomeInOrder
from mtgr_conformance.spec.pattern import Chars, Either, Pattern, Series, Times, parse_pattern
from mtgr_conformance.spec.writing import matches, token_text

T = TypeVar("T")

AWKWARD_CHARACTERS = sorted(set("".join(tokens.AWKWARD_TEXTS.values())) - {"\n", "\u0323", "\u0307"})
"""Without the combining ones, with which a random text could leave Normalization Form C."""
_NOT_NORMALIZED = ("e\u0301", "\u212b")
_OTHER_VALUES = ("?", "none", "0", "-1", "#h1", '"A"')
_TRIPLES_IN_A_RECORD = 50
_TRIES = 5


class SeededRandom:
    """Uses only `Random.random`, the one method whose sequence is the same on every version of Python."""

    def __init__(self, seed: int | str) -> None:
        self._next = Random(str(seed)).random

    def below(self, limit: int) -> int:
        return int(self._next() * limit)

    def happens(self, probability: float) -> bool:
        return self._next() < probability

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())


class RandomLines:
    def __init__(self, builder: RecordBuilder, rng: SeededRandom) -> None:
        self.builder = builder
        self.statements = builder.statements
        self.rng = rng
        self.parents = {name: parents for name in builder.spec.statements if (parents := builder.parents(name))}
        self._parts = cache(self.statements.parts)
        self._largest: int = builder.spec.setting("largest")
        self._names = [name for name in self.parents for _ in self.statements.own_parts(name)]
        """Each as often as it has parts, since a longer statement has more to get wrong."""

    def parts(self, name: str, clause_rate: float = 0.4) -> list[Phrase]:
        """A form for each part of the statement and of its ending, with ordinary values."""
        return [self._form(part, clause_rate) for part in self._parts(name)]

    def respelt(self, piece: Piece) -> Piece:
        """The token with any text that it matches."""
        node, rng = piece.node, self.rng
        if isinstance(node, SomeInOrder):
            first = rng.choice(node.words)
            return piece.spelt(" ".join(word for word in node.words if word == first or rng.happens(0.25)))
        if isinstance(node, Lexical) and rng.happens(0.6) and has_value(node, text := self._matching(node.pattern)):
            return piece.spelt(text)
        return piece.spelt(rng.choice(texts)) if (texts := token_texts(node, self._largest)) else piece

    def records(self) -> Iterator[bytes]:
        """Without end. A statement that fails a check stands in a variation, where `parse` is judged on it."""
        builder, rng = self.builder, self.rng
        while True:
            name = rng.choice(self._names)
            phrase = self._phrase(name, respell_rate=rng.choice((0.1, 0.3, 0.6)))
            parent, text = rng.choice(self.parents[name]), builder.scene_text(builder.spec, name, phrase)
            data = builder.with_statement(parent, text)
            yield builder.in_variation(parent, text) if builder.reference.validate(data) else data

    def clause_triples(self) -> Iterator[bytes]:
        """Valid records that hold, between them, each three clauses that a statement can have together."""
        by_parent: dict[str, list[str]] = {}
        for name, (parent, *_) in self.parents.items():
            lines = by_parent.setdefault(parent, [])
            for text in self._triples_of(name):
                lines.append(text)
                if len(lines) == _TRIPLES_IN_A_RECORD:
                    yield self.builder.in_variation(parent, *lines)
                    lines.clear()
        yield from (self.builder.in_variation(parent, *lines) for parent, lines in by_parent.items() if lines)

    def invalid_variants(self) -> Iterator[bytes]:
        """Without end: a statement that leaves the grammar at one place. A few happen to be valid."""
        sites: dict[Node, list[Site]] = {}
        for site in (
            *self.statements.ending_sites,
            *(it for name in self.parents for it in self.statements.sites(name)),
        ):
            if site.piece.value is not None:
                sites.setdefault(site.piece.node, []).append(site)
        wrong = [(places, text) for places in sites.values() for text in self._wrong_texts(places[0].piece)]
        for places, text in cycle(self.rng.shuffled(wrong)):
            site = self.rng.choice(places)
            yield self.builder.with_statement(self.parents[site.statement.name][0], site.text(text))
            yield self.builder.with_statement(*self._wrong_shape())

    def _form(self, part: list[Phrase], clause_rate: float) -> Phrase:
        if part[0]:
            return self.rng.choice(part)
        if not (part[1:] and self.rng.happens(clause_rate)):
            return ()
        is_list = all(0 in piece.path for piece in part[1] if piece.path)
        return joined(self.rng.choice(part[1:]) for _ in range(1 + self.rng.below(3) * is_list))

    def _phrase(self, name: str, respell_rate: float) -> Phrase:
        """Most often one whose clauses go together."""
        plain = (joined(self.parts(name)) for _ in range(_TRIES))
        phrases = (tuple(self.respelt(it) if self.rng.happens(respell_rate) else it for it in each) for each in plain)
        return next(self.statements.sound(name, phrases), None) or self.statements.plainest(name)

    def _matching(self, pattern: Pattern) -> str:
        rng = self.rng
        match pattern:
            case Chars(ranges, False):
                low, high = rng.choice(ranges)
                return chr(ord(low) + rng.below(ord(high) - ord(low) + 1))
            case Chars():
                return char if (char := rng.choice(AWKWARD_CHARACTERS)) in pattern else ""
            case Series(items):
                return "".join(map(self._matching, items))
            case Either(options):
                return self._matching(rng.choice(options))
            case Times(item, count, most):
                while count != most and rng.happens(0.55):
                    count += 1
                return "".join(self._matching(item) for _ in range(count))

    def _triples_of(self, name: str) -> Iterator[str]:
        """A part whose forms have different fields, such as `face` or `fused`, counts as several clauses."""
        parts = self._parts(name)
        clauses: dict[int, dict[frozenset[str | int], list[Phrase]]] = {}
        for at, form in ((at, form) for at, part in enumerate(parts) if not part[0] for form in part[1:]):
            clauses.setdefault(at, {}).setdefault(frozenset(it.path[0] for it in form if it.path), []).append(form)
        for places in combinations(clauses, 3):
            for chosen in product(*(clauses[at].values() for at in places)):
                changes = (dict(zip(places, it, strict=True)) for it in product(*map(self.rng.shuffled, chosen)))
                phrases = (joined(change.get(at, part[0]) for at, part in enumerate(parts)) for change in changes)
                texts = map(text_of, self.statements.sound(name, phrases))
                if text := next((it for it in texts if None not in self.statements.open_points(name, it)), None):
                    yield text

    def _wrong_texts(self, piece: Piece) -> list[str]:
        """Misspellings, texts just outside a boundary, and each character that no record may hold."""
        node, texts = piece.node, [text for _, text in misspellings(piece)]
        if not isinstance(node, Lexical):
            return texts
        texts += (near for text in dict.fromkeys(tokens.boundaries(node.pattern)) for near in _beside(text))
        texts = [text for text in dict.fromkeys(texts) if not matches(node, text)]
        if tokens.is_free_text(node):
            forbidden = (parse_pattern(rule.data["forbids"]) for rule in self.builder.spec.having("forbids"))
            for char in (*(it for pattern in forbidden for it in tokens.boundaries(pattern)), "\r", *_NOT_NORMALIZED):
                texts.append(token_text(node, f"a{char}b"))
        return texts

    def _wrong_shape(self) -> tuple[str, str]:
        """A parent and a text: a part left out, repeated, swapped or of another kind, or else in a wrong place."""
        rng = self.rng
        name = rng.choice(self._names)
        parent, parts = self.parents[name][0], [text_of(it) for it in self.parts(name, 0.3) if it]
        at, other = rng.below(len(parts)), rng.choice([it for it in self.parts(rng.choice(self._names), 1) if it])
        head, part, tail = parts[:at], parts[at], parts[at + 1 :]
        edits = (
            head + tail,
            [*head, part, part, *tail],
            [*head, *tail[:1], part, *tail[1:]],
            [*head, part + "".join(tail[:1]), *tail[1:]],
            [*head, re.sub("[^ ]+$", rng.choice(_OTHER_VALUES), part), *tail],
            [*head, part, text_of(other), *tail],
            [*head, part, text_of(rng.choice(rng.choice(self._parts(name)))), *tail],
        )
        if rng.happens(0.1):
            return rng.choice(rng.choice(list(self.parents.values()))), " ".join(parts)
        return parent, " ".join(filter(None, rng.choice(edits)))


def _beside(text: str) -> Iterator[str]:
    """Just outside a boundary value."""
    for number in tokens.DIGITS.finditer(text):
        value, width = int(number[0]), len(number[0])
        for other in (f"{value + 1:0{width}}", f"{value - 1:0{width}}", f"{value + 10}", f"0{number[0]}"):
            yield text[: number.start()] + other + text[number.end() :]
    yield from (text[1:], text[:-1], text + text[-1:], text.swapcase(), text * 2)
