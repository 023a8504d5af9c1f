"""Completes an example from the spec or a decision, a few lines, into a whole record."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mtgr_conformance.reference.reference import Reference
from mtgr_conformance.spec import TOP, Spec

_START = "0:00"


class Example(NamedTuple):
    record: str
    shown: list[str]
    """The example's own lines, as they stand in the record."""
    body: list[dict[str, Any]] | None
    """The JSON of its own body lines, or None if the record does not parse."""


def complete_example(reference: Reference, example: str) -> Example:
    """Supply the missing tags and times, and the first parents under which the statements parse."""
    spec, language = reference.spec, reference.parser.language
    lines = example.splitlines()
    own_tags = [line for line in lines if line.startswith("[")]
    result = [line for line in lines if language.is_result(line)]
    statements = [line for line in lines if line not in own_tags and line not in result]
    tags = {line.partition(" ")[0]: line for line in (*spec.holder("first_tags").example.splitlines(), *own_tags)}
    attempts = []
    for parents in _parent_chains(spec):
        frame = [_placed(reference, _first_line(spec, parent), depth) for depth, parent in enumerate(parents)]
        body = [_placed(reference, line, len(parents)) for line in statements]
        record = "\n".join([*tags.values(), "", *frame, *body, *(result or ["*"]), ""])
        read = reference.parser.read(record.encode())
        if not read.problems:
            return Example(record, own_tags + body + result, read.games[0].to_json()["body"][len(frame) :])
        first = read.problems[0]
        progress = (first.line or 0) - len(frame), (first.column or 0) - language.indent * len(frame)
        attempts.append((progress, Example(record, own_tags + body + result, None)))
    return max(attempts, key=lambda attempt: attempt[0])[1]


def _parent_chains(spec: Spec) -> list[tuple[str, ...]]:
    """Every way down from depth 0, those of most use first: events stand in a step of a turn."""

    def below(chain: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for child in reversed(spec.nesting[chain[-1] if chain else TOP]):
            if child in spec.nesting and child not in chain:
                yield (*chain, child)
                yield from below((*chain, child))

    return [*sorted(below(()), key=lambda chain: "step" not in chain), ()]


def _first_line(spec: Spec, statement: str) -> str:
    return spec.requirements[spec.statements[statement].requirement].example.splitlines()[0]


def _placed(reference: Reference, line: str, depth: int) -> str:
    language = reference.parser.language
    if line.startswith(language.escape_mark):
        return line
    time, _, rest = line.partition(" ")
    if time != language.no_time and not language.is_time(time):
        time, rest = _START, line
    return language.line(time, depth, rest)
