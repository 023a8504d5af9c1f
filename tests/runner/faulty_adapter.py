"""An adapter that answers from a table, and then misbehaves as told: faulty_adapter.py TABLE NOTES FAULT [OP].

It leaves the ID of each process that it makes, and each request that it reads, in the folder NOTES.
"""

import binascii
import json
import os
import sys
import time

TABLE, NOTES, FAULT, *ONE_SHOT = sys.argv[1:]
FAULT, _, ONLY_OP = FAULT.partition("@")
HELLO = {"name": "faulty", "version": "1.0", "ops": ["parse", "validate", "replay", "write"]}
HOSTILE = '<script>document.title="run"</script> ]]> & \x1b[31m\x00\x07\ud800\uffff | **bold** [a](http://b) ```'


def note(name, text):
    with open(f"{NOTES}/{name}", "a") as file:  # noqa: PTH123  (pathlib is slow to import)
        file.write(f"{text}\n")


def send(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def line(reply):
    return json.dumps(reply).encode() + b"\n"


def start_grandchild(**options):
    import subprocess

    note("pids", subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"], **options).pid)


def hang():
    note("hanging", "")
    time.sleep(60)


def wrong_reply(op, right):
    """The reply for a fault that changes the answer."""
    problems = right.get("problems")
    match FAULT:
        case "accepts-all" | "hangs-in-replay" if problems:
            return {"document": {"games": []}, "problems": []}
        case "rejects-all":
            return {"problems": [{"line": 1, "check": 1, "message": "no"}]}
        case "only-id":
            return {}
        case "error":
            return {"error": "out of cheese"}
        case "true-for-1" if "document" in right:
            next(item for item in right["document"]["games"][0]["body"] if item["depth"] == 1)["depth"] = True
        case "extra-key" if "document" in right:
            right["document"]["games"][0]["body"][-2]["span"] = 7
        case "all-checks" if problems:
            return {"problems": [{"line": problems[0]["line"], "check": check} for check in range(1, 20)]}
        case "hostile":
            print(HOSTILE, "  ::error::boo", "a ##[error]boo", sep="\n", file=sys.stderr, flush=True)
            return {"document": {HOSTILE: HOSTILE}} if op == "parse" else {"error": HOSTILE}
        case "untidy":
            return {"error": None, "document": None, "problems": None, "took_ms": 0.5} | right
    return right


def misbehave(reply):
    """Send the reply, or do something worse."""
    match FAULT:
        case "traceback":
            raise ZeroDivisionError("the parser fell over")
        case "hangs-in-replay" if "states" in reply:
            hang()
        case "dies-on-invalid" if reply.get("problems"):
            sys.exit(1)
        case "wrong-id":
            send(line(reply | {"id": reply["id"] + 1000}))
        case "garbage":
            send(b"Parsing \xff...\n")
        case "endless-line":
            while True:
                send(b"x" * 65536)
        case "endless-stderr":
            while True:
                sys.stderr.write("log\n" * 1000)
        case "grandchild" | "escaped-grandchild":
            start_grandchild(start_new_session=FAULT != "grandchild")
            hang()
        case "dies-leaving-grandchild" | "dies-leaving-another-group":
            start_grandchild(process_group=0 if "group" in FAULT else None)
            sys.exit(3)
        case "no-line-feed":
            send(line(reply)[:-1])
            hang()
        case "twice":
            send(line(reply) * 2)
        case "twice-late":
            send(line(reply))
            time.sleep(0.05)
            send(line(reply))
        case "signal":
            send(line(reply))
            os.kill(os.getpid(), 9)
        case "untidy":
            sys.stderr.write("a long log\n" * 20_000)
            send(line(reply)[:-1] + b"\r\n")
        case _:
            send(line(reply))


def answer(request):
    note("requests", json.dumps(request))
    op = request["op"]
    same_id = {"id": request["id"]} if "id" in request else {}
    if op == "hello":
        declared = {"hostile": {"name": HOSTILE, "version": HOSTILE}, "parse-only": {"ops": ["parse", "lint"]}}
        return send(line(same_id | HELLO | declared.get(FAULT, {})))
    with open(TABLE, "rb") as file:  # noqa: PTH123
        given = request.get("base64") or json.dumps(request["document"], sort_keys=True)
        right = json.load(file)[op].get(given, {"problems": []})
    if ONLY_OP in ("", op):
        return misbehave(same_id | wrong_reply(op, right))
    return send(line(same_id | right))


note("pids", os.getpid())
if FAULT == "banner":
    send(b"\n> parser@1.0.0 adapter\n> node adapter.js\n{ building \xff }\n42\n\n")
if ONE_SHOT:
    [op] = ONE_SHOT
    if FAULT == "never-reads" and op != "hello":
        hang()
    data = sys.stdin.buffer.read()
    given = {"document": json.loads(data)} if op == "write" else {"base64": binascii.b2a_base64(data).decode().strip()}
    answer({"op": op} | given)
    sys.exit(7 if FAULT == "untidy" else 0)
for request in sys.stdin.buffer:
    answer(json.loads(request))
    if FAULT == "never-reads":
        hang()
if FAULT == "lingers":
    hang()
