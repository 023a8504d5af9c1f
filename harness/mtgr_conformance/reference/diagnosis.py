"""Explains why the matcher refused a line: what was expected, what was found, and the likely mistake."""

import re
from itertools import pairwise
from typing import NamedTuple

from mtgr_conformance.reference.language import Language, Place
from mtgr_conformance.reference.matcher import TOKEN_END, compile_regex, is_excepted, token_pattern
from mtgr_conformance.reference.values import one_of
from mtgr_conformance.spec import TOP
from mtgr_conformance.spec.grammar import (
    Choice,
    Definitions,
    Field,
    Flag,
    Glued,
    Lexical,
    Node,
    Optional,
    Repeat,
    Sequence,
    SomeInOrder,
    Terminal,
    Use,
    Word,
)
from mtgr_conformance.spec.lexer import DIGIT_LIMIT, free_texts, has_long_number, word_at
from mtgr_conformance.text import did_you_mean, shortened

_MOST_OPTIONS = 8
_OPTIONS_SHOWN_OF_MANY = 5
_MOST_REQUIREMENTS = 5
"""If the expected tokens belong to more requirements than this, the line's statement is unclear."""
_LONGEST_WALKED = 10_000
_END = Word("")
_FORM = "line.form"
_CURLY_QUOTES = "[\u2018\u2019\u201c-\u201f]"
_LOOKALIKES = {
    _CURLY_QUOTES: ("token.str", 'found a curly quote; only straight ones make a string: "'),
    "[\u00a0\u2007\u202f]": ("line.spacing", "found a no-break space, where only a plain one will do"),
    "\ufeff": ("file.no-bom", "found a byte-order mark (BOM), perhaps from joining files that start with one"),
}
_UNQUOTED = r'(?:[^"\\]|\\.)*'
_STRING_WITH_QUOTES = re.compile(rf'"({_UNQUOTED}(?:(?<!\w)"(?! ){_UNQUOTED}"{_UNQUOTED})+?)"(?= |$)')
"""A string with pairs of unescaped quotes in it, such as "Henzie "Toolbox" Torre"."""
_WHOLE_TAG = re.compile(r'\[\w+ "((?:(?!"\]).)*)"\]')


class Diagnosis(NamedTuple):
    requirement: str
    message: str
    column: int | None = None


class _Expectation(NamedTuple):
    """A token that would have been accepted."""

    token: Word | Terminal
    called: str | None
    """The spec's name for the token, such as "a zone"."""
    requirement: str

    @property
    def words(self) -> tuple[str, ...]:
        if isinstance(self.token, (Word, Flag)):
            return (self.token.text,) if self.token.text else ()
        return () if isinstance(self.token, Lexical) else self.token.words

    @property
    def names(self) -> list[str]:
        if self.token is _END:
            return ["the end of the line"]
        if self.called:
            return [self.called]
        return [f"`{word}`" for word in self.words] or [f"a token as in {self.requirement}"]


