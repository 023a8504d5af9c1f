"""Tells a near miss from a line that happens to be sound, or on which readers may differ.

Its patterns match at least all that the grammar does, so a line that they refuse is certainly no statement.
"""

import re
from functools import cache
from unicodedata import is_normalized

from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.spec import TOP, Spec, Statement
from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.pattern import to_regex


class Refusals:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.spec = sources.spec
        self.under = cache(self._under)

    def refuses(self, statement: Statement, text: str) -> bool:
        parent = (TOP, *self.sources.statements.parents(statement.name))[-1]
        if any(re.search(rule.data["forbids"], text) for rule in self.spec.having("forbids")):
            return True
        if not all(is_normalized(rule.data["normal_form"], text) for rule in self.spec.having("normal_form")):
            return True
        mended = list(self.sources.statements.open_points(statement.name, text))
        return not any(it is None or self.under(parent).fullmatch(" " + it) for it in (text, *mended))

    def _under(self, parent: str) -> re.Pattern[str]:
        by_ending: dict[str | None, list[str]] = {}
        for statement in (self.spec.statements[name] for name in self.spec.nesting[parent]):
            by_ending.setdefault(statement.ending, []).append(_regex(self.spec, statement.syntax))
        forms = (f"(?:{'|'.join(it)}){_regex(self.spec, g.Use(end)) if end else ''}" for end, it in by_ending.items())
        return re.compile("|".join(forms))


def _regex(spec: Spec, node: g.Node, lead: str = " ") -> str:
    match node:
        case g.Word(text) | g.Flag(text):
            return lead + re.escape(text)
        case g.Words(words):
            return f"{lead}(?:{'|'.join(map(re.escape, words))})"
        case g.SomeInOrder(words):
            return f"(?={_regex(spec, g.Words(words))})" + "".join(f"(?: {re.escape(it)})?" for it in words)
        case g.Lexical(pattern):
            return lead + to_regex(pattern)
        case g.Use(name):
            return _regex(spec, spec.definitions[name].node, lead)
        case g.Field(value=value):
            return _regex(spec, value, lead)
        case g.Sequence((first, *rest)) | g.Glued((first, *rest)):
            return _regex(spec, first, lead) + "".join(
                _regex(spec, it, " " * isinstance(node, g.Sequence)) for it in rest
            )
    options = "|".join(_regex(spec, it, lead) for it in g.children(node))
    return f"(?:{options})" + ("?" if isinstance(node, g.Optional) else "*" if isinstance(node, g.Repeat) else "")
