"""Makes a record as small as it can be while something stays true of it."""

import re
from collections.abc import Callable, Iterator

from mtgr_conformance.generate.frame import Frame

TRY_LIMIT = 1500
_LONGEST_RUN = 5
_ID = re.compile(rb"#([1-9][0-9]{0,8})\b")
_CAUSE = re.compile(rb" by (?:cost:)?#[0-9]+")
TOKEN = re.compile(rb' *(?:"(?:[^"\\]|\\.)*"|[^ "]+|")| +')
"""A string or a run of other characters, with the spaces before it."""


def shrink(data: bytes, keeps: Callable[[bytes], bool], frame: Frame, tries: int = TRY_LIMIT) -> bytes:
    """The record with the fewest lines beyond the scene, and then the fewest bytes, of which `keeps` is still true."""
    tried = {data}

    def size(record: bytes) -> tuple[int, int]:
        own, lines = frame.own_lines(record), record.split(b"\n")
        return len(own), sum(len(lines[number - 1]) for number in own)

    def improved(candidates: Iterator[bytes]) -> bytes | None:
        limit = size(data)
        for candidate in candidates:
            if len(tried) > tries:
                break
            if candidate not in tried and size(candidate) < limit:
                tried.add(candidate)
                if keeps(candidate):
                    return candidate
        return None

    while True:
        before = data
        for step in (_one_game, _line_in_scene, _fewer_lines, _scene_lines, _fewer_tokens, _fewer_characters):
            while (smaller := improved(step(data, frame))) is not None:
                data = smaller
        if data == before:
            return data


def _one_game(data: bytes, frame: Frame) -> Iterator[bytes]:
    return iter(re.split(rb"(?<=\n)\n(?=\[)", data))


def _line_in_scene(data: bytes, frame: Frame) -> Iterator[bytes]:
    """One line alone in the scene, the latest first, which is most often all that matters."""
    record = frame.reference.parser.read(data)
    own = set(frame.own_lines(data))
    read = {line.number: line.place.parent for game in record.games for line in game.body}
    read |= {refused.number: refused.place.parent for game in record.games for refused in game.refused}
    suspects = [problem.line for problem in record.problems[:1]] or sorted(own, reverse=True)[:40]
    for number in suspects:
        text = "".join(record.text[(number or 1) - 1 : number])
        if text.startswith("["):
            yield frame.tagged(text)
        elif number and read.get(number) in frame.spec.nesting:
            statement = text.partition(" ")[2].lstrip(" ")
            yield frame.played(read[number], statement)
            yield frame.imagined(read[number], statement)
            yield from _on_plain_statement(statement, frame)


def _on_plain_statement(statement: str, frame: Frame) -> Iterator[bytes]:
    """Its ending, or one of its strings, on a statement that needs no other line to be valid."""
    parts = [part.decode() for part in TOKEN.findall(statement.encode())]
    for host in frame.plain_statements:
        yield from (frame.played(frame.gap_parent, host + "".join(parts[at:])) for at in range(1, len(parts)))
        if host.endswith('"'):
            strings = (part for part in parts if part.startswith(' "'))
            yield from (frame.played(frame.gap_parent, host.partition(' "')[0] + string) for string in strings)


def _fewer_lines(data: bytes, frame: Frame) -> Iterator[bytes]:
    lines, own = data.split(b"\n"), frame.own_lines(data)
    run = len(own)
    while run:
        # Short runs start at every line, since a block or a pair of brackets can start anywhere.
        for start in reversed(range(0, len(own), run if run > _LONGEST_RUN else 1)):
            gone = set(own[start : start + run])
            left = b"\n".join(line for number, line in enumerate(lines, 1) if number not in gone)
            yield left
            if run == 1 and (named := _ID.search(lines[own[start] - 1])):
                yield _without_object(left, int(named[1]))
        run = run // 2 if run > 2 * _LONGEST_RUN else min(run - 1, _LONGEST_RUN)


def _without_object(data: bytes, gone: int) -> bytes:
    """Drops the lines that name it, and closes the hole in the numbering."""
    lines = [line for line in data.split(b"\n") if gone not in map(int, _ID.findall(line))]
    return _ID.sub(lambda id_: b"#%d" % (int(id_[1]) - (int(id_[1]) > gone)), b"\n".join(lines))


def _scene_lines(data: bytes, frame: Frame) -> Iterator[bytes]:
    """A line put back as the scene has it."""
    lines, usual = data.split(b"\n"), frame.data.split(b"\n")
    for number in frame.own_lines(data):
        for index in (number - 1, number - 1 + len(usual) - len(lines)):
            if 0 <= index < len(usual):
                yield b"\n".join([*lines[: number - 1], usual[index], *lines[number:]])


def _fewer_tokens(data: bytes, frame: Frame) -> Iterator[bytes]:
    lines = data.split(b"\n")
    for number in frame.own_lines(data):
        parts = TOKEN.findall(lines[number - 1])
        yield b"\n".join([*lines[: number - 1], _CAUSE.sub(b" by ?", lines[number - 1]), *lines[number:]])
        for run in range(_LONGEST_RUN, 0, -1):
            for at in range(len(parts) - run, 1, -1):
                yield b"\n".join([*lines[: number - 1], b"".join(parts[:at] + parts[at + run :]), *lines[number:]])


def _fewer_characters(data: bytes, frame: Frame) -> Iterator[bytes]:
    """Only within strings and comments, so that what is left still looks like a statement."""
    lines = data.split(b"\n")
    for number in frame.own_lines(data):
        line = lines[number - 1].decode(errors="surrogateescape")
        for text in re.finditer(r'"((?:[^"\\]|\\.)*)"|;(.*)|\{([^}]*)\}', line):
            if text[0].encode(errors="surrogateescape") in frame.data:  # A name from the scene reads better than "".
                continue
            start, end = text.span(text.lastindex or 0)
            for run in dict.fromkeys(max((end - start) >> halved, 1) for halved in range(10)):
                for at in range(start, end, run):
                    cut = (line[:at] + line[min(at + run, end) :]).encode(errors="surrogateescape")
                    yield b"\n".join([*lines[: number - 1], cut, *lines[number:]])
