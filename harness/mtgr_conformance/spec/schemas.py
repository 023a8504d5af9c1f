"""Data files checked against the JSON Schemas in spec/schemas/.

Importing and running jsonschema takes longer than most commands do. The gate has checked the shipped files, so they are
checked again only when something is wrong with one. Every other file is always checked.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import read_json
from mtgr_conformance.spec.root import BUILT_IN_ROOT, SCHEMAS
from mtgr_conformance.spec.yamlfile import JSON_LINES, YamlMapping, line_of, read_json_lines, read_yaml
from mtgr_conformance.text import did_you_mean, shortened


class Violation(NamedTuple):
    steps: list[str | int]
    cause: str


@contextmanager
def data_file(path: Path, schema: str, thorough: bool = False, folder: Path = SCHEMAS) -> Iterator[YamlMapping]:
    """Yield the content of a YAML or JSON Lines file, `checked` against its schema."""
    styles = key_styles(schema, folder)
    if path.suffix == JSON_LINES:
        document = read_json_lines(path, schema)
    else:
        block_keys = {key for key, style in styles.items() if style == "block"}
        document = read_yaml(path, block_keys, {key for key, style in styles.items() if style == "quoted"})
    with checked(document, schema, thorough, folder):
        yield document


@contextmanager
def checked(document: YamlMapping, schema: str, thorough: bool, folder: Path) -> Iterator[None]:
    """Check the document against its schema: first if it may be unsound, and otherwise only if the block fails."""
    is_shipped = document.path.is_relative_to(BUILT_IN_ROOT)
    if thorough or not is_shipped or _has_stray_key(document, key_styles(schema, folder)):
        enforce(document, schema, folder)
    try:
        yield
    except Exception:
        enforce(document, schema, folder)
        raise


def first_violation(value: Any, schema: str, folder: Path = SCHEMAS) -> Violation | None:
    """The plainest way in which a value breaks `<schema>.schema.json`, if it does."""
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match
    from referencing import Registry, Resource

    def retrieve(name: str) -> Resource[Any]:
        return Resource.from_contents(load_schema(name.removesuffix(".schema.json"), folder))

    registry: Registry[Any] = Registry(retrieve=retrieve)  # type: ignore[call-arg]
    errors = list(Draft202012Validator(load_schema(schema, folder), registry=registry).iter_errors(value))
    # A misspelt key also shows as a missing one, which says less.
    for error in errors:
        if error.validator == "additionalProperties":
            known = error.schema.get("properties", {})
            key = next(key for key in error.instance if key not in known)
            return Violation([*error.absolute_path, key], f"unknown key `{key}`{did_you_mean(key, known)}")
    if not errors:
        return None
    best = best_match(errors)
    return Violation(list(best.absolute_path), _cause(best))


@cache
def load_schema(name: str, folder: Path = SCHEMAS) -> dict[str, Any]:
    path = folder / f"{name}.schema.json"
    schema = read_json(path)
    if not isinstance(schema, dict):
        raise InputError("a schema is a JSON object", Location(path))
    return schema


def _has_stray_key(document: YamlMapping, known: Collection[str]) -> bool:
    """In an edited checkout, a misspelt optional key, or one with no value, would otherwise be ignored in silence."""
    lists = (value for value in document.values() if isinstance(value, list))
    entries = [document, *(item for items in lists for item in items if isinstance(item, dict))]
    return any(key not in known or value is None for entry in entries for key, value in entry.items())


def _cause(error: Any) -> str:
    key = next((step for step in reversed(error.absolute_path) if isinstance(step, str)), None)
    if error.validator == "required":
        return str(error.message).replace(" is a required property", " is missing").replace("'", "`")
    if error.validator == "uniqueItems":
        repeated = next(item for at, item in enumerate(error.instance) if item in error.instance[:at])
        return f"`{key}`: `{shortened(str(repeated), 60)}` is repeated"
    hint = error.schema.get("x-error") if isinstance(error.schema, dict) else None
    cause = hint or str(error.message).replace(repr(error.instance), shortened(repr(error.instance), 60))
    return f"`{key}`: {cause}" if key else cause


def enforce(document: YamlMapping, schema: str, folder: Path) -> None:
    """Raise InputError, with the line, if the file breaks its schema."""
    if violation := first_violation(document, schema, folder):
        raise InputError(violation.cause, Location(document.path, line_of(document, violation.steps))) from None


@cache
def key_styles(name: str, folder: Path) -> dict[str, str | None]:
    """Every key that the schema names, with its `x-style`: how YAML must write the value."""
    styles: dict[str, str | None] = {}
    pending: list[Any] = [load_schema(name, folder)]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += node
        elif isinstance(node, dict):
            for key, value in node.get("properties", {}).items():
                styles[key] = styles.get(key) or (value.get("x-style") if isinstance(value, dict) else None)
            if other := node.get("$ref", "").partition(".schema.json")[0].partition("#")[0]:
                styles = key_styles(other, folder) | styles
            pending += node.values()
    return styles
