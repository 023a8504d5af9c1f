"""The checks that hold the stack and a keyframe to the state: 6, 7, 8 and 14."""

from itertools import islice, pairwise
from typing import Any

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.objects import pools_empty
from mtgr_conformance.reference.functions import after_checks, check
from mtgr_conformance.reference.matcher import Fields
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import OBJECT
from mtgr_conformance.reference.replay.keyframes import (
    ENTRY_FIELDS,
    OBJECT_ENTRIES,
    listed,
    object_entry,
    player_entry,
    stack_entry,
    written_day_night,
)
from mtgr_conformance.reference.replay.state import Values, number_of
from mtgr_conformance.reference.values import quoted, spelled

_OUT_OF_STEP = "the stack"
"""Once the record and the state disagree on what is on the stack, every later line about it would fail too."""
_LABELS = {"object": "the name", "of": "the source"}


def _stack(audit: Audit) -> str:
    return spelled(list(islice(reversed(audit.state.stack), 20))) if audit.state.stack else "nothing"


@check(
    "check.stack-list",
    "check.stack-entry",
    reads={"stack-spell:object.id": str, "stack-ability:id": str},
    state="game.stack object.source",
)
def stack_block(audit: Audit, line: Line) -> None:
    stack = audit.state.stack
    entries = [child for child in line.children if child.statement.group == "stack-entry"]
    ids = [entry.id for entry in entries]
    if len(ids) != len(stack) or ids != list(reversed(stack)):
        cause = f"expected the stack to list {_stack(audit)}, top first; found {spelled(ids) if ids else 'nothing'}"
        audit.fault("check.stack-list", cause, once=_OUT_OF_STEP)
    elif audit.applies("check.stack-entry"):
        for entry in (it for it in entries if ("entry", it.id) not in audit.reported_since_keyframe):
            found, wanted = len(audit.problems), stack_entry(audit.state, stack[entry.id], entry.statement.name)
            _compare(audit, "check.stack-entry", entry.id, entry, wanted)
            if len(audit.problems) > found:  # Each later block would most likely have the same fault.
                audit.reported_since_keyframe.add(("entry", entry.id))


@check("check.resolve-top", reads=OBJECT, state="game.stack")
def resolves_top(audit: Audit, line: Line) -> None:
    id_, top = line.id, next(reversed(audit.state.stack), None)
    if id_ != top:
        cause = f"expected the top of the stack, {top}, found {id_}" if top else f"the stack is empty, without {id_}"
        audit.fault("check.resolve-top", cause, once=_OUT_OF_STEP)


@check("check.countered-on-stack", reads=OBJECT, state="game.stack")
def counters_spell(audit: Audit, line: Line) -> None:
    if line.id not in audit.state.stack:
        cause = f"{line.id} is not on the stack, which holds {_stack(audit)}"
        audit.fault("check.countered-on-stack", cause, once=_OUT_OF_STEP)


@check("check.stack-missing", "check.stack-needless", state="game.stack")
def priority_shows_stack(audit: Audit, line: Line) -> None:
    blocks = line.children_named("stack")
    if audit.state.stack and not blocks:
        cause = f"expected a `stack` block under this line, since the stack holds {_stack(audit)}"
        audit.fault("check.stack-missing", cause, once=_OUT_OF_STEP)
    elif blocks and not audit.state.stack:
        cause = "expected no `stack` block, since the stack is empty"
        audit.fault("check.stack-needless", cause, blocks[0].number, once=_OUT_OF_STEP)


@after_checks("validate.first-keyframe")
def note_keyframe(audit: Audit, line: Line) -> None:
    audit.keyframe_seen = True


def _is_compared(audit: Audit) -> bool:
    return audit.keyframe_seen or "validate.first-keyframe" not in audit.spec.requirements


@check(
    "check.keyframe-stack",
    "check.keyframe-pools",
    "check.keyframe-day-night",
    "check.keyframe-player",
    reads={"keyframe-player:player": str},
    state="game.stack game.day_night player.pool",
)
def keyframe_game(audit: Audit, line: Line) -> None:
    if not _is_compared(audit):
        return
    state = audit.state
    if state.stack:
        cause = f"expected an empty stack at a keyframe, but it holds {_stack(audit)}"
        audit.fault("check.keyframe-stack", cause, once=_OUT_OF_STEP)
    pools_empty(audit, line, "check.keyframe-pools")
    entry = written_day_night(line)
    both = state.game.get("day_night"), entry and entry.statement.type
    if both[0] != both[1]:
        right, wrong = (f"`{it}`" if it else "neither `day` nor `night`" for it in both)
        audit.fault("check.keyframe-day-night", f"expected {right}, found {wrong}", see=entry.number if entry else None)
    for entry in line.children_named("keyframe-player") if audit.applies("check.keyframe-player") else ():
        if (name := entry.fields["player"]) in state.names:
            wanted = player_entry(state, state.players[name])
            if wanted != entry.fields:
                _compare(audit, "check.keyframe-player", quoted(name), entry, wanted, state.layout.starts["player"])


