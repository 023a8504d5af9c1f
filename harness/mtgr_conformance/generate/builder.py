"""Builds records on a scene: each statement goes under a parent that takes it, or into a variation."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from mtgr_conformance.cases import Suite
from mtgr_conformance.cases.records import Scene
from mtgr_conformance.generate.grammar import Grammar
from mtgr_conformance.generate.phrases import Phrase, text_of
from mtgr_conformance.generate.values import ordinary
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.engine import Engine
from mtgr_conformance.reference.replay.state import State
from mtgr_conformance.spec import TOP, Spec
from mtgr_conformance.spec.grammar import Lexical
from mtgr_conformance.spec.writing import (
    LineWriter,
    body_line,
    parent_chains,
    token_text,
    variation_lines,
    write_milliseconds,
)


class _Slot(NamedTuple):
    """Where children may be added to a line of the scene."""

    line_index: int
    depth: int


class RecordBuilder:
    def __init__(self, reference: Reference, scene: Scene) -> None:
        self.reference = reference
        self.spec = reference.spec
        self.grammar = Grammar(self.spec)
        self.writer = LineWriter(self.spec)
        self.scene = scene
        self.lines = [*scene.tags, "", *scene.before, *scene.after]
        self.data = as_record(self.lines)
        """The scene alone."""
        self._gap = len(self.lines) - len(scene.after)
        self._engine = Engine(self.spec, ("replay",))
        self.state = self.state_after(self.data)
        self.body = reference.parser.read(self.data).games[0].body
        self._gap_depth = next((line.depth for line in self.body if line.number > self._gap), 0)
        self._slots = self._find_slots()
        self.chain_to = cache(self._chain_to)
        self.gap_parent = next((name for name in reversed(self._slots) if self._encloses_gap(name)), TOP)

    def with_statement(self, parent: str, text: str) -> bytes:
        """The scene, with the statement under a line of the kind `parent`."""
        chain = self.chain_to(parent)
        present = max(level for level, name in enumerate(chain) if name in self._slots)
        index, depth = self._slots[chain[present]]
        time = self.lines[index - 1].partition(" ")[0] or write_milliseconds(0)
        nested = self._nested(chain[present + 1 :], [text])
        lines = [body_line(self.spec, time, depth + level, words) for level, words in nested]
        return as_record([*self.lines[:index], *lines, *self.lines[index:]])

    def in_variation(self, parent: str, *texts: str) -> bytes:
        """The same in a variation. No check applies there, so any statement that parses is valid."""
        return self.in_variations({parent: texts})

    def in_variations(self, texts_by_parent: Mapping[str, Iterable[str]]) -> bytes:
        """The scene with one variation for each parent."""
        added: dict[int, list[str]] = {}
        for parent, texts in texts_by_parent.items():
            chain = self.chain_to(parent)
            present = max(level for level, name in enumerate(chain) if name == TOP or self._encloses_gap(name))
            index, depth = self._slots[chain[present]] if present else (len(self.scene.tags) + 1, 0)
            nested = self._nested(chain[present + 1 :], texts)
            added.setdefault(index, []).extend(variation_lines(self.spec, depth, nested))
        return as_record(text for index, line in enumerate(self.lines) for text in (*added.get(index, ()), line))

    def with_tag(self, tag: str) -> bytes:
        """The scene with this tag line, in place of the tag of the same name or else after the last tag."""
        return self.scene.fill([tag], [])[0].encode(errors="surrogateescape")

    def parents(self, name: str, spec: Spec | None = None) -> list[str]:
        """The statement's parents in this spec or another. The one that encloses the scene's gap comes first."""
        nesting = (spec or self.spec).nesting
        parents = [parent for parent, children in nesting.items() if name in children and self.chain_to(parent)]
        return sorted(parents, key=lambda parent: not self._encloses_gap(parent))

    def scene_text(self, name: str, phrase: Phrase, spec: Spec | None = None) -> str:
        """The phrase's text, with the next free ID and the scene's names of objects in place of ordinary values."""
        tokens = list(phrase)
        for position, (before, token) in enumerate(zip((None, *phrase), phrase, strict=False)):
            if not isinstance(token.node, Lexical) or token.text != ordinary(token.node)[0]:
                continue
            follows_id = before and len(token.path) > 1 and before.path == (*token.path[:-1], "id")
            if token.path == ("id",) and introduces(spec or self.spec, name):
                tokens[position] = token.respelt(next_id(self.state))
            elif before and follows_id and (current := self.state.objects[before.text].reference().get(token.keys[-1])):
                tokens[position] = token.respelt(token_text(token.node, current))
        return text_of(tokens)

    def plainest_text(self, name: str) -> str:
        return self.scene_text(name, self.grammar.plainest(name))

    @cached_property
    def plain_events(self) -> list[str]:
        """An event that is valid in the gap as it is, and one that is valid there once it has a cause."""
        events: dict[bool, str] = {}
        for name in self.spec.nesting[self.gap_parent]:
            cause = self.grammar.needed_cause(name)
            text = self.scene_text(name, self.grammar.plainest(name) + cause)
            if bool(cause) not in events and not self.reference.validate(self.with_statement(self.gap_parent, text)):
                events[bool(cause)] = self.plainest_text(name)
        return list(events.values())

    def own_lines(self, data: bytes) -> list[int]:
        """The numbers of the record's lines that are not the scene's."""
        unused = Counter(self.data.split(b"\n"))
        numbers = []
        for number, line in enumerate(data.split(b"\n"), 1):
            unused[line] -= 1
            if unused[line] < 0:
                numbers.append(number)
        return numbers

    def state_after(self, data: bytes) -> State:
        """The state after the record's last game."""
        return self._engine.run(self.reference.parser.read(data).games[-1]).state

    @cached_property
    def result_tag(self) -> str:
        requirement = self.spec.definitions[self.spec.setting("result_line")].requirement
        return str(self.spec.requirements[requirement].data["tag"])

    def with_result(self, lines: Iterable[str], result: str) -> bytes:
        """A game of these lines, with the result in its tag and on its last line."""
        tag = self.writer.tag(self.result_tag, result)
        start = tag.partition(" ")[0] + " "
        return as_record([*(tag if line.startswith(start) else line for line in lines), result])

    def _nested(self, parents: tuple[str, ...], texts: Iterable[str]) -> list[tuple[int, str]]:
        return [*enumerate(map(self.plainest_text, parents)), *((len(parents), text) for text in texts)]

    def _encloses_gap(self, parent: str) -> bool:
        slot = self._slots.get(parent)
        return slot is not None and slot.line_index == self._gap and slot.depth <= self._gap_depth

    def _chain_to(self, parent: str) -> tuple[str, ...]:
        """The shortest way from `TOP` down to the parent, through the scene's gap if possible. It may be empty."""
        chains = [(TOP, *chain) for chain in parent_chains(self.spec)]
        ending_there = (chain for chain in chains if chain[-1] == parent)
        return min(ending_there, key=lambda chain: (not any(map(self._encloses_gap, chain)), len(chain)), default=())

    def _find_slots(self) -> dict[str, _Slot]:
        """For each kind of parent: the end of the children of its first line, or the gap if that is under it."""
        body, end_of_body = self.body, len(self.lines) - 1
        slots = {TOP: _Slot(end_of_body, 0)}
        for index, line in enumerate(body):
            if line.statement.name in self.spec.nesting:
                end = next((later.number - 1 for later in body[index + 1 :] if later.depth <= line.depth), end_of_body)
                slots.setdefault(line.statement.name, _Slot(end, line.depth + 1))
        for line in [line for line in body if line.number > self._gap][:1]:
            slots[line.place.parent] = _Slot(self._gap, line.depth)
        return slots


def as_record(lines: Iterable[str]) -> bytes:
    """A lone surrogate stands for a byte that is not UTF-8."""
    return "\n".join([*lines, ""]).encode(errors="surrogateescape")


def lines_of(data: bytes) -> list[str]:
    """The inverse of `as_record`, for a record that ends with a line feed."""
    return data.decode(errors="surrogateescape").split("\n")[:-1]


def introduces(spec: Spec, name: str) -> bool:
    """Whether the statement makes a new object."""
    return "introduction" in spec.shapes[name].roles


def next_id(state: State, later_by: int = 0) -> str:
    return f"#{len(state.objects) + 1 + later_by}"


def builder_for(suite: Suite, reference: Reference) -> RecordBuilder:
    """A builder on the suite's first scene."""
    return RecordBuilder(reference, next(iter(suite.scenes.values())))
