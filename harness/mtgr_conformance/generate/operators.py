"""The operators that turn a right text into a near miss. Their names are parts of case IDs, so never rename one."""

from collections.abc import Callable, Iterator
from itertools import islice

from mtgr_conformance.generate.phrases import Token
from mtgr_conformance.generate.values import DIGITS, is_free_text
from mtgr_conformance.spec.grammar import Lexical, SomeInOrder, Words
from mtgr_conformance.spec.writing import matches

Operator = Callable[[str], str]
Misspellings = Iterator[tuple[str, str]]
"""Each is the operator's name and the text that it gives."""

OPERATORS: dict[str, dict[str, Operator]] = {
    # What some library's number parser accepts, and numbers just outside a usual range. Most are two characters
    # long, so that they also get past a check of the length, as for seconds.
    "digits": {
        "leading-zero": lambda digits: f"0{digits[-1]}",
        "plus": lambda digits: f"+{digits[-1]}",
        "letter-after": lambda digits: f"{digits[-1]}x",
        "zero": lambda digits: "0",
        "minus": lambda digits: f"-{digits[-1]}",
        "no-digits": lambda digits: "",
        "point": lambda digits: f"{digits[-1]}.",
        "fraction": lambda digits: f"{digits[-1]}.0",
        "exponent": lambda digits: f"{digits[-1]}e0",
        "hexadecimal": lambda digits: f"0x{digits[-1]}",
        "underscore": lambda digits: f"1_{digits[-1]}",
        "arabic-digit": lambda digits: "1\u0662",
        "wide-space": lambda digits: f"{digits[-1]}\xa0",
        "one-digit": lambda digits: "1",
        "sixty": lambda digits: "60",
        "past-a-byte": lambda digits: "256",
        "four-digits": lambda digits: "1000",
        "past-16-bits": lambda digits: "65537",
    },
    "keyword": {"quoted": lambda text: f'"{text}"', "longer": lambda text: text + "s"},
    "vocabulary": {
        "shorter": lambda text: text[:-1],
        "other-case": str.swapcase,
        # Every JavaScript object has this key, so a table of words that is a plain object has it too.
        "constructor": lambda text: "constructor",
    },
    "word list": {
        "twice": lambda text: f"{text} {text}",
        "then-unknown": lambda text: f"{text} ?",
        "after-unknown": lambda text: f"? {text}",
    },
    "string": {
        "unquoted": lambda text: text[1:-1],
        "unknown": lambda text: "?",
        "id": lambda text: "#1",
        "other-escape": lambda text: text[:-1] + '\\t"',
    },
    "id": {"named": lambda text: f'{text} "A"'},
    "pattern": {"quoted": lambda text: f'"{text}"', "unknown": lambda text: "?", "other-case": str.swapcase},
    "not a number": {
        "sign-after": lambda text: text + "!",
        "accent-after": lambda text: text + "é",
        "sign-before": lambda text: "!" + text,
    },
    "milliseconds": {
        "dash": lambda text: "-",
        "hours": lambda text: f"1:0{text}",
        "comma": lambda text: text.replace(".", ","),
    },
    "symbols": {
        "then-generic": lambda text: text + "{2}",
        "then-snow": lambda text: text + "{S}",
        "then-x": lambda text: text + "{X}",
        "then-hybrid": lambda text: text + "{W/U}",
        "then-two": lambda text: text + "{WU}",
        "then-empty": lambda text: text + "{}",
        "then-open": lambda text: text + "{G",
    },
    # Only `fuzz` applies the rest. The written cases already have each of them.
    "line": {
        "left-out": lambda line: "",
        "twice": lambda line: line + line,
        "joined-to-the-next": lambda line: line[:-1],
        "deeper": lambda line: line.replace(" ", "   ", 1),
        "shallower": lambda line: line.replace("   ", " ", 1),
        "again-as-its-child": lambda line: line + line.replace(" ", "   ", 1),
        "other-time": lambda line: ("0:00 " if line[0] == "-" else "- ") + line.partition(" ")[2],
        "after-an-empty-line": lambda line: "\n" + line,
        "after-a-blank-line": lambda line: " \n" + line,
        "after-an-escape-line": lambda line: "% note\n" + line,
    },
    "file": {
        "no-last-line-feed": lambda text: text[:-1],
        "cut-short": lambda text: text[: len(text) * 3 // 4],
        "crlf": lambda text: text.replace("\n", "\r\n"),
        "byte-order-mark": lambda text: "\ufeff" + text,
        "utf-16": lambda text: "\udcff\udcfe" + "\0".join(text) + "\0",
        "empty-line-first": lambda text: "\n" + text,
        "twice-with-no-gap": lambda text: text + text,
        "twice": lambda text: text + "\n" + text,
        "twice-with-a-wide-gap": lambda text: text + "\n\n" + text,
    },
}

# IDs appear at so many sites that they get only the first few operators for digits, and so does a negative number.
_OPERATORS_FOR_AN_ID = 4
_OPERATORS_AFTER_A_MINUS = 2


def misspellings(token: Token) -> Misspellings:
    """The results of the operators that suit the token. Some may happen to be right."""
    node, text = token.node, token.text
    if not isinstance(node, Lexical):
        yield from _of_word(token) if text[0].isalpha() else ()
    elif node.value == "string":
        yield from _applied("string", text)
    elif token.definition and token.definition.role:
        yield from _of_digits(text, _OPERATORS_FOR_AN_ID)
        yield from _applied("id", text)
    elif not is_free_text(node):
        if node.value != "text" or not text[0].isalpha():
            yield from _of_digits(text)
        if matches(node, f"-{text}"):
            yield from ((f"negative-{name}", wrong) for name, wrong in _of_digits(f"-{text}", _OPERATORS_AFTER_A_MINUS))
        yield from _applied("pattern", text)
        if not text.isdigit():
            yield from _applied("not a number", text)
            yield from _applied(node.value, text)


def _of_word(token: Token) -> Misspellings:
    yield from _applied("keyword", token.text)
    if isinstance(token.node, Words | SomeInOrder) and len(words := token.node.words) > 1:
        yield from _applied("vocabulary", token.text)
        if isinstance(token.node, SomeInOrder):
            yield from _applied("word list", token.text)
            yield "out-of-order", f"{words[0]} {words[-1]} {words[1]}"


def _of_digits(text: str, count: int | None = None) -> Misspellings:
    for part, digits in enumerate(DIGITS.finditer(text), 1):
        for name, wrong in islice(_applied("digits", digits[0]), count):
            yield name if part == 1 else f"part-{part}-{name}", text[: digits.start()] + wrong + text[digits.end() :]


def _applied(kind: str, text: str) -> Misspellings:
    return ((name, operator(text)) for name, operator in OPERATORS.get(kind, {}).items())
