"""Binds a function to the requirements that it carries out. The spec says which statements those apply to."""

from collections.abc import Callable, Container, Mapping
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.links import refer, require_field

F = TypeVar("F", bound=Callable[..., Any])
Reads = Mapping[str, type | UnionType]
Moment = Literal["check", "after checks", "effect", "game", "file", "called"]

_KINDS_WITH_LOGIC = ("check", "replay", "writer", "open", "defect")
_KEYS_OF_DATA = ("unobservable", "line_matching")
_INDEXED = ("object.zone", "object.position", "object.with", "object.companion")
"""The state indexes objects by these fields, so only a function that also updates its indexes may set them."""


class BoundFunction(NamedTuple):
    function: Callable[..., Any]
    moment: Moment
    requirements: tuple[str, ...]
    reads: Reads
    """The types of the fields that the function reads. `| None` marks a field that a line may lack.

    `object.id` is a field of the line itself, and `stack-spell:controller` is a field of that other statement.
    """
    state: tuple[str, ...]
    """The fields of the state that it reads or sets."""
    in_variations: bool
    """Whether it also runs in variations, to look for open points there. Such a function must not use the state."""


FUNCTIONS: list[BoundFunction] = []
"""The functions of one moment run in this order, which is their order in the source."""


class _Decorator(NamedTuple):
    moment: Moment

    def __call__(
        self, *requirements: str, reads: Reads | None = None, state: str = "", in_variations: bool = False
    ) -> Callable[[F], F]:
        def bind(function: F) -> F:
            fields = tuple(state.split())
            FUNCTIONS.append(BoundFunction(function, self.moment, requirements, reads or {}, fields, in_variations))
            return function

        return bind


check = _Decorator("check")
"""`function(audit, line)` runs against the state before the line."""
after_checks = _Decorator("after checks")
"""`function(audit, line)` runs after the line's checks, to change how later lines are checked."""
effect = _Decorator("effect")
"""`function(state, line)` changes the state."""
game_check = _Decorator("game")
"""`function(audit)` runs after the game's last line."""
file_check = _Decorator("file")
"""`function(spec, record)` yields the line and the ID of each open point or defect that it finds."""
called = _Decorator("called")
"""Other functions call this one, so a spec without its requirement does not load."""


def bound_to(requirements: Container[str], moment: Moment) -> list[BoundFunction]:
    """The functions of that moment that carry out any of these requirements."""
    of_moment = (bound for bound in FUNCTIONS if bound.moment == moment)
    return [bound for bound in of_moment if any(name in requirements for name in bound.requirements)]


def check_functions(spec: Spec) -> None:
    """Refuse a spec that the functions cannot follow, or with a requirement that nothing carries out."""
    for bound in FUNCTIONS:
        for name in bound.requirements:
            if name in spec.requirements:
                _check_fields(spec, name, bound)
            elif bound.moment == "called":
                cause = f"there is no requirement `{name}`, which the rest of replay needs"
                raise InputError(cause, Location(spec.root / "spec" / "replay.yaml"))
    _check_every_requirement_is_carried_out(spec)
    _check_new_statements(spec)
    _check_game_entries(spec)


def _check_every_requirement_is_carried_out(spec: Spec) -> None:
    with_function = {name for bound in FUNCTIONS for name in bound.requirements}
    noted_by_warning = {rule.data["open_point"] for rule in spec.having("open_point")}
    for name, rule in spec.requirements.items():
        binding = spec.bindings.get(name)
        if binding:
            needs_function = bool(binding.by_function or binding.wholes)
        else:
            is_data = name in noted_by_warning or any(key in rule.data for key in _KEYS_OF_DATA)
            needs_function = rule.kind in _KINDS_WITH_LOGIC and not is_data
        if needs_function and name not in with_function:
            raise spec.refusal(name, f"no function in mtgr_conformance/reference is bound to `{name}`")
        for action in binding.actions if binding else ():
            if action.verb != "expects" and action.field in _INDEXED:
                raise InputError(f"only a function may change `{action.field}`", action.where)


def _check_new_statements(spec: Spec) -> None:
    for name in spec.bindings["replay.new"].by_function if "replay.new" in spec.bindings else ():
        requirement = spec.statements[name].requirement
        if "makes" not in spec.requirements[requirement].data:
            raise spec.refusal(requirement, f"`{name}` introduces an object, so it needs `makes`")


def _check_game_entries(spec: Spec) -> None:
    """Check the `entries` of the game's fields, and the checks that compare those fields."""
    in_keyframes = {field.name: field for field in spec.state.values() if field.entries}
    for field in in_keyframes.values():
        where = field.data.where("entries")
        for statement, source in field.entries.items():
            refer(statement, spec.nesting.get("keyframe", ()), "keyframe entry", where)
            if isinstance(source, str) and field.json:
                refer(source, spec.shapes[statement].types, f"field of `{statement}` called", where)
                require_field(spec, statement, source, spec.shape_of(field.json).types[field.name] | {NoneType}, where)
    for rule in spec.having("compares_game"):
        refer(rule.data["compares_game"], in_keyframes, "field of the game with `entries` called", rule.where)


def _check_fields(spec: Spec, requirement: str, bound: BoundFunction) -> None:
    where = spec.requirements[requirement].where
    if requirement not in spec.bindings:
        raise InputError(f"`{requirement}` needs `applies_to`", where)
    for key in bound.state:
        refer(key, spec.state, "field of the state", where)
    applying = spec.bindings[requirement].by_function
    for key, wanted in bound.reads.items():
        other, _, path = key.rpartition(":")
        if other:
            refer(other, spec.statements, "statement", where)
        for statement in [other] if other else applying:
            require_field(spec, statement, path, get_args(wanted) or (wanted,), where)
        if NoneType in get_args(wanted) and (other or applying) and not _any_statement_has(spec, bound, other, path):
            raise InputError(f"`{requirement}` reads the field `{path}`, which none of its statements has", where)


def _any_statement_has(spec: Spec, bound: BoundFunction, other: str, path: str) -> bool:
    bindings = [spec.bindings[name] for name in bound.requirements if name in spec.bindings]
    names = [other] if other else [name for binding in bindings for name in binding.by_function]
    return any(path in spec.shapes[name].types for name in names)
