"""The messages of protocol 1: making a request, and telling a well-formed reply from a malformed one."""

import json
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from mtgr_conformance.cases import normalize
from mtgr_conformance.errors import InputError
from mtgr_conformance.operations import OPS
from mtgr_conformance.spec.versions import Versions
from mtgr_conformance.text import shortened

PROTOCOL = 1
DEFAULT_FORMATS = ("0.3.0",)
"""What an adapter reads if its `hello` has no `formats`."""
_VERSION = re.compile(r"(0|[1-9][0-9]*)(\.(0|[1-9][0-9]*)){2}")

Json = dict[str, Any]
Payload = bytes | Json
"""A record's bytes or, for `write`, a document."""


class ReportedProblem(NamedTuple):
    """A problem as an adapter reported it, which may lack a line and a check."""

    line: int | None
    check: int | None
    message: str

    def __str__(self) -> str:
        check = "no check" if self.check is None else f"check {self.check}"
        line = "no line" if self.line is None else f"line {self.line}"
        return shortened(f"{check} at {line}" + (f" ({self.message})" if self.message else ""))


class Reply(NamedTuple):
    """A well-formed reply. `value` is the document, the states or the text, or None if there are only problems."""

    value: Any
    problems: tuple[ReportedProblem, ...] = ()


class NoAnswer(NamedTuple):
    """A crash, a time-out or a malformed reply. It is never a rejection."""

    outcome: Literal["crash", "timeout", "malformed"]
    cause: str
    """The wording does not vary with the case, so that similar faults can be grouped."""
    detail: str = ""
    late: bool = False
    """Whether this is a second reply to the previous request, and so counts against that request."""

    def __str__(self) -> str:
        return f"{self.cause}: {self.detail}" if self.detail else self.cause


Answer = Reply | NoAnswer


class Hello(NamedTuple):
    name: str
    version: str
    ops: tuple[str, ...]
    unknown_ops: tuple[str, ...]
    """What it declared beyond this protocol's operations."""
    formats: tuple[str, ...]
    """The versions of the format that it reads."""

    def choose(self, ops: Collection[str]) -> list[str]:
        """The operations to run: the given ones, which must be declared, or else all that are declared."""
        for op in ops:
            if op not in self.ops:
                raise InputError(f"the adapter does not declare `{op}`")
        return [op for op in self.ops if op in ops or not ops]


class MalformedError(Exception):
    def __init__(self, cause: str, detail: str = "") -> None:
        self.fault = NoAnswer("malformed", cause, shortened(detail))


def request(number: int, op: str, payload: Payload | None) -> bytes:
    message = {"id": number, "op": op}
    if payload is None:
        return encode(message | {"protocol": PROTOCOL})
    if isinstance(payload, bytes):
        return encode(message | {"base64": b64encode(payload).decode()})
    return encode(message | {"document": payload})


def encode(message: Json) -> bytes:
    """One line, all ASCII, so that no reader can take a U+2028 for its end."""
    return (json.dumps(message, separators=(",", ":")) + "\n").encode()


def decode(data: bytes) -> Json:
    try:
        message = _DECODER.decode(data.decode())
    except UnicodeDecodeError:
        raise MalformedError("the reply is not UTF-8", glimpse(data)) from None
    except json.JSONDecodeError as error:
        if not data.strip():
            raise MalformedError("the reply is empty") from None
        where = f"{error.msg.removesuffix(' at')} at character {error.pos + 1}"
        raise MalformedError("the reply is not JSON", f"{where} of {glimpse(data)}") from None
    except RecursionError:
        raise MalformedError("the reply is nested too deeply") from None
    except ValueError:
        raise MalformedError("the reply has a number too long to read") from None
    if not isinstance(message, dict):
        raise MalformedError("the reply is not a JSON object", glimpse(data))
    return message


def is_banner(line: bytes | bytearray) -> bool:
    """Whether a line is a launcher's output, rather than a reply to `hello` (even a badly written one)."""
    text = line.strip()
    if text.startswith(b'"ops"') or (text.endswith(b"}") and (b'"ops"' in text or b"'ops'" in text)):
        return False
    try:
        return not (text.startswith(b"{") and isinstance(json.loads(text), dict))
    except (ValueError, RecursionError):
        return True


