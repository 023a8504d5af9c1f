"""Scenes: the records in which cases stand, so that a case is only its own few lines."""

from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.links import claim
from mtgr_conformance.spec.schemas import data_file

SCENES_FILE = "scenes.yaml"
_GAP = "..."


class Scene(NamedTuple):
    tags: list[str]
    before: list[str]
    after: list[str]

    def fill(self, tags: list[str], lines: list[str]) -> tuple[str, range]:
        """The record, and the numbers of the given lines in it (or else of the given tags)."""
        own = {_tag_name(tag): tag for tag in tags}
        head = [own.pop(_tag_name(tag), tag) for tag in self.tags] + list(own.values())
        start = len(head) + len(self.before) + 2
        changed = [number for number, tag in enumerate(head, 1) if tag in tags]
        focus = (
            range(changed[0], changed[-1] + 1) if changed and not lines else range(start, start + max(len(lines), 1))
        )
        return "\n".join([*head, "", *self.before, *lines, *self.after, ""]), focus


def load_scenes(folder: Path, schemas: Path, thorough: bool, inherited: dict[str, Scene]) -> dict[str, Scene]:
    """The folder's scenes, if it has any, over the inherited ones."""
    scenes = dict(inherited)
    if (folder / SCENES_FILE).exists():
        with data_file(folder / SCENES_FILE, "scenes", thorough, schemas) as document:
            claimed: dict[str, Location] = {}
            for data in document["scenes"]:
                claim(data["name"], claimed, data.where("name"))
                lines = split_lines(data["record"])
                if lines.count(_GAP) != 1 or not ("tags" in data or scenes):
                    raise InputError(f"a scene needs one line `{_GAP}`, and the first also `tags`", data.where())
                tags = split_lines(data["tags"]) if "tags" in data else next(iter(scenes.values())).tags
                gap = lines.index(_GAP)
                scenes[data["name"]] = Scene(tags, lines[:gap], lines[gap + 1 :])
    return scenes


def split_lines(block: str) -> list[str]:
    return block.split("\n")[:-1]


def _tag_name(tag: str) -> str:
    return tag.partition(" ")[0]
