"""Near misses: a record with one small slip in a token, a character, a line or its bytes."""

import re
import unicodedata
from collections.abc import Callable

from mtgr_conformance.generate.builder import RecordBuilder
from mtgr_conformance.generate.random_lines import AWKWARD_CHARACTERS, SeededRandom
from mtgr_conformance.spec import lexer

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
_TOKEN = re.compile(lexer.TOKEN.encode())
_VOCABULARY_LIMIT = 2000

_Edit = Callable[[bytes], bytes]


class NearMisses:
    """It borrows tokens from the records that it has seen, so a word turns up where another statement's belongs."""

    def __init__(self, builder: RecordBuilder, rng: SeededRandom) -> None:
        self.builder = builder
        self.rng = rng
        self.tokens: list[bytes] = [b" ?"]
        self.words: list[bytes] = [b"none"]
        self._known: set[bytes] = set()

    def of(self, data: bytes, anywhere: bool = False) -> bytes:
        """The slip is mostly in a late line beyond the scene, or else `anywhere`. The result may still be valid."""
        rng, lines = self.rng, data.split(b"\n")
        own = self.builder.own_lines(data) if not anywhere and rng.happens(0.9) else []
        at = rng.choice(own[-3:] if rng.happens(0.5) else own) - 1 if own else rng.below(len(lines))
        self._learn(lines[at])
        roll = rng.below(100)
        if roll < 4:
            return self._bytes(data)
        if roll < 18:
            return b"\n".join(self._lines(lines, at))
        edit: _Edit = (
            self._token if roll < 50 else self._word if roll < 62 else self._number if roll < 76 else self._char
        )
        return b"\n".join([*lines[:at], edit(lines[at]), *lines[at + 1 :]])

    def _learn(self, line: bytes) -> None:
        for found, kept in ((_TOKEN.findall(line)[2:], self.tokens), (_WORD.findall(line), self.words)):
            for text in found:
                if text not in self._known and len(kept) < _VOCABULARY_LIMIT:
                    self._known.add(text)
                    kept.append(text)

    def _token(self, line: bytes) -> bytes:
        rng, parts = self.rng, _TOKEN.findall(line) or [b""]
        at = rng.below(len(parts))
        size, next_size = 1 + rng.below(3), 1 + rng.below(3)
        head, run, tail = parts[:at], parts[at : at + size], parts[at + size :]
        edits = (
            head + tail,
            head + parts[at + 1 :],
            head + run + run + tail,
            head + tail[:next_size] + run + tail[next_size:],
            [*head, rng.choice(self.tokens), *parts[at + 1 :]],
            [*head, b" ?", *parts[at + 1 :]],
            [*head, *run, rng.choice(self.tokens), *tail],
            [*head, parts[at].lstrip(b" "), *parts[at + 1 :]],
            head,
        )
        return b"".join(rng.choice(edits))

    def _word(self, line: bytes) -> bytes:
        def other(word: bytes) -> bytes:
            borrowed = self.rng.choice(self.words)
            return self.rng.choice((borrowed, borrowed, word.capitalize(), word.swapcase(), word[:-1], word + b"s"))

        return self._one_match(_WORD, line, other)

    def _number(self, line: bytes) -> bytes:
        def other(digits: bytes) -> bytes:
            near = (b"%d" % number for number in (int(digits) + 1, abs(int(digits) - 1), 0, 1, 60, 256))
            respelt = (b"0" + digits, b"-" + digits, b"+" + digits, digits + b"0", digits + b".0", digits[1:])
            return self.rng.choice((*near, *respelt, digits + b"e1", b"0x" + digits, digits + b"_0"))

        return self._one_match(_NUMBER, line, other)

    def _one_match(self, pattern: re.Pattern[bytes], line: bytes, edit: _Edit) -> bytes:
        if not (matches := list(pattern.finditer(line))):
            return self._char(line)
        match = self.rng.choice(matches)
        return line[: match.start()] + edit(match[0]) + line[match.end() :]

    def _char(self, line: bytes) -> bytes:
        rng, text = self.rng, line.decode(errors="surrogateescape")
        at = len(text) if rng.happens(0.1) else rng.below(len(text))
        if rng.happens(0.4) and (texts := [found.start() + 1 for found in lexer.free_texts(text)]):
            at = rng.choice(texts)
            return (text[:at] + rng.choice(_STRAYS) + text[at:]).encode(errors="surrogateescape")
        char = text[at : at + 1]
        neighbour = chr(ord(char) + rng.choice((-1, 1))) if " " < char < "~" else ""
        stray = rng.choice(_STRAYS)
        edited = rng.choice(("", char * 2, neighbour, stray, stray + char, stray + char))
        return (text[:at] + edited + text[at + 1 :]).encode(errors="surrogateescape")

    def _lines(self, lines: list[bytes], at: int) -> list[bytes]:
        language, line = self.builder.reference.parser.language, lines[at]
        head, tail = lines[:at], lines[at + 1 :]
        time, _, rest = line.partition(b" ")
        indent, no_time = b" " * language.indent, language.no_time.encode()
        other_time = b"0:00" if time == no_time else no_time
        between = (b"", b" ", language.escape_mark.encode() + b" note", self.rng.choice(lines))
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
        return self.rng.choice(edits)

    def _bytes(self, data: bytes) -> bytes:
        at, text = self.rng.below(len(data)), data.decode(errors="replace")
        quote = data.find(b'"', at) + 1
        edits = (
            data[:at],
            data[:-1],
            data[:quote] + self.rng.choice(_BAD_BYTES) + data[quote:],
            data[:quote] + unicodedata.normalize("NFD", "é").encode() + data[quote:],
            data.replace(b"\n", b"\r\n"),
            text.encode("utf-8-sig"),
            ("\ufeff" + text).encode("utf-16-le"),
            b"\n" + data,
            *(data + gap + self.builder.data for gap in (b"", b"\n", b"\n\n")),
            self.builder.data + b"\n" + data,
        )
        return self.rng.choice(edits)
