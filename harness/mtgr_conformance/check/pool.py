"""Checks files on all cores, and gives their reports in order."""

from collections.abc import Iterator
from functools import cache

from mtgr_conformance.check.findings import STDIN, FileReport, check_file
from mtgr_conformance.reference import Reference
from mtgr_conformance.spec import load_spec
from mtgr_conformance.workers import available_cores, worker_pool

_FILES_WORTH_A_WORKER = 8


def check_files(paths: list[str], jobs: int | None = None) -> Iterator[FileReport]:
    _reference()  # A fault of the spec is reported once, and a forked worker need not load it again.
    workers = min(jobs or available_cores(), len(paths) // _FILES_WORTH_A_WORKER)
    if workers < 2 or STDIN in paths:
        yield from map(_check, paths)
        return
    with worker_pool(workers) as pool:
        yield from pool.map(_check, paths, chunksize=_FILES_WORTH_A_WORKER)


@cache
def _reference() -> Reference:
    return Reference(load_spec())


def _check(path: str) -> FileReport:
    return check_file(_reference(), path)
