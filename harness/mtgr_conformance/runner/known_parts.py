"""How a list of known failures names the parts of a case: choosing the names, and checking that they still hold."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from mtgr_conformance.runner.parts import Part, SplitCase

Names = frozenset[str]
WHOLE: Names = frozenset({""})
"""What an entry with no names of parts covers: the whole case."""
VARIATIONS = "variations"
NUMBERED_OR_FIELD = re.compile(r"(games|lines):{0}(,{0})*|\.[a-z_]+".format("[0-9]{1,9}(-[0-9]{1,9})?"))


def named_lines(split: SplitCase, names: Iterable[str]) -> set[int]:
    """The first line of each part that has one of the names."""
    lines: set[int] = set()
    for name in names:
        kind, _, numbers = name.partition(":")
        spans = [(int(span.split("-")[0]), int(span.split("-")[-1])) for span in numbers.split(",") if span]
        for part in split.parts:
            its_kind, number = _numbering(part)
            if name in _words(part) or (kind == its_kind and any(low <= number <= high for low, high in spans)):
                lines.add(part.line)
    return lines


def failing_names(split: SplitCase) -> Names:
    """Find the parts that fail, and name them as briefly as possible without covering one that passes.

    Each part is sent alone, so an adapter that dies on a failure is restarted only once for each failing part.
    """
    failing: set[int] = set()
    for part in split.parts:
        if failing.isdisjoint(part.ancestors) and split.fails([part]):
            failing.add(part.line)
    if not (passing := split.without(failing)):
        return WHOLE
    if split.fails(passing):  # Some parts fail only together, as when one game leaks into the next.
        together, passing = passing, []
        for part in together:
            if failing.isdisjoint(part.ancestors) and not split.fails([*passing, part]):
                passing.append(part)
            else:
                failing.add(part.line)
    outermost = [part for part in split.parts if part.line in failing and failing.isdisjoint(part.ancestors)]
    return _shortest_names(outermost, passing) if passing else WHOLE


def _shortest_names(failing: list[Part], passing: Collection[Part]) -> Names:
    too_wide = {word for part in passing for word in _words(part)}
    names = set()
    while counts := Counter(word for part in failing for word in _words(part) if word not in too_wide):
        # Of two words that cover as many lines, a statement is clearer than a field, and either is narrower than all.
        best = max(counts, key=lambda word: (counts[word], word != VARIATIONS, not word.startswith(".")))
        names.add(best)
        failing = [part for part in failing if best not in _words(part)]
    numbered = [_numbering(part) for part in failing]
    for kind in dict(numbered):
        names.add(f"{kind}:{_spans([number for its_kind, number in numbered if its_kind == kind])}")
    return frozenset(names)


def _words(part: Part) -> list[str]:
    """The words that cover a line in a variation: its statement, each of its fields, and `variations`."""
    if part.json is None:
        return []
    return [str(part.json.get("type")), *(f".{key}" for key in part.json if key not in ("type", "depth")), VARIATIONS]


def _numbering(part: Part) -> tuple[str, int]:
    return ("lines", part.line) if part.json else ("games", part.game + 1)


def _spans(numbers: list[int]) -> str:
    """Such as `3,7-9`."""
    present = set(numbers)
    starts = [number for number in numbers if number - 1 not in present]
    ends = [number for number in numbers if number + 1 not in present]
    return ",".join(str(start) if start == end else f"{start}-{end}" for start, end in zip(starts, ends, strict=True))
