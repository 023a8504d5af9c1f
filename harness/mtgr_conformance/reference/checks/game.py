"""The checks that need no object: order, players, counters and waivers (1), causes (5), and endings (2, 16, 17)."""

from bisect import bisect_right
from itertools import pairwise

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.functions import after_checks, check, game_check, name_check
from mtgr_conformance.reference.record import Line
from mtgr_conformance.reference.values import one_of, quoted
from mtgr_conformance.spec.writing import write_milliseconds
from mtgr_conformance.text import did_you_mean

COUNTER_FIELDS = {"counter": str | None, "counters": list | None}
_TOP_ORDER = ("deck", "pregame", "turn")
_FIRST_WINS, _SECOND_WINS, _DRAW = "1-0", "0-1", "1/2-1/2"


@after_checks("validate.suspension")
def suspend_or_resume(audit: Audit, line: Line) -> None:
    audit.suspended = line.statement.name == "incomplete"
    audit.gap_since_turn |= audit.suspended
    if not audit.suspended:
        audit.reported_since_keyframe.clear()


@game_check("check.time-order")
def time_order(audit: Audit) -> None:
    played = audit.game.played
    times = [line.ms or 0 for line in played]
    for before, line in pairwise(played) if times != sorted(times) else ():
        if (line.ms or 0) < (before.ms or 0):
            wanted, found = (write_milliseconds(it.ms or 0) for it in (before, line))
            cause = f"expected a time of {wanted} or later, found {found}"
            audit.at(line).fault("check.time-order", cause, see=before.number)


@check("check.top-order")
def top_order(audit: Audit, line: Line) -> None:
    name, wanted = line.statement.name, _TOP_ORDER[audit.top_lines_seen]
    if name != wanted:
        audit.fault("check.top-order", f"expected `{wanted}`, found `{name}`")
    if name in _TOP_ORDER:
        audit.top_lines_seen = max(audit.top_lines_seen, min(_TOP_ORDER.index(name) + 1, len(_TOP_ORDER) - 1))


@check("check.turn-number", reads={"number": int}, state="game.turn")
def turn_number(audit: Audit, line: Line) -> None:
    number, wanted = line.fields["number"], audit.state.game.get("turn", 0) + 1
    if number < wanted or (number > wanted and not audit.gap_since_turn):
        cause = f"expected turn {wanted}{' or later' * audit.gap_since_turn}, found turn {number}"
        audit.fault("check.turn-number", cause, once=("turn", number))
        # After one wrong number, the turn that would have followed the right one is no second fault.
        audit.reported.add(("turn", wanted + 1))
    audit.gap_since_turn = False


def counter_names(line: Line) -> list[str]:
    fields = line.fields
    if "counters" in fields:
        return [counter["name"] for counter in fields["counters"]]
    return [fields["counter"]] if "counter" in fields else []


@check("check.counter-case", "check.counter-poison", reads=COUNTER_FIELDS)
def counter_name(audit: Audit, line: Line) -> None:
    for name in counter_names(line):
        if name != name.lower():
            cause = f"expected a counter's name in lower case, {quoted(name.lower())}, found {quoted(name)}"
            audit.fault("check.counter-case", cause, once=("counter", name))
        elif name == "poison":
            audit.fault("check.counter-poison", "poison is not a named counter; it has the word `poison`")


@name_check("check.player", reads={"player": str | None})
def known_player(audit: Audit, line: Line) -> None:
    name = line.fields.get("player")
    if name not in audit.state.names and name is not None:
        audit.fault("check.player", audit.not_a_player(name), once=("player", name))
        audit.spoiled = line


@game_check("check.waiver-words", "check.waiver-overlap")
def waivers(audit: Audit) -> None:
    game, earlier = audit.game, set[str]()
    for tag in filter(game.tags.__contains__, audit.spec.setting("waiver_tags")):
        value, known = game.tags[tag], audit.spec.words("WAIVED")
        words = value.split(" ")
        if not game.language.matches("WAIVED", value):
            hint = next((did_you_mean(word, known) for word in words if word not in known), "")
            cause = f"expected one or more of `{' '.join(known)}`, in that order, found {quoted(value)}{hint}"
            audit.fault("check.waiver-words", cause, game.tag_lines[tag])
        if both := [word for word in known if word in earlier and word in words]:
            audit.fault("check.waiver-overlap", f"`{both[0]}` is in two tags that waive", game.tag_lines[tag])
        earlier.update(words)


