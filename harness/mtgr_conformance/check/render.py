"""The formats in which `check` prints. Each takes one file at a time, so memory does not grow with their number."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from mtgr_conformance.cases import suite_digest
from mtgr_conformance.check.findings import Excerpt, FileReport, Finding, Severity
from mtgr_conformance.files import PassedOver, count_passed_over
from mtgr_conformance.spec.lexer import STRING
from mtgr_conformance.text import counted, inert_json, visible
from mtgr_conformance.version import VERSION

JSON_VERSION = 1

_REPEATS_SHOWN = 3
_LINES_LISTED = 10
_ANNOTATIONS_SHOWN = 10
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

    def add(self, report: FileReport) -> None:
        self.files += report.unreadable is None
        self.unreadable += report.unreadable is not None
        self.games += report.games
        self.found.update(finding.severity for finding in report.findings)

    @property
    def failed(self) -> bool:
        return self.found["error"] > 0 or (self.strict and self.found["warning"] > 0)

    @property
    def gaps(self) -> list[PassedOver]:
        """What stands in the way of a certificate: a pipe named as a record, or a link that may be to a folder."""
        return [item for item in self.passed_over if self.strict and item.reason in _MAY_BE_RECORDS]

    @property
    def certified(self) -> bool:
        return self.strict and not (self.failed or self.unreadable or self.gaps)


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
            lines = ", ".join(str(it.line) for it in alike[:_LINES_LISTED]) + ", ..." * (len(alike) > _LINES_LISTED)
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
        found = totals.found
        counts = [counted(found[it], it) for it in ("error", "warning", "note") if found[it] or it != "note"]
        unread = f"; {counted(totals.unreadable, 'file')} could not be read" * (totals.unreadable > 0)
        passed = f"; passed over {count_passed_over(totals.passed_over)}" * bool(totals.passed_over)
        yield f"{counted(totals.games, 'game')} in {counted(totals.files, 'file')}: {', '.join(counts)}{unread}{passed}"


class GitHubFormat(TextFormat):
    """Workflow commands. GitHub logs only each one's message, and shows ten of a kind, so the rest are plain text."""

    def __init__(self, verbose: bool = False) -> None:
        super().__init__(verbose)
        self.annotated: Counter[Severity] = Counter()

    def finding(self, name: str, finding: Finding) -> Iterator[str]:
        if self.annotated[finding.severity] == _ANNOTATIONS_SHOWN:
            yield from super().finding(name, finding)
            return
        self.annotated[finding.severity] += 1
        kind = "notice" if finding.severity == "note" else finding.severity
        place = f"file={_property(name)},line={finding.line}" + f",col={finding.column}" * bool(finding.column)
        see = f" (see line {finding.see.line})" if finding.see else ""
        yield f"::{kind} {place},title={_property(_heading(finding))}::{_data(_sentence(name, finding) + see)}"


class JsonFormat(TextFormat):
    separator = ""

    def start(self) -> Iterator[str]:
        suite = json.dumps({"version": VERSION, "digest": suite_digest()})
        yield f'{{"version": {JSON_VERSION}, "suite": {suite}, "files": ['

    def file(self, report: FileReport) -> Iterator[str]:
        entry: dict[str, Any] = {"path": report.name, "games": report.games}
        entry["findings"] = [_finding_json(it) for it in report.findings if it.severity != "note"]
        entry["touches"] = [_finding_json(it) for it in report.findings if it.severity == "note"]
        entry |= {key: value for key in ("stopped", "unreadable") if (value := getattr(report, key))}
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
        }
        yield "], " + inert_json(json.dumps(members))[1:]


FORMATS = {"text": TextFormat, "json": JsonFormat, "github": GitHubFormat}


def _split_repeats(findings: list[Finding]) -> tuple[list[Finding], dict[Finding, list[Finding]]]:
    """The findings to show, and by its first the rest of each fault that many lines have with only other values."""
    faults: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        faults.setdefault((finding.requirement, _VALUES.sub("", finding.message)), []).append(finding)
    repeats = {alike[0]: alike[_REPEATS_SHOWN:] for alike in faults.values() if len(alike) > _REPEATS_SHOWN + 1}
    left_out = {finding for alike in repeats.values() for finding in alike}
    return [finding for finding in findings if finding not in left_out], repeats


def _sentence(name: str, finding: Finding) -> str:
    return f"{name}:{finding.line}: {_heading(finding)}: {finding.message}{_cited(finding)}"


def _heading(finding: Finding) -> str:
    return (
        f"error[check {finding.check}]" if finding.severity == "error" else f"{finding.severity}[{finding.requirement}]"
    )


def _cited(finding: Finding) -> str:
    """An error's requirement. The heading of any other finding has it."""
    return f" [{finding.requirement}]" if finding.severity == "error" else ""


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
