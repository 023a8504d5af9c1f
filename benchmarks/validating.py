"""How fast the reference validates."""

import json
from pathlib import Path

from mtgr_conformance.reference import load_reference
from timing import best_times


def cost_over_json(games: Path) -> tuple[float, float]:
    """The time to validate the games, over that of `json.loads` on their documents as compact JSON.

    The first is for the files in turn, as `check` and the adapter take them, and the second for each file by itself.
    Nothing that was read in one round is kept for the next.
    """
    reference = load_reference()
    records = [path.read_bytes() for path in sorted(games.glob("*.mtgr"))]
    documents = [json.dumps(reference.parse(record), separators=(",", ":")) for record in records]

    def validate(*batches: list[bytes]) -> None:
        for batch in batches:
            for record in batch:
                assert not reference.validate(record)
            reference.parser.forget()

    def load() -> None:
        for document in documents:
            json.loads(document)

    reference.parser.forget()
    singly = [[record] for record in records]
    together, apart, theirs = best_times(lambda: validate(records), lambda: validate(*singly), load, rounds=30)
    return together / theirs, apart / theirs
