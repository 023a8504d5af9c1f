"""A mutant, and the edits to a spec from which mutants are made."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple

from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import Choice, Field, Glued, Node, Optional, Repeat, Sequence, Use, children


class Mutant(NamedTuple):
    operator: str
    requirement: str
    detail: str
    make: Callable[[], Spec]
    op: Literal["parse", "validate", "replay"]
    """The one operation by which it must be caught, since each is certified by itself."""

    @property
    def id(self) -> str:
        return f"{self.requirement}: {self.operator} {self.detail}".rstrip()


class SyntaxSite(NamedTuple):
    """The syntax of one statement or definition."""

    requirement: str
    tree: Node
    rebuild: Callable[[Node], Spec]

    def mutant(self, operator: str, detail: str, old: Node, new: Node) -> Mutant:
        return Mutant(operator, self.requirement, detail, lambda: self.rebuild(replaced(self.tree, old, new)), "parse")


def sites(spec: Spec) -> Iterator[SyntaxSite]:
    """A clause is a site in each statement that uses it, since a parser may get it wrong in just one."""
    for name, statement in spec.statements.items():
        yield SyntaxSite(statement.requirement, _inlined(spec, statement.syntax), partial(_with_syntax, spec, name))
    for name, definition in spec.definitions.items():
        if spec.requirements[definition.requirement].kind not in ("clause", "writer", "validate"):
            yield SyntaxSite(definition.requirement, definition.node, partial(with_definition, spec, name))


def _with_syntax(spec: Spec, name: str, tree: Node) -> Spec:
    return with_statement(spec, name, syntax=tree)


def with_statement(spec: Spec, name: str, **changes: Any) -> Spec:
    return replace(spec, statements=spec.statements | {name: replace(spec.statements[name], **changes)})


def with_definition(spec: Spec, name: str, tree: Node) -> Spec:
    return replace(spec, definitions=spec.definitions | {name: replace(spec.definitions[name], node=tree)})


def with_check(spec: Spec, name: str, **changes: Any) -> Spec:
    return replace(spec, checks=spec.checks | {name: replace(spec.checks[name], **changes)})


def with_data(spec: Spec, name: str, **changes: Any) -> Spec:
    data = copy(spec.requirements[name].data)
    data.update(changes)
    return replace(spec, requirements=spec.requirements | {name: replace(spec.requirements[name], data=data)})


def with_field(spec: Spec, key: str, **changes: Any) -> Spec:
    return replace(spec, state=spec.state | {key: replace(spec.state[key], **changes)})


def with_children(spec: Spec, parents: list[str], names: tuple[str, ...]) -> Spec:
    return replace(spec, nesting=spec.nesting | dict.fromkeys(parents, names))


def without(spec: Spec, name: str) -> Spec:
    requirements = {key: value for key, value in spec.requirements.items() if key != name}
    checks = {key: check for key, check in spec.checks.items() if key != name}
    return replace(spec, requirements=requirements, checks=checks)


def replaced(tree: Node, old: Node, new: Node) -> Node:
    return new if tree is old else rebuilt(tree, [replaced(child, old, new) for child in children(tree)])


def rebuilt(tree: Node, parts: list[Any]) -> Node:
    """The node, with these parts as its children."""
    match tree:
        case Sequence() | Glued() | Choice():
            return type(tree)(tuple(parts))
        case Optional() | Repeat():
            return replace(tree, item=parts[0])
        case Field():
            return replace(tree, value=parts[0])
    return tree


def _inlined(spec: Spec, tree: Node) -> Node:
    if isinstance(tree, Use):
        return _inlined(spec, spec.definitions[tree.name].node)
    if isinstance(tree, Field):
        return tree
    parts = [_inlined(spec, child) for child in children(tree)]
    if isinstance(tree, Sequence):
        parts = [item for part in parts for item in (part.items if isinstance(part, Sequence) else (part,))]
    return rebuilt(tree, parts)
