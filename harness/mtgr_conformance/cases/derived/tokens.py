"""Texts of single tokens: ordinary ones, those at a pattern's boundaries, and those that trip hand-written code."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from mtgr_conformance.spec.grammar import Lexical
from mtgr_conformance.spec.pattern import Chars, Either, Pattern, Series, Times
from mtgr_conformance.spec.writing import matches, token_text

AWKWARD_TEXTS = {
    # The names are parts of case IDs, so they never change. Every text is in Normalization Form C in any version of
    # Unicode, and has no capital outside ASCII.
    "empty": "",
    "space": " ",
    "edge-spaces": " a ",
    "two-spaces": "a  b   c",
    "wide-spaces": "\xa0a\u3000b\u2003",
    "semicolon": ";a ; b ;c",
    "braces": "{a} {b c} d",
    "open-brace": "a {b",
    "close-brace": "a} b",
    "first-braces": "{{a",
    "last-brackets": "[[a]]",
    "mana": "{T}: {2}{W/U} {G}",
    "mana-letters": "G/2 WU",
    "mana-left-open": "2{G",
    "arrow": "a -> b->c",
    "cause": "a by #1 replacement #2",
    "nag": "a $1",
    "id": "#1",
    "hypothetical-id": "a #h1 cost:#h2",
    "unknown-id": "#9999",
    "only-a-hypothetical-id": "#h1",
    "number": "12",
    "zero": "0",
    "number-spellings": "007",
    "time": "1:05",
    "question-mark": "?",
    "dash": "-",
    "result": "1-0",
    "star": "*",
    "brackets": "( a ) (",
    "square-brackets": "[a] b] [",
    "colons": "outside:a:b rule:c",
    "slashes": "+1/+1 // a/b",
    "separators": "a,b|c=d",
    "percent": "%s %d 100% %",
    "substitutions": "$& $1 ${a} {0} {{",
    "markup": "<a> &amp; 'b' `c`",
    "cases": "aB Cd",
    "deck-list-marks": "A-b (CD) 12 *F*",
    "null": "null",
    "false": "false",
    "undefined": "undefined",
    "constructor": "constructor",
    "proto": "__proto__",
    "quote": '"',
    "quoted": '"a" b "c"',
    "quote-then-syntax": 'a" ; {b} by "',
    "odd-quote": 'a " b',
    "quote-then-bracket": 'a"] b',
    "backslash": "\\",
    "last-backslash": "a \\",
    "two-backslashes": "a\\\\",
    "backslash-quote": '\\" a\\\\" b',
    "quote-backslash": '"\\',
    "backslash-n": "a\\nb\\\\n",
    "other-escapes": "\\t \\u0041 \\x41 \\1",
    "line-feed": "\n",
    "line-feeds": "a\n\nb\n",
    "backslash-line-feed": '\\\n\\"\n"',
    "latin": "éßÿ à",
    "wide": "中\u0800\uffe0 ω",
    "astral": "\U0001f600 a\U00020000",
    "last-code-point": "\U0010ffff\ud7ff\ue000",
    "low-byte-syntax": "\u2022\u4e5c\u4e20\u4e0a\u4e3b\u4e7d",  # Cut to 8 bits: `"`, `\`, a space, LF, `;` and `}`.
    "compatibility": "\ufb01 ² \uff41 …",
    "combining": "q\u0323\u0307",
    "curly-quotes": "\u201ca\u201d \u2019",
    "invisible": "\ufeffa\u200b\xad\u202e\ufeff",
    "high-controls": "\x80a\x9f\x85",
    "line-separators": "\u2028a\u2029",
    "replacement-character": "\ufffd",
    "long": "é" * 10 + "a" * 250,
}

UPSTREAM_TRIPS_ON = {"proto": "defect.player-named-proto", "line-separators": "defect.line-separator-in-tag"}
"""The defect that an awkward text touches as a player's name."""

