"""`mtgr-conform fuzz`."""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

import click

from mtgr_conformance.cases import load_suite
from mtgr_conformance.check import find_records, past_limit, read_record
from mtgr_conformance.cli.options import AdapterCommand, expand_wildcards, format_version_option, timeout_options
from mtgr_conformance.cli.progress import progress_bar
from mtgr_conformance.errors import InputError
from mtgr_conformance.files import PassedOver, ensure_writable
from mtgr_conformance.fuzz import report
from mtgr_conformance.fuzz.campaign import Campaign, Find
from mtgr_conformance.fuzz.comparing import needs_state
from mtgr_conformance.fuzz.records import generated_records, near_misses
from mtgr_conformance.generate import builder_for
from mtgr_conformance.reference import LimitError, Reference
from mtgr_conformance.runner import OPS, Adapter, version_for
from mtgr_conformance.spec import load_versions
from mtgr_conformance.text import inert_json

COUNT = 20_000
SMALL_COUNT = 500
_AMOUNT = click.IntRange(1, 1_000_000_000)


class _FuzzCommand(AdapterCommand):
    """Lets `--records` take several paths, such as the shell's expansion of `*.mtgr`. Click would take only one."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else 0
        spread: list[str] = []
        for arg in args[:end]:
            follows_path = spread[-2:-1] == ["--records"] or "".join(spread[-1:]).startswith("--records=")
            spread += ["--records", arg] if follows_path and not arg.startswith("-") else [arg]
        return super().parse_args(ctx, spread + args[end:])


@click.command(cls=_FuzzCommand, context_settings={"allow_interspersed_args": False, "show_default": True})
@click.option(
    "--records",
    "paths",
    metavar="PATH...",
    multiple=True,
    callback=expand_wildcards,
    help="Send these files and folders of records, and then near misses of them, in place of generated ones.",
)
@click.option(
    "--seed", type=click.IntRange(0), metavar="N", help="The same seed gives the same run. By default, it is random."
)
@click.option(
    "--count",
    type=_AMOUNT,
    metavar="N",
    help=f"How many records to generate. By default {COUNT:,}, or {SMALL_COUNT} with --records or --one-shot.",
)
@click.option("--seconds", type=_AMOUNT, metavar="N", help="Run for this long, in place of a count.")
@click.option("--op", "ops", type=click.Choice(OPS), multiple=True, help="Only this operation. May be repeated.")
@format_version_option
@click.option(
    "--out",
    type=click.Path(path_type=Path, readable=False),
    default="fuzz-cases",
    metavar="DIR",
    help="Where to add the cases that it finds.",
)
@click.option("--one-shot", is_flag=True, help="Run `COMMAND OP` once for each request.")
@timeout_options
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.argument("adapter_command", nargs=-1, type=click.UNPROCESSED, metavar="-- COMMAND...")
def command(
    paths: tuple[str, ...],
    seed: int | None,
    count: int | None,
    seconds: int | None,
    ops: tuple[str, ...],
    format_version: str | None,
    out: Path,
    one_shot: bool,
    timeout: float,
    hello_timeout: float,
    as_json: bool,
    adapter_command: tuple[str, ...],
) -> None:
    """Find faults in a parser that the fixed cases miss.

    It sends the adapter records made from the grammar, and near misses of those and of the valid cases, and compares
    its answers with the reference's. Each disagreement is shrunk to a few lines, grouped with those of the same cause,
    and written as a case for `run --cases`. A difference on an open point is never a fault.

    \b
    Examples:
      mtgr-conform fuzz -- node my-adapter.mjs
      mtgr-conform fuzz --seed 7 --seconds 60 --out found -- ./my-adapter
      mtgr-conform fuzz --records game.mtgr recordings/ -- ./my-adapter
    """
    if not adapter_command:
        raise click.UsageError("give the adapter's command after `--`")
    if count and seconds:
        raise click.UsageError("give --count or --seconds, not both")
    count = count or (None if seconds else SMALL_COUNT if one_shot or paths else COUNT)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    passed_over: list[PassedOver] = []
    files = {path: read_record(path) for path in find_records(paths, passed_over)}
    _ensure_folder(out)
    with Adapter(adapter_command, one_shot=one_shot, timeout=timeout, hello_timeout=hello_timeout) as adapter:
        hello = adapter.hello()
        suite = load_suite(version=version_for(hello.formats, load_versions(), format_version))
        builder = builder_for(suite, Reference(suite.spec))
        campaign = Campaign(adapter, builder, hello.choose(ops))
        if not files:
            records = generated_records(suite, builder, seed, needs_state(campaign.ops))
        elif usable := list(filter(campaign.is_of_this_version, files.values())):
            records = near_misses(usable, builder, seed)
        else:
            raise InputError(f"no record given is of format {suite.spec.version}; --format-version chooses another")
        try:
            with progress_bar(f"seed {seed}", count) as step:
                generated = campaign.run(_counted(islice(records, count), step), seconds)
                for find in chain(_run_files(campaign, files), generated):
                    report.write_case(find.failure, out, builder, seed)
        except KeyboardInterrupt:
            campaign.stopped = "interrupted"
            raise
        except InputError as error:
            campaign.stopped = str(error)
            raise
        finally:
            result = report.as_json(campaign, seed, out, passed_over)
            click.echo(inert_json(json.dumps(result, indent=1)) if as_json else report.as_text(result))
            for find in campaign.finds[-1:]:  # The run may have ended while the last one was being shrunk.
                report.write_case(find.failure, out, builder, seed)
    if campaign.finds:
        raise click.exceptions.Exit(1)
    if campaign.untested_ops:
        raise InputError(f"no valid record was judged for {', '.join(campaign.untested_ops)}")


def _run_files(campaign: Campaign, files: dict[str, bytes]) -> Iterator[Find]:
    for path, data in files.items():
        if campaign.stopped:
            return
        try:
            yield from campaign.run_file(path, data)
        except LimitError as error:
            raise past_limit(path, error) from None


def _ensure_folder(folder: Path) -> None:
    """Fail now if the folder cannot be written, and leave no empty folder behind."""
    existed = folder.exists()
    ensure_writable(folder / "valid.yaml")
    if not existed:
        with suppress(OSError):
            folder.rmdir()


def _counted(stream: Iterator[bytes], step: Callable[[], None]) -> Iterator[bytes]:
    for data in stream:
        yield data
        step()
