"""Compiles a grammar tree into one regular expression, and a function that builds the JSON from its groups.

The function is generated Python, since a walk over the tree for each line is several times slower. Text from the
spec enters that source only through `repr`.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple, TypeVar, cast

from mtgr_conformance.reference import values
from mtgr_conformance.spec.grammar import (
    Choice,
    Definitions,
    Field,
    Flag,
    Glued,
    Lexical,
    Node,
    Optional,
    Repeat,
    Role,
    Sequence,
    SomeInOrder,
    Terminal,
    Use,
    Word,
    Words,
    yields_object,
)
from mtgr_conformance.spec.pattern import to_regex

Fields = dict[str, Any]

TOKEN_END = r"(?![^ ])"
_CAPTURE = "\0"  # Stands for "(" until it is known whether the group is wanted.

compile_regex = lru_cache(maxsize=4096)(re.compile)


class Reading:
    """What a compiled syntax found."""

    __slots__ = ("fields", "ids", "refs", "rest")
    fields: Fields
    refs: list[Fields]
    """The references among the fields."""
    ids: list[str]
    """The IDs that are mentioned without a name."""
    rest: str
    """The later tokens, from the space before them."""


Read = TypeVar("Read", bound=Reading)


def compile_syntax(
    tree: Node, definitions: Definitions, result: type[Read], start: Fields, lead: str = " "
) -> Callable[[str, int], Read | None]:
    """A function that reads the syntax at an index of a text. `start` holds the fields to begin with."""
    scope = _Scope(definitions, "g")
    part = scope.part(tree, "fields", lead)
    pattern = scope.constant(_capturing(part.regex) + "( .*|)$")
    code = "\n".join(part.code)
    body = [
        f"match = {pattern}.match(text, at)",
        "if match is None: return None",
        "found = Result()",
        f"{', '.join([*scope.groups, 'found.rest'])}, = match.groups()",
        f"found.fields = fields = {start!r}",
        *(f"found.{name} = {name} = {'[]' if f'{name}.append(' in code else '()'}" for name in ("refs", "ids")),
        *part.code,
        "return found",
    ]
    namespace = {
        "Result": result,
        "compile_regex": compile_regex,
        "read_milliseconds": values.read_milliseconds,
        "unescape": values.unescape,
    }
    exec(_bytecode("\n".join([*scope.constants, "def read(text, at):", *_indented(body)])), namespace)
    return cast(Callable[[str, int], Read | None], namespace["read"])


@lru_cache(maxsize=4096)
def terminal_pattern(terminal: Word | Terminal, then: str = "") -> re.Pattern[str]:
    return compile_regex(terminal_regex(terminal) + then)


def terminal_regex(terminal: Word | Terminal) -> str:
    match terminal:
        case Word(text) | Flag(text):
            return re.escape(text)
        case Words(words):
            return "(?:" + "|".join(map(re.escape, sorted(words, key=len, reverse=True))) + ")"
        case SomeInOrder(words):
            escaped = [re.escape(word) for word in words]
            runs = (first + "".join(f"(?: {word}|)" for word in escaped[at:]) for at, first in enumerate(escaped, 1))
            return f"(?:{'|'.join(runs)})"
        case Lexical(pattern):
            return to_regex(pattern)


@lru_cache(maxsize=4096)
def _bytecode(source: str) -> CodeType:
    """Kept, since a mutant of the spec differs from the spec in few statements."""
    return compile(source, "<grammar>", "exec")


class _Part(NamedTuple):
    regex: str
    code: list[str]
    witness: str | None = None
    """A group that is set whenever the part matches."""


class _Scope:
    """The groups of one regular expression. Each repeat has a scope of its own, matched once for each item."""

    def __init__(self, definitions: Definitions, prefix: str, constants: list[str] | None = None) -> None:
        self.definitions = definitions
        self.prefix = prefix
        self.constants = [] if constants is None else constants
        self.groups: list[str] = []
        self.variables = 0
        self.role: Role | None = None

    def unpack(self, match: str) -> list[str]:
        return [f"{', '.join(self.groups)}, = {match}.groups()"] if self.groups else []

    def group(self) -> str:
        self.groups.append(f"{self.prefix}{len(self.groups)}")
        return self.groups[-1]

    def constant(self, regex: str) -> str:
        name = f"pattern{len(self.constants)}"
        self.constants.append(f"{name} = compile_regex({regex!r})")
        return name

    def part(self, tree: Node, target: str, lead: str) -> _Part:
        match tree:
            case Use(name):
                return self.spliced(name, target, lead)
            case Field():
                return self.field(tree, target, lead)
            case Sequence(items) | Glued(items):
                between = " " if isinstance(tree, Sequence) else ""
                parts = [self.part(item, target, between if at else lead) for at, item in enumerate(items)]
                witness = next((part.witness for part in parts if part.witness), None)
                return _Part("".join(p.regex for p in parts), [line for p in parts for line in p.code], witness)
            case Choice(options):
                parts = [self.witnessed(option, target, lead) for option in options]
                code = [line for at, part in enumerate(parts) for line in _guarded(part, "elif" if at else "if")]
                return _Part(f"(?:{'|'.join(part.regex for part in parts)})", code)
            case Optional(item, always_taken):
                part = self.witnessed(item, target, lead)
                # `(?:x|)` means `(?:x)?`, and Python matches it faster.
                otherwise = f"(?!{_plain(part.regex)})" if always_taken else ""
                return _Part(f"(?:{part.regex}|{otherwise})", _guarded(part, "if"))
            case Repeat(item):
                return self.repeat(item, target, lead)
        return _Part(lead + terminal_regex(tree), [])

    def witnessed(self, tree: Node, target: str, lead: str) -> _Part:
        part = self.part(tree, target, lead)
        return part if part.witness else _Part(f"{part.regex}{_CAPTURE})", part.code, self.group())

    def repeat(self, item: Node, target: str, lead: str) -> _Part:
        whole = self.group()
        inner = _Scope(self.definitions, f"{whole}_", self.constants)
        part = inner.part(item, target, lead)
        items = self.constant(_capturing(part.regex) + TOKEN_END * bool(lead))
        loop = [
            f"for {whole}_item in {items}.finditer({whole}):",
            *_indented(inner.unpack(f"{whole}_item") + part.code),
        ]
        return _Part(f"(?:{_CAPTURE}(?:{_plain(part.regex)})+)|)", [f"if {whole}:", *_indented(loop)])

    def field(self, field: Field, target: str, lead: str) -> _Part:
        part, value, may_be_absent = self.value(field.value, lead)
        stored = f"{field.prefix!r} + {value}" if field.prefix else value
        if field.name is None:
            store = f"{target} = {stored}"
        elif field.many:
            store = f"{target}.setdefault({field.name!r}, []).append({stored})"
        else:
            store = f"{target}[{field.name!r}] = {stored}"
        return part._replace(code=[*part.code, f"if {value} is not None: {store}" if may_be_absent else store])

    def value(self, tree: Node, lead: str) -> tuple[_Part, str, bool]:
        """The part, the Python expression for its value, and whether that may be None."""
        if isinstance(tree, Use):
            return self.defined_value(tree.name, lead)
        if isinstance(tree, Flag):
            return _Part(lead + terminal_regex(tree), []), "True", False
        if isinstance(tree, Terminal):
            return self.terminal(tree, lead)
        self.variables += 1
        variable = f"{self.prefix}value{self.variables}"
        is_object = yields_object(tree, self.definitions)
        part = self.part(tree, variable, lead)
        return part._replace(code=[f"{variable} = {'{}' if is_object else None}", *part.code]), variable, not is_object

    def defined_value(self, name: str, lead: str) -> tuple[_Part, str, bool]:
        with self.entering(name) as role:
            part, value, may_be_absent = self.value(self.definitions[name].node, lead)
        return _noted(part, role, value), value, may_be_absent

    def spliced(self, name: str, target: str, lead: str) -> _Part:
        with self.entering(name) as role:
            return _noted(self.part(self.definitions[name].node, target, lead), role, target)

    @contextmanager
    def entering(self, name: str) -> Iterator[Role | None]:
        """The definition's role. Only the outermost counts: the ID inside a reference is no mention of its own."""
        outer = self.role
        self.role = outer or self.definitions[name].role
        yield None if outer else self.role
        self.role = outer

    def terminal(self, terminal: Terminal, lead: str) -> tuple[_Part, str, bool]:
        text = self.group()
        part = _Part(f"{lead}{_CAPTURE}{terminal_regex(terminal)})", [], text)
        if not isinstance(terminal, Lexical):
            return part, f"{text}.split(' ')" if isinstance(terminal, SomeInOrder) else text, False
        if terminal.excepted:
            part.code.append(f"if {self.constant(to_regex(terminal.excepted))}.fullmatch({text}): return None")
        return part, values.reading_expression(terminal, text), False


def _noted(part: _Part, role: Role | None, value: str) -> _Part:
    collection = {"reference": "refs", "mention": "ids"}.get(role or "")
    return part._replace(code=[*part.code, f"{collection}.append({value})"]) if collection else part


def _guarded(part: _Part, keyword: str) -> list[str]:
    return [f"{keyword} {part.witness} is not None:", *_indented(part.code)]


def _indented(code: list[str]) -> list[str]:
    return [f" {line}" for line in code or ["pass"]]


def _capturing(regex: str) -> str:
    return regex.replace(_CAPTURE, "(")


def _plain(regex: str) -> str:
    return regex.replace(_CAPTURE, "(?:")
