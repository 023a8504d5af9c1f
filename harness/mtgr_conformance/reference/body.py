"""Reads a game's body: times, depth, nesting and variations."""

import re
from collections.abc import Iterable

from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.diagnosis import Diagnosis, diagnose_statement, misplaced
from mtgr_conformance.reference.language import Language, Line, Place, Rule, find_verb
from mtgr_conformance.reference.masking import NUMBER_START, masked
from mtgr_conformance.reference.record import PROBLEM_LIMIT, Game, Record, Refused, TooManyProblemsError
from mtgr_conformance.reference.values import read_milliseconds
from mtgr_conformance.spec import TOP
from mtgr_conformance.text import shortened

DIGIT_LIMIT = 100
"""Turning a longer run of digits into a number takes more than linear time."""

_LONG_RUN = re.compile(rf"[0-9][0-9]{{{DIGIT_LIMIT}}}")
_LONG_NUMBER = re.compile(rf"{NUMBER_START}[0-9]{{{DIGIT_LIMIT + 1}}}")
_FORM = "line.form"
_NOTHING: Fields = {}


class BodyReader:
    """Reads the bodies of one file. With `share`, a line or an ending that comes again is parsed once."""

    def __init__(self, language: Language, record: Record, share: bool) -> None:
        self.language = language
        self.record = record
        self.share = share
        self.seen: dict[str, Line] = {}
        self.endings: dict[str | None, dict[str, Fields]] = {rule.ending: {} for rule in language.rules.values()}
        self.places: list[Place] = []
        """What may stand at each depth."""
        self.variations: list[int] = []
        """The depth of each open `(`."""
        self.shaken: int | None = None
        """The depth of a bad line, until a line fits there again. Misplaced lines meanwhile follow from that one."""

    def read(self, game: Game, start: int) -> int:
        """Read from the line at index `start` through the result line, and give the index after it."""
        places = self.places = [self.language.places[TOP]]
        self.variations, self.shaken = [], None
        text, seen = self.record.text, self.seen
        last_time, ms, usual = None, None, True
        for number in range(start + 1, len(text) + 1):
            time, _, rest = (whole := text[number - 1]).partition(" ")
            if time != last_time:
                last_time, ms = time, self._milliseconds(time)
            if ms is not None and usual:
                line = seen.get(rest)
                if line is None or line.depth >= len(places) or line.place is not places[line.depth]:
                    line = self._read_new(whole, time, rest)
                if line is not None:
                    places[line.depth + 1 :] = line.rule.opens
                    game.numbers.append(number)
                    game.times.append(ms)
                    game.lines.append(line)
                    continue
            if (end := self._read_unusual(game, number, start, ms)) is not None:
                return end
            usual = not self.variations and self.shaken is None
        self.record.fault(len(text), "file.game", "the file ends without a result line")
        return len(text)

    def statement(self, text: str, start: int, place: Place, rules: Iterable[Rule] = ()) -> Line | None:
        """The statement after the space at `start`, if one of these rules, or else of the place, fits."""
        for rule in rules or place.rules:
            line = (rule.read or self.language.compile(rule))(text, start)
            if line is None:
                continue
            ending = (
                (self.endings[rule.ending].get(line.rest) or self._ending(rule, line.rest)) if line.rest else _NOTHING
            )
            if ending is not None:
                line.rule, line.place, line.ending = rule, place, ending
                return line
        return self.statement(text, start, place) if rules else None

    def _ending(self, rule: Rule, text: str) -> Fields | None:
        ending = self.language.read_whole(rule.ending, text, " ") if rule.ending else None
        if ending and self.share:
            self.endings[rule.ending][text] = ending
        return ending

    def _milliseconds(self, time: str) -> int | None:
        return read_milliseconds(time) if self.language.is_time(time) and not _has_long_number(time) else None

    def _read_new(self, text: str, time: str, rest: str) -> Line | None:
        indent, verb = find_verb(rest, 0).groups()
        depth, uneven = divmod(len(indent), self.language.indent)
        if uneven or depth >= len(self.places) or (len(rest) > DIGIT_LIMIT and _has_long_number(rest)):
            return None
        place = self.places[depth]
        line = self.statement(text, len(time) + len(indent), place, place.by_verb.get(verb, ()))
        if line is not None:
            line.depth = depth
            if self.share:
                self.seen[rest] = line
        return line

    def _read_unusual(self, game: Game, number: int, start: int, ms: int | None) -> int | None:
        """Any line but a sound, timed one outside variations. Gives the index after the game, if it ends here."""
        record = self.record
        text = record.text[number - 1]
        if len(record.problems) >= PROBLEM_LIMIT:
            raise TooManyProblemsError
        if self.language.is_result(text):
            game.result, game.result_line = text, number
            self._check_not_empty(game, start)
            return number
        if not text:
            if number < len(record.text) and record.text[number].startswith("["):
                record.fault(number, "file.game", "expected the game's result line, found an empty line")
                return number - 1
            record.fault(number, "file.game", "found an empty line in the body")
        elif not text.startswith(self.language.escape_mark):
            self._read_with_care(game, number, text, ms)
        return None

    def _check_not_empty(self, game: Game, start: int) -> None:
        if game.lines:
            return
        body = self.record.text[start : game.result_line - 1]
        if all(text.startswith(self.language.escape_mark) for text in body):
            self.record.fault(game.result_line, "file.game", "expected a statement, found the result line")
            if body:
                self.record.touch(start + 1, "open.only-escape-body")

    def _read_with_care(self, game: Game, number: int, text: str, ms: int | None) -> None:
        language = self.language
        time, _, rest = text.partition(" ")
        statement = rest.lstrip(" ")
        depth, uneven = divmod(len(rest) - len(statement), language.indent)
        bracket = language.brackets.get(statement)
        closes = bracket is language.closer and self._close(depth)
        while not closes and self.variations and self.variations[-1] >= depth:
            self.variations.pop()
        place = self.places[depth] if depth < len(self.places) else None
        fault = self._layout_fault(text, time, statement, bool(uneven), ms)
        line = None
        if not fault and place:
            line = _bracket_line(bracket, place, depth) if bracket else self._read_new(text, time, rest)
        follows = False
        if not fault and not line:
            fault, follows = self._statement_fault(game, number, text, statement, place)
        if not fault and bracket is language.closer and not closes:
            fault, follows = (
                Diagnosis("variation.brackets", f"this `{statement}` closes no variation at its depth"),
                True,
            )
        if not fault and (ms is None) != bool(bracket or self.variations):
            fault, follows = self._time_fault(time, ms), True
        self._open(depth, line, bracket is language.opener)
        if fault:
            self._refuse(number, depth, fault, follows)
        elif line:
            self._accept(game, number, ms, line)

    def _close(self, depth: int) -> bool:
        """Close the variation at this depth, and any left open inside it."""
        while self.variations and self.variations[-1] > depth:
            self.variations.pop()
        return bool(self.variations) and self.variations[-1] == depth and self.variations.pop() == depth

    def _open(self, depth: int, line: Line | None, variation: bool) -> None:
        places, anywhere = self.places, self.language.anywhere
        places += [anywhere] * (depth + 1 - len(places))
        if variation:
            self.variations.append(depth)
        places[depth + 1 :] = (places[depth],) if variation else line.rule.opens if line else (anywhere,)

    def _accept(self, game: Game, number: int, ms: int | None, line: Line) -> None:
        if self.shaken is not None and line.depth <= self.shaken:
            self.shaken = None
        if ms is None:
            game.variations.append((number, line))
        else:
            game.numbers.append(number)
            game.times.append(ms)
            game.lines.append(line)

    def _refuse(self, number: int, depth: int, fault: Diagnosis, follows: bool) -> None:
        if not (follows and self.shaken is not None):
            self.record.fault(number, *fault)
        self.shaken = depth if self.shaken is None else min(depth, self.shaken)

    def _layout_fault(self, text: str, time: str, statement: str, uneven: bool, ms: int | None) -> Diagnosis | None:
        spec = self.language.spec
        if _has_long_number(text):
            return Diagnosis(_FORM, f"a number has more than the limit of {DIGIT_LIMIT} digits")
        if ms is None and time != self.language.no_time:
            requirement = spec.definitions[spec.setting("time")].requirement
            found = f"`{shortened(time, 40)}`" if time else "a space"
            return Diagnosis(requirement, f"expected a time such as 12:05 or a result, found {found}", 1)
        if not statement:
            return Diagnosis(_FORM, "expected a statement, found the end of the line", len(text) + 1)
        if uneven:
            column = len(text) - len(statement) + 1
            cause = f"expected one space after the time and {self.language.indent} for each level of depth"
            return Diagnosis(_FORM, f"{cause}, found {column - len(time) - 1} in all", column)
        return None

    def _statement_fault(
        self, game: Game, number: int, text: str, statement: str, place: Place | None
    ) -> tuple[Diagnosis, bool]:
        """Why the statement does not fit, and whether it is sound in itself and only misplaced."""
        if place is None:
            cause = "this line is indented under a line that has no children, or by more than one level"
            return Diagnosis("nest.leaf", cause, len(text) - len(statement) + 1), True
        game.refused.append(Refused(number, statement, place))
        start = len(text) - len(statement) - 1
        if elsewhere := self.statement(text, start, self.language.anywhere):
            return misplaced(self.language, place, elsewhere.rule.name)._replace(column=start + 2), True
        return diagnose_statement(self.language, place, text, start), False

    def _time_fault(self, time: str, ms: int | None) -> Diagnosis:
        no_time = self.language.no_time
        cause = "expected a time outside a variation" if ms is None else f"expected `{no_time}` in a variation"
        return Diagnosis(self.language.spec.holder("no_time").id, f"{cause}, found `{time}`", 1)


def _bracket_line(rule: Rule, place: Place, depth: int) -> Line:
    line = Line()
    line.rule, line.place, line.depth = rule, place, depth
    line.fields, line.ending, line.refs, line.ids = {"type": rule.type}, _NOTHING, [], []
    return line


def _has_long_number(text: str) -> bool:
    return bool(len(text) > DIGIT_LIMIT and _LONG_RUN.search(text) and _LONG_NUMBER.search(masked(" " + text)))
