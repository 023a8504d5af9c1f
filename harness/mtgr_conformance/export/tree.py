"""The grammar tree as JSON, and what each kind of node means."""

from typing import Any

from mtgr_conformance.spec import grammar as g
from mtgr_conformance.spec.pattern import to_regex

NOTATION = {
    "spacing": "Each token is preceded by exactly one space, except the first of a line's statement or of a tag, and "
    "the later items of a `glued`.",
    "matching": "A statement and its ending must match the whole rest of the line. Take the first way that does.",
    "values": "A definition with named fields yields an object of them. One whose fields have no name passes that "
    "field's value on. Where nothing is yielded, the field that would hold it is absent.",
    "lines": "A line's JSON is its `type`, its `depth`, `ms` if it has a time, and the fields of its statement and "
    'ending. A document is {"games": [{"tags": {NAME: VALUE}, "body": [LINE], "result": RESULT}]}.',
    "nodes": {
        "word": "Matches `text`, and yields nothing.",
        "flag": "Matches `text`, and yields true.",
        "words": "Matches one of `words`, and yields it.",
        "some_in_order": "Matches one or more of `words`, as tokens in that order, and yields a list of them.",
        "lexical": "Matches text that fits `regex` whole and does not fit `except` whole, and yields it as `value`.",
        "use": "Matches the definition `name`. As a field's value it yields that definition's value; elsewhere its "
        "fields join those around it.",
        "field": "Matches `value`, puts any `prefix` before what that yields, and stores it as `name`, or appends it "
        "to that list if `many`.",
        "sequence": "Matches each of `items` in turn.",
        "glued": "Matches each of `items` in turn, with no space between.",
        "choice": "Matches the first of `options` that fits.",
        "optional": "Matches `item` or nothing. If `always_taken`, it takes `item` wherever that matches, even if the "
        "line then fails.",
        "repeat": "Matches `item` any number of times.",
    },
    "token_values": {
        "text": "The text itself.",
        "integer": "The number.",
        "string": "The text between the quotes, with each of `escapes` replaced by what it means.",
        "milliseconds": "Minutes, seconds and a decimal fraction, as a whole number of milliseconds.",
        "symbols": "A list of the text in each pair of braces.",
    },
}


def tree(node: g.Node) -> dict[str, Any]:
    match node:
        case g.Word(text):
            return {"node": "word", "text": text}
        case g.Flag(text):
            return {"node": "flag", "text": text}
        case g.Words(words):
            return {"node": "words", "words": list(words)}
        case g.SomeInOrder(words):
            return {"node": "some_in_order", "words": list(words)}
        case g.Lexical(pattern, value, excepted, escapes):
            return {
                "node": "lexical",
                "regex": to_regex(pattern),
                "except": excepted and to_regex(excepted),
                "value": value,
                "escapes": [{"write": write, "means": means} for write, means in escapes],
            }
        case g.Use(name):
            return {"node": "use", "name": name}
        case g.Field(name, item, many, prefix):
            return {"node": "field", "name": name, "many": many, "prefix": prefix, "value": tree(item)}
        case g.Sequence(items):
            return {"node": "sequence", "items": list(map(tree, items))}
        case g.Glued(items):
            return {"node": "glued", "items": list(map(tree, items))}
        case g.Choice(options):
            return {"node": "choice", "options": list(map(tree, options))}
        case g.Optional(part, always_taken):
            return {"node": "optional", "always_taken": always_taken, "item": tree(part)}
        case g.Repeat(part):
            return {"node": "repeat", "item": tree(part)}
