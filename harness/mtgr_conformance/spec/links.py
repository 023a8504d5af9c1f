"""Checks that every name in the spec is defined once, and that every name that is used is defined."""

import re
from collections.abc import Collection
from types import NoneType

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.bindings import OTHERS, WHOLES, Action, parts_of, selections, subject_path
from mtgr_conformance.spec.citations import Citation
from mtgr_conformance.spec.decisions import Item
from mtgr_conformance.spec.grammar import (
    Field,
    Glued,
    Node,
    Repeat,
    Sequence,
    Terminal,
    Use,
    fields,
    may_be_absent,
    walk,
)
from mtgr_conformance.spec.model import TOP, Requirement, Spec
from mtgr_conformance.spec.pattern import Chars, NotationError, parse_pattern
from mtgr_conformance.spec.state import StateField
from mtgr_conformance.spec.yamlfile import YamlMapping
from mtgr_conformance.text import did_you_mean

# The keys that `Spec.setting` reads, and the definitions that the checks and the reader know by name.
_SETTINGS = ("escape_mark", "result_line", "first_tags", "time", "indent", "brackets", "no_time", "waiver_tags")
_DEFINITIONS = ("TAG", "STR", "CAUSE", "RULE_NAME", "MANA_KIND", "STEP_NAME", "WAIVED")
_LINE_KEYS = {"type", "depth", "ms"}
_ITEM_TYPES: dict[str, set[type]] = {"mana": {list}, "names": {str}, "choices": {dict}}
"""What `adds` and `removes` take, by what the field holds."""


def claim(name: str, claimed: dict[str, Location], where: Location) -> None:
    """Record where the name is defined, or refuse a second definition."""
    if name in claimed:
        raise InputError(f"`{name}` is repeated; it first appears at {claimed[name]}", where)
    claimed[name] = where


def refer(name: str, known: Collection[str], what: str, where: Location | None) -> None:
    """Refuse a name that is not known, and suggest a similar one."""
    if name not in known:
        raise InputError(f"there is no {what} `{name}`{did_you_mean(str(name), known)}", where)


def check_links(spec: Spec) -> None:
    _check_essentials(spec)
    _check_state(spec)
    _check_grammar(spec)
    for requirement in spec.requirements.values():
        _check_keys(spec, requirement)
    _check_bindings(spec)
    items: list[Item | Citation] = [item for decision in spec.decisions.values() for item in decision.items]
    for holder in (*items, *spec.citations):
        for name in holder.requirements:
            refer(name, spec.requirements, "requirement", holder.where)


def _where(requirement: Requirement, key: str) -> Location:
    return requirement.data.where(key) if isinstance(requirement.data, YamlMapping) else requirement.where


def _check_essentials(spec: Spec) -> None:
    folder = Location(spec.root / "spec")
    for key in _SETTINGS:
        holders = spec.having(key)
        if len(holders) != 1:
            raise InputError(f"exactly one requirement must have `{key}`", holders[1].where if holders else folder)
    for name in _DEFINITIONS:
        if name not in spec.definitions:
            raise InputError(f"no requirement defines `{name}`, which the checks need", folder)
    if TOP not in spec.nesting:
        raise InputError("no requirement gives the `children` of depth 0", folder)


