"""The statements of one version of the format, and which of them may stand under each parent."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from mtgr_conformance.reference.lexer import find_verb, has_long_number
from mtgr_conformance.reference.matcher import (
    Fields,
    GroupMatcher,
    Matcher,
    Matchers,
    Mention,
    NoMatchError,
    Parsed,
    compile_regex,
    join,
)
from mtgr_conformance.reference.values import read_milliseconds
from mtgr_conformance.spec import Spec, Statement
from mtgr_conformance.spec.grammar import Choice, Field, Node, Sequence, Use, Word, Words
from mtgr_conformance.spec.writing import LineWriter

NOT_A_TIME = -1


class Match(NamedTuple):
    """What the words of a body line mean. Equal lines share one, so it is never changed."""

    statement: Statement
    fields: Fields
    """Its JSON but for `ms` and `depth`."""
    mentions: tuple[Mention, ...]
    """The objects that the statement names, its cause and replacements aside."""
    holds: "Place"


class Place:
    """What may stand under one kind of parent."""

    def __init__(self, language: "Language", parent: str, statements: list[Statement]) -> None:
        self.language = language
        self.parent = parent
        self.statements = statements
        self.read = cache(self._read)

    def likely(self, words: str) -> list[Statement]:
        """Those that have the line's verb."""
        verb = find_verb(words)
        return self._by_verb.get(verb[1], []) if verb else []

    def _read(self, words: str) -> Match | None:
        if has_long_number(words):
            return None
        text, forms = " " + words, self.language.form
        # The verb only says where to look first.
        for statements in (self.likely(words), self.statements):
            for statement in statements:
                form = forms(statement.name)
                if match := form.regex.fullmatch(text):
                    try:
                        parsed = join({"type": statement.type}, zip(form.children, match.groups(), strict=True))
                    except NoMatchError:
                        continue
                    return Match(statement, *parsed, self.language.places.get(statement.name, self.language.nowhere))
        return None

    @cached_property
    def _by_verb(self) -> dict[str, list[Statement]]:
        found: dict[str, list[Statement]] = {}
        for statement in self.statements:
            for verb in _verbs(self.language.spec, statement.syntax):
                found.setdefault(verb, []).append(statement)
        return found


class EndingMatcher(Matcher):
    """All that follows a statement. It is matched by itself, since most statements share it."""

    def __init__(self, ending: Matcher | None) -> None:
        super().__init__(Sequence(()), "(?: .*|)", [ending] if ending else [])
        self.lists = frozenset()

    def read_anew(self, text: str) -> Parsed:
        fields = self.children[0].read_whole(text) if text and self.children else {}
        if fields is None or (text and not self.children):
            raise NoMatchError
        return fields, ()


class Language:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.matchers = Matchers(spec.definitions)
        self.writer = LineWriter(spec)
        self.indent: int = spec.setting("indent")
        self.no_time: str = spec.setting("no_time")
        self.escape_mark: str = spec.setting("escape_mark")
        self.opener, self.closer = brackets = [_bracket(spec, bracket) for bracket in spec.setting("brackets")]
        self.statements = spec.statements | {bracket.name: bracket for bracket in brackets}
        self.places = {
            parent: Place(self, parent, [*(spec.statements[name] for name in names), *brackets])
            for parent, names in spec.nesting.items()
        }
        self.nowhere = Place(self, "a line that has no children", [])
        self.anywhere = Place(self, "a line that cannot be read", list(self.statements.values()))
        self._endings = {
            name: EndingMatcher(self.matchers.of(Use(name), " ") if name else None)
            for name in {statement.ending for statement in self.statements.values()}
        }
        self.form = cache(self._form)
        self.read_time = cache(self._read_time)

    def matches(self, definition: str, text: str) -> bool:
        return compile_regex(self.matchers.of(Use(definition), "").pattern).fullmatch(text) is not None

    def read_whole(self, definition: str, text: str, lead: str = "") -> Fields | None:
        """The fields of a definition, such as a tag, if it matches all of the text."""
        return self.matchers.of(Use(definition), lead).read_whole(text)

    def is_time(self, text: str) -> bool:
        return self._time.fullmatch(text) is not None

    def is_result(self, text: str) -> bool:
        return self.matches(self.spec.setting("result_line"), text)

    def forget(self) -> None:
        """Drop what has been kept of the texts read so far."""
        self.matchers.forget()
        self.read_time.cache_clear()
        for place in (*self.places.values(), self.nowhere, self.anywhere):
            place.read.cache_clear()
        for ending in self._endings.values():
            ending.read.cache_clear()

    def _form(self, name: str) -> GroupMatcher:
        """The matcher of a statement and its ending."""
        statement = self.statements[name]
        items = statement.syntax.items if isinstance(statement.syntax, Sequence) else (statement.syntax,)
        frame, children = self.matchers.series(items, " ", " ")
        return GroupMatcher(Sequence(items), frame + "{}", [*children, self._endings[statement.ending]])

    def _read_time(self, text: str) -> int | None:
        """Milliseconds, or None for the mark that stands for no time, or else NOT_A_TIME."""
        if text == self.no_time:
            return None
        return read_milliseconds(text) if self.is_time(text) and not has_long_number(text) else NOT_A_TIME

    @cached_property
    def _time(self) -> re.Pattern[str]:
        return compile_regex(self.matchers.of(Use(self.spec.setting("time")), "").pattern)


def _bracket(spec: Spec, bracket: dict[str, str]) -> Statement:
    name = bracket["type"]
    return Statement(name, name, name, Word(bracket["write"]), None, "none", None, spec.holder("brackets").id)


def _verbs(spec: Spec, syntax: Node) -> tuple[str, ...]:
    """A statement's first fixed word, or the words of the vocabulary that stands there."""
    items = syntax.items if isinstance(syntax, Sequence) else (syntax,)
    return next(filter(None, (tuple(_words(spec, item)) for item in items)), ())


def _words(spec: Spec, node: Node) -> Iterator[str]:
    match node:
        case Word(text):
            yield text
        case Words(words):
            yield from words
        case Use(name):
            yield from _words(spec, spec.definitions[name].node)
        case Field(value=first) | Choice(options=(first, *_)):
            yield from _words(spec, first)
