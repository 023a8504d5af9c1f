"""Check 7: a keyframe equals the state."""

from itertools import islice, pairwise

from mtgr_conformance.reference.checks.actions import pools_empty
from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.comparing import compare_fields
from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.replay.keyframes import Entries, entries, entry_id, written_day_night
from mtgr_conformance.reference.replay.snapshot import entry, figures, listed
from mtgr_conformance.reference.replay.state import UNKNOWN, number_of
from mtgr_conformance.reference.spelling import quoted, spelled
from mtgr_conformance.reference.steps import check, implements


@check(
    "check.keyframe-stack",
    "check.keyframe-pools",
    "check.keyframe-day-night",
    "check.keyframe-player",
    "check.keyframe-object",
    "check.keyframe-effect",
    on="keyframe",
)
def keyframe_equals_state(audit: Audit, line: Line) -> None:
    if not audit.keyframe_seen:
        return
    found = entries(audit)
    if audit.stack:
        cause = f"expected an empty stack at a keyframe, but it holds {spelled(list(islice(audit.stack, 20)))}"
        audit.fault("check.keyframe-stack", cause, once="the stack")
    pools_empty(audit, "check.keyframe-pools")
    _day_night(audit, found)
    for index in found.players:
        _player(audit, index)
    wanted = [entry(audit, obj) for obj in listed(audit)]
    if wanted != [audit.lines[index].fields for index in found.objects]:
        _objects(audit, wanted, found.objects)
    elif not audit.stack:
        audit.confirmed = audit.index


def _day_night(audit: Audit, found: Entries) -> None:
    written = written_day_night(audit, found)
    if written != audit.day_night:
        right, wrong = (f"`{it}`" if it else "neither `day` nor `night`" for it in (audit.day_night, written))
        see = audit.numbers[found.day_night[0]] if written else None
        audit.fault("check.keyframe-day-night", f"expected {right}, found {wrong}", see=see)


def _player(audit: Audit, index: int) -> None:
    fields = audit.lines[index].fields
    wanted = figures(audit.players[fields["player"]])
    if fields["player"] in audit.names and any(value != fields.get(name, []) for name, value in wanted.items()):
        compare_fields(audit, "check.keyframe-player", quoted(fields["player"]), index, wanted)


@implements("check.keyframe-missing", "check.keyframe-extra", "check.keyframe-order")
def _objects(audit: Audit, entries_wanted: list[Fields], indexes: list[int]) -> None:
    wanted = {entry_id(fields): fields for fields in entries_wanted if _counts(audit, fields)}
    written = [(entry_id(audit.lines[i].fields), i) for i in indexes if _counts(audit, audit.lines[i].fields)]
    for (before, _), (id_, index) in pairwise(written):
        if number_of(id_) <= number_of(before):
            cause = f"expected entries in rising ID order, found {id_} after {before}"
            audit.fault("check.keyframe-order", cause, see=audit.numbers[index])
    for id_, index in written:
        form = audit.lines[index].rule.type
        if id_ in wanted and wanted[id_]["type"] == form:
            compare_fields(audit, f"check.{form}", id_, index, wanted[id_])
        elif ("ended", id_) not in audit.reported:
            cause = f"expected no such entry for {id_}, which {_why_unlisted(audit, id_)}"
            audit.fault("check.keyframe-extra", cause, see=audit.numbers[index])
    ids = {id_ for id_, _ in written}
    if missing := [id_ for id_ in wanted if id_ not in ids]:
        _report_missing(audit, [wanted[id_] for id_ in missing])


def _report_missing(audit: Audit, missing: list[Fields]) -> None:
    if audit.applies("check.keyframe-missing"):
        first, more = missing[0], [entry_id(fields) for fields in missing[1:]]
        what = f"{spelled(first['object'])} in {first['zone']}" if "object" in first else f"the effect {first['id']}"
        also = f", nor any for {spelled(more)}" if more else ""
        audit.fault("check.keyframe-missing", f"expected an entry for {what}, found none{also}")
        # The keyframe ends these objects, so later uses of them are no faults of their own.
        audit.reported.update(("ended", entry_id(fields)) for fields in missing)


@implements("check.keyframe-library", "check.keyframe-effects")
def _counts(audit: Audit, fields: Fields) -> bool:
    obj = audit.objects.get(entry_id(fields))
    if obj and obj.kind == UNKNOWN:
        return False
    if fields["type"] == "keyframe-effect":
        return audit.applies("check.keyframe-effects")
    return fields["zone"] != "library" or audit.applies("check.keyframe-library")


def _why_unlisted(audit: Audit, id_: str) -> str:
    obj = audit.objects.get(id_)
    if obj is None or obj.ended:
        return "has ended" if obj else "has not been introduced"
    return f"is a `new {obj.kind}`" + (f" in {obj.zone}" if obj.zone else "")
