"""Finds the data that `cr update` may rewrite."""

from pathlib import Path

from mtgr_conformance.errors import InputError, Location


def enclosing_checkout(folder: Path) -> Path | None:
    """The folder, or the nearest above it, that holds the suite's data, unless that is an installed package's."""
    for root in (folder.resolve(), *folder.resolve().parents):
        if (root / "spec" / "format.yaml").is_file():
            return None if root.parent.name == "mtgr_conformance" and root.name == "data" else root
    return None


def required_checkout(folder: Path) -> Path:
    if root := enclosing_checkout(folder):
        return root
    cause = "not in a checkout of the suite; `cr update` rewrites a checkout's files, and never an installed copy's"
    raise InputError(cause, Location(folder.resolve()))
