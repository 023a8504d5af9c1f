"""Reading within a size limit, walking a folder, and writing without losing what was there."""

import json
import os
import re
import stat
import sys
from collections import Counter, deque
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from mtgr_conformance.errors import InputError, Location

MEBIBYTE = 1 << 20
JSON_SIZE_LIMIT = 64 * MEBIBYTE
_RECOGNIZED_BY = 4096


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


class PassedOver(NamedTuple):
    path: Path
    reason: str


def files_below(
    folder: Path | str,
    suffixes: tuple[str, ...],
    passed_over: list[PassedOver] | None = None,
    leave_out: Collection[str] = (),
) -> list[Path]:
    """The regular files with these suffixes, in either case, at any depth. Links are followed, to each place once.

    Everything else is added to `passed_over`, except the folder's own children that are named in `leave_out`. A folder
    that cannot be read is an InputError.
    """
    found: list[Path] = []
    seen: set[str] = set()
    # Links wait at the back, so that a file that can be reached without one is listed under its own name.
    pending = deque([(Path(folder), os.path.realpath(folder))])
    while pending:
        path, real = pending.popleft()
        reason = None
        if real in seen:
            reason = "already reached by another path"
        elif path.name.startswith(".") and seen:
            reason = "hidden"  # Such as .git, an editor's lock file, or the ._ files that macOS leaves.
        elif not seen or os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises for a link that may not be followed)
            seen.add(real)
            for entry in _entries(path, leave_out if len(seen) == 1 else ()):
                if entry.is_symlink():
                    pending.append((path / entry.name, os.path.realpath(entry)))
                else:
                    pending.appendleft((path / entry.name, os.path.join(real, entry.name)))  # noqa: PTH118
        elif not (reason := _unsuitable(path, suffixes)):
            seen.add(real)
            found.append(path)
        if reason and passed_over is not None:
            passed_over.append(PassedOver(path, reason))
    return sorted(found, key=lambda path: (path.parent.parts, path.name))


def _entries(folder: Path, leave_out: Collection[str]) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((entry for entry in entries if entry.name not in leave_out), key=lambda entry: entry.name)
    except OSError as error:
        raise unreadable(folder, error) from None


def _unsuitable(path: Path, suffixes: tuple[str, ...]) -> str | None:
    wanted = path.name.lower().endswith(suffixes)
    try:
        regular = stat.S_ISREG(path.stat().st_mode)
    except OSError:  # A wanted file is listed, so that reading it names the cause.
        return None if wanted else "unreachable"
    if not wanted:
        return "of another type"
    return None if regular else "not a regular file"


def count_passed_over(passed_over: Iterable[PassedOver]) -> str:
    """Such as `1 hidden, 3 of another type`. It is empty if nothing was passed over."""
    counts = Counter(item.reason for item in passed_over)
    return ", ".join(f"{count:,} {reason}" for reason, count in sorted(counts.items()))


class Output(NamedTuple):
    """A file that a user named for a command's result. It replaces only an empty file or one of its own kind.

    A device, a pipe, an open descriptor such as /dev/stdout or `-`, and GitHub's step summary are added to instead.
    """

    path: Path
    kind: str
    """For messages, such as `a JSON report`."""
    signature: bytes
    """A regular expression that matches at the start of each file of this kind, from any release."""

    def check(self) -> None:
        """Fail now, before long work, if `write` would."""
        if _descriptor(self.path) is None and not _is_step_summary(self.path):
            ensure_writable(self.path)
            if not self.is_stream and (start := self._start()).strip() and not re.match(self.signature, start):
                cause = f"will not replace this file, as it is not {self.kind}; remove it or choose another name"
                raise InputError(cause, Location(self.path))

    def write(self, content: str) -> None:
        self.check()
        descriptor = _descriptor(self.path)
        if descriptor is None and not _is_step_summary(self.path):
            write_atomically(self.path, content)
            return
        try:
            sys.stdout.flush()
            # Reopening a descriptor by name would give it a second file position, and the two would overwrite.
            with open(self.path if descriptor is None else os.dup(descriptor), "ab") as stream:  # noqa: PTH123
                gap = "\n\n" if descriptor is None and stream.tell() else ""
                stream.write(_encoded(gap + content))
        except OSError as error:
            raise _unwritable(self.path, error) from error

    def empty(self) -> None:
        """Empty an earlier file of this kind. Unlike `write`, this needs no room on the disk. Raises OSError."""
        if re.match(self.signature, self._start()):
            os.truncate(self.path, 0)

    @property
    def is_stream(self) -> bool:
        """Whether writing appends to the output, rather than replacing it."""
        return _descriptor(self.path) is not None or _is_step_summary(self.path) or _is_stream(self.path)

    @property
    def is_standard_output(self) -> bool:
        return is_standard_output(self.path)

    def _start(self) -> bytes:
        try:
            with self.path.open("rb") as stream:
                return stream.read(_RECOGNIZED_BY).removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise unreadable(self.path, error) from error


def is_standard_output(path: Path) -> bool:
    return _descriptor(path) == 1


def _descriptor(path: Path) -> int | None:
    """The open descriptor that the path names: /dev/fd/N, or the file that standard output or error goes to."""
    if str(path) == "-":
        return 1
    named = path.name.isdecimal() and os.path.realpath(path.parent) == os.path.realpath("/dev/fd")
    for descriptor in [int(path.name)] if named else [1, 2]:
        with suppress(OSError, OverflowError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _is_step_summary(path: Path) -> bool:
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    return bool(summary and os.path.realpath(summary) == os.path.realpath(path))


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file whole or not at all, making its folder if need be. Text is written as UTF-8."""
    data = _encoded(content) if isinstance(content, str) else content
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
            _temporary_file(real_path(path), b"\n").unlink()
    except OSError as error:
        raise _unwritable(path, error) from error


def real_path(path: Path) -> Path:
    """The path with its links followed. A loop of links raises OSError, which `Path.resolve` alone may not."""
    with suppress(FileNotFoundError):
        path.stat()
    return path.resolve()


def _is_stream(path: Path) -> bool:
    """A device or a pipe, such as /dev/stdout, is written to and never replaced."""
    return path.is_char_device() or path.is_fifo()


def _replace(path: Path, data: bytes) -> None:
    temporary = _temporary_file(path, data)
    try:
        if path.exists():
            temporary.chmod(stat.S_IMODE(path.stat().st_mode))
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _temporary_file(path: Path, data: bytes) -> Path:
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".mtgr-{os.urandom(6).hex()}.tmp")
    try:
        temporary.write_bytes(data)
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise
    return temporary


def unreadable(path: Path, error: OSError) -> InputError:
    return InputError(f"cannot read: {error.strerror}", Location(path))


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"cannot write: {error.strerror}", Location(path))
