"""Reads a game's body: times, depth, nesting and variations."""

import re

from mtgr_conformance.reference.diagnosis import Diagnosis, diagnose_layout, diagnose_statement, misplaced
from mtgr_conformance.reference.language import NOT_A_TIME, Place
from mtgr_conformance.reference.record import SYNTAX_PROBLEM_LIMIT, Game, Line, RefusedLine, TooManyProblemsError
from mtgr_conformance.spec import TOP, VERSION_TAG

VERSION_LINE = re.compile(rf'\[{VERSION_TAG} "([^"]*)"\]')
_ends_with_version = re.compile(VERSION_LINE.pattern + "$").search


def next_game_starts(game: Game, index: int) -> bool:
    """Whether the line ends with a game's first tag, and the next is its second."""
    text = game.text
    if index + 1 >= len(text) or VERSION_TAG not in text[index] or not _ends_with_version(text[index]):
        return False
    return text[index + 1].startswith(f"[{game.spec.setting('first_tags')[1]} ")


class BodyReader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.language = game.language
        self.parents = [self._stand_in(game.language.places[TOP], ms=0)]
        """The open line over each depth. The first stands for the game."""
        self.last_refusal: tuple[int, int] | None = None
        """The depth of the latest bad line, and how long the body was then."""

    def read(self, start: int) -> int:
        """Read from the line at index `start` to the end of the game, and give the index after it."""
        game, language, parents = self.game, self.language, self.parents
        text, read_time, indent, brackets = game.text, language.read_time, language.indent, language.brackets
        last_time, ms = None, None
        for number in range(start + 1, len(text) + 1):
            time, _, rest = text[number - 1].partition(" ")
            if time != last_time:
                last_time, ms = time, read_time(time)
            words = rest.lstrip(" ")
            spaces = len(rest) - len(words)
            depth = spaces // indent
            parent = parents[depth] if depth < len(parents) else self._stand_in(language.nowhere, ms)
            match = None if spaces % indent or ms == NOT_A_TIME else parent.holds.read(words)
            if match is None:
                if (end := self._read_other(number, start, depth, parent)) is not None:
                    return end
                continue
            line = Line()
            line.number, line.ms, line.depth, line.children = number, ms, depth, []
            line.statement, line.fields, line.id, line.mentions, line.place, line.holds = match
            may_be_variation = ms is None or parent.ms is None or line.statement.name in brackets
            if may_be_variation and self._breaks_variation(line, parent):
                continue
            parent.children.append(line)
            del parents[depth + 1 :]
            parents.append(line)
            game.body.append(line)
        game.fault(len(game.text), "file.game", "the file ends without a result line")
        return len(game.text)

    def _breaks_variation(self, line: Line, parent: Line) -> bool:
        language = self.language
        if line.statement is language.closer and [it.statement for it in parent.children[-1:]] != [language.opener]:
            words = self.game.words_at(line.number)
            fault = Diagnosis("variation.brackets", f"this `{words}` closes no variation at its depth")
        elif line.ms is None and not (line.statement.name in language.brackets or parent.ms is None):
            fault = Diagnosis("variation.no-time", f"only a variation has `{language.no_time}` for a time", 1)
        elif line.ms is not None:
            fault = Diagnosis("variation.no-time", f"expected `{language.no_time}` for the time in a variation", 1)
        else:
            return False
        if line.statement is language.opener:
            parent.children.append(line)  # So that its `)` is no second fault.
        self._refuse(line.number, line.depth, fault, is_sound_elsewhere=True)
        return True

    def _read_other(self, number: int, start: int, depth: int, parent: Line) -> int | None:
        """A line that is no statement of its place. Gives the index after the game, if it ends here."""
        game, language = self.game, self.language
        text = game.text[number - 1]
        if text.startswith(language.escape_mark) and not next_game_starts(game, number - 1):
            return None
        if language.is_result(text):
            game.result, game.result_line = text, number
            if all(it.startswith(language.escape_mark) for it in game.text[start : number - 1]):
                game.fault(number, "file.game", "expected a statement, found the result line")
            return number
        # A cut in a comment leaves a line that parses, so the next game shows only by its second tag.
        for index in (number - 1, number - 2):
            if index >= start and next_game_starts(game, index):
                return self._cut_short(
                    index, "the game is cut short, with no result line, and the next one starts here"
                )
        if not text and number < len(game.text) and game.text[number].startswith("["):
            self._cut_short(number - 1, "expected the game's result line, found an empty line")
            return number
        if not text:
            game.fault(number, "file.game", "found an empty line in the body")
        else:
            self._diagnose(number, depth, parent.holds)
        return None

    def _cut_short(self, index: int, cause: str) -> int:
        if index not in self.game.problems:  # Else the line before is the one that was cut, and has been reported.
            self.game.fault(index + 1, "file.game", cause)
        self.game.last_line = index + 1
        return index

    def _diagnose(self, number: int, depth: int, place: Place) -> None:
        language, text, words = self.language, self.game.text[number - 1], self.game.words_at(number)
        column = len(text) - len(words) + 1
        if fault := diagnose_layout(language, text, words):
            self._refuse(number, depth, fault)
        elif place is language.nowhere:
            cause = "this line is indented under a line that has no children, or by more than one level"
            self._refuse(number, depth, Diagnosis("nest.leaf", cause, column), is_sound_elsewhere=True)
        else:
            self.game.refused.append(RefusedLine(number, words, place))
            if elsewhere := language.anywhere.read(words):
                fault = misplaced(language, place, elsewhere[0].name, column)
                self._refuse(number, depth, fault, is_sound_elsewhere=True)
            else:
                if text not in place.diagnoses:
                    place.diagnoses[text] = diagnose_statement(language, place, text, column - 1)
                self._refuse(number, depth, place.diagnoses[text])

    def _refuse(self, number: int, depth: int, fault: Diagnosis, is_sound_elsewhere: bool = False) -> None:
        """Report a bad line and go on. Until a line fits at its depth again, misplaced ones only follow from it."""
        game, lowest = self.game, depth
        recovering = False
        if self.last_refusal:
            last_depth, length = self.last_refusal
            recovering = all(line.depth > last_depth for line in game.body[length:])
            lowest = min(depth, last_depth) if recovering else depth
        self.last_refusal = lowest, len(game.body)
        if len(game.problems) >= SYNTAX_PROBLEM_LIMIT:
            raise TooManyProblemsError
        if not (recovering and is_sound_elsewhere):
            game.fault(number, *fault)
        del self.parents[depth + 1 :]
        self.parents += [self._stand_in(self.language.anywhere, self.parents[-1].ms)] * (depth + 2 - len(self.parents))

    def _stand_in(self, holds: Place, ms: int | None) -> Line:
        """A parent that is no line of the record."""
        line = Line()
        line.ms, line.holds, line.children = ms, holds, []
        return line
