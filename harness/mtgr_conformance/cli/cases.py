"""`mtgr-conform cases`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from mtgr_conformance.cases import KINDS, Case, Suite, load_suite, read_golden
from mtgr_conformance.cases.export import export_folder, export_json_lines, manifest_entry
from mtgr_conformance.cases.golden import format_golden
from mtgr_conformance.cases.records import changed_lines
from mtgr_conformance.cli import generate
from mtgr_conformance.cli.options import FILE, format_version_option
from mtgr_conformance.files import is_standard_output
from mtgr_conformance.runner import OPS, applies
from mtgr_conformance.text import counted, visible

_EXPORTS = {"folder": export_folder, "jsonl": export_json_lines}


@click.group()
def command() -> None:
    """List, show and export the cases, or generate missing ones.

    \b
    Example:
      mtgr-conform cases show move/top-1
    """


command.add_command(generate.command)


@command.command("list")
@click.argument("patterns", nargs=-1, metavar="[PATTERN]...")
@click.option("--kind", type=click.Choice(KINDS), help="Only cases of this kind.")
@click.option("--json", "as_json", is_flag=True, help="Print each case's entry of the manifest.")
@format_version_option
def list_(patterns: tuple[str, ...], kind: str | None, as_json: bool, format_version: str | None) -> None:
    """List the cases, or those that match.

    A PATTERN is a glob of IDs, a requirement's ID, a statement's name or a check.

    \b
    Examples:
      mtgr-conform cases list 'move/*' --kind invalid
      mtgr-conform cases list check:7
    """
    cases = [case for case in load_suite(version=format_version).select(patterns) if kind in (None, case.kind)]
    if as_json:
        print(json.dumps([manifest_entry(case, _operations(case)) for case in cases], indent=1))
        return
    width = max((len(case.id) for case in cases), default=0)
    for case in cases:
        print(f"{case.id:{width}}  {case.kind:7}  {visible(case.about)}")


@command.command()
@click.argument("case_id", metavar="ID")
@click.option("--record", is_flag=True, help="Print only the record's exact bytes, to pipe into a parser.")
@format_version_option
def show(case_id: str, record: bool, format_version: str | None) -> None:
    """Show a case: its record, its requirements and what is expected.

    \b
    Examples:
      mtgr-conform cases show move/top-1
      mtgr-conform cases show move/top-1 --record | my-parser
    """
    suite = load_suite(version=format_version)
    case = suite.require(case_id)
    if record:
        sys.stdout.buffer.write(case.data)
    else:
        print("\n".join(map(visible, _description(suite, case))))


@command.command()
@click.argument("path", metavar="DIR|FILE", type=FILE)
@click.option("--format", "format_", type=click.Choice(list(_EXPORTS)), default="folder", show_default=True)
@click.option("--only", multiple=True, metavar="PATTERN", help="Export only these cases. May be repeated.")
@click.option("--skip", multiple=True, metavar="PATTERN", help="Leave out these cases. May be repeated.")
@format_version_option
def export(path: Path, format_: str, only: tuple[str, ...], skip: tuple[str, ...], format_version: str | None) -> None:
    """Write the cases as plain files with a manifest, or as one JSON Lines file.

    DIR is new, empty, or an earlier export, which is replaced unless it was edited. FILE is new, an earlier export,
    or - for standard output. A PATTERN is as for `cases list`.

    \b
    Examples:
      mtgr-conform cases export vendor/mtgr-cases
      mtgr-conform cases export --format jsonl --skip 'derived-*' --skip 'validate-*' cases.jsonl
    """
    suite = load_suite(version=format_version)
    cases = suite.select(only, skip)
    _EXPORTS[format_](suite, cases, path, _operations)
    message = f"{counted(len(cases), 'case')} written to {path}"
    if len(cases) < len(suite.cases):
        message += f". The export is partial: the suite has {len(suite.cases):,}."
    click.echo(visible(message), err=is_standard_output(path))


def _operations(case: Case) -> list[str]:
    return [op for op in OPS if applies(case, op)]


def _description(suite: Suite, case: Case) -> Iterator[str]:
    yield f"{case.id} ({case.kind}): {case.about}"
    yield from (f"  {name}: {suite.spec.requirements[name].says}" for name in case.covers)
    yield from (f"  shows item {item} of a decision" for item in case.decisions)
    if case.neighbour:
        yield f"  one edit from {case.neighbour}"
    yield f"  sent to {', '.join(_operations(case))}"
    yield ""
    yield from _record(case, suite.find(case.neighbour) if case.neighbour else None)
    yield ""
    yield from (f"`check` warns of {warning.requirement} at line {warning.line}." for warning in case.warnings)
    if case.kind == "valid":
        yield from format_golden(read_golden(case)).removesuffix("\n").split("\n")
    elif case.kind == "invalid":
        answers = " or ".join(map(str, case.fair))
        yield f"It {'parses' if case.parses else 'does not parse'}. A validator reports {answers}."
        if case.refuses_version:
            yield f"It is not sent to a parser that declares version {case.refuses_version}."
    else:
        yield "A reader may accept it or refuse it."


def _record(case: Case, neighbour: Case | None) -> Iterator[str]:
    """`>` marks the case's own or edited lines, `-` those that its edit took out, and `^` those in its verdict."""
    lines = _lines(case)
    marked = case.focus if len(case.focus) < len(lines) else range(0)
    removed: list[str] = []
    if neighbour and marked:
        old = changed_lines(neighbour.data, case.data)[0]
        removed = _lines(neighbour)[old.start - 1 : old.stop - 1]
        if removed and len(_lines(neighbour)) - len(removed) == len(lines):
            marked = range(old.start, old.start)
    for number, line in enumerate([*lines, None], 1):
        if number == marked.start:
            yield from (f"-     | {text}" for text in removed)
        if line is not None:
            yield f"{'>' if number in marked else ' '} {number:3} | {line}"
        verdicts = [f"check {check}" for at, check in case.fair if at == number]
        verdicts += [requirement for at, requirement in case.warnings if at == number]
        if verdicts:
            yield f"      ^ {' or '.join(verdicts)}"


def _lines(case: Case) -> list[str]:
    return case.data.decode(errors="backslashreplace").removesuffix("\n").split("\n")
