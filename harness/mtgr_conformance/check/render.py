"""The formats in which `check` prints. Each takes one file at a time, so memory does not grow with their number."""

import json
import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from mtgr_conformance.cases import suite_digest
from mtgr_conformance.check.coverage import SampleCoverage, never
from mtgr_conformance.check.findings import Excerpt, FileReport, Finding, Severity
from mtgr_conformance.files import PassedOver, count_passed_over
from mtgr_conformance.spec.lexer import STRING
from mtgr_conformance.text import counted, inert_json, visible
from mtgr_conformance.version import VERSION

JSON_VERSION = 1

_REPEATS_SHOWN = 3
_LINES_LISTED = 10
_ANNOTATIONS_SHOWN = 10
_SUMMARY_WIDTH = 120
_STOPPED = "too many problems; the rest of the file was not read"
_VALUES = re.compile(STRING + "|[0-9]+")
_MAY_BE_RECORDS = ("not a regular file", "unreachable")


@dataclass
class Totals:
    strict: bool
    passed_over: list[PassedOver]
    files: int = 0
    games: int = 0
    unreadable: int = 0
    found: Counter[Severity] = field(default_factory=Counter)
    coverage: SampleCoverage = field(default_factory=SampleCoverage)

    def add(self, report: FileReport) -> None:
        if report.unreadable:
            self.unreadable += 1
        else:
            self.files += 1
        self.games += report.games
        self.found.update(finding.severity for finding in report.findings)
        if report.coverage:
            self.coverage.add(report.coverage)

    @property
    def failed(self) -> bool:
        return self.found["error"] > 0 or (self.strict and self.found["warning"] > 0)

    @property
    def possible_records(self) -> list[PassedOver]:
        """Skipped paths that prevent a certificate: a pipe with a record's name, or a broken link to a folder."""
        return [item for item in self.passed_over if self.strict and item.reason in _MAY_BE_RECORDS]

    @property
    def certified(self) -> bool:
        return self.strict and not (self.failed or self.unreadable or self.possible_records)


class TextFormat:
    def __init__(self, verbose: bool = False) -> None:
        self.verbose = verbose

    def start(self) -> Iterator[str]:
        yield from ()

    def file(self, report: FileReport) -> Iterator[str]:
        shown, repeats = (report.findings, {}) if self.verbose else _split_repeats(report.findings)
        for finding in shown:
            yield from self.finding(report.name, finding)
        for first, alike in repeats.items():
            lines = ", ".join(str(finding.line) for finding in alike[:_LINES_LISTED])
            if len(alike) > _LINES_LISTED:
                lines += ", ..."
            what = f"{_heading(first)}{_cited(first)}, as on line {first.line},"
            yield visible(f"{report.name}: {what} is on {len(alike):,} more lines: {lines} (-v shows them)")
        if report.stopped:
            yield visible(f"{report.name}: {_STOPPED}")

    def finding(self, name: str, finding: Finding) -> Iterator[str]:
        yield visible(_sentence(name, finding))
        width = len(str(max(finding.line, finding.see.line if finding.see else 0)))
        for excerpt in sorted(filter(None, (finding.source, finding.see)), key=lambda excerpt: excerpt.line):
            yield from _excerpt(excerpt, width)

    def end(self, totals: Totals) -> Iterator[str]:
        if totals.strict and totals.coverage.totals["games"]:
            yield from _coverage_summary(totals.coverage, self.verbose)
        summary = f"{counted(totals.games, 'game')} in {counted(totals.files, 'file')}: "
        summary += f"{counted(totals.found['error'], 'error')}, {counted(totals.found['warning'], 'warning')}"
        if totals.found["note"]:
            summary += f", {counted(totals.found['note'], 'note')}"
        if totals.unreadable:
            summary += f"; {counted(totals.unreadable, 'file')} could not be read"
        if totals.passed_over:
            summary += f"; passed over {count_passed_over(totals.passed_over)}"
        yield summary


class GitHubFormat(TextFormat):
    """Workflow commands. GitHub shows only ten annotations of each severity, so later findings are plain text.

    Its log has only a command's message, so the message repeats the file and the line.
    """

    def __init__(self, verbose: bool = False) -> None:
        super().__init__(verbose)
        self.annotated: Counter[Severity] = Counter()

    def finding(self, name: str, finding: Finding) -> Iterator[str]:
        if self.annotated[finding.severity] == _ANNOTATIONS_SHOWN:
            yield from super().finding(name, finding)
            return
        self.annotated[finding.severity] += 1
        kind = "notice" if finding.severity == "note" else finding.severity
        column = f",col={finding.column}" if finding.column else ""
        place = f"file={_escape_property(name)},line={finding.line}{column}"
        see = f" (see line {finding.see.line})" if finding.see else ""
        title, message = _escape_property(_heading(finding)), _escape_message(_sentence(name, finding) + see)
        yield f"::{kind} {place},title={title}::{message}"


