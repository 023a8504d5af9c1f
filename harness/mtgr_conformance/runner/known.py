"""A list of known failures: which results it excuses, where it is out of date, and how it is rewritten."""

import codecs
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from fnmatch import filter as matching
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.cases import Case, Suite
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import MEBIBYTE, read_bytes, write_atomically
from mtgr_conformance.operations import OPS
from mtgr_conformance.runner.attempts import Attempt, Key, Oracle, Responder
from mtgr_conformance.runner.judging import applies
from mtgr_conformance.runner.known_parts import NUMBERED_OR_FIELD, VARIATIONS, WHOLE, Names, failing_names, named_lines
from mtgr_conformance.runner.parts import SplitCase
from mtgr_conformance.text import did_you_mean, shortened

SIZE_LIMIT = 16 * MEBIBYTE
GLOB_LIMIT = 1000
_HEADER = "# Known failures. Each line is a case ID or a glob, then optionally an operation and the parts that fail."
_GLOB = re.compile(r"[*?\[]")
_PATTERN = re.compile(r"[a-z0-9-]+/[a-z0-9-]+|(?=.*[*?\[])[a-z0-9/*?!\[\]-]+")
_NOTHING: Names = frozenset()


class Entry(NamedTuple):
    """A line of the list. With no operation it covers all of them."""

    number: int
    text: str
    pattern: str = ""
    """Empty on a line that is blank or only a comment."""
    op: str | None = None
    parts: Names = WHOLE

    @property
    def comment(self) -> str:
        return "".join(self.text.partition("#")[1:])

    def among(self, ids: Collection[str]) -> list[str]:
        if _GLOB.search(self.pattern):
            return matching(ids, self.pattern)
        return [self.pattern] if self.pattern in ids else []


class _Outdated(NamedTuple):
    """An entry that covers something that passes."""

    entry: Entry
    why: str
    what: str


_PASSES = "is listed as failing, but passes"
_TOO_WIDE = "does not name the parts that fail, so it would hide new failures in the others"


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
    """Pass every attempt to `review`. Afterwards call `stale`, or `update` if the list was opened for updating."""

    def __init__(self, path: Path, suite: Suite, own: Mapping[str, Case], updating: bool = False) -> None:
        self.path, self._updating = path, updating
        data = _HEADER.encode() if updating and not path.exists() else read_bytes(path, SIZE_LIMIT)
        self._bom = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        self._newline = "\r\n" if b"\r\n" in data else "\n"
        lines = data.removeprefix(self._bom).splitlines()
        words = {VARIATIONS, *(statement.type for statement in suite.spec.statements.values())}
        self._entries = [_parse(line, Location(path, number), words) for number, line in enumerate(lines, 1)]
        globs = [entry for entry in self._entries if _GLOB.search(entry.pattern)]
        if len(globs) > GLOB_LIMIT:
            raise InputError(f"more than the limit of {GLOB_LIMIT:,} globs", Location(path, globs[GLOB_LIMIT].number))

        self._cases = {**suite.cases, **own}
        self._matches: dict[Entry, list[Key]] = {}
        self._unmatched: dict[Entry, _Unmatched] = {}
        self.listed: dict[Key, list[Entry]] = {}
        for entry in (entry for entry in self._entries if entry.pattern):
            if keys := self._keys(entry):
                self._matches[entry] = keys
            else:
                self._unmatched[entry] = self._why_unmatched(entry, suite)
            for key in keys:
                self.listed.setdefault(key, []).append(entry)
        self._outdated: dict[Key, list[_Outdated]] = {}
        self._failing: dict[Key, Names] = {}
        """For an update: the parts that fail, for each binding task that ran."""

    def review(self, attempt: Attempt, adapter: Responder, oracle: Oracle) -> Attempt:
        """Mark a failure as known if the list covers all of it. To find out, this may send the adapter parts of it."""
        entries = self.listed.get(attempt.key, [])
        if not attempt.case.binding or not (entries or self._updating):
            return attempt
        name = " ".join(attempt.key)
        outdated = self._outdated[attempt.key] = []
        if not attempt.verdict.failed:
            self._failing[attempt.key] = _NOTHING
            outdated += [_Outdated(entry, _PASSES, name) for entry in entries]
            return attempt
        split = SplitCase(attempt, adapter, oracle)
        if self._updating:
            self._failing[attempt.key] = failing_names(split)
            return attempt._replace(known=True)

        left_out = named_lines(split, (part for entry in entries for part in entry.parts))
        whole = [entry for entry in entries if entry.parts == WHOLE]
        if whole or (split.parts and not split.without(left_out)):
            if not all(split.fails([part]) for part in split.parts if not part.ancestors):
                outdated += [_Outdated(entry, _TOO_WIDE, name) for entry in whole or entries]
            return attempt._replace(known=True)
        rest = split.attempt(split.without(left_out))
        if rest.verdict.failed:
            return rest._replace(left_out=frozenset(left_out))
        for entry in entries:
            for part in sorted(entry.parts):
                if not split.fails(split.without(left_out - named_lines(split, [part]))):
                    outdated.append(_Outdated(entry, _PASSES, f"{name} {part}"))
        return attempt._replace(known=True)

    def stale(self, keys: Iterable[Key]) -> list[str]:
        """A message for each entry that fails the run, because it matches nothing or covers something that passes."""
        messages = [(entry, unmatched.why) for entry, unmatched in self._unmatched.items() if unmatched.is_stale]
        passing: dict[tuple[Entry, str], list[str]] = defaultdict(list)
        for key in keys:
            for entry, why, what in self._outdated.get(key, ()):
                passing[entry, why].append(what)
        for (entry, why), names in passing.items():
            exact = names == [_line(entry.pattern, str(entry.op), entry.parts)]
            messages.append((entry, why if exact else f"{why}: {shortened(', '.join(names), 120)}"))
        return [self._message(entry, why) for entry, why in sorted(messages)]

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

    def update(self) -> None:
        """Rewrite the file to list exactly what fails. Comments stay, and so do entries for what did not run."""
        kept = {entry for entry, unmatched in self._unmatched.items() if unmatched.is_kept}
        written: dict[Key, set[str]] = defaultdict(set)
        for entry, keys in self._matches.items():
            found = [self._failing.get(key, entry.parts) for key in keys]
            if all(parts == WHOLE or entry.parts <= parts for parts in found):
                kept.add(entry)
                for key in keys:
                    written[key] |= entry.parts
        texts = []
        for entry in self._entries:
            if not entry.pattern or entry in kept:
                texts.append(entry.text)
                continue
            lines: list[str] = []
            for op in OPS:
                keys = [key for key in self._matches.get(entry, ()) if key[1] == op]
                lines += _lines(entry.pattern, {key: self._failing.get(key, entry.parts) for key in keys}, written)
            if len(lines) == 1 and entry.comment:
                texts.append(f"{lines[0]}  {entry.comment}")
            else:
                texts += filter(None, (entry.comment, *lines))
        texts += sorted(self._new_lines(written))
        write_atomically(self.path, self._bom + "".join(text + self._newline for text in texts).encode())

    def _new_lines(self, written: dict[Key, set[str]]) -> Iterator[str]:
        """Parts that fail in every case of a topic get one glob. A glob of whole cases would hide future ones."""
        in_part = (key for key, parts in self._failing.items() if parts - WHOLE)
        for topic, op in sorted({(self._cases[case_id].topic, op) for case_id, op in in_part}):
            keys = self._keys(Entry(0, "", f"{topic}/*", op))
            if len(keys) > 1:
                yield from _lines(f"{topic}/*", {key: self._failing.get(key, _NOTHING) for key in keys}, written)
        for key, parts in self._failing.items():
            yield from _lines(key[0], {key: parts}, written)

    def _keys(self, entry: Entry) -> list[Key]:
        cases = [self._cases[case_id] for case_id in entry.among(self._cases)]
        ops = [entry.op] if entry.op else OPS
        return [(case.id, op) for case in cases for op in ops if case.binding and applies(case, op)]

    def _why_unmatched(self, entry: Entry, suite: Suite) -> _Unmatched:
        named = entry.among(self._cases)
        if entry.among(suite.elsewhere):
            return _ELSEWHERE
        if any(not self._cases[case_id].binding for case_id in named):
            return _OPEN
        if entry.among(suite.retired):
            return _RETIRED
        return _NOT_SENT if named else _UNKNOWN

    def _message(self, entry: Entry, why: str) -> str:
        return f"{Location(self.path, entry.number)}: `{shortened(entry.text.partition('#')[0].strip())}` {why}"


