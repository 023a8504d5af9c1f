"""Mutants of everything that is not a statement's syntax: nesting, causes, tags, checks and replay."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from mtgr_conformance.mutate.clauses import vocabulary_mutants
from mtgr_conformance.mutate.mutant import (
    Mutant,
    SyntaxSite,
    with_check,
    with_children,
    with_data,
    with_definition,
    with_field,
    with_statement,
    without,
)
from mtgr_conformance.mutate.mutants_file import MutantsFile
from mtgr_conformance.reference.functions import FUNCTIONS
from mtgr_conformance.reference.record import SYNTAX
from mtgr_conformance.spec import TOP, Spec
from mtgr_conformance.spec.bindings import VERBS
from mtgr_conformance.spec.grammar import SomeInOrder

# The rules of a file's layout that the reader can do without.
_SWITCHABLE = (
    "file.no-bom",
    "file.normal-form",
    "file.characters",
    "file.line-end",
    "file.games",
    "tag.order",
    "tag.once",
)
_ON_ZONE_CHANGE = {"cleared": "replay.zone-clears", "written": "replay.zone-fields"}


def rule_mutants(spec: Spec, hints: MutantsFile) -> Iterator[Mutant]:
    for mutants in (_layout, _nesting, _causes, _checks, _replay, _state):
        yield from mutants(spec)
    waivable = spec.definitions["WAIVED"]
    if isinstance(waivable.node, SomeInOrder):
        site = SyntaxSite(waivable.requirement, waivable.node, partial(with_definition, spec, waivable.name))
        yield from (mutant._replace(op="validate") for mutant in vocabulary_mutants(site, waivable.node, hints))


def _layout(spec: Spec) -> Iterator[Mutant]:
    value_rules = [rule.id for rule in spec.having("tag") if rule.kind == "tag"]
    for name in filter(spec.requirements.__contains__, (*_SWITCHABLE, *value_rules)):
        yield Mutant("switch off", name, "", partial(without, spec, name), "parse")
    for rule in spec.having("normal_form"):
        yield Mutant("narrow", rule.id, "to NFKC", partial(with_data, spec, rule.id, normal_form="NFKC"), "parse")
    rule = spec.holder("first_tags")
    tags = list(rule.data["first_tags"])
    yield Mutant("make optional", rule.id, tags[-1], partial(with_data, spec, rule.id, first_tags=tags[:-1]), "parse")
    for at, pair in enumerate(pairwise(tags)):
        swapped = [*tags[:at], *reversed(pair), *tags[at + 2 :]]
        yield Mutant("swap", rule.id, ", ".join(pair), partial(with_data, spec, rule.id, first_tags=swapped), "parse")


def _nesting(spec: Spec) -> Iterator[Mutant]:
    groups: dict[str, list[str]] = {}
    for name, statement in spec.statements.items():
        groups.setdefault(statement.group, []).append(name)
    for rule in spec.having("children"):
        parent = rule.data.get("parent", TOP)
        allowed = spec.nesting[parent]
        for group, names in groups.items():
            is_allowed = names[0] in allowed
            changed = tuple(name for name in allowed if name not in names) if is_allowed else (*allowed, *names)
            make = partial(with_children, spec, [parent], changed)
            yield Mutant("refuse child" if is_allowed else "allow child", rule.id, group, make, "parse")
    for group, names in groups.items():
        if leaves := [name for name in names if name not in spec.nesting]:
            make = partial(with_children, spec, leaves, tuple(spec.statements))
            yield Mutant("allow children under", "nest.leaf", group, make, "parse")


def _causes(spec: Spec) -> Iterator[Mutant]:
    for name, statement in spec.statements.items():
        change = partial(with_statement, spec, name)
        if statement.ending:
            yield Mutant("refuse", statement.requirement, "any ending", partial(change, ending=None), "parse")
        if statement.ending and "cause" in spec.field_names(statement.ending):
            for cause in sorted({"required", "optional", "none"} - {statement.cause}):
                yield Mutant("make cause", statement.requirement, cause, partial(change, cause=cause), "validate")
        for kind in spec.field_names("CAUSE"):
            if statement.cause_kinds and kind not in statement.cause_kinds:
                make = partial(change, cause_kinds=(*statement.cause_kinds, kind))
                yield Mutant("allow cause", statement.requirement, kind, make, "validate")


def _checks(spec: Spec) -> Iterator[Mutant]:
    for name, check in spec.checks.items():
        change = partial(with_check, spec, name)
        yield Mutant("renumber", name, "", partial(change, number=check.number + 1), "validate")
        if name == SYNTAX:
            continue
        yield Mutant("switch off", name, "", partial(without, spec, name), "validate")
        operator = "never suspend" if check.suspended else "suspend"
        yield Mutant(operator, name, "", partial(change, suspended=not check.suspended), "validate")
        if check.waived_by:
            yield Mutant("never waive", name, "", partial(change, waived_by=None), "validate")
        for field in check.compares:
            rest = tuple(other for other in check.compares if other != field)
            yield Mutant("ignore field", name, field, partial(change, compares=rest), "validate")
    rule = spec.holder("waiver_tags")
    for tag in rule.data["waiver_tags"]:
        rest = tuple(other for other in rule.data["waiver_tags"] if other != tag)
        yield Mutant("ignore tag", rule.id, tag, partial(with_data, spec, rule.id, waiver_tags=rest), "validate")


def _replay(spec: Spec) -> Iterator[Mutant]:
    """A step that the rest of replay calls is never switched off, because the spec would not load without it."""
    needed = {name for bound in FUNCTIONS if bound.moment == "called" for name in bound.requirements}
    for name, binding in spec.bindings.items():
        rule = spec.requirements[name]
        if rule.kind == "replay" and name not in needed and (binding.actions or binding.by_function):
            yield Mutant("switch off", name, "", partial(without, spec, name), "replay")
            parts = rule.data.get("each", [])
            for part in parts:
                fields = [field for verb in VERBS for field in part.get(verb, ())]
                detail = f"{' '.join(fields)} of {part['applies_to'][0]}"
                make = partial(with_data, spec, name, each=[other for other in parts if other is not part])
                yield Mutant("skip", name, detail, make, "replay")


def _state(spec: Spec) -> Iterator[Mutant]:
    for key, field in spec.state.items():
        requirement = _ON_ZONE_CHANGE.get(field.on_zone_change or "", "")
        if requirement in spec.requirements:
            yield Mutant("keep", requirement, key, partial(with_field, spec, key, on_zone_change="kept"), "replay")
