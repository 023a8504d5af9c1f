"""The tokens of a record, for coloring: as a list of patterns, and as a TextMate grammar."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mtgr_conformance.export.patterns import escaped
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.pattern import to_regex

_SCOPES = {
    "comment": "comment",
    "string": "string.quoted.double",
    "time": "constant.numeric.time",
    "mana": "constant.character.mana",
    "number": "constant.numeric",
    "id": "variable.other.id",
    "cause": "keyword.control.cause",
    "keyword": "keyword.other",
    "tag": "entity.name.tag",
    "name": "variable.parameter",
}
_KIND_OF_VALUE = {"string": "string", "milliseconds": "time", "symbols": "mana", "integer": "number", "text": "name"}
# Text written without spaces takes its kind from the definition that contains it.
_KIND_OF_GLUED = {"NOTES": "comment", "CAUSE": "cause", "PT": "number", "TAG": "tag"}

TOKEN_START, TOKEN_END = r"(?<![^ ])", r"(?![^ \n])"


class TokenPart(NamedTuple):
    kind: str
    regex: str


Token = tuple[TokenPart, ...]
"""The text between two spaces, or one string or comment. Most tokens have one part."""


def tokens(spec: Spec) -> list[Token]:
    """Every kind of token. Where two match at the same place, the earlier one wins."""
    values: list[Token] = []
    glued: list[Token] = []
    names: list[Token] = []
    words = [spec.setting("no_time"), *(bracket["write"] for bracket in spec.setting("brackets"))]
    for node, holder in _token_nodes(spec):
        match node:
            case g.Word(text) | g.Flag(text):
                words.append(text)
            case g.Words(vocabulary) | g.SomeInOrder(vocabulary):
                words += vocabulary
            case g.Glued(items):
                glued.append(tuple(_glued_part(item, holder, spec) for item in items))
            case g.Lexical(pattern, value):
                kind = "id" if holder and spec.definitions[holder].role else _KIND_OF_VALUE[value]
                (names if kind == "name" else values).append((TokenPart(kind, to_regex(pattern)),))
    escape_line = TokenPart("comment", f"^{escaped(spec.setting('escape_mark'))}[^\\n]*")
    keywords = TokenPart("keyword", "|".join(map(escaped, dict.fromkeys(words))))
    return list(dict.fromkeys([(escape_line,), *values, *glued, (keywords,), *names]))


def textmate_grammar(spec: Spec) -> dict[str, Any]:
    language = spec.format["name"].lstrip(".")
    patterns = [
        {
            "match": TOKEN_START + "".join(f"({part.regex})" for part in token) + TOKEN_END,
            "captures": {
                str(group): {"name": f"{_SCOPES[part.kind]}.{language}"} for group, part in enumerate(token, 1)
            },
        }
        for token in tokens(spec)
    ]
    return {
        "scopeName": f"source.{language}",
        "name": language,
        "comment": f"Generated from the spec of {spec.format['name']} {spec.version}, revision {spec.revision}.",
        "fileTypes": [language],
        "patterns": patterns,
    }


def _token_nodes(spec: Spec) -> Iterator[tuple[g.Node, str | None]]:
    """Each node that matches a whole token, with the name of the definition that contains it."""
    seen: set[str] = set()

    def below(node: g.Node, holder: str | None) -> Iterator[tuple[g.Node, str | None]]:
        if isinstance(node, g.Word | g.Terminal | g.Glued):
            yield node, holder
        elif not isinstance(node, g.Use):
            for child in g.children(node):
                yield from below(child, holder)
        elif node.name not in seen:
            seen.add(node.name)
            yield from below(spec.definitions[node.name].node, node.name)

    statements = spec.statements.values()
    named = ["TAG", spec.setting("time"), spec.setting("result_line")]
    named += [statement.ending for statement in statements if statement.ending]
    for root in (*map(g.Use, named), *(statement.syntax for statement in statements)):
        yield from below(root, None)


def _glued_part(item: g.Node, holder: str | None, spec: Spec) -> TokenPart:
    regex = token_regex(item, spec)
    if isinstance(item, g.Field) and isinstance(item.value, g.Use):
        match spec.definitions[item.value.name].node:
            case g.Lexical(value=value) if value == "string" or holder not in _KIND_OF_GLUED:
                return TokenPart(_KIND_OF_VALUE[value], regex)
    return TokenPart(_KIND_OF_GLUED.get(holder or "", "keyword"), regex)


def token_regex(node: g.Node, spec: Spec) -> str:
    match node:
        case g.Lexical(pattern):
            return to_regex(pattern)
        case g.Word(text) | g.Flag(text):
            return escaped(text)
        case g.Words(words) | g.SomeInOrder(words):
            return f"(?:{'|'.join(map(escaped, words))})"
        case g.Use(name):
            return token_regex(spec.definitions[name].node, spec)
    parts = (token_regex(child, spec) for child in g.children(node))
    separator = {g.Choice: "|", g.Sequence: " "}.get(type(node), "")
    quantifier = {g.Optional: "?", g.Repeat: "*"}.get(type(node), "")
    return f"(?:{separator.join(parts)}){quantifier}"
