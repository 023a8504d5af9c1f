"""Finds the open points that a game's lines touch. In doubt it notes one, since a binding case must touch none."""

from collections.abc import Hashable
from itertools import pairwise

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.names import COUNTER_FIELDS, counter_names
from mtgr_conformance.reference.functions import check, game_check
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.replay.effects import OBJECT
from mtgr_conformance.reference.replay.keyframes import ENTRY_FIELDS, OBJECT_ENTRIES
from mtgr_conformance.reference.replay.state import is_hypothetical
from mtgr_conformance.reference.replay.zones import ZONE_FIELDS, destination

_NO_CARDS = ("ability", "effect", "emblem")


@game_check("open.extension-after-last-incomplete")
def extension_comes_last(audit: Audit) -> None:
    played = audit.game.played
    last = next((line for line in reversed(played) if line.statement.name != "extension"), None)
    if audit.game.result and last and last.statement.name == "incomplete" and last is not played[-1]:
        audit.touch("open.extension-after-last-incomplete", played[-1].number)


@game_check("open.both-lose")
def two_endings(audit: Audit) -> None:
    if len(audit.endings) > 1:
        audit.touch("open.both-lose", audit.endings[-1].number)


@check("open.late-start-without-types", reads={"zone": str, "types": list | str | None})
def late_start(audit: Audit, line: Line) -> None:
    if line.fields["zone"] != "battlefield":
        return
    if line.statement.name == "new-card" and audit.gap_lines:
        audit.late_permanents.add(line.id)
    if line.id in audit.late_permanents and "types" not in line.fields:
        audit.touch("open.late-start-without-types")


@check("open.non-ascii-capital", reads=COUNTER_FIELDS)
def capital_outside_ascii(audit: Audit, line: Line) -> None:
    letters = [char for name in counter_names(line) for char in name if not char.isascii()]
    if any(char != char.lower() or char.istitle() for char in letters):
        audit.touch("open.non-ascii-capital")


@check("open.mana-order", reads={"old": list, "new": list}, in_variations=True)
def cost_out_of_order(audit: Audit, line: Line) -> None:
    """The recorders' rule speaks of mana, which a reader may take to include a cost's."""
    order = audit.state.layout.mana_order
    for cost in (line.fields["old"], line.fields["new"]):
        ranks = [order.index(symbol) for symbol in cost if symbol in order]
        if ranks != sorted(ranks):
            audit.touch("open.mana-order")


@check("open.controller-after-leaving", reads={**OBJECT, **ZONE_FIELDS}, state="object.controller object.owner")
def controller_comes_back(audit: Audit, line: Line) -> None:
    """Notes each line that shows who controls an object that has left the battlefield under another player."""
    if line.statement.name == "goad":
        cause = line.fields.get("cause", {})
        obj = audit.state.objects[cause.get("object") or cause.get("cost") or ""]
        shows = obj.fields.get("zone") not in ("battlefield", "stack", None)
    else:
        obj, zone = audit.state.objects[line.id], destination(line)
        shows = "stack" in (zone, obj.fields.get("zone")) or zone == "battlefield" or obj.made_as == "emblem"
        if line.statement.name == "keyframe-object" and (obj.fields.get("zone") == zone or line.fields.get("player")):
            shows = False  # The entry leaves the object where it is, or names the controller itself.
    if shows and obj.fields.get("controller") != obj.fields.get("owner"):
        audit.touch("open.controller-after-leaving")


@check("open.steps-out-of-order", reads={"step:step": str})
def step_order(audit: Audit, line: Line) -> None:
    order = audit.spec.words("STEP_NAME")
    for before, step in pairwise(line.children_named("step")):
        if order.index(step.fields["step"]) <= order.index(before.fields["step"]):
            audit.touch("open.steps-out-of-order", step.number)


@check("open.hypothetical-new", reads={"id": str})
def hypothetical_new(audit: Audit, line: Line) -> None:
    if is_hypothetical(line.id):
        audit.touch("open.hypothetical-new")


@check("open.token-on-stack", reads={"zone": str})
def token_on_stack(audit: Audit, line: Line) -> None:
    if line.fields["zone"] == "stack":
        audit.touch("open.token-on-stack")


@check("open.foreign-owner", reads={"choice": dict | None, "choices": list | None, "clocks": list | None})
def other_strangers(audit: Audit, line: Line) -> None:
    """No rule for writers speaks of these players, but a reader that refuses a foreign owner may refuse them too."""
    fields = line.fields
    names = [fields.get("first"), fields.get("adventure"), *fields.get("goaded", ())]
    if line.statement.name == "search":
        names.append(fields.get("of"))
    for part in (fields.get("choice", {}), *fields.get("choices", ()), *fields.get("clocks", ())):
        names.append(part.get("player"))
    if any(name is not None and name not in audit.state.names for name in names):
        audit.touch("open.foreign-owner")


