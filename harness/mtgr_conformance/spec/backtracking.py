"""Refuses a repeat that can read one text in many ways, since failing to match would then take exponential time."""

from collections.abc import Iterable
from itertools import combinations

from mtgr_conformance.spec.pattern import Chars, Either, NotationError, Pattern, Series, Times, to_regex


def check_repeats(pattern: Pattern) -> None:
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
    match pattern:
        case Series(items):
            for item in reversed(items):
                if not _is_decided(item, after):
                    return False
                after = _starts(item, after)
        case Either(options):
            apart = _apart(_starts(option, after) for option in options)
            return apart and all(_is_decided(option, after) for option in options)
        case Times(item, least, most):
            again = _starts(item, after)
            apart = least == most or _apart([again, after])
            return apart and _is_decided(item, after if most == 1 else again + after)
    return True


def _apart(ways: Iterable[list[Chars]]) -> bool:
    return not any(_overlap(one, other) for left, right in combinations(ways, 2) for one in left for other in right)


def _overlap(one: Chars, other: Chars) -> bool:
    """If two sets share a character, one lies at the edge of a range, or just outside it."""
    edges = {ord(char) + step for span in one.ranges + other.ranges for char in span for step in (-1, 0, 1)}
    return any(chr(edge) in one and chr(edge) in other for edge in edges if 0 <= edge <= 0x10FFFF)
