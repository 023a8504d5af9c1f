"""Builds a record from a scene and a few statements, each under a parent that takes it."""

from collections import Counter
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from mtgr_conformance.cases import Suite
from mtgr_conformance.cases.derived.phrases import Phrase, text_of
from mtgr_conformance.cases.derived.statements import Statements
from mtgr_conformance.cases.derived.tokens import ordinary
from mtgr_conformance.cases.records import Scene
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.engine import Engine
from mtgr_conformance.reference.replay.state import State
from mtgr_conformance.spec import TOP, Spec
from mtgr_conformance.spec.grammar import Lexical
from mtgr_conformance.spec.writing import LineWriter, body_line, parent_chains, variation_lines, write_milliseconds


class _Slot(NamedTuple):
    """Where the children of a line of the scene may be added."""

    at: int
    depth: int


class RecordBuilder:
    def __init__(self, reference: Reference, scene: Scene) -> None:
        self.reference = reference
        self.spec = reference.spec
        self.statements = Statements(self.spec)
        self.writer = LineWriter(self.spec)
        self.scene = scene
        self.lines = [*scene.tags, "", *scene.before, *scene.after]
        self.gap = len(self.lines) - len(scene.after)
        """The index in `lines` at which a case's own lines go."""
        self.data = as_record(self.lines)
        self._engine = Engine(self.spec, ("replay",))
        self.state = self.state_after(self.data)
        self._slots = self._find_slots()
        self.gap_parent = next((name for name in reversed(self._slots) if self._encloses_gap(name)), TOP)
        self.gap_depth = self._slots[self.gap_parent].depth
        self._chain = cache(self._find_chain)

    def with_statement(self, parent: str, statement: str) -> bytes:
        """The scene, with the statement under a line of the kind `parent`."""
        chain = self._chain(parent)
        known = max(at for at, name in enumerate(chain) if name in self._slots)
        index, depth = self._slots[chain[known]]
        time = self.lines[index - 1].partition(" ")[0] or write_milliseconds(0)
        lines = self._nested(chain[known + 1 :], [statement])
        return self._with(index, [body_line(self.spec, time, depth + level, text) for level, text in lines])

    def in_variation(self, parent: str, *statements: str) -> bytes:
        """The same in a variation, where no check applies, so that any statement that parses is valid."""
        chain = self._chain(parent)
        known = max(at for at, name in enumerate(chain) if name == TOP or self._encloses_gap(name))
        index, depth = self._slots[chain[known]] if known else (len(self.scene.tags) + 1, 0)
        return self._with(index, variation_lines(self.spec, depth, self._nested(chain[known + 1 :], list(statements))))

    def with_tag(self, tag: str) -> bytes:
        """The scene with that tag line, in place of the tag of its name or after the last."""
        return self.scene.fill([tag], [])[0].encode()

    def parents(self, statement: str, spec: Spec | None = None) -> list[str]:
        """Those that take the statement, by this spec or another, with the one around the scene's gap first."""
        nesting = (spec or self.spec).nesting
        takers = [parent for parent, children in nesting.items() if statement in children and self._chain(parent)]
        return sorted(takers, key=lambda parent: not self._encloses_gap(parent))

    def scene_text(self, spec: Spec, name: str, phrase: Phrase) -> str:
        """The statement's text, with the next ID and the scene's names of objects in place of ordinary values."""
        pieces = list(phrase)
        for at, piece in enumerate(phrase):
            if not (isinstance(piece.node, Lexical) and piece.text == ordinary(piece.node)[0]):
                continue
            if piece.path == ("id",) and "introduction" in spec.shapes[name].roles:
                pieces[at] = piece.spelt(f"#{len(self.state.objects) + 1}")
            elif piece.path[1:][-1:] == ("name",) and phrase[at - 1].path == (*piece.path[:-1], "id"):
                pieces[at] = piece.holding(self.state.objects[phrase[at - 1].text].fields.get("name", piece.value))
        return text_of(pieces)

    @cached_property
    def plain_statements(self) -> list[str]:
        """One that is valid in the gap as it stands, and one that is valid there with a cause."""
        texts = [self._plainest(name) for name in self.spec.nesting[self.gap_parent]]
        valid = (
            (text for text in texts if not self.reference.validate(self.with_statement(self.gap_parent, text + ending)))
            for ending in ("", " by ?")
        )
        return [text for found in valid for text in islice(found, 1)]

    def own_lines(self, data: bytes) -> list[int]:
        """The numbers of the lines that are beyond the scene."""
        left = Counter(self.data.split(b"\n"))
        own = []
        for number, line in enumerate(data.split(b"\n"), 1):
            left[line] -= 1
            if left[line] < 0:
                own.append(number)
        return own

    def state_after(self, data: bytes) -> State:
        """After the record's last game."""
        return self._engine.run(self.reference.parser.read(data).games[-1]).state

    def _with(self, index: int, lines: list[str]) -> bytes:
        return as_record([*self.lines[:index], *lines, *self.lines[index:]])

    def _plainest(self, name: str) -> str:
        return self.scene_text(self.spec, name, self.statements.plainest(name))

    def _nested(self, parents: tuple[str, ...], statements: list[str]) -> list[tuple[int, str]]:
        return [*enumerate(map(self._plainest, parents)), *((len(parents), text) for text in statements)]

    def _encloses_gap(self, parent: str) -> bool:
        return parent in self._slots and self._slots[parent].at == self.gap

    def _find_chain(self, parent: str) -> tuple[str, ...]:
        """The shortest way down to the parent, through the scene's gap if there is one. Empty if there is none."""
        found = (chain for chain in ((TOP, *it) for it in parent_chains(self.spec)) if chain[-1] == parent)
        return min(found, key=lambda chain: (not any(map(self._encloses_gap, chain)), len(chain)), default=())

    def _find_slots(self) -> dict[str, _Slot]:
        """For each kind of parent, the end of its first line's children, or the gap if that is among them."""
        body, last = self.reference.parser.read(self.data).games[0].body, len(self.lines) - 1
        slots = {TOP: _Slot(last, 0)}
        for at, line in enumerate(body):
            if line.statement.name in self.spec.nesting:
                end = next((later.number - 1 for later in body[at + 1 :] if later.depth <= line.depth), last)
                slots.setdefault(line.statement.name, _Slot(end, line.depth + 1))
        after_gap = [line for line in body if line.number > self.gap and line.place.parent in self.spec.nesting]
        if after_gap:
            slots[after_gap[0].place.parent] = _Slot(self.gap, after_gap[0].depth)
        return slots


def as_record(lines: list[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()


def builder_for(suite: Suite, reference: Reference) -> RecordBuilder:
    """On the suite's first scene."""
    return RecordBuilder(reference, next(iter(suite.scenes.values())))
