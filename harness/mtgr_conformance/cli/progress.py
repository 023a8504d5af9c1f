"""Progress on standard error: a bar on a terminal, and elsewhere a line now and then."""

import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

SECONDS_BETWEEN_LINES = 30


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[], None]]:
    """Yield a function that counts one more step, from any thread. The bar is erased at the end."""
    # A program that reads our output, such as `grep` or `less`, writes to the same terminal and would garble a bar.
    if not sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode):
        with _progress_lines(label, total) as step:
            yield step
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)


@contextmanager
def _progress_lines(label: str, total: int | None) -> Iterator[Callable[[], None]]:
    """A thread writes the lines, so that they keep coming while the work is stuck."""
    steps = 0
    finished = Event()

    def step() -> None:
        nonlocal steps
        steps += 1

    def write_lines() -> None:
        while not finished.wait(SECONDS_BETWEEN_LINES):
            print(f"{label}: {steps:,}{f' of {total:,}' if total else ''} done", file=sys.stderr, flush=True)

    Thread(target=write_lines, daemon=True).start()
    try:
        yield step
    finally:
        finished.set()
