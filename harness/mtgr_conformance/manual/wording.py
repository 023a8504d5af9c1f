"""Sentences that `explain` and the manual share. Backticks mark code, as in the spec's own prose."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from mtgr_conformance.cases import Case
from mtgr_conformance.export.catalog import Catalog, RuleCause, current_number
from mtgr_conformance.export.value_types import ValueTypes
from mtgr_conformance.spec import TOP, Alternative, Citation, Decision, Item, Requirement, Spec, Statement
from mtgr_conformance.spec.bindings import OTHERS, Action, Binding
from mtgr_conformance.spec.grammar import Lexical, Node, SomeInOrder, Words
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.spec.state import StateField

_CAUSE_RULES = {
    "required": "Required (a line without one parses, but is not valid)",
    "optional": "Optional",
    "none": "Takes none",
}
_NO_KNOWN_USE = "The standard's parser accepts this name. Nothing known of the standard says when a writer uses it."
_CAUGHT_BY = {
    "rejection": "A reader rejects it",
    "warning": "`check` warns of it",
    "document": "It gives another document",
    "state": "It gives another state",
    "unobservable": "No record can show it",
}
_ACTIONS = {
    "sets": "sets {field} to {value}",
    "adds": "adds {value} to {field}",
    "removes": "removes {value} from {field}",
    "expects": "expects {field} to be {value}",
}
_ON_ZONE_CHANGE = {
    "kept": "It is kept.",
    "cleared": "It is cleared.",
    "written": "It becomes what the line says, or nothing.",
}
_LISTS = {"first_tags": "Tags", "anywhere": "Anywhere"}


def facts(catalog: Catalog, requirement: Requirement) -> Iterator[tuple[str, str]]:
    """What a requirement's keys say, each as a label and a text."""
    data = requirement.data
    if dates := versions(requirement):
        yield "Versions", dates
    if statement := catalog.statement_of(requirement):
        yield from _statement_facts(catalog, statement)
    elif (tree := catalog.syntax_of(requirement)) and (fields := _fields(catalog.spec, tree)):
        yield "Fields", fields
    if "value" in data:
        yield "Value", data["value"]
    if "children" in data:
        yield "Children", _codes(catalog.spec.nesting[data.get("parent", TOP)])
    if "check" in data:
        yield "Check", "; ".join([f"`check {data['check']}`", *check_limits(requirement)])
    if binding := catalog.spec.bindings.get(requirement.id):
        yield "Applies to", _subjects(catalog.spec, binding)
        yield from (("As data", f"{_codes(it.statements)}: {_action(it)}") for it in binding.actions)
    yield from ((label, _codes(data[key])) for key, label in _LISTS.items() if key in data)
    if "unobservable" in data:
        yield "Warning", "None, since no reader can tell from the record."
    if "open_point" in data:
        yield "Open point", f"`{data['open_point']}`"
    yield from ((key.capitalize(), data[key]) for key in ("upstream", "ours") if key in data)


def known_use(cause: RuleCause) -> str:
    """What a reader must be told of a rule cause that no requirement and no decision gives a meaning."""
    if cause.requirements or cause.items:
        return ""
    return _NO_KNOWN_USE + " The example is this project's reading of the name." * bool(cause.example)


def effects(catalog: Catalog, statement: Statement) -> list[str]:
    """What replay does with the statement."""
    found, shared = catalog.applying_to(statement, "replay"), _with_snapshot(catalog, statement, "replay")
    own = (it for it in found if not (shared and OTHERS in it.data.get("applies_to", ())))
    return [_applied(catalog.spec, it, statement) for it in own] + shared


def checks(catalog: Catalog, statement: Statement) -> list[str]:
    """Every check on the statement, in order of number."""
    found = sorted(catalog.applying_to(statement, "check", "validate"), key=lambda it: it.data.get("check", 0))
    numbers = (f"`check {it.data['check']}`, " if "check" in it.data else "" for it in found)
    own = [number + _applied(catalog.spec, it, statement) for number, it in zip(numbers, found, strict=True)]
    return own + _with_snapshot(catalog, statement, "check", "validate")


