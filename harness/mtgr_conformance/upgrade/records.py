"""Upgrades a valid record, rewriting only its version tags and the lines whose spelling changed."""

from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from mtgr_conformance.reference import Problem, load_reference
from mtgr_conformance.spec import BUILT_IN_ROOT, VERSION_TAG, load_spec
from mtgr_conformance.upgrade.step import VersionStep


class UpgradeError(Exception):
    """A record cannot be upgraded."""

    def __init__(self, reasons: Iterable[tuple[int | None, str]]) -> None:
        self.reasons = list(reasons)
        """Each line at fault, with its reason."""
        super().__init__(self.reasons)


class Upgrader:
    def __init__(self, target: str | None = None, root: Path = BUILT_IN_ROOT) -> None:
        """The target is a version of the format: by default, the newest released."""
        self._reference = load_reference(root)
        versions = self._reference.spec.versions
        self.target = versions.choose(target)
        self._versions = versions.names[: versions.names.index(self.target) + 1]
        specs = [load_spec(root, version=version) for version in self._versions]
        self._steps = [VersionStep(old, new) for old, new in pairwise(specs)]

    def upgrade(self, record: bytes) -> bytes:
        """Each game is carried from the version in its own tag. Raises UpgradeError unless the result is valid."""
        _refuse(self._reference.validate(record), "the record is not valid")
        for game in self._reference.parser.read(record).games:
            if game.spec.version not in self._versions:
                reason = f"this game is in {game.spec.version}, and cannot go back to {self.target}"
                raise UpgradeError([(game.tag_lines[VERSION_TAG], reason)])
        for step in self._steps:
            record = self._carry(record, step)
            _refuse(self._reference.validate(record), f"the record would not be valid in {step.new.version}")
        return record

    def _carry(self, record: bytes, step: VersionStep) -> bytes:
        lines = record.decode().split("\n")
        games = [game for game in self._reference.parser.read(record).games if game.spec.version == step.old.version]
        changes = [change for game in games for change in step.changes(game)]
        if reasons := [(change.number, change.reason) for change in changes if change.new is None]:
            raise UpgradeError(reasons)
        for number, old, new, _ in changes:
            lines[number - 1] = f"{lines[number - 1].removesuffix(old)}{new}"
        for index in (game.tag_lines[VERSION_TAG] - 1 for game in games):
            lines[index] = lines[index].replace(step.old.version, step.new.version)
        return "\n".join(lines).encode()


def _refuse(problems: list[Problem], what: str) -> None:
    if problems:
        raise UpgradeError((problem.line, f"{what}: check {problem.check}: {problem.message}") for problem in problems)
