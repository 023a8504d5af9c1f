"""Records that are large in one way each, on which checking must grow no faster than the file."""

import gc
import time
import tracemalloc
from collections.abc import Callable, Iterable
from contextlib import suppress

from mtgr_conformance import LimitError
from mtgr_conformance.reference import load_reference

_TAGS = {
    "Mtgr": "0.3.0", "Event": "Growth", "Site": "?", "Date": "2026.12.31", "Round": "-", "Player1": "A", "Player2": "B",
    "Result": "*", "Format": "Legacy", "Match": "growth", "Game": "1", "Perspective": "A",
}  # fmt: skip
_KEYFRAME = ["keyframe", '  player "A" life 20 poison 0 library 40', '  player "B" life 20 poison 0 library 50']
_SPELL = ['new card #1 "S" owner "A" in hand', '#1 "S" cast from hand']
_LAND = 'new card #1 "L" owner "A" in battlefield types land'
_GAP = 'incomplete "gap"'

SHAPES: dict[str, tuple[Callable[[int], str], int]] = {}
"""By name: what writes a record of a size, and the size at scale 1."""


def _shape(size: int) -> Callable[[Callable[[int], str]], Callable[[int], str]]:
    def add(write: Callable[[int], str]) -> Callable[[int], str]:
        SHAPES[write.__name__.replace("_", " ")] = write, size
        return write

    return add


def _game(play: Iterable[str] = (), pregame: Iterable[str] = ()) -> str:
    body = ['deck "A" unknown', "pregame", *(f"  {line}" for line in [*_KEYFRAME, *pregame]), 'turn 1 "A"']
    body += [f"  {line}" for line in [*_KEYFRAME, "precombat-main"]]
    body += [f"    {line}" for line in [*play, 'incomplete "end"']]
    tags = "".join(f'[{name} "{value}"]\n' for name, value in _TAGS.items())
    return tags + "\n" + "".join(f"0:00 {line}\n" for line in body) + "*\n"


def _each(count: int, *lines: str, first: int = 1) -> list[str]:
    return [line.replace("@", str(number)) for number in range(first, first + count) for line in lines]


@_shape(300)
def companions(n: int) -> str:
    made = _each(n, 'new card #@ "C" owner "A" in outside "sideboard"', '#@ "C" reveal by #@')
    return _game(pregame=[*made, *[_GAP, *_KEYFRAME] * n, _GAP])


@_shape(2000)
def misnamed(n: int) -> str:
    return _game([_LAND.replace("L", "a" * 20 * n), *['#1 "x" damage "B" 1 by ?'] * n])


@_shape(500)
def library(n: int) -> str:
    return _game(_each(n, 'new card #@ "C" owner "A" in hand', '#@ "C" move hand -> library top by ?'))


@_shape(1500)
def copies(n: int) -> str:
    made = _each(n, 'new copy #@ of #1 "S" "S" owner "A" in stack by #1', first=2)
    return _game([*_SPELL, *['#1 "S" target "B"'] * n, *made])


@_shape(1000)
def retargeted_copies(n: int) -> str:
    made = _each(n, 'new copy #@ of #1 "S" "S" owner "A" in stack by #1', '#@ "S" target "A"', first=2)
    return _game([*_SPELL, *['#1 "S" choose x 1'] * n, *made])


@_shape(2000)
def tokens_dying(n: int) -> str:
    made = _each(n, 'new token #@ "T" owner "A" in battlefield types creature pt 1/1 by ?')
    return _game([*made, *_each(n, '#@ "T" move battlefield -> graveyard by rule:sba', '#@ "T" cease by rule:sba')])


@_shape(2000)
def deep_stack(n: int) -> str:
    made = _each(n, 'new ability #@ triggered of #1 "L" ? controller "A" in stack', first=2)
    return _game([_LAND, *made, *_each(n, "#@ cease by rule:resolve", "#@ resolve", first=2)[::-1]])


