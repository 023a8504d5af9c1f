"""A game with each kind of line under each parent, and each of its lines wrongly placed, timed or padded. Also tags."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from mtgr_conformance.cases.case import Case, FairAnswer
from mtgr_conformance.cases.derived import boards
from mtgr_conformance.cases.derived.boards import ANCHOR, OWNER, STACK
from mtgr_conformance.cases.derived.near_misses import SYNTAX_CHECK, bad_numbers
from mtgr_conformance.cases.derived.phrases import Json, text_of
from mtgr_conformance.cases.derived.records import BodyLine, Family, GameText, invalid_case, valid_case
from mtgr_conformance.cases.derived.refusals import Refusals
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import slug
from mtgr_conformance.cases.derived.twins import Lines, keyframe, turn
from mtgr_conformance.spec import VERSION_TAG
from mtgr_conformance.spec.writing import write_milliseconds

_TOPIC = "derived-layout/"
_FILLERS = ("escape-line", "variation", "nested-variation", "extension", "gap")
_NO_FILLER_AMONG = ("keyframe", "stack")
"""An extension or a variation among their entries is an open point."""
_PASS: Json = {"type": "pass", "player": OWNER}
_SEPARATORS = {
    "none": "",
    "two-spaces": "  ",
    "line-feed": "\n",
    "wide-space": "\xa0",
    "comma": ",",
    "comma-space": ", ",
}
_NOTES = {"a-nag": " $1", "a-brace-comment": " {a}", "a-line-comment": " ;a", "a-space": " "}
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
    yield Family(f"{_TOPIC}spelling", partial(_tag_spellings, sources))
    yield Family(f"{_TOPIC}waivers", partial(_waivers, sources))
    yield Family(f"{_TOPIC}games", partial(_between_games, sources))


def _outline(state: Json, gap: Json) -> Lines:
    spell = {"type": "new-card", **ANCHOR, "owner": OWNER, "zone": STACK}
    return [
        (0, {"type": "deck", "player": OWNER}),
        (1, {"type": "deck-entry", "board": "main", "count": 1, "name": boards.NAME}),
        (0, {"type": "pregame"}),
        *keyframe(state),
        (1, _PASS),
        *keyframe(state),
        (1, _PASS),
        *turn(state),
        (2, spell),
        (2, {"type": "priority", "player": OWNER}),
        (3, {"type": "stack"}),
        (4, {"type": "stack-spell", "object": ANCHOR, "controller": OWNER}),
        (2, _PASS),
        (1, {"type": "step", "step": "upkeep"}),
        (2, gap),
    ]


def _filled(sources: Sources, filler: str) -> GameText:
    """With the filler before each line that may have one. Each line is a second later than the one before."""
    state: Json = sources.scene.state | {"turn": 1, "active": OWNER}
    lines, body = _outline(state, sources.gap), list[BodyLine]()
    events = [it.type for it in sources.spec.statements.values() if it.group == "event"]
    parents: dict[int, str] = {}

    def played(depth: int, line: Json) -> BodyLine:
        return sources.written_line(write_milliseconds(1000 * len(body)), depth, line)

    def imagined(copied: Lines) -> list[BodyLine]:
        levels = 2 if filler == "nested-variation" else 1
        inner = [sources.line(None, depth + levels, sources.writer.statement(line), line) for depth, line in copied]
        for level in reversed(range(levels)):
            inner = sources.variation(copied[0][0] + level, inner)
        return inner

    body.append(played(*lines[0]))
    for at, ((above, before), (depth, line)) in enumerate(pairwise(lines), 1):
        parents[above], size = before["type"], len(body)
        is_free = parents.get(depth - 1) not in _NO_FILLER_AMONG and (line["type"] != "keyframe" or above >= depth)
        if filler == "escape-line":
            body.append(BodyLine(sources.escape_mark, {}))
        elif filler.endswith("variation") and is_free:
            # After the last child too, where a `)` that is too shallow would not spoil the next line.
            body += imagined([(above, before)]) if above > depth and parents[above - 1] not in _NO_FILLER_AMONG else []
            end = next((it for it in range(at + 1, len(lines)) if lines[it][0] <= depth), len(lines))
            body += imagined(lines[at : end if line["type"] in ("priority", *_NO_FILLER_AMONG) else at + 1])
        elif filler == "extension" and is_free:
            body.append(played(depth, sources.extension))
        elif filler == "gap" and before["type"] in events and above >= depth:
            body.append(played(above, sources.gap))
        body.append(played(depth, line)._replace(in_focus=len(body) > size))
    return sources.scene._replace(body=body, state=state | {"stack": [ANCHOR["id"]]})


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
        yield Misplaced("deeper", "nest.leaf", text(line.time, depth + 1))
        # The filler has closed the block above it, so the block's last line may not stand again.
        earlier = next(it for it in game.body[max(at - 2, 0) :: -1] if "ms" in it.json)
        if earlier.json["depth"] > depth:
            again = f"{line.time} {sources.indent * earlier.json['depth']}{earlier.statement}"
            yield Misplaced("in-a-closed-block", "nest.leaf", again)
    if "ms" not in line.json:
        yield Misplaced("with-a-time", "variation.no-time", text(write_milliseconds(now), depth))
    elif line.in_focus and "ms" not in above[-1]:
        yield Misplaced("with-no-time", "variation.no-time", text(sources.no_time, depth))
    if line.json.items() > {"depth": 2, **_PASS}.items() and above[-1]["type"] == sources.extension["type"]:
        # `derived-bad-shape/under-*` puts a line under the first parent that fits, which is never a step.
        under_a_step = Refusals(sources).under("step")
        for name in sources.spec.statements:
            if not under_a_step.fullmatch(" " + (other := text_of(sources.statements.plainest(name)))):
                yield Misplaced(
                    f"as-{name}",
                    "nest.step",
                    line.text.removesuffix(line.statement) + other,
                )
    if line.json["type"] == "variation-open":
        yield from (Misplaced(f"with-{how}", "variation.brackets", line.text + it) for how, it in _NOTES.items())
    if line.json["type"] == "variation-close":
        # Its `(` is then never closed, which a validator may report instead.
        unclosed = (FairAnswer(None, sources.spec.checks["check.variation-closed"].number),)
        for how, note in _NOTES.items():
            yield Misplaced(f"with-{how}", "variation.brackets", line.text + note, also=unclosed)
        if game.body[at + 1].json["depth"] < depth and game.body[at + 1].json["type"] != "variation-close":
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
    for how, note in _NOTES.items():
        yield _wrong_tag(sources, name, game, last, Misplaced(f"with-{how}", "tag.form", game.tag_lines[-1] + note))


def _tag_spellings(sources: Sources) -> Iterator[Case]:
    """Each sign of a tag doubled and left out, and each number misspelt in a tag whose value is one of a few."""
    name, spec = f"{_TOPIC}spelling", sources.spec
    game = sources.tagged(sources.scene, {"Zz": "a", sources.result_tag: "1-0"})._replace(result="1-0")
    yield valid_case(sources.label(name, "A game with one further tag.", ["tag.form"]), [game])
    for count, sign in enumerate(re.finditer(r"\W", line := game.tag_lines[-1]), 1):
        for how, text in (("doubled", sign[0] * 2), ("left-out", "")):
            wrong = line[: sign.start()] + text + line[sign.end() :]
            yield _wrong_tag(sources, name, game, "Zz", Misplaced(f"sign-{count}-{how}", "tag.form", wrong))
    for rule in (it for it in spec.having("tag") if it.kind == "tag" and "defines" in it.data):
        tag, known = rule.data["tag"], {*spec.words(rule.data["defines"]), *spec.versions.names}
        for how, value in (it for it in bad_numbers(game.tags[tag]) if it[1] not in known):
            fault = Misplaced(f"{slug(tag)}-{how}", rule.id, sources.writer.tag(tag, value))
            case = _wrong_tag(sources, name, game, tag, fault)
            yield replace(case, refuses_version=value) if tag == VERSION_TAG else case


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


def _between_games(sources: Sources) -> Iterator[Case]:
    """A stray line at each side of each game, and a note on its result. Readers differ on which line to blame."""
    name, game = f"{_TOPIC}games", sources.scene
    yield valid_case(sources.label(name, "The same game three times.", ["file.games"]), [game] * 3)
    strays = {"an-escape-line": sources.escape_mark + " a", "a-comment": "; a", "a-space": " ", "a-result": game.result}
    wrongs = {f"after-{how}": game._replace(tag_lines=[it, *game.tag_lines]) for how, it in strays.items()}
    wrongs |= {f"before-{how}": game._replace(result=f"{game.result}\n{it}") for how, it in strays.items()}
    wrongs |= {f"result-with-{how}": game._replace(result=game.result + it) for how, it in _NOTES.items()}
    size = len(game.lines()) + 1
    for (at, which), (how, wrong) in product(enumerate(("first", "second", "last")), wrongs.items()):
        about = f"As {name}, with the {which} game wrong: {how.replace('-', ' ')}."
        label = sources.label(f"{name}-{which}-{how}", about, ["file.games", "file.game"])
        line = at * size + {"after": 1, "before": size, "result": size - 1}[how.partition("-")[0]]
        games = [*[game] * at, wrong, *[game] * (2 - at)]
        yield invalid_case(label, games, line, name, [FairAnswer(None, SYNTAX_CHECK)], parses=False)


def _wrong_tag(sources: Sources, name: str, game: GameText, tag: str, fault: Misplaced) -> Case:
    at = game.tag_lines.index(sources.writer.tag(tag, game.tags[tag]))
    about = f"As {name}, with a wrong tag: {fault.how.replace('-', ' ')}."
    label = sources.label(f"{name}-{fault.how}", about, [fault.requirement])
    wrong = game._replace(tag_lines=[*game.tag_lines[:at], fault.text, *game.tag_lines[at + 1 :]])
    return invalid_case(label, [wrong], at + 1, name, [FairAnswer(at + 1, SYNTAX_CHECK)], fault.parses)
