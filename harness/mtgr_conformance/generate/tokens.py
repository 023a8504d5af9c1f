"""Texts that a token's pattern matches: the shortest, those at its boundaries, awkward ones and random ones."""

from functools import lru_cache

from mtgr_conformance.generate.chance import Chance
from mtgr_conformance.reference.matcher import compile_regex
from mtgr_conformance.spec.grammar import Lexical
from mtgr_conformance.spec.pattern import Chars, Either, Pattern, Series, Times, to_regex

# What trips hand-written lexers, and tables keyed by text. All are in Normalization Form C in any Unicode version.
AWKWARD_CHARACTERS = "a Z0;{}[]()#$%?/:'\"\\-éß中\U0001f600\x85\xa0\u2028\u2029\ufeff\ufffd\u3000"
AWKWARD_TEXTS = (
    *("__proto__", "constructor", "null", "true", "by", "none", "*", "1-0", "x" * 300),
    *(" a", "a ", "a  b", "a ; b", "a {b} c", "a by #1", "a -> b", "a // b", "$& $1", "%s", "<&>", 'a "b', "Mtgr"),
    *("\\\\n", "\\\\\\n", 'a\\" b', "a\\\\", '\\\\\\"', "\\n\\n"),
    *("-1", "8", "99", "128", "255", "256", "65536", "2147483647", "-2147483647"),
    *("0:00.05", "0:00.007", "1:01.1", "0:59.999", "60:00", "1000:00"),
)
_REPEAT_CHANCE = 0.55


def shortest(pattern: Pattern) -> str:
    match pattern:
        case Chars():
            return "".join(_edges(pattern)[:1])
        case Series(items):
            return "".join(map(shortest, items))
        case Either(options):
            return min(map(shortest, options), key=len)
        case Times(item, least, _):
            return shortest(item) * least


def fullest(pattern: Pattern) -> str:
    """With every optional part, once."""
    match pattern:
        case Chars():
            return shortest(pattern)
        case Series(items):
            return "".join(map(fullest, items))
        case Either(options):
            return max(map(fullest, options), key=len)
        case Times(item, least, most):
            return fullest(item) * max(least, most != 0)


def boundaries(pattern: Pattern) -> list[str]:
    """The shortest text through each option, each end of each range, and each end of each count."""
    match pattern:
        case Chars():
            return _edges(pattern)
        case Series(items):
            least = [shortest(item) for item in items]
            varied = ((at, text) for at, item in enumerate(items) for text in boundaries(item))
            return ["".join([*least[:at], text, *least[at + 1 :]]) for at, text in varied] or [""]
        case Either(options):
            return [text for option in options for text in boundaries(option)]
        case Times(item, least, most):
            counts = (least, least + 2 if most is None else most)
            once = [shortest(item) * (least - 1) + text for text in boundaries(item)] if most != 0 else []
            return [*(shortest(item) * count for count in counts), *once]


@lru_cache(256)
def awkward(token: Lexical) -> list[str]:
    return [form for text in AWKWARD_TEXTS for form in (text, f'"{text}"') if matches(token, form)]


def at_random(pattern: Pattern, chance: Chance) -> str:
    match pattern:
        case Chars(ranges, False):
            low, high = chance.pick(ranges)
            return chr(ord(low) + chance.below(ord(high) - ord(low) + 1))
        case Chars():
            return chance.pick(_edges(pattern) or [""])
        case Series(items):
            return "".join(at_random(item, chance) for item in items)
        case Either(options):
            return at_random(chance.pick(options), chance)
        case Times(item, count, most):
            while count != most and chance.happens(_REPEAT_CHANCE):
                count += 1
            return "".join(at_random(item, chance) for _ in range(count))


def matches(token: Lexical, text: str) -> bool:
    ruled_out = token.excepted and compile_regex(to_regex(token.excepted)).fullmatch(text)
    return not ruled_out and bool(compile_regex(to_regex(token.pattern)).fullmatch(text))


def _edges(chars: Chars) -> list[str]:
    if chars.negated:
        return [char for char in AWKWARD_CHARACTERS if char in chars]
    return list(dict.fromkeys(char for span in chars.ranges for char in span))
