"""What an edit needs: a decision and a case for each change, a step of the revision, and a note of retired IDs."""

from collections.abc import Iterator

from mtgr_conformance.cases import Suite
from mtgr_conformance.errors import Location
from mtgr_conformance.gate.base import Base
from mtgr_conformance.gate.findings import Change, Fault
from mtgr_conformance.gate.history import NewItem
from mtgr_conformance.gate.side import Side
from mtgr_conformance.gate.subjects import is_field, requirements_for
from mtgr_conformance.spec import Spec
from mtgr_conformance.text import shortened


def change_faults(change: Change, items: list[NewItem], suite: Suite) -> Iterator[Fault]:
    """`items` are those that may justify the change."""
    spec, subjects = suite.spec, ", ".join(change.subjects)
    where = _place_of(spec, change.subjects[0])
    if change.class_ == "unclassified":
        yield Fault(where, f"the code answers differently for {subjects}, and no case says which is right; add one")
    elif change.class_ == "settled":
        accepted = {new.item.id for new in items if new.decision.status == "accepted"}
        if all(accepted.isdisjoint(suite.cases[name].decisions) for name in change.cases):
            lack = "a binding case that it left open, which names a new item of an accepted decision in `decisions`"
            yield Fault(where, f"closing {subjects} needs {lack}")
    elif change.class_ != "fixed":
        for subject in change.subjects:
            if missing := _missing_decision(change, subject, items, suite):
                yield Fault(_place_of(spec, subject), f"the {change.class_} change to {subject} needs {missing}")
        if not change.cases:
            yield Fault(where, f"the {change.class_} change to {subjects} needs a new or changed case that shows it")


def _place_of(spec: Spec, subject: str) -> Location:
    rule = spec.requirements.get(subject) or spec.state.get(subject)
    return rule.where if rule else Location(spec.root / "spec")


def _missing_decision(change: Change, subject: str, items: list[NewItem], suite: Suite) -> str | None:
    linkable = requirements_for(suite.spec, subject)
    obstacles = []
    for decision, item, _ in (new for new in items if new.links & linkable):
        if decision.status != "accepted":
            obstacles.append(f"{decision.id} is {decision.status}")
        elif change.cases and not any(item.id in suite.cases[name].decisions for name in change.cases):
            obstacles.append(f"no case that shows it, such as {change.cases[0]}, names {item.id} in its `decisions`")
        else:
            return None
    if linkable != {subject}:
        link = f"links {shortened('one of ' + ', '.join(sorted(linkable)), 300)}"
    elif subject in suite.spec.requirements or subject in suite.spec.elsewhere:
        link = "links it"
    else:
        link = "decides it, and the decision's ID in its `reason` under `retired`"
    since = f' with `since: "{change.version}"`' if change.version == suite.spec.versions.draft else ""
    return "; ".join([f"a new item of an accepted decision{since} that {link}", *dict.fromkeys(obstacles)])


def id_faults(base: Base, old_sides: list[Side], suites: list[Suite]) -> Iterator[Fault]:
    """An ID of a released version is permanent: it goes only with a note, and is never used again."""
    format_ = suites[0].spec.format
    retired = {entry["id"]: entry.where("id") for entry in format_["retired"]}
    present = {name for suite in suites for name in (*suite.spec.requirements, *suite.files.ids)}
    for decision in (decision for suite in suites for decision in suite.spec.decisions.values()):
        present.update([decision.id, *decision.part_ids])
    for name, what in _old_ids(base, old_sides).items():
        is_noted = any(name in suite.retired for suite in suites)
        is_noted |= what == "item" and name.partition(".")[0] in retired
        if name not in present and not is_noted:
            remedy = f'- {{id: "{name}", reason: ...}}'
            yield Fault(format_.where("retired"), f"the {what} {name} has gone; note it under `retired`", remedy)
    for name in (entry["id"] for entry in base.format["retired"] if entry["id"] not in retired):
        yield Fault(format_.where("retired"), f"{name} has gone from `retired`, where an ID stays for good")
    for name in sorted(present.intersection(retired)):
        yield Fault(retired[name], f"{name} is retired, but is still in use")


def _old_ids(base: Base, sides: list[Side]) -> dict[str, str]:
    """What each ID names. Fields of the state have no IDs, and closing an open point has its own rule."""
    rules = (name for side in sides for name in side.rules)
    ids = {name: "requirement" for name in rules if not is_field(name) and not name.startswith("open.")}
    ids |= {name: "case" for side in sides for name in side.cases}
    for name, decision in base.decisions.items():
        parts = (part for key in ("items", "rejected", "ruled_out") for part in decision.get(key, ()))
        ids |= {name: "decision"} | {part["id"]: "item" for part in parts}
    return ids


def version_faults(base: Base, spec: Spec, changes: list[Change]) -> Iterator[Fault]:
    """Users certify for a released version, so it stays, and a change to it steps the revision."""
    if spec.versions.released[: len(base.released)] != base.released:
        cause = f"the released versions must still begin with {', '.join(base.released)}; add a new one after them"
        yield Fault(spec.format.where("versions"), cause)
    was, where = base.format["revision"], spec.format.where("revision")
    (major, minor), now = numbers_of(was), numbers_of(spec.revision)
    classes = {change.class_ for change in changes if change.version in base.released}
    if "breaking" in classes and now[0] <= major:
        yield Fault(where, f"a breaking change needs a major step of the revision, from {was} to {major + 1}.0")
    elif "additive" in classes and now <= (major, minor):
        yield Fault(where, f"an additive change needs a minor step of the revision, from {was} to {major}.{minor + 1}")
    elif now < (major, minor):
        yield Fault(where, f"the revision goes back, from {was} to {spec.revision}")


def numbers_of(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
