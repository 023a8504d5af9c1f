"""Finds the records that the paths on a command line name."""

import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NoReturn

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.linter.findings import STDIN

SUFFIX = ".mtgr"


def find_records(paths: Iterable[str]) -> list[str]:
    """Each file as given, and the records at any depth of each folder, once each."""
    found: list[str] = []
    for path in paths:
        if path == STDIN or not _is_folder(path):
            found.append(path)
        elif records := list(_walk(path)):
            found += records
        else:
            raise InputError(f"no {SUFFIX} file in this folder", Location(Path(path)))
    return list(dict.fromkeys(found))


def _is_folder(path: str) -> bool:
    try:
        return stat.S_ISDIR(os.stat(path).st_mode)  # noqa: PTH116  (Path("") would be the current folder)
    except OSError as error:
        _refuse(error)


def _walk(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        # Hidden ones are a tool's: .git, .venv, or the ._ files that macOS leaves beside the real ones.
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(SUFFIX) and not name.startswith("."):
                yield str(Path(parent, name))


def _refuse(error: OSError) -> NoReturn:
    raise InputError(f"cannot read: {error.strerror}", Location(Path(error.filename or "''"))) from None
