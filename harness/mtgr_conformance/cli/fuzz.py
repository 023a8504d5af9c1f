import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import click

from mtgr_conformance.cases import load_suite
from mtgr_conformance.cli.options import AdapterCommand, timeout_options
from mtgr_conformance.cli.progress import progress_bar
from mtgr_conformance.errors import InputError
from mtgr_conformance.files import ensure_writable
from mtgr_conformance.fuzz import render
from mtgr_conformance.fuzz.campaign import Campaign, needs_state
from mtgr_conformance.fuzz.keeping import keep
from mtgr_conformance.fuzz.stream import records
from mtgr_conformance.generate import frame_of
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import OPS, Adapter

COUNT = 20_000
ONE_SHOT_COUNT = 500
_AMOUNT = click.IntRange(1, 1_000_000_000)


@click.command(cls=AdapterCommand, context_settings={"allow_interspersed_args": False, "show_default": True})
@click.option("--seed", type=click.IntRange(0), metavar="N", help="One seed gives one run. By default, a new one.")
@click.option(
    "--count",
    type=_AMOUNT,
    metavar="N",
    help=f"How many records. By default {COUNT:,}, or {ONE_SHOT_COUNT} with --one-shot.",
)
@click.option("--seconds", type=_AMOUNT, metavar="N", help="Run for this long, in place of a count.")
@click.option("--op", "ops", type=click.Choice(OPS), multiple=True, help="Only this operation. May be repeated.")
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
@click.argument("adapter_command", nargs=-1, type=click.UNPROCESSED, required=True, metavar="-- COMMAND...")
def command(
    seed: int | None,
    count: int | None,
    seconds: int | None,
    ops: tuple[str, ...],
    out: Path,
    one_shot: bool,
    timeout: float,
    hello_timeout: float,
    as_json: bool,
    adapter_command: tuple[str, ...],
) -> None:
    """Find the faults of a parser that no fixed case has.

    It sends the adapter records made from the grammar, and near misses of those and of the valid cases, and compares
    its answers with the reference's. Each disagreement is shrunk to a few lines, grouped with those of the same cause,
    and written as a case for `run --cases`. A difference on an open point is never reported.

    \b
    Examples:
      mtgr-conform fuzz -- node my-adapter.mjs
      mtgr-conform fuzz --seed 7 --seconds 60 --out found -- ./my-adapter
    """
    if count and seconds:
        raise click.UsageError("give --count or --seconds, not both")
    count = count or (None if seconds else ONE_SHOT_COUNT if one_shot else COUNT)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    _ensure_folder(out)
    with Adapter(adapter_command, one_shot=one_shot, timeout=timeout, hello_timeout=hello_timeout) as adapter:
        adapter.launch()
        suite = load_suite()
        frame, hello = frame_of(suite, Reference(suite.spec)), adapter.hello()
        if lacking := [op for op in ops if op not in hello.ops]:
            raise InputError(f"the adapter does not declare `{lacking[0]}`")
        campaign = Campaign(adapter, frame, [op for op in hello.ops if op in ops or not ops], seconds)
        stream = records(suite, frame, seed, needs_state(campaign.ops))
        paths: list[Path] = []
        try:
            with progress_bar(f"seed {seed}", count) as step:
                for find in campaign.run(_counted(islice(stream, count), step)):
                    paths.append(keep(find.failure, out, frame, seed))
        except KeyboardInterrupt:
            campaign.stopped = "interrupted"
            raise
        except InputError:
            campaign.stopped = "it could not go on"
            raise
        finally:
            report = render.as_json(campaign, f"{hello.name} {hello.version}", seed, out, paths)
            click.echo(json.dumps(report, indent=1) if as_json else render.as_text(report))
    if campaign.finds:
        raise click.exceptions.Exit(1)


def _ensure_folder(folder: Path) -> None:
    """Fail now if it cannot be written, and leave no empty folder behind."""
    existed = folder.exists()
    ensure_writable(folder / "valid.yaml")
    if not existed:
        with suppress(OSError):
            folder.rmdir()


def _counted(stream: Iterator[bytes], step: Callable[[], None]) -> Iterator[bytes]:
    for data in stream:
        yield data
        step()
