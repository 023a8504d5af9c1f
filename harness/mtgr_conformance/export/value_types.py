"""The JSON Schema of what a part of the grammar yields."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mtgr_conformance.export.patterns import between, escaped, every_text, forbidden, within_line
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.pattern import Pattern, to_regex

Schema = dict[str, Any]

_LONGEST_ENUM = 100
_LEAST_INTEGER_SEARCH = range(10_000)


class Member(NamedTuple):
    """A key of an object. For a list, `least` and `most` bound its length where it is present."""

    values: list[Schema]
    required: bool
    many: bool
    least: int = 1
    most: int | None = 1

    @property
    def schema(self) -> Schema:
        return list_of(any_of(self.values), self.least, self.most) if self.many else any_of(self.values)


Members = dict[str, Member]


def type_name(name: str) -> str:
    """`new-card` as `NewCard`, and `PT_VALUE` as `PtValue`."""
    return "".join(word.capitalize() for word in re.split("[-_]", name))


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def any_of(options: list[Schema]) -> Schema:
    words = [word for option in options for word in option.get("enum", ())]
    others = [option for index, option in enumerate(options) if "enum" not in option and option not in options[:index]]
    distinct = [*others, one_of_words(words)] if words else others
    return {"anyOf": distinct} if len(distinct) > 1 else next(iter(distinct), {})


def one_of_words(words: list[str] | tuple[str, ...]) -> Schema:
    return {"type": "string", "enum": list(dict.fromkeys(words))}


def list_of(item: Schema, least: int = 1, most: int | None = None) -> Schema:
    """Never empty, since the normal form drops an empty list."""
    return {"type": "array", "items": item, "minItems": least} | ({"maxItems": most} if most else {})


def closed_object(properties: dict[str, Schema], required: list[str]) -> Schema:
    size: Schema = {"required": required} if required else {"minProperties": 1}
    return {"type": "object", "properties": properties, **size, "additionalProperties": False}


class ValueTypes:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.definitions = spec.definitions
        self.used: list[str] = []
        """The definitions to which some schema refers."""

    def named(self, definition: str) -> Schema:
        """A reference to its type. A definition that only passes on another's value has no type of its own."""
        node = self.definitions[definition].node
        if not isinstance(node, g.Terminal) and not g.yields_object(node, self.definitions):
            value = self.value(node)
            if "$ref" in value:
                return value
        if definition not in self.used:
            self.used.append(definition)
        return ref(type_name(definition))

    def value(self, node: g.Node) -> Schema:
        """The value of a definition, or of a field."""
        match node:
            case g.Flag():
                return {"type": "boolean", "const": True}
            case g.Words(words):
                return one_of_words(words)
            case g.SomeInOrder(words):
                return list_of(one_of_words(words)) | {"uniqueItems": True}
            case g.Lexical():
                return self._token(node)
            case g.Use(name):
                return self.named(name)
        if not g.yields_object(node, self.definitions):
            return any_of([value for member in self.members(node).values() for value in member.values])
        if isinstance(node, g.Choice):
            return any_of([self.value(option) for option in node.options if self.members(option)])
        return self.object(node)

    def object(self, node: g.Node, always: dict[str, Schema] | None = None, **sometimes: Schema) -> Schema:
        """The object that the node's fields make, with any other members."""
        members = self.members(node)
        properties = (always or {}) | sometimes | {name: member.schema for name, member in members.items()}
        schema = closed_object(properties, [*(always or {}), *_required(members)])
        needs: dict[str, list[str]] = {}
        for name, companions in self._companions(node):
            needs[name] = list(dict.fromkeys([*needs.get(name, ()), *companions]))
        # Type generators ignore what is under `if`. They could only turn these conditions into unreadable types.
        forms = list(self._forms(node, optional=False))
        conditions = {"if": {"type": "object"}, "then": {"allOf": forms}} if forms else {}
        return schema | ({"dependentRequired": needs} if needs else {}) | conditions

    def members(self, node: g.Node) -> Members:
        """The keys that the node can set. A value with no name has the empty string as its key."""
        match node:
            case g.Field(name, value, many, prefix):
                schema = {"type": "string", "pattern": f"^{escaped(prefix)}"} if prefix else self.value(value)
                return {name or "": Member([schema], self._always_yields(value), many)}
            case g.Use(name):
                return self.members(self.definitions[name].node)
            case g.Optional(item):
                return {name: member._replace(required=False) for name, member in self.members(item).items()}
            case g.Repeat(item):
                return {name: member._replace(required=False, most=None) for name, member in self.members(item).items()}
        parts = [self.members(child) for child in g.children(node)]
        names = dict.fromkeys(name for part in parts for name in part)
        found = {name: [part[name] for part in parts if name in part] for name in names}
        if isinstance(node, g.Choice):
            return {name: _one_of(members, len(parts)) for name, members in found.items()}
        return {name: _all_of(members) for name, members in found.items()}

    def _always_yields(self, node: g.Node) -> bool:
        match node:
            case g.Word() | g.Optional() | g.Repeat():
                return False
            case g.Use(name):
                return self._always_yields(self.definitions[name].node)
            case g.Choice(options):
                return all(map(self._always_yields, options))
        return isinstance(node, g.Terminal) or any(map(self._always_yields, g.children(node)))

    def _parts(self, node: g.Node) -> tuple[g.Node, ...]:
        """The nodes below this one whose fields go into the same object."""
        if isinstance(node, g.Use):
            return (self.definitions[node.name].node,)
        return () if isinstance(node, g.Field) else g.children(node)

    def _companions(self, node: g.Node) -> Iterator[tuple[str, list[str]]]:
        """Each member of an optional clause, with the other members that must then be present too."""
        if isinstance(node, g.Optional | g.Repeat):
            members = self.members(node.item)
            for name in members:
                if others := [other for other in _required(members) if other != name]:
                    yield name, others
        if not isinstance(node, g.Choice):
            for part in self._parts(node):
                yield from self._companions(part)

    def _forms(self, node: g.Node, optional: bool) -> Iterator[Schema]:
        """For each choice between fields: the object has those of one alternative, and none of the others."""
        if not isinstance(node, g.Choice):
            for part in self._parts(node):
                yield from self._forms(part, optional or isinstance(node, g.Optional | g.Repeat))
        elif len(names := self.members(node)) > 1:
            forms = list(map(self.members, node.options))
            if optional:
                forms.append({})
            yield {"anyOf": [_form(form, list(names)) for form in forms]}

    def _token(self, token: g.Lexical) -> Schema:
        match token.value:
            case "integer":
                return {"type": "integer", **_bounds(token.pattern)}
            case "milliseconds":
                return {"type": "integer", "minimum": 0}
            case "symbols":
                return list_of(any_of([self._text(symbol) for symbol in between(token.pattern, "{", "}")]))
            case "string":
                banned = "|".join(map(to_regex, forbidden(self.spec)))
                return {"type": "string"} | ({"not": {"pattern": banned}} if banned else {})
        return self._text(token.pattern) | ({"not": {"pattern": _whole(token.excepted)}} if token.excepted else {})

    def _text(self, pattern: Pattern) -> Schema:
        texts = every_text(pattern)
        if texts and len(texts) <= _LONGEST_ENUM:
            return one_of_words(texts)
        return {"type": "string", "pattern": _whole(within_line(pattern, self.spec))}


