"""Reads a file: its games, and what stands between them."""

from mtgr_conformance.reference.body import BodyReader
from mtgr_conformance.reference.decoding import Decoder
from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.record import Game, Record, TooManyProblemsError
from mtgr_conformance.reference.steps import implements
from mtgr_conformance.reference.tags import TagReader
from mtgr_conformance.spec import Spec


class Parser:
    def __init__(self, spec: Spec) -> None:
        self.language = Language(spec)
        self._tags = TagReader(self.language)
        self._decoder = Decoder(spec)

    def read(self, data: bytes, share: bool = True) -> Record:
        """With `share`, equal lines share their values, which is faster but unfit to hand to a caller."""
        record = Record(self.language.spec)
        if self._decoder.decode(data, record):
            try:
                self._read_games(record, BodyReader(self.language, record, share))
            except TooManyProblemsError:
                record.games.pop()
                record.stopped = True
        # A line with several faults is reported for the first found, which is the plainest.
        first = {problem.line: problem for problem in reversed(record.problems)}
        record.problems = sorted(first.values(), key=lambda problem: problem.line or 0)
        return record

    @implements("open.empty-file", "open.blank-line-at-end")
    def _read_games(self, record: Record, body: BodyReader) -> None:
        text = record.text
        if not text:
            record.fault(1, "file.games", "the file is empty")
            record.touch(1, "open.empty-file")
        index = 0
        while index < len(text):
            game = Game(text, index + 1, len(text))
            record.games.append(game)
            index = self._skip_empty_lines(record, index)
            index = self._tags.read(record, game, index) if index < len(text) else index
            index = body.read(game, index) if index < len(text) else self._cut_short(record, index)
            # What stands straight after the result line counts as a problem of this game.
            game.last_line = index + 1
            index = self._skip_to_next_game(record, index)

    def _skip_empty_lines(self, record: Record, index: int) -> int:
        if not record.text[index]:
            record.fault(index + 1, "file.games", "expected a game's first tag, found an empty line")
        start = index
        while index < len(record.text) and not record.text[index]:
            index += 1
        if index == len(record.text):
            record.touch(start + 1, "open.blank-line-at-end" if start else "open.empty-file")
        return index

    def _cut_short(self, record: Record, index: int) -> int:
        if record.games[-1].tags:
            record.fault(index, "file.game", "the file ends before the game's body")
        return index

    def _skip_to_next_game(self, record: Record, index: int) -> int:
        text = record.text
        if index < len(text) and text[index]:
            cause = "the game ended at the result line above; expected an empty line or the end of the file"
            record.fault(index + 1, "file.games", cause)
            while index < len(text) and not text[index].startswith("["):
                index += 1
            return index
        if index + 1 == len(text):
            record.touch(index + 1, "open.blank-line-at-end")
        return min(index + 1, len(text))
