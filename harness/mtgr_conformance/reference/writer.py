"""Writes a document as a record, by the same grammar that reads one."""

from collections.abc import Iterator
from typing import Any

from mtgr_conformance.problems import DocumentError
from mtgr_conformance.reference.language import Language
from mtgr_conformance.reference.parser import Parser
from mtgr_conformance.spec import VERSION_TAG
from mtgr_conformance.spec.writing import UnwritableError, body_line, write_milliseconds
from mtgr_conformance.text import shortened

DEPTH_LIMIT = 1_000_000


def write_document(parser: Parser, document: Any) -> str:
    """Write a document that is in normal form. Each game is written in the version of its own tag."""
    games = []
    for game in _member(document, "games", list):
        version = _member(_member(game, "tags", dict), VERSION_TAG, str)
        try:
            games.append("".join(f"{line}\n" for line in _lines(parser.language_of(version), game)))
        except UnwritableError as error:
            raise DocumentError(f"no line means {shortened(repr(error.args[0]))}") from None
    return "\n".join(games)


def _lines(language: Language, game: dict[str, Any]) -> Iterator[str]:
    tags, required = game["tags"], language.spec.setting("first_tags")
    for name in [name for name in required if name in tags] + sorted(tags.keys() - set(required)):
        yield language.writer.tag(name, tags[name])
    yield ""
    brackets = {bracket["type"]: bracket["write"] for bracket in language.spec.setting("brackets")}
    for line in _member(game, "body", list):
        depth = _member(line, "depth", int)
        if depth > DEPTH_LIMIT:
            raise DocumentError(f"a line is deeper than the limit of {DEPTH_LIMIT:,} levels")
        time = write_milliseconds(_member(line, "ms", int)) if "ms" in line else language.no_time
        words = brackets.get(_member(line, "type", str)) or language.writer.statement(line)
        yield body_line(language.spec, time, depth, words)
    yield _member(game, "result", str)


def _member(holder: Any, key: str, kind: type) -> Any:
    if not isinstance(holder, dict) or type(holder.get(key)) is not kind:
        raise DocumentError(f"not a document: expected a {kind.__name__} as `{key}` in {shortened(repr(holder))}")
    return holder[key]
