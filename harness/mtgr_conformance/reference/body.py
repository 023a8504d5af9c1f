"""Reads a game's body: times, depth, nesting and variations."""

from typing import NamedTuple

from mtgr_conformance.reference.diagnosis import Diagnosis, diagnose_layout, diagnose_statement, misplaced
from mtgr_conformance.reference.language import Place
from mtgr_conformance.reference.record import Game, Line, RefusedLine
from mtgr_conformance.reference.tags import next_game_starts
from mtgr_conformance.spec import TOP


class _Parent(NamedTuple):
    """A line that may still get children. At depth 0, the parent is the game itself."""

    holds: Place
    in_variation: bool
    children: list[Line]


class BodyReader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.language = game.language
        self.parents = [_Parent(game.language.places[TOP], False, [])]
        """The parent that a line would have at each depth."""
        self.refused_depth: int | None = None
        """The depth of a bad line, until a good line comes at that depth or above."""

    def read(self, start: int) -> int:
        """Read from the line at index `start` to the end of the game, and return the index after it."""
        game, language = self.game, self.language
        for number in range(start + 1, len(game.text) + 1):
            time, _, rest = game.text[number - 1].partition(" ")
            words = rest.lstrip(" ")
            depth, stray_spaces = divmod(len(rest) - len(words), language.indent)
            place = self.parents[depth].holds if depth < len(self.parents) else language.nowhere
            ms = language.read_time(time)
            is_laid_out = not stray_spaces and (ms is not None or time == language.no_time)
            if is_laid_out and (match := place.read(words)):
                self._add(Line(number, ms, depth, place, *match))
            elif (end := self._read_other(number, start, depth, place)) is not None:
                return end
        game.fault(len(game.text), "file.game", "the file ends without a result line")
        return len(game.text)

    def _add(self, line: Line) -> None:
        parent = self.parents[line.depth]
        if fault := self._variation_fault(line, parent):
            if line.statement is self.language.opener:
                parent.children.append(line)  # Otherwise its `)` would be reported too.
            self._refuse(line.number, line.depth, fault, is_only_misplaced=True)
            return
        parent.children.append(line)
        self.parents[line.depth + 1 :] = [_Parent(line.place.under(line.statement), line.ms is None, line.children)]
        self.game.body.append(line)
        if self.refused_depth is not None and line.depth <= self.refused_depth:
            self.refused_depth = None

    def _variation_fault(self, line: Line, parent: _Parent) -> Diagnosis | None:
        language = self.language
        if line.statement is language.closer:
            previous = parent.children[-1].statement if parent.children else None
            if previous is not language.opener:
                words = self.game.words_at(line.number)
                return Diagnosis("variation.brackets", f"this `{words}` closes no variation at its depth")
        in_variation = parent.in_variation or line.statement.name in language.brackets
        if line.ms is None and not in_variation:
            return Diagnosis("variation.no-time", f"only a variation has `{language.no_time}` for a time", 1)
        if line.ms is not None and in_variation:
            return Diagnosis("variation.no-time", f"expected `{language.no_time}` for the time in a variation", 1)
        return None

    def _read_other(self, number: int, start: int, depth: int, place: Place) -> int | None:
        """Read a line that is no statement of its place. Returns the index after the game, if the game ends here."""
        game, language = self.game, self.language
        text = game.text[number - 1]
        if text.startswith(language.escape_mark) and not next_game_starts(game, number - 1):
            return None
        if language.is_result(text):
            game.result, game.result_line = text, number
            if all(earlier.startswith(language.escape_mark) for earlier in game.text[start : number - 1]):
                game.fault(number, "file.game", "expected a statement, found the result line")
            return number
        # A line that is cut short in a comment still parses, so the next game may show only by its second tag.
        for index in (number - 1, number - 2):
            if index >= start and next_game_starts(game, index):
                self._cut_short(index, "the game is cut short, with no result line, and the next one starts here")
                return index
        if text:
            self._diagnose(number, depth, place)
        elif number < len(game.text) and game.text[number].startswith("["):
            self._cut_short(number - 1, "expected the game's result line, found an empty line")
            return number
        else:
            game.stop_at_problem_limit()
            game.fault(number, "file.game", "found an empty line in the body")
        return None

    def _cut_short(self, index: int, cause: str) -> None:
        if index not in self.game.problems:  # A problem on the line before is the cut itself.
            self.game.fault(index + 1, "file.game", cause)
        self.game.last_line = index + 1

    def _diagnose(self, number: int, depth: int, place: Place) -> None:
        language, text, words = self.language, self.game.text[number - 1], self.game.words_at(number)
        column = len(text) - len(words) + 1
        if fault := diagnose_layout(language, text, words):
            self._refuse(number, depth, fault)
        elif place is language.nowhere:
            cause = "this line is indented under a line that has no children, or by more than one level"
            self._refuse(number, depth, Diagnosis("nest.leaf", cause, column), is_only_misplaced=True)
        else:
            self.game.refused.append(RefusedLine(number, words, place))
            if elsewhere := language.anywhere.read(words):
                fault = misplaced(place, elsewhere.statement.name, column)
                self._refuse(number, depth, fault, is_only_misplaced=True)
            else:
                self._refuse(number, depth, diagnose_statement(language, place, text, column - 1))

    def _refuse(self, number: int, depth: int, fault: Diagnosis, is_only_misplaced: bool = False) -> None:
        """Report a bad line and go on. Misplaced lines after a bad line are caused by it, so are not reported."""
        self.game.stop_at_problem_limit()
        if self.refused_depth is None or not is_only_misplaced:
            self.game.fault(number, *fault)
        self.refused_depth = depth if self.refused_depth is None else min(depth, self.refused_depth)
        # What the bad line meant is unknown, so any statement may be its child.
        del self.parents[depth + 1 :]
        unknown = _Parent(self.language.anywhere, self.parents[-1].in_variation, [])
        self.parents += [unknown] * (depth + 2 - len(self.parents))
