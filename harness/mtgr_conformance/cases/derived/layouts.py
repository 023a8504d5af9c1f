"""A game with each kind of line under each parent, and each of its lines wrongly placed, timed or padded. Also tags."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from mtgr_conformance.cases.case import Case, FairAnswer
from mtgr_conformance.cases.derived import boards
from mtgr_conformance.cases.derived.boards import ANCHOR, OWNER, STACK
from mtgr_conformance.cases.derived.near_misses import SYNTAX_CHECK
from mtgr_conformance.cases.derived.records import BodyLine, Family, GameText, invalid_case, valid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import slug
from mtgr_conformance.cases.derived.twins import Lines, keyframe, turn
from mtgr_conformance.spec.writing import write_milliseconds

_TOPIC = "derived-layout/"
_FILLERS = ("escape-line", "variation", "extension", "gap")
_NO_FILLER_AMONG = ("keyframe", "stack")
"""An extension or a variation among their entries is an open point."""
_SEPARATORS = {
    "none": "",
    "two-spaces": "  ",
    "line-feed": "\n",
    "wide-space": "\xa0",
    "comma": ",",
    "comma-space": ", ",
}
_COMMON_START = "A" * 300


class Misplaced(NamedTuple):
    """Another text for one line."""

    how: str
    requirement: str
    text: str
    parses: bool = False
    also: tuple[FairAnswer, ...] = ()


def families(sources: Sources) -> Iterator[Family]:
    for filler in _FILLERS:
        yield Family(f"{_TOPIC}{filler}", partial(_cases, sources, filler))
    yield Family(f"{_TOPIC}tags", partial(_tags, sources))
    yield Family(f"{_TOPIC}waivers", partial(_waivers, sources))


def _outline(sources: Sources) -> GameText:
    state = sources.scene.state | {"turn": 1, "active": OWNER}
    spell = {"type": "new-card", **ANCHOR, "owner": OWNER, "zone": STACK}
    passing = {"type": "pass", "player": OWNER}
    lines: Lines = [
        (0, {"type": "deck", "player": OWNER}),
        (1, {"type": "deck-entry", "board": "main", "count": 1, "name": boards.NAME}),
        (0, {"type": "pregame"}),
        *keyframe(state),
        (1, passing),
        *keyframe(state),
        (1, passing),
        *turn(state),
        (2, spell),
        (2, {"type": "priority", "player": OWNER}),
        (3, {"type": "stack"}),
        (4, {"type": "stack-spell", "object": ANCHOR, "controller": OWNER}),
        (2, passing),
        (1, {"type": "step", "step": "upkeep"}),
        (2, sources.gap),
    ]
    body = [BodyLine("", {"depth": depth, **line}) for depth, line in lines]
    return sources.scene._replace(body=body, state=state | {"stack": [ANCHOR["id"]]})


def _filled(sources: Sources, filler: str) -> GameText:
    """With the filler before each line that may have one. Each line is a second later than the one before."""
    game, body = _outline(sources), list[BodyLine]()
    lines: Lines = [(it.json.pop("depth"), it.json) for it in game.body]
    events = [it.type for it in sources.spec.statements.values() if it.group == "event"]
    parents: dict[int, str] = {}

    def play(depth: int, line: dict[str, object]) -> BodyLine:
        return sources.written_line(write_milliseconds(1000 * len(body)), depth, line)

    for at, (depth, line) in enumerate(lines):
        is_free = at and parents.get(depth - 1) not in _NO_FILLER_AMONG
        is_free = is_free and not (line["type"] == "keyframe" and lines[at - 1][0] < depth)
        added: list[BodyLine] = []
        if filler == "escape-line" and at:
            added = [BodyLine(sources.escape_mark, {})]
        elif filler == "variation" and is_free:
            end = next((it for it in range(at + 1, len(lines)) if lines[it][0] <= depth), len(lines))
            # The lines of a turn are imagined by themselves.
            copied = lines[at : end if line["type"] in ("priority", *_NO_FILLER_AMONG) else at + 1]
            imagined = [sources.line(None, it + 1, sources.writer.statement(fields), fields) for it, fields in copied]
            added = sources.variation(depth, imagined)
        elif filler == "extension" and is_free:
            added = [play(depth, sources.extension)]
        elif filler == "gap" and at and lines[at - 1][1]["type"] in events and lines[at - 1][0] >= depth:
            added = [play(lines[at - 1][0], sources.gap)]
        body += added
        body.append(play(depth, line)._replace(in_focus=bool(added)))
        parents[depth] = line["type"]
    return game._replace(body=body)


def _cases(sources: Sources, filler: str) -> Iterator[Case]:
    name, game, cases = _TOPIC + filler, _filled(sources, filler), dict[str, Case]()
    about = f"Each kind of line stands after {'an' if filler[0] == 'e' else 'a'} {filler.replace('-', ' ')}."
    yield valid_case(sources.label(name, about, ["line.form", "check.time-order"]), [game])
    for at, line in enumerate(game.body):
        depth, number = line.json.get("depth"), game.number(at)
        place = "escape-line" if depth is None else f"{line.json['type']}-at-{depth}"
        for fault in _misplaced(sources, game, at):
            about = f"As {name}, with a wrong line: {place.replace('-', ' ')}, {fault.how.replace('-', ' ')}."
            label = sources.label(f"{name}-{place}-{fault.how}", about, [fault.requirement])
            if label.id not in cases:
                wrong = game.spliced(at, at + 1, [BodyLine(fault.text, {})])
                fair = [FairAnswer(number, SYNTAX_CHECK), *fault.also]
                cases[label.id] = invalid_case(label, [wrong], number, name, fair, fault.parses)
    yield from cases.values()


def _misplaced(sources: Sources, game: GameText, at: int) -> Iterator[Misplaced]:
    line, above = game.body[at], [it.json for it in game.body[:at] if it.json]
    if not line.json:
        yield Misplaced("indented", "file.escape", sources.indent + line.text)
        return
    depth, now = line.json["depth"], max((it.get("ms", 0) for it in above), default=0)

    def text(time: str, depth: int) -> str:
        return f"{time} {sources.indent * depth}{line.statement}"

    is_after_leaf = above and above[-1]["type"] not in (*sources.spec.nesting, "variation-open")
    if line.in_focus and now:
        yield Misplaced("earlier", "check.time-order", text(write_milliseconds(now - 1), depth), parses=True)
    if line.in_focus and is_after_leaf and above[-1]["depth"] == depth:
        yield Misplaced("deeper", "line.form", text(line.time, depth + 1))
    if "ms" not in line.json:
        yield Misplaced("with-a-time", "variation.no-time", text(write_milliseconds(now), depth))
    elif line.in_focus and "ms" not in above[-1]:
        yield Misplaced("with-no-time", "variation.no-time", text(sources.no_time, depth))
    if line.json["type"] == "variation-close":
        # Its `(` is then never closed, which a validator may report instead.
        unclosed = (FairAnswer(None, sources.spec.checks["check.variation-closed"].number),)
        if depth:
            yield Misplaced("shallower", "variation.brackets", text(line.time, depth - 1), also=unclosed)
        if is_after_leaf and above[-1]["depth"] == depth + 1:
            yield Misplaced("deeper", "variation.brackets", text(line.time, depth + 1), also=unclosed)


def _tags(sources: Sources) -> Iterator[Case]:
    """The free tags are empty, which code may take for absent, and two names differ only at their ends."""
    name, required = f"{_TOPIC}tags", sources.spec.setting("first_tags")
    game = sources.tagged(
        sources.scene, dict.fromkeys([*sources.free_tags, _COMMON_START + "b", _COMMON_START + "c"], "")
    )
    about = "The free tags are empty, and two names have their first 300 characters in common."
    yield valid_case(sources.label(name, about, ["tag.order", "tag.once"]), [game])
    last = _COMMON_START + "c"
    for at, tag in enumerate(required):
        yield _wrong_tag(sources, name, game, last, Misplaced(f"{slug(tag)}-again", "tag.once", game.tag_lines[at]))
    early = Misplaced("out-of-order", "tag.order", sources.writer.tag(_COMMON_START + "a", ""))
    yield _wrong_tag(sources, name, game, last, early)


def _waivers(sources: Sources) -> Iterator[Case]:
    """In each tag, two words with what a loose split takes for one space."""
    name, check, rule = f"{_TOPIC}waivers", "check.waiver-words", sources.spec.holder("waiver_tags").data
    words = sources.spec.words(rule["defines"])
    lists = {tag: words[2 * at : 2 * at + 2] for at, tag in enumerate(rule["waiver_tags"])}
    game = sources.tagged(sources.scene, {tag: " ".join(it) for tag, it in lists.items()})
    yield valid_case(sources.label(name, "Each tag of waivers has two words.", [check]), [game])
    for tag, (how, separator) in product(lists, _SEPARATORS.items()):
        text = sources.writer.tag(tag, separator.join(lists[tag]))
        yield _wrong_tag(sources, name, game, tag, Misplaced(f"{slug(tag)}-parted-by-{how}", check, text, parses=True))


def _wrong_tag(sources: Sources, name: str, game: GameText, tag: str, fault: Misplaced) -> Case:
    at = game.tag_lines.index(sources.writer.tag(tag, game.tags[tag]))
    about = f"As {name}, with a wrong tag: {fault.how.replace('-', ' ')}."
    label = sources.label(f"{name}-{fault.how}", about, [fault.requirement])
    wrong = game._replace(tag_lines=[*game.tag_lines[:at], fault.text, *game.tag_lines[at + 1 :]])
    return invalid_case(label, [wrong], at + 1, name, [FairAnswer(at + 1, SYNTAX_CHECK)], fault.parses)
