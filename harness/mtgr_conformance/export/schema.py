"""The JSON Schema of the normalized document and states."""

from mtgr_conformance.export.value_types import (
    Schema,
    ValueTypes,
    any_of,
    closed_object,
    list_of,
    ref,
    type_name,
)
from mtgr_conformance.spec import Spec, Statement
from mtgr_conformance.spec.grammar import Repeat, Use

_DEPTH = {"type": "integer", "minimum": 0}
_LISTED = ("keyframe-object", "keyframe-effect")


def json_schema(spec: Spec) -> Schema:
    types = ValueTypes(spec)
    defs = _document(types) | _lines(types) | _states(types)
    for name in types.used:  # The list grows as definitions name others.
        definition = spec.definitions[name]
        if type_name(name) in defs:
            raise spec.refusal(definition.requirement, f"the schema already has a type named {type_name(name)}")
        defs[type_name(name)] = _described(spec, definition.requirement) | types.value(definition.node)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Normalized",
        "description": f"A {spec.format['name']} {spec.version} document, or a list of states, in normal form. "
        f"Spec revision {spec.revision}.",
        "anyOf": [ref("Document"), ref("States")],
        "$defs": defs,
    }


def _described(spec: Spec, requirement: str) -> Schema:
    return {"description": f"{spec.requirements[requirement].says} ({requirement})"}


def _all_required(**properties: Schema) -> Schema:
    return closed_object(properties, list(properties))


def _document(types: ValueTypes) -> dict[str, Schema]:
    spec = types.spec
    tag = types.members(Use("TAG"))
    values = dict.fromkeys(spec.setting("first_tags"), tag["value"].schema)
    for requirement in spec.having("tag"):
        if requirement.kind == "tag" and "defines" in requirement.data:
            values[requirement.data["tag"]] = types.named(requirement.data["defines"])
    return {
        "Document": {"description": "What `parse` gives."} | _all_required(games=list_of(ref("Game"))),
        "Game": _all_required(
            tags=ref("Tags"), body=list_of(ref("Line")), result=types.named(spec.setting("result_line"))
        ),
        "Tags": closed_object(values, list(spec.setting("first_tags")))
        | {"propertyNames": tag["name"].schema, "additionalProperties": tag["value"].schema},
    }


def _lines(types: ValueTypes) -> dict[str, Schema]:
    spec = types.spec
    by_type: dict[str, list[Statement]] = {}
    for statement in spec.statements.values():
        by_type.setdefault(statement.type, []).append(statement)
    lines = {
        name: _described(spec, statements[0].requirement)
        | any_of([_line(types, statement) for statement in statements])
        for name, statements in by_type.items()
    }
    for bracket in spec.setting("brackets"):
        fields = _all_required(type=_constant(bracket["type"]), depth=_DEPTH)
        lines[bracket["type"]] = _described(spec, spec.holder("brackets").id) | fields
    named = {f"{type_name(name)}Line": schema for name, schema in lines.items()}
    return {"Line": {"description": "A body line, told apart by `type`.", "anyOf": list(map(ref, named))}} | named


def _line(types: ValueTypes, statement: Statement) -> Schema:
    tree = statement.with_ending
    time = types.named(types.spec.setting("time"))
    return types.object(tree, {"type": _constant(statement.type), "depth": _DEPTH}, ms=time)


def _constant(text: str) -> Schema:
    return {"type": "string", "const": text}


def _states(types: ValueTypes) -> dict[str, Schema]:
    entries = {
        f"{type_name(name)}State": types.object(entry.syntax, {"type": _constant(entry.type)})
        for name, entry in types.spec.statements.items()
        if name in _LISTED
    }
    players, objects = list_of(ref("PlayerState"), 2, 2), list_of(any_of(list(map(ref, entries))))
    return {
        "States": {"description": "What `replay` gives: each game after its last line."} | list_of(ref("State")),
        "State": _holder(types, "game", {"players": players}, objects=objects),
        "PlayerState": _holder(types, "player", {"name": types.named("STR")}),
        **entries,
    }


def _holder(types: ValueTypes, holder: str, always: dict[str, Schema], **sometimes: Schema) -> Schema:
    """The game or a player, from its declared fields. A field that starts with a value is always present."""
    properties, required = always | sometimes, list(always)
    for field in types.spec.state.values():
        if field.holder == holder and field.json:
            for name, member in types.members(Repeat(field.json)).items():  # A list may have any length.
                properties[name] = member.schema
                if field.starts is not None:
                    required.append(name)
    return closed_object(properties, required)
