"""A record for each way through the grammar, each one line beyond a scene."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import islice

from mtgr_conformance.generate.frame import Frame
from mtgr_conformance.generate.ways import Ways
from mtgr_conformance.reference.values import quoted
from mtgr_conformance.spec import Spec, Statement
from mtgr_conformance.spec.grammar import Node, Use, walk


class Survey:
    def __init__(self, frame: Frame, spec: Spec | None = None) -> None:
        """The grammar is that of `spec`, which by default is the frame's."""
        self.frame = frame
        self.spec = spec or frame.spec
        self.ways = Ways(self.spec.definitions, frame.ways.usual)
        self._by_cause = cache(self._ending_for_each_cause)

    def records(self, about: Collection[str] | None = None) -> Iterator[bytes]:
        """All of them, or those for what uses one of the requirements `about`."""
        yield self.frame.data
        shown: set[str] = set()
        rules = [self.spec.requirements[name] for name in about or () if name in self.spec.requirements]
        nests = any(rule.kind == "nest" for rule in rules)
        # A definition is shown in full only once, so that had best be in a statement that can be valid.
        statements = self.spec.statements.values()
        for it in sorted(statements, key=lambda it: (it.cause != "required", not self._is_plainly_valid(it))):
            by_ending = it.ending and it.ending not in shown and self._uses(Use(it.ending), about)
            if by_ending or it.requirement in (about or ()) or self._uses(it.syntax, about):
                yield from self._framed(it, shown)
            elif nests:
                yield from islice(self._framed(it, shown), 2 * len(self._parents(it)))
        yield from self._tags(about)
        if self._uses(Use(self.spec.setting("time")), about):
            yield from self._times()

    def _framed(self, statement: Statement, shown: set[str]) -> Iterator[bytes]:
        """Each way through the statement with the ending that it needs, then its plainest text with other endings."""
        frame, parents = self.frame, self._parents(statement)
        if not parents:
            return
        plainest, (needed, *others) = self.ways.plainest(statement.syntax), self._endings(statement)
        for parent in parents:
            yield frame.played(parent, plainest + needed)
            yield frame.imagined(parent, plainest + needed)
        for text in self.ways.through(statement.syntax, shown)[1:]:
            yield from self._valid_if_possible(parents[0], text + needed)
        if statement.ending and statement.ending not in shown:
            others += (f" {text}" for text in self.ways.through(Use(statement.ending), shown) if text)
        for ending in others:
            yield frame.played(parents[0], plainest + ending)

    def _valid_if_possible(self, parent: str, text: str) -> Iterator[bytes]:
        played = self.frame.played(parent, text)
        problems = self.frame.reference.validate(played)
        if not problems or self.frame.reference.parser.read(played).problems:
            yield played
        if problems:
            yield self.frame.imagined(parent, text)

    def _endings(self, statement: Statement) -> list[str]:
        """The one that the statement needs, then one for each kind of cause, and the fullest."""
        if not statement.ending:
            return [""]
        by_cause = self._by_cause(statement.ending)
        causes = [ending for kind, ending in by_cause.items() if kind and kind in (statement.cause_kinds or [kind])]
        needed = min(causes, key=len, default="") if statement.cause == "required" else ""
        return list(dict.fromkeys([needed, *by_cause.values(), f" {self.ways.fullest(Use(statement.ending))}"]))

    def _ending_for_each_cause(self, name: str) -> dict[str, str]:
        language, found = self.frame.language, {}
        for text in self.ways.through(Use(name), set(self.spec.definitions))[::-1]:
            ending = text and f" {text}"
            fields = language.read_whole(name, ending, " ") if name in language.spec.definitions else None
            found[next(iter((fields or {}).get("cause", [""])))] = ending
        return found

    def _is_plainly_valid(self, statement: Statement) -> bool:
        plainest = next(self._framed(statement, set()), None)
        return plainest is not None and not self.frame.reference.validate(plainest)

    def _tags(self, about: Collection[str] | None) -> Iterator[bytes]:
        if self._uses(Use("TAG"), about):
            yield from map(self.frame.tagged, self.ways.through(Use("TAG")))
        for rule in self.spec.having("defines"):
            if about is None or rule.id in about:
                for tag in filter(None, rule.data.get("waiver_tags") or [rule.data.get("tag")]):
                    for value in self.ways.through(Use(rule.data["defines"])):
                        yield self.frame.tagged(f"[{tag} {quoted(value)}]")

    def _times(self) -> Iterator[bytes]:
        *before, last, result = self.frame.lines
        for time in self.ways.through(Use(self.spec.setting("time"))):
            yield "\n".join([*before, f"{time} {last.partition(' ')[2]}", result, ""]).encode()

    def _parents(self, statement: Statement) -> list[str]:
        return self.frame.parents(statement.name, self.spec)

    def _uses(self, tree: Node, about: Collection[str] | None) -> bool:
        used = (self.spec.definitions[node.name] for node in walk(tree) if isinstance(node, Use))
        return about is None or any(it.requirement in about or self._uses(it.node, about) for it in used)
