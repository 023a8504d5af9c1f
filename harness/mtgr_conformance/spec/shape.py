"""A quick test of a value against the plain keywords of a JSON Schema.

Importing and running jsonschema takes longer than most commands do, so it runs only to explain what fails here.
Keywords that are left out, such as `if`, only ever refuse more.
"""

import re
from collections.abc import Callable
from typing import Any

from mtgr_conformance.spec.yamlfile import Mapping, Sequence

Schema = dict[str, Any]

_TYPES = {str: "string", int: "integer", bool: "boolean", Sequence: "array", Mapping: "object"}


def fits(value: Any, schema: Schema, resolve: Callable[[str], Schema]) -> bool:
    """Whether a value from `read_yaml` may satisfy the schema. `resolve` gives the target of a `$ref`."""
    kind = _TYPES[type(value)]
    if kind not in schema.get("type", kind) or ("enum" in schema and value not in schema["enum"]):
        return False
    if "$ref" in schema and not fits(value, resolve(schema["$ref"]), resolve):
        return False
    if "anyOf" in schema and not any(fits(value, option, resolve) for option in schema["anyOf"]):
        return False
    if "const" in schema and value != schema["const"]:
        return False
    if kind == "string":
        long_enough = len(value) >= schema.get("minLength", 0)
        return long_enough and ("pattern" not in schema or re.search(schema["pattern"], value) is not None)
    if kind == "array":
        sized = schema.get("minItems", 0) <= len(value) <= schema.get("maxItems", len(value))
        return sized and all(fits(item, schema.get("items", {}), resolve) for item in value)
    if kind == "object":
        return _members_fit(value, schema, resolve)
    return bool(value >= schema.get("minimum", value))


def _members_fit(value: Mapping, schema: Schema, resolve: Callable[[str], Schema]) -> bool:
    properties, is_open = schema.get("properties", {}), schema.get("additionalProperties", True)
    needed = list(schema.get("required", ()))
    dependent = schema.get("dependentRequired", {})
    for key, member in value.items():
        if not (fits(member, properties[key], resolve) if key in properties else is_open):
            return False
        needed += dependent.get(key, ())
    return all(map(value.__contains__, needed))
