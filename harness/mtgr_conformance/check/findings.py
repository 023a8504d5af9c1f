"""Finds the records that a command line names, and checks each of them."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

from mtgr_conformance.cases.records import RECORD_LIMIT
from mtgr_conformance.check.coverage import SampleCoverage
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import PassedOver, files_below, read_bytes, read_stream, unreadable
from mtgr_conformance.reference import LimitError, Lint, Note, Problem, load_reference
from mtgr_conformance.spec import Spec
from mtgr_conformance.workers import available_cores, worker_pool

STDIN = "-"
SUFFIX = ".mtgr"

_STDIN_NAME = "<stdin>"
_SHOWN_WIDTH = 160
_FILES_PER_WORKER = 8
"""Starting a process for fewer files than this takes longer than checking them."""

Severity = Literal["error", "warning", "note"]

_reference = cache(load_reference)


class Excerpt(NamedTuple):
    """A line of the record, or the part of a long one around the column."""

    line: int
    text: str
    caret: int | None
    """The index in `text` where the fault is."""


class Finding(NamedTuple):
    """A failed check (an error), a broken rule for writers (a warning), or an open point or defect touched (a note)."""

    severity: Severity
    line: int
    column: int | None
    check: int | None
    requirement: str
    message: str
    source: Excerpt | None
    see: Excerpt | None
    """Another line that helps to explain the finding."""


class FileReport(NamedTuple):
    name: str
    games: int
    findings: list[Finding]
    stopped: bool = False
    """Whether the file had so many problems that the rest was not read."""
    unreadable: str | None = None
    """The error message, if the file could not be checked at all."""
    coverage: SampleCoverage | None = None


def find_records(paths: Iterable[str], passed_over: list[PassedOver]) -> list[str]:
    """The given files, and the records at any depth of the given folders. A file is listed only once."""
    found: list[str] = []
    for path in paths:
        if path == STDIN or not _is_folder(path):
            found.append(path)
        elif records := files_below(path, (SUFFIX,), passed_over):
            found += map(str, records)
        else:
            raise InputError(f"no {SUFFIX} file in this folder", Location(Path(path)))
    by_real_path: dict[str, str] = {}
    for path in found:
        by_real_path.setdefault(path if path == STDIN else os.path.realpath(path), path)
    return list(by_real_path.values())


def _is_folder(path: str) -> bool:
    try:
        return stat.S_ISDIR(os.stat(path).st_mode)  # noqa: PTH116  (Path("") would be the current folder)
    except OSError as error:
        raise unreadable(Path(path or "''"), error) from None


def read_record(path: str) -> bytes:
    if path != STDIN:
        return read_bytes(Path(path), RECORD_LIMIT)
    return read_stream(sys.stdin.buffer, RECORD_LIMIT, Path(_STDIN_NAME))


def check_files(paths: list[str], jobs: int | None, with_coverage: bool) -> Iterator[FileReport]:
    """Yield a report for each file, in order. Many files are checked on several cores."""
    _reference()  # Loading here reports a broken spec only once, and saves each forked worker from loading it.
    check_file = partial(_check_file, with_coverage=with_coverage)
    workers = min(jobs or available_cores(), len(paths) // _FILES_PER_WORKER)
    if workers < 2 or STDIN in paths:
        yield from map(check_file, paths)
        return
    with worker_pool(workers) as pool:
        yield from pool.map(check_file, paths, chunksize=_FILES_PER_WORKER)


def _check_file(path: str, with_coverage: bool) -> FileReport:
    reference = _reference()
    try:
        lint = reference.lint(read_record(path))
    except LimitError as error:
        return FileReport(name_of(path), 0, [], unreadable=str(past_limit(path, error)))
    except InputError as error:
        return FileReport(name_of(path), 0, [], unreadable=str(error))
    report = report_of(path, lint, reference.spec)
    return report._replace(coverage=SampleCoverage.of(lint.audits)) if with_coverage else report


def past_limit(path: str, error: LimitError) -> InputError:
    return InputError(error.cause, Location(Path(name_of(path)), error.line))


def report_of(path: str, lint: Lint, spec: Spec) -> FileReport:
    def excerpt(line: int | None, column: int | None = None) -> Excerpt | None:
        return _excerpt(line, lint.text[line - 1], column) if line and line <= len(lint.text) else None

    def error(problem: Problem) -> Finding:
        source, see = excerpt(problem.line, problem.column), excerpt(problem.see)
        line, requirement = problem.line or 1, problem.requirement or ""
        return Finding("error", line, problem.column, problem.check, requirement, problem.message, source, see)

    def remark(severity: Severity, note: Note, message: str) -> Finding:
        return Finding(severity, note.line, None, None, note.requirement, message, excerpt(note.line), None)

    findings = [
        *map(error, lint.problems),
        *(remark("warning", note, note.message) for note in lint.all_warnings),
        *(remark("note", note, _consequence(note, spec)) for note in lint.touches),
    ]
    findings.sort(key=lambda finding: finding.line)
    return FileReport(name_of(path), lint.games, findings, lint.stopped)


def _consequence(note: Note, spec: Spec) -> str:
    """What touching an open point or a defect means for the record's author."""
    if note.requirement.startswith("open."):
        return f"readers may accept or refuse this. {note.message}"
    defect = spec.requirements.get(note.requirement)  # A defect of another version is not in this spec.
    how = f": it {defect.data['upstream']}" if defect else ""
    return f"the standard's own parser gets this wrong{how}. The rule is: {note.message}"


def name_of(path: str) -> str:
    return _STDIN_NAME if path == STDIN else path


def _excerpt(line: int, text: str, column: int | None) -> Excerpt:
    start = max((column or 0) - _SHOWN_WIDTH // 2, 0) if len(text) > _SHOWN_WIDTH else 0
    before = "..." if start > 0 else ""
    after = "..." if len(text) > start + _SHOWN_WIDTH else ""
    caret = column - 1 - start + len(before) if column else None
    return Excerpt(line, before + text[start : start + _SHOWN_WIDTH] + after, caret)
