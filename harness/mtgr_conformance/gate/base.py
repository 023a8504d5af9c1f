"""The base, read and run by its own code."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any

from mtgr_conformance.cases import Case, FairAnswer
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.gate import outline
from mtgr_conformance.gate.git import Commit, Repository
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import Adapter
from mtgr_conformance.spec import Spec, load_spec
from mtgr_conformance.text import shortened

# -P keeps the current folder off the module path.
PYTHON = (sys.executable, "-P")


def environment_of(checkout: Path) -> dict[str, str]:
    """In which Python imports that checkout's package, which finds its data beside it."""
    paths = [str(checkout / "harness"), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


class Base:
    def __init__(self, commit: Commit, root: Path, loading: subprocess.Popen[bytes], output: IO[bytes]) -> None:
        self.commit = commit
        self.root = root
        self._loading, self._output = loading, output

    @cached_property
    def outline(self) -> dict[str, Any]:
        log = self._loading.communicate()[1].decode(errors="replace").strip()
        if self._loading.returncode:
            raise self.refusal(log.rpartition("\n")[2].partition(": ")[2] or log)
        self._output.seek(0)
        return dict(json.load(self._output))

    @cached_property
    def cases(self) -> dict[str, Case]:
        return {name: _case(name, data) for name, data in self.outline["cases"].items()}

    @cached_property
    def spec(self) -> Spec | None:
        """Its spec, if today's loader can read it."""
        with suppress(InputError):
            return load_spec(self.root)
        return None

    @cached_property
    def under_new_code(self) -> Reference | None:
        """Today's code with its spec, which tells the effect of an edit to the data from that of one to the code."""
        with suppress(InputError):
            return Reference(self.spec) if self.spec else None
        return None

    def adapter(self) -> Adapter:
        return Adapter([*PYTHON, "-m", "mtgr_conformance", "adapter"], env=environment_of(self.root))

    def refusal(self, cause: str) -> InputError:
        cause = shortened(cause.replace(f"{self.root}{os.sep}", ""), 300)
        return InputError(f"the base, {self.commit.id[:7]}, cannot run: {cause}; name another commit with --base")


@contextmanager
def opened_base(repository: Repository, commit: Commit) -> Iterator[Base]:
    """It loads in another process, while the caller goes on."""
    with TemporaryDirectory(prefix="mtgr-base-") as folder, TemporaryFile() as output:
        root = Path(folder).resolve()
        repository.extract(commit.id, root)
        if not (root / "harness" / "mtgr_conformance" / "__init__.py").is_file():
            raise InputError(f"the base, {commit.id[:7]}, has no code to run; name a later commit with --base")
        command = [*PYTHON, outline.__file__]
        with subprocess.Popen(command, env=environment_of(root), stdout=output, stderr=subprocess.PIPE) as loading:
            try:
                yield Base(commit, root, loading, output)
            finally:
                loading.kill()


def _case(name: str, data: dict[str, Any]) -> Case:
    return Case(
        id=name,
        kind=data["kind"],
        about="",
        covers=tuple(data["covers"]),
        decisions=(),
        data=bytes.fromhex(data["data"]),
        focus=range(1, 2),
        neighbour=None,
        parses=data["parses"],
        fair=tuple(FairAnswer(*answer) for answer in data["fair"]),
        warnings=(),
        where=Location(Path(data["where"][0]), data["where"][1]),
        golden_path=Path(data["golden"]),
    )
