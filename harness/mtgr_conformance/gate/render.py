"""The gate's findings as JSON, and from that as text or as a pull request's comment."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mtgr_conformance import markdown
from mtgr_conformance.errors import Location
from mtgr_conformance.gate.findings import CLASSES, Change, Findings
from mtgr_conformance.text import counted, shortened, visible

VERSION = 1
SHOWN = 40
"""Of each list, for people. The JSON has all."""

Json = dict[str, Any]


def as_json(findings: Findings) -> Json:
    root = findings.root
    return {
        "version": VERSION,
        "passed": not findings.faults,
        "class": findings.class_,
        "base": {"commit": findings.base.id, "why": findings.base.why},
        "revision": dict(zip(("base", "now"), findings.revisions, strict=True)) if findings.revisions else None,
        "cases": findings.cases,
        "records_compared": findings.compared,
        "changes": [_change(change, root) for change in findings.changes or ()],
        "faults": [
            {**_place(it.where, root), "message": it.message, "add": it.remedy or None} for it in findings.faults
        ],
        "updated": [
            {"file": _file(it.path, root), "action": it.action, "differences": list(it.differences)}
            for it in findings.updates
        ],
    }


def as_text(report: Json) -> str:
    lines = [_base_line(report)]
    for update in report["updated"]:
        lines += [f"{update['action']} {update['file']}", *(f"    {it}" for it in update["differences"])]
    for change in report["changes"][:SHOWN]:
        lines += [
            "",
            f"{change['class']}: {change['subject']} ({_at(change)})",
            *(f"    {it}" for it in _about(change)),
        ]
    lines += [*_more(report["changes"], "change"), ""]
    for fault in report["faults"][:SHOWN]:
        lines += [f"{_at(fault)}: {fault['message']}", *([f"    {fault['add']}"] if fault["add"] else [])]
    lines += [*_more(report["faults"], "fault"), ""] if report["faults"] else []
    return "\n".join(map(visible, [*lines, _verdict(report)]))


def as_markdown(report: Json) -> str:
    parts = [f"### {markdown.escape(_verdict(report))}", markdown.escape(_base_line(report))]
    for change in report["changes"][:SHOWN]:
        parts.append(f"**{change['class']}**: {markdown.escape(change['subject'])} ({markdown.escape(_at(change))})")
        parts += [markdown.code_block(about)] if (about := list(_about(change))) else []
    parts += _more(report["changes"], "change")
    if faults := report["faults"]:
        rows = ((_at(it), f"{it['message']}: {it['add']}" if it["add"] else it["message"]) for it in faults[:SHOWN])
        parts += [markdown.table(("where", "fault"), rows), *_more(faults, "fault")]
    if updates := report["updated"]:
        cells = ((it["file"], it["action"], "; ".join(it["differences"])) for it in updates[:SHOWN])
        parts += [markdown.table(("golden", "was", "differences"), cells), *_more(updates, "golden")]
    return "\n\n".join(parts)


def _change(change: Change, root: Path) -> Json:
    witness = change.witness
    return {
        "subject": change.subject,
        "class": change.class_,
        **_place(change.where, root),
        "cases": list(change.cases),
        "digest": change.digest or None,
        "note": change.note or None,
        "witness": witness
        and {
            "text": witness.text,
            "line": witness.line,
            "what": witness.contrast.what,
            "before": witness.contrast.before,
            "after": witness.contrast.after,
            "context": list(witness.context),
            "base64": b64encode(witness.data).decode(),
        },
    }


def _about(change: Json) -> Iterator[str]:
    if witness := change["witness"]:
        yield f"this record {witness['what']}:"
        yield from (f"  {shortened(line)}" for line in witness["context"])
        yield f"before: {witness['before']}"
        yield f"after:  {witness['after']}"
    if change["cases"]:
        yield f"shown by {shortened(', '.join(change['cases']))}"
    if change["note"]:
        yield change["note"]


def _base_line(report: Json) -> str:
    counts = f"{counted(report['cases'], 'case')} checked, {counted(report['records_compared'], 'record')} compared"
    return f"Base: {report['base']['commit'][:7]}, {report['base']['why']}. {counts}."


def _verdict(report: Json) -> str:
    verdict = (
        "The gate passes" if report["passed"] else f"The gate fails, with {counted(len(report['faults']), 'fault')}"
    )
    if report["class"] is None:
        return f"{verdict}. Nothing can be compared until the files load and run."
    was, now = report["revision"].values()
    revision = f"Revision {now}" if was == now else f"Revision {was} to {now}"
    return f"{verdict}. The edit is {report['class']}: {CLASSES[report['class']]}. {revision}."


def _more(items: list[Json], noun: str) -> list[str]:
    return [f"And {counted(len(items) - SHOWN, f'more {noun}')}; `--format json` has all."] if items[SHOWN:] else []


def _at(item: Json) -> str:
    return f"{item['file']}:{item['line']}" if item["line"] else str(item["file"])


def _place(where: Location, root: Path) -> Json:
    return {"file": _file(where.path, root), "line": where.line}


def _file(path: Path, root: Path) -> str:
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