def check_numbers(catalog: Catalog, statement: Statement) -> str:
    """Those of the checks on the statement, or on its snapshot."""
    subjects = filter(None, (statement, catalog.snapshot_of(statement)))
    numbers = {it.data["check"] for subject in subjects for it in catalog.applying_to(subject, "check")}
    return ", ".join(map(str, sorted(numbers)))


def _applied(spec: Spec, requirement: Requirement, statement: Statement) -> str:
    actions = [_action(it) for it in spec.bindings[requirement.id].actions if statement.name in it.statements]
    return f"`{requirement.id}`: {requirement.says}" + (f" Here it {', and '.join(actions)}." if actions else "")


def _with_snapshot(catalog: Catalog, statement: Statement, *kinds: str) -> list[str]:
    """A sentence that names what applies to the statement's snapshot alone, if there is any."""
    snapshot = catalog.snapshot_of(statement)
    if snapshot is None:
        return []
    bindings = (catalog.spec.bindings[it.id] for it in catalog.applying_to(snapshot, *kinds))
    names = _codes(it.requirement for it in bindings if it.statements == (snapshot.name,))
    return [f"It is part of its `{snapshot.name}`, to which these apply: {names}."] if names else []


def _action(action: Action) -> str:
    field = f"`{action.field}`" + (f" (the one that `{action.named_by}` names)" if action.named_by else "")
    if action.source is False:
        return f"expects {field} not to be set" if action.verb == "expects" else f"clears {field}"
    value = "true" if action.source is True else f"the line's `{action.source}`"
    return _ACTIONS[action.verb].format(field=field, value=value)


def _subjects(spec: Spec, binding: Binding) -> str:
    others = [name for name in spec.statements if name not in binding.statements]
    listed = _codes(binding.statements)
    if len(others) < len(binding.statements) / 2:
        listed = "every statement" + (f" but {_codes(others)}" if others else "")
    return "; ".join(filter(None, (listed, *(f"the {whole} as a whole" for whole in binding.wholes))))


def field_facts(catalog: Catalog, field: StateField) -> Iterator[tuple[str, str]]:
    """What the spec says of a field of the state, each as a label and a text."""
    if dates := _span(field.data.get("since"), field.data.get("until")):
        yield "Versions", dates
    unset = "With no value" if field.holds == "value" else "Empty"
    yield "Starts", unset if field.starts is None else f"At `{compact(field.starts)}`"
    if field.on_zone_change:
        yield "New zone", _ON_ZONE_CHANGE[field.on_zone_change]
    if field.clause:
        yield "Keyframe", f"`{format_syntax(field.clause)}`"
    actions = [(it.requirement, action) for it in catalog.spec.bindings.values() for action in it.actions]
    for name, action in sorted(actions, key=lambda pair: pair[1].verb == "expects"):
        if action.field == field.key:
            label = "Checked by" if action.verb == "expects" else "Set by"
            yield label, f"{_codes(action.statements)} (`{name}`)"
    if users := catalog.using(field):
        yield "Used by", _codes(users)


def versions(requirement: Requirement) -> str:
    """Since and until when it holds, and each word of it that has dates of its own. Most have none."""
    words = (f"`{word}` {word_versions(requirement, word)}" for word in requirement.dated_words)
    return "; ".join(filter(None, (_span(requirement.since, requirement.until), *words)))


def word_versions(requirement: Requirement, word: str) -> str:
    entry = requirement.dated_words.get(word)
    return _span(entry.get("since"), entry.get("until")) if entry else ""


def _span(since: str | None, until: str | None) -> str:
    return ", ".join(f"{word} {version}" for word, version in (("since", since), ("until", until)) if version)


def leading(requirements: list[Requirement]) -> Requirement:
    """Of the requirements of one numbered check, that which says what it is for, and whose examples stand for it."""
    return next((it for it in requirements if "purpose" in it.data), requirements[0])


