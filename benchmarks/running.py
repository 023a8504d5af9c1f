"""How fast `mtgr-conform run` is, and how quickly the commands for one case answer."""

import json
import os
import pickle
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from mtgr_conformance.cases import load_suite
from mtgr_conformance.certify import ReferenceReader
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import OPS, Adapter, payload, protocol
from mtgr_conformance.runner.adapter import BUILT_IN_ADAPTER
from mtgr_conformance.runner.pool import plan
from mtgr_conformance.runner.run import Options, run_suite
from mtgr_conformance.serve import Implementation
from mtgr_conformance.workers import available_cores
from timing import best_times, seconds

ROUNDS = 5
WORKERS = min(available_cores(), 4)
STARTS_SAMPLED = 100
FIRST_RELEASE = "3cab71f"
CONFORM = [sys.executable, "-m", "mtgr_conformance"]
EXAMPLE_PARSER = ("node", str(Path(__file__).parent.parent / "adapters" / "javascript" / "adapter.cjs"))
QUICK_COMMANDS = ("run --only move/top-nth", "cases show move/top-nth", "explain move")

# It parses nothing: what follows a request's `id` is the key to what follows the reply's.
TABLE_ADAPTER = """
import pickle, sys
table = pickle.load(open(sys.argv[1], "rb"))
for line in sys.stdin.buffer:
    number, _, request = line.partition(b",")
    sys.stdout.buffer.write(number + b"," + table[request])
    sys.stdout.buffer.flush()
"""


def speedup_over_a_process_for_each_result(
    adapter: Sequence[str] = BUILT_IN_ADAPTER, ops: Sequence[str] = OPS
) -> float:
    """Results a second of a whole `run`, over starts a second of a bare Python. Aim: 40 or more."""
    run = [*CONFORM, "run", "--require", ",".join(ops), "--jobs", str(WORKERS), "--", *adapter]
    start = [sys.executable, "-c", "import json, tomllib"]

    def start_many() -> None:
        with ThreadPoolExecutor(WORKERS) as workers:
            list(workers.map(subprocess.check_output, [start] * STARTS_SAMPLED))

    ours, theirs = best_times(lambda: subprocess.check_output(run), start_many)
    return (len(plan(load_suite().cases.values(), ops)) / ours) / (STARTS_SAMPLED / theirs)


def start_over_importing_yaml(command: str) -> float:
    """The time of one of `QUICK_COMMANDS`, over that of `python -c "import yaml"`. Aim: 10 or less."""
    ours, bare = best_times(
        lambda: subprocess.check_output([*CONFORM, *command.split()]),
        lambda: subprocess.check_output([sys.executable, "-c", "import yaml"]),
    )
    return ours / bare


def whole_run_over_the_first_release() -> float:
    """The time of a whole run for `parse`, over that of the same run at the first release. Aim: 3 or less.

    Both run that release's example parser, which has only `parse`.
    """
    return _over_the_first_release(["run", "--", "node", "adapters/javascript/adapter.cjs"], rounds=3)


def check_over_the_first_release() -> float:
    """The time of `check` on one small record, over that at the first release. Aim: 1 or less."""
    return _over_the_first_release(["check", "-"], rounds=15, given=load_suite().require("move/top-nth").data)


def _over_the_first_release(arguments: list[str], rounds: int, given: bytes = b"") -> float:
    """Both are run in a copy of that release, so the clone must have its commit."""
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=Path(__file__).parent.parent)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        run = partial(subprocess.check_output, [*CONFORM, *arguments], cwd=folder, input=given)
        now, then = best_times(run, partial(run, env=os.environ | {"PYTHONPATH": f"{folder}/harness"}), rounds=rounds)
    return now / then


def cost_over_a_bare_loop() -> float:
    """The time of a run against a table, over that of a loop that only sends and decodes. Aim: 3 or less.

    Loading the suite and the handshake are left out of both. Reading the goldens, judging and making the report count.
    """
    suite = load_suite()
    reference = Reference(suite.spec)
    right = Implementation(name="table", version="1", **{op: getattr(reference, op) for op in OPS})
    tasks = plan(suite.cases.values(), OPS)
    requests = [
        json.loads(protocol.request(number, op, payload(case, op))) for number, (case, op) in enumerate(tasks, 1)
    ]
    hello = json.loads(protocol.request(0, "hello", None))
    table = {_after_id(request): _after_id(right.answer(request)) for request in (hello, *requests)}

    with TemporaryDirectory() as folder:
        path = Path(folder, "table")
        path.write_bytes(pickle.dumps(table))
        command = [sys.executable, "-c", TABLE_ADAPTER, str(path)]

        def harness() -> float:
            with Adapter(command) as adapter:
                adapter.hello()
                started = perf_counter()
                report = run_suite(adapter, suite, ReferenceReader(suite.spec), Options(jobs=1))
                taken = perf_counter() - started
            assert report["certified"], report["obstacles"]
            return taken

        def bare_loop() -> float:
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as adapter:
                _exchange(adapter, [hello])
                return seconds(lambda: _exchange(adapter, requests))

        ours, bare = map(min, zip(*((harness(), bare_loop()) for _ in range(ROUNDS)), strict=True))
    return float(ours / bare)


def _exchange(adapter: "subprocess.Popen[bytes]", requests: list[protocol.Json]) -> None:
    assert adapter.stdin and adapter.stdout
    for request in requests:
        adapter.stdin.write(protocol.encode(request))
        adapter.stdin.flush()
        json.loads(adapter.stdout.readline())


def _after_id(message: protocol.Json) -> bytes:
    return protocol.encode(message).partition(b",")[2]
