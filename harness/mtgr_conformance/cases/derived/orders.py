"""Each short history of gaps and turns, and each way to end a game, with what may and may not come next."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from mtgr_conformance.cases.case import Case, FairAnswer
from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.boards import BY_UNKNOWN, OWNER
from mtgr_conformance.cases.derived.changes import with_second_player
from mtgr_conformance.cases.derived.faults import WrongLine, last_line, right_and_wrong
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.records import BodyLine, Family, GameText, invalid_case, valid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import slug
from mtgr_conformance.cases.derived.twins import Lines, turn

_TOPIC = "derived-order/"
_TIME = "0:01"
_SECOND = "B"
_PASS: Json = {"type": "pass", "player": OWNER}
_BEFORE_A_TURN = {"plain": (0, 1), "gap": (1, 1), "skip": (1, 2), "gaps": (2, 1)}
"""How many gaps there are, each in a step of its own, and by how much the turn's number rises."""
_ENDINGS: dict[str, tuple[Json, str]] = {
    "concede": ({"player": _SECOND}, "1-0"),
    "lose": ({"player": _SECOND, **BY_UNKNOWN}, "1-0"),
    "win": ({"player": _SECOND, **BY_UNKNOWN}, "0-1"),
    "game-draw": (BY_UNKNOWN, "1/2-1/2"),
}


def families(sources: Sources) -> Iterator[Family]:
    for history in product(_BEFORE_A_TURN, repeat=2):
        name = f"{_TOPIC}turns-{'-then-'.join(history)}"
        yield Family(name, partial(_turns, sources, name, history))
    for ending, filler in product(_ENDINGS, ("extension", "escape-line", "variation")):
        name = f"{_TOPIC}{ending}-and-{filler}"
        yield Family(name, partial(_after_end, sources, name, ending, filler))
    for ending in (*_ENDINGS, "gap"):
        name = f"{_TOPIC}result-of-{ending}"
        yield Family(name, partial(_other_results, sources, name, ending))
    yield Family(f"{_TOPIC}endings", partial(_near_names, sources))


def _turns(sources: Sources, name: str, history: tuple[str, ...]) -> Iterator[Case]:
    """A gap lets the next turn skip and suspends checks until its keyframe, and no longer."""
    state: Json = sources.scene.state | {"active": OWNER}
    depth, lines = 1, Lines()
    for gaps, rise in map(_BEFORE_A_TURN.__getitem__, history):
        lines += [(depth, _PASS), *[(depth, sources.gap)] * min(gaps, 1)]
        if gaps > 1:
            lines += [*[(1, {"type": "step", "step": "upkeep"})] * (depth - 1), (depth, sources.gap)]
        state |= {"turn": state["turn"] + rise}
        lines, depth = lines + turn(state), 2
    life = state["players"][0]["life"]
    lines += [(2, {"type": "life", "player": OWNER, "old": life, "new": life, **BY_UNKNOWN}), (2, sources.gap)]
    body = [*sources.scene.body[:-1], *(sources.written_line(_TIME, *it, True) for it in lines)]
    game = sources.scene._replace(body=body, state=state)
    (at, start), (life_at, change) = last_line(game, type="turn"), last_line(game, type="life")
    numbers = {"repeated": state["turn"] - rise} | ({} if gaps else {"skipped": state["turn"] + 1})
    faults = [WrongLine(how, "check.turn-number", at, start | {"number": it}) for how, it in numbers.items()]
    faults += [WrongLine("wrong-life", "check.old-life", life_at, change | {"old": life + 1})] if gaps else []
    return right_and_wrong(sources, name, game, faults)


def _ended(sources: Sources, ending: str, rest: list[BodyLine]) -> GameText:
    fields, result = _ENDINGS[ending]
    last = sources.written_line(_TIME, 1, {"type": ending, **fields}, True)
    game = sources.scene._replace(body=[*sources.scene.body[:-1], last, *rest], result=result)
    return sources.tagged(game, {sources.result_tag: result})


def _after_end(sources: Sources, name: str, ending: str, filler: str) -> Iterator[Case]:
    """Nothing that may follow the end lets anything else do so, and a variation there must still be closed."""
    extension = sources.written_line(_TIME, 1, sources.extension)
    imagined = sources.line(None, 2, sources.writer.statement(_PASS), _PASS)
    fillers = {"extension": [extension], "escape-line": [BodyLine(sources.escape_mark, {})]}
    game = _ended(sources, ending, [*fillers.get(filler, sources.variation(1, [imagined])), extension])
    at = len(game.body) - 1
    faults = [WrongLine(f"then-{line['type']}", "check.after-end", at, line) for line in (_PASS, sources.gap)]
    yield from right_and_wrong(sources, name, game, faults)
    if filler not in fillers:
        check = "check.variation-closed"
        label = sources.label(f"{name}-unclosed", f"As {name}, with a variation that is never closed.", [check])
        fair = [FairAnswer(None, sources.spec.checks[check].number)]
        yield invalid_case(label, [game.spliced(at - 1, at, [imagined])], game.number(at - 1), name, fair, parses=True)


def _other_results(sources: Sources, name: str, ending: str) -> Iterator[Case]:
    """Each other result on the result line, and each ending that would give another."""
    game = _ended(sources, ending, []) if ending in _ENDINGS else sources.scene
    on_line, agrees = "check.result-line", "check.result-agrees"
    yield valid_case(sources.label(name, f"A game whose result is `{game.result}`.", [on_line, agrees]), [game])
    last, tag = len(game.body) - 1, list(game.tags).index(sources.result_tag) + 1
    ending_line, result_line = game.number(last), game.number(last + 1)

    def fault(how: str, check: str, wrong: GameText, lines: list[int]) -> Case:
        label = sources.label(f"{name}-with-{slug(how)}", f"As {name}, with `{how}`.", [check])
        fair = [FairAnswer(line, sources.spec.checks[check].number) for line in lines]
        return invalid_case(label, [wrong], lines[0], name, fair, parses=True)

    for result in sources.spec.words(sources.spec.setting("result_line")):
        if result != game.result:
            yield fault(result, on_line, game._replace(result=result), [result_line])
    for other, (_, result) in _ENDINGS.items():
        if result != game.result:
            wrong = game.spliced(last, last + 1, _ended(sources, other, []).body[-1:])
            yield fault(other, agrees, wrong, [ending_line, tag, result_line])


def _near_names(sources: Sources) -> Iterator[Case]:
    names = dict.fromkeys([*tokens.near_texts(OWNER).values(), OWNER * 2, f"b{OWNER}"])
    games = [
        with_second_player(sources, _ended(sources, ending, []), name)
        for name in names
        if name != OWNER
        for ending, (fields, _) in _ENDINGS.items()
        if "player" in fields
    ]
    about = "A player whose name is nearly the other's wins, loses and concedes."
    label = sources.label(f"{_TOPIC}endings", about, ["check.result-agrees"])
    yield valid_case(label, games, lambda: [valid_case(label, [game]) for game in games])
