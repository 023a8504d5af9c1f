"""Writes the site into a folder that may also hold other files, and touches only its own."""

import hashlib
import json
from pathlib import Path

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, ensure_writable, read_bytes, read_json, write_atomically

MANIFEST = ".mtgr-site.json"
_MANIFEST_VERSION = 1
_SIZE_LIMIT = 64 * MEBIBYTE
_ADVICE = "move it away, or choose another folder. Nothing was written"


class SiteFolder:
    """A file is the site's own if the manifest has its name with the digest of its content."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise InputError("cannot write the site: it is not a folder", Location(path))
        self.path = path
        self.manifest = path / MANIFEST
        ensure_writable(self.manifest)
        self.digests = self._read_manifest()

    def replace(self, files: dict[str, bytes]) -> None:
        new = {_digest(name, data) for name, data in files.items()}
        own = {path.name for path in self.path.iterdir() if self._is_among(path, self.digests | new)}
        for path in (self.path / name for name in files if name not in own):
            if path.exists() or path.is_symlink():
                raise InputError(f"not a file of the last build, or edited since; {_ADVICE}", Location(path))
        self._write_manifest(self.digests | new)  # So that a build that is cut short can be run again.
        for name, data in files.items():
            write_atomically(self.path / name, data)
        for name in own - files.keys():
            (self.path / name).unlink()
        self._write_manifest(new)

    def _is_among(self, path: Path, digests: set[str]) -> bool:
        names = (digest.rpartition(" ")[0] for digest in digests)
        if path.name not in names or path.is_symlink() or not path.is_file():
            return False
        return path.stat().st_size <= _SIZE_LIMIT and _digest(path.name, read_bytes(path, _SIZE_LIMIT)) in digests

    def _read_manifest(self) -> set[str]:
        if not (self.manifest.exists() or self.manifest.is_symlink()):
            return set()
        try:
            stored = read_json(self.manifest)
            if stored["site_version"] == _MANIFEST_VERSION and not self.manifest.is_symlink():
                return set(map(str, stored["files"]))
        except (InputError, LookupError, TypeError):
            pass
        raise InputError(f"not a list of files that `spec site` wrote; {_ADVICE}", Location(self.manifest))

    def _write_manifest(self, digests: set[str]) -> None:
        stored = {"site_version": _MANIFEST_VERSION, "files": sorted(digests)}
        write_atomically(self.manifest, json.dumps(stored, indent=1) + "\n")


def _digest(name: str, data: bytes) -> str:
    # Git may change the line ends of a site that was committed, which is no edit.
    return f"{name} " + hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()
