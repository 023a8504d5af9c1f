"""Tells which open points a game touches. In doubt it says so, since a binding case must touch none."""

import re
from collections.abc import Iterator
from itertools import pairwise

from mtgr_conformance.reference.body import DIGIT_LIMIT, BodyReader
from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.timeline import counter_names
from mtgr_conformance.reference.checks.values import PERMANENT_LINES
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.masking import NUMBER_START, masked
from mtgr_conformance.reference.record import Record, Refused
from mtgr_conformance.reference.replay.keyframes import entry_id
from mtgr_conformance.reference.replay.zones import destination
from mtgr_conformance.reference.steps import check, game_check, with_field
from mtgr_conformance.reference.values import read_milliseconds
from mtgr_conformance.spec.links import compile_line_pattern

_NUMBER = re.compile(NUMBER_START + r"([0-9]+)(:[0-9]{2}(?:\.[0-9]+)?)?")


def touch_by_text(audit: Audit, record: Record) -> None:
    """The points that the spec describes by `line_matching` or `largest`, on every body line, refused or not."""
    game, spec = audit.game, audit.spec
    accepted = [Refused(number, game.statement_at(number), line.place) for number, _, line in game.body()]
    reader = BodyReader(audit.language, record, share=False)
    points = [(point, compile_line_pattern(point)) for point in spec.having("line_matching")]
    for at, (number, statement, place) in enumerate([*accepted, *game.refused]):
        text = masked(" " + statement)[1:]
        for point, pattern in points:
            if place.parent in point.data.get("under", [place.parent]) and pattern.search(text):
                mend = point.data.get("parses_with")
                if mend is None or (
                    at >= len(accepted) and reader.statement(" " + pattern.sub(mend, text, count=1), 0, place)
                ):
                    audit.touch(point.id, number)


@game_check("open.huge-time")
def huge_numbers(audit: Audit) -> None:
    game, largest = audit.game, audit.spec.requirements["open.huge-time"].data["largest"]
    for number, text in enumerate(game.text[game.first_line - 1 : game.last_line], game.first_line):
        if not text.startswith(("[", audit.language.escape_mark)):
            for digits, seconds in _NUMBER.findall(masked(text)):
                if (
                    len(digits) > DIGIT_LIMIT
                    or (read_milliseconds(digits + seconds) if seconds else int(digits)) > largest
                ):
                    audit.touch("open.huge-time", number)


@game_check("open.only-escape-body", "open.extension-after-last-incomplete", needs_end=True)
def unusual_last_line(audit: Audit) -> None:
    names = [line.rule.name for line in audit.lines]
    if not names:
        audit.touch("open.only-escape-body", audit.game.result_line)
    elif names[-1] == "extension" and [name for name in names if name != "extension"][-1:] == ["incomplete"]:
        audit.touch("open.extension-after-last-incomplete", audit.numbers[-1])


@game_check("open.both-lose")
def two_endings(audit: Audit) -> None:
    for index in audit.endings[1:2]:
        audit.touch("open.both-lose", audit.numbers[index])


@game_check("open.late-start-without-types")
def late_start(audit: Audit) -> None:
    late: set[str] | None = None
    for number, line in zip(audit.numbers, audit.lines, strict=True):
        name = line.rule.name
        if late is None:
            late = set() if name == "incomplete" else None
        elif name.startswith("new-"):
            late.add(line.fields["id"])
        typeless = name in PERMANENT_LINES.split() and destination(line) == "battlefield" and "types" not in line.fields
        if late and typeless and entry_id(line.fields) in late:
            audit.touch("open.late-start-without-types", number)


@check("open.non-ascii-capital", on=with_field("counter", "counters"))
def capital_outside_ascii(audit: Audit, line: Line) -> None:
    letters = [char for name in counter_names(line) for char in name if not char.isascii()]
    if any(char != char.lower() or char.istitle() for char in letters):
        audit.touch("open.non-ascii-capital")


@check("open.mana-order", on="cost", stateless=True)
def cost_out_of_order(audit: Audit, line: Line) -> None:
    """The recorders' rule speaks of mana, which a reader may take to include a cost's."""
    order = audit.spec.words("MANA_KIND")
    for cost in (line.fields["old"], line.fields["new"]):
        ranks = [order.index(symbol) for symbol in cost if symbol in order]
        if ranks != sorted(ranks):
            audit.touch("open.mana-order")


@check("open.controller-after-leaving", on="play cast move keyframe-object")
def controller_comes_back(audit: Audit, line: Line) -> None:
    obj, zone = audit.objects.get(line.fields["object"]["id"]), destination(line)
    by_entry = line.rule.name == "keyframe-object"
    takes_old_controller = not by_entry or (obj and obj.zone != zone and not line.fields.get("player"))
    shows = zone in ("battlefield", "stack") or (obj and (obj.zone == "stack" or obj.kind == "emblem"))
    if obj and obj.controller != obj.owner and takes_old_controller and shows:
        audit.touch("open.controller-after-leaving")


@check("open.controller-after-leaving", on="goad")
def goad_by_former_permanent(audit: Audit, line: Line) -> None:
    cause = line.ending.get("cause", {})
    obj = audit.objects.get(cause.get("object") or cause.get("cost"))
    if obj and obj.controller != obj.owner and obj.zone not in ("battlefield", "stack", None):
        audit.touch("open.controller-after-leaving")


@check("open.steps-out-of-order", on="turn")
def step_order(audit: Audit, line: Line) -> None:
    order = audit.spec.words("STEP_NAME")
    steps = [index for index in audit.children() if audit.lines[index].rule.name == "step"]
    for before, index in pairwise(steps):
        if order.index(audit.lines[index].fields["step"]) <= order.index(audit.lines[before].fields["step"]):
            audit.touch("open.steps-out-of-order", audit.numbers[index])


@check("open.hypothetical-new", "open.token-on-stack", on=lambda spec, statement: statement.name.startswith("new-"))
def unusual_new_object(audit: Audit, line: Line) -> None:
    if "h" in line.fields["id"]:
        audit.touch("open.hypothetical-new")
    if line.rule.name == "new-token" and line.fields["zone"] == "stack":
        audit.touch("open.token-on-stack")


@check("open.foreign-owner", on="choose-first search priority choose player-choose keyframe-object stack-entry")
def other_strangers(audit: Audit, line: Line) -> None:
    """No rule for writers speaks of these players, but a reader that refuses a foreign owner may refuse them too."""
    if any(name is not None and name not in audit.names for name in _other_players(line)):
        audit.touch("open.foreign-owner")


def _other_players(line: Line) -> Iterator[str | None]:
    fields = line.fields
    yield from (fields.get("first"), fields.get("adventure"), *fields.get("goaded", ()))
    yield fields.get("of") if line.rule.name == "search" else None
    yield from (
        it.get("player") for it in (fields.get("choice", {}), *fields.get("choices", ()), *fields.get("clocks", ()))
    )
