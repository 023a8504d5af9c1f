"""`mtgr-conform upgrade`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from mtgr_conformance.check.findings import STDIN, SUFFIX, read_record
from mtgr_conformance.cli.main import CANNOT_DO_JOB, complain
from mtgr_conformance.cli.options import FILE, expand_wildcards
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import files_below, real_path, write_atomically
from mtgr_conformance.problems import LimitError
from mtgr_conformance.text import counted, visible
from mtgr_conformance.upgrade import UpgradeError, Upgrader


@click.command()
@click.argument("paths", nargs=-1, required=True, type=FILE, callback=expand_wildcards, metavar="PATH...")
@click.option("--to", metavar="VERSION", help="The version of the format. By default, the newest released one.")
@click.option("--out", type=FILE, metavar="DIR", help="Write the records into this folder, rather than print one.")
def command(paths: tuple[Path, ...], to: str | None, out: Path | None) -> None:
    """Carry records into a later version of the format.

    Only the version tag and the lines whose spelling changed are rewritten, and the result is validated first. A PATH
    is a file, or - for standard input. With --out it may be a folder, and there may be several. No file is replaced.

    Exit status: 0 if every record was carried, 1 if one cannot be, 2 if a file could not be read or written.

    \b
    Examples:
      mtgr-conform upgrade --to 0.3.0 game.mtgr > upgraded.mtgr
      mtgr-conform upgrade --out upgraded archive/
    """
    if out is None and (len(paths) > 1 or paths[0].is_dir()):
        raise click.UsageError("several records, or a folder, need --out DIR")
    upgrader = Upgrader(to)
    if out is None:
        raise click.exceptions.Exit(_upgrade_file(upgrader, paths[0], None))
    statuses = [_upgrade_file(upgrader, source, target) for target, source in _sources(paths, out).items()]
    print(visible(f"{statuses.count(0):,} of {counted(len(statuses), 'file')} in {out}, as {upgrader.target}"))
    raise click.exceptions.Exit(max(statuses))


def _sources(paths: tuple[Path, ...], out: Path) -> dict[Path, Path]:
    """The record to read for each file to write."""
    sources: dict[Path, Path] = {}
    for path in paths:
        for source, name in _records(path, out):
            if real_path(other := sources.setdefault(out / name, source)) != real_path(source):
                raise InputError(f"both this and {other} would be written to {out / name}", Location(source))
    return sources


def _records(path: Path, out: Path) -> Iterator[tuple[Path, Path]]:
    """Each record that the path names, with its path below `out`."""
    if str(path) == STDIN:
        raise click.UsageError("standard input has no name to write under --out")
    if not path.is_dir():
        yield path, Path(path.name)
        return
    records = [
        record for record in files_below(path, (SUFFIX,)) if not real_path(record).is_relative_to(real_path(out))
    ]
    if not records:
        raise InputError(f"no {SUFFIX} file in this folder, outside of {out}", Location(path))
    yield from ((record, record.relative_to(path)) for record in records)


def _upgrade_file(upgrader: Upgrader, source: Path, target: Path | None) -> int:
    """Print the upgraded record, or write it to the target. Returns the exit status."""
    try:
        record = upgrader.upgrade(read_record(str(source)))
        if target is None:
            sys.stdout.buffer.write(record)
        elif not (target.exists() or target.is_symlink()):
            write_atomically(target, record)
        elif not target.is_file() or read_record(str(target)) != record:
            raise InputError("will not replace this file; remove it or choose another folder", Location(target))
    except UpgradeError as error:
        for line, reason in error.reasons:
            complain(f"{Location(source, line)}: {reason}")
        return 1
    except InputError as error:
        complain(f"{Location(source, error.line)}: {error.cause}" if isinstance(error, LimitError) else str(error))
        return CANNOT_DO_JOB
    return 0
