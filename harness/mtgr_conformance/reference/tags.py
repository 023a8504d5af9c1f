"""Reads the tags of a game, and checks their order and their values."""

import re
from typing import Any, NamedTuple

from mtgr_conformance.reference.diagnosis import diagnose_tag
from mtgr_conformance.reference.record import Game
from mtgr_conformance.reference.values import one_of, quoted
from mtgr_conformance.spec import VERSION_TAG
from mtgr_conformance.text import did_you_mean

VERSION_LINE = re.compile(rf'\[{VERSION_TAG} "([^"]*)"\]')
_ENDS_WITH_VERSION = re.compile(VERSION_LINE.pattern + "$")


class _TagLine(NamedTuple):
    name: str | None
    """None for a line among the tags that cannot be read."""
    number: int


def next_game_starts(game: Game, index: int) -> bool:
    """Whether the line at `index` ends with a game's first tag, and the next line is its second tag.

    After a game that was cut short in the middle of a line, the first tag is not at the start of its line.
    """
    text = game.text
    if index + 1 >= len(text) or not _ENDS_WITH_VERSION.search(text[index]):
        return False
    return text[index + 1].startswith(f"[{game.spec.setting('first_tags')[1]} ")


def read_tags(game: Game, start: int, follows_cut_game: bool) -> int:
    """Read from index `start` through the empty line after the tags, and return the index of the next line."""
    text, language = game.text, game.language
    found: list[_TagLine] = []
    for index in range(start, len(text)):
        line, number = text[index], index + 1
        game.stop_at_problem_limit()
        if index == start and follows_cut_game and next_game_starts(game, index):
            line = line[line.rindex(f"[{VERSION_TAG} ") :]
        if not line and not (number < len(text) and text[number].startswith("[")):
            if number == len(text) and game.tags:
                game.fault(number, "file.game", "the file ends before the game's body")
            _check_tags(game, found)
            return index + 1
        if not line.startswith("[") and language.is_time(line.partition(" ")[0]):
            if found:
                game.fault(number, "file.game", "expected an empty line between the tags and the body")
            _check_tags(game, found)
            return index
        if len(found) > 1 and next_game_starts(game, index):
            game.fault(number, "file.game", "the game is cut short among its tags, and the next one starts here")
            game.last_line = index
            _check_tags(game, found, is_cut_short=True)
            return index
        if not line:
            if not next_game_starts(game, number):
                game.fault(number + 1, "file.game", "a tag after an empty line; no empty line may come between tags")
        elif line.startswith(language.escape_mark):
            game.fault(number, "file.escape", "an escape line cannot appear among the tags")
        else:
            found.append(_TagLine(_read_tag(game, line, number), number))
    game.fault(len(text), "file.game", "the file ends among the tags")
    return len(text)


def _read_tag(game: Game, line: str, number: int) -> str | None:
    """Add the tag to the game and return its name, or report that the line is not a tag."""
    tag = game.language.read_tag(line)
    if not tag:
        game.fault(number, *diagnose_tag(game.language, line))
        return None
    name: str = tag.get("name", "")
    if game.tag_lines.setdefault(name, number) != number:
        game.fault(number, "tag.once", f"the tag {name} is repeated; it first appears on line {game.tag_lines[name]}")
    game.tags[name] = tag.get("value", "")
    return name


def _check_tags(game: Game, found: list[_TagLine], is_cut_short: bool = False) -> None:
    without_repeats = [tag for tag in found if not tag.name or game.tag_lines[tag.name] == tag.number]
    _check_order(game, without_repeats, is_cut_short)
    for rule in game.spec.having("tag"):
        name = rule.data["tag"]
        if rule.kind == "tag" and name in game.tags and (wanted := _wanted_value(game, rule.data, game.tags[name])):
            cause = f"the tag {name}: expected {wanted}, found {quoted(game.tags[name])}"
            game.fault(game.tag_lines[name], rule.id, cause)


def _check_order(game: Game, found: list[_TagLine], is_cut_short: bool) -> None:
    rule = game.spec.holder("first_tags")
    required = rule.data["first_tags"]
    for wanted, (name, number) in zip(required, found, strict=False):
        if name is None and wanted in game.tags:
            return  # A stray line, already reported, has shifted the rest.
        if name not in (wanted, None):
            hint = did_you_mean(name or "", [wanted]) if wanted not in game.tags else ""
            game.fault(number, rule.id, f"expected the tag {wanted}, found {name}{hint}")
            return
    if len(found) < len(required) and not is_cut_short:
        game.fault(game.first_line, rule.id, f"this game lacks the tag {required[len(found)]}")
    previous = ""
    for name, number in found[len(required) :]:
        if name and name < previous:
            game.fault(number, "tag.order", f"the tag {name} comes before {previous} in ASCII order")
        previous = name or previous


def _wanted_value(game: Game, rule: dict[str, Any], value: str) -> str | None:
    """What the value should have been, if it breaks the rule."""
    tags = game.tags
    if "defines" in rule and not game.language.matches(rule["defines"], value):
        return one_of([quoted(word) for word in rule.get("words", ())]) or rule.get("called", rule["defines"])
    if same := [other for other in rule.get("differs_from", ()) if tags.get(other) == value]:
        return f"a value other than that of {same[0]}"
    others = rule.get("same_as_one_of", [])
    if others and all(other in tags and tags[other] != value for other in others):
        return one_of([quoted(tags[other]) for other in others])
    return None
