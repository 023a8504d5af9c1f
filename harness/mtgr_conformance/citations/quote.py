"""Whether a quote stands in a rule, and if not, how nearly."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from mtgr_conformance.citations.edition import Edition, Rule
from mtgr_conformance.citations.wording import QUOTATION_MARKS, TOKEN, spaced_tokens, word_diff

# Of four dots, the first is a full stop.
_OMISSION = re.compile(r"\u2026|\.(?: ?\.){2}(?! ?\.)")
_LETTERS = re.compile(r"[^\W_]+")
_FIRST_LETTER = re.compile(r"[^\W\d_]")
_SENTENCE_END = re.compile(r'\.["\u201d)]?$')
_SLACK = 3
_MOST_CONTEXT = 15


class Quote:
    """Matches word for word, allowing for `...`, kinds of quotation mark, spacing and the first letter's case."""

    def __init__(self, text: str) -> None:
        text = " ".join(text.split())
        self._spellings = [_parts(text), _parts(_FIRST_LETTER.sub(lambda letter: letter[0].swapcase(), text, 1))]
        self._words = _words(text)

    def appears_in(self, rule: Rule) -> bool:
        text = _joined(rule.text)
        return bool(self._words) and any(_in_order(parts, text) for parts in self._spellings)

    def matches(self, edition: Edition) -> list[Rule]:
        """Every rule in which the quote stands."""
        return [rule for rule in self._having(edition, 1) if self.appears_in(rule)]

    def near(self, edition: Edition, least: float) -> list[tuple[float, Rule]]:
        """The rules with at least that `nearness`, the nearest first."""
        scored = [(self.nearness(rule), rule) for rule in self._having(edition, least)]
        return sorted((pair for pair in scored if pair[0] >= least), key=lambda pair: -pair[0])

    def nearness(self, rule: Rule) -> float:
        """The share of the quote's words that stand together in the rule, from 0 to 1."""
        words = _words(rule.text)
        kept = sum(len(part) * _window(part, words)[0] for part in map(_words, self._spellings[0]))
        return kept / max(len(self._words), 1)

    def diff(self, rule: Rule) -> str:
        """From the quote to the nearest words of the rule. A part that is out of order shows as removed."""
        parts = max(self._spellings, key=lambda parts: _joined("".join(parts).split(" ")[0]) in _joined(rule.text))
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
        sentence_starts = [0, *(at for at in range(1, len(keys)) if _starts_sentence(tokens, at)), len(keys)]
        kept: set[int] = set()
        for part in self._spellings[0]:
            words = [_key(token).lower() for token in spaced_tokens(part)]
            _, start, end = _window(words, keys)
            if shared := [at for at in range(start, end) if keys[at] in words and keys[at][0].isalnum()]:
                first = max(at for at in sentence_starts if at <= shared[0])
                last = min(at for at in sentence_starts if at > shared[-1])
                kept.update(range(max(first, start - _MOST_CONTEXT), min(last, end + _MOST_CONTEXT)))
        passages = groupby(range(len(tokens)), kept.__contains__)
        return " ... ".join("".join(tokens[at] for at in run).strip() for is_kept, run in passages if is_kept)

    def _having(self, edition: Edition, share: float) -> Iterator[Rule]:
        """A quick filter: the rules that have this share of the quote's longest words, in any order."""
        clues = sorted(set(self._words), key=lambda word: (-len(word), word))[:8]
        needed = len(clues) if share == 1 else max(int(share * len(clues)) - 1, 1)
        hits = Counter(start for clue in clues for start, text in _lowered(edition) if clue in text)
        return (edition.rule_at(start) for start in sorted(hits) if hits[start] >= needed)


@lru_cache(maxsize=2)
def _lowered(edition: Edition) -> list[tuple[int, str]]:
    return [(start, text.lower().replace("_", "")) for start, text in zip(*edition.columns(), strict=True)]


def _starts_sentence(tokens: list[str], at: int) -> bool:
    return tokens[at].startswith(" ") and bool(_SENTENCE_END.search("".join(tokens[max(at - 2, 0) : at])))


def _parts(text: str) -> list[str]:
    return [part.strip() for part in _OMISSION.split(text) if part.strip()]


def _words(text: str) -> list[str]:
    return _LETTERS.findall(text.lower())


def _key(token: str) -> str:
    return token.strip().translate(QUOTATION_MARKS)


def _joined(text: str) -> str:
    """Each token between two spaces of its own, so that a substring is a run of whole tokens."""
    return "".join(f" {token} " for token in TOKEN.findall(text)).translate(QUOTATION_MARKS)


def _in_order(parts: list[str], text: str) -> bool:
    position = 0
    for part in map(_joined, parts):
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
