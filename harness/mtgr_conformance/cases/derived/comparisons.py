"""Each value that a check compares with the state: right, and then wrong by as little as it can be."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations, pairwise, product

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import boards, moves
from mtgr_conformance.cases.derived.boards import ANCHOR, BATTLEFIELD, BY_UNKNOWN, OWNER, STACK, ZONES, plain_entry
from mtgr_conformance.cases.derived.events import events_of
from mtgr_conformance.cases.derived.faults import DOUBLE, WrongLine, last_line, near_faults, right_and_wrong
from mtgr_conformance.cases.derived.phrases import Json, fields_of
from mtgr_conformance.cases.derived.records import Family, GameText
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import slug
from mtgr_conformance.cases.derived.table import Table, Thing, UnfitError
from mtgr_conformance.cases.derived.twins import twin
from mtgr_conformance.spec.grammar import Use

_TOPIC = "derived-compared/"
_SUBJECT = {"id": "#3", "name": boards.NAME}
_SYMBOLS = ("W", "U", "B", "R", "G", "C", "S", "0", "1")
_TEXT = "Ab cd"
_COUNTERS = [{"name": name, "count": count} for count, name in enumerate(("age", "oil", "time"), 2)]


def families(sources: Sources) -> Iterator[Family]:
    rules = {"entry": _entries, "stack": _stack_entries, "old": _old_values, "zone": _zones, "mana": _mana}
    rules |= {"types": _types, "cost": _costs, "symbols": _symbols, "digits": _digits, "capital": _capitals}
    for name, rule in rules.items():
        yield Family(f"{_TOPIC}{name}-", partial(rule, sources, f"{_TOPIC}{name}-"))


def _shown(sources: Sources, *entries: Json) -> GameText | None:
    return twin(sources, boards.board(sources, [plain_entry(2, BATTLEFIELD) | {"object": DOUBLE}, *entries]))


def _entries(sources: Sources, prefix: str) -> Iterator[Case]:
    every_type = list(sources.spec.words("TYPE_LIST"))
    for zone in ZONES:
        entry = boards.full_entry(sources, 3, zone)
        entry |= {"types": every_type, "counters": _COUNTERS} if zone == BATTLEFIELD else {}
        if game := _shown(sources, entry):
            at, check = last_line(game, object=_SUBJECT)[0], "check.keyframe-object"
            # The counters are compared alike in each zone.
            keys = entry.keys() - {"type", "object", "zone", *(["counters"] if zone != BATTLEFIELD else [])}
            faults = list(near_faults(sources, check, at, entry, keys))
            alike = [it for it in ZONES if plain_entry(3, it) | {"zone": zone} == plain_entry(3, zone) and it != zone]
            if not entry.keys() & {"position", "with"}:
                faults += [WrongLine(f"zone-as-{slug(it)}", check, at, entry | {"zone": it}) for it in alike]
            if entry.get("position", {}).get("end") == "top":
                same = {"end": "bottom", "n": game.state["players"][0]["library"] + 1 - entry["position"]["n"]}
                faults += [WrongLine("position-from-the-other-end", check, at, entry | {"position": same})]
            yield from right_and_wrong(sources, prefix + slug(zone), game, faults)
    if game := _shown(sources):
        for player in game.state["players"]:
            at, line = last_line(game, type="keyframe-player", player=player["name"])
            near = near_faults(sources, "check.keyframe-player", at, line, player.keys() - {"name"})
            yield from right_and_wrong(sources, f"{prefix}player-{slug(player['name'])}", game, near)


def _stack_entries(sources: Sources, prefix: str) -> Iterator[Case]:
    """A spell with each form of choice between two others, and an ability with a target."""

    def cases(name: str, start: moves.Start, choices: list[Json], place: str = "") -> Iterator[Case]:
        table = Table(sources)
        for _ in (ANCHOR, DOUBLE):
            table.new("card", OWNER, BATTLEFIELD, ANCHOR["name"], moves.CREATURE)
        thing = start(table, OWNER)
        for choice in choices:
            table.choose(thing, choice)
        game = table.games()[-1]
        at, entry = last_line(game, type=thing.entry()["type"])
        faults = near_faults(sources, "check.stack-entry", at, entry, entry.keys() - {"type", "id", "object"})
        return right_and_wrong(sources, prefix + name, game, [it for it in faults if it.name.startswith(place)])

    def ability(table: Table, owner: str) -> Thing:
        return table.new_of("ability", table.things[0], owner, {"kind": "activated", "text": _TEXT})

    spell, first, last = moves.made("card", STACK), {"kind": "number", "value": 7}, {"kind": "color", "color": "red"}
    for name, choice in _choices(sources).items():
        yield from cases(name, spell, [first, choice, last], "choices-2-")
    with_face = moves.after(moves.made("card", "hand"), moves.to(STACK, "cast", {"face": _TEXT}))
    yield from cases("spell", with_face, [first, {"kind": "hidden"}, last])
    yield from cases("ability", ability, [first, {"kind": "target", "target": ANCHOR, "amount": 2}])


def _choices(sources: Sources) -> dict[str, Json]:
    """Each form of choice, by the keys that it has."""
    found: dict[str, Json] = {}
    for form in sources.statements.phrases.forms(Use("STACK_CHOICE")):
        choice = fields_of(form)
        choice |= {key: _TEXT for key in ("text", "name") if key in choice}
        if all(it == ANCHOR for it in choice.values() if isinstance(it, dict) and "id" in it):
            parts = [*list(choice.get("target", ()))[:1], *choice.keys() & {"amount"}, choice.get("payment", "")]
            found.setdefault(slug(" ".join([choice["kind"], *parts])), choice)
    return found


def _old_values(sources: Sources, prefix: str) -> Iterator[Case]:
    """Each statement that expects a value or a flag. A token and a hidden card get one fault each."""
    for event in events_of(sources):
        if not (event.holder and (check := event.check)):
            continue
        for count, kind in enumerate(boards.KINDS if event.holder == "object" else boards.KINDS[:1]):
            game = event.game(*[event.richest()] * (2 if event.sites else 1), kind=kind)
            at, line = last_line(game, type=event.name)
            if "old" in line:
                first, *rest = near_faults(sources, check, at, line, ["old"])
                unchanged = WrongLine("old-as-new", check, at, first.fields | {"new": first.fields["old"]})
                faults = [first] if count else [first, unchanged, *rest]
            else:
                game = boards.played(sources, game, [{"type": "reveal", "object": line["object"], **BY_UNKNOWN}], {})
                faults = [WrongLine("twice", check, at + 1, line)]
            yield from right_and_wrong(sources, prefix + event.name + (f"-of-{kind}" if count else ""), game, faults)


def _zones(sources: Sources, prefix: str) -> Iterator[Case]:
    """An object is in one zone, and `move` names each other. `cast` and `play` name their usual one."""
    zones = [*ZONES, STACK]
    for zone, verb in product([*zones, "outside:hand"], ("exile", "cast", "play")):
        table = moves.set_table(sources)
        with suppress(UnfitError):
            moves.PASSAGES[verb](table, moves.made("card", zone)(table, OWNER))
            at, line = last_line(game := table.game(), **{"from": zone})
            claims = zones if verb == "exile" else ["exile" if zone == "hand" else "hand"]
            claims = [*claims, f"outside:{zone}"]
            faults = [WrongLine(f"from-{slug(it)}", "check.from-zone", at, line | {"from": it}) for it in claims]
            name = f"{prefix}{line['type']}-{slug(zone)}"
            yield from right_and_wrong(sources, name, game, [it for it in faults if it.fields != line])


def _mana(sources: Sources, prefix: str) -> Iterator[Case]:
    """One kind is short when every other is there, or is all that is left at a step or a keyframe."""
    kinds, start = list(sources.spec.words("MANA_KIND")), boards.board(sources, [])
    for number, kind in enumerate(kinds):
        by = {"player": start.state["players"][number % 2]["name"], **BY_UNKNOWN}
        both = [{"type": verb, "mana": [it for it in kinds for _ in range(2)], **by} for verb in ("add", "pay")]
        less = list(both[0]["mana"])
        less.remove(kind)
        game = boards.played(sources, start, both, {})
        at, end = len(game.body) - 3, len(game.body) - 1
        step = sources.written_line(game.body[at].time, 1, {"type": "step", "step": "upkeep"})
        faults = [WrongLine("short", "check.mana-in-pool", at, both[0] | {"mana": less}, 1)]
        faults += [WrongLine("left", "check.step-pools", at + 1, both[1] | {"mana": less}, 1)]
        yield from right_and_wrong(sources, f"{prefix}{slug(kind)}-step", game.spliced(end, end, [step]), faults)
        left = WrongLine("left", "check.keyframe-pools", at + 1, both[1] | {"mana": less}, 2)
        yield from right_and_wrong(sources, f"{prefix}{slug(kind)}-keyframe", twin(sources, game), [left])


def _types(sources: Sources, prefix: str) -> Iterator[Case]:
    """No type but `creature` has a bearing on whether power and toughness are written."""
    words, start = sources.spec.words("TYPE_LIST"), boards.board(sources, [])
    for word in (it for it in words if it != "creature"):
        plain = boards.new(plain_entry(2, BATTLEFIELD), "card") | {"types": [word]}
        both = plain | moves.CREATURE | {"id": "#3", "types": [it for it in words if it in (word, "creature")]}
        entries = [plain_entry(2, BATTLEFIELD) | {"types": [word]}]
        entries += [plain_entry(3, BATTLEFIELD) | {key: both[key] for key in moves.CREATURE}]
        game = boards.played(sources, start, [plain, both], {"objects": start.state["objects"] + entries})
        at = len(game.body) - 3
        faults = [WrongLine("with-pt", "check.pt-needless", at, plain | {"pt": both["pt"]})]
        faults += [WrongLine("without-pt", "check.pt-missing", at + 1, {k: it for k, it in both.items() if k != "pt"})]
        yield from right_and_wrong(sources, prefix + word, game, faults)


def _costs(sources: Sources, prefix: str) -> Iterator[Case]:
    """No entry shows a cost, so only a wrong old one tells that it was kept."""

    def moved_by_keyframe(table: Table, card: Thing) -> None:
        card.zone = "graveyard"
        table.resync()

    keyframes: dict[str, moves.Step] = {"keyframes": lambda table, _: table.pause(), "resync": moved_by_keyframe}
    for name, passage in (moves.PASSAGES | keyframes).items():
        table = moves.set_table(sources)
        card = moves.made("card", "exile")(table, OWNER)
        moves.cost(table, card)
        passage(table, card)
        if card.cost:
            moves.cost(table, card)
            at, line = last_line(game := table.game(), type="cost")
            fault = WrongLine("forgotten", "check.old-cost", at, line | {"old": ["9"]})
            yield from right_and_wrong(sources, f"{prefix}after-{slug(name)}", game, [fault])


def _symbols(sources: Sources, prefix: str) -> Iterator[Case]:
    """An old cost has each kind of symbol in the place of each later one."""
    table = moves.set_table(sources)
    for old, new in pairwise([*_SYMBOLS, _SYMBOLS[0]]):
        table.say("cost", table.things[0], {"old": [old], "new": [new], **BY_UNKNOWN})
    game, faults = table.game(), []
    for wrong, right in combinations(_SYMBOLS, 2):
        at, line = last_line(game, old=[right])
        faults.append(WrongLine(slug(f"{wrong} for {right}"), "check.old-cost", at, line | {"old": [wrong]}))
    return right_and_wrong(sources, prefix + "cost", game, faults)


def _digits(sources: Sources, prefix: str) -> Iterator[Case]:
    """The same digits, parted elsewhere."""
    table, (right, wrong) = moves.set_table(sources), ({"power": a, "toughness": b} for a, b in ((1, 11), (11, 1)))
    card = moves.made("card", BATTLEFIELD, pt=right)(table, OWNER)
    table.say("pt", card, {"old": right, "new": right, **BY_UNKNOWN})
    game, faults = table.games()[-1], []
    for type_, check, change in (
        ("pt", "check.old-pt", {"old": wrong}),
        ("keyframe-object", "check.keyframe-object", {"pt": wrong}),
    ):
        at, line = last_line(game, type=type_)
        faults.append(WrongLine(f"in-{type_}", check, at, line | change))
    return right_and_wrong(sources, prefix + "parted", game, faults)


def _capitals(sources: Sources, prefix: str) -> Iterator[Case]:
    """The first and the last capital, and capitals after characters of each length, in a counter's name."""
    names = {"first": "Aa", "last": "aZ", "after-digit": "+1 M", "after-accent": "éM", "after-astral": "\U0001f600M"}
    for event in events_of(sources):
        for key in (it.named_by for it in event.actions("sets") if it.named_by):
            at, line = last_line(game := event.game({key: "a"}), type=event.name)
            faults = [WrongLine(how, "check.counter-case", at, line | {key: name}) for how, name in names.items()]
            yield from right_and_wrong(sources, prefix + event.name, game, faults)
