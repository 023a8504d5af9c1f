"""Mutants of the statements' clauses, vocabularies and fields."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from mtgr_conformance.mutate.mutant import Mutant, SyntaxSite, rebuilt, sites
from mtgr_conformance.mutate.mutants_file import MutantsFile
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import (
    Choice,
    Field,
    Glued,
    Node,
    Optional,
    Repeat,
    Sequence,
    SomeInOrder,
    Use,
    Words,
    children,
    walk,
)
from mtgr_conformance.spec.notation import format_syntax


def clause_mutants(spec: Spec, hints: MutantsFile) -> Iterator[Mutant]:
    for site in sites(spec):
        for node in walk(site.tree):
            if isinstance(node, Words | SomeInOrder):
                yield from vocabulary_mutants(site, node, hints)
            elif isinstance(node, Optional | Repeat):
                yield from _optional(site, node)
            elif isinstance(node, Sequence | Glued):
                yield from _series(site, node)
            elif isinstance(node, Choice):
                yield from _forms(site, node)
            elif isinstance(node, Field):
                yield from _field(spec, site, node, hints)


def vocabulary_mutants(site: SyntaxSite, node: Words | SomeInOrder, hints: MutantsFile) -> Iterator[Mutant]:
    words = node.words

    def mutant(operator: str, detail: str, new: tuple[str, ...]) -> Mutant:
        return site.mutant(operator, detail, node, type(node)(new))

    for word in words if len(words) > 1 else ():
        yield mutant("drop word", word, tuple(other for other in words if other != word))
    near = [other for word in words for other in hints.near_words.get(word, ()) if other not in words]
    for word in near or [words[0].swapcase()]:
        if word not in words:
            yield mutant("add word", word, (*words, word))
    if isinstance(node, SomeInOrder):
        for at, (first, second) in enumerate(pairwise(words)):
            yield mutant("swap", f"{first}, {second}", (*words[:at], second, first, *words[at + 2 :]))
            yield mutant("allow either order", f"{first}, {second}", (*words[: at + 2], first, *words[at + 2 :]))
        yield mutant("repeat", "any word", tuple(word for word in words for _ in range(2)))


def _optional(site: SyntaxSite, node: Optional | Repeat) -> Iterator[Mutant]:
    shown = format_syntax(node)
    if isinstance(node, Repeat):
        yield site.mutant("require", shown, node, Sequence((node.item, node)))
        yield site.mutant("allow only once", shown, node, Optional(node.item))
        return
    yield site.mutant("require", shown, node, node.item)
    yield site.mutant("repeat", shown, node, Sequence((node, Optional(node.item))))
    if node.always_taken:
        yield site.mutant("allow backtracking over", shown, node, Optional(node.item))


def _series(site: SyntaxSite, node: Sequence | Glued) -> Iterator[Mutant]:
    items = node.items

    def mutant(operator: str, at: int, count: int, *new: Node) -> Mutant:
        detail = " ".join(map(format_syntax, items[at : at + count]))
        return site.mutant(operator, detail, node, type(node)((*items[:at], *new, *items[at + count :])))

    # The first part of a glued token includes the space before it, so it cannot be left out.
    for at, item in enumerate(items):
        if not isinstance(item, Optional | Repeat | Use) and (at or isinstance(node, Sequence)):
            yield mutant("make optional", at, 1, Optional(item))
    for at, (first, second) in enumerate(pairwise(items) if isinstance(node, Sequence) else ()):
        swapped = Sequence((second, first))
        yield mutant("swap", at, 2, swapped)
        if isinstance(first, Optional | Repeat) and isinstance(second, Optional | Repeat):
            both = Sequence((second.item, first.item))
            yield mutant("allow either order", at, 2, Choice((both, Sequence((first, second)))))
    if isinstance(node, Glued):
        yield site.mutant("allow spaces in", format_syntax(node), node, Choice((node, Sequence(items))))


def _forms(site: SyntaxSite, node: Choice) -> Iterator[Mutant]:
    for option in node.options:
        others = Choice(tuple(other for other in node.options if other is not option))
        yield site.mutant("drop form", format_syntax(option), node, others)


def _field(spec: Spec, site: SyntaxSite, node: Field, hints: MutantsFile) -> Iterator[Mutant]:
    shown = format_syntax(node)
    yield site.mutant("drop field", shown, node, Sequence((_without_fields(spec, node),)))
    for narrow, wide in hints.wider if isinstance(node.value, Use) else ():
        for operator, old, new in (("widen", narrow, wide), ("narrow", wide, narrow)):
            if format_syntax(node.value) == old and spec.definitions[new].requirement != site.requirement:
                yield site.mutant(operator, f"{shown} to {new}", node, replace(node, value=Use(new)))


def _without_fields(spec: Spec, tree: Node) -> Node:
    """A tree that matches the same text, but puts nothing in the JSON."""
    if isinstance(tree, Field):
        return _without_fields(spec, tree.value)
    if isinstance(tree, Use):
        return _without_fields(spec, spec.definitions[tree.name].node)
    return rebuilt(tree, [_without_fields(spec, child) for child in children(tree)])
