"""Which parts of the grammar a record uses, by how the matcher splits its lines."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from mtgr_conformance.reference.diagnosis import nesting_requirement
from mtgr_conformance.reference.language import EndingMatcher
from mtgr_conformance.reference.matcher import Matcher
from mtgr_conformance.reference.record import Game
from mtgr_conformance.reference.reference import Reference
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import Choice, Field, Node, Optional, Repeat, SomeInOrder, Use, Words, children
from mtgr_conformance.spec.notation import format_syntax

USED = "used"
_COUNTS = ("absent", "present", "repeated")


class Feature(NamedTuple):
    """A statement or token being used at all, or one way through it: a clause present or absent, a form, a word."""

    requirement: str
    way: str


def all_features(spec: Spec) -> set[Feature]:
    """What the cases should show between them."""
    syntaxes = {statement.requirement: statement.syntax for statement in spec.statements.values()}
    for definition in spec.definitions.values():
        if spec.requirements[definition.requirement].kind != "writer":
            syntaxes[definition.requirement] = definition.node
    features = {Feature(name, USED) for name in (*syntaxes, *(rule.id for rule in spec.having("children")))}
    return features | {Feature(name, way) for name, tree in syntaxes.items() for way in _ways_below(spec, tree)}


def _ways_below(spec: Spec, tree: Node) -> Iterator[str]:
    """A clause that a statement uses counts as part of that statement, so each statement must show it."""
    if isinstance(tree, Use):
        yield from _ways_below(spec, spec.definitions[tree.name].node)
    elif not (isinstance(tree, Field) and isinstance(tree.value, Use)):
        yield from _ways(tree)
        for child in children(tree):
            yield from _ways_below(spec, child)


def _ways(node: Node) -> list[str]:
    match node:
        case Optional() | Repeat():
            return [f"{format_syntax(node)} {count}" for count in _COUNTS[: 3 if isinstance(node, Repeat) else 2]]
        case Choice(options):
            return [f"the form {format_syntax(option)}" for option in options]
        case Words(words) | SomeInOrder(words):
            return [f"the word {word}" for word in words]
    return []


class Coverage:
    """Measures records. A text that comes again, in any of them, is split once."""

    def __init__(self, reference: Reference) -> None:
        self.reference = reference
        self.spec = reference.spec
        self._of_text = cache(self._measure)

    def features(self, data: bytes) -> set[Feature]:
        """Those of the record's games that parse."""
        found: set[Feature] = set()
        for game in self.reference.parser.read(data).sound_games():
            for definition, text in self._texts_outside_statements(game):
                matcher = game.language.matchers.of(Use(definition), "")
                found |= self._of_text(matcher, text, ()) if matcher.read_whole(text) is not None else set()
            for line in game.body:
                form, words = game.language.form(line.statement.name), " " + game.words_at(line.number)
                found |= self._of_text(form, words, (line.statement.requirement,))
            used = {line.statement.requirement for line in game.body}
            used |= {nesting_requirement(game.language, place) for place in {line.place for line in game.body}}
            found |= {Feature(requirement, USED) for requirement in used}
        return found

    def _texts_outside_statements(self, game: Game) -> Iterator[tuple[str, str]]:
        yield from (("TAG", game.text[number - 1]) for number in game.tag_lines.values())
        for rule in self.spec.having("defines"):
            tags = rule.data.get("waiver_tags") or [rule.data.get("tag")]
            yield from ((rule.data["defines"], game.tags[tag]) for tag in tags if tag in game.tags)
        for line in game.played[:1]:
            yield self.spec.setting("time"), game.text[line.number - 1].partition(" ")[0]

    def _measure(self, matcher: Matcher, text: str, owners: tuple[str, ...]) -> frozenset[Feature]:
        """`owners` are the requirements whose syntax holds the node: a clause counts for its user and for itself."""
        node, found = matcher.node, set()
        parts = list(matcher.split(text))
        taken = [at for at, (_, part) in enumerate(parts) if part is not None]
        ways: list[str] = []
        if isinstance(matcher, EndingMatcher):
            owners = ()
        match node:
            case Field(value=Use()):
                owners = ()
            case Use(name):
                owners = (*owners, self.spec.definitions[name].requirement)
                found = {Feature(owners[-1], USED)} if text else set()
            case Optional() | Repeat():
                ways = [_ways(node)[min(len(taken), 2)]]
            case Choice():
                ways = [_ways(node)[taken[0]]]
            case Words() | SomeInOrder():
                ways = [f"the word {word}" for word in text.split()]
        below = (self._of_text(child, part, owners) for child, part in parts if part is not None)
        return frozenset(found).union((Feature(owner, way) for owner in owners for way in ways), *below)
