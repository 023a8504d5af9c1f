"""Times the commands that users wait for, at HEAD and at an earlier commit. docs/speed.md has the figures."""

import argparse
import os
import subprocess
import sys
import tarfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

ROOT = Path(__file__).resolve().parent.parent
LAST_RELEASE = "07f59e3"
SMALL_RECORD = ROOT / "cases/games/first.mtgr"


def checkout_of(commit: str, folder: Path) -> Path:
    """A clone in which one sentence of the spec is edited, so that the gate has a change to judge."""
    subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "-q", "--detach", commit], cwd=folder, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder / "harness"], check=True)
    checks = folder / "spec/checks.yaml"
    checks.write_bytes(replaced(checks.read_bytes(), b"Times never decrease", b"Times do not decrease"))
    return folder


def replaced(text: bytes, old: bytes, new: bytes) -> bytes:
    assert old in text, f"{old!r} is gone, so the benchmark needs another edit"
    return text.replace(old, new, 1)


def long_game(cards: int, folder: Path) -> Path:
    """The small record, with that many more cards that go from the hand to the graveyard."""
    card = b'0:20     new card #%d "Opt" owner "A" in hand\n0:20     #%d "Opt" move hand -> graveyard by ?\n'
    lines = b"".join(card % (number, number) for number in range(3, 3 + cards))
    ending = b'0:20     "B" concede'
    path = folder / f"{cards}-cards.mtgr"
    path.write_bytes(replaced(SMALL_RECORD.read_bytes(), ending, lines + ending))
    return path


def seconds(checkout: Path, *arguments: str | Path) -> float:
    """Time one command of that checkout. It must succeed, since a command that fails early would look fast."""
    command = [sys.executable, "-m", "mtgr_conformance", *arguments]
    env = os.environ | {"PYTHONPATH": str(checkout / "harness")}
    started = perf_counter()
    done = subprocess.run(command, cwd=checkout, env=env, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        sys.exit(f"`{arguments[0]}` failed in the {checkout.name} checkout:\n{done.stdout[-2000:]}{done.stderr}")
    return perf_counter() - started


def best_times(jobs: list[Callable[[], float]], rounds: int) -> list[float]:
    """The jobs take turns, so that a busy moment slows them all alike."""
    return [min(times) for times in zip(*([job() for job in jobs] for _ in range(rounds)), strict=True)]


def main(commit: str, rounds: int, folder: Path) -> None:
    checkouts = checkout_of("HEAD", folder / "current"), checkout_of(commit, folder / "earlier")
    with tarfile.open(ROOT / "tests/upstream/recorded.tar.xz") as recorded:
        recorded.extractall(folder, filter="data")
    all_games = folder / "games.mtgr"
    all_games.write_bytes(b"\n".join(game.read_bytes() for game in sorted(folder.glob("games/*.mtgr"))))
    commands: dict[str, list[str | Path]] = {
        "A whole `run` of the example parser": ["run", "--", "node", "adapters/javascript/adapter.cjs"],
        "`cases list`": ["cases", "list"],
        "`check` on a small record": ["check", SMALL_RECORD],
        "`check` on the recorded games, as one file": ["check", all_games],
        "`gate`, after an edit to one sentence": ["gate", "--base", "HEAD"],
    }
    print(f"| Command | Seconds | Seconds at {commit} | Ratio |\n| --- | --- | --- | --- |")
    for name, arguments in commands.items():
        now, before = best_times([partial(seconds, checkout, *arguments) for checkout in checkouts], rounds)
        print(f"| {name} | {now:.2f} | {before:.2f} | {now / before:.2f} |", flush=True)

    games = SMALL_RECORD, long_game(10_000, folder), long_game(100_000, folder)
    start_up, short, long = best_times([partial(seconds, checkouts[0], "check", game) for game in games], rounds)
    print(f"\n`check` on a game ten times as long takes {(long - start_up) / (short - start_up):.1f} times as long.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=LAST_RELEASE, help="by default, the last release")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the best of this many; by default 3")
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        main(options.commit, options.rounds, Path(name))