def _check_grammar(spec: Spec) -> None:
    finished: set[str] = set()

    def follow(tree: Node, requirement: str, path: tuple[str, ...]) -> None:
        where = _where(spec.requirements[requirement], "syntax")
        for use in walk(tree):
            if isinstance(use, Use) and use.name not in finished:
                refer(use.name, spec.definitions, "definition", where)
                if use.name in path:
                    raise InputError(f"`{use.name}` is defined in terms of itself", where)
                definition = spec.definitions[use.name]
                follow(definition.node, definition.requirement, (*path, use.name))
                finished.add(use.name)
        if any(isinstance(node, Repeat) and may_be_absent(node.item, spec.definitions) for node in walk(tree)):
            raise InputError("a `{ }` repeats something that can match nothing", where)
        _check_nothing_is_lost(spec, tree, where)

    for name, definition in spec.definitions.items():
        follow(definition.node, definition.requirement, (name,))
    for definition in spec.definitions.values():
        if not isinstance(definition.node, Terminal):
            named = {field.name is not None for field in fields(definition.node, spec.definitions)}
            if len(named) > 1:
                where = _where(spec.requirements[definition.requirement], "syntax")
                raise InputError("named fields and a bare `<TOKEN>` cannot be mixed", where)
    for statement in spec.statements.values():
        follow(statement.syntax, statement.requirement, ())
        requirement = spec.requirements[statement.requirement]
        if statement.ending:
            refer(statement.ending, spec.definitions, "definition", _where(requirement, "ending"))
        for filled in requirement.data.get("fills", ()):
            own = [field.name or "" for field in fields(statement.syntax, spec.definitions)]
            refer(filled, own, f"field of `{statement.name}` called", _where(requirement, "fills"))
        taken = _LINE_KEYS.union(spec.field_names(statement.ending) if statement.ending else ())
        for field in fields(statement.syntax, spec.definitions):
            if field.name is None or field.name in taken:
                cause = f"a statement's fields need names, other than {', '.join(sorted(taken))}"
                raise InputError(cause, _where(requirement, "syntax"))


def _check_nothing_is_lost(spec: Spec, tree: Node, where: Location) -> None:
    """Everything in a line must reach its JSON, so that the line can be written back."""
    in_fields = {node.value for node in walk(tree) if isinstance(node, Field)}
    for node in walk(tree):
        if isinstance(node, Use) and node not in in_fields and isinstance(spec.definitions[node.name].node, Terminal):
            raise InputError(f"the value of `{node.name}` would be lost; write `<name:{node.name}>`", where)
        if isinstance(node, (Sequence, Glued)):
            is_list: dict[str | None, bool] = {}
            for item in node.items:
                own = {field.name: field.many for field in fields(item, spec.definitions)}
                if twice := [name for name, many in own.items() if name in is_list and not (many and is_list[name])]:
                    raise InputError(f"the field `{twice[0]}` is set twice; for a list, write `{twice[0]}[]`", where)
                is_list |= own


def _check_state(spec: Spec) -> None:
    for field in spec.state.values():
        for key, tree in (("clause", field.clause), ("json", field.json)):
            if tree and key in field.data:
                for use in walk(tree):
                    if isinstance(use, Use):
                        refer(use.name, spec.definitions, "definition", field.data.where(key))
                if {part.name for part in fields(tree, spec.definitions)} != {field.name}:
                    raise InputError(f"`{key}` must have one field, `{field.name}`", field.data.where(key))


def _check_keys(spec: Spec, requirement: Requirement) -> None:
    data = requirement.data
    for key, value in data.items():
        if key in _TARGETS:
            what, known = _TARGETS[key]
            for name in value if isinstance(value, list) else [value]:
                refer(name, known(spec), what, _where(requirement, key))
    try:
        if "forbids" in data and not isinstance(parse_pattern(data["forbids"]), Chars):
            raise NotationError("expected one set of characters, such as `[a-z]`")
    except NotationError as error:
        raise InputError(str(error), _where(requirement, "forbids")) from None


def _check_bindings(spec: Spec) -> None:
    """Each word of `applies_to` must select something, and each action must suit its statements and its field."""
    elsewhere = (name.removeprefix("statement.") for name in spec.elsewhere)
    known = {*selections(spec), *WHOLES, OTHERS, *elsewhere}
    for rule in spec.requirements.values():
        if rule.kind in ("check", "replay") and rule.id not in spec.bindings:
            raise InputError(f"`{rule.id}` needs `applies_to`", rule.where)
        for part in parts_of(rule):
            for key in ("applies_to", "but"):
                for word in part.get(key, ()):
                    refer(word, known, "statement or group", part.where(key))
    for name, binding in spec.bindings.items():
        for action in binding.actions:
            _check_action(spec, spec.requirements[name], action)
    for rule in spec.having("compares"):
        known = {path for shape in spec.shapes.values() for path in shape.types}
        for name in rule.data["compares"]:
            refer(name, known, "field of an entry called", _where(rule, "compares"))
    steps = (binding for name, binding in spec.bindings.items() if name.startswith("replay."))
    replayed = {statement for step in steps for statement in step.statements}
    for name, statement in spec.statements.items():
        if name not in replayed:
            raise spec.refusal(statement.requirement, f"no requirement of replay says what `{name}` does to the state")


