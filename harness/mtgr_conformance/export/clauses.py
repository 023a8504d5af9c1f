"""Clauses: the parts of the grammar that a line may do without."""

from mtgr_conformance.spec import grammar as g


def may_be_left_out(node: g.Node, definitions: g.Definitions) -> bool:
    """Whether it may match no token at all."""
    match node:
        case g.Optional() | g.Repeat():
            return True
        case g.Use(name):
            return may_be_left_out(definitions[name].node, definitions)
        case g.Sequence() | g.Field():
            return all(may_be_left_out(child, definitions) for child in g.children(node))
        case g.Choice(options):
            return any(may_be_left_out(option, definitions) for option in options)
    return False
