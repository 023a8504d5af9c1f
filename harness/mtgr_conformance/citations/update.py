"""Moves a checkout's citations to another edition, changing only the values that differ in their YAML files."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mtgr_conformance.citations.edition import Rule
from mtgr_conformance.citations.verify import Lookup, current_verification, verified_on
from mtgr_conformance.errors import InputError
from mtgr_conformance.files import ensure_writable, read_bytes, write_atomically
from mtgr_conformance.spec import Citation
from mtgr_conformance.spec.yamlfile import LOADER, SIZE_LIMIT
from mtgr_conformance.text import did_you_mean

_VERIFIED_KEYS = ("edition", "rule", "under", "digest", "checksum")


@dataclass(frozen=True)
class CitationUpdate:
    lookup: Lookup
    to: Rule | None
    """Nothing if the citation is left for a person."""

    @property
    def result(self) -> Citation:
        return verified_on(self.lookup.citation, self.to) if self.to else self.lookup.citation

    @property
    def action(self) -> str:
        if not self.to:
            return "left"
        return "current" if self.result == self.lookup.citation else "updated"


def refuse_going_back(citations: Sequence[Citation], date: str) -> None:
    newest = max((verified.edition for verified in map(current_verification, citations) if verified), default=date)
    if newest > date:
        raise InputError(f"the citations are verified on {newest}; to move them back, give --edition {date}")


def plan_updates(lookups: Sequence[Lookup], accepted: Sequence[str]) -> list[CitationUpdate]:
    """What is certain moves by itself. Anything else moves only if it is accepted, as `NAME` or `NAME=RULE`."""
    updates = [CitationUpdate(lookup, lookup.found if _is_certain(lookup) else None) for lookup in lookups]
    for acceptance in accepted:
        name, _, number = (part.strip() for part in acceptance.partition("="))
        named = [index for index, lookup in enumerate(lookups) if name in _names(lookup)]
        if not named:
            known = [lookup.citation.name for lookup in lookups]
            raise InputError(f"--accept: no citation is named `{name}`{did_you_mean(name, known)}")
        for index in named:
            if not _is_certain(lookups[index]):
                updates[index] = CitationUpdate(lookups[index], _accepted_rule(lookups[index], number))
    return updates


def write_updates(updates: Sequence[CitationUpdate]) -> None:
    """Rewrite the files, after making sure that every one of them can be."""
    contents = {}
    for path, group in groupby(updates, lambda update: update.lookup.citation.where.path):
        of_file = list(group)
        if any(update.action == "updated" for update in of_file):
            ensure_writable(path)
            contents[path] = rewritten(path, [update.result for update in of_file])
    for path, content in contents.items():
        write_atomically(path, content)


def _is_certain(lookup: Lookup) -> bool:
    if lookup.status == "renumbered":
        # With no current verification, the number may simply be a slip.
        return current_verification(lookup.citation) is not None
    return lookup.status in ("ok", "unverified")


def _names(lookup: Lookup) -> tuple[str, ...]:
    return lookup.citation.name, lookup.citation.rule


def _accepted_rule(lookup: Lookup, number: str) -> Rule:
    name, possible = lookup.citation.name, lookup.holders
    chosen = [rule for rule in possible if (rule.number == number if number else rule is lookup.found)]
    if not possible:
        cause = f"{name} is {lookup.status}, so it cannot be accepted: edit its quote, or remove it"
    elif len(chosen) != 1:
        cause = f"say which rule {name} means, as {name}=RULE; its quote stands in "
        cause += ", ".join(rule.number for rule in possible)
    elif lookup.citation.edition == lookup.edition and chosen[0].number != lookup.citation.rule:
        cause = f"{name} cites this very edition, where its quote is in {chosen[0].number}: correct its `rule`"
    else:
        return chosen[0]
    raise InputError(f"--accept: {cause}", lookup.citation.where)


class _Replacement(NamedTuple):
    start: int
    end: int
    text: str


def rewritten(path: Path, citations: Sequence[Citation]) -> bytes:
    """The file's bytes with these citations, which are all of its own and in its order."""
    data = read_bytes(path, SIZE_LIMIT)
    encoding = yaml.reader.Reader(data).encoding or "utf-8"
    text = data.decode(encoding)
    # libyaml, which read the file for the spec, does not count a byte-order mark in its positions.
    mark, text = text[: text.startswith("\ufeff")], text.removeprefix("\ufeff")
    nodes = _members(yaml.compose(text, LOADER))["citations"].value
    edits = [edit for node, citation in zip(nodes, citations, strict=True) for edit in _edits(text, node, citation)]
    for edit in sorted(edits, reverse=True):
        text = text[: edit.start] + edit.text + text[edit.end :]
    return (mark + text).encode(encoding)


def _members(node: Any) -> dict[str, Any]:
    return {key.value: value for key, value in node.value}


def _edits(text: str, node: Any, citation: Citation) -> Iterator[_Replacement]:
    members = _members(node)
    yield from _replacements(text, members, {"rule": citation.rule, "edition": citation.edition})
    if citation.verified:
        values = {key: getattr(citation.verified, key) for key in _VERIFIED_KEYS}
        if "verified" in members:
            yield from _replacements(text, _members(members["verified"]), values)
        else:
            yield _addition(text, node, values)


def _replacements(text: str, members: dict[str, Any], values: dict[str, str]) -> Iterator[_Replacement]:
    for key, value in values.items():
        if (node := members[key]).value != value:
            written = "'" + value.replace("'", "''") + "'" if node.style == "'" else _quoted(value)
            yield _Replacement(node.start_mark.index, _end(text, node), written)


def _addition(text: str, node: Any, values: dict[str, str]) -> _Replacement:
    lines = [f"{key}: {_quoted(value)}" for key, value in values.items()]
    end = _end(text, node.value[-1][1])
    if node.flow_style:
        return _Replacement(end, end, f", verified: {{{', '.join(lines)}}}")
    end += len(text[end:].partition("\n")[0].partition("\r")[0])
    line_end = next((ending for ending in ("\r\n", "\r") if ending in text), "\n")
    indent = line_end + " " * node.value[0][0].start_mark.column
    return _Replacement(end, end, f"{indent}verified:" + "".join(f"{indent}  {line}" for line in lines))


def _end(text: str, node: Any) -> int:
    """Where a value's own text ends. A block's end mark lies past the blank lines and comments that follow it."""
    while isinstance(node, yaml.SequenceNode) and not node.flow_style:
        node = node.value[-1]
    return len(text[: node.end_mark.index].rstrip())


def _quoted(value: str) -> str:
    return json.dumps(value, ensure_ascii=not value.isprintable())