NOT_NORMAL_TEXTS = {
    # Each is outside Normalization Form C for another reason, in any version of Unicode from 3.2.
    "decomposed": "e\u0301",
    "partly-composed": "\xe2\u0323",
    "marks-out-of-order": "q\u0307\u0323",
    "across-a-mark": "a\u0316\u0301",
    "singleton": "\u2126",
    "syntax-singleton": "\u037e",
    "excluded": "\u0958",
    "jamo": "\u1100\u1161",
    "last-jamo": "\uac00\u11a8",
    "kana": "\u304b\u3099",
    "astral-singleton": "\U0002f800",
    "astral-excluded": "\U0001d15e",
    "after-astral": "\U00020000e\u0301",
}

NOT_UTF8 = {
    # Just past each bound of each length of sequence, and a wrong byte at each place in one.
    "overlong-2": "c1a1",
    "overlong-3": "e09fbf",
    "overlong-4": "f08fbfbd",
    "first-surrogate": "eda080",
    "last-surrogate": "edbfbf",
    "surrogate-pair": "eda0bdedb880",
    "past-the-last": "f4908080",
    "first-byte-too-high": "f5808080",
    "five-bytes": "f888808080",
    "no-first-byte": "a9",
    "a-byte-too-many": "c3a9a9",
    "cut-1-of-2": "c3",
    "cut-1-of-3": "e4",
    "cut-2-of-3": "e4b8",
    "cut-1-of-4": "f0",
    "cut-2-of-4": "f09f",
    "cut-3-of-4": "f09f98",
    "wrong-2-of-2": "c3e9",
    "wrong-2-of-3": "e438ad",
    "wrong-3-of-3": "e4b8ed",
    "wrong-2-of-4": "f0df9880",
    "wrong-3-of-4": "f09f5880",
    "wrong-4-of-4": "f09f98c0",
}

WRONG_SPACES = {"none": "", "two": "  ", "no-break": "\xa0", "wide": "\u3000", "next-line": "\x85", "mark": "\ufeff"}
"""What a library's split or its class of white space takes for the one space between two tokens."""

_WIDTHS = (7, 8, 15, 16, 24)
_DIGIT_COUNTS = (1, 2, 3, 6, 9)
_ORDINARY = ('"A"', '"B"', "2", "3", "#1", "#2", "1:05.25", "2:06", "{2}{G}", "{G}", "ab:12", "ACME_say", "W/U", "ab")
_SPELLINGS = (
    *("0:00", "0:08", "0:09.09", "0:00.1", "0:00.10", "0:00.100", "0:00.010", "0:00.0", "0:00.000", "100:00.001"),
    # Each of these times comes out a millisecond short by some way through floating point.
    *("0:01.001", "0:01.005", "0:02.01", "0:04.02", "0:08.03", "0:32.3", "1:04.1", "1:00.007", "17:04.1"),
    *("ab:007", "ab:1e3", "ab:1.50", "ab:-", "ab:a.b-c_D", "by:by", "rule:sba", "A__", "AB_1_c", "-", "--a-", "null"),
    *("nan", "inf", "-inf", "infinity", "e", "true", "false"),
    *("{W}{U}{B}{R}{G}{C}", "{10}{W}{W}{C}{S}", "{G}" * 256, "{2}" + "{G}" * 300, "ab:" + "1" * 300),
)
_ESCAPE = re.compile(r"\\.")
DIGITS = re.compile("[0-9]+")


def edges(largest: int) -> list[int]:
    """Zero, the largest number, and each side of the end of each integer width, of a float's and of a digit count."""
    limits = [*(2**width for width in _WIDTHS), *(10**count for count in _DIGIT_COUNTS), largest]
    return sorted({0, 1, 2**24 + 1, *limits, *(limit - 1 for limit in limits)})


def value_of(token: Lexical, text: str) -> Any:
    """The JSON value of a text that matches."""
    match token.value:
        case "integer":
            return int(text)
        case "string":
            return _ESCAPE.sub(lambda escape: dict(token.escapes)[escape[0]], text[1:-1])
        case "milliseconds":
            minutes, seconds, fraction = (*DIGITS.findall(text), "")[:3]
            return (int(minutes) * 60 + int(seconds)) * 1000 + int(fraction.ljust(3, "0"))
        case "symbols":
            return text[1:-1].split("}{")
    return text


