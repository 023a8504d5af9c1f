import click

from mtgr_conformance.cases import load_suite
from mtgr_conformance.cases.writing import add_cases
from mtgr_conformance.cli.checkout import required_checkout
from mtgr_conformance.spec import load_versions
from mtgr_conformance.text import counted


@click.command("generate")
@click.option("--check", is_flag=True, help="Write nothing, and exit with 1 if there is something to add.")
def command(check: bool) -> None:
    """Add the cases that the generator's rules call for and this checkout lacks.

    It covers every version of the format, and never changes or removes a case. It prints the ID of each new case.

    \b
    Examples:
      mtgr-conform cases generate
      mtgr-conform cases generate --check
    """
    root = required_checkout("`cases generate` adds to the cases/ of one")
    from mtgr_conformance.generate.rules import missing_cases

    added = 0
    for version in load_versions(root).names:
        suite = load_suite(root, version=version)
        missing = missing_cases(suite)
        if not missing:
            continue
        if not check:
            add_cases(root / "cases", missing, suite)
        click.echo("\n".join(case.id for case, _ in missing))
        summary = f"{counted(len(missing), 'case')} for format {version}"
        if check:  # What a later version lacks depends on these cases, so it cannot be known yet.
            click.echo(f"The suite lacks {summary}. Run `mtgr-conform cases generate`.")
            raise click.exceptions.Exit(1)
        click.echo(f"Added {summary}.")
        added += len(missing)
    if not added:
        click.echo("There is nothing to add.")
