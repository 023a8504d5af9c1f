"""The one exception for input that a command cannot work with."""

from pathlib import Path
from typing import NamedTuple


class Location(NamedTuple):
    """A file, and a line of it where one is known."""

    path: Path
    line: int | None = None

    def __str__(self) -> str:
        return str(self.path) if self.line is None else f"{self.path}:{self.line}"


class InputError(Exception):
    """Bad input. The command line prints it as one line and exits with 2."""

    def __init__(self, cause: str, where: Location | None = None) -> None:
        super().__init__(cause, where)
        self.cause = cause
        self.where = where

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}" if self.where else self.cause
