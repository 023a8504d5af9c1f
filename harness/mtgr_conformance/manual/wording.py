"""Sentences that `explain` and the manual share. Backticks mark code, as in the spec's own prose."""

from mtgr_conformance.cases import Case
from mtgr_conformance.export.catalog import Catalog, RuleCause
from mtgr_conformance.export.facts import Facts, action_text, codes
from mtgr_conformance.spec import Alternative, Citation, Decision, Item, Requirement, Spec, Statement
from mtgr_conformance.spec.bindings import OTHERS

CASE_LABELS = {"valid": "valid", "warns": "valid, but breaks a rule for writers", "invalid": "invalid", "open": "open"}
"""By the style that `case_style` gives."""

_NO_KNOWN_USE = "The standard's parser accepts this name. Nothing known of the standard says when a writer uses it."
_CAUGHT_BY = {
    "rejection": "A reader rejects it",
    "warning": "`check` warns of it",
    "document": "It gives another document",
    "state": "It gives another state",
    "unobservable": "No record can show it",
}


def known_use(cause: RuleCause) -> str:
    """A caution about a rule cause that no requirement or decision explains. It is empty for the others."""
    if cause.requirements or cause.items:
        return ""
    return f"{_NO_KNOWN_USE} The example is this project's reading of the name." if cause.example else _NO_KNOWN_USE


def effects(catalog: Catalog, statement: Statement) -> list[str]:
    """What replay does with the statement."""
    steps, through_snapshot = catalog.applying_to(statement, "replay"), _through_snapshot(catalog, statement, "replay")
    if through_snapshot:  # The catch-all step would say that the statement changes nothing.
        steps = [step for step in steps if OTHERS not in step.data.get("applies_to", ())]
    return [_applied(catalog.spec, step, statement) for step in steps] + through_snapshot


def checks(catalog: Catalog, statement: Statement) -> list[str]:
    """Every check on the statement, in order of number."""
    sentences = []
    for rule in sorted(catalog.applying_to(statement, "check", "validate"), key=lambda rule: rule.data.get("check", 0)):
        number = f"`check {rule.data['check']}`, " if "check" in rule.data else ""
        sentences.append(number + _applied(catalog.spec, rule, statement))
    return sentences + _through_snapshot(catalog, statement, "check", "validate")


def check_numbers(catalog: Catalog, statement: Statement) -> str:
    """The numbers of the checks on the statement, or on the snapshot that it is part of."""
    subjects = filter(None, (statement, catalog.snapshot_of(statement)))
    numbers = {rule.data["check"] for subject in subjects for rule in catalog.applying_to(subject, "check")}
    return ", ".join(map(str, sorted(numbers)))


def _applied(spec: Spec, requirement: Requirement, statement: Statement) -> str:
    binding = spec.bindings[requirement.id]
    actions = [action_text(action) for action in binding.actions if statement.name in action.statements]
    return f"`{requirement.id}`: {requirement.says}" + (f" Here it {', and '.join(actions)}." if actions else "")


def _through_snapshot(catalog: Catalog, statement: Statement, *kinds: str) -> list[str]:
    """For an entry of a snapshot, such as a keyframe, one sentence that lists the snapshot's own requirements."""
    snapshot = catalog.snapshot_of(statement)
    if snapshot is None:
        return []
    bindings = (catalog.spec.bindings[rule.id] for rule in catalog.applying_to(snapshot, *kinds))
    names = codes(binding.requirement for binding in bindings if binding.statements == (snapshot.name,))
    return [f"It is part of its `{snapshot.name}`, to which these apply: {names}."] if names else []


def leading(requirements: list[Requirement]) -> Requirement:
    """The requirement that introduces a numbered check: it has the check's purpose and its examples."""
    return next((rule for rule in requirements if "purpose" in rule.data), requirements[0])


