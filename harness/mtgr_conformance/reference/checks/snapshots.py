"""The checks that compare the stack and keyframes with the state: 6, 7, 8 and 14."""

from itertools import islice, pairwise
from typing import Any

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.objects import pools_empty
from mtgr_conformance.reference.checks.repeats import Mismatch
from mtgr_conformance.reference.functions import after_checks, check
from mtgr_conformance.reference.matcher import Fields
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import OBJECT
from mtgr_conformance.reference.replay.entries import listed, object_entry, player_entry, stack_entry
from mtgr_conformance.reference.replay.keyframes import ENTRY_FIELDS, OBJECT_ENTRIES, written_game_field
from mtgr_conformance.reference.replay.state import Values, number_of
from mtgr_conformance.reference.values import one_of, quoted, spelled
from mtgr_conformance.spec.state import StateField

_LABELS = {"object": "the name", "of": "the source"}


def _stack(audit: Audit) -> str:
    """The top of the stack, for a message."""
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
        audit.fault("check.stack-list", cause)
    elif audit.applies("check.stack-entry"):
        for entry in entries:
            wanted = stack_entry(audit.state, stack[entry.id], entry.statement.name)
            _compare(audit, "check.stack-entry", entry.id, entry, wanted, {})


@check("check.resolve-top", reads=OBJECT, state="game.stack")
def resolves_top(audit: Audit, line: Line) -> None:
    id_, top = line.id, next(reversed(audit.state.stack), None)
    if id_ != top:
        cause = f"expected the top of the stack, {top}, found {id_}" if top else f"the stack is empty, without {id_}"
        audit.fault("check.resolve-top", cause)


@check("check.countered-on-stack", reads=OBJECT, state="game.stack")
def counters_spell(audit: Audit, line: Line) -> None:
    if line.id not in audit.state.stack:
        audit.fault("check.countered-on-stack", f"{line.id} is not on the stack, which holds {_stack(audit)}")


@check("check.stack-missing", "check.stack-needless", state="game.stack")
def priority_shows_stack(audit: Audit, line: Line) -> None:
    blocks = line.children_named("stack")
    if audit.state.stack and not blocks:
        cause = f"expected a `stack` block under this line, since the stack holds {_stack(audit)}"
        audit.fault("check.stack-missing", cause)
    elif blocks and not audit.state.stack:
        audit.fault("check.stack-needless", "expected no `stack` block, since the stack is empty", blocks[0].number)


@after_checks("validate.first-keyframe")
def count_keyframe(audit: Audit, line: Line) -> None:
    audit.keyframes_seen += 1


def _is_compared(audit: Audit) -> bool:
    """A game's first keyframe is not compared with the state."""
    return audit.keyframes_seen > 0 or "validate.first-keyframe" not in audit.spec.requirements


@check("check.keyframe-stack", "check.keyframe-pools", state="game.stack player.pool")
def keyframe_finds_nothing_pending(audit: Audit, line: Line) -> None:
    if _is_compared(audit):
        if audit.state.stack:
            audit.fault("check.keyframe-stack", f"expected an empty stack at a keyframe, but it holds {_stack(audit)}")
        pools_empty(audit, line, "check.keyframe-pools")


def check_game_field(requirement: str, field: StateField, audit: Audit, line: Line) -> None:
    """Carry out a `compares_game` of the spec: a keyframe must give a field of the game its current value."""
    current = audit.state.game.get(field.name)
    entry, written = written_game_field(line, field)
    if _is_compared(audit) and written != current:
        names = one_of([f"`{audit.spec.statements[name].type}`" for name in field.entries])
        wanted, found = (f"no {names} entry" if value is None else spelled(value) for value in (current, written))
        audit.fault(requirement, f"expected {wanted}, found {found}", see=entry.number if entry else None)


