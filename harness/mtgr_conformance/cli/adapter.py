"""`mtgr-conform adapter`."""

import click

from mtgr_conformance.operations import OPS
from mtgr_conformance.reference import load_reference
from mtgr_conformance.serve import Implementation
from mtgr_conformance.version import VERSION


@click.command()
@click.argument("op", required=False, type=click.Choice(["hello", *OPS]))
def command(op: str | None) -> None:
    """Serve the reference parser over the adapter protocol.

    With no OP it answers JSON Lines until its input ends. With one it is the one-shot form: the record (for `write`,
    the document) comes on standard input.

    \b
    Examples:
      mtgr-conform run -- mtgr-conform adapter
      mtgr-conform adapter validate < game.mtgr
    """
    reference = load_reference()
    functions = {name: getattr(reference, name) for name in OPS}
    name, formats = "mtgr-conformance reference", reference.parser.versions
    Implementation(name=name, version=VERSION, formats=formats, **functions).serve([op] if op else [])
