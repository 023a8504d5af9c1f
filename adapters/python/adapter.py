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


class Refusal(Exception):
    """Says why a record is not .mtgr. The first line is 1."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def parse(record: bytes) -> dict[str, Any]:
    """Give the record's document, `{"games": [{"tags": {...}, "body": [...], "result": "*"}]}`, or raise Refusal.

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


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["op"] == "hello":
        # To certify another operation, name it here and answer it below.
        return {"name": "my-parser", "version": "0.1", "ops": ["parse"]}
    try:
        if request["op"] == "parse":
            return {"document": parse(base64.b64decode(request["base64"]))}
        return {"error": f"unknown operation {request['op']}"}
    except Refusal as refusal:
        return {"problems": [{"line": refusal.line, "check": 1, "message": str(refusal)}]}
    except Exception as error:  # A fault of the parser is never a rejection.
        traceback.print_exc()
        return {"error": repr(error)}


if __name__ == "__main__":
    replies, sys.stdout = sys.stdout, sys.stderr  # What the parser prints must not land among the replies.
    for line in sys.stdin.buffer:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), file=replies, flush=True)
