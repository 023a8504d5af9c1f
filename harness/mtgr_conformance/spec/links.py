"""Every name in the spec is defined once, and every use of one leads somewhere."""

import re
from collections.abc import Collection

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.backtracking import can_be_empty, check_repeats
from mtgr_conformance.spec.decisions import Citation, Item
from mtgr_conformance.spec.grammar import Choice, Lexical, Node, Optional, Repeat, Terminal, Use, children, fields, walk
from mtgr_conformance.spec.model import TOP, Requirement, Spec
from mtgr_conformance.spec.pattern import NotationError, parse_pattern
from mtgr_conformance.spec.yamlfile import Mapping
from mtgr_conformance.text import did_you_mean

# The keys that `Spec.setting` reads, and the definitions that the checks and the reader know by name.
_SETTINGS = ("escape_mark", "result_line", "first_tags", "time", "indent", "brackets", "no_time", "waiver_tags")
_DEFINITIONS = ("TAG", "STR", "CAUSE", "RULE_NAME", "MANA_KIND", "STEP_NAME", "WAIVED")
_LINE_KEYS = {"type", "depth", "ms"}


def claim(name: str, claimed: dict[str, Location], where: Location) -> None:
    if name in claimed:
        raise InputError(f"`{name}` is repeated; it first stands at {claimed[name]}", where)
    claimed[name] = where


def refer(name: str, known: Collection[str], what: str, where: Location | None) -> None:
    if name not in known:
        raise InputError(f"there is no {what} `{name}`{did_you_mean(str(name), known)}", where)


def check_links(spec: Spec) -> None:
    _check_essentials(spec)
    _check_grammar(spec)
    for requirement in spec.requirements.values():
        _check_keys(spec, requirement)
    items: list[Item | Citation] = [item for decision in spec.decisions.values() for item in decision.items]
    for holder in (*items, *spec.citations):
        for name in holder.requirements:
            refer(name, spec.requirements, "requirement", holder.where)


def _where(requirement: Requirement, key: str) -> Location:
    return requirement.data.where(key) if isinstance(requirement.data, Mapping) else requirement.where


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
        if any(isinstance(node, Repeat) and _may_be_absent(node.item, spec) for node in walk(tree)):
            raise InputError("a `{ }` repeats something that can match nothing", where)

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
        for field in fields(statement.syntax, spec.definitions):
            if field.name is None or field.name in _LINE_KEYS:
                cause = f"a statement's fields need names, other than {', '.join(sorted(_LINE_KEYS))}"
                raise InputError(cause, _where(requirement, "syntax"))
        if statement.ending:
            refer(statement.ending, spec.definitions, "definition", _where(requirement, "ending"))


def _may_be_absent(node: Node, spec: Spec) -> bool:
    match node:
        case Optional() | Repeat():
            return True
        case Use(name):
            return _may_be_absent(spec.definitions[name].node, spec)
        case Lexical(pattern):
            return can_be_empty(pattern)
    parts = [_may_be_absent(part, spec) for part in children(node)]
    return any(parts) if isinstance(node, Choice) else bool(parts) and all(parts)


def _check_keys(spec: Spec, requirement: Requirement) -> None:
    data = requirement.data
    for key, value in data.items():
        if key in _TARGETS:
            what, known = _TARGETS[key]
            for name in value if isinstance(value, list) else [value]:
                refer(name, known(spec), what, _where(requirement, key))
    try:
        if "forbids" in data:
            check_repeats(parse_pattern(data["forbids"]))
    except NotationError as error:
        raise InputError(str(error), _where(requirement, "forbids")) from None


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
