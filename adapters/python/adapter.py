"""An adapter to copy. It needs only the standard library, so it runs in your parser's own environment.

Put your parser in place of `parse` and `Refusal`, and then:

    mtgr-conform run -- python adapter.py
"""

import base64
import json
import sys
import traceback
from typing import Any


class Refusal(Exception):
    """The record is not .mtgr."""


def parse(record: bytes) -> dict[str, Any]:
    """Give the normalized document, or raise Refusal. As it stands, this fails every valid case."""
    raise Refusal("there is no parser here yet")


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["op"] == "hello":
        return {"name": "my-parser", "version": "0.1", "ops": ["parse"]}
    try:
        return {"document": parse(base64.b64decode(request["base64"]))}
    except (Refusal, UnicodeDecodeError) as refusal:
        return {"problems": [{"check": 1, "message": str(refusal)}]}
    except Exception:
        return {"error": traceback.format_exc()}  # A fault of the parser is never a rejection.


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
