"""Tells which open points a record touches. In doubt it says so, since a binding case must touch none."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.game import COUNTER_FIELDS, counter_names
from mtgr_conformance.reference.functions import check, file_check, game_check
from mtgr_conformance.reference.language import Place
from mtgr_conformance.reference.record import Game, Line, Record
from mtgr_conformance.reference.replay.effects import OBJECT
from mtgr_conformance.reference.replay.keyframes import ENTRY_FIELDS, OBJECT_ENTRIES
from mtgr_conformance.reference.replay.zones import ZONE_FIELDS, destination
from mtgr_conformance.reference.values import read_milliseconds
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.lexer import DIGIT_LIMIT, masked, numbers
from mtgr_conformance.spec.links import compile_line_pattern

Found = Iterator[tuple[int, str]]
"""Each line, with the ID of the point."""

_NO_CARDS = ("ability", "effect", "emblem")


def points_by_text(game: Game) -> Found:
    """Those that the spec describes by `line_matching`, on every body line, refused or not."""
    points = [(point, compile_line_pattern(point)) for point in game.spec.having("line_matching")]

    @cache
    def touched(words: str, place: Place, parses: bool) -> list[str]:
        text, found = masked(" " + words)[1:], []
        for point, pattern in points:
            mend = point.data.get("parses_with")
            if (mend is not None and parses) or place.parent not in point.data.get("under", [place.parent]):
                continue
            if pattern.search(text) and (mend is None or place.read(pattern.sub(mend, text, count=1))):
                found.append(point.id)
        return found

    for line in game.body:
        yield from ((line.number, it) for it in touched(game.words_at(line.number), line.place, True))
    for number, words, place in game.refused:
        yield from ((number, it) for it in touched(words, place, False))


@file_check("open.empty-file", "open.blank-line-at-end")
def empty_lines(spec: Spec, record: Record) -> Found:
    used = next((at for at in range(len(record.text), 0, -1) if record.text[at - 1]), 0)
    if not used and not any(problem.requirement == "file.utf8" for problem in record.saving):
        yield 1, "open.empty-file"
    elif used < len(record.text) and any(game.result_line == used for game in record.games[-2:]):
        yield used + 1, "open.blank-line-at-end"


@file_check("open.only-escape-body")
def no_statement(spec: Spec, record: Record) -> Found:
    for game in record.games:
        last = record.text[game.result_line - 2] if game.result else ""
        only_escapes = last.startswith(game.language.escape_mark) and game.result_line in game.problems
        if only_escapes or (game.result and not game.problems and not game.played):
            yield game.result_line, "open.only-escape-body"


@file_check("open.huge-time")
def huge_numbers(spec: Spec, record: Record) -> Found:
    largest, mark = spec.requirements["open.huge-time"].data["largest"], spec.setting("escape_mark")
    # No number is that large without a run of as many digits as the largest has minutes.
    may_be_huge = re.compile(f"[0-9]{{{len(str(largest // 60_000))}}}").search
    for number, text in enumerate(record.text, 1):
        for digits, seconds in numbers(text) if may_be_huge(text) and not text.startswith(("[", mark)) else ():
            if len(digits) > DIGIT_LIMIT or (read_milliseconds(digits + seconds) if seconds else int(digits)) > largest:
                yield number, "open.huge-time"


@file_check("open.new-character")
def new_characters(spec: Spec, record: Record) -> Found:
    """Every Python has the tables of Unicode 3.2 beside its own."""
    old = unicodedata.ucd_3_2_0
    for number, text in enumerate(record.text, 1):
        new = [] if text.isascii() else [char for char in set(text) if old.category(char) == "Cn"]
        if new and (any(map(_may_normalize, new)) or old.normalize("NFC", text) != unicodedata.normalize("NFC", text)):
            yield number, "open.new-character"


def _may_normalize(char: str) -> bool:
    if unicodedata.category(char) == "Cn":
        is_noncharacter = ord(char) & 0xFFFE == 0xFFFE or "\ufdd0" <= char <= "\ufdef"
        return not (is_noncharacter or "\ud7b0" <= char <= "\ud7ff")  # That block is of jamo that do not compose.
    return bool(unicodedata.combining(char)) or unicodedata.normalize("NFD", char) != char


@file_check("open.deep-nesting")
def deep_nesting(spec: Spec, record: Record) -> Found:
    deepest = spec.requirements["open.deep-nesting"].data["largest"]
    for game in record.games:
        yield from [(line.number, "open.deep-nesting") for line in game.body if line.depth > deepest][:1]


@game_check("open.extension-after-last-incomplete")
def extension_comes_last(audit: Audit) -> None:
    played = audit.game.played
    last = next((line for line in reversed(played) if line.statement.name != "extension"), None)
    if audit.game.result and last and last.statement.name == "incomplete" and last is not played[-1]:
        audit.touch("open.extension-after-last-incomplete", played[-1].number)


@game_check("open.both-lose")
def two_endings(audit: Audit) -> None:
    for line in audit.endings[1:]:
        audit.touch("open.both-lose", line.number)


@game_check("open.late-start-without-types", reads=ZONE_FIELDS)
def late_start(audit: Audit) -> None:
    permanents = audit.spec.bindings["open.late-start-without-types"].statements
    late: set[str] | None = None
    for line in audit.game.played:
        name = line.statement.name
        if late is None:
            late = set() if name == "incomplete" else None
        elif name.startswith("new-"):
            late.add(line.id)
        typeless = late and name in permanents and destination(line) == "battlefield" and "types" not in line.fields
        if late and typeless and line.id in late:
            audit.touch("open.late-start-without-types", line.number)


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
    if line.statement.name == "goad":
        cause = line.fields.get("cause", {})
        obj = audit.state.objects[cause.get("object") or cause.get("cost") or line.id]
        shows = bool(cause.keys() & {"object", "cost"}) and obj.fields.get("zone") not in ("battlefield", "stack", None)
    else:
        obj, zone = audit.state.objects[line.id], destination(line)
        names_one = line.statement.name == "keyframe-object" and (
            obj.fields.get("zone") == zone or line.fields.get("player")
        )
        shows = not names_one and (
            "stack" in (zone, obj.fields.get("zone")) or zone == "battlefield" or obj.made_as == "emblem"
        )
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
    if "h" in line.fields["id"]:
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
    names += [fields.get("of")] if line.statement.name == "search" else []
    names += [
        it.get("player") for it in (fields.get("choice", {}), *fields.get("choices", ()), *fields.get("clocks", ()))
    ]
    if any(name is not None and name not in audit.state.names for name in names):
        audit.touch("open.foreign-owner")


@check("open.emblem-text-on-card", reads={**OBJECT, "emblem": str | None})
def emblem_text_on_card(audit: Audit, line: Line) -> None:
    if "emblem" in line.fields and audit.state.objects[line.id].made_as != "emblem":
        audit.touch("open.emblem-text-on-card")


@check("open.library-on-one-side", reads=ENTRY_FIELDS, state="object.zone")
def library_on_one_side(audit: Audit, line: Line) -> None:
    if audit.applies("check.keyframe-object") and audit.keyframe_seen and not audit.applies("check.keyframe-library"):
        for entry in line.children_named("keyframe-object"):
            obj = audit.state.objects.get(entry.id)
            if obj and not obj.ended and (obj.fields.get("zone") == "library") != (entry.fields["zone"] == "library"):
                audit.touch("open.library-on-one-side")


# The rest is nonsense that upstream accepts for lack of a check.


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
        case "stack-ability" | "keyframe-effect":
            fits = state.objects[line.id].made_as == line.statement.name.partition("-")[2]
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
    seen: set[object] = set()
    for entry in (child for child in line.children if child.ms is not None and child.statement.name != "extension"):
        fields, name = entry.fields, entry.statement.name
        subject = entry.id if name in OBJECT_ENTRIES else (name.replace("night", "day"), fields.get("player"))
        claims: list[object] = [subject, *((subject, player) for player in fields.get("goaded", ()))]
        claims += [(fields.get("player"), *fields["position"].values())] if "position" in fields else []
        size = len(seen)
        seen.update(claims)
        if len(seen) < size + len(claims) or fields.get("zone") == "stack":
            audit.touch("open.self-contradiction", entry.number)


@game_check("open.empty-variation")
def empty_variation(audit: Audit) -> None:
    language = audit.game.language
    for first, second in pairwise(audit.game.body) if audit.game.result else ():
        if first.statement is language.opener and second.statement is language.closer and first.depth == second.depth:
            audit.touch("open.empty-variation", first.number)
