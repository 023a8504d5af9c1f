"""The options that `run`, `report` and `fuzz` share."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from mtgr_conformance.runner.adapter import HELLO_TIMEOUT, TIMEOUT

FILE = click.Path(path_type=Path, readable=False)
_FORMATS = {
    "junit": "Write JUnit XML.",
    "markdown": "Write Markdown, for a CI summary.",
    "badge": "Write an SVG badge that names the operations.",
    "html": "Write one self-contained HTML page.",
}


def report_options(command: Callable[..., None]) -> Callable[..., Any]:
    for name, text in reversed(_FORMATS.items()):
        command = click.option(f"--{name}", type=FILE, metavar="FILE", help=text)(command)
    return click.option("-v", "--verbose", is_flag=True, help="Show every failure in full.")(command)


def chosen(files: dict[str, Path | None]) -> dict[str, Path]:
    return {name: path for name, path in files.items() if path is not None}


def timeout_options(command: Callable[..., None]) -> Callable[..., Any]:
    seconds = partial(click.option, callback=_positive_seconds, metavar="SECONDS")
    command = seconds("--hello-timeout", default=HELLO_TIMEOUT, help="Time limit for the handshake.")(command)
    return seconds("--timeout", default=TIMEOUT, help="Time limit for one reply.")(command)


def _positive_seconds(_context: click.Context, _option: click.Parameter, value: float) -> float:
    if math.isnan(value) or value <= 0:
        raise click.BadParameter("it must be a number of seconds above 0")
    return value
