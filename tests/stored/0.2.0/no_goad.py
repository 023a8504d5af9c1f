"""A parser that lacks `goad`, from which the failing report, the list and the fuzz folder were made."""

from mtgr_conformance import RecordError, parse
from mtgr_conformance.serve import serve


def parse_without_goad(record):
    document = parse(record)
    if any(line["type"] == "goad" for game in document["games"] for line in game["body"]):
        raise KeyError("goad")
    return document


serve(name="no-goad", version="1.0.0", parse=parse_without_goad, rejects=RecordError)
