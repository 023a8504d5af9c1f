"""Which parts of the grammar a record uses, by how the matcher splits its lines."""

from collections.abc import Container, Iterator
from functools import cache
from typing import NamedTuple

from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.matcher import Matcher
from mtgr_conformance.reference.record import Game
from mtgr_conformance.reference.reference import Reference
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import Choice, Field, Node, Optional, Repeat, SomeInOrder, Use, Words, children
from mtgr_conformance.spec.notation import format_syntax

USED = "used"
_COUNTS = ("absent", "present", "repeated")
_use = cache(Use)
"""Nodes are compared by identity, so each name needs one shared node."""


class Feature(NamedTuple):
    """One way to use a requirement: at all, or with a clause present or absent, or in one form, or with one word."""

    requirement: str
    way: str


def all_features(spec: Spec) -> set[Feature]:
    """Every feature that some case should show."""
    syntaxes = {statement.requirement: statement.syntax for statement in spec.statements.values()}
    for definition in spec.definitions.values():
        if spec.requirements[definition.requirement].kind != "writer":
            syntaxes[definition.requirement] = definition.node
    features = {Feature(name, USED) for name in (*syntaxes, *(rule.id for rule in spec.having("children")))}
    return features | {Feature(name, way) for name, tree in syntaxes.items() for way in _variants_below(spec, tree)}


def _variants_below(spec: Spec, tree: Node) -> Iterator[str]:
    """A clause that a statement uses counts as part of that statement, so each statement must show it."""
    if isinstance(tree, Use):
        yield from _variants_below(spec, spec.definitions[tree.name].node)
    elif not (isinstance(tree, Field) and isinstance(tree.value, Use)):
        yield from _variants(tree)
        for child in children(tree):
            yield from _variants_below(spec, child)


def _variants(node: Node) -> list[str]:
    match node:
        case Optional() | Repeat():
            return [f"{format_syntax(node)} {count}" for count in _COUNTS[: 3 if isinstance(node, Repeat) else 2]]
        case Choice(options):
            return [f"the form {format_syntax(option)}" for option in options]
        case Words(words) | SomeInOrder(words):
            return [f"the word {word}" for word in words]
    return []


class Coverage:
    """Finds the features of records. A text that appears in many records is split only once."""

    def __init__(self, reference: Reference) -> None:
        self.reference = reference
        self.spec = reference.spec
        self._of_text = cache(self._measure)
        self._of_line = cache(self._measure_line)

    def features(self, data: bytes, lines: Container[int] | None = None) -> set[Feature]:
        """The features of the games that parse. With `lines`, only those lines count."""
        found: set[Feature] = set()
        for game in self.reference.parser.read(data).sound_games():
            for number, definition, text in self._texts_outside_statements(game):
                if (lines is None or number in lines) and game.language.matches(definition, text):
                    found |= self._of_text(game.language.matcher, _use(definition), "", text, ())
            body = game.body if lines is None else [line for line in game.body if line.number in lines]
            for line in body:
                found |= self._of_line(game.language, line.statement.name, " " + game.words_at(line.number))
            used = {line.statement.requirement for line in body}
            used |= {place.requirement.id for place in {line.place for line in body}}
            found |= {Feature(requirement, USED) for requirement in used}
        return found

    def _texts_outside_statements(self, game: Game) -> Iterator[tuple[int, str, str]]:
        """Yield a line number, a definition and its text, for the tags, their values and the first time."""
        yield from ((number, "TAG", game.text[number - 1]) for number in game.tag_lines.values())
        for rule in self.spec.having("defines"):
            tags = rule.data.get("waiver_tags") or [rule.data.get("tag")]
            for tag in game.tags.keys() & tags:
                yield game.tag_lines[tag], rule.data["defines"], game.tags[tag]
        for line in game.played[:1]:
            yield line.number, self.spec.setting("time"), game.text[line.number - 1].partition(" ")[0]

    def _measure_line(self, language: Language, name: str, text: str) -> frozenset[Feature]:
        statement, regex = language.statements[name], language.form(name).regex
        match = regex.fullmatch(text)
        assert match, "the line was read by this form"
        ending = match[regex.groups] or ""
        own = text[: len(text) - len(ending)]
        found = self._of_text(language.matcher, statement.syntax, " ", own, (statement.requirement,))
        if statement.ending:
            found |= self._of_text(language.matcher, _use(statement.ending), " ", ending, ())
        return found

    def _measure(
        self, matcher: Matcher, node: Node, lead: str, text: str, owners: tuple[str, ...]
    ) -> frozenset[Feature]:
        """`owners` are the requirements whose syntax holds the node: a clause counts for its user and for itself."""
        shares = matcher.split(node, lead, text)
        taken = [at for at, (_, _, share) in enumerate(shares) if share is not None]
        found: set[Feature] = set()
        variants: list[str] = []
        match node:
            case Field(value=Use()):
                owners = ()
            case Use(name):
                owners = (*owners, matcher.definitions[name].requirement)
                found = {Feature(owners[-1], USED)} if text else set()
            case Optional() | Repeat():
                variants = [_variants(node)[min(len(taken), 2)]]
            case Choice():
                variants = [_variants(node)[taken[0]]]
            case Words() | SomeInOrder():
                variants = [f"the word {word}" for word in text.split()]
        below = (self._of_text(matcher, *shares[at], owners) for at in taken)
        return frozenset(found).union((Feature(owner, way) for owner in owners for way in variants), *below)
