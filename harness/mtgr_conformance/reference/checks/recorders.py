"""Warnings for the rules that the recorders keep. Each is also an open point."""

from collections.abc import Iterator
from itertools import pairwise

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.compiler import Fields
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.replay.keyframes import entries
from mtgr_conformance.reference.replay.zones import destination
from mtgr_conformance.reference.spelling import mana, quoted
from mtgr_conformance.reference.steps import check, ending_check, game_check, with_field

_ZONE_OF_CLAUSE = {"place": "library", "position": "library", "with": "exile"}


@check("writer.deck-order", on="deck")
def deck_order(audit: Audit, line: Line) -> None:
    cards = [index for index in audit.children() if audit.lines[index].rule.name == "deck-entry"]
    for before, index in pairwise(cards):
        if _deck_key(audit.lines[index].fields) <= _deck_key(audit.lines[before].fields):
            cause = "expected `main` and then `side`; in each, names in order and once each, and then `?` entries"
            audit.warn("writer.deck-order", cause, audit.numbers[index])


def _deck_key(entry: Fields) -> tuple[bool, bool, str]:
    return entry["board"] != "main", "name" not in entry, entry["name"] if "name" in entry else entry["src"][0]


@check("writer.mana-order", on=with_field("mana"), stateless=True)
def mana_order(audit: Audit, line: Line) -> None:
    written = line.fields["mana"]
    wanted = sorted(written, key="".join(audit.spec.words("MANA_KIND")).find)
    if written != wanted:
        audit.warn("writer.mana-order", f"expected {mana(wanted)}, found {mana(written)}")


@check("writer.counter-order", on=with_field("counters"), stateless=True)
def counter_order(audit: Audit, line: Line) -> None:
    if counters := line.fields.get("counters"):
        names = [counter["name"] for counter in counters]
        if names != sorted(set(names)) or not all(counter["count"] for counter in counters):
            audit.warn("writer.counter-order", "expected counters in code point order, once each, and above zero")


@check("writer.clause-zone", on="move new-card new-hidden new-token new-copy keyframe-object", stateless=True)
def clauses_fit_zone(audit: Audit, line: Line) -> None:
    zone, homes = destination(line), _ZONE_OF_CLAUSE
    if zone != "battlefield" and line.rule.name != "keyframe-object":
        homes = homes | dict.fromkeys(audit.spec.field_names("ENTERING"), "battlefield")
    for clause, home in homes.items():
        if clause in line.fields and zone != home:
            audit.warn("writer.clause-zone", f"`{clause}` goes only with the zone {home}, found it with {zone}")
            return


@check("writer.position", on=with_field("position"), stateless=True)
def position_counts_from_one(audit: Audit, line: Line) -> None:
    if "position" in line.fields and line.fields["position"]["n"] == 0:
        audit.warn("writer.position", "expected a position of 1 or more, found 0")


@check("writer.known-player", on=with_field("owner", "controller", "target", "attacking", "zone"), stateless=True)
def known_players(audit: Audit, line: Line) -> None:
    if strangers := [name for name in _players_named(line) if name is not None and name not in audit.names]:
        audit.warn("writer.known-player", audit.not_a_player(strangers[0]))


def _players_named(line: Line) -> Iterator[str | None]:
    fields = line.fields
    yield from (fields.get("owner"), fields.get("controller"))
    if line.rule.name == "keyframe-object":
        yield fields.get("player")
    for holder in (fields, *fields.get("choices", ())):
        yield from (holder[key].get("player") for key in ("target", "attacking") if key in holder)


@ending_check("writer.replacement")
def replacement_introduced(audit: Audit, line: Line) -> None:
    if unknown := [id_ for id_ in line.ending.get("replacements", ()) if id_ not in audit.objects and "h" not in id_]:
        audit.warn("writer.replacement", f"the replacement {unknown[0]} has not been introduced by a `new` line")


@check("writer.keyframe", on="pregame turn")
def starts_with_keyframe(audit: Audit, line: Line) -> None:
    first = audit.index + 1
    if first == len(audit.lines) or audit.lines[first].rule.name != "keyframe":
        audit.warn("writer.keyframe", f"expected this `{line.rule.name}` to start with a keyframe")
        return
    present = {audit.lines[index].fields["player"] for index in entries(audit, first).players}
    if missing := [name for name in audit.names if name not in present]:
        audit.warn("writer.keyframe", f"expected an entry for {quoted(missing[0])}", audit.numbers[first])


@game_check("writer.date")
def date_spelling(audit: Audit) -> None:
    rule = audit.spec.requirements["writer.date"].data
    value = audit.game.tags.get(rule["tag"])
    if value is not None and not audit.language.token(rule["defines"]).fullmatch(value):
        audit.warn("writer.date", f"expected YYYY.MM.DD or ?, found {quoted(value)}", audit.game.tag_lines[rule["tag"]])
