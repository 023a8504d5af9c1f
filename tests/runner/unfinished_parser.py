"""The reference's `parse`, refusing the statements that are named as arguments."""

import sys

from mtgr_conformance import Problem, RecordError, parse
from mtgr_conformance.runner import lines_of
from mtgr_conformance.serve import serve


def unfinished_parse(record):
    document = parse(record)
    for index, game in enumerate(document["games"]):
        for at, line in enumerate(game["body"]):
            if line["type"] in sys.argv[1:]:
                raise RecordError([Problem(lines_of(record, document)["games", index, "body", at], 1, "unknown")])
    return document


serve(name="unfinished", version="0.1", parse=unfinished_parse)