@lru_cache(256)
def is_free_text(token: Lexical) -> bool:
    """Whether it is a string or a comment."""
    return matches(token, token_text(token, "a b") if token.value in ("string", "text") else "a b")


@lru_cache(256)
def ordinary(token: Lexical) -> tuple[str, ...]:
    """Texts that a record might hold, the most usual first. A string is the name of a player of the scenes."""
    usual = ("note", "other") if token.value == "text" and is_free_text(token) else _ORDINARY
    return tuple(text for text in (*usual, *boundaries(token.pattern)) if matches(token, text))


@lru_cache(256)
def extremes(token: Lexical, largest: int) -> list[str]:
    """The texts at the pattern's boundaries, those with each edge for a number, and unusual spellings."""
    numbers = edges(largest)
    if token.value == "milliseconds":
        texts = [token_text(token, ms * unit) for unit in (1, 1000, 60_000) for ms in numbers if ms * unit <= largest]
    else:
        forms = {DIGITS.sub("0", text, 1): None for text in boundaries(token.pattern) if DIGITS.search(text)}
        # An ID's number is read alike after each prefix, but a sign halves what a width can hold.
        tried = {form: numbers[-1:] if form[1:2].isalpha() else numbers for form in forms}
        texts = [DIGITS.sub(str(number), form, 1) for form in forms for number in tried[form]]
    found = dict.fromkeys([*boundaries(token.pattern), *texts, *_SPELLINGS])
    return [text for text in found if matches(token, text)]


def misspelt(digits: str) -> Iterator[tuple[str, str]]:
    """What some library's number parser takes for a number, and numbers just outside a usual range, each by name.

    Most are two characters long, so that they also fit where the length is checked, as in seconds.
    """
    last = digits[-1]
    yield from {
        "leading-zero": f"0{last}",
        "plus": f"+{last}",
        "letter-after": f"{last}x",
        "zero": "0",
        "minus": f"-{last}",
        "no-digits": "",
        "point": f"{last}.",
        "fraction": f"{last}.0",
        "exponent": f"{last}e0",
        "hexadecimal": f"0x{last}",
        "underscore": f"1_{last}",
        "arabic-digit": "1\u0662",
        "wide-space": f"{last}\xa0",
        "one-digit": "1",
        "sixty": "60",
        "past-a-byte": "256",
        "four-digits": "1000",
        "past-16-bits": "65537",
    }.items()


def near_texts(text: str) -> dict[str, str]:
    """What a careless comparison takes for the text, each by name."""
    wide = {code: code + 0xFEE0 for code in range(ord("a"), ord("z") + 1)}
    return {
        "in-lower-case": text.lower(),
        "in-full-width": text[:1] + text[1:].translate(wide),
        "with-a-space": text + " ",
        "with-a-soft-hyphen": text + "\xad",
        "with-a-back-face": text + " // b",
        "cut-short": text[:-1],
        "emptied": "",
    }


def near_numbers(number: int) -> dict[str, int]:
    """What a careless comparison, or one of too few bits, takes for the number."""
    return {"plus-1": number + 1, "minus-1": number - 1, "negated": -number} | wrapped(number)


def wrapped(number: int) -> dict[str, int]:
    return {f"plus-{wrap}": number + wrap for wrap in (2**8, 2**16)}


def shortest(pattern: Pattern) -> str:
    match pattern:
        case Chars():
            return "".join(_ends(pattern)[:1])
        case Series(items):
            return "".join(map(shortest, items))
        case Either(options):
            return min(map(shortest, options), key=len)
        case Times(item, least, _):
            return shortest(item) * least


def boundaries(pattern: Pattern) -> list[str]:
    """The shortest text through each option, each end of each range, and each end of each count."""
    match pattern:
        case Chars():
            return _ends(pattern)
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


def _ends(chars: Chars) -> list[str]:
    if chars.negated:
        return [char for char in "a ~" if char in chars]
    return list(dict.fromkeys(char for span in chars.ranges for char in span))
