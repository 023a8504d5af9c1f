"""Reads a set of faults, and plants one in a copy of the example parser. docs/mutants.md describes the files."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.runner import Adapter
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import YamlMapping

SETS = Path(__file__).resolve().parent / "faults"
PARSER = SETS.parent.parent / "adapters" / "javascript"
FORMAT_VERSION = "0.3.0"
"""The one version of the format that the example parser reads."""

_TAGS = {
    "Mtgr": FORMAT_VERSION,
    "Event": "Witness",
    "Site": "?",
    "Date": "2026.12.31",
    "Round": "-",
    "Player1": "A",
    "Player2": "B",
    "Result": "*",
    "Format": "Legacy",
    "Match": "witness",
    "Game": "1",
    "Perspective": "A",
}
_OPENING = """
0:00 deck "{Player1}" unknown
0:00 pregame
0:00   keyframe
0:00     player "{Player1}" life 20 poison 0 library 60
0:00     player "{Player2}" life 20 poison 0 library 60
"""
_BYTE = re.compile(rb"\\x([0-9a-fA-F]{2})")


class PlantedFault(NamedTuple):
    id: str
    says: str
    file: str
    source: str
    """The text of that file, with the fault in it."""
    witness: bytes
    where: Location


def read_set(path: Path) -> list[PlantedFault]:
    """Raises InputError for a file that is not a set of faults, or a fault that does not fit the parser."""
    sources = {file.name: file.read_text("utf-8") for file in PARSER.glob("*.cjs")}
    faults: dict[str, PlantedFault] = {}
    with data_file(path, "faults", thorough=True, folder=SETS) as document:
        for entry in document["faults"]:
            name, file = entry["id"], entry["file"]
            if name in faults:
                raise InputError(f"the ID `{name}` appears twice", entry.where("id"))
            if file not in sources:
                raise InputError(f"the example parser has no file `{file}`", entry.where("file"))
            if (count := sources[file].count(entry["replace"])) != 1:
                raise InputError(f"this text must appear once in {file}, not {count} times", entry.where("replace"))
            source = sources[file].replace(entry["replace"], entry["with"])
            if twin := next((other for other in faults.values() if other.source == source), None):
                raise InputError(f"`{name}` makes the same change as `{twin.id}`", entry.where())
            faults[name] = PlantedFault(name, entry["says"], file, source, _witness(entry), entry.where())
    return list(faults.values())


def _witness(entry: YamlMapping) -> bytes:
    text = entry["witness"]
    if not entry.get("whole"):
        tags = _TAGS | entry.get("tags", {})
        text = "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + _OPENING.format_map(tags) + text
    elif "tags" in entry:
        raise InputError("a whole witness has its own tags", entry.where("tags"))
    return _BYTE.sub(lambda found: bytes.fromhex(found[1].decode()), text.encode())


def example_parser(folder: Path = PARSER) -> Adapter:
    # Node reads extra certificates at every start, which can double its time.
    return Adapter(["node", str(folder / "adapter.cjs")], env=os.environ | {"NODE_EXTRA_CA_CERTS": ""})


@contextmanager
def planted(fault: PlantedFault) -> Iterator[Adapter]:
    """The example parser with that fault, in a temporary folder."""
    with TemporaryDirectory() as name:
        for file in PARSER.glob("*.cjs"):
            shutil.copy(file, name)
        Path(name, fault.file).write_text(fault.source, "utf-8")
        with example_parser(Path(name)) as adapter:
            yield adapter
