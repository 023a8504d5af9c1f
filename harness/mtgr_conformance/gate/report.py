"""The gate's result as JSON, from which its text and Markdown are made."""

import json
from base64 import b64encode
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from mtgr_conformance.errors import Location
from mtgr_conformance.gate.edits import Edit
from mtgr_conformance.gate.findings import FormatChange, GateResult, Sentence
from mtgr_conformance.gate.sentences import word_diff
from mtgr_conformance.generate import Witness
from mtgr_conformance.text import shortened

REPORT_VERSION = 1

Json = dict[str, Any]


def as_json(result: GateResult) -> Json:
    root = result.root
    return {
        "version": REPORT_VERSION,
        "passed": not result.faults,
        "class": result.class_,
        "base": {"commit": result.base.id, "why": result.base.why},
        "revision": dict(zip(("base", "now"), result.revisions, strict=True)) if result.revisions else None,
        "format_versions": [
            {"name": it.name, "draft": it.draft, "follows": it.follows, "class": result.class_in(it.name)}
            for it in result.versions
        ],
        "cases": result.cases,
        "records_compared": result.compared,
        "sentences": [_sentence(sentence, root) for sentence in result.sentences],
        "edits": [
            {**_place(it.where, root), "kind": it.kind, "subject": it.name, "key": _key(it), "what": _what(it)}
            for it in result.edits
        ],
        "code": result.code,
        "changes": [_change(change, root) for change in result.changes],
        "weakened": [
            {**_place(it.where, root), "case": it.case, "format_version": it.version, "how": it.how, "item": it.item}
            for it in result.weakenings
        ],
        "mutants": result.mutants and result.mutants._asdict(),
        "faults": [
            {**_place(it.where, root), "message": it.message, "add": it.remedy or None, "group": it.group or None}
            for it in result.faults
        ],
        "updated": [
            {"file": _file(it.path, root), "action": it.action, "differences": it.differences, "cause": it.cause}
            for it in result.updates
        ],
    }


def witness_json(witness: Witness | None) -> Json | None:
    return witness and {
        "text": witness.text,
        "line": witness.line,
        "what": witness.contrast.what,
        "before": witness.contrast.before,
        "after": witness.contrast.after,
        "context": list(witness.context),
        "base64": b64encode(witness.data).decode(),
    }


def _change(change: FormatChange, root: Path) -> Json:
    return {
        "subject": change.subject,
        "class": change.class_,
        "format_version": change.version,
        "by_code": change.by_code,
        **_place(change.where, root),
        "cases": list(change.cases),
        "digest": change.digest or None,
        "note": change.note or None,
        "witness": witness_json(change.witness),
    }


def _sentence(sentence: Sentence, root: Path) -> Json:
    edit = sentence.edit
    return {
        **_place(edit.where, root),
        "kind": edit.kind,
        "subject": edit.name,
        "key": _key(edit),
        "before": edit.before,
        "after": edit.after,
        "diff": word_diff(edit.before or "", edit.after or ""),
        "example": sentence.example,
    }


def _key(edit: Edit) -> str:
    return "/".join(edit.steps)


def _what(edit: Edit) -> str:
    """What happened to the value, in one line."""
    if edit.action == "changed":
        return " -> ".join(map(_shown, _differing_parts(edit.before, edit.after)))
    if edit.action == "moved":
        return f"moved from {edit.before}"
    if edit.action in ("added", "removed"):
        value = edit.after if edit.action == "added" else edit.before
        if isinstance(value, dict):  # What it says of itself is more use than its first few keys.
            value = next((value[key] for key in ("says", "title", "about") if key in value), value)
        return edit.action if edit.kind == "golden" and not edit.steps else f"{edit.action} {_shown(value)}"
    return "reordered" if edit.action == "reordered" else "edited in its comments or layout"


def _differing_parts(before: Any, after: Any) -> tuple[Any, Any]:
    """Of two long texts, the lines or else the words that differ, so that shortening them does not hide the edit."""
    if not (isinstance(before, str) and isinstance(after, str)) or max(len(before), len(after)) <= 60:
        return before, after
    gap = "\n" if "\n" in before.strip() else " "
    old, new = before.split(gap), after.split(gap)
    blocks = [it for it in SequenceMatcher(None, old, new).get_opcodes() if it[0] != "equal"]
    start, old_end, new_end = blocks[0][1], blocks[-1][2], blocks[-1][4]
    if start and start in (old_end, new_end):  # Something was only added or dropped, so show what it follows.
        start -= 1
    return gap.join(old[start:old_end]), gap.join(new[start:new_end])


def _shown(value: Any) -> str:
    return shortened(json.dumps(value, ensure_ascii=False), 160)


def _place(where: Location, root: Path) -> Json:
    return {"file": _file(where.path, root), "line": where.line}


def _file(path: Path, root: Path) -> str:
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
