"""Puts a parser behind the conformance suite's protocol: one JSON request on each line, and one reply.

It needs only the standard library, so it runs in your parser's own environment. Fill in `parse`, and then:

    mtgr-conform run -- python3 adapter.py
"""

from __future__ import annotations

import base64
import json
import sys
import traceback
import unicodedata
from typing import Any

# To switch on another operation, add "validate", "replay" or "write" to this line.
OPS = ["parse"]


class Refusal(Exception):
    """Says why a record is not valid. The first line is 1, and syntax is check 1."""

    def __init__(self, message: str, line: int | None = None, check: int = 1) -> None:
        super().__init__(message)
        self.line = line
        self.check = check


def parse(record: bytes) -> dict[str, Any]:
    """Return the record's document, `{"games": [{"tags": {...}, "body": [...], "result": "*"}]}`, or raise Refusal.

    `mtgr-conform cases show file/shortest` prints a record and its document.
    """
    try:
        # Bytes that are not UTF-8 must be refused, and so must a byte-order mark, which "utf-8-sig" would drop.
        text = record.decode("utf-8")
    except UnicodeDecodeError:
        raise Refusal("not UTF-8") from None
    if not unicodedata.is_normalized("NFC", text):
        raise Refusal("not in Normalization Form C")

    # Split with `text.split("\n")`: `splitlines()` also splits at a CR and at U+2028.

    raise Refusal("there is no parser here yet", line=1)


def validate(record: bytes) -> None:
    """Raise Refusal for the record's first problem, if it has one."""
    parse(record)

    # Run the checks here, and refuse like this: raise Refusal("the line has no cause", line=20, check=5)


def replay(record: bytes) -> list[dict[str, Any]]:
    """Return the state at the end of each game. It is only sent valid records."""
    parse(record)

    # Apply each game's lines here. `mtgr-conform show --state FILE` prints the states of a record.

    return []


def write(document: dict[str, Any]) -> str:
    """Return the text of a record that parses to the document."""
    return ""


def answer(request: dict[str, Any]) -> dict[str, Any]:
    op, record = request["op"], base64.b64decode(request.get("base64", ""))
    try:
        if op == "hello":
            return {"name": "my-parser", "version": "0.1", "ops": OPS}
        if op == "parse":
            return {"document": parse(record)}
        if op == "validate":
            validate(record)
            return {"problems": []}
        if op == "replay":
            return {"states": replay(record)}
        if op == "write":
            return {"text": write(request["document"])}
        return {"error": f"unknown operation {op}"}
    except Refusal as refusal:
        return {"problems": [{"line": refusal.line, "check": refusal.check, "message": str(refusal)}]}
    except Exception as error:  # A fault of the parser is never a rejection.
        traceback.print_exc()
        return {"error": repr(error)}


if __name__ == "__main__":
    replies, sys.stdout = sys.stdout, sys.stderr  # What the parser prints must not land among the replies.
    for line in sys.stdin.buffer:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), file=replies, flush=True)
