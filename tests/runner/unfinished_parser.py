"""The reference with some statements switched off: unfinished_parser.py HOW OPS STATEMENT...

It meets such a statement as HOW says: it `refuses` the line, `throws` with no line, or `skips` the line.
"""

import sys

from mtgr_conformance import Problem, RecordError, parse, replay, validate, write
from mtgr_conformance.runner import lines_of
from mtgr_conformance.serve import serve

HOW, OPS, *OFF = sys.argv[1:]


def unfinished_parse(record):
    document = parse(record)
    for index, game in enumerate(document["games"]):
        for at, line in enumerate(game["body"]):
            if line["type"] in OFF and HOW == "throws":
                raise KeyError("not written yet")
            if line["type"] in OFF and HOW == "refuses":
                number = lines_of(record, document)["games", index, "body", at]
                raise RecordError([Problem(number, 1, "no such statement", "")])
        game["body"] = [line for line in game["body"] if line["type"] not in OFF]
    return document


def unfinished_validate(record):
    try:
        unfinished_parse(record)
    except RecordError as error:
        return error.problems
    return validate(record)


functions = {
    "parse": unfinished_parse,
    "validate": unfinished_validate,
    "replay": lambda record: unfinished_parse(record) and replay(record),
    "write": write,
}
serve(name="unfinished", version="0.1", **{op: functions[op] for op in OPS.split(",")})
