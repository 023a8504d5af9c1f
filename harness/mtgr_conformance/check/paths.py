"""Finds the records that the paths on a command line name."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path

from mtgr_conformance.check.findings import STDIN
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import files_below, unreadable

SUFFIX = ".mtgr"


def find_records(paths: Iterable[str]) -> list[str]:
    """Each file as given, and the records at any depth of each folder, once each."""
    found: list[str] = []
    for path in paths:
        if path == STDIN or not _is_folder(path):
            found.append(path)
        elif records := list(map(str, files_below(path, (SUFFIX,)))):
            found += records
        else:
            raise InputError(f"no {SUFFIX} file in this folder", Location(Path(path)))
    return list(dict.fromkeys(found))


def _is_folder(path: str) -> bool:
    try:
        return stat.S_ISDIR(os.stat(path).st_mode)  # noqa: PTH116  (Path("") would be the current folder)
    except OSError as error:
        raise unreadable(Path(path or "''"), error) from None
