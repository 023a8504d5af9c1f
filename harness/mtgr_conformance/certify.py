"""Runs an adapter against the suite. The runner may not import the reference, so this module passes it in."""

from collections.abc import Sequence
from functools import cache, partial

from mtgr_conformance.cases import load_suite, read_golden
from mtgr_conformance.errors import InputError
from mtgr_conformance.operations import HELLO_TIMEOUT, TIMEOUT
from mtgr_conformance.reference import Reference, cuts
from mtgr_conformance.runner import Adapter, Oracle, version_for
from mtgr_conformance.runner.adapter import BUILT_IN_ADAPTER
from mtgr_conformance.runner.report import Report
from mtgr_conformance.runner.run import Options, Progress, run_suite
from mtgr_conformance.spec import Spec, load_versions


def run_adapter(
    command: Sequence[str] = BUILT_IN_ADAPTER,
    options: Options | None = None,
    *,
    one_shot: bool = False,
    timeout: float = TIMEOUT,
    hello_timeout: float = HELLO_TIMEOUT,
    progress: Progress | None = None,
) -> Report:
    """Do what `mtgr-conform run` does, and return the JSON report. With no command, run the built-in adapter.

    Raises InputError if the adapter cannot be started, or if the options leave nothing to run.
    """
    if not command:
        raise InputError("the adapter's command is empty")
    options = options or Options()
    with Adapter(command, one_shot=one_shot, timeout=timeout, hello_timeout=hello_timeout) as adapter:
        suite = load_suite(version=version_for(adapter.hello().formats, load_versions(), options.format_version))
        return run_suite(adapter, suite, oracle_for(suite.spec), options, progress)


def oracle_for(spec: Spec) -> Oracle:
    reference = Reference(spec)
    # Three operations and the search for missing features each need a case's golden.
    return Oracle(spec, reference.parse, partial(cuts, reference), reference.open_points, cache(read_golden))
