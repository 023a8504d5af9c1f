"""Which requirements and fields of the state differ between two sides, in more than their prose and their order."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from mtgr_conformance.gate.base import Side
from mtgr_conformance.gate.findings import digest_of
from mtgr_conformance.spec.model import PROSE_KEYS
from mtgr_conformance.spec.notation import format_syntax, parse_syntax
from mtgr_conformance.spec.pattern import NotationError
from mtgr_conformance.spec.schemas import key_styles
from mtgr_conformance.spec.state import HOLDERS

Rule = dict[str, Any]

# The order of these lists seldom matters. Where it does, running both sides shows it.
_SETS = ("words", "cause_kinds", "compares", "same_as_one_of", "escapes", "each")
_LISTS_OF_STATEMENTS = frozenset({"children", "anywhere", "under", "applies_to", "but"})
_INLINE_WORDS = re.compile(r"(?<=[<:])[^\s<>:]+(?=>)")


class RuleEdits(NamedTuple):
    changed: dict[str, str]
    """Those whose data was added, removed or changed, each with a digest of the edit."""
    restated: set[str]
    """Those whose data is only in another order, or differs in keys that one side's notation lacks."""
    implied: dict[str, set[str]]
    """For one that differs only by naming an edited field, or a statement that one side lacks: those."""
    reworded: set[str]
    """Those that say something else. For a check or a step of replay, that sentence is all the spec has."""
    same_data: bool
    """Whether the two specs, with prose stripped, are the same down to their order."""
    moved: bool
    """Whether the requirements stand in another order, which decides between two statements that fit one line."""


def is_field(name: str) -> bool:
    return name.partition(".")[0] in HOLDERS


def rule_edits(old: Side, new: Side) -> RuleEdits:
    before, after = ({name: _without_prose(data) for name, data in side.rules.items()} for side in (old, new))
    differing = [name for name in after | before if before.get(name) != after.get(name)]
    fields = {name: [side[name] for side in (before, after) if name in side] for name in differing if is_field(name)}
    one_sided = {name for name in before.keys() ^ after.keys() if name.startswith("statement.")}
    lacking = {
        name.removeprefix("statement.") for name in one_sided | (new.suite.spec.elsewhere if new.suite else set())
    }
    shared_keys = _notation(old.root) & _notation(new.root)
    changed, restated, implied = {}, set(), {}
    for name in differing:
        pair = [side.get(name) for side in (before, after)]
        if is_field(name):
            is_restated = not any(map(is_field, before))
        else:
            is_restated = _same([it and {key: it[key] for key in it if key in shared_keys} for it in pair])
        if is_restated:
            restated.add(name)
        elif not is_field(name) and _same([it and _without_fields(it, fields) for it in pair]):
            implied[name] = set(fields)
        elif _same([it and _without_statements(it, lacking) for it in pair]):
            implied[name] = {it for it in one_sided if json.dumps(it.partition(".")[2]) in json.dumps(pair)}
        else:
            changed[name] = digest_of([it and _canonical(it) for it in pair])
    said = {name: data.get("says", "").split() for name, data in old.rules.items()}
    reworded = {name for name, data in new.rules.items() if name in said and said[name] != data["says"].split()}
    moved = [name for name in before if name in after] != [name for name in after if name in before]
    return RuleEdits(changed, restated, implied, reworded, not differing and not moved, moved)


def _notation(root: Path) -> set[str]:
    """The keys that a requirement may have in that tree."""
    return set(key_styles("topic", root / "spec" / "schemas"))


def _without_prose(data: Rule) -> Rule:
    return {key: value for key, value in data.items() if key not in PROSE_KEYS and key not in ("since", "until")}


def _without_fields(data: Rule, fields: dict[str, list[Rule]]) -> Rule:
    """As if these fields of the state were in no keyframe."""
    data = dict(data)
    for field in (field for forms in fields.values() for field in forms if "clause" in field):
        if isinstance(data.get("syntax"), str):
            data["syntax"] = data["syntax"].replace(f" {field['clause']}", "")
        if "compares" in data:
            data["compares"] = [name for name in data["compares"] if name != field["name"]]
    return data


def _without_statements(data: Rule, names: set[str]) -> Rule:
    kept = data | {key: [it for it in data[key] if it not in names] for key in data.keys() & _LISTS_OF_STATEMENTS}
    parts = (_without_statements(part, names) for part in data.get("each", ()))
    return kept | {"each": [part for part in parts if part["applies_to"]]}


def _same(pair: list[Rule | None]) -> bool:
    one, other = (it and _canonical(it) for it in pair)
    return one == other


def _canonical(data: Rule) -> Rule:
    lists = (key for key in (*_SETS, *_LISTS_OF_STATEMENTS) if isinstance(data.get(key), list))
    canonical = data | {key: sorted(data[key], key=json.dumps) for key in lists}
    if "syntax" in data:
        forms = data["syntax"] if isinstance(data["syntax"], list) else [data["syntax"]]
        with suppress(NotationError):  # The base may have had another notation.
            canonical["syntax"] = _INLINE_WORDS.sub(_sorted_words, format_syntax(parse_syntax(" | ".join(forms))))
    return canonical


def _sorted_words(words: re.Match[str]) -> str:
    return "|".join(sorted(words[0].split("|")))
