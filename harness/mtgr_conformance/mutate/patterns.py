"""Mutants that widen or narrow a token's own pattern."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from mtgr_conformance.mutate.mutant import Mutant, sites, with_data
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.grammar import Lexical
from mtgr_conformance.spec.pattern import Chars, Either, Pattern, Series, Times, parse_pattern, to_regex

_Variant = tuple[str, str, Pattern]
"""An operator, where it applies, and the pattern that results."""

_BEYOND_ASCII = ("\x80", "\U0010ffff")
_FAMILIES = {
    "any digit": (("0", "9"), str.isdigit),
    "any capital": (("A", "Z"), str.isalpha),
    "any small letter": (("a", "z"), str.isalpha),
}


def pattern_mutants(spec: Spec) -> Iterator[Mutant]:
    for site in sites(spec):
        if isinstance(token := site.tree, Lexical):
            for operator, detail, pattern in _variants(token.pattern):
                yield site.mutant(operator, detail, token, replace(token, pattern=pattern))
            if token.excepted:
                yield site.mutant("widen", "by dropping `except`", token, replace(token, excepted=None))
            for escape in token.escapes:
                others = tuple(other for other in token.escapes if other != escape)
                yield site.mutant("leave undecoded", escape[0], token, replace(token, escapes=others))
    for rule in spec.having("forbids"):
        chars = parse_pattern(rule.data["forbids"])
        for detail, fewer in _narrowed(chars) if isinstance(chars, Chars) else ():
            yield Mutant("narrow", rule.id, detail, partial(with_data, spec, rule.id, forbids=to_regex(fewer)), "parse")


def _variants(pattern: Pattern) -> Iterator[_Variant]:
    match pattern:
        case Chars():
            fewer, more = ("widen", "narrow") if pattern.negated else ("narrow", "widen")
            yield from ((fewer, detail, chars) for detail, chars in _narrowed(pattern))
            yield from ((more, detail, chars) for detail, chars in _widened(pattern))
        case Times(item):
            yield from _recounted(pattern)
            yield from ((operator, detail, replace(pattern, item=new)) for operator, detail, new in _variants(item))
        case Series(parts) | Either(parts):
            for at, part in enumerate(parts):
                before, after = parts[:at], parts[at + 1 :]
                if isinstance(pattern, Either):
                    yield "narrow", f"without {to_regex(part)}", Either((*before, *after))
                elif isinstance(part, Chars):
                    yield "widen", f"{to_regex(part)} to optional", Series((*before, Times(part, 0, 1), *after))
                for operator, detail, new in _variants(part):
                    yield operator, detail, type(pattern)((*before, new, *after))


def _recounted(times: Times) -> Iterator[_Variant]:
    shown = to_regex(times)
    if times.least:
        yield "widen", f"{shown} to one fewer", replace(times, least=times.least - 1)
    if times.least != times.most:
        yield "narrow", f"{shown} to at least {times.least + 1}", replace(times, least=times.least + 1)
    if times.most is None:
        yield "narrow", f"{shown} to at most 1", replace(times, most=1)
    else:
        yield "widen", f"{shown} to one more", replace(times, most=times.most + 1)
        most = times.most - 1
        yield "narrow", f"{shown} to at most {most}", Times(times.item, min(times.least, most), most)


def _narrowed(chars: Chars) -> Iterator[tuple[str, Chars]]:
    """The class without one end of one of its ranges."""
    for at, (low, high) in enumerate(chars.ranges):
        ends = {low: (_shifted(low, 1), high), high: (low, _shifted(high, -1))}
        for end, rest in ends.items():
            kept = [] if low == high else [rest]
            ranges = (*chars.ranges[:at], *kept, *chars.ranges[at + 1 :])
            if ranges:
                yield f"{to_regex(chars)} without {_shown(end)}", replace(chars, ranges=ranges)


def _widened(chars: Chars) -> Iterator[tuple[str, Chars]]:
    """The class with all digits or letters, or with the characters beyond ASCII that a Unicode class would add."""
    members = [char for span in chars.ranges for char in span]
    additions = {}
    if not chars.negated and len(set(members)) > 1:
        additions = {name: span for name, (span, is_member) in _FAMILIES.items() if any(map(is_member, members))}
        additions = {name: span for name, span in additions.items() if span not in chars.ranges}
    if chars.negated or any(span in chars.ranges for span, _ in _FAMILIES.values()):
        additions["all beyond ASCII"] = _BEYOND_ASCII
    for name, span in additions.items():
        yield f"{to_regex(chars)} with {name}", replace(chars, ranges=(*chars.ranges, span))


def _shifted(char: str, by: int) -> str:
    return chr(max(ord(char) + by, 0))


def _shown(char: str) -> str:
    return char if char.isprintable() else f"U+{ord(char):04X}"
