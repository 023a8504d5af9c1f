"""Whether a quote appears in a rule, and if not, how close it comes."""

import re
from itertools import groupby

from mtgr_conformance.citations.edition import Edition, Rule
from mtgr_conformance.citations.wording import QUOTATION_MARKS, searchable, spaced_tokens, word_diff

# Of four dots, the first is a full stop.
_OMISSION = re.compile(r"\u2026|\.(?: ?\.){2}(?! ?\.)")
_LETTERS = re.compile(r"[^\W_]+")
_FIRST_LETTER = re.compile(r"[^\W\d_]")
_SENTENCE_END = re.compile(r'\.["\u201d)]*$')
_SLACK = 3
"""How many tokens around the closest passage a diff also looks at."""
_MOST_CONTEXT = 15
"""How many tokens `nearest_words` may add on each side to complete a sentence."""


class Quote:
    """Matches word for word, allowing for `...`, kinds of quotation mark, spacing and the first letter's case."""

    def __init__(self, text: str) -> None:
        text = " ".join(text.split())
        self._spellings = [_parts(text), _parts(_FIRST_LETTER.sub(lambda letter: letter[0].swapcase(), text, 1))]
        self._searchable = [list(map(searchable, parts)) for parts in self._spellings]
        self._words = [_words(part) for part in self._spellings[0]]

    def appears_in(self, rule: Rule) -> bool:
        return any(self._words) and any(_in_order(parts, rule.searchable) for parts in self._searchable)

    def matches(self, edition: Edition) -> list[Rule]:
        """Every rule in which the quote appears."""
        return [rule for rule in edition if self.appears_in(rule)]

    def near(self, edition: Edition, least: float) -> list[tuple[float, Rule]]:
        """The rules with at least that `nearness`, the nearest first."""
        scored = [(self.nearness(rule), rule) for rule in edition]
        return sorted((pair for pair in scored if pair[0] >= least), key=lambda pair: -pair[0])

    def nearness(self, rule: Rule) -> float:
        """The share of the quote's words that appear together in the rule, from 0 to 1."""
        words = _words(rule.text)
        kept = sum(len(part) * _window(part, words)[0] for part in self._words)
        return kept / max(sum(map(len, self._words)), 1)

    def diff(self, rule: Rule) -> str:
        """From the quote to the nearest words of the rule. A part that is out of order shows as removed."""
        # Use the spelling of the first word that the rule has, so that its case does not show as a change.
        parts = max(self._spellings, key=lambda parts: searchable("".join(parts).split(" ")[0]) in rule.searchable)
        rest, pieces = spaced_tokens(rule.text), []
        for part in map(spaced_tokens, parts):
            _, start, end = _window([_key(token) for token in part], [_key(token) for token in rest])
            pieces.append(word_diff(part, rest[max(start - _SLACK, 0) : end + _SLACK], _key, excerpt=True))
            rest = rest[max(end - _SLACK, start) :]
        return " ... ".join(pieces)

    def nearest_words(self, rule: Rule) -> str:
        """A new quote from a reworded rule: the passages that are most like this one, filled out to whole sentences."""
        tokens = spaced_tokens(rule.text)
        keys = [_key(token).lower() for token in tokens]
        sentence_starts = [0, *(index for index in range(1, len(keys)) if _starts_sentence(tokens, index)), len(keys)]
        kept: set[int] = set()
        for part in self._spellings[0]:
            words = [_key(token).lower() for token in spaced_tokens(part)]
            _, start, end = _window(words, keys)
            if shared := [index for index in range(start, end) if keys[index] in words and keys[index][0].isalnum()]:
                first = max(index for index in sentence_starts if index <= shared[0])
                last = min(index for index in sentence_starts if index > shared[-1])
                kept.update(range(max(first, start - _MOST_CONTEXT), min(last, end + _MOST_CONTEXT)))
        passages = groupby(range(len(tokens)), kept.__contains__)
        return " ... ".join("".join(tokens[index] for index in run).strip() for is_kept, run in passages if is_kept)


def _starts_sentence(tokens: list[str], index: int) -> bool:
    return tokens[index].startswith(" ") and bool(_SENTENCE_END.search("".join(tokens[max(index - 3, 0) : index])))


def _parts(text: str) -> list[str]:
    return [part.strip() for part in _OMISSION.split(text) if part.strip()]


def _words(text: str) -> list[str]:
    return _LETTERS.findall(text.lower())


def _key(token: str) -> str:
    return token.strip().translate(QUOTATION_MARKS)


def _in_order(parts: list[str], text: str) -> bool:
    position = 0
    for part in parts:
        if (position := text.find(part, position)) < 0:
            return False
        position += len(part)
    return True


def _window(part: list[str], words: list[str]) -> tuple[float, int, int]:
    """The run of `words` that is most like `part`: how much of `part` it has, and where it starts and ends."""
    from rapidfuzz import fuzz
    from rapidfuzz.distance import LCSseq

    best = fuzz.partial_ratio_alignment(part, words)
    if best is None or not part:
        return 0, 0, 0
    start, end = (best.dest_start, best.dest_end) if len(words) > len(part) else (0, len(words))
    return LCSseq.similarity(part, words[max(start - 1, 0) : end + 1]) / len(part), start, end
