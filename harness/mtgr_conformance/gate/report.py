"""The gate's result as JSON, from which its text and Markdown are made."""

import json
from base64 import b64encode
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from mtgr_conformance.cases.records import common_start
from mtgr_conformance.errors import Location
from mtgr_conformance.gate.edits import Edit
from mtgr_conformance.gate.findings import GateResult
from mtgr_conformance.generate import Witness
from mtgr_conformance.text import shortened

REPORT_VERSION = 2
_SHORT_TEXT = 60

Json = dict[str, Any]


def as_json(result: GateResult) -> Json:
    def place(where: Location) -> Json:
        return {"file": _relative(where.path, result.root), "line": where.line}

    def named(edit: Edit) -> Json:
        return place(edit.where) | {"kind": edit.kind, "subject": edit.name, "key": "/".join(edit.steps)}

    return {
        "version": REPORT_VERSION,
        "passed": not result.faults,
        "class": result.class_,
        "base": {"commit": result.base.id, "why": result.base.why},
        "revision": dict(zip(("base", "now"), result.revisions, strict=True)) if result.revisions else None,
        "format_versions": [
            {"name": name, "draft": draft, "follows": follows, "class": class_}
            for name, draft, follows, class_ in result.versions
        ],
        "cases": result.cases,
        "records_compared": result.compared,
        "sentences": [named(edit) | _sentence(edit, result.examples) for edit in result.edits if edit.is_sentence],
        "edits": [named(edit) | {"what": _what(edit)} for edit in result.edits if not edit.is_sentence],
        "code": result.code,
        "unwitnessed": result.unwitnessed,
        "changes": [
            {"subjects": subjects, "class": class_, "format_version": version, "cases": cases}
            | {"witness": witness_json(witness)}
            for subjects, version, class_, cases, witness in result.changes
        ],
        "lost_cases": [
            place(case.where)
            | {"case": case.id, "format_version": case.version, "how": case.how, "made_from": case.made_from}
            | {"weakened": case.is_weakened, "item": case.item}
            for case in result.lost_cases
        ],
        "faults": [
            place(fault.where) | {"message": fault.message, "add": fault.remedy or None, "case": fault.case or None}
            for fault in result.faults
        ],
        "updated": [
            {"file": _relative(path, result.root), "action": action, "differences": differences}
            for path, action, differences in result.updates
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


def _sentence(edit: Edit, examples: dict[str, list[str]]) -> Json:
    owner = edit.steps[1] if edit.steps[0] == "items" else edit.name
    diff = _word_diff(edit.before or "", edit.after or "")
    return {"before": edit.before, "after": edit.after, "diff": diff, "example": examples.get(owner, [])}


def _word_diff(before: str, after: str) -> str:
    """As git writes one: `Times [-never-] {+may+} decrease.`"""
    old, new = before.split(), after.split()
    parts = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        went, came = " ".join(old[start:end]), " ".join(new[new_start:new_end])
        parts += [went] if tag == "equal" else [went and f"[-{went}-]", came and f"{{+{came}+}}"]
    return " ".join(filter(None, parts))


def _what(edit: Edit) -> str:
    """What happened to the value, in one line."""
    if edit.action == "changed":
        return " -> ".join(map(_shown, _from_first_difference(edit.before, edit.after)))
    if edit.action == "moved":
        return f"moved from {edit.before}"
    if edit.action in ("added", "removed"):
        value = edit.after if edit.action == "added" else edit.before
        if isinstance(value, dict):  # Its description is more useful than its first few keys.
            value = next((value[key] for key in ("says", "title", "about") if key in value), value)
        return edit.action if edit.kind == "golden" and not edit.steps else f"{edit.action} {_shown(value)}"
    return "reordered" if edit.action == "reordered" else "edited in its comments, layout or order"


def _from_first_difference(before: Any, after: Any) -> tuple[Any, Any]:
    """Drop a long common start from two texts, so that shortening them does not hide the edit."""
    if not (isinstance(before, str) and isinstance(after, str)):
        return before, after
    start = common_start(before, after) - _SHORT_TEXT
    return (f"...{before[start:]}", f"...{after[start:]}") if start > 0 else (before, after)


def _shown(value: Any) -> str:
    return shortened(json.dumps(value, ensure_ascii=False), 160)


def _relative(path: Path, root: Path) -> str:
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
