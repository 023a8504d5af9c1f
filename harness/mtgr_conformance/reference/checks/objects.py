"""Checks 3, 4 and 15: objects are introduced, and called by their names."""

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.replay.state import UNKNOWN, Object, number_of
from mtgr_conformance.reference.spelling import quoted
from mtgr_conformance.reference.steps import check, name_check, with_field, with_role

_ENTRY_GROUPS = ("keyframe-entry", "stack-entry")


@check("check.numbering", on=with_role("introduction"))
def numbering(audit: Audit, line: Line) -> None:
    id_ = line.fields["id"]
    number, allowed = number_of(id_), audit.next_numbers
    audit.next_numbers = {number + 1}
    if number not in allowed or "h" in id_:
        wanted = min(allowed)
        skipped = audit.objects.get(f"#{number - 1}")
        # An object that was used without its `new` line is reported there, and not again for its number.
        if "h" in id_ or skipped is None or skipped.kind != UNKNOWN:
            audit.fault("check.numbering", f"expected the next ID, #{wanted}, found {id_}")
            audit.next_numbers |= {wanted, wanted + 1}


@name_check(
    "check.introduced",
    "check.not-ended",
    "check.name",
    "check.name-missing",
    "check.name-needless",
    on=with_role("mention", "reference"),
)
def mentions(audit: Audit, line: Line) -> None:
    for ref in line.refs:
        obj = audit.objects.get(ref["id"])
        if obj is None or obj.ended:
            obj = _not_live(audit, line, ref["id"], ref.get("name"))
        if obj.name != ref.get("name"):
            _misnamed(audit, obj, ref.get("name"))
    for id_ in line.ids:
        obj = audit.objects.get(id_)
        if obj is None or obj.ended:
            _not_live(audit, line, id_, None)


def _not_live(audit: Audit, line: Line, id_: str, name: str | None) -> Object:
    if id_ not in audit.objects:
        audit.fault("check.introduced", f"{id_} has not been introduced by a `new` line")
        audit.objects[id_].name, audit.spoiled = name, audit.index
    elif line.rule.statement.group not in _ENTRY_GROUPS:
        audit.fault("check.not-ended", f"{id_} has ended", once=("ended", id_))
    return audit.objects[id_]


def _misnamed(audit: Audit, obj: Object, name: str | None) -> None:
    if obj.kind == UNKNOWN:
        return
    requirement = "check.name-missing" if name is None else "check.name-needless" if obj.name is None else "check.name"
    wanted, found = ("no name" if it is None else quoted(it) for it in (obj.name, name))
    audit.fault(requirement, f"expected {wanted} after {obj.id}, found {found}", once=("name", obj.id, name))


@check("check.face-of-unknown", on=with_field("face"))
def face_of_unknown(audit: Audit, line: Line) -> None:
    fields = line.fields
    if "face" in fields and (audit.object_of(line).name_is_unknown if "object" in fields else "name" not in fields):
        audit.fault("check.face-of-unknown", "expected no `face`, since the object's name is `?`")


@check("check.identify", on="identify")
def identify_once(audit: Audit, line: Line) -> None:
    obj = audit.object_of(line)
    if obj.kind not in ("hidden", UNKNOWN):
        audit.fault("check.identify", f"expected a `new hidden` object, but {obj.id} is a `new {obj.kind}`")
    elif obj.name is not None or obj.name_is_unknown:
        audit.fault("check.identify", f"{obj.id} already has a name, or was identified as `?`")
