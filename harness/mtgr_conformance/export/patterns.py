"""Questions about the pattern of a token, such as how short a match can be."""

import re
from collections.abc import Iterator
from itertools import product
from math import prod

from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.pattern import Chars, Either, Pattern, Series, Times, parse_pattern

LINE_END = "\n"
_MOST_TEXTS = 1000


def escaped(text: str) -> str:
    """A regular expression for that text. Unlike the result of `re.escape`, it is valid in other languages too."""
    return re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", text)


def forbidden(spec: Spec) -> list[Pattern]:
    """The patterns of the characters that no file may contain."""
    return [parse_pattern(requirement.data["forbids"]) for requirement in spec.having("forbids")]


def within_line(pattern: Pattern, spec: Spec) -> Pattern:
    """The pattern, with each `[^...]` also leaving out the characters that no line may contain."""
    match pattern:
        case Chars(ranges, negated=True):
            sets = (chars for chars in forbidden(spec) if isinstance(chars, Chars) and not chars.negated)
            banned = [span for chars in sets for span in chars.ranges]
            return Chars(merged([*ranges, *banned, (LINE_END, LINE_END)]), negated=True)
        case Series(items):
            return Series(tuple(within_line(item, spec) for item in items))
        case Either(options):
            return Either(tuple(within_line(option, spec) for option in options))
        case Times(item, least, most):
            return Times(within_line(item, spec), least, most)
    return pattern


def merged(ranges: list[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    joined: list[tuple[str, str]] = []
    for low, high in sorted(ranges):
        if joined and ord(low) <= ord(joined[-1][1]) + 1:
            joined[-1] = (joined[-1][0], max(high, joined[-1][1]))
        else:
            joined.append((low, high))
    return tuple(joined)


def least_length(pattern: Pattern) -> int:
    """The length of the shortest text that matches."""
    match pattern:
        case Chars():
            return 1
        case Series(items):
            return sum(map(least_length, items))
        case Either(options):
            return min(map(least_length, options))
        case Times(item, least):
            return least_length(item) * least


def every_text(pattern: Pattern) -> list[str] | None:
    """Every text that the pattern matches, or None if there are too many to list."""
    match pattern:
        case Chars(ranges, negated=False):
            texts = [chr(code) for low, high in ranges for code in range(ord(low), ord(high) + 1)]
        case Series(parts) | Either(parts):
            lists = [found for part in parts if (found := every_text(part)) is not None]
            if len(lists) < len(parts):
                return None
            if isinstance(pattern, Either):
                texts = [text for found in lists for text in found]
            elif prod(map(len, lists)) <= _MOST_TEXTS:
                texts = list(map("".join, product(*lists)))
            else:
                return None
        case Times(item, least, int(most)):
            return every_text(Either(tuple(Series((item,) * count) for count in range(least, most + 1))))
        case _:
            return None
    return list(dict.fromkeys(texts)) if len(texts) <= _MOST_TEXTS else None


def between(pattern: Pattern, opener: str, closer: str) -> Iterator[Pattern]:
    """Each part of the pattern that lies between those two characters."""
    match pattern:
        case Series(items):
            start = None
            for index, item in enumerate(items):
                if item == Chars(((opener, opener),)):
                    start = index + 1
                elif item == Chars(((closer, closer),)) and start is not None:
                    yield Series(items[start:index])
                    start = None
                elif start is None:
                    yield from between(item, opener, closer)
        case Either(options):
            for option in options:
                yield from between(option, opener, closer)
        case Times(item):
            yield from between(item, opener, closer)
