"""An editor's commands work on the checkout that they are run in, however the suite was installed."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec import BUILT_IN_ROOT

_SECONDS_TO_CLEAN_UP = 3


def checkout_or_installed() -> Path:
    """The checkout that contains the current folder, or else the installed suite."""
    return _enter_checkout() or BUILT_IN_ROOT


def required_checkout(why: str) -> Path:
    """The checkout that contains the current folder. `why` tells the user why the command needs one."""
    if root := _enter_checkout():
        return root
    raise InputError(f"not in a checkout of the suite; {why}", Location(Path.cwd()))


def _enter_checkout() -> Path | None:
    """An edit may include the checkout's Python. If other code is running, this reruns the command and exits."""
    here = Path.cwd()
    root = next((folder for folder in (here, *here.parents) if (folder / "spec" / "format.yaml").is_file()), None)
    if root is None or root.parts[-2:] == ("mtgr_conformance", "data"):  # The second is an installed copy.
        return None
    own_copy = root / "harness" / "mtgr_conformance" / "cli" / "__init__.py"
    if own_copy.is_file() and not own_copy.parent.samefile(Path(__file__).parent):
        raise click.exceptions.Exit(_rerun_in(root))
    return root


def _rerun_in(root: Path) -> int:
    from mtgr_conformance.gate.base import PYTHON, environment_of

    with subprocess.Popen([*PYTHON, "-m", "mtgr_conformance", *sys.argv[1:]], env=environment_of(root)) as child:
        try:
            status = child.wait()
        except KeyboardInterrupt:
            # Ctrl-C has reached the child too, and a second signal would interrupt its cleanup.
            with suppress(subprocess.TimeoutExpired):
                child.wait(_SECONDS_TO_CLEAN_UP)
            child.terminate()
            raise
    if status < 0:
        raise InputError(f"the checkout's own command was killed by signal {-status}")
    return status
