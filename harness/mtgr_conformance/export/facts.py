"""What the spec's data says, in short texts that the Markdown export, `explain` and the manual share.

Backticks mark code, as in the spec's own sentences.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.export.value_types import ValueTypes
from mtgr_conformance.spec import TOP, Requirement, Spec, Statement
from mtgr_conformance.spec.bindings import Action, Binding
from mtgr_conformance.spec.grammar import Lexical, Node, SomeInOrder, Words
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.spec.state import StateField

Facts = Iterator[tuple[str, str]]
"""Each fact is a label and a text."""

NOTATION = (
    ("`word`, `'{'`", "That text, which adds nothing to the JSON."),
    ("`<name:TOKEN>`", "The definition `TOKEN`. Its value is the JSON field `name`."),
    ("`<name[]:TOKEN>`", "The same, but the value is appended to the list `name`."),
    ("`<name:a|b>`", "One of those words, which is the value of `name`."),
    ("`<name=some words>`", "Those words, which make `name` true."),
    ("`<TOKEN>`, `<word>`", "That definition or word. Its value is the value of the whole definition."),
    ("`<'text'+TOKEN>`", "The same, with `text` put before the value."),
    ("`TOKEN`", "That definition, whose fields join the others."),
    ("`[ ... ]`", "Once or not at all."),
    ("`[ ... ]!`", "The same, but taken wherever it matches, even if the line then fails."),
    ("`{ ... }`", "Any number of times."),
    ("`a | b`", "The first that fits."),
)
"""Each form in a syntax, with what it matches."""

TOKEN_VALUES = {
    "text": "The text itself.",
    "integer": "The number.",
    "string": "The text between the quotes, with each of its escapes replaced by what it means.",
    "milliseconds": "Minutes, seconds and a decimal fraction, as a whole number of milliseconds.",
    "symbols": "A list of the text in each pair of braces.",
}

_CAUSE_RULES = {
    "required": "Required (a line without one parses, but is not valid)",
    "optional": "Optional",
    "none": "Takes none",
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
_LIST_LABELS = {"first_tags": "Tags", "anywhere": "Anywhere"}


def facts(catalog: Catalog, requirement: Requirement) -> Facts:
    """What a requirement's keys say, apart from its sentence, syntax and examples."""
    spec, data = catalog.spec, requirement.data
    if span := versions(requirement):
        yield "Versions", span
    tree = catalog.syntax_of(requirement)
    if statement := catalog.statement_of(requirement):
        yield from _statement_facts(catalog, statement)
    elif isinstance(tree, Lexical):
        yield "Value", TOKEN_VALUES[tree.value]
        if tree.escapes:
            yield "Escapes", ", ".join(f"`{write}` for U+{ord(means):04X}" for write, means in tree.escapes)
    elif tree and (fields := _fields(spec, tree)):
        yield "Fields", fields
    if "children" in data:
        yield "Children", codes(spec.nesting[data.get("parent", TOP)])
    if "check" in data:
        yield "Check", "; ".join([f"`check {data['check']}`", *check_limits(requirement)])
    if binding := spec.bindings.get(requirement.id):
        yield "Applies to", _subjects(spec, binding)
        yield from (("As data", f"{codes(action.statements)}: {action_text(action)}") for action in binding.actions)
    yield from ((label, codes(data[key])) for key, label in _LIST_LABELS.items() if key in data)
    if "unobservable" in data:
        yield "Warning", "None, since no reader can tell from the record."
    if "open_point" in data:
        yield "Open point", f"`{data['open_point']}`"
    yield from ((key.capitalize(), data[key]) for key in ("upstream", "ours") if key in data)
    if "fixed_in" in data:
        yield "Fixed", f"The standard's parser no longer has this defect, from its commit `{data['fixed_in']}` on."


def field_facts(catalog: Catalog, field: StateField) -> Facts:
    """What the spec says of a field of the state."""
    if span := _span(field.data.get("since"), field.data.get("until")):
        yield "Versions", span
    unset = "With no value" if field.holds == "value" else "Empty"
    yield "Starts", unset if field.starts is None else f"At `{compact(field.starts)}`"
    if field.on_zone_change:
        yield "New zone", _ON_ZONE_CHANGE[field.on_zone_change]
    if field.clause:
        yield "Keyframe", f"`{format_syntax(field.clause)}`"
    actions = [
        (action, f"{codes(action.statements)} (`{binding.requirement}`)")
        for binding in catalog.spec.bindings.values()
        for action in binding.actions
        if action.field == field.key
    ]
    yield from (("Set by", text) for action, text in actions if action.verb != "expects")
    yield from (("Checked by", text) for action, text in actions if action.verb == "expects")
    if users := catalog.using(field):
        yield "Used by", codes(users)


