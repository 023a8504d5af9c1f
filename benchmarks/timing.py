"""Timing that a busy machine disturbs as little as may be."""

from collections.abc import Callable
from time import perf_counter


def best_times(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each job's best time. They are run in turns, so that a busy moment slows all alike."""
    return [min(times) for times in zip(*([seconds(job) for job in jobs] for _ in range(rounds)), strict=True)]


def seconds(job: Callable[[], object]) -> float:
    started = perf_counter()
    job()
    return perf_counter() - started
