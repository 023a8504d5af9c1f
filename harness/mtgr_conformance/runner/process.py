"""A child process that can be waited for with a deadline, and killed with all that it started."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event
from time import monotonic

from mtgr_conformance.runner import pipes

_SLICE = 0.05
"""How long a wait goes without looking whether the child has died or the wait is cancelled."""
_WINDOWS_EXCEPTIONS = 0xC0000000


class CancelledError(Exception):
    """Another thread ended the wait."""


class Process:
    def __init__(
        self, command: Sequence[str], env: Mapping[str, str] | None, cwd: Path | None, cancelled: Event
    ) -> None:
        if sys.platform == "win32":  # Only a shell would find `npx.cmd` for `npx`.
            command = [shutil.which(command[0]) or command[0], *command[1:]]
        pipe = subprocess.PIPE
        self._child = child = subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            bufsize=0,
            env=env,
            cwd=cwd,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert child.stdin and child.stdout and child.stderr
        self.pipes = pipes.PlatformPipes(child.stdin, child.stdout, child.stderr)
        self._cancelled = cancelled

    def read_more(self, deadline: float) -> bool:
        """Wait for more output, and return False if there will be none. Raises TimeoutError at the deadline."""
        size = len(self.pipes.output)
        exited = False
        while len(self.pipes.output) == size:
            if self.pipes.output_ended:
                return False
            self._check(deadline)
            if not self.pipes.pump(_SLICE):
                if exited:  # Something that it started still holds the pipe.
                    return False
                exited = self._child.poll() is not None
        return True

    def wait(self, deadline: float) -> int:
        """The exit status. Raises TimeoutError at the deadline."""
        while (status := self._child.poll()) is None:
            self._check(deadline)
            if self.pipes.output_ended and self.pipes.log_ended:
                with suppress(subprocess.TimeoutExpired):
                    self._child.wait(_SLICE)
            else:
                self.pipes.pump(_SLICE)
        return status

    def kill(self) -> None:
        """End it and its descendants, keeping its last words on standard error."""
        _kill_tree(self._child)
        self._child.wait()
        deadline = monotonic() + _SLICE
        while not self.pipes.log_ended and monotonic() < deadline:
            self.pipes.pump(_SLICE)
        self.pipes.close()

    def _check(self, deadline: float) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        if monotonic() > deadline:
            raise TimeoutError


def died_by_signal(status: int) -> bool:
    return status < 0 or status >= _WINDOWS_EXCEPTIONS


def describe_exit(status: int) -> str:
    if status >= 0:
        return f"exit status {status:#x}" if died_by_signal(status) else f"exit status {status}"
    return f"killed by signal {-status} ({signal.strsignal(-status)})"


def _kill_tree(child: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        if child.poll() is None:  # taskkill finds a tree only from a live root.
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True, check=False)
            child.kill()
        return
    for group in _groups_under(child.pid):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(group, signal.SIGKILL)


def _groups_under(root: int) -> set[int]:
    """The root's process group and, where /proc tells, those that its descendants have made for themselves."""
    children: dict[int, list[int]] = {}
    group_of = {root: root}
    family = {root}
    for pid in _processes_after(root):
        with suppress(OSError, ValueError):
            fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
            parent, group_of[pid], session = map(int, fields[1:4])
            children.setdefault(parent, []).append(pid)
            if session == root:
                family.add(pid)
    pending = list(family)
    while pending:
        found = children.pop(pending.pop(), [])
        family.update(found)
        pending += found
    return {group_of[pid] for pid in family}


def _processes_after(root: int) -> list[int]:
    """The processes that may descend from the root, as Linux lists them."""
    try:
        pids = [int(entry.name) for entry in os.scandir("/proc") if entry.name.isdigit()]
        newest = int(Path("/proc/loadavg").read_bytes().split()[-1])
    except (OSError, ValueError):
        return []
    # IDs are given out in rising order until they wrap around.
    return [pid for pid in pids if pid > root or newest < root]