@_shape(1000)
def stack_left_out(n: int) -> str:
    made = _each(n, 'new ability #@ triggered of #1 "L" ? controller "A" in stack', first=2)
    return _game([_LAND, *made, *['"A" priority', "  stack", '    #1 "L" controller "A"'] * n])


@_shape(1000)
def choices_left_out(n: int) -> str:
    return _game([*_SPELL, *['#1 "S" choose x 1'] * n, *['"A" priority', "  stack", '    #1 "S" controller "A"'] * n])


@_shape(1000)
def counters_left_out(n: int) -> str:
    lines = [_LAND, *_each(n, '#1 "L" counters "c@" 0 -> 1 by ?', '"A" counters "c@" 0 -> 1 by ?')]
    return _game(pregame=[*lines, *[*_KEYFRAME, '  #1 "L" battlefield "A" types land'] * n])


@_shape(1000)
def counters_of_absent_player(n: int) -> str:
    return _game(pregame=[*_each(n, '"B" counters "c@" 0 -> 1 by ?'), *_KEYFRAME[:2] * n])


@_shape(1000)
def long_name_in_keyframes(n: int) -> str:
    entries = [*_KEYFRAME, '  #1 "x" battlefield "A" types land']
    return _game(pregame=[_LAND.replace("L", "a" * 20 * n), *[_GAP, *entries] * n])


@_shape(1000)
def long_name_transforming(n: int) -> str:
    return _game([_LAND.replace("L", "a" * 200 * n), _GAP, *['#1 "x" transform by ?'] * n])


@_shape(1000)
def full_pool(n: int) -> str:
    return _game([f'"A" add {"{G}" * 20 * n} by ?', *['"A" pay {G} by ?', '"A" pay {U} by ?'] * n])


@_shape(1000)
def exiled_with_one(n: int) -> str:
    made = _each(n, 'new card #@ "C" owner "A" in hand', '#@ "C" move hand -> exile with #1 by #1', first=2)
    blinks = ['#1 "L" move battlefield -> hand by ?', '#1 "L" play from hand types land'] * n
    return _game([_LAND, *made, *blinks])


@_shape(1000)
def shuffles(n: int) -> str:
    return _game([*_each(n, 'new hidden #@ owner "A" in library'), *['"B" shuffle by ?'] * n])


@_shape(1000)
def unlisted_library(n: int) -> str:
    made = _each(n, 'new card #@ "C" owner "A" in outside "sideboard"')
    return _game(pregame=[*made, *_KEYFRAME * n])


@_shape(1000)
def legends(n: int) -> str:
    return _game([_LAND, *['"A" choose object #1 "L" by rule:sba'] * n, *["ACME_note"] * n, '"A" pass'])


@_shape(1000)
def endings(n: int) -> str:
    return _game([*['"A" concede'] * n, *["ACME_note"] * n])


@_shape(1000)
def bad_lines_far_apart(n: int) -> str:
    return _game(["nonsense", *['  "A" pass'] * n, *['"A" pass'] * n])


@_shape(2000)
def one_long_line(n: int) -> str:
    return _game(["ACME_note" + ' by "x" 1' * n + " $1" * n])


@_shape(100)
def many_games(n: int) -> str:
    return "\n".join([_game(_SPELL)] * n)


def growth(name: str) -> tuple[float, float]:
    """The time and the peak memory of all that `check` works out, at scale 10 over scale 1."""
    write, size = SHAPES[name]
    reference = load_reference()

    def check(record: bytes) -> None:
        with suppress(LimitError):
            reference.lint(record)
        reference.parser.forget()

    def cost(record: bytes) -> tuple[float, int]:
        times = []
        for _ in range(3):
            gc.collect()
            started = time.process_time()
            check(record)
            times.append(time.process_time() - started)
        tracemalloc.start()
        check(record)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return min(times), peak

    small, large = (cost(write(size * scale).encode()) for scale in (1, 10))
    return large[0] / small[0], large[1] / small[1]
