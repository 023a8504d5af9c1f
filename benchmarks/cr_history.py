"""How long `cr history` takes for each second that reading and decoding the editions takes.

    python benchmarks/cr_history.py EDITIONS [RULE...]

The history is a whole process, start-up included. The yardstick runs inside this one, with its imports done. Each
figure is the best of several rounds, which take turns.
"""

import subprocess
import sys
from functools import partial
from pathlib import Path

from mtgr_conformance.citations.reader import decode, edition_files
from timing import best_times

TARGET = 5
# One that often moved, the legend rule, and a long list that is reworded in most editions.
RULES = ("733.1", "704.5j", "205.3m")


def read_and_decode(files: list[Path]) -> None:
    for path in files:
        decode(path.read_bytes())


def history(rule: str, editions: Path) -> None:
    command = [sys.executable, "-m", "mtgr_conformance", "cr", "history", rule, "--rules", str(editions)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    editions, rules = Path(sys.argv[1]), sys.argv[2:] or RULES
    files = edition_files(editions)
    jobs = [partial(read_and_decode, files), *(partial(history, rule, editions) for rule in rules)]
    yardstick, *times = best_times(*jobs)
    print(f"reading and decoding {len(files)} editions: {yardstick:.2f} s")
    for rule, taken in zip(rules, times, strict=True):
        missed = ": MISSED" * (taken > TARGET * yardstick)
        print(f"cr history {rule}: {taken:.2f} s, {taken / yardstick:.1f} times (target: at most {TARGET}{missed})")


if __name__ == "__main__":
    main()
