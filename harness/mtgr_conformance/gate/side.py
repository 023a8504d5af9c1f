"""One side of a comparison: a version of the format in the base or in the working tree."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mtgr_conformance.cases import FairAnswer, Kind, Suite
from mtgr_conformance.cases.records import retagged
from mtgr_conformance.gate.probe import Probe
from mtgr_conformance.generate import Reading
from mtgr_conformance.spec import VERSION_TAG

_SPARE_VERSION = "999999.0.0"


class CaseFacts(NamedTuple):
    """What is compared of a case. The base's own `Case` class may differ from today's."""

    id: str
    kind: Kind
    data: bytes
    covers: tuple[str, ...]
    neighbour: str | None
    parses: bool
    refuses_version: str | None
    derived: bool
    fair: frozenset[FairAnswer]
    ops: tuple[str, ...]
    """The operations that it is sent to."""
    golden: str | None
    """A digest."""

    @property
    def binding(self) -> bool:
        return self.kind != "open"

    @property
    def expected(self) -> object:
        """Everything that it asks of a parser."""
        return self.kind, self.parses, self.fair, self.ops, self.golden


class Side:
    def __init__(self, ask: Callable[..., Any], version: str, seen_as: str) -> None:
        """`ask` calls a method of a `Probe` by name.

        To compare two versions, the older is `seen_as` the newer. The two tags are then swapped in every record and
        answer, so that the tag itself is no difference.
        """
        self._ask, self._version, self._seen_as = ask, version, seen_as
        self.rules: dict[str, dict[str, Any]] = ask("rules")
        self.cases = {case["id"]: self._facts(case) for case in ask("cases") if case["refuses_version"] != seen_as}

    def read(self, data: bytes) -> Reading:
        reading = Reading(*self._ask("read", self._swap_tags(data)))
        for game in reading.document["games"] if reading.document else ():
            if game["tags"].get(VERSION_TAG) == self._version:
                game["tags"][VERSION_TAG] = self._seen_as
        return reading

    def failed(self, data: bytes, line: int) -> set[str]:
        return set(filter(None, self._ask("failed", self._swap_tags(data), line)))

    def matched(self, data: bytes, line: int | None = None) -> set[str]:
        return set(self._ask("matched", self._swap_tags(data), line))

    def open_points(self, data: bytes) -> set[str]:
        return set(self._ask("open_points", self._swap_tags(data)))

    def _facts(self, case: dict[str, Any]) -> CaseFacts:
        fair = frozenset(FairAnswer(*answer) for answer in case["fair"])
        return CaseFacts(**case)._replace(data=self._swap_tags(case["data"]), fair=fair)

    def _swap_tags(self, data: bytes) -> bytes:
        if self._version == self._seen_as:
            return data
        data = retagged(data, [self._version], _SPARE_VERSION)
        data = retagged(data, [self._seen_as], self._version)
        return retagged(data, [_SPARE_VERSION], self._seen_as)


def side_of(suite: Suite, seen_as: str) -> Side:
    """A side that today's code runs."""
    probe = Probe(suite)
    return Side(lambda question, *arguments: getattr(probe, question)(*arguments), suite.spec.version, seen_as)
