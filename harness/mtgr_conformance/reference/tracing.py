"""A slow walk of the grammar over one line, which says what matched and where it got stuck."""

from typing import NamedTuple

from mtgr_conformance.reference.compiler import TOKEN_END, compile_regex, terminal_pattern
from mtgr_conformance.spec.grammar import (
    Choice,
    Definitions,
    Field,
    Glued,
    Lexical,
    Node,
    Optional,
    Repeat,
    Sequence,
    SomeInOrder,
    Terminal,
    Use,
    Word,
    Words,
)
from mtgr_conformance.spec.pattern import to_regex

ABSENT, PRESENT, REPEATED = "absent", "present", "repeated"


class Step(NamedTuple):
    """One way through one node, within the statement or token that `owner` names."""

    owner: str
    node: Node
    way: str


class Expectation(NamedTuple):
    terminal: Word | Terminal
    called: str | None
    owner: str


class Trace:
    def __init__(self, definitions: Definitions, text: str) -> None:
        self.definitions = definitions
        self.text = text
        self.steps: list[Step] = []
        self.stuck_at = -1
        """The furthest index at which something was expected."""
        self.expected: list[Expectation] = []
        self.called: str | None = None

    def follow(self, node: Node, at: int, owner: str, spaced: bool = True, closed: bool = True) -> int | None:
        """Where the node ends, if it matches. `spaced` and `closed` say whether it starts and ends a token."""
        kept = len(self.steps)
        end = self._follow(node, at, owner, spaced, closed)
        if end is None:
            del self.steps[kept:]
        return end

    def expect(self, at: int, expectation: Expectation) -> None:
        if at > self.stuck_at:
            self.stuck_at, self.expected = at, []
        if at == self.stuck_at:
            self.expected.append(expectation)

    def _follow(self, node: Node, at: int, owner: str, spaced: bool, closed: bool) -> int | None:
        end: int | None = at
        match node:
            case Field(value=Use(name) as use):
                return self._use(use, at, self.definitions[name].requirement, spaced, closed)
            case Field(value=value):
                return self.follow(value, at, owner, spaced, closed)
            case Use():
                return self._use(node, at, owner, spaced, closed)
            case Sequence(items) | Glued(items):
                apart = isinstance(node, Sequence)
                for index, item in enumerate(items):
                    if end is not None:
                        last = index == len(items) - 1
                        end = self.follow(item, end, owner, apart if index else spaced, closed if last else apart)
                return end
            case Choice(options):
                for index, option in enumerate(options):
                    if (end := self.follow(option, at, owner, spaced, closed)) is not None:
                        self.steps.append(Step(owner, node, str(index)))
                        return end
                return None
            case Optional(item):
                end = self.follow(item, at, owner, spaced, closed)
                self.steps.append(Step(owner, node, ABSENT if end is None else PRESENT))
                return at if end is None else end
            case Repeat(item):
                count = 0
                while (end := self.follow(item, at, owner, spaced, closed)) not in (None, at):
                    at, count = end or at, count + 1
                self.steps.append(Step(owner, node, (ABSENT, PRESENT, REPEATED)[min(count, 2)]))
                return at
        return self._terminal(node, at, owner, spaced, closed)

    def _use(self, use: Use, at: int, owner: str, spaced: bool, closed: bool) -> int | None:
        definition = self.definitions[use.name]
        outer, self.called = self.called, definition.called if isinstance(definition.node, Terminal) else None
        first = len(self.steps)
        end = self.follow(definition.node, at, owner, spaced, closed)
        self.called = outer
        if owner != definition.requirement:  # A clause counts both for its user and for itself.
            self.steps += [
                step._replace(owner=definition.requirement) for step in self.steps[first:] if step.owner == owner
            ]
        if end != at:
            self.steps.append(Step(definition.requirement, use, PRESENT))
        return end

    def _terminal(self, node: Word | Terminal, at: int, owner: str, spaced: bool, closed: bool) -> int | None:
        start = at + spaced
        has_lead = not spaced or self.text.startswith(" ", at)
        match = terminal_pattern(node, TOKEN_END * closed).match(self.text, start) if has_lead else None
        if match is None or _excepted(node, match[0]):
            self.expect(start, Expectation(node, self.called, owner))
            return None
        if isinstance(node, Words | SomeInOrder):
            self.steps += (Step(owner, node, word) for word in match[0].split(" "))
        return match.end()


def _excepted(node: Word | Terminal, text: str) -> bool:
    return isinstance(node, Lexical) and bool(node.excepted and compile_regex(to_regex(node.excepted)).fullmatch(text))
