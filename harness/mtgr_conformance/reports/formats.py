"""The files that can be made from reports."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import ensure_writable, real_path, write_atomically
from mtgr_conformance.runner.report import Report

# Each module has a `render`, and is imported only when asked for, since some are slow to load.
_MODULES = {"json": "stored", "junit": "junit", "markdown": "markdown", "badge": "badge", "html": "html"}


def check_outputs(outputs: Mapping[str, Path], inputs: Sequence[Path]) -> None:
    """Fail now if a file could not be written, or would replace an input or another output."""
    taken = {real_path(path) for path in inputs}
    for name, path in outputs.items():
        ensure_writable(path)
        if real_path(path) in taken and (path.is_file() or not path.exists()):
            raise InputError(f"--{name} would overwrite a file that this command reads or writes", Location(path))
        taken.add(real_path(path))


def write_outputs(outputs: Mapping[str, Path], reports: Sequence[Report]) -> None:
    for name, path in outputs.items():
        write_atomically(path, import_module(f"mtgr_conformance.reports.{_MODULES[name]}").render(reports))