@check(
    "check.keyframe-missing",
    "check.keyframe-extra",
    "check.keyframe-order",
    "check.keyframe-object",
    "check.keyframe-effect",
    "check.keyframe-library",
    "check.keyframe-effects",
    reads=ENTRY_FIELDS,
)
def keyframe_objects(audit: Audit, line: Line) -> None:
    parts = ("missing", "extra", "order", "object", "effect")
    if not _is_compared(audit) or not any(audit.applies(f"check.keyframe-{part}") for part in parts):
        return
    right = {obj.id: object_entry(audit.state, obj) for obj in listed(audit.state)}
    entries = line.children_named(*OBJECT_ENTRIES)
    if list(right.values()) == [entry.fields for entry in entries]:
        return
    wanted = {id_: fields for id_, fields in right.items() if _takes_part(audit, id_, fields)}
    written = [(entry.id, entry) for entry in entries if _takes_part(audit, entry.id, entry.fields)]
    for (before, _), (id_, entry) in pairwise(written):
        if number_of(id_) <= number_of(before):
            cause = f"expected entries in rising ID order, found {id_} after {before}"
            audit.fault("check.keyframe-order", cause, see=entry.number)
    for id_, entry in written:
        form = entry.statement.type
        if id_ in wanted and wanted[id_]["type"] == form:
            _compare(audit, f"check.{form}", id_, entry, wanted[id_], audit.state.layout.starts["object"])
        elif ("ended", id_) not in audit.reported:
            cause = f"expected no such entry for {id_}, which {_why_unlisted(audit, id_)}"
            audit.fault("check.keyframe-extra", cause, see=entry.number)
    ids = {id_ for id_, _ in written}
    if (missing := [id_ for id_ in wanted if id_ not in ids]) and audit.applies("check.keyframe-missing"):
        first = wanted[missing[0]]
        what = f"{spelled(first['object'])} in {first['zone']}" if "object" in first else f"the effect {first['id']}"
        also = f", nor any for {spelled(missing[1:])}" if missing[1:] else ""
        audit.fault("check.keyframe-missing", f"expected an entry for {what}, found none{also}")
        # The keyframe ends these objects, so later uses of them are no faults of their own.
        audit.reported.update(("ended", id_) for id_ in missing)


def _takes_part(audit: Audit, id_: str, entry: Fields) -> bool:
    if id_ in audit.unknown_ids:
        return False
    if entry["type"] == "keyframe-effect":
        return audit.applies("check.keyframe-effects")
    return entry["zone"] != "library" or audit.applies("check.keyframe-library")


def _why_unlisted(audit: Audit, id_: str) -> str:
    obj = audit.state.objects.get(id_)
    if obj is None or obj.ended:
        return "has not been introduced" if obj is None else "has ended"
    return f"is a `new {obj.made_as}`" + (f" in {obj.fields['zone']}" if "zone" in obj.fields else "")


def _compare(
    audit: Audit, requirement: str, subject: str, entry: Line, wanted: Fields, starts: Values | None = None
) -> None:
    """Report each field that the requirement compares and the entry has wrong. A clause left out means its start."""
    if wanted == entry.fields or not audit.applies(requirement):
        return
    found = (starts or {}) | entry.fields
    for name in audit.spec.checks[requirement].compares:
        if wanted.get(name) == found.get(name):
            continue
        right, written = _essence(name, wanted.get(name)), _essence(name, found.get(name))
        if right != written and not audit.follows_wrong_entry(subject, name, right, written):
            if starts is not None:  # Only a keyframe replaces the state.
                audit.wrong_entries[subject, name] = right, written
            label = _LABELS.get(name, f"`{name}`")
            cause = f"the entry for {subject} has {label} wrong: expected {spelled(right)}, found {spelled(written)}"
            audit.fault(requirement, cause, see=entry.number, once=cause)


def _essence(name: str, value: Any) -> Any:
    """The value without what does not count: the order of counts, and the names of sources and chosen objects."""
    match name, value:
        case _, [{"name": str(), "count": int()}, *_]:
            return sorted(value, key=lambda counter: counter["name"])
        case "choices", list():
            return [{key: _essence("of", part) for key, part in choice.items()} for choice in value]
        case "of", {"id": id_}:
            return id_
    return value
