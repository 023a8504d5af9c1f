"""Warnings for the rules that decision 0020 gives to writers."""

from collections.abc import Iterable, Iterator

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.steps import check


def _rule_cause(line: Line) -> str | None:
    cause: dict[str, str] = line.ending.get("cause", {})
    return cause.get("rule")


def _statements(audit: Audit, indexes: Iterable[int]) -> Iterator[tuple[int, Line]]:
    """Those lines with their numbers. An extension between two lines does not part them."""
    return ((audit.numbers[i], audit.lines[i]) for i in indexes if audit.lines[i].rule.name != "extension")


@check("writer.no-choice", "writer.intervening-if", on="cease")
def removed_trigger(audit: Audit, line: Line) -> None:
    rule = _rule_cause(line)
    if rule not in ("no-choice", "intervening-if"):
        return
    obj = audit.object_of(line)
    _, before = next(_statements(audit, range(audit.index - 1, -1, -1)), (0, line))
    if rule == "no-choice":
        wanted, follows = "`new` line", before.rule.name.startswith("new-") and before.fields["id"] == obj.id
    else:
        wanted, follows = "`resolve`", before.rule.name == "resolve" and audit.object_of(before) is obj
    if obj.ability_kind != "triggered":
        audit.warn(f"writer.{rule}", f"`rule:{rule}` removes only a triggered ability, and {obj.id} is not one")
    elif not follows:
        audit.warn(f"writer.{rule}", f"expected this line straight after the {wanted} of {obj.id}")


@check("writer.attacker-tap", "writer.known-cause", on="step pregame")
def attackers_tap(audit: Audit, line: Line) -> None:
    attackers, declaring = set(), line.fields.get("step") == "declare-attackers"
    for number, event in _statements(audit, audit.children()):
        name = event.rule.name
        if name == "priority":
            declaring = False
        elif name == "attack":
            attackers.add(event.fields["object"]["id"])
        elif name == "tap":
            id_ = event.fields["object"]["id"]
            if _rule_cause(event) == "declare-attackers" and id_ not in attackers:
                audit.warn("writer.attacker-tap", f"expected an `attack` by {id_} earlier in this step", number)
            elif declaring and id_ in attackers and "unknown" in event.ending.get("cause", ()):
                cause = "an attacker's tap has a known cause: expected `by rule:declare-attackers`, found `by ?`"
                audit.warn("writer.known-cause", cause, number)


@check("writer.player-choice", on="player-choose")
def choice_by_rule(audit: Audit, line: Line) -> None:
    if "cause" in line.ending and not _rule_cause(line):
        cause = "expected a rule as the cause; a choice for a spell or an ability is that object's `choose`"
        audit.warn("writer.player-choice", cause)


@check("writer.prevented", on="damage")
def prevention_has_source(audit: Audit, line: Line) -> None:
    if "prevented" in line.fields and "replacements" not in line.ending:
        audit.warn("writer.prevented", "expected `replacement` and the ID of the prevention effect's source")


@check("writer.legend-rule", on="player-choose")
def legends_are_put_away(audit: Audit, line: Line) -> None:
    kept = line.fields["choice"].get("object", {})
    if _rule_cause(line) != "sba" or "name" not in kept:
        return
    for number, move in _statements(audit, range(audit.index + 1, len(audit.lines))):
        fields = move.fields
        if move.rule.name != "move" or fields["from"] != "battlefield" or fields["object"].get("name") != kept["name"]:
            return
        if fields["object"]["id"] != kept["id"] and fields.get("as") in ("destroy", "sacrifice"):
            cause = f"the legend rule neither destroys nor sacrifices: expected no `as`, found `as {fields['as']}`"
            audit.warn("writer.legend-rule", cause, number)
