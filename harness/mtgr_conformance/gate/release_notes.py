"""`spec diff`: the gate's comparison of two versions of the format, told as release notes."""

from pathlib import Path
from typing import NamedTuple

from mtgr_conformance import markdown
from mtgr_conformance.cases import load_suite
from mtgr_conformance.gate.amendments import links_as_written
from mtgr_conformance.gate.base import side_of
from mtgr_conformance.gate.changes import Classifier
from mtgr_conformance.gate.comparison import Comparison
from mtgr_conformance.gate.findings import FormatChange, gravest
from mtgr_conformance.gate.render import Passage, markdown_of, text_of, witness_lines
from mtgr_conformance.gate.report import Json, witness_json
from mtgr_conformance.spec import Item, Spec, load_spec
from mtgr_conformance.text import counted

NOTES_VERSION = 1


class _Decided(NamedTuple):
    change: FormatChange
    items: dict[str, Item]
    """Those that link it, of the decisions that take effect between the two versions."""


def release_notes(root: Path, first: str, second: str) -> Json:
    old, new = (load_suite(root, version=version) for version in (first, second))
    comparison = Comparison(side_of(old).seen_as(second), side_of(new))
    links = _items_between(old.spec, new.spec)
    changes = [
        _Decided(change, {item.id: item for item, linked in links if not linked.isdisjoint(change.linkable)})
        for change in Classifier(comparison).changes()
    ]
    groups: list[list[_Decided]] = []
    for change in changes:
        joined = [group for group in groups if any(_are_one(change, other, comparison) for other in group)]
        groups = [*(group for group in groups if group not in joined), [*(it for g in joined for it in g), change]]
    notes = sorted(map(_note, groups), key=lambda note: (not note["decisions"], str(note["decisions"])))
    return {"version": NOTES_VERSION, "from": first, "to": second, "changes": notes}


def _items_between(one: Spec, other: Spec) -> list[tuple[Item, set[str]]]:
    """Each with the requirements that it links."""
    names = one.versions.names
    start, end = sorted(names.index(spec.version) for spec in (one, other))
    specs = [load_spec(one.root, version=name) for name in names[start + 1 : end + 1]]
    decisions = [it for spec in specs for it in spec.decisions.values() if it.since == spec.version]
    accepted = (decision for decision in decisions if decision.status == "accepted")
    return [(item, links) for it in accepted for item, links in zip(it.items, links_as_written(it), strict=True)]


def _are_one(one: _Decided, other: _Decided, comparison: Comparison) -> bool:
    """To a reader, a new statement and its effect are one change, and so are the two halves of a rename."""
    first, second = one.change, other.change
    if first.records and second.records and (first.records <= second.records or second.records <= first.records):
        return True
    old, new = comparison.old.rules.keys(), comparison.new.rules.keys()
    subjects = {first.subject, second.subject}
    is_replaced = bool(subjects & (old - new) and subjects & (new - old))
    is_rename = is_replaced and len({subject.partition(".")[0] for subject in subjects}) == 1
    return not one.items.keys().isdisjoint(other.items) and (is_rename or not (first.records and second.records))


def _note(group: list[_Decided]) -> Json:
    class_ = gravest([it.change.class_ for it in group if it.change.witness] or [it.change.class_ for it in group])
    chief = next(it.change for it in group if it.change.class_ == class_)
    items = {name: item for it in group for name, item in it.items.items()}
    return {
        "class": class_,
        "subjects": list(dict.fromkeys([chief.subject, *(it.change.subject for it in group)])),
        "decisions": [{"item": name, "says": items[name].says} for name in sorted(items)],
        "witness": witness_json(chief.witness),
    }


def notes_as_text(notes: Json) -> str:
    return text_of(_title(notes), map(_passage, notes["changes"]), _summary(notes))


def notes_as_markdown(notes: Json) -> str:
    parts = [f"## {markdown.escape(_title(notes))}", markdown.escape(_summary(notes))]
    for change in notes["changes"]:
        heading = _passage(change).heading
        parts += [markdown_of(Passage(heading, [])), *map(markdown.escape, _decided(change))]
        parts += [markdown.code_block(witness_lines(change["witness"]))] if change["witness"] else []
    return "\n\n".join(parts)


def _passage(change: Json) -> Passage:
    heading = f"{change['class']}: {', '.join(change['subjects'])}"
    return Passage(heading, [*_decided(change), *witness_lines(change["witness"])])


def _decided(change: Json) -> list[str]:
    said = [f"Decision {it['item']}: {' '.join(it['says'].split())}" for it in change["decisions"]]
    return said or ["No accepted decision links it."]


def _title(notes: Json) -> str:
    return f"From {notes['from']} to {notes['to']}"


def _summary(notes: Json) -> str:
    classes = [change["class"] for change in notes["changes"]]
    counts = ", ".join(f"{classes.count(name)} {name}" for name in sorted(set(classes)))
    return f"{counted(len(classes), 'change')}: {counts}." if classes else "No answer changes."