class _Walk:
    """Follows one syntax along a line without backtracking, and records the tokens that it expects at each index."""

    def __init__(self, definitions: Definitions, text: str) -> None:
        self.definitions = definitions
        self.text = text
        self.expected: dict[int, list[_Expectation]] = {}
        self.stuck_at = -1
        """The furthest index at which a token did not match."""

    def follow(self, node: Node, at: int, owner: str, spaced: bool = True, closed: bool = True) -> int | None:
        """Return the index where the node ends, or None if it does not match.

        `owner` is the requirement that the node belongs to. `spaced` says that a space comes before the node, and
        `closed` that a space or the end of the line comes after it.
        """
        match node:
            case Field(value=value):
                owner = self.definitions[value.name].requirement if isinstance(value, Use) else owner
                return self.follow(value, at, owner, spaced, closed)
            case Use(name):
                definition = self.definitions[name]
                if isinstance(definition.node, Word | Terminal):
                    return self._token(_Expectation(definition.node, definition.called, owner), at, spaced, closed)
                return self.follow(definition.node, at, owner, spaced, closed)
            case Optional(item):
                return self.follow(item, at, owner, spaced, closed) or at
            case Repeat(item):
                while (end := self.follow(item, at, owner, spaced, closed)) and end > at:
                    at = end
                return at
            case Choice(options):
                ends = (self.follow(option, at, owner, spaced, closed) for option in options)
                return next((end for end in ends if end is not None), None)
            case Sequence(items) | Glued(items):
                has_spaces = isinstance(node, Sequence)
                for index, item in enumerate(items):
                    space_before = spaced if index == 0 else has_spaces
                    space_after = closed if index == len(items) - 1 else has_spaces
                    if (end := self.follow(item, at, owner, space_before, space_after)) is None:
                        return None
                    at = end
                return at
        return self._token(_Expectation(node, None, owner), at, spaced, closed)

    def fail(self, at: int, expectation: _Expectation) -> None:
        self.expected.setdefault(at, []).append(expectation)
        self.stuck_at = max(self.stuck_at, at)

    def _token(self, expectation: _Expectation, at: int, spaced: bool, closed: bool) -> int | None:
        token, lead = expectation.token, " " if spaced else ""
        match = compile_regex(lead + token_pattern(token) + (TOKEN_END if closed else "")).match(self.text, at)
        start = at + len(lead)
        if match is None or is_excepted(token, self.text[start : match.end()]):
            self.fail(start, expectation)
            return None
        if isinstance(token, SomeInOrder):  # A later word may belong among these.
            self.expected.setdefault(start, []).append(expectation)
        return match.end()

    def order_fault(self, found: str) -> str:
        """The message for a word that would have been accepted earlier in the line, or "" if it would not."""
        for at in sorted(self.expected, reverse=True):
            if at < self.stuck_at and any(found in expectation.words for expectation in self.expected[at]):
                between = self.text[at : self.stuck_at].split(" ")
                return f"`{found}` is repeated" if found in between else self._out_of_order(found, at)
        return ""

    def _out_of_order(self, found: str, at: int) -> str:
        following = word_at(self.text, at)
        written = self.text[at : self.stuck_at].split(" ")
        for expectation in self.expected[at]:
            if isinstance(expectation.token, SomeInOrder) and found in expectation.words:
                later_words = expectation.words[expectation.words.index(found) :]
                following = next((word for word in later_words if word in written), following)
        return f"`{found}` is out of order: it comes before `{shortened(following, 40)}`"


def diagnose_layout(language: Language, text: str, words: str) -> Diagnosis | None:
    """Look for a fault before the statement, in the time or the indent. `words` is the text after the indent."""
    spec, time = language.spec, text.partition(" ")[0]
    spaces = len(text) - len(time) - len(words)
    if has_long_number(text):
        return Diagnosis(_FORM, f"a number has more than the limit of {DIGIT_LIMIT} digits")
    if fault := _lookalike(language, text):
        return fault
    if language.is_result(time):
        return Diagnosis(_FORM, "a result must be alone on its line, with not even a space after it", len(time) + 1)
    if time != language.no_time and not language.is_time(time):
        found = f"`{shortened(time, 40)}`" if time else "a space"
        cause = f"expected a time such as 12:05 or a result, found {found}"
        return Diagnosis(spec.definitions[spec.setting("time")].requirement, cause, 1)
    if not words:
        return Diagnosis(_FORM, "expected a statement, found the end of the line", len(text) + 1)
    if (spaces - 1) % language.indent:
        cause = (
            f"expected one space after the time and {language.indent} for each level of depth, found {spaces} in all"
        )
        return Diagnosis(_FORM, cause, len(text) - len(words) + 1)
    return None


def diagnose_tag(language: Language, text: str) -> Diagnosis:
    requirement = language.spec.definitions["TAG"].requirement
    if fault := _lookalike(language, text):
        return fault
    if not text.startswith("[") or len(text) > _LONGEST_WALKED:
        return Diagnosis(requirement, f'expected a tag such as [Event "..."], found `{shortened(text, 40)}`', 1)
    if (tag := _WHOLE_TAG.fullmatch(text)) and (fault := _unescaped_quote(tag)):
        return fault
    walk = _Walk(language.spec.definitions, text)
    if (end := walk.follow(Use("TAG"), 0, requirement, spaced=False, closed=False)) is not None:
        walk.fail(end, _Expectation(_END, None, requirement))
    return _explain([walk], requirement)


def diagnose_statement(language: Language, place: Place, text: str, start: int) -> Diagnosis:
    """`start` is the index of the statement's first character."""
    fallback = place.requirement.id
    if len(text) > _LONGEST_WALKED:
        return Diagnosis(fallback, "this very long line is not a statement", start + 1)
    walks = []
    allowed = [statement for statement in place.statements if statement.name in language.spec.statements]
    for statement in place.likely(text[start:]) or allowed:
        walk, owner = _Walk(language.spec.definitions, text), statement.requirement
        end = walk.follow(statement.syntax, start - 1, owner)
        if end is not None and statement.ending:
            end = walk.follow(Use(statement.ending), end, owner)
        if end is not None:
            walk.fail(end + 1, _Expectation(_END, None, owner))
        walks.append(walk)
    return _explain(walks, fallback) if walks else Diagnosis(fallback, "no statement is allowed here", start + 1)


