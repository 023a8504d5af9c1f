"""Reads a file: its games, the tags of each, and what stands between them."""

from collections.abc import Callable
from functools import cache
from typing import Any

from mtgr_conformance.problems import Problem, RecordError
from mtgr_conformance.reference.body import VERSION_LINE, BodyReader, next_game_starts
from mtgr_conformance.reference.decoding import check_characters, decode, has_bad_character
from mtgr_conformance.reference.diagnosis import diagnose_tag
from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.matcher import Fields
from mtgr_conformance.reference.memory import Memory
from mtgr_conformance.reference.record import SYNTAX_PROBLEM_LIMIT, Game, Record, TooManyProblemsError
from mtgr_conformance.reference.values import one_of, quoted
from mtgr_conformance.spec import VERSION_TAG, Spec
from mtgr_conformance.text import did_you_mean

_TagLines = list[tuple[str | None, int]]
"""The name of each tag, or None for a line that is none, with the line's number."""


class Parser:
    def __init__(self, spec: Spec, load_other: Callable[[str], Spec] | None = None) -> None:
        """With `load_other`, each game is read by the version in its own tag. Without, there is one version."""
        self.memory = Memory(1_000_000)
        self.short_memory = Memory(8_000)
        """For the lines that have an ID, which seldom come again in another game, unless both are small."""
        self.language = Language(spec, self.memory, self.short_memory)
        self.versions = spec.versions.names if load_other else (spec.version,)
        self._languages = {spec.version: self.language}
        self._load = cache(load_other) if load_other else None

    def language_of(self, version: str | None) -> Language:
        """For a version that is not known, the default one."""
        if self._load and version in self.versions and version not in self._languages:
            self._languages[version] = Language(self._load(version), self.memory, self.short_memory)
        return self._languages.get(version or "", self.language)

    def forget(self) -> None:
        self.memory.forget()
        self.short_memory.forget()

    def read(self, data: bytes) -> Record:
        record = decode(self.language.spec, data)
        index = 0
        problems: dict[int, Problem] = {}
        has_bad: dict[Language, bool] = {}
        while index < len(record.text) and not record.stopped:
            index = self._read_game(record, index, has_bad)
            if found := record.games[-1].problems:
                problems = found | problems
            record.stopped |= len(problems) >= SYNTAX_PROBLEM_LIMIT and index < len(record.text)
        if any(problem.requirement == "file.line-end" for problem in record.saving):
            problems = {line: it for line, it in problems.items() if line < len(record.text)}  # The cut explains it.
        record.problems = sorted([*record.saving, *problems.values()], key=lambda problem: problem.line or 0)
        self.memory.count(len(data))
        self.short_memory.count(len(data))
        return record

    def parse(self, data: bytes) -> dict[str, Any]:
        """The document, whose equal lines share their values. Raises RecordError if the record does not parse."""
        record = self.read(data)
        if record.problems:
            raise RecordError(record.problems)
        return {"games": [game.to_json() for game in record.games]}

    def _read_game(self, record: Record, start: int, has_bad: dict[Language, bool]) -> int:
        """Read from the line at index `start` to the next game, and give the index of that.

        `has_bad` keeps, for each version, whether the record has a character that it does not allow.
        """
        text = record.text
        index = next((at for at in range(start, len(text)) if text[at]), len(text))
        # After a game that was cut short, the tag may stand at the end of that game's last line.
        version = VERSION_LINE.search(text[index]) if index < len(text) else None
        game = Game(self.language_of(version and version[1]), text, start + 1, len(text))
        record.games.append(game)
        if index > start:
            game.fault(start + 1, "file.games", "expected a game's first tag, found an empty line")
        if index == len(text):
            return index
        if version and version.span() == (0, len(text[index])) and self._refuses(game, version[1], index + 1):
            return self._skip_game(game, index)
        try:
            index = _read_tags(game, index, cut_from_last=bool(start and text[start - 1]))
            if game.last_line == len(text) and index < len(text):
                index = BodyReader(game).read(index)
                index = _skip_to_next_game(game, index) if game.result else index
        except TooManyProblemsError:
            record.stopped = True
            game.last_line = max(game.problems)
        if game.language not in has_bad:
            has_bad[game.language] = has_bad_character(game.spec, record)
        if has_bad[game.language]:
            check_characters(game)
        return index

    def _refuses(self, game: Game, version: str, number: int) -> bool:
        """Of an unknown version nothing else is known, so it is the game's one problem."""
        for rule in game.spec.having("names_version"):
            if not game.language.matches(rule.data["defines"], version):
                known = one_of([quoted(name) for name in self.versions])
                game.fault(number, rule.id, f"expected a known version of the format, {known}; found {quoted(version)}")
        return number in game.problems

    def _skip_game(self, game: Game, index: int) -> int:
        text = game.text
        starts = (at for at in range(index + 1, len(text)) if not text[at - 1] and VERSION_LINE.fullmatch(text[at]))
        game.last_line = next(starts, len(text))
        return game.last_line


