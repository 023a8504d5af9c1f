"""Completes an example from the spec or a decision, a few lines, into a whole record."""

from typing import Any, NamedTuple

from mtgr_conformance.reference.reference import Reference
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.writing import body_line, parent_chains

_START = "0:00"


class Example(NamedTuple):
    record: str
    shown: list[str]
    """The example's own lines, as they appear in the record."""
    body: list[dict[str, Any]] | None
    """The JSON of its own body lines, or None if the record does not parse."""


def complete_example(reference: Reference, example: str) -> Example:
    """Supply the missing tags and times, and the first parents under which the statements parse.

    If they parse under none, this returns the attempt that got furthest.
    """
    spec, language = reference.spec, reference.parser.language
    lines = example.splitlines()
    own_tags = [line for line in lines if line.startswith("[")]
    result = [line for line in lines if language.is_result(line)]
    statements = [line for line in lines if line not in own_tags and line not in result]
    tags = {line.partition(" ")[0]: line for line in (*spec.holder("first_tags").example.splitlines(), *own_tags)}
    attempts = []
    # Most examples are events, so a step of a turn is tried first.
    for parents in sorted(parent_chains(spec), key=lambda chain: ("step" not in chain, "turn" not in chain, not chain)):
        above = [_placed(reference, _first_line(spec, parent), depth) for depth, parent in enumerate(parents)]
        body = [_placed(reference, line, len(parents)) for line in statements]
        record = "\n".join([*tags.values(), "", *above, *body, *(result or ["*"]), ""])
        read = reference.parser.read(record.encode())
        if not read.problems:
            return Example(record, own_tags + body + result, read.games[0].to_json()["body"][len(above) :])
        first = read.problems[0]
        progress = (first.line or 0) - len(above), (first.column or 0) - language.indent * len(above)
        attempts.append((progress, Example(record, own_tags + body + result, None)))
    return max(attempts, key=lambda attempt: attempt[0])[1]


def _first_line(spec: Spec, statement: str) -> str:
    return spec.requirements[spec.statements[statement].requirement].example.splitlines()[0]


def _placed(reference: Reference, line: str, depth: int) -> str:
    """The line with a time, and indented by `depth` more levels."""
    language = reference.parser.language
    if line.startswith(language.escape_mark):
        return line
    time, _, rest = line.partition(" ")
    if time != language.no_time and not language.is_time(time):
        time, rest = _START, line
    return body_line(reference.spec, time, depth, rest)
