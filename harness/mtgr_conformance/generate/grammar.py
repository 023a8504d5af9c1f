"""Enumerates a spec's statements: their parts, the sites of their values, and their clauses in combination."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import chain, combinations, product
from typing import NamedTuple

from mtgr_conformance.generate.phrases import (
    Deriver,
    Part,
    Phrase,
    Token,
    is_clause,
    is_misread,
    joined,
    text_of,
    varied,
    with_forms,
)
from mtgr_conformance.generate.values import edge_texts
from mtgr_conformance.reference.matcher import Matcher
from mtgr_conformance.spec import TOP, Spec
from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.pattern import to_regex
from mtgr_conformance.spec.writing import Json, UnwritableError, parent_chains


class Site(NamedTuple):
    """One token of a statement, in the plainest line that has it."""

    statement: str
    phrase: Phrase
    position: int

    @property
    def token(self) -> Token:
        return self.phrase[self.position]

    def holding(self, text: str) -> Phrase:
        """The line with another text in place of the token."""
        return (*self.phrase[: self.position], self.token.respelt(text), *self.phrase[self.position + 1 :])


class Grammar:
    """Each method takes a statement's name. A statement's own parts are those before its ending of cause and notes."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.deriver = Deriver(spec.definitions)
        self._list_deriver = Deriver(spec.definitions, long_lists=True)
        self._matcher = Matcher(spec.definitions)
        self._whole_lines = {name: statement.with_ending for name, statement in spec.statements.items()}
        self.own_parts = cache(self._own_parts)
        self.ending_parts = cache(self._ending_parts)
        self.sites = cache(self._sites)
        self.ancestors = cache(self._ancestors)
        self._children_pattern = cache(self._compile_children)
        rules = spec.having("zones")
        self._zone_of = {key: zone for rule in rules for zone, keys in rule.data["zones"].items() for key in keys}
        self._limited_by_zone = {name for rule in rules for name in spec.bindings[rule.id].statements}

    def parts(self, name: str) -> list[Part]:
        return self.own_parts(name) + self.ending_parts(name)

    def plainest(self, name: str) -> Phrase:
        return with_forms(self.own_parts(name), {})

    def json_of(self, name: str, phrase: Phrase) -> Json:
        """The fields of the line that the phrase spells."""
        fields = self._matcher.read_whole(self._whole_lines[name], " ", " " + text_of(phrase))
        if fields is None:
            raise UnwritableError(text_of(phrase))
        return fields

    def causes(self, name: str, allowed_only: bool = True) -> list[Phrase]:
        """The shortest ending for each kind of cause."""
        forms = [form for part in self.ending_parts(name, allowed_only) for form in part if cause_kind(form)]
        kinds = dict.fromkeys(map(cause_kind, forms))
        return [next(form for form in forms if cause_kind(form) == kind) for kind in kinds]

    def needed_cause(self, name: str) -> Phrase:
        """A cause if the statement requires one. The last kind is the unknown cause, which suits any game."""
        return joined(self.causes(name)[-1:]) if self.spec.statements[name].cause == "required" else ()

    def parent(self, name: str) -> str:
        return (TOP, *self.ancestors(name))[-1]

    def edge_texts(self, token: Token) -> list[str]:
        return edge_texts(token.node, self.spec.setting("largest"))

    def combinations(self, name: str) -> Iterator[Phrase]:
        """The forms of all its parts in pairs, its clauses in threes, and its long lists."""
        return chain(self.pairs(name, self.parts(name)), self.clause_triples(name), self.lists(name))

    def pairs(self, name: str, parts: list[Part]) -> Iterator[Phrase]:
        """The plainest line, each form of these parts alone, every two together, and all the clauses of each zone."""
        yield from self.coherent(name, varied(parts, 0, 1, 2))
        for zone in (None, *dict.fromkeys(self._zone_of.values())):
            fitting = ([form for form in part if self._zones_needed(name, form) <= {zone}] for part in parts)
            yield from self.coherent(name, [joined(max(forms, key=len, default=()) for forms in fitting)])

    def clause_triples(self, name: str) -> Iterator[Phrase]:
        """A part whose forms set different fields counts as several clauses."""
        parts = self.parts(name)
        clauses = {index: _one_form_per_field_set(part[1:]) for index, part in enumerate(parts) if is_clause(part)}
        for indexes in combinations(clauses, 3):
            choices = product(*(clauses[index] for index in indexes))
            phrases = (with_forms(parts, dict(zip(indexes, forms, strict=True))) for forms in choices)
            yield from self.coherent(name, phrases)

    def lists(self, name: str) -> Iterator[Phrase]:
        """Lines with several items in one of the statement's own lists."""
        parts = self._list_deriver.parts(self.spec.statements[name].syntax)
        return self.coherent(name, (phrase for phrase in varied(parts, 1) if any(1 in token.path for token in phrase)))

    def coherent(self, name: str, phrases: Iterable[Phrase]) -> Iterator[Phrase]:
        """The phrases that are read as they were built and whose clauses suit one zone, each with that zone."""
        for phrase in phrases:
            zones = self._zones_needed(name, phrase)
            if is_misread(phrase) or len(zones) > 1:
                continue
            if not zones:
                yield phrase
            elif (site := self.last_zone(name, phrase)) and not site.token.prefix:
                yield site.holding(zones.pop())

    def last_zone(self, name: str, phrase: Phrase) -> Site | None:
        """The last token that names a zone, which is the zone that the line's clauses speak of."""
        for position, token in reversed(list(enumerate(phrase))):
            if token.prefix or (isinstance(token.node, g.Words) and set(self._zone_of.values()) & {*token.node.words}):
                return Site(name, phrase, position)
        return None

    def zone_for(self, field: str) -> str | None:
        """The only zone that a clause for this field goes with, if there is one."""
        return self._zone_of.get(field)

    def sites_in(self, name: str, phrases: Iterable[Phrase]) -> list[Site]:
        """Each distinct token of the phrases, in the first phrase that has it."""
        sites: dict[object, Site] = {}
        for phrase in self.coherent(name, phrases):
            for position, token in enumerate(phrase):
                if token.text:
                    sites.setdefault((token.node, token.path), Site(name, phrase, position))
        return list(sites.values())

    @cached_property
    def ending_sites(self) -> list[Site]:
        """The sites of the cause and the notes, on the first statement that takes them all."""
        name = max(self.spec.statements, key=lambda name: sum(map(len, self.ending_parts(name))))
        own = {site.token.name for site in self.sites(name)}
        lines = (self.plainest(name) + form for part in self.ending_parts(name) for form in part)
        return [site for site in self.sites_in(name, lines) if site.token.name not in own]

    @cached_property
    def every_site(self) -> list[Site]:
        return [*(site for name in self.spec.statements for site in self.sites(name)), *self.ending_sites]

    def may_derive(self, parent: str, text: str) -> bool:
        """False only if the text is certainly no statement that may be a child of the parent.

        This gives a near miss its verdict, so it uses the grammar alone and not the reference's parser.
        """
        return bool(self._children_pattern(parent).fullmatch(" " + text))

    def _own_parts(self, name: str) -> list[Part]:
        return self.deriver.parts(self.spec.statements[name].syntax)

    def _ending_parts(self, name: str, allowed_only: bool = True) -> list[Part]:
        statement = self.spec.statements[name]

        def is_allowed(form: Phrase) -> bool:
            kind = cause_kind(form)
            return not kind or (statement.cause != "none" and kind in (statement.cause_kinds or [kind]))

        parts = self.deriver.parts(g.Use(statement.ending)) if statement.ending else []
        return [list(filter(is_allowed, part)) for part in parts] if allowed_only else parts

    def _sites(self, name: str) -> list[Site]:
        return self.sites_in(name, varied(self.own_parts(name), 0, 1))

    def _ancestors(self, name: str) -> tuple[str, ...]:
        """The shortest chain of statements from depth 0 down to a parent of this one."""
        for parents in parent_chains(self.spec):
            if name in self.spec.nesting[parents[-1] if parents else TOP]:
                return parents
        raise self.spec.refusal(self.spec.statements[name].requirement, "no line may hold this statement")

    def _zones_needed(self, name: str, phrase: Phrase) -> set[str]:
        keys = {token.keys[0] for token in phrase if token.keys} if name in self._limited_by_zone else set()
        return {self._zone_of[key] for key in keys & self._zone_of.keys()}

    def _compile_children(self, parent: str) -> re.Pattern[str]:
        return re.compile("|".join(self._regex(self._whole_lines[name]) for name in self.spec.nesting[parent]))

    def _regex(self, node: g.Node, space: str = " ") -> str:
        """It ignores `except` and `]!`, and so matches at least what the node does."""
        match node:
            case g.Word(text) | g.Flag(text):
                return space + re.escape(text)
            case g.Words(words):
                return f"{space}(?:{'|'.join(map(re.escape, words))})"
            case g.SomeInOrder(words):
                return f"(?={self._regex(g.Words(words))})" + "".join(f"(?: {re.escape(word)})?" for word in words)
            case g.Lexical(pattern):
                return space + to_regex(pattern)
            case g.Use(name):
                return self._regex(self.spec.definitions[name].node, space)
            case g.Sequence((first, *others)) | g.Glued((first, *others)):
                between = " " if isinstance(node, g.Sequence) else ""
                return self._regex(first, space) + "".join(self._regex(item, between) for item in others)
        count = "?" if isinstance(node, g.Optional) else "*" if isinstance(node, g.Repeat) else ""
        return f"(?:{'|'.join(self._regex(child, space) for child in g.children(node))}){count}"


def cause_kind(phrase: Phrase) -> str | None:
    return next((token.keys[1] for token in phrase if len(token.keys) > 1 and token.keys[0] == "cause"), None)


def _one_form_per_field_set(forms: Part) -> Part:
    first: dict[frozenset[tuple[str, ...]], Phrase] = {}
    for form in forms:
        first.setdefault(frozenset(token.keys[:1] for token in form), form)
    return list(first.values())
