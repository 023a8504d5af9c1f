"""The whole spec as one JSON value. spec/schemas/bundle.schema.json describes each member."""

from typing import Any

from mtgr_conformance.export.catalog import Catalog, current_number
from mtgr_conformance.export.patterns import forbidden
from mtgr_conformance.export.tree import NOTATION, tree
from mtgr_conformance.spec import Citation, Decision, Requirement, Spec
from mtgr_conformance.spec.grammar import SomeInOrder, Words
from mtgr_conformance.spec.notation import format_syntax
from mtgr_conformance.spec.pattern import to_regex

BUNDLE_VERSION = 1

Json = dict[str, Any]

_OWN_MEMBERS = ("id", "says", "basis", "reason", "example")
_SETTINGS = ("escape_mark", "result_line", "first_tags", "time", "indent", "no_time", "brackets", "waiver_tags")


def bundle(catalog: Catalog) -> Json:
    spec, suite = catalog.spec, catalog.suite
    upstream = spec.format["upstream"]
    return {
        "bundle_version": BUNDLE_VERSION,
        "format": spec.format["name"],
        "revision": spec.revision,
        "suite": {"version": suite.version, "digest": suite.digest},
        "upstream": {"package": upstream["package"], "commit": upstream["commit"]},
        "bases": catalog.bases,
        "topics": {name: {"title": topic.title, "about": topic.about} for name, topic in spec.topics.items()},
        "notation": NOTATION,
        "layout": _layout(spec),
        "grammar": _grammar(spec),
        "vocabularies": {
            name: list(it.node.words)
            for name, it in spec.definitions.items()
            if isinstance(it.node, Words | SomeInOrder)
        },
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
        "cases": {name: {"kind": case.kind, "about": case.about} for name, case in suite.cases.items()},
    }


def _layout(spec: Spec) -> Json:
    return {
        "normal_form": next((it.data["normal_form"] for it in spec.having("normal_form")), None),
        "forbidden": list(map(to_regex, forbidden(spec))),
        **{key: spec.setting(key) for key in _SETTINGS},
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
            name: {"requirement": it.requirement, "syntax": format_syntax(it.node), "tree": tree(it.node)}
            for name, it in spec.definitions.items()
        },
        "statements": {
            name: {
                "requirement": it.requirement,
                "type": it.type,
                "group": it.group,
                "syntax": format_syntax(it.syntax),
                "tree": tree(it.syntax),
                "ending": it.ending,
                "cause": it.cause,
                "cause_kinds": None if it.cause_kinds is None else list(it.cause_kinds),
            }
            for name, it in spec.statements.items()
        },
        "nesting": {parent: list(children) for parent, children in spec.nesting.items()},
    }


def _of_kind(spec: Spec, kind: str, **defaults: Any) -> list[Json]:
    return [
        {"requirement": it.id} | {key: it.data.get(key, default) for key, default in defaults.items()}
        for it in spec.requirements.values()
        if it.kind == kind
    ]


def _requirement(catalog: Catalog, it: Requirement) -> Json:
    example = catalog.example(it.example)
    return {
        "kind": it.kind,
        "topic": it.topic,
        "says": it.says,
        "basis": it.basis,
        "reason": it.reason,
        "example": {"lines": example.shown, "body": example.body},
        "data": {key: value for key, value in it.data.items() if key not in _OWN_MEMBERS},
        "decisions": [decision.id for decision in catalog.spec.decisions_of(it.id)],
        "cases": _case_ids(catalog, it.id),
    }


def _decision(catalog: Catalog, it: Decision) -> Json:
    return {
        "title": it.title,
        "by": it.by,
        "status": it.status,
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
        "rejected": [
            {
                "id": other.id,
                "says": other.says,
                "reason": other.reason,
                "caught_by": other.caught_by,
                "case": other.case,
            }
            for other in it.rejected
        ],
        "citations": list(map(_citation, it.citations)),
        "consequences": list(it.consequences),
    }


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
