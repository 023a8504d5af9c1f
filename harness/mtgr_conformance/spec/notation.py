"""Reads the `syntax` notation into a grammar tree, and writes a tree back."""

import re
from collections.abc import Callable
from typing import TypeVar

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.grammar import (
    Choice,
    Field,
    Flag,
    Glued,
    Lexical,
    Node,
    Optional,
    Repeat,
    Sequence,
    SomeInOrder,
    Use,
    Word,
    Words,
)
from mtgr_conformance.spec.pattern import NESTING_LIMIT, NotationError, to_regex

_WORD = r"(?:->|[^\s<>\[\]{}()|'])+"
_PIECE = re.compile(rf"(\s*)(<[^<>]*>|'[^']+'|\]!|{_WORD}|\S)")
_NAME = re.compile(r"[A-Z][A-Z_]+")
_FIELD = re.compile(
    r"<(?:(?P<name>[a-z_]+)(?P<many>\[\])?(?P<sign>[:=]))?(?:'(?P<prefix>[^']+)'\+)?(?P<value>[^\s:=](?:[^:=]*[^\s:=])?)>"
)
_CLOSERS = {"[": ("]", "]!"), "{": ("}",), "(": (")",)}
_ENDS = {"|", "]", "]!", "}", ")"}

_Pieces = list[tuple[str, str]]
T = TypeVar("T")


def read_syntax(source: str, where: Location) -> Node:
    return located(parse_syntax, source, where)


def located(parse: Callable[[str], T], source: str, where: Location) -> T:
    """Parse the source, and add the file and the line to an error."""
    try:
        return parse(source)
    except NotationError as error:
        raise InputError(str(error), where) from None


def parse_syntax(source: str) -> Node:
    pieces: _Pieces = _PIECE.findall(source)[::-1]
    tree = _choice(pieces, 0)
    if pieces:
        raise NotationError(f"`{pieces[-1][1]}` closes nothing")
    return tree


def format_syntax(tree: Node) -> str:
    match tree:
        case Word(text) | Flag(text):
            return text if re.fullmatch(_WORD, text) and not _NAME.fullmatch(text) else f"'{text}'"
        case Use(name):
            return name
        case Words(words):
            return "|".join(words)
        case SomeInOrder(words):
            return " ".join(f"[{word}]" for word in words)
        case Lexical(pattern):
            return to_regex(pattern)
        case Field(name, Flag(text)):
            return f"<{name}={text}>"
        case Field(name, value, many, prefix):
            label = f"{name}{'[]' * many}:" if name else ""
            return f"<{label}{f'{prefix!r}+' if prefix else ''}{format_syntax(value)}>"
        case Sequence(items) | Glued(items):
            parts = (f"({format_syntax(item)})" if isinstance(item, Choice) else format_syntax(item) for item in items)
            return (" " if isinstance(tree, Sequence) else "").join(parts)
        case Choice(options):
            return " | ".join(map(format_syntax, options))
        case Optional(item, always_taken):
            return f"[{format_syntax(item)}]{'!' * always_taken}"
        case Repeat(item):
            return f"{{{format_syntax(item)}}}"


def _choice(pieces: _Pieces, depth: int) -> Node:
    if depth > NESTING_LIMIT:
        raise NotationError(f"nested deeper than the limit of {NESTING_LIMIT} levels")
    options = [_sequence(pieces, depth)]
    while pieces and pieces[-1][1] == "|":
        pieces.pop()
        options.append(_sequence(pieces, depth))
    return options[0] if len(options) == 1 else Choice(tuple(options))


def _sequence(pieces: _Pieces, depth: int) -> Node:
    tokens: list[list[Node]] = []
    while pieces and pieces[-1][1] not in _ENDS:
        space, piece = pieces.pop()
        if space or not tokens:
            tokens.append([])
        tokens[-1].append(_element(piece, pieces, depth))
    if not tokens:
        raise NotationError("something is empty: a bracket, or one side of a `|`")
    items = [parts[0] if len(parts) == 1 else Glued(tuple(parts)) for parts in tokens]
    return items[0] if len(items) == 1 else Sequence(tuple(items))


def _element(piece: str, pieces: _Pieces, depth: int) -> Node:
    if piece in _CLOSERS:
        inner = _choice(pieces, depth + 1)
        closer = pieces.pop()[1] if pieces else None
        if closer not in _CLOSERS[piece]:
            raise NotationError(f"a `{piece}` is never closed")
        return inner if piece == "(" else Repeat(inner) if piece == "{" else Optional(inner, closer == "]!")
    if piece[0] in "<>" or piece == "'":
        return _field(piece)
    if piece[0] == "'":
        return Word(piece[1:-1])
    return Use(piece) if _NAME.fullmatch(piece) else Word(piece)


def _field(piece: str) -> Field:
    match = _FIELD.fullmatch(piece)
    if not match or (match["sign"] != "=" and not re.fullmatch(r"[^\s|]+(\|[^\s|]+)*", match["value"])):
        raise NotationError(f"cannot read `{piece}`; a field is written `<name:TOKEN>`, `<name:a|b>` or `<name=word>`")
    text = match["value"]
    is_name = re.fullmatch(r"[A-Z][A-Z_]*", text)  # `<count:N>` is a slip for a definition, and not the letter.
    value = Flag(text) if match["sign"] == "=" else Use(text) if is_name else Words((*text.split("|"),))
    return Field(match["name"], value, bool(match["many"]), match["prefix"] or "")
