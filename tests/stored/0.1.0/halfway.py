"""A parser with a few faults, from which the failing report, the list and the fuzz folder were made."""

from mtgr_conformance import RecordError, parse, replay, validate, write
from mtgr_conformance.serve import serve


def forgetful_parse(record):
    document = parse(record.replace(b"\r\n", b"\n"))
    for game in document["games"]:
        for line in game["body"]:
            line.pop("prevented", None)
            if line["type"] == "game-draw":
                raise KeyError("game-draw")
    return document


def lenient_validate(record):
    return [problem for problem in validate(record) if problem.check != 19]


def careless_write(document):
    return write(document).replace(" fused", "")


serve(
    name="halfway",
    version="0.4.2",
    parse=forgetful_parse,
    validate=lenient_validate,
    replay=replay,
    write=careless_write,
    rejects=RecordError,
)
