import click

from mtgr_conformance.cli.checkout import checkout_or_installed
from mtgr_conformance.cli.progress import progress_bar
from mtgr_conformance.mutate.render import report
from mtgr_conformance.mutate.run import MutationRun
from mtgr_conformance.text import visible


@click.command()
@click.option("--only", multiple=True, metavar="GLOB", help="Only the mutants of these requirements, or one by its ID.")
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to use.  [default: all cores]")
@click.option("--verbose", "-v", is_flag=True, help="Also print each listed survivor's reason, and counts by operator.")
@click.option("--format-version", metavar="VERSION", help="Only this version of the format.  [default: every version]")
def command(only: tuple[str, ...], jobs: int | None, verbose: bool, format_version: str | None) -> None:
    """Show that the cases catch wrong parsers.

    Derives wrong specs from each version of the real one (the checkout's, if run in one) and runs the binding cases
    against each. A mutant that survives is printed with a witness, ready to become a case. It fails the run unless
    cases/mutants.yaml lists it with a reason.

    \b
    Examples:
      mtgr-conform mutate
      mtgr-conform mutate --only 'statement.move' --verbose
    """
    run = MutationRun(checkout_or_installed(), only, format_version)
    with progress_bar("mutants", len(run.chosen)) as step:
        results = run.results(step, jobs)
    print("\n".join(map(visible, report(run, results, verbose))))
    if run.unknown or any(result.fault for result in results):
        raise click.exceptions.Exit(1)
