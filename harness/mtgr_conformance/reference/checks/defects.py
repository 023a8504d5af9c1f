"""Finds the defects of the standard's own parser that a record touches, so that it would answer wrongly."""

from mtgr_conformance.reference.checks.audit import Audit, EarlyCheck
from mtgr_conformance.reference.checks.names import COUNTER_FIELDS, counter_names
from mtgr_conformance.reference.checks.repeats import without_repeats
from mtgr_conformance.reference.checks.text_points import Found
from mtgr_conformance.reference.functions import check, file_check, game_check
from mtgr_conformance.reference.record import SYNTAX, Game, Line, Record
from mtgr_conformance.spec import Spec

_STALE = ("defect.stale-after-first-keyframe", "defect.stale-after-resync", "defect.two-keyframes")


def _touch_if_named(audit: Audit, defect: str, names: list[str], line: int | None = None) -> None:
    if defect in audit.spec.requirements and set(names) & set(audit.spec.requirements[defect].data["names"]):
        audit.touch(defect, line)


@check("defect.counter-named-constructor", "defect.counter-named-proto", reads=COUNTER_FIELDS)
def counter_named_as_property(audit: Audit, line: Line) -> None:
    if names := counter_names(line):
        _touch_if_named(audit, "defect.counter-named-constructor", names)
        _touch_if_named(audit, "defect.counter-named-proto", names)


@game_check("defect.player-named-proto")
def player_named_as_property(audit: Audit) -> None:
    for tag, name in zip(("Player1", "Player2"), audit.state.names, strict=True):
        _touch_if_named(audit, "defect.player-named-proto", [name], audit.game.tag_lines.get(tag))


@check("defect.foreign-player-crashes", reads={"player": str | None})
def stranger_named_as_property(audit: Audit, line: Line) -> None:
    if "player" in line.fields and line.fields["player"] not in audit.state.names:
        _touch_if_named(audit, "defect.foreign-player-crashes", [line.fields["player"]])


@check("defect.copy-keeps-name", reads={"object.id": str}, state="object.zone object.name object.own_name")
def nameless_copy_in_keyframe(audit: Audit, line: Line) -> None:
    """The wrong name shows when the object leaves the battlefield, and should get its own name back."""
    fields = audit.state.objects[line.id].fields
    if line.statement.name == "keyframe-object":
        if "name" in fields and "own_name" in fields and "name" not in fields["own_name"]:
            audit.nameless_copies.add(line.id)
    elif line.id in audit.nameless_copies and fields.get("zone") == "battlefield":
        audit.nameless_copies.remove(line.id)
        audit.touch("defect.copy-keeps-name")


@file_check("defect.line-separator-in-tag")
def line_separator_in_tag(spec: Spec, record: Record) -> Found:
    for game in record.games:
        for name, value in game.tags.items():
            if "\u2028" in value or "\u2029" in value:
                yield game.tag_lines[name], "defect.line-separator-in-tag"


@file_check("defect.bracket-too-deep")
def closer_under_its_opener(spec: Spec, record: Record) -> Found:
    for game in record.games:
        number, first = next(iter(game.problems.items()), (0, None))
        if first and first.requirement == "variation.brackets" and _upstream_takes_closer(game, number):
            yield number, "defect.bracket-too-deep"


def _upstream_takes_closer(game: Game, number: int) -> bool:
    """Upstream takes a `)` that is one level too deep after a step, but not after an event, which has no children."""
    indented, words = game.text[number - 1].partition(" ")[2], game.words_at(number)
    depth = (len(indented) - len(words)) // game.language.indent
    earlier = [line for line in reversed(game.body) if line.number < number]
    parent = next((line for line in earlier if line.depth < depth), None)
    sibling = next((line for line in earlier if line.depth <= depth), None)
    if " " in words or parent is None or sibling is None or sibling is parent:
        return False
    return parent.statement is game.language.opener and bool(sibling.place.under(sibling.statement).statements)


@check(*_STALE)
def check_next_line_too_early(audit: Audit, keyframe: Line) -> None:
    """Upstream checks the line after a keyframe before the keyframe has taken effect."""
    line = next((later for later in audit.game.played_after(keyframe) if later.depth <= keyframe.depth), None)
    if line is None:
        return
    if line.statement is keyframe.statement:
        defect = "defect.two-keyframes"
    else:
        defect = "defect.stale-after-resync" if audit.keyframes_seen else "defect.stale-after-first-keyframe"
    audit.early_checks.append(EarlyCheck(line.number, defect, audit.checks_failed_after_keyframe(line)))


@game_check(*_STALE)
def compare_with_early_checks(audit: Audit) -> None:
    """A defect shows if checking too early changes the game's first problem."""
    first = min((fault.problem.line or 0 for fault in audit.faults), default=audit.game.last_line)
    at_first = without_repeats([fault for fault in audit.faults if fault.found_at == fault.problem.line == first])
    for number, defect, failed_early in audit.early_checks:
        if number > first:
            break
        failed = {problem.check for problem in at_first if problem.line == number}
        if (failed_early ^ failed) - {audit.spec.checks[SYNTAX].number}:
            audit.touch(defect, number)