@check("check.keyframe-player", reads={"keyframe-player:player": str})
def keyframe_players(audit: Audit, line: Line) -> None:
    state = audit.state
    if _is_compared(audit) and audit.applies("check.keyframe-player"):
        for entry in line.children_named("keyframe-player"):
            if (name := entry.fields["player"]) in state.names:
                wanted = player_entry(state, state.players[name])
                _compare(audit, "check.keyframe-player", quoted(name), entry, wanted, state.layout.starts["player"])


_OBJECT_CHECKS = (
    "check.keyframe-missing",
    "check.keyframe-extra",
    "check.keyframe-order",
    "check.keyframe-object",
    "check.keyframe-effect",
)


@check(*_OBJECT_CHECKS, "check.keyframe-library", "check.keyframe-effects", reads=ENTRY_FIELDS)
def keyframe_objects(audit: Audit, line: Line) -> None:
    state = audit.state
    if not _is_compared(audit) or not any(map(audit.applies, _OBJECT_CHECKS)):
        return
    wanted = {obj.id: fields for obj in listed(state) if _takes_part(audit, fields := object_entry(state, obj))}
    entries = [entry for entry in line.children_named(*OBJECT_ENTRIES) if _takes_part(audit, entry.fields)]
    for before, entry in pairwise(entries):
        if number_of(entry.id) <= number_of(before.id):
            cause = f"expected entries in rising ID order, found {entry.id} after {before.id}"
            audit.fault("check.keyframe-order", cause, see=entry.number)
    for entry in entries:
        form = entry.statement.type
        if entry.id in wanted and wanted[entry.id]["type"] == form:
            _compare(audit, f"check.{form}", entry.id, entry, wanted[entry.id], state.layout.starts["object"])
        else:
            cause = f"expected no such entry for {entry.id}, which {_why_unlisted(audit, entry.id)}"
            audit.fault("check.keyframe-extra", cause, see=entry.number, about=[entry.id])
    written = {entry.id for entry in entries}
    if missing := [id_ for id_ in wanted if id_ not in written]:
        first = wanted[missing[0]]
        what = f"{spelled(first['object'])} in {first['zone']}" if "object" in first else f"the effect {first['id']}"
        also = f", nor any for {spelled(missing[1:])}" if missing[1:] else ""
        audit.fault("check.keyframe-missing", f"expected an entry for {what}, found none{also}", about=missing)


def _takes_part(audit: Audit, entry: Fields) -> bool:
    """Effects and cards in libraries are left out of the comparison if they are waived."""
    if entry["type"] == "keyframe-effect":
        return audit.applies("check.keyframe-effects")
    return entry["zone"] != "library" or audit.applies("check.keyframe-library")


def _why_unlisted(audit: Audit, id_: str) -> str:
    obj = audit.state.objects.get(id_)
    if obj is None:
        return "has not been introduced"
    if obj.ended:
        return "has ended"
    return f"is a `new {obj.made_as}`" + (f" in {obj.fields['zone']}" if "zone" in obj.fields else "")


def _compare(audit: Audit, requirement: str, subject: str, entry: Line, wanted: Fields, starts: Values) -> None:
    """Report each compared field that the entry has wrong. A clause that is left out means the value in `starts`."""
    if wanted == entry.fields or not audit.applies(requirement):
        return
    found = starts | entry.fields
    for name in audit.spec.checks[requirement].compares:
        right, written = _comparable(name, wanted.get(name)), _comparable(name, found.get(name))
        if right != written:
            label = _LABELS.get(name, f"`{name}`")
            cause = f"the entry for {subject} has {label} wrong: expected {spelled(right)}, found {spelled(written)}"
            audit.fault(requirement, cause, see=entry.number, about=[subject], mismatch=Mismatch(name, right, written))


def _comparable(name: str, value: Any) -> Any:
    """Drop what is not compared: the order of counters, and the names of sources and of chosen objects."""
    match name, value:
        case _, [{"name": str(), "count": int()}, *_]:
            return sorted(value, key=lambda counter: counter["name"])
        case "choices", list():
            return [{key: _comparable("of", part) for key, part in choice.items()} for choice in value]
        case "of", {"id": id_}:
            return id_
    return value
