"""The checks of what a line names: players and counters (1), objects (3, 4, 15 and 17), and its cause (5)."""

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.repeats import Mismatch
from mtgr_conformance.reference.functions import check
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import OBJECT
from mtgr_conformance.reference.replay.state import is_hypothetical, number_of
from mtgr_conformance.reference.values import one_of, quoted

COUNTER_FIELDS = {"counter": str | None, "counters": list | None}


@check("check.player", reads={"player": str | None})
def known_player(audit: Audit, line: Line) -> None:
    name = line.fields.get("player")
    if name is not None and name not in audit.state.names:
        audit.fault("check.player", audit.not_a_player(name))


@check("check.cause-missing")
def cause_is_given(audit: Audit, line: Line) -> None:
    if line.statement.cause == "required" and "cause" not in line.fields:
        audit.fault("check.cause-missing", f"`{line.statement.type}` needs a cause; write `by ?` if it is unknown")


@check("check.cause-needless")
def cause_is_allowed(audit: Audit, line: Line) -> None:
    if line.statement.cause == "none" and "cause" in line.fields:
        audit.fault("check.cause-needless", f"`{line.statement.type}` takes no cause here")


@check("check.cause-kind", "check.cause-introduced", "check.cause-player")
def cause_fits(audit: Audit, line: Line) -> None:
    allowed = line.statement.cause_kinds
    for kind, value in line.fields.get("cause", {}).items():
        if allowed and kind not in allowed:
            wanted = one_of([f"`{other}`" for other in allowed])
            audit.fault("check.cause-kind", f"expected a cause of the kind {wanted}, found one of the kind `{kind}`")
        elif kind in ("object", "cost") and value not in audit.state.objects:
            message = f"the cause {value} has not been introduced by a `new` line"
            audit.fault("check.cause-introduced", message, about=[value])
        elif kind == "player" and value not in audit.state.names:
            audit.fault("check.cause-player", audit.not_a_player(value))


@check(
    "check.introduced",
    "check.not-ended",
    "check.name",
    "check.name-missing",
    "check.name-needless",
    state="object.name",
)
def mentions(audit: Audit, line: Line) -> None:
    for id_, name, is_reference in line.mentions:
        obj = audit.state.objects.get(id_)
        if obj is None:
            audit.fault("check.introduced", f"{id_} has not been introduced by a `new` line", about=[id_])
            continue
        if obj.ended:
            audit.fault("check.not-ended", f"{id_} has ended", about=[id_])
        current = obj.fields.get("name")
        if not is_reference or name == current:
            continue
        if name is None:
            audit.fault("check.name-missing", f"expected {quoted(obj.fields['name'])} after {id_}, found no name")
        elif current is None:
            audit.fault("check.name-needless", f"expected no name after {id_}, found {quoted(name)}")
        else:
            audit.fault("check.name", f"expected {quoted(current)} after {id_}, found {quoted(name)}")


@check("check.numbering", reads={"id": str})
def numbering(audit: Audit, line: Line) -> None:
    number, wanted = number_of(line.id), audit.last_object_number + 1
    audit.last_object_number = number
    if number != wanted or is_hypothetical(line.id):
        cause = f"expected the next ID, #{wanted}, found {line.id}"
        audit.fault("check.numbering", cause, mismatch=Mismatch("id", wanted, number))


def counter_names(line: Line) -> list[str]:
    if "counter" in line.fields:
        return [line.fields["counter"]]
    return [counter["name"] for counter in line.fields.get("counters", ())]


@check("check.counter-case", "check.counter-poison", reads=COUNTER_FIELDS)
def counter_name(audit: Audit, line: Line) -> None:
    for name in counter_names(line):
        if name != name.lower():
            cause = f"expected a counter's name in lower case, {quoted(name.lower())}, found {quoted(name)}"
            audit.fault("check.counter-case", cause)
        elif name == "poison":
            audit.fault("check.counter-poison", "poison is not a named counter; it has the word `poison`")


@check(
    "check.face-of-unknown",
    reads={"face": str | None, "object.id": str | None, "name": str | None},
    state="object.name object.seen",
)
def face_of_unknown(audit: Audit, line: Line) -> None:
    if "face" not in line.fields:
        return
    if "object" in line.fields:
        known = audit.state.objects[line.id].fields
        is_unknown = "seen" in known and "name" not in known
    else:  # The line introduces the object.
        is_unknown = "name" not in line.fields
    if is_unknown:
        audit.fault("check.face-of-unknown", "expected no `face`, since the object's name is `?`")


@check("check.identify", reads=OBJECT, state="object.seen")
def identify_once(audit: Audit, line: Line) -> None:
    obj = audit.state.objects[line.id]
    if obj.made_as != "hidden":
        cause = f"expected a `new hidden` object, but {obj.id} is a `new {obj.made_as}`"
        audit.fault("check.identify", cause, about=[obj.id])
    elif "seen" in obj.fields:
        audit.fault("check.identify", f"{obj.id} already has a name, or was identified as `?`")


@check("check.hypothetical")
def no_hypothetical_id(audit: Audit, line: Line) -> None:
    ids = [line.id, *(mention.id for mention in line.mentions)]
    if "cause" in line.fields:
        ids += [line.fields["cause"].get("object", ""), *line.fields.get("replacements", ())]
    if id_ := next(filter(is_hypothetical, ids), None):
        audit.fault("check.hypothetical", f"{id_} is hypothetical, outside a variation")
