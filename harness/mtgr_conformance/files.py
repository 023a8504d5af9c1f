"""Reading within a size limit, and writing without losing what was there."""

import json
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

from mtgr_conformance.errors import InputError, Location

MEBIBYTE = 1 << 20
JSON_SIZE_LIMIT = 64 * MEBIBYTE


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content. An unreadable file, or one of more than `limit` bytes, is an InputError."""
    try:
        with path.open("rb") as stream:
            return read_stream(stream, limit, path)
    except OSError as error:
        raise unreadable(path, error) from error
    except ValueError:
        raise InputError("cannot read: this system has no such names", Location(path)) from None


def read_stream(stream: BinaryIO, limit: int, name: Path) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"larger than the limit of {limit / MEBIBYTE:g} MiB", Location(name))
    return data


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_bytes(path, JSON_SIZE_LIMIT))
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg}", Location(path, error.lineno)) from None
    except (ValueError, RecursionError):
        raise InputError("not UTF-8 JSON of a usable depth and size", Location(path)) from None


def files_below(folder: Path | str, suffixes: tuple[str, ...]) -> Iterator[Path]:
    """The files with these suffixes, in either case, at any depth. A folder that cannot be read is an InputError."""

    def refuse(error: OSError) -> NoReturn:
        raise unreadable(Path(error.filename), error) from None

    for parent, folders, names in os.walk(folder, onerror=refuse):
        # Hidden ones are a tool's: .git, an editor's lock, or the ._ files that macOS leaves beside the real ones.
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not name.startswith("."):
                yield Path(parent, name)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file whole or not at all, making its folder if need be. Text is written as UTF-8."""
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    try:
        if _is_stream(path):
            path.write_bytes(data)
        else:
            _replace(real_path(path), data)
    except OSError as error:
        raise _unwritable(path, error) from error


def ensure_writable(path: Path) -> None:
    """Fail now, before long work, if `write_atomically` could not write there."""
    try:
        if path.is_dir():
            raise InputError("cannot write: it is a folder", Location(path))
        if _is_stream(path):
            if path.is_char_device():  # Opening a pipe to try it would end it for its reader.
                with path.open("wb", buffering=0) as device:
                    device.write(b"")
        else:
            _draft(real_path(path), b"\n").unlink()
    except OSError as error:
        raise _unwritable(path, error) from error


def real_path(path: Path) -> Path:
    """With its links followed. `Path.resolve` answers a loop of links differently in each version of Python."""
    with suppress(FileNotFoundError):
        path.stat()
    return path.resolve()


def _is_stream(path: Path) -> bool:
    """A device or a pipe, such as /dev/stdout, is written to and never replaced."""
    return path.is_char_device() or path.is_fifo()


def _replace(path: Path, data: bytes) -> None:
    draft = _draft(path, data)
    try:
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _draft(path: Path, data: bytes) -> Path:
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".mtgr-{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
    return draft


def unreadable(path: Path, error: OSError) -> InputError:
    return InputError(f"cannot read: {error.strerror}", Location(path))


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"cannot write: {error.strerror}", Location(path))
