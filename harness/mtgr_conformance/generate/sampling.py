"""Seeded samples of the grammar, and of the operators that make a near miss."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle, zip_longest
from random import Random
from typing import TypeVar

from mtgr_conformance.generate.builder import RecordBuilder
from mtgr_conformance.generate.near_misses import NearMiss, near_misses
from mtgr_conformance.generate.operators import OPERATORS
from mtgr_conformance.generate.phrases import Part, Phrase, Token, is_clause, joined, text_of
from mtgr_conformance.generate.values import DIGITS, TABLES, matching, words_of
from mtgr_conformance.spec import lexer
from mtgr_conformance.spec.grammar import Lexical, SomeInOrder
from mtgr_conformance.spec.pattern import Chars, Either, Pattern, Series, Times

Item = TypeVar("Item")

# Without the combining characters, with which a random text could leave Normalization Form C.
_AWKWARD_CHARACTERS = sorted(set("".join(TABLES["awkward_texts"].values())) - {"\n", "\u0323", "\u0307"})
_STRAY_TEXTS = (*_AWKWARD_CHARACTERS, *"019_.,+hxPS\t\r\0\x0c\x1f\x7f\u0663\u0301\u212a\udc80\udcc3", "  ", "\\t")
_TOKEN_OPERATORS = [
    operator
    for kind, table in OPERATORS.items()
    if kind not in ("digits", "line", "file")
    for operator in table.values()
]
_LINES_IN_A_RECORD = 50
_TRIES = 5


class SeededRandom:
    """It uses only `Random.random`, the one method that gives the same sequence in every version of Python."""

    def __init__(self, seed: int | str) -> None:
        self._next = Random(str(seed)).random

    def below(self, limit: int) -> int:
        return int(self._next() * limit)

    def happens(self, probability: float) -> bool:
        return self._next() < probability

    def choice(self, options: Sequence[Item]) -> Item:
        return options[self.below(len(options))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._next())


class Sampler:
    def __init__(self, builder: RecordBuilder, seed: int) -> None:
        self.builder = builder
        self.grammar = builder.grammar
        self.rng = SeededRandom(seed)
        self._parents = {name: parents for name in builder.spec.statements if (parents := builder.parents(name))}
        # A statement with more parts has more to get wrong, and so is chosen more often.
        self._weighted_names = [name for name in self._parents for _ in self.grammar.own_parts(name)]
        self._tokens = [" " + site.token.text for site in self.grammar.every_site]

    def form(self, part: Part, clause_rate: float) -> Phrase:
        """Any form of the part, with ordinary values. A list gets up to three items."""
        if not is_clause(part):
            return self.rng.choice(part)
        if not self.rng.happens(clause_rate):
            return ()
        is_list = all(0 in token.path for token in part[1] if token.path)
        return joined(self.rng.choice(part[1:]) for _ in range(1 + self.rng.below(3) if is_list else 1))

    def respelt(self, token: Token) -> Token:
        """The token with any text that it matches."""
        node, rng = token.node, self.rng
        if isinstance(node, SomeInOrder):
            sure = rng.choice(node.words)
            return token.respelt(" ".join(word for word in node.words if word == sure or rng.happens(0.25)))
        texts = matching(node, [self._text_for(node.pattern)]) if isinstance(node, Lexical) and rng.happens(0.6) else []
        texts = texts or self.grammar.edge_texts(token)
        return token.respelt(rng.choice(texts)) if texts else token

    def statements(self) -> Iterator[bytes]:
        """Endless records of one statement. One that fails a check goes in a variation, where it need only parse."""
        builder, rng = self.builder, self.rng
        while True:
            name = rng.choice(self._weighted_names)
            tries = (self._phrase(name, rng.choice((0.1, 0.3, 0.6))) for _ in range(_TRIES))
            phrase = next(self.grammar.coherent(name, tries), self.grammar.plainest(name))
            parent, text = rng.choice(self._parents[name]), builder.scene_text(name, phrase)
            data = builder.with_statement(parent, text)
            yield builder.in_variation(parent, text) if builder.reference.validate(data) else data

    def clause_triples(self) -> Iterator[bytes]:
        """Valid records that together contain every three clauses that a statement can have at once."""
        for name, (parent, *_) in self._parents.items():
            texts = [text_of(phrase) for phrase in self.grammar.clause_triples(name)]
            for start in range(0, len(texts), _LINES_IN_A_RECORD):
                yield self.builder.in_variation(parent, *texts[start : start + _LINES_IN_A_RECORD])

    def vocabularies(self) -> Iterator[bytes]:
        """For each vocabulary, a valid record that contains all its words."""
        sites = {site.token.node: site for site in self.grammar.every_site if len(words_of(site.token.node)) > 1}
        for site in sites.values():
            texts = (text_of(site.holding(word)) for word in words_of(site.token.node))
            yield self.builder.in_variation(self._parents[site.statement][0], *texts)

    def near_misses(self) -> Iterator[bytes]:
        """Endless records of one near miss of the grammar. Each kind of token and operator gets an early turn."""
        groups: dict[object, list[NearMiss]] = {}
        for miss in self.rng.shuffled(list(near_misses(self.grammar))):
            # A text that breaks the file has the ID HOW-in-PLACE, and the other IDs end with their operator.
            operator = miss.id.partition("-in-")[0] if miss.breaks_file else miss.id.rpartition("-")[2]
            groups.setdefault((miss.covers, operator), []).append(miss)
        for miss in cycle([miss for turn in zip_longest(*groups.values()) for miss in turn if miss]):
            yield self.builder.with_statement(self._parents[miss.statement][0], miss.text)

    def near_miss_of(self, data: bytes, anywhere: bool = False) -> bytes:
        """The record with one slip, which may leave it valid. Unless `anywhere`, the slip is seldom in the scene."""
        rng, text = self.rng, data.decode(errors="surrogateescape")
        if rng.happens(0.04):
            return self._apply("file", text).encode(errors="surrogateescape")
        lines = [line + "\n" for line in text.removesuffix("\n").split("\n")]
        own = self.builder.own_lines(data) if not anywhere and rng.happens(0.9) else []
        index = min(rng.choice(own[-3:] if rng.happens(0.5) else own), len(lines)) - 1 if own else rng.below(len(lines))
        if rng.happens(0.02):
            lines[index : index + 2] = reversed(lines[index : index + 2])
        elif rng.happens(0.12):
            lines[index] = self._apply("line", lines[index])
        else:
            slip = rng.choice(
                [self._moved_tokens, self._moved_tokens, self._wrong_token, self._wrong_number, self._stray]
            )
            lines[index] = slip(lines[index][:-1]) + "\n"
        return "".join(lines).encode(errors="surrogateescape")

    def _phrase(self, name: str, respell_rate: float) -> Phrase:
        phrase = joined(self.form(part, 0.4) for part in self.grammar.parts(name))
        return tuple(self.respelt(token) if self.rng.happens(respell_rate) else token for token in phrase)

    def _text_for(self, pattern: Pattern) -> str:
        rng = self.rng
        match pattern:
            case Chars(ranges, negated=False):
                low, high = rng.choice(ranges)
                return chr(ord(low) + rng.below(ord(high) - ord(low) + 1))
            case Chars():
                char = rng.choice(_AWKWARD_CHARACTERS)
                return char if char in pattern else ""
            case Series(items):
                return "".join(map(self._text_for, items))
            case Either(options):
                return self._text_for(rng.choice(options))
            case Times(item, count, most):
                while count != most and rng.happens(0.55):
                    count += 1
                return "".join(self._text_for(item) for _ in range(count))

    def _apply(self, kind: str, text: str) -> str:
        return self.rng.choice(list(OPERATORS[kind].values()))(text)

    def _moved_tokens(self, line: str) -> str:
        """A few tokens are dropped, repeated or swapped, or another statement's token is put in."""
        rng, tokens = self.rng, re.findall(lexer.TOKEN, line)
        start = rng.below(len(tokens))
        end, swapped = start + 1 + rng.below(3), 1 + rng.below(3)
        head, run, tail, other = tokens[:start], tokens[start:end], tokens[end:], [rng.choice(self._tokens)]
        edits = (
            head,
            head + tail,
            head + run + run + tail,
            head + tail[:swapped] + run + tail[swapped:],
            head + other + run[1:] + tail,
            head + run + other + tail,
        )
        return "".join(rng.choice(edits))

    def _wrong_token(self, line: str) -> str:
        token = self.rng.choice(list(re.finditer(f'{lexer.STRING}|[^ "]+|$', line)))
        return line[: token.start()] + self.rng.choice(_TOKEN_OPERATORS)(token[0]) + line[token.end() :]

    def _wrong_number(self, line: str) -> str:
        if not (numbers := list(DIGITS.finditer(line))):
            return self._stray(line)
        number = self.rng.choice(numbers)
        neighbour = str(abs(int(number[0][:18]) + self.rng.choice((-1, 1))))
        wrong = neighbour if self.rng.happens(0.3) else self._apply("digits", number[0])
        return line[: number.start()] + wrong + line[number.end() :]

    def _stray(self, line: str) -> str:
        """A character is added, replaced or dropped, often at the start of a string or a comment."""
        rng, texts = self.rng, [text.start() + 1 for text in lexer.free_texts(line)]
        start = rng.choice(texts) if texts and rng.happens(0.4) else rng.below(len(line) + 1)
        char, stray = line[start : start + 1], rng.choice(_STRAY_TEXTS)
        return line[:start] + rng.choice(("", char * 2, stray, stray + char, stray + char)) + line[start + 1 :]
