"""Which requirements were edited, and whether in more than their prose and their order."""

import hashlib
import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from mtgr_conformance.spec.model import PROSE_KEYS
from mtgr_conformance.spec.notation import format_syntax, parse_syntax
from mtgr_conformance.spec.pattern import NotationError

Requirements = dict[str, dict[str, Any]]

# The order of these lists seldom matters. Where it does, running both versions shows it.
_SETS = ("words", "children", "anywhere", "cause_kinds", "compares", "under", "same_as_one_of", "escapes")
_INLINE_WORDS = re.compile(r"(?<=[<:])[^\s<>:]+(?=>)")


class Edits(NamedTuple):
    changed: dict[str, str]
    """The requirements whose data was added, removed or changed, each with a digest of the edit."""
    reordered: set[str]
    """Those whose data is only written another way."""
    reworded: set[str]
    """Those that say something else. For a check or a step of replay, that sentence is all the spec has."""
    same_data: bool
    """Whether the two specs, with prose stripped, are the same down to their order."""
    moved: bool
    """Whether the requirements stand in another order, which decides between two statements that fit one line."""


def edits_between(old: Requirements, new: Requirements) -> Edits:
    before, after = ({name: _without_prose(data) for name, data in side.items()} for side in (old, new))
    changed, reordered = {}, set()
    for name in after | before:
        if before.get(name) != after.get(name):
            forms = [_canonical(side[name]) if name in side else None for side in (before, after)]
            if forms[0] == forms[1]:
                reordered.add(name)
            else:
                changed[name] = hashlib.sha256(json.dumps(forms, sort_keys=True).encode()).hexdigest()[:16]
    said = {name: data.get("says", "").split() for name, data in old.items()}
    reworded = {name for name, data in new.items() if name in said and said[name] != data["says"].split()}
    moved = [name for name in before if name in after] != [name for name in after if name in before]
    return Edits(changed, reordered, reworded, list(before.items()) == list(after.items()), moved)


def _without_prose(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in PROSE_KEYS}


def _canonical(data: dict[str, Any]) -> dict[str, Any]:
    canonical = data | {key: sorted(data[key], key=json.dumps) for key in _SETS if isinstance(data.get(key), list)}
    if "syntax" in data:
        forms = data["syntax"] if isinstance(data["syntax"], list) else [data["syntax"]]
        with suppress(NotationError):  # The base may have had another notation.
            canonical["syntax"] = _INLINE_WORDS.sub(_sorted_words, format_syntax(parse_syntax(" | ".join(forms))))
    return canonical


def _sorted_words(words: re.Match[str]) -> str:
    return "|".join(sorted(words[0].split("|")))
