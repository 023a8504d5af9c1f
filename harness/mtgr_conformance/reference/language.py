"""The spec's statements, compiled on first use and found by their verb."""

import re
from collections.abc import Callable
from typing import Any, cast

from mtgr_conformance.reference.compiler import Fields, Reading, compile_syntax, terminal_pattern
from mtgr_conformance.spec import TOP, Spec, Statement
from mtgr_conformance.spec.grammar import Field, Node, Sequence, Terminal, Use, Word, Words

# A string here ends at the first quote before a space, which is nearly always right and quick to find.
_INDENT_AND_VERB = re.compile(r'( *)(?:#[^ ]* |)(?:"[^"]*" |".*?[^\\]" |)([^ ]*)')
find_verb = cast(Callable[[str, int], re.Match[str]], _INDENT_AND_VERB.match)
"""Always matches. The verb is only a guess at where to look first: if it fails, every statement is tried."""


class Rule:
    """A statement, ready to match."""

    __slots__ = ("ending", "name", "opens", "read", "statement", "type")

    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.name = statement.name
        self.type = statement.type
        self.ending = statement.ending
        self.opens: tuple[Place, ...] = ()
        """The place of its children, if it has any."""
        self.read: Callable[[str, int], Line | None] | None = None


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


class Line(Reading):
    """A body line without its time. Equal lines of one file may share one, so nothing in it is changed once read."""

    __slots__ = ("depth", "ending", "place", "rule")
    rule: Rule
    place: Place
    depth: int
    ending: Fields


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
        self.brackets = dict(
            zip((it["write"] for it in spec.setting("brackets")), (self.opener, self.closer), strict=True)
        )
        self.indent: int = spec.setting("indent")
        self.no_time: str = spec.setting("no_time")
        self.escape_mark: str = spec.setting("escape_mark")
        self.is_time = self.token(spec.setting("time")).fullmatch
        self.is_result = self.token(spec.setting("result_line")).fullmatch
        self._definitions: dict[str, Callable[[str, int], Reading | None]] = {}

    def token(self, name: str) -> re.Pattern[str]:
        """The pattern of a definition that is a single token."""
        node = self.spec.definitions[name].node
        if not isinstance(node, Terminal):
            raise self.spec.refusal(self.spec.definitions[name].requirement, f"`{name}` must be a pattern or words")
        return terminal_pattern(node)

    def compile(self, rule: Rule) -> Callable[[str, int], Line | None]:
        rule.read = compile_syntax(rule.statement.syntax, self.spec.definitions, Line, {"type": rule.type})
        return rule.read

    def read_whole(self, definition: str, text: str, lead: str) -> Fields | None:
        """The fields of a definition, such as a tag or an ending, if it matches all of the text."""
        if definition not in self._definitions:
            self._definitions[definition] = compile_syntax(Use(definition), self.spec.definitions, Reading, {}, lead)
        found = self._definitions[definition](text, 0)
        return found.fields if found and not found.rest else None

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


def _bracket(bracket: dict[str, Any], spec: Spec) -> Rule:
    name = bracket["type"]
    return Rule(Statement(name, name, name, Word(bracket["write"]), None, "none", None, spec.holder("brackets").id))
