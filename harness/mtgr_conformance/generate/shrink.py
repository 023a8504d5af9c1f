"""Makes a record as small as it can be while a predicate stays true of it."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from mtgr_conformance.generate.builder import RecordBuilder
from mtgr_conformance.spec import lexer

TRY_LIMIT = 1500
_LONGEST_RUN = 5
_LINES_TRIED_ALONE = 60
_ID = re.compile(r"#([1-9][0-9]{0,8})\b")

_Candidates = Iterator[bytes]


def shrink(
    data: bytes, keeps: Callable[[bytes], bool], builder: RecordBuilder, tries: int = TRY_LIMIT, line: int | None = None
) -> bytes:
    """The record with the fewest lines beyond the scene, and then the fewest bytes, for which `keeps` is still true.

    `line` is the number of the line that most likely matters, if that is known.
    """
    tried = {hash(data)}

    def size(record: bytes) -> tuple[int, int]:
        own, lines = builder.own_lines(record), record.split(b"\n")
        return len(own), sum(len(lines[number - 1]) for number in own)

    def first_smaller(candidates: _Candidates) -> bytes | None:
        limit = size(data)
        for candidate in candidates:
            if len(tried) > tries:
                break
            if hash(candidate) not in tried and size(candidate) < limit:
                tried.add(hash(candidate))
                if keeps(candidate):
                    return candidate
        return None

    if line:
        alone = first_smaller(_one_line(data, builder, line))
        data = alone or first_smaller(_cut_short(data, builder, line)) or data
    while True:
        before = data
        for step in _STEPS:
            while (smaller := first_smaller(step(data, builder))) is not None:
                data = smaller
        if data == before:
            return data


def _split(data: bytes) -> list[str]:
    return data.decode(errors="surrogateescape").split("\n")


def _join(lines: list[str]) -> bytes:
    return "\n".join(lines).encode(errors="surrogateescape")


def _with_line(lines: list[str], number: int, line: str) -> bytes:
    return _join([*lines[: number - 1], line, *lines[number:]])


def _one_game(data: bytes, builder: RecordBuilder) -> _Candidates:
    return iter(re.split(rb"(?<=\n)\n(?=\[)", data))


def _one_line(data: bytes, builder: RecordBuilder, hint: int | None = None) -> _Candidates:
    """One line alone in the scene, the last line first. That is usually all that matters."""
    record = builder.reference.parser.read(data)
    places = {line.number: (game, line.place.parent) for game in record.games for line in game.body}
    places |= {line.number: (game, line.place.parent) for game in record.games for line in game.refused}
    likely = [hint] if hint else [problem.line or 1 for problem in record.problems[:1]]
    for number in likely or builder.own_lines(data)[::-1][:_LINES_TRIED_ALONE]:
        text = "".join(record.text[number - 1 : number])
        if text.startswith("["):
            yield builder.with_tag(text)
        elif number in places and places[number][1] in builder.spec.nesting:
            game, parent = places[number]
            takes_events = set(builder.spec.nesting[builder.gap_parent]) <= set(builder.spec.nesting[parent])
            written = game.words_at(number)
            renamed = _with_scene_players(written, game.tags, builder)
            # An object that the scene lacks may fail a check or touch an open point.
            for statement in dict.fromkeys([written, renamed, _ID.sub("#1", renamed)]):
                yield builder.with_statement(parent, statement)
                yield builder.in_variation(parent, statement)
                if takes_events:  # In the scene's gap, a variation needs no line for the parent.
                    yield builder.in_variation(builder.gap_parent, statement)
                yield from _on_plain_events(statement, builder)


def _with_scene_players(statement: str, tags: dict[str, str], builder: RecordBuilder) -> str:
    players = (f'"{tags.get(tag)}"' for tag in builder.spec.setting("same_as_one_of"))
    names = dict(zip(players, (f'"{name}"' for name in builder.state.names), strict=True))
    return re.sub(lexer.STRING, lambda string: names.get(string[0], string[0]), statement)


def _on_plain_events(statement: str, builder: RecordBuilder) -> _Candidates:
    """The statement's ending, or one of its strings, on an event that needs no other line to be valid."""
    tokens, in_gap = re.findall(lexer.TOKEN, statement), partial(builder.with_statement, builder.gap_parent)
    for event in builder.plain_events:
        yield from (in_gap(event + "".join(tokens[start:])) for start in range(1, len(tokens)))
        if event.endswith('"'):
            yield from (in_gap(event.partition(' "')[0] + token) for token in tokens if token.startswith(' "'))


