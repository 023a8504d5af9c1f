"""Finds the subject of `explain` from the term that a user typed."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Literal, NamedTuple

from mtgr_conformance.cases import load_suite
from mtgr_conformance.errors import InputError
from mtgr_conformance.export.catalog import Catalog, citations_under
from mtgr_conformance.spec.citations import rule_number
from mtgr_conformance.spec.grammar import Flag, Node, SomeInOrder, Word, Words, walk
from mtgr_conformance.text import shortened

_MOST_SUGGESTIONS = 5
PASTED = r"^.*\[(check [0-9]+|[a-z]+\.[a-z0-9-]+)\]"
"""Captures the last, most exact name in a pasted line of `check`'s output. The manual's search uses it too."""


class Subject(NamedTuple):
    kind: Literal["requirement", "rule cause", "check", "state", "field", "decision", "CR"]
    key: str
    term: str
    """What to type for this subject and no other."""


def look_up(catalog: Catalog, term: str) -> list[Subject]:
    """Everything that the term names, the likeliest first. Raises InputError, with suggestions, if there is none."""
    typed = " ".join(term.split())
    if pasted := re.search(PASTED, typed):
        typed = pasted[1]
    if found := _named(catalog, typed):
        return found
    spec, shown = catalog.spec, shortened(typed, 60)
    for version in reversed(spec.versions.names):
        if version != spec.version and _named(Catalog(load_suite(spec.root, version=version)), typed):
            raise InputError(
                f"`{shown}` is not in version {spec.version} of the format; try --format-version {version}"
            )
    raise InputError(f"nothing is called `{shown}`; {_advice(catalog, typed)}")


def _named(catalog: Catalog, typed: str) -> list[Subject]:
    names = list(_names(catalog))
    found = [subject for name, subject in names if name == typed]
    found += [subject for name, subject in names if _folded(name) == _folded(typed)]
    rule = rule_number(typed)
    if not found and rule and citations_under(catalog.spec, rule):
        return [Subject("CR", rule, f"CR {rule}")]
    return list(dict.fromkeys(found))


def _names(catalog: Catalog) -> Iterator[tuple[str, Subject]]:
    """Each name with its subject. Of two subjects with the same name, the likelier comes first."""
    spec = catalog.spec

    def requirement(name: str) -> Subject:
        return Subject("requirement", name, name)

    yield from ((statement.name, requirement(statement.requirement)) for statement in spec.statements.values())
    yield from ((statement.type, requirement(statement.requirement)) for statement in spec.statements.values())
    yield from ((name, requirement(name)) for name in spec.requirements)
    for cause in spec.rule_causes:
        written = catalog.rule_prefix + cause
        yield from ((name, Subject("rule cause", cause, written)) for name in (written, cause))
    for number in map(str, catalog.checks):
        yield from ((name, Subject("check", number, f"check {number}")) for name in (f"check {number}", number))
    for decision in spec.decisions.values():
        for name in (decision.id, decision.id.lstrip("0"), *decision.part_ids):
            yield from ((text, Subject("decision", decision.id, decision.id)) for text in (name, f"decision {name}"))
    for number in catalog.cited_rules:
        yield from ((name, Subject("CR", number, f"CR {number}")) for name in (number, f"CR {number}"))
    yield from ((name, requirement(definition.requirement)) for name, definition in spec.definitions.items())
    for rule in spec.requirements.values():
        tags = [*rule.data.get("waiver_tags", ()), *rule.data.get("first_tags", ()), rule.data.get("tag")]
        types = [bracket["type"] for bracket in rule.data.get("brackets", ())]
        yield from ((name, requirement(rule.id)) for name in (*tags, *types) if name)
    yield "state", Subject("state", "", "state")
    for key, field in spec.state.items():
        yield from ((name, Subject("field", key, key)) for name in (key, field.name))
    # Last, any word of the grammar leads to the requirements that have it.
    for rule in spec.requirements.values():
        if tree := catalog.syntax_of(rule):
            yield from ((word, requirement(rule.id)) for word in _words(tree))


def _words(tree: Node) -> Iterator[str]:
    for node in walk(tree):
        if isinstance(node, Words | SomeInOrder):
            yield from node.words
        elif isinstance(node, Word | Flag):
            yield node.text


def _folded(name: str) -> str:
    return name.lower().replace("-", " ").replace("_", " ")


def _advice(catalog: Catalog, typed: str) -> str:
    if catalog.suite.find(typed):
        return f"that is a case, so try `mtgr-conform cases show {typed}`"
    names = list(_names(catalog))
    wanted, known = _folded(typed[:100]), {_folded(name): (name, subject) for name, subject in reversed(names)}
    near = get_close_matches(wanted, known, _MOST_SUGGESTIONS, 0.7)
    near += sorted((name for name in known if len(wanted) > 2 and wanted in name), key=lambda name: (len(name), name))
    offered: dict[Subject, str] = {}
    for folded in near:
        name, subject = known[folded]
        offered.setdefault(subject, f"`{name}`")
    if offered:
        return f"did you mean {', '.join(list(offered.values())[:_MOST_SUGGESTIONS])}?"
    return "give a statement, a rule cause, a check number, a requirement ID, a decision or a cited CR number"
