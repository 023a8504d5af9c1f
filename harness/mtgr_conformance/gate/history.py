"""Keeps the history of decisions: accepted text changes only with an erratum, and a basis only with a reason."""

from collections.abc import Iterator
from typing import NamedTuple

from mtgr_conformance.gate.base import Base
from mtgr_conformance.gate.edits import Edit
from mtgr_conformance.gate.findings import Fault
from mtgr_conformance.spec import Decision, Item, Spec
from mtgr_conformance.spec.yamlfile import YamlMapping, read_yaml

_SETTLED_STATUSES = ("accepted", "superseded")


class NewItem(NamedTuple):
    """An item of a decision, which may justify a change."""

    decision: Decision
    item: Item
    links: set[str]


def items_taking_effect(spec: Spec) -> list[NewItem]:
    """The items that may justify a difference between this version and the one before it."""
    decisions = (decision for decision in spec.decisions.values() if decision.since == spec.version)
    return [item for decision in decisions for item in _items(spec, decision)]


def items_since(base: Base, spec: Spec) -> list[NewItem]:
    """The items that the base had not accepted. An old item justifies nothing new."""
    settled = (old for old in base.decisions.values() if old["status"] in _SETTLED_STATUSES)
    old_ids = {item["id"] for old in settled for item in old["items"]}
    decisions = (new for new in spec.decisions.values() if any(item.id not in old_ids for item in new.items))
    return [new for decision in decisions for new in _items(spec, decision) if new.item.id not in old_ids]


def _items(spec: Spec, decision: Decision) -> Iterator[NewItem]:
    """The loader drops a link to a requirement that has ended, so we read the links from the file.

    Nothing can link a requirement that was deleted. Its reason under `retired` names the decision instead.
    """
    retired = {entry["id"] for entry in spec.format["retired"] if decision.id in entry["reason"]}
    for item, written in zip(decision.items, read_yaml(decision.where.path)["items"], strict=True):
        yield NewItem(decision, item, retired.union(written["requirements"]))


def history_faults(edits: list[Edit], base: Base, specs: list[Spec]) -> Iterator[Fault]:
    """`specs` has the working tree's spec in each version."""
    decisions = {name: decision for spec in specs for name, decision in spec.decisions.items()}
    accepted = [new for spec in specs for new in items_since(base, spec) if new.decision.status == "accepted"]
    for name, old in base.decisions.items():
        if old["status"] in _SETTLED_STATUSES and name in decisions:
            is_amended = any(name in new.item.amends and new.decision.id != name for new in accepted)
            own_edits = [edit for edit in edits if edit.kind == "decision" and edit.name == name]
            yield from _decision_faults(old, decisions[name], own_edits, is_amended)
    yield from _basis_faults(edits, accepted, list(decisions.values()))


def _decision_faults(old: YamlMapping, decision: Decision, edits: list[Edit], is_amended: bool) -> Iterator[Fault]:
    old_errata = [(erratum["date"], erratum["says"]) for erratum in old.get("errata", ())]
    errata = [(erratum.date, erratum.says) for erratum in decision.errata]
    if errata[: len(old_errata)] != old_errata:
        yield Fault(decision.where, f"the errata of decision {decision.id} never change; add a new one after them")
    for edit in edits:
        if edit.steps[:1] == ("citations",) and edit.steps[2:] in (("quote",), ("edition",)):
            cause = f"the {edit.steps[2]} of citation {decision.id}:{edit.steps[1]} never changes"
            yield Fault(edit.where, f"{cause}; `mtgr-conform cr update` records what the rule says now")
    unrecorded = [edit for edit in edits if _needs_erratum(edit, is_amended)]
    if unrecorded and len(errata) <= len(old_errata):
        what = ", ".join(dict.fromkeys(" ".join(edit.steps[1:] or edit.steps) for edit in unrecorded))
        cause = f"accepted decision {decision.id} was edited ({what}), so it needs a new entry under `errata`"
        yield Fault(unrecorded[0].where, cause, '- {date: "YYYY-MM-DD", says: ...}')


def _needs_erratum(edit: Edit, is_amended: bool) -> bool:
    """Every edit does, except for this project's own notes on the decision."""
    if edit.action in ("reordered", "moved"):
        return False
    match edit.steps:
        case ("errata", *_):
            return False
        case ("status",):
            return not (edit.after == "superseded" and is_amended)
        case ("items", _, "shown_by" | "unobservable", *_):
            return False
        case ("items", _, "requirements"):
            return edit.action != "added"
        case ("citations", _):
            return not (edit.action == "added" and edit.after.get("ours"))
        case ("citations", _, key, *_):
            return key == "ours"
    return True


def _basis_faults(edits: list[Edit], accepted: list[NewItem], decisions: list[Decision]) -> Iterator[Fault]:
    edits = [edit for edit in edits if edit.kind == "requirement"]
    explained = {edit.name for edit in edits if edit.steps == ("reason",) and edit.after}
    explained.update(*(new.links for new in accepted))
    in_full_text = {
        name
        for decision in decisions
        if decision.by == "standard" and decision.status == "accepted" and not decision.outcome_only
        for name in decision.requirements
    }
    for edit in edits:
        is_new = edit.action == "added" and not edit.steps
        basis = edit.after.get("basis") if is_new else edit.after if edit.steps == ("basis",) else None
        if basis == "decision" and edit.name not in in_full_text:
            cause = "so a decision of the maintainers whose full text is known must link it"
            yield Fault(edit.where, f"{edit.name} now has the basis `decision`, {cause}")
        elif basis and not is_new and edit.name not in explained:
            change = f"the basis of {edit.name} goes from `{edit.before}` to `{basis}`"
            yield Fault(edit.where, f"{change}; say why in its `reason`, or link it from a new decision")