def _check_action(spec: Spec, rule: Requirement, action: Action) -> None:
    if rule.kind != ("check" if action.verb == "expects" else "replay"):
        raise InputError(f"a requirement of the kind {rule.kind} has no `{action.verb}`", action.where)
    refer(action.field, spec.state, "field of the state", action.where)
    field = spec.state[action.field]
    if (field.holds == "counts") != (action.named_by is not None):
        raise InputError("`named_by` goes with each field that holds counts, and with no other", action.where)
    wanted = _types_taken(spec, action, field)
    if isinstance(action.source, bool) and wanted and (bool if action.source else NoneType) not in wanted:
        raise InputError(f"`{field.key}` cannot take the value {str(action.source).lower()}", action.where)
    for name in action.statements:
        if field.holder != "game":
            require_field(spec, name, subject_path(spec, name, field.holder), {str}, action.where)
        if action.named_by:
            require_field(spec, name, action.named_by, {str}, action.where)
        if isinstance(action.source, str):
            refer(action.source, spec.shapes[name].types, f"field of `{name}` called", action.where)
            if wanted:
                require_field(spec, name, action.source, wanted, action.where)


def _types_taken(spec: Spec, action: Action, field: StateField) -> Collection[type]:
    """The JSON types that the action can give to the field. Empty if any type will do."""
    if action.verb in ("adds", "removes"):
        if field.holds in _ITEM_TYPES and (action.verb, field.holds) != ("removes", "choices"):
            return _ITEM_TYPES[field.holds]
    elif field.holds == "counts":
        return {int}
    elif field.holds == "value":
        return spec.shape_of(field.json).types[field.name] | {NoneType} if field.json else ()
    raise InputError(f"`{action.verb}` does not go with `{field.key}`, which holds {field.holds}", action.where)


def require_field(spec: Spec, statement: str, path: str, wanted: Collection[type], where: Location) -> None:
    """Refuse a statement whose field may be of another type, or may be absent unless NoneType is wanted."""
    for found in spec.shapes[statement].types.get(path, (NoneType,)):
        if found not in wanted:
            fault = "may lack" if found is NoneType else f"may have a value of the type {found.__name__} in"
            raise InputError(f"`{statement}` {fault} the field `{path}`, which this requirement reads", where)


def compile_line_pattern(requirement: Requirement) -> re.Pattern[str]:
    try:
        pattern = re.compile(requirement.data["line_matching"])
        pattern.sub(requirement.data.get("parses_with", ""), "")
    except re.error as error:
        raise InputError(f"not a regular expression: {error}", _where(requirement, "line_matching")) from None
    return pattern


def _definitions(spec: Spec) -> Collection[str]:
    return spec.definitions


def _first_tags(spec: Spec) -> Collection[str]:
    return list(spec.setting("first_tags"))


def _cause_kinds(spec: Spec) -> Collection[str]:
    return spec.field_names("CAUSE")


def _parents(spec: Spec) -> Collection[str]:
    return spec.nesting


def _open_points(spec: Spec) -> Collection[str]:
    return [name for name, requirement in spec.requirements.items() if requirement.kind == "open"]


def _waivable(spec: Spec) -> Collection[str]:
    return spec.words("WAIVED")


_TARGETS = {
    "time": ("definition", _definitions),
    "result_line": ("definition", _definitions),
    "differs_from": ("required tag", _first_tags),
    "same_as_one_of": ("required tag", _first_tags),
    "cause_kinds": ("kind of cause", _cause_kinds),
    "under": ("statement with children", _parents),
    "open_point": ("open point", _open_points),
    "waived_by": ("waivable word", _waivable),
}
