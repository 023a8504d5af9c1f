"""Near misses: a record with one small slip in a token, a character, a line or its bytes."""

import re
import unicodedata
from collections.abc import Callable

from mtgr_conformance.generate.chance import Chance
from mtgr_conformance.generate.frame import Frame
from mtgr_conformance.generate.shrink import TOKEN
from mtgr_conformance.generate.tokens import AWKWARD_CHARACTERS

_STRAYS = (
    *AWKWARD_CHARACTERS,
    *"0019_.,+hxPS\t\r\0\x0b\x0c\x1b\x1f\x7f\u0663\uff13\u0301\u200b\u2003\u212a",
    "  ",
    "\\t",
    "\\u0041",
)
_BAD_BYTES = (b"\x80", b"\xc0\xaf", b"\xc3", b"\xe2\x82", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\xff")
_NUMBER = re.compile(rb"[0-9]{1,12}")
_WORD = re.compile(rb"[A-Za-z][A-Za-z\-]*")
_FREE_TEXT = re.compile(r' ["{;]|^%')
_VOCABULARY_LIMIT = 2000

_Edit = Callable[[bytes], bytes]


class NearMisses:
    """It borrows tokens from the records that it has seen, so a word turns up where another statement's belongs."""

    def __init__(self, frame: Frame, chance: Chance) -> None:
        self.frame = frame
        self.chance = chance
        self.tokens: list[bytes] = [b" ?"]
        self.words: list[bytes] = [b"none"]
        self._known: set[bytes] = set()

    def of(self, data: bytes) -> bytes:
        """The slip is mostly in a line beyond the scene. The result may still be valid."""
        chance, lines = self.chance, data.split(b"\n")
        own = self.frame.own_lines(data) if chance.happens(0.9) else []
        at = chance.pick(own[-3:] if chance.happens(0.5) else own) - 1 if own else chance.below(len(lines))
        self._learn(lines[at])
        roll = chance.below(100)
        if roll < 4:
            return self._bytes(data)
        if roll < 18:
            return b"\n".join(self._lines(lines, at))
        edit: _Edit = (
            self._token if roll < 50 else self._word if roll < 62 else self._number if roll < 76 else self._char
        )
        return b"\n".join([*lines[:at], edit(lines[at]), *lines[at + 1 :]])

    def _learn(self, line: bytes) -> None:
        for found, kept in ((TOKEN.findall(line)[2:], self.tokens), (_WORD.findall(line), self.words)):
            for text in found:
                if text not in self._known and len(kept) < _VOCABULARY_LIMIT:
                    self._known.add(text)
                    kept.append(text)

    def _token(self, line: bytes) -> bytes:
        chance, parts = self.chance, TOKEN.findall(line) or [b""]
        at = chance.below(len(parts))
        size, next_size = 1 + chance.below(3), 1 + chance.below(3)
        head, run, tail = parts[:at], parts[at : at + size], parts[at + size :]
        edits = (
            head + tail,
            head + parts[at + 1 :],
            head + run + run + tail,
            head + tail[:next_size] + run + tail[next_size:],
            [*head, chance.pick(self.tokens), *parts[at + 1 :]],
            [*head, b" ?", *parts[at + 1 :]],
            [*head, *run, chance.pick(self.tokens), *tail],
            [*head, parts[at].lstrip(b" "), *parts[at + 1 :]],
            head,
        )
        return b"".join(chance.pick(edits))

    def _word(self, line: bytes) -> bytes:
        def other(word: bytes) -> bytes:
            borrowed = self.chance.pick(self.words)
            return self.chance.pick((borrowed, borrowed, word.capitalize(), word.swapcase(), word[:-1], word + b"s"))

        return self._one_match(_WORD, line, other)

    def _number(self, line: bytes) -> bytes:
        def other(digits: bytes) -> bytes:
            near = (b"%d" % number for number in (int(digits) + 1, abs(int(digits) - 1), 0, 1, 60, 256))
            respelt = (b"0" + digits, b"-" + digits, b"+" + digits, digits + b"0", digits + b".0", digits[1:])
            return self.chance.pick((*near, *respelt, digits + b"e1", b"0x" + digits, digits + b"_0"))

        return self._one_match(_NUMBER, line, other)

    def _one_match(self, pattern: re.Pattern[bytes], line: bytes, edit: _Edit) -> bytes:
        if not (matches := list(pattern.finditer(line))):
            return self._char(line)
        match = self.chance.pick(matches)
        return line[: match.start()] + edit(match[0]) + line[match.end() :]

    def _char(self, line: bytes) -> bytes:
        chance, text = self.chance, line.decode(errors="surrogateescape")
        at = len(text) if chance.happens(0.1) else chance.below(len(text))
        if chance.happens(0.4) and (texts := [found.end() for found in _FREE_TEXT.finditer(text)]):
            at = chance.pick(texts)
            return (text[:at] + chance.pick(_STRAYS) + text[at:]).encode(errors="surrogateescape")
        char = text[at : at + 1]
        neighbour = chr(ord(char) + chance.pick((-1, 1))) if " " < char < "~" else ""
        stray = chance.pick(_STRAYS)
        edited = chance.pick(("", char * 2, neighbour, stray, stray + char, stray + char))
        return (text[:at] + edited + text[at + 1 :]).encode(errors="surrogateescape")

    def _lines(self, lines: list[bytes], at: int) -> list[bytes]:
        language, line = self.frame.language, lines[at]
        head, tail = lines[:at], lines[at + 1 :]
        time, _, rest = line.partition(b" ")
        indent, no_time = b" " * language.indent, language.no_time.encode()
        other_time = b"0:00" if time == no_time else no_time
        between = (b"", b" ", language.escape_mark.encode() + b" note", self.chance.pick(lines))
        edits = (
            head + tail,
            [*head, line, line, *tail],
            [*head, *tail[:1], line, *tail[1:]],
            [*head, b"".join([line, *tail[:1]]), *tail[1:]],
            [*head, time + b" " + indent + rest, *tail],
            [*head, time + b" " + rest.removeprefix(indent), *tail],
            [*head, line, time + b" " + indent + rest, *tail],
            [*head, other_time + b" " + rest, *tail],
            *([*head, extra, line, *tail] for extra in between),
        )
        return self.chance.pick(edits)

    def _bytes(self, data: bytes) -> bytes:
        at, text = self.chance.below(len(data)), data.decode(errors="replace")
        quote = data.find(b'"', at) + 1
        edits = (
            data[:at],
            data[:-1],
            data[:quote] + self.chance.pick(_BAD_BYTES) + data[quote:],
            data[:quote] + unicodedata.normalize("NFD", "é").encode() + data[quote:],
            data.replace(b"\n", b"\r\n"),
            text.encode("utf-8-sig"),
            ("\ufeff" + text).encode("utf-16-le"),
            b"\n" + data,
            *(data + gap + self.frame.data for gap in (b"", b"\n", b"\n\n")),
            self.frame.data + b"\n" + data,
        )
        return self.chance.pick(edits)