def action_text(action: Action) -> str:
    field = f"`{action.field}`" + (f" (the one that `{action.named_by}` names)" if action.named_by else "")
    if action.source is False:
        return f"expects {field} not to be set" if action.verb == "expects" else f"clears {field}"
    value = "true" if action.source is True else f"the line's `{action.source}`"
    return _ACTIONS[action.verb].format(field=field, value=value)


def versions(requirement: Requirement) -> str:
    """The versions in which the requirement holds, and those of each word that has its own. Empty if all."""
    words = (f"`{word}` {word_versions(requirement, word)}" for word in requirement.dated_words)
    return "; ".join(filter(None, (_span(requirement.since, requirement.until), *words)))


def word_versions(requirement: Requirement, word: str) -> str:
    entry = requirement.dated_words.get(word)
    return _span(entry.get("since"), entry.get("until")) if entry else ""


def check_limits(requirement: Requirement) -> list[str]:
    data, limits = requirement.data, []
    if "compares" in data:
        limits.append(f"compares `{', '.join(data['compares'])}`")
    if data.get("suspended"):
        limits.append("suspended after `incomplete`")
    if "waived_by" in data:
        limits.append(f"off if “{data['waived_by']}” is waived")
    return limits


def syntax(node: Node) -> str:
    """A part of the grammar, in the spec's notation."""
    match node:
        case Words(words):
            return " | ".join(words)
        case SomeInOrder(words):
            return f"one or more, in this order: {' '.join(words)}"
        case Lexical(pattern, value, excepted) if excepted:
            return f"{syntax(Lexical(pattern, value, None, ()))} except {syntax(Lexical(excepted, value, None, ()))}"
    return format_syntax(node)


def definition(spec: Spec, name: str) -> str:
    return f"{name} = {syntax(spec.definitions[name].node)}"


def full_syntax(catalog: Catalog, requirement: Requirement) -> str:
    """A statement with its ending, or a definition with its name. It is empty for other requirements."""
    if statement := catalog.statement_of(requirement):
        return " ".join(filter(None, (format_syntax(statement.syntax), statement.ending)))
    return definition(catalog.spec, requirement.data["defines"]) if "defines" in requirement.data else ""


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(", ", ":"))


def codes(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _span(since: str | None, until: str | None) -> str:
    return ", ".join(f"{word} {version}" for word, version in (("since", since), ("until", until)) if version)


def _subjects(spec: Spec, binding: Binding) -> str:
    others = [name for name in spec.statements if name not in binding.statements]
    listed = codes(binding.statements)
    if len(others) < len(binding.statements) / 2:
        listed = "every statement" + (f" but {codes(others)}" if others else "")
    return "; ".join(filter(None, (listed, *(f"the {whole} as a whole" for whole in binding.wholes))))


def _statement_facts(catalog: Catalog, statement: Statement) -> Facts:
    fields = _fields(catalog.spec, statement.syntax)
    yield "Fields", f'`"type":"{statement.type}"`' + (f", {fields}" if fields else "")
    kinds = f", and only of the kind {' or '.join(statement.cause_kinds)}" if statement.cause_kinds else ""
    yield "Cause", _CAUSE_RULES[statement.cause] + kinds
    parents = catalog.parents_of(statement.name)
    yield "Parent", ", ".join("none (depth 0)" if parent == TOP else f"`{parent}`" for parent in parents)
    for nesting_rule in catalog.spec.having("parent"):
        if nesting_rule.data["parent"] == statement.name:
            yield "Children", f"see `{nesting_rule.id}`"
    if mentions := catalog.mentioning(statement):
        yield "See", codes(requirement.id for requirement in mentions)


def _fields(spec: Spec, tree: Node) -> str:
    """The JSON keys. `[]` marks a list, and `?` a key that may be absent."""
    keys = [
        name + ("[]" if member.many else "") + ("" if member.required else "?")
        for name, member in ValueTypes(spec).members(tree).items()
        if name
    ]
    return f"`{', '.join(keys)}`" if keys else ""
