"""What anyio would cost in place of runner/process.py. Usage: pip install anyio; python benchmarks/pipes.py"""

import subprocess
import sys
from collections.abc import Callable
from threading import Event
from time import monotonic, process_time

import anyio
from anyio.streams.buffered import BufferedByteReceiveStream

from mtgr_conformance.runner.process import Process
from timing import best_times

REQUESTS = 20_000
"""About as many as a whole run has."""
LINE = b"x" * 2000 + b"\n"
ECHO = ["cat"]


def with_our_pipes() -> None:
    process = Process(ECHO, None, None, Event())
    for _ in range(REQUESTS):
        process.pipes.send(LINE)
        while b"\n" not in process.pipes.output:
            process.read_more(monotonic() + 10)
        process.pipes.output.clear()
    process.kill()


async def with_anyio() -> None:
    """It does less than ours, as nothing reads standard error."""
    async with await anyio.open_process(ECHO) as process:
        assert process.stdin and process.stdout
        replies = BufferedByteReceiveStream(process.stdout)
        for _ in range(REQUESTS):
            with anyio.fail_after(10):
                await process.stdin.send(LINE)
                await replies.receive_until(b"\n", 1 << 24)


def cpu_seconds(job: Callable[[], object]) -> float:
    started = process_time()
    job()
    return process_time() - started


def main() -> None:
    rounds = [(cpu_seconds(with_our_pipes), cpu_seconds(lambda: anyio.run(with_anyio))) for _ in range(3)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    print(f"CPU time for a request with anyio, over ours: {theirs / ours:.1f} ({ours / REQUESTS * 1e6:.0f} us)")
    starting, bare = best_times(
        lambda: subprocess.check_call([sys.executable, "-c", "import yaml, anyio; anyio.run(anyio.sleep, 0)"]),
        lambda: subprocess.check_call([sys.executable, "-c", "import yaml"]),
    )
    print(f"What anyio adds to start-up, over `import yaml`: {starting / bare - 1:.1f}")


if __name__ == "__main__":
    main()
