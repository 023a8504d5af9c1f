"""Makes a record as small as it can be while something stays true of it."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from mtgr_conformance.generate.builder import RecordBuilder
from mtgr_conformance.spec import lexer

TRY_LIMIT = 1500
_LONGEST_RUN = 5
_LINES_TRIED_ALONE = 60
_ID = re.compile(rb"#([1-9][0-9]{0,8})\b")
_CAUSE = re.compile(rb" by (?:cost:)?#[0-9]+")
_REPLACEMENT = re.compile(" replacement #[0-9]+")
_TOKEN = re.compile(lexer.TOKEN.encode())

_Candidates = Iterator[bytes]


def shrink(
    data: bytes, keeps: Callable[[bytes], bool], builder: RecordBuilder, tries: int = TRY_LIMIT, line: int | None = None
) -> bytes:
    """The record with the fewest lines beyond the scene, and then the fewest bytes, of which `keeps` is still true.

    `line` is the one that most likely matters, if that is known.
    """
    tried = {hash(data)}

    def size(record: bytes) -> tuple[int, int]:
        own, lines = builder.own_lines(record), record.split(b"\n")
        return len(own), sum(len(lines[number - 1]) for number in own)

    def improved(candidates: _Candidates) -> bytes | None:
        limit = size(data)
        for candidate in candidates:
            if len(tried) > tries:
                break
            if hash(candidate) not in tried and size(candidate) < limit:
                tried.add(hash(candidate))
                if keeps(candidate):
                    return candidate
        return None

    for hinted in (partial(_line_in_scene, hint=line), partial(_cut_short, hint=line)) if line else ():
        if smaller := improved(hinted(data, builder)):
            data = smaller
            break
    while True:
        before = data
        for step in _STEPS:
            while (smaller := improved(step(data, builder))) is not None:
                data = smaller
        if data == before:
            return data


def _one_game(data: bytes, builder: RecordBuilder) -> _Candidates:
    return iter(re.split(rb"(?<=\n)\n(?=\[)", data))


def _line_in_scene(data: bytes, builder: RecordBuilder, hint: int | None = None) -> _Candidates:
    """One line alone in the scene, the latest first, which is most often all that matters."""
    record = builder.reference.parser.read(data)
    places = {it.number: (game, it.place.parent) for game in record.games for it in game.body}
    places |= {it.number: (game, it.place.parent) for game in record.games for it in game.refused}
    likely = [hint] if hint else [problem.line or 1 for problem in record.problems[:1]]
    for number in likely or builder.own_lines(data)[::-1][:_LINES_TRIED_ALONE]:
        text = "".join(record.text[number - 1 : number])
        if text.startswith("["):
            yield builder.with_tag(text)
        elif number in places and places[number][1] in builder.spec.nesting:
            game, parent = places[number]
            written = game.words_at(number)
            for statement in dict.fromkeys([written, _with_scene_names(written, game.tags, builder)]):
                yield builder.with_statement(parent, statement)
                yield builder.in_variation(parent, statement)
                yield from _on_plain_statement(statement, builder)


def _with_scene_names(statement: str, tags: dict[str, str], builder: RecordBuilder) -> str:
    """A player or a replacement that the scene lacks would touch an open point."""
    players = (f'"{tags.get(tag)}"' for tag in builder.spec.setting("same_as_one_of"))
    names = dict(zip(players, (f'"{name}"' for name in builder.state.names), strict=True))
    return _REPLACEMENT.sub(" replacement #1", re.sub(lexer.STRING, lambda it: names.get(it[0], it[0]), statement))


def _on_plain_statement(statement: str, builder: RecordBuilder) -> _Candidates:
    """Its ending, or one of its strings, on a statement that needs no other line to be valid."""
    parts, in_gap = re.findall(lexer.TOKEN, statement), partial(builder.with_statement, builder.gap_parent)
    for host in builder.plain_statements:
        yield from (in_gap(host + "".join(parts[at:])) for at in range(1, len(parts)))
        if host.endswith('"'):
            yield from (in_gap(host.partition(' "')[0] + part) for part in parts if part.startswith(' "'))


def _cut_short(data: bytes, builder: RecordBuilder, hint: int | None = None) -> _Candidates:
    """The start of the record, ended as the scene ends. Lines cannot go one by one, since keyframes show them."""
    game = next((it for it in builder.reference.parser.read(data).games if it.last_line >= (hint or 0)), None)
    ends = [it for it in game.played if it.place.parent == builder.gap_parent] if game else []
    *_, last, result = builder.lines
    if hint:
        ends = [line for line in ends if line.number > hint][:1]
    else:
        ends = [ends[len(ends) - (len(ends) >> halved)] for halved in range(1, len(ends).bit_length())]
    for end in ends:
        *kept, cut = data.split(b"\n")[: end.number]
        kept = [f'[Result "{result}"]'.encode() if it.startswith(b"[Result ") else it for it in kept]
        yield b"\n".join([*kept, cut.partition(b" ")[0] + f" {last.partition(' ')[2]}\n{result}\n".encode()])


def _fewer_turns(data: bytes, builder: RecordBuilder) -> _Candidates:
    """Without the lines from a turn's start to its first step, so that its events join the turn before."""
    lines, own = data.split(b"\n"), set(builder.own_lines(data))
    body = [line for game in builder.reference.parser.read(data).games for line in game.played]
    for turn in (line for line in reversed(body) if line.statement.name == "turn" and line.number in own):
        for step in turn.children_named("step")[:1]:
            yield b"\n".join([*lines[: turn.number - 1], *lines[step.number :]])


