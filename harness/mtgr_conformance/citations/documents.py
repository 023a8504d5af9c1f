"""The results of the `cr` commands as JSON, in the form of spec/schemas/cr.schema.json."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, get_args

from mtgr_conformance.citations.describe import section_of
from mtgr_conformance.citations.edition import Rule
from mtgr_conformance.citations.history import Event, History
from mtgr_conformance.citations.update import Move
from mtgr_conformance.citations.verify import Finding, Status

Json = dict[str, Any]

_VERSION = 1


def verification(findings: Sequence[Finding], date: str) -> Json:
    tally = Counter(finding.status for finding in findings)
    counts = {status: tally[status] for status in get_args(Status)}
    citations = [_finding(finding) for finding in findings]
    return _document("verify", date, ok=tally["ok"] == len(findings), counts=counts, citations=citations)


def moves(planned: Sequence[Move], date: str) -> Json:
    citations = [
        _finding(move.finding) | {"action": move.action} | ({"found": move.to.number} if move.to else {})
        for move in planned
    ]
    return _document("update", date, ok=all(move.to for move in planned), citations=citations)


def history(story: History) -> Json:
    first, last = story.versions[0], story.versions[-1]
    lost = {"edition": story.lost_in, "candidates": [rule.number for rule in story.candidates]}
    return _document(
        "history",
        last.edition.date,
        rule=last.number,
        editions=len(story.versions),
        earliest={"edition": first.edition.date, **_rule(first)},
        lost=lost if story.lost_in else None,
        renumberings=story.count("renumbered"),
        rewordings=story.count("reworded"),
        events=[_event(event) for event in story.events],
    )


def rules_and_citers(shown: Sequence[tuple[Rule, Sequence[Finding]]], date: str) -> Json:
    return _document("show", date, rules=[_cited_rule(rule, citers) for rule, citers in shown])


def _document(command: str, date: str, **members: Any) -> Json:
    return {"version": _VERSION, "command": command, "edition": date, **members}


def _rule(rule: Rule) -> Json:
    return {"rule": rule.number, "section": section_of(rule), "text": rule.text}


def _cited_rule(rule: Rule, citers: Sequence[Finding]) -> Json:
    citations = [finding.citation for finding in citers]
    return _rule(rule) | {
        "decisions": sorted({citation.decision for citation in citations if citation.decision}),
        "requirements": sorted({name for citation in citations for name in citation.requirements}),
        "citations": [_finding(finding) for finding in citers],
    }


def _event(event: Event) -> Json:
    common = {"kind": event.kind, "edition": event.after.edition.date, **_rule(event.after)}
    if event.kind == "reworded":
        return common | {"diff": event.diff}
    return common | {"from": event.before.number, "to": event.after.number, "from_section": section_of(event.before)}


def _finding(finding: Finding) -> Json:
    citation = finding.citation
    return {
        "name": citation.name,
        "decision": citation.decision,
        "rule": citation.rule,
        "cited_edition": citation.edition,
        "verified_edition": citation.verified.edition if citation.verified else None,
        "quote": citation.quote,
        "ours": citation.ours,
        "requirements": list(citation.requirements),
        "file": str(citation.where.path),
        "line": citation.where.line,
        "status": finding.status,
        "found": finding.found.number if finding.found else None,
        "candidates": [rule.number for rule in finding.candidates],
        "diff": finding.diff,
    }
