"""Chooses the requirements to show with a failure."""

from collections.abc import Iterator

from mtgr_conformance.runner.attempts import Attempt, Oracle
from mtgr_conformance.runner.compare import Difference, place_of
from mtgr_conformance.runner.protocol import Json
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import Field, Node, Use, children

_MOST_GUESSES = 3
"""How many requirements to show when it is not known which of them is broken."""


def cited_requirements(failure: Attempt, oracle: Oracle) -> list[str]:
    """The IDs of the requirements for the field or line that is wrong, or else of those that the case is about.

    A valid case has a whole game around its subject, so a parser often fails it for another reason.
    """
    case, verdict, spec = failure.case, failure.verdict, oracle.spec
    found: list[str] = []
    if case.kind == "valid":
        document = oracle.golden(case).document
        match place_of(case.data, document, verdict.line):
            case (_, game, "body", index):
                found = _of_line(spec, document["games"][game]["body"][index], failure)
            case (_, _, "tags", name) if failure.op != "replay" and (verdict.problem or verdict.differences):
                found = [*(rule.id for rule in spec.having("tag") if rule.data["tag"] == name), "tag.form"]
            case _ if failure.op == "replay" and verdict.differences:
                found = setting_field(spec, verdict.differences[0]) + _of_kind("replay", case.covers)
                found = found or ["replay.state"]
    # A rule for writers binds no reader.
    found = found or [name for name in case.covers if not name.startswith("writer.")][:_MOST_GUESSES]
    return [name for name in dict.fromkeys([*found, *_of_kind("defect", case.covers)]) if name in spec.requirements]


def setting_field(spec: Spec, difference: Difference, statement: str | None = None) -> list[str]:
    """The steps of replay that write the field in which two states differ, for one statement or for any.

    This knows only the steps that the spec gives as data.
    """
    match difference.steps:
        case (_, "players" | "objects" as holders, _, name, *_):
            field = f"{holders.removesuffix('s')}.{name}"
        case (_, name, *_):
            field = f"game.{name}"
        case _:
            return []
    return [
        binding.requirement
        for binding in spec.bindings.values()
        for action in binding.actions
        if action.field == field and action.verb != "expects" and statement in (None, *action.statements)
    ]


def _of_line(spec: Spec, line: Json, failure: Attempt) -> list[str]:
    verdict = failure.verdict
    statement = next((found for found in spec.statements.values() if found.type == line.get("type")), None)
    if statement is None:
        return ["variation.brackets"]
    applying = tuple(binding.requirement for binding in spec.applying_to(statement.name))
    if failure.op == "replay" and verdict.differences:
        return _of_kind("replay", applying) if "ms" in line else ["validate.variations"]
    if verdict.problem:
        number = verdict.problem.check
        checks = [name for name in applying if name in spec.checks and spec.checks[name].number == number != 1]
        # A check with many requirements does not say which of them the adapter had in mind.
        return checks if 0 < len(checks) <= _MOST_GUESSES else [statement.requirement]
    match verdict.differences[0].steps if verdict.differences else ():
        case ("games", _, "body", _, "ms" | "depth"):
            return ["line.form"]
        case ("games", _, "body", _, str(key), *_):
            if found := list(_defining(spec, statement.with_ending, statement.requirement, key)):
                return found
    return [statement.requirement]


def _defining(spec: Spec, node: Node, requirement: str, key: str) -> Iterator[str]:
    """Yield the requirement whose syntax has the field `key`, and then the one that defines the field's value."""
    if isinstance(node, Use):
        definition = spec.definitions[node.name]
        yield from _defining(spec, definition.node, definition.requirement, key)
    elif not isinstance(node, Field):
        for child in children(node):
            yield from _defining(spec, child, requirement, key)
    elif node.name == key:
        yield requirement
        if isinstance(node.value, Use):
            yield spec.definitions[node.value.name].requirement


def _of_kind(kind: str, requirements: tuple[str, ...]) -> list[str]:
    return [name for name in requirements if name.startswith(f"{kind}.")]
