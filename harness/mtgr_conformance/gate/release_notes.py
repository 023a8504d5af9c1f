"""`spec diff`: the gate's comparison of two versions of the format, written as release notes."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from mtgr_conformance import markdown
from mtgr_conformance.cases import load_suite
from mtgr_conformance.cases.records import retagged
from mtgr_conformance.gate.changes import changes_in
from mtgr_conformance.gate.comparison import Comparison
from mtgr_conformance.gate.findings import Change
from mtgr_conformance.gate.history import items_taking_effect
from mtgr_conformance.gate.render import ReportSection, text_of, witness_lines
from mtgr_conformance.gate.report import Json, witness_json
from mtgr_conformance.gate.side import side_of
from mtgr_conformance.gate.subjects import requirements_for
from mtgr_conformance.generate import Witness
from mtgr_conformance.spec import Spec, load_spec
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.text import counted, visible
from mtgr_conformance.upgrade import UpgradeError, Upgrader
from mtgr_conformance.upgrade.step import statement_of

NOTES_VERSION = 1
_CODE_SPAN_OR_TEXT = re.compile(r"(`[^`]+`)|[^`\s](?:[^`]*[^`\s])?|`")


def release_notes(root: Path, first: str, second: str) -> Json:
    old, new = (load_suite(root, version=version) for version in (first, second))
    comparison = Comparison(side_of(old, second), new)
    changes = changes_in(comparison)
    witnessed = {subject for change in changes for subject in change.subjects}
    changes += (Change([name], second, "unclassified", [], None) for name in comparison.edited if name not in witnessed)

    versions = old.spec.versions.names
    start, end = sorted(map(versions.index, (first, second)))
    specs = (load_spec(root, version=version) for version in versions[start + 1 : end + 1])
    items = [added for spec in specs for added in items_taking_effect(spec) if added.decision.status == "accepted"]
    upgrader = Upgrader(second, root)
    notes = []
    for change in changes:
        linkable = set().union(*(requirements_for(new.spec, subject) for subject in change.subjects))
        if linked_subjects := linkable.intersection(change.subjects):
            linkable = linked_subjects
        notes.append(
            {
                "class": change.class_,
                "subjects": change.subjects,
                "decisions": [{"item": item.id, "says": item.says} for _, item, links in items if links & linkable],
                "syntax": list(_syntax_changes(old.spec, new.spec, change.subjects)),
                **_upgrade(change.witness, comparison, first, upgrader),
                "witness": witness_json(change.witness),
            }
        )
    notes.sort(key=lambda note: (not note["decisions"], str(note["decisions"])))
    return {"version": NOTES_VERSION, "from": first, "to": second, "changes": notes}


def _syntax_changes(old: Spec, new: Spec, subjects: list[str]) -> Iterator[Json]:
    before, after = _syntaxes(old), _syntaxes(new)
    for name in subjects:
        if before.get(name) != after.get(name):
            yield {"requirement": name, "before": before.get(name), "after": after.get(name)}


def _syntaxes(spec: Spec) -> dict[str, str]:
    nodes = {definition.requirement: definition.node for definition in spec.definitions.values()}
    nodes |= {statement.requirement: statement.syntax for statement in spec.statements.values()}
    return {name: format_syntax(node) for name, node in nodes.items()}


def _upgrade(witness: Witness | None, comparison: Comparison, first: str, upgrader: Upgrader) -> Json:
    """The witness's line in each version, and what `upgrade` does with the witness when it is really run."""
    if witness is None:
        return {"line": None, "upgrade": None}
    line = _without_time(witness.text)
    if comparison.old.read(witness.data).states is None:
        is_valid_now = comparison.new.read(witness.data).states is not None
        says = f"has nothing to do, because no valid record of {first} has such a line"
        return {"line": {"before": None, "after": line} if is_valid_now else None, "upgrade": says}
    try:
        upgraded = upgrader.upgrade(retagged(witness.data, [upgrader.target], first))
    except UpgradeError as error:
        return {"line": {"before": line, "after": None}, "upgrade": f"refuses such a record: {error.reasons[0][1]}"}
    after = _without_time(witness._replace(data=upgraded).text)
    says = "leaves such a line as it is" if after == line else "rewrites such a line"
    return {"line": {"before": line, "after": after}, "upgrade": says}


def _without_time(line: str) -> str:
    is_tag = line.startswith("[")
    return line if is_tag else statement_of(line) or line


def notes_as_text(notes: Json) -> str:
    sections = (
        ReportSection(_heading(change), [*_sentences(change), *_details(change)]) for change in notes["changes"]
    )
    return text_of(_title(notes), sections, _summary(notes))


def notes_as_markdown(notes: Json) -> str:
    parts = [f"## {markdown.escape(_title(notes))}", markdown.escape(_summary(notes))]
    for change in notes["changes"]:
        parts += [f"### {markdown.escape(_heading(change))}", *map(_escape_around_code, _sentences(change))]
        if details := _details(change):
            parts.append(markdown.code_block(details))
    return "\n\n".join(parts)


def _escape_around_code(text: str) -> str:
    return _CODE_SPAN_OR_TEXT.sub(lambda part: part[1] or markdown.escape(part[0]), visible(text))


def _heading(change: Json) -> str:
    return f"{change['class']}: {', '.join(change['subjects'])}"


def _sentences(change: Json) -> list[str]:
    decided = [f"Decision {item['item']}: {' '.join(item['says'].split())}" for item in change["decisions"]]
    upgrade = [f"`upgrade` {change['upgrade']}."] if change["upgrade"] else []
    return [*(decided or ["No accepted decision links it."]), *upgrade]


def _details(change: Json) -> list[str]:
    """The witness is left out if the line before and after says the same."""
    pairs = [*(("syntax", syntax) for syntax in change["syntax"]), ("line", change["line"] or {})]
    lines = [
        f"{f'{what} {when}:':15}{pair[when]}" for what, pair in pairs for when in ("before", "after") if pair.get(when)
    ]
    is_plain = change["syntax"] and change["line"] and change["line"]["before"] != change["line"]["after"]
    return lines if is_plain else [*lines, *witness_lines(change["witness"])]


def _title(notes: Json) -> str:
    return f"From {notes['from']} to {notes['to']}"


def _summary(notes: Json) -> str:
    classes = Counter(change["class"] for change in notes["changes"])
    counts = ", ".join(f"{count} {name}" for name, count in sorted(classes.items()))
    return f"{counted(classes.total(), 'change')}: {counts}." if classes else "No answer changes."
