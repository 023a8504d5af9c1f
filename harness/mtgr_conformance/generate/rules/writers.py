"""Which statements write each field of the state, and the values at which a state case tries them."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from mtgr_conformance.generate.builder import RecordBuilder, introduces
from mtgr_conformance.generate.games import actions_of, bound_to
from mtgr_conformance.generate.grammar import Grammar
from mtgr_conformance.generate.phrases import Phrase, varied
from mtgr_conformance.generate.values import TABLES, matching, words_of
from mtgr_conformance.spec import Spec, StateField
from mtgr_conformance.spec.writing import Json


class Writer(NamedTuple):
    """A statement that writes a field of the state."""

    field: StateField
    statement: str
    requirement: str
    source: str | bool
    """The line's field that gives the value, or else the value itself."""
    verb: str = "sets"
    named_by: str | None = None


def writers_of(builder: RecordBuilder) -> Iterator[Writer]:
    """The events that write a field by an action, and the events and keyframe entries that give it."""
    spec, events = builder.spec, builder.spec.nesting[builder.gap_parent]
    for binding in spec.bindings.values():
        for action in (action for action in binding.actions if action.verb != "expects"):
            field = spec.state[action.field]
            for name in action.statements:
                # Every game introduces objects, so other cases show the owners, names and texts that they get.
                if name in events and (field.clause or not introduces(spec, name)):
                    yield Writer(field, name, binding.requirement, action.source, action.verb, action.named_by)
    for field in spec.state.values():
        yield from (Writer(field, name, "replay.keyframe", source) for name, source in field.entries.items())
    for field in (field for field in spec.state.values() if field.clause):
        rules = ("replay.zone-fields", "replay.new") if field.on_zone_change == "written" else ()
        statements = {name: rule for rule in rules for name in bound_to(spec, rule)}
        for keyframe in bound_to(spec, "replay.keyframe"):
            entries = (name for name in spec.nesting[keyframe] if _holder_of(spec, name) == field.holder)
            statements |= dict.fromkeys(entries, "replay.keyframe")
        for name, requirement in statements.items():
            if field.name in spec.shapes[name].types:
                yield Writer(field, name, requirement, field.name)


def _holder_of(spec: Spec, entry: str) -> str:
    return next((holder for holder in ("object", "player") if holder in spec.shapes[entry].types), "game")


def values_for(grammar: Grammar, writer: Writer) -> list[Json]:
    """The fields to give the line: the ordinary value, the emptiest, the other edge values and forms, and none."""
    key = str(writer.source).partition(".")[0]
    sites = [site for site in grammar.sites(writer.statement) if site.token.keys[:1] == (key,)]
    phrases = [site.phrase for site in sites[:1]]
    for text in TABLES["state_edges"]:
        phrases += [site.holding(text) for site in sites if matching(site.token.node, [text])]
    for site in sites:
        phrases += [site.phrase, *map(site.holding, words_of(site.token.node))]
    values = (_given(grammar, writer, key, phrase) for phrase in (*phrases, grammar.plainest(writer.statement)))
    return list({json.dumps(value): value for value in values}.values())


def _given(grammar: Grammar, writer: Writer, key: str, phrase: Phrase) -> Json:
    """The phrase's value for the key, with the zone that such a clause goes with."""
    fields, keys = grammar.json_of(writer.statement, phrase), [key, writer.named_by]
    if key in fields and grammar.zone_for(key) and (zone := grammar.last_zone(writer.statement, phrase)):
        keys += [zone.token.keys[0]] if zone.token.text == grammar.zone_for(key) else []
    given = {name: value for name, value in fields.items() if name in keys}
    # The ordinary string is a player's name, but the name of a counter has no capital.
    return dict(json.loads(json.dumps(given).lower())) if writer.field.holds == "counts" else given


def zone_changes(grammar: Grammar) -> Iterator[tuple[str, Json]]:
    """Each statement that changes an object's zone, with each destination that it can name."""
    for name in bound_to(grammar.spec, "replay.zone-fields"):
        origins = {action.source for action in actions_of(grammar.spec, name)}
        destinations: dict[str, Json] = {}
        for phrase in varied(grammar.own_parts(name), 0, 1):
            site = grammar.last_zone(name, phrase)
            if site and (key := site.token.keys[0]) not in origins:
                for word in words_of(site.token.node) or [site.token.text]:
                    destinations[word] = {key: grammar.json_of(name, site.holding(word))[key]}
        yield from ((name, fields) for fields in destinations.values() or [{}])