def _lines(pattern: str, failing: Mapping[Key, Names], written: dict[Key, set[str]]) -> Iterator[str]:
    """Yield entries for the parts that are not `written` yet, and add them to it. All the keys have one operation.

    What all the cases have in common goes under the pattern, and the rest under each case's own ID.
    """
    in_part = [parts for parts in failing.values() if parts != WHOLE]
    shared = frozenset.intersection(*in_part) if in_part else WHOLE
    groups = [(pattern, list(failing), shared), *((key[0], [key], parts) for key, parts in failing.items())]
    for name, keys, parts in groups:
        if missing := {part for part in parts for key in keys if part not in written[key]}:
            yield _line(name, keys[0][1], missing)
            for key in keys:
                written[key] |= missing


def _line(pattern: str, op: str, parts: Iterable[str]) -> str:
    return " ".join([pattern, op, *sorted(parts)]).rstrip()


def _parse(data: bytes, where: Location, part_words: Collection[str]) -> Entry:
    try:
        text = data.decode()
    except UnicodeDecodeError:
        raise InputError("not UTF-8; save the file as UTF-8", where) from None
    words = text.partition("#")[0].split()
    if not words:
        return Entry(where.line or 0, text)
    if not _PATTERN.fullmatch(words[0]):
        cause = f"`{shortened(words[0], 60)}` is neither a case ID, such as `tags/order`, nor a glob"
        raise InputError(f"{cause}; is this a list of known failures?", where)
    if len(words) > 1 and words[1] not in OPS:
        cause = f"after the case ID or glob may come one of {', '.join(OPS)}, not `{shortened(words[1], 60)}`"
        raise InputError(cause + did_you_mean(words[1], OPS), where)
    for word in words[2:]:
        if word not in part_words and not NUMBERED_OR_FIELD.fullmatch(word):
            cause = (
                f"after the operation come parts such as `move`, `.nags` or `lines:3-9`, not `{shortened(word, 60)}`"
            )
            raise InputError(cause + did_you_mean(word, part_words), where)
    op = words[1] if len(words) > 1 else None
    return Entry(where.line or 0, text, words[0], op, frozenset(words[2:]) or WHOLE)
