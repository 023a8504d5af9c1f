"""Changes that keep a game's meaning: a valid game stays valid, and an invalid one keeps its fault."""

import re
from typing import NamedTuple

from mtgr_conformance.generate.builder import RecordBuilder, lines_of
from mtgr_conformance.generate.grammar import cause_kind
from mtgr_conformance.generate.phrases import joined, text_of
from mtgr_conformance.generate.values import spellings
from mtgr_conformance.reference.record import Game, Line
from mtgr_conformance.spec import lexer
from mtgr_conformance.spec.writing import body_line, variation_lines

CHANGES = "other names, the players swapped, needless waivers, notes, and lines that change nothing"
_AFTER_EACH_CAPITAL = '; \\"é\U0001f600\\\\'
"""As a string spells it, with an escaped quote and an escaped backslash."""
_NOTE = 'a "b; c -> d by #99 $1 {e\\'


class Changed(NamedTuple):
    lines: list[str]
    places: list[range]
    """For each line of the original, in order: the numbers of the lines put in before it, and then its own."""


def changed(builder: RecordBuilder, data: bytes) -> Changed:
    """A record that parses, with every change made to each of its games."""
    groups = [[line] for line in lines_of(data)]
    for game in builder.reference.parser.read(data).games:
        for number, lines in _changed_tags(builder, game).items():
            groups[number - 1] = lines
        for line in game.body:
            groups[line.number - 1] = _changed_line(builder, game, line)
    lines, places = [], []
    for group in groups:
        places.append(range(len(lines) + 1, len(lines) + len(group) + 1))
        lines += group
    return Changed(lines, places)


def _renamed(text: str) -> str:
    """Every capital changes in the same way, so names keep their equality, their parts and their order."""
    for found in reversed(list(lexer.free_texts(text))):
        if found[0].startswith('"'):
            string = re.sub("[A-Z]", lambda capital: capital[0] + _AFTER_EACH_CAPITAL, found[0])
            text = text[: found.start()] + string + text[found.end() :]
    return text


def _changed_tags(builder: RecordBuilder, game: Game) -> dict[int, list[str]]:
    """By number, the lines that replace the tags and the result line."""
    spec, write = builder.spec, builder.writer.tag
    viewer = spec.holder("same_as_one_of").data
    first, second = viewer["same_as_one_of"]
    names = {first: game.tags[second], second: game.tags[first], viewer["tag"]: game.tags[viewer["tag"]]}
    lines = {game.tag_lines[tag]: [_renamed(write(tag, name))] for tag, name in names.items()}
    lines[game.tag_lines[builder.result_tag]] = [write(builder.result_tag, _mirrored(game.tags[builder.result_tag]))]
    lines[game.result_line] = [_mirrored(game.result)]
    # The optional tags have a fixed order, so a waiver is added only to a game that has none of them.
    waivers = spec.holder("waiver_tags").data
    needless = set(spec.words(waivers["defines"])) - {check.waived_by for check in spec.checks.values()}
    if needless and list(game.tags) == list(spec.setting("first_tags")):
        words = " ".join(word for word in spec.words(waivers["defines"]) if word in needless)
        lines[max(game.tag_lines.values()) + 1] = [write(waivers["waiver_tags"][0], words), ""]
    return lines


def _mirrored(result: str) -> str:
    return "-".join(reversed(result.split("-")))


def _changed_line(builder: RecordBuilder, game: Game, line: Line) -> list[str]:
    """An event gets notes. Before it come an escape line, a variation that repeats it, and an extension."""
    spec, text = builder.spec, _renamed(game.text[line.number - 1])
    if line.ms is None or line.statement.group != "event":
        return [text]
    time, _, words = text.partition(" ")
    return [
        f"{spec.setting('escape_mark')} {_NOTE}",
        *variation_lines(spec, line.depth, [(0, words.lstrip(" "))]),
        *(body_line(spec, time, line.depth, builder.plainest_text(name)) for name in spec.setting("anywhere")),
        text + _notes(builder, line),
    ]


def _notes(builder: RecordBuilder, line: Line) -> str:
    """Every kind of note, with awkward text, unless the line already has a note."""
    parts = builder.grammar.ending_parts(line.statement.name)
    notes = joined(part[1] for part in parts if len(part) > 1 and not cause_kind(part[1]))
    if not notes or any(key in line.fields for token in notes for key in token.keys):
        return ""
    awkward = (token.respelt(texts[0]) if (texts := spellings(token.node, [_NOTE])) else token for token in notes)
    return " " + text_of(awkward)
