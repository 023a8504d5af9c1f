"""Puts a statement into a scene, under a parent that takes it."""

from collections import Counter
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from mtgr_conformance.cases import Scene, Suite
from mtgr_conformance.generate.ways import Ways
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.engine import Engine
from mtgr_conformance.reference.values import quoted
from mtgr_conformance.spec import TOP, Spec

_START = "0:00"


class _Slot(NamedTuple):
    """Where the children of a line of the scene may be added."""

    at: int
    depth: int


class Frame:
    def __init__(self, reference: Reference, scene: Scene) -> None:
        self.reference = reference
        self.spec = reference.spec
        self.language = reference.parser.language
        self.scene = scene
        self.lines = [*scene.tags, "", *scene.before, *scene.after]
        self.gap = len(self.lines) - len(scene.after)
        self.data = as_record(self.lines)
        self._engine = Engine(self.spec, ("replay",))
        self.ways = Ways(self.spec.definitions, self._usual_texts())
        self._slots = self._find_slots()
        self.gap_parent = next((name for name in reversed(self._slots) if self._encloses_gap(name)), TOP)
        self.gap_depth = self._slots[self.gap_parent].depth
        self._chain = cache(self._find_chain)

    def played(self, parent: str, statement: str) -> bytes:
        """The scene, with the statement under a line of the kind `parent`."""
        chain = self._chain(parent)
        known = max(at for at, name in enumerate(chain) if name in self._slots)
        slot = self._slots[chain[known]]
        time = self.lines[slot.at - 1].partition(" ")[0] or _START
        return self._with(slot.at, self._nested(time, slot.depth, chain[known + 1 :], statement))

    def imagined(self, parent: str, statement: str) -> bytes:
        """The same in a variation, where no check applies, so that any statement that parses is valid."""
        chain = self._chain(parent)
        known = max(at for at, name in enumerate(chain) if name == TOP or self._encloses_gap(name))
        index, depth = self._slots[chain[known]] if known else (len(self.scene.tags) + 1, 0)
        no_time, brackets = self.language.no_time, self.spec.setting("brackets")
        opener, closer = (self.line(no_time, depth, bracket["write"]) for bracket in brackets)
        return self._with(index, [opener, *self._nested(no_time, depth + 1, chain[known + 1 :], statement), closer])

    def tagged(self, tag: str) -> bytes:
        """The scene with that tag line, in place of the tag of its name or after the last."""
        return self.scene.fill([tag], [])[0].encode()

    def parents(self, statement: str, spec: Spec | None = None) -> list[str]:
        """Those that take the statement, by this spec or another, with the one around the scene's gap first."""
        nesting = (spec or self.spec).nesting
        takers = [parent for parent, children in nesting.items() if statement in children and self._chain(parent)]
        return sorted(takers, key=lambda parent: not self._encloses_gap(parent))

    @cached_property
    def plain_statements(self) -> list[str]:
        """One that is valid in the gap as it stands, and one that is valid there with a cause."""
        texts = [self.ways.plainest(self.spec.statements[name].syntax) for name in self.spec.nesting[self.gap_parent]]
        valid = (
            (text for text in texts if not self.reference.validate(self.played(self.gap_parent, text + ending)))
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

    def state(self, data: bytes) -> Audit:
        """The state after the record's last game."""
        return self._engine.run(self.reference.parser.read(data).games[-1])

    def line(self, time: str, depth: int, statement: str) -> str:
        return f"{time} {' ' * self.language.indent * depth}{statement}"

    def _with(self, index: int, lines: list[str]) -> bytes:
        return as_record([*self.lines[:index], *lines, *self.lines[index:]])

    def _nested(self, time: str, depth: int, parents: tuple[str, ...], statement: str) -> list[str]:
        texts = [*(self.ways.plainest(self.spec.statements[name].syntax) for name in parents), statement]
        return [self.line(time, depth + level, text) for level, text in enumerate(texts)]

    def _encloses_gap(self, parent: str) -> bool:
        return parent in self._slots and self._slots[parent].at == self.gap

    def _find_chain(self, parent: str) -> tuple[str, ...]:
        """The shortest way down to the parent, through the scene's gap if there is one. Empty if there is none."""
        chains: list[tuple[str, ...]] = [(TOP,)]
        for chain in chains:
            below = [name for name in self.spec.nesting[chain[-1]] if name in self.spec.nesting and name not in chain]
            chains += [(*chain, name) for name in below]
        found = (chain for chain in chains if chain[-1] == parent)
        return min(found, key=lambda chain: (not any(map(self._encloses_gap, chain)), len(chain)), default=())

    def _usual_texts(self) -> dict[str, str]:
        """A player for a string and the scene's objects for IDs, so that many a plain statement is also valid."""
        state = self.state(self.data).state
        usual = {"STR": quoted(state.names[0])}
        for name, definition in self.spec.definitions.items():
            if definition.role == "introduction":
                usual[name] = f"#{len(state.objects) + 1}"
        if first := next(iter(state.objects.values()), None):
            usual["REF"] = f"{first.id} {quoted(first['name'])}" if "name" in first else first.id
        return usual

    def _find_slots(self) -> dict[str, _Slot]:
        """For each kind of parent, the end of its first line's children, or the gap if that is among them."""
        game = self.reference.parser.read(self.data).games[0]
        body = [(line.number, line) for line in game.played]
        last = len(self.lines) - 1
        slots = {TOP: _Slot(last, 0)}
        for at, (_, line) in enumerate(body):
            if line.statement.name in self.spec.nesting:
                end = next((number - 1 for number, later in body[at + 1 :] if later.depth <= line.depth), last)
                slots.setdefault(line.statement.name, _Slot(end, line.depth + 1))
        after_gap = [line for number, line in body if number > self.gap and line.place.parent in self.spec.nesting]
        if after_gap:
            slots[after_gap[0].place.parent] = _Slot(self.gap, after_gap[0].depth)
        return slots


def as_record(lines: list[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()


def frame_of(suite: Suite, reference: Reference) -> Frame:
    """On the suite's first scene."""
    return Frame(reference, next(iter(suite.scenes.values())))
