"""The whole spec as one JSON value. spec/schemas/bundle.schema.json describes each member."""

from typing import Any

from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.export.examples import example_cases, failing_cases, own_lines
from mtgr_conformance.export.facts import TOKEN_VALUES
from mtgr_conformance.export.patterns import forbidden
from mtgr_conformance.spec import Alternative, Citation, Decision, Item, Requirement, Spec
from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.bindings import Binding
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.spec.pattern import to_regex
from mtgr_conformance.spec.state import StateField

BUNDLE_VERSION = 1

Json = dict[str, Any]

_OWN_MEMBERS = ("id", "says", "basis", "reason", "example", "example_cases", "failing_cases")
_LAYOUT_KEYS = ("escape_mark", "result_line", "first_tags", "time", "indent", "no_time", "brackets", "waiver_tags")
_NOTATION = {
    "spacing": "Each token is preceded by exactly one space, except the first of a line's statement or of a tag, and "
    "the later items of a `glued`.",
    "matching": "A statement and its ending must match the whole rest of the line. Take the first way that does.",
    "values": "A definition with named fields yields an object of them. One whose fields have no name passes that "
    "field's value on. Where nothing is yielded, the field that would hold it is absent.",
    "lines": "A line's JSON is its `type`, its `depth`, `ms` if it has a time, and the fields of its statement and "
    'ending. A document is {"games": [{"tags": {NAME: VALUE}, "body": [LINE], "result": RESULT}]}.',
    "nodes": {
        "word": "Matches `text`, and yields nothing.",
        "flag": "Matches `text`, and yields true.",
        "words": "Matches one of `words`, and yields it.",
        "some_in_order": "Matches one or more of `words`, as tokens in that order, and yields a list of them.",
        "lexical": "Matches text that fits `regex` whole and does not fit `except` whole, and yields it as `value`.",
        "use": "Matches the definition `name`. As a field's value it yields that definition's value; elsewhere its "
        "fields join those around it.",
        "field": "Matches `value`, puts any `prefix` before what that yields, and stores it as `name`, or appends it "
        "to that list if `many`.",
        "sequence": "Matches each of `items` in turn.",
        "glued": "Matches each of `items` in turn, with no space between.",
        "choice": "Matches the first of `options` that fits.",
        "optional": "Matches `item` or nothing. If `always_taken`, it takes `item` wherever that matches, even if the "
        "line then fails.",
        "repeat": "Matches `item` any number of times.",
    },
    "token_values": TOKEN_VALUES,
}


def bundle(catalog: Catalog) -> Json:
    spec, suite = catalog.spec, catalog.suite
    upstream = spec.format["upstream"]
    return {
        "bundle_version": BUNDLE_VERSION,
        "format": spec.format["name"],
        "format_version": spec.version,
        "format_versions": [{"version": name, "draft": name == spec.versions.draft} for name in spec.versions.names],
        "revision": spec.revision,
        "suite": {"version": suite.version, "digest": suite.digest},
        "upstream": {"package": upstream["package"], "commit": upstream["commit"]},
        "bases": catalog.bases,
        "topics": {name: _members(topic, "title", "about") for name, topic in spec.topics.items()},
        "notation": _NOTATION,
        "layout": _layout(spec),
        "grammar": _grammar(spec),
        "vocabularies": {
            name: list(definition.node.words)
            for name, definition in spec.definitions.items()
            if isinstance(definition.node, g.Words | g.SomeInOrder)
        },
        "state": {key: _state_field(field) for key, field in spec.state.items()},
        "bindings": {name: _binding(binding) for name, binding in spec.bindings.items()},
        "checks": [
            _members(check, "number", "requirement", "suspended", "waived_by", "compares")
            for check in spec.checks.values()
        ],
        "writer_rules": _of_kind(catalog, "writer", unobservable=False, open_point=None),
        "open_points": _of_kind(catalog, "open", upstream=None, ours=None),
        "defects": _of_kind(catalog, "defect", upstream=None, fixed_in=None),
        "requirements": {name: _requirement(catalog, requirement) for name, requirement in spec.requirements.items()},
        "decisions": {name: _decision(catalog, decision) for name, decision in spec.decisions.items()},
        "citations": list(map(_citation, spec.citations)),
        "cases": {name: _members(case, "kind", "about", "derived") for name, case in suite.cases.items()},
    }


def _members(source: object, *names: str) -> Json:
    """The attributes that go into the bundle under their own names."""
    values = {name: getattr(source, name) for name in names}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}


def _layout(spec: Spec) -> Json:
    return {
        "normal_form": next((rule.data["normal_form"] for rule in spec.having("normal_form")), None),
        "forbidden": list(map(to_regex, forbidden(spec))),
        **{key: spec.setting(key) for key in _LAYOUT_KEYS},
        "tag_line": "TAG",
        "tag_rules": [
            {
                "requirement": rule.id,
                "tag": rule.data["tag"],
                "matches": rule.data.get("defines"),
                "differs_from": rule.data.get("differs_from", []),
                "same_as_one_of": rule.data.get("same_as_one_of", []),
            }
            for rule in spec.having("tag")
            if rule.kind == "tag"
        ],
    }


def _grammar(spec: Spec) -> Json:
    return {
        "definitions": {
            name: {"requirement": definition.requirement, **_syntax(definition.node)}
            for name, definition in spec.definitions.items()
        },
        "statements": {
            name: {
                **_members(statement, "requirement", "type", "group"),
                **_syntax(statement.syntax),
                **_members(statement, "ending", "cause", "cause_kinds"),
            }
            for name, statement in spec.statements.items()
        },
        "nesting": {parent: list(children) for parent, children in spec.nesting.items()},
    }


