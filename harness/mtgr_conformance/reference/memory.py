"""Keeps what was worked out for a text, since most texts come again. No answer depends on what is kept."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


class Memory:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        """After this many bytes of records, all is forgotten."""
        self._used = 0
        self._clearers: list[Callable[[], None]] = []

    def table(self) -> dict[Any, Any]:
        """An empty one, which `forget` empties again."""
        table: dict[Any, Any] = {}
        self._clearers.append(table.clear)
        return table

    def remembering(self, read: Callable[[str], T]) -> Callable[[str], T]:
        """The function, but with its answers kept until `forget`."""
        cached = cache(read)
        self._clearers.append(cached.cache_clear)
        return cached

    def count(self, size: int) -> None:
        self._used += size
        if self._used > self.limit:
            self.forget()

    def forget(self) -> None:
        self._used = 0
        for clear in list(self._clearers):
            clear()
