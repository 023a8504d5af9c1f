"""Which statements each check and each step of replay applies to, and its actions on the state, if it is data."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from mtgr_conformance.errors import Location

if TYPE_CHECKING:
    from mtgr_conformance.spec.model import Requirement, Spec, Statement

Verb = Literal["sets", "adds", "removes", "expects"]
VERBS: tuple[Verb, ...] = ("sets", "adds", "removes", "expects")

EVERY, OTHERS = "every", "others"
WHOLES = ("game", "file")
"""What `applies_to` may name beside statements."""


class Action(NamedTuple):
    """One thing that a requirement does to one field of the state, or expects of it."""

    verb: Verb
    statements: tuple[str, ...]
    field: str
    """A field of the state, such as `player.life`. It belongs to the line's own player or object."""
    source: str | bool
    """The line's field that gives the value, such as `new` or `to.id`, or else the value itself."""
    named_by: str | None
    """For a field that holds counts: the line's field that says which count is meant."""
    where: Location


class Binding(NamedTuple):
    requirement: str
    statements: tuple[str, ...]
    """Every statement that the requirement applies to."""
    wholes: tuple[str, ...]
    """`game` or `file`, if it applies to those as a whole."""
    actions: tuple[Action, ...]
    by_function: tuple[str, ...]
    """The statements for which a function of the reference carries it out, because it is not data."""


def build_bindings(spec: "Spec") -> dict[str, Binding]:
    selected = selections(spec)
    rules = [rule for rule in spec.requirements.values() if "applies_to" in rule.data or "each" in rule.data]
    bindings = {rule.id: _binding(rule, selected) for rule in rules}
    replayed = {name for rule in rules if rule.kind == "replay" for name in bindings[rule.id].statements}
    for rule in rules:
        if OTHERS in rule.data.get("applies_to", ()):
            others = tuple(name for name in spec.statements if name not in replayed)
            bindings[rule.id] = Binding(rule.id, others, (), (), ())
    return bindings


def selections(spec: "Spec") -> dict[str, list[str]]:
    """The statements that each word of `applies_to` selects."""
    selected: dict[str, list[str]] = {}
    for name, statement in spec.statements.items():
        for word in {name, statement.group, EVERY, *_traits(spec, statement)}:
            selected.setdefault(word, []).append(name)
    return selected


def _traits(spec: "Spec", statement: "Statement") -> Iterator[str]:
    shape = spec.shapes[statement.name]
    yield from (f"field:{path}" for path in shape.types if "." not in path)
    yield from (f"role:{role}" for role in shape.roles)
    if statement.ending and "cause" in spec.field_names(statement.ending):
        yield f"cause:{statement.cause}"
    if statement.cause_kinds:
        yield "cause:limited"


def parts_of(rule: "Requirement") -> list[Any]:
    """Each mapping that has an `applies_to`: the requirement itself, and those under its `each`."""
    return [*([rule.data] if "applies_to" in rule.data else []), *rule.data.get("each", ())]


def _binding(rule: "Requirement", selected: dict[str, list[str]]) -> Binding:
    statements: dict[str, None] = {}
    actions: list[Action] = []
    by_function: list[str] = []
    for part in parts_of(rule):
        left_out = {name for word in part.get("but", ()) for name in selected.get(word, ())}
        chosen = (name for word in part["applies_to"] for name in selected.get(word, ()) if name not in left_out)
        names = tuple(dict.fromkeys(chosen))
        statements |= dict.fromkeys(names)
        own = [
            Action(verb, names, field, source, part.get("named_by"), part.where(verb))
            for verb in VERBS
            for field, source in part.get(verb, {}).items()
        ]
        actions += [action for action in own if names]
        if not own and "compares_game" not in part:
            by_function += names
    wholes = tuple(word for word in rule.data.get("applies_to", ()) if word in WHOLES)
    return Binding(rule.id, tuple(statements), wholes, tuple(actions), tuple(by_function))


def subject_path(spec: "Spec", statement: str, holder: str) -> str:
    """The line's field that says which player or object it is about."""
    if holder == "player":
        return "player"
    return "id" if "id" in spec.shapes[statement].types else "object.id"
