"""Writes a command's files into a folder that may also hold others, and replaces or removes only its own."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePath

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, ensure_writable, read_bytes, read_json, write_atomically

_LEDGER_VERSION = 1
_SIZE_LIMIT = 64 * MEBIBYTE
_ADVICE = "move it away, or choose another folder. Nothing was written"


class OutputFolder:
    """A hidden ledger lists the name and digest of each file written. Only those files may be replaced or removed."""

    def __init__(self, path: Path, what: str) -> None:
        """`what` is one word for the files, such as `site`. Raises InputError now if they could not be written."""
        if path.exists() and not path.is_dir():
            raise InputError(f"cannot write the {what}: it is not a folder", Location(path))
        self.path = path
        self.what = what
        self.ledger = path / f".mtgr-{what}.json"
        ensure_writable(self.ledger)
        self.written = self._read_ledger()

    def replace(self, files: Mapping[str, bytes], index: str | None = None) -> None:
        """`index` names a file that lists the others. It is removed first and written last."""
        new = {_entry(name, data) for name, data in files.items()}
        known = self.written | new
        present = self.entries({entry.rpartition(" ")[0] for entry in known})
        own = {name for name, entry in present.items() if entry in known}
        for path in (self.path / name for name in files if name not in own):
            if path.exists() or path.is_symlink():
                raise InputError(f"not a file of the last {self.what}, or edited since; {_ADVICE}", Location(path))
        self._write_ledger(known)  # So that a command that is cut short can be run again.
        if index in own:
            self._remove(str(index))
        for name in own - files.keys():
            self._remove(name)
        for name in sorted(files, key=lambda name: name == index):
            if name == index or present.get(name) not in new:
                write_atomically(self.path / name, files[name])
        self._write_ledger(new)

    def entries(self, names: Iterable[str]) -> dict[str, str]:
        """The ledger's entry for each of these files as it now is, if it is a plain file in the folder."""
        inside = (name for name in names if not PurePath(name).anchor and ".." not in PurePath(name).parts)
        paths = ((name, self.path / name) for name in inside)
        return {
            name: _entry(name, read_bytes(path, _SIZE_LIMIT))
            for name, path in paths
            if path.is_file() and not path.is_symlink() and path.stat().st_size <= _SIZE_LIMIT
        }

    def _remove(self, name: str) -> None:
        (self.path / name).unlink()
        with suppress(OSError):  # Stops at the first folder that is not empty.
            for parent in PurePath(name).parents[:-1]:
                (self.path / parent).rmdir()

    def _read_ledger(self) -> set[str]:
        if not (self.ledger.exists() or self.ledger.is_symlink()):
            return set()
        with suppress(InputError, LookupError, TypeError):
            stored = read_json(self.ledger)
            if stored[f"{self.what}_version"] == _LEDGER_VERSION and not self.ledger.is_symlink():
                return set(map(str, stored["files"]))
        raise InputError(f"not a list of files that an earlier {self.what} left; {_ADVICE}", Location(self.ledger))

    def _write_ledger(self, entries: set[str]) -> None:
        stored = {f"{self.what}_version": _LEDGER_VERSION, "files": sorted(entries)}
        write_atomically(self.ledger, json.dumps(stored, indent=1) + "\n")


def _entry(name: str, data: bytes) -> str:
    # Git may change the line ends of committed files. That counts as an edit only in a record.
    return f"{name} " + hashlib.sha256(data if name.endswith(".mtgr") else data.replace(b"\r\n", b"\n")).hexdigest()
