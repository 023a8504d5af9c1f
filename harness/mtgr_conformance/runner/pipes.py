"""Moving bytes to and from a child's three pipes without ever blocking on one."""

import os
import select
import sys
import threading
from contextlib import suppress
from queue import Empty, Queue
from typing import IO

LOG_LIMIT = 8192
_CHUNK = 65536


class Pipes:
    """What has arrived so far. `pump` brings more."""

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
        """Wait that long at most for a pipe to be ready, and say whether one was."""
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
    """For POSIX. The calling thread does all the work, so a request costs three system calls and no hand-off."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]) -> None:
        super().__init__(stdin, stdout, stderr)
        self._unsent = b""
        self._last = self._awaiting_room = False
        self._readers = {stream.fileno(): stream for stream in (stdout, stderr)}
        self._poll = select.poll()
        for descriptor in self._readers:
            self._poll.register(descriptor, select.POLLIN)
        os.set_blocking(stdin.fileno(), False)

    def send(self, data: bytes, last: bool = False) -> None:
        self._unsent += data
        self._last = last
        self._write()

    def pump(self, seconds: float) -> bool:
        ready = self._poll.poll(seconds * 1000)
        for descriptor, _ in ready:
            if descriptor not in self._readers:
                self._write()
                continue
            chunk = os.read(descriptor, _CHUNK)
            self._take(self._readers[descriptor], chunk)
            if not chunk:
                self._poll.unregister(descriptor)
        return bool(ready)

    def close(self) -> None:
        for stream in (self._stdin, self._stdout, self._stderr):
            stream.close()

    def _write(self) -> None:
        descriptor = self._stdin.fileno()
        try:
            self._unsent = self._unsent[os.write(descriptor, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:  # A child need not read its input. It is judged by what it writes.
            self._unsent = b""
        if self._unsent:
            self._poll.register(descriptor, select.POLLOUT)
        elif self._awaiting_room:
            self._poll.unregister(descriptor)
        self._awaiting_room = bool(self._unsent)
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
