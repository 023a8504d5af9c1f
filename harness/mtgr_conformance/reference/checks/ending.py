"""Checks 2, 16 and 17: how a game and its variations end."""

from bisect import bisect_left

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.spelling import quoted
from mtgr_conformance.reference.steps import effect, game_check

ENDINGS = ("concede", "lose", "win", "game-draw")
_FIRST_WINS, _SECOND_WINS, _DRAW = "1-0", "0-1", "1/2-1/2"


@effect("check.after-end", "check.result-agrees", "check.unfinished", on=" ".join(ENDINGS))
def note_ending(audit: Audit, line: Line) -> None:
    audit.endings.append(audit.index)


@game_check("check.result-line", needs_end=True)
def result_line(audit: Audit) -> None:
    game = audit.game
    if game.result != game.tags["Result"]:
        cause = f"expected `{game.tags['Result']}` as in the Result tag, found `{game.result}`"
        audit.fault("check.result-line", cause, game.result_line, see=game.tag_lines["Result"])


@game_check("check.after-end", "check.result-agrees", "check.unfinished")
def game_end(audit: Audit) -> None:
    if audit.endings:
        _nothing_after(audit, audit.endings[0])
        _result_agrees(audit, audit.endings[-1])
    elif audit.game.result and (not audit.lines or audit.lines[-1].rule.name != "incomplete"):
        cause = "expected `concede`, `lose`, `win`, `game-draw` or `incomplete` as the game's last statement"
        audit.fault("check.unfinished", cause, audit.game.result_line)


def _nothing_after(audit: Audit, end: int) -> None:
    for index in range(end + 1, len(audit.lines)):
        if (name := audit.lines[index].rule.name) != "extension":
            cause = f"the game has ended; expected an extension or the result line, found `{name}`"
            audit.fault("check.after-end", cause, audit.numbers[index], see=audit.numbers[end])
            return


def _result_agrees(audit: Audit, end: int) -> None:
    game, wanted = audit.game, _outcome(audit, audit.lines[end])
    if game.tags["Result"] != wanted:
        cause = f"expected {quoted(wanted)} from how the game ends, found {quoted(game.tags['Result'])}"
        audit.fault("check.result-agrees", cause, game.tag_lines["Result"], see=audit.numbers[end])


def _outcome(audit: Audit, line: Line) -> str:
    if line.rule.name == "game-draw":
        return _DRAW
    by_first = line.fields["player"] == audit.names[0]
    return _FIRST_WINS if by_first == (line.rule.name == "win") else _SECOND_WINS


@game_check("check.hypothetical")
def no_hypothetical_ids(audit: Audit) -> None:
    text = audit.game.text
    for number in [number for number in audit.numbers if "#h" in text[number - 1]]:
        line = audit.lines[bisect_left(audit.numbers, number)]
        cause = line.ending.get("cause", {})
        named = [line.fields.get("id", ""), *(ref["id"] for ref in line.refs), *line.ids, cause.get("object", "")]
        if found := [id_ for id_ in (*named, *line.ending.get("replacements", ())) if id_.startswith("#h")]:
            audit.fault("check.hypothetical", f"{found[0]} is hypothetical, outside a variation", number)


@game_check("check.variation-closed", needs_end=True)
def variations_closed(audit: Audit) -> None:
    opened = []
    for number, line in audit.game.variations:
        if line.rule is audit.language.opener:
            opened.append(number)
        elif line.rule is audit.language.closer:
            opened.pop()
    for number in opened:
        audit.fault("check.variation-closed", "this variation is never closed", number)
