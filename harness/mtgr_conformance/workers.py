"""Worker processes that leave Ctrl-C to their parent, and end with it."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mtgr_conformance.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_ON_WINDOWS = 61
_SAFE_PATH = "PYTHONSAFEPATH"


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def worker_pool(workers: int) -> Iterator["Executor"]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    # Where a worker is a new Python, a user's file such as `token.py` in the current folder must not be imported.
    is_safe = os.environ.get(_SAFE_PATH)
    os.environ[_SAFE_PATH] = "1"
    pool = ProcessPoolExecutor(min(workers, _MOST_ON_WINDOWS), initializer=_start_worker)
    try:
        yield pool
    except BrokenProcessPool:
        raise InputError("a worker process was killed, perhaps for lack of memory") from None
    finally:
        if not is_safe:
            del os.environ[_SAFE_PATH]
        try:
            pool.shutdown(cancel_futures=True)
        finally:
            # After a second Ctrl-C nothing tells them to stop, and Python would wait for them for ever as it exits.
            for worker in set(active_children()) - others:
                worker.terminate()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
