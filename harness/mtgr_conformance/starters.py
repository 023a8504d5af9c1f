"""Writes a starter from adapters/ into a user's folder, with a CI job."""

import json
import os
import re
from contextlib import ExitStack
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import real_path, write_atomically
from mtgr_conformance.spec.root import BUILT_IN_ROOT

WORKFLOW = ".github/workflows/conformance.yml"
KNOWN_FAILURES = "known-failures.txt"
UNKNOWN_SOURCE = "git+REPOSITORY_URL@COMMIT"
_ADAPTERS = BUILT_IN_ROOT / "adapters"


class Starter(NamedTuple):
    files: dict[str, str]
    """Maps the name of each file to its source in adapters/. The first file contains `parse`."""
    command: str
    nfc: str
    """How a parser in this language finds text that is not in Normalization Form C."""
    build_folder: str | None = None


STARTERS = {
    "rust": Starter(
        {name: f"rust/{name}" for name in ("src/parser.rs", "src/main.rs", "Cargo.toml")},
        "cargo run --quiet",
        "Rust's standard library cannot tell: use the crate unicode-normalization.",
        build_folder="/target/",
    ),
    "go": Starter(
        {name: f"go/{name}" for name in ("parser.go", "main.go", "nfc.go", "go.mod", "go.work")},
        "go run .",
        "Go's standard library cannot tell: use isNFC in nfc.go, since norm.NFC.IsNormal refuses some valid text.",
    ),
    "javascript": Starter(
        {"parser.cjs": "javascript/starter/parser.cjs", "adapter.cjs": "javascript/adapter.cjs"},
        "node adapter.cjs",
        "The starter refuses it already, with `normalize`.",
    ),
    "python": Starter(
        {"adapter.py": "python/adapter.py"}, "python3 adapter.py", "The starter refuses it already, with `unicodedata`."
    ),
}


class NewProject(NamedTuple):
    written: list[str]
    lines_to_add: dict[str, str]
    """Maps an existing .gitattributes or .gitignore to the line that the user should add to it."""
    source: str
    """Where the CI job fetches the suite from."""
    repository: Path | None
    """The root of the git repository, if the folder is below it."""


def write_starter(starter: Starter, folder: Path) -> NewProject:
    """Write all the files, or raise InputError and write none. An existing .gitattributes or .gitignore is kept."""
    source, repository = _installed_from(), _repository_above(folder)
    working_directory = real_path(folder).relative_to(repository).as_posix() if repository else "."
    files = {name: _read(path) for name, path in starter.files.items()}
    files[KNOWN_FAILURES] = "# The cases that may fail in CI. `--update-known-failures` rewrites this list.\n"
    files[WORKFLOW] = (
        _read("conformance.yml")
        .replace("ADAPTER_COMMAND", starter.command)
        .replace(json.dumps(UNKNOWN_SOURCE), json.dumps(source))
        .replace('"."', json.dumps(working_directory, ensure_ascii=False))
    )
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise InputError(f"already has {', '.join(taken)}; choose a new folder. Nothing was written", Location(folder))

    lines_to_add = {}
    for name, line in ((".gitattributes", "*.mtgr -text"), (".gitignore", starter.build_folder)):
        if line and os.path.lexists(folder / name):
            lines_to_add[name] = line
        elif line:
            files[name] = f"{line}\n"
    _write_all_or_none(folder, files)
    return NewProject(list(files), lines_to_add, source, repository)


def _write_all_or_none(folder: Path, files: dict[str, str]) -> None:
    """A file that was left behind after a failure, such as a full disk, would block the next attempt."""
    with ExitStack() as undo:
        for name, text in files.items():
            write_atomically(folder / name, text)
            undo.callback((folder / name).unlink)
        undo.pop_all()


def _read(name: str) -> str:
    return (_ADAPTERS / name).read_text(encoding="utf-8")


def _installed_from() -> str:
    """The git URL and commit of this copy, as its installer recorded them (PEP 610), or else a placeholder."""
    installed = next(iter(distributions(name="mtgr-conformance")), None)
    origin = json.loads((installed and installed.read_text("direct_url.json")) or "{}")
    if "vcs_info" not in origin or origin["url"].startswith("file:"):  # A hosted runner cannot fetch a local path.
        return UNKNOWN_SOURCE
    url = re.sub(r"^(https?://)[^/]*@", r"\1", origin["url"])  # The job is committed, so it must not hold a token.
    return f"git+{url}@{origin['vcs_info']['commit_id']}"


def _repository_above(folder: Path) -> Path | None:
    folder = real_path(folder)
    top = next((path for path in (folder, *folder.parents) if (path / ".git").exists()), None)
    return None if top == folder else top