def _syntax(node: g.Node) -> Json:
    return {"syntax": format_syntax(node), "tree": _tree(node)}


def _tree(node: g.Node) -> Json:
    match node:
        case g.Word(text):
            return {"node": "word", "text": text}
        case g.Flag(text):
            return {"node": "flag", "text": text}
        case g.Words(words):
            return {"node": "words", "words": list(words)}
        case g.SomeInOrder(words):
            return {"node": "some_in_order", "words": list(words)}
        case g.Lexical(pattern, value, excepted, escapes):
            return {
                "node": "lexical",
                "regex": to_regex(pattern),
                "except": excepted and to_regex(excepted),
                "value": value,
                "escapes": [{"write": write, "means": means} for write, means in escapes],
            }
        case g.Use(name):
            return {"node": "use", "name": name}
        case g.Field(name, item, many, prefix):
            return {"node": "field", "name": name, "many": many, "prefix": prefix, "value": _tree(item)}
        case g.Sequence(items):
            return {"node": "sequence", "items": list(map(_tree, items))}
        case g.Glued(items):
            return {"node": "glued", "items": list(map(_tree, items))}
        case g.Choice(options):
            return {"node": "choice", "options": list(map(_tree, options))}
        case g.Optional(part, always_taken):
            return {"node": "optional", "always_taken": always_taken, "item": _tree(part)}
        case g.Repeat(part):
            return {"node": "repeat", "item": _tree(part)}


def _state_field(field: StateField) -> Json:
    return {
        **_members(field, "holder", "name", "says", "starts", "absent", "holds", "on_zone_change"),
        "clause": field.clause and _syntax(field.clause),
        "json": field.json and _syntax(field.json),
        "since": field.data.get("since"),
        "until": field.data.get("until"),
    }


def _binding(binding: Binding) -> Json:
    actions = [_members(action, "verb", "statements", "field", "source", "named_by") for action in binding.actions]
    return {**_members(binding, "statements", "wholes"), "actions": actions, **_members(binding, "by_function")}


def _of_kind(catalog: Catalog, kind: str, **defaults: Any) -> list[Json]:
    return [
        {"requirement": requirement.id} | {key: requirement.data.get(key, default) for key, default in defaults.items()}
        for requirement in catalog.of_kinds(kind)
    ]


def _requirement(catalog: Catalog, requirement: Requirement) -> Json:
    return {
        **_members(requirement, "kind", "topic", "says", "basis", "reason", "since", "until"),
        "example": _example(catalog, requirement),
        "example_cases": [case.id for case in example_cases(catalog.suite, requirement)],
        "failing_cases": [case.id for case in failing_cases(catalog.suite, requirement)],
        "data": {key: value for key, value in requirement.data.items() if key not in _OWN_MEMBERS},
        "decisions": [decision.id for decision in catalog.spec.decisions_of(requirement.id)],
        "cases": _written_case_ids(catalog, requirement.id),
    }


def _example(catalog: Catalog, requirement: Requirement) -> Json:
    if cases := example_cases(catalog.suite, requirement):
        own, json = own_lines(catalog.suite, cases[0]), catalog.json_by_line(cases[0])
        return {
            "lines": list(own.values()),
            "body": [json[number] for number in own if number in json] if json else None,
        }
    example = catalog.example(requirement.example)
    return {"lines": example.shown, "body": example.body}


def _decision(catalog: Catalog, decision: Decision) -> Json:
    return {
        **_members(decision, "title", "by", "status", "since", "retold", "outcome_only", "context"),
        "items": [_item(catalog, decision, item) for item in decision.items],
        "rejected": [_alternative(decision, alternative) for alternative in decision.rejected],
        "ruled_out": [_alternative(decision, alternative) for alternative in decision.ruled_out],
        "citations": list(map(_citation, decision.citations)),
        "consequences": list(decision.consequences),
        "errata": [_members(erratum, "date", "says") for erratum in decision.errata],
        "amended_by": _amended_by(decision, decision.id),
        "superseded_by": decision.superseded_by,
    }


def _item(catalog: Catalog, decision: Decision, item: Item) -> Json:
    return {
        **_members(item, "id", "says"),
        "example": item.example.splitlines(),
        "requirements": list(item.requirements),
        "cases": _written_case_ids(catalog, item.id),
        **_members(item, "unobservable", "amends"),
        "amended_by": _amended_by(decision, item.id),
    }


def _alternative(decision: Decision, alternative: Alternative) -> Json:
    members = _members(alternative, "id", "says", "reason", "caught_by", "case")
    return members | {"amended_by": _amended_by(decision, alternative.id)}


def _amended_by(decision: Decision, target: str) -> list[Json]:
    return [_members(later, "item", "since") for later in decision.amendments_of(target)]


def _citation(citation: Citation) -> Json:
    verified = citation.verified
    return {
        **_members(citation, "rule", "edition", "quote", "ours", "current_rule", "current_words"),
        "verified_in": verified and verified.edition,
        "gone_in": verified and verified.gone_in,
        **_members(citation, "decision", "requirements"),
    }


def _written_case_ids(catalog: Catalog, subject: str) -> list[str]:
    return [case.id for case in catalog.suite.covering(subject) if not case.derived]
