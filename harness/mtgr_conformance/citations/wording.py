"""What a rule says, apart from how it is typeset."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

_SINGLE_MARKS = "'\u2018\u2019"
QUOTATION_MARKS = str.maketrans(dict.fromkeys(f'{_SINGLE_MARKS}"\u201c\u201d', "'"))

# `can't`, `state-based` and `704.5j` are each one word, so that no quote can start or end inside one.
TOKEN = re.compile(rf"\w+(?:(?:[{_SINGLE_MARKS}-]|(?<=\d)[.,/](?=\d))\w+)*|\S")

_ORNAMENT = re.compile(r"[®™<>]|\((?:R|TM|r|tm)\)")
# An edition saved as ASCII has `?` where its dashes were.
_DASH = re.compile(r"[-\u2010-\u2015\u2212]+|\?(?=\w)")
_ACCENT = re.compile(r"[\u0300-\u036f\u00ad\u200b]")
_LIGATURE = re.compile("Æ|AE(?=[a-z])")
_PIECE = re.compile(r"\w+|\S")
_RULE_NUMBER = re.compile(r"\b\d{3}\.\d+[a-z]{0,2}")
_MOST_PAIRS = 50_000
_WORD = re.compile(r"\w+")


def plain(text: str) -> str:
    """The text with one spelling for quotation marks, dashes, accents and spacing, and no ornaments such as ™."""
    text = _LIGATURE.sub("Ae", _ORNAMENT.sub("", text))
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return " ".join(_PIECE.findall(_DASH.sub("-", text).translate(QUOTATION_MARKS)))


def content_words(text: str) -> list[str]:
    """The words by which two versions of a rule are compared. Cross-references are ignored, since they move."""
    return _WORD.findall(plain(_RULE_NUMBER.sub("0", text)).lower())


def searchable(text: str) -> str:
    """Each token between two spaces of its own, so that a substring is always a run of whole tokens."""
    return "".join(f" {token} " for token in TOKEN.findall(text)).translate(QUOTATION_MARKS)


def spaced_tokens(text: str) -> list[str]:
    """Words and marks, each with the space before it if it has one."""
    return [token if index else f" {token}" for word in text.split() for index, token in enumerate(TOKEN.findall(word))]


def word_diff(old: Sequence[str], new: Sequence[str], key: Callable[[str], str] = plain, excerpt: bool = False) -> str:
    """Two lists of `spaced_tokens` as one text, with `[-removed-]` and `{+added+}`.

    With `excerpt`, what `new` has before the start of `old` or after its end is left out.
    """
    pieces = []
    for change, old_start, old_end, new_start, new_end in _changes(list(map(key, old)), list(map(key, new))):
        removed, added = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        if change == "equal" or not key(removed + added):
            pieces.append(added)
        elif not (excerpt and change == "insert" and old_start in (0, len(old))):
            pieces.append(" " if (removed or added).startswith(" ") else "")
            pieces.append(f"[-{removed.strip()}-]" if removed else "")
            pieces.append(f"{{+{added.strip()}+}}" if added else "")
    return "".join(pieces).strip()


def _changes(old: list[str], new: list[str]) -> Sequence[tuple[str, int, int, int, int]]:
    """difflib's changes read best, but it takes quadratic time, and some rules are very long lists."""
    if len(old) * len(new) <= _MOST_PAIRS:
        return SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    from rapidfuzz.distance import Levenshtein

    changes: list[tuple[str, int, int, int, int]] = Levenshtein.opcodes(old, new).as_list()
    return changes
