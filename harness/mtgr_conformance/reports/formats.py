"""The files that can be made from reports."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import Output, real_path

if TYPE_CHECKING:
    from mtgr_conformance.runner.report import Report


class _Format(NamedTuple):
    module: str
    """The module that has the `render` function. It is imported on use, because some are slow to load."""
    kind: str
    signature: bytes


FORMATS = {
    "json": _Format("stored", "a JSON report", rb'\s*\{\s*"report_version"'),
    "junit": _Format("junit", "a JUnit report of this suite", rb'<\?xml[^>]*>\s*<testsuites name="mtgr-conform"'),
    "markdown": _Format("markdown", "a Markdown report", rb"# \.mtgr conformance\s+\| Operation "),
    "badge": _Format("badge", "a badge of this suite", rb'<svg [^>]*aria-label="[^"]*; mtgr conformance '),
    "html": _Format("html", "an HTML report", rb"(?s)\s*<!doctype html>.*<title>\.mtgr conformance: "),
}


class ReportFiles:
    """The files that one command is to write, by format."""

    def __init__(self, paths: Mapping[str, Path | None]) -> None:
        self._pending = {
            name: Output(path, kind, signature)
            for name, (_, kind, signature) in FORMATS.items()
            if (path := paths.get(name))
        }
        self.fill_standard_output = any(
            output.is_standard_output for name, output in self._pending.items() if name != "markdown"
        )
        """Whether a report for a program goes to standard output. The summary must then go to standard error."""

    def __contains__(self, name: str) -> bool:
        return name in self._pending

    def check(self, inputs: Iterable[Path]) -> None:
        """Fail now if a file could not be written, or would replace an input, another output or a foreign file."""
        taken = {real_path(path) for path in inputs}
        for name, output in self._pending.items():
            output.check()
            if real_path(output.path) in taken and not output.is_stream:
                cause = f"--{name} would overwrite a file that this command reads or writes"
                raise InputError(cause, Location(output.path))
            taken.add(real_path(output.path))

    def write(self, reports: Sequence["Report"]) -> None:
        for name in list(self._pending):
            self._write(name, reports)

    def withdraw(self, why: str) -> None:
        """Replace each earlier report by one that says that there was no run, so that it is not taken as new."""
        from mtgr_conformance.runner.report import blank_report

        for name, output in list(self._pending.items()):
            with suppress(InputError, OSError):
                if not output.is_stream and output.path.stat().st_size:
                    try:
                        self._write(name, [blank_report(why)])
                    except InputError:  # The disk may be full.
                        output.empty()

    def _write(self, name: str, reports: Sequence["Report"]) -> None:
        self._pending[name].write(import_module(f"mtgr_conformance.reports.{FORMATS[name].module}").render(reports))
        del self._pending[name]
