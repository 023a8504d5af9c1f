"""Reads a file: finds its games, chooses the version of each, and checks what lies between them."""

from collections.abc import Callable
from typing import Any

from mtgr_conformance.problems import Problem, RecordError
from mtgr_conformance.reference.body import BodyReader
from mtgr_conformance.reference.decoding import check_characters, decode
from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.record import SYNTAX_PROBLEM_LIMIT, Game, Record, TooManyProblemsError
from mtgr_conformance.reference.tags import VERSION_LINE, read_tags
from mtgr_conformance.reference.values import one_of, quoted
from mtgr_conformance.spec import Spec

_EMPTY_LINE = "expected a game's first tag, found an empty line"


class Parser:
    def __init__(self, spec: Spec, load_other: Callable[[str], Spec] | None = None) -> None:
        """With `load_other`, each game is read by the version in its own tag. Without it, there is one version."""
        self.language = Language(spec)
        self.versions = spec.versions.names if load_other else (spec.version,)
        self._languages = {spec.version: self.language}
        self._load_other = load_other

    def language_of(self, version: str | None) -> Language:
        """The language of that version, or of the default version if that one is unknown."""
        if self._load_other and version in self.versions and version not in self._languages:
            self._languages[version] = Language(self._load_other(version))
        return self._languages.get(version or "", self.language)

    def parse(self, data: bytes) -> dict[str, Any]:
        """The document, whose equal lines share their values. Raises RecordError if the record does not parse."""
        record = self.read(data)
        if record.problems:
            raise RecordError(record.problems)
        return {"games": [game.to_json() for game in record.games]}

    def read(self, data: bytes) -> Record:
        """Read as much of the record as can be read. The result holds the syntax problems."""
        record = decode(self.language.spec, data)
        text, index = record.text, _skip_header(record)
        by_line: dict[int, Problem] = {}
        while index < len(text) and not record.stopped:
            first = next((later for later in range(index, len(text)) if text[later]), None)
            if first is None:
                record.fault(index + 1, "file.games", _EMPTY_LINE)
                break
            index = self._read_game(record, index, first)
            for number, problem in record.games[-1].problems.items():
                by_line.setdefault(number, problem)
            record.stopped |= len(by_line) >= SYNTAX_PROBLEM_LIMIT and index < len(text)
        if any(problem.requirement == "file.line-end" for problem in record.file_problems):
            by_line.pop(len(text), None)  # That the file is cut short explains any other problem of its last line.
        record.problems = sorted([*record.file_problems, *by_line.values()], key=lambda problem: problem.line or 0)
        return record

    def _read_game(self, record: Record, start: int, first: int) -> int:
        """Read the game that should start at index `start`, and has its first text at `first`.

        Returns the index where the next game should start.
        """
        text = record.text
        version = VERSION_LINE.search(text[first])
        game = Game(self.language_of(version and version[1]), text, first_line=start + 1, last_line=len(text))
        record.games.append(game)
        if first > start:
            game.fault(start + 1, "file.games", _EMPTY_LINE)
        if version and version[0] == text[first] and self._refuses_version(game, version[1], first + 1):
            return _skip_game(game, first)
        index = first
        try:
            index = read_tags(game, first, follows_cut_game=bool(start and text[start - 1]))
            is_cut_short = game.last_line < len(text)
            if not is_cut_short and index < len(text):
                index = BodyReader(game).read(index)
            if game.result:
                index = _read_after_result(game, index)
        except TooManyProblemsError:
            record.stopped = True
            game.last_line = max(game.problems)
        check_characters(game)
        return index

    def _refuses_version(self, game: Game, version: str, number: int) -> bool:
        """Nothing is known about an unknown version, so it is reported as the game's only problem."""
        for rule in game.spec.having("names_version"):
            if not game.language.matches(rule.data["defines"], version):
                known = one_of([quoted(name) for name in self.versions])
                game.fault(number, rule.id, f"expected a known version of the format, {known}; found {quoted(version)}")
        return number in game.problems


def _skip_header(record: Record) -> int:
    """Report any text before the first game as one problem, and return the index where that game starts."""
    text = record.text
    first_tag = next((index for index, line in enumerate(text) if line.startswith("[")), 0)
    header = [line for line in text[:first_tag] if line and not line.startswith(record.spec.setting("escape_mark"))]
    if not header or not VERSION_LINE.fullmatch(text[first_tag]):
        return 0
    record.fault(1, "file.games", f"found text before the first game, which starts on line {first_tag + 1}")
    return first_tag


def _skip_game(game: Game, index: int) -> int:
    text = game.text
    later = range(index + 1, len(text))
    game.last_line = next((at for at in later if not text[at - 1] and VERSION_LINE.fullmatch(text[at])), len(text))
    return game.last_line


def _read_after_result(game: Game, index: int) -> int:
    """A line that is not empty, straight after the result line, is a problem of this game."""
    text = game.text
    game.last_line = min(index + 1, len(text))
    if index == len(text) or not text[index]:
        return game.last_line
    cause = "the game ended at the result line above; expected an empty line or the end of the file"
    game.fault(index + 1, "file.games", cause)
    return next((at for at in range(index, len(text)) if text[at].startswith("[")), len(text))
