"""Splits a valid case into parts that can be left out, so that the rest can be sent to an adapter alone.

A part is a game, or one line inside a variation. Games do not affect each other, and a variation is neither checked
nor replayed, so what remains is still valid and its answers can be taken from the case's golden.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mtgr_conformance.cases import Case, Golden
from mtgr_conformance.runner.attempts import Attempt, Oracle, Responder
from mtgr_conformance.runner.compare import Difference, lines_of
from mtgr_conformance.runner.judging import Verdict
from mtgr_conformance.runner.protocol import Json


class Part(NamedTuple):
    line: int
    """The number of its first line, which identifies the part."""
    game: int
    """The index of the game that it is, or is in."""
    ancestors: tuple[int, ...] = ()
    """The lines that it cannot be sent without: its game's first line, and the variation's lines above it."""
    json: Json | None = None
    """The JSON of a line in a variation. A game has none."""


class Selection(NamedTuple):
    """A record made from some parts of a case, and where each piece of it came from."""

    case: Case
    golden: Golden
    lines: list[int]
    """The number that each line has in the whole case."""
    games: list[int]
    """The index that each game has in the whole document."""
    bodies: list[list[int]]
    """For each game, the index that each of its body items has in the whole document."""

    def renumbered(self, verdict: Verdict) -> Verdict:
        """Restate a verdict on this record in the whole case's line numbers and JSON paths."""
        line = verdict.line and _original([0, *self.lines], verdict.line)
        if verdict.problem:
            problem = verdict.problem._replace(line=line)
            verdict = verdict._replace(problem=problem, detail=str(problem))
        return verdict._replace(line=line, differences=[self._moved(found) for found in verdict.differences])

    def _moved(self, difference: Difference) -> Difference:
        match difference.steps:
            case ("games", int(game), "body", int(index), *rest) if game < len(self.games):
                item = _original(self.bodies[game], index)
                return difference._replace(steps=("games", self.games[game], "body", item, *rest))
            case ("games", int(game), *rest):
                return difference._replace(steps=("games", _original(self.games, game), *rest))
            case (int(game), *rest):
                return difference._replace(steps=(_original(self.games, game), *rest))
        return difference


def _original(numbers: Sequence[int], index: int) -> int:
    """An adapter may name a line or an item that does not exist. Such a number is left as it is."""
    return numbers[index] if 0 <= index < len(numbers) else index


class SplitCase:
    """The parts of a case that has failed, and a way to try any of them on the adapter. An invalid case has none."""

    def __init__(self, failure: Attempt, adapter: Responder, oracle: Oracle) -> None:
        self._failure, self._adapter, self._oracle = failure, adapter, oracle
        self._text = failure.case.data.split(b"\n")
        self._body_index: dict[int, int] = {}
        self._companions: dict[int, list[int]] = defaultdict(list)
        """The lines that are kept along with a line: the rest of a game, or the `)` of a `(`."""
        self.parts = list(self._find_parts(oracle.golden(failure.case))) if failure.case.kind == "valid" else []
        """In line order."""
        self._tried = {self._lines_for(self.without(failure.left_out)): failure}

    def without(self, lines: Collection[int]) -> list[Part]:
        """The parts that remain when those that start at these lines are dropped, with all that they contain."""
        return [part for part in self.parts if not any(line in lines for line in (part.line, *part.ancestors))]

    def attempt(self, parts: Iterable[Part]) -> Attempt:
        """Send only these parts, unless that has been done. The verdict uses the whole case's numbers."""
        kept = list(parts)
        if (lines := self._lines_for(kept)) not in self._tried:
            selection = self.select(kept)
            attempt = self._oracle.expecting(selection.golden).attempt(self._adapter, selection.case, self._failure.op)
            self._tried[lines] = attempt._replace(
                case=self._failure.case, verdict=selection.renumbered(attempt.verdict)
            )
        return self._tried[lines]

    def fails(self, parts: Iterable[Part]) -> bool:
        return self.attempt(parts).verdict.failed

    def select(self, parts: Sequence[Part]) -> Selection:
        golden = self._oracle.golden(self._failure.case)
        by_game: dict[int, list[Part]] = defaultdict(list)
        for part in parts:
            by_game[part.game].append(part)
        lines: list[int] = []
        games, bodies = [], []
        for index, its_parts in by_game.items():
            heads = self._lines_for(its_parts)
            numbers = sorted(line for head in heads for line in (head, *self._companions[head]))
            lines += [numbers[0] - 1, *numbers] if lines else numbers  # An empty line separates two games.
            bodies.append([self._body_index[number] for number in numbers if number in self._body_index])
            game = golden.document["games"][index]
            games.append(game | {"body": [game["body"][item] for item in bodies[-1]]})
        states = [state for index, state in enumerate(golden.states) if index in by_game]
        case = replace(self._failure.case, data=b"".join(self._text[number - 1] + b"\n" for number in lines))
        return Selection(case, Golden({"games": games}, states), lines, list(by_game), bodies)

    @staticmethod
    def _lines_for(parts: Iterable[Part]) -> frozenset[int]:
        return frozenset(line for part in parts for line in (part.line, *part.ancestors))

    def _find_parts(self, golden: Golden) -> Iterator[Part]:
        numbers = lines_of(self._failure.case.data, golden.document)
        first = 1
        for game, document in enumerate(golden.document["games"]):
            if "body" not in document or (last := numbers.get(("games", game, "result"))) is None:
                return  # The golden of a user's own case may not fit its record.
            yield Part(first, game)
            in_variations = set()
            above: list[tuple[int, int]] = []  # The depth and number of each variation line that encloses this one.
            for index, line in enumerate(document["body"]):
                number, depth = numbers["games", game, "body", index], line.get("depth", 0)
                self._body_index[number] = index
                if "ms" in line:
                    continue
                in_variations.add(number)
                statement = self._text[number - 1].lstrip(b"- ")
                if statement == b")":
                    self._companions[dict(above).get(depth, first)].append(number)
                above = [enclosing for enclosing in above if enclosing[0] < depth]
                # A bracket is not a part. It comes with the lines inside it, so no variation is ever left empty.
                if statement not in (b"(", b")"):
                    yield Part(number, game, (first, *dict(above).values()), line)
                if statement != b")":
                    above.append((depth, number))
            self._companions[first] += set(range(first + 1, last + 1)) - in_variations
            first = last + 2
