"""Picks the cases that are likeliest to catch a mutant, so that most mutants meet only one or two."""

from collections.abc import Iterator
from typing import Any

from mtgr_conformance.cases import Case
from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.parser import Parser
from mtgr_conformance.reference.record import Game
from mtgr_conformance.runner import applies

_PlacedLine = tuple[str, str]
"""The parent, and the words of a body line."""


class CaseSelection:
    def __init__(self, parser: Parser, cases: list[Case]) -> None:
        self.language = parser.language
        self._cases_by_line: dict[_PlacedLine, list[Case]] = {}
        self._by_statement: dict[str | None, list[_PlacedLine]] = {}
        """The lines that do not parse are under None."""
        self._by_requirement: dict[str, list[_PlacedLine]] = {}
        self._showing: dict[str, list[Case]] = {}
        for case in cases:
            for game in parser.read(case.data).games:
                self._index(case, game)
        self._readings = {line: _reading(self.language, line) for line in self._cases_by_line}

    def read_differently(self, wrong: Language, requirement: str) -> Iterator[Case]:
        """The cases with a line that the mutant reads differently, among those of the statements that it changes."""
        for line in self._lines_at_risk(wrong, requirement):
            if _reading(wrong, line) != self._readings[line]:
                yield from self._cases_by_line[line]

    def showing(self, requirement: str) -> list[Case]:
        """The cases whose own lines include the statement."""
        return self._showing.get(requirement, [])

    def _lines_at_risk(self, wrong: Language, requirement: str) -> Iterator[_PlacedLine]:
        yield from self._by_requirement.get(requirement, ())
        right = self.language.spec
        for name, lines in self._by_statement.items():
            is_same = name in right.statements and wrong.spec.statements[name] is right.statements[name]
            if not (is_same and wrong.spec.definitions is right.definitions):
                yield from lines

    def _index(self, case: Case, game: Game) -> None:
        for requirement in {line.statement.requirement for line in game.body if line.number in case.focus}:
            self._showing.setdefault(requirement, []).append(case)
        if not applies(case, "parse"):
            return
        found: dict[_PlacedLine, str | None] = {(line.place.parent, line.words): None for line in game.refused}
        found |= {(line.place.parent, game.words_at(line.number)): line.statement.name for line in game.body}
        for line, statement in found.items():
            if line[0] not in self.language.places:
                continue
            if line not in self._cases_by_line:
                self._by_statement.setdefault(statement, []).append(line)
                for requirement in case.covers:
                    self._by_requirement.setdefault(requirement, []).append(line)
            self._cases_by_line.setdefault(line, []).append(case)


def _reading(language: Language, line: _PlacedLine) -> Any:
    try:
        match = language.places[line[0]].read(line[1])
    except ValueError as error:  # A widened pattern may match what is not a number.
        return error
    return match and match[1]
