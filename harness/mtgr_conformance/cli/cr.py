"""`mtgr-conform cr`: citations of the Comprehensive Rules."""

import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from mtgr_conformance.citations import render
from mtgr_conformance.citations.history import trace
from mtgr_conformance.citations.reader import Editions, edition_files
from mtgr_conformance.citations.update import plan_updates, refuse_going_back, write_updates
from mtgr_conformance.citations.verify import load_citations, verify
from mtgr_conformance.cli.checkout import checkout_or_installed, required_checkout
from mtgr_conformance.cli.progress import progress_bar
from mtgr_conformance.text import inert_json, visible


def _iso_date(context: click.Context, parameter: click.Parameter, value: datetime | None) -> str | None:
    return value.date().isoformat() if value else None


_DATE: dict[str, Any] = {"type": click.DateTime(["%Y-%m-%d"]), "metavar": "DATE", "callback": _iso_date}
_PATH = click.Path(path_type=Path, readable=False)
_rules = click.option("--rules", type=_PATH, required=True, help="An official TXT file, or a folder of them.")
_edition = click.option("--edition", **_DATE, help="The edition to use, as 2026-08-07. Default: the newest given.")
_root = click.option(
    "--root", type=_PATH, help="A checkout to read. Default: the one you are in, else the installed suite."
)
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group()
def command() -> None:
    """Keep citations of the Comprehensive Rules true as the rules change.

    The suite ships no edition: download the TXT file from https://magic.wizards.com/en/rules. Its date is read from
    its text.

    \b
    Examples:
      mtgr-conform cr verify --rules MagicCompRules.txt
      mtgr-conform cr history 704.5j --rules editions/
    """


@command.command("verify")
@_rules
@_edition
@_root
@_json
def _verify(rules: Path, edition: str | None, root: Path | None, as_json: bool) -> None:
    """Check every citation against an edition.

    Each is ok, changed, renumbered, reworded or gone. One whose quote fits several rules is ambiguous, and a new or
    edited one is unverified until `cr update` verifies it. Anything but ok is exit 1.

    \b
    Example:
      mtgr-conform cr verify --rules editions/ --edition 2024-06-07
    """
    citations, editions = load_citations(root or checkout_or_installed()), _editions(rules)
    date = editions.choose(edition)
    lookups = verify(citations, editions, date)
    _print(render.verification_json(lookups, date) if as_json else render.verification_lines(lookups, date))
    if any(lookup.status != "ok" for lookup in lookups):
        raise click.exceptions.Exit(1)


@command.command("update")
@_rules
@_edition
@click.option(
    "--accept",
    metavar="NAME[=RULE]",
    multiple=True,
    help="Accept that this citation's rule changed or was reworded, as 0020:703.4f. Add =RULE to say which rule it is "
    "now, or =gone if there is none. May be repeated.",
)
@_json
def _update(rules: Path, edition: str | None, accept: tuple[str, ...], as_json: bool) -> None:
    """Record where each cited rule is in a newer edition.

    It writes spec/verified.yaml and no other file, and verifies new and edited citations. A changed, reworded, gone or
    ambiguous citation is left for you to read and accept, with exit 1.

    \b
    Example:
      mtgr-conform cr update --rules MagicCompRules.txt --accept 0020:703.4f
    """
    root = required_checkout("`cr update` writes to a checkout, and never to an installed copy")
    citations, editions = load_citations(root), _editions(rules)
    date = editions.choose(edition)
    if edition is None:
        refuse_going_back(citations, date)
    updates = plan_updates(verify(citations, editions, date), accept, editions)
    write_updates(root, updates)
    _print(render.update_json(updates, date) if as_json else render.update_lines(updates, date))
    if not all(update.verified for update in updates):
        raise click.exceptions.Exit(1)


@command.command("history")
@click.argument("rule")
@_rules
@click.option("--since", **_DATE, help="Go back only to the edition in force on this date.")
@_json
def _history(rule: str, rules: Path, since: str | None, as_json: bool) -> None:
    """Show how a rule was renumbered and reworded.

    RULE is its number in the newest edition given. The rule is followed by its text, not its number, and a change of
    typography is not a rewording.

    \b
    Example:
      mtgr-conform cr history 733.1 --rules editions/ --since 2009-10-01
    """
    history = trace(rule, _editions(rules), since)
    _print(render.history_json(history) if as_json else render.history_lines(history))


@command.command("show")
@click.argument("number", metavar="RULE")
@_rules
@_edition
@_root
@_json
def _show(number: str, rules: Path, edition: str | None, root: Path | None, as_json: bool) -> None:
    """Print a rule, and the decisions and requirements that cite it.

    \b
    Example:
      mtgr-conform cr show 704.5j --rules MagicCompRules.txt
    """
    citations, editions = load_citations(root or checkout_or_installed()), _editions(rules)
    date = editions.choose(edition)
    numbered = editions.look_up(date, number)
    lookups = verify(citations, editions, date)
    shown = [(rule, [lookup for lookup in lookups if lookup.is_at(rule)]) for rule in numbered]
    lines = (line for rule, citers in shown for line in render.rule_lines(rule, citers))
    _print(render.rules_json(shown, date) if as_json else lines)


def _editions(rules: Path) -> Editions:
    files = edition_files(rules)
    with progress_bar("Reading editions", len(files)) as step:
        return Editions(files, step)


def _print(result: render.Json | Iterator[str]) -> None:
    lines = inert_json(json.dumps(result, indent=2)).split("\n") if isinstance(result, dict) else result
    click.echo("\n".join(map(visible, lines)))
