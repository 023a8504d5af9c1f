"""Changed sentences: the word diff that a reviewer reads, and whether the change is only one of spelling."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from mtgr_conformance.files import read_bytes
from mtgr_conformance.spec.yamlfile import SIZE_LIMIT, yaml_files

_TOKEN = re.compile(r"`[^`]*`|[\w']+|[^\w\s,.;:()\"-]")
"""A code span, a word or a symbol. Plain punctuation is none."""
_LOGIC = re.compile(
    r"n?(or|one|ever|either)|no[tnw]?|a(ll|n[dy])|many|i[fns]|o(n|ff?|nce)|[lm][oae]st|must|may|\w+n't"
    r"|t(wo|en|hree)|f(our|ive)|six|seven|eight|nine|\w+(ty|teen|th)"
)
"""Words that a slip of one letter turns into each other, or into another that is as much a word."""
_ARTICLES = {"a", "an"}


def word_diff(before: str, after: str) -> str:
    """As git writes one: `Times [-never-] {+may+} decrease.`"""
    old, new = before.split(), after.split()
    parts = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        went, came = " ".join(old[start:end]), " ".join(new[new_start:new_end])
        parts += [went] if tag == "equal" else [went and f"[-{went}-]", came and f"{{+{came}+}}"]
    return " ".join(filter(None, parts))


class Speller:
    """A word is taken for a real one if both trees have it: a typo is new, or else has just been mended."""

    def __init__(self, old: Path, new: Path) -> None:
        self._roots = (old, new)

    def only_respells(self, before: str, after: str) -> bool:
        old, new = (_without_doubles(_TOKEN.findall(text)) for text in (before, after))
        blocks = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        pairs = [(old[a:b], new[c:d]) for tag, a, b, c, d in blocks if tag != "equal"]
        return all(self._are_one_spelling(went, came) for went, came in pairs)

    def _are_one_spelling(self, went: list[str], came: list[str]) -> bool:
        if not all(word.replace("'", "").isalpha() for word in (*went, *came)):
            return False
        went, came = ([word.lower() for word in words] for words in (went, came))
        if "".join(went) == "".join(came):
            return True
        return len(went) == len(came) and all(map(self._is_typo, went, came))

    def _is_typo(self, one: str, other: str) -> bool:
        if one == other or {one, other} == _ARTICLES:
            return True
        real = [word in self._real_words or _LOGIC.fullmatch(word) for word in (one, other)]
        return not all(real) and not set(_slips(one)).isdisjoint(_slips(other))

    @cached_property
    def _real_words(self) -> set[str]:
        old, new = map(_words, self._roots)
        return old & new


def _words(root: Path) -> set[str]:
    paths = (path for folder in ("spec", "decisions", "cases") for path in yaml_files(root / folder, any_depth=True))
    text = b" ".join(read_bytes(path, SIZE_LIMIT) for path in paths).decode(errors="replace")
    return set(re.findall(r"[a-z']+", text.lower()))


def _slips(word: str) -> Iterator[str]:
    """Two words share one of these if a letter was added, dropped, replaced or moved."""
    yield word
    yield from (word[:at] + word[at + 1 :] for at in range(len(word)))


def _without_doubles(words: list[str]) -> list[str]:
    return [word for at, word in enumerate(words) if not (at and word == words[at - 1] and word.isalpha())]
