"""What an edit needs beside itself: retired IDs noted, a decision, cases, and a step of the revision."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

from mtgr_conformance.cases import Suite
from mtgr_conformance.cases.derived import is_derived
from mtgr_conformance.gate.amendments import Amendments
from mtgr_conformance.gate.base import Base
from mtgr_conformance.gate.edits import Edit
from mtgr_conformance.gate.findings import FormatChange, GateFault, Weakening, entry_to_add
from mtgr_conformance.spec import Decision, Item, Spec
from mtgr_conformance.text import counted, shortened

_PARTS = ("items", "rejected", "ruled_out")


def identity_faults(
    edits: list[Edit], base: Base, suites: list[Suite], changes: list[FormatChange]
) -> Iterator[GateFault]:
    """An ID is permanent: it goes only with a note, never comes back, and does not pass to another case."""
    format_ = suites[0].spec.format
    retired = {entry["id"]: entry.where("id") for entry in format_["retired"]}
    present = {name: what for suite in suites for name, what in _ids(suite)}
    for name, what in _removed(edits):
        # Retiring a decision retires its items. A case that a rule no longer derives is judged as weakened.
        is_noted = name in retired or (what == "item" and name.partition(".")[0] in retired)
        if not (name in present or is_noted or (what == "case" and is_derived(name))):
            cause = f"the {what} {name} has gone; note it under `retired`"
            yield GateFault(format_.where("retired"), cause, entry_to_add(id=name))
    for name in (entry["id"] for entry in base.format["retired"] if entry["id"] not in retired):
        yield GateFault(format_.where("retired"), f"{name} has gone from `retired`, where an ID stays for good")
    for name in (name for name in retired if name in present):
        yield GateFault(retired[name], f"{name} is retired, and yet a {present[name]} has that ID")
    shown = {name for change in changes for name in change.cases}
    for edit in (it for it in edits if it.kind == "case" and it.steps == ("verdict",)):
        if {edit.before, edit.after} == {"valid", "invalid"} and edit.name not in shown:
            cause = f"case {edit.name} was {edit.before} and is now {edit.after}, though no change to the format shows"
            yield GateFault(edit.where, f"{cause} in it; retire it, and give the new case an ID of its own")


def _ids(suite: Suite) -> Iterator[tuple[str, str]]:
    yield from ((name, "requirement") for name in suite.spec.requirements)
    yield from ((name, "case") for name in suite.files.ids)
    for decision in suite.spec.decisions.values():
        yield decision.id, "decision"
        yield from ((name, "item") for name in decision.part_ids)


def _removed(edits: list[Edit]) -> Iterator[tuple[str, str]]:
    for edit in (edit for edit in edits if edit.action == "removed"):
        if edit.kind in ("requirement", "case", "decision") and not edit.steps:
            yield edit.name, edit.kind
        elif edit.kind == "decision" and edit.steps[0] in _PARTS and len(edit.steps) <= 2:
            yield from ((part["id"], "item") for part in (edit.before if len(edit.steps) == 1 else [edit.before]))


def version_faults(base: Base, spec: Spec) -> Iterator[GateFault]:
    """Users certify for a released version, so it stays. A new one comes after all of those."""
    was, now = base.versions.released, spec.versions.released
    if now[: len(was)] != was:
        cause = f"the released versions must still begin with {', '.join(was)}; add a new version after them"
        yield GateFault(spec.format.where("versions"), cause)


def change_faults(change: FormatChange, amendments: Amendments, suite: Suite, is_step: bool) -> Iterator[GateFault]:
    """`is_step` says that the change sets this version apart from the one before, and so takes effect in it."""
    subject, where = change.subject, change.where
    if change.class_ == "unclassified" and change.digest:
        cause = f"{subject} changed, and no record was found that shows it; add a case that does"
        remedy = entry_to_add(requirement=subject, digest=change.digest)
        yield GateFault(where, f"{cause}, or say why none can under `no_change` in spec/format.yaml", remedy)
    elif change.class_ == "unclassified":
        cause = f"the code answers otherwise for {subject}, and no case says which answer is right; add one"
        yield GateFault(where, cause)
    elif change.class_ in ("additive", "breaking"):
        lead = f"the {change.class_} change to {subject}{' in the code' if change.by_code else ''} needs"
        if change.note:
            cause = f"`no_change` says that {subject} changes no answer, but it does"
            yield GateFault(suite.spec.format.where("no_change"), cause)
        if lack := _decision_lack(change, amendments, suite, is_step):
            yield GateFault(where, f"{lead} {lack}")
        if not change.cases:
            yield GateFault(where, f"{lead} a new or changed case that the two versions treat differently")


def _decision_lack(change: FormatChange, amendments: Amendments, suite: Suite, is_step: bool) -> str | None:
    spec, subject = suite.spec, change.subject
    reasons = [entry["reason"] for entry in spec.format["retired"] if entry["id"] == subject]
    # Nothing can link a requirement that has gone.
    has_gone = change.linkable == (subject,) and subject not in spec.requirements and subject not in spec.elsewhere

    def links(decision: Decision, item: Item) -> bool:
        if has_gone:
            return any(decision.id in reason for reason in reasons)
        return not amendments.links[item.id].isdisjoint(change.linkable)

    def hindrance(decision: Decision, item: Item) -> str | None:
        if decision.status != "accepted":
            return f"{decision.id} is {decision.status}"
        if decision.id not in spec.decisions or (is_step and decision.since != spec.version):
            return f'{decision.id} needs `since: "{spec.version}"`'
        if change.cases and not any(item.id in suite.written[name].decisions for name in change.cases):
            return f"no case that shows the change, such as {change.cases[0]}, names {item.id} in its `decisions`"
        return None

    hindrances = [hindrance(*pair) for pair in amendments.fresh_items if links(*pair)]
    if None in hindrances:
        return None
    if has_gone:
        wanted = "whose ID stands in its `reason` under `retired`"
    else:
        wanted = f"that links {'it' if change.linkable == (subject,) else _one_of(change.linkable)}"
    lack = f"an accepted decision with a new or changed item {wanted}"
    return "; ".join([lack, *filter(None, dict.fromkeys(hindrances))])


def _one_of(names: tuple[str, ...]) -> str:
    return shortened(f"one of {', '.join(names)}", 300) if names[1:] else "".join(names) or "a requirement of it"


def with_decisions(weakenings: list[Weakening], amendments: Amendments) -> list[Weakening]:
    """Each with the item of this project's decisions that names its case. A glob names only derived cases."""
    named = {name: item.id for decision, item, name in amendments.newly_named("weakens") if decision.by == "suite"}
    globs = [name for name in named if "*" in name]

    def item_of(it: Weakening) -> str | None:
        matching = (named[glob] for glob in globs if it.derived and fnmatchcase(it.case, glob))
        return named.get(it.case) or next(matching, None)

    return [it._replace(item=item_of(it)) for it in weakenings]


