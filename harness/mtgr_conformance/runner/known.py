"""A list of known failures: which results it excuses, where it is out of date, and its rewriting."""

import codecs
import re
from collections.abc import Mapping, Sequence
from fnmatch import filter as matching
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, read_bytes, write_atomically
from mtgr_conformance.operations import OPS
from mtgr_conformance.runner.pool import Key, Task
from mtgr_conformance.text import did_you_mean, shortened

SIZE_LIMIT = MEBIBYTE
GLOB_LIMIT = 1000
_HEADER = "# Known failures. Each line is a case ID or a glob, then optionally one operation."
_GLOB = re.compile(r"[*?\[]")

Failed = Mapping[Key, bool]
"""For each binding task that ran, whether it failed."""


class Line(NamedTuple):
    number: int
    text: str
    pattern: str = ""
    """Empty on a line that is blank or only a comment."""
    op: str | None = None

    @property
    def comment(self) -> str:
        return "".join(self.text.partition("#")[1:])


class KnownFailures:
    def __init__(self, path: Path, may_be_new: bool = False) -> None:
        self.path = path
        data = _HEADER.encode() if may_be_new and not path.exists() else read_bytes(path, SIZE_LIMIT)
        self._mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        self._newline = "\r\n" if b"\r\n" in data else "\n"
        lines = data.removeprefix(self._mark).splitlines()
        self._lines = [_parse(line, Location(path, number)) for number, line in enumerate(lines, 1)]
        globs = [line for line in self._lines if _GLOB.search(line.pattern)]
        if len(globs) > GLOB_LIMIT:
            raise InputError(f"more than the limit of {GLOB_LIMIT:,} globs", Location(path, globs[GLOB_LIMIT].number))
        self._matches: dict[Line, list[Key]] = {}

    def bind(self, tasks: Sequence[Task]) -> set[Key]:
        """Match the entries against every task of an unfiltered run, and return those that are listed."""
        by_case: dict[str, list[Key]] = {}
        for task in tasks:
            if task.case.binding:
                by_case.setdefault(task.case.id, []).append(task.key)
        for line in self._lines:
            if line.pattern:
                ids = matching(by_case, line.pattern) if _GLOB.search(line.pattern) else [line.pattern]
                self._matches[line] = [
                    key for case in ids for key in by_case.get(case, ()) if line.op in (None, key[1])
                ]
        return {key for keys in self._matches.values() for key in keys}

    def stale(self, failed: Failed) -> list[str]:
        """A message for each entry that matches nothing, or matches a case that passes."""
        messages = []
        for line, keys in self._matches.items():
            entry = f"{Location(self.path, line.number)}: `{shortened(line.text.partition('#')[0].strip())}`"
            if not keys:
                messages.append(f"{entry} matches no binding case of a declared operation")
            elif passing := _passing(keys, failed):
                which = "" if passing == [line.pattern] else f": {shortened(', '.join(passing))}"
                messages.append(f"{entry} is listed as failing, but passes{which}")
        return messages

    def update(self, failed: Failed) -> None:
        """Rewrite the file to list just what fails. Comments stay, and so do entries for what did not run."""
        sound = {line for line, keys in self._matches.items() if keys and not _passing(keys, failed)}
        listed = {key for line in sound for key in self._matches[line]}
        texts = []
        for line in self._lines:
            if not line.pattern or line in sound:
                texts.append(line.text)
                continue
            # What is left of the entry: all that it matched and that has not just passed.
            rest = [key for key in self._matches[line] if failed.get(key, True) and key not in listed]
            texts += [line.comment] if line.comment else []
            texts += dict.fromkeys(" ".join(key) if line.op or key in failed else key[0] for key in rest)
            listed.update(rest)
        texts += [f"{case} {op}" for (case, op), fails in sorted(failed.items()) if fails and (case, op) not in listed]
        write_atomically(self.path, self._mark + "".join(text + self._newline for text in texts).encode())


def _passing(keys: list[Key], failed: Failed) -> list[str]:
    """The cases that ran, and passed in every operation that the entry covers."""
    unsettled = {case for case, op in keys if failed.get((case, op), True)}
    return list(dict.fromkeys(case for case, _ in keys if case not in unsettled))


def _parse(data: bytes, where: Location) -> Line:
    try:
        text = data.decode()
    except UnicodeDecodeError:
        raise InputError("not UTF-8; save the file as UTF-8", where) from None
    words = text.partition("#")[0].split()
    if len(words) > 2 or (len(words) == 2 and words[1] not in OPS):
        found = shortened(" ".join(words[1:]), 60)
        cause = f"after the case ID or glob may come one of {', '.join(OPS)}, not `{found}`{did_you_mean(found, OPS)}"
        raise InputError(cause, where)
    return Line(where.line or 0, text, *words)
