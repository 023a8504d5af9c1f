"""Seeded choices that are the same on every version of Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Uses only `Random.random`, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int | str) -> None:
        self._next = Random(str(seed)).random

    def below(self, limit: int) -> int:
        return int(self._next() * limit)

    def happens(self, probability: float) -> bool:
        return self._next() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())
