"""An adapter for tests on the real suite: the reference, with the bugs that are named as arguments."""

import sys
from functools import cache

from mtgr_conformance import Problem, RecordError, load_spec
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import lines_of
from mtgr_conformance.serve import Implementation

CRASHES = {
    "goad": lambda line: line["type"] == "goad",
    "brace-in-owner": lambda line: "{" in line.get("owner", ""),
    "deck": lambda line: line["type"] == "deck",
    "big-turn": lambda line: line["type"] == "turn" and line["number"] > 65535,
    "small-turn": lambda line: line["type"] == "turn" and line["number"] == 9,
}


@cache
def reference():
    return Reference(load_spec(version="0.3.0"))


def implementation(*bugs):
    def parse(record):
        document = reference().parse(record)
        if "third-game" in bugs and len(document["games"]) > 2:
            raise OverflowError("too many games")
        for steps, number in lines_of(record, document).items():
            if steps[2] == "body":
                line = document["games"][steps[1]]["body"][steps[3]]
                if crashes := [bug for bug in bugs if bug in CRASHES and CRASHES[bug](line)]:
                    raise KeyError(crashes[0])
                if f"refuses-{line['type']}" in bugs:
                    raise RecordError([Problem(number, 1, "unknown statement")])
                for key in [key for key in line if f"drops-{key}" in bugs]:
                    del line[key]
        return document

    def replay(record):
        states = reference().replay(record)  # This raises if a record that is not valid is sent.
        if reference().open_points(record):
            raise ValueError("an open record was sent")
        for state in states:
            state["turn"] *= 2 if "doubles-turn" in bugs else 1
            for listed in state.get("objects", ()) if "forgets-goads" in bugs else ():
                listed.pop("goaded", None)
        return states

    replays = {"doubles-turn", "forgets-goads"} & set(bugs)
    return Implementation(name="partial", version="1", **({"replay": replay} if replays else {"parse": parse}))


if __name__ == "__main__":
    implementation(*sys.argv[1:]).serve([])
