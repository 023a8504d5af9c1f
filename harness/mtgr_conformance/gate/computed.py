"""Checks or rewrites the files under cases/ that are computed: the goldens, and the list of carried cases."""

from collections.abc import Iterator
from pathlib import Path

from mtgr_conformance.cases import Case, Golden, Suite, read_golden
from mtgr_conformance.cases.carried import Carried, carried_path
from mtgr_conformance.cases.golden import format_golden, path_for_new_golden
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.files import files_below, read_json, write_atomically
from mtgr_conformance.gate.findings import Fault, Update
from mtgr_conformance.runner import differences

_UPDATE = "`mtgr-conform gate --update`"


def golden_findings(case: Case, wanted: Golden, update: bool) -> Iterator[Fault | Update]:
    changes: tuple[str, ...] = ()
    try:
        found = differences(read_golden(case)._asdict(), wanted._asdict())
    except InputError as error:
        if case.golden_path.exists():
            where, cause = error.where or case.where, f"{error.cause}; {_UPDATE} rewrites it"
        else:
            where, cause = case.where, f"case {case.id} has no golden; {_UPDATE} writes it"
    else:
        if not found:
            return
        changes = tuple(f"{change.path} was {change.got}, and is now {change.wanted}" for change in found)
        where = Location(case.golden_path, _first_other_line(case.golden_path, wanted))
        cause = f"the golden of {case.id} no longer holds: {changes[0]}; if that is intended, run {_UPDATE}"
    if update:
        path = path_for_new_golden(case)
        yield Update(path, "rewritten" if path.exists() else "added", changes)
        write_atomically(path, format_golden(wanted))
    else:
        yield Fault(where, cause, case=case.id)


def carried_findings(suite: Suite, wanted: Carried, update: bool) -> Iterator[Fault | Update]:
    """A version in which no case changes has no file."""
    path, text = carried_path(suite.spec.root, suite.spec.version), wanted.to_json_lines()
    if suite.carried.get(suite.spec.version, Carried({}, {})) == wanted:
        return
    if not update:
        yield Fault(Location(path), f"the list of carried cases is out of date; {_UPDATE} writes it")
    elif text:
        yield Update(path, "rewritten" if path.exists() else "added")
        write_atomically(path, text)
    else:
        yield Update(path, "removed")
        path.unlink()


def orphan_findings(suites: list[Suite], update: bool) -> Iterator[Fault | Update]:
    """The goldens of no valid case, in any version. A file that is not a golden is never removed."""
    used = {case.golden_path for suite in suites for case in suite.cases.values() if case.kind == "valid"}
    folder = suites[0].files.folder / "golden"
    for path in files_below(folder, (".json",)) if folder.exists() else ():
        if path in used:
            continue
        if not _is_golden(path):
            yield Fault(Location(path, 1), "this is not a golden, so move it out of this folder")
        elif update:
            path.unlink()
            yield Update(path, "removed")
        else:
            yield Fault(Location(path, 1), f"no valid case has this golden; {_UPDATE} removes it")


def _is_golden(path: Path) -> bool:
    try:
        stored = read_json(path)
    except InputError:
        return False
    return isinstance(stored, dict) and stored.keys() == set(Golden._fields)


def _first_other_line(path: Path, wanted: Golden) -> int:
    pairs = zip(path.read_bytes().splitlines(), format_golden(wanted).encode().splitlines(), strict=False)
    return next((number for number, (stored, right) in enumerate(pairs, 1) if stored != right), 1)
