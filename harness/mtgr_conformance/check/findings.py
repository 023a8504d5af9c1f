"""What is wrong with one file, with the lines that show it."""

import sys
from pathlib import Path
from typing import Literal, NamedTuple

from mtgr_conformance.cases.records import RECORD_LIMIT
from mtgr_conformance.errors import InputError
from mtgr_conformance.files import read_bytes, read_stream
from mtgr_conformance.reference import Lint, Reference

STDIN = "-"
_STDIN_NAME = "<stdin>"
_SHOWN_WIDTH = 160


class Excerpt(NamedTuple):
    """A line of the record, or the part of a long one around the column."""

    line: int
    text: str
    caret: int | None
    """The index in `text` of what is at fault."""


class Finding(NamedTuple):
    severity: Literal["error", "warning"]
    line: int
    column: int | None
    check: int | None
    requirement: str
    message: str
    source: Excerpt | None
    see: Excerpt | None


class FileReport(NamedTuple):
    name: str
    games: int
    findings: list[Finding]
    stopped: bool = False
    """Whether it had so many syntax problems that the rest was not read."""
    unreadable: str | None = None


def read_record(path: str) -> bytes:
    if path != STDIN:
        return read_bytes(Path(path), RECORD_LIMIT)
    return read_stream(sys.stdin.buffer, RECORD_LIMIT, Path(_STDIN_NAME))


def check_file(reference: Reference, path: str) -> FileReport:
    try:
        return findings_of(path, reference.lint(read_record(path)))
    except InputError as error:
        return FileReport(path, 0, [], unreadable=str(error))


def findings_of(path: str, lint: Lint) -> FileReport:
    def excerpt(line: int | None, column: int | None = None) -> Excerpt | None:
        return _excerpt(line, lint.text[line - 1], column) if line and line <= len(lint.text) else None

    errors = [
        Finding(
            "error",
            p.line or 1,
            p.column,
            p.check,
            p.requirement or "",
            p.message,
            excerpt(p.line, p.column),
            excerpt(p.see),
        )
        for p in lint.problems
    ]
    warnings = [
        Finding("warning", n.line, None, None, n.requirement, n.message, excerpt(n.line), None) for n in lint.warnings
    ]
    findings = sorted(errors + warnings, key=lambda finding: finding.line)
    return FileReport(_STDIN_NAME if path == STDIN else path, lint.games, findings, lint.stopped)


def _excerpt(line: int, text: str, column: int | None) -> Excerpt:
    start = max((column or 0) - _SHOWN_WIDTH // 2, 0) if len(text) > _SHOWN_WIDTH else 0
    before, after = "..." * (start > 0), "..." * (len(text) > start + _SHOWN_WIDTH)
    caret = column - 1 - start + len(before) if column else None
    return Excerpt(line, before + text[start : start + _SHOWN_WIDTH] + after, caret)
