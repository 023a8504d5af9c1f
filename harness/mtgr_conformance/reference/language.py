"""The statements of one version of the format, and which of them may appear under each parent."""

import re
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache, partial
from itertools import chain
from typing import NamedTuple

from mtgr_conformance.reference.matcher import (
    Fields,
    GroupReader,
    Matcher,
    Mention,
    NoMatchError,
    compile_regex,
    read_parts,
)
from mtgr_conformance.reference.values import read_milliseconds
from mtgr_conformance.spec import TOP, Requirement, Spec, Statement
from mtgr_conformance.spec.grammar import Choice, Field, Node, Sequence, Use, Word, Words
from mtgr_conformance.spec.lexer import find_verb, has_long_number
from mtgr_conformance.spec.writing import LineWriter


class Match(NamedTuple):
    """What the words of a body line mean. Equal lines share one Match, so nothing may change it."""

    statement: Statement
    fields: Fields
    """The line's JSON, without `ms` and `depth`."""
    id: str
    """The ID of the object that the line is about, or "" if there is none."""
    mentions: tuple[Mention, ...]
    """The objects that the line names, apart from its cause and replacements."""


class Form(NamedTuple):
    """How to read one statement. The last group, and the last part, is its ending: the cause, NAGs and comments."""

    regex: re.Pattern[str]
    parts: list[GroupReader]


class Place:
    """The statements that may appear under one kind of parent."""

    def __init__(self, language: "Language", parent: str, statements: list[Statement]) -> None:
        self.language = language
        self.parent = parent
        self.statements = statements

    def read(self, words: str) -> Match | None:
        """What the words after a line's time and indent mean here, or None if they are no statement of this place."""
        return self.language.match(self, words)

    def likely(self, words: str) -> list[Statement]:
        """The statements that have the line's verb."""
        return self._by_verb.get(find_verb(words)[1], [])

    def under(self, statement: Statement) -> "Place":
        """The place of that statement's children. A variation holds whatever could appear instead of it."""
        language = self.language
        return self if statement is language.opener else language.places.get(statement.name, language.nowhere)

    @property
    def requirement(self) -> Requirement:
        """The requirement that says which statements may appear here."""
        spec = self.language.spec
        rules = (rule for rule in spec.having("children") if rule.data.get("parent", TOP) == self.parent)
        return next(rules, spec.holder("indent"))

    @cached_property
    def _by_verb(self) -> dict[str, list[Statement]]:
        by_verb: dict[str, list[Statement]] = {}
        for statement in self.statements:
            for verb in _verbs(self.language.spec, statement.syntax):
                by_verb.setdefault(verb, []).append(statement)
        return by_verb


class Language:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.matcher = Matcher(spec.definitions)
        self.writer = LineWriter(spec)
        self.indent: int = spec.setting("indent")
        self.no_time: str = spec.setting("no_time")
        self.escape_mark: str = spec.setting("escape_mark")
        self.opener, self.closer = brackets = [_bracket(spec, bracket) for bracket in spec.setting("brackets")]
        self.brackets = {bracket.name for bracket in brackets}
        self.statements = spec.statements | {bracket.name: bracket for bracket in brackets}
        self.places = {
            parent: Place(self, parent, [*(spec.statements[name] for name in names), *brackets])
            for parent, names in spec.nesting.items()
        }
        self.nowhere = Place(self, "a line that has no children", [])
        self.anywhere = Place(self, "a line that cannot be read", list(self.statements.values()))
        self.form = cache(self._form)
        self.match = lru_cache(maxsize=16_384)(self._match)
        self._time = self._regex(spec.setting("time"))

    def matches(self, definition: str, text: str) -> bool:
        return self._regex(definition).fullmatch(text) is not None

    def is_time(self, text: str) -> bool:
        return self._time.fullmatch(text) is not None

    def is_result(self, text: str) -> bool:
        return self.matches(self.spec.setting("result_line"), text)

    def read_time(self, text: str) -> int | None:
        """The time in milliseconds, or None if the text is not a time."""
        return read_milliseconds(text) if self.is_time(text) and not has_long_number(text) else None

    def read_tag(self, text: str) -> Fields | None:
        return self.matcher.read_whole(self.spec.definitions["TAG"].node, "", text)

    def _match(self, place: Place, words: str) -> Match | None:
        if has_long_number(words):
            return None
        # The verb only says which statements to try first.
        for statement in chain(place.likely(words), place.statements):
            form = self.form(statement.name)
            if match := form.regex.fullmatch(" " + words):
                mentions: list[Mention] = []
                try:
                    fields = read_parts({"type": statement.type}, form.parts, match.groups(), mentions)
                except NoMatchError:
                    continue
                subject = fields.get("object", fields)
                id_ = subject.get("id", "") if isinstance(subject, dict) else ""
                return Match(statement, fields, id_, tuple(mentions))
        return None

    def _regex(self, definition: str) -> re.Pattern[str]:
        return compile_regex(self.matcher.pattern(self.spec.definitions[definition].node, ""))

    def _form(self, name: str) -> Form:
        statement = self.statements[name]
        pattern, parts = self.matcher.capturing_fields(statement.syntax, " ")
        ending = GroupReader(partial(self._read_ending, statement.ending))
        return Form(compile_regex(pattern + "(?:( .*)|)"), [*parts, ending])

    def _read_ending(self, definition: str | None, text: str, _mentions: list[Mention]) -> Fields:
        """An ending adds no mentions, because a cause has checks of its own."""
        fields = self.matcher.read_whole(self.spec.definitions[definition].node, " ", text) if definition else None
        if fields is None:
            raise NoMatchError
        return fields


def _bracket(spec: Spec, bracket: dict[str, str]) -> Statement:
    name = bracket["type"]
    return Statement(name, name, name, Word(bracket["write"]), None, "none", None, spec.holder("brackets").id)


def _verbs(spec: Spec, syntax: Node) -> tuple[str, ...]:
    """A statement's first fixed word, or all the words of a vocabulary that comes before any fixed word."""
    for item in syntax.items if isinstance(syntax, Sequence) else (syntax,):
        if words := tuple(_fixed_words(spec, item)):
            return words
    return ()


def _fixed_words(spec: Spec, node: Node) -> Iterator[str]:
    match node:
        case Word(text):
            yield text
        case Words(words):
            yield from words
        case Use(name):
            yield from _fixed_words(spec, spec.definitions[name].node)
        case Field(value=first) | Choice(options=(first, *_)):
            yield from _fixed_words(spec, first)
