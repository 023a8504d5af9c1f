"""Games with more of one thing than a byte can count or a fixed array can hold."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from mtgr_conformance.cases.case import Case, FairAnswer
from mtgr_conformance.cases.derived import boards
from mtgr_conformance.cases.derived.boards import ANCHOR, BY_UNKNOWN, OWNER
from mtgr_conformance.cases.derived.faults import WrongLine, right_and_wrong
from mtgr_conformance.cases.derived.near_misses import SYNTAX_CHECK
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.records import BodyLine, Family, GameText, invalid_case, valid_case, without_place
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.twins import twin

_MANY = 300
_IDS = [f"#{number}" for number in range(2, _MANY + 2)]
_ENTRY_CHECKS = {
    "keyframe-player": "check.keyframe-player",
    "keyframe-object": "check.keyframe-object",
    "stack-spell": "check.stack-entry",
}
_DEPTH = 70
"""Past 64, and short of the depth at which nesting is open."""
_CHUNK = 2**13
"""A reader that takes text in pieces of any power of two up to this cuts it here."""


def families(sources: Sources) -> Iterator[Family]:
    objects, stack, counters = map(cache, (_objects, _stack, _counters))

    def family(name: str, about: str, covers: str, games: Callable[[Sources], list[GameText | None]]) -> Family:
        label = partial(sources.label, f"derived-size/{name}", about, [covers, "file.game"])
        # A second game is the twin, which is the valid case of `last-of-`.
        return Family(f"derived-size/{name}", lambda: [valid_case(label(), [it for it in games(sources)[:1] if it])])

    yield family("objects", f"{_MANY} objects are listed in order, and every other one moves.", "replay.state", objects)
    yield family(
        "stack", f"{_MANY} spells are on the stack, and the top one has as many choices.", "replay.choices", stack
    )
    yield family("counters", f"An object and a player each have {_MANY} kinds of counter.", "replay.counters", counters)
    yield family("mana", "A pool holds 256 mana of one kind and 65,536 of another.", "replay.pool", _mana)
    yield family(
        "variations",
        f"Variations nest {_DEPTH} deep, and each goes on after the inner one.",
        "variation.nested",
        _variations,
    )
    yield family(
        "tags", f"A game has {_MANY} more tags, whose names are not in the order of their numbers.", "tag.order", _tags
    )
    yield family("lines", "A game has more than 65,536 lines.", "file.escape", lambda sources: [_long(sources)])
    for name, games in (("objects", objects), ("stack", stack), ("counters", counters)):
        yield Family(f"derived-size/last-of-{name}", partial(_last_is_wrong, sources, name, games))
    yield Family("derived-size/lines-then-fault", partial(_late_fault, sources))
    for start in ("line", "file"):
        yield Family(f"derived-size/chunks-of-{start}", partial(_across_chunks, sources, start))


def _objects(sources: Sources) -> list[GameText | None]:
    game = boards.board(sources, [])
    events: list[Json] = [{"type": "new-hidden", "id": id_, "owner": OWNER, "zone": "hand"} for id_ in _IDS]
    events += [
        {"type": "move", "object": {"id": id_}, "from": "hand", "to": "exile", **BY_UNKNOWN} for id_ in _IDS[::2]
    ]
    entries = [boards.plain_entry(number, ("exile", "hand")[number % 2], "hidden") for number in range(2, _MANY + 2)]
    game = boards.played(sources, game, events, {"objects": game.state["objects"] + entries})
    return [game, twin(sources, game)]


def _stack(sources: Sources) -> list[GameText | None]:
    choices = [{"kind": "number", "value": number} for number in range(_MANY)]
    events: list[Json] = [
        {"type": "new-card", "id": id_, "name": "Opt", "owner": OWNER, "zone": "stack"} for id_ in _IDS
    ]
    events += [{"type": "choose", "object": {"id": _IDS[-1], "name": "Opt"}, "choice": it} for it in choices]
    spells = [{"id": id_, "name": "Opt"} for id_ in _IDS]
    events += [{"type": "countered", "object": spells[0], **BY_UNKNOWN}, {"type": "resolve", "object": spells[-1]}]
    top, *rest = ({"type": "stack-spell", "object": it, "controller": OWNER} for it in spells[::-1])
    game = boards.played(sources, boards.board(sources, []), events, {"stack": _IDS[::-1]})
    return [game, twin(sources, game, [top | {"choices": choices}, *rest])]


def _counters(sources: Sources) -> list[GameText | None]:
    game, names = boards.board(sources, []), [f"c{number}" for number in range(_MANY)]
    subjects = ({"type": "counters", "object": ANCHOR}, {"type": "player-counters", "player": OWNER})
    events = [it | {"counter": name, "old": 0, "new": 1, **BY_UNKNOWN} for it in subjects for name in names]
    counters = [{"name": name, "count": 1} for name in sorted(names)]
    (anchor,), (first, second) = game.state["objects"], game.state["players"]
    state = {
        "objects": [anchor | {"counters": counters}],
        "players": [first | {"counters": counters + first["counters"]}, second],
    }
    game = boards.played(sources, game, events, state)
    return [game, twin(sources, game)]


def _last_is_wrong(sources: Sources, name: str, games: Callable[[Sources], list[GameText | None]]) -> Iterable[Case]:
    """The last entry of a long block is wrong, or the last item of a long list."""
    if not (game := games(sources)[-1]):
        return []
    faults = []
    for type_, check in _ENTRY_CHECKS.items():
        entries = [(at, without_place(it.json)) for at, it in enumerate(game.body) if it.json["type"] == type_]
        for at, entry in entries[-_MANY:]:
            lists = [key for key, items in entry.items() if isinstance(items, list) and len(items) >= _MANY]
            for key in lists:
                *items, last = entry[key]
                other = {name: it + 1 if isinstance(it, int) else it for name, it in last.items()}
                faults.append(WrongLine(f"{type_}-{key}", check, at, entry | {key: items}))
                faults.append(WrongLine(f"{type_}-{key}-plus-1", check, at, entry | {key: [*items, other]}))
        if len(entries) >= _MANY:
            at, entry = entries[-1]
            faults.append(
                WrongLine(type_, check, at, entry | {"controller" if "controller" in entry else "player": "B"})
            )
    return right_and_wrong(sources, f"derived-size/last-of-{name}", game, faults)


def _mana(sources: Sources) -> list[GameText | None]:
    game, (kind, other, *_) = boards.board(sources, []), sources.spec.words("MANA_KIND")
    changes = [("add", [kind] * 255), ("add", [kind]), ("add", [other] * 2**16), ("pay", [other])]
    events = [{"type": verb, "player": OWNER, "mana": mana, **BY_UNKNOWN} for verb, mana in changes]
    first, second = game.state["players"]
    return [
        boards.played(
            sources, game, events, {"players": [first | {"pool": [kind] * 256 + [other] * (2**16 - 1)}, second]}
        )
    ]


def _variations(sources: Sources) -> list[GameText | None]:
    *start, last = sources.scene.body
    depth = last.json["depth"]
    event = {"type": "life", "player": OWNER, "old": 1, "new": 2, **BY_UNKNOWN}
    text, lines = sources.writer.statement(event), list[BodyLine]()
    for level in reversed(range(depth, depth + _DEPTH)):
        lines = sources.variation(level, [*lines, sources.line(None, level + 1, text, event)])
    return [sources.scene.spliced(len(start) + 1, len(start) + 1, [*lines, last])]


def _tags(sources: Sources) -> list[GameText | None]:
    return [sources.tagged(sources.scene, {f"X{number}": str(number) for number in range(_MANY)})]


def _long(sources: Sources) -> GameText:
    last = len(sources.scene.body) - 1
    return sources.scene.spliced(last, last, [BodyLine(sources.escape_mark, {})] * 2**16)


def _late_fault(sources: Sources) -> Iterator[Case]:
    game = _long(sources)
    *start, last = game.body
    label = sources.label(
        "derived-size/lines-then-fault", "A fault is at a line past 65,536.", ["line.spacing", "file.game"]
    )
    line = game.number(len(start))
    game = game._replace(body=[*start, BodyLine(last.text + " ", {})])
    yield invalid_case(label, [game], line, "derived-size/lines", [FairAnswer(line, SYNTAX_CHECK)], parses=False)


def _across_chunks(sources: Sources, start: str) -> Iterator[Case]:
    """A character, or a letter and a mark that compose, on both sides of a cut that is counted from that start."""
    scene, name = sources.scene, f"derived-size/chunks-of-{start}"
    *lines, last = scene.body
    before = len("\n".join(scene.lines()[:-1]) if start == "file" else last.text) - len(sources.gap["reason"]) - 1

    def game(across: str) -> GameText:
        reason = "a" * (_CHUNK - before - 1) + across
        return scene._replace(body=[*lines, sources.written_line(last.time, 1, sources.gap | {"reason": reason}, True)])

    about = f"The first byte of a character is byte {_CHUNK:,} of its {start}."
    yield valid_case(sources.label(name, about, ["file.utf8"]), [game("\U00020000")])
    about = f"A letter is byte {_CHUNK:,} of its {start}, and a mark that composes with it follows."
    label, line = sources.label(f"{name}-decomposed", about, ["file.normal-form"]), scene.number(len(lines))
    yield invalid_case(label, [game("e\u0301")], line, name, [FairAnswer(line, SYNTAX_CHECK)], parses=False)