def standing(decision: Decision) -> str:
    """Who made the decision, its status, and whose words it is in."""
    whose = "the standard's maintainers" if decision.by == "standard" else "this project, not of the standard"
    sentences = [f"A decision of {whose}: {decision.status}{f', since {decision.since}' if decision.since else ''}."]
    if decision.outcome_only:
        sentences.append("Only its outcome is known. The title, the sentences and the examples are this project's.")
    elif decision.retold:
        sentences.append("It is retold here: the sentences and the examples are this project's, not the maintainers'.")
    return " ".join(sentences)


def brief_standing(decision: Decision) -> str:
    notes = {
        decision.status: True,
        f"since {decision.since}": decision.since,
        "this project's own": decision.by == "suite",
        "only its outcome is known": decision.outcome_only,
        "retold in this project's words": decision.retold,
    }
    return "; ".join(note for note, applies in notes.items() if applies)


def alternatives(decision: Decision) -> dict[str, tuple[Alternative, ...]]:
    """By label. Only the rejected alternatives are known to have been considered by the decision's authors."""
    return {"Rejected": decision.rejected, "Ruled out": decision.ruled_out}


def item_facts(spec: Spec, item: Item) -> Facts:
    stated_by = (
        f"`{name}` (this project's reading)" if spec.requirements[name].basis == "inferred" else f"`{name}`"
        for name in item.requirements
    )
    yield "Stated by", ", ".join(stated_by)
    if item.amends:
        yield "Amends", codes(item.amends)
    if item.unobservable:
        yield "Unobservable", item.unobservable


def catching(alternative: Alternative) -> str:
    return _CAUGHT_BY[alternative.caught_by] + (f", as in the case `{alternative.case}`." if alternative.case else ".")


def provenance(citation: Citation) -> str:
    """Where a quote comes from, and what has become of its rule."""
    chooser = "this project" if citation.ours else f"decision `{citation.decision}`"
    number = "" if citation.rule == citation.current_rule else f", where it is rule {citation.rule}"
    quoted, verified = f"Quoted by {chooser} from the edition of {citation.edition}{number}.", citation.verified
    if verified is None:
        return f"{quoted} The quote has not been checked."
    if verified.gone_in:
        return f"{quoted} The edition of {verified.gone_in} no longer has this rule."
    if verified.words:
        return f"{quoted} In the edition of {verified.edition}, the rule says: “{verified.words}”"
    if verified.edition < citation.edition:
        return (
            f"{quoted} This project has not checked that edition. "
            f"It found the same words in an earlier one, of {verified.edition}."
        )
    if verified.edition > citation.edition:
        return f"{quoted} The edition of {verified.edition} still has these words."
    return quoted


def amendments(decision: Decision, part_id: str | None = None) -> list[str]:
    """A sentence for each later change to the decision as a whole, or else to the item or alternative that is named."""
    if decision.superseded_by and part_id is None:
        return [f"Superseded by decision {codes(decision.superseded_by)}."]
    sentences = []
    for later in decision.amendments_of(part_id or decision.id):
        since = f" from version {later.since}" if later.since else ""
        sentences.append(f"Amended{since} by `{later.item}`: {later.says}")
    return sentences


def case_style(case: Case) -> str:
    """The case's kind, or `warns`, so that a record that no writer should produce does not get a green tick."""
    return "warns" if case.warnings else case.kind


def verdict(case: Case) -> str:
    if case.kind == "open":
        return "A reader may accept or reject it."
    if case.kind == "valid":
        return " ".join(f"Line {warning.line} breaks `{warning.requirement}`." for warning in case.warnings)
    lines: dict[int, list[int | None]] = {}
    for answer in case.fair:
        lines.setdefault(answer.check, []).append(answer.line)
    answers = (
        f"`check {check}` at " + ("any line" if None in numbers else f"line {' or '.join(map(str, numbers))}")
        for check, numbers in lines.items()
    )
    return f"{'Parses, but fails' if case.parses else 'Does not parse:'} {', or '.join(answers)}."
