"""The git checkout: which commit is the base, what differs from it, and its files."""

import io
import subprocess
import zipfile
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.text import shortened

JUDGED = ("spec", "decisions", "cases", "harness")
_MAIN_BRANCHES = ("refs/heads/main", "refs/remotes/origin/main")
_SUFFIXES = (".yaml", ".yml", ".json", ".mtgr", ".py")


class Commit(NamedTuple):
    id: str
    why: str
    """Why it is the base."""


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._git("rev-parse", "--git-dir")

    def base(self, ref: str | None) -> Commit:
        if ref is not None:
            return Commit(self._commit(ref) or self._lacks(f"there is no commit `{ref}`"), "given by --base")
        head = self._commit("HEAD") or self._lacks("there is no commit yet")
        mains = [commit for name in _MAIN_BRANCHES if (commit := self._commit(name))]
        if not mains:
            self._lacks("there is neither `main` nor `origin/main`")
        fork = self._run("merge-base", head, *mains).stdout.decode().strip()
        if not fork:
            self._lacks("HEAD shares no commit with main")
        if fork != head:
            return Commit(fork, "the merge base with main")
        if self.changed_since(head):
            return Commit(head, "the last commit")
        return Commit(self._commit("HEAD^") or self._lacks("there is no commit before HEAD"), "the commit before")

    def changed_since(self, commit: str) -> list[str]:
        """The files of data and code that differ in the working tree. One that git ignores is loaded too."""
        edited = self._git("diff", "--name-only", "--no-renames", "--relative", "-z", commit, "--", *JUDGED)
        added = self._git("ls-files", "--others", "-z", "--", *JUDGED)
        names = (edited + added).decode(errors="replace").split("\0")
        return [name for name in names if name.endswith(_SUFFIXES) and not Path(name).name.startswith(".")]

    def extract(self, commit: str, folder: Path) -> None:
        """Write the commit's data and code there, goldens and all."""
        present = self._git("ls-tree", "--name-only", commit, "--", *JUDGED).decode().split()
        if not present or self._run("cat-file", "-e", f"{commit}:./spec/format.yaml").returncode:
            raise InputError(f"the base, {commit[:7]}, has no spec to compare with; name a later commit with --base")
        archive = self._git("-c", "core.autocrlf=false", "archive", "--format=zip", "-0", commit, "--", *present)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)

    def _commit(self, ref: str) -> str:
        return (
            self._run("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
            .stdout.decode()
            .strip()
        )

    def _lacks(self, cause: str) -> str:
        shallow = self._git("rev-parse", "--is-shallow-repository").strip() == b"true"
        remedy = (
            "this clone is shallow, so run `git fetch --unshallow origin main`" if shallow else "name one with --base"
        )
        raise InputError(f"cannot find the base: {cause}; {remedy}")

    def _git(self, *arguments: str) -> bytes:
        done = self._run(*arguments)
        if done.returncode:
            said = shortened(done.stderr.decode(errors="replace").strip().partition("\n")[0])
            raise InputError(f"the gate needs a git checkout, and git says: {said}", Location(self.root))
        return done.stdout

    def _run(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        try:
            return subprocess.run(["git", *arguments], cwd=self.root, stdin=subprocess.DEVNULL, capture_output=True)
        except OSError as error:
            raise InputError(f"the gate needs git, and cannot start it: {error.strerror}") from None
