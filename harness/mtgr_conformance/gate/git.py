"""The git checkout: which commit is the base, its files, and the tags of releases."""

import io
import re
import subprocess
import zipfile
from pathlib import Path
from typing import NamedTuple, NoReturn

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.text import shortened

DATA_FOLDERS = ("spec", "decisions", "cases")
JUDGED = (*DATA_FOLDERS, "harness")
UNSHALLOW = 'git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*" && git remote set-head origin --auto'
# A clone's origin/HEAD is whatever branch its source had checked out, so the usual names come first.
_REMOTE_BRANCHES = ("origin/main", "origin/master", "origin/HEAD")
_LOCAL_BRANCHES = ("main", "master")
_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".mtgr", ".py")


class Commit(NamedTuple):
    id: str
    why: str
    """Why it is the base."""


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._git("rev-parse", "--git-dir")

    def base(self, ref: str | None) -> Commit:
        """Unpushed commits have not been through CI, so the remote's default branch is preferred to the local one."""
        if ref is not None:
            return Commit(self._commit(ref) or self._lacks(f"there is no commit `{ref}`"), "given by --base")
        head = self._commit("HEAD") or self._lacks("there is no commit yet")
        remote = next((name for name in _REMOTE_BRANCHES if self._commit(f"refs/remotes/{name}")), None)
        branch = remote or next((name for name in _LOCAL_BRANCHES if self._commit(f"refs/heads/{name}")), None)
        if not branch:
            self._lacks("there is no default branch, such as `origin/main` or `main`")
        fork = self._text("merge-base", head, f"refs/{'remotes' if remote else 'heads'}/{branch}")
        if not fork:
            self._lacks(f"HEAD shares no commit with {branch}")
        if fork != head:
            return Commit(fork, f"the merge base with {branch}")
        if self.is_edited_since(head):
            return Commit(head, "the last commit")
        # With no remote, the last edit to the suite may never have been judged, so we go back to before it.
        last = head if remote else self._text("rev-list", "-1", "--first-parent", head, "--", *JUDGED)
        if last != head and (before := self._commit(f"{last}^")):
            return Commit(before, "the commit before the last edit to the suite")
        return Commit(self._commit("HEAD^") or self._lacks("there is no commit before HEAD"), "the commit before")

    def is_edited_since(self, commit: str) -> bool:
        """Whether a file of data or code differs in the working tree. Files that git ignores count, as they load."""
        added = self._names("ls-files", "--others", "-z", "--", *JUDGED)
        names = [*self.edited(commit, *JUDGED), *added]
        return any(name.lower().endswith(_SUFFIXES) and not Path(name).name.startswith(".") for name in names)

    def edited(self, commit: str, *paths: str, added: bool = True) -> list[str]:
        """The tracked files below these paths that differ from the commit's."""
        only = [] if added else ["--diff-filter=a"]
        return self._names("diff", "--name-only", "--no-renames", "--relative", "-z", *only, commit, "--", *paths)

    def release_tags(self) -> dict[str, str]:
        """By version of the suite: the tag, such as `v0.2.0`, that HEAD descends from."""
        tags = self._text("tag", "--merged", "HEAD").split()
        return {tag.removeprefix("v"): tag for tag in tags if re.fullmatch(r"v?[0-9]+(\.[0-9]+){1,2}", tag)}

    def extract(self, commit: str, folder: Path) -> None:
        """Write the commit's data and code into the folder."""
        present = self._git("ls-tree", "--name-only", commit, "--", *JUDGED).decode().split()
        for what, name in (("spec to compare with", "spec/format.yaml"), ("code to run", "harness/mtgr_conformance")):
            if self._run("cat-file", "-e", f"{commit}:./{name}").returncode:
                raise InputError(f"the base, {commit[:7]}, has no {what}; name a later commit with --base")
        archive = self._git("-c", "core.autocrlf=false", "archive", "--format=zip", "-0", commit, "--", *present)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)

    def _commit(self, ref: str) -> str:
        return self._text("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")

    def _lacks(self, cause: str) -> NoReturn:
        shallow = self._text("rev-parse", "--is-shallow-repository") == "true"
        remedy = f"this clone is shallow, so run `{UNSHALLOW}`" if shallow else "name one with --base"
        raise InputError(f"cannot find the base: {cause}; {remedy}")

    def _names(self, *arguments: str) -> list[str]:
        return self._git(*arguments).decode(errors="replace").split("\0")[:-1]

    def _text(self, *arguments: str) -> str:
        """Empty if git has no answer."""
        return self._run(*arguments).stdout.decode(errors="replace").strip()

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