def misplaced(place: Place, name: str, column: int) -> Diagnosis:
    allowed = one_of([f"`{child}`" for child in place.requirement.data.get("children", ())])
    where = "at depth 0" if place.parent == TOP else f"under `{place.parent}`"
    return Diagnosis(place.requirement.id, f"`{name}` is not allowed {where}; expected {allowed}", column)


def _explain(walks: list[_Walk], fallback: str) -> Diagnosis:
    """Describe what the walks that got furthest expected. `fallback` is the requirement to cite if that is unclear."""
    text, at = walks[0].text, max(walk.stuck_at for walk in walks)
    furthest = [walk for walk in walks if walk.stuck_at == at]
    expected = [expectation for walk in furthest for expectation in walk.expected[at]]
    found, column = word_at(text, at), min(at, len(text)) + 1
    if text[at - 1 : at] == " " and not found:
        cause = "the line ends with a space" if not text[at:].strip(" ") else "found two spaces; expected one"
        return Diagnosis("line.spacing", cause, at)
    if (string := _STRING_WITH_QUOTES.match(text, at)) and (fault := _unescaped_quote(string)):
        return fault
    owners = {expectation.requirement for expectation in expected}
    requirement = expected[-1].requirement if len(owners) <= _MOST_REQUIREMENTS else fallback
    # If a required part is missing, that is the likelier mistake. So order is blamed only where the line could end.
    if any(expectation.token is _END for expectation in expected) and (cause := furthest[0].order_fault(found)):
        return Diagnosis(requirement, cause, column)
    names = list(dict.fromkeys(name for expectation in expected for name in expectation.names))
    wanted = one_of(names if len(names) <= _MOST_OPTIONS else [*names[:_OPTIONS_SHOWN_OF_MANY], "the like"])
    nothing = "a space" if at < len(text) else "the end of the line"
    shown = f"`{shortened(found, 60)}`" if found else nothing
    hint = _string_fault(text[at:], expected) or _suggestion(found, expected)
    return Diagnosis(requirement, f"expected {wanted}, found {shown}{hint}", column)


def _unescaped_quote(string: re.Match[str]) -> Diagnosis | None:
    """The match's first group is the text that was meant as one string."""
    pieces = re.findall(r"\\?.", string[1])
    if '"' not in pieces:
        return None
    escaped = "".join('\\"' if piece == '"' else piece for piece in pieces)
    column = string.start(1) + len("".join(pieces[: pieces.index('"')])) + 1
    cause = f'found an unescaped quote inside a string; write each as `\\"`, as in "{shortened(escaped, 80)}"'
    return Diagnosis("token.str", cause, column)


def _lookalike(language: Language, text: str) -> Diagnosis | None:
    """Look outside strings and comments for a character that looks like a valid one, or is invisible."""
    if text.isascii():
        return None
    spans = [(0, 0), *(match.span() for match in free_texts(text)), (len(text), len(text))]
    for (_, start), (end, _) in pairwise(spans):
        for pattern, (requirement, cause) in _LOOKALIKES.items():
            if requirement in language.spec.requirements and (found := re.compile(pattern).search(text, start, end)):
                return Diagnosis(requirement, cause, found.start() + 1)
    return None


def _string_fault(rest: str, expected: list[_Expectation]) -> str:
    """A clause on what is wrong with the string that starts `rest`, or "" if no string was expected there."""
    tokens = (expectation.token for expectation in expected)
    strings = [token for token in tokens if isinstance(token, Lexical) and token.value == "string"]
    if not strings or not rest.startswith('"'):
        return ""
    known = [written for written, _ in strings[0].escapes]
    if unknown := [escape for escape in re.findall(r"\\.", word_at(rest, 0)) if escape not in known]:
        return f"; `{unknown[0]}` is not an escape: use {one_of([f'`{escape}`' for escape in known])}"
    curly = ", not a curly quote" if re.search(_CURLY_QUOTES, rest) else ""
    return f'; a string ends with `"`{curly}, and then a space or the end of the line; a quote in it is `\\"`'


def _suggestion(found: str, expected: list[_Expectation]) -> str:
    """A clause that offers the nearest expected word. Of a word such as `rules:lore`, only the prefix is compared."""
    prefix, colon, _ = found.partition(":")
    word = prefix + colon if colon else found.rstrip("}")
    known = [known_word for expectation in expected for known_word in expectation.words]
    return did_you_mean(word.lower(), known) if word and word not in known else ""
