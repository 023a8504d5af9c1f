"""Tests that each example in the spec really shows the requirement that it belongs to."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.errors import InputError
from mtgr_conformance.export.examples import example_cases, failing_cases, own_lines
from mtgr_conformance.problems import RecordError
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.examples import complete_example
from mtgr_conformance.reference.record import SYNTAX
from mtgr_conformance.spec import Item, Requirement, Spec
from mtgr_conformance.spec.model import SHOWN_BY_CASES
from mtgr_conformance.text import did_you_mean


def example_faults(suite: Suite, reference: Reference) -> Iterator[InputError]:
    """Each example that is missing or does not show its requirement, in the suite's version of the format."""
    yield from _text_faults(suite.spec, reference)
    yield from _purpose_faults(suite.spec)
    for rule in suite.spec.requirements.values():
        if rule.kind in SHOWN_BY_CASES or "example_cases" in rule.data:
            yield from (InputError(f"{rule.id}: {cause}", rule.where) for cause in _case_faults(suite, reference, rule))


def _text_faults(spec: Spec, reference: Reference) -> Iterator[InputError]:
    """Each example that does not parse. A decision's examples are tested only in the version that it was made for."""
    holders: list[Requirement | Item] = [rule for rule in spec.requirements.values() if not _may_be_rejected(rule)]
    for decision in spec.decisions.values():
        if decision.status == "accepted" and (decision.since or spec.versions.names[0]) == spec.version:
            holders += decision.items
    for holder in holders:
        if holder.example and (example := complete_example(reference, holder.example)).body is None:
            cause = reference.parser.read(example.record.encode()).problems[0].message
            yield InputError(f"{holder.id}: its example does not parse: {cause}", holder.where)


def _may_be_rejected(requirement: Requirement) -> bool:
    return requirement.kind == "open" and any("reject" in requirement.data.get(key, "") for key in ("upstream", "ours"))


def _purpose_faults(spec: Spec) -> Iterator[InputError]:
    for number in sorted({check.number for check in spec.checks.values()}):
        parts = [rule for rule in spec.having("check") if rule.data["check"] == number]
        with_purpose = [rule for rule in parts if "purpose" in rule.data]
        if len(with_purpose) != 1:
            cause = f"check {number} needs a `purpose` on one of its requirements, and has {len(with_purpose)}"
            yield InputError(cause, (with_purpose or parts)[-1].where)


def _case_faults(suite: Suite, reference: Reference, requirement: Requirement) -> Iterator[str]:
    lists = [("example_cases", "open" if requirement.kind == "open" else "valid", example_cases(suite, requirement))]
    if "check" in requirement.data:
        lists.append(("failing_cases", "invalid", failing_cases(suite, requirement)))
    for key, kind, cases in lists:
        unknown = [name for name in requirement.data.get(key, ()) if name not in suite.files.ids]
        for name in unknown:
            yield f"its example `{name}` is not a case{did_you_mean(name, suite.files.ids)}"
        if not (cases or unknown):
            yield f"`{key}` must name one or more {kind} cases of version {suite.spec.version}"
        for case in cases:
            if case.kind != kind:
                yield f"its example `{case.id}` is {case.kind}, and `{key}` takes only {kind} cases"
            elif cause := _why_not_an_example(suite, reference, requirement, case):
                yield f"its example `{case.id}` {cause}"


def _why_not_an_example(suite: Suite, reference: Reference, requirement: Requirement, case: Case) -> str:
    if requirement.kind in ("open", "defect"):
        touched = {note.requirement for note in reference.touches(case.data)}
        return "" if requirement.id in touched else "does not touch it"
    problems = reference.validate(case.data)
    if case.kind == "invalid":
        if _fails_by(reference, requirement, case):
            return ""
        return f"fails by {problems[0].requirement}, not by this" if problems else "does not fail"
    if problems:
        return f"is not valid: line {problems[0].line} breaks {problems[0].requirement}: {problems[0].message}"
    if "check" in requirement.data:
        # Passing a check proves nothing by itself, since the check may be off or have nothing to look at.
        others = [*failing_cases(suite, requirement), *suite.covering(requirement.id)]
        if any(other.neighbour == case.id and _fails_by(reference, requirement, other) for other in others):
            return ""
        return "does not exercise it: no invalid case that is made `from` it fails this check"
    if not _has_own_line(suite, reference, requirement, case):
        return "does not exercise it: none of its own lines is one that it applies to"
    without = _without(reference, requirement)
    if without is None:
        return "" if requirement.id in case.covers else "does not name it in `covers`"
    if _states(without, case) == _states(reference, case):
        return "does not exercise it: the case has the same result without this requirement"
    return ""


def _fails_by(reference: Reference, requirement: Requirement, case: Case) -> bool:
    """Whether the case's first problem is caused by this requirement."""
    problems = reference.validate(case.data)
    if not problems:
        return False
    if problems[0].requirement not in reference.spec.checks:
        return requirement.id == SYNTAX
    if problems[0].requirement == requirement.id:
        return True
    # A requirement that only widens another check is never named in a problem, so see if the problem goes without it.
    without = _without(reference, requirement)
    return without is not None and problems[0] not in without.validate(case.data)


def _has_own_line(suite: Suite, reference: Reference, requirement: Requirement, case: Case) -> bool:
    binding = suite.spec.bindings.get(requirement.id)
    if binding is None or binding.wholes:
        return True
    own = own_lines(suite, case)
    played = (line for game in reference.parser.read(case.data).games for line in game.played)
    applied = (line for line in played if line.statement.name in binding.statements)
    return any(part.number in own for line in applied for part in (line, *line.children))


def _without(reference: Reference, requirement: Requirement) -> Reference | None:
    """The reference for a spec that lacks the requirement. None if it does nothing, or replay cannot do without it."""
    spec, binding = reference.spec, reference.spec.bindings.get(requirement.id)
    if binding is None or not (binding.actions or binding.by_function or binding.wholes):
        return None
    requirements = {name: rule for name, rule in spec.requirements.items() if name != requirement.id}
    checks = {name: check for name, check in spec.checks.items() if name in requirements}
    try:
        return Reference(replace(spec, requirements=requirements, checks=checks))
    except InputError:
        return None


def _states(reference: Reference, case: Case) -> list[dict[str, Any]] | None:
    try:
        return reference.replay(case.data)
    except RecordError:
        return None
