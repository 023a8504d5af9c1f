"""What may fairly be asked of another reader about a record that no author has looked at."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases import Case, ExpectedWarning, FairAnswer, Golden
from mtgr_conformance.cases.case import Kind
from mtgr_conformance.errors import Location
from mtgr_conformance.generate.games import endings
from mtgr_conformance.reference import Problem, RecordError, Reference
from mtgr_conformance.reference.record import Game, Record
from mtgr_conformance.reference.reference import SNAPSHOTS
from mtgr_conformance.runner import lowest_problems

TOPIC = "fuzz"

_LAYOUT = ("file", "tag", "variation")
"""Kinds of requirement whose faults have no one line: a missing tag, a file cut short, a bad byte reported first."""
_BLOCK_CHECKS = {1, 3, 4, 6, 7, 14, 18}
_NO_ONE_LINE = {16: {1, 2}, 17: {1, 3, 4, 5}}
"""Checks whose line is arguable, each with the others that may describe the same fault."""
_NAMES_NOTHING = {1, 3, 4}
"""A line that names no real player or object may fail any other check as well."""
_ALONG_WITH = {9: {13, 19}, 15: {4}}


class GeneratedCase(NamedTuple):
    """A record as a case, by the reference's answers."""

    case: Case
    golden: Golden | None

    def golden_of(self, case: Case) -> Golden:
        assert self.golden, "only a valid case's golden is asked for"
        return self.golden


class CaseMaker:
    def __init__(self, reference: Reference) -> None:
        self.reference = reference
        self.endings = endings(reference.spec)
        self.checks = {check.number for check in reference.spec.checks.values()}

    def strict_case(self, data: bytes, with_state: bool) -> GeneratedCase:
        """Just the reference's answers, which is quick. Only an adapter that gives another needs `fair_case`."""
        document = None
        try:
            document = self.reference.parse(data)
            states = self.reference.replay(data) if with_state else []
        except RecordError as error:
            problems = self.reference.validate(data) if with_state and document is None else error.problems
            fair = tuple(FairAnswer(it.line, it.check) for it in lowest_problems(problems))
            return GeneratedCase(_case(data, (), document is not None, fair, ()), None)
        return GeneratedCase(_case(data, (), True, (), ()), Golden(document, states))

    def fair_case(self, data: bytes) -> GeneratedCase | None:
        """None if a sound reader may answer as it likes."""
        reference, record = self.reference, self.reference.parser.read(data)
        lint = reference.lint(data)
        open_points, before_syntax, late_nonsense = reference.ambiguities(data)
        if open_points:
            return None
        if not lint.problems:
            warnings = tuple(ExpectedWarning(note.line, note.requirement) for note in lint.warnings)
            return GeneratedCase(
                _case(data, (), True, (), warnings), Golden(reference.parse(data), reference.replay(data))
            )
        line, checks = (None, self.checks) if before_syntax or late_nonsense else self._fair(record, lint.problems)
        covers = ((record.problems or lint.problems)[0].requirement or "",)
        fair = tuple(FairAnswer(line, check) for check in sorted(checks & self.checks))
        return GeneratedCase(_case(data, covers, not record.problems, fair, ()), None)

    def _fair(self, record: Record, problems: list[Problem]) -> tuple[int | None, set[int]]:
        """The one fair line or None for any, and the fair checks. In doubt, any rejection is fair."""
        anything = None, self.checks
        first, line = problems[0], problems[0].line or 0
        game = next((game for game in record.games if game.first_line <= line <= game.last_line), None)
        if game is None or any((it.requirement or "").partition(".")[0] in _LAYOUT for it in record.problems):
            return anything
        if record.problems and line <= game.first_line + len(game.tags):  # A tag that cannot be read is also missing.
            return anything
        # A streaming validator holds the Result tag against the ending as soon as it has read that.
        if any(it.statement.name in self.endings and it.number <= line for it in game.played):
            return (line, {2}) if [problem.check for problem in problems] == [2] else anything
        block = _block_around(game, line, ends_too=bool(record.problems))
        if record.problems:
            return anything if block or first != record.problems[0] else (line, {first.check})
        found = {problem.check for problem in problems}
        if found & _NO_ONE_LINE.keys():
            return (None, found | _NO_ONE_LINE[first.check]) if len(found) == 1 else anything
        if block:
            return (None, found | _BLOCK_CHECKS) if all(it.line in block for it in problems) else anything
        if any(problem.requirement == "check.top-order" for problem in problems):
            return anything
        here = {problem.check for problem in problems if problem.line == line}
        return line, self.checks if here & _NAMES_NOTHING else here.union(*(_ALONG_WITH.get(it, ()) for it in here))


def _block_around(game: Game, line: int, ends_too: bool) -> range:
    """The lines of the keyframe or `priority` block that holds the line or, with `ends_too`, that it may belong to."""
    start = end = 0
    for it in game.played:
        if it.place.parent in SNAPSHOTS:
            end = it.number
        elif it.number > line or (it.number == line and ends_too):
            break
        else:
            start = end = it.number if it.statement.name in SNAPSHOTS else 0
    return range(start, end + 1) if start else range(0)


def _case(
    data: bytes,
    covers: tuple[str, ...],
    parses: bool,
    fair: tuple[FairAnswer, ...],
    warnings: tuple[ExpectedWarning, ...],
) -> Case:
    name = f"{TOPIC}/{hashlib.sha256(data).hexdigest()[:12]}"
    kind: Kind = "invalid" if fair else "valid"
    golden = Path("golden", f"{name}.json")
    return Case(name, kind, "", covers, (), data, range(1, 2), None, parses, fair, warnings, Location(Path()), golden)