def _required(members: Members) -> list[str]:
    return [name for name, member in members.items() if member.required]


def _form(members: Members, names: list[str]) -> Schema:
    properties = {name: members[name].schema if name in members else False for name in names}
    return {"properties": properties} | ({"required": _required(members)} if _required(members) else {})


def _one_of(found: list[Member], options: int) -> Member:
    """A key that some of the options of a choice set."""
    required = len(found) == options and all(member.required for member in found)
    most = None if any(member.most is None for member in found) else max(member.most or 0 for member in found)
    return Member(_values(found), required, found[0].many, min(member.least for member in found), most)


def _all_of(found: list[Member]) -> Member:
    """A key that several parts of a sequence set."""
    least = sum(member.least for member in found if member.required) or min(member.least for member in found)
    most = None if any(member.most is None for member in found) else sum(member.most or 0 for member in found)
    return Member(_values(found), any(member.required for member in found), found[0].many, least, most)


def _values(found: list[Member]) -> list[Schema]:
    return [value for member in found for value in member.values]


def _bounds(pattern: Pattern) -> Schema:
    if texts := every_text(pattern):
        return {"minimum": min(map(int, texts)), "maximum": max(map(int, texts))}
    matches = re.compile(to_regex(pattern)).fullmatch
    if any(matches(f"-{number}") for number in _LEAST_INTEGER_SEARCH):
        return {}
    return {"minimum": next((number for number in _LEAST_INTEGER_SEARCH if matches(str(number))), 0)}


def _whole(pattern: Pattern) -> str:
    return f"^{to_regex(pattern)}$"
