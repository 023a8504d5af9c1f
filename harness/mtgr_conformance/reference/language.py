"""The spec's statements, compiled on first use and found by their verb."""

import re
from functools import cached_property
from typing import Any

from mtgr_conformance.reference.compiler import Compiled, Fields, compile_regex, compile_syntax, terminal_regex
from mtgr_conformance.spec import TOP, Spec, Statement
from mtgr_conformance.spec.grammar import Field, Node, Sequence, Terminal, Use, Word, Words

find_verb = re.compile(r'(?: #[^ ]*|)(?: "[^"]*"|) ([^ ]*)').match
"""Only a guess at where to look first: a line that it misleads is tried against every statement."""


class Rule:
    """A statement, ready to match."""

    __slots__ = ("compiled", "ending", "name", "opens", "statement", "type")

    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.name = statement.name
        self.type = statement.type
        self.ending = statement.ending
        self.opens: tuple[Place, ...] = ()
        """The place of its children, if it has any."""
        self.compiled: Compiled | None = None


class Place:
    """The children of one kind of parent."""

    __slots__ = ("by_verb", "parent", "rules")

    def __init__(self, parent: str, rules: list[Rule], verbs: dict[str, tuple[str, ...]]) -> None:
        self.parent = parent
        self.rules = rules
        self.by_verb: dict[str, list[Rule]] = {}
        for rule in rules:
            for verb in verbs[rule.name]:
                self.by_verb.setdefault(verb, []).append(rule)


class Line:
    """A body line without its time. Equal lines of one file may share one, so nothing in it is ever changed."""

    __slots__ = ("depth", "ending", "fields", "ids", "place", "refs", "rule")

    def __init__(
        self, rule: Rule, place: Place, depth: int, ending: Fields, fields: Fields, refs: list[Fields], ids: list[str]
    ) -> None:
        self.rule = rule
        self.place = place
        self.depth = depth
        self.ending = ending
        self.fields = fields
        self.refs = refs
        self.ids = ids


class Language:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.rules = {name: Rule(statement) for name, statement in spec.statements.items()}
        verbs = {name: self._verbs(statement.syntax) for name, statement in spec.statements.items()}
        self.places = {
            parent: Place(parent, [self.rules[name] for name in names], verbs) for parent, names in spec.nesting.items()
        }
        for parent, place in self.places.items():
            if parent != TOP:
                self.rules[parent].opens = (place,)
        self.anywhere = Place("a line that cannot be read", list(self.rules.values()), verbs)
        self.opener, self.closer = (_bracket(bracket, spec) for bracket in spec.setting("brackets"))
        self.indent: int = spec.setting("indent")
        self.no_time: str = spec.setting("no_time")
        self.escape_mark: str = spec.setting("escape_mark")
        self.is_time = self.token(spec.setting("time")).fullmatch
        self.is_result = self.token(spec.setting("result_line")).fullmatch
        self._endings: dict[str, Compiled] = {}

    def token(self, name: str) -> re.Pattern[str]:
        """The pattern of a definition that is a single token."""
        node = self.spec.definitions[name].node
        if not isinstance(node, Terminal):
            raise self.spec.refusal(self.spec.definitions[name].requirement, f"`{name}` must be a pattern or words")
        return compile_regex(terminal_regex(node))

    def compile(self, rule: Rule) -> Compiled:
        rule.compiled = compile_syntax(rule.statement.syntax, self.spec.definitions, {"type": rule.type})
        return rule.compiled

    def read_ending(self, name: str | None, text: str) -> Fields | None:
        if name is None:
            return None
        if name not in self._endings:
            self._endings[name] = compile_syntax(Use(name), self.spec.definitions, {}, end=r"\Z")
        return _read(self._endings[name], text)

    def read_tag(self, text: str) -> Fields | None:
        return _read(self._tag, text)

    @cached_property
    def _tag(self) -> Compiled:
        return compile_syntax(Use("TAG"), self.spec.definitions, {}, lead="", end=r"\Z")

    def _verbs(self, tree: Node) -> tuple[str, ...]:
        """The first fixed word of a statement, or each word of the vocabulary that stands there."""
        for item in tree.items if isinstance(tree, Sequence) else (tree,):
            value: Node = item.value if isinstance(item, Field) else item
            if isinstance(value, Use):
                value = self.spec.definitions[value.name].node
                if isinstance(item, Field) and not isinstance(value, Words):
                    value = self._leading_words(value)
            if isinstance(value, Word):
                return (value.text,)
            if isinstance(value, Words):
                return value.words
        return ()

    def _leading_words(self, tree: Node) -> Node:
        """For a value such as a zone, the vocabulary that its first form is."""
        first = getattr(tree, "options", (tree,))[0]
        if isinstance(first, Field) and isinstance(first.value, Use):
            return self.spec.definitions[first.value.name].node
        return tree


def _read(compiled: Compiled, text: str) -> Fields | None:
    match = compiled.match(text, 0)
    built = match and compiled.build(match)
    return built[0] if built else None


def _bracket(bracket: dict[str, Any], spec: Spec) -> Rule:
    name = bracket["type"]
    return Rule(Statement(name, name, name, Word(bracket["write"]), None, "none", None, spec.holder("brackets").id))
