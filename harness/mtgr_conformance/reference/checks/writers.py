"""Warnings for the rules for writers: those of decision 0020, and those on how a line is spelled."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.functions import check, game_check
from mtgr_conformance.reference.matcher import Fields
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import OBJECT
from mtgr_conformance.reference.replay.state import is_hypothetical
from mtgr_conformance.reference.replay.zones import ZONE_FIELDS, destination
from mtgr_conformance.reference.values import mana, quoted

_PLAYER_FIELDS = {
    "owner": str | None,
    "controller": str | None,
    "target": dict | None,
    "attacking": dict | None,
    "choices": list | None,
}


def _rule_cause(line: Line) -> str | None:
    cause: dict[str, str] = line.fields.get("cause", {})
    return cause.get("rule")


def warn_if_cause_unknown(audit: Audit, requirement: str, event: Line, action: str, rule: str) -> None:
    if "unknown" in event.fields.get("cause", ()):
        audit.warn(requirement, f"{action} has a known cause: expected `by rule:{rule}`, found `by ?`", event.number)


def _without_extensions(lines: Iterable[Line]) -> Iterator[Line]:
    """An extension between two lines does not stop them from being neighbours."""
    return (line for line in lines if line.statement.name != "extension")


@check("writer.no-choice", "writer.intervening-if", reads=OBJECT, state="object.kind")
def removed_trigger(audit: Audit, line: Line) -> None:
    rule = _rule_cause(line)
    if rule not in ("no-choice", "intervening-if"):
        return
    previous = next(_without_extensions(audit.game.played_before(line)), line)
    is_same_object = previous.id == line.id
    if audit.state.objects[line.id].fields.get("kind") != "triggered":
        audit.warn(f"writer.{rule}", f"`rule:{rule}` removes only a triggered ability, and {line.id} is not one")
    elif rule == "no-choice" and not (is_same_object and previous.statement.name.startswith("new-")):
        audit.warn("writer.no-choice", f"expected this line straight after the `new` line of {line.id}")
    elif rule == "intervening-if" and not (is_same_object and previous.statement.name == "resolve"):
        audit.warn("writer.intervening-if", f"expected this line straight after the `resolve` of {line.id}")


@game_check("writer.attacker-tap", "writer.known-cause", reads={**OBJECT, "attack:object.id": str})
def attackers_tap(audit: Audit) -> None:
    for parent in (line for line in audit.game.played if line.statement.name in ("step", "pregame")):
        attackers = set()
        declaring = parent.fields.get("step") == "declare-attackers"
        for event in parent.children_named("priority", "attack", "tap"):
            if event.statement.name == "priority":
                declaring = False
            elif event.statement.name == "attack":
                attackers.add(event.id)
            elif _rule_cause(event) == "declare-attackers" and event.id not in attackers:
                message = f"expected an `attack` by {event.id} earlier in this step"
                audit.warn("writer.attacker-tap", message, event.number)
            elif declaring and event.id in attackers:
                warn_if_cause_unknown(audit, "writer.known-cause", event, "an attacker's tap", "declare-attackers")


@check("writer.player-choice")
def choice_by_rule(audit: Audit, line: Line) -> None:
    if "cause" in line.fields and not _rule_cause(line):
        message = "expected a rule as the cause; a choice for a spell or an ability is that object's `choose`"
        audit.warn("writer.player-choice", message)


@check("writer.prevented", reads={"prevented": bool | None})
def prevention_has_source(audit: Audit, line: Line) -> None:
    if "prevented" in line.fields and "replacements" not in line.fields:
        audit.warn("writer.prevented", "expected `replacement` and the ID of the prevention effect's source")


@check("writer.legend-rule", reads={"choice": dict, "move:object.id": str, "move:from": str, "move:as": str | None})
def legends_are_not_destroyed(audit: Audit, line: Line) -> None:
    kept = line.fields["choice"].get("object", {})
    if _rule_cause(line) != "sba" or "name" not in kept:
        return
    for move in _without_extensions(audit.game.played_after(line)):
        fields = move.fields
        leaves = move.statement.name == "move" and fields["from"] == "battlefield"
        if not leaves or fields["object"].get("name") != kept["name"]:
            return
        if move.id != kept["id"] and fields.get("as") in ("destroy", "sacrifice"):
            message = f"the legend rule neither destroys nor sacrifices: expected no `as`, found `as {fields['as']}`"
            audit.warn("writer.legend-rule", message, move.number)


@check(
    "writer.deck-order", reads={"deck-entry:board": str, "deck-entry:name": str | None, "deck-entry:src": list | None}
)
def deck_order(audit: Audit, line: Line) -> None:
    for before, entry in pairwise(line.children_named("deck-entry")):
        if _deck_key(entry.fields) <= _deck_key(before.fields):
            message = "expected `main` and then `side`; in each, names in order and once each, and then `?` entries"
            audit.warn("writer.deck-order", message, entry.number)


def _deck_key(entry: Fields) -> tuple[bool, bool, str, list[str]]:
    return entry["board"] != "main", "name" not in entry, entry.get("name", ""), entry.get("src", [])


@check("writer.mana-order", reads={"mana": list}, in_variations=True)
def mana_order(audit: Audit, line: Line) -> None:
    written = line.fields["mana"]
    wanted = sorted(written, key="".join(audit.state.layout.mana_order).find)
    if written != wanted:
        audit.warn("writer.mana-order", f"expected {mana(wanted)}, found {mana(written)}")


@check("writer.counter-order", reads={"counters": list | None}, in_variations=True)
def counter_order(audit: Audit, line: Line) -> None:
    if counters := line.fields.get("counters"):
        names = [counter["name"] for counter in counters]
        if names != sorted(set(names)) or not all(counter["count"] for counter in counters):
            audit.warn("writer.counter-order", "expected counters in code point order, once each, and above zero")


@check("writer.clause-zone", reads=ZONE_FIELDS, in_variations=True)
def clauses_fit_zone(audit: Audit, line: Line) -> None:
    zone = destination(line)
    for own_zone, clauses in audit.spec.requirements["writer.clause-zone"].data["zones"].items():
        # In a keyframe entry, clauses such as `face` describe the object, and so may appear in any zone.
        if zone == own_zone or (own_zone == "battlefield" and line.statement.name == "keyframe-object"):
            continue
        for clause in clauses:
            if clause in line.fields:
                audit.warn("writer.clause-zone", f"`{clause}` goes only with the zone {own_zone}, found it with {zone}")
                return


@check("writer.position", reads={"position.n": int | None}, in_variations=True)
def position_counts_from_one(audit: Audit, line: Line) -> None:
    if line.fields.get("position", {}).get("n") == 0:
        audit.warn("writer.position", "expected a position of 1 or more, found 0")


@check("writer.known-player", reads=_PLAYER_FIELDS, in_variations=True)
def known_players(audit: Audit, line: Line) -> None:
    fields = line.fields
    names = [fields.get("owner"), fields.get("controller")]
    if line.statement.name == "keyframe-object":
        names.append(fields.get("player"))
    for part in (fields, *fields.get("choices", ())):
        names += (part[key].get("player") for key in ("target", "attacking") if key in part)
    if strangers := [name for name in names if name is not None and name not in audit.state.names]:
        audit.warn("writer.known-player", audit.not_a_player(strangers[0]))


@check("writer.replacement")
def replacement_introduced(audit: Audit, line: Line) -> None:
    for id_ in line.fields.get("replacements", ()):
        if id_ not in audit.state.objects and not is_hypothetical(id_):
            audit.warn("writer.replacement", f"the replacement {id_} has not been introduced by a `new` line")
            return


@check("writer.keyframe", reads={"keyframe-player:player": str})
def starts_with_keyframe(audit: Audit, line: Line) -> None:
    first = next((child for child in line.children if child.ms is not None), None)
    if first is None or first.statement.name != "keyframe":
        audit.warn("writer.keyframe", f"expected this `{line.statement.name}` to start with a keyframe")
        return
    present = {entry.fields["player"] for entry in first.children_named("keyframe-player")}
    if missing := [name for name in audit.state.names if name not in present]:
        audit.warn("writer.keyframe", f"expected an entry for {quoted(missing[0])}", first.number)


@game_check("writer.date")
def date_spelling(audit: Audit) -> None:
    game, rule = audit.game, audit.spec.requirements["writer.date"].data
    value = game.tags.get(rule["tag"])
    if value is not None and not game.language.matches(rule["defines"], value):
        audit.warn("writer.date", f"expected YYYY.MM.DD or ?, found {quoted(value)}", game.tag_lines[rule["tag"]])