@check("open.emblem-text-on-card", reads={**OBJECT, "emblem": str | None})
def emblem_text_on_card(audit: Audit, line: Line) -> None:
    if "emblem" in line.fields and audit.state.objects[line.id].made_as != "emblem":
        audit.touch("open.emblem-text-on-card")


@check("open.library-on-one-side", reads=ENTRY_FIELDS, state="object.zone")
def library_on_one_side(audit: Audit, line: Line) -> None:
    if audit.applies("check.keyframe-object") and audit.keyframes_seen and not audit.applies("check.keyframe-library"):
        for entry in line.children_named("keyframe-object"):
            obj = audit.state.objects.get(entry.id)
            if obj and not obj.ended and (obj.fields.get("zone") == "library") != (entry.fields["zone"] == "library"):
                audit.touch("open.library-on-one-side")


# The rest is nonsense that the standard's own parser accepts only because it has no check for it.


@check("open.not-a-card", reads={"new-copy:of.id": str, "become-copy:of.id": str})
def not_a_card(audit: Audit, line: Line) -> None:
    copied = line.fields["of"]["id"] if line.statement.name in ("new-copy", "become-copy") else ""
    if any(audit.state.objects[id_].made_as in _NO_CARDS for id_ in (line.id, copied)):
        audit.touch("open.not-a-card")


@check("open.other-kind", reads={"effect": str | None, "of.id": str | None})
def taken_for_other_kind(audit: Audit, line: Line) -> None:
    fields, state = line.fields, audit.state
    match line.statement.name:
        case "new-ability-copy":
            fits = state.objects[fields["of"]["id"]].made_as == "ability"
        case "new-ability":
            fits = "effect" not in fields or state.objects[fields["effect"]].made_as == "effect"
        case "stack-ability":
            fits = state.objects[line.id].made_as == "ability"
        case "keyframe-effect":
            fits = state.objects[line.id].made_as == "effect"
        case "keyframe-object" if state.objects[line.id].made_as == "emblem":
            fits = fields["zone"] == "command"
        case _:
            fits = state.objects[line.id].made_as not in _NO_CARDS
    if not fits:
        audit.touch("open.other-kind")


@check("open.needs-name", reads={**OBJECT, "of.id": str | None}, state="object.name object.seen")
def needs_name(audit: Audit, line: Line) -> None:
    id_, needed = (line.fields["of"]["id"], "seen") if "of" in line.fields else (line.id, "name")
    if needed not in audit.state.objects[id_].fields:
        audit.touch("open.needs-name")


@check("open.linked-to-itself", reads={**OBJECT, "with": str | None, "attached": str | None})
def linked_to_itself(audit: Audit, line: Line) -> None:
    fields = line.fields
    if line.id in (fields.get("with"), fields.get("attached")) or fields.get("to") == fields["object"]:
        audit.touch("open.linked-to-itself")


@check("open.empty-library", reads=OBJECT, state="object.zone player.library")
def leaves_empty_library(audit: Audit, line: Line) -> None:
    obj = audit.state.objects[line.id]
    if obj.fields.get("zone") == "library" and audit.state.library_of(obj).fields.get("library", 0) <= 0:
        audit.touch("open.empty-library")


@check("open.same-position", reads={"owner": str, "position": dict | None}, state="object.position")
def takes_position_of_another(audit: Audit, line: Line) -> None:
    if position := line.fields.get("position"):
        others = audit.state.player(line.fields["owner"]).positioned.values()
        if any(other.fields.get("position") == position for other in others):
            audit.touch("open.same-position")


@check("open.self-contradiction", reads={**ENTRY_FIELDS, "keyframe-object:goaded": list | None})
def block_contradicts_itself(audit: Audit, line: Line) -> None:
    claimed: set[Hashable] = set()
    for entry in line.children:
        if entry.ms is None or entry.statement.name == "extension":
            continue
        claims = _claims(audit, entry)
        if len(set(claims) - claimed) < len(claims) or entry.fields.get("zone") == "stack":
            audit.touch("open.self-contradiction", entry.number)
        claimed.update(claims)


def _claims(audit: Audit, entry: Line) -> list[Hashable]:
    """The things that an entry describes. No two entries of one block can describe the same thing."""
    fields, name = entry.fields, entry.statement.name
    if name not in OBJECT_ENTRIES:
        of_game = [field for field in audit.state.layout.fields["game"].values() if name in field.entries]
        return [*of_game] or [(name, fields.get("player"))]
    claims: list[Hashable] = [entry.id, *((entry.id, player) for player in fields.get("goaded", ()))]
    if "position" in fields:
        claims.append((fields.get("player"), fields["position"]["end"], fields["position"]["n"]))
    return claims


@game_check("open.empty-variation")
def empty_variation(audit: Audit) -> None:
    language = audit.game.language
    for first, second in pairwise(audit.game.body) if audit.game.result else ():
        if first.statement is language.opener and second.statement is language.closer and first.depth == second.depth:
            audit.touch("open.empty-variation", first.number)
