"""Binds a function to the requirements that it carries out. The spec says which statements those apply to."""

from collections.abc import Callable, Mapping
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.links import refer, require_field

F = TypeVar("F", bound=Callable[..., Any])
Reads = Mapping[str, type | UnionType]
Moment = Literal["names", "check", "after checks", "effect", "game", "file", "called"]

_KINDS_WITH_LOGIC = ("check", "replay", "writer", "open", "defect")
_KEYS_OF_DATA = ("unobservable", "line_matching")
_INDEXED = ("object.zone", "object.position", "object.with", "object.companion")
"""The state finds objects by these, so only a function that also tends its indexes may set them."""


class BoundFunction(NamedTuple):
    function: Callable[..., Any]
    moment: Moment
    requirements: tuple[str, ...]
    reads: Reads
    """The types of the fields that it reads. `| None` marks one that a line may lack.

    A path such as `object.id` is of the line itself, and one such as `stack-spell:controller` of that statement.
    """
    state: tuple[str, ...]
    """The fields of the state that it reads or sets."""
    in_variations: bool
    """Whether it needs no state, and also looks for open points in variations."""


FUNCTIONS: list[BoundFunction] = []
"""Those of one moment run in this order, which is that of the source."""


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


name_check = _Decorator("names")
"""`function(audit, line)` runs before the line's other checks, which look up what it names."""
check = _Decorator("check")
"""`function(audit, line)` runs against the state before the line."""
after_checks = _Decorator("after checks")
effect = _Decorator("effect")
"""`function(state, line)` changes the state."""
game_check = _Decorator("game")
"""`function(audit)` runs after the game's last line."""
file_check = _Decorator("file")
"""`function(spec, record)` yields the line and the ID of each open point or defect that it finds."""
called = _Decorator("called")
"""Other functions call this one, so a spec without its requirement does not load."""


def check_functions(spec: Spec) -> None:
    """Refuse a spec that the functions cannot follow, or with a requirement that nothing carries out."""
    for bound in FUNCTIONS:
        for name in bound.requirements:
            if name in spec.requirements:
                _check_fields(spec, name, bound)
            elif bound.moment == "called":
                cause = f"there is no requirement `{name}`, which the rest of replay needs"
                raise InputError(cause, Location(spec.root / "spec" / "replay.yaml"))
    with_function = {name for bound in FUNCTIONS for name in bound.requirements}
    warned_of = {rule.data["open_point"] for rule in spec.having("open_point")}
    for name, rule in spec.requirements.items():
        binding = spec.bindings.get(name)
        if binding:
            lacks_function = bool(binding.by_function or binding.wholes)
        else:
            is_data = name in warned_of or any(key in rule.data for key in _KEYS_OF_DATA)
            lacks_function = rule.kind in _KINDS_WITH_LOGIC and not is_data
        if lacks_function and name not in with_function:
            raise spec.refusal(name, f"no function in mtgr_conformance/reference is bound to `{name}`")
        for action in binding.actions if binding else ():
            if action.verb != "expects" and action.field in _INDEXED:
                raise InputError(f"only a function may change `{action.field}`", action.where)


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
        if NoneType in get_args(wanted) and (other or applying) and not _some_has(spec, other, bound, path):
            raise InputError(f"`{requirement}` reads the field `{path}`, which none of its statements has", where)


def _some_has(spec: Spec, other: str, bound: BoundFunction, path: str) -> bool:
    bindings = filter(None, map(spec.bindings.get, bound.requirements))
    names = [other] if other else (name for binding in bindings for name in binding.by_function)
    return any(path in spec.shapes[name].types for name in names)
