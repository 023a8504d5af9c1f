"""The texts of single tokens: ordinary ones, those at a pattern's boundaries, and the awkward ones of values.yaml."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import Any

import yaml

from mtgr_conformance.reference.values import value_reader
from mtgr_conformance.spec.grammar import Lexical, Node, SomeInOrder, Words
from mtgr_conformance.spec.pattern import Chars, Either, Pattern, Series, Times
from mtgr_conformance.spec.writing import matches, token_text

TABLES: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
DIGITS = re.compile("[0-9]+")
_INTEGER_WIDTHS = (7, 8, 15, 16, 24)
_DIGIT_COUNTS = (1, 2, 3, 6, 9)


def matching(token: Node, texts: Iterable[str]) -> list[str]:
    """The texts that the token accepts, once each."""
    return [text for text in dict.fromkeys(texts) if _accepts(token, text)]


def _accepts(token: Node, text: str) -> bool:
    if not isinstance(token, Lexical):
        return text in words_of(token)
    if not matches(token, text):
        return False
    try:
        value_reader(token)(text)
    except ValueError:  # An edited pattern for a number may match a text that is no number.
        return False
    return True


def words_of(token: Node) -> tuple[str, ...]:
    """The words of a vocabulary. Any other token has none."""
    return token.words if isinstance(token, Words | SomeInOrder) else ()


def is_kind(token: Node, kind: str) -> bool:
    """Whether the token has a pattern and yields this kind of value, such as `string`."""
    return isinstance(token, Lexical) and token.value == kind


def spellings(token: Node, values: Iterable[str]) -> list[str]:
    """How a string or a comment spells each value that it can hold. Any other token holds none."""
    if not isinstance(token, Lexical) or token.value not in ("string", "text"):
        return []
    holds_free_text = matches(token, token_text(token, "a b"))
    return matching(token, (token_text(token, value) for value in values)) if holds_free_text else []


def is_free_text(token: Node) -> bool:
    """Whether the token is a string or a comment."""
    return bool(spellings(token, ["a"]))


@lru_cache(256)
def ordinary(token: Lexical) -> list[str]:
    """Texts that a real record might contain, the most usual first."""
    is_comment = token.value == "text" and is_free_text(token)
    return matching(token, [*(["note", "other"] if is_comment else TABLES["ordinary"]), *_boundaries(token.pattern)])


@lru_cache(256)
def edge_texts(token: Node, largest: int) -> list[str]:
    """Each word of a vocabulary, or the texts of a pattern that parsers get wrong. No number is above `largest`."""
    if isinstance(token, Words):
        return list(token.words)
    if isinstance(token, SomeInOrder):
        return [*token.words, *map(" ".join, combinations(token.words, 2)), " ".join(token.words)]
    if not isinstance(token, Lexical):
        return []
    boundaries, numbers = _boundaries(token.pattern), _edge_numbers(largest)
    if token.value == "milliseconds":
        times = (number * unit for unit in (1, 1000, 60_000) for number in numbers)
        with_numbers = [token_text(token, time) for time in times if time <= largest]
    else:
        with_numbers = [DIGITS.sub(str(number), text, 1) for text in boundaries for number in numbers]
    awkward = spellings(token, TABLES["awkward_texts"].values())
    return matching(token, [*boundaries, *(awkward or [*TABLES["unusual"], *with_numbers])])


def _edge_numbers(largest: int) -> list[int]:
    """Both sides of the limit of each integer width and digit count, and the first integer that a float loses."""
    limits = [*(2**width for width in _INTEGER_WIDTHS), *(10**count for count in _DIGIT_COUNTS), largest]
    return sorted({0, 1, 2**24 + 1, *limits, *(limit - 1 for limit in limits)})


def _shortest(pattern: Pattern) -> str:
    return min(_boundaries(pattern), key=len, default="")


def _boundaries(pattern: Pattern) -> list[str]:
    """The shortest text through each option, each end of each range, and each end of each count."""
    match pattern:
        case Chars(ranges, negated):
            ends = "a ~" if negated else [char for span in ranges for char in span]
            return [char for char in dict.fromkeys(ends) if char in pattern]
        case Series(items):
            least = [_shortest(item) for item in items]
            varied = ((index, text) for index, item in enumerate(items) for text in _boundaries(item))
            return ["".join([*least[:index], text, *least[index + 1 :]]) for index, text in varied] or [""]
        case Either(options):
            return [text for option in options for text in _boundaries(option)]
        case Times(item, fewest, most):
            one = _shortest(item)
            last_varied = [one * (fewest - 1) + text for text in _boundaries(item)] if most != 0 else []
            return [one * fewest, one * (fewest + 2 if most is None else most), *last_varied]
