"""One check in each setting that an author might think exempt: each kind of object, zone, step or verb."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import boards, moves, tokens
from mtgr_conformance.cases.derived.boards import BATTLEFIELD, BY_UNKNOWN, LIBRARY, NAME, OWNER, STACK, ZONES
from mtgr_conformance.cases.derived.changes import with_second_player
from mtgr_conformance.cases.derived.faults import WrongLine, last_line, right_and_wrong
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.records import Family, GameText, without_place
from mtgr_conformance.cases.derived.references import LIKE_HYPOTHETICAL
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import slug
from mtgr_conformance.cases.derived.table import Table

Setting = tuple[GameText, list[WrongLine]]
_LABEL = "Side board"


def families(sources: Sources) -> Iterator[Family]:
    rules: dict[str, Callable[[Sources], Setting]] = {
        "top-card": _top_card,
        "library-size": _library_size,
        "top-of-stack": _top_of_stack,
        "steps": _steps,
        "outside": _outside,
        "identified": _identified,
        "types": _types,
        "ended": _ended,
        "strangers": _strangers,
        "replacements": _replacements,
        "blank-choices": _blank_choices,
    }

    def cases(name: str, rule: Callable[[Sources], Setting]) -> Iterator[Case]:
        return right_and_wrong(sources, name, *rule(sources))

    for name, rule in rules.items():
        yield Family(f"derived-setting/{name}", partial(cases, f"derived-setting/{name}", rule))


def _top_card(sources: Sources) -> Setting:
    """The second card is drawn or milled to each zone."""
    table = Table(sources)
    top, second = (table.new("card", OWNER, LIBRARY, NAME, {"position": {"end": "top", "n": n}}) for n in (1, 2))
    table.move(top, "hand", {"as": "draw"})
    at, line = last_line(game := table.game(), type="move")
    faults = []
    for reason, zone in product(("draw", "mill"), (*ZONES, STACK)):
        wrong = line | {"object": second.reference, "to": zone, "as": reason}
        wrong |= moves.CREATURE if zone == BATTLEFIELD else {}
        faults.append(WrongLine(f"{reason}-to-{slug(zone)}", "check.top-card", at, wrong))
    return game, faults


def _library_size(sources: Sources) -> Setting:
    """Each kind of object goes as deep as it may, from the battlefield and within the library."""
    table, things = moves.set_table(sources, 2), {}
    for kind in (*moves.KINDS, "hidden"):
        things[kind] = thing = moves.made(kind, "exile", None if kind == "hidden" else NAME)(table, OWNER)
        moves.PLAY(table, thing)
        size = table.players[OWNER]["library"]
        for _ in range(2):
            table.move(thing, LIBRARY, {"place": "top", "nth": size})
    unplaced = table.new("card", OWNER, LIBRARY, NAME, {})
    table.move(unplaced, LIBRARY, {"place": "top", "nth": table.players[OWNER]["library"] - 1})
    game, faults = table.game(), []
    for (kind, thing), zone in (*product(things.items(), (BATTLEFIELD, LIBRARY)), (("unplaced", unplaced), LIBRARY)):
        at, line = last_line(game, object=thing.reference, **{"from": zone})
        faults.append(WrongLine(f"{kind}-from-{zone}", "check.library-size", at, line | {"nth": line["nth"] + 1}))
    return game, faults


def _top_of_stack(sources: Sources) -> Setting:
    table = moves.set_table(sources)
    below = {name: start(table, OWNER) for name, start in moves.on_stack(sources).items()}
    table.say("resolve", moves.made("card", STACK)(table, OWNER), {})
    at, _ = last_line(game := table.game(), type="resolve")
    return game, [
        WrongLine(f"{verb}-{name}", "check.resolve-top", at, {"type": verb, "object": thing.reference})
        for verb, (name, thing) in product(("resolve", "fizzle"), below.items())
    ]


def _steps(sources: Sources) -> Setting:
    """Mana with a restriction is left at each step."""
    table, steps = Table(sources), sources.spec.words("STEP_NAME")[1:]
    mana: Json = {"player": OWNER, "mana": ["R"], **BY_UNKNOWN}
    for step in steps:
        table.lines += [(2, {"type": "add", "restricted": True, **mana}), (2, {"type": "pay", **mana})]
        table.lines += [(1, {"type": "step", "step": step})]
    game, passing = table.game(), {"type": "pass", "player": OWNER}
    places = {step: last_line(game, step=step)[0] for step in steps}
    return game, [WrongLine(f"mana-at-{step}", "check.step-pools", at - 1, passing, 1) for step, at in places.items()]


def _outside(sources: Sources) -> Setting:
    """Each verb names a label that is nearly the zone's."""
    table, zone = Table(sources), f"outside:{_LABEL}"
    for verb in ("exile", "cast", "play"):
        moves.PASSAGES[verb](table, table.new("card", OWNER, zone, NAME, {}))
    game, faults = table.game(), []
    for verb, (how, label) in product(("move", "cast", "play"), tokens.near_texts(_LABEL).items()):
        at, line = last_line(game, type=verb)
        faults.append(WrongLine(f"{verb}-{how}", "check.from-zone", at, line | {"from": f"outside:{label}"}))
    return game, faults