def _fewer_lines(data: bytes, builder: RecordBuilder) -> _Candidates:
    lines, own = data.split(b"\n"), builder.own_lines(data)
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


def _scene_lines(data: bytes, builder: RecordBuilder) -> _Candidates:
    """A line put back as the scene has it."""
    lines, usual = data.split(b"\n"), builder.data.split(b"\n")
    for number in builder.own_lines(data):
        for index in (number - 1, number - 1 + len(usual) - len(lines)):
            if 0 <= index < len(usual):
                yield _with_line(lines, number, usual[index])


def _fewer_tokens(data: bytes, builder: RecordBuilder) -> _Candidates:
    lines = data.split(b"\n")
    for number in builder.own_lines(data):
        parts = _TOKEN.findall(lines[number - 1])
        yield _with_line(lines, number, _CAUSE.sub(b" by ?", lines[number - 1]))
        for run in range(_LONGEST_RUN, 0, -1):
            for at in range(len(parts) - run, 1, -1):
                yield _with_line(lines, number, b"".join(parts[:at] + parts[at + run :]))


def _shorter_texts(data: bytes, builder: RecordBuilder) -> _Candidates:
    """Only within strings and comments, so that what is left still looks like a statement."""
    lines = data.split(b"\n")
    for number in builder.own_lines(data):
        line = lines[number - 1].decode(errors="surrogateescape")
        for text in lexer.free_texts(line):
            if text[0].encode(errors="surrogateescape") in builder.data:  # A name from the scene reads better than "".
                continue
            start, end = text.start() + 1, text.end() - (text[0][0] != ";")
            for run in dict.fromkeys(max((end - start) >> halved, 1) for halved in range(10)):
                for at in range(start, end, run):
                    cut = line[:at] + line[min(at + run, end) :]
                    yield _with_line(lines, number, cut.encode(errors="surrogateescape"))


def _with_line(lines: list[bytes], number: int, line: bytes) -> bytes:
    return b"\n".join([*lines[: number - 1], line, *lines[number:]])


_STEPS = (
    _one_game,
    _line_in_scene,
    _cut_short,
    _fewer_turns,
    _fewer_lines,
    _scene_lines,
    _fewer_tokens,
    _shorter_texts,
)
