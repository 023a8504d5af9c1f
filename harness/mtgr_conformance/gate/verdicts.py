"""Holds each case to what its author wrote, and to the suite's guarantees about cases."""

from collections.abc import Iterator

from mtgr_conformance.cases import Case, FairAnswer, Golden, Suite
from mtgr_conformance.cases.records import changed_lines
from mtgr_conformance.problems import Problem, RecordError
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.record import SYNTAX
from mtgr_conformance.runner import is_right_problem, lowest_problems


def case_faults(suite: Suite, reference: Reference, case: Case) -> Iterator[str]:
    """Each way in which the case does not hold, its golden aside."""
    if not case.covers:
        yield "it covers no requirement"
    lint = reference.lint(case.data)
    doubts = reference.ambiguities(case.data)
    touched = sorted({note.requirement for note in doubts.open_points})
    if case.kind == "open":
        claimed = [name for name in case.covers if suite.spec.requirements[name].kind == "open"]
        if not claimed or not set(claimed) <= set(touched):
            yield f"it must cover an open point that it touches, and it touches {', '.join(touched) or 'none'}"
    elif touched:
        yield f"a binding case may touch no open point, and this touches {_listed(doubts.open_points[0])}"
    if case.kind == "valid" and lint.problems:
        yield f"it is written as valid, but has {_described(lint.problems[0])}"
    if case.kind == "invalid":
        yield from _invalid_faults(suite, reference, case, lint.problems)
        if doubts.before_syntax:
            yield f"before its syntax problem it has {_described(doubts.before_syntax[0])}"
    elif sorted((note.line, note.requirement) for note in lint.warnings) != sorted(case.warnings):
        wanted = ", ".join(f"{warning.requirement} at line {warning.line}" for warning in case.warnings)
        yield f"expected the warnings {wanted or 'none'}, found {', '.join(map(_listed, lint.warnings)) or 'none'}"
    if case.warnings and case.kind != "invalid" and (not case.neighbour or suite.cases[case.neighbour].warnings):
        yield "a case that warns is made `from` a valid one that does not"


def golden_of(reference: Reference, case: Case) -> Golden:
    return Golden(reference.parse(case.data), reference.replay(case.data))


def _invalid_faults(suite: Suite, reference: Reference, case: Case, problems: list[Problem]) -> Iterator[str]:
    if not case.neighbour or not _is_one_edit(suite.cases[case.neighbour].data, case.data):
        yield "an invalid case is one edit `from` a valid one: one line changed, added, removed or moved"
    if not _is_utf8(case.data) and case.fair != (FairAnswer(None, suite.spec.checks[SYNTAX].number),):
        yield "bytes that are not UTF-8 are a syntax problem at any line or none, so its one answer has `line: any`"
    if not problems:
        yield "it is written as invalid, but has no problem"
        return
    if _parses(reference, case.data) != case.parses:
        yield f"it is written as one that {'parses, but does not' if case.parses else 'does not parse, but does'}"
    first = lowest_problems(problems)
    if not is_right_problem(problems, case.fair):
        wanted = " or ".join(f"check {fair.check} at line {fair.line or 'any'}" for fair in case.fair)
        yield f"expected {wanted}, found {' and '.join(map(_described, first))}"
    elif case.parses and not {problem.requirement for problem in first} & set(case.covers):
        yield f"it fails by {first[0].requirement}, which it does not cover"


def _is_one_edit(before: bytes, after: bytes) -> bool:
    """One line changed, split, joined, added, removed or moved; or the end cut off; or the whole saved another way."""
    old, new = before.split(b"\n"), after.split(b"\n")
    went, came = changed_lines(before, after)
    gone, added = old[went.start - 1 : went.stop - 1], new[went.start - 1 : came.stop - 1]
    moved = added in (gone[1:] + gone[:1], gone[-1:] + gone[:-1])
    saved_otherwise = (
        after in (before.replace(b"\n", b"\r\n"), before.replace(b"\n", b"\r")) or after[:2] == b"\xff\xfe"
    )
    return (
        len(gone) + len(added) <= 3
        or moved
        or saved_otherwise
        or before.startswith(after)
        or _is_block(gone, len(old) - len(new))
    )


def _is_block(gone: list[bytes], fewer: int) -> bool:
    """A line that was removed together with the lines under it."""
    indents = [len(rest) - len(rest.lstrip(b" ")) for rest in (line.partition(b" ")[2] for line in gone)]
    return len(gone) == fewer and all(indent > indents[0] for indent in indents[1:])


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _parses(reference: Reference, data: bytes) -> bool:
    try:
        reference.parse(data)
    except RecordError:
        return False
    return True


def _described(problem: Problem) -> str:
    return f"check {problem.check} at line {problem.line} ({problem.requirement}: {problem.message})"


def _listed(note: tuple[int, str, str]) -> str:
    return f"{note[1]} at line {note[0]}"
