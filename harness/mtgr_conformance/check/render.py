"""The formats in which `check` prints. Each takes one file at a time, so memory does not grow with their number."""

import json
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mtgr_conformance.cases import suite_digest
from mtgr_conformance.check.findings import Excerpt, FileReport, Finding
from mtgr_conformance.text import counted, visible
from mtgr_conformance.version import VERSION

JSON_VERSION = 1
_STOPPED = "too many problems; the rest of the file was not read"


@dataclass
class Totals:
    strict: bool
    files: int = 0
    games: int = 0
    errors: int = 0
    warnings: int = 0
    unreadable: int = 0

    def add(self, report: FileReport) -> None:
        errors = sum(finding.severity == "error" for finding in report.findings)
        self.files += report.unreadable is None
        self.unreadable += report.unreadable is not None
        self.games += report.games
        self.errors += errors
        self.warnings += len(report.findings) - errors

    @property
    def failed(self) -> bool:
        return self.errors > 0 or (self.strict and self.warnings > 0)

    @property
    def certified(self) -> bool:
        return self.strict and not self.failed and not self.unreadable


class TextFormat:
    def start(self) -> Iterator[str]:
        yield from ()

    def file(self, report: FileReport) -> Iterator[str]:
        for finding in report.findings:
            yield visible(f"{report.name}:{finding.line}: {_heading(finding)}: {_message(finding)}")
            width = len(str(max(finding.line, finding.see.line if finding.see else 0)))
            for excerpt in sorted(filter(None, (finding.source, finding.see))):
                yield from _excerpt(excerpt, width)
        if report.stopped:
            yield visible(f"{report.name}: {_STOPPED}")

    def end(self, totals: Totals) -> Iterator[str]:
        found = f"{counted(totals.errors, 'error')}, {counted(totals.warnings, 'warning')}"
        unread = f"; {counted(totals.unreadable, 'file')} could not be read" * (totals.unreadable > 0)
        yield f"{counted(totals.games, 'game')} in {counted(totals.files, 'file')}: {found}{unread}"


class GitHubFormat(TextFormat):
    """Workflow commands, which GitHub Actions shows beside the lines."""

    def file(self, report: FileReport) -> Iterator[str]:
        name = _property(report.name)
        for finding in report.findings:
            place = f"file={name},line={finding.line}" + f",col={finding.column}" * bool(finding.column)
            see = f" (see line {finding.see.line})" if finding.see else ""
            yield f"::{finding.severity} {place},title={_property(_heading(finding))}::{_data(_message(finding) + see)}"
        if report.stopped:
            yield f"::notice file={name}::{_STOPPED}"


class JsonFormat(TextFormat):
    separator = ""

    def start(self) -> Iterator[str]:
        suite = json.dumps({"version": VERSION, "digest": suite_digest()})
        yield f'{{"version": {JSON_VERSION}, "suite": {suite}, "files": ['

    def file(self, report: FileReport) -> Iterator[str]:
        entry: dict[str, Any] = {"path": report.name, "games": report.games}
        entry["findings"] = [_finding_json(finding) for finding in report.findings]
        entry |= {key: value for key in ("stopped", "unreadable") if (value := getattr(report, key))}
        yield self.separator + json.dumps(entry)
        self.separator = ","

    def end(self, totals: Totals) -> Iterator[str]:
        keys = ("games", "errors", "warnings", "strict", "certified")
        yield "], " + json.dumps({key: getattr(totals, key) for key in keys})[1:]


FORMATS = {"text": TextFormat, "json": JsonFormat, "github": GitHubFormat}


def _heading(finding: Finding) -> str:
    return f"error[check {finding.check}]" if finding.severity == "error" else f"warning[{finding.requirement}]"


def _message(finding: Finding) -> str:
    return f"{finding.message} [{finding.requirement}]" if finding.severity == "error" else finding.message


def _excerpt(excerpt: Excerpt, width: int) -> Iterator[str]:
    yield f"  {excerpt.line:>{width}} | {visible(excerpt.text)}".rstrip(" " * (not excerpt.text))
    if excerpt.caret is not None:
        yield f"  {'':>{width}} | {' ' * sum(map(_cells, visible(excerpt.text[: excerpt.caret])))}^"


def _cells(char: str) -> int:
    return 0 if unicodedata.combining(char) else 2 if unicodedata.east_asian_width(char) in "WF" else 1


def _finding_json(finding: Finding) -> dict[str, Any]:
    members = finding._asdict()
    members["source"] = finding.source and finding.source.text
    members["see"] = finding.see and finding.see.line
    return {key: value for key, value in members.items() if value is not None}


def _data(text: str) -> str:
    return visible(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
