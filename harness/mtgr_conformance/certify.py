"""Running an adapter against the suite, with the reference at hand to read back what `write` wrote."""

from collections.abc import Sequence
from threading import Lock
from typing import TYPE_CHECKING

from mtgr_conformance.cases import load_suite
from mtgr_conformance.errors import InputError
from mtgr_conformance.operations import HELLO_TIMEOUT, TIMEOUT
from mtgr_conformance.runner import Adapter, version_for
from mtgr_conformance.runner.adapter import BUILT_IN_ADAPTER
from mtgr_conformance.runner.protocol import Json
from mtgr_conformance.runner.report import Report
from mtgr_conformance.runner.run import Options, Progress, run_suite
from mtgr_conformance.spec import Spec

if TYPE_CHECKING:
    from mtgr_conformance.reference import Reference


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
    with Adapter(command, one_shot=one_shot, timeout=timeout, hello_timeout=hello_timeout) as adapter:
        adapter.launch()
        return certify(adapter, options or Options(), progress)


def certify(adapter: Adapter, options: Options, progress: Progress | None = None) -> Report:
    """Run the suite for the version of the format that the options, or else the adapter, choose."""
    # Read while the adapter starts. The default version is most often the one that it will turn out to want.
    suite = load_suite(version=options.format_version)
    _ = suite.digest
    version = version_for(adapter.hello().formats, suite.spec.versions, options.format_version)
    if version != suite.spec.version:
        suite = load_suite(version=version)
    return run_suite(adapter, suite, ReferenceReader(suite.spec), options, progress)


class ReferenceReader:
    """A `ReadBack`. It builds the reference when first called, which most runs never do."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._reference: Reference | None = None
        self._lock = Lock()

    def __call__(self, data: bytes) -> Json:
        from mtgr_conformance.reference import Reference

        with self._lock:
            self._reference = self._reference or Reference(self._spec)
            return self._reference.parser.parse(data)
