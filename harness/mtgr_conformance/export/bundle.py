"""The whole spec as one JSON value. spec/schemas/bundle.schema.json describes each member."""

from typing import Any

from mtgr_conformance.export.catalog import Catalog, current_number
from mtgr_conformance.export.examples import example_cases, failing_cases, own_lines
from mtgr_conformance.export.patterns import forbidden
from mtgr_conformance.spec import Alternative, Citation, Decision, Requirement, Spec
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
    "token_values": {
        "text": "The text itself.",
        "integer": "The number.",
        "string": "The text between the quotes, with each of `escapes` replaced by what it means.",
        "milliseconds": "Minutes, seconds and a decimal fraction, as a whole number of milliseconds.",
        "symbols": "A list of the text in each pair of braces.",
    },
}


def bundle(catalog: Catalog) -> Json:
    spec, suite = catalog.spec, catalog.suite
    upstream = spec.format["upstream"]
    return {
        "bundle_version": BUNDLE_VERSION,
        "format": spec.format["name"],
        "format_version": spec.version,
        "format_versions": [{"version": it, "draft": it == spec.versions.draft} for it in spec.versions.names],
        "revision": spec.revision,
        "suite": {"version": suite.version, "digest": suite.digest},
        "upstream": {"package": upstream["package"], "commit": upstream["commit"]},
        "bases": catalog.bases,
        "topics": {name: {"title": topic.title, "about": topic.about} for name, topic in spec.topics.items()},
        "notation": _NOTATION,
        "layout": _layout(spec),
        "grammar": _grammar(spec),
        "vocabularies": {
            name: list(it.node.words)
            for name, it in spec.definitions.items()
            if isinstance(it.node, g.Words | g.SomeInOrder)
        },
        "state": {key: _state_field(it) for key, it in spec.state.items()},
        "bindings": {name: _binding(it) for name, it in spec.bindings.items()},
        "checks": [
            {
                "number": check.number,
                "requirement": check.requirement,
                "suspended": check.suspended,
                "waived_by": check.waived_by,
                "compares": list(check.compares),
            }
            for check in spec.checks.values()
        ],
        "writer_rules": _of_kind(spec, "writer", unobservable=False, open_point=None),
        "open_points": _of_kind(spec, "open", upstream=None, ours=None),
        "defects": _of_kind(spec, "defect", upstream=None),
        "requirements": {name: _requirement(catalog, it) for name, it in spec.requirements.items()},
        "decisions": {name: _decision(catalog, it) for name, it in spec.decisions.items()},
        "citations": list(map(_citation, spec.citations)),
        "cases": {
            name: {"kind": it.kind, "about": it.about, "derived": it.derived} for name, it in suite.cases.items()
        },
    }


def _layout(spec: Spec) -> Json:
    return {
        "normal_form": next((it.data["normal_form"] for it in spec.having("normal_form")), None),
        "forbidden": list(map(to_regex, forbidden(spec))),
        **{key: spec.setting(key) for key in _LAYOUT_KEYS},
        "tag_line": "TAG",
        "tag_rules": [
            {
                "requirement": it.id,
                "tag": it.data["tag"],
                "matches": it.data.get("defines"),
                "differs_from": it.data.get("differs_from", []),
                "same_as_one_of": it.data.get("same_as_one_of", []),
            }
            for it in spec.having("tag")
            if it.kind == "tag"
        ],
    }


def _grammar(spec: Spec) -> Json:
    return {
        "definitions": {
            name: {"requirement": it.requirement, **_syntax(it.node)} for name, it in spec.definitions.items()
        },
        "statements": {
            name: {
                "requirement": it.requirement,
                "type": it.type,
                "group": it.group,
                **_syntax(it.syntax),
                "ending": it.ending,
                "cause": it.cause,
                "cause_kinds": None if it.cause_kinds is None else list(it.cause_kinds),
            }
            for name, it in spec.statements.items()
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


def _state_field(it: StateField) -> Json:
    return {
        "holder": it.holder,
        "name": it.name,
        "says": it.says,
        "starts": it.starts,
        "absent": it.absent,
        "holds": it.holds,
        "on_zone_change": it.on_zone_change,
        "clause": it.clause and _syntax(it.clause),
        "json": it.json and _syntax(it.json),
        "since": it.data.get("since"),
        "until": it.data.get("until"),
    }


def _binding(it: Binding) -> Json:
    return {
        "statements": list(it.statements),
        "wholes": list(it.wholes),
        "actions": [
            {
                "verb": action.verb,
                "statements": list(action.statements),
                "field": action.field,
                "source": action.source,
                "named_by": action.named_by,
            }
            for action in it.actions
        ],
        "by_function": list(it.by_function),
    }


def _of_kind(spec: Spec, kind: str, **defaults: Any) -> list[Json]:
    return [
        {"requirement": it.id} | {key: it.data.get(key, default) for key, default in defaults.items()}
        for it in spec.requirements.values()
        if it.kind == kind
    ]


def _requirement(catalog: Catalog, it: Requirement) -> Json:
    return {
        "kind": it.kind,
        "topic": it.topic,
        "says": it.says,
        "basis": it.basis,
        "reason": it.reason,
        "since": it.since,
        "until": it.until,
        "example": _example(catalog, it),
        "example_cases": [case.id for case in example_cases(catalog.suite, it)],
        "failing_cases": [case.id for case in failing_cases(catalog.suite, it)],
        "data": {key: value for key, value in it.data.items() if key not in _OWN_MEMBERS},
        "decisions": [decision.id for decision in catalog.spec.decisions_of(it.id)],
        "cases": _case_ids(catalog, it.id),
    }


def _example(catalog: Catalog, it: Requirement) -> Json:
    for case in example_cases(catalog.suite, it):
        own, json = own_lines(catalog.suite, case), catalog.json_by_line(case)
        return {"lines": list(own.values()), "body": [json[at] for at in own if at in json] if json else None}
    example = catalog.example(it.example)
    return {"lines": example.shown, "body": example.body}


def _decision(catalog: Catalog, it: Decision) -> Json:
    return {
        "title": it.title,
        "by": it.by,
        "status": it.status,
        "since": it.since,
        "retold": it.retold,
        "outcome_only": it.outcome_only,
        "context": it.context,
        "items": [
            {
                "id": item.id,
                "says": item.says,
                "example": item.example.splitlines(),
                "requirements": list(item.requirements),
                "cases": _case_ids(catalog, item.id),
            }
            for item in it.items
        ],
        "rejected": list(map(_alternative, it.rejected)),
        "ruled_out": list(map(_alternative, it.ruled_out)),
        "citations": list(map(_citation, it.citations)),
        "consequences": list(it.consequences),
    }


def _alternative(it: Alternative) -> Json:
    return {"id": it.id, "says": it.says, "reason": it.reason, "caught_by": it.caught_by, "case": it.case}


def _citation(it: Citation) -> Json:
    return {
        "rule": it.rule,
        "edition": it.edition,
        "quote": it.quote,
        "ours": it.ours,
        "current_rule": current_number(it),
        "verified_in": it.verified.edition if it.verified else None,
        "decision": it.decision,
        "requirements": list(it.requirements),
    }


def _case_ids(catalog: Catalog, subject: str) -> list[str]:
    return sorted({case.id for case in catalog.suite.covering(subject)})
