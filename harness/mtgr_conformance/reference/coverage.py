"""Which parts of the grammar a record uses, measured from what the parser matched."""

from collections.abc import Iterator
from typing import NamedTuple

from mtgr_conformance.reference.diagnosis import nesting_requirement
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.record import Game
from mtgr_conformance.reference.reference import Reference
from mtgr_conformance.reference.tracing import ABSENT, PRESENT, REPEATED, Step, Trace
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import Choice, Field, Node, Optional, Repeat, SomeInOrder, Use, Words, children
from mtgr_conformance.spec.notation import format_syntax

USED = "used"


class Feature(NamedTuple):
    """A statement or token being used at all, or one way through it: a clause present or absent, a form, a word."""

    requirement: str
    way: str


def all_features(spec: Spec) -> set[Feature]:
    """What the cases should show between them."""
    syntaxes = [(statement.requirement, statement.syntax) for statement in spec.statements.values()]
    syntaxes += [(it.requirement, it.node) for it in spec.definitions.values() if _is_syntax(spec, it.requirement)]
    features = {Feature(requirement, USED) for requirement, _ in syntaxes}
    features |= {Feature(rule.id, USED) for rule in spec.having("children")}
    return features | {_feature(step) for requirement, tree in syntaxes for step in _ways(spec, requirement, tree)}


class Coverage:
    """Measures records. A line that comes again, in any of them, is traced once."""

    def __init__(self, reference: Reference) -> None:
        self.reference = reference
        self.spec = reference.spec
        self._traced: dict[tuple[str, str], set[Feature]] = {}

    def features(self, data: bytes) -> set[Feature]:
        """Those of the record's games that parse."""
        found: set[Feature] = set()
        for game in self.reference.parser.read(data).sound_games():
            found |= self._of_tags(game)
            for number, _, line in game.body():
                found |= self._of_line(line, game.statement_at(number))
            for number in game.numbers[:1]:
                found |= self._trace(Use(self.spec.setting("time")), game.text[number - 1].partition(" ")[0])
        return found

    def _of_tags(self, game: Game) -> set[Feature]:
        found = set().union(*(self._trace(Use("TAG"), game.text[number - 1]) for number in game.tag_lines.values()))
        for rule in self.spec.having("defines"):
            for tag in rule.data.get("waiver_tags") or [rule.data.get("tag")]:
                if tag in game.tags:
                    found |= self._trace(Use(rule.data["defines"]), game.tags[tag])
        return found

    def _of_line(self, line: Line, text: str) -> set[Feature]:
        key = (f"{line.place.parent} {line.rule.name}", text)
        if key not in self._traced:
            statement, trace = line.rule.statement, Trace(self.spec.definitions, " " + text)
            end = trace.follow(statement.syntax, 0, statement.requirement)
            if end is not None and statement.ending:
                trace.follow(Use(statement.ending), end, "")
            used = (statement.requirement, nesting_requirement(self.reference.parser.language, line.place))
            self._traced[key] = _features(trace) | {Feature(requirement, USED) for requirement in used}
        return self._traced[key]

    def _trace(self, use: Use, text: str) -> set[Feature]:
        if (use.name, text) not in self._traced:
            trace = Trace(self.spec.definitions, text)
            trace.follow(use, 0, "", spaced=False)
            self._traced[use.name, text] = _features(trace)
        return self._traced[use.name, text]


def _is_syntax(spec: Spec, requirement: str) -> bool:
    return spec.requirements[requirement].kind != "writer"


def _features(trace: Trace) -> set[Feature]:
    return {_feature(step) for step in trace.steps if step.owner}


def _feature(step: Step) -> Feature:
    if isinstance(step.node, Use):
        return Feature(step.owner, USED)
    if isinstance(step.node, Choice):
        return Feature(step.owner, f"the form {format_syntax(step.node.options[int(step.way)])}")
    if isinstance(step.node, Words | SomeInOrder):
        return Feature(step.owner, f"the word {step.way}")
    return Feature(step.owner, f"{format_syntax(step.node)} {step.way}")


def _ways(spec: Spec, owner: str, tree: Node) -> Iterator[Step]:
    """A clause that a statement uses counts as part of that statement, so each statement must show it."""
    if isinstance(tree, Use):
        yield from _ways(spec, owner, spec.definitions[tree.name].node)
    elif not (isinstance(tree, Field) and isinstance(tree.value, Use)):
        yield from (Step(owner, tree, way) for way in _own_ways(tree))
        for child in children(tree):
            yield from _ways(spec, owner, child)


def _own_ways(tree: Node) -> tuple[str, ...]:
    match tree:
        case Optional():
            return ABSENT, PRESENT
        case Repeat():
            return ABSENT, PRESENT, REPEATED
        case Choice(options):
            return tuple(map(str, range(len(options))))
        case Words(words) | SomeInOrder(words):
            return words
    return ()
