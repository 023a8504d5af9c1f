"""Talking to an adapter, in either mode."""

import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event
from time import monotonic
from typing import Self

from mtgr_conformance.errors import InputError
from mtgr_conformance.files import MEBIBYTE
from mtgr_conformance.operations import HELLO_TIMEOUT, OPS, TIMEOUT
from mtgr_conformance.runner import protocol
from mtgr_conformance.runner.process import CancelledError, Process, describe_exit, died_by_signal
from mtgr_conformance.runner.protocol import Answer, Hello, MalformedError, NoAnswer, Payload
from mtgr_conformance.text import shortened

# Without -P, a file such as token.py in the current folder would be imported in place of a standard module.
BUILT_IN_ADAPTER = (sys.executable, "-P", "-m", "mtgr_conformance", "adapter")
REPLY_LIMIT = 16 * MEBIBYTE
BANNER_LIMIT = MEBIBYTE
_EXIT_GRACE = 1.0
_LOG_LINES = 25
_SECOND_REPLY = NoAnswer("malformed", "the adapter wrote more than one line for a request")

_REPLY_START = re.compile(rb'^[ \t]*\{\s*"', re.MULTILINE)


class AdapterError(InputError):
    """The adapter could not be started, or its handshake failed."""


class Adapter:
    """One running adapter, for one thread. Use it in a `with` block, so that no process is left behind.

    with Adapter(["node", "adapter.mjs"]) as adapter:
        if "parse" in adapter.hello().ops:
            answer = adapter.ask("parse", data)
    """

    def __init__(
        self,
        command: Sequence[str],
        *,
        one_shot: bool = False,
        timeout: float = TIMEOUT,
        hello_timeout: float = HELLO_TIMEOUT,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
    ) -> None:
        self.command = list(command)
        self.one_shot = one_shot
        self.timeout = timeout
        self.hello_timeout = max(hello_timeout, timeout)
        self.died = False
        """Whether the last request ended the process, or made us end it."""
        self._env, self._cwd = env, cwd
        self._process: Process | None = None
        self._hello: Hello | None = None
        self._number = 0
        self._log = b""
        self._banner = bytearray()
        """What came before the reply to `hello`."""
        self._cancelled = Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None:
            self.close()
        self._kill()

    def another(self) -> "Adapter":
        """Return an adapter with the same command and settings that has not been started."""
        other = Adapter(self.command, one_shot=self.one_shot, env=self._env, cwd=self._cwd)
        other.timeout, other.hello_timeout = self.timeout, self.hello_timeout
        if self.one_shot:
            other._hello, other._banner = self._hello, self._banner
        return other

    @property
    def stderr(self) -> str:
        """The end of what it wrote to standard error during the last request."""
        return self._log.decode(errors="backslashreplace")

    def hello(self) -> Hello:
        """Start the adapter if it is not running, and return what it declares. Raises AdapterError."""
        if self._hello is None:
            self._number, self._banner = 0, bytearray()
            self._send("hello", None)
            answer = self._receive("hello", self.hello_timeout)
            if isinstance(answer, NoAnswer):
                raise self._refusal(f"the handshake with `{self.command[0]}` failed: {answer}{self._hint(answer)}")
            if not answer.value.ops:
                declared = f" ({shortened(', '.join(answer.value.unknown_ops))})" if answer.value.unknown_ops else ""
                raise self._refusal(f"the adapter's `ops`{declared} declares none of {', '.join(OPS)}")
            self._hello = answer.value
        return self._hello

    def ask(self, op: str, payload: Payload) -> Answer:
        """Send a record's bytes, or for `write` a document. After a crash or a hang, the next call restarts it."""
        self.hello()
        self._number += 1
        self._send(op, payload)
        return self._receive(op, self.timeout)

    def close(self) -> NoAnswer | None:
        """End the input, wait a moment, and kill what is left. Return a fault if the last request got two replies."""
        process = self._process
        if process is None or self._hello is None:
            self._kill()
            return None
        with suppress(TimeoutError, CancelledError):
            process.pipes.send(b"", last=True)
            deadline = monotonic() + _EXIT_GRACE
            while len(process.pipes.output) <= REPLY_LIMIT and process.read_more(deadline):
                pass
            if len(process.pipes.output) <= REPLY_LIMIT:
                process.wait(deadline)
        self._kill()
        with suppress(MalformedError):
            if _has_id(protocol.decode(bytes(process.pipes.output.partition(b"\n")[0])), self._number):
                return _SECOND_REPLY._replace(late=True)
        return None

    def cancel(self) -> None:
        """From any thread: make the wait in progress, and each later one, raise CancelledError."""
        self._cancelled.set()

    def _send(self, op: str, payload: Payload | None) -> None:
        if self.one_shot:
            data = protocol.encode(payload) if isinstance(payload, dict) else payload or b""
            self._start([*self.command, op]).pipes.send(data, last=True)
        else:
            pipes = (self._process or self._start(self.command)).pipes
            pipes.log = b""
            pipes.send(protocol.request(self._number, op, payload))

    def _start(self, command: list[str]) -> Process:
        try:
            self._process = Process(command, self._env, self._cwd, self._cancelled)
        except OSError as error:
            quoted = isinstance(error, FileNotFoundError) and len(command[0].split()) > 1
            hint = "; if that is a command with its arguments, leave out the quotes around it" if quoted else ""
            raise AdapterError(f"cannot start `{command[0]}`: {error.strerror}{hint}") from error
        return self._process

    def _receive(self, op: str, seconds: float) -> Answer:
        process = self._process
        assert process
        deadline = monotonic() + seconds
        try:
            message = self._read_all(process, deadline) if self.one_shot else self._read_line(process, deadline)
        except MalformedError as malformed:
            message = malformed.fault
        except TimeoutError:
            message = NoAnswer("timeout", f"no reply within {seconds:g} s", self._unfinished(process))
        self.died = isinstance(message, NoAnswer)
        if self.died or self.one_shot:
            self._kill()
        self._log = process.pipes.log
        return message if isinstance(message, NoAnswer) else protocol.interpret(op, message)

    def _read_line(self, process: Process, deadline: float) -> protocol.Json | NoAnswer:
        output = process.pipes.output
        while (end := _line_end(process, deadline)) >= 0 and self._number == 0 and protocol.is_banner(output[:end]):
            self._banner += output[: end + 1]
            del output[: end + 1]
            if len(self._banner) > BANNER_LIMIT:
                raise MalformedError(f"more than the limit of {BANNER_LIMIT // MEBIBYTE} MiB came before the reply")
        if end < 0:
            return _ended(process)
        if self._number == 0 and output.lstrip().startswith(b'"ops"'):
            raise MalformedError("the reply spans lines", "turn off pretty-printing")
        message = protocol.decode(bytes(output[:end]))
        if not _has_id(message, self._number):
            if _has_id(message, self._number - 1) and self._number > 1:
                return _SECOND_REPLY._replace(detail=protocol.glimpse(output[:end]), late=True)
            found = shortened(protocol.as_text(message.get("id")), 40)
            return NoAnswer("malformed", "the reply has the wrong `id`", f"got {found}, wanted {self._number}")
        del output[: end + 1]
        return _SECOND_REPLY._replace(detail=protocol.glimpse(output)) if output else message

    def _read_all(self, process: Process, deadline: float) -> protocol.Json | NoAnswer:
        while _read_more(process, deadline):
            pass
        status = process.wait(deadline)
        if not died_by_signal(status):
            try:
                return protocol.decode(self._after_banner(process.pipes.output))
            except MalformedError:
                if status == 0:
                    raise
        return _crash(process, status)

    def _after_banner(self, output: bytearray) -> bytes:
        """In one-shot mode, a launcher that has a banner for `hello` has one for every request."""
        if self._hello and not self._banner:
            return bytes(output)
        start = found.start() if (found := _REPLY_START.search(output, 0, BANNER_LIMIT)) else 0
        if not self._hello:
            self._banner = output[:start].strip()
        return bytes(output[start:])

    def _unfinished(self, process: Process) -> str:
        if not process.pipes.output:
            return ""
        lack = "did not exit" if self.one_shot else "no line feed"
        return f"it wrote {protocol.glimpse(process.pipes.output)} but {lack}"

    def _hint(self, fault: NoAnswer) -> str:
        if lines := self.stderr.strip().splitlines():
            # Python ends a traceback with its cause; Node and the JVM begin with it.
            errors = [line for line in lines if "error" in line.lower() and not line[:1].isspace()] or lines
            return f"; its standard error has `{shortened(errors[-1].strip())}`"
        if self.one_shot:
            return ""
        last = self._banner.strip().rpartition(b"\n")[2]
        passed_over = f"; it wrote {protocol.glimpse(last)}, which is not JSON" if last else ""
        return passed_over + ("; does it flush each reply?" if fault.outcome == "timeout" else "")

    def _refusal(self, cause: str) -> AdapterError:
        self._kill()
        error = AdapterError(cause)
        if len(log := self.stderr.strip("\r\n").expandtabs(4).splitlines()) > 1:  # Such as a compiler's errors.
            error.add_note("Its standard error ends with:")
            for line in log[-_LOG_LINES:]:
                error.add_note(f"  {shortened(line)}")
        return error

    def _kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None
        if not self.one_shot:
            self._hello = None


def _line_end(process: Process, deadline: float) -> int:
    """Wait for a whole line of output. Returns its end, or -1 if no line will come."""
    searched = 0
    while (end := process.pipes.output.find(b"\n", searched)) < 0:
        searched = len(process.pipes.output)
        if not _read_more(process, deadline):
            break
    return end


def _read_more(process: Process, deadline: float) -> bool:
    if len(process.pipes.output) > REPLY_LIMIT:
        raise MalformedError(f"the reply is longer than the limit of {REPLY_LIMIT // MEBIBYTE} MiB")
    return process.read_more(deadline)


def _has_id(message: protocol.Json, number: int) -> bool:
    return type(message.get("id")) is int and message["id"] == number


def _ended(process: Process) -> NoAnswer:
    try:
        return _crash(process, process.wait(monotonic() + _EXIT_GRACE))
    except TimeoutError:
        return NoAnswer("crash", "the adapter closed its standard output")


def _crash(process: Process, status: int) -> NoAnswer:
    wrote = f", after writing {protocol.glimpse(process.pipes.output)}" if process.pipes.output else ""
    cause = "the adapter died" if died_by_signal(status) else "the adapter exited with no reply"
    return NoAnswer("crash", cause, describe_exit(status) + wrote)
