"""Binds the functions of replay and of the checks to their requirements, and to the statements that they look at."""

from collections.abc import Callable, Collection
from typing import Any, Literal, NamedTuple, TypeVar

from mtgr_conformance.spec import Spec, Statement
from mtgr_conformance.spec.grammar import Node, Use, fields, walk

Function = TypeVar("Function", bound=Callable[..., Any])
Selector = Callable[[Spec, Statement], bool]
Phase = Literal["ending", "name", "check", "effect", "game", "whole game", "helper"]


class Step(NamedTuple):
    function: Callable[..., None]
    requirements: tuple[str, ...]
    phase: Phase
    selects: Selector
    stateless: bool


STEPS: list[Step] = []


def _step(
    phase: Phase, requirements: tuple[str, ...], on: str | Selector = "", stateless: bool = False
) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        STEPS.append(Step(function, requirements, phase, named(on) if isinstance(on, str) else on, stateless))
        return function

    return register


def check(*requirements: str, on: str | Selector, stateless: bool = False) -> Callable[[Function], Function]:
    """Runs before each selected line takes effect. A stateless one can also tell open points inside a variation."""
    return _step("check", requirements, on, stateless)


def name_check(*requirements: str, on: Selector) -> Callable[[Function], Function]:
    """Runs before a line's other checks, which look up the objects and players that it names."""
    return _step("name", requirements, on)


def ending_check(*requirements: str) -> Callable[[Function], Function]:
    """Runs before each line that has a cause or notes."""
    return _step("ending", requirements)


def game_check(*requirements: str, needs_end: bool = False) -> Callable[[Function], Function]:
    """Runs once, after the game's last line. With `needs_end`, not on a game that a syntax problem cut short."""
    return _step("whole game" if needs_end else "game", requirements)


def effect(*requirements: str, on: str | Selector) -> Callable[[Function], Function]:
    return _step("effect", requirements, on)


def implements(*requirements: str) -> Callable[[Function], Function]:
    """For a function that the steps call."""
    return _step("helper", requirements)


def named(names: str) -> Selector:
    """Selects statements by name or group, given with spaces between."""
    wanted = set(names.split())
    return lambda spec, statement: statement.name in wanted or statement.group in wanted


def with_field(*names: str, but: Collection[str] = ()) -> Selector:
    def selects(spec: Spec, statement: Statement) -> bool:
        return statement.name not in but and any(f.name in names for f in fields(statement.syntax, spec.definitions))

    return selects


def with_role(*roles: str) -> Selector:
    """Selects the statements that can name an object in one of these ways."""

    def has_role(spec: Spec, tree: Node) -> bool:
        uses = (spec.definitions[node.name] for node in walk(tree) if isinstance(node, Use))
        return any(it.role in roles if it.role else has_role(spec, it.node) for it in uses)

    return lambda spec, statement: has_role(spec, statement.syntax)


def active_steps(spec: Spec, kinds: Collection[str]) -> list[Step]:
    """The steps for those of the spec's requirements that are of these kinds."""
    wanted = {name for name, requirement in spec.requirements.items() if requirement.kind in kinds}
    return [step for step in STEPS if not wanted.isdisjoint(step.requirements)]


def require_code(spec: Spec) -> None:
    """A check, an effect or a warning that no function implements would pass every record in silence."""
    bound = {name for step in STEPS for name in step.requirements}
    bound |= {requirement.data["open_point"] for requirement in spec.having("open_point")}
    for name, requirement in spec.requirements.items():
        declarative = "unobservable" in requirement.data or "line_matching" in requirement.data
        if requirement.kind in ("check", "replay", "writer", "open") and not declarative and name not in bound:
            raise spec.refusal(name, f"no function in mtgr_conformance/reference is bound to `{name}`")
