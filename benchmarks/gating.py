"""How long `mtgr-conform gate` takes on each kind of edit, beside the gate of another checkout or of the first release.

Usage: python benchmarks/gating.py [CHECKOUT] [--rounds N]
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

ROOT = Path(__file__).resolve().parent.parent
FIRST_RELEASE = "3cab71f"
# Each is a file, a text in it, and what replaces that. Both trees must have the text.
EDITS = {
    "a sentence": ("spec/checks.yaml", "Times never decrease", "Times do not decrease"),
    "a new rule cause": ("spec/lines.yaml", "      - day-night\n", "      - day-night\n      - phasing\n"),
    "a check's number": ("spec/checks.yaml", "check: 13\n", "check: 12\n"),
}


def cloned(source: Path, commit: str, folder: Path) -> Path:
    subprocess.run(["git", "clone", "-q", "--no-checkout", source, folder], check=True)
    subprocess.run(["git", "checkout", "-q", "--detach", commit], cwd=folder, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder / "harness"], check=True)
    return folder


def gate_times(checkout: Path, file: str, old: str, new: str) -> tuple[float, float]:
    """The seconds on the clock, and those of the processor in all the gate's processes."""
    path = checkout / file
    text = path.read_text(encoding="utf-8")
    assert old in text, f"{path} lacks {old!r}"
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    command = [sys.executable, "-m", "mtgr_conformance", "gate", "--base", "HEAD"]
    environment = os.environ | {"PYTHONPATH": str(checkout / "harness")}
    started, used = perf_counter(), sum(os.times()[2:4])
    done = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True, check=False)
    times = perf_counter() - started, sum(os.times()[2:4]) - used
    path.write_text(text, encoding="utf-8")
    assert " cases checked" in done.stdout and "Nothing can be compared" not in done.stdout, done.stdout + done.stderr
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", nargs="?", type=Path, help=f"its HEAD takes the place of {FIRST_RELEASE}")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        ours = cloned(ROOT, "HEAD", Path(folder, "ours"))
        theirs = cloned(options.checkout or ROOT, "HEAD" if options.checkout else FIRST_RELEASE, Path(folder, "other"))
        print("| edit | seconds | the other's | ratio | processor seconds | the other's | ratio |")
        print("| --- " * 7 + "|")
        for name, edit in EDITS.items():
            # They run in turns, so that a busy moment slows both alike.
            rounds = [(*gate_times(ours, *edit), *gate_times(theirs, *edit)) for _ in range(options.rounds)]
            clock, processor, other_clock, other_processor = map(min, zip(*rounds, strict=True))
            cells = (
                f"{a:.1f} | {b:.1f} | {a / b:.2f}" for a, b in ((clock, other_clock), (processor, other_processor))
            )
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
