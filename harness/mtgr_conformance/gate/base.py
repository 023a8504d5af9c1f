"""The base commit, written out in a temporary folder. Its own code answers for it, in a process of its own."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mtgr_conformance.errors import InputError
from mtgr_conformance.gate import probe
from mtgr_conformance.gate.git import Commit, Repository
from mtgr_conformance.gate.side import Side
from mtgr_conformance.spec.versions import build_versions
from mtgr_conformance.spec.yamlfile import YamlMapping, read_yaml, yaml_files
from mtgr_conformance.text import shortened

PYTHON = (sys.executable, "-P")  # -P keeps the current folder off the module path.
_LOG = "probe.log"


def environment_of(checkout: Path) -> dict[str, str]:
    """An environment in which Python imports that checkout's package, which reads the data beside it."""
    paths = [str(checkout / "harness"), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


class Base:
    def __init__(self, commit: Commit, root: Path, process: subprocess.Popen[bytes]) -> None:
        self.commit, self.root, self._process = commit, root, process
        try:
            self.format = read_yaml(root / "spec" / "format.yaml")
            self.released = build_versions(self.format).released
            self.decisions: dict[str, YamlMapping] = {
                path.stem: read_yaml(path) for path in yaml_files(root / "decisions")
            }
        except InputError as error:
            raise self._refusal(str(error)) from None
        except KeyError as error:
            raise self._refusal(f"spec/format.yaml has no {error}") from None

    def side(self, version: str) -> Side:
        return Side(partial(self._ask, version), version, version)

    def _ask(self, *request: object) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._process.kill()
            last_line = (self.root / _LOG).read_text("utf-8", "replace").strip().rpartition("\n")[2]
            raise self._refusal(last_line.partition(": ")[2] or last_line or "its process ended") from None

    def _refusal(self, cause: str) -> InputError:
        cause = shortened(cause.replace(f"{self.root}{os.sep}", ""), 300)
        return InputError(f"the base, {self.commit.id[:7]}, cannot run: {cause}; name another commit with --base")


@contextmanager
def opened_base(repository: Repository, commit: Commit) -> Iterator[Base]:
    with TemporaryDirectory(prefix="mtgr-base-") as folder:
        root = Path(folder).resolve()
        repository.extract(commit.id, root)
        command, pipe = [*PYTHON, probe.__file__], subprocess.PIPE
        with (
            (root / _LOG).open("wb") as log,
            subprocess.Popen(command, env=environment_of(root), stdin=pipe, stdout=pipe, stderr=log) as process,
        ):
            try:
                yield Base(commit, root, process)
            finally:
                process.kill()
                process.communicate()  # Closing a pipe with an unsent request in it would raise.
