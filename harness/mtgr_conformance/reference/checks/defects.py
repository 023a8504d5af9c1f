"""Tells which defects of the standard's own parser a record touches, so that it would answer wrongly."""

from bisect import bisect_right

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.checks.game import COUNTER_FIELDS, counter_names
from mtgr_conformance.reference.checks.open_points import Found
from mtgr_conformance.reference.functions import FUNCTIONS, check, file_check, game_check
from mtgr_conformance.reference.record import SYNTAX, Line, Record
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
    for tag in filter(audit.game.tags.__contains__, ("Player1", "Player2")):
        _touch_if_named(audit, "defect.player-named-proto", [audit.game.tags[tag]], audit.game.tag_lines[tag])


@check("defect.foreign-player-crashes", reads={"player": str | None})
def stranger_named_as_property(audit: Audit, line: Line) -> None:
    if "player" in line.fields and line.fields["player"] not in audit.state.names:
        _touch_if_named(audit, "defect.foreign-player-crashes", [line.fields["player"]])


@file_check("defect.line-separator-in-tag")
def line_separator_in_tag(spec: Spec, record: Record) -> Found:
    for game in record.games:
        for name, value in game.tags.items():
            if "\u2028" in value or "\u2029" in value:
                yield game.tag_lines[name], "defect.line-separator-in-tag"


@file_check("defect.bracket-too-deep")
def closer_under_its_opener(spec: Spec, record: Record) -> Found:
    for game in record.games:
        for problem in list(game.problems.values())[:1]:
            line = problem.line or 0
            before = [it for it in game.body if it.number < line] if problem.requirement == "variation.brackets" else []
            rest = record.text[line - 1].partition(" ")[2]
            depth = (len(rest) - len(rest.lstrip(" "))) // game.language.indent
            parent = next((it for it in reversed(before) if it.depth < depth), None)
            sibling = next((it for it in reversed(before) if it.depth <= depth), None)
            # Upstream takes such a `)` after a step, and refuses it after an event, which can have no children.
            after_block = sibling is not parent and sibling is not None and bool(sibling.holds.statements)
            is_alone = " " not in game.words_at(line)
            if is_alone and after_block and parent and parent.statement is game.language.opener:
                yield line, "defect.bracket-too-deep"


@check(*_STALE)
def try_next_line_too_early(audit: Audit, keyframe: Line) -> None:
    """Upstream checks the line after a keyframe before the keyframe has taken effect."""
    body = audit.game.body
    later = map(body.__getitem__, range(bisect_right(body, keyframe.number, key=lambda it: it.number), len(body)))
    if line := next((it for it in later if it.ms is not None and it.depth <= keyframe.depth), None):
        defect = _STALE[2 if line.statement is keyframe.statement else audit.keyframe_seen]
        audit.stale.append((line.number, defect, audit.checks_failed_after_keyframe(line)))


@game_check(*_STALE)
def compare_with_early_try(audit: Audit) -> None:
    first = audit.first_problem_line()
    never_tried = {name for bound in FUNCTIONS if bound.moment == "game" for name in bound.requirements}
    failed = {it.check for it in audit.problems if it.line == first and it.requirement not in never_tried}
    for number, defect, too_early in audit.stale:
        differing = too_early ^ failed if number == first else too_early
        if number <= first and differing - {audit.spec.checks[SYNTAX].number}:
            audit.touch(defect, number)