def check_limits(requirement: Requirement) -> list[str]:
    data = requirement.data
    compared = [f"compares `{', '.join(data['compares'])}`"] if "compares" in data else []
    suspended = ["suspended after `incomplete`"] if data.get("suspended") else []
    return compared + suspended + ([f"off if “{data['waived_by']}” is waived"] if "waived_by" in data else [])


def syntax(node: Node) -> str:
    """In the spec's notation."""
    match node:
        case Words(words):
            return " | ".join(words)
        case SomeInOrder(words):
            return f"one or more, in this order: {' '.join(words)}"
        case Lexical(pattern, value, excepted) if excepted:
            return f"{syntax(Lexical(pattern, value, None, ()))} except {syntax(Lexical(excepted, value, None, ()))}"
    return format_syntax(node)


def statement_syntax(statement: Statement) -> str:
    return " ".join(filter(None, (format_syntax(statement.syntax), statement.ending)))


def standing(decision: Decision) -> str:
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
    """By label. Only the first kind is known to have been weighed by the decision's authors."""
    return {"Rejected": decision.rejected, "Ruled out": decision.ruled_out}


def stated_by(spec: Spec, item: Item) -> str:
    inferred = {name for name in item.requirements if spec.requirements[name].basis == "inferred"}
    return ", ".join(f"`{name}`" + " (this project's reading)" * (name in inferred) for name in item.requirements)


def catching(alternative: Alternative) -> str:
    return _CAUGHT_BY[alternative.caught_by] + (f", as in the case `{alternative.case}`." if alternative.case else ".")


def provenance(citation: Citation) -> str:
    chooser = "this project" if citation.ours else f"decision `{citation.decision}`"
    cited_as = f" as {citation.rule}" if citation.rule != current_number(citation) else ""
    found = f"last found in that of {citation.verified.edition}" if citation.verified else "not verified"
    return f"Quoted by {chooser}{cited_as} from the edition of {citation.edition}; {found}."


def verdict(case: Case) -> str:
    if case.kind == "open":
        return "A reader may accept or reject it."
    if case.kind == "valid":
        return " ".join(f"Warns of `{it.requirement}` at line {it.line}." for it in case.warnings)
    lines: dict[int, list[int | None]] = {}
    for answer in case.fair:
        lines.setdefault(answer.check, []).append(answer.line)
    answers = (
        f"`check {check}` at " + ("any line" if None in numbers else f"line {' or '.join(map(str, numbers))}")
        for check, numbers in lines.items()
    )
    return f"{'Parses, but fails' if case.parses else 'Does not parse:'} {', or '.join(answers)}."


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(", ", ":"))


def _statement_facts(catalog: Catalog, statement: Statement) -> Iterator[tuple[str, str]]:
    fields = _fields(catalog.spec, statement.syntax)
    yield "Fields", f'`"type":"{statement.type}"`' + (f", {fields}" if fields else "")
    kinds = f", and only of the kind {' or '.join(statement.cause_kinds)}" if statement.cause_kinds else ""
    yield "Cause", _CAUSE_RULES[statement.cause] + kinds
    parents = catalog.parents_of(statement.name)
    yield "Parent", ", ".join("none (depth 0)" if parent == TOP else f"`{parent}`" for parent in parents)
    if holder := next((it for it in catalog.spec.having("parent") if it.data["parent"] == statement.name), None):
        yield "Children", f"see `{holder.id}`"
    if mentions := catalog.mentioning(statement):
        yield "See", _codes(it.id for it in mentions)


def _fields(spec: Spec, tree: Node) -> str:
    """The JSON keys. `[]` marks a list, and `?` one that may be absent."""
    members = ValueTypes(spec).members(tree)
    keys = (f"{name}{'[]' * it.many}{'?' * (not it.required)}" for name, it in members.items() if name)
    return f"`{listed}`" if (listed := ", ".join(keys)) else ""


def _codes(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)