def _identified(sources: Sources) -> Setting:
    """A card that was identified as `?` is identified again after each change of zone."""
    table, cards = Table(sources), {}
    for name, passage in moves.PASSAGES.items():
        cards[name] = card = table.new("hidden", OWNER, "exile", None, {})
        table.say("identify", card, {})
        passage(table, card)
        table.say("reveal", card, BY_UNKNOWN)
    game, faults = table.game(), []
    for name, card in cards.items():
        again = {"type": "identify", "object": card.reference, "name": NAME}
        faults.append(
            WrongLine(f"after-{slug(name)}", "check.identify", last_line(game, object=card.reference)[0], again)
        )
    return game, faults


def _ended(sources: Sources) -> Setting:
    """Each kind of object ends, and is named again after a keyframe that is checked and one after a gap."""
    table = moves.set_table(sources)
    starts = moves.on_stack(sources) | {f"in-{slug(zone)}": moves.made("card", zone) for zone in ZONES}
    starts |= {"effect": lambda table, owner: table.new_of("effect", table.things[0], owner, {})}
    starts |= {"emblem": lambda table, owner: table.new_emblem(owner, ".")}
    things = {name: start(table, OWNER) for name, start in starts.items()}
    for thing in table.things[2:]:
        table.end(thing)
    table.pause()
    table.lines.append((2, {"type": "pass", "player": OWNER}))
    at, _ = last_line(game := table.game(), type="pass")
    return game, [
        WrongLine(name, "check.not-ended", at, {"type": "cease", "object": thing.reference, **BY_UNKNOWN})
        for name, thing in things.items()
    ]


def _shuffling(sources: Sources) -> tuple[GameText, int, Json]:
    """A game with a line that has a player and may have any cause, with that line's place and fields."""
    table = moves.set_table(sources)
    table.shuffle(table.things[0])
    return (game := table.game()), *last_line(game, type="shuffle")


def _strangers(sources: Sources) -> Setting:
    """A line's player, or its cause, has a name that is nearly a player's or that may be taken for none."""
    game, at, line = _shuffling(sources)
    names = tokens.near_texts(OWNER) | {"question-mark": "?", "an-id": boards.ANCHOR["id"], "a-rule": "rule:sba"}
    strangers = [(how, name) for how, name in names.items() if name != OWNER]
    faults = [WrongLine(f"player-{how}", "check.player", at, line | {"player": name}) for how, name in strangers]
    return game, faults + [
        WrongLine(f"cause-{how}", "check.cause-player", at, line | {"cause": {"player": name}})
        for how, name in strangers
    ]


def _replacements(sources: Sources) -> Setting:
    """A hypothetical replacement after each kind of cause."""
    game, at, line = _shuffling(sources)
    causes = {"object": "#1", "cost": "#1", "player": OWNER, "rule": "sba", "unknown": True}
    wrongs = {kind: line | {"cause": {kind: it}, "replacements": ["#h1"]} for kind, it in causes.items()}
    return game, [
        WrongLine(f"after-{kind}", "check.hypothetical", at, it, also=LIKE_HYPOTHETICAL) for kind, it in wrongs.items()
    ]


def _types(sources: Sources) -> Setting:
    """A move from each zone to the battlefield has no `types`."""
    table, zones = Table(sources), (*ZONES, STACK)
    for zone in zones:
        table.move(moves.made("card", zone)(table, OWNER), "exile", {})
    game, faults = table.game(), []
    for zone in zones:
        at, line = last_line(game, **{"from": zone})
        faults.append(WrongLine(f"from-{slug(zone)}", "check.types-missing", at, line | {"to": BATTLEFIELD}))
    return game, faults


def _blank_choices(sources: Sources) -> Setting:
    """In each kind of stack entry, an amount of 0 is not none, and a player who is named like an ID is no object."""
    table = moves.set_table(sources)
    model, other = table.things[0].reference, table.other(OWNER)
    choices: list[Json] = [
        {"kind": "target", "target": {"player": other}, "amount": 0},
        {"kind": "target", "target": model},
    ]
    for start in (moves.made("card", STACK), moves.ability):
        thing = start(table, OWNER)
        for choice in choices:
            table.choose(thing, choice)
    game, faults = with_second_player(sources, table.games()[-1], boards.ANCHOR["id"]), []
    for at, line in enumerate(game.body):
        if "choices" in line.json:
            first, second = line.json["choices"]
            wrongs = {
                "without-amount-0": [{"kind": "target", "target": first["target"]}, second],
                "with-amount-0": [first, second | {"amount": 0}],
                "object-for-player": [first | {"target": model}, second],
                "player-for-object": [first, second | {"target": first["target"]}],
            }
            faults += [
                WrongLine(
                    f"{line.json['type']}-{how}", "check.stack-entry", at, without_place(line.json) | {"choices": it}
                )
                for how, it in wrongs.items()
            ]
    return game, faults