def _cut_short(data: bytes, builder: RecordBuilder, hint: int | None = None) -> _Candidates:
    """The start of the record, ended as the scene ends. Events cannot go one by one, since keyframes depend on them."""
    games = builder.reference.parser.read(data).games
    played = next((game.played for game in games if game.last_line >= (hint or 0)), [])
    events = [line for line in played if line.place.parent == builder.gap_parent]
    if hint:
        cuts = [line for line in events if line.number > hint][:1]
    else:
        cuts = [events[-(len(events) >> halvings)] for halvings in range(1, len(events).bit_length())]
    *_, last, result = builder.lines
    for cut in cuts:
        *kept, first_lost = _split(data)[: cut.number]
        yield builder.with_result([*kept, f"{first_lost.partition(' ')[0]} {last.partition(' ')[2]}"], result)


def _fewer_turns(data: bytes, builder: RecordBuilder) -> _Candidates:
    """Without the lines from a turn's start to its first step, so that its events join the turn before."""
    lines, own = _split(data), set(builder.own_lines(data))
    played = [line for game in builder.reference.parser.read(data).games for line in game.played]
    for turn in (line for line in reversed(played) if line.depth == 0 and line.number in own):
        for step in turn.children_named(builder.gap_parent)[:1]:
            yield _join([*lines[: turn.number - 1], *lines[step.number :]])


def _fewer_lines(data: bytes, builder: RecordBuilder) -> _Candidates:
    lines, own = _split(data), builder.own_lines(data)
    run = len(own)
    while run:
        # A short run is tried at every line, since a block or a pair of brackets can start anywhere.
        for start in reversed(range(0, len(own), run if run > _LONGEST_RUN else 1)):
            dropped = set(own[start : start + run])
            kept = [line for number, line in enumerate(lines, 1) if number not in dropped]
            yield _join(kept)
            if run == 1 and (named := _ID.search(lines[own[start] - 1])):
                yield _without_object(kept, int(named[1]))
        run = run // 2 if run > 2 * _LONGEST_RUN else min(run - 1, _LONGEST_RUN)


def _without_object(lines: list[str], dropped: int) -> bytes:
    """Drops the lines that name the object with this number, and renumbers the later objects."""

    def renumbered(found: re.Match[str]) -> str:
        return f"#{int(found[1]) - 1}" if int(found[1]) > dropped else found[0]

    return _join([_ID.sub(renumbered, line) for line in lines if str(dropped) not in _ID.findall(line)])


def _restored_lines(data: bytes, builder: RecordBuilder) -> _Candidates:
    """A line put back as the scene has it, counting from the start and from the end."""
    lines, scene = _split(data), _split(builder.data)
    for number in builder.own_lines(data):
        for index in (number - 1, number - 1 + len(scene) - len(lines)):
            if 0 <= index < len(scene):
                yield _with_line(lines, number, scene[index])


def _fewer_tokens(data: bytes, builder: RecordBuilder) -> _Candidates:
    """Without a few tokens, or with the unknown cause in place of an object, whose own line may then go too."""
    lines = _split(data)
    for number in builder.own_lines(data):
        tokens = re.findall(lexer.TOKEN, lines[number - 1])
        for index in (index for index, token in enumerate(tokens) if index > 1 and _ID.search(token)):
            yield _with_line(lines, number, "".join([*tokens[:index], " ?", *tokens[index + 1 :]]))
        for run in range(_LONGEST_RUN, 0, -1):
            for start in range(len(tokens) - run, 1, -1):
                yield _with_line(lines, number, "".join(tokens[:start] + tokens[start + run :]))


def _shorter_texts(data: bytes, builder: RecordBuilder) -> _Candidates:
    """Only strings and comments are cut, so that what is left still looks like a statement."""
    lines, scene = _split(data), builder.data.decode()
    for number in builder.own_lines(data):
        line = lines[number - 1]
        # A name from the scene reads better than an empty string.
        for text in (text for text in lexer.free_texts(line) if text[0] not in scene):
            first, end = text.start() + 1, text.end() if text[0].startswith(";") else text.end() - 1
            for run in dict.fromkeys(max((end - first) >> halvings, 1) for halvings in range(10)):
                for start in range(first, end, run):
                    yield _with_line(lines, number, line[:start] + line[min(start + run, end) :])


_STEPS = (_one_game, _one_line, _cut_short, _fewer_turns, _fewer_lines, _restored_lines, _fewer_tokens, _shorter_texts)
