"""Turns a generated record into a case that allows every answer that a sound reader may give."""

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
"""Readers may differ on the line of these kinds of problem, such as a missing tag or a file that is cut short."""
_BLOCK_CHECKS = {1, 3, 4, 6, 7, 14, 18}
"""The checks that can describe a problem in a keyframe, `priority` or `stack` block."""
_ARGUABLE_LINE = {16: {1, 2}, 17: {1, 3, 4, 5}}
"""Checks whose line is arguable, each with the others that may describe the same fault."""
_REFERENCE_CHECKS = {1, 3, 4}
"""A line that fails one of these may name no real player or object, and so may fail any other check as well."""
_RELATED_CHECKS = {9: {13, 19}, 15: {4}}
"""For a check, the others that can describe the same fault."""


class GeneratedCase(NamedTuple):
    """A record as a case, with the reference's answers."""

    case: Case
    golden: Golden | None

    def golden_of(self, case: Case) -> Golden:
        assert self.golden, "only a valid case's golden is asked for"
        return self.golden


class FairCaseMaker:
    def __init__(self, reference: Reference) -> None:
        self.reference = reference
        self.endings = endings(reference.spec)
        self.checks = {check.number for check in reference.spec.checks.values()}

    def strict_case(self, data: bytes, with_state: bool) -> GeneratedCase:
        """Allow only the reference's own answers. This is much quicker than `fair_case`."""
        document = None
        try:
            document = self.reference.parse(data)
            states = self.reference.replay(data) if with_state else []
        except RecordError as error:
            problems = self.reference.validate(data) if with_state and document is None else error.problems
            fair = tuple(FairAnswer(problem.line, problem.check) for problem in lowest_problems(problems))
            return GeneratedCase(_case(data, fair, parses=document is not None), None)
        return GeneratedCase(_case(data), Golden(document, states))

    def fair_case(self, data: bytes) -> GeneratedCase | None:
        """Allow every sound answer. Returns None if the record touches an open point."""
        reference, record = self.reference, self.reference.parser.read(data)
        lint = reference.lint(data)
        open_points, before_syntax, late_nonsense = reference.ambiguities(data)
        if open_points:
            return None
        if not lint.problems:
            warnings = tuple(ExpectedWarning(note.line, note.requirement) for note in lint.warnings)
            return GeneratedCase(_case(data, warnings=warnings), Golden(reference.parse(data), reference.replay(data)))
        line, checks = (None, self.checks) if before_syntax or late_nonsense else self._fair(record, lint.problems)
        covers = ((record.problems or lint.problems)[0].requirement or "",)
        fair = tuple(FairAnswer(line, check) for check in sorted(checks & self.checks))
        return GeneratedCase(_case(data, fair, parses=not record.problems, covers=covers), None)

    def _fair(self, record: Record, problems: list[Problem]) -> tuple[int | None, set[int]]:
        """Return the fair line (None for any line) and the fair checks. When in doubt, any rejection is fair."""
        anything = None, self.checks
        first, line = problems[0], problems[0].line or 0
        game = next((game for game in record.games if game.first_line <= line <= game.last_line), None)
        kinds = {(problem.requirement or "").partition(".")[0] for problem in record.problems}
        if game is None or kinds.intersection(_LAYOUT):
            return anything
        if record.problems and line <= game.first_line + len(game.tags):  # A tag that cannot be read is also missing.
            return anything
        # A streaming validator compares the Result tag with the ending as soon as it has read the ending.
        if any(played.statement.name in self.endings and played.number <= line for played in game.played):
            return (line, {2}) if [problem.check for problem in problems] == [2] else anything
        block = _block_around(game, line, include_next_line=bool(record.problems))
        # The standard is not known to say which of several faults comes first.
        several = any(problem.line != line for problem in problems)
        if record.problems:
            return anything if block or several or first != record.problems[0] else (line, {first.check})
        found = {problem.check for problem in problems}
        if found & _ARGUABLE_LINE.keys():
            return (None, found | _ARGUABLE_LINE[first.check]) if len(found) == 1 else anything
        if block:
            return (None, found | _BLOCK_CHECKS) if all(problem.line in block for problem in problems) else anything
        if several or any(problem.requirement == "check.top-order" for problem in problems):
            return anything
        if found & _REFERENCE_CHECKS:
            return line, self.checks
        return line, found.union(*(_RELATED_CHECKS.get(check, ()) for check in found))


def _block_around(game: Game, line: int, include_next_line: bool) -> range:
    """Return the lines of the keyframe or `priority` block that contains the line, if there is one.

    A line that does not parse may be meant for the block just before it, which `include_next_line` allows for.
    """
    start = end = 0
    for played in game.played:
        if played.place.parent in SNAPSHOTS:
            end = played.number
        elif played.number > line or (played.number == line and include_next_line):
            break
        else:
            start = end = played.number if played.statement.name in SNAPSHOTS else 0
    return range(start, end + 1) if start else range(0)


def _case(
    data: bytes,
    fair: tuple[FairAnswer, ...] = (),
    parses: bool = True,
    covers: tuple[str, ...] = (),
    warnings: tuple[ExpectedWarning, ...] = (),
) -> Case:
    name = f"{TOPIC}/{hashlib.sha256(data).hexdigest()[:12]}"
    kind: Kind = "invalid" if fair else "valid"
    golden = Path("golden", f"{name}.json")
    return Case(name, kind, "", covers, (), data, range(1, 2), None, parses, fair, warnings, Location(Path()), golden)
