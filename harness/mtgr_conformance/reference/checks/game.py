"""The checks of a game's outline: order and waivers (1), endings (2 and 16), and variations (17)."""

from mtgr_conformance.reference.checks.audit import CHECK_PROBLEM_LIMIT, Audit
from mtgr_conformance.reference.checks.repeats import Mismatch
from mtgr_conformance.reference.functions import after_checks, check, game_check
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.values import quoted
from mtgr_conformance.spec.writing import write_milliseconds
from mtgr_conformance.text import did_you_mean

_TOP_ORDER = ("deck", "pregame", "turn")
_FIRST_WINS, _SECOND_WINS, _DRAW = "1-0", "0-1", "1/2-1/2"


@after_checks("validate.suspension")
def suspend_or_resume(audit: Audit, line: Line) -> None:
    audit.suspended = line.statement.name == "incomplete"
    audit.gap_since_turn |= audit.suspended


@check("check.time-order")
def time_order(audit: Audit, line: Line) -> None:
    before = audit.previous
    if before and (time := line.ms or 0) < (earliest := before.ms or 0):
        cause = f"expected a time of {write_milliseconds(earliest)} or later, found {write_milliseconds(time)}"
        audit.fault("check.time-order", cause, see=before.number)


@check("check.top-order")
def top_order(audit: Audit, line: Line) -> None:
    name, wanted = line.statement.name, _TOP_ORDER[audit.top_lines_seen]
    if name != wanted:
        audit.fault("check.top-order", f"expected `{wanted}`, found `{name}`")
    if name in _TOP_ORDER:
        following = min(_TOP_ORDER.index(name) + 1, _TOP_ORDER.index("turn"))
        audit.top_lines_seen = max(audit.top_lines_seen, following)


@check("check.turn-number", reads={"number": int}, state="game.turn")
def turn_number(audit: Audit, line: Line) -> None:
    number, wanted = line.fields["number"], audit.state.game.get("turn", 0) + 1
    if number < wanted or (number > wanted and not audit.gap_since_turn):
        cause = f"expected turn {wanted}{' or later' if audit.gap_since_turn else ''}, found turn {number}"
        audit.fault("check.turn-number", cause, mismatch=Mismatch("number", wanted, number))
    audit.gap_since_turn = False


@game_check("check.waiver-words", "check.waiver-overlap")
def waivers(audit: Audit) -> None:
    game, known, earlier = audit.game, audit.spec.words("WAIVED"), set[str]()
    for tag in audit.spec.setting("waiver_tags"):
        if (value := game.tags.get(tag)) is None:
            continue
        words = value.split(" ")
        if not game.language.matches("WAIVED", value):
            hint = next((did_you_mean(word, known) for word in words if word not in known), "")
            cause = f"expected one or more of `{' '.join(known)}`, in that order, found {quoted(value)}{hint}"
            audit.fault("check.waiver-words", cause, game.tag_lines[tag])
        if both := [word for word in known if word in earlier and word in words]:
            audit.fault("check.waiver-overlap", f"`{both[0]}` is in two tags that waive", game.tag_lines[tag])
        earlier.update(words)


@game_check("check.result-line")
def result_line(audit: Audit) -> None:
    game = audit.game
    if game.result and "Result" in game.tags and game.result != game.tags["Result"]:
        cause = f"expected `{game.tags['Result']}` as in the Result tag, found `{game.result}`"
        audit.fault("check.result-line", cause, game.result_line, see=game.tag_lines["Result"])


@check("check.after-end", "check.result-agrees", reads={"player": str | None})
def game_ends(audit: Audit, line: Line) -> None:
    is_first_ending = not audit.endings
    audit.endings = (*audit.endings[:1], line)
    later = (other for other in audit.game.played_after(line) if other.statement.name != "extension")
    if is_first_ending and (other := next(later, None)):
        cause = f"the game has ended; expected an extension or the result line, found `{other.statement.name}`"
        audit.fault("check.after-end", cause, other.number, see=line.number)


@game_check("check.result-agrees")
def result_agrees(audit: Audit) -> None:
    game = audit.game
    if not audit.endings or "Result" not in game.tags:
        return
    ending = audit.endings[-1]
    if "player" not in ending.fields:
        wanted = _DRAW
    elif ending.fields["player"] == audit.state.names[0]:
        wanted = _FIRST_WINS if ending.statement.name == "win" else _SECOND_WINS
    else:
        wanted = _SECOND_WINS if ending.statement.name == "win" else _FIRST_WINS
    if game.tags["Result"] != wanted:
        cause = f"expected {quoted(wanted)} from how the game ends, found {quoted(game.tags['Result'])}"
        audit.fault("check.result-agrees", cause, game.tag_lines["Result"], see=ending.number)


@game_check("check.unfinished")
def unfinished(audit: Audit) -> None:
    game = audit.game
    last = game.played[-1].statement.name if game.played else None
    if game.result and not audit.stopped and not audit.endings and last != "incomplete":
        cause = "expected `concede`, `lose`, `win`, `game-draw` or `incomplete` as the game's last statement"
        audit.fault("check.unfinished", cause, game.result_line)


@game_check("check.variation-closed")
def variations_closed(audit: Audit) -> None:
    game, opened = audit.game, []
    if not game.result:
        return
    for line in game.body:
        if line.statement is game.language.opener:
            opened.append(line.number)
        elif line.statement is game.language.closer:
            opened.pop()
    for number in opened[:CHECK_PROBLEM_LIMIT]:
        audit.fault("check.variation-closed", "this variation is never closed", number)
