"""cases/mutants.yaml: the mistakes that are plausible for this format, and the mutants that no case can catch."""

from pathlib import Path
from typing import Literal, NamedTuple

from mtgr_conformance.cases.index import MUTANTS_FILE
from mtgr_conformance.errors import Location
from mtgr_conformance.spec import Spec
from mtgr_conformance.spec.links import claim, refer
from mtgr_conformance.spec.load import schema_folder
from mtgr_conformance.spec.schemas import data_file


class Excuse(NamedTuple):
    why: Literal["same", "open", "fair"]
    reason: str
    where: Location


class MutantsFile(NamedTuple):
    near_words: dict[str, list[str]]
    """For a word of a vocabulary: other words that a parser might wrongly accept in its place."""
    wider: list[tuple[str, str]]
    """Pairs of definitions that a parser might mix up."""
    excuses: dict[str, Excuse]
    """By mutant ID."""


def load_mutants_file(spec: Spec) -> MutantsFile:
    path = Path(spec.root, "cases", MUTANTS_FILE)
    with data_file(path, "mutants", True, schema_folder(spec.root)) as data:
        for pair in data["mixed_up"]:
            for key in ("narrow", "wide"):
                refer(pair[key], spec.definitions, "definition", pair.where(key))
        excuses: dict[str, Excuse] = {}
        claimed: dict[str, Location] = {}
        for group in data["survivors"]:
            for mutant, line in zip(group["mutants"], group["mutants"].lines, strict=True):
                claim(mutant, claimed, Location(path, line))
                excuses[mutant] = Excuse(group["why"], group["reason"], claimed[mutant])
        return MutantsFile(
            {entry["beside"]: entry["words"] for entry in data["near_words"]},
            [(pair["narrow"], pair["wide"]) for pair in data["mixed_up"]],
            excuses,
        )
