"""Check 1 beyond syntax, and the suspension that `incomplete` starts."""

from itertools import pairwise

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.spelling import quoted
from mtgr_conformance.reference.steps import check, effect, game_check, name_check, with_field
from mtgr_conformance.reference.values import write_milliseconds
from mtgr_conformance.text import did_you_mean

_TOP_ORDER = ("deck", "pregame", "turn")


@effect("validate.suspension", on="incomplete")
def suspend(audit: Audit, line: Line) -> None:
    audit.suspended = audit.gap_since_turn = True


@effect("validate.suspension", "validate.first-keyframe", on="keyframe")
def resume(audit: Audit, line: Line) -> None:
    audit.suspended, audit.keyframe_seen = False, True
    audit.reported_since_keyframe.clear()


@game_check("check.time-order")
def time_order(audit: Audit) -> None:
    if audit.times != sorted(audit.times):
        for index, (before, time) in enumerate(pairwise(audit.times), 1):
            if time < before:
                cause = f"expected a time of {write_milliseconds(before)} or later, found {write_milliseconds(time)}"
                audit.fault("check.time-order", cause, audit.numbers[index], see=audit.numbers[index - 1])


@check("check.top-order", on=" ".join(_TOP_ORDER))
def top_order(audit: Audit, line: Line) -> None:
    name, wanted = line.rule.name, _TOP_ORDER[audit.stage]
    if name != wanted:
        audit.fault("check.top-order", f"expected `{wanted}`, found `{name}`")
    audit.stage = max(audit.stage, min(_TOP_ORDER.index(name) + 1, len(_TOP_ORDER) - 1))


@check("check.turn-number", on="turn")
def turn_number(audit: Audit, line: Line) -> None:
    number, wanted = line.fields["number"], audit.turn + 1
    if number < wanted or (number > wanted and not audit.gap_since_turn):
        cause = f"expected turn {wanted}{' or later' * audit.gap_since_turn}, found turn {number}"
        # After one wrong number, the turn that would have followed the right one is no second fault.
        audit.fault("check.turn-number", cause, once=("turn", number))
        audit.reported.add(("turn", wanted + 1))
    audit.gap_since_turn = False


def counter_names(line: Line) -> list[str]:
    fields = line.fields
    return [fields["counter"]] if "counter" in fields else [counter["name"] for counter in fields.get("counters", ())]


@check("check.counter-case", "check.counter-poison", on=with_field("counter", "counters"))
def counter_name(audit: Audit, line: Line) -> None:
    if "counter" in line.fields or "counters" in line.fields:
        for name in counter_names(line):
            if name != name.lower():
                cause = f"expected a counter's name in lower case, {quoted(name.lower())}, found {quoted(name)}"
                audit.fault("check.counter-case", cause, once=("counter", name))
            elif name == "poison":
                audit.fault("check.counter-poison", "poison is not a named counter; it has the word `poison`")


@name_check("check.player", on=with_field("player", but=["keyframe-object"]))
def known_player(audit: Audit, line: Line) -> None:
    name = line.fields["player"]
    if name not in audit.names:
        audit.fault("check.player", audit.not_a_player(name), once=("player", name))
        audit.spoiled = audit.index


@game_check("check.waiver-words", "check.waiver-overlap")
def waivers(audit: Audit) -> None:
    game, earlier = audit.game, set[str]()
    for tag in filter(game.tags.__contains__, audit.spec.setting("waiver_tags")):
        value, known = game.tags[tag], audit.spec.words("WAIVED")
        words = value.split(" ")
        if not audit.language.token("WAIVED").fullmatch(value):
            hint = next((did_you_mean(word, known) for word in words if word not in known), "")
            cause = f"expected one or more of `{' '.join(known)}`, in that order, found {quoted(value)}{hint}"
            audit.fault("check.waiver-words", cause, game.tag_lines[tag])
        if both := [word for word in known if word in earlier and word in words]:
            audit.fault("check.waiver-overlap", f"`{both[0]}` is in two tags that waive", game.tag_lines[tag])
        earlier.update(words)
