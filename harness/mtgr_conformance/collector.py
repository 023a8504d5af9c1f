"""Pauses Python's garbage collector, for work that keeps nearly every object that it creates."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Without this, the collector scans a large record's lines again and again. It also works as a decorator."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