class JsonFormat(TextFormat):
    separator = ""

    def start(self) -> Iterator[str]:
        suite = json.dumps({"version": VERSION, "digest": suite_digest()})
        yield f'{{"version": {JSON_VERSION}, "suite": {suite}, "files": ['

    def file(self, report: FileReport) -> Iterator[str]:
        entry: dict[str, Any] = {"path": report.name, "games": report.games}
        entry["findings"] = [_finding_json(finding) for finding in report.findings if finding.severity != "note"]
        entry["touches"] = [_finding_json(finding) for finding in report.findings if finding.severity == "note"]
        if report.stopped:
            entry["stopped"] = True
        if report.unreadable:
            entry["unreadable"] = report.unreadable
        yield self.separator + inert_json(json.dumps(entry))
        self.separator = ","

    def end(self, totals: Totals) -> Iterator[str]:
        members = {
            "passed_over": [{"path": str(path), "reason": reason} for path, reason in totals.passed_over],
            "games": totals.games,
            "errors": totals.found["error"],
            "warnings": totals.found["warning"],
            "strict": totals.strict,
            "certified": totals.certified,
            "coverage": totals.coverage.to_json(),
        }
        yield "], " + inert_json(json.dumps(members)).removeprefix("{")


FORMATS = {"text": TextFormat, "json": JsonFormat, "github": GitHubFormat}


def _coverage_summary(coverage: SampleCoverage, verbose: bool) -> Iterator[str]:
    games, lines = counted(coverage.totals["games"], "game"), counted(coverage.totals["lines"], "line")
    yield f"Coverage: {games} and {lines}, {coverage.gap_share:.1%} of them in gaps, where checks are suspended"
    lists = {
        "waived": [f"{name} ({counted(count, 'game')})" for name, count in coverage.waived.items() if count],
        "never applied": never(coverage.applied),
        "statements never shown": never(coverage.statements),
        "rule causes never shown": never(coverage.rule_causes),
        "decision items never shown": never(coverage.decision_items),
    }
    for label, names in lists.items():
        if names:
            text = visible(f"{label}: {', '.join(names)}")
            yield textwrap.fill(
                text, _SUMMARY_WIDTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
            )
    if verbose:
        for name, times in coverage.applied.items():
            yield f"  {name}: applied {counted(times, 'time')}, waived in {counted(coverage.waived[name], 'game')}"


def _split_repeats(findings: list[Finding]) -> tuple[list[Finding], dict[Finding, list[Finding]]]:
    """Hide the later repeats of a finding. Findings are repeats if they differ only in strings and numbers.

    Returns the findings to show, and the hidden ones grouped under the first of their kind.
    """
    faults: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        faults.setdefault((finding.requirement, _VALUES.sub("", finding.message)), []).append(finding)
    repeats = {alike[0]: alike[_REPEATS_SHOWN:] for alike in faults.values() if len(alike) > _REPEATS_SHOWN + 1}
    left_out = {finding for alike in repeats.values() for finding in alike}
    return [finding for finding in findings if finding not in left_out], repeats


def _sentence(name: str, finding: Finding) -> str:
    return f"{name}:{finding.line}: {_heading(finding)}: {finding.message}{_cited(finding)}"


def _heading(finding: Finding) -> str:
    if finding.severity == "error":
        return f"error[check {finding.check}]"
    return f"{finding.severity}[{finding.requirement}]"


def _cited(finding: Finding) -> str:
    """The requirement of an error. A warning or a note has its requirement in its heading."""
    return f" [{finding.requirement}]" if finding.severity == "error" else ""


def _excerpt(excerpt: Excerpt, width: int) -> Iterator[str]:
    margin = f"  {excerpt.line:>{width}} |"
    yield f"{margin} {visible(excerpt.text)}" if excerpt.text else margin
    if excerpt.caret is not None:
        yield f"  {'':>{width}} | {' ' * sum(map(_cells, visible(excerpt.text[: excerpt.caret])))}^"


def _cells(char: str) -> int:
    """How many columns of a terminal the character takes."""
    if unicodedata.combining(char):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def _finding_json(finding: Finding) -> dict[str, Any]:
    members = finding._asdict()
    members["source"] = finding.source and finding.source.text
    members["see"] = finding.see and finding.see.line
    return {key: value for key, value in members.items() if value is not None}


def _escape_message(text: str) -> str:
    return visible(text).replace("%", "%25")


def _escape_property(text: str) -> str:
    return _escape_message(text).replace(":", "%3A").replace(",", "%2C")