@game_check("check.cause-needless")
def causes_are_allowed(audit: Audit) -> None:
    for line in audit.game.played:
        if "cause" in line.fields and line.statement.cause == "none":
            audit.at(line).fault("check.cause-needless", f"`{line.statement.type}` takes no cause here")


@name_check("check.cause-missing", "check.cause-kind", "check.cause-introduced", "check.cause-player")
def cause_fits(audit: Audit, line: Line) -> None:
    cause, kinds = line.fields.get("cause", ()), line.statement.cause_kinds
    if not cause and line.statement.cause == "required":
        audit.fault("check.cause-missing", f"`{line.statement.type}` needs a cause; write `by ?` if it is unknown")
    for kind in cause:
        if kinds and kind not in kinds:
            wanted = one_of([f"`{kind}`" for kind in kinds])
            audit.fault("check.cause-kind", f"expected a cause of the kind {wanted}, found one of the kind `{kind}`")
        elif kind in ("object", "cost"):
            if (id_ := cause[kind]) not in audit.state.objects and id_ not in audit.unknown_ids:
                message = f"the cause {id_} has not been introduced by a `new` line"
                audit.fault("check.cause-introduced", message, once=("cause", id_))
        elif kind == "player" and cause[kind] not in audit.state.names:
            audit.fault("check.cause-player", audit.not_a_player(cause[kind]))


@game_check("check.result-line")
def result_line(audit: Audit) -> None:
    game = audit.game
    if game.result and game.result != game.tags.get("Result", game.result):
        cause = f"expected `{game.tags['Result']}` as in the Result tag, found `{game.result}`"
        audit.fault("check.result-line", cause, game.result_line, see=game.tag_lines["Result"])


@check("check.after-end", "check.result-agrees", reads={"player": str | None})
def game_ends(audit: Audit, line: Line) -> None:
    body = audit.game.body
    later = range(bisect_right(body, line.number, key=lambda it: it.number), len(body)) if not audit.endings else ()
    audit.endings = (*audit.endings[:1], line)
    for other in map(body.__getitem__, later):
        if other.ms is not None and other.statement.name != "extension":
            cause = f"the game has ended; expected an extension or the result line, found `{other.statement.name}`"
            audit.fault("check.after-end", cause, other.number, see=line.number)
            return


@game_check("check.result-agrees")
def result_agrees(audit: Audit) -> None:
    game = audit.game
    for line in audit.endings[-1:]:
        by_first = line.fields.get("player") == audit.state.names[0]
        wins = _FIRST_WINS if by_first == (line.statement.name == "win") else _SECOND_WINS
        wanted = wins if "player" in line.fields else _DRAW
        if game.tags.get("Result", wanted) != wanted:
            cause = f"expected {quoted(wanted)} from how the game ends, found {quoted(game.tags['Result'])}"
            audit.fault("check.result-agrees", cause, game.tag_lines["Result"], see=line.number)


@game_check("check.unfinished")
def unfinished(audit: Audit) -> None:
    last = next((line.statement.name for line in reversed(audit.game.body) if line.ms is not None), None)
    if audit.game.result and not (audit.endings or audit.stopped) and last != "incomplete":
        cause = "expected `concede`, `lose`, `win`, `game-draw` or `incomplete` as the game's last statement"
        audit.fault("check.unfinished", cause, audit.game.result_line)


@game_check("check.hypothetical")
def no_hypothetical_id(audit: Audit) -> None:
    text = audit.game.text
    for line in [line for line in audit.game.played if "#h" in text[line.number - 1]]:
        fields = line.fields
        named = [line.id, *(id_ for id_, _, _ in line.mentions), fields.get("cause", {}).get("object", "")]
        if found := [id_ for id_ in (*named, *fields.get("replacements", ())) if id_.startswith("#h")]:
            audit.at(line).fault("check.hypothetical", f"{found[0]} is hypothetical, outside a variation")


@game_check("check.variation-closed")
def variations_closed(audit: Audit) -> None:
    game, opened = audit.game, []
    for line in game.variations if game.result else ():
        if line.statement is game.language.opener:
            opened.append(line.number)
        elif line.statement is game.language.closer:
            opened.pop()
    for number in opened:
        audit.fault("check.variation-closed", "this variation is never closed", number)