def version_for(formats: Collection[str], versions: Versions, requested: str | None = None) -> str:
    """The version of the format to run: the one requested, or else the newest released one in `formats`."""
    fitting = [versions.choose(requested)] if requested is not None else versions.released
    if declared := [version for version in fitting if version in formats]:
        return declared[-1]
    reads = f"the adapter's `formats` has {shortened(', '.join(formats)) or 'no version'}"
    if requested:
        raise InputError(f"{reads}, and not {requested}; declare it in the reply to `hello`")
    if versions.draft in formats:
        raise InputError(f"{reads}, and no released version; --format-version {versions.draft} runs the draft")
    raise InputError(f"{reads}, and this suite knows {', '.join(versions.names)}")


def glimpse(data: bytes | bytearray) -> str:
    return f"`{shortened(data[:500].decode(errors='backslashreplace').rstrip(), 100)}`"


def interpret(op: str, message: Json) -> Answer:
    """What a decoded reply says. A null member is absent, and an unknown one is ignored."""
    if (error := message.get("error")) not in (None, "") and error is not False:
        detail = error if isinstance(error, str) else as_text(error)
        return NoAnswer("crash", "the adapter reported an error", shortened(detail, 500))
    try:
        return Reply(_hello(message)) if op == "hello" else _reply(op, message)
    except MalformedError as malformed:
        return malformed.fault


def as_text(value: Any) -> str:
    """Compact JSON, for people to read."""
    try:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    except RecursionError:
        return "(JSON nested too deeply to show)"


def _reply(op: str, message: Json) -> Reply:
    if message.get("problems") and message.get("document") is not None and not _is_blank(message.get("document")):
        raise MalformedError("the reply has both a document and a problem")
    if op == "write":
        return Reply(_member(message, "text", str))
    if op == "validate" and "problems" not in message:
        raise MalformedError("the reply has no `problems`", f"send `[]` for a valid record; got {as_text(message)}")
    # Go's encoder gives null for an empty list.
    listed = [] if message.get("problems") is None else _member(message, "problems", list)
    if listed or op == "validate":
        return Reply(None, tuple(map(_problem, listed)))
    return Reply(_member(message, "states", list) if op == "replay" else _member(message, "document", dict))


def _is_blank(document: Any) -> bool:
    """Whether it normalizes to nothing, as Go's unset struct does."""
    try:
        return not normalize({"document": document})
    except RecursionError:
        return False


def _problem(item: Any) -> ReportedProblem:
    if not isinstance(item, dict):
        raise MalformedError("a problem is not a JSON object", as_text(item))
    line, check, message = item.get("line"), item.get("check"), item.get("message")
    if any(number is not None and type(number) is not int for number in (line, check)):
        raise MalformedError("a problem's `line` or `check` is not an integer", as_text(item))
    return ReportedProblem(line, check, message if isinstance(message, str) else "")


def _hello(message: Json) -> Hello:
    declared = _strings(message, "ops")
    formats = DEFAULT_FORMATS if message.get("formats") is None else _strings(message, "formats")
    for version in formats:
        # Declaring a misspelt version would excuse the adapter from the case that says to refuse it.
        if not _VERSION.fullmatch(version):
            raise MalformedError("`formats` has an item that is not a version such as `0.3.0`", as_text(version))
    return Hello(
        _member(message, "name", str),
        _member(message, "version", str),
        tuple(op for op in OPS if op in declared),
        tuple(op for op in declared if op not in OPS and op != "hello"),
        formats,
    )


def _strings(message: Json, key: str) -> tuple[str, ...]:
    items = _member(message, key, list)
    if not all(isinstance(item, str) for item in items):
        raise MalformedError(f"`{key}` is not a list of strings", as_text(items))
    return tuple(dict.fromkeys(items))


def _member(message: Json, key: str, kind: type) -> Any:
    value = message.get(key)
    if value is None:
        raise MalformedError(f"the reply has no `{key}`", as_text(message))
    if not isinstance(value, kind):
        raise MalformedError(f"`{key}` is not {_KIND_NAMES[kind]}", as_text(value))
    return value


def _object(pairs: list[tuple[str, Any]]) -> Json:
    members = dict(pairs)
    if len(members) != len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise MalformedError("the reply has a repeated key", as_text(repeated))
    return members


def _number(text: str) -> int | float:
    value = float(text)
    return int(value) if value.is_integer() else value


def _constant(text: str) -> None:
    raise MalformedError("the reply is not JSON", f"it holds `{text}`")


_KIND_NAMES: dict[type, str] = {list: "a list", str: "a string", dict: "an object"}
_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_number, parse_constant=_constant)
