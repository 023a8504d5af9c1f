"""The statements of one version of the format, and which of them may stand under each parent."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from typing import Any

from mtgr_conformance.reference.matcher import Fields, Matcher, Mention, NoMatchError, Parsed, Part, compile_regex, join
from mtgr_conformance.reference.memory import Memory
from mtgr_conformance.reference.values import read_milliseconds
from mtgr_conformance.spec import Spec, Statement
from mtgr_conformance.spec.grammar import Choice, Field, Node, Sequence, Use, Word, Words
from mtgr_conformance.spec.lexer import DIGIT_LIMIT, find_verb, has_long_number
from mtgr_conformance.spec.writing import LineWriter

NOT_A_TIME = -1


Match = tuple[Statement, Fields, str, tuple[Mention, ...], "Place", "Place"]
"""What the words of a body line mean, as `Line` has it. Equal lines share one, so it is never changed."""

Form = tuple[Statement, re.Pattern[str], list[Part], "Place"]
"""How to read one statement, and what may stand under it. The last group, and the last part, is its ending."""


class Place:
    """What may stand under one kind of parent."""

    def __init__(self, language: "Language", parent: str, statements: list[Statement]) -> None:
        self.language = language
        self.parent = parent
        self.statements = statements
        self.diagnoses = language.memory.table()
        """By its text, that of each line that is no statement."""
        self._lines: dict[str, Match | None] = language.memory.table()
        self._lines_with_ids: dict[str, Match | None] = language.short_memory.table()
        self._forms_by_verb: dict[str, list[Form]] = {}
        self._all_forms = cache(lambda: [self._form(it) for it in statements])

    def likely(self, words: str) -> list[Statement]:
        """Those that have the line's verb."""
        return [form[0] for form in self._forms_by_verb.get(find_verb(words)[1]) or self._likely_forms(words)]

    def read(self, words: str) -> Match | None:
        known = self._lines_with_ids if "#" in words else self._lines
        if words in known:
            return known[words]
        if len(words) > DIGIT_LIMIT and has_long_number(words):
            return None
        # The verb only says where to look first.
        likely = self._forms_by_verb.get(find_verb(words)[1]) or self._likely_forms(words)
        match = known[words] = self._first(likely, words) or self._first(self._all_forms(), words)
        return match

    def _first(self, forms: Iterable[Form], words: str) -> Match | None:
        text = " " + words
        for statement, regex, parts, holds in forms:
            if match := regex.fullmatch(text):
                try:
                    fields, mentions = join({"type": statement.type}, parts, match.groups())
                except NoMatchError:
                    continue
                subject = fields.get("object", fields)
                id_ = subject.get("id", "") if isinstance(subject, dict) else ""
                return statement, fields, id_, mentions, self, holds
        return None

    def _likely_forms(self, words: str) -> list[Form]:
        verb, verbs = find_verb(words)[1], self.language.verbs
        if forms := [self._form(it) for it in self.statements if verb in verbs[it.name]]:
            self._forms_by_verb[verb] = forms
        return forms

    def _form(self, statement: Statement) -> Form:
        """A variation holds what could stand in its stead."""
        language = self.language
        holds = self if statement is language.opener else language.places.get(statement.name, language.nowhere)
        return statement, *language.form(statement.name), holds


class Language:
    def __init__(self, spec: Spec, memory: Memory, short_memory: Memory) -> None:
        self.spec, self.memory, self.short_memory = spec, memory, short_memory
        self.matcher = Matcher(spec.definitions, memory)
        self.writer = LineWriter(spec)
        self.indent: int = spec.setting("indent")
        self.no_time: str = spec.setting("no_time")
        self.escape_mark: str = spec.setting("escape_mark")
        self._result_line: str = spec.setting("result_line")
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
        self.read_time = memory.remembering(self._read_time)
        self.read_tag = memory.remembering(partial(self.read_whole, "TAG"))
        self.sound_tags = memory.table()
        """Its keys are the lists of tags in which no fault was found."""
        self._written: dict[str, str] = memory.table()
        self._regex = cache(self._compile)
        self._ending = cache(lambda name: memory.remembering(partial(self._read_ending, name)))

    @cached_property
    def verbs(self) -> dict[str, tuple[str, ...]]:
        return {name: _verbs(self.spec, statement.syntax) for name, statement in self.statements.items()}

    def write(self, line: Fields) -> str:
        """The words of a body line."""
        key = repr({**line, "ms": 0, "depth": 0})
        if key not in self._written:
            self._written[key] = self.writer.statement(line)
        return self._written[key]

    def write_tag(self, name: str, value: Any) -> str:
        key = repr((name, value))
        if key not in self._written:
            self._written[key] = self.writer.tag(name, value)
        return self._written[key]

    def matches(self, definition: str, text: str) -> bool:
        return self._regex(definition).fullmatch(text) is not None

    def read_whole(self, definition: str, text: str, lead: str = "") -> Fields | None:
        """The fields of a definition, such as a tag, if it matches all of the text."""
        return self.matcher.read_whole(self.spec.definitions[definition].node, lead, text)

    def is_time(self, text: str) -> bool:
        return self.matches(self.spec.setting("time"), text)

    def is_result(self, text: str) -> bool:
        return self.matches(self._result_line, text)

    def _compile(self, definition: str) -> re.Pattern[str]:
        return compile_regex(self.matcher.pattern(self.spec.definitions[definition].node, ""))

    def _form(self, name: str) -> tuple[re.Pattern[str], list[Part]]:
        """An ending is matched by itself, since most statements share one."""
        statement = self.statements[name]
        pattern, parts = self.matcher.fields_of(statement.syntax, " ")
        regex, ending = compile_regex(pattern + "(?:( .*)|)"), self._ending(statement.ending)
        return regex, [*parts, (None, False, ending)]

    def _read_ending(self, definition: str | None, text: str) -> Parsed:
        """The objects that it names are not among the line's mentions: a cause has checks of its own."""
        fields = self.read_whole(definition, text, " ") if definition else None
        if fields is None:
            raise NoMatchError
        return fields, ()

    def _read_time(self, text: str) -> int | None:
        """Milliseconds, or None for the mark that stands for no time, or else NOT_A_TIME."""
        if text == self.no_time:
            return None
        return read_milliseconds(text) if self.is_time(text) and not has_long_number(text) else NOT_A_TIME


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
