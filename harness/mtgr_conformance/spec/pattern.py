"""The patterns of single tokens: a small, portable subset of regular expressions, read into a tree.

Allowed are characters, `[...]` and `[^...]`, `( | )`, `? * + {n} {n,m}`, and the escapes `\\n`, `\\xHH` and `\\` before
punctuation. Classes such as `\\d` and `.` are not, since their meaning differs between languages.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations


class NotationError(ValueError):
    """A pattern or a syntax that cannot be read."""


@dataclass(frozen=True)
class Chars:
    """One character: within one of the inclusive ranges or, if negated, within none."""

    ranges: tuple[tuple[str, str], ...]
    negated: bool = False

    def __contains__(self, char: str) -> bool:
        return any(low <= char <= high for low, high in self.ranges) != self.negated


@dataclass(frozen=True)
class Series:
    items: tuple["Pattern", ...]


@dataclass(frozen=True)
class Either:
    options: tuple["Pattern", ...]


@dataclass(frozen=True)
class Times:
    item: "Pattern"
    least: int
    most: int | None


Pattern = Chars | Series | Either | Times

_CHARACTER = r"\\x[0-9a-fA-F]{2}|\\n|\\[^A-Za-z0-9]"
_PIECE = re.compile(rf"\[\^?(?:{_CHARACTER}|[^\]\\])+\]|\{{[0-9]{{1,3}}(?:,[0-9]{{1,3}})?\}}|{_CHARACTER}|.", re.DOTALL)
_RANGE = re.compile(rf"({_CHARACTER}|.)(?:-({_CHARACTER}|.))?", re.DOTALL)
_COUNTS = {"?": (0, 1), "*": (0, None), "+": (1, None)}
NESTING_LIMIT = 20


def parse_pattern(source: str) -> Pattern:
    pieces = _PIECE.findall(source)[::-1]
    pattern = _either(pieces, 0)
    if pieces:
        raise NotationError("a `)` with no `(`")
    return pattern


def to_regex(pattern: Pattern) -> str:
    """The pattern as a regular expression with no captures, which means the same in Python and JavaScript."""
    match pattern:
        case Chars(((low, high),), False) if low == high:
            return _escaped(low, "\\^$.*+?()[]{}|")
        case Chars(ranges, negated):
            spans = ("-".join(_escaped(char, "\\^-[]") for char in dict.fromkeys(span)) for span in ranges)
            return f"[{'^' * negated}{''.join(spans)}]"
        case Series(items):
            return "".join(map(to_regex, items))
        case Either(options):
            return f"(?:{'|'.join(map(to_regex, options))})"
        case Times(item, least, most):
            inner = to_regex(item) if isinstance(item, Chars | Either) else f"(?:{to_regex(item)})"
            sign = next((sign for sign, counts in _COUNTS.items() if counts == (least, most)), None)
            return inner + (sign or f"{{{least},{'' if most is None else most}}}")


def _escaped(char: str, special: str) -> str:
    if char < " " or char == "\x7f":
        return f"\\x{ord(char):02x}"
    return f"\\{char}" if char in special else char


def _either(pieces: list[str], depth: int) -> Pattern:
    if depth > NESTING_LIMIT:
        raise NotationError(f"nested deeper than the limit of {NESTING_LIMIT} levels")
    options = [_series(pieces, depth)]
    while pieces and pieces[-1] == "|":
        pieces.pop()
        options.append(_series(pieces, depth))
    return options[0] if len(options) == 1 else Either(tuple(options))


def _series(pieces: list[str], depth: int) -> Pattern:
    items: list[Pattern] = []
    while pieces and pieces[-1] not in ("|", ")"):
        item = _atom(pieces, depth)
        if pieces and (counts := _counts(pieces[-1])):
            pieces.pop()
            item = Times(item, *counts)
        items.append(item)
    return items[0] if len(items) == 1 else Series(tuple(items))


def _counts(piece: str) -> tuple[int, int | None] | None:
    if piece[0] != "{" or len(piece) == 1:
        return _COUNTS.get(piece)
    numbers = [int(number) for number in piece[1:-1].split(",")]
    if numbers[0] > numbers[-1]:
        raise NotationError(f"`{piece}` counts backwards")
    return numbers[0], numbers[-1]


def _atom(pieces: list[str], depth: int) -> Pattern:
    piece = pieces.pop()
    if piece == "(":
        inner = _either(pieces, depth + 1)
        if not pieces:
            raise NotationError("a `(` is never closed")
        pieces.pop()
        return inner
    if piece[0] == "[" and len(piece) > 1:
        negated = piece[1] == "^"
        spans = _RANGE.findall(piece[1 + negated : -1])
        ranges = tuple((_character(low), _character(high or low)) for low, high in spans)
        if not ranges or any(low > high for low, high in ranges):
            raise NotationError(f"`{piece}` is empty, or has a range that runs backwards")
        return Chars(ranges, negated)
    if piece[0] in ".^$?*+[]{}" or piece == "\\":
        raise NotationError(f"`{piece}` is not allowed here; patterns have no `.`, `^`, `$` or classes such as `\\d`")
    return Chars(((_character(piece),) * 2,))


def _character(piece: str) -> str:
    if len(piece) == 4:
        return chr(int(piece[2:], 16))
    return "\n" if piece == "\\n" else piece[-1]


def check_repeats(pattern: Pattern) -> None:
    """Refuse a repeat that can read one text in many ways, since failing to match would take exponential time."""
    match pattern:
        case Series(parts) | Either(parts):
            for part in parts:
                check_repeats(part)
        case Times(item, _, 1):
            check_repeats(item)
        case Times(item) if can_be_empty(item):
            raise NotationError(f"`{to_regex(pattern)}` repeats something that can match nothing")
        case Times(item) if not _is_decided(item, _starts(item, [])):
            raise NotationError(
                f"`{to_regex(pattern)}` may backtrack without end; inside a repeat, the next character must decide "
                "each choice"
            )


def can_be_empty(pattern: Pattern) -> bool:
    match pattern:
        case Series(items):
            return all(map(can_be_empty, items))
        case Either(options):
            return any(map(can_be_empty, options))
        case Times(item, least):
            return least == 0 or can_be_empty(item)
    return False


def _starts(pattern: Pattern, after: list[Chars]) -> list[Chars]:
    """What the next character may be, where `after` may follow the pattern."""
    match pattern:
        case Series(items):
            for item in reversed(items):
                after = _starts(item, after)
            return after
        case Either(options):
            return list(dict.fromkeys(chars for option in options for chars in _starts(option, after)))
        case Times(item, least):
            return list(dict.fromkeys(_starts(item, after) + (after if least == 0 else [])))
    return [pattern]


def _is_decided(pattern: Pattern, after: list[Chars]) -> bool:
    """Whether the next character decides each choice in the pattern."""
    match pattern:
        case Series(items):
            for item in reversed(items):
                if not _is_decided(item, after):
                    return False
                after = _starts(item, after)
        case Either(options):
            is_clear = _are_disjoint(_starts(option, after) for option in options)
            return is_clear and all(_is_decided(option, after) for option in options)
        case Times(item, least, most):
            again = _starts(item, after)
            is_clear = least == most or _are_disjoint([again, after])
            return is_clear and _is_decided(item, after if most == 1 else again + after)
    return True


def _are_disjoint(options: Iterable[list[Chars]]) -> bool:
    return not any(overlap(one, other) for left, right in combinations(options, 2) for one in left for other in right)


def overlap(one: Chars, other: Chars) -> bool:
    """If two sets share a character, one lies at the edge of a range, or just outside it."""
    edges = {ord(char) + step for span in one.ranges + other.ranges for char in span for step in (-1, 0, 1)}
    return any(chr(edge) in one and chr(edge) in other for edge in edges if 0 <= edge <= 0x10FFFF)
