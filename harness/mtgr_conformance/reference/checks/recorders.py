"""The rules that real recorders keep. A false warning is worse than a missed one, so a rule in doubt is silent."""

from collections.abc import Iterator
from itertools import takewhile

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.writers import warn_if_cause_unknown
from mtgr_conformance.reference.functions import check, game_check
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import OBJECT
from mtgr_conformance.reference.replay.zones import destination
from mtgr_conformance.reference.values import one_of, quoted

_AFTER_TURN_BASED_ACTION = ("priority", "pass", "new-ability", "resolve", "incomplete")
_STEP = {**OBJECT, "step:step": str, "turn:player": str}


def _adds_to_stack(line: Line) -> bool:
    return destination(line) == "stack" or "in_stack" in line.fields


@check("writer.passes", reads={**OBJECT, "pass:player": str}, state="object.kind")
def both_players_pass(audit: Audit, line: Line) -> None:
    obj = audit.state.objects.get(line.id)
    if obj is None or obj.id not in audit.state.stack:
        return  # That is already an error.
    if obj.fields.get("kind") == "mana" or line.place.parent == "pregame":
        return
    passed = set()
    for earlier in audit.game.played_before(line):
        name = earlier.statement.name
        if name == "pass":
            passed.add(earlier.fields["player"])
        elif name in ("new-card", "new-hidden") and _adds_to_stack(earlier):
            return  # The recorder did not see the card being cast, and may have missed the passes too.
        elif name in ("resolve", "fizzle") or _adds_to_stack(earlier):
            break
    if missing := [quoted(player) for player in audit.state.names if player not in passed]:
        hint = "a recorder that cannot see every pass lists `priority` in the Omits or Partial tag"
        audit.warn("writer.passes", f"expected a `pass` by {' and '.join(missing)} before {line.id} resolves; {hint}")


def _turns(audit: Audit) -> Iterator[Line]:
    return (line for line in audit.game.played if line.statement.name == "turn")


def _turn_based_actions(turn: Line, step_name: str) -> Iterator[list[Line]]:
    """For each step of this name, its events before any use of priority or the stack."""
    for step in turn.children_named("step"):
        if step.fields["step"] == step_name:
            yield list(takewhile(_may_be_turn_based, (event for event in step.children if event.ms is not None)))


def _may_be_turn_based(event: Line) -> bool:
    return event.statement.name not in _AFTER_TURN_BASED_ACTION and not _adds_to_stack(event)


def _owner(audit: Audit, event: Line) -> str | None:
    return audit.state.objects[event.id].fields.get("owner")


@game_check("writer.untap-cause", reads={**_STEP, "keyframe-object:player": str | None}, state="object.owner")
def untap_cause(audit: Audit) -> None:
    for turn in _turns(audit):
        controllers = {
            entry.id: entry.fields.get("player")
            for keyframe in turn.children_named("keyframe")
            for entry in keyframe.children_named("keyframe-object")
        }
        for events in _turn_based_actions(turn, "untap"):
            for untap in (event for event in events if event.statement.name == "untap"):
                if controllers.get(untap.id, _owner(audit, untap)) == turn.fields["player"]:
                    warn_if_cause_unknown(audit, "writer.untap-cause", untap, "untapping in the untap step", "untap")


@game_check("writer.draw-cause", reads={**_STEP, "turn:number": int, "as": str | None}, state="object.owner")
def draw_cause(audit: Audit) -> None:
    for turn in _turns(audit):
        if turn.fields["number"] == 1:
            continue  # The player who goes first skips this draw.
        for events in _turn_based_actions(turn, "draw"):
            move = next((event for event in events if event.statement.name == "move"), None)
            is_plain_draw = move and move.fields.get("as") == "draw" and "replacements" not in move.fields
            if move and is_plain_draw and _owner(audit, move) == turn.fields["player"]:
                warn_if_cause_unknown(audit, "writer.draw-cause", move, "the turn's draw", "draw")


@game_check("writer.combat-damage-cause", reads={**_STEP, "attack:object.id": str, "block:object.id": str})
def combat_damage_cause(audit: Audit) -> None:
    for turn in _turns(audit):
        in_combat = {
            event.id
            for step in turn.children_named("step")
            for event in step.children
            if event.statement.name in ("attack", "block") or "attacking" in event.fields
        }
        for events in _turn_based_actions(turn, "combat-damage"):
            has_dealt_damage = set()
            for damage in (event for event in events if event.statement.name == "damage"):
                if damage.fields.get("cause") == {"rule": "combat-damage"}:
                    has_dealt_damage.add(damage.id)
                elif damage.id in in_combat and damage.id not in has_dealt_damage:
                    warn_if_cause_unknown(audit, "writer.combat-damage-cause", damage, "combat damage", "combat-damage")


@check("writer.unknown-card-source", reads={"name": str | None, "src": list | None})
def unknown_card_has_source(audit: Audit, line: Line) -> None:
    if "name" not in line.fields and "src" not in line.fields:
        hint = "a card of which nothing is known is `new hidden`"
        audit.warn("writer.unknown-card-source", f"expected a `src` for a card whose name is `?`; {hint}")


@game_check("writer.face", reads={"face": str | None, "name": str | None, "object.name": str | None})
def face_is_part_of_name(audit: Audit) -> None:
    played, statements = audit.game.played, audit.spec.bindings["writer.face"].statements
    # A card that enters as a copy may show the copied face before its `become-copy` line.
    copies = {line.id for line in played if line.statement.name in ("become-copy", "new-copy", "new-token")}
    for line in played:
        if "face" in line.fields and line.statement.name in statements and line.id not in copies:
            name, face = line.fields.get("object", line.fields).get("name"), line.fields["face"]
            if name is not None and face not in name.split(" // "):
                parts = one_of([quoted(part) for part in name.split(" // ")])
                message = f"a face is a part of the card's whole name: expected {parts}, found {quoted(face)}"
                audit.warn("writer.face", message, line.number)


@check("writer.omitted")
def omitted_lines_are_absent(audit: Audit, line: Line) -> None:
    rule, name = audit.spec.requirements["writer.omitted"].data, line.statement.name
    for word, statements in rule["omits"].items():
        if name in statements and word in audit.game.tags.get(rule["tag"], "").split(" "):
            hint = "remove the word, or move it to the Partial tag"
            audit.warn("writer.omitted", f"found `{name}`, but the {rule['tag']} tag lists `{word}`; {hint}")


@check("writer.concession")
def concession_ends_with_concede(audit: Audit, line: Line) -> None:
    tag, name = audit.spec.requirements["writer.concession"].data["tag"], line.statement.name
    if audit.game.tags.get(tag) == "concession" and name != "concede":
        audit.warn("writer.concession", f'the {tag} tag is "concession": expected `concede`, found `{name}`')


@check("writer.life-total", reads={"player": str}, state="player.life")
def loss_by_life_total_is_no_concession(audit: Audit, line: Line) -> None:
    tag = audit.spec.requirements["writer.life-total"].data["tag"]
    life = audit.state.player(line.fields["player"]).fields.get("life", 0)
    if audit.game.tags.get(tag) == "life total" and life > 0:
        message = f'the {tag} tag is "life total", but this player concedes at {life} life; expected "concession"'
        audit.warn("writer.life-total", message)
