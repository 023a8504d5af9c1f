"""The step from one version of the format to the next: how a statement is spelled afterwards."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mtgr_conformance.cases.carried import BODY_LINE
from mtgr_conformance.reference.record import Game
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import Node, Use, Word, walk
from mtgr_conformance.spec.lexer import STRING
from mtgr_conformance.spec.links import refer
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.spec.writing import Json, LineWriter, UnwritableError

_STRING_OR_WORD = re.compile(rf"{STRING}|[\w-]+")


class LineChange(NamedTuple):
    number: int
    old: str
    """The statement, without its time and indent."""
    new: str | None
    """None if the line cannot be carried."""
    reason: str = ""
    """Why it cannot."""


class VersionStep:
    def __init__(self, old: Spec, new: Spec) -> None:
        self.old, self.new = old, new
        self._old_writer, self._new_writer = LineWriter(old), LineWriter(new)
        self._changed = {name for name in old.statements if _grammar(old, name) != _grammar(new, name)}
        self._keywords: dict[str, str] = {}
        self.fills: dict[str, dict[str, Any]] = {}
        """By statement: the `fills` that its requirement gives for this step."""
        for name in old.statements.keys() & new.statements.keys():
            before, after = _keywords(old.statements[name].syntax), _keywords(new.statements[name].syntax)
            if len(before) == len(after):
                self._keywords |= {was: now for was, now in zip(before, after, strict=True) if was not in after}
            requirement = new.requirements[new.statements[name].requirement]
            if requirement.since == new.version and "fills" in requirement.data:
                self.fills[name] = requirement.data["fills"]
                self._changed.add(name)
                for source in self.fills[name].values():
                    if isinstance(source, str):
                        refer(source, old.shapes[name].types, f"field in {old.version} called", requirement.where)

    def changes(self, game: Game) -> Iterator[LineChange]:
        """The lines of the game that parse in the old version, and are not spelled the same in the new one."""
        for line in game.body:
            name = line.statement.name
            if name not in self._changed:
                continue
            text = statement_of(game.text[line.number - 1])
            try:
                spelled = self._new_writer.statement(self.fields_after(name, line.fields))
            except UnwritableError:
                yield LineChange(line.number, text, None, self._why_unwritable(name))
                continue
            # A line may have several spellings, such as a clock's `1:05.50`, and keeps its own if it can.
            if spelled != text and spelled != self._old_writer.statement(line.fields):
                yield LineChange(line.number, text, spelled)

    def fields_after(self, name: str, fields: Json) -> Json:
        """A statement's JSON in the new version."""
        if name not in self.new.statements:
            return fields
        after = fields | {"type": self.new.statements[name].type}
        for field, source in self.fills.get(name, {}).items():
            value = fields.get(source) if isinstance(source, str) else source["value"]
            if value is not None:
                after.setdefault(field, value)
            if isinstance(source, str) and source not in self.new.shapes[name].types:  # The field was renamed.
                after.pop(source, None)
        return after

    def rename_keywords(self, text: str) -> str:
        """All that can be done for a line that does not parse."""
        return _STRING_OR_WORD.sub(lambda word: self._keywords.get(word[0], word[0]), text)

    def _why_unwritable(self, name: str) -> str:
        if name not in self.new.statements:
            return f"{self.new.version} has no statement `{name}`"
        syntax = format_syntax(self.new.statements[name].syntax)
        return f"{self.new.version} cannot express this line; its `{name}` is `{syntax}`"


def statement_of(line: str) -> str:
    """A body line without its time and indent."""
    parts = BODY_LINE.match(line)
    return parts["statement"] if parts else ""


def _grammar(spec: Spec, name: str) -> list[str]:
    """Everything that decides how the statement is spelled, in a form that can be compared between versions."""
    if (statement := spec.statements.get(name)) is None:
        return []
    nodes = [statement.with_ending]
    for node in nodes:
        nodes += (spec.definitions[use.name].node for use in walk(node) if isinstance(use, Use))
    return list(map(repr, nodes))


def _keywords(syntax: Node) -> list[str]:
    return [node.text for node in walk(syntax) if isinstance(node, Word)]
