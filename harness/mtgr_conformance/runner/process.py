"""A child process: its pipes, waiting for it with a deadline, and killing it with all that it started."""

import os
import select
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Event
from time import monotonic
from typing import IO

import psutil

LOG_LIMIT = 8192
_CHUNK = 65536
_SLICE = 0.05
"""The seconds between two checks of whether the child has died or the wait has been cancelled."""
_WINDOWS_EXCEPTIONS = 0xC0000000


class CancelledError(Exception):
    """Another thread ended the wait."""


class Process:
    def __init__(
        self, command: Sequence[str], env: Mapping[str, str] | None, cwd: Path | None, cancelled: Event
    ) -> None:
        if sys.platform == "win32":
            command = [find_on_windows(command[0]), *command[1:]]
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
        self.pipes = PlatformPipes(child.stdin, child.stdout, child.stderr)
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
        """Kill the child and its descendants, and keep the end of its standard error."""
        # Listing processes is slow, and needless if it has exited and nothing else holds its pipes.
        if self._child.poll() is None or not (self.pipes.output_ended and self.pipes.log_ended):
            _kill_descendants(self._child)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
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


def find_on_windows(program: str) -> str:
    """The file that a shell would start, such as `npx.cmd` for `npx`."""
    # Python 3.11's `which` tries no extension on a path with a folder.
    extensions = [] if Path(program).suffix else os.environ.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").split(";")
    names = [*(program + extension for extension in extensions if extension), program]
    return next(filter(None, map(shutil.which, names)), program)


def _kill_descendants(child: "subprocess.Popen[bytes]") -> None:
    """This includes those that left the child's process group and, on POSIX, orphans that are still in its session."""
    family: list[psutil.Process] = []
    if child.returncode is None:
        with suppress(psutil.Error):
            family += psutil.Process(child.pid).children(recursive=True)
    if sys.platform != "win32":
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):
                if pid not in (0, child.pid) and os.getsid(pid) == child.pid:
                    member = psutil.Process(pid)
                    family += [member, *member.children(recursive=True)]
    for process in family:
        with suppress(OSError, psutil.Error):
            if sys.platform != "win32" and (group := os.getpgid(process.pid)) != child.pid:
                # Its own group has the orphans that it left, and any child born since the listing.
                os.killpg(group, signal.SIGKILL)
            process.kill()


class Pipes:
    """A child's three pipes, none of which ever blocks the caller. `pump` brings more output."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]) -> None:
        self.output = bytearray()
        self.log = b""
        """The end of standard error."""
        self.output_ended = self.log_ended = False
        self._stdin, self._stdout, self._stderr = stdin, stdout, stderr

    def send(self, data: bytes, last: bool = False) -> None:
        """Queue input. With `last`, end the input after it."""
        raise NotImplementedError

    def pump(self, seconds: float) -> bool:
        """Wait up to that long for a pipe to be ready, and return whether one was."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def _take(self, stream: IO[bytes], chunk: bytes) -> None:
        if stream is self._stdout:
            self.output += chunk
            self.output_ended = not chunk
        else:
            self.log = (self.log + chunk)[-LOG_LIMIT:]
            self.log_ended = not chunk


class PolledPipes(Pipes):
    """For POSIX. The calling thread polls the pipes itself, which makes a run noticeably quicker than threads do."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]) -> None:
        super().__init__(stdin, stdout, stderr)
        self._unsent = b""
        self._last = False
        self._readers = {stream.fileno(): stream for stream in (stdout, stderr)}
        os.set_blocking(stdin.fileno(), False)

    def send(self, data: bytes, last: bool = False) -> None:
        self._unsent += data
        self._last = last
        self._write()

    def pump(self, seconds: float) -> bool:
        poll = select.poll()
        for descriptor in self._readers:
            poll.register(descriptor, select.POLLIN)
        if self._unsent:
            poll.register(self._stdin, select.POLLOUT)
        ready = poll.poll(seconds * 1000)
        for descriptor, _ in ready:
            if descriptor not in self._readers:
                self._write()
                continue
            chunk = os.read(descriptor, _CHUNK)
            self._take(self._readers[descriptor], chunk)
            if not chunk:
                del self._readers[descriptor]
        return bool(ready)

    def close(self) -> None:
        for stream in (self._stdin, self._stdout, self._stderr):
            stream.close()

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._stdin.fileno(), self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:  # A child need not read its input. It is judged by what it writes.
            self._unsent = b""
        if self._last and not self._unsent:
            self._stdin.close()


class ThreadedPipes(Pipes):
    """For Windows, which cannot poll a pipe. Each pipe has a thread, which also closes it."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]) -> None:
        super().__init__(stdin, stdout, stderr)
        self._unsent: Queue[bytes | None] = Queue()
        self._arrived: Queue[tuple[IO[bytes], bytes]] = Queue(maxsize=16)
        self._closed = False
        for job, stream in ((self._write, stdin), (self._read, stdout), (self._read, stderr)):
            threading.Thread(target=job, args=(stream,), daemon=True).start()

    def send(self, data: bytes, last: bool = False) -> None:
        self._unsent.put(data)
        if last:
            self._unsent.put(None)

    def pump(self, seconds: float) -> bool:
        try:
            self._take(*self._arrived.get(timeout=seconds))
        except Empty:
            return False
        return True

    def close(self) -> None:
        self._closed = True
        self._unsent.put(None)
        while self.pump(0):  # Frees a reader that waits for room in the queue.
            pass

    def _write(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:
            while (data := self._unsent.get()) is not None:
                while data:
                    data = data[os.write(stream.fileno(), data) :]

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while not self._closed:
                chunk = os.read(stream.fileno(), _CHUNK)
                self._arrived.put((stream, chunk))
                if not chunk:
                    return


PlatformPipes: type[Pipes] = ThreadedPipes if sys.platform == "win32" else PolledPipes
