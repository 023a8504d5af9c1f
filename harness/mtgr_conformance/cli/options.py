"""The options that several commands share."""

import glob
import math
import os
from collections.abc import Callable
from functools import partial
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

import click

from mtgr_conformance.errors import InputError
from mtgr_conformance.operations import HELLO_TIMEOUT, TIMEOUT
from mtgr_conformance.reports.formats import FORMATS, ReportFiles

FILE = click.Path(path_type=Path, readable=False)
format_version_option = click.option(
    "--format-version", metavar="VERSION", help="The version of the format. By default, the newest released one."
)


def expand_wildcards(_context: click.Context, _option: click.Parameter, paths: tuple[Any, ...]) -> tuple[Any, ...]:
    """A callback for several paths. No shell expands `*` and `?` on Windows, so do it where a path names no file.

    Click's own expansion would also change the globs of `--only` and the words of an adapter's command.
    """
    expanded: list[Any] = []
    for path in paths:
        found = [] if os.path.lexists(path) else glob.glob(str(path).replace("[", "[[]"), recursive=True)  # noqa: PTH207
        expanded += map(type(path), sorted(found) or [path])
    return tuple(expanded)


class AdapterCommand(click.Command):
    """A command whose one argument is the command of an adapter, after `--`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        separated = "--" in args
        rest = super().parse_args(ctx, args)
        [words] = (ctx.params[str(param.name)] for param in self.params if isinstance(param, click.Argument))
        if (separated or words) and not (words and words[0].strip()) and not ctx.resilient_parsing:
            raise InputError("no command follows `--`; if a variable should give it, that variable is empty")
        return rest


def timeout_options(command: Callable[..., None]) -> Callable[..., Any]:
    seconds = partial(click.option, callback=_positive_seconds, metavar="SECONDS")
    command = seconds("--hello-timeout", default=HELLO_TIMEOUT, help="Time limit for the handshake.")(command)
    return seconds("--timeout", default=TIMEOUT, help="Time limit for one reply.")(command)


def _positive_seconds(_context: click.Context, _option: click.Parameter, value: float) -> float:
    if math.isnan(value) or value <= 0:
        raise click.BadParameter("it must be a number of seconds above 0")
    return value


_REPORTS = {
    "junit": "Write JUnit XML.",
    "markdown": "Write Markdown, for a CI summary.",
    "badge": "Write an SVG badge that names the operations.",
    "html": "Write one self-contained HTML page.",
}


def report_options(command: Callable[..., None]) -> Callable[..., Any]:
    for name, text in reversed(_REPORTS.items()):
        command = click.option(f"--{name}", type=FILE, metavar="FILE", help=text)(command)
    return click.option("-v", "--verbose", is_flag=True, help="Show every failure in full.")(command)


class ReportingCommand(click.Command):
    """Hands the command its report options as `files`. If it cannot do its job, the earlier reports are withdrawn."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except (click.UsageError, InputError) as error:
            if not ctx.resilient_parsing:
                ReportFiles(self._report_paths(args)).withdraw(_cause(error))
            raise

    def _report_paths(self, args: list[str]) -> dict[str, Path]:
        """Find the report options in a command line that click has refused. Click stops at the first mistake."""
        names = {f"--{param.name}": str(param.name) for param in self.params if param.name in FORMATS}
        paths = {}
        for word, following in pairwise([*takewhile(lambda word: word != "--", args), ""]):
            option, _, value = word.partition("=")
            if option in names and (value or following):
                paths[names[option]] = Path(value or following)
        return paths

    def invoke(self, ctx: click.Context) -> None:
        ctx.params["files"] = files = ReportFiles({name: ctx.params.pop(name, None) for name in FORMATS})
        try:
            super().invoke(ctx)
        except BaseException as error:
            files.withdraw(_cause(error))
            raise


def _cause(error: BaseException) -> str:
    if isinstance(error, click.ClickException):
        return error.format_message()
    return str(error) or "it was interrupted"