def weakening_faults(weakenings: list[Weakening]) -> Iterator[GateFault]:
    undecided = {it.case: it for it in weakenings if not it.item}
    if undecided:
        cause = f"weakening {counted(len(undecided), 'case')} needs an accepted decision of this project"
        remedy = f"weakens: [{', '.join(undecided)}]"
        yield GateFault(next(iter(undecided.values())).where, f"{cause}, with a new item that names each", remedy)


def revision_faults(old: dict[str, Any], spec: Spec, changes: list[FormatChange]) -> Iterator[GateFault]:
    """`old` is the base's spec/format.yaml, and the changes are those made in place to a released version."""
    was = old["revision"]
    (major, minor), now = numbers_of(was), numbers_of(spec.revision)
    classes = {change.class_ for change in changes}
    where = spec.format.where("revision")
    if "breaking" in classes and now[0] <= major:
        yield GateFault(where, f"a breaking change needs a major step of the revision, from {was} to {major + 1}.0")
    elif "additive" in classes and now <= (major, minor):
        cause = f"an additive change needs a minor step of the revision, from {was} to {major}.{minor + 1}"
        yield GateFault(where, cause)
    elif now < (major, minor):
        yield GateFault(where, f"the revision goes back, from {was} to {spec.revision}")


def numbers_of(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
