"""Checks that each case has the verdict that it claims, and keeps the guarantees of docs/cases.md."""

from collections.abc import Iterator

from mtgr_conformance.cases import Case, FairAnswer, Golden, Suite
from mtgr_conformance.cases.records import changed_lines, is_utf8
from mtgr_conformance.problems import Note, Problem
from mtgr_conformance.reference import Lint, Reference
from mtgr_conformance.reference.record import SYNTAX
from mtgr_conformance.runner import is_right_problem, lowest_problems


def case_faults(suite: Suite, reference: Reference, case: Case, lint: Lint | None = None) -> list[str]:
    """Each way in which the case does not hold, apart from its golden."""
    lint = lint or reference.lint(case.data)
    return [*verdict_faults(reference, case, lint), *_guarantee_faults(suite, reference, case)]


def golden_of(reference: Reference, case: Case) -> Golden:
    return Golden(reference.parser.parse(case.data), reference.replay(case.data))


def verdict_faults(reference: Reference, case: Case, lint: Lint) -> Iterator[str]:
    """Each way in which the reference does not give the case's verdict, apart from its golden."""
    points = [note for note in lint.touches if note.requirement.startswith("open.")]
    if case.kind == "open":
        touched = sorted({note.requirement for note in points})
        claimed = {name for name in case.covers if name.startswith("open.")}
        if not claimed or not claimed <= set(touched):
            yield f"it must cover an open point that it touches, and it touches {', '.join(touched) or 'none'}"
    elif points:
        yield f"a binding case may touch no open point, and this touches {_listed(points[0])}"
    if case.kind == "valid" and lint.problems:
        yield f"it is written as valid, but has {_described(lint.problems[0])}"
    elif case.kind == "invalid":
        yield from _invalid_faults(reference, case, lint.problems)
    else:
        yield from _warning_faults(case, lint)


def _warning_faults(case: Case, lint: Lint) -> Iterator[str]:
    """Most cases are fragments, so a rule for whole games counts only in a case that covers it."""
    found = [*lint.warnings, *(note for note in lint.whole_game_warnings if note.requirement in case.covers)]
    if sorted((note.line, note.requirement) for note in found) != sorted(case.warnings):
        wanted = ", ".join(f"{warning.requirement} at line {warning.line}" for warning in case.warnings)
        yield f"expected the warnings {wanted or 'none'}, found {', '.join(map(_listed, found)) or 'none'}"


def _guarantee_faults(suite: Suite, reference: Reference, case: Case) -> Iterator[str]:
    neighbour = suite.require(case.neighbour) if case.neighbour else None
    if not case.covers:
        yield "it covers no requirement"
    if case.kind != "invalid":
        if case.warnings and (not neighbour or neighbour.warnings):
            yield "a case that warns is made `from` a valid one that does not"
        return
    # The generator changes written cases in ways that keep their meaning, and may copy the faulty line as it does.
    if not case.derived and not (neighbour and _is_one_edit(neighbour.data, case.data)):
        yield "an invalid case is one edit `from` a valid one: one line changed, added, removed or moved"
    if not is_utf8(case.data) and case.fair != (FairAnswer(None, suite.spec.checks[SYNTAX].number),):
        yield "bytes that are not UTF-8 are a syntax problem at any line or none, so its one answer has `line: any`"
    if not case.parses and (earlier := reference.ambiguities(case.data).before_syntax):
        yield f"before its syntax problem it has {_described(earlier[0])}"


def _invalid_faults(reference: Reference, case: Case, problems: list[Problem]) -> Iterator[str]:
    if not problems:
        yield "it is written as invalid, but has no problem"
        return
    checks = reference.spec.checks.keys() - {SYNTAX}
    if all(problem.requirement in checks for problem in problems) != case.parses:
        yield f"it is written as one that {'parses, but does not' if case.parses else 'does not parse, but does'}"
    first = lowest_problems(problems)
    if not is_right_problem(problems, case.fair):
        yield f"expected {' or '.join(map(str, case.fair))}, found {' and '.join(map(_described, first))}"
    elif case.parses and not case.derived and not {problem.requirement for problem in first} & set(case.covers):
        yield f"it fails by {first[0].requirement}, which it does not cover"


def _is_one_edit(before: bytes, after: bytes) -> bool:
    """One line changed, split, joined, added, removed or moved; or the end cut off; or the whole saved another way."""
    old, new = before.split(b"\n"), after.split(b"\n")
    went, came = changed_lines(before, after)
    gone, added = old[went.start - 1 : went.stop - 1], new[went.start - 1 : came.stop - 1]
    moved = added in (gone[1:] + gone[:1], gone[-1:] + gone[:-1])
    saved_differently = (
        after in (before.replace(b"\n", b"\r\n"), before.replace(b"\n", b"\r")) or after[:2] == b"\xff\xfe"
    )
    return (
        len(gone) + len(added) <= 3
        or moved
        or saved_differently
        or before.startswith(after)
        or _is_block(gone, len(old) - len(new))
    )


def _is_block(gone: list[bytes], fewer: int) -> bool:
    """A line that was removed together with the lines under it."""
    indents = [len(rest) - len(rest.lstrip(b" ")) for rest in (line.partition(b" ")[2] for line in gone)]
    return len(gone) == fewer and all(indent > indents[0] for indent in indents[1:])


def _described(problem: Problem) -> str:
    return f"check {problem.check} at line {problem.line} ({problem.requirement}: {problem.message})"


def _listed(note: Note) -> str:
    return f"{note.requirement} at line {note.line}"