def _skip_to_next_game(game: Game, index: int) -> int:
    """What stands straight after the result line counts as a problem of this game."""
    text = game.text
    game.last_line = min(index + 1, len(text))
    if index == len(text) or not text[index]:
        return game.last_line
    cause = "the game ended at the result line above; expected an empty line or the end of the file"
    game.fault(index + 1, "file.games", cause)
    return next((at for at in range(index, len(text)) if text[at].startswith("[")), len(text))


def _read_tags(game: Game, start: int, cut_from_last: bool) -> int:
    """Read through the empty line after the tags, and give the index of the body."""
    text, language = game.text, game.language
    found: _TagLines = []
    for index in range(start, len(text)):
        line, number = text[index], index + 1
        if len(game.problems) >= SYNTAX_PROBLEM_LIMIT:
            raise TooManyProblemsError
        if VERSION_TAG not in line and (tag := language.read_tag(line)):  # The rest is for the first and the last.
            found.append((_add_tag(game, tag, number), number))
            continue
        if index == start and cut_from_last and next_game_starts(game, index):
            line = line[line.rindex(f"[{VERSION_TAG} ") :]
        if not line and not (number < len(text) and text[number].startswith("[")):
            if number == len(text) and game.tags:
                game.fault(number, "file.game", "the file ends before the game's body")
            index += 1
            break
        if not line.startswith("[") and language.is_time(line.partition(" ")[0]):
            if found:
                game.fault(number, "file.game", "expected an empty line between the tags and the body")
            break
        if len(found) > 1 and next_game_starts(game, index):
            game.fault(number, "file.game", "the game is cut short among its tags, and the next one starts here")
            game.last_line = index
            _check_tags(game, found, whole=False)
            return index
        if not line:
            if not next_game_starts(game, number):
                game.fault(number + 1, "file.game", "a tag after an empty line; the tags stand together")
        elif line.startswith(language.escape_mark):
            game.fault(number, "file.escape", "an escape line cannot stand among the tags")
        elif tag := language.read_tag(line):
            found.append((_add_tag(game, tag, number), number))
        else:
            game.fault(number, *diagnose_tag(language, line))
            found.append((None, number))
    else:
        game.fault(len(text), "file.game", "the file ends among the tags")
        return len(text)
    _check_tags(game, found, whole=True)
    return index


def _add_tag(game: Game, tag: Fields, number: int) -> str:
    name: str = tag.get("name", "")
    if game.tag_lines.setdefault(name, number) != number:
        game.fault(number, "tag.once", f"the tag {name} is repeated; it first stands on line {game.tag_lines[name]}")
    game.tags[name] = tag.get("value", "")
    return name


def _check_tags(game: Game, found: _TagLines, whole: bool) -> None:
    tags, sound = tuple(game.tags.items()), game.language.sound_tags
    if whole and not game.problems and tags in sound:
        return
    _check_order(game, [(name, number) for name, number in found if not name or game.tag_lines[name] == number], whole)
    for rule in game.spec.having("tag"):
        name = rule.data["tag"]
        if rule.kind == "tag" and name in game.tags and (wanted := _wanted_value(game, rule.data, game.tags[name])):
            cause = f"the tag {name}: expected {wanted}, found {quoted(game.tags[name])}"
            game.fault(game.tag_lines[name], rule.id, cause)
    if whole and not game.problems:
        sound[tags] = None


def _check_order(game: Game, found: _TagLines, whole: bool) -> None:
    rule = game.spec.holder("first_tags")
    required = rule.data["first_tags"]
    for wanted, (name, number) in zip(required, found, strict=False):
        if name is None and wanted in game.tags:
            return  # A stray line, already reported, has shifted the rest.
        if name not in (wanted, None):
            hint = did_you_mean(name or "", [wanted]) if wanted not in game.tags else ""
            game.fault(number, rule.id, f"expected the tag {wanted}, found {name}{hint}")
            return
    if len(found) < len(required) and whole:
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
