"""The entry point: finds the command, and turns bad input into one message and exit status 2."""

import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import TextIO

import click

from mtgr_conformance.errors import InputError
from mtgr_conformance.text import visible
from mtgr_conformance.version import VERSION

_COMMANDS_BY_USER = {
    "For authors of parsers": ("init", "run", "report", "fuzz", "cases", "adapter"),
    "For authors of recorders, and anyone with records": ("check", "show", "upgrade"),
    "For tool builders and readers of the spec": ("explain", "spec"),
    "For editors of the spec, in a checkout": ("gate", "mutate", "cr"),
}
COMMANDS = [name for names in _COMMANDS_BY_USER.values() for name in names]
"""Each is the `command` of the module of that name, which is imported only when it is used."""
CANNOT_DO_JOB = 2
INTERRUPTED = 130
_ALLOCATIONS_PER_COLLECTION = 50_000
"""A command keeps the spec and the cases to its end. By default, Python looks for garbage every 700 allocations."""


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"mtgr_conformance.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, names in _COMMANDS_BY_USER.items():
            commands = ((name, self.get_command(ctx, name)) for name in names)
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), cmd.get_short_help_str(100)) for name, cmd in commands if cmd])


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(VERSION, prog_name="mtgr-conform")
def _root() -> None:
    """The conformance suite for .mtgr, a text record of Magic: The Gathering games.

    Exit status: 0 for success, 1 for findings, 2 when the command could not do its job.

    \b
    Examples:
      mtgr-conform run -- node my-adapter.mjs
      mtgr-conform check recordings/
      mtgr-conform explain move
    """


def main() -> None:
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # Closed by the caller, as a service manager may.
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Adapters run in sessions of their own, so they must be stopped on these as on Ctrl-C.
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        sys.exit(_exit_status())
    except OSError:  # Standard error cannot take the message either.
        _discard(sys.stderr)
        sys.exit(CANNOT_DO_JOB)


def _exit_status() -> int:
    try:
        try:
            with _root.make_context("mtgr-conform", sys.argv[1:]) as context:
                _root.invoke(context)
        finally:
            sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
        return CANNOT_DO_JOB
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        return _refuse(str(error), *getattr(error, "__notes__", ()))
    except MemoryError:
        return _refuse("out of memory")
    except OSError as error:
        _discard(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return CANNOT_DO_JOB
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
    return 0


def _discard(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would report a closed pipe or a full disk again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def complain(message: str) -> None:
    click.echo(f"mtgr-conform: {visible(message)}", err=True)


def _refuse(message: str, *notes: str) -> int:
    complain(message)
    for note in notes:
        click.echo(visible(note), err=True)
    return CANNOT_DO_JOB
