"""Picks the cases that are likeliest to catch a mutant, so that most mutants meet only one or two."""

from collections.abc import Iterator
from typing import Any

from mtgr_conformance.cases import Case
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.body import BodyReader
from mtgr_conformance.reference.language import find_verb
from mtgr_conformance.reference.record import Game, Record
from mtgr_conformance.runner import applies

_Statement = tuple[str, str]
"""The parent, and the text of a body line after its indent."""


class Suspects:
    def __init__(self, reference: Reference, cases: list[Case]) -> None:
        self.reference = reference
        self._holders: dict[_Statement, list[Case]] = {}
        self._by_requirement: dict[str, dict[_Statement, None]] = {}
        self._showing: dict[str, list[Case]] = {}
        for case in cases:
            for game in reference.parser.read(case.data).games:
                self._index(case, game)
        reader = _reader(reference)
        self._readings = {statement: _reading(reader, statement) for statement in self._holders}

    def reading_otherwise(self, wrong: Reference, requirement: str) -> Iterator[Case]:
        """The cases with a statement that the mutant reads otherwise. Its grammar can fail no other case's body."""
        self._lend_compiled(wrong)
        reader, near = _reader(wrong), self._by_requirement.get(requirement, {})
        for statement in near | self._holders:
            if _reading(reader, statement) != self._readings[statement]:
                yield from self._holders[statement]

    def showing(self, requirement: str) -> list[Case]:
        """The cases whose own lines hold the statement."""
        return self._showing.get(requirement, [])

    def _lend_compiled(self, wrong: Reference) -> None:
        if wrong.spec.definitions is self.reference.spec.definitions:
            for name, rule in self.reference.parser.language.rules.items():
                if wrong.spec.statements[name] is rule.statement:
                    wrong.parser.language.rules[name].read = rule.read

    def _index(self, case: Case, game: Game) -> None:
        body = game.body()
        for requirement in {line.rule.statement.requirement: None for number, _, line in body if number in case.focus}:
            self._showing.setdefault(requirement, []).append(case)
        found = [(line.place, game.statement_at(number)) for number, _, line in body]
        found += [(refused.place, refused.statement) for refused in game.refused]
        for place, text in dict.fromkeys(found) if applies(case, "parse") else ():
            if place.parent in self.reference.spec.nesting:
                holders = self._holders.setdefault((place.parent, text), [])
                holders.append(case)
                for requirement in case.covers if len(holders) == 1 else ():
                    self._by_requirement.setdefault(requirement, {})[place.parent, text] = None


def _reader(reference: Reference) -> BodyReader:
    return BodyReader(reference.parser.language, Record(reference.spec), share=True)


def _reading(reader: BodyReader, statement: _Statement) -> Any:
    place, text = reader.language.places[statement[0]], " " + statement[1]
    try:
        line = reader.statement(text, 0, place, place.by_verb.get(find_verb(text, 0)[2], ()))
    except ValueError as error:  # A widened number may be none.
        return error
    return line and (line.fields, line.ending)
