"""What an edit needs beside itself: retired IDs noted, a decision, cases, and a step of the revision."""

from collections.abc import Iterator
from typing import Any

from mtgr_conformance.cases import Suite
from mtgr_conformance.errors import Location
from mtgr_conformance.gate.findings import Change, Fault
from mtgr_conformance.spec import Spec

Outline = dict[str, Any]


def identity_faults(old: Outline, new: Outline, suite: Suite, changes: list[Change]) -> Iterator[Fault]:
    """An ID is permanent: it goes only with a note, never comes back, and does not pass to another case."""
    where = suite.spec.format.where("retired")
    retired = {entry["id"]: entry.where("id") for entry in suite.spec.format["retired"]}
    present = _ids(new)
    for name, what in _ids(old).items():
        # Retiring a decision retires its items.
        if name not in present and name not in retired and not (what == "item" and name.split(".")[0] in retired):
            yield Fault(where, f"the {what} {name} has gone; note it under `retired`", _entry(id=name))
    for name in (entry["id"] for entry in old["format"]["retired"] if entry["id"] not in retired):
        yield Fault(where, f"{name} has gone from `retired`, where an ID stays for good")
    for name in (name for name in retired if name in present):
        yield Fault(retired[name], f"{name} is retired, and yet a {present[name]} has that ID")
    shown = {name for change in changes for name in change.cases}
    for name, case in suite.cases.items():
        was = old["cases"].get(name)
        if was and was["kind"] not in ("open", case.kind) and name not in shown:
            cause = f"case {name} was {was['kind']} and is now {case.kind}, though no change to the format shows in it"
            yield Fault(case.where, f"{cause}; retire it, and give the new case an ID of its own")


def change_faults(change: Change, old: Outline, new: Outline, spec: Spec) -> Iterator[Fault]:
    subject = change.subject
    if change.class_ == "unclassified" and change.digest:
        cause = f"{subject} changed, and no record was found that shows it; add a case that does"
        remedy = _entry(requirement=subject, digest=change.digest)
        yield Fault(change.where, f"{cause}, or say why none can under `no_change` in spec/format.yaml", remedy)
    elif change.class_ == "unclassified":
        yield Fault(change.where, f"{subject} answers otherwise, and no case says which answer is right; add one")
    elif change.class_ in ("additive", "breaking"):
        lead = f"the {change.class_} change to {subject}"
        if change.note:
            yield Fault(
                spec.format.where("no_change"), f"`no_change` says that {subject} changes no answer, but it does"
            )
        if lack := _decision_lack(change, old, new, spec):
            yield Fault(change.where, f"{lead} needs {lack}")
        if not change.cases:
            yield Fault(change.where, f"{lead} needs a new or changed case that the two versions treat differently")


def revision_faults(old: Outline, spec: Spec, changes: list[Change]) -> Iterator[Fault]:
    was = old["format"]["revision"]
    (major, minor), now = _numbers(was), _numbers(spec.revision)
    classes = {change.class_ for change in changes}
    where: Location = spec.format.where("revision")
    if "breaking" in classes and now[0] <= major:
        yield Fault(where, f"a breaking change needs a major step of the revision, from {was} to {major + 1}.0")
    elif "additive" in classes and now <= (major, minor):
        yield Fault(where, f"an additive change needs a minor step of the revision, from {was} to {major}.{minor + 1}")
    elif now < (major, minor):
        yield Fault(where, f"the revision goes back, from {was} to {spec.revision}")


def _decision_lack(change: Change, old: Outline, new: Outline, spec: Spec) -> str | None:
    fresh = [it for name, it in spec.decisions.items() if old["decisions"].get(name) != new["decisions"][name]]
    wanted = "an accepted decision, new or changed since the base,"
    if change.digest and change.subject not in spec.requirements:  # Nothing can link a requirement that has gone.
        reasons = [entry["reason"] for entry in spec.format["retired"] if entry["id"] == change.subject]
        linking = [decision for decision in fresh if any(decision.id in reason for reason in reasons)]
        wanted += " whose ID stands in its `reason` under `retired`"
    else:
        linking = [decision for decision in fresh if set(change.linkable) & set(decision.requirements)]
        wanted += " that links it"
    if any(decision.status == "accepted" for decision in linking):
        return None
    return wanted + "".join(f"; {decision.id} is {decision.status}" for decision in linking)


def _ids(outline: Outline) -> dict[str, str]:
    ids = {name: kind for kind in ("requirement", "decision", "case") for name in outline[f"{kind}s"]}
    return ids | {part: "item" for decision in outline["decisions"].values() for part in decision["parts"]}


def _numbers(revision: str) -> tuple[int, int]:
    major, _, minor = revision.partition(".")
    return int(major), int(minor)


def _entry(**values: str) -> str:
    return "- {" + "".join(f'{key}: "{value}", ' for key, value in values.items()) + "reason: ...}"
