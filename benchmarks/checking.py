"""How fast `mtgr-conform check` starts, and how it grows with the number of files."""

import subprocess
import sys
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from mtgr_conformance.cases import load_suite
from timing import best_times

CHECK = [sys.executable, "-m", "mtgr_conformance", "check"]
# A fresh parent for each measurement, since the peak of a process's children only ever rises.
_PEAK = (
    "import resource, subprocess, sys; subprocess.check_output(sys.argv[1:]);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def start_over_importing_yaml() -> float:
    with TemporaryDirectory() as folder:
        record = Path(folder, "small.mtgr")
        record.write_bytes(load_suite().cases["scene/main"].data)
        commands = [*CHECK, str(record)], [sys.executable, "-c", "import yaml"]
        ours, theirs = best_times(*(partial(subprocess.check_output, command) for command in commands), rounds=20)
    return ours / theirs


def growth_with_files(games: Path) -> tuple[float, float | None]:
    """For 2,000 files over 200: the time, and the peak memory of the largest process (not measured on Windows)."""
    with TemporaryDirectory() as folder:
        commands = [[*CHECK, str(_filled(Path(folder, str(count)), games, count))] for count in (2000, 200)]
        many, few = best_times(*(partial(subprocess.check_output, command) for command in commands), rounds=3)
        if sys.platform == "win32":
            return many / few, None
        high, low = (int(subprocess.check_output([sys.executable, "-c", _PEAK, *command])) for command in commands)
    return many / few, high / low


def _filled(folder: Path, games: Path, count: int) -> Path:
    folder.mkdir()
    for number, game in enumerate(islice(cycle(sorted(games.glob("*.mtgr"))), count)):
        (folder / f"{number}.mtgr").write_bytes(game.read_bytes())
    return folder
