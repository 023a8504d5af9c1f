"""Turns a parser's functions into a whole adapter, in both modes of the protocol."""

import base64
import json
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from typing import Any, BinaryIO

from mtgr_conformance.errors import InputError
from mtgr_conformance.operations import OPS
from mtgr_conformance.problems import DocumentError, RecordError
from mtgr_conformance.text import listed

Reply = dict[str, Any]

_REQUEST_LIMIT = 128 << 20


@dataclass(frozen=True, kw_only=True)
class Implementation:
    """A parser as up to four functions. Any exception but a rejection becomes an `error` reply."""

    name: str
    version: str
    parse: Callable[[bytes], Any] | None = None
    """Returns the document, or raises one of `rejects`."""
    validate: Callable[[bytes], Iterable[Any]] | None = None
    """Returns the problems: mappings, or objects such as `Problem`, with `line`, `check` and `message`."""
    replay: Callable[[bytes], Any] | None = None
    write: Callable[[Any], str] | None = None
    rejects: type[Exception] | tuple[type[Exception], ...] = RecordError
    """The exceptions by which `parse` refuses a record."""
    formats: Sequence[str] | None = None
    """The versions of the format that it reads. Without this, that is 0.3.0 alone."""

    @property
    def ops(self) -> list[str]:
        return [op for op in OPS if getattr(self, op)]

    def answer(self, request: Mapping[str, Any]) -> Reply:
        """The reply to a request, with its `id` if it has one."""
        reply = {"id": request["id"]} if "id" in request else {}
        op = request.get("op")
        if op == "hello":
            formats = {} if self.formats is None else {"formats": listed(self.formats)}
            return reply | {"name": self.name, "version": self.version, "ops": self.ops} | formats
        if op not in OPS or not getattr(self, op):
            return reply | {"error": f"unknown operation {op!r}"}
        try:
            return reply | self._perform(op, _payload(request))
        except Exception as error:
            if not isinstance(error, InputError | RecordError | DocumentError):  # These need no traceback.
                traceback.print_exc(limit=-8)
            return reply | {"error": f"{type(error).__name__}: {error}"}

    def _perform(self, op: str, given: Any) -> Reply:
        function = getattr(self, op)
        if op == "validate":
            return {"problems": [_problem(problem) for problem in function(given)]}
        if op != "parse":
            return {"states" if op == "replay" else "text": function(given)}
        try:
            return {"document": function(given)}
        except self.rejects as error:
            problems = getattr(error, "problems", None) or [{"message": str(error)}]
            return {"problems": [_problem(problem) for problem in problems]}

    def serve(self, arguments: Sequence[str] | None = None) -> None:
        """Answer on standard output: one request if the last argument is an operation, or else a line at a time."""
        op = next(reversed(sys.argv[1:] if arguments is None else arguments), None)
        output = sys.stdout.buffer
        # A stray print() in the parser would otherwise be taken for a reply.
        with redirect_stdout(sys.stderr):
            if op in ("hello", *OPS):
                _send(output, self.answer(_one_shot_request(op)))
            else:
                for number, line in enumerate(iter(partial(sys.stdin.buffer.readline, _REQUEST_LIMIT + 1), b""), 1):
                    if not line.isspace():
                        _send(output, self.answer(_json_object(line, f"line {number} of standard input")))


def serve(**functions: Any) -> None:
    """Run an adapter. The arguments are those of `Implementation`."""
    Implementation(**functions).serve()


def _payload(request: Mapping[str, Any]) -> Any:
    try:
        return request["document"] if request["op"] == "write" else base64.b64decode(request["base64"])
    except (KeyError, TypeError, ValueError):
        raise InputError("a request has its record as `base64`, or for `write` a `document`") from None


def _problem(problem: Any) -> dict[str, Any]:
    if isinstance(problem, Mapping):
        return dict(problem)
    return {key: getattr(problem, key, None) for key in ("line", "check", "message")}


def _one_shot_request(op: str) -> dict[str, Any]:
    given = b"" if op == "hello" else _limited(sys.stdin.buffer.read(_REQUEST_LIMIT + 1), "standard input")
    if op == "write":
        return {"op": op, "document": _json_object(given, "standard input")}
    return {"op": op, "base64": base64.b64encode(given)}


def _limited(data: bytes, where: str) -> bytes:
    if len(data) > _REQUEST_LIMIT:
        raise InputError(f"{where} is larger than the limit of {_REQUEST_LIMIT >> 20} MiB")
    return data


def _json_object(data: bytes, where: str) -> dict[str, Any]:
    try:
        value = json.loads(_limited(data, where))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{where} is not JSON that can be read: {error}") from None
    if not isinstance(value, dict):
        raise InputError(f"{where} is not a JSON object")
    return value


def _send(output: BinaryIO, reply: Reply) -> None:
    try:
        text = json.dumps(reply, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError) as error:
        text = json.dumps({"id": reply.get("id"), "error": f"the answer is not JSON: {error}"})
    output.write(text.encode() + b"\n")
    output.flush()
