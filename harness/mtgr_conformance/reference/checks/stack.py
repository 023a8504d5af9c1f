"""Checks 6, 8 and 14: the stack."""

from itertools import islice

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.comparing import compare_fields
from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.replay.keyframes import entry_id
from mtgr_conformance.reference.replay.snapshot import reference
from mtgr_conformance.reference.replay.state import Object
from mtgr_conformance.reference.spelling import spelled
from mtgr_conformance.reference.steps import check

_OUT_OF_STEP = "the stack"
"""Once the record and the state disagree on what is on the stack, every later line about it would fail too."""


def _shown(audit: Audit) -> str:
    return spelled(list(islice(reversed(audit.stack), 20))) if audit.stack else "nothing"


@check("check.stack-list", "check.stack-entry", on="stack")
def stack_block(audit: Audit, line: Line) -> None:
    lines = audit.lines
    indexes = [index for index in audit.children() if lines[index].rule.statement.group == "stack-entry"]
    ids = [entry_id(lines[index].fields) for index in indexes]
    if len(ids) != len(audit.stack) or ids != list(reversed(audit.stack)):
        cause = f"expected the stack to list {_shown(audit)}, top first; found {spelled(ids) if ids else 'nothing'}"
        audit.fault("check.stack-list", cause, once=_OUT_OF_STEP)
        return
    for index, id_ in zip(indexes, ids, strict=True):
        fields = lines[index].fields
        wanted = stack_entry(audit, audit.stack[id_], fields["type"])
        if wanted != fields:
            compare_fields(audit, "check.stack-entry", id_, index, wanted)


def stack_entry(audit: Audit, obj: Object, form: str) -> Fields:
    fields: Fields = {"type": form, "controller": obj.controller}
    if form == "stack-spell":
        fields["object"] = reference(obj)
        if obj.face is not None:
            fields["face"] = obj.face
        if obj.fused:
            fields["fused"] = True
    else:
        fields["id"], fields["kind"] = obj.id, obj.ability_kind
        fields["of"] = obj.source and reference(audit.objects[obj.source])
        if obj.text is not None:
            fields["text"] = obj.text
    if obj.choices:
        fields["choices"] = obj.choices
    return fields


@check("check.resolve-top", on="resolve fizzle")
def resolves_top(audit: Audit, line: Line) -> None:
    id_, top = line.fields["object"]["id"], next(reversed(audit.stack), None)
    if id_ != top:
        cause = (
            f"expected the top of the stack, {top}, found {id_}"
            if top
            else f"{id_} is not on the stack, which is empty"
        )
        audit.fault("check.resolve-top", cause, once=_OUT_OF_STEP)


@check("check.countered-on-stack", on="countered")
def counters_spell(audit: Audit, line: Line) -> None:
    if (id_ := line.fields["object"]["id"]) not in audit.stack:
        cause = f"{id_} is not on the stack, which holds {_shown(audit)}"
        audit.fault("check.countered-on-stack", cause, once=_OUT_OF_STEP)


@check("check.stack-missing", "check.stack-needless", on="priority")
def priority_shows_stack(audit: Audit, line: Line) -> None:
    blocks = [index for index in audit.children() if audit.lines[index].rule.name == "stack"]
    if audit.stack and not blocks:
        cause = f"expected a `stack` block under this line, since the stack holds {_shown(audit)}"
        audit.fault("check.stack-missing", cause, once=_OUT_OF_STEP)
    elif blocks and not audit.stack:
        cause = "expected no `stack` block, since the stack is empty"
        audit.fault("check.stack-needless", cause, audit.numbers[blocks[0]], once=_OUT_OF_STEP)
