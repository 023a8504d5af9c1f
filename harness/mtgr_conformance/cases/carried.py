"""How the cases follow the format into a later version: `cases/carried/VERSION.jsonl`.

The file lists the statements whose spelling changes in that version, and the cases that end before it. Lines are
rewritten in place, so a case's line numbers are the same in every version.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases.golden import compact_json
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import JSON_LINES

BODY_LINE = re.compile(r"(?<![^\r\n])(?P<start>\S+ +)(?P<statement>[^\r\n]+)")
"""`start` is the time and the indent."""


class Carried(NamedTuple):
    """The step to one version from the version before it."""

    spellings: Mapping[str, str]
    """The new text of each statement that changes, by its old text."""
    ended: Mapping[str, str]
    """The reason why each case ends, by its ID. The cases that are made from it end too."""

    def rewrite(self, record: bytes) -> bytes:
        def respelled(line: re.Match[str]) -> str:
            return line["start"] + self.spellings.get(line["statement"], line["statement"])

        return BODY_LINE.sub(respelled, record.decode(errors="surrogateescape")).encode(errors="surrogateescape")

    def to_json_lines(self) -> str:
        entries = [{"was": old, "now": new} for old, new in sorted(self.spellings.items())]
        entries += [{"ends": case_id, "reason": reason} for case_id, reason in sorted(self.ended.items())]
        return "".join(compact_json(entry) + "\n" for entry in entries)


def carried_path(root: Path, version: str) -> Path:
    return root / "cases" / "carried" / f"{version}{JSON_LINES}"


def load_carried(spec: Spec, thorough: bool) -> dict[str, Carried]:
    """By version. A version in which no case changes has no file."""
    carried = {}
    for version in spec.versions.names[1:]:
        if (path := carried_path(spec.root, version)).exists():
            with data_file(path, "carried", thorough, schema_folder(spec.root)) as file:
                spellings = {entry["was"]: entry["now"] for entry in file["carried"] if "was" in entry}
                ended = {entry["ends"]: entry["reason"] for entry in file["carried"] if "ends" in entry}
            carried[version] = Carried(spellings, ended)
    return carried
