"""Railroad diagrams of the grammar, as inline SVG."""

from typing import Any

import railroad
from markupsafe import Markup

from mtgr_conformance.manual.links import Links
from mtgr_conformance.spec import Spec, Statement
from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.text import visible

_ROW_WIDTHS = {"desktop": 830, "phone": 290}
_GAP = 20
railroad.INTERNAL_ALIGNMENT = "left"

Item = Any  # The library has no types.


def diagram(tree: g.Node, links: Links, label: str) -> Markup:
    """One drawing for each size of screen, since SVG does not wrap. The style sheet shows the one that fits."""
    return Markup().join(_drawing(tree, links, label, screen) for screen in _ROW_WIDTHS)


def _drawing(tree: g.Node, links: Links, label: str, screen: str) -> Markup:
    rows: list[list[Item]] = [[]]
    for node in _flattened(tree, links.spec):
        item = _item(node, links, screen)
        if rows[-1] and _width([*rows[-1], item]) > _ROW_WIDTHS[screen]:
            rows.append([])
        rows[-1].append(item)
    lines = [railroad.Sequence(*row) for row in rows]
    drawing = railroad.Diagram(railroad.Stack(*lines) if len(lines) > 1 else lines[0])
    drawing.format(8)
    drawing.attrs["class"] = screen
    drawing.attrs["aria-label"] = f"Railroad diagram of {visible(label)}"
    pieces: list[str] = []
    drawing.writeSvg(pieces.append)
    return Markup("".join(pieces))  # The library escapes text and attributes.


def _width(row: list[Item]) -> int:
    return sum(item.width + (_GAP if item.needsSpace else 0) for item in row)


def valid_line(statement: Statement, spec: Spec) -> g.Node:
    """The statement and its ending as a valid line has them: the cause is required, optional or absent."""
    if statement.ending is None:
        return statement.syntax
    ending = spec.definitions[statement.ending].node
    parts: list[g.Node] = [statement.syntax]
    if not isinstance(ending, g.Sequence) or "cause" not in spec.field_names(statement.ending):
        return g.Sequence((*parts, g.Use(statement.ending)))
    for part in ending.items:
        if isinstance(part, g.Optional) and any(field.name == "cause" for field in g.fields(part, spec.definitions)):
            if statement.cause != "none":
                parts.append(part.item if statement.cause == "required" else part)
        else:
            parts.append(part)
    return g.Sequence(tuple(parts))


def _flattened(tree: g.Node, spec: Spec) -> list[g.Node]:
    """The parts from left to right. Clauses are expanded, so that one diagram shows the whole statement."""
    if isinstance(tree, g.Sequence):
        return [node for item in tree.items for node in _flattened(item, spec)]
    if not isinstance(tree, g.Use):
        return [tree]
    definition = spec.definitions[tree.name]
    if spec.requirements[definition.requirement].kind == "clause":
        return _flattened(definition.node, spec)
    return [g.Optional(tree) if g.may_be_absent(tree, spec.definitions) else tree]


def _item(node: g.Node, links: Links, screen: str) -> Item:
    match node:
        case g.Word(text) | g.Flag(text):
            return railroad.Terminal(visible(text))
        case g.Words(words):
            options = [railroad.Terminal(visible(word)) for word in words]
            return railroad.Choice(0, *options) if len(options) > 1 else options[0]
        case g.Use(name):
            return _linked(name, links.definition(name))
        case g.Field(name, g.Use(used), many) if name and screen == "desktop":
            return _linked(f"{name}{'[]' if many else ''}:{used}", links.definition(used))
        case g.Field(value=value):
            return _item(value, links, screen)
        case g.Sequence(items):
            return railroad.Sequence(*(_item(item, links, screen) for item in items))
        case g.Glued(items):
            return railroad.Group(railroad.Sequence(*(_item(item, links, screen) for item in items)), "no space")
        case g.Choice(forms):
            return railroad.Choice(0, *(_item(form, links, screen) for form in forms))
        case g.Optional(item):
            return railroad.Optional(_item(item, links, screen))
        case g.Repeat(item):
            return railroad.ZeroOrMore(_item(item, links, screen))
    return railroad.NonTerminal(visible(format_syntax(node)))


def _linked(text: str, href: str) -> Item:
    box = railroad.NonTerminal(text)
    box.name, box.attrs["href"] = "a", href  # The library's own `href` links only the text, and draws it twice.
    return box
