"""A list of known failures: which results it excuses, where it is out of date, and its rewriting."""

import codecs
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from fnmatch import filter as matching
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, read_bytes, write_atomically
from mtgr_conformance.operations import OPS
from mtgr_conformance.runner.judging import applies
from mtgr_conformance.runner.pool import Key
from mtgr_conformance.text import did_you_mean, shortened

SIZE_LIMIT = 16 * MEBIBYTE
GLOB_LIMIT = 1000
_HEADER = "# Known failures. Each line is a case ID or a glob, then optionally one operation."
_GLOB = re.compile(r"[*?\[]")
_PATTERN = re.compile(r"[a-z0-9-]+/[a-z0-9-]+|(?=.*[*?\[])[a-z0-9/*?!\[\]-]+")

Failed = Mapping[Key, bool]
"""For each binding task that ran, whether it failed."""


class Entry(NamedTuple):
    """A line of the list. With no operation it stands for each of them, as a glob would."""

    number: int
    text: str
    pattern: str = ""
    """Empty on a line that is blank or only a comment."""
    op: str | None = None

    @property
    def comment(self) -> str:
        return "".join(self.text.partition("#")[1:])

    def among(self, ids: Collection[str]) -> list[str]:
        if _GLOB.search(self.pattern):
            return matching(ids, self.pattern)
        return [self.pattern] if self.pattern in ids else []


class _Unmatched(NamedTuple):
    """What to do about an entry that names no binding case for its operation."""

    why: str
    is_stale: bool
    is_kept: bool


_OPEN = _Unmatched("is now an open case, which is not judged", is_stale=False, is_kept=False)
_RETIRED = _Unmatched("has been retired", is_stale=False, is_kept=False)
_ELSEWHERE = _Unmatched("is a case of another version of the format", is_stale=False, is_kept=True)
_NOT_SENT = _Unmatched("matches no binding case of that operation", is_stale=True, is_kept=False)
# It may be a case of the user's own that this run was not given, so an update must not drop it.
_UNKNOWN = _Unmatched(
    "matches no binding case; correct or delete it, or give --cases if it is your own", is_stale=True, is_kept=True
)


class KnownFailures:
    def __init__(self, path: Path, suite: Suite, own: Mapping[str, Case], may_be_new: bool = False) -> None:
        self.path = path
        data = _HEADER.encode() if may_be_new and not path.exists() else read_bytes(path, SIZE_LIMIT)
        self._mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        self._newline = "\r\n" if b"\r\n" in data else "\n"
        lines = data.removeprefix(self._mark).splitlines()
        self._entries = [_parse(line, Location(path, number)) for number, line in enumerate(lines, 1)]
        globs = [entry for entry in self._entries if _GLOB.search(entry.pattern)]
        if len(globs) > GLOB_LIMIT:
            raise InputError(f"more than the limit of {GLOB_LIMIT:,} globs", Location(path, globs[GLOB_LIMIT].number))

        cases = {**suite.cases, **own}
        self._matches: dict[Entry, list[Key]] = {}
        self._unmatched: dict[Entry, _Unmatched] = {}
        for entry in (entry for entry in self._entries if entry.pattern):
            named = [cases[name] for name in entry.among(cases)]
            ops = [entry.op] if entry.op else OPS
            if keys := [(case.id, op) for case in named for op in ops if case.binding and applies(case, op)]:
                self._matches[entry] = keys
            else:
                self._unmatched[entry] = _why_unmatched(entry, named, suite)
        self.listed = {key for keys in self._matches.values() for key in keys}

    def stale(self, failed: Failed) -> list[str]:
        """A message for each entry that fails the run: it matches nothing, or a result that passes."""
        messages = {entry: unmatched.why for entry, unmatched in self._unmatched.items() if unmatched.is_stale}
        for entry, keys in self._matches.items():
            if passing := _passing(keys, failed):
                exact = passing == [(entry.pattern, entry.op)]
                which = "" if exact else f": {shortened(', '.join(map(' '.join, passing)))}"
                messages[entry] = f"is listed as failing, but passes{which}"
        return [self._message(entry, why) for entry, why in sorted(messages.items())]

    def notices(self, ops: Collection[str], updated: bool = False) -> list[str]:
        """A message for the entries that excuse nothing in this run, but do not fail it."""
        notices = [
            self._message(entry, unmatched.why)
            for entry, unmatched in self._unmatched.items()
            if (unmatched.is_kept if updated else not unmatched.is_stale)
        ]
        named = {entry.op for entry in self._matches}
        if undeclared := [op for op in OPS if op in named and op not in ops]:
            notices.insert(0, f"{self.path} lists {', '.join(undeclared)}, which the adapter does not declare")
        return notices

    def update(self, failed: Failed) -> None:
        """Rewrite the file to list just what fails. Comments stay, and so do entries for what did not run."""
        sound = {entry for entry, keys in self._matches.items() if not _passing(keys, failed)}
        listed = {key for entry in sound for key in self._matches[entry]}
        sound |= {entry for entry, unmatched in self._unmatched.items() if unmatched.is_kept}
        texts = []
        for entry in self._entries:
            if not entry.pattern or entry in sound:
                texts.append(entry.text)
                continue
            rest = list(self._rest_of(entry, failed, listed))
            if len(rest) == 1 and entry.comment:
                texts.append(f"{rest[0]}  {entry.comment}")
            else:
                texts += filter(None, (entry.comment, *rest))
            listed.update(self._matches.get(entry, ()))
        texts += [f"{case} {op}" for (case, op), fails in sorted(failed.items()) if fails and (case, op) not in listed]
        write_atomically(self.path, self._mark + "".join(text + self._newline for text in texts).encode())

    def _rest_of(self, entry: Entry, failed: Failed, listed: set[Key]) -> Iterator[str]:
        """Entries for all that it matched and that has not just passed."""
        for op in OPS:
            keys = [key for key in self._matches.get(entry, ()) if key[1] == op]
            if _passing(keys, failed):
                yield from (" ".join(key) for key in keys if failed.get(key, True) and key not in listed)
            elif not listed.issuperset(keys):
                yield f"{entry.pattern} {op}"

    def _message(self, entry: Entry, why: str) -> str:
        return f"{Location(self.path, entry.number)}: `{shortened(entry.text.partition('#')[0].strip())}` {why}"


def _why_unmatched(entry: Entry, named: list[Case], suite: Suite) -> _Unmatched:
    if entry.among(suite.elsewhere):
        return _ELSEWHERE
    if any(not case.binding for case in named):
        return _OPEN
    if entry.among(suite.retired):
        return _RETIRED
    return _NOT_SENT if named else _UNKNOWN


def _passing(keys: Iterable[Key], failed: Failed) -> list[Key]:
    return [key for key in keys if not failed.get(key, True)]


def _parse(data: bytes, where: Location) -> Entry:
    try:
        text = data.decode()
    except UnicodeDecodeError:
        raise InputError("not UTF-8; save the file as UTF-8", where) from None
    words = text.partition("#")[0].split()
    if words and not _PATTERN.fullmatch(words[0]):
        cause = f"`{shortened(words[0], 60)}` is neither a case ID, such as `tags/order`, nor a glob"
        raise InputError(f"{cause}; is this a list of known failures?", where)
    if len(words) > 2 or (len(words) == 2 and words[1] not in OPS):
        found = shortened(" ".join(words[1:]), 60)
        cause = f"after the case ID or glob may come one of {', '.join(OPS)}, not `{found}`{did_you_mean(found, OPS)}"
        raise InputError(cause, where)
    return Entry(where.line or 0, text, *words)
